//! The two console games. They draw what the application says and add no rule of their own.

pub mod cursor_game;
mod picture;
pub mod prompt_game;
mod raw_mode;
pub mod style;

pub use cursor_game::CursorGame;
