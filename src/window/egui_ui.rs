//! The [`Ui`] that egui implements: the scene, with the language, art and sound to show it in.

use std::cell::Cell;
use std::ops::Deref;
use std::sync::{Arc, LazyLock};

use egui::{Context, Id};
use egui_system_font_provider::SystemFontProvider;

use super::art::Art;
use super::host::Changes;
use super::sound::Speaker;
use super::theme::{self, Chrome, Palette};
use crate::grid::{Pos, Size};
use crate::message::Message;
use crate::settings::Settings;
use crate::text::Text;
use crate::ui::{Extra, Face, Options, Panel, Scene, Sound, Tile, Ui};

pub struct EguiUi {
    scene: Scene,
    pub text: Text,
    pub art: Art,
    speaker: Speaker,
    changes: Cell<Changes>,
}

impl Deref for EguiUi {
    type Target = Scene;

    fn deref(&self) -> &Scene {
        &self.scene
    }
}

/// Returns whether the context's note of that name has changed by being set to `value`.
fn is_new_to<T: Clone + PartialEq + Send + Sync + 'static>(
    ctx: &Context,
    name: &str,
    value: T,
) -> bool {
    ctx.data_mut(|data| {
        let is_new = data.get_temp::<T>(Id::unique(name)).as_ref() != Some(&value);
        data.insert_temp(Id::unique(name), value);
        is_new
    })
}

impl EguiUi {
    pub fn new(settings: &Settings) -> Self {
        let mut scene = Scene::default();
        scene.options.settings = settings.clone();
        Self {
            scene,
            text: Text::new(settings.language.as_deref()),
            art: Art::new(Palette::new(settings.theme, settings.color)),
            speaker: Speaker::default(),
            changes: Cell::default(),
        }
    }

    pub fn say(&self, message: Message) -> String {
        self.text.say(&message)
    }

    pub fn chrome(&self) -> Chrome {
        self.art.palette.chrome
    }

    /// Gives a window's context our fonts and the theme's style. They take effect in the next
    /// pass, so this returns whether the present one is fit to draw in.
    pub fn dress(&self, ctx: &Context) -> bool {
        let has_fonts = !is_new_to(ctx, "fonts", ());
        if !has_fonts {
            theme::install_fonts(ctx);
            ctx.options_mut(|options| {
                options.zoom_with_keyboard = false;
                options.quit_shortcuts.clear();
            });
        }
        let has_style = !is_new_to(ctx, "style", self.chrome());
        if !has_style {
            theme::apply_style(ctx, self.chrome());
            ctx.request_discard("the fonts or the style are new");
            ctx.request_repaint();
        }
        has_fonts
    }

    /// Names and paths can be in any script. Finding the system's fonts costs time and memory,
    /// so it waits until a window has text from outside to show.
    pub fn use_system_fonts(&self, ctx: &Context) {
        static PROVIDER: LazyLock<Arc<SystemFontProvider>> =
            LazyLock::new(|| Arc::new(SystemFontProvider::new()));
        if is_new_to(ctx, "system fonts", ()) {
            ctx.add_font_provider(PROVIDER.clone());
        }
    }

    /// Notes that windows have to be drawn again.
    pub fn touch(&self, dialogs_too: bool) {
        self.changes.update(|old| Changes {
            main: true,
            dialogs: old.dialogs || dialogs_too,
        });
    }

    pub fn take_changes(&self) -> Changes {
        self.changes.take()
    }

    /// The main window is being drawn as the scene now stands.
    pub fn note_main_drawn(&self) {
        self.changes.update(|old| Changes { main: false, ..old });
    }

    fn changed_scene(&mut self, dialogs_too: bool) -> &mut Scene {
        self.touch(dialogs_too);
        &mut self.scene
    }
}

impl Ui for EguiUi {
    fn reset_board(&mut self, size: Size) {
        self.changed_scene(false).reset_board(size);
    }

    fn show_cell(&mut self, pos: Pos, tile: Tile) {
        self.changed_scene(false).show_cell(pos, tile);
    }

    fn show_face(&mut self, face: Face) {
        self.changed_scene(false).show_face(face);
    }

    fn show_mines_left(&mut self, count: i32) {
        self.changed_scene(false).show_mines_left(count);
    }

    fn show_clock(&mut self, seconds: u32) {
        self.changed_scene(false).show_clock(seconds);
    }

    fn show_options(&mut self, options: &Options) {
        let old = &self.scene.options.settings;
        let new = &options.settings;
        if (old.theme, old.color) != (new.theme, new.color) {
            self.art = Art::new(Palette::new(new.theme, new.color));
        }
        if old.language != new.language {
            self.text = Text::new(new.language.as_deref());
        }
        self.changed_scene(true).show_options(options);
    }

    fn show_panel(&mut self, panel: Option<Panel>) {
        self.changed_scene(true).show_panel(panel);
    }

    fn show_extra(&mut self, extra: Extra) {
        let is_for_dialogs = matches!(extra, Extra::Statistics(_) | Extra::Notice(_));
        self.changed_scene(is_for_dialogs).show_extra(extra);
    }

    fn announce(&mut self, message: Message) {
        self.changed_scene(false).announce(message);
    }

    fn play_sound(&mut self, sound: Sound) {
        self.speaker.play(sound);
    }

    fn close(&mut self) {
        self.scene.close();
    }
}
