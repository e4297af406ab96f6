//! The controls that egui's own do not resemble: a caption with a mnemonic, a bevelled button
//! and a labelled text box.

use std::sync::Arc;

use egui::accesskit::Role;
use egui::text::{CCursor, CCursorRange, LayoutJob, TextFormat};
use egui::{
    Color32, Context, Event, Galley, Key, Painter, Pos2, Rect, Response, Sense, Stroke, StrokeKind,
    TextEdit, Ui, Vec2, WidgetInfo, vec2,
};

use super::egui_ui::EguiUi;
use super::theme::{self, Chrome};
use crate::message::Message;

const BUTTON_WIDTH: f32 = 66.0;
const BUTTON_PADDING: f32 = 8.0;

/// Words with one letter underlined, which stood after a `&`.
pub struct Caption {
    galley: Arc<Galley>,
    mnemonic: Option<char>,
}

impl Caption {
    pub fn new(ctx: &Context, marked: &str) -> Self {
        let (before, rest) = marked.split_once('&').unwrap_or((marked, ""));
        let (letter, after) = rest.split_at(rest.chars().next().map_or(0, char::len_utf8));
        let plain = TextFormat::simple(theme::font(), Color32::PLACEHOLDER);
        let underlined = TextFormat {
            underline: Stroke::new(1.0, Color32::PLACEHOLDER),
            ..plain.clone()
        };
        let mut job = LayoutJob::default();
        job.append(before, 0.0, plain.clone());
        job.append(letter, 0.0, underlined);
        job.append(after, 0.0, plain);
        Self {
            galley: ctx.fonts_mut(|fonts| fonts.layout_job(job)),
            mnemonic: letter.to_uppercase().chars().next(),
        }
    }

    pub fn text(&self) -> &str {
        self.galley.text()
    }

    pub fn size(&self) -> Vec2 {
        self.galley.size().ceil()
    }

    pub fn answers(&self, key: Key) -> bool {
        self.mnemonic
            .is_some_and(|letter| key.name().chars().eq([letter]))
    }

    /// Whether its letter has just been pressed: with Alt, or alone if no text box would take it.
    pub fn is_called(&self, ui: &Ui) -> bool {
        let is_typing = ui.ctx().text_edit_focused();
        let calls = |event: &Event| {
            matches!(event, Event::Key { key, pressed: true, modifiers, .. }
                if self.answers(*key) && (modifiers.alt || modifiers.is_none() && !is_typing))
        };
        let is_called = ui.is_enabled() && ui.input(|input| input.events.iter().any(calls));
        if is_called {
            ui.input_mut(|input| {
                input
                    .events
                    .retain(|event| !matches!(event, Event::Text(_)))
            });
        }
        is_called
    }

    pub fn paint(&self, painter: &Painter, left_centre: Pos2, color: Color32) {
        painter.galley(
            left_centre - vec2(0.0, self.galley.size().y / 2.0),
            self.galley.clone(),
            color,
        );
    }

    /// As a label. Returns whether its mnemonic has been pressed.
    pub fn ui(&self, ui: &mut Ui) -> bool {
        ui.label(self.galley.clone());
        self.is_called(ui)
    }
}

/// Whether that key has just gone down, and not by being held.
pub fn is_pressed(ctx: &Context, wanted: Key) -> bool {
    let is_wanted = |event: &Event| matches!(event, Event::Key { key, pressed: true, repeat: false, .. } if *key == wanted);
    ctx.input(|input| input.events.iter().any(is_wanted)) && !egui::Popup::is_any_open(ctx)
}

pub fn raised(painter: &Painter, rect: Rect, chrome: Chrome) {
    painter.rect_filled(rect, 0.0, chrome.shadow);
    painter.rect_filled(
        Rect::from_min_max(rect.min + vec2(1.0, 1.0), rect.max - vec2(2.0, 2.0)),
        0.0,
        chrome.light,
    );
    painter.rect_filled(rect.shrink(2.0), 0.0, chrome.panel);
}

pub fn button_width(ctx: &Context, label: &str) -> f32 {
    BUTTON_WIDTH.max(Caption::new(ctx, label).size().x + 2.0 * BUTTON_PADDING)
}

pub fn button(ui: &mut Ui, scene: &EguiUi, label: Message) -> Response {
    sized_button(ui, scene, label, BUTTON_WIDTH, None)
}

/// With `is_on`, a button that stays down while it is on.
pub fn sized_button(
    ui: &mut Ui,
    scene: &EguiUi,
    label: Message,
    least_width: f32,
    is_on: Option<bool>,
) -> Response {
    let chrome = scene.chrome();
    let caption = Caption::new(ui.ctx(), &scene.say(label));
    let size = vec2(
        least_width.max(caption.size().x + 2.0 * BUTTON_PADDING),
        23.0,
    );
    let (rect, mut response) = ui.allocate_exact_size(size, Sense::click());
    if caption.is_called(ui) {
        response.flags |= egui::response::Flags::FAKE_PRIMARY_CLICKED;
    }
    response.widget_info(|| WidgetInfo {
        selected: is_on,
        ..WidgetInfo::labeled(Role::Button, ui.is_enabled(), caption.text())
    });
    let painter = ui.painter();
    let is_down = response.is_pointer_button_down_on() || is_on == Some(true);
    if is_down {
        painter.rect(
            rect,
            0.0,
            chrome.field,
            (2.0, chrome.shadow),
            StrokeKind::Inside,
        );
    } else {
        raised(painter, rect, chrome);
    }
    caption.paint(
        painter,
        rect.center() - vec2(caption.size().x / 2.0, 0.0),
        chrome.text,
    );
    if response.has_focus() {
        painter.rect_stroke(rect, 0.0, (2.0, chrome.selected), StrokeKind::Inside);
    }
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
    response
}

/// While that control has the keyboard, up and down are its own and do not move the focus.
pub fn keep_vertical_arrows(ui: &Ui, id: egui::Id) {
    let arrows = egui::EventFilter {
        vertical_arrows: true,
        ..Default::default()
    };
    ui.memory_mut(|memory| memory.set_focus_lock_filter(id, arrows));
}

/// Its text is selected when the keyboard comes to it, so that typing replaces it.
pub fn text_box(
    ui: &mut Ui,
    text: &mut String,
    name: &str,
    width: f32,
    most: usize,
    takes_focus: bool,
) -> Response {
    let id = ui.make_persistent_id(name);
    let frame = egui::Frame::new()
        .fill(ui.visuals().extreme_bg_color)
        .stroke(ui.visuals().window_stroke)
        .inner_margin(3);
    let select_all = |ctx: &egui::Context, text: &str| {
        let mut state = TextEdit::load_state(ctx, id).unwrap_or_default();
        state.cursor.set_char_range(Some(CCursorRange::two(
            CCursor::new(0),
            CCursor::new(text.chars().count()),
        )));
        state.store(ctx, id);
    };
    if takes_focus {
        ui.memory_mut(|memory| memory.request_focus(id));
        select_all(ui.ctx(), text);
    }
    let response = ui.add(
        TextEdit::singleline(text)
            .id(id)
            .desired_width(width)
            .char_limit(most)
            .frame(frame),
    );
    if response.gained_focus() && !response.changed() && !response.is_pointer_button_down_on() {
        select_all(ui.ctx(), text);
    }
    response.accessible_name(name)
}
