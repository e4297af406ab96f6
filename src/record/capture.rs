//! Between records and the bare pointer events that other programs store.

use super::{Input, PROGRAM, Playback, Record};
use crate::game::{Cell, Game, Layout, MarkCycle, Move};
use crate::grid::Pos;
use crate::message::{Message, msg};
use crate::mouse::{Action, Button, Gesture, Hold, Mouse, Point};

/// A pointer event with no move attached.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Click {
    pub time_ms: u32,
    pub action: Action,
    pub point: Option<Point>,
}

/// Builds a record from pointer events, by the mouse and the rules that live play uses.
pub struct Capture {
    pub record: Record,
    pub cycle: MarkCycle,
    /// A left click on an open cell is a chord, as on the web.
    pub click_chords: bool,
    /// Arbiter's middle button chords at its release, whatever the other two are doing.
    pub is_middle_apart: bool,
    /// The program counts a left click that is released off the field. It is kept as a wasted
    /// click on the cell last opened.
    pub counts_misses: bool,
    pub is_ours: bool,
    last_opened: Option<Pos>,
    game: Game,
    mouse: Mouse,
    cell_px: u16,
    /// The file's time at the first opening, where the game's clock starts.
    start_ms: Option<i64>,
}

impl Capture {
    pub fn new(layout: Layout, cell_px: u16, cycle: MarkCycle) -> Self {
        let game = Game::with_layout(layout.clone());
        Self {
            record: Record::of_board(layout),
            cycle,
            click_chords: false,
            is_middle_apart: false,
            counts_misses: true,
            is_ours: false,
            last_opened: None,
            game,
            mouse: Mouse::default(),
            cell_px,
            start_ms: None,
        }
    }

    /// Our own files go by the game's clock, which a move that opens nothing can start.
    pub fn written_by(mut self, program: &str) -> Self {
        self.is_ours = program.split(' ').next() == PROGRAM.split(' ').next();
        self.start_ms = self.is_ours.then_some(0);
        self.is_middle_apart = program.contains("Arbiter");
        self.counts_misses = !self.is_ours && !self.is_middle_apart;
        self
    }

    pub fn is_down(&self, button: Button) -> bool {
        self.mouse.is_down(button)
    }

    /// A flag that stands before the events begin.
    pub fn flag(&mut self, pos: Pos) {
        self.play(0, Move::Mark(pos, self.cycle));
    }

    /// An event in the file's own time and pixels. Those after the game's end are dropped.
    ///
    /// # Errors
    /// Fails if a button event is earlier than the game's start, or ends the game at a negative
    /// `time_ms`. Either would make the game look faster than it was.
    pub fn pointer(
        &mut self,
        time_ms: i64,
        action: Action,
        x_px: i64,
        y_px: i64,
    ) -> Result<(), Message> {
        if !self.game.is_live() {
            return Ok(());
        }
        let time_error = || msg!("event-before-start", time_ms = time_ms);
        if action != Action::Move && self.start_ms.is_some_and(|start_ms| time_ms < start_ms) {
            return Err(time_error());
        }
        let point = Point::on_field(self.game.size(), x_px, y_px, self.cell_px);
        let clock_ms = self.start_ms.map_or(0, |start| {
            time_ms.saturating_sub(start).clamp(0, u32::MAX.into()) as u32
        });
        let (action, middle_chord) = match action {
            Action::Press(Button::Middle) if self.is_middle_apart => (Action::Move, None),
            Action::Release(Button::Middle) if self.is_middle_apart => (
                Action::Move,
                point.map(|point| Gesture::Chord(point.cell())),
            ),
            _ => (action, None),
        };
        self.record.push(clock_ms, Input::Pointer(action, point));
        let is_miss = (action, point, self.mouse.hold())
            == (Action::Release(Button::Left), None, Hold::Single);
        if let Some(pos) = self.last_opened.filter(|_| is_miss && self.counts_misses) {
            self.play(clock_ms, Move::Open(pos));
        }
        match self
            .mouse
            .handle(action, point.into(), true)
            .or(middle_chord)
        {
            Some(Gesture::Open(pos))
                if self.click_chords && self.game.cell(pos).number().is_some() =>
            {
                self.play(clock_ms, Move::Chord(pos))
            }
            Some(Gesture::Open(pos)) => self.play(clock_ms, Move::Open(pos)),
            Some(Gesture::Mark(pos)) => self.play(clock_ms, Move::Mark(pos, self.cycle)),
            Some(Gesture::Chord(pos)) => self.play(clock_ms, Move::Chord(pos)),
            Some(Gesture::NewGame) | None => {}
        }
        if self.game.opened() > 0 {
            self.start_ms.get_or_insert(time_ms);
        }
        if time_ms < 0 && !self.game.is_live() {
            return Err(time_error());
        }
        Ok(())
    }

