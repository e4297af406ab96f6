//! The solver as others use it: told each number as it appears, and asked what to open next.

use super::count::{Count, Counter};
use super::knowledge::{Knowledge, State};
use super::proof::{Step, explain};
use super::{Cancel, SolveError, guess, unsettled};
use crate::clues::Clues;
use crate::grid::{Grid, Pos, Spec};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Guess {
    pub cell: Pos,
    pub risk: f64,
}

pub struct Solver {
    known: Knowledge,
    counter: Counter,
    /// The count of the position as it stands, if it has been made.
    count: Option<Count>,
    /// Whether each position gets the full work limit.
    refills: bool,
}

impl Solver {
    pub fn new(clues: &Clues, cancel: &Cancel) -> Self {
        Self {
            known: Knowledge::new(clues),
            counter: Counter::new(cancel),
            count: None,
            refills: true,
        }
    }

    /// A solver before the first click.
    pub fn unopened(spec: Spec, cancel: &Cancel) -> Self {
        Self::new(
            &Clues {
                numbers: Grid::filled(spec.size(), None),
                mines: spec.mines(),
            },
            cancel,
        )
    }

    /// Makes all positions to come share one work limit. Once it is spent, only what single
    /// numbers and pairs prove is answered.
    pub fn with_one_limit(self) -> Self {
        Self {
            refills: false,
            ..self
        }
    }

    pub fn learn(&mut self, pos: Pos, number: u8) {
        self.known.open(self.known.at(pos), number);
        self.count = None;
    }

    /// Follows the dealer, who adds a mine to an undecided cell or takes one from it.
    pub fn change_mines(&mut self, pos: Pos, change: i8) {
        self.known.change_mines(self.known.at(pos), change);
        self.count = None;
    }

    /// Whether the cell is open or proved to be one thing or the other, by the work done so far.
    pub fn is_decided(&self, pos: Pos) -> bool {
        self.known.state(self.known.at(pos)) != State::Unknown
    }

    pub fn is_proved_mine(&self, pos: Pos) -> bool {
        self.known.state(self.known.at(pos)) == State::Mine
    }

    /// How many cells are undecided, and how many mines lie among them.
    pub fn undecided(&self) -> (usize, usize) {
        (self.known.unknown, self.known.mines_left.max(0) as usize)
    }

    /// The numbers that still have undecided neighbours.
    pub fn unfinished(&mut self) -> impl Iterator<Item = Pos> {
        self.known.tidy();
        self.known.active_clues().map(|at| self.known.pos(at))
    }

    /// The cell last proved safe and not yet open.
    fn proved_safe(&mut self) -> Option<Pos> {
        while let Some(&at) = self.known.safe.last() {
            if self.known.state(at) == State::Safe {
                return Some(self.known.pos(at));
            }
            self.known.safe.pop();
        }
        None
    }

    /// A covered cell that single numbers prove safe.
    pub fn safe_by_singles(&mut self) -> Option<Pos> {
        self.proved_safe().or_else(|| {
            self.known.apply_singles();
            self.proved_safe()
        })
    }

    /// A covered cell that single numbers and pairs prove safe.
    pub fn plainly_safe(&mut self) -> Option<Pos> {
        loop {
            if let Some(pos) = self.proved_safe() {
                return Some(pos);
            }
            self.known.apply_singles();
            if self.known.safe.is_empty() && !self.known.apply_pair() {
                return None;
            }
        }
    }

    /// Proves all that can be proved.
    fn counted(&mut self) -> Result<&Count, SolveError> {
        let count = match self.count.take() {
            Some(count) => count,
            None => {
                self.known.apply_rules();
                self.known.tidy();
                self.counter.forget();
                if self.refills {
                    self.counter.budget.refill();
                }
                self.counter.settle(&mut self.known)?
            }
        };
        Ok(self.count.insert(count))
    }

    /// A covered cell that is safe in every layout, if there is one.
    pub fn safe_cell(&mut self) -> Result<Option<Pos>, SolveError> {
        if let Some(pos) = self.plainly_safe() {
            return Ok(Some(pos));
        }
        self.counted()?;
        Ok(self.proved_safe())
    }

    /// Every covered cell that is safe in every layout.
    pub fn safe_cells(&mut self) -> Result<Vec<Pos>, SolveError> {
        self.counted()?;
        self.known.tidy();
        Ok(self
            .known
            .safe
            .iter()
            .map(|&at| self.known.pos(at))
            .collect())
    }

