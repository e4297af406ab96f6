//! Questions that are settled by trying every layout: what some clues decide, and the fewest
//! clues that decide a cell or that contradict each other.

use super::step::{Reason, Step};
use crate::clues::Clues;
use crate::grid::Pos;
use crate::solver::count::{Ask, Counter};
use crate::solver::knowledge::{At, Knowledge};
use crate::solver::{Cancel, SolveError};

/// All that follows from these clues, and from the total if it is used.
pub fn conclude(
    known: &Knowledge,
    clues: &[At],
    uses_total: bool,
    counter: &mut Counter,
) -> Result<Step, SolveError> {
    let only = known.with_only(clues);
    let mut risks = if uses_total {
        counter.count(&only, Ask::Risks)?.all_risks(&only)
    } else {
        counter.count(&only, Ask::Certainties)?.frontier
    };
    risks.sort_unstable_by_key(|&(at, _)| at);
    let with_risk = |wanted: f64| {
        risks
            .iter()
            .filter(|entry| entry.1 == wanted)
            .map(|entry| known.pos(entry.0))
            .collect()
    };
    let reason = Reason::Exhaustive {
        mines_left: uses_total.then_some(known.mines_left),
    };
    Ok(Step {
        safe: with_risk(0.0),
        mines: with_risk(1.0),
        ..Step::new(known, reason, clues)
    })
}

/// Drops the clues that `holds` can do without: in large blocks first, since most are far away.
/// Once `holds` fails, because the budget is spent or the job is cancelled, the rest are kept.
fn fewest(mut clues: Vec<At>, mut holds: impl FnMut(&[At]) -> Result<bool, SolveError>) -> Vec<At> {
    let mut block = clues.len();
    while block > 0 {
        for start in (0..clues.len()).step_by(block).rev() {
            let fewer = [&clues[..start], &clues[clues.len().min(start + block)..]].concat();
            match holds(&fewer) {
                Ok(true) => clues = fewer,
                Ok(false) => {}
                Err(_) => return clues,
            }
        }
        block /= 2;
    }
    clues
}

/// The same kind of step as `whole`, from the fewest of its clues that decide the cell.
pub fn shorten(known: &Knowledge, whole: Step, cell: Pos, counter: &mut Counter) -> Step {
    let mut clues: Vec<At> = whole.clues().into_iter().map(|pos| known.at(pos)).collect();
    clues.sort_by_key(|&at| {
        known
            .pos(at)
            .row
            .abs_diff(cell.row)
            .max(known.pos(at).col.abs_diff(cell.col))
    });
    let mut best = whole;
    fewest(clues, |fewer| {
        let step = conclude(known, fewer, best.uses_total(), counter)?;
        let decides_cell = step.decided().any(|pos| pos == cell);
        if decides_cell {
            best = step;
        }
        Ok(decides_cell)
    });
    best
}

/// The fewest numbers that cannot all be right. None, if it is only the total that does not fit.
pub fn clashing(clues: &Clues, cancel: &Cancel) -> Vec<Pos> {
    let covered_near = clues.numbers.map(Option::is_none).block_counts();
    let is_too_high =
        |&pos: &Pos| clues.numbers[pos].is_some_and(|number| number > covered_near[pos]);
    if let Some(pos) = clues.size().positions().find(is_too_high) {
        return vec![pos];
    }
    let known = Knowledge::new(clues);
    let mut counter = Counter::new(cancel);
    let mut clash = |some: &[At]| match conclude(&known, some, false, &mut counter) {
        Ok(_) => Ok(false),
        Err(SolveError::Impossible) => Ok(true),
        Err(error) => Err(error),
    };
    let all: Vec<At> = known.active_clues().collect();
    if clash(&all) != Ok(true) {
        return Vec::new();
    }
    fewest(all, clash)
        .into_iter()
        .map(|at| known.pos(at))
        .collect()
}
