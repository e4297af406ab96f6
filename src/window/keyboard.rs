//! egui's keys as the table of commands names them, and the magic word.

use egui::Modifiers;

use crate::ui::keys::{CommandKey, Key, KeyPress};

const MAGIC_WORD: &str = "xyzzy";

pub fn get_command_key(ctx: &egui::Context) -> CommandKey {
    if ctx.os().is_mac() {
        CommandKey::Cmd
    } else {
        CommandKey::Ctrl
    }
}

fn letter(key: egui::Key) -> Option<char> {
    match key {
        egui::Key::Space => Some(' '),
        egui::Key::Minus => Some('-'),
        _ => Some(
            key.symbol_or_name()
                .parse::<char>()
                .ok()?
                .to_ascii_lowercase(),
        ),
    }
}

/// `place` is the key that a US keyboard has in the same place.
pub fn press(key: egui::Key, place: Option<egui::Key>, modifiers: Modifiers) -> Option<KeyPress> {
    let has_control = modifiers.command || modifiers.ctrl;
    let place = place.and_then(letter);
    let named = match key {
        _ if modifiers.alt => return None,
        // On a French keyboard the digits need Shift, so their places stand in for them.
        _ if has_control => {
            let symbol = letter(key).filter(|symbol| "+-=".contains(*symbol));
            Key::Control(
                symbol
                    .or(place.filter(char::is_ascii_digit))
                    .or(letter(key))?,
            )
        }
        egui::Key::ArrowUp => Key::Up,
        egui::Key::ArrowDown => Key::Down,
        egui::Key::ArrowLeft => Key::Left,
        egui::Key::ArrowRight => Key::Right,
        egui::Key::Enter => Key::Enter,
        egui::Key::Tab => Key::Tab,
        egui::Key::Escape => Key::Escape,
        _ => letter(key)
            .map(Key::Char)
            .or_else(|| Some(Key::Function(key.name().strip_prefix('F')?.parse().ok()?)))?,
    };
    Some(KeyPress {
        key: named,
        place: place.filter(|_| !has_control),
        shift: modifiers.shift,
    })
}

#[derive(Default)]
pub struct MagicWord {
    /// The last letters typed, until they are the word.
    typed: String,
    was_shift_down: bool,
}

impl MagicWord {
    pub fn type_text(&mut self, text: &str) {
        if self.typed != MAGIC_WORD {
            self.typed += &text.to_lowercase();
            while !MAGIC_WORD.starts_with(&self.typed) {
                self.typed.remove(0);
            }
        }
    }

    /// Once the word has been typed, each press of Shift turns the detector on or off.
    pub fn is_toggled_by(&mut self, modifiers: Modifiers) -> bool {
        let was_down = std::mem::replace(&mut self.was_shift_down, modifiers.shift);
        modifiers.shift && !was_down && self.typed == MAGIC_WORD
    }
}
