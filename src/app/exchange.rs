//! Boards and positions that come and go as text: in files, in links and on the clipboard.

use std::path::Path;

use super::event::{Event, ModeRequest};
use super::stage::Shown;
use crate::analysis::advice::Advice;
use crate::formats::position::{self, Position};
use crate::formats::{self, link};
use crate::message::{Message, msg};
use crate::record::Record;
use crate::store::Store;
use crate::store::files::{self, Opened};
use crate::store::import::{FileKind, sniff_file};
use crate::ui::{Extra, Phase};

/// Returns `None` for a directory, and for a file that cannot or must not be opened.
fn detect_file_kind(store: &Store, path: &Path) -> Option<FileKind> {
    store.check_not_live_history(path).ok()?;
    Some(sniff_file(path).ok()?.kind)
}

/// Whether dropping `path` opens it. Anything else is imported.
pub fn is_one_game(store: &Store, path: &Path) -> bool {
    matches!(
        detect_file_kind(store, path),
        Some(FileKind::Replay | FileKind::Other)
    )
}

/// Whether `path` may hold games, so that their owner has to be known.
pub fn needs_owner(store: &Store, path: &Path) -> bool {
    path.is_dir() || detect_file_kind(store, path).is_some_and(|kind| kind != FileKind::Scores)
}

pub fn open(store: &Store, path: &Path) -> Result<Event, Message> {
    store.check_not_live_history(path)?;
    files::load_or_position(path).map(opening)
}

fn opening(opened: Opened) -> Event {
    match opened {
        Opened::Game(loaded) => Event::opening(*loaded),
        Opened::Position(position) => Event::Enter(ModeRequest::Analyse(position)),
    }
}

pub fn paste(text: &str) -> Result<Event, Message> {
    if text.len() as u64 > formats::MOST_BYTES {
        return Err(files::too_large());
    }
    let game = formats::read(formats::Format::Text, text.as_bytes()).map_err(|error| error.cause);
    files::or_position(game, text)
        .map(opening)
        .map_err(|cause| {
            if link::is_board(text) || position::states_mines(text) {
                msg!("sentence", text = cause)
            } else {
                msg!("nothing-to-paste")
            }
        })
}

/// A link to a game in progress would give its mines away.
pub fn copy(shown: &Shown) -> Vec<Event> {
    if shown.phase == Phase::Analysing {
        return vec![
            Event::Show(Extra::Clipboard(Position::of(shown.game).write())),
            Event::Advise(Advice::saying(msg!("position-copied")).into()),
        ];
    }
    let Some(layout) = shown.game.layout().filter(|_| !shown.phase.is_live()) else {
        return Vec::new();
    };
    match link::write(layout, shown.record.and_then(Record::find_no_guess_start)) {
        Some(link) => vec![
            Event::Show(Extra::Clipboard(link)),
            Event::Remark(vec![msg!("link-copied")]),
        ],
        None => vec![Event::Show(Extra::Notice(msg!("too-large-for-link")))],
    }
}
