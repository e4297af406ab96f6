//! A game that the player is playing: its rules, mouse, record and timer, kept in step.

use std::time::Duration;

use super::event::Event;
use super::figure_panel::FigurePanel;
use super::jobs::Job;
use super::origin::Origin;
use super::services::Services;
use super::stage::{Shown, Stage};
use super::stopwatch::Stopwatch;
use super::view::tile;
use crate::analysis::advice::Advice;
use crate::deal::{self, DealError, FirstClick};
use crate::game::{Game, Layout, Move, Status};
use crate::grid::Pos;
use crate::message::{Message, msg, seconds};
use crate::mouse::{Action, Gesture, Hold, Mouse, Spot};
use crate::record::codec::Encoder;
use crate::record::{Aid, Input, Playback, Record, timer_seconds};
use crate::settings::Settings;
use crate::solver::Cancel;
use crate::store::GameKey;
use crate::ui::{Panel, Phase, Sound, StageCommand};

/// How far the laying of the mines has come.
enum Deal {
    Unlaid,
    /// With the moves made meanwhile, the first click first.
    Dealing(Job<Result<Layout, DealError>>, Vec<Move>),
    /// The first-click rule could not be met for that move, and the player is being asked.
    Refused(Move, Panel),
    /// With the cell to start from, if it is a known board that is yet to be shown.
    Laid(Option<Pos>),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Progress {
    Untouched,
    /// Cells are marked, which makes the game worth keeping, but the timer has not started.
    Marked,
    Started,
}

pub struct Session {
    key: GameKey,
    game: Game,
    mouse: Mouse,
    record: Record,
    deal: Deal,
    progress: Progress,
    stopwatch: Stopwatch,
    /// The last whole second that was saved and sounded.
    second: Option<u32>,
    /// Set by the pause key, on a resumed game, and behind a mode. A click or a key ends it.
    is_paused: bool,
    is_minimised: bool,
    /// The clock has stood still since the first click. Once it runs again the game was paused.
    has_clock_stopped: bool,
    encoder: Encoder,
    figures: FigurePanel,
}

impl Session {
    pub fn new(origin: Origin, rule: FirstClick, services: &mut Services) -> Self {
        let is_resumed = matches!(origin, Origin::Resumed(_));
        let start_cell = match &origin {
            Origin::KnownBoard(_, start_cell) => *start_cell,
            Origin::Fresh(_) | Origin::Resumed(_) | Origin::Rewound(..) => None,
        };
        let record = origin.into_record(rule, services.seeds());
        let mut this = Self {
            key: services.new_game_key(),
            game: Playback::at_end(&record).game,
            mouse: Mouse::default(),
            deal: record
                .layout
                .as_ref()
                .map_or(Deal::Unlaid, |_| Deal::Laid(start_cell)),
            progress: match (record.is_started(), record.is_touched()) {
                (true, _) => Progress::Started,
                (false, true) => Progress::Marked,
                (false, false) => Progress::Untouched,
            },
            stopwatch: Stopwatch::stopped_at(record.clock_ms),
            second: record.is_started().then_some(record.clock_ms / 1000),
            is_paused: is_resumed && record.is_touched(),
            is_minimised: false,
            has_clock_stopped: false,
            encoder: Encoder::default(),
            figures: FigurePanel::default(),
            record,
        };
        if this.is_paused {
            this.encoder = Encoder::resume(&this.record);
            services.emit(Event::Announce(msg!("paused")));
        }
        this
    }

