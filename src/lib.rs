//! Windows XP's Minesweeper, with a solver, a history and replays behind its plain face.
//!
//! [`app::App`] implements the game's callbacks against the [`ui::Ui`] trait, which [`window`]
//! implements with egui and [`terminal`] with text. `docs/architecture.md` has the map.
//!
//! # Play a game
//! ```
//! use winmine::formats::text::read_board;
//! use winmine::game::{Cell, Game, Move, Status};
//! use winmine::grid::Pos;
//!
//! let mut game = Game::with_layout(read_board("*..\n...\n...").unwrap());
//! game.apply(Move::Open(Pos { row: 1, col: 1 }));
//! assert_eq!(game.cell(Pos { row: 1, col: 1 }), Cell::Open(1));
//!
//! // A blank cell opens all round it.
//! game.apply(Move::Open(Pos { row: 2, col: 2 }));
//! assert_eq!(game.status(), Status::Won);
//! ```
//!
//! # Ask for the odds
//! ```
//! use winmine::clues::Clues;
//! use winmine::formats::position;
//! use winmine::grid::Pos;
//! use winmine::solver::{Cancel, odds};
//!
//! let numbers = position::read(".1..").unwrap().numbers();
//! let risks = odds(&Clues { numbers, mines: 1 }, &Cancel::default()).unwrap().to_grid();
//! assert_eq!(risks[Pos { row: 0, col: 0 }], 0.5);
//! assert_eq!(risks[Pos { row: 0, col: 3 }], 0.0);
//! ```
//!
//! # Read a replay
//! ```
//! use winmine::analysis::figures::Figures;
//! use winmine::formats::{self, Format};
//! use winmine::record::Outcome;
//!
//! let file = "Width: 3\nHeight: 1\nBoard:\n0*0\nEvents:\n\
//!             0.0 lc (8 8)\n0.0 lr (8 8)\n1.4 lc (40 8)\n1.5 lr (40 8)";
//! let replay = formats::read(Format::Rawvf, file.as_bytes()).unwrap();
//! let figures = Figures::of(&replay.record).unwrap();
//! assert_eq!((figures.outcome, figures.time_ms, figures.survey.bbbv), (Outcome::Won, 1500, 2));
//! ```

pub mod analysis;
pub mod app;
pub mod cli;
pub mod clues;
pub mod deal;
pub mod formats;
pub mod game;
pub mod grid;
pub mod message;
pub mod mouse;
pub mod record;
pub mod settings;
pub mod solver;
pub mod store;
pub mod terminal;
pub mod text;
pub mod ui;
pub mod window;
