//! Boards that logic alone clears from the first click.
//!
//! Where enough random boards are solvable, one is drawn until it is, which is uniform.
//! Elsewhere a random board is mended: wherever the solver sticks, a few mines are moved.

use smallvec::SmallVec;

use super::{DealError, Deck, Grade, Random, below, layout};
use crate::game::Layout;
use crate::grid::{Grid, Pos, Spec};
use crate::solver::{Cancel, Solver};

/// About e^-difficulty of random boards are solvable. Up to here they are drawn whole.
const EASY: f64 = 4.0;
const DRAWS: usize = 2000;

/// Cells that the mending may pass over before it gives up.
const MENDING_WORK: usize = 20_000_000;

/// Passes over one board before a new one is scattered.
const PASSES: usize = 40;

/// Fitted to the share of random boards that the solver clears.
fn difficulty(spec: Spec) -> f64 {
    let cells = spec.size().cell_count() as f64;
    10.0 * cells * libm::pow(spec.mines() as f64 / cells, 5.0)
}

pub fn deal(
    deck: &mut Deck,
    first: Pos,
    grade: Option<Grade>,
    random: &mut Random,
    cancel: &Cancel,
) -> Result<Layout, DealError> {
    let cells = deck.spec.size().cell_count();
    // Single numbers alone clear far fewer.
    let rarity = if grade == Some(Grade::Easy) { 5.0 } else { 1.0 };
    let draws = if rarity * difficulty(deck.spec) <= EASY {
        DRAWS.min(MENDING_WORK / 10 / cells)
    } else {
        0
    };
    for _ in (0..draws).take_while(|_| !cancel.is_cancelled()) {
        let layout = layout(deck.scatter(random));
        if is_of_grade(&layout, first, grade, cancel) {
            return Ok(layout);
        }
    }
    let mut mines = deck.scatter(random);
    for pass in (1..MENDING_WORK / (cells + 200)).take_while(|_| !cancel.is_cancelled()) {
        let solver = Solver::unopened(deck.spec, cancel);
        let mut mender = Mender {
            numbers: mines.block_counts(),
            mines: &mut mines,
            solver,
            deck,
            random,
            pool: deck.cells.clone(),
            find_safe: if grade == Some(Grade::Easy) {
                Solver::safe_by_singles
            } else {
                Solver::plainly_safe
            },
        };
        if mender.clears_from(first) {
            let layout = layout(mines.clone());
            if is_of_grade(&layout, first, grade, cancel) {
                return Ok(layout);
            }
        }
        if pass % PASSES == 0 {
            mines = deck.scatter(random);
        }
    }
    Err(DealError::NotFound)
}

type FindSafe = fn(&mut Solver) -> Option<Pos>;

/// With no grade, whether any logic clears it.
fn is_of_grade(layout: &Layout, first: Pos, grade: Option<Grade>, cancel: &Cancel) -> bool {
    let any_logic: FindSafe = |solver| solver.safe_cell().ok().flatten();
    let (too_easy, enough): (Option<FindSafe>, FindSafe) = match grade {
        None => (None, any_logic),
        Some(Grade::Easy) => (None, Solver::safe_by_singles),
        Some(Grade::Medium) => (Some(Solver::safe_by_singles), Solver::plainly_safe),
        Some(Grade::Hard) => (Some(Solver::plainly_safe), any_logic),
    };
    let mut solver = Solver::unopened(layout.spec(), cancel);
    solver.learn(first, layout.number(first));
    let mut left = layout.size().cell_count() - layout.spec().mines() - 1;
    let mut clears = |solver: &mut Solver, find: FindSafe| {
        while left > 0
            && let Some(pos) = find(solver)
        {
            solver.learn(pos, layout.number(pos));
            left -= 1;
        }
        left == 0
    };
    // Seeing that no mine is left is no step up.
    let is_too_easy =
        too_easy.is_some_and(|find| clears(&mut solver, find) || solver.undecided().1 == 0);
    !is_too_easy && clears(&mut solver, enough)
}

