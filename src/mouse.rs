//! The mouse state machine: pointer events in, gestures and what is pressed out.
//! It never sees what a cell holds.

use serde::{Deserialize, Serialize};

use crate::grid::{Pos, Size};

/// Stored in records: add variants at the end only.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Button {
    Left,
    Right,
    Middle,
}

/// Stored in records: add variants at the end only.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Action {
    Move,
    Press(Button),
    Release(Button),
    /// A left press with Shift held.
    ShiftPress,
    /// The window lost the pointer: every button counts as up, and no move is made.
    Cancel,
}

impl Action {
    pub fn press(button: Button, shift: bool) -> Self {
        if shift && button == Button::Left {
            Self::ShiftPress
        } else {
            Self::Press(button)
        }
    }
}

/// Pixels from the field's top-left corner, at [`Point::CELL_PX`] a cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Point {
    pub x: u16,
    pub y: u16,
}

impl Point {
    pub const CELL_PX: u16 = 16;

    /// Converts from a field with cells of `cell_px`. Off the field there is no point.
    pub fn on_field(size: Size, x_px: i64, y_px: i64, cell_px: u16) -> Option<Self> {
        let scale = |px: i64, side: u8| {
            let is_inside = (0..i64::from(side) * i64::from(cell_px)).contains(&px);
            is_inside.then(|| (px as u32 * u32::from(Self::CELL_PX) / u32::from(cell_px)) as u16)
        };
        Some(Self {
            x: scale(x_px, size.width())?,
            y: scale(y_px, size.height())?,
        })
    }

    pub fn centre_of(pos: Pos) -> Self {
        let middle = |n: u8| u16::from(n) * Self::CELL_PX + Self::CELL_PX / 2;
        Self {
            x: middle(pos.col),
            y: middle(pos.row),
        }
    }

    pub fn cell(self) -> Pos {
        Pos {
            row: (self.y / Self::CELL_PX) as u8,
            col: (self.x / Self::CELL_PX) as u8,
        }
    }
}

/// Where the pointer is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Spot {
    Field(Point),
    Face,
    #[default]
    Elsewhere,
}

impl Spot {
    pub fn point(self) -> Option<Point> {
        if let Self::Field(point) = self {
            Some(point)
        } else {
            None
        }
    }

    pub fn cell(self) -> Option<Pos> {
        self.point().map(Point::cell)
    }
}

impl From<Option<Point>> for Spot {
    fn from(point: Option<Point>) -> Self {
        point.map_or(Self::Elsewhere, Self::Field)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    Open(Pos),
    Mark(Pos),
    Chord(Pos),
    NewGame,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Hold {
    #[default]
    Idle,
    Single,
    Chord,
    Face,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Mouse {
    hold: Hold,
    down: [bool; 3],
    spot: Spot,
}

impl Mouse {
    /// `is_live` is false once the game is won or lost: then only the face reacts.
    pub fn handle(&mut self, action: Action, spot: Spot, is_live: bool) -> Option<Gesture> {
        self.spot = spot;
        match action {
            Action::Move => None,
            Action::Press(button) => self.press(button, false, is_live),
            Action::ShiftPress => self.press(Button::Left, true, is_live),
            Action::Release(button) => self.release(button),
            Action::Cancel => {
                *self = Self {
                    spot,
                    ..Self::default()
                };
                None
            }
        }
    }

    fn press(&mut self, button: Button, shift: bool, is_live: bool) -> Option<Gesture> {
        self.down[button as usize] = true;
        let [left, right, middle] = self.down;
        self.hold = match (self.hold, button) {
            (Hold::Idle, Button::Left) if self.spot == Spot::Face => Hold::Face,
            (Hold::Idle, _) if !is_live => Hold::Idle,
            (Hold::Idle, Button::Left) if !(right || middle || shift) => Hold::Single,
            (Hold::Idle, Button::Right) if !left => return self.spot.cell().map(Gesture::Mark),
            (Hold::Idle, _) | (Hold::Single, Button::Right | Button::Middle) => Hold::Chord,
            (Hold::Single, Button::Left) | (Hold::Chord | Hold::Face, _) => self.hold,
        };
        None
    }

    fn release(&mut self, button: Button) -> Option<Gesture> {
        self.down[button as usize] = false;
        let gesture = match (self.hold, button) {
            (Hold::Single, Button::Left) => self.spot.cell().map(Gesture::Open),
            (Hold::Face, Button::Left) => (self.spot == Spot::Face).then_some(Gesture::NewGame),
            (Hold::Chord, _) => self.spot.cell().map(Gesture::Chord),
            (Hold::Idle, _) | (Hold::Single | Hold::Face, Button::Right | Button::Middle) => {
                return None;
            }
        };
        self.hold = Hold::Idle;
        gesture
    }

    pub fn hold(&self) -> Hold {
        self.hold
    }

    pub fn spot(&self) -> Spot {
        self.spot
    }

    pub fn is_down(&self, button: Button) -> bool {
        self.down[button as usize]
    }

    pub fn is_any_down(&self) -> bool {
        self.down.contains(&true)
    }

    /// The cells under the press. Of these, only the covered ones look pressed.
    pub fn pressed(&self, size: Size) -> Vec<Pos> {
        match (self.hold, self.spot.cell()) {
            (Hold::Single, Some(pos)) => vec![pos],
            (Hold::Chord, Some(pos)) => size.block(pos).collect(),
            (Hold::Idle | Hold::Face, _) | (_, None) => Vec::new(),
        }
    }
}
