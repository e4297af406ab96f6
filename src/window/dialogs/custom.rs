//! Custom Field.

use egui::{Grid, Ui};

use super::form::{Ending, Form};
use crate::grid::{Size, Spec};
use crate::message::{Message, msg};
use crate::settings::Difficulty;
use crate::ui::Command;
use crate::window::widgets::{Caption, text_box};

#[derive(Default)]
pub struct Custom {
    /// Height, width and mines, as typed.
    boxes: [String; 3],
    error: Option<Message>,
    /// The box that is to take the keyboard.
    focus: Option<usize>,
}

/// Reads a whole number, in the full-width digits of a Chinese keyboard too.
fn number(text: &str) -> Option<usize> {
    let ascii = |symbol: char| {
        if ('０'..='９').contains(&symbol) {
            (b'0' + (symbol as u32 - '０' as u32) as u8).into()
        } else {
            symbol
        }
    };
    text.trim()
        .chars()
        .map(ascii)
        .collect::<String>()
        .parse()
        .ok()
}

impl Custom {
    pub fn new(spec: Spec) -> Self {
        Self {
            boxes: [
                spec.size().height().to_string(),
                spec.size().width().to_string(),
                spec.mines().to_string(),
            ],
            ..Self::default()
        }
    }

    /// An error comes with the box that it is about.
    fn size(&self) -> Result<Size, (usize, Message)> {
        let [height, width, _] = &self.boxes;
        let side = |text| number(text).filter(|&side| Size::new(side, 1).is_ok());
        let height =
            side(height).ok_or_else(|| (0, msg!("bad-height", value = height.as_str())))?;
        let size = side(width).and_then(|width| Size::new(width, height).ok());
        size.ok_or_else(|| (1, msg!("bad-width", value = width.as_str())))
    }

    fn spec(&self) -> Result<Spec, (usize, Message)> {
        let size = self.size()?;
        let mines = self.boxes[2].as_str();
        let spec = number(mines).and_then(|mines| Spec::new(size, mines).ok());
        spec.ok_or_else(|| {
            (
                2,
                msg!("bad-mines", value = mines, most = size.cell_count() - 1),
            )
        })
    }

    pub fn show(&mut self, ui: &mut Ui, form: &mut Form) {
        if !self.boxes.iter().all(|text| text.is_ascii()) {
            form.scene.use_system_fonts(ui.ctx());
        }
        form.show(ui, 256.0, |ui, form| {
            let mines = self
                .size()
                .map(|size| format!("0–{}", size.cell_count() - 1));
            let focus = self.focus.take().or(Form::lacks_focus(ui).then_some(0));
            let side = format!("1–{}", Size::MAX_SIDE);
            let rows = [
                (msg!("custom-height"), side.clone()),
                (msg!("custom-width"), side),
                (msg!("custom-mines"), mines.unwrap_or_default()),
            ];
            let buttons = ui.horizontal_top(|ui| {
                Grid::new("custom")
                    .spacing([6.0, 5.0])
                    .min_col_width(44.0)
                    .show(ui, |ui| {
                        for (index, ((name, limits), text)) in
                            rows.into_iter().zip(&mut self.boxes).enumerate()
                        {
                            let caption = Caption::new(ui.ctx(), &form.say(name));
                            let takes_focus = caption.ui(ui) || focus == Some(index);
                            text_box(ui, text, caption.text(), 44.0, 9, takes_focus);
                            ui.label(limits);
                            ui.end_row();
                        }
                    });
                ui.with_layout(egui::Layout::top_down(egui::Align::Max), |ui| {
                    [form.button(ui, msg!("ok")), form.button(ui, msg!("cancel"))]
                })
                .inner
            });
            let [ok, cancel] = buttons.inner;
            if cancel || form.escape {
                form.ending = Some(Ending::Cancelled);
            } else if ok || form.enter {
                match self.spec() {
                    Ok(spec) => form.finish(Command::Choose(Difficulty::Custom(spec))),
                    Err((index, error)) => (self.focus, self.error) = (Some(index), Some(error)),
                }
            }
            if let Some(error) = &self.error {
                let label = ui.colored_label(
                    form.scene.chrome().warning,
                    form.say(msg!("sentence", text = error.clone())),
                );
                ui.accesskit_node_builder(label.id, |node| {
                    node.set_live(egui::accesskit::Live::Assertive)
                });
            }
        });
    }
}
