//! The player's own game, and the modes that stand in front of it.
//!
//! To add a mode, implement [`Stage`] in a new file, and give it a variant of `ModeRequest`,
//! which [`Stages::enter`] turns into the stage.

use std::time::Duration;

use super::event::{Event, ModeRequest};
use super::origin::Origin;
use super::practice::{Course, Practice};
use super::services::Services;
use super::session::Session;
use super::stage::{Shown, Stage};
use super::viewer::Viewer;
use super::workbench::Workbench;
use crate::formats::position::Position;
use crate::game::Move;
use crate::message::msg;
use crate::mouse::{Action, Gesture, Spot};
use crate::record::{Aid, Record};
use crate::settings::{Difficulty, Settings};
use crate::store::GameKey;
use crate::ui::{Extra, Phase, StageCommand};

/// A click on the face this soon after a mode has closed is the second half of a double click.
const DOUBLE_CLICK: Duration = Duration::from_millis(600);

/// Each waiting game holds an open file.
const MAX_WAITING_GAME_COUNT: usize = 8;

pub struct Stages {
    session: Session,
    /// The last is on the screen. Each of the others waits, paused, until that one closes.
    in_front: Vec<Box<dyn Stage>>,
    /// When the stage on the screen came back from behind a mode, if it did.
    returned_at: Option<Duration>,
    settings: Settings,
    is_minimised: bool,
}

impl Stages {
    pub fn new(origin: Origin, settings: &Settings, services: &mut Services) -> Self {
        let mut this = Self {
            session: Session::new(origin, settings.first_click, services),
            in_front: Vec::new(),
            returned_at: None,
            settings: settings.clone(),
            is_minimised: false,
        };
        this.present(services);
        this
    }

