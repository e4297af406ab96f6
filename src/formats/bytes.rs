//! A cursor over a binary file. Numbers are big-endian, and every error has an offset.

use super::{Place, ReadError};
use crate::game::Layout;
use crate::grid::{Grid, Pos, Size};
use crate::message::{Message, msg};
use crate::mouse::{Action, Button};

#[derive(Clone, Copy)]
pub struct Bytes<'a> {
    data: &'a [u8],
    pub at: usize,
}

/// How a format writes a cell.
#[derive(Clone, Copy)]
pub enum Coordinates {
    ColRow,
    ColRowFromOne,
    RowColFromOne,
}

impl<'a> Bytes<'a> {
    pub fn new(data: &'a [u8]) -> Self {
        Self { data, at: 0 }
    }

    pub fn rest(&self) -> &'a [u8] {
        &self.data[self.at..]
    }

    /// An error about the byte last read.
    pub fn error(&self, cause: impl Into<Message>) -> ReadError {
        Place::Byte(self.at.saturating_sub(1)).error(cause)
    }

    pub fn cut_short(&self) -> ReadError {
        Place::Byte(self.data.len()).error(msg!("file-cut-short"))
    }

    pub fn take(&mut self, len: usize) -> Result<&'a [u8], ReadError> {
        let taken = self.rest().get(..len).ok_or_else(|| self.cut_short())?;
        self.at += len;
        Ok(taken)
    }

    /// The next `len` bytes, as a cursor that keeps the file's offsets.
    pub fn section(&mut self, len: usize) -> Result<Self, ReadError> {
        let at = self.at;
        self.take(len)?;
        Ok(Self {
            data: &self.data[..self.at],
            at,
        })
    }

    pub fn array<const N: usize>(&mut self) -> Result<[u8; N], ReadError> {
        let array = *self.rest().first_chunk().ok_or_else(|| self.cut_short())?;
        self.at += N;
        Ok(array)
    }

    pub fn u8(&mut self) -> Result<u8, ReadError> {
        self.array().map(u8::from_be_bytes)
    }

    pub fn u16(&mut self) -> Result<u16, ReadError> {
        self.array().map(u16::from_be_bytes)
    }

    pub fn i16(&mut self) -> Result<i16, ReadError> {
        self.array().map(i16::from_be_bytes)
    }

    pub fn u24(&mut self) -> Result<u32, ReadError> {
        self.array()
            .map(|[high, middle, low]| u32::from_be_bytes([0, high, middle, low]))
    }

    pub fn u32(&mut self) -> Result<u32, ReadError> {
        self.array().map(u32::from_be_bytes)
    }

    /// The bytes up to `end`, which is passed over.
    pub fn until(&mut self, end: u8) -> Result<&'a [u8], ReadError> {
        let len = self
            .rest()
            .iter()
            .position(|&byte| byte == end)
            .ok_or_else(|| self.cut_short())?;
        Ok(&self.take(len + 1)?[..len])
    }

    pub fn size(&self, width: usize, height: usize) -> Result<Size, ReadError> {
        Size::new(width, height).map_err(|error| self.error(error))
    }

    pub fn cell_px(&mut self) -> Result<u16, ReadError> {
        Some(self.u8()?.into())
            .filter(|&px| px > 0)
            .ok_or_else(|| self.error(msg!("bad-cell-size")))
    }

    pub fn pos(&mut self, size: Size, coordinates: Coordinates) -> Result<Pos, ReadError> {
        let a = i32::from(self.u8()?);
        let b = i32::from(self.u8()?);
        let pos = match coordinates {
            Coordinates::ColRow => size.pos(b, a),
            Coordinates::ColRowFromOne => size.pos(b - 1, a - 1),
            Coordinates::RowColFromOne => size.pos(a - 1, b - 1),
        };
        pos.ok_or_else(|| self.error(msg!("cell-off-board")))
    }

    pub fn mines(
        &mut self,
        size: Size,
        count: usize,
        coordinates: Coordinates,
    ) -> Result<Layout, ReadError> {
        let mut mines = Grid::filled(size, false);
        for _ in 0..count {
            if std::mem::replace(&mut mines[self.pos(size, coordinates)?], true) {
                return Err(self.error(msg!("mine-twice")));
            }
        }
        Layout::new(mines).map_err(|error| self.error(error))
    }

    /// Width, height, the number of mines and their places, as most formats have them.
    pub fn board(&mut self, coordinates: Coordinates) -> Result<Layout, ReadError> {
        let [width, height] = self.array()?;
        let size = self.size(width.into(), height.into())?;
        let count = self.u16()?.into();
        self.mines(size, count, coordinates)
    }
}

/// What an event's code means in EVF and RMV, if it is one of the pointer's.
pub fn pointer_action(code: u8) -> Option<Action> {
    ACTIONS.get(usize::from(code).checked_sub(1)?).copied()
}

/// The pointer's codes, from 1.
pub const ACTIONS: [Action; 7] = [
    Action::Move,
    Action::Press(Button::Left),
    Action::Release(Button::Left),
    Action::Press(Button::Right),
    Action::Release(Button::Right),
    Action::Press(Button::Middle),
    Action::Release(Button::Middle),
];
