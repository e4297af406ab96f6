//! The analysis board: a position that the player paints. The assistant keeps its odds and its
//! hint up to date, as for any other board.

use super::event::Event;
use super::services::Services;
use super::stage::{Shown, Stage};
use super::view::tile;
use crate::formats::position::{Position, Seen};
use crate::game::{Game, Move};
use crate::grid::{Grid, Pos};
use crate::mouse::{Action, Gesture, Mouse, Spot};
use crate::settings::Settings;
use crate::ui::{Desk, Extra, Phase, StageCommand};

pub struct Workbench {
    position: Position,
    game: Game,
    mouse: Mouse,
    brush: Seen,
    /// The cells before each change, the latest last.
    past: Vec<Grid<Seen>>,
}

impl Workbench {
    /// Bare rows state no total, so they start with a mine for every six cells.
    pub fn new(mut position: Position) -> Self {
        position
            .mines
            .get_or_insert(position.cells.size().cell_count().div_ceil(6));
        Self {
            game: position.to_game(),
            position,
            mouse: Mouse::default(),
            brush: Seen::Open(1),
            past: Vec::new(),
        }
    }

    fn show_desk(&self, services: &mut Services) {
        services.show(Extra::Desk(Some(Desk::Analysis {
            brush: self.brush,
            mines: self.game.spec().mines(),
        })));
    }

    fn remember(&mut self) {
        const MOST_UNDOS: usize = 200;
        self.past
            .drain(..self.past.len().saturating_sub(MOST_UNDOS));
        self.past.push(self.position.cells.clone());
    }

    fn changed(&mut self, cells: Vec<Pos>, services: &mut Services) {
        self.game = self.position.to_game();
        self.show_desk(services);
        services.emit(Event::Moved {
            cells,
            is_mark: false,
        });
    }
}

impl Stage for Workbench {
    fn shown(&self) -> Shown<'_> {
        Shown::new(&self.game, Phase::Analysing, &self.mouse)
    }

    fn pointer(&mut self, action: Action, spot: Spot, _: &mut Services) -> Option<Gesture> {
        self.mouse.handle(action, spot, true)
    }

    /// A left click paints with the brush. A right click covers a number, or turns a flag on or off.
    fn make_move(&mut self, step: Move, services: &mut Services) {
        let old = self.position.cells[step.pos()];
        let new = match step {
            Move::Open(_) | Move::OpenAlone(_) => self.brush,
            Move::Mark(..) if old == Seen::Covered => Seen::Flag,
            Move::Mark(..) => Seen::Covered,
            Move::Chord(_) => old,
        };
        if new == old {
            return;
        }
        self.remember();
        self.position.cells[step.pos()] = new;
        self.changed(vec![step.pos()], services);
        let painted = tile(self.game.cell(step.pos()), false);
        services.emit(Event::Announce(painted.at(step.pos())));
    }

    fn command(&mut self, command: StageCommand, services: &mut Services) {
        let size = self.position.cells.size();
        match command {
            StageCommand::Brush(brush) => {
                self.brush = brush;
                self.show_desk(services);
            }
            StageCommand::SetMines(mines) => {
                self.position.mines = Some(mines);
                self.changed(Vec::new(), services);
            }
            StageCommand::UndoPaint => {
                if let Some(cells) = self.past.pop() {
                    self.position.cells = cells;
                    self.changed(size.positions().collect(), services);
                }
            }
            StageCommand::CoverAll => {
                self.remember();
                self.position.cells = Grid::filled(size, Seen::Covered);
                self.changed(size.positions().collect(), services);
            }
            _ => {}
        }
    }

    fn adapt(&mut self, _: &Settings, _: bool, services: &mut Services) {
        services.show(Extra::Figures(Vec::new()));
        self.show_desk(services);
    }

    fn step_back(&mut self, services: &mut Services) {
        services.show(Extra::Desk(None));
    }
}
