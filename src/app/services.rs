//! What every part of the application is lent: time, randomness, background jobs, and somewhere
//! to leave its events.

use std::collections::VecDeque;
use std::time::Duration;

use super::event::Event;
use super::jobs::Jobs;
use super::setup::{Clock, Seeds};
use crate::deal::Random;
use crate::store::GameKey;
use crate::ui::Extra;

pub struct Services {
    clock: Box<dyn Clock>,
    /// While a pointer event is handled, its time, which the move that it makes shares.
    held_time: Option<Duration>,
    /// The clock's suspended time when it was last looked at.
    suspended_time: Duration,
    seeds: Seeds,
    games_started: u64,
    jobs: Jobs,
    events: VecDeque<Event>,
}

impl Services {
    pub fn new(
        clock: Box<dyn Clock>,
        seeds: Seeds,
        wake: impl Fn() + Send + Sync + 'static,
    ) -> Self {
        Self {
            suspended_time: clock.get_suspended_time(),
            clock,
            held_time: None,
            seeds,
            games_started: 0,
            jobs: Jobs::new(wake),
            events: VecDeque::new(),
        }
    }

    pub fn now(&self) -> Duration {
        self.held_time.unwrap_or_else(|| self.clock.now())
    }

    pub fn date_ms(&self) -> i64 {
        self.clock.date_ms()
    }

    /// Makes [`Self::now`] stand still, `delay` before the true time.
    pub fn hold_clock(&mut self, delay: Duration) {
        self.held_time = Some(self.clock.now().saturating_sub(delay));
    }

    pub fn release_clock(&mut self) {
        self.held_time = None;
    }

    /// Returns whether the machine has been suspended since the last call.
    pub fn poll_suspend(&mut self) -> bool {
        let suspended_time = self.clock.get_suspended_time();
        std::mem::replace(&mut self.suspended_time, suspended_time) < suspended_time
    }

    pub fn seeds(&self) -> Seeds {
        self.seeds
    }

    /// The generator for the next deal.
    pub fn random(&mut self) -> Random {
        self.seeds.draw()
    }

    pub fn draw_puzzle_generator(&mut self) -> Random {
        self.seeds.draw_for_puzzle()
    }

    pub fn new_game_key(&mut self) -> GameKey {
        self.games_started += 1;
        GameKey(self.games_started)
    }

    pub fn jobs(&self) -> &Jobs {
        &self.jobs
    }

    pub fn emit(&mut self, event: Event) {
        self.events.push_back(event);
    }

    pub fn show(&mut self, extra: Extra) {
        self.emit(Event::Show(extra));
    }

    pub fn next_event(&mut self) -> Option<Event> {
        self.events.pop_front()
    }
}
