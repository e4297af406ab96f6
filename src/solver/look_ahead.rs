//! Scores a guess by the chance of surviving it and the moves after it.
//!
//! For each number that the cell could show, the position is counted again with that number on it:
//!
//! ```text
//! score = the sum, over the numbers, of (the chance of the number) x (what the position is then worth)
//! ```
//!
//! The chances add up to the cell's safety. At depth 0 a position is worth the chance of surviving
//! its next move. At a greater depth it is worth the score of its best next move.

use super::SolveError;
use super::count::{Count, Counter};
use super::knowledge::{At, Knowledge};

/// What a position with a safe move is worth. The little extra breaks ties for progress.
const PROGRESS: f64 = 1.001;

/// A position is worth the safety of its best cell, with this much of its second best.
const SECOND_BEST: f64 = 0.2;

/// How many of the safest cells are tried as the next guess.
const REPLIES: usize = 3;

/// Numbers that are together less likely than this are not worth counting.
const NEGLIGIBLE: f64 = 1e-4;

/// A number whose chance is this close to the cell's safety is the only one that it can show.
const ROUNDING: f64 = 1e-9;

/// The position after a cell has shown one of its numbers.
struct Showing {
    chance: f64,
    known: Knowledge,
    count: Count,
}

/// `None` if the cell's unknown neighbours cannot hold that many mines.
fn showing(
    known: &Knowledge,
    count: &Count,
    at: At,
    mines: i8,
    counter: &mut Counter,
) -> Result<Option<Showing>, SolveError> {
    let mut then = known.clone();
    then.open(at, (known.fact(at).proved_mines() + mines) as u8);
    let after = match counter.settle(&mut then) {
        Err(SolveError::Impossible) => return Ok(None),
        result => result?,
    };
    Ok(Some(Showing {
        chance: libm::exp(after.ln_layouts - count.ln_layouts),
        known: then,
        count: after,
    }))
}

/// How many of a cell's unknown neighbours could be mines, in the order to try them. Counts just
/// above the average are both likely and bad, so they show up a poor cell soonest.
fn mine_counts(known: &Knowledge, at: At) -> Vec<i8> {
    let neighbours = known.fact(at).cells();
    let average = f64::from(neighbours) * f64::from(known.mines_left) / known.unknown as f64;
    let most_telling = average.round() as i8 + 1;
    let mut counts: Vec<i8> = (0..=neighbours as i8).collect();
    counts.sort_by_key(|mines| (mines - most_telling).abs());
    counts
}

/// Scores opening the cell `at`, which has that `risk`, with `depth` further moves played out.
/// Returns `None` if the cell is dead, or its score is not above `lower_bound`.
pub fn score_guess(
    known: &Knowledge,
    count: &Count,
    (at, risk): (At, f64),
    depth: u32,
    lower_bound: f64,
    counter: &mut Counter,
) -> Result<Option<f64>, SolveError> {
    let safety = 1.0 - risk;
    let mut score = 0.0;
    // The chance of the numbers that are still to be tried.
    let mut untried_chance = safety;
    for mines in mine_counts(known, at) {
        let upper_bound = score + untried_chance * PROGRESS;
        if upper_bound <= lower_bound || untried_chance < NEGLIGIBLE {
            break;
        }
        let Some(next) = showing(known, count, at, mines, counter)? else {
            continue;
        };
        if next.chance > safety - ROUNDING {
            return Ok(None);
        }
        untried_chance -= next.chance;
        score += next.chance * evaluate_position(next, depth, counter)?;
    }
    Ok((score > lower_bound).then_some(score))
}

/// Returns the best score of a few likely moves in `position`, or at `depth` 0 its [`prospects`].
fn evaluate_position(
    mut position: Showing,
    depth: u32,
    counter: &mut Counter,
) -> Result<f64, SolveError> {
    let Showing { known, count, .. } = &mut position;
    let mut best_score = None;
    if depth > 0 {
        known.apply_singles();
        for cell in replies(known, count, depth) {
            let lower_bound = best_score.unwrap_or(0.0);
            best_score =
                score_guess(known, count, cell, depth - 1, lower_bound, counter)?.or(best_score);
        }
    }
    Ok(best_score.unwrap_or_else(|| prospects(known, count)))
}

/// The safe cells and the frontier, each with its risk.
fn cells<'a>(known: &'a Knowledge, count: &'a Count) -> impl Iterator<Item = (At, f64)> + 'a {
    known
        .safe
        .iter()
        .map(|&at| (at, 0.0))
        .chain(count.frontier.iter().copied())
}

/// The likeliest next moves, each with its risk.
fn replies(known: &Knowledge, count: &Count, depth: u32) -> Vec<(At, f64)> {
    let mut living: Vec<_> = cells(known, count)
        .filter(|&(at, _)| !known.is_dead(at))
        .collect();
    let safe = living.iter().filter(|cell| cell.1 == 0.0).count();
    // There are safe moves for as far ahead as the score looks.
    if safe >= 2 + depth as usize {
        return Vec::new();
    }
    let neighbours = |at: At| known.fact(at).cells();
    if safe == 0 {
        // Of the interior, the cell with the fewest neighbours is likeliest to open an area.
        let corner = known
            .interior_cells()
            .filter(|&at| neighbours(at) > 0)
            .min_by_key(|&at| neighbours(at));
        living.extend(corner.map(|at| (at, count.interior_risk)));
    }
    living.sort_by(|a, b| {
        a.1.total_cmp(&b.1)
            .then(neighbours(a.0).cmp(&neighbours(b.0)))
    });
    living.truncate(if safe > 0 { 1 } else { REPLIES });
    living
}

/// How good a position looks, by its two safest living cells.
fn prospects(known: &Knowledge, count: &Count) -> f64 {
    let mut first = count.interior_safety();
    let mut second = first;
    for (at, risk) in cells(known, count) {
        if 1.0 - risk > second && !known.is_dead(at) {
            (first, second) = (first.max(1.0 - risk), first.min(1.0 - risk));
        }
    }
    let blend = first + (second - first) * SECOND_BEST;
    match first {
        // Every cell is dead, so the safest has to do. With none left, the game is won.
        0.0 => count
            .frontier
            .iter()
            .map(|(_, risk)| 1.0 - risk)
            .reduce(f64::max)
            .unwrap_or(1.0),
        1.0 => blend * PROGRESS,
        _ => blend,
    }
}
