//! Places, sizes and boards' measurements. Knows nothing of what a cell holds.

use std::fmt;
use std::ops::{Index, IndexMut};
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::message::{Message, msg};

/// A cell, counted from 0 at the top left. Written `[row, col]`.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize,
)]
#[serde(from = "[u8; 2]", into = "[u8; 2]")]
pub struct Pos {
    pub row: u8,
    pub col: u8,
}

impl Pos {
    /// The cell as people count, from 1.
    pub fn name(self) -> Message {
        msg!(
            "place",
            row = u16::from(self.row) + 1,
            col = u16::from(self.col) + 1
        )
    }
}

impl From<[u8; 2]> for Pos {
    fn from([row, col]: [u8; 2]) -> Self {
        Self { row, col }
    }
}

impl From<Pos> for [u8; 2] {
    fn from(pos: Pos) -> Self {
        [pos.row, pos.col]
    }
}

/// From 1 x 1 to 255 x 255 cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Size {
    width: u8,
    height: u8,
}

impl Size {
    pub const MAX_SIDE: u8 = u8::MAX;

    pub fn new(width: usize, height: usize) -> Result<Self, SpecError> {
        let side = |n| u8::try_from(n).ok().filter(|&n| n > 0);
        Ok(Self {
            width: side(width).ok_or(SpecError::Width(width))?,
            height: side(height).ok_or(SpecError::Height(height))?,
        })
    }

    pub fn width(self) -> u8 {
        self.width
    }

    pub fn height(self) -> u8 {
        self.height
    }

    pub fn cell_count(self) -> usize {
        usize::from(self.width) * usize::from(self.height)
    }

    pub fn contains(self, pos: Pos) -> bool {
        pos.row < self.height && pos.col < self.width
    }

    /// The cell at those coordinates, if there is one.
    pub fn pos(self, row: i32, col: i32) -> Option<Pos> {
        let pos = Pos {
            row: row.try_into().ok()?,
            col: col.try_into().ok()?,
        };
        self.contains(pos).then_some(pos)
    }

    /// The cell nearest to those coordinates.
    pub fn nearest(self, row: i32, col: i32) -> Pos {
        let within = |n: i32, side: u8| n.clamp(0, i32::from(side) - 1) as u8;
        Pos {
            row: within(row, self.height),
            col: within(col, self.width),
        }
    }

    /// A cell's place in reading order.
    pub fn index(self, pos: Pos) -> usize {
        usize::from(pos.row) * usize::from(self.width) + usize::from(pos.col)
    }

    pub fn pos_at(self, index: usize) -> Pos {
        let width = usize::from(self.width);
        Pos {
            row: (index / width) as u8,
            col: (index % width) as u8,
        }
    }

    /// Every cell, in reading order.
    pub fn positions(self) -> impl Iterator<Item = Pos> + Clone {
        (0..self.height).flat_map(move |row| (0..self.width).map(move |col| Pos { row, col }))
    }

    /// The 3 x 3 cells round `centre`, itself included, clipped to the field.
    pub fn block(self, centre: Pos) -> impl Iterator<Item = Pos> + Clone {
        let span = |n: u8, side: u8| n.saturating_sub(1)..n.saturating_add(2).min(side);
        let cols = span(centre.col, self.width);
        span(centre.row, self.height)
            .flat_map(move |row| cols.clone().map(move |col| Pos { row, col }))
    }

    pub fn neighbours(self, centre: Pos) -> impl Iterator<Item = Pos> + Clone {
        self.block(centre).filter(move |&pos| pos != centre)
    }
}

/// A size and a number of mines that leaves at least one cell free. Written `30x16/99`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Spec {
    size: Size,
    mines: u16,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SpecError {
    Width(usize),
    Height(usize),
    Mines { mines: usize, most: usize },
    Syntax(String),
}

impl From<SpecError> for Message {
    fn from(error: SpecError) -> Self {
        match error {
            SpecError::Width(value) => msg!("bad-width", value = value),
            SpecError::Height(value) => msg!("bad-height", value = value),
            SpecError::Mines { mines, most } => msg!("bad-mines", value = mines, most = most),
            SpecError::Syntax(value) => msg!("bad-level", value = value),
        }
    }
}

impl Spec {
    /// Fails unless one cell stays free: the first click has to land somewhere.
    /// Beginner as it was before Windows 2000, and still is in Arbiter.
    pub const SMALL_BEGINNER: Self = Self {
        size: Size {
            width: 8,
            height: 8,
        },
        mines: 10,
    };

    pub fn new(size: Size, mines: usize) -> Result<Self, SpecError> {
        let most = size.cell_count() - 1;
        if mines > most {
            return Err(SpecError::Mines { mines, most });
        }
        Ok(Self {
            size,
            mines: mines as u16,
        })
    }

    pub fn of(width: usize, height: usize, mines: usize) -> Result<Self, SpecError> {
        Self::new(Size::new(width, height)?, mines)
    }

    /// The three numbers of `WxH/M`, whether or not they make a valid board.
    pub fn parse_dimensions(text: &str) -> Option<[i64; 3]> {
        let (width, rest) = text.split_once(['x', 'X', '×'])?;
        let (height, mines) = rest.split_once(['/', 'x', 'X'])?;
        let [width, height, mines] = [width, height, mines].map(|n| n.trim().parse().ok());
        Some([width?, height?, mines?])
    }

