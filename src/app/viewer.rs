//! The mode that plays a replay.

use std::sync::Arc;
use std::time::Duration;

use super::event::Event;
use super::jobs::Job;
use super::origin::Origin;
use super::services::Services;
use super::stage::{Shown, Stage};
use super::stopwatch::Stopwatch;
use crate::analysis::clicks::Clicks;
use crate::analysis::figures::{Figures, Searched};
use crate::analysis::review::{Judged, review};
use crate::analysis::study::Study;
use crate::formats::{Claim, Loaded};
use crate::message::{Message, msg};
use crate::mouse::{Action, Gesture, Hold, Mouse, Spot};
use crate::record::{Outcome, Playback, Record};
use crate::settings::Settings;
use crate::ui::{Extra, Layer, Phase, Replay, SPEEDS, StageCommand, ViewerCommand};

const FRAME: Duration = Duration::from_millis(16);

pub struct Viewer {
    record: Arc<Record>,
    name: String,
    /// The game so far, and its figures.
    figures: Figures,
    /// What the file says of the game.
    claim: Claim,
    /// How the game ends, and what can be laid over it.
    study: Option<(Outcome, Arc<Study>)>,
    review: Option<(Vec<Judged>, Searched)>,
    layers: Vec<Layer>,
    /// The player's own mouse, which can only press the face.
    mouse: Mouse,
    position: Duration,
    speed: f32,
    /// When the position last moved on, while playing.
    played_at: Option<Duration>,
    studying: Option<Job<(Figures, Study)>>,
    reviewing: Option<Job<(Vec<Judged>, Searched)>>,
}

fn whole_game(record: &Record) -> Result<Figures, Message> {
    Figures::of(record).ok_or_else(|| msg!("no-mines-yet"))
}

impl Viewer {
    /// `None` if the mines were never laid.
    pub fn new(loaded: Loaded, services: &Services) -> Option<Self> {
        let record = Arc::new(loaded.record);
        Some(Self {
            figures: Figures::at_start(&record)?,
            record,
            name: loaded.name,
            claim: loaded.claim,
            study: None,
            review: None,
            layers: Vec::new(),
            mouse: Mouse::default(),
            position: Duration::ZERO,
            speed: 1.0,
            played_at: Some(services.now()),
            studying: None,
            reviewing: None,
        })
    }

    /// Starts whichever of the study and the review is neither done nor under way.
    fn start_jobs(&mut self, services: &Services) {
        if self.study.is_none() && self.studying.is_none() {
            let record = self.record.clone();
            self.studying = Some(services.jobs().spawn(move |_| {
                let figures = whole_game(&record)?;
                let study = Study::of(&record, &figures.layout, &figures.survey);
                Ok((figures, study))
            }));
        }
        if self.review.is_none() && self.reviewing.is_none() {
            let record = self.record.clone();
            self.reviewing = Some(services.jobs().spawn(move |cancel| {
                let moves = review(&record, cancel);
                let searched = Searched::of(&whole_game(&record)?, &moves);
                Ok((moves, searched))
            }));
        }
    }

    fn playback(&self) -> &Playback {
        &self.figures.clicks.playback
    }

    fn time_ms(&self) -> u32 {
        self.position.as_millis() as u32
    }

    fn length(&self) -> Duration {
        Duration::from_millis(self.record.clock_ms.into())
    }

    /// Shows the game with that many events played. Going back plays it again from the start.
    fn play_events(&mut self, events: usize, services: &mut Services) {
        let mut cells = Vec::new();
        if events < self.playback().played {
            self.figures.clicks = Clicks::new(&self.record);
            cells.extend(self.record.spec.size().positions());
        }
        while self.playback().played < events
            && let Some((_, changed)) = self.figures.clicks.step(&self.record)
        {
            cells.extend(changed);
        }
        if !cells.is_empty() {
            self.figures.follow_game();
            services.emit(Event::Moved {
                cells,
                is_mark: false,
            });
        }
        self.figures.time_ms = self.time_ms();
        services.show(Extra::Figures(self.figures.replay_table(
            &self.record.player,
            self.study.as_ref().map(|&(outcome, _)| outcome),
            self.review.as_ref().map(|(_, searched)| searched),
        )));
        services.show(Extra::Replay(Some(Replay {
            name: self.name.clone(),
            played: self.playback().played,
            layers: self.layers.clone(),
            study: self.study.as_ref().map(|(_, study)| study.clone()),
            time_ms: self.time_ms(),
            length_ms: self.record.clock_ms,
            is_playing: self.played_at.is_some(),
            speed: self.speed,
            pointer: self.playback().mouse.spot().point(),
        })));
    }

    fn go_to(&mut self, position: Duration, services: &mut Services) {
        self.position = position.min(self.length());
        let events = &self.record.events;
        self.play_events(
            events.partition_point(|event| event.time_ms <= self.time_ms()),
            services,
        );
    }

    fn stop_after(&mut self, events: usize, services: &mut Services) {
        let last = self.record.events[..events].last();
        self.position = Duration::from_millis(last.map_or(0, |event| event.time_ms).into());
        self.played_at = None;
        self.play_events(events, services);
    }

    /// How many events are played once the next move is made, or the last one taken back.
    fn one_move_on(&self, backwards: bool) -> usize {
        let played = self.playback().played;
        let mut after_moves = self.record.moves().map(|(event, _)| event + 1);
        if backwards {
            after_moves.rfind(|&events| events < played).unwrap_or(0)
        } else {
            after_moves
                .find(|&events| events > played)
                .unwrap_or(played)
        }
    }

