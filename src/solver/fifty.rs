//! 50/50s: guesses that no later clue can settle, and the shapes that may become one.
//!
//! Two layouts cannot be told apart if every cell that could ever show a number sees as many mines
//! in one as in the other. The cells that would see a difference are the shape's *seal*, and the
//! shape is a 50/50 once all of those are mines or off the board. With `s` for the seal, and `*`
//! and `.` for one of the two layouts, the other being its opposite:
//!
//! ```text
//! s     s      s s s      s     s
//! s * . s        *          * .
//! s     s        .          . *
//!              s s s      s     s
//! ```
//!
//! A cell of the seal that is still unknown is a *gap*.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::count::{Ask, Count, Counter};
use super::knowledge::{At, Knowledge, State};

/// Rows down and columns right of a shape's top-left cell.
type Offsets = &'static [(i32, i32)];

/// One of the three drawn above.
struct Shape {
    /// The mines of one of its two layouts, and the cells that are safe in it.
    mines: Offsets,
    safe: Offsets,
    seal: Offsets,
    /// How many cells of the seal may be unknown when scanning the whole board.
    scan_gaps: usize,
}

const SHAPES: [Shape; 3] = [
    Shape {
        mines: &[(0, 0)],
        safe: &[(0, 1)],
        seal: &[(-1, -1), (0, -1), (1, -1), (-1, 2), (0, 2), (1, 2)],
        scan_gaps: 1,
    },
    Shape {
        mines: &[(0, 0)],
        safe: &[(1, 0)],
        seal: &[(-1, -1), (-1, 0), (-1, 1), (2, -1), (2, 0), (2, 1)],
        scan_gaps: 1,
    },
    Shape {
        mines: &[(0, 0), (1, 1)],
        safe: &[(0, 1), (1, 0)],
        seal: &[(-1, -1), (-1, 2), (2, -1), (2, 2)],
        scan_gaps: 2,
    },
];
/// The place of the 2 x 2 shape in [`SHAPES`].
const SQUARE: usize = 2;

/// Every seal with few enough gaps for the scan has a mine or the edge at one of these.
const WALL_PROBES: Offsets = &[(-1, -1), (-1, 2), (2, -1), (2, 2), (0, -1), (-1, 0)];

/// Two chances that differ by less than this are the same, but for rounding.
const SAME_CHANCE: f64 = 1e-9;

/// How many cells of the seal may be unknown when weighing one cell.
const CELL_GAPS: usize = 3;

/// A shape less likely than this lends no influence to the cells that would seal it.
const WORTH_UNSEALING: f64 = 0.025;

/// Cells joined by *links*: clues that have one mine in two cells. Mines and safe cells alternate
/// along it, so it has just two layouts. Each cell comes with its side, +1 or -1, which says in
/// which of the two it is a mine.
struct Chain(Vec<(At, i32)>);

fn is_link(known: &Knowledge, clue: At) -> bool {
    known.fact(clue).owed == 1 && known.fact(clue).cells() == 2
}

impl Chain {
    fn from(known: &Knowledge, first: At) -> Self {
        let mut chain = Self(vec![(first, 1)]);
        let mut next = 0;
        while let Some(&(cell, side)) = chain.0.get(next) {
            next += 1;
            let links = known
                .clues_around(cell)
                .filter(|&clue| is_link(known, clue));
            for other in links.flat_map(|link| known.unknown_around(link)) {
                if chain.side(other) == 0 {
                    chain.0.push((other, -side));
                }
            }
        }
        chain
    }

    fn cells(&self) -> impl Iterator<Item = At> {
        self.0.iter().map(|&(cell, _)| cell)
    }

    /// 0 for a cell that is not in the chain.
    fn side(&self, at: At) -> i32 {
        self.0
            .iter()
            .find(|&&(cell, _)| cell == at)
            .map_or(0, |&(_, side)| side)
    }

    /// Whether both layouts look alike to the mine total and to every cell that could show a
    /// number. They do to a cell whose neighbours' sides add up to 0.
    fn is_sealed(&self, known: &Knowledge) -> bool {
        let can_tell = |at: At| {
            !matches!(known.state(at), State::Mine | State::Outside)
                && self.side(at) == 0
                && known
                    .unknown_around(at)
                    .map(|near| self.side(near))
                    .sum::<i32>()
                    != 0
        };
        let has_one_total = self.0.iter().map(|&(_, side)| side).sum::<i32>() == 0;
        has_one_total
            && !self
                .cells()
                .flat_map(|cell| known.around(cell))
                .any(can_tell)
    }
}

pub fn is_in_sealed_chain(known: &Knowledge, cell: At) -> bool {
    Chain::from(known, cell).is_sealed(known)
}

/// A cell of a chain that will have to be guessed whatever else is opened: a living one if possible.
pub fn unavoidable(known: &Knowledge) -> Option<At> {
    let mut met = Vec::new();
    for link in known.active_clues().filter(|&clue| is_link(known, clue)) {
        let first = known.unknown_around(link).next()?;
        if met.contains(&first) {
            continue;
        }
        let chain = Chain::from(known, first);
        if chain.is_sealed(known) {
            return Some(
                chain
                    .cells()
                    .find(|&at| !known.is_dead(at))
                    .unwrap_or(first),
            );
        }
        met.extend(chain.cells());
    }
    None
}

/// How much of each cell's risk is a 50/50 that would have to be guessed anyway. That part of the
/// risk is no reason to avoid the cell: guessing it now costs no more than guessing it later.
pub struct Influence<'a> {
    known: &'a Knowledge,
    count: &'a Count,
    risks: &'a [f64],
    /// The chance of one layout of a sealed shape, by the shape and its first cell.
    chances: FxHashMap<(usize, At), f64>,
    /// What each cell gains from the shapes that it would seal.
    sealing: FxHashMap<At, f64>,
    /// Cells of the shapes that the scan found.
    pub touched: Vec<At>,
    /// A cell that is safe or else half of a 50/50: opening it costs nothing.
    pub free: Option<At>,
}