    /// A program may read its clock once more after the last click. That reading is the time.
    pub fn end_at(&mut self, time_ms: u32) {
        const MOST_LAG_MS: u32 = 10;
        let last_ms = self.record.clock_ms;
        if !self.game.is_live()
            && (last_ms..=last_ms.saturating_add(MOST_LAG_MS)).contains(&time_ms)
        {
            // The last move, and the pointer event that made it.
            self.record
                .events
                .iter_mut()
                .rev()
                .take(2)
                .for_each(|event| event.time_ms = time_ms);
            self.record.clock_ms = time_ms;
        }
    }

    fn play(&mut self, clock_ms: u32, step: Move) {
        self.record.push(clock_ms, Input::Move(step));
        self.game.apply(step);
        if self.game.cell(step.pos()).number().is_some() {
            self.last_opened = Some(step.pos());
        }
    }
}

impl Record {
    /// Left and right clicks that play this game under that mark cycle: the player's own where
    /// they do so, and otherwise a click for each move along the player's path.
    /// Pointer motions are thinned so that about `max_motion_count` remain.
    pub fn clicks(&self, cycle: MarkCycle, max_motion_count: usize) -> Vec<Click> {
        let mut clicks = self
            .own_clicks(cycle)
            .unwrap_or_else(|| self.made_up_clicks(cycle));
        let stride = clicks.len().div_ceil(max_motion_count);
        // Counted from the end, so that the last event is always kept.
        let mut remaining_count = clicks.len();
        clicks.retain(|click| {
            remaining_count -= 1;
            click.action != Action::Move || remaining_count.is_multiple_of(stride)
        });
        // An unfinished game's clock ran on after its last click.
        if let Some(&last) = clicks.last().filter(|last| last.time_ms < self.clock_ms) {
            clicks.push(Click {
                time_ms: self.clock_ms,
                action: Action::Move,
                ..last
            });
        }
        clicks
    }

    /// Whether a question mark ever stood on the board.
    pub fn has_questions(&self) -> bool {
        let mut playback = Playback::new(self);
        while let Some((_, changed)) = playback.step(self) {
            if changed
                .iter()
                .any(|&pos| playback.game.cell(pos) == Cell::Question)
            {
                return true;
            }
        }
        false
    }

    fn own_clicks(&self, cycle: MarkCycle) -> Option<Vec<Click>> {
        let mut capture = Capture::new(self.layout.clone()?, Point::CELL_PX, cycle);
        capture.counts_misses = false;
        let mut clicks = Vec::new();
        for event in &self.events {
            let Input::Pointer(action, point) = event.input else {
                continue;
            };
            if matches!(
                action,
                Action::ShiftPress | Action::Cancel | Action::Press(Button::Middle)
            ) {
                return None;
            }
            let (x_px, y_px) = point.map_or((-1, -1), |point| (point.x.into(), point.y.into()));
            capture
                .pointer(event.time_ms.into(), action, x_px, y_px)
                .ok()?;
            clicks.push(Click {
                time_ms: event.time_ms,
                action,
                point,
            });
        }
        let effects = |record: &Self| {
            let mut playback = Playback::new(record);
            let steps = std::iter::from_fn(|| {
                let (event, changed) = playback.step(record)?;
                Some(
                    matches!(event.input, Input::Move(_))
                        .then(|| changed.first().map(|&pos| (pos, playback.game.cell(pos)))),
                )
            });
            steps.flatten().collect::<Vec<_>>()
        };
        (effects(&capture.record) == effects(self)).then_some(clicks)
    }

    fn made_up_clicks(&self, cycle: MarkCycle) -> Vec<Click> {
        use Action::{Press, Release};
        use Button::{Left, Right};
        let mut playback = Playback::new(self);
        let mut theirs = Playback::new(self).game;
        let mut clicks = Vec::new();
        while let Some((event, _)) = playback.step(self) {
            let mut add = |point, actions: &[Action]| {
                clicks.extend(actions.iter().map(|&action| Click {
                    time_ms: event.time_ms,
                    action,
                    point,
                }));
            };
            let step = match event.input {
                Input::Pointer(_, point) => {
                    add(point, &[Action::Move]);
                    continue;
                }
                Input::Move(step) => step,
            };
            let under_pointer = playback
                .mouse
                .spot()
                .point()
                .filter(|point| point.cell() == step.pos());
            let point = under_pointer.or(Some(Point::centre_of(step.pos())));
            match step {
                Move::Open(_) | Move::OpenAlone(_) => add(point, &[Press(Left), Release(Left)]),
                Move::Chord(_) => add(
                    point,
                    &[Press(Left), Press(Right), Release(Left), Release(Right)],
                ),
                Move::Mark(pos, _) => {
                    // Without question marks, a question is as good as a covered cell.
                    let wanted = match (playback.game.cell(pos), cycle) {
                        (Cell::Question, MarkCycle::FlagOnly) => Cell::Covered,
                        (cell, _) => cell,
                    };
                    while theirs.cell(pos) != wanted
                        && !theirs.apply(Move::Mark(pos, cycle)).is_empty()
                    {
                        add(point, &[Press(Right), Release(Right)]);
                    }
                    continue;
                }
            }
            theirs.apply(step);
        }
        clicks
    }
}
