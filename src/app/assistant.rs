//! The helps for the board on the screen: hints, odds, verdicts, undo, auto-play and xyzzy.

use std::sync::Arc;
use std::time::Duration;

use super::auto_play::AutoPlay;
use super::event::Event;
use super::jobs::Job;
use super::origin::Origin;
use super::services::Services;
use super::stage::Shown;
use crate::analysis::advice::{Advice, Telling};
use crate::analysis::review::explain_move;
use crate::game::{Cell, Game};
use crate::grid::Pos;
use crate::message::{Message, msg};
use crate::record::{Aid, Record};
use crate::solver::{self, Odds, SolveError};
use crate::ui::{Act, AssistCommand, Extra, Phase};

/// A job that takes longer than this says that it is working.
const PATIENCE: Duration = Duration::from_millis(200);

/// The depth at which a hint gives its reason.
const WHY: usize = 2;

/// What the player has asked about this position.
#[derive(Default)]
enum Question {
    #[default]
    None,
    Verdict(Job<Telling>),
    /// A hint at each of its depths, and the depth that is wanted.
    SeekingHint(Job<[Telling; 3]>, usize),
    Hinted([Telling; 3], usize),
}

/// Whether the player is being kept waiting for a job.
#[derive(Clone, Copy, Default, PartialEq)]
enum Wait {
    #[default]
    None,
    Until(Duration),
    /// It has gone on so long that the advice line says so.
    Long,
}

#[derive(Default)]
pub struct Assistant {
    question: Question,
    /// What is said of this position, and of the whole game.
    advice: Telling,
    remarks: Vec<Message>,
    wait: Wait,
    shows_odds: bool,
    counting: Option<Job<Odds>>,
    auto_play: Option<AutoPlay>,
    is_xyzzy: bool,
    /// `None` while the player's own game is on the screen.
    toggles_before_mode: Option<Toggles>,
}

/// The assists that stay on from one board to the next.
#[derive(Clone, Copy)]
struct Toggles {
    shows_odds: bool,
    is_xyzzy: bool,
}

/// The record of the game on the screen with the place of its fatal move, if it is just lost.
fn fatal_move<'a>(shown: &Shown<'a>) -> Option<(&'a Record, usize)> {
    let record = shown.record.filter(|_| shown.phase == Phase::Lost)?;
    Some((record, record.moves().next_back()?.0))
}

impl Assistant {
    pub fn shows_odds(&self) -> bool {
        self.shows_odds
    }

    pub fn is_auto_playing(&self) -> bool {
        self.auto_play.is_some()
    }

    pub fn stop_auto_play(&mut self) {
        self.auto_play = None;
    }

    pub fn command(&mut self, command: AssistCommand, shown: &Shown, services: &mut Services) {
        match command {
            AssistCommand::Dismiss => {
                self.remarks.clear();
                self.advise(Advice::default(), services);
            }
            AssistCommand::ToggleXyzzy => {
                self.is_xyzzy ^= true;
                self.detect(shown, services);
            }
            _ if shown.is_hidden => {}
            AssistCommand::Turn { backwards } => {
                self.advice.turn(backwards);
                self.publish(services);
            }
            AssistCommand::ToggleOdds => {
                self.shows_odds ^= true;
                self.count_odds(shown, services);
            }
            AssistCommand::Hint => self.hint(shown.game, services),
            AssistCommand::ToggleAutoPlay => {
                if self.auto_play.take().is_none() && shown.phase.is_live() {
                    self.auto_play = Some(AutoPlay::default());
                    services.emit(Event::Aided(Aid::AutoPlay));
                }
            }
            AssistCommand::Verdict => {
                if let Some((record, fatal)) = fatal_move(shown) {
                    self.explain(Arc::new(record.clone()), fatal, services);
                }
            }
            // The loss stays in the history. Play goes on as a new, aided game.
            AssistCommand::Undo => {
                if let Some((record, fatal)) = fatal_move(shown) {
                    services.emit(Event::Start(Origin::Rewound(record.clone(), fatal)));
                    services.emit(Event::Announce(msg!("undone")));
                }
            }
        }
    }