impl<'a> Influence<'a> {
    /// Looks over the whole board for shapes that are nearly sealed.
    pub fn scan(
        known: &'a Knowledge,
        count: &'a Count,
        risks: &'a [f64],
        counter: &mut Counter,
    ) -> Self {
        let mut this = Self {
            known,
            count,
            risks,
            chances: FxHashMap::default(),
            sealing: FxHashMap::default(),
            touched: Vec::new(),
            free: None,
        };
        let is_wall = |at: At| matches!(known.state(at), State::Mine | State::Outside);
        for at in known.unknown_cells() {
            if this.cells(at, WALL_PROBES).any(is_wall) {
                (0..SHAPES.len()).for_each(|index| this.note_shape(index, at, counter));
            }
        }
        this
    }

    fn note_shape(&mut self, index: usize, at: At, counter: &mut Counter) {
        let shape = &SHAPES[index];
        let Some(gaps) = self.gaps(shape, at, shape.scan_gaps) else {
            return;
        };
        let chance = self.chance(index, at, &gaps, counter);
        if chance == 0.0 {
            return;
        }
        for cell in self
            .cells(at, shape.mines)
            .chain(self.cells(at, shape.safe))
        {
            let risk = self.risks[cell as usize];
            let is_only_risk = (chance - risk).abs() < SAME_CHANCE;
            let is_safest = self
                .free
                .is_none_or(|free| risk < self.risks[free as usize]);
            if is_only_risk && is_safest && !self.known.is_dead(cell) {
                self.free = Some(cell);
            }
            self.touched.push(cell);
        }
        // Opening a gap, if it is safe, keeps the 50/50 from ever forming.
        if chance > WORTH_UNSEALING {
            gaps.iter()
                .for_each(|&gap| *self.sealing.entry(gap).or_default() += chance);
            self.touched.extend(gaps);
        }
    }

    fn cells(&self, at: At, offsets: Offsets) -> impl Iterator<Item = At> + use<'a> {
        let known = self.known;
        offsets
            .iter()
            .map(move |&(down, right)| known.step(at, down, right))
    }

    /// The unknown cells of the seal, if the shape can form here with no more than `most`.
    fn gaps(&self, shape: &Shape, at: At, most: usize) -> Option<SmallVec<At, 4>> {
        if self
            .cells(at, shape.mines)
            .chain(self.cells(at, shape.safe))
            .any(|cell| self.known.state(cell) != State::Unknown)
        {
            return None;
        }
        let mut gaps = SmallVec::new();
        for cell in self.cells(at, shape.seal) {
            match self.known.state(cell) {
                State::Mine | State::Outside => {}
                State::Unknown if gaps.len() < most => gaps.push(cell),
                State::Unknown | State::Safe | State::Clue | State::Muted => return None,
            }
        }
        Some(gaps)
    }

    /// The chance that every gap is a mine and the shape has the layout drawn above.
    /// Cells that touch no clue are taken to be independent, which spares most of the counting.
    fn chance(&mut self, index: usize, at: At, gaps: &[At], counter: &mut Counter) -> f64 {
        if let Some(&chance) = self.chances.get(&(index, at)) {
            return chance;
        }
        let shape = &SHAPES[index];
        let mines = gaps
            .iter()
            .copied()
            .chain(self.cells(at, shape.mines))
            .map(|cell| (cell, true));
        let cells = mines.chain(self.cells(at, shape.safe).map(|cell| (cell, false)));
        let (frontier, interior): (SmallVec<_, 8>, SmallVec<_, 8>) =
            cells.partition(|&(cell, _)| self.known.clues_around(cell).next().is_some());
        let alone = |&(cell, is_mine): &(At, bool)| {
            if is_mine {
                self.risks[cell as usize]
            } else {
                1.0 - self.risks[cell as usize]
            }
        };
        let mut chance: f64 = interior.iter().map(alone).product();
        if frontier.len() <= 1 {
            chance *= frontier.iter().map(alone).product::<f64>();
        } else {
            let mut supposed = self.known.clone();
            frontier
                .iter()
                .for_each(|&(cell, is_mine)| supposed.assume(cell, is_mine));
            supposed.apply_singles();
            chance *= counter.count(&supposed, Ask::Layouts).map_or(0.0, |then| {
                libm::exp(then.ln_layouts - self.count.ln_layouts)
            });
        }
        self.chances.insert((index, at), chance);
        chance
    }

    /// The influence on one cell: from every pair that it could be half of, the likeliest square
    /// that it could be in, and the shapes that it would seal.
    pub fn of(&mut self, cell: At, counter: &mut Counter) -> f64 {
        let mut pairs = 0.0;
        let mut square = 0.0_f64;
        for (index, shape) in SHAPES.iter().enumerate() {
            for &(down, right) in shape.mines.iter().chain(shape.safe) {
                let at = self.known.step(cell, -down, -right);
                let Some(gaps) = self.gaps(shape, at, CELL_GAPS) else {
                    continue;
                };
                let chance = self.chance(index, at, &gaps, counter);
                if index == SQUARE {
                    square = square.max(chance)
                } else {
                    pairs += chance
                }
            }
        }
        let risk = self.risks[cell as usize];
        (pairs + square + self.sealing.get(&cell).unwrap_or(&0.0))
            .min(risk)
            .min(1.0 - risk)
    }
}
