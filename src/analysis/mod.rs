//! What can be said about boards and games. It has no rules of its own: it asks `game`.

pub mod advice;
pub mod autoplay;
pub mod bbbv;
pub mod clicks;
pub mod figures;
pub mod game_summary;
pub mod mistakes;
pub mod puzzles;
pub mod records;
pub mod review;
pub mod statistics;
pub mod study;
mod zini;