    /// Says this of the position, in place of any answer that is still to come.
    pub fn advise(&mut self, advice: impl Into<Telling>, services: &mut Services) {
        self.question = Question::None;
        self.advice = advice.into();
        self.publish(services);
    }

    pub fn remark(&mut self, lines: Vec<Message>, services: &mut Services) {
        self.remarks.retain(|old| !lines.contains(old));
        self.remarks.extend(lines);
        self.publish(services);
    }

    fn publish(&mut self, services: &mut Services) {
        let mut advice = self.advice.page();
        if advice.lines.is_empty() {
            advice.lines = self.remarks.clone();
        }
        self.wait = Wait::None;
        services.show(Extra::Advice(
            Some(advice).filter(|advice| *advice != Advice::default()),
        ));
    }

    pub fn explain(&mut self, record: Arc<Record>, event: usize, services: &mut Services) {
        let job = services
            .jobs()
            .spawn(move |cancel| Ok(explain_move(&record, event, cancel)?));
        self.question = Question::Verdict(job);
    }

    /// Another board has come on the screen.
    pub fn restart(&mut self, shown: &Shown, services: &mut Services) {
        // What was turned on in a mode must not cost the next game its best time.
        if shown.phase.is_mode() {
            self.toggles_before_mode.get_or_insert(Toggles {
                shows_odds: self.shows_odds,
                is_xyzzy: self.is_xyzzy,
            });
        } else if let Some(before) = self.toggles_before_mode.take() {
            self.shows_odds &= before.shows_odds;
            self.is_xyzzy &= before.is_xyzzy;
        }
        // Nor must the odds of another game cost the waiting game its own.
        self.shows_odds &= !shown.is_hidden
            || shown
                .record
                .is_some_and(|record| record.aids.has(Aid::Odds));
        self.auto_play = None;
        self.remarks.clear();
        services.show(Extra::Odds(None));
        self.follow_move(false, shown, services);
    }

    pub fn follow_move(&mut self, is_mark: bool, shown: &Shown, services: &mut Services) {
        if is_mark {
            // Advice stays in view while the player flags the mines that it names.
            self.question = Question::None;
        } else {
            self.advise(Advice::default(), services);
            self.count_odds(shown, services);
            if shown.phase == Phase::Analysing && shown.game.opened() == 0 {
                self.advise(Advice::saying(msg!("analysis-task")), services);
            } else if shown.phase == Phase::Analysing {
                self.prove(shown.game, services);
            }
        }
    }

    fn hint(&mut self, game: &Game, services: &mut Services) {
        if !game.is_live() {
            return;
        }
        if game.layout().is_none() && game.opened() == 0 {
            return self.advise(Advice::saying(msg!("hint-first-click")), services);
        }
        services.emit(Event::Aided(Aid::Hint));
        match &mut self.question {
            Question::Hinted(_, WHY) => {
                self.advice.turn(false);
                return self.publish(services);
            }
            Question::SeekingHint(_, depth) | Question::Hinted(_, depth) => {
                *depth = WHY.min(*depth + 1)
            }
            Question::None | Question::Verdict(_) => {
                let clues = game.clues();
                let flags: Vec<Pos> = clues
                    .covered()
                    .filter(|&pos| game.cell(pos) == Cell::Flag)
                    .collect();
                let job = services.jobs().spawn(move |cancel| {
                    match solver::hint(&clues, &flags, cancel) {
                        Err(SolveError::Impossible) => {
                            let clash = Advice::contradiction(&clues, cancel);
                            Ok([(); 3].map(|()| clash.clone().into()))
                        }
                        hint => Ok(Telling::hint(&hint?, |pos| {
                            flags.binary_search(&pos).is_ok()
                        })),
                    }
                });
                self.question = Question::SeekingHint(job, 0);
            }
        }
        self.show_hint(services);
    }

    /// The whole hint at once.
    pub fn prove(&mut self, game: &Game, services: &mut Services) {
        self.question = Question::None;
        (0..=WHY).for_each(|_| self.hint(game, services));
    }

    fn show_hint(&mut self, services: &mut Services) {
        if let Question::Hinted(depths, depth) = &self.question {
            self.advice = depths[*depth].clone();
            self.publish(services);
        }
    }

