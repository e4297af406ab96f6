//! The application: callbacks in, [`Ui`] calls out.
//!
//! [`App`] only routes. Its parts own their state and never call each other: each leaves an
//! `Event` with the `Services` that it is lent, and `App::route` passes that on. No part knows
//! egui, the terminal or the system's clock.

mod archive;
mod assistant;
mod auto_play;
mod bulk_tasks;
mod controls;
mod disk;
mod event;
mod exchange;
mod fetcher;
mod figure_panel;
mod jobs;
mod mode;
mod origin;
mod panel_queue;
mod practice;
mod reviewer;
mod services;
mod session;
mod setup;
mod stage;
mod statistics_feed;
mod stopwatch;
mod view;
mod viewer;
mod workbench;
mod worker;

use std::time::Duration;

use archive::Archive;
use assistant::Assistant;
use controls::Controls;
use event::{Event, ModeRequest};
use mode::Stages;
use origin::Origin;
use services::Services;
pub use setup::{Clock, Seeds, Setup, Start};
use view::View;

use crate::formats::position::Position;
use crate::game::{MarkCycle, Move};
use crate::grid::{Pos, Spec};
use crate::mouse::{Action, Gesture, Spot};
use crate::settings::{Difficulty, Settings};
use crate::ui::{Act, Aim, Command, CursorCommand, Options, Phase, StageCommand, Ui};

pub struct App<U: Ui> {
    ui: U,
    services: Services,
    settings: Settings,
    stages: Stages,
    controls: Controls,
    assistant: Assistant,
    archive: Archive,
    view: View,
}

/// What an interface calls.
impl<U: Ui> App<U> {
    /// Gives up the game on the screen, without asking, and covers a new field.
    pub fn new_game(&mut self, spec: Spec) {
        let difficulty = Some(self.stages.difficulty()).filter(|last| last.spec() == spec);
        self.restart(difficulty.unwrap_or(spec.into()));
    }

    pub fn cell_open(&mut self, pos: Pos) {
        self.make_move(Move::Open(pos));
    }

    pub fn cell_mark(&mut self, pos: Pos) {
        let cycle = MarkCycle::with_questions(self.settings.marks);
        self.make_move(Move::Mark(pos, cycle));
    }

    /// Saves whatever is left and closes the interface. If a game cannot be saved,
    /// the player is asked what to do instead.
    pub fn exit_program(&mut self) {
        self.stages.save(&mut self.services);
        self.route();
        let games_in_progress = self.stages.list_games_in_progress();
        self.archive
            .close(&games_in_progress, &self.settings, &mut self.services);
        self.route();
    }

    pub fn cell_chord(&mut self, pos: Pos) {
        self.make_move(Move::Chord(pos));
    }

    /// Opens a cell with no flood, as the prompt game does by default.
    pub fn cell_open_alone(&mut self, pos: Pos) {
        self.make_move(Move::OpenAlone(pos));
    }

    /// `wake` is called, on any thread, when [`Self::tick`] has something to collect.
    pub fn new(ui: U, setup: Setup, wake: impl Fn() + Send + Sync + 'static) -> Self {
        let mut services = Services::new(setup.clock, setup.seeds, wake);
        let mut settings = setup.settings;
        let origin = match &setup.start {
            Start::Resume(record) | Start::ResumeBehindPosition(record, _) => {
                Origin::Resumed(record.clone())
            }
            Start::Level(difficulty) => Origin::Fresh(*difficulty),
            Start::Fresh | Start::File(_) | Start::Position(_) => Origin::Fresh(settings.level),
        };
        let stages = Stages::new(origin, &settings, &mut services);
        let mut archive = Archive::new(setup.store, stages.own_game(), &services);
        match setup.start {
            Start::File(loaded) => services.emit(Event::opening(loaded)),
            Start::Position(position) | Start::ResumeBehindPosition(_, position) => {
                services.emit(Event::Enter(ModeRequest::Analyse(position)))
            }
            Start::Level(difficulty) => {
                settings.level = difficulty;
                archive.save_settings(&settings, &services);
            }
            Start::Fresh | Start::Resume(_) => {}
        }
        let mut app = Self {
            ui,
            services,
            settings,
            stages,
            controls: Controls::default(),
            assistant: Assistant::default(),
            archive,
            view: View::default(),
        };
        app.route();
        app
    }