    pub fn key(&self) -> GameKey {
        self.key
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    fn pause(&mut self, is_paused: bool, services: &mut Services) {
        if self.game.is_live() {
            self.pointer(Action::Cancel, self.mouse.spot(), services);
            self.is_paused = is_paused;
            let message = if is_paused {
                msg!("paused")
            } else {
                msg!("resumed")
            };
            services.emit(Event::Announce(message));
            self.save(services);
        }
    }

    /// Starts or stops the timer as the game's state demands, and writes what the record has gained.
    fn write_progress(&mut self, services: &mut Services) {
        let now = services.now();
        let is_under_way = self.progress == Progress::Started && self.game.is_live();
        let runs = is_under_way && !self.is_paused && !self.is_minimised;
        self.record.was_paused |= runs && self.has_clock_stopped;
        self.has_clock_stopped = is_under_way && !runs;
        self.stopwatch.set_running(runs, now);
        self.record.clock_ms = self.record.clock_ms.max(self.stopwatch.time_ms(now));
        if self.progress != Progress::Untouched {
            services.emit(Event::Progress(self.key, self.encoder.more(&self.record)));
        }
    }

    fn start_deal(&mut self, first: Move, services: &mut Services) {
        let Record { spec, rule, .. } = self.record;
        let mut random = services.random();
        let mut deal =
            move |cancel: &Cancel| deal::deal(spec, first.pos(), rule, &mut random, cancel);
        if rule.is_no_guess() {
            let job = services.jobs().spawn(move |cancel| Ok(deal(cancel)));
            self.deal = Deal::Dealing(job, vec![first]);
        } else {
            self.finish_deal(deal(&Cancel::default()), &[first], services);
        }
    }

    fn finish_deal(
        &mut self,
        dealt: Result<Layout, DealError>,
        moves: &[Move],
        services: &mut Services,
    ) {
        match dealt {
            Ok(layout) => {
                self.record.layout = Some(layout.clone());
                self.game.lay(layout);
                self.deal = Deal::Laid(None);
                moves.iter().for_each(|&step| self.apply(step, services));
            }
            Err(error) => self.refuse_deal(moves[0], error.into(), error == DealError::NotFound),
        }
    }

    fn refuse_deal(&mut self, first_move: Move, cause: Message, can_retry: bool) {
        let retry = can_retry.then_some(self.record.rule);
        self.deal = Deal::Refused(first_move, Panel::NoDeal { cause, retry });
    }

    fn apply(&mut self, step: Move, services: &mut Services) {
        if !self.game.is_live() {
            return;
        }
        if step.starts_timer() && self.progress != Progress::Started {
            self.progress = Progress::Started;
            self.record.started_ms = services.date_ms();
        } else if self.progress == Progress::Untouched {
            self.progress = Progress::Marked;
        }
        self.record
            .push(self.stopwatch.time_ms(services.now()), Input::Move(step));
        let cells = self.game.apply(step);
        self.write_progress(services);
        if !cells.is_empty() {
            services.emit(Event::Announce(self.describe(step, &cells)));
            let is_mark = matches!(step, Move::Mark(..));
            services.emit(Event::Moved { cells, is_mark });
        }
        if !self.game.is_live() {
            services.emit(Event::Ended(self.key, self.record.clone()));
            let is_won = self.game.status() == Status::Won;
            services.emit(Event::Sound(if is_won { Sound::Win } else { Sound::Loss }));
        }
        self.show_figures(services);
    }

    fn describe(&self, step: Move, changed: &[Pos]) -> Message {
        let game = &self.game;
        let cell = tile(game.cell(changed[0]), false).at(changed[0]);
        match (game.status(), step) {
            (Status::Won, _) => msg!("you-won", time = seconds(self.record.clock_ms)),
            (Status::Lost, _) => msg!("you-lost"),
            (Status::Live, Move::Mark(..)) => msg!("marked", cell = cell, left = game.mines_left()),
            (Status::Live, _) => msg!("opened", cell = cell, count = changed.len()),
        }
    }

    fn show_figures(&mut self, services: &mut Services) {
        let time_ms = self.stopwatch.time_ms(services.now());
        self.figures
            .update(&self.record, self.game.is_live(), time_ms, services);
    }

    /// Whether a pointer event belongs in the replay. `before` is the mouse before it.
    fn is_worth_recording(&self, action: Action, before: Mouse) -> bool {
        match action {
            Action::Move => {
                // Every motion counts: skipping any would cut corners and shorten the path.
                (self.progress == Progress::Started || before.hold() != Hold::Idle)
                    && before.spot() != self.mouse.spot()
            }
            Action::Cancel => before.is_any_down(),
            Action::Press(_) | Action::ShiftPress | Action::Release(_) => {
                ![before.hold(), self.mouse.hold()].contains(&Hold::Face)
            }
        }
    }
}

impl Stage for Session {
    fn shown(&self) -> Shown<'_> {
        let is_started = self.progress == Progress::Started;
        let phase = match self.game.status() {
            Status::Live if is_started => Phase::Playing,
            Status::Live => Phase::Ready,
            Status::Won => Phase::Won,
            Status::Lost => Phase::Lost,
        };
        Shown {
            timer: is_started.then_some(self.stopwatch),
            record: Some(&self.record),
            // Some desktops go on showing a window that they were asked to minimise.
            is_hidden: self.is_paused || self.is_minimised && self.game.is_live(),
            is_dealing: matches!(self.deal, Deal::Dealing(..)),
            panel: match &self.deal {
                Deal::Refused(_, panel) => Some(panel),
                Deal::Unlaid | Deal::Dealing(..) | Deal::Laid(_) => None,
            },
            ..Shown::new(&self.game, phase, &self.mouse)
        }
    }

