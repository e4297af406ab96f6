//! The order in which a component's groups are swept.
//!
//! A clue is *open* from when its first group is swept until its last is. The count has to keep a
//! state for each combination of what the open clues can still owe, so a good order keeps few of
//! them open at once. Along a thin frontier that means going from one end to the other:
//!
//! ```text
//! a b c d e      a b c d e  keeps at most two clues open;
//! . 1 2 1 .      a e c b d  opens all three.
//! ```
//!
//! The *width* at a point of the sweep is the logarithm, to base 2, of its number of states.

use smallvec::SmallVec;

use super::knowledge::At;
use super::{Budget, SolveError};

/// Unknown cells that touch exactly the same clues. Only how many mines they hold matters.
#[derive(Clone, Debug)]
pub struct Group {
    pub cells: SmallVec<At, 4>,
    /// Indexes into the component's clues.
    pub clues: SmallVec<u16, 8>,
}

/// A clue, part of the way through a sweep.
#[derive(Clone, Copy, Debug)]
pub struct Tally {
    pub owed: u8,
    /// Its unknown neighbours, and how many of them have been swept.
    pub cells: u8,
    pub swept: u8,
}

impl Tally {
    pub fn cells_left(self) -> u8 {
        self.cells - self.swept
    }

    /// The logarithm, to base 2, of how many different amounts the clue can still owe.
    fn width(self) -> f32 {
        const LOG2: [f32; 5] = [0.0, 1.0, 1.585, 2.0, 2.322];
        let most_placed = self.owed.min(self.swept);
        let fewest_placed = self.owed.saturating_sub(self.cells_left());
        LOG2[usize::from(most_placed - fewest_placed)]
    }
}

/// Making one order takes about as long as sweeping this many states for each group.
const STATES_PER_TRY: f32 = 40.0;

/// With fewer clues than this, any order is cheap.
const FEW_CLUES: usize = 6;

/// All the orders that are tried hold at most this many groups between them.
const MOST_EFFORT: f32 = 400_000.0;

/// How much width each turn of waiting is worth to an open clue. The tries take these in turn,
/// since long frontiers and wide ones want different amounts.
const PATIENCES: [f32; 4] = [0.1, 0.0, 0.25, 0.04];

/// Wider than any sweep that could finish. It keeps the estimate finite.
const HOPELESS_WIDTH: f32 = 100.0;

/// Multiples of a large prime scatter the starting clues, with no randomness.
const SCATTER: usize = 7919;

/// Sweeps a group and returns the change in width.
fn sweep(tallies: &mut [Tally], group: &Group) -> f32 {
    let mut change = 0.0;
    for &clue in &group.clues {
        let tally = &mut tallies[usize::from(clue)];
        change -= tally.width();
        tally.swept += group.cells.len() as u8;
        change += tally.width();
    }
    change
}

/// An estimate of the states that a sweep in this order meets.
fn cost<'a>(clues: &[Tally], order: impl Iterator<Item = &'a Group>) -> f32 {
    let mut tallies: SmallVec<Tally, 64> = clues.into();
    let mut width = 0.0_f32;
    let states = |group| {
        width += sweep(&mut tallies, group);
        libm::exp2f(width.min(HOPELESS_WIDTH))
    };
    order.map(states).sum()
}

/// Builds one order by finishing one open clue after another.
struct Greedy<'a> {
    groups: &'a [Group],
    /// For each clue, the groups that it touches.
    groups_of: &'a [SmallVec<u32, 8>],
    tallies: Vec<Tally>,
    is_swept: Vec<bool>,
    /// The open clues, each with the turn at which it opened.
    open: Vec<(usize, f32)>,
    order: Vec<u32>,
}

