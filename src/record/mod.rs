//! A game as it happened: its board, the aids used, and every pointer event and move in time.

mod capture;
pub mod codec;
mod playback;

pub use capture::{Capture, Click};
pub use playback::Playback;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::deal::FirstClick;
use crate::game::{Layout, Move, Status};
use crate::grid::{Level, Pos, Spec};
use crate::message::{Message, msg};
use crate::mouse::{Action, Point};

pub const PROGRAM: &str = concat!("winmine ", env!("CARGO_PKG_VERSION"));

/// A name on the classic list is cut to this many characters, as in the original.
pub const NAME_LENGTH: usize = 31;

/// The timer stops here, and an empty line of the classic list shows it.
pub const MAX_TIMER_SECONDS: u32 = 999;

/// Something that keeps a game from being a best time. Stored as bits: add at the end only.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, strum::IntoStaticStr)]
pub enum Aid {
    #[strum(serialize = "hint")]
    Hint,
    #[strum(serialize = "odds")]
    Odds,
    #[strum(serialize = "undo")]
    Undo,
    #[strum(serialize = "auto-play")]
    AutoPlay,
    #[strum(serialize = "xyzzy")]
    Xyzzy,
    #[strum(serialize = "seed")]
    Seed,
    #[strum(serialize = "known-board")]
    KnownBoard,
    /// The game was resumed from a journal that lacked its last moves. Bit 7 is
    /// [`LEGACY_OTHER_PLAYER_BIT`].
    #[strum(serialize = "recovered")]
    Recovered = 8,
}

/// Versions 1 and 2 of the stored formats kept [`Ownership::Other`] among the bits of [`Aids`].
pub const LEGACY_OTHER_PLAYER_BIT: u16 = 1 << 7;

/// Whose game it is. Only the player's own games count in best times and totals.
/// Stored by discriminant.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    strum::FromRepr,
)]
pub enum Ownership {
    Other,
    #[default]
    Own,
}

/// How a game entered the history. Stored by discriminant.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::FromRepr,
    strum::IntoStaticStr,
)]
pub enum Source {
    /// Played in this program.
    #[default]
    #[strum(serialize = "played")]
    Played,
    /// Read from a replay file.
    #[strum(serialize = "imported")]
    Imported,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Aids(pub u16);

impl Aids {
    /// Splits stored `bits`, which may include [`LEGACY_OTHER_PLAYER_BIT`], into the aids and the
    /// ownership and source that the bit implies.
    pub fn split_legacy_bits(bits: u16) -> (Self, Ownership, Source) {
        let aids = Self(bits & !LEGACY_OTHER_PLAYER_BIT);
        if bits == aids.0 {
            (aids, Ownership::Own, Source::Played)
        } else {
            (aids, Ownership::Other, Source::Imported)
        }
    }

    pub fn add(&mut self, aid: Aid) {
        self.0 |= 1 << aid as u16;
    }

    pub fn without(self, aid: Aid) -> Self {
        Self(self.0 & !(1 << aid as u16))
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn has(self, aid: Aid) -> bool {
        self.0 >> aid as u16 & 1 == 1
    }

    pub fn keys(self) -> impl Iterator<Item = &'static str> {
        Aid::VARIANTS
            .iter()
            .filter(move |&&aid| self.has(aid))
            .map(Into::into)
    }

    pub fn names(self) -> Message {
        msg!(
            "verbatim",
            text = self
                .keys()
                .map(|key| msg!("aid", aid = key))
                .collect::<Vec<_>>()
        )
    }
}

/// Why a game is not a best time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoBest {
    NotWon,
    NotOwn,
    Aided(Aids),
    /// The classic list has only the three levels, and no game from Custom Field.
    OffTheList,
}

/// Stored by the variants' places: add at the end only.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::FromRepr, strum::IntoStaticStr,
)]
pub enum Outcome {
    #[strum(serialize = "win")]
    Won,
    #[strum(serialize = "loss")]
    Lost,
    #[strum(serialize = "unfinished")]
    Unfinished,
}

impl Outcome {
    pub fn key(self) -> &'static str {
        self.into()
    }

    pub fn name(self) -> Message {
        msg!("outcome", outcome = self.key())
    }

    /// The one rule for whether a game can be a best time.
    pub fn can_be_best(self, aids: Aids, ownership: Ownership) -> Result<(), NoBest> {
        match self {
            Self::Won if ownership == Ownership::Other => Err(NoBest::NotOwn),
            Self::Won if aids.is_empty() => Ok(()),
            Self::Won => Err(NoBest::Aided(aids)),
            Self::Lost | Self::Unfinished => Err(NoBest::NotWon),
        }
    }
}

