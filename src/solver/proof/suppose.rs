//! Proof by contradiction: take a cell to be what it is not, and follow that until a number or the
//! total cannot be met.

use super::cover::{self, Goal};
use super::plain;
use super::step::{Reason, Step};
use super::trail::Trail;
use crate::solver::knowledge::{At, Knowledge};

/// Steps that are tried, of which only those that the contradiction rests on are kept.
const MOST_STEPS: usize = 40;

/// Of several that are found, the one with the fewest clues.
fn clash(known: &Knowledge, touched: &[At], uses_total: bool) -> Option<Step> {
    let covers = touched
        .iter()
        .filter_map(|&clue| cover::cover(known, clue, Goal::Clash));
    covers
        .min_by_key(|step| step.cited.len())
        .or_else(|| uses_total.then(|| cover::count(known, Goal::Clash))?)
}

fn next_step(known: &Knowledge, touched: &[At], uses_total: bool) -> Option<Step> {
    let is_touched = |step: &Step| {
        step.cited
            .iter()
            .any(|clue| touched.contains(&known.at(clue.pos)))
    };
    let mut covers = touched
        .iter()
        .filter_map(|&clue| cover::cover(known, clue, Goal::Exact));
    // The earliest touched goes first, which keeps the argument near where it began.
    let place = |step: &Step| {
        touched
            .iter()
            .position(|&clue| known.pos(clue) == step.cited[0].pos)
    };
    plain::singles(known)
        .filter(is_touched)
        .min_by_key(place)
        .or_else(|| plain::pairs(known).into_iter().find(is_touched))
        .or_else(|| covers.next())
        .or_else(|| uses_total.then(|| cover::count(known, Goal::Exact))?)
}

/// A step which proves that the cell is a mine, or is safe, if a short one can be found.
pub fn prove(known: &Knowledge, cell: At, is_mine: bool, uses_total: bool) -> Option<Step> {
    let mut trail = Trail::new(known.clone());
    trail.known.assume(cell, !is_mine);
    let mut touched: Vec<At> = known.clues_around(cell).collect();
    for _ in 0..MOST_STEPS {
        if let Some(last) = clash(&trail.known, &touched, uses_total) {
            let inner = trail.ending_with(last);
            let mut clues: Vec<At> = inner
                .iter()
                .flat_map(Step::clues)
                .map(|pos| known.at(pos))
                .collect();
            clues.sort_unstable();
            clues.dedup();
            let mut step = Step::new(known, Reason::Suppose(inner), &clues);
            (if is_mine {
                &mut step.mines
            } else {
                &mut step.safe
            })
            .push(known.pos(cell));
            return Some(step);
        }
        let step = next_step(&trail.known, &touched, uses_total)?;
        for clue in step
            .decided()
            .flat_map(|pos| known.clues_around(known.at(pos)))
        {
            if !touched.contains(&clue) {
                touched.push(clue);
            }
        }
        trail.take(step);
    }
    None
}
