//! The lessons: a worked example for each kind of step, and puzzles without end.

use rand::RngExt;

use super::advice::{self, Advice, Emphasis, Telling};
use super::autoplay::play;
use super::review::{hint_near, proof_on};
use crate::clues::Clues;
use crate::deal::{self, FirstClick, Random};
use crate::formats::position::{self, Position, Seen};
use crate::game::{Game, Move};
use crate::grid::{Grid, Pos, Spec};
use crate::message::{Message, msg, percent};
use crate::solver::{self, Cancel, Hint, Kind, Reason, SolveError, Solver, Step};

/// Each with a position, in the form of a `.mine` file, whose hint is of that kind.
pub const LESSONS: [(Kind, &str); 6] = [
    (Kind::Single, "5x2x2\n01HHH\n011HH"),
    (Kind::Pair, "4x3x3\nHHHH\nHHHH\n1111"),
    (Kind::Pattern, "3x3x3\nHHH\nHHH\n121"),
    (Kind::Cover, "4x4x5\n01HH\n12HH\nHHHH\nHHHH"),
    (Kind::Suppose, ""),
    (Kind::Count, "4x2x1\n1HHH\nHHHH"),
];

/// A lesson counts as learnt after this many puzzles that were right at the first try.
pub const PUZZLES_TO_LEARN: u32 = 5;

/// A puzzle's proof has no more pages than this, not counting those of plain mines.
const MOST_PAGES: usize = 4;

pub fn title(kind: Kind) -> Message {
    msg!("kind", kind = kind.key())
}

pub fn lesson(kind: Kind) -> Message {
    msg!("lesson", kind = kind.key())
}

/// A lesson's picture, and the pages that explain it.
pub fn example(kind: Kind) -> (Position, Vec<Advice>) {
    let written = LESSONS
        .iter()
        .find(|lesson| lesson.0 == kind)
        .and_then(|lesson| position::read(lesson.1).ok());
    let position = written
        .unwrap_or_else(|| on_board(kind, Spec::clamped(6, 5, 8), 2, &mut deal::seeded(1, 0)));
    let hint = solver::hint(&position.clues(), &[], &Cancel::default());
    let steps = hint.as_ref().map(Hint::steps).unwrap_or_default();
    let pages = advice::proof(steps, |pos| position.cells[pos] == Seen::Flag);
    (position, pages)
}

fn teaches(kind: Kind, steps: &[Step], most_pages: usize) -> bool {
    let pages = |step: &Step| match &step.reason {
        Reason::Single => usize::from(!step.safe.is_empty()),
        // With one step inside, it is only a cover said backwards.
        Reason::Suppose(inner) if inner.len() == 1 || step.uses_total() => usize::MAX / 100,
        Reason::Suppose(inner) => inner.len(),
        _ => 1,
    };
    let is_bare_count =
        |step: &Step| step.uses_total() && (step.cited.is_empty() || step.cited.len() > 3);
    solver::hardest(steps) == kind
        && steps.iter().map(pages).sum::<usize>() <= most_pages
        && !steps.iter().any(is_bare_count)
}

/// Plays random boards until one sticks at a place where this kind of step is the easiest way on.
fn on_board(kind: Kind, spec: Spec, most_pages: usize, random: &mut Random) -> Position {
    let cancel = Cancel::default();
    loop {
        let first = spec
            .size()
            .pos_at(random.random_range(0..spec.size().cell_count() as u32) as usize);
        let Ok(layout) = deal::deal(spec, first, FirstClick::Opening, random, &cancel) else {
            continue;
        };
        let mut game = Game::with_layout(layout.clone());
        let mut solver = Solver::unopened(spec, &cancel);
        let mut next = Some(first);
        while let Some(pos) = next {
            play(&mut game, &mut solver, Move::Open(pos));
            next = match kind {
                _ if !game.is_live() => break,
                Kind::Single => None,
                Kind::Pair | Kind::Pattern => solver.safe_by_singles(),
                Kind::Cover | Kind::Suppose | Kind::Count | Kind::Exhaustive => {
                    solver.plainly_safe()
                }
            };
            if next.is_some() {
                continue;
            }
            let clues = game.clues();
            let safe = Solver::new(&clues, &cancel)
                .safe_cells()
                .unwrap_or_default();
            if !safe.is_empty()
                && let Ok(steps) = solver::explain(&clues, &safe, &cancel)
                && teaches(kind, &steps, most_pages)
            {
                return with_plain_flags(&clues, kind != Kind::Single);
            }
            next = safe
                .first()
                .copied()
                .or_else(|| clues.covered().find(|&pos| !layout.is_mine(pos)));
        }
    }
}

/// After the first lesson, the mines that single numbers give are flagged already.
fn with_plain_flags(clues: &Clues, has_flags: bool) -> Position {
    let mut solver = Solver::new(clues, &Cancel::default());
    solver.safe_by_singles();
    let covered = |pos| {
        if has_flags && solver.is_proved_mine(pos) {
            Seen::Flag
        } else {
            Seen::Covered
        }
    };
    let cells = Grid::from_fn(clues.size(), |pos| {
        clues.numbers[pos].map_or_else(|| covered(pos), Seen::Open)
    });
    Position {
        cells,
        mines: Some(clues.mines),
    }
}

/// A position with a safe cell that this kind of step finds, and none that an easier kind does.
pub fn puzzle(kind: Kind, random: &mut Random) -> Position {
    on_board(
        kind,
        Spec::clamped(9, 9, if kind == Kind::Single { 14 } else { 18 }),
        MOST_PAGES,
        random,
    )
}

/// Whether the cell is a right answer, being provably safe, and the reason either way.
pub fn judge(game: &Game, cell: Pos, cancel: &Cancel) -> Result<(bool, Telling), SolveError> {
    let clues = game.clues();
    let risk = Solver::new(&clues, cancel).risk(cell)?;
    let is_right = risk == 0.0;
    let steps = if is_right || risk == 1.0 {
        solver::explain(&clues, &[cell], cancel)?
    } else {
        hint_near(&clues, cell, cancel)?.steps().to_vec()
    };
    let emphasis = if is_right {
        Emphasis::Safe
    } else {
        Emphasis::Move
    };
    let verdict = Advice::new(vec![(cell, emphasis)], |namer| {
        vec![match risk {
            0.0 => msg!("answer-right", cell = namer.cell(cell, 'X')),
            1.0 => msg!("answer-mine", cell = namer.cell(cell, 'Y')),
            _ => msg!(
                "answer-guess",
                cell = namer.cell(cell, 'Z'),
                risk = percent(risk)
            ),
        }]
    });
    let pages = [vec![verdict], proof_on(game, &steps)].concat();
    Ok((is_right, Telling::new(pages)))
}

/// The same position turned or mirrored, so that it has to be solved and not remembered.
pub fn disguised(position: &Position, random: &mut Random) -> Position {
    let size = position.cells.size();
    // A long board stays on its side, so that it fits the screen as it did.
    let way = random.random_range(1..if size.width() == size.height() { 8 } else { 4 });
    let source = |pos: Pos| {
        let row = if way & 1 == 0 {
            pos.row
        } else {
            size.height() - 1 - pos.row
        };
        let col = if way & 2 == 0 {
            pos.col
        } else {
            size.width() - 1 - pos.col
        };
        if way & 4 == 0 {
            Pos { row, col }
        } else {
            Pos { row: col, col: row }
        }
    };
    Position {
        cells: Grid::from_fn(size, |pos| position.cells[source(pos)]),
        mines: position.mines,
    }
}