impl Greedy<'_> {
    /// How the width would change if the rest of a clue's groups were swept now.
    fn cost_of_finishing(&mut self, clue: usize) -> f32 {
        let left = self.groups_of[clue]
            .iter()
            .filter(|&&group| !self.is_swept[group as usize]);
        let left = left.map(|&group| &self.groups[group as usize]);
        let change = left
            .clone()
            .map(|group| sweep(&mut self.tallies, group))
            .sum();
        // That was only a trial, so it is taken back.
        for group in left {
            for &touched in &group.clues {
                self.tallies[usize::from(touched)].swept -= group.cells.len() as u8;
            }
        }
        change
    }

    /// The clues, other than the one being finished, that sweeping a group would open.
    fn opened_by(&self, group: u32, finishing: usize) -> SmallVec<usize, 8> {
        let clues = self.groups[group as usize]
            .clues
            .iter()
            .map(|&clue| usize::from(clue));
        clues
            .filter(|&clue| clue != finishing && self.tallies[clue].swept == 0)
            .collect()
    }

    fn finish(&mut self, clue: usize, turn: f32) {
        let mut left = self.groups_of[clue].clone();
        left.retain(|group| !std::mem::replace(&mut self.is_swept[*group as usize], true));
        left.sort_by_key(|&group| self.opened_by(group, clue).len());
        for group in left {
            let opened = self.opened_by(group, clue);
            self.open
                .extend(opened.into_iter().map(|other| (other, turn)));
            sweep(&mut self.tallies, &self.groups[group as usize]);
            self.order.push(group);
        }
        self.open
            .retain(|&(clue, _)| self.tallies[clue].cells_left() > 0);
    }

    /// Always finishes the clue that leaves the least width. `patience` favours clues that have
    /// been open for long, which keeps the open ones close together.
    fn run(mut self, patience: f32, budget: &Budget) -> Result<Vec<u32>, SolveError> {
        for turn in 0.. {
            budget.check_cancellation()?;
            let priced = (0..self.open.len()).map(|index| {
                let (clue, opened_at) = self.open[index];
                (self.cost_of_finishing(clue) + patience * opened_at, clue)
            });
            let Some((_, cheapest)) = priced.min_by(|a, b| a.0.total_cmp(&b.0)) else {
                break;
            };
            self.finish(cheapest, turn as f32);
        }
        Ok(self.order)
    }
}

/// Reorders the groups. It goes on trying orders until the tries have cost as much as sweeping
/// in the best order so far would.
pub fn improve(
    groups: &mut Vec<Group>,
    clues: &[Tally],
    budget: &Budget,
) -> Result<(), SolveError> {
    let per_try = STATES_PER_TRY * groups.len() as f32;
    if clues.len() < FEW_CLUES {
        return Ok(());
    }
    let mut best_cost = cost(clues, groups.iter());
    let mut best_order = None;
    if best_cost < per_try {
        return Ok(());
    }
    let mut groups_of = vec![SmallVec::new(); clues.len()];
    for (group, index) in groups.iter().zip(0..) {
        group
            .clues
            .iter()
            .for_each(|&clue| groups_of[usize::from(clue)].push(index));
    }

    // The clue found last lies far from the first, so it is an end of the component.
    let mut start = clues.len() - 1;
    for attempt in 1_usize.. {
        let greedy = Greedy {
            groups,
            groups_of: &groups_of,
            tallies: clues.to_vec(),
            is_swept: vec![false; groups.len()],
            open: vec![(start, 0.0)],
            order: Vec::with_capacity(groups.len()),
        };
        let order = greedy.run(PATIENCES[attempt % PATIENCES.len()], budget)?;
        // Where one order ends is a good place for the next to start. Every third starts elsewhere.
        let end = &groups[order[order.len() - 1] as usize];
        start = if attempt % 3 == 0 {
            attempt * SCATTER % clues.len()
        } else {
            end.clues[0].into()
        };
        let estimate = cost(clues, order.iter().map(|&group| &groups[group as usize]));
        if estimate < best_cost {
            best_cost = estimate;
            best_order = Some(order);
        }
        if attempt as f32 * per_try > best_cost || (attempt * groups.len()) as f32 > MOST_EFFORT {
            break;
        }
    }
    if let Some(order) = best_order {
        *groups = order
            .into_iter()
            .map(|group| groups[group as usize].clone())
            .collect();
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solver::Cancel;

    #[test]
    fn the_search_for_an_order_stops_when_cancelled() {
        // A ring of clues, with the even groups before the odd ones, so that every clue is open at once.
        const CLUE_COUNT: u16 = 40;
        let indexes = (0..CLUE_COUNT).step_by(2).chain((1..CLUE_COUNT).step_by(2));
        let to_group = |index: u16| Group {
            cells: [At::from(index)].into(),
            clues: [index, (index + 1) % CLUE_COUNT].into(),
        };
        let mut groups: Vec<Group> = indexes.map(to_group).collect();
        let clues = [Tally {
            owed: 1,
            cells: 2,
            swept: 0,
        }; CLUE_COUNT as usize];
        let cancel = Cancel::default();
        assert_eq!(
            improve(&mut groups.clone(), &clues, &Budget::new(&cancel)),
            Ok(())
        );
        cancel.cancel();
        assert_eq!(
            improve(&mut groups, &clues, &Budget::new(&cancel)),
            Err(SolveError::TooHard)
        );
    }
}
