//! The seam between the application and whatever shows it: the [`Ui`] trait and its plain data.
//! Nothing here can see a game, a layout, egui or the terminal.

mod command;
pub mod keys;
mod scene;
pub mod table;

use std::path::PathBuf;
use std::sync::Arc;

pub use command::{
    Act, Aim, ArchiveCommand, AssistCommand, Command, CursorCommand, Layer, StageCommand, Subject,
    ViewerCommand,
};
pub use scene::Scene;

use crate::analysis::advice::Advice;
use crate::analysis::figures::Figure;
use crate::analysis::review::Judged;
use crate::analysis::statistics::{BestTime, Statistics};
use crate::analysis::study::Study;
use crate::deal::FirstClick;
pub use crate::formats::position::Seen;
use crate::grid::{Grid, Level, Pos, Size};
use crate::message::{Message, msg};
use crate::mouse::Point;
use crate::record::MAX_TIMER_SECONDS;
use crate::settings::{Difficulty, Settings};
pub use crate::solver::Kind;

/// What the application calls to draw. It reports changes only, and [`Scene`] keeps them.
pub trait Ui {
    /// Every cell is now covered.
    fn reset_board(&mut self, size: Size);
    fn show_cell(&mut self, pos: Pos, tile: Tile);
    fn show_face(&mut self, face: Face);
    /// The true count, which can be beyond what three digits show.
    fn show_mines_left(&mut self, count: i32);
    fn show_clock(&mut self, seconds: u32);
    fn show_options(&mut self, options: &Options);
    /// A dialog, which answers with a [`Command`].
    fn show_panel(&mut self, panel: Option<Panel>);
    fn show_extra(&mut self, extra: Extra);
    /// What just happened, for a screen reader or a status line.
    fn announce(&mut self, message: Message);
    fn play_sound(&mut self, sound: Sound);
    /// Everything is saved, and the program may end.
    fn close(&mut self);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tile {
    Covered,
    Flag,
    Question,
    Pressed,
    PressedQuestion,
    Open(u8),
    Mine,
    Blasted,
    WrongFlag,
}

impl Tile {
    pub fn name(self) -> Message {
        match self {
            Self::Covered | Self::Pressed => msg!("tile-covered"),
            Self::Flag => msg!("tile-flag"),
            Self::Question | Self::PressedQuestion => msg!("tile-question"),
            Self::Open(number) => msg!("tile-open", number = number),
            Self::Mine => msg!("tile-mine"),
            Self::Blasted => msg!("tile-blasted"),
            Self::WrongFlag => msg!("tile-wrong-flag"),
        }
    }

    /// The cell's place and state, as a screen reader says them.
    pub fn at(self, pos: Pos) -> Message {
        msg!(
            "cell-state",
            row = u16::from(pos.row) + 1,
            col = u16::from(pos.col) + 1,
            state = self.name()
        )
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    Smile,
    Surprised,
    Dead,
    Cool,
    Pressed,
}

/// The three characters of a counter or timer.
pub fn led_text(value: i32) -> String {
    format!("{:03}", value.clamp(-99, 999))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Tick,
    Win,
    Loss,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::VariantArray)]
pub enum Phase {
    #[default]
    Ready,
    Playing,
    Won,
    Lost,
    Watching,
    Analysing,
    Practising,
}

impl Phase {
    /// Whether the player's game is still to be won or lost.
    pub fn is_live(self) -> bool {
        matches!(self, Self::Ready | Self::Playing)
    }

    /// Whether a game is shown whose mines are no secret any more.
    pub fn is_over(self) -> bool {
        matches!(self, Self::Won | Self::Lost | Self::Watching)
    }

    /// Whether something that is no game stands in front of the player's own.
    pub fn is_mode(self) -> bool {
        matches!(self, Self::Watching | Self::Analysing | Self::Practising)
    }
}

/// What menus tick and offer.
#[derive(Clone, Debug, PartialEq)]
pub struct Options {
    pub settings: Settings,
    /// The board being played, which a file or a resumed game can set apart from the settings.
    pub difficulty: Difficulty,
    /// The first-click rule of the game on the screen.
    pub rule: FirstClick,
    pub phase: Phase,
    /// The field is hidden until a click or a key.
    pub is_paused: bool,
    /// The player's own game waits behind what is on the screen.
    pub has_waiting_game: bool,
    pub shows_odds: bool,
    pub is_auto_playing: bool,
    pub is_flag_mode: bool,
}

impl Default for Options {
    fn default() -> Self {
        let settings = Settings::default();
        Self {
            difficulty: settings.level,
            rule: settings.first_click,
            has_waiting_game: false,
            settings,
            phase: Phase::Ready,
            is_paused: false,
            shows_odds: false,
            is_auto_playing: false,
            is_flag_mode: false,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Panel {
    /// With the last holder's name. Answered by [`ArchiveCommand::ConfirmName`].
    NamePrompt { level: Level, name: String },
    BestTimes {
        rule: FirstClick,
        times: [Option<BestTime>; 3],
    },
    /// The first-click rule could not be met. Answered by [`StageCommand::Deal`].
    NoDeal {
        cause: Message,
        /// The rule again, if another try might meet it.
        retry: Option<FirstClick>,
    },
    /// Answered by [`ArchiveCommand::ImportAs`].
    WhoseGames(Vec<PathBuf>),
    /// The program was to end, but games could not be saved.
    Unsaved { games: usize, cause: Message },
}

fn holder(name: &str) -> Message {
    if name.is_empty() {
        msg!("anonymous")
    } else {
        msg!("verbatim", text = name)
    }
}

/// A line of the classic list: the level, the time and the name.
pub fn best_time_row(level: Level, best: Option<&BestTime>) -> [Message; 3] {
    let seconds = best.map_or(MAX_TIMER_SECONDS, |best| best.seconds);
    [
        msg!("best-level", level = level.name()),
        msg!("best-seconds", seconds = seconds),
        holder(best.map_or("", |best| &best.name)),
    ]
}

/// All that the original lacks. An interface shows those that it can.
#[derive(Clone, Debug, PartialEq)]
pub enum Extra {
    Cursor(Option<Pos>),
    Advice(Option<Advice>),
    /// Something about files, which stays until the player dismisses it.
    Notice(Message),
    NoticesRead,
    /// What has been typed into the panel.
    Typed(Option<String>),
    /// The risk of each covered cell.
    Odds(Option<Grid<f64>>),
    /// The xyzzy pixel: whether the pointer is over a mine.
    Detector(bool),
    Figures(Vec<Figure>),
    /// Where the game just won stands in the player's own history.
    Place(Figure),
    /// How far an import, a deletion or a change of owner has come.
    Progress(Option<Message>),
    Clipboard(String),
    Desk(Option<Desk>),
    Replay(Option<Replay>),
    Review(Option<Vec<Judged>>),
    Statistics(Option<Statistics>),
}

/// What the controls under the analysis board or a puzzle show.
#[derive(Clone, Debug, PartialEq)]
pub enum Desk {
    Analysis { brush: Seen, mines: usize },
    Practice { heading: Message },
}

/// The speeds that a replay can be played at.
pub const SPEEDS: [f32; 7] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0];

#[derive(Clone, Debug, PartialEq)]
pub struct Replay {
    pub time_ms: u32,
    pub length_ms: u32,

    pub is_playing: bool,
    pub speed: f32,
    pub pointer: Option<Point>,
    pub name: String,
    /// How many of the record's events have been played.
    pub played: usize,
    pub layers: Vec<Layer>,
    pub study: Option<Arc<Study>>,
}
