//! The two programs' command lines. The comments on fields are their help.

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand, value_parser};
use encoding_rs::Encoding;
use strum::VariantArray;

use crate::deal::{FirstClick, Grade};
use crate::grid::{Pos, Spec, SpecError};
use crate::settings::Zoom;
use crate::solver::Kind;
use crate::text::Text;
use crate::window::host::Renderer;

const HOME: &str =
    "Settings and games live in the platform's folders, or in WINMINE_HOME if that is set.";

fn level(text: &str) -> Result<Spec, String> {
    text.parse()
        .map_err(|error: SpecError| Text::new(Some("en")).say(&error.into()))
}

fn cell(text: &str) -> Result<Pos, &'static str> {
    let parse = || {
        let (row, col) = text.split_once(',')?;
        Some(Pos {
            row: row.trim().parse().ok()?,
            col: col.trim().parse().ok()?,
        })
    };
    parse().ok_or("write a row and a column from 0 to 254, as in 3,4")
}

fn one_of<T: Copy + Send + Sync + Into<&'static str>>(
    choices: &'static [T],
) -> impl TypedValueParser<Value = T> {
    let keys = PossibleValuesParser::new(choices.iter().map(|&choice| choice.into()));
    keys.map(|key| {
        choices
            .iter()
            .copied()
            .find(|&choice| key == choice.into())
            .unwrap_or(choices[0])
    })
}

fn rule() -> impl TypedValueParser<Value = FirstClick> {
    one_of(FirstClick::VARIANTS)
}

fn zoom(text: &str) -> Result<Zoom, &'static str> {
    let factor = text.trim().parse().ok();
    factor
        .map(Zoom::nearest)
        .filter(|zoom| factor == Some(zoom.factor().into()))
        .ok_or("write a zoom from 1 to 6 in quarters, such as 2 or 1.75")
}

fn encoding(label: &str) -> Result<&'static Encoding, &'static str> {
    Encoding::for_label(label.as_bytes())
        .ok_or("not a known encoding; try big5, gbk or windows-1252")
}

#[derive(Args, Debug, Default)]
pub struct GameArgs {
    /// A new game: beginner, intermediate, expert, or WxH/M as in 30x16/170
    #[arg(long = "level", value_parser = level)]
    pub level: Option<Spec>,
    /// Deal repeatable boards; sets no best time
    #[arg(long = "seed", value_name = "N")]
    pub seed: Option<u64>,
    /// Play this layout exactly; sets no best time
    #[arg(long = "board", value_name = "FILE", conflicts_with = "level")]
    pub board: Option<PathBuf>,
}

/// Minesweeper
#[derive(Parser, Debug)]
#[command(name = "winmine", version, after_help = HOME)]
pub struct WindowArgs {
    #[command(flatten)]
    pub game: GameArgs,
    /// The zoom for this run, 1 to 6 in quarters
    #[arg(long = "zoom", value_name = "N", value_parser = zoom)]
    pub zoom: Option<Zoom>,
    /// What draws the window
    #[arg(long = "renderer", value_enum, default_value_t)]
    pub renderer: Renderer,
    /// If FILE cannot be read, say so in the window; for launchers
    #[arg(long = "errors-in-window")]
    pub errors_in_window: bool,
    /// A replay to watch, a board to play or a position to analyse, as a file or a link
    #[arg(conflicts_with_all = ["board", "level"])]
    pub file: Option<PathBuf>,
}

/// Minesweeper in the console, its solver, and tools for replays and records
#[derive(Parser, Debug)]
#[command(name = "winmine-cli", version, after_help = HOME)]
pub struct ConsoleArgs {
    /// Print one JSON object a line
    #[arg(long = "json", global = true)]
    pub json: bool,
    #[command(subcommand)]
    pub tool: Tool,
}

#[derive(Args, Debug)]
pub struct PositionArgs {
    /// A line a row: digits for open cells and . for covered ones; a .mine or .board file; or a position link.
    /// With --json, also JSON Lines of
    /// {"id", "mines", "rows"}. Standard input if left out
    pub file: Option<PathBuf>,
    /// The mines on the whole board
    #[arg(long = "mines", value_name = "N")]
    pub mines: Option<usize>,
}

