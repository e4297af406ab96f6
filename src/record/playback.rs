//! Plays a record through the mouse and the rules, one event at a time.

use super::{Input, Record, TimedInput};
use crate::game::Game;
use crate::grid::Pos;
use crate::mouse::Mouse;

#[derive(Clone, Debug)]
pub struct Playback {
    pub game: Game,
    pub mouse: Mouse,
    /// How many events have been played.
    pub played: usize,
}

impl Playback {
    pub fn new(record: &Record) -> Self {
        let game = record
            .layout
            .clone()
            .map_or_else(|| Game::new(record.spec), Game::with_layout);
        Self {
            game,
            mouse: Mouse::default(),
            played: 0,
        }
    }

    /// The game once its first `events` events have been played.
    pub fn after(record: &Record, events: usize) -> Self {
        let mut playback = Self::new(record);
        while playback.played < events && playback.step(record).is_some() {}
        playback
    }

    pub fn at_end(record: &Record) -> Self {
        Self::after(record, record.events.len())
    }

    /// Plays the next event, and returns it with the cells that it changed.
    pub fn step(&mut self, record: &Record) -> Option<(TimedInput, Vec<Pos>)> {
        let event = *record.events.get(self.played)?;
        self.played += 1;
        let changed = match event.input {
            Input::Move(step) => self.game.apply(step),
            Input::Pointer(action, point) => {
                self.mouse.handle(action, point.into(), self.game.is_live());
                Vec::new()
            }
        };
        Some((event, changed))
    }
}
