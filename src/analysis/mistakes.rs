//! What a game teaches: why it was lost, and the positions that are worth trying again.

use super::review::{Judged, Verdict, hint_near, review};
use crate::game::Status;
use crate::record::{Playback, Record};
use crate::solver::{self, Cancel, Kind};

/// One game gives no more than this many, so that a wild one does not crowd out the rest.
const MOST_MISTAKES: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Loss {
    /// With the kind of step that would have found a safe cell.
    Mistake(Kind),
    BadLuck,
}

#[derive(Default)]
pub struct Findings {
    pub loss: Option<Loss>,
    /// The moves that guessed although a safe cell could be proved, by their places among the
    /// events. The last of the game comes first.
    pub mistakes: Vec<usize>,
}

/// What a needless guess overlooked.
#[derive(Clone, Copy)]
struct Oversight {
    event: usize,
    kind: Kind,
    /// If no cell was safe, what it overlooked is that its own cell was a mine.
    has_safe_cell: bool,
}

fn oversight(record: &Record, guess: &Judged, cancel: &Cancel) -> Option<Oversight> {
    let clues = Playback::after(record, guess.event).game.clues();
    let hint = hint_near(&clues, guess.cell, cancel).ok()?;
    let kind = match hint.steps() {
        [] => solver::hardest(&solver::explain(&clues, &[guess.cell], cancel).ok()?),
        steps => solver::hardest(steps),
    };
    Some(Oversight {
        event: guess.event,
        kind,
        has_safe_cell: !hint.steps().is_empty(),
    })
}

pub fn findings(record: &Record, cancel: &Cancel) -> Findings {
    let moves = review(record, cancel);
    let oversights: Vec<Oversight> = moves
        .iter()
        .rev()
        .filter(|judged| judged.verdict == Verdict::NeedlessGuess)
        .take(MOST_MISTAKES)
        .filter_map(|guess| oversight(record, guess, cancel))
        .collect();
    let is_lost = Playback::at_end(record).game.status() == Status::Lost;
    let cause = |fatal: &Judged| match fatal.verdict {
        Verdict::NeedlessGuess => {
            let last = oversights.first().filter(|last| last.event == fatal.event);
            last.map(|last| Loss::Mistake(last.kind))
        }
        Verdict::First | Verdict::Proved | Verdict::ForcedGuess => Some(Loss::BadLuck),
        Verdict::Unknown => None,
    };
    let puzzles = oversights.iter().filter(|found| found.has_safe_cell);
    Findings {
        loss: moves.last().filter(|_| is_lost).and_then(cause),
        mistakes: puzzles.map(|found| found.event).collect(),
    }
}
