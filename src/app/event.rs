//! What the parts of the application tell each other. `App::route` delivers it.

use std::sync::Arc;

use super::origin::Origin;
use crate::analysis::advice::Telling;
use crate::formats::Loaded;
use crate::formats::position::Position;
use crate::grid::Pos;
use crate::message::Message;
use crate::record::{Aid, Record};
use crate::solver::Kind;
use crate::store::{GameKey, MistakeKey};
use crate::ui::{Extra, Sound};

/// A mode to put in front of the player's own game, with what it needs to start.
pub enum ModeRequest {
    Watch(Loaded),
    Analyse(Position),
    Lesson(Kind),
    Mistakes(Vec<(MistakeKey, Position)>),
}

pub enum Event {
    Show(Extra),
    Announce(Message),
    Sound(Sound),
    /// Everything is saved or given up, and the program may end.
    Closed,

    /// These cells of the board on the screen have changed.
    Moved {
        cells: Vec<Pos>,
        is_mark: bool,
    },
    /// Another board has come on the screen.
    Replaced,

    /// Advice about this position, which goes when the position changes.
    Advise(Telling),
    /// A puzzle was solved at the first try.
    Learnt(Kind),
    Mended(MistakeKey),
    /// The mistakes that were fetched have all been tried.
    WantsMistakes,
    /// Words about the whole game, which stay until they are dismissed.
    Remark(Vec<Message>),
    /// Asks for the verdict on the move at that place among the record's events.
    Explain(Arc<Record>, usize),
    /// Asks for the whole hint about the board on the screen.
    Prove,
    /// The player has had this help with the board on the screen.
    Aided(Aid),

    Start(Origin),
    Enter(ModeRequest),
    /// Bytes to add to the file of a game in progress.
    Progress(GameKey, Vec<u8>),
    /// A game was won, lost or given up.
    Ended(GameKey, Record),
}

impl Event {
    /// A replay is watched, and a bare board is played.
    pub fn opening(loaded: Loaded) -> Self {
        if loaded.record.is_started() {
            Self::Enter(ModeRequest::Watch(loaded))
        } else {
            Self::Start(Origin::KnownBoard(loaded.record, loaded.start_cell))
        }
    }
}
