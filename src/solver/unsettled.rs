//! Guesses that no number could ever settle.
//!
//! A cell is one if every layout has a *twin*: a layout that differs on that cell, and that shows
//! the same number on each cell that is safe in both. Then nothing but a guess can part the two.

use super::count::{Count, Counter};
use super::knowledge::{At, Knowledge, State};
use super::layouts::{self, MOST_CELLS, bit_of};
use super::{SolveError, fifty};

/// Twins are sought among this many layouts at most.
const MOST_LAYOUTS: f64 = 1000.0;

/// `layouts` are of `cells`, with all other cells alike in the two twins.
fn all_have_twins(known: &Knowledge, cell: At, cells: &[At], layouts: &[u64]) -> bool {
    let mut watchers: Vec<At> = cells.iter().flat_map(|&at| known.around(at)).collect();
    watchers.retain(|&at| matches!(known.state(at), State::Unknown | State::Safe));
    watchers.sort_unstable();
    watchers.dedup();
    let view = |at: At| {
        (
            bit_of(cells, at),
            known
                .around(at)
                .iter()
                .map(|&near| bit_of(cells, near))
                .sum(),
        )
    };
    let views: Vec<(u64, u64)> = watchers.into_iter().map(view).collect();
    let own = bit_of(cells, cell);
    let are_twins = |a: u64, b: u64| {
        let looks_alike = |&(bit, near): &(u64, u64)| {
            (a | b) & bit != 0 || (a & near).count_ones() == (b & near).count_ones()
        };
        (a ^ b) & own != 0 && views.iter().all(looks_alike)
    };
    layouts
        .iter()
        .all(|&a| layouts.iter().any(|&b| are_twins(a, b)))
}

/// Exact where the whole board has few layouts. Elsewhere it looks at the cell's own component,
/// and so may miss one, but it never says so wrongly.
pub fn is_never_settled(
    known: &Knowledge,
    count: &Count,
    cell: At,
    counter: &mut Counter,
) -> Result<bool, SolveError> {
    let parts = counter.components(known)?;
    if known.unknown <= MOST_CELLS && count.ln_layouts <= libm::log(MOST_LAYOUTS) {
        let cells: Vec<At> = known.unknown_cells().collect();
        return Ok(all_have_twins(
            known,
            cell,
            &cells,
            &layouts::list(&cells, &parts, known.mines_left as usize),
        ));
    }
    let Some(part) = parts.iter().find(|part| part.cells().any(|at| at == cell)) else {
        return Ok(false);
    };
    let cells: Vec<At> = part.cells().collect();
    if cells.len() > MOST_CELLS || part.ways().iter().sum::<f64>() > MOST_LAYOUTS {
        return Ok(fifty::is_in_sealed_chain(known, cell));
    }
    let mut totals = part.least()..part.least() + part.ways().len();
    Ok(totals.all(|mines| {
        all_have_twins(
            known,
            cell,
            &cells,
            &layouts::list(&cells, std::slice::from_ref(part), mines),
        )
    }))
}
