//! Each covered cell's exact chance of hiding a mine.

use super::count::{Ask, Counter};
use super::knowledge::{Knowledge, State};
use super::{Cancel, SolveError};
use crate::clues::Clues;
use crate::grid::{Grid, Pos, Size};

/// A risk is exactly 0 or 1 only where that is proved.
#[derive(Clone, Debug, PartialEq)]
pub struct Odds {
    size: Size,
    /// The covered cells beside an open one, in reading order.
    pub frontier: Vec<(Pos, f64)>,
    /// The risk of each other covered cell, if there is one.
    pub interior: Option<f64>,
}

impl Odds {
    /// The risk of each covered cell. What it holds for an open cell means nothing.
    pub fn to_grid(&self) -> Grid<f64> {
        let mut grid = Grid::filled(self.size, self.interior.unwrap_or(0.0));
        self.frontier
            .iter()
            .for_each(|&(pos, risk)| grid[pos] = risk);
        grid
    }
}

/// The odds, all layouts that fit the clues and the mine total being equally likely.
pub fn odds(clues: &Clues, cancel: &Cancel) -> Result<Odds, SolveError> {
    let mut known = Knowledge::new(clues);
    known.apply_rules();
    let mut count = Counter::new(cancel).count(&known, Ask::Risks)?;
    let interior = (count.interior > 0).then_some(count.interior_risk);
    count.frontier.sort_unstable_by_key(|&(at, _)| at);
    let mut counted = count.frontier.into_iter().peekable();
    // The rules decide only cells beside a clue, so all that they decided is on the frontier.
    let mut frontier = Vec::new();
    clues.size().positions().for_each(|pos| {
        let at = known.at(pos);
        match known.state(at) {
            State::Mine => frontier.push((pos, 1.0)),
            State::Safe => frontier.push((pos, 0.0)),
            State::Unknown => frontier.extend(
                counted
                    .next_if(|next| next.0 == at)
                    .map(|(_, risk)| (pos, risk)),
            ),
            State::Clue | State::Muted | State::Outside => {}
        }
    });
    Ok(Odds {
        size: clues.size(),
        frontier,
        interior,
    })
}
