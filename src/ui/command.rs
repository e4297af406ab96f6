//! What menus, keys and dialogs ask of the application.

use std::path::PathBuf;

use crate::analysis::statistics::Query;
use crate::deal::FirstClick;
use crate::formats::position::Seen;
use crate::grid::Pos;
use crate::message::Message;
use crate::record::Ownership;
use crate::settings::{Difficulty, Settings};
use crate::solver::Kind;

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    /// Starts a new game, or goes back to one that waits behind a mode.
    NewGame,
    Choose(Difficulty),
    Configure(Settings),
    Exit,
    Minimised(bool),
    /// Goes back to the player's own game.
    LeaveMode,
    ToggleFlagMode,
    ClosePanel,
    /// Copies the position on the screen to the analysis board.
    Analyse,
    Lesson(Kind),
    /// Puts the link to a finished board, or the analysis board's position, on the clipboard.
    Copy,

    Act(Aim, Act),
    Cursor(CursorCommand),
    Assist(AssistCommand),
    Archive(ArchiveCommand),
    Stage(StageCommand),
}

/// The cell that a key or a screen reader acts on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    Cursor,
    Pointer,
    Cell(Pos),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Act {
    /// Opens a covered cell, or marks it in flag mode, and chords an open one.
    Primary,
    Mark,
    Chord,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CursorCommand {
    Step {
        down: i32,
        right: i32,
    },
    Place(Pos),
    /// To the next number that still has a covered neighbour with no flag, or the one before.
    NextUnfinished {
        backwards: bool,
    },
    ReadAround,
    /// On the analysis board, paints the cell under the cursor or the pointer.
    Paint(Seen),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AssistCommand {
    /// Each one in a row tells more.
    Hint,
    /// To the next page of the advice, or the one before.
    Turn {
        backwards: bool,
    },
    ToggleOdds,
    ToggleAutoPlay,
    ToggleXyzzy,
    Verdict,
    Undo,
    Dismiss,
}

/// The game that a command is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Shown,
    /// By its id in the history.
    Stored(i64),
    /// The first game that could not be saved.
    Unsaved,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ArchiveCommand {
    ShowBestTimes,
    ResetBestTimes(FirstClick),
    /// All that the open panel's text box now holds.
    Type(String),
    ConfirmName,
    /// With no query, of the board on the screen.
    ShowStatistics(Option<Query>),
    CloseStatistics,
    Watch(Subject),
    Retry(Subject),
    /// Sent before the file dialog opens, so that [`Self::SaveAs`] writes this game and no other.
    ChooseToSave(Subject),
    SaveAs(PathBuf),
    Delete(Vec<i64>),
    /// Makes those games the player's own, or someone else's.
    Claim {
        ids: Vec<i64>,
        ownership: Ownership,
    },
    /// Watches a replay, or plays a board.
    Open(PathBuf),
    /// Text from the clipboard, which may be a board or a position.
    Paste(String),
    /// One replay or board is opened, and anything else is imported.
    Drop(Vec<PathBuf>),
    /// Files and folders. If they may hold games, the player is asked whose they are.
    Import(Vec<PathBuf>),
    ImportAs {
        paths: Vec<PathBuf>,
        ownership: Ownership,
    },
    /// Stops every import, deletion and change of owner, and keeps what each has done.
    CancelTasks,
    PractiseMistakes,
    ExportCsv(PathBuf),
    /// Something about files that the interface has to say.
    Notify(Message),
    DismissNotices,
    /// Ends the program although games could not be saved.
    ExitUnsaved,
}

/// For whatever is on the screen, which ignores those that are not its own.
#[derive(Clone, Debug, PartialEq)]
pub enum StageCommand {
    TogglePause,
    /// Pauses a game whose clock is running, and does nothing otherwise.
    Pause,
    /// Tries the first click again under this rule, for this game alone.
    Deal(FirstClick),
    ClosePanel,
    Viewer(ViewerCommand),
    NextPuzzle,
    /// What a click on the analysis board paints.
    Brush(Seen),
    SetMines(usize),
    CoverAll,
    UndoPaint,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ViewerCommand {
    TogglePlay,
    Speed(f32),
    Faster,
    Slower,
    /// By one move.
    Step {
        backwards: bool,
    },
    Seek {
        time_ms: u32,
    },
    /// Goes to just before the move at that event, and explains it.
    Explain {
        event: usize,
    },
    /// Goes to just before the move at that event, and shows what could be proved there.
    Prove {
        event: usize,
    },
    Toggle(Layer),
    /// Starts an aided game from where the replay stands.
    PlayFromHere,
    /// Explains the next guess, or the one before.
    NextGuess {
        backwards: bool,
    },
}

/// What the viewer can lay over the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layer {
    Trail,
    WastedClicks,
    /// The mines and the openings that are still covered.
    Board,
}

macro_rules! groups_of_commands {
    ($($group:ty => $wrap:expr),* $(,)?) => {$(
        impl From<$group> for Command {
            fn from(command: $group) -> Self {
                $wrap(command)
            }
        }
    )*};
}

groups_of_commands! {
    CursorCommand => Self::Cursor,
    AssistCommand => Self::Assist,
    ArchiveCommand => Self::Archive,
    StageCommand => Self::Stage,
    ViewerCommand => |command| Self::Stage(StageCommand::Viewer(command)),
}
