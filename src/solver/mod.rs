//! Everything that follows from the clues: proofs, exact odds and the best guess.
//!
//! It stands above `game`, so it cannot see a layout, and flags play no part in a proof:
//! a player's mistake must not turn into one.
//!
//! # Words
//! | Word | Meaning |
//! |---|---|
//! | clue | the number on an open cell; it is *active* while it has an unknown neighbour |
//! | unknown | a covered cell that is not yet proved safe or a mine |
//! | owed | the mines that a clue still needs: its number, less the proved mines round it |
//! | layout | one way to place the mines that fits every clue and the total; all are equally likely |
//! | risk, safety | the share of the layouts in which a cell is a mine, and is not |
//! | frontier, interior | the unknown cells that touch a clue, and those that touch none |
//! | group | frontier cells that touch exactly the same clues, so that only their count of mines matters |
//! | component | groups that shared clues link together; two components interact only through the total |
//! | dead, living | a dead cell would show the same number in every layout where it is safe, so opening it tells nothing |
//!
//! # One position, worked
//! Two mines are hidden in this row of seven cells:
//! ```text
//! a 1 b 1 c d e
//! ```
//! 1. Neither 1 decides anything alone, nor do the two together (`knowledge::rules`).
//! 2. The frontier is `a`, `b` and `c`, one component of three groups. The interior is `d` and `e`.
//! 3. The component has one layout with one mine, `b`, and one with two, `a` and `c` (`component`).
//! 4. The first leaves a mine for the interior, which has two places for it. The second leaves
//!    none. That makes three layouts in all (`count`).
//! 5. So `b` has a risk of 2/3, and every other cell of 1/3 (`odds`).
//! 6. Nothing is safe, and three layouts are few enough to play out perfectly (`endgame`). With
//!    more, each likely cell would be scored by what it might show (`guess`, `look_ahead`).
//!
//! ```
//! # use winmine::{clues::Clues, formats::position, solver};
//! let numbers = position::read(".1.1...").unwrap().numbers();
//! let odds = solver::odds(&Clues { numbers, mines: 2 }, &Default::default()).unwrap();
//! let thirds: Vec<f64> = odds.frontier.iter().map(|(_, risk)| (risk * 3.0).round()).collect();
//! assert_eq!(thirds, [1.0, 2.0, 1.0]);
//! ```

mod component;
mod count;
mod endgame;
mod fifty;
mod finder;
mod guess;
mod knowledge;
mod layouts;
mod look_ahead;
mod number;
mod odds;
mod order;
mod player;
mod proof;
mod unsettled;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

pub use odds::{Odds, odds};
pub use player::{Grounds, Guess, Hint, Solver, hint};
pub use proof::{Cited, Kind, Limit, Reason, Step, clashing, explain, hardest};

use crate::message::{Message, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SolveError {
    /// No layout fits the clues and the mine total.
    Impossible,
    /// The work limit was reached, or the job was cancelled.
    TooHard,
}

impl From<SolveError> for Message {
    fn from(error: SolveError) -> Self {
        match error {
            SolveError::Impossible => msg!("position-impossible"),
            SolveError::TooHard => msg!("position-too-hard"),
        }
    }
}

/// Lets another thread stop a job.
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    pub fn is_cancelled(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// Work that may still be done. It counts steps, not seconds, so every machine answers alike.
#[derive(Clone, Debug)]
struct Budget {
    left: usize,
    cancel: Cancel,
}

impl Budget {
    /// A unit is about a word of memory, so one question takes at most some 500 MB.
    const ONE_QUESTION: usize = 60_000_000;

    fn new(cancel: &Cancel) -> Self {
        Self {
            left: Self::ONE_QUESTION,
            cancel: cancel.clone(),
        }
    }

    fn refill(&mut self) {
        self.left = Self::ONE_QUESTION;
    }

    fn spend(&mut self, work: usize) -> Result<(), SolveError> {
        self.left = self.left.saturating_sub(work);
        if self.left == 0 {
            return Err(SolveError::TooHard);
        }
        self.check_cancellation()
    }

    /// For loops whose work has a limit of its own, and so is not spent from this budget.
    fn check_cancellation(&self) -> Result<(), SolveError> {
        if self.cancel.is_cancelled() {
            Err(SolveError::TooHard)
        } else {
            Ok(())
        }
    }
}