    /// A covered cell's exact risk.
    pub fn risk(&mut self, pos: Pos) -> Result<f64, SolveError> {
        let at = self.known.at(pos);
        self.known.apply_rules();
        if self.known.state(at) == State::Unknown {
            let risk = self.counted()?.risk(at);
            if self.known.state(at) == State::Unknown {
                return Ok(risk);
            }
        }
        Ok(f64::from(self.known.state(at) == State::Mine))
    }

    /// Whether the cell would have to be guessed, whatever else is opened first.
    pub fn is_never_settled(&mut self, pos: Pos) -> Result<bool, SolveError> {
        self.counted()?;
        match self.count.as_ref().filter(|_| !self.is_decided(pos)) {
            Some(count) => unsettled::is_never_settled(
                &self.known,
                count,
                self.known.at(pos),
                &mut self.counter,
            ),
            None => Ok(false),
        }
    }

    fn grounds(&mut self, best: Guess) -> Result<Grounds, SolveError> {
        let is_never_settled = self.is_never_settled(best.cell)?;
        let mut grounds = Grounds {
            safest: best,
            win: None,
            is_never_settled,
        };
        if let Some(count) = &self.count {
            // Rounding must not make an equal cell look safer.
            for (at, risk) in count.all_risks(&self.known) {
                if risk < grounds.safest.risk - 1e-12 {
                    grounds.safest = Guess {
                        cell: self.known.pos(at),
                        risk,
                    };
                }
            }
            grounds.win = guess::whole_endgame(&self.known, count, &mut self.counter)
                .ok()
                .flatten()
                .map(|(_, win)| win);
        }
        Ok(grounds)
    }

    /// The exact chance that all of those covered cells are safe.
    pub fn joint_safety(&mut self, cells: &[Pos]) -> Result<f64, SolveError> {
        let Some((&first, rest)) = cells.split_first() else {
            return Ok(1.0);
        };
        let safety = 1.0 - self.risk(first)?;
        if safety == 0.0 || rest.is_empty() {
            return Ok(safety);
        } else if safety == 1.0 {
            return self.joint_safety(rest);
        }
        let before = (self.known.clone(), self.count.take());
        self.known.assume(self.known.at(first), false);
        let of_rest = self.joint_safety(rest);
        (self.known, self.count) = before;
        Ok(safety * of_rest?)
    }

    /// A safe cell, or else the guess likeliest to win. `None` once only mines are covered.
    pub fn best_move(&mut self) -> Result<Option<Guess>, SolveError> {
        if let Some(cell) = self.safe_cell()? {
            return Ok(Some(Guess { cell, risk: 0.0 }));
        }
        let Some(count) = self.count.as_ref().filter(|_| self.known.unknown > 0) else {
            return Ok(None);
        };
        self.known.apply_singles();
        self.known.tidy();
        let cell = self
            .known
            .pos(guess::best(&self.known, count, &mut self.counter));
        Ok(Some(Guess {
            cell,
            risk: self.risk(cell)?,
        }))
    }
}

/// What can be said for the best guess.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Grounds {
    /// The best guess itself, unless another cell is safer.
    pub safest: Guess,
    /// The layouts that perfect play wins, and all layouts, where they are few enough to know.
    pub win: Option<[u32; 2]>,
    pub is_never_settled: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Hint {
    /// The last step names a safe cell.
    Steps(Vec<Step>),
    Guess(Guess, Grounds),
    /// Only mines are covered.
    Finished,
}

impl Hint {
    /// Empty unless it proves a cell safe.
    pub fn steps(&self) -> &[Step] {
        match self {
            Self::Steps(steps) => steps,
            Self::Guess(..) | Self::Finished => &[],
        }
    }
}

/// The easiest proof that some cell is safe, or else the best guess.
///
/// If any of the `preferred` cells is provably safe, the proof is of one of those.
pub fn hint(clues: &Clues, preferred: &[Pos], cancel: &Cancel) -> Result<Hint, SolveError> {
    let mut solver = Solver::new(clues, cancel);
    let mut safe = match solver.safe_cells() {
        // Too hard to count is not too hard to find a move.
        Err(SolveError::TooHard) => vec![solver.plainly_safe().ok_or(SolveError::TooHard)?],
        result => result?,
    };
    if safe.is_empty() {
        return Ok(match solver.best_move()? {
            Some(best) => Hint::Guess(best, solver.grounds(best)?),
            None => Hint::Finished,
        });
    }
    let is_safe = |&pos: &Pos| solver.known.state(solver.known.at(pos)) == State::Safe;
    safe = preferred.iter().copied().filter(is_safe).collect();
    if safe.is_empty() {
        safe = clues.covered().filter(is_safe).collect();
    }
    explain(clues, &safe, cancel).map(Hint::Steps)
}
