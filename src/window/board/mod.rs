//! The classic client area: where things lie, how they are drawn, and the pointer on them.

mod canvas;
pub mod field;
pub mod geometry;
mod layers;
pub mod paint;
pub mod pointer;
pub mod scroll;
pub mod tags;