#[derive(Args, Debug)]
pub struct DealArgs {
    /// beginner, intermediate, expert, or WxH/M
    #[arg(long = "level", value_parser = level)]
    pub level: Spec,
    /// The first click, counted from 0
    #[arg(long = "first", value_name = "ROW,COL", value_parser = cell)]
    pub first: Pos,
    /// Boards that logic alone clears from the first click
    #[arg(long = "no-guess")]
    pub no_guess: bool,
    /// How hard the no-guess boards are
    #[arg(long = "grade", requires = "no_guess", value_parser = one_of(Grade::VARIANTS))]
    pub grade: Option<Grade>,
    /// Boards whose first click is an opening
    #[arg(long = "opening", conflicts_with = "no_guess")]
    pub opening: bool,
    /// How many boards
    #[arg(long = "count", value_name = "N", default_value_t = 1)]
    pub count: u64,
    /// Deal repeatable boards
    #[arg(long = "seed", value_name = "N")]
    pub seed: Option<u64>,
}

#[derive(Args, Debug)]
pub struct AutoplayArgs {
    /// beginner, intermediate, expert, or WxH/M
    #[arg(long = "level", value_parser = level)]
    pub level: Spec,
    /// How many games
    #[arg(long = "games", value_name = "N", value_parser = value_parser!(u64).range(1..))]
    pub games: u64,
    /// What the first click is promised
    #[arg(long = "first-click", value_name = "RULE", value_parser = rule(), default_value = "safe")]
    pub first_click: FirstClick,
    /// One seed gives one result, whatever the number of threads
    #[arg(long = "seed", value_name = "N")]
    pub seed: Option<u64>,
    /// All cores if left out
    #[arg(long = "threads", value_name = "N", value_parser = value_parser!(u16).range(1..))]
    pub threads: Option<u16>,
}

#[derive(Args, Debug)]
pub struct ImportArgs {
    /// Replays, folders of them, bundles, score files, or another games.sqlite
    #[arg(required = true)]
    pub files: Vec<PathBuf>,
    /// Everything is your own, and may set your best times
    #[arg(long = "mine")]
    pub mine: bool,
    /// Everything is other people's, even a games.sqlite
    #[arg(long = "others", conflicts_with = "mine")]
    pub others: bool,
    /// The code page of an .ini or .reg file that has no byte-order mark, if it is misdetected
    #[arg(long = "encoding", value_name = "NAME", value_parser = encoding)]
    pub encoding: Option<&'static Encoding>,
}

#[derive(Subcommand, Debug)]
pub enum Tool {
    /// Play in the console
    #[command(name = "play")]
    Play {
        #[command(flatten)]
        game: GameArgs,
        /// The prompt game: plain lines in, plain lines out
        #[arg(long = "prompt")]
        prompt: bool,
    },
    /// Show the fastest time at each level
    #[command(name = "best-times")]
    BestTimes {
        /// The rule whose times to show; the one in the settings if left out
        #[arg(long = "first-click", value_name = "RULE", value_parser = rule())]
        first_click: Option<FirstClick>,
    },
    /// Give each covered cell's exact chance of hiding a mine
    #[command(name = "odds")]
    Odds(PositionArgs),
    /// Explain the easiest safe move, or give the best guess
    #[command(name = "hint")]
    Hint(PositionArgs),
    /// Deal boards
    #[command(name = "deal")]
    Deal(DealArgs),
    /// Make positions with a safe cell that one kind of reasoning finds
    #[command(name = "puzzle")]
    Puzzle {
        /// The easiest kind of step that solves it
        #[arg(long = "kind", value_parser = one_of(&Kind::VARIANTS[..Kind::Exhaustive as usize]))]
        kind: Kind,
        /// How many puzzles
        #[arg(long = "count", value_name = "N", default_value_t = 1)]
        count: u64,
        /// Make repeatable puzzles
        #[arg(long = "seed", value_name = "N")]
        seed: Option<u64>,
    },
    /// Let the solver play many games
    #[command(name = "autoplay")]
    Autoplay(AutoplayArgs),
    /// Show the figures of replays and boards
    #[command(name = "inspect")]
    Inspect {
        /// AVF, RMV, EVF, EVFS, MVF, RAWVF, MBF, ABF, BOARD, text, or a board link
        #[arg(required = true)]
        files: Vec<PathBuf>,
    },
    /// Judge each opening move of a replay
    #[command(name = "review")]
    Review {
        /// AVF, RMV, EVF, MVF or RAWVF
        file: PathBuf,
    },
    /// Write a replay or a board in another format
    #[command(name = "convert")]
    Convert {
        /// Any file that inspect reads
        #[arg(value_name = "IN")]
        from: PathBuf,
        /// Ends in .evf, .rawvf, .mbf, .abf or .txt. A file of that name is replaced, as cp does
        #[arg(value_name = "OUT")]
        to: PathBuf,
    },
    /// Show your own games played and won on each board
    #[command(name = "stats")]
    Stats,
    /// Print the history as CSV
    #[command(name = "export")]
    Export,
    /// Add replays and other programs' best times to the history
    #[command(name = "import")]
    Import(ImportArgs),
}
