//! Practice: one puzzle after another, from a lesson or from the player's own mistakes.
//! The task is always to open a cell that is provably safe.

use std::collections::VecDeque;
use std::time::Duration;

use super::event::Event;
use super::jobs::Job;
use super::services::Services;
use super::stage::{Shown, Stage};
use crate::analysis::advice::{Advice, Telling};
use crate::analysis::puzzles::{self, PUZZLES_TO_LEARN};
use crate::formats::position::{Position, Seen};
use crate::game::{Game, Move};
use crate::grid::Level;
use crate::message::msg;
use crate::mouse::{Action, Gesture, Mouse, Spot};
use crate::record::Aid;
use crate::settings::Settings;
use crate::solver::Kind;
use crate::store::MistakeKey;
use crate::ui::{Desk, Extra, Phase, StageCommand};

pub enum Course {
    Lesson(Kind),
    /// Those still to try. The first is on the screen.
    Mistakes(VecDeque<(MistakeKey, Position)>),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Attempt {
    First,
    /// After a wrong answer or a hint, the puzzle no longer counts.
    Helped,
    Solved,
}

pub struct Practice {
    course: Course,
    game: Game,
    mouse: Mouse,
    attempt: Attempt,
    /// The lesson's puzzles that have counted.
    score: u32,
    making: Option<Job<Position>>,
    judging: Option<Job<(bool, Telling)>>,
}

impl Practice {
    pub fn new(course: Course, services: &mut Services) -> Self {
        let game = Game::new(Level::Beginner.spec());
        let mut this = Self {
            course,
            game,
            mouse: Mouse::default(),
            attempt: Attempt::First,
            score: 0,
            making: None,
            judging: None,
        };
        this.make_puzzle(services);
        this
    }

    fn make_puzzle(&mut self, services: &mut Services) {
        let mut random = services.draw_puzzle_generator();
        self.judging = None;
        self.making = match &self.course {
            &Course::Lesson(kind) => Some(
                services
                    .jobs()
                    .spawn(move |_| Ok(puzzles::puzzle(kind, &mut random))),
            ),
            Course::Mistakes(due) => due.front().cloned().map(|(_, position)| {
                services
                    .jobs()
                    .spawn(move |_| Ok(puzzles::disguised(&position, &mut random)))
            }),
        };
        if self.making.is_none() {
            services.emit(Event::WantsMistakes);
        }
    }

    fn next_puzzle(&mut self, services: &mut Services) {
        if let Course::Mistakes(due) = &mut self.course
            && let Some(tried) = due.pop_front()
            && self.attempt != Attempt::Solved
        {
            due.push_back(tried);
        }
        self.make_puzzle(services);
    }

    fn show_desk(&self, services: &mut Services) {
        let heading = match &self.course {
            &Course::Lesson(kind) => {
                let learnt = u8::from(self.score >= PUZZLES_TO_LEARN);
                msg!(
                    "lesson-heading",
                    title = puzzles::title(kind),
                    solved = self.score,
                    goal = PUZZLES_TO_LEARN,
                    learnt = learnt
                )
            }
            Course::Mistakes(due) => msg!("mistakes-heading", count = due.len()),
        };
        services.show(Extra::Desk(Some(Desk::Practice { heading })));
    }

    fn take_verdict(&mut self, is_right: bool, services: &mut Services) {
        match &self.course {
            _ if !is_right || self.attempt != Attempt::First => {}
            &Course::Lesson(kind) => services.emit(Event::Learnt(kind)),
            Course::Mistakes(due) => {
                if let Some(&(mistake, _)) = due.front() {
                    services.emit(Event::Mended(mistake));
                }
            }
        }
        self.attempt = if is_right {
            Attempt::Solved
        } else {
            Attempt::Helped
        };
        self.show_desk(services);
    }
}

impl Stage for Practice {
    fn shown(&self) -> Shown<'_> {
        Shown::new(&self.game, Phase::Practising, &self.mouse)
    }

    /// The face gives another puzzle, as it gives another game.
    fn pointer(&mut self, action: Action, spot: Spot, services: &mut Services) -> Option<Gesture> {
        let gesture = self.mouse.handle(action, spot, true);
        if gesture == Some(Gesture::NewGame) {
            self.next_puzzle(services);
        }
        gesture.filter(|&gesture| gesture != Gesture::NewGame)
    }

    fn make_move(&mut self, step: Move, services: &mut Services) {
        let mut position = Position::of(&self.game);
        let pos = step.pos();
        match (step, position.cells[pos]) {
            _ if self.making.is_some() || self.judging.is_some() => {}
            (Move::Open(_), _) if self.attempt == Attempt::Solved => self.next_puzzle(services),
            (Move::Open(_), Seen::Covered) => {
                let game = self.game.clone();
                self.judging = Some(
                    services
                        .jobs()
                        .spawn(move |cancel| Ok(puzzles::judge(&game, pos, cancel)?)),
                );
            }
            (Move::Mark(..), seen @ (Seen::Covered | Seen::Flag)) => {
                position.cells[pos] = if seen == Seen::Flag {
                    Seen::Covered
                } else {
                    Seen::Flag
                };
                self.game = position.to_game();
                services.emit(Event::Moved {
                    cells: vec![pos],
                    is_mark: true,
                });
            }
            _ => {}
        }
    }

    fn command(&mut self, command: StageCommand, services: &mut Services) {
        if command == StageCommand::NextPuzzle {
            self.next_puzzle(services);
        }
    }

    fn tick(&mut self, services: &mut Services) -> Option<Duration> {
        match Job::collect(&mut self.making) {
            Some(Ok(position)) => {
                self.game = position.to_game();
                self.attempt = Attempt::First;
                self.show_desk(services);
                services.emit(Event::Replaced);
                services.emit(Event::Remark(vec![msg!("puzzle-task")]));
            }
            Some(Err(crash)) => services.show(Extra::Notice(crash)),
            None => {}
        }
        match Job::collect(&mut self.judging) {
            Some(Ok((is_right, telling))) => {
                self.take_verdict(is_right, services);
                services.emit(Event::Advise(telling));
            }
            Some(Err(error)) => services.emit(Event::Advise(Advice::saying(error).into())),
            None => {}
        }
        None
    }

    fn adapt(&mut self, settings: &Settings, _: bool, services: &mut Services) {
        if let Course::Lesson(kind) = self.course {
            self.score = settings.solved(kind);
        }
        services.show(Extra::Figures(Vec::new()));
        self.show_desk(services);
    }

    fn note_aid(&mut self, _: Aid, _: &mut Services) {
        if self.attempt == Attempt::First {
            self.attempt = Attempt::Helped;
        }
    }

    fn step_back(&mut self, services: &mut Services) {
        self.judging = None;
        // The puzzle on the screen was being replaced, so a click must ask for the next again.
        if self.making.take().is_some() {
            self.attempt = Attempt::Solved;
        }
        services.show(Extra::Desk(None));
    }
}
