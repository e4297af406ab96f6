//! Play without a second mouse button: the cursor, and flag mode.

use super::event::Event;
use super::services::Services;
use super::stage::Shown;
use super::view::tile;
use crate::game::{Cell, Game};
use crate::grid::Pos;
use crate::message::{Message, msg};
use crate::ui::{Act, Aim, CursorCommand, Extra, Phase};

#[derive(Default)]
pub struct Controls {
    /// Hidden until one of its keys is pressed.
    cursor: Option<Pos>,
    is_flag_mode: bool,
}

impl Controls {
    pub fn is_flag_mode(&self) -> bool {
        self.is_flag_mode
    }

    pub fn toggle_flag_mode(&mut self) {
        self.is_flag_mode ^= true;
    }

    fn place(&mut self, cursor: Option<Pos>, services: &mut Services) {
        if std::mem::replace(&mut self.cursor, cursor) != cursor {
            services.show(Extra::Cursor(cursor));
        }
    }

    pub fn hide_cursor(&mut self, services: &mut Services) {
        self.place(None, services);
    }

    /// Brings the cursor on to a board that has just come on the screen.
    pub fn fit_cursor(&mut self, shown: &Shown, services: &mut Services) {
        let size = shown.game.size();
        let nearest = |pos: Pos| size.nearest(pos.row.into(), pos.col.into());
        self.place(self.cursor.map(nearest), services);
    }

    /// Where the cursor is, or where it would appear: at the pointer, or else in the corner.
    pub fn home(&self, shown: &Shown) -> Pos {
        self.cursor.or(shown.pointed).unwrap_or_default()
    }

    /// The cell that is meant, and what is done there; [`Act::Primary`] comes back only to open.
    /// A hidden cursor appears and does no more.
    pub fn resolve(
        &mut self,
        aim: Aim,
        act: Act,
        shown: &Shown,
        services: &mut Services,
    ) -> Option<(Pos, Act)> {
        let target = match aim {
            Aim::Cursor => {
                let cursor = self.cursor;
                self.place(Some(self.home(shown)), services);
                cursor
            }
            Aim::Pointer => shown.pointed,
            Aim::Cell(pos) => Some(pos),
        };
        let pos = target.filter(|&pos| shown.game.size().contains(pos))?;
        let act = match act {
            Act::Primary if shown.phase == Phase::Analysing => Act::Primary,
            Act::Primary if shown.game.cell(pos).number().is_some() => Act::Chord,
            Act::Primary if self.is_flag_mode => Act::Mark,
            act => act,
        };
        Some((pos, act))
    }

    pub fn command(&mut self, command: CursorCommand, shown: &Shown, services: &mut Services) {
        let size = shown.game.size();
        let from = self.home(shown);
        let to = match command {
            CursorCommand::Step { .. } if self.cursor.is_none() => from,
            CursorCommand::Step { down, right } => {
                size.nearest(i32::from(from.row) + down, i32::from(from.col) + right)
            }
            CursorCommand::Place(pos) => size.nearest(pos.row.into(), pos.col.into()),
            // `App` has the stage paint it.
            CursorCommand::Paint(_) => return,
            // The other two would tell of a field that is hidden.
            _ if shown.is_hidden => from,
            CursorCommand::NextUnfinished { backwards } => {
                next_unfinished(shown.game, from, backwards).unwrap_or(from)
            }
            CursorCommand::ReadAround => {
                services.emit(Event::Announce(surroundings(shown.game, from)));
                from
            }
        };
        self.place(Some(to), services);
    }
}

/// The next number, in reading order, that still has a neighbour to open.
fn next_unfinished(game: &Game, from: Pos, backwards: bool) -> Option<Pos> {
    let size = game.size();
    let cells = size.cell_count();
    let is_unfinished = |&pos: &Pos| {
        matches!(game.cell(pos), Cell::Open(_))
            && size.neighbours(pos).any(|near| game.cell(near).can_open())
    };
    let ahead = |steps| {
        size.pos_at((size.index(from) + if backwards { cells - steps } else { steps }) % cells)
    };
    (1..=cells).map(ahead).find(is_unfinished)
}

fn surroundings(game: &Game, centre: Pos) -> Message {
    let neighbour = |pos: Pos| {
        // The 3 x 3 block is numbered like a telephone's keys.
        let down = i32::from(pos.row) - i32::from(centre.row);
        let right = i32::from(pos.col) - i32::from(centre.col);
        msg!(
            "neighbour",
            key = 5 + 3 * down + right,
            state = tile(game.cell(pos), false).name()
        )
    };
    let neighbours: Vec<_> = game.size().neighbours(centre).map(neighbour).collect();
    let cell = tile(game.cell(centre), false).at(centre);
    msg!(
        "around",
        cell = cell,
        neighbours = neighbours,
        left = game.mines_left()
    )
}
