//! The rules. Knows nothing of time, buttons or randomness.

mod layout;

pub use layout::Layout;
use serde::{Deserialize, Serialize};

use crate::clues::Clues;
use crate::grid::{Grid, Pos, Size, Spec};

/// Stored in records: add variants at the end only.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Move {
    Open(Pos),
    Mark(Pos, MarkCycle),
    Chord(Pos),
    /// Opens one cell and never floods, as the prompt game does by default.
    OpenAlone(Pos),
}

impl Move {
    pub fn pos(self) -> Pos {
        match self {
            Self::Open(pos) | Self::Mark(pos, _) | Self::Chord(pos) | Self::OpenAlone(pos) => pos,
        }
    }

    /// Anything but a mark starts the timer, even if it opens nothing.
    pub fn starts_timer(self) -> bool {
        !matches!(self, Self::Mark(..))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum MarkCycle {
    FlagOnly,
    WithQuestion,
}

impl MarkCycle {
    pub fn with_questions(on: bool) -> Self {
        if on {
            Self::WithQuestion
        } else {
            Self::FlagOnly
        }
    }
}

/// A cell as the player sees it. The last three appear only after a loss.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    Covered,
    Flag,
    Question,
    Open(u8),
    Mine,
    Blasted,
    WrongFlag,
}

impl Cell {
    /// A flag protects its cell; a question mark does not.
    pub fn can_open(self) -> bool {
        matches!(self, Self::Covered | Self::Question)
    }

    pub fn number(self) -> Option<u8> {
        if let Self::Open(number) = self {
            Some(number)
        } else {
            None
        }
    }

