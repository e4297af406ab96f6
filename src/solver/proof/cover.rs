//! Covers and counts, which are one idea. A *whole* is the unknown cells round one clue, or all of
//! them, and its mines are known. Other clues each put a limit on a part of it. If parts that share
//! no cell use up all of the whole's mines, its other cells are safe; if they use up all of its
//! safe cells, the others are mines; and if they need more than there are, something is wrong.

use super::step::{Limit, Reason, Step};
use crate::solver::knowledge::{At, Knowledge};

/// Sets of parts that are tried for one whole.
const MOST_TRIES: usize = 4000;

/// What is looked for: parts that use up exactly all there is, or parts that need more.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Goal {
    Exact,
    Clash,
}

struct Part {
    clue: At,
    /// A bit for each of the whole's cells that touches the clue.
    cells: u128,
    /// The least mines, or the least safe cells, that it must hold.
    weight: i32,
}

/// Adds parts that share no cell to `chosen` until they weigh `wanted`.
fn pack(
    parts: &[Part],
    used: u128,
    wanted: i32,
    is_done: &impl Fn(u128) -> bool,
    chosen: &mut Vec<At>,
    tries: &mut usize,
) -> bool {
    if wanted <= 0 {
        return is_done(used);
    }
    let free = || {
        parts
            .iter()
            .enumerate()
            .filter(|(_, part)| part.cells & used == 0)
    };
    let mut at_most: i32 = free().map(|(_, part)| part.weight).sum();
    for (index, part) in free() {
        if at_most < wanted || *tries == 0 {
            break;
        }
        *tries -= 1;
        at_most -= part.weight;
        chosen.push(part.clue);
        if pack(
            &parts[index + 1..],
            used | part.cells,
            wanted - part.weight,
            is_done,
            chosen,
            tries,
        ) {
            return true;
        }
        chosen.pop();
    }
    false
}

/// The cells that other clues are held against.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Whole {
    Around(At),
    Board,
}

impl Whole {
    /// Its mines and its cells.
    fn measures(self, known: &Knowledge) -> [i32; 2] {
        match self {
            Self::Around(clue) => [
                known.fact(clue).owed.into(),
                known.fact(clue).cells().into(),
            ],
            Self::Board => [known.mines_left, known.unknown as i32],
        }
    }

    fn cells(self, known: &Knowledge) -> Vec<At> {
        match self {
            Self::Around(clue) => known.unknown_around(clue).collect(),
            Self::Board => known.unknown_cells().collect(),
        }
    }

    /// The clues that say something of its cells, the weightiest first.
    fn parts(self, known: &Knowledge, others: &[At], limit: Limit) -> Vec<Part> {
        let mut cells: Vec<At> = match self {
            Self::Around(_) => self.cells(known),
            // Only the cells that touch a clue need a bit.
            Self::Board => others
                .iter()
                .flat_map(|&clue| known.unknown_around(clue))
                .collect(),
        };
        cells.sort_unstable();
        cells.dedup();
        cells.truncate(u128::BITS as usize);
        let part = |&clue: &At| {
            let inside: u128 = known
                .unknown_around(clue)
                .filter_map(|at| cells.binary_search(&at).ok())
                .map(|bit| 1 << bit)
                .sum();
            let measures = Self::Around(clue).measures(known);
            let outside = measures[1] - inside.count_ones() as i32;
            let weight = counted(measures, limit) - outside;
            let fits = self != Self::Board || outside == 0;
            (weight > 0 && inside != 0 && fits).then_some(Part {
                clue,
                cells: inside,
                weight,
            })
        };
        let mut parts: Vec<Part> = others.iter().filter_map(part).collect();
        parts.sort_by_key(|part| (-part.weight, part.cells.count_ones()));
        parts
    }
}

/// What an argument of that kind adds up: mines, or safe cells.
fn counted([mines, cells]: [i32; 2], limit: Limit) -> i32 {
    match limit {
        Limit::Least => mines,
        Limit::Most => cells - mines,
    }
}

fn hold_against(
    known: &Knowledge,
    whole: Whole,
    others: &[At],
    limit: Limit,
    goal: Goal,
) -> Option<Step> {
    let [mines, size] = whole.measures(known);
    let parts = whole.parts(known, others, limit);
    let wanted = counted([mines, size], limit) + i32::from(goal == Goal::Clash);
    let is_done = |used: u128| goal == Goal::Clash || (used.count_ones() as i32) < size;
    let mut chosen = Vec::new();
    let mut tries_left = MOST_TRIES;
    if !pack(&parts, 0, wanted, &is_done, &mut chosen, &mut tries_left) {
        return None;
    }
    chosen.sort_unstable();
    let mut step = match whole {
        Whole::Around(host) => Step::new(
            known,
            Reason::Cover(limit),
            &[&[host], &chosen[..]].concat(),
        ),
        Whole::Board => Step::new(
            known,
            Reason::Count {
                limit,
                mines_left: mines,
            },
            &chosen,
        ),
    };
    if goal == Goal::Exact {
        let is_left_over = |at: &At| !known.around(*at).iter().any(|near| chosen.contains(near));
        let rest = whole.cells(known).into_iter().filter(is_left_over);
        let rest = rest.map(|at| known.pos(at)).collect();
        match limit {
            Limit::Least => step.safe = rest,
            Limit::Most => step.mines = rest,
        }
    }
    Some(step)
}

pub fn cover(known: &Knowledge, host: At, goal: Goal) -> Option<Step> {
    let mut others = Vec::new();
    known.nearby_clues(host, |other, _| {
        others.extend((other != host).then_some(other))
    });
    [Limit::Least, Limit::Most]
        .into_iter()
        .find_map(|limit| hold_against(known, Whole::Around(host), &others, limit, goal))
}

pub fn count(known: &Knowledge, goal: Goal) -> Option<Step> {
    let clues: Vec<At> = known.active_clues().collect();
    [Limit::Least, Limit::Most]
        .into_iter()
        .find_map(|limit| hold_against(known, Whole::Board, &clues, limit, goal))
}
