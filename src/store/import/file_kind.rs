//! Decides by a file's name and first bytes what it holds, so that no other file is read whole.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use crate::formats::{Format, detection, high_scores, text};
use crate::message::Message;
use crate::store::files;

const SQLITE_SIGNATURE: &[u8] = b"SQLite format 3\0";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    Replay,
    Bundle,
    /// Best times from another program.
    Scores,
    /// An SQLite database, which may be a history.
    Database,
    Other,
}

/// A file of which only the first bytes have been read.
pub struct SniffedFile {
    pub kind: FileKind,
    pub prefix: Vec<u8>,
    pub file: File,
}

/// The caller has checked that `path` is not the live history.
pub fn sniff_file(path: &Path) -> Result<SniffedFile, Message> {
    files::check_regular_file(path)?;
    let file = files::open(path)?;
    let mut prefix = Vec::with_capacity(detection::PREFIX_LEN);
    (&file)
        .take(detection::PREFIX_LEN as u64)
        .read_to_end(&mut prefix)
        .map_err(|error| files::io_error(path, &error))?;
    let kind = classify_file(path, &prefix);
    Ok(SniffedFile { kind, prefix, file })
}

fn classify_file(path: &Path, prefix: &[u8]) -> FileKind {
    let name = files::get_file_name(path);
    // The original's section can lie anywhere in an `.ini` file or a registry export.
    let has_scores_name = ["ini", "reg"]
        .iter()
        .any(|extension| files::has_extension(path, extension))
        || name == "kminesrc";
    match files::format_of(path) {
        Some(Format::Evfs) => FileKind::Bundle,
        Some(format) if format.is_replay() => FileKind::Replay,
        // A history whose header is corrupt is known by its name.
        _ if prefix.starts_with(SQLITE_SIGNATURE) || name.contains(".sqlite") => FileKind::Database,
        _ if has_scores_name || high_scores::read(&name, &text::decode(prefix)).is_some() => {
            FileKind::Scores
        }
        _ if detection::is_replay_prefix(prefix) => FileKind::Replay,
        _ => FileKind::Other,
    }
}

/// Whether the database at `path`, which begins with `prefix`, is a history in use. Another
/// program's database may be locked or huge, and a backup would bring deleted games back.
pub fn is_history(path: &Path, prefix: &[u8]) -> bool {
    let has_our_schema = || String::from_utf8_lossy(prefix).contains("layout_hash");
    files::has_extension(path, "sqlite")
        && (files::get_file_name(path) == "games.sqlite" || has_our_schema())
}