    pub fn ui(&self) -> &U {
        &self.ui
    }

    /// One raw pointer event, as it happens.
    pub fn pointer(&mut self, action: Action, spot: Spot) {
        self.late_pointer(action, spot, Duration::ZERO);
    }

    /// One raw pointer event that arrived `delay` ago. The move that it makes is timed then.
    pub fn late_pointer(&mut self, action: Action, spot: Spot, delay: Duration) {
        self.pause_after_suspend();
        self.services.hold_clock(delay);
        if let Some(gesture) = self.stages.pointer(action, spot, &mut self.services) {
            self.assistant.stop_auto_play();
            self.controls.hide_cursor(&mut self.services);
            let click_acts = self.controls.is_flag_mode() || self.settings.click_chords;
            match gesture {
                Gesture::Open(pos) if click_acts => self.act(Aim::Cell(pos), Act::Primary),
                Gesture::Open(pos) => self.cell_open(pos),
                Gesture::Mark(pos) => self.cell_mark(pos),
                Gesture::Chord(pos) => self.cell_chord(pos),
                Gesture::NewGame => self.command(Command::NewGame),
            }
        }
        self.assistant
            .detect(&self.stages.shown(), &mut self.services);
        self.route();
        self.services.release_clock();
    }

    pub fn command(&mut self, command: Command) {
        let services = &mut self.services;
        match command {
            // A game that waits out of sight is brought back, not given up.
            Command::NewGame if self.stages.has_waiting_game() => self.stages.leave_mode(services),
            Command::NewGame => self.restart(self.stages.difficulty()),
            Command::Choose(difficulty) => {
                self.settings.level = difficulty;
                self.archive.save_settings(&self.settings, services);
                self.restart(difficulty);
            }
            Command::Configure(settings) => {
                self.settings = settings;
                self.archive.save_settings(&self.settings, services);
                self.stages.configure(&self.settings, services);
            }
            Command::Exit => self.exit_program(),
            Command::Minimised(is_minimised) => self.stages.minimise(is_minimised, services),
            Command::LeaveMode => self.stages.leave_mode(services),
            Command::ToggleFlagMode => self.controls.toggle_flag_mode(),
            Command::ClosePanel if self.archive.panel().is_some() => {
                self.archive.close_panel(services);
            }
            Command::ClosePanel => self.stages.command(StageCommand::ClosePanel, services),
            Command::Analyse => {
                let position = Position::of(self.stages.shown().game);
                services.emit(Event::Enter(ModeRequest::Analyse(position)));
            }
            Command::Lesson(kind) => services.emit(Event::Enter(ModeRequest::Lesson(kind))),
            Command::Cursor(CursorCommand::Paint(seen))
                if self.stages.shown().phase == Phase::Analysing =>
            {
                self.stages.command(StageCommand::Brush(seen), services);
                self.cell_open(self.controls.home(&self.stages.shown()));
            }
            Command::Copy => exchange::copy(&self.stages.shown())
                .into_iter()
                .for_each(|event| services.emit(event)),

            Command::Act(aim, act) => self.act(aim, act),
            Command::Stage(command) => self.stages.command(command, services),
            Command::Cursor(command) => {
                self.controls
                    .command(command, &self.stages.shown(), services)
            }
            Command::Assist(command) => {
                self.assistant
                    .command(command, &self.stages.shown(), services)
            }
            Command::Archive(command) => {
                let shown = self.stages.shown();
                self.archive
                    .command(command, &shown, &self.settings, services);
            }
        }
        self.route();
    }

    /// Collects finished jobs and moves the clocks on. Returns how soon to call it again.
    pub fn tick(&mut self) -> Option<Duration> {
        self.pause_after_suspend();
        self.archive.tick(&self.stages.shown(), &mut self.services);
        self.route();
        let stage_wait = self.stages.tick(&mut self.services);
        self.route();
        while let Some((pos, act)) = self
            .assistant
            .auto_move(&self.stages.shown(), &self.services)
        {
            self.perform(pos, act);
        }
        let assistant_wait = self
            .assistant
            .tick(&self.stages.shown(), &mut self.services);
        self.route();
        stage_wait.into_iter().chain(assistant_wait).min()
    }

