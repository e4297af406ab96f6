//! Tells the interface what has changed, and nothing that has not.

use std::time::Duration;

use super::stage::Shown;
use crate::game::{Cell, Status};
use crate::grid::{Grid, Pos};
use crate::mouse::{Hold, Mouse, Spot};
use crate::record::timer_seconds;
use crate::ui::{Face, Options, Panel, Tile, Ui};

/// What the interface was last told.
#[derive(Default)]
pub struct View {
    tiles: Option<Grid<Tile>>,
    pressed: Vec<Pos>,
    face: Option<Face>,
    mines_left: Option<i32>,
    seconds: Option<u32>,
    options: Option<Options>,
    panel: Option<Panel>,
    /// The cells that may have changed since, or `None` if any may have.
    changed: Option<Vec<Pos>>,
}

pub fn tile(cell: Cell, is_pressed: bool) -> Tile {
    match (cell, is_pressed) {
        (Cell::Covered, false) => Tile::Covered,
        (Cell::Covered, true) => Tile::Pressed,
        (Cell::Question, false) => Tile::Question,
        (Cell::Question, true) => Tile::PressedQuestion,
        (Cell::Flag, _) => Tile::Flag,
        (Cell::Open(number), _) => Tile::Open(number),
        (Cell::Mine, _) => Tile::Mine,
        (Cell::Blasted, _) => Tile::Blasted,
        (Cell::WrongFlag, _) => Tile::WrongFlag,
    }
}

fn face(status: Status, mouse: &Mouse) -> Face {
    match (mouse.hold(), status) {
        (Hold::Face, _) if mouse.spot() == Spot::Face => Face::Pressed,
        (Hold::Single | Hold::Chord, Status::Live) => Face::Surprised,
        (_, Status::Live) => Face::Smile,
        (_, Status::Won) => Face::Cool,
        (_, Status::Lost) => Face::Dead,
    }
}

/// Remembers a value, and says whether it is a new one.
fn is_new<T: PartialEq + Copy>(shown: &mut Option<T>, value: T) -> bool {
    shown.replace(value) != Some(value)
}

impl View {
    pub fn mark_changed(&mut self, cells: Vec<Pos>) {
        if let Some(changed) = &mut self.changed {
            changed.extend(cells);
        }
    }

    pub fn mark_all_changed(&mut self) {
        self.changed = None;
    }

    pub fn update(
        &mut self,
        ui: &mut impl Ui,
        shown: &Shown,
        now: Duration,
        options: Options,
        panel: Option<&Panel>,
    ) {
        if self.options.as_ref().map(|old| old.is_paused) != Some(shown.is_hidden) {
            self.mark_all_changed();
        }
        self.update_cells(ui, shown);
        let face = face(shown.game.status(), shown.mouse);
        if is_new(&mut self.face, face) {
            ui.show_face(face);
        }
        if is_new(&mut self.mines_left, shown.game.mines_left()) {
            ui.show_mines_left(shown.game.mines_left());
        }
        let seconds = shown
            .timer
            .map_or(0, |timer| timer_seconds(timer.time_ms(now)));
        if is_new(&mut self.seconds, seconds) {
            ui.show_clock(seconds);
        }
        if self.options.as_ref() != Some(&options) {
            ui.show_options(self.options.insert(options));
        }
        if self.panel.as_ref() != panel {
            self.panel = panel.cloned();
            ui.show_panel(panel.cloned());
        }
    }

    fn update_cells(&mut self, ui: &mut impl Ui, shown: &Shown) {
        let size = shown.game.size();
        let tiles = match &mut self.tiles {
            Some(tiles) if tiles.size() == size => tiles,
            other => {
                ui.reset_board(size);
                self.pressed.clear();
                other.insert(Grid::filled(size, Tile::Covered))
            }
        };
        let pressed = if shown.game.is_live() {
            shown.mouse.pressed(size)
        } else {
            Vec::new()
        };
        let released = std::mem::replace(&mut self.pressed, pressed);
        let changed = self
            .changed
            .replace(Vec::new())
            .unwrap_or_else(|| size.positions().collect());
        for &pos in changed.iter().chain(&released).chain(&self.pressed) {
            let look = if shown.is_hidden {
                Tile::Covered
            } else {
                tile(shown.game.cell(pos), self.pressed.contains(&pos))
            };
            if std::mem::replace(&mut tiles[pos], look) != look {
                ui.show_cell(pos, look);
            }
        }
    }
}