    fn count_odds(&mut self, shown: &Shown, services: &mut Services) {
        let is_wanted =
            self.shows_odds && shown.phase != Phase::Practising || shown.phase == Phase::Analysing;
        if is_wanted && shown.game.is_live() && shown.game.opened() > 0 {
            let clues = shown.game.clues();
            self.counting = Some(
                services
                    .jobs()
                    .spawn(move |cancel| Ok(solver::odds(&clues, cancel)?)),
            );
            services.emit(Event::Aided(Aid::Odds));
        } else {
            self.counting = None;
            services.show(Extra::Odds(None));
        }
    }

    /// xyzzy's pixel. Before the mines are laid, every cell is safe to open.
    pub fn detect(&self, shown: &Shown, services: &mut Services) {
        if let Some(pos) = shown.pointed.filter(|_| self.is_xyzzy) {
            let is_mine = shown
                .game
                .layout()
                .is_some_and(|layout| layout.is_mine(pos));
            services.emit(Event::Aided(Aid::Xyzzy));
            services.show(Extra::Detector(is_mine));
        }
    }

    /// The auto-player's next move, if one is due.
    pub fn auto_move(&mut self, shown: &Shown, services: &Services) -> Option<(Pos, Act)> {
        // With a panel, the first-click rule cannot be met and the player is being asked.
        self.auto_play
            .take_if(|_| !shown.phase.is_live() || shown.panel.is_some());
        self.auto_play.as_mut()?.next_move(shown, services.now())
    }

    pub fn tick(&mut self, shown: &Shown, services: &mut Services) -> Option<Duration> {
        self.collect_answers(services);
        let auto_wait = match self
            .auto_play
            .as_mut()
            .map(|auto| auto.tick(shown, services))
        {
            Some(Err(error)) => {
                self.auto_play = None;
                self.advise(Advice::saying(error), services);
                None
            }
            Some(Ok(wait)) => wait,
            None => None,
        };
        auto_wait
            .into_iter()
            .chain(self.tick_wait(shown, services))
            .min()
    }

    fn collect_answers(&mut self, services: &mut Services) {
        match &self.question {
            Question::Verdict(job) => {
                if let Some(verdict) = job.answer() {
                    self.advise(
                        verdict.unwrap_or_else(|error| Advice::saying(error).into()),
                        services,
                    );
                }
            }
            Question::SeekingHint(job, depth) => match job.answer() {
                Some(Ok(depths)) => {
                    self.question = Question::Hinted(depths, *depth);
                    self.show_hint(services);
                }
                Some(Err(error)) => self.advise(Advice::saying(error), services),
                None => {}
            },
            Question::None | Question::Hinted(..) => {}
        }
        if let Some(odds) = Job::collect(&mut self.counting) {
            services.show(Extra::Odds(odds.as_ref().ok().map(Odds::to_grid)));
            // A hint says the same, and more.
            if let (Err(error), Question::None) = (odds, &self.question) {
                self.advise(Advice::saying(error), services);
            }
        }
    }

    fn tick_wait(&mut self, shown: &Shown, services: &mut Services) -> Option<Duration> {
        let now = services.now();
        let is_asking = matches!(
            self.question,
            Question::Verdict(_) | Question::SeekingHint(..)
        );
        let is_waiting = is_asking || self.counting.is_some() || shown.is_dealing;
        match (self.wait, is_waiting) {
            (Wait::Long, false) => self.publish(services),
            (Wait::None | Wait::Until(_), false) => self.wait = Wait::None,
            (Wait::None, true) => self.wait = Wait::Until(now + PATIENCE),
            (Wait::Until(end), true) if now >= end => {
                if self.counting.is_some() {
                    // The odds on show are those of the position before.
                    services.show(Extra::Odds(None));
                }
                let line = if shown.is_dealing {
                    msg!("dealing")
                } else {
                    msg!("working")
                };
                services.show(Extra::Advice(Some(Advice::saying(line))));
                self.wait = Wait::Long;
            }
            (Wait::Until(_) | Wait::Long, true) => {}
        }
        match self.wait {
            Wait::Until(end) => Some(end - now),
            Wait::None | Wait::Long => None,
        }
    }
}
