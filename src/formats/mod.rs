//! Other programs' files: bytes to a [`Record`] and back. Each format's quirks end in its own
//! file. Knows nothing of the file system, and has no rules of its own.

mod avf;
mod bytes;
mod date;
pub mod detection;
mod evf;
pub mod high_scores;
pub mod link;
mod mbf;
pub mod metasweeper_board;
mod mode;
mod mvf;
pub mod position;
mod program_field;
mod rawvf;
mod rmv;
pub mod text;

use crate::deal::FirstClick;
use crate::game::Layout;
use crate::grid::Pos;
use crate::message::{Message, msg};
use crate::record::{Outcome, Record};

/// The largest real replay that we know is under 1 MiB.
pub const MOST_BYTES: u64 = 16 << 20;

/// The most cells in all the boards of one file, which is some 35,000 Expert games.
const MOST_CELLS: usize = 1 << 24;

/// The longest name that any of the programs writes.
const MOST_NAME: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
pub enum Format {
    #[strum(serialize = "avf")]
    Avf,
    #[strum(serialize = "rmv")]
    Rmv,
    #[strum(serialize = "evf")]
    Evf,
    #[strum(serialize = "mvf")]
    Mvf,
    #[strum(serialize = "evfs")]
    Evfs,
    #[strum(serialize = "rawvf")]
    Rawvf,
    #[strum(serialize = "mbf")]
    Mbf,
    #[strum(serialize = "text")]
    Text,
    #[strum(serialize = "link")]
    Link,
    #[strum(serialize = "board")]
    Board,
}

impl Format {
    pub const EXTENSIONS: [(&str, Self); 10] = [
        ("evfs", Self::Evfs),
        ("avf", Self::Avf),
        ("rmv", Self::Rmv),
        ("evf", Self::Evf),
        ("mvf", Self::Mvf),
        ("rawvf", Self::Rawvf),
        ("mbf", Self::Mbf),
        ("abf", Self::Mbf),
        ("txt", Self::Text),
        ("board", Self::Board),
    ];

    pub fn of_extension(extension: &str) -> Option<Self> {
        Self::EXTENSIONS
            .into_iter()
            .find(|(known, _)| known.eq_ignore_ascii_case(extension))
            .map(|(_, format)| format)
    }

    pub fn key(self) -> &'static str {
        self.into()
    }

    pub fn is_replay(self) -> bool {
        !matches!(self, Self::Mbf | Self::Text | Self::Link | Self::Board)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Byte(usize),
    /// Counted from 1.
    Line(usize),
}

#[derive(Clone, Debug, PartialEq)]
pub struct ReadError {
    pub place: Place,
    pub cause: Message,
}

impl Place {
    fn error(self, cause: impl Into<Message>) -> ReadError {
        ReadError {
            place: self,
            cause: cause.into(),
        }
    }
}

impl From<ReadError> for Message {
    fn from(error: ReadError) -> Self {
        match error.place {
            Place::Byte(offset) => msg!("at-byte", offset = offset, cause = error.cause),
            Place::Line(line) => msg!("at-line", line = line, cause = error.cause),
        }
    }
}

/// What a file says of its own game. What counts is what its events do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Claim {
    pub won: Option<bool>,
    pub time_ms: Option<u32>,
    pub bbbv: Option<u32>,
    /// This program wrote it.
    pub is_ours: bool,
    /// The offset from UTC that was assumed for a start in local time, and otherwise 0.
    pub assumed_offset_ms: i32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Loaded {
    pub format: Format,
    /// Always has a layout. A board file has no events.
    pub record: Record,
    pub claim: Claim,
    /// Of the file, or of the game within a bundle. Empty for a game from the history.
    pub name: String,
    /// The cell from which a no-guess board with no events can be solved.
    pub start_cell: Option<Pos>,
}

impl Loaded {
    /// A game of our own, which claims nothing.
    pub fn of_record(record: Record) -> Self {
        Self {
            format: Format::Evf,
            record,
            claim: Claim::default(),
            name: String::new(),
            start_cell: None,
        }
    }
}

/// Every game or board in a file of that format. There is at least one.
pub fn read_all(format: Format, bytes: &[u8]) -> Result<Vec<Loaded>, ReadError> {
    let from_named_game = |(name, mut record, claim): (String, Record, Claim)| {
        record.player = record.player.chars().take(MOST_NAME).collect();
        Loaded {
            format,
            record,
            claim,
            name,
            start_cell: None,
        }
    };
    let from_game = |(record, claim)| from_named_game((String::new(), record, claim));
    let from_layout = |layout| from_game((Record::of_board(layout), Claim::default()));
    let from_link = |link: link::BoardLink| {
        let mut loaded = from_layout(link.layout);
        if link.start_cell.is_some() {
            loaded.start_cell = link.start_cell;
            loaded.record.rule = FirstClick::NoGuess;
        }
        loaded
    };
    Ok(match format {
        Format::Avf => vec![from_game(avf::read(bytes)?)],
        Format::Rmv => vec![from_game(rmv::read(bytes)?)],
        Format::Evf => vec![from_game(evf::read(bytes)?)],
        Format::Mvf => vec![from_game(mvf::read(bytes)?)],
        Format::Evfs => evf::read_bundle(bytes)?
            .into_iter()
            .map(from_named_game)
            .collect(),
        Format::Rawvf => vec![from_game(rawvf::read(bytes)?)],
        Format::Mbf => vec![from_layout(mbf::read(bytes)?)],
        Format::Link => link::read_boards(&text::decode(bytes))?
            .into_iter()
            .map(from_link)
            .collect(),
        Format::Board => vec![from_layout(metasweeper_board::read_layout(&text::decode(
            bytes,
        ))?)],
        Format::Text => match text::decode(bytes) {
            source if metasweeper_board::has_signature(&source) => read_all(Format::Board, bytes)?,
            // Converters give RAWVF the extension of any text.
            source if rawvf::has_header(&source) => read_all(Format::Rawvf, bytes)?,
            source if link::is_board(&source) => read_all(Format::Link, bytes)?,
            source => vec![from_layout(text::read_board(&source)?)],
        },
    })
}

/// The first game or board in a file of that format.
pub fn read(format: Format, bytes: &[u8]) -> Result<Loaded, ReadError> {
    Ok(read_all(format, bytes)?.swap_remove(0))
}

/// The figures that a replay file states about its game.
#[derive(Clone, Copy, Debug)]
pub struct Summary {
    pub outcome: Outcome,
    pub bbbv: u32,
    pub no_flag: bool,
}

pub fn write(
    format: Format,
    record: &Record,
    layout: &Layout,
    summary: Summary,
) -> Result<Vec<u8>, Message> {
    let bytes = match format {
        Format::Avf | Format::Rmv | Format::Mvf | Format::Evfs | Format::Link | Format::Board => {
            Err(msg!("cannot-write-format"))
        }
        Format::Evf | Format::Rawvf if !record.is_started() => Err(msg!("board-is-no-replay")),
        Format::Evf => Ok(evf::write(record, layout, summary)),
        Format::Rawvf => Ok(rawvf::write(record, layout, summary).into_bytes()),
        Format::Mbf => Ok(mbf::write(layout)),
        Format::Text => Ok((layout.rows().join("\n") + "\n").into_bytes()),
    }?;
    if bytes.len() as u64 > MOST_BYTES {
        return Err(msg!("file-too-large", most = MOST_BYTES >> 20));
    }
    Ok(bytes)
}