    /// The one place that says which board is on the screen.
    pub fn shown(&self) -> Shown<'_> {
        match self.in_front.last() {
            Some(stage) => stage.shown(),
            None => self.session.shown(),
        }
    }

    fn front(&mut self) -> &mut dyn Stage {
        match self.in_front.last_mut() {
            Some(stage) => stage.as_mut(),
            None => &mut self.session,
        }
    }

    pub fn own_game(&self) -> GameKey {
        self.session.key()
    }

    /// Of the game on the screen. While a mode is there, of the player's own game.
    pub fn difficulty(&self) -> Difficulty {
        let shown = self.shown();
        let game = shown.record.filter(|_| !shown.phase.is_mode());
        Difficulty::of(game.unwrap_or(self.session.record()))
    }

    pub fn has_waiting_game(&self) -> bool {
        self.in_front.split_last().is_some_and(|(_, behind)| {
            self.session.is_in_progress() || behind.iter().any(|stage| stage.is_in_progress())
        })
    }

    /// Gives the player's game up for another, and closes any mode.
    fn replace_game(&mut self, origin: Origin, services: &mut Services) {
        self.close_modes(|_| false, services);
        self.session.close(services);
        let pointer = self.session.shown().mouse.spot();
        self.session = Session::new(origin, self.settings.first_click, services);
        self.present(services);
        self.pointer(Action::Move, pointer, services);
    }

    /// A game that waits out of sight is never given up: the new one is played in front of it.
    pub fn start(&mut self, origin: Origin, services: &mut Services) {
        if !self.has_waiting_game() {
            return self.replace_game(origin, services);
        }
        let other = Session::new(origin, self.settings.first_click, services);
        self.close_front(services);
        self.close_modes(|stage| stage.is_in_progress(), services);
        self.in_front.push(Box::new(other));
        self.present(services);
    }

    pub fn enter(&mut self, request: ModeRequest, services: &mut Services) {
        // The analysis board goes back to whatever it was opened on.
        let is_analysis = matches!(request, ModeRequest::Analyse(_));
        let waits = |stage: &dyn Stage| {
            stage.is_in_progress() || is_analysis && stage.shown().phase != Phase::Analysing
        };
        let stage: Box<dyn Stage> = match request {
            ModeRequest::Watch(loaded) => match Viewer::new(loaded, services) {
                Some(viewer) => Box::new(viewer),
                None => return,
            },
            ModeRequest::Analyse(position) => Box::new(Workbench::new(position)),
            ModeRequest::Lesson(kind) => Box::new(Practice::new(Course::Lesson(kind), services)),
            ModeRequest::Mistakes(due) => {
                Box::new(Practice::new(Course::Mistakes(due.into()), services))
            }
        };
        self.close_modes(waits, services);
        self.front().step_back(services);
        self.limit_waiting_games(services);
        self.in_front.push(stage);
        self.present(services);
        self.record_analysis(services);
    }

    /// Analyzing a position of a game counts as a hint for that game. Call it after every change
    /// to the analysis board, because painting can turn any position into that one.
    fn record_analysis(&mut self, services: &mut Services) {
        let Some((front, behind)) = self.in_front.split_last_mut() else {
            return;
        };
        if front.shown().phase != Phase::Analysing {
            return;
        }
        let position = Position::of(front.shown().game);
        let own: &mut dyn Stage = &mut self.session;
        for stage in behind.iter_mut().map(|stage| stage.as_mut()).chain([own]) {
            if position.matches_game(stage.shown().game) {
                if stage
                    .get_game_in_progress()
                    .is_some_and(|(_, record)| record.aids.is_empty())
                {
                    services.show(Extra::Notice(msg!("analysis-is-hint")));
                }
                stage.note_aid(Aid::Hint, services);
            }
        }
    }

    /// Oldest first.
    pub fn list_games_in_progress(&self) -> Vec<(GameKey, &Record)> {
        let in_front = self
            .in_front
            .iter()
            .map(|stage| stage.get_game_in_progress());
        [self.session.get_game_in_progress()]
            .into_iter()
            .chain(in_front)
            .flatten()
            .collect()
    }

    /// Stores the oldest waiting game as abandoned, if more than [`MAX_WAITING_GAME_COUNT`] wait.
    fn limit_waiting_games(&mut self, services: &mut Services) {
        if self.list_games_in_progress().len() <= MAX_WAITING_GAME_COUNT {
            return;
        }
        if self.session.is_in_progress() {
            self.session.close(services);
            let origin = Origin::Fresh(Difficulty::of(self.session.record()));
            self.session = Session::new(origin, self.settings.first_click, services);
        } else if let Some(index) = self
            .in_front
            .iter()
            .position(|stage| stage.is_in_progress())
        {
            self.in_front.remove(index).close(services);
        }
        services.show(Extra::Notice(msg!(
            "oldest-game-abandoned",
            count = MAX_WAITING_GAME_COUNT
        )));
    }

    pub fn leave_mode(&mut self, services: &mut Services) {
        if !self.in_front.is_empty() {
            self.close_front(services);
            self.present(services);
            self.returned_at = Some(services.now());
        }
    }

    fn close_front(&mut self, services: &mut Services) {
        if let Some(mut stage) = self.in_front.pop() {
            stage.close(services);
        }
    }

    /// Closes them from the front, as far as the first that `waits`.
    fn close_modes(&mut self, waits: impl Fn(&dyn Stage) -> bool, services: &mut Services) {
        while self
            .in_front
            .last()
            .is_some_and(|stage| !waits(stage.as_ref()))
        {
            self.close_front(services);
        }
    }

    fn present(&mut self, services: &mut Services) {
        self.returned_at = None;
        services.emit(Event::Replaced);
        if self.has_waiting_game() && !self.shown().phase.is_mode() {
            services.emit(Event::Remark(vec![msg!("own-game-waits")]));
        }
        self.adapt(services);
    }

    fn adapt(&mut self, services: &mut Services) {
        let settings = self.settings.clone();
        let is_minimised = self.is_minimised;
        self.front().adapt(&settings, is_minimised, services);
    }

    pub fn configure(&mut self, settings: &Settings, services: &mut Services) {
        self.settings = settings.clone();
        self.adapt(services);
    }

    pub fn minimise(&mut self, is_minimised: bool, services: &mut Services) {
        self.is_minimised = is_minimised;
        self.adapt(services);
    }

    pub fn pointer(
        &mut self,
        action: Action,
        spot: Spot,
        services: &mut Services,
    ) -> Option<Gesture> {
        // An interface can be a moment behind a change of board.
        let size = self.shown().game.size();
        let is_gone = spot.cell().is_some_and(|pos| !size.contains(pos));
        let spot = if is_gone { Spot::Elsewhere } else { spot };
        let has_just_returned = self
            .returned_at
            .is_some_and(|then| services.now() < then + DOUBLE_CLICK);
        if has_just_returned && spot == Spot::Face {
            return None;
        }
        self.front().pointer(action, spot, services)
    }

    pub fn make_move(&mut self, step: Move, services: &mut Services) {
        if self.shown().game.size().contains(step.pos()) {
            self.front().make_move(step, services);
            self.record_analysis(services);
        }
    }

    pub fn command(&mut self, command: StageCommand, services: &mut Services) {
        self.front().command(command, services);
        self.record_analysis(services);
    }

    pub fn tick(&mut self, services: &mut Services) -> Option<Duration> {
        self.front().tick(services)
    }

    pub fn note_aid(&mut self, aid: Aid, services: &mut Services) {
        self.front().note_aid(aid, services);
    }

    pub fn save(&mut self, services: &mut Services) {
        self.front().save(services);
    }
}