    /// The click that ends a pause means no more than that.
    fn pointer(&mut self, action: Action, spot: Spot, services: &mut Services) -> Option<Gesture> {
        let before = self.mouse;
        let is_live = self.game.is_live() && !self.is_paused;
        let gesture = self.mouse.handle(action, spot, is_live);
        if self.is_paused && matches!(action, Action::Release(button) if before.is_down(button)) {
            self.pause(false, services);
        }
        let time_ms = self.stopwatch.time_ms(services.now());
        if is_live && self.is_worth_recording(action, before) {
            self.record
                .push(time_ms, Input::Pointer(action, spot.point()));
        }
        gesture
    }

    fn make_move(&mut self, step: Move, services: &mut Services) {
        match &mut self.deal {
            _ if self.is_minimised => {}
            _ if self.is_paused => self.pause(false, services),
            Deal::Dealing(_, moves) => moves.push(step),
            Deal::Unlaid | Deal::Refused(..) if !self.game.targets(step).is_empty() => {
                self.start_deal(step, services)
            }
            Deal::Unlaid | Deal::Refused(..) | Deal::Laid(_) => {
                self.record.has_only_inherited_moves = false;
                self.apply(step, services);
            }
        }
    }

    fn command(&mut self, command: StageCommand, services: &mut Services) {
        match (command, &self.deal) {
            (StageCommand::TogglePause, _) => self.pause(!self.is_paused, services),
            (StageCommand::Pause, _) if self.stopwatch.is_running() => self.pause(true, services),
            (StageCommand::Deal(rule), &Deal::Refused(first, _)) => {
                self.record.rule = rule;
                self.start_deal(first, services);
            }
            (StageCommand::ClosePanel, Deal::Refused(..)) => self.deal = Deal::Unlaid,
            _ => {}
        }
    }

    fn tick(&mut self, services: &mut Services) -> Option<Duration> {
        if let Deal::Dealing(job, moves) = &mut self.deal
            && let Some(dealt) = job.answer()
        {
            let moves = std::mem::take(moves);
            match dealt {
                Ok(dealt) => self.finish_deal(dealt, &moves, services),
                Err(crash) => self.refuse_deal(moves[0], crash, true),
            }
        }
        let figures_wait = self.figures.tick(services);
        if !self.stopwatch.is_running() {
            return None;
        }
        let time_ms = self.stopwatch.time_ms(services.now());
        let second = time_ms / 1000;
        if self.second.replace(second) != Some(second) {
            self.save(services);
            if timer_seconds(time_ms) == second + 1 {
                services.emit(Event::Sound(Sound::Tick));
            }
        }
        let to_next_second = Duration::from_millis((1000 - time_ms % 1000).into());
        let wait = figures_wait.inspect(|_| self.show_figures(services));
        Some(wait.map_or(to_next_second, |wait| wait.min(to_next_second)))
    }