impl From<Status> for Outcome {
    fn from(status: Status) -> Self {
        match status {
            Status::Won => Self::Won,
            Status::Lost => Self::Lost,
            Status::Live => Self::Unfinished,
        }
    }
}

/// Converts `time_ms` to whole seconds as the original counts them, from 1.
pub fn to_whole_seconds(time_ms: u32) -> u32 {
    time_ms / 1000 + 1
}

/// What the timer shows once it runs.
pub fn timer_seconds(time_ms: u32) -> u32 {
    to_whole_seconds(time_ms).min(MAX_TIMER_SECONDS)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    /// Shows where the pointer went and what looked pressed. The moves that it made follow it.
    Pointer(Action, Option<Point>),
    Move(Move),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimedInput {
    /// By the game's clock: 0 until it starts, and with pauses left out. Never decreases.
    pub time_ms: u32,
    pub input: Input,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub spec: Spec,
    /// Chosen in Custom Field, where even a standard size stays off the classic list.
    pub is_custom: bool,
    pub rule: FirstClick,
    pub layout: Option<Layout>,
    pub aids: Aids,
    /// Milliseconds since 1970, or 0 if unknown.
    pub started_ms: i64,
    pub player: String,
    pub events: Vec<TimedInput>,
    /// The clock at the end, which in an unfinished game runs on past the last event.
    pub clock_ms: u32,
    /// Given up for another game, and so never to be resumed.
    pub is_abandoned: bool,
    /// The clock was stopped at some time between the first click and the end. The game can still
    /// be a best time, as in the original, but is not exported as fair.
    pub was_paused: bool,
    /// Every move so far was copied from another game or made by the program. A game that is
    /// abandoned in this state does not enter the history.
    pub has_only_inherited_moves: bool,
    pub ownership: Ownership,
    pub source: Source,
}

impl Record {
    pub fn new(spec: Spec, rule: FirstClick) -> Self {
        Self {
            spec,
            is_custom: false,
            rule,
            layout: None,
            aids: Aids::default(),
            started_ms: 0,
            player: String::new(),
            events: Vec::new(),
            clock_ms: 0,
            is_abandoned: false,
            was_paused: false,
            has_only_inherited_moves: false,
            ownership: Ownership::Own,
            source: Source::Played,
        }
    }

    /// A board with no game played on it.
    pub fn of_board(layout: Layout) -> Self {
        let blank = Self::new(layout.spec(), FirstClick::Safe);
        Self {
            layout: Some(layout),
            ..blank
        }
    }

    pub fn push(&mut self, time_ms: u32, input: Input) {
        self.clock_ms = self.clock_ms.max(time_ms);
        self.events.push(TimedInput {
            time_ms: self.clock_ms,
            input,
        });
    }

    /// Each move, with its place among the events.
    pub fn moves(&self) -> impl DoubleEndedIterator<Item = (usize, Move)> {
        self.events
            .iter()
            .enumerate()
            .filter_map(|(index, event)| match event.input {
                Input::Move(step) => Some((index, step)),
                Input::Pointer(..) => None,
            })
    }

    /// The line of the classic list that this game competes for, if it ended so.
    pub fn listed_as(&self, outcome: Outcome) -> Result<Level, NoBest> {
        let line = self.spec.level().filter(|_| !self.is_custom);
        let level = line.ok_or(NoBest::OffTheList)?;
        outcome
            .can_be_best(self.aids, self.ownership)
            .map(|()| level)
    }

    /// The cell that was opened first, unless it was a mine.
    pub fn first_safe_cell(&self) -> Option<Pos> {
        let mut game = Playback::new(self).game;
        let mut moves = self.moves().map(|(_, step)| step);
        let first =
            moves.find(|&step| !game.apply(step).is_empty() && matches!(step, Move::Open(_)))?;
        game.cell(first.pos()).number().map(|_| first.pos())
    }

    /// The cell from which a no-guess board can be solved. `None` under any other rule.
    pub fn find_no_guess_start(&self) -> Option<Pos> {
        self.rule.is_no_guess().then(|| self.first_safe_cell())?
    }

    pub fn is_touched(&self) -> bool {
        self.moves().next().is_some()
    }

    pub fn is_started(&self) -> bool {
        self.moves().any(|(_, step)| step.starts_timer())
    }
}
