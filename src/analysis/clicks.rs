//! Counts a game's clicks and the pointer's path, as Arbiter does.

use crate::game::{Cell, Move};
use crate::grid::Pos;
use crate::mouse::{Action, Button, Hold, Point};
use crate::record::{Input, Playback, Record, TimedInput};

/// Counts while a record plays, and can go on as the record grows.
#[derive(Clone, Debug)]
pub struct Clicks {
    pub playback: Playback,
    pub left: u32,
    pub right: u32,
    pub double: u32,
    /// The clicks that changed the board.
    pub effective: u32,
    /// How far the pointer has gone over the field since the first cell opened, at 16 a cell.
    pub path_px: f64,
    pub has_flagged: bool,
    last_point: Option<Point>,
    /// The last right press changed nothing, so it is taken back if it turns into a chord.
    right_was_idle: bool,
}

impl Clicks {
    pub fn new(record: &Record) -> Self {
        Self {
            playback: Playback::new(record),
            left: 0,
            right: 0,
            double: 0,
            effective: 0,
            path_px: 0.0,
            has_flagged: false,
            last_point: None,
            right_was_idle: false,
        }
    }

    pub fn catch_up(&mut self, record: &Record) {
        if let (None, Some(layout)) = (self.playback.game.layout(), &record.layout) {
            self.playback.game.lay(layout.clone());
        }
        while self.step(record).is_some() {}
    }

    /// Plays the next event, and returns it with the cells that it changed.
    pub fn step(&mut self, record: &Record) -> Option<(TimedInput, Vec<Pos>)> {
        let (event, changed) = self.playback.step(record)?;
        self.effective += u32::from(!changed.is_empty());
        match event.input {
            Input::Move(Move::Open(_) | Move::OpenAlone(_)) => self.left += 1,
            Input::Move(Move::Chord(_)) => self.double += 1,
            Input::Move(Move::Mark(pos, _)) => {
                // A mark made with the right button was counted at its press.
                self.right += u32::from(!self.right_was_idle);
                self.right_was_idle &= changed.is_empty();
                self.has_flagged |= self.playback.game.cell(pos) == Cell::Flag;
            }
            Input::Pointer(action, point) => {
                self.count_right_button(action);
                self.follow(action, point);
            }
        }
        Some((event, changed))
    }

    fn count_right_button(&mut self, action: Action) {
        let mouse = self.playback.mouse;
        if action == Action::Press(Button::Right) && mouse.hold() == Hold::Idle {
            self.right += 1;
            self.right_was_idle = true;
        } else if self.right_was_idle {
            self.right -= u32::from(mouse.hold() == Hold::Chord);
            self.right_was_idle = mouse.hold() != Hold::Chord && mouse.is_down(Button::Right);
        }
    }

    fn follow(&mut self, action: Action, point: Option<Point>) {
        if self.playback.game.opened() == 0 {
            self.last_point = point;
        } else if let (Action::Move, Some(to)) = (action, point)
            && let Some(from) = self.last_point.replace(to)
        {
            let [across, down] = [to.x.abs_diff(from.x), to.y.abs_diff(from.y)].map(f64::from);
            self.path_px += (across * across + down * down).sqrt();
        }
    }

    pub fn total(&self) -> u32 {
        self.left + self.right + self.double
    }
}