    fn marked(self, cycle: MarkCycle) -> Self {
        match (self, cycle) {
            (Self::Covered, _) => Self::Flag,
            (Self::Flag, MarkCycle::WithQuestion) => Self::Question,
            (Self::Flag, MarkCycle::FlagOnly) | (Self::Question, _) => Self::Covered,
            (Self::Open(_) | Self::Mine | Self::Blasted | Self::WrongFlag, _) => self,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Live,
    Won,
    Lost,
}

#[derive(Clone, Debug)]
pub struct Game {
    spec: Spec,
    /// Absent until the first cell is opened, unless the board was given.
    layout: Option<Layout>,
    cells: Grid<Cell>,
    status: Status,
    mines_left: i32,
    opened: usize,
}

impl Game {
    /// A game whose mines are still to be laid. It can be marked, but nothing opens.
    pub fn new(spec: Spec) -> Self {
        Self {
            spec,
            layout: None,
            cells: Grid::filled(spec.size(), Cell::Covered),
            status: Status::Live,
            mines_left: spec.mines() as i32,
            opened: 0,
        }
    }

    /// A board that is only for looking at: it has those cells, and no layout to play on.
    pub fn showing(cells: Grid<Cell>, mines: usize) -> Self {
        let spec = Spec::new(cells.size(), mines.min(cells.size().cell_count() - 1))
            .expect("a cell is left free");
        let opened = cells
            .cells()
            .iter()
            .filter_map(|cell| cell.number())
            .count();
        let flags = cells
            .cells()
            .iter()
            .filter(|&&cell| cell == Cell::Flag)
            .count();
        Self {
            cells,
            opened,
            mines_left: spec.mines() as i32 - flags as i32,
            ..Self::new(spec)
        }
    }

    pub fn with_layout(layout: Layout) -> Self {
        let mut game = Self::new(layout.spec());
        game.lay(layout);
        game
    }

    /// # Panics
    /// If the layout is for another board.
    pub fn lay(&mut self, layout: Layout) {
        assert_eq!(layout.spec(), self.spec);
        self.layout = Some(layout);
    }

    pub fn spec(&self) -> Spec {
        self.spec
    }

    pub fn size(&self) -> Size {
        self.spec.size()
    }

    pub fn layout(&self) -> Option<&Layout> {
        self.layout.as_ref()
    }

    pub fn cell(&self, pos: Pos) -> Cell {
        self.cells[pos]
    }

    pub fn status(&self) -> Status {
        self.status
    }

    pub fn is_live(&self) -> bool {
        self.status == Status::Live
    }

    /// Mines minus flags, right or wrong.
    pub fn mines_left(&self) -> i32 {
        self.mines_left
    }

    /// How many safe cells are open.
    pub fn opened(&self) -> usize {
        self.opened
    }

    pub fn clues(&self) -> Clues {
        Clues {
            numbers: self.cells.map(|cell| cell.number()),
            mines: self.spec.mines(),
        }
    }

    /// The cells that a move would open directly, before any flood.
    pub fn targets(&self, step: Move) -> Vec<Pos> {
        let can_open = |pos: &Pos| self.is_live() && self.cells[*pos].can_open();
        match step {
            Move::Mark(..) => Vec::new(),
            Move::Open(pos) | Move::OpenAlone(pos) => [pos].into_iter().filter(can_open).collect(),
            Move::Chord(pos) => {
                let around = self.size().neighbours(pos);
                let flags = around
                    .clone()
                    .filter(|&near| self.cells[near] == Cell::Flag)
                    .count();
                let is_satisfied = self.cells[pos] == Cell::Open(flags as u8);
                around
                    .filter(|near| is_satisfied && can_open(near))
                    .collect()
            }
        }
    }

    /// Makes a move and returns the cells that changed.
    pub fn apply(&mut self, step: Move) -> Vec<Pos> {
        match step {
            _ if !self.is_live() => Vec::new(),
            Move::Mark(pos, cycle) => self.mark(pos, cycle),
            Move::OpenAlone(_) => self.open(&self.targets(step), false),
            Move::Open(_) | Move::Chord(_) => self.open(&self.targets(step), true),
        }
    }

    fn mark(&mut self, pos: Pos, cycle: MarkCycle) -> Vec<Pos> {
        let before = self.cells[pos];
        let after = before.marked(cycle);
        self.cells[pos] = after;
        self.mines_left += i32::from(before == Cell::Flag) - i32::from(after == Cell::Flag);
        if before == after {
            Vec::new()
        } else {
            vec![pos]
        }
    }

    fn open(&mut self, targets: &[Pos], floods: bool) -> Vec<Pos> {
        let Some(layout) = &self.layout else {
            return Vec::new();
        };
        let size = self.spec.size();
        let cells = &mut self.cells;
        let mut changed = targets.to_vec();
        for &pos in targets {
            cells[pos] = if layout.is_mine(pos) {
                Cell::Blasted
            } else {
                Cell::Open(layout.number(pos))
            };
        }
        let mut next = 0;
        while let Some(&pos) = changed.get(next).filter(|_| floods) {
            next += 1;
            if cells[pos] == Cell::Open(0) {
                size.block(pos).for_each(|near| {
                    if cells[near].can_open() {
                        cells[near] = Cell::Open(layout.number(near));
                        changed.push(near);
                    }
                });
            }
        }
        let blasted = targets.iter().filter(|&&pos| layout.is_mine(pos)).count();
        self.opened += changed.len() - blasted;
        if blasted > 0 {
            self.status = Status::Lost;
        } else if self.opened + self.spec.mines() == size.cell_count() {
            self.status = Status::Won;
            self.mines_left = 0;
        } else {
            return changed;
        }
        size.positions().for_each(|pos| {
            let shown = match (self.status, layout.is_mine(pos), cells[pos]) {
                (Status::Won, true, Cell::Covered | Cell::Question) => Cell::Flag,
                (Status::Lost, true, Cell::Covered | Cell::Question) => Cell::Mine,
                (Status::Lost, false, Cell::Flag) => Cell::WrongFlag,
                _ => return,
            };
            cells[pos] = shown;
            changed.push(pos);
        });
        changed
    }
}
