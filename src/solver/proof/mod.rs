//! Proofs that a person can follow: the easiest kind of step first, from the fewest clues.

mod cover;
mod exhaustive;
mod plain;
mod step;
mod suppose;
mod trail;

use cover::Goal;
pub use exhaustive::clashing;
use rustc_hash::FxHashSet;
pub use step::{Cited, Kind, Limit, Reason, Step, hardest};
use trail::Trail;

use super::count::Counter;
use super::knowledge::{At, Knowledge};
use super::{Cancel, SolveError};
use crate::clues::Clues;
use crate::grid::Pos;

/// A supposition is tried for this many cells at most.
const MOST_SUPPOSED: usize = 16;

/// Of more steps than this that would end the proof, the rest are not compared.
const MOST_ENDINGS: usize = 200;

struct Prover {
    trail: Trail,
    counter: Counter,
    wanted: FxHashSet<Pos>,
}

/// The easiest proof of what one of the cells is. Each must be provably safe or provably a mine.
pub fn explain(clues: &Clues, wanted: &[Pos], cancel: &Cancel) -> Result<Vec<Step>, SolveError> {
    let trail = Trail::new(Knowledge::new(clues));
    Prover {
        trail,
        counter: Counter::new(cancel),
        wanted: wanted.iter().copied().collect(),
    }
    .prove()
}

/// About how much there is to read.
fn length(step: &Step) -> usize {
    match &step.reason {
        Reason::Suppose(inner) => 2 + inner.iter().map(length).sum::<usize>(),
        Reason::Pattern(_) => 2,
        _ => step.cited.len().max(1),
    }
}

impl Prover {
    fn prove(&mut self) -> Result<Vec<Step>, SolveError> {
        loop {
            self.counter.budget.spend(self.trail.known.span() / 16)?;
            self.trail.known.tidy();
            let steps = self.easiest_steps()?;
            let effort =
                |step: &&Step| self.trail.support(step).map(length).sum::<usize>() + length(step);
            let endings = steps.iter().filter(|step| self.ends_proof(step));
            if let Some(last) = endings.take(MOST_ENDINGS).min_by_key(effort) {
                return Ok(self.trail.ending_with(last.clone()));
            }
            steps.into_iter().for_each(|step| self.trail.take(step));
        }
    }

    fn ends_proof(&self, step: &Step) -> bool {
        step.decided().any(|pos| self.wanted.contains(&pos))
    }

    /// Never empty.
    fn easiest_steps(&mut self) -> Result<Vec<Step>, SolveError> {
        let known = &self.trail.known;
        let mut steps: Vec<Step> = plain::singles(known).collect();
        if steps.is_empty() {
            steps = plain::pairs(known);
        }
        if steps.is_empty() {
            steps = known
                .active_clues()
                .filter_map(|clue| cover::cover(known, clue, Goal::Exact))
                .collect();
        }
        if steps.is_empty() {
            self.hard_steps()
        } else {
            Ok(steps)
        }
    }

    /// Trying every layout says which cells can be proved, and so which are worth supposing.
    fn hard_steps(&mut self) -> Result<Vec<Step>, SolveError> {
        let all: Vec<At> = self.trail.known.active_clues().collect();
        let mut whole = exhaustive::conclude(&self.trail.known, &all, false, &mut self.counter)?;
        let count = cover::count(&self.trail.known, Goal::Exact);
        if !self.ends_proof(&whole) {
            if let Some(step) = count {
                return Ok(vec![step]);
            }
            whole = exhaustive::conclude(&self.trail.known, &all, true, &mut self.counter)?;
        }
        let mut steps = self.suppositions(&whole)?;
        steps.extend(count.filter(|_| steps.is_empty()));
        if steps.is_empty() {
            let cell = whole
                .decided()
                .find(|pos| self.wanted.contains(pos))
                .ok_or(SolveError::Impossible)?;
            steps.push(exhaustive::shorten(
                &self.trail.known,
                whole,
                cell,
                &mut self.counter,
            ));
        }
        Ok(steps)
    }

    /// Those that end the proof, or else the shortest that brings it on.
    fn suppositions(&mut self, whole: &Step) -> Result<Vec<Step>, SolveError> {
        let known = &self.trail.known;
        let mut cells: Vec<Pos> = whole.decided().collect();
        cells.sort_by_key(|&pos| {
            (
                known.clues_around(known.at(pos)).next().is_none(),
                !self.wanted.contains(&pos),
            )
        });
        let mut steps = Vec::new();
        for pos in cells.into_iter().take(MOST_SUPPOSED) {
            self.counter.budget.spend(known.span())?;
            steps.extend(suppose::prove(
                known,
                known.at(pos),
                whole.mines.contains(&pos),
                whole.uses_total(),
            ));
        }
        if !steps.iter().any(|step| self.ends_proof(step)) {
            steps = steps.into_iter().min_by_key(length).into_iter().collect();
        }
        Ok(steps)
    }
}
