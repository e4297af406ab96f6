//! Keys, as the window and the cursor game both name them.

use crate::message::{Message, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// In lower case.
    Char(char),
    /// The key that lies where a US keyboard has this letter, whatever is printed on it.
    Place(char),
    /// With Ctrl held, or Cmd on macOS.
    Control(char),
    Function(u8),
    Up,
    Down,
    Left,
    Right,
    Enter,
    Tab,
    Escape,
}

/// What the modifier of [`Key::Control`] is called. A terminal has Ctrl on macOS too.
#[derive(Clone, Copy, Debug, strum::Display)]
pub enum CommandKey {
    Ctrl,
    Cmd,
}

impl Key {
    pub fn name(self, command_key: CommandKey) -> Message {
        let verbatim = |text: String| msg!("verbatim", text = text);
        match self {
            Self::Char(' ') => msg!("key-space"),
            Self::Char(letter) | Self::Place(letter) => verbatim(letter.to_uppercase().collect()),
            Self::Control(letter) => verbatim(format!("{command_key}+{}", letter.to_uppercase())),
            Self::Function(number) => verbatim(format!("F{number}")),
            Self::Up => verbatim("↑".into()),
            Self::Down => verbatim("↓".into()),
            Self::Left => verbatim("←".into()),
            Self::Right => verbatim("→".into()),
            Self::Enter => verbatim("Enter".into()),
            Self::Tab => verbatim("Tab".into()),
            Self::Escape => verbatim("Esc".into()),
        }
    }
}

/// A key that has gone down.
#[derive(Clone, Copy, Debug)]
pub struct KeyPress {
    pub key: Key,
    /// The letter that a US keyboard has there, if the interface can tell.
    pub place: Option<char>,
    pub shift: bool,
}

impl KeyPress {
    pub fn is(self, key: Key) -> bool {
        match (key, self.place) {
            (Key::Place(letter), Some(place)) => letter == place,
            (Key::Place(letter), None) => self.key == Key::Char(letter),
            _ => self.key == key,
        }
    }
}