    fn adapt(&mut self, settings: &Settings, is_minimised: bool, services: &mut Services) {
        if is_minimised {
            self.pointer(Action::Cancel, self.mouse.spot(), services);
        }
        self.is_minimised = is_minimised;
        match &mut self.deal {
            // A new rule holds at once, unless the mines are already down.
            Deal::Unlaid => self.record.rule = settings.first_click,
            // A no-guess board keeps its promise from one cell only, so that cell opens by
            // itself. On any other board it is pointed out.
            Deal::Laid(start_cell) => match start_cell.take() {
                Some(pos) if self.record.rule.is_no_guess() => {
                    self.apply(Move::Open(pos), services)
                }
                Some(pos) => services.emit(Event::Advise(Advice::pointing_at(pos).into())),
                None => {}
            },
            Deal::Dealing(..) | Deal::Refused(..) => {}
        }
        self.save(services);
        if self.figures.show_when(settings.figures) {
            self.show_figures(services);
        }
    }

    fn note_aid(&mut self, aid: Aid, services: &mut Services) {
        if self.game.is_live() && !self.record.aids.has(aid) {
            self.record.aids.add(aid);
            self.save(services);
        }
    }

    fn save(&mut self, services: &mut Services) {
        if self.game.is_live() {
            self.write_progress(services);
        }
    }

    fn get_game_in_progress(&self) -> Option<(GameKey, &Record)> {
        (self.game.is_live() && self.progress != Progress::Untouched)
            .then_some((self.key, &self.record))
    }

    fn step_back(&mut self, services: &mut Services) {
        if !matches!(self.deal, Deal::Laid(_)) {
            self.deal = Deal::Unlaid;
        }
        self.figures = FigurePanel::default();
        self.pointer(Action::Cancel, Spot::Elsewhere, services);
        self.is_paused = self.is_in_progress();
        self.save(services);
    }

    fn close(&mut self, services: &mut Services) {
        if self.is_in_progress() {
            self.record.is_abandoned = true;
            self.write_progress(services);
            services.emit(Event::Ended(self.key, self.record.clone()));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::{Clock, Seeds};
    use crate::grid::Level;

    struct StoppedClock;

    impl Clock for StoppedClock {
        fn now(&self) -> Duration {
            Duration::ZERO
        }

        fn get_suspended_time(&self) -> Duration {
            Duration::ZERO
        }

        fn date_ms(&self) -> i64 {
            0
        }
    }

    /// Starts a session whose first click is being dealt by `generate`.
    fn start_dealing(
        generate: impl FnOnce(&Cancel) -> Result<Layout, DealError> + Send + 'static,
    ) -> (Session, Services) {
        let mut services = Services::new(Box::new(StoppedClock), Seeds::new(None), || ());
        let origin = Origin::Fresh(Level::Beginner.spec().into());
        let mut session = Session::new(origin, FirstClick::NoGuess, &mut services);
        let job = services.jobs().spawn(|cancel| Ok(generate(cancel)));
        session.deal = Deal::Dealing(job, vec![Move::Open(Pos::default())]);
        (session, services)
    }

    #[test]
    fn a_panic_in_the_generator_is_reported_as_an_internal_error() {
        let (mut session, mut services) = start_dealing(|_| panic!("on purpose"));
        while session.shown().is_dealing {
            session.tick(&mut services);
        }
        let expected = Panel::NoDeal {
            cause: msg!("job-crashed", cause = "on purpose"),
            retry: Some(FirstClick::NoGuess),
        };
        assert_eq!(session.shown().panel, Some(&expected));
    }

    #[test]
    fn replacing_a_session_cancels_its_deal() {
        let (sender, cancels) = std::sync::mpsc::channel();
        let (session, _services) = start_dealing(move |cancel| {
            sender.send(cancel.clone()).unwrap();
            Err(DealError::NotFound)
        });
        let cancel = cancels.recv().unwrap();
        assert!(!cancel.is_cancelled());
        drop(session);
        assert!(cancel.is_cancelled());
    }
}
