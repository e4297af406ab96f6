//! Whatever can be on the screen: the player's own game, or a mode in front of it.

use std::time::Duration;

use super::services::Services;
use super::stopwatch::Stopwatch;
use crate::deal::FirstClick;
use crate::game::{Game, Move};
use crate::grid::Pos;
use crate::mouse::{Action, Gesture, Mouse, Spot};
use crate::record::{Aid, Record};
use crate::settings::Settings;
use crate::store::GameKey;
use crate::ui::{Panel, Phase, StageCommand};

/// The board on the screen. The view, the cursor, the assistant and Save know only this, so
/// they work in every mode.
pub struct Shown<'a> {
    pub game: &'a Game,
    pub phase: Phase,
    /// The mouse whose presses are drawn, which in a replay is the recorded one.
    pub mouse: &'a Mouse,
    /// The cell under the player's own pointer.
    pub pointed: Option<Pos>,
    /// The timer, once it has started.
    pub timer: Option<Stopwatch>,
    /// The game as it went, to save, watch or try again.
    pub record: Option<&'a Record>,
    /// The field is covered up while the game is paused.
    pub is_hidden: bool,
    /// The mines are still being laid.
    pub is_dealing: bool,
    /// A question that the stage has for the player.
    pub panel: Option<&'a Panel>,
}

impl<'a> Shown<'a> {
    /// A board with no timer, record or question.
    pub fn new(game: &'a Game, phase: Phase, mouse: &'a Mouse) -> Self {
        Self {
            game,
            phase,
            mouse,
            pointed: mouse.spot().cell(),
            timer: None,
            record: None,
            is_hidden: false,
            is_dealing: false,
            panel: None,
        }
    }

    /// The first-click rule of the game, or else the one that the next game will have.
    pub fn rule(&self, settings: &Settings) -> FirstClick {
        self.record
            .map_or(settings.first_click, |record| record.rule)
    }

    /// Whether the player is busy with a game against the clock.
    pub fn is_racing(&self) -> bool {
        self.is_dealing || self.timer.is_some_and(Stopwatch::is_running)
    }
}

/// Only the stage in front gets input and ticks. A stage ignores what it has no use for.
pub trait Stage {
    fn shown(&self) -> Shown<'_>;

    /// Says what a pointer event means here.
    fn pointer(&mut self, action: Action, spot: Spot, services: &mut Services) -> Option<Gesture>;

    /// The move's cell is on the board.
    fn make_move(&mut self, _: Move, _: &mut Services) {}

    fn command(&mut self, _: StageCommand, _: &mut Services) {}

    /// Collects its jobs' answers. Returns how soon to call it again.
    fn tick(&mut self, _: &mut Services) -> Option<Duration> {
        None
    }

    /// Called when it comes to the front, and whenever the settings or the window's state change.
    fn adapt(&mut self, _: &Settings, _is_minimised: bool, _: &mut Services) {}

    fn note_aid(&mut self, _: Aid, _: &mut Services) {}

    /// The program is about to end.
    fn save(&mut self, _: &mut Services) {}

    /// The game that would be given up if this stage closed.
    fn get_game_in_progress(&self) -> Option<(GameKey, &Record)> {
        None
    }

    fn is_in_progress(&self) -> bool {
        self.get_game_in_progress().is_some()
    }

    /// Another stage is coming in front. It drops its jobs and takes its panels off the screen.
    fn step_back(&mut self, _: &mut Services);

    /// It is about to be dropped.
    fn close(&mut self, services: &mut Services) {
        self.step_back(services);
    }
}
