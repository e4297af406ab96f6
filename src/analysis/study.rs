//! What the viewer lays over a replay: the pointer's trail, the hidden board, and the pace.

use super::bbbv::{Part, Survey};
use crate::game::{Layout, Move};
use crate::grid::Grid;
use crate::mouse::Point;
use crate::record::{Input, Playback, Record};

/// The pace is measured over this many equal parts of the game.
const PACE_PARTS: usize = 48;
const MOST_PAUSES: usize = 5;

/// A shorter wait is the hand moving, not the head thinking.
const LEAST_PAUSE_MS: u32 = 400;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Touch {
    Passing,
    Open,
    Mark,
    Chord,
}

/// A place that the pointer came to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Footprint {
    /// The place among the record's events.
    pub event: usize,
    pub point: Point,
    pub touch: Touch,
    /// A click that changed nothing.
    pub is_wasted: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hidden {
    Mine,
    Opening,
    Number,
}

/// A wait between two moves that changed the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pause {
    /// The move that ended it.
    pub event: usize,
    pub from_ms: u32,
    pub length_ms: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Study {
    pub trail: Vec<Footprint>,
    pub hidden: Grid<Hidden>,
    /// The 3BV solved in each part of the game.
    pub pace: [u32; PACE_PARTS],
    /// The longest first.
    pub pauses: Vec<Pause>,
}

impl Study {
    pub fn of(record: &Record, layout: &Layout, survey: &Survey) -> Self {
        let hidden = Grid::from_fn(layout.size(), |pos| match survey.parts[pos] {
            _ if layout.is_mine(pos) => Hidden::Mine,
            Part::Opening(_) => Hidden::Opening,
            Part::Lone | Part::Nothing => Hidden::Number,
        });
        let mut study = Self {
            trail: Vec::new(),
            hidden,
            pace: [0; PACE_PARTS],
            pauses: Vec::new(),
        };
        let mut playback = Playback::new(record);
        let mut is_opened = vec![false; survey.openings as usize];
        let mut last_ms = 0;
        while let Some((timed, changed)) = playback.step(record) {
            let event = playback.played - 1;
            let pointer = playback.mouse.spot().point();
            let Input::Move(step) = timed.input else {
                study.trail.extend(pointer.map(|point| Footprint {
                    event,
                    point,
                    touch: Touch::Passing,
                    is_wasted: false,
                }));
                continue;
            };
            let touch = match step {
                Move::Open(_) | Move::OpenAlone(_) => Touch::Open,
                Move::Mark(..) => Touch::Mark,
                Move::Chord(_) => Touch::Chord,
            };
            let point = pointer
                .filter(|point| point.cell() == step.pos())
                .unwrap_or(Point::centre_of(step.pos()));
            study.trail.push(Footprint {
                event,
                point,
                touch,
                is_wasted: changed.is_empty(),
            });
            if changed.is_empty() {
                continue;
            }
            study.pauses.push(Pause {
                event,
                from_ms: last_ms,
                length_ms: timed.time_ms - last_ms,
            });
            last_ms = timed.time_ms;
            let opened = changed
                .into_iter()
                .filter(|&pos| playback.game.cell(pos).number().is_some());
            let solved = opened.filter(|&pos| match survey.parts[pos] {
                Part::Opening(index) => {
                    !std::mem::replace(&mut is_opened[usize::from(index)], true)
                }
                part => part == Part::Lone,
            });
            let part =
                u64::from(timed.time_ms) * PACE_PARTS as u64 / (u64::from(record.clock_ms) + 1);
            study.pace[part as usize] += solved.count() as u32;
        }
        study
            .pauses
            .retain(|pause| pause.length_ms >= LEAST_PAUSE_MS);
        study
            .pauses
            .sort_by_key(|pause| std::cmp::Reverse(pause.length_ms));
        study.pauses.truncate(MOST_PAUSES);
        study
    }
}
