//! Judges each opening move of a game by what the player could know at the time.

use super::advice::{self, Advice, Emphasis, Telling};
use super::autoplay::play;
use crate::clues::Clues;
use crate::game::{Cell, Game, Move};
use crate::grid::Pos;
use crate::message::{Message, msg, percent};
use crate::record::{Input, Playback, Record};
use crate::solver::{self, Cancel, Hint, SolveError, Solver, Step};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
pub enum Verdict {
    #[strum(serialize = "first")]
    First,
    #[strum(serialize = "proved")]
    Proved,
    #[strum(serialize = "forced_guess")]
    ForcedGuess,
    /// A safe cell was there to be found and this one could have waited, or the cell was provably a mine.
    #[strum(serialize = "needless_guess")]
    NeedlessGuess,
    /// The position was beyond the solver's work limit.
    #[strum(serialize = "unknown")]
    Unknown,
}

impl Verdict {
    pub fn key(self) -> &'static str {
        self.into()
    }

    pub fn name(self) -> Message {
        msg!("verdict", verdict = self.key())
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Judged {
    /// The move's place among the record's events.
    pub event: usize,
    pub time_ms: u32,
    /// For a chord, the riskiest cell that it opened.
    pub cell: Pos,
    pub risk: Option<f64>,
    /// The chance that all the cells that it opened were safe.
    pub safety: Option<f64>,
    pub verdict: Verdict,
}

impl Judged {
    pub fn is_guess(&self) -> bool {
        matches!(self.verdict, Verdict::ForcedGuess | Verdict::NeedlessGuess)
    }
}

fn judge(solver: &mut Solver, cells: &[Pos]) -> Result<(Pos, f64, Verdict), SolveError> {
    let mut riskiest = (cells[0], 0.0);
    for &pos in cells {
        let risk = solver.risk(pos)?;
        if risk > riskiest.1 {
            riskiest = (pos, risk);
        }
    }
    let verdict = match riskiest.1 {
        0.0 => Verdict::Proved,
        1.0 => Verdict::NeedlessGuess,
        _ if solver.safe_cell()?.is_some() && !solver.is_never_settled(riskiest.0)? => {
            Verdict::NeedlessGuess
        }
        _ => Verdict::ForcedGuess,
    };
    Ok((riskiest.0, riskiest.1, verdict))
}

/// Every move that opened a cell, in order.
pub fn review(record: &Record, cancel: &Cancel) -> Vec<Judged> {
    let mut game = Playback::new(record).game;
    let mut solver = Solver::unopened(record.spec, cancel).with_one_limit();
    let mut moves = Vec::new();
    for (event, step) in record.moves().take_while(|_| !cancel.is_cancelled()) {
        let cells = game.targets(step);
        if let Some(&first) = cells.first() {
            let judgement = if moves.is_empty() {
                Ok((first, 0.0, Verdict::First))
            } else {
                judge(&mut solver, &cells)
            };
            let (cell, risk, verdict) = judgement
                .map_or((first, None, Verdict::Unknown), |(cell, risk, verdict)| {
                    (cell, Some(risk), verdict)
                });
            let safety = if moves.is_empty() {
                Some(1.0)
            } else {
                solver.joint_safety(&cells).ok()
            };
            moves.push(Judged {
                safety,
                event,
                time_ms: record.events[event].time_ms,
                cell,
                risk,
                verdict,
            });
        }
        play(&mut game, &mut solver, step);
    }
    moves
}

/// The flags on safe cells round a chord, if the move at that event is one and opens a mine.
pub fn wrong_flags(record: &Record, event: usize) -> Vec<Pos> {
    let (Input::Move(step @ Move::Chord(centre)), Some(layout)) =
        (record.events[event].input, &record.layout)
    else {
        return Vec::new();
    };
    let game = Playback::after(record, event).game;
    let is_fatal = game
        .targets(step)
        .into_iter()
        .any(|pos| layout.is_mine(pos));
    let is_wrong = |&pos: &Pos| is_fatal && game.cell(pos) == Cell::Flag && !layout.is_mine(pos);
    game.size().neighbours(centre).filter(is_wrong).collect()
}

/// Whether the move at that event was a mistake or a fair risk, and why.
pub fn explain_move(record: &Record, event: usize, cancel: &Cancel) -> Result<Telling, SolveError> {
    let game = Playback::after(record, event).game;
    let cells = match record.events[event].input {
        Input::Move(step) if game.opened() > 0 => game.targets(step),
        Input::Move(_) | Input::Pointer(..) => Vec::new(),
    };
    // If it hit a mine, that cell is the one to explain.
    let mines: Vec<Pos> = cells
        .iter()
        .copied()
        .filter(|&pos| game.layout().is_some_and(|layout| layout.is_mine(pos)))
        .collect();
    let is_fatal = !mines.is_empty();
    if cells.is_empty() {
        return Ok(Advice::saying(msg!("verdict-first-click")).into());
    }
    let mut pages = Vec::new();
    if let (Input::Move(step), Some(&flag)) = (
        record.events[event].input,
        wrong_flags(record, event).first(),
    ) {
        let marks = vec![(step.pos(), Emphasis::Clue), (flag, Emphasis::Move)];
        pages.push(Advice::new(marks, |namer| {
            vec![msg!(
                "verdict-wrong-flag",
                flag = namer.cell(flag, 'X'),
                clue = namer.cell(step.pos(), 'A')
            )]
        }));
        if Solver::new(&game.clues(), cancel).risk(flag)? == 0.0 {
            pages.extend(proof_on(
                &game,
                &solver::explain(&game.clues(), &[flag], cancel)?,
            ));
            return Ok(Telling::new(pages));
        }
    }
    pages.extend(verdict_on(
        &game,
        if is_fatal { &mines } else { &cells },
        is_fatal,
        cancel,
    )?);
    Ok(Telling::new(pages))
}

pub fn proof_on(game: &Game, steps: &[Step]) -> Vec<Advice> {
    advice::proof(steps, |pos| game.cell(pos) == Cell::Flag)
}

/// A safe cell where the player was looking teaches more than one far away.
pub fn hint_near(clues: &Clues, cell: Pos, cancel: &Cancel) -> Result<Hint, SolveError> {
    let nearby: Vec<Pos> = clues
        .size()
        .block(cell)
        .flat_map(|near| clues.size().block(near))
        .collect();
    solver::hint(clues, &nearby, cancel)
}

/// The steps of one proof, then those of another that add to them.
fn joined(mut steps: Vec<Step>, more: Vec<Step>) -> Vec<Step> {
    for step in more {
        if !steps.contains(&step) {
            steps.push(step);
        }
    }
    steps
}

/// Of opening those cells next: the verdict, and then the proof of what could have been known.
fn verdict_on(
    game: &Game,
    cells: &[Pos],
    is_fatal: bool,
    cancel: &Cancel,
) -> Result<Vec<Advice>, SolveError> {
    let clues = game.clues();
    let mut solver = Solver::new(&clues, cancel);
    let (cell, risk, _) = judge(&mut solver, cells)?;
    let hint = hint_near(&clues, cell, cancel)?;
    let is_never_settled = solver.is_never_settled(cell)?;
    let mut steps = match &hint {
        Hint::Steps(steps) if !is_never_settled => steps.clone(),
        _ => Vec::new(),
    };
    let safe = steps.last().and_then(|step| step.safe.first().copied());
    if risk == 1.0 && !steps.iter().any(|step| step.mines.contains(&cell)) {
        steps = joined(
            steps,
            solver::explain(&clues, &[cell], cancel).unwrap_or_default(),
        );
    }
    let better = match hint {
        Hint::Guess(best, _) if best.risk < risk - 0.001 && !is_never_settled => Some(best),
        _ => None,
    };
    let others = safe
        .map(|pos| (pos, Emphasis::Safe))
        .or(better.map(|best| (best.cell, Emphasis::Guess)));
    let verdict = Advice::new(
        others.into_iter().chain([(cell, Emphasis::Move)]).collect(),
        |namer| {
            let name = namer.cell(cell, if risk == 1.0 { 'Y' } else { 'Z' });
            let taken = if risk == 1.0 {
                msg!("verdict-sure-mine", cell = name)
            } else {
                msg!("verdict-risk", cell = name, risk = percent(risk))
            };
            let line = match safe {
                Some(safe) => msg!(
                    "verdict-mistake",
                    taken = taken,
                    safe = namer.cell(safe, 'X')
                ),
                None if risk == 1.0 => msg!("verdict-blunder", taken = taken),
                None if is_never_settled => msg!(
                    "verdict-never-settled",
                    taken = taken,
                    fatal = u8::from(is_fatal)
                ),
                None if is_fatal => msg!("verdict-bad-luck", taken = taken),
                None => msg!("verdict-forced", taken = taken),
            };
            let better = better.map(|best| {
                msg!(
                    "verdict-better-guess",
                    cell = namer.cell(best.cell, 'W'),
                    risk = percent(best.risk)
                )
            });
            [line].into_iter().chain(better).collect()
        },
    );
    Ok([vec![verdict], proof_on(game, &steps)].concat())
}
