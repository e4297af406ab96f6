//! The steps that use one clue, two, or a named row of them.

use super::step::{Reason, Step};
use crate::solver::knowledge::{At, Knowledge, Proof};

const PATTERNS: [(&str, &[i8]); 2] = [("1-2-1", &[1, 2, 1]), ("1-2-2-1", &[1, 2, 2, 1])];

fn step(known: &Knowledge, reason: Reason, clues: &[At], proof: Proof) -> Step {
    let cells = |patch| {
        known
            .patch_cells(clues[0], patch)
            .map(|at| known.pos(at))
            .collect()
    };
    Step {
        safe: cells(proof.safe),
        mines: cells(proof.mines),
        ..Step::new(known, reason, clues)
    }
}

pub fn singles(known: &Knowledge) -> impl Iterator<Item = Step> {
    known
        .active_clues()
        .filter_map(|at| Some(step(known, Reason::Single, &[at], known.single_rule(at)?)))
}

/// The longest patterns first.
pub fn pairs(known: &Knowledge) -> Vec<Step> {
    let rank = |clue| (known.fact(clue).owed, known.fact(clue).cells(), clue);
    let mut steps = Vec::new();
    for at in known.active_clues() {
        known.nearby_clues(at, |other, theirs| {
            if rank(at) < rank(other)
                && let Some(proof) = known.pair_rule(at, other, theirs)
            {
                let needs = [at, other].map(|clue| known.fact(clue).owed as u8);
                steps.push(
                    pattern(known, at, other).unwrap_or_else(|| {
                        step(known, Reason::Pair { needs }, &[at, other], proof)
                    }),
                );
            }
        });
    }
    steps.sort_by_key(|step| std::cmp::Reverse(step.cited.len()));
    steps
}

/// The named row that begins with this 1 and this 2. It is one if the pair rule works from both of
/// its ends and so finds all of the row's mines.
fn pattern(known: &Knowledge, first: At, second: At) -> Option<Step> {
    let stride = second.wrapping_sub(first);
    [(0, 1), (0, -1), (1, 0), (-1, 0)]
        .into_iter()
        .find(|&(down, right)| known.step(0, down, right) == stride)?;
    let (name, row) = PATTERNS.into_iter().find_map(|(name, needs)| {
        let row = (0..needs.len() as At).map(|n| first.wrapping_add(stride.wrapping_mul(n)));
        let fits = row
            .clone()
            .zip(needs)
            .all(|(at, &owed)| known.fact(at).is_active() && known.fact(at).owed == owed);
        fits.then(|| (name, row.collect::<Vec<_>>()))
    })?;
    let mut step = Step::new(known, Reason::Pattern(name), &row);
    let last = row.len() - 1;
    for (one, two) in [(0, 1), (last, last - 1)] {
        let own: Vec<_> = step.cited[two]
            .cells
            .iter()
            .filter(|pos| !step.cited[one].cells.contains(pos))
            .collect();
        let [&mine] = own[..] else { return None };
        step.mines.push(mine);
    }
    step.mines.sort_unstable();
    let is_full = |clue: &super::Cited| {
        clue.cells
            .iter()
            .filter(|pos| step.mines.contains(pos))
            .count() as i32
            == clue.needs
    };
    let cells = step
        .cited
        .iter()
        .flat_map(|clue| clue.cells.iter().copied());
    step.safe = cells.filter(|pos| !step.mines.contains(pos)).collect();
    step.safe.sort_unstable();
    step.safe.dedup();
    (step.mines[0] != step.mines[1] && step.cited.iter().all(is_full) && !step.safe.is_empty())
        .then_some(step)
}
