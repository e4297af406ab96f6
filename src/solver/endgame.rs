//! Perfect play where few enough layouts are left to list them all.
//!
//! What the player knows is a *set* of layouts that are still possible. Opening a cell loses the
//! layouts that have a mine there, and splits the others by the number that the cell shows. So
//!
//! ```text
//! wins(set) = 1, if no cell can split it: one layout is picked, and only that one is won
//! wins(set) = the most, over all cells, of the sum of wins(part) over the cell's parts
//! ```
//!
//! The search is cut short by a *floor*: the wins that the caller already has from another cell.
//! Once a set cannot beat the floor its exact wins do not matter, and an upper bound is returned.

use std::rc::Rc;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::Cancel;
use super::component::Component;
use super::knowledge::{At, Knowledge, bits};
use super::layouts::{self, bit_of};

/// What a layout shows on a cell that is a mine. Any other cell shows 0 to 8.
const MINE: u8 = 9;

/// The work of visiting a set at all, in units of looking at one cell of one layout.
const WORK_PER_SET: usize = 50;

/// Indexes into [`Endgame::layouts`].
type Set = [u16];

/// What is known of a set that has been searched.
#[derive(Clone, Copy)]
enum Wins {
    Exactly(u32),
    AtMost(u32),
}

/// A cell that is worth opening. The order of the fields is the order in which cells are tried:
/// the safest first, and of those the one that can show the most different numbers.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Living {
    /// In how many layouts of the set it is a mine.
    mines: u32,
    numbers_never_shown: u32,
    cell: usize,
}

/// A set of cells that is a game of its own, with every layout that it can have. Inside, a cell is
/// an index into `cells`, and several cells are a `u64` with those bits set.
pub struct Endgame {
    cells: Vec<At>,
    layouts: Vec<u64>,
    /// For each cell, what it shows in each layout.
    shows: Vec<Vec<u8>>,
    /// For each cell, its neighbours.
    around: Vec<u64>,
    /// By the sum of the set's fingerprints.
    seen: FxHashMap<u64, Wins>,
    work_left: usize,
    cancel: Cancel,
}

/// Scrambles a layout's bits, so that two different sets almost never have the same sum.
fn fingerprint(layout: u64) -> u64 {
    let wide = u128::from(layout ^ 0x2545_f491_4f6c_dd1d) * 0x9e37_79b9_7f4a_7c15;
    let wide = u128::from(wide as u64 ^ (wide >> 64) as u64) * 0xd6e8_feb8_6659_fd93;
    wide as u64 ^ (wide >> 64) as u64
}

impl Endgame {
    /// `cells` are those of the components and maybe others, and hold `mines` mines.
    pub fn new(
        known: &Knowledge,
        cells: Vec<At>,
        parts: &[Rc<Component<f64>>],
        mines: usize,
    ) -> Self {
        let layouts = layouts::list(&cells, parts, mines);
        let neighbours = |&at: &At| {
            known
                .unknown_around(at)
                .map(|near| bit_of(&cells, near))
                .sum()
        };
        let around: Vec<u64> = cells.iter().map(neighbours).collect();
        let shows = around.iter().enumerate().map(|(cell, near)| {
            let show = |layout: &u64| {
                if layout >> cell & 1 == 1 {
                    MINE
                } else {
                    (layout & near).count_ones() as u8
                }
            };
            layouts.iter().map(show).collect()
        });
        Self {
            shows: shows.collect(),
            cells,
            layouts,
            around,
            seen: FxHashMap::default(),
            work_left: 0,
            cancel: Cancel::default(),
        }
    }

    /// The cell that wins most often, with the layouts that it wins and the number of all layouts.
    /// `None` if finding it takes more than `work` steps, or is cancelled.
    pub fn solve(mut self, work: usize, cancel: &Cancel) -> Option<(At, [u32; 2])> {
        self.cancel = cancel.clone();
        self.work_left = work;
        let all: Vec<u16> = (0..self.layouts.len() as u16).collect();
        let every_cell = u64::MAX >> (64 - self.cells.len());
        let (wins, cell) = self.search(&all, every_cell, 0)?;
        Some((self.cells[cell], [wins, all.len() as u32]))
    }

