//! The window: egui's events in, and the scene drawn. It knows no rule, solver or file.
//!
//! [`Window`] is the egui program, and [`host`] puts it on the screen.

mod access;
mod art;
mod board;
mod dialogs;
mod egui_ui;
mod fit;
mod frame;
pub mod host;
mod input;
mod keyboard;
mod main_window;
mod menu;
mod panels;
mod picker;
mod place;
mod program;
mod sound;
mod statistics;
mod theme;
mod widgets;

pub use egui_ui::EguiUi;
use host::{HostError, Renderer};
pub use program::Window;

use crate::app::Setup;
use crate::message::{Message, msg};

/// Opens the window, or says plainly what is missing.
pub fn run(setup: Setup, renderer: Renderer) -> Result<(), Message> {
    let result = host::run(renderer, |wake| Box::new(Window::new(setup, wake)));
    result.map_err(|error| match error {
        HostError::NoDisplay(cause) => msg!("no-display", cause = cause),
        HostError::NoGraphics(_) => msg!("no-graphics"),
        HostError::Lost(cause) => msg!("window-lost", cause = cause),
        HostError::Crashed => msg!("crashed"),
    })
}
