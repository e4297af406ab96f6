//! The solver playing the game on the screen, slowly enough to follow.

use std::time::Duration;

use super::jobs::Job;
use super::services::Services;
use super::stage::Shown;
use crate::analysis::autoplay::first_cell;
use crate::clues::Clues;
use crate::game::Cell;
use crate::grid::Pos;
use crate::message::Message;
use crate::solver::{Cancel, SolveError, Solver};
use crate::ui::Act;

const BEAT: Duration = Duration::from_millis(70);

/// A board gets one move a beat for each so many cells.
const CELLS_PER_MOVE: usize = 1000;

/// Cells, and whether each is a mine to flag or a cell to open. The next comes last.
type Targets = Vec<(Pos, bool)>;

#[derive(Default)]
pub struct AutoPlay {
    targets: Targets,
    thinking: Option<Job<Targets>>,
    next_beat: Duration,
    /// What is left of this beat.
    moves_left: usize,
}

fn targets(clues: &Clues, cancel: &Cancel) -> Result<Targets, SolveError> {
    let mut solver = Solver::new(clues, cancel);
    let mut safe = solver.safe_cells()?;
    if safe.is_empty() {
        safe.extend(solver.best_move()?.map(|guess| guess.cell));
    }
    let mines = clues.covered().filter(|&pos| solver.is_proved_mine(pos));
    let safe = safe.into_iter().map(|pos| (pos, false));
    Ok(safe.chain(mines.map(|pos| (pos, true))).collect())
}

impl AutoPlay {
    fn is_held_up(&self, shown: &Shown) -> bool {
        self.thinking.is_some() || shown.is_dealing || shown.is_hidden
    }

    pub fn next_move(&mut self, shown: &Shown, now: Duration) -> Option<(Pos, Act)> {
        let game = shown.game;
        if self.is_held_up(shown) {
            return None;
        }
        if now >= self.next_beat {
            self.next_beat = now + BEAT;
            self.moves_left = game.size().cell_count().div_ceil(CELLS_PER_MOVE);
            if game.opened() == 0 {
                self.targets = vec![(first_cell(game.spec(), shown.record?.rule), false)];
            }
        }
        self.moves_left = self.moves_left.checked_sub(1)?;
        while let Some((pos, is_mine)) = self.targets.pop() {
            match (game.cell(pos), is_mine) {
                (Cell::Covered | Cell::Question, false) => return Some((pos, Act::Primary)),
                (Cell::Covered, true) => return Some((pos, Act::Mark)),
                // The player's own mark is in the way.
                (Cell::Flag, false) | (Cell::Question, true) => {
                    self.targets.push((pos, is_mine));
                    return Some((pos, Act::Mark));
                }
                _ => {}
            }
        }
        None
    }

    /// Thinks when it has run out of moves. Returns how soon the next beat is.
    pub fn tick(
        &mut self,
        shown: &Shown,
        services: &Services,
    ) -> Result<Option<Duration>, Message> {
        if let Some(targets) = Job::collect(&mut self.thinking) {
            self.targets = targets?;
        } else if self.targets.is_empty() && shown.game.opened() > 0 && !self.is_held_up(shown) {
            let clues = shown.game.clues();
            self.thinking = Some(
                services
                    .jobs()
                    .spawn(move |cancel| Ok(targets(&clues, cancel)?)),
            );
        }
        Ok((!self.is_held_up(shown)).then(|| self.next_beat.saturating_sub(services.now())))
    }
}