    /// The wins of a set, remembered if it has been met before. `candidates` are the cells that
    /// may still split it.
    fn wins(&mut self, set: &Set, candidates: u64, floor: u32) -> Option<u32> {
        if set.len() == 1 || set.len() as u32 <= floor {
            return Some(set.len() as u32);
        }
        let prints = set
            .iter()
            .map(|&layout| fingerprint(self.layouts[usize::from(layout)]));
        let key = prints.fold(0, u64::wrapping_add);
        match self.seen.get(&key) {
            Some(&Wins::Exactly(wins)) => return Some(wins),
            Some(&Wins::AtMost(wins)) if wins <= floor => return Some(wins),
            Some(Wins::AtMost(_)) | None => {}
        }
        let (wins, _) = self.search(set, candidates, floor)?;
        self.seen.insert(
            key,
            if wins > floor {
                Wins::Exactly(wins)
            } else {
                Wins::AtMost(wins)
            },
        );
        Some(wins)
    }

    /// The wins of a set, and the cell that gets them.
    fn search(&mut self, set: &Set, candidates: u64, floor: u32) -> Option<(u32, usize)> {
        let work = set.len() * candidates.count_ones() as usize + WORK_PER_SET;
        self.work_left = self.work_left.checked_sub(work)?;
        if self.cancel.is_cancelled() {
            return None;
        }
        let mut ever_mines = 0;
        let mut always_mines = u64::MAX;
        for &layout in set {
            ever_mines |= self.layouts[usize::from(layout)];
            always_mines &= self.layouts[usize::from(layout)];
        }
        let uncertain = ever_mines & !always_mines;
        let mut candidates = candidates & !always_mines;

        // A safe cell that tells something costs nothing, so it is the only move worth trying.
        for cell in bits(candidates & !ever_mines) {
            candidates &= !(1 << cell);
            let shows = &self.shows[cell];
            let differs = |&layout: &u16| shows[usize::from(layout)] != shows[usize::from(set[0])];
            if self.around[cell] & uncertain != 0 && set.iter().any(differs) {
                return Some((self.open(set, cell, candidates, floor)?, cell));
            }
        }

        let living = self.living(set, &mut candidates);
        let any_guess = uncertain.trailing_zeros() as usize % 64;
        let mut best_wins = 1;
        let mut best_cell = living.first().map_or(any_guess, |safest| safest.cell);
        for Living { mines, cell, .. } in living {
            let floor = floor.max(best_wins);
            let survived = set.len() as u32 - mines;
            let wins = if survived <= floor {
                survived
            } else {
                self.open(set, cell, candidates & !(1 << cell), floor)?
            };
            if wins > best_wins {
                (best_wins, best_cell) = (wins, cell);
            }
        }
        Some((best_wins, best_cell))
    }

    /// The living candidates, best first. The dead ones stay dead in every part of the set, so
    /// they are taken out of `candidates`.
    fn living(&self, set: &Set, candidates: &mut u64) -> SmallVec<Living, 32> {
        let mut living = SmallVec::<Living, 32>::new();
        for cell in bits(*candidates) {
            // A bit for each thing that the cell can show.
            let mut can_show = 0_u32;
            let mut mines = 0;
            for &layout in set {
                let shown = self.shows[cell][usize::from(layout)];
                can_show |= 1 << shown;
                mines += u32::from(shown == MINE);
            }
            match (can_show & !(1 << MINE)).count_ones() {
                1 => *candidates &= !(1 << cell),
                numbers => living.push(Living {
                    mines,
                    numbers_never_shown: 9 - numbers,
                    cell,
                }),
            }
        }
        living.sort_unstable();
        living
    }

    /// The wins after opening a cell.
    fn open(&mut self, set: &Set, cell: usize, candidates: u64, floor: u32) -> Option<u32> {
        // A counting sort by what the cell shows: the part that shows `n` begins at `starts[n]`.
        let shown = |layout: u16| usize::from(self.shows[cell][usize::from(layout)]);
        let mut starts = [0_usize; MINE as usize + 2];
        set.iter()
            .for_each(|&layout| starts[shown(layout) + 1] += 1);
        (1..starts.len()).for_each(|value| starts[value] += starts[value - 1]);
        let mut sorted = SmallVec::<u16, 64>::from_iter(std::iter::repeat_n(0, set.len()));
        let mut next = starts;
        for &layout in set {
            sorted[next[shown(layout)]] = layout;
            next[shown(layout)] += 1;
        }

        // At first every layout that survives counts as won. Each part then gets its true wins,
        // until the bound falls to the floor. A part of one layout is won as it is.
        let mut bound = starts[usize::from(MINE)] as u32;
        for ends in starts[..=usize::from(MINE)]
            .windows(2)
            .filter(|ends| ends[1] > ends[0] + 1)
        {
            let part = &sorted[ends[0]..ends[1]];
            bound -= part.len() as u32;
            bound += self.wins(part, candidates, floor.saturating_sub(bound))?;
            if bound <= floor {
                break;
            }
        }
        Some(bound)
    }
}
