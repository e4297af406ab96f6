//! What the application is given at the start: time, randomness, storage and a first game.

use std::time::Duration;

use crate::deal::{self, Random};
use crate::formats::Loaded;
use crate::formats::position::Position;
use crate::grid::Spec;
use crate::record::Record;
use crate::settings::{Difficulty, Settings};
use crate::store::Store;

pub trait Clock {
    /// Monotonic, from any origin. It stands still only while the machine is suspended.
    fn now(&self) -> Duration;
    /// For how long the machine has been suspended in total, from any origin.
    fn get_suspended_time(&self) -> Duration;
    /// Milliseconds since 1970.
    fn date_ms(&self) -> i64;
}

/// A generator for each deal.
#[derive(Clone, Copy, Debug)]
pub struct Seeds {
    seed: Option<u64>,
    dealt: u64,
    puzzle_count: u64,
}

impl Seeds {
    /// With a seed, deals are repeatable and set no best time.
    pub fn new(seed: Option<u64>) -> Self {
        Self {
            seed,
            dealt: 0,
            puzzle_count: 0,
        }
    }

    pub(super) fn is_fixed(self) -> bool {
        self.seed.is_some()
    }

    pub(super) fn draw(&mut self) -> Random {
        self.dealt += 1;
        deal::numbered(self.seed, self.dealt - 1)
    }

    /// Puzzles are numbered down from the top, so that practice does not change a seed's boards.
    pub(super) fn draw_for_puzzle(&mut self) -> Random {
        self.puzzle_count += 1;
        deal::numbered(self.seed, u64::MAX - self.puzzle_count)
    }
}

pub enum Start {
    /// A new game at the level in the settings.
    Fresh,
    Level(Difficulty),
    Resume(Record),
    /// A replay to watch or a board to play.
    File(Loaded),
    Position(Position),
    /// The unfinished game waits behind the position, since analyzing that may be a hint for it.
    ResumeBehindPosition(Record, Position),
}

pub struct Setup {
    pub clock: Box<dyn Clock>,
    pub seeds: Seeds,
    pub store: Store,
    pub settings: Settings,
    pub start: Start,
}

impl Setup {
    /// With nothing else to start with, it starts with the game that was left unfinished.
    pub fn new(
        clock: Box<dyn Clock>,
        seeds: Seeds,
        mut store: Store,
        settings: Settings,
        start: Option<Start>,
    ) -> Self {
        let resumed = store.recover(matches!(start, None | Some(Start::Position(_))));
        let start = match (start, resumed) {
            (Some(Start::Position(position)), Some(record)) => {
                Start::ResumeBehindPosition(record, position)
            }
            (start, resumed) => start.or(resumed.map(Start::Resume)).unwrap_or(Start::Fresh),
        };
        Self {
            clock,
            seeds,
            store,
            settings,
            start,
        }
    }

    /// The board that will show first.
    pub fn spec(&self) -> Spec {
        match &self.start {
            Start::Fresh => self.settings.level.spec(),
            Start::Position(position) | Start::ResumeBehindPosition(_, position) => {
                position.to_game().spec()
            }
            Start::Level(difficulty) => difficulty.spec(),
            Start::Resume(record) | Start::File(Loaded { record, .. }) => record.spec,
        }
    }
}
