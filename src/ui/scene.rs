//! All that the application has said, kept for the next drawing. The window and the consoles
//! draw from this, and never write to it.

use std::collections::VecDeque;

use super::{Extra, Face, Options, Panel, Replay, Sound, Tile, Ui};
use crate::analysis::advice::Advice;
use crate::analysis::figures::Figure;
use crate::analysis::review::Judged;
use crate::analysis::statistics::Statistics;
use crate::grid::{Grid, Pos, Size};
use crate::message::{Message, msg};
use crate::settings::Settings;

/// Things that happen once, such as announcements. Each reader counts how many it has had.
pub struct Feed<T> {
    recent: VecDeque<T>,
    total: usize,
}

impl<T> Default for Feed<T> {
    fn default() -> Self {
        Self {
            recent: VecDeque::new(),
            total: 0,
        }
    }
}

impl<T> Feed<T> {
    /// A reader that falls further behind than this misses the oldest.
    const KEPT: usize = 16;

    fn push(&mut self, item: T) {
        if self.recent.len() == Self::KEPT {
            self.recent.pop_front();
        }
        self.recent.push_back(item);
        self.total += 1;
    }

    /// Those after the first `read`, which is brought up to date.
    pub fn unread(&self, read: &mut usize) -> impl DoubleEndedIterator<Item = &T> + use<'_, T> {
        let unread = self.total - std::mem::replace(read, self.total);
        self.recent
            .iter()
            .skip(self.recent.len().saturating_sub(unread))
    }
}

pub struct Scene {
    pub tiles: Grid<Tile>,
    pub face: Face,
    pub mines_left: i32,
    pub seconds: u32,
    pub options: Options,
    pub panel: Option<Panel>,
    /// What has been typed into the panel, if anything.
    pub typed: Option<String>,
    pub cursor: Option<Pos>,
    pub advice: Option<Advice>,
    /// The newest first.
    pub notices: Vec<Message>,
    pub odds: Option<Grid<f64>>,
    pub detector: Option<bool>,
    pub figures: Vec<Figure>,
    pub place: Option<Figure>,
    pub progress: Option<Message>,
    pub desk: Option<super::Desk>,
    /// Text for the clipboard.
    pub copied: Feed<String>,
    pub replay: Option<Replay>,
    pub review: Option<Vec<Judged>>,
    pub statistics: Option<Statistics>,
    /// The last announcement about this game.
    pub status: Option<Message>,
    /// For a screen reader to say.
    pub speech: Feed<Message>,

    /// Cells to scroll to.
    pub attention: Feed<Pos>,
    pub is_closed: bool,
}

impl Default for Scene {
    fn default() -> Self {
        let options = Options::default();
        Self {
            tiles: Grid::filled(options.difficulty.spec().size(), Tile::Covered),
            face: Face::Smile,
            mines_left: 0,
            seconds: 0,
            options,
            panel: None,
            typed: None,
            cursor: None,
            advice: None,
            notices: Vec::new(),
            odds: None,
            detector: None,
            figures: Vec::new(),
            place: None,
            progress: None,
            desk: None,
            copied: Feed::default(),
            replay: None,
            review: None,
            statistics: None,
            status: None,
            speech: Feed::default(),

            attention: Feed::default(),
            is_closed: false,
        }
    }
}

impl Scene {
    pub fn settings(&self) -> &Settings {
        &self.options.settings
    }

    /// What the panel's text box holds: what was typed, or else the name on offer.
    pub fn panel_text(&self) -> Message {
        match (&self.typed, &self.panel) {
            (None, Some(Panel::NamePrompt { name, .. })) => super::holder(name),
            (typed, _) => msg!("verbatim", text = typed.as_deref().unwrap_or_default()),
        }
    }

    fn attend(&mut self, pos: Option<Pos>) {
        pos.into_iter().for_each(|pos| self.attention.push(pos));
    }
}

impl Ui for Scene {
    fn reset_board(&mut self, size: Size) {
        self.tiles = Grid::filled(size, Tile::Covered);
    }

    fn show_cell(&mut self, pos: Pos, tile: Tile) {
        self.tiles[pos] = tile;
    }

    fn show_face(&mut self, face: Face) {
        self.face = face;
    }

    fn show_mines_left(&mut self, count: i32) {
        self.mines_left = count;
    }

    fn show_clock(&mut self, seconds: u32) {
        self.seconds = seconds;
    }

    fn show_options(&mut self, options: &Options) {
        if options.phase == super::Phase::Ready && self.options.phase != options.phase {
            self.status = None;
        }
        self.place.take_if(|_| options.phase != super::Phase::Won);
        self.options = options.clone();
    }

    fn show_panel(&mut self, panel: Option<Panel>) {
        self.panel = panel;
    }

    fn show_extra(&mut self, extra: Extra) {
        match extra {
            Extra::Cursor(cursor) => {
                self.attend(cursor);
                self.cursor = cursor;
            }
            Extra::Advice(advice) => {
                self.attend(advice.as_ref().and_then(Advice::focus));
                if advice != self.advice
                    || advice
                        .as_ref()
                        .is_some_and(|advice| !advice.marks.is_empty())
                {
                    let lines = advice.iter().flat_map(Advice::speech);
                    lines.for_each(|line| self.speech.push(line.clone()));
                }
                self.advice = advice;
            }
            Extra::Notice(notice) => {
                self.speech.push(notice.clone());
                self.notices.retain(|old| *old != notice);
                self.notices.insert(0, notice);
            }
            Extra::NoticesRead => self.notices.clear(),
            Extra::Typed(text) => self.typed = text,
            Extra::Odds(odds) => self.odds = odds,
            Extra::Detector(is_mine) => self.detector = Some(is_mine),
            Extra::Figures(figures) => self.figures = figures,
            Extra::Desk(desk) => self.desk = desk,
            Extra::Place(place) => self.place = Some(place),
            Extra::Progress(progress) => self.progress = progress,
            Extra::Clipboard(text) => self.copied.push(text),
            Extra::Replay(replay) => {
                let playing = replay.as_ref().filter(|replay| replay.is_playing);
                self.attend(playing.and_then(|replay| Some(replay.pointer?.cell())));
                self.replay = replay;
            }
            Extra::Review(review) => self.review = review,
            Extra::Statistics(statistics) => self.statistics = statistics,
        }
    }

    fn announce(&mut self, message: Message) {
        self.speech.push(message.clone());
        self.status = Some(message);
    }

    /// A scene is silent. The window adds the sound.
    fn play_sound(&mut self, _: Sound) {}

    fn close(&mut self) {
        self.is_closed = true;
    }
}
