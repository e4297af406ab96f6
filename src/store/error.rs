//! Why a stored file cannot be used, and what the player is told of it.

use std::io;
use std::path::Path;

use rusqlite::ErrorCode;

use crate::message::{Message, msg};

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("the file is corrupt")]
    Corrupt,
    /// The file is left untouched.
    #[error("the file was written by a later version")]
    UnsupportedVersion,
    /// The history itself is healthy, so nothing is rebuilt.
    #[error("the replay of game {id} is corrupt")]
    CorruptReplay { id: i64 },
    #[error("the replay of game {id} was written by a later version")]
    UnsupportedReplayVersion { id: i64 },
    #[error("another process wrote to the file while it was being copied")]
    ChangedDuringCopy,
    #[error("the request was cancelled")]
    Cancelled,
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error(transparent)]
    Sqlite(rusqlite::Error),
}

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::NotADatabase | ErrorCode::DatabaseCorrupt) => Self::Corrupt,
            _ => Self::Sqlite(error),
        }
    }
}

impl StoreError {
    pub(super) fn has_sqlite_code(&self, code: ErrorCode) -> bool {
        matches!(self, Self::Sqlite(error) if error.sqlite_error_code() == Some(code))
    }

    /// The notice for this error in the stored file at `path`.
    pub(super) fn to_message(&self, path: &Path) -> Message {
        match *self {
            Self::Corrupt => msg!("still-damaged", file = path),
            Self::UnsupportedVersion => msg!("stored-by-newer", file = path),
            Self::CorruptReplay { id } => msg!("replay-corrupt", file = path, id = id),
            Self::UnsupportedReplayVersion { id } => msg!("replay-newer", file = path, id = id),
            Self::ChangedDuringCopy | Self::Cancelled | Self::Io(_) | Self::Sqlite(_) => {
                msg!("cannot-save", file = path, cause = self.to_string())
            }
        }
    }
}
