//! One frame of a modal dialog: what it draws with, the keys that it obeys, and what it asks for.

use egui::{Align, Frame, Id, Key, Layout, ScrollArea, Ui, UiBuilder, Vec2, vec2};

use crate::message::{Message, msg};
use crate::ui::table::Choice;
use crate::window::egui_ui::EguiUi;
use crate::window::fit::ask_for_size;
use crate::window::widgets::{button, button_width, is_pressed};

const MARGIN_PT: f32 = 10.0;

/// How a dialog has ended.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    Done,
    Cancelled,
}

pub struct Form<'a> {
    pub scene: &'a EguiUi,
    room_pt: Vec2,
    /// Enter, unless a button has the keyboard and so takes it.
    pub enter: bool,
    pub escape: bool,
    pub choices: Vec<Choice>,
    pub ending: Option<Ending>,
}

impl<'a> Form<'a> {
    pub fn new(ui: &Ui, scene: &'a EguiUi, room_pt: Vec2) -> Self {
        // Alt and a letter is a mnemonic, not text. On macOS it is how accents are typed.
        ui.ctx().input_mut(|input| {
            let mut is_mnemonic = false;
            input.events.retain(|event| {
                if let egui::Event::Key { modifiers, .. } = event {
                    is_mnemonic = modifiers.alt && !modifiers.ctrl && !cfg!(target_os = "macos");
                }
                !(is_mnemonic && matches!(event, egui::Event::Text(_)))
            })
        });
        Self {
            scene,
            room_pt,
            enter: is_pressed(ui.ctx(), Key::Enter),
            escape: is_pressed(ui.ctx(), Key::Escape),
            choices: Vec::new(),
            ending: None,
        }
    }

    pub fn say(&self, message: Message) -> String {
        self.scene.say(message)
    }

    /// Whether no control has the keyboard, so that the dialog's first should take it.
    pub fn lacks_focus(ui: &Ui) -> bool {
        ui.memory(|memory| memory.focused().is_none()) && !ui.is_sizing_pass()
    }

    pub fn button(&mut self, ui: &mut Ui, label: Message) -> bool {
        let response = button(ui, self.scene, label);
        self.enter &= !response.has_focus();
        response.clicked()
    }

    /// The button that has the keyboard when no other control has.
    pub fn first_button(&mut self, ui: &mut Ui, label: Message) -> bool {
        let response = button(ui, self.scene, label);
        if Self::lacks_focus(ui) {
            response.request_focus();
        }
        response.clicked()
    }

    /// OK at the bottom right of a dialog that has nothing to confirm.
    pub fn closing_button(&mut self, ui: &mut Ui) {
        if last_row(ui, |ui| self.first_button(ui, msg!("ok"))) || self.enter || self.escape {
            self.ending = Some(Ending::Done);
        }
    }

    pub fn ask(&mut self, choice: impl Into<Choice>) {
        self.choices.push(choice.into());
    }

    pub fn finish(&mut self, choice: impl Into<Choice>) {
        self.ask(choice);
        self.ending = Some(Ending::Done);
    }

    /// Lays the body out at that width, and sizes the window to it.
    pub fn show(&mut self, ui: &mut Ui, width: f32, body: impl FnOnce(&mut Ui, &mut Self)) {
        let most = vec2(width, f32::INFINITY).min(self.room_pt);
        let mut ui = ui.new_child(
            UiBuilder::new().max_rect(egui::Rect::from_min_size(egui::Pos2::ZERO, most)),
        );
        let height = most.y - 2.0 * MARGIN_PT;
        let shown = Frame::new().inner_margin(MARGIN_PT).show(&mut ui, |ui| {
            let area = ScrollArea::vertical()
                .max_height(height)
                .min_scrolled_height(height);
            area.auto_shrink([false, true])
                .show(ui, |ui| body(ui, self));
        });
        let size = shown.response.rect.size().ceil();
        let ctx = ui.ctx();
        // Mutter takes the title bar out of a new window's size, so each wrong size is answered once.
        let given = ctx.content_rect().size();
        let asked = (size, ctx.zoom_factor(), given);
        let id = Id::unique("size asked for");
        if !ctx.will_discard() && ctx.data(|data| data.get_temp(id)) != Some(asked) {
            ctx.data_mut(|data| data.insert_temp(id, asked));
            if (given - size).length() > 1.0 {
                ask_for_size(ctx, size);
            }
        }
    }
}

/// Buttons from right to left.
pub fn last_row<T>(ui: &mut Ui, buttons: impl FnOnce(&mut Ui) -> T) -> T {
    ui.add_space(3.0);
    let size = vec2(ui.available_width(), 23.0);
    ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), buttons)
        .inner
}

/// Buttons at the bottom right, which Tab goes through from left to right. With `focuses_last`,
/// the dialog opens with the keyboard on the last. Returns which was pressed.
pub fn button_row<const N: usize>(
    ui: &mut Ui,
    form: &mut Form,
    labels: [Message; N],
    focuses_last: bool,
) -> [bool; N] {
    let width = |label: &Message| {
        button_width(ui.ctx(), &form.say(label.clone())) + ui.spacing().item_spacing.x
    };
    let indent =
        ui.available_width() + ui.spacing().item_spacing.x - labels.iter().map(width).sum::<f32>();
    ui.add_space(3.0);
    let mut left = N;
    let row = ui.horizontal(|ui| {
        ui.add_space(indent.max(0.0));
        labels.map(|label| {
            left -= 1;
            if focuses_last && left == 0 {
                form.first_button(ui, label)
            } else {
                form.button(ui, label)
            }
        })
    });
    row.inner
}