    /// Whether a background job, or its answer, is still to come.
    pub fn is_busy(&self) -> bool {
        self.services.jobs().is_busy()
    }

    /// Waits for every background job, for interfaces that have nothing to do meanwhile.
    pub fn finish_jobs(&mut self) {
        while self.is_busy() {
            std::thread::sleep(Duration::from_micros(200));
            self.tick();
        }
    }
}

/// How the parts are connected.
impl<U: Ui> App<U> {
    fn restart(&mut self, difficulty: Difficulty) {
        self.stages
            .start(Origin::Fresh(difficulty), &mut self.services);
        self.route();
    }

    /// The time of a suspend is not counted, so the board must not be in view after it either.
    fn pause_after_suspend(&mut self) {
        if self.services.poll_suspend() {
            self.stages.command(StageCommand::Pause, &mut self.services);
        }
    }

    fn make_move(&mut self, step: Move) {
        self.pause_after_suspend();
        self.stages.make_move(step, &mut self.services);
        self.route();
    }

    fn act(&mut self, aim: Aim, act: Act) {
        let shown = self.stages.shown();
        if let Some((pos, act)) = self.controls.resolve(aim, act, &shown, &mut self.services) {
            self.assistant.stop_auto_play();
            self.perform(pos, act);
        }
    }

    fn perform(&mut self, pos: Pos, act: Act) {
        match act {
            Act::Primary => self.cell_open(pos),
            Act::Mark => self.cell_mark(pos),
            Act::Chord => self.cell_chord(pos),
        }
    }

    /// Passes each event on to the parts that it concerns, and brings the interface up to date.
    fn route(&mut self) {
        while let Some(event) = self.services.next_event() {
            let services = &mut self.services;
            match event {
                Event::Show(extra) => self.ui.show_extra(extra),
                Event::Announce(message) => self.ui.announce(message),
                Event::Sound(sound) if self.settings.sound => self.ui.play_sound(sound),
                Event::Sound(_) => {}
                Event::Closed => self.ui.close(),
                Event::Moved { cells, is_mark } => {
                    if self.stages.shown().is_racing() {
                        self.archive.forget_fetch();
                    }
                    self.view.mark_changed(cells);
                    self.assistant
                        .follow_move(is_mark, &self.stages.shown(), services);
                }
                Event::Replaced => {
                    let shown = self.stages.shown();
                    self.view.mark_all_changed();
                    self.archive.forget_fetch();
                    self.controls.fit_cursor(&shown, services);
                    self.assistant.restart(&shown, services);
                }
                Event::Advise(advice) => self.assistant.advise(advice, services),
                Event::Remark(lines) => self.assistant.remark(lines, services),
                Event::Explain(record, event) => self.assistant.explain(record, event, services),
                Event::Prove => self.assistant.prove(self.stages.shown().game, services),
                Event::Learnt(kind) => {
                    self.settings.note_solved(kind);
                    self.archive.save_settings(&self.settings, services);
                    self.stages.configure(&self.settings, services);
                }
                Event::Mended(mistake) => self.archive.note_solved(mistake, services),
                Event::WantsMistakes => self.archive.fetch_mistakes(services),
                Event::Aided(aid) => self.stages.note_aid(aid, services),
                Event::Start(origin) => self.stages.start(origin, services),
                Event::Enter(request) => self.stages.enter(request, services),
                Event::Progress(game, bytes) => self.archive.append(game, bytes, services),
                Event::Ended(game, record) => {
                    self.archive.keep(game, record, &self.settings, services)
                }
            }
        }
        self.refresh();
    }

    fn refresh(&mut self) {
        let shown = self.stages.shown();
        let options = Options {
            settings: self.settings.clone(),
            difficulty: self.stages.difficulty(),
            rule: shown.rule(&self.settings),
            phase: shown.phase,
            is_paused: shown.is_hidden,
            has_waiting_game: self.stages.has_waiting_game(),
            shows_odds: self.assistant.shows_odds(),
            is_auto_playing: self.assistant.is_auto_playing(),
            is_flag_mode: self.controls.is_flag_mode(),
        };
        let panel = self.archive.panel().or(shown.panel);
        self.view
            .update(&mut self.ui, &shown, self.services.now(), options, panel);
    }
}
