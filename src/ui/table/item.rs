//! A line of the table: what it says, what it does, and where it applies.

use crate::message::{Message, msg};
use crate::settings::Zoom;
use crate::ui::keys::Key;
use crate::ui::{Command, Subject};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Interface {
    Window,
    Console,
}

/// The dialogs that the window opens by itself. The others are the application's panels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DialogKind {
    Custom,
    Options,
    Practice,
    Help,
    About,
}

/// What a file dialog is opened for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pick {
    Open,
    Import,
    ImportFolder,
    Save(Subject),
    ExportCsv,
}

/// What choosing an item does. All but the first are the window's own business.
#[derive(Clone, Debug, PartialEq)]
pub enum Choice {
    App(Command),
    Dialog(DialogKind),
    Pick(Pick),
    Submenu(Menu),
    /// By so many quarters.
    ZoomBy(i8),
    ZoomTo(Zoom),
    ToggleFullScreen,
    OpenMenus,
    /// Asks the system for the clipboard's text.
    Paste,
    /// Dismisses whatever is on top, or else minimises.
    Escape,
}

impl<C: Into<Command>> From<C> for Choice {
    fn from(command: C) -> Self {
        Self::App(command.into())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
pub enum Menu {
    Game,
    Extras,
    Help,
    Learn,
    ThisGame,
    Files,
    Zoom,
}

impl Menu {
    pub const BAR: [Self; 3] = [Self::Game, Self::Extras, Self::Help];

    /// With `&` before its mnemonic.
    pub fn title(self) -> Message {
        match self {
            Self::Game => msg!("menu-game"),
            Self::Extras => msg!("menu-extras"),
            Self::Help => msg!("menu-help"),
            Self::ThisGame => msg!("menu-this-game"),
            Self::Learn => msg!("menu-learn"),
            Self::Files => msg!("menu-files"),
            Self::Zoom => msg!("menu-zoom"),
        }
    }
}

pub struct Item {
    /// In a menu, with `&` before its mnemonic.
    pub label: Message,
    pub choice: Choice,
    /// The first is the one that a menu shows.
    pub keys: Vec<Key>,
    /// The menu that shows it, and its group there. A line divides the groups.
    pub menu: Option<(Menu, u8)>,
    pub is_enabled: bool,
    pub is_ticked: Option<bool>,
    /// Whether holding the key does it again and again.
    pub repeats: bool,
    /// The word for it in the console's legend, if it is there.
    pub legend: Option<Message>,
    /// The one interface that has it, unless both do.
    pub(super) only: Option<Interface>,
}

pub fn item(label: Message, choice: impl Into<Choice>, keys: &[Key]) -> Item {
    Item {
        label,
        choice: choice.into(),
        keys: keys.into(),
        menu: None,
        is_enabled: true,
        is_ticked: None,
        repeats: false,
        legend: None,
        only: None,
    }
}

impl Item {
    pub(super) fn in_menu(self, menu: Menu, group: u8) -> Self {
        Self {
            menu: Some((menu, group)),
            ..self
        }
    }

    pub(super) fn when(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }

    pub(super) fn ticked(self, is_ticked: bool) -> Self {
        Self {
            is_ticked: Some(is_ticked),
            ..self
        }
    }

    pub(super) fn repeating(self) -> Self {
        Self {
            repeats: true,
            ..self
        }
    }

    pub(super) fn in_legend(self, word: Message) -> Self {
        Self {
            legend: Some(word),
            ..self
        }
    }

    pub(super) fn only(self, interface: Interface) -> Self {
        Self {
            only: Some(interface),
            ..self
        }
    }
}