    /// After the last guess comes the first again.
    fn next_guess(&self, backwards: bool) -> Option<usize> {
        let played = self.playback().played;
        let guesses = self
            .review
            .as_ref()?
            .0
            .iter()
            .filter(|judged| judged.is_guess());
        let mut events = guesses.map(|guess| guess.event);
        if backwards {
            events.rfind(|&event| event < played)
        } else {
            events
                .clone()
                .find(|&event| event > played)
                .or(events.next())
        }
    }

    /// Goes to just before the move at that event, and asks a question about it.
    fn ask_at(&mut self, event: usize, question: Event, services: &mut Services) {
        if event < self.record.events.len() {
            self.stop_after(event, services);
            services.emit(question);
        }
    }

    fn explain(&mut self, event: usize, services: &mut Services) {
        self.ask_at(event, Event::Explain(self.record.clone(), event), services);
    }

    /// At the game's end, that is from just before its last move.
    fn play_from_here(&self, services: &mut Services) {
        let Some((last_move, _)) = self.record.moves().next_back() else {
            return;
        };
        let record = Record {
            started_ms: services.date_ms(),
            player: String::new(),
            ..Record::clone(&self.record)
        };
        services.emit(Event::Start(Origin::Rewound(
            record,
            self.playback().played.min(last_move),
        )));
    }

    fn refresh(&mut self, services: &mut Services) {
        self.play_events(self.playback().played, services);
    }

    fn set_speed(&mut self, speed: Option<f32>, services: &mut Services) {
        self.speed = speed.unwrap_or(self.speed);
        self.refresh(services);
    }

    fn collect_answers(&mut self, services: &mut Services) {
        if let Some(Ok((figures, study))) = Job::collect(&mut self.studying) {
            services.emit(Event::Remark(figures.disputes(self.claim)));
            self.study = Some((figures.outcome, Arc::new(study)));
            self.refresh(services);
        }
        if let Some(Ok(review)) = Job::collect(&mut self.reviewing) {
            self.review = Some(review);
            self.show_review(services);
        }
    }

    fn show_review(&mut self, services: &mut Services) {
        self.refresh(services);
        services.show(Extra::Review(
            self.review.as_ref().map(|(moves, _)| moves.clone()),
        ));
    }
}

impl Stage for Viewer {
    fn shown(&self) -> Shown<'_> {
        let game = &self.playback().game;
        let is_on_face = self.mouse.hold() == Hold::Face;
        let mouse = if is_on_face {
            &self.mouse
        } else {
            &self.playback().mouse
        };
        Shown {
            pointed: self.mouse.spot().cell(),
            timer: (game.opened() > 0).then(|| Stopwatch::stopped_at(self.time_ms())),
            record: Some(&self.record),
            ..Shown::new(game, Phase::Watching, mouse)
        }
    }

    fn pointer(&mut self, action: Action, spot: Spot, _: &mut Services) -> Option<Gesture> {
        self.mouse.handle(action, spot, false)
    }

    fn command(&mut self, command: StageCommand, services: &mut Services) {
        let StageCommand::Viewer(command) = command else {
            return;
        };
        let mut speeds = SPEEDS.into_iter();
        match command {
            ViewerCommand::Speed(speed) => self.set_speed(Some(speed), services),
            ViewerCommand::Faster => {
                self.set_speed(speeds.find(|&speed| speed > self.speed), services)
            }
            ViewerCommand::Slower => {
                self.set_speed(speeds.rfind(|&speed| speed < self.speed), services)
            }
            ViewerCommand::TogglePlay => {
                self.played_at = self.played_at.xor(Some(services.now()));
                let starts_over = self.played_at.is_some() && self.position >= self.length();
                self.go_to(
                    if starts_over {
                        Duration::ZERO
                    } else {
                        self.position
                    },
                    services,
                );
            }
            ViewerCommand::Seek { time_ms } => {
                self.go_to(Duration::from_millis(time_ms.into()), services)
            }
            ViewerCommand::Step { backwards } => {
                self.stop_after(self.one_move_on(backwards), services)
            }
            ViewerCommand::Explain { event } => self.explain(event, services),
            ViewerCommand::Prove { event } => self.ask_at(event, Event::Prove, services),
            ViewerCommand::PlayFromHere => self.play_from_here(services),
            ViewerCommand::Toggle(layer) => {
                if self.layers.extract_if(.., |shown| *shown == layer).count() == 0 {
                    self.layers.push(layer);
                }
                self.refresh(services);
            }
            ViewerCommand::NextGuess { backwards } => {
                if let Some(event) = self.next_guess(backwards) {
                    self.explain(event, services);
                }
            }
        }
    }

    fn tick(&mut self, services: &mut Services) -> Option<Duration> {
        self.collect_answers(services);
        let now = services.now();
        let position = self.position + now.saturating_sub(self.played_at?).mul_f32(self.speed);
        self.played_at = (position < self.length()).then_some(now);
        self.go_to(position, services);
        self.played_at.map(|_| FRAME)
    }

    fn adapt(&mut self, _: &Settings, is_minimised: bool, services: &mut Services) {
        self.played_at.take_if(|_| is_minimised);
        self.start_jobs(services);
        self.show_review(services);
    }

    fn step_back(&mut self, services: &mut Services) {
        self.played_at = None;
        self.studying = None;
        self.reviewing = None;
        services.show(Extra::Replay(None));
        services.show(Extra::Review(None));
    }
}