/// One pass of the solver over a board, moving mines where it sticks.
///
/// It uses single numbers and pairs only. Each of those decides every cell that it does not
/// share with the other clue, so moving mines among undecided cells spoils no earlier step.
struct Mender<'a> {
    mines: &'a mut Grid<bool>,
    numbers: Grid<u8>,
    solver: Solver,
    deck: &'a Deck,
    random: &'a mut Random,
    /// Every undecided cell, and some that have since been decided.
    pool: Vec<Pos>,
    find_safe: FindSafe,
}

impl Mender<'_> {
    /// False if a decided cell had to change, so that another pass is needed.
    fn clears_from(&mut self, first: Pos) -> bool {
        self.solver.learn(first, 0);
        loop {
            while let Some(pos) = (self.find_safe)(&mut self.solver) {
                self.solver.learn(pos, self.numbers[pos]);
            }
            let (cells, mines) = self.solver.undecided();
            if mines == 0 || mines == cells {
                return true;
            }
            let stuck: Vec<Pos> = self.solver.unfinished().take(16).collect();
            if stuck.is_empty() {
                self.breach_wall();
                return false;
            }
            let clue = stuck[below(stuck.len(), self.random)];
            if !self.unstick(clue) {
                return false;
            }
        }
    }

    /// Makes the undecided cells round a clue all safe or all mines.
    fn unstick(&mut self, clue: Pos) -> bool {
        let size = self.mines.size();
        let spec = self.deck.spec;
        let set: SmallVec<Pos, 8> = size
            .neighbours(clue)
            .filter(|&pos| !self.solver.is_decided(pos))
            .collect();
        let inside = set.iter().filter(|&&pos| self.mines[pos]).count();
        let (cells, mines) = self.solver.undecided();
        // Emptying drives mines ahead and filling draws them back. Steering by the density
        // ahead leaves neither a slab nor a bare strip for the end.
        let surplus = mines as f64 - (cells * spec.mines()) as f64 / size.cell_count() as f64;
        let prefers_fill = set.len() <= 3 && (set.len() - inside) as f64 <= inside as f64 + surplus;
        let can_fill = mines >= set.len();
        let can_empty = cells - mines >= set.len();
        let fill = if can_fill == can_empty {
            prefers_fill
        } else {
            can_fill
        };
        let is_free = can_fill || can_empty;
        for &pos in &set {
            if self.mines[pos] == fill {
                continue;
            }
            let partner = if is_free {
                self.undecided_partner(fill, &set)
            } else {
                self.any_partner(fill, &set)
            };
            if let Some(partner) = partner {
                self.flip(pos);
                self.flip(partner);
            }
        }
        is_free
    }

    fn undecided_partner(&mut self, is_mine: bool, set: &[Pos]) -> Option<Pos> {
        while !self.pool.is_empty() {
            let index = below(self.pool.len(), self.random);
            let pos = self.pool[index];
            if self.solver.is_decided(pos) {
                self.pool.swap_remove(index);
            } else if self.mines[pos] == is_mine && !set.contains(&pos) {
                return Some(pos);
            }
        }
        None
    }

    fn any_partner(&mut self, is_mine: bool, set: &[Pos]) -> Option<Pos> {
        let (before, after) = self
            .deck
            .cells
            .split_at(below(self.deck.cells.len(), self.random));
        after
            .iter()
            .chain(before)
            .copied()
            .find(|pos| self.mines[*pos] == is_mine && !set.contains(pos))
    }

    /// Proved mines wall in the undecided cells: moves one of them to the far side.
    fn breach_wall(&mut self) {
        let size = self.mines.size();
        let hides_something = |&pos: &Pos| {
            self.solver.is_proved_mine(pos)
                && size
                    .neighbours(pos)
                    .any(|near| !self.solver.is_decided(near))
        };
        let wall: Vec<Pos> = size.positions().filter(hides_something).collect();
        let gap = wall[below(wall.len(), self.random)];
        if let Some(partner) = self.undecided_partner(false, &[]) {
            self.flip(gap);
            self.flip(partner);
        }
    }

    fn flip(&mut self, pos: Pos) {
        self.mines[pos] = !self.mines[pos];
        let change = if self.mines[pos] { 1 } else { -1 };
        for near in self.mines.size().block(pos) {
            self.numbers[near] = self.numbers[near].wrapping_add_signed(change);
        }
        self.solver.change_mines(pos, change);
    }
}