    /// The valid board nearest to those numbers.
    pub fn clamped(width: i64, height: i64, mines: i64) -> Self {
        let side = |n: i64| n.clamp(1, Size::MAX_SIDE.into()) as u8;
        let size = Size {
            width: side(width),
            height: side(height),
        };
        Self {
            size,
            mines: mines.clamp(0, size.cell_count() as i64 - 1) as u16,
        }
    }

    pub fn size(self) -> Size {
        self.size
    }

    pub fn mines(self) -> usize {
        self.mines.into()
    }

    pub fn level(self) -> Option<Level> {
        Level::ALL.into_iter().find(|level| level.spec() == self)
    }

    /// `expert` or `30x16/170`: what the command line takes.
    pub fn key(self) -> String {
        self.level()
            .map_or_else(|| self.to_string(), |level| level.key().into())
    }

    pub fn name(self) -> Message {
        self.level()
            .map_or_else(|| msg!("verbatim", text = self.to_string()), Level::name)
    }
}

impl fmt::Display for Spec {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}/{}", self.size.width, self.size.height, self.mines)
    }
}

impl FromStr for Spec {
    type Err = SpecError;

    fn from_str(text: &str) -> Result<Self, SpecError> {
        let lower = text.trim().to_lowercase();
        if let Some(level) = Level::ALL.into_iter().find(|level| level.key() == lower) {
            return Ok(level.spec());
        }
        let numbers = || {
            let [width, height, mines] = Self::parse_dimensions(text)?.map(|n| n.try_into().ok());
            Some(Self::of(width?, height?, mines?))
        };
        numbers().unwrap_or_else(|| Err(SpecError::Syntax(text.into())))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
pub enum Level {
    #[strum(serialize = "beginner")]
    Beginner,
    #[strum(serialize = "intermediate")]
    Intermediate,
    #[strum(serialize = "expert")]
    Expert,
}

impl Level {
    pub const ALL: [Self; 3] = [Self::Beginner, Self::Intermediate, Self::Expert];

    pub fn spec(self) -> Spec {
        match self {
            Self::Beginner => Spec::clamped(9, 9, 10),
            Self::Intermediate => Spec::clamped(16, 16, 40),
            Self::Expert => Spec::clamped(30, 16, 99),
        }
    }

    pub fn key(self) -> &'static str {
        self.into()
    }

    pub fn name(self) -> Message {
        msg!("level", level = self.key())
    }
}

/// One value for each cell of a field.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid<T> {
    size: Size,
    cells: Vec<T>,
}

impl<T> Grid<T> {
    pub fn filled(size: Size, value: T) -> Self
    where
        T: Clone,
    {
        Self {
            size,
            cells: vec![value; size.cell_count()],
        }
    }

    pub fn from_fn(size: Size, mut value: impl FnMut(Pos) -> T) -> Self {
        let mut cells = Vec::with_capacity(size.cell_count());
        size.positions().for_each(|pos| cells.push(value(pos)));
        Self { size, cells }
    }

    /// # Panics
    /// Unless there is one value for each cell, in reading order.
    pub fn from_cells(size: Size, cells: Vec<T>) -> Self {
        assert_eq!(cells.len(), size.cell_count());
        Self { size, cells }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn cells(&self) -> &[T] {
        &self.cells
    }

    pub fn rows(&self) -> std::slice::Chunks<'_, T> {
        self.cells.chunks(self.size.width.into())
    }

    pub fn map<U>(&self, change: impl FnMut(&T) -> U) -> Grid<U> {
        Grid {
            size: self.size,
            cells: self.cells.iter().map(change).collect(),
        }
    }
}

impl Grid<bool> {
    /// How many set cells lie in the 3 x 3 block round each cell.
    pub fn block_counts(&self) -> Grid<u8> {
        let width = usize::from(self.size.width);
        let mut across: Vec<u8> = self.cells.iter().map(|&set| u8::from(set)).collect();
        for (sums, row) in across.chunks_mut(width).zip(self.rows()) {
            sums[1..]
                .iter_mut()
                .zip(row)
                .for_each(|(sum, &left)| *sum += u8::from(left));
            sums.iter_mut()
                .zip(&row[1..])
                .for_each(|(sum, &right)| *sum += u8::from(right));
        }
        let mut cells = across.clone();
        cells[width..]
            .iter_mut()
            .zip(&across)
            .for_each(|(sum, above)| *sum += above);
        cells
            .iter_mut()
            .zip(&across[width..])
            .for_each(|(sum, below)| *sum += below);
        Grid {
            size: self.size,
            cells,
        }
    }
}

impl<T> Index<Pos> for Grid<T> {
    type Output = T;

    fn index(&self, pos: Pos) -> &T {
        &self.cells[self.size.index(pos)]
    }
}

impl<T> IndexMut<Pos> for Grid<T> {
    fn index_mut(&mut self, pos: Pos) -> &mut T {
        &mut self.cells[self.size.index(pos)]
    }
}
