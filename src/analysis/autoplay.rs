//! The solver playing whole games by the rules.

use rayon::prelude::*;

use crate::deal::{self, DealError, FirstClick, Random};
use crate::game::{Game, Move, Status};
use crate::grid::{Pos, Spec};
use crate::solver::{Cancel, Solver};

/// A corner is likeliest to be an opening. Where one is promised, it is larger further in.
pub fn first_cell(spec: Spec, rule: FirstClick) -> Pos {
    let size = spec.size();
    let inset = match rule {
        FirstClick::Safe => 0,
        _ => 2 + i32::from(size.cell_count() > 400),
    };
    size.nearest(inset, inset)
}

/// Makes a move and tells the solver the numbers that it shows.
pub fn play(game: &mut Game, solver: &mut Solver, step: Move) {
    for pos in game.apply(step) {
        if let Some(number) = game.cell(pos).number() {
            solver.learn(pos, number);
        }
    }
}

/// Plays one game. A position beyond the solver's work limit counts as a loss.
pub fn wins_game(spec: Spec, rule: FirstClick, random: &mut Random) -> Result<bool, DealError> {
    let cancel = Cancel::default();
    let mut next = first_cell(spec, rule);
    let mut game = Game::with_layout(deal::deal(spec, next, rule, random, &cancel)?);
    let mut solver = Solver::unopened(spec, &cancel);
    loop {
        play(&mut game, &mut solver, Move::Open(next));
        if !game.is_live() {
            return Ok(game.status() == Status::Won);
        }
        match solver.best_move() {
            Ok(Some(guess)) => next = guess.cell,
            Ok(None) | Err(_) => return Ok(false),
        }
    }
}

/// The wins in `games` games. Each game has its own generator, so threads change nothing.
pub fn wins(
    spec: Spec,
    rule: FirstClick,
    games: u64,
    seed: u64,
    on_game: impl Fn() + Sync,
) -> Result<u64, DealError> {
    let one_game = |index| {
        let won = wins_game(spec, rule, &mut deal::seeded(seed, index));
        on_game();
        won.map(u64::from)
    };
    (0..games).into_par_iter().map(one_game).sum()
}
