//! The system's clipboard, reached only on Copy and Paste. egui's own would also be read at every
//! middle click, which here is a chord.

use egui::{Event, FullOutput, OutputCommand};
use winit::event::KeyEvent;
use winit::keyboard::{Key, KeyCode, ModifiersState, NamedKey};

#[derive(Default)]
pub struct Clipboard(Option<arboard::Clipboard>);

pub fn is_paste_key(event: &KeyEvent, modifiers: ModifiersState) -> bool {
    let command = if cfg!(target_os = "macos") {
        ModifiersState::SUPER
    } else {
        ModifiersState::CONTROL
    };
    let is_v = match &event.logical_key {
        Key::Character(letter) if letter.is_ascii() => letter.eq_ignore_ascii_case("v"),
        _ => event.physical_key == KeyCode::KeyV,
    };
    let is_insert = event.logical_key == NamedKey::Insert;
    event.state.is_pressed()
        && (is_v && modifiers == command || is_insert && modifiers == ModifiersState::SHIFT)
}

impl Clipboard {
    fn system(&mut self) -> Option<&mut arboard::Clipboard> {
        if self.0.is_none() {
            self.0 = arboard::Clipboard::new().ok();
        }
        self.0.as_mut()
    }

    pub fn paste(&mut self) -> Event {
        Event::Paste(
            self.system()
                .and_then(|system| system.get_text().ok())
                .unwrap_or_default(),
        )
    }

    pub fn copy_from(&mut self, output: &mut FullOutput) {
        for command in std::mem::take(&mut output.platform_output.commands) {
            if let OutputCommand::CopyText(text) = command {
                _ = self.system().map(|system| system.set_text(text));
            }
        }
    }
}
