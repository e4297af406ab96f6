//! The files that a player names: replays and boards, to read and to write.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use file_id::get_file_id;

use super::import::{FileKind, sniff_file};
use crate::analysis::figures::Figures;
use crate::formats::{
    self, Format, Loaded, MOST_BYTES, detection, link, metasweeper_board, position,
};
use crate::message::{Message, msg};
use crate::record::Record;

/// An error that names its file.
pub fn about(path: &Path, cause: impl Into<Message>) -> Message {
    msg!("in-file", file = path, cause = cause.into())
}

pub fn io_error(path: &Path, error: &io::Error) -> Message {
    about(path, msg!("system-error", cause = error.to_string()))
}

pub fn too_large() -> Message {
    msg!("file-too-large", most = MOST_BYTES >> 20)
}

/// Reads a stream up to the size limit.
pub fn read_all(path: &Path, source: impl Read) -> Result<Vec<u8>, Message> {
    let mut bytes = Vec::new();
    let len = source
        .take(MOST_BYTES + 1)
        .read_to_end(&mut bytes)
        .map_err(|error| io_error(path, &error))?;
    if len as u64 > MOST_BYTES {
        Err(about(path, too_large()))
    } else {
        Ok(bytes)
    }
}

/// Refuses anything but a regular file, without opening it: opening a FIFO blocks.
pub fn check_regular_file(path: &Path) -> Result<(), Message> {
    match path.metadata() {
        Ok(metadata) if !metadata.is_file() => Err(about(path, msg!("not-regular-file"))),
        _ => Ok(()),
    }
}

/// As [`io_error`], but a `path` that is really a web address is called that.
pub fn describe_open_error(path: &Path, error: &io::Error) -> Message {
    let text = path.to_string_lossy();
    if text.contains("://") || text.starts_with("www.") {
        about(path, msg!("is-unknown-link"))
    } else {
        io_error(path, error)
    }
}

pub fn open(path: &Path) -> Result<File, Message> {
    File::open(path).map_err(|error| describe_open_error(path, &error))
}

/// Reads the rest of `file` after `prefix`. A file over the size limit is refused unread.
pub fn read_rest(path: &Path, prefix: &[u8], file: File) -> Result<Vec<u8>, Message> {
    if file
        .metadata()
        .is_ok_and(|metadata| metadata.len() > MOST_BYTES)
    {
        return Err(about(path, too_large()));
    }
    read_all(path, prefix.chain(file))
}

/// Compares by identity, so that links are seen through. On POSIX it opens neither file.
pub fn is_same_file(a: &Path, b: &Path) -> bool {
    get_file_id(a).is_ok_and(|a_id| get_file_id(b).is_ok_and(|b_id| a_id == b_id))
}

pub fn get_file_name(path: &Path) -> String {
    path.file_name()
        .unwrap_or_default()
        .to_string_lossy()
        .into()
}

pub fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

pub fn has_extension(path: &Path, expected: &str) -> bool {
    path.extension()
        .is_some_and(|extension| extension.eq_ignore_ascii_case(expected))
}

/// The error for a file at `path` that no reader accepts. Minesweeper X's files have no signature,
/// so they are identified by name.
pub fn describe_read_error(path: &Path, cause: Message) -> Message {
    if has_extension(path, "mvr") {
        about(path, msg!("is-mvr"))
    } else if get_file_name(path).eq_ignore_ascii_case("stats.txt") {
        about(path, msg!("is-minesweeper-x-statistics"))
    } else if cause.id == "is-unknown-file"
        && sniff_file(path)
            .is_ok_and(|file| matches!(file.kind, FileKind::Scores | FileKind::Database))
    {
        about(path, msg!("is-for-import"))
    } else {
        about(path, cause)
    }
}

/// Parses `bytes`, which came from `path`, as a position.
pub fn parse_position(path: &Path, bytes: &[u8]) -> Result<position::Position, Message> {
    position::read(&formats::text::decode(bytes)).map_err(|error| {
        let cause = detection::identify_unsupported_format(format_of(path), bytes, &error.cause);
        describe_read_error(path, cause.unwrap_or_else(|| error.into()))
    })
}

pub fn format_of(path: &Path) -> Option<Format> {
    Format::of_extension(path.extension()?.to_str()?)
}

/// A link can stand wherever a file is named.
pub fn read_or_link(path: &Path) -> Result<Vec<u8>, Message> {
    let text = path.to_string_lossy();
    if (link::is_board(&text) || position::is_link(&text)) && !path.exists() {
        return Ok(text.as_bytes().into());
    }
    read_rest(path, &[], open(path)?)
}

/// Gives the file's name to those of its games that have none.
fn named(path: &Path, mut all: Vec<Loaded>) -> Vec<Loaded> {
    let name = get_file_name(path);
    for loaded in all.iter_mut().filter(|loaded| loaded.name.is_empty()) {
        loaded.name.clone_from(&name);
    }
    all
}

/// The game or board of a file that has just one. A bundle is an error.
fn single(all: Vec<Loaded>) -> Result<Loaded, Message> {
    let [loaded] = all
        .try_into()
        .map_err(|all: Vec<_>| msg!("is-bundle", count = all.len()))?;
    Ok(loaded)
}

pub fn load_all(path: &Path) -> Result<Vec<Loaded>, Message> {
    let all = detection::read_any(format_of(path), &read_or_link(path)?);
    Ok(named(
        path,
        all.map_err(|error| describe_read_error(path, error))?,
    ))
}

/// Reads one replay or board.
pub fn load(path: &Path) -> Result<Loaded, Message> {
    single(load_all(path)?).map_err(|error| about(path, error))
}

/// What the window can open.
pub enum Opened {
    Game(Box<Loaded>),
    Position(position::Position),
}

/// What was read as a game or a board, or else the same text as a position.
///
/// # Errors
/// The position's error, if the text says that it is one, and otherwise the game's.
pub fn or_position(game: Result<Loaded, Message>, text: &str) -> Result<Opened, Message> {
    // A `.board` file can hold both. It is a position once a cell has been opened.
    if metasweeper_board::has_signature(text)
        && let Ok(position) = position::read(text)
        && position.to_game().opened() > 0
    {
        return Ok(Opened::Position(position));
    }
    let game_error = match game {
        Ok(loaded) => return Ok(Opened::Game(Box::new(loaded))),
        Err(error) => error,
    };
    position::read(text).map(Opened::Position).map_err(|error| {
        if position::states_mines(text) {
            error.into()
        } else {
            game_error
        }
    })
}

pub fn load_or_position(path: &Path) -> Result<Opened, Message> {
    check_regular_file(path)?;
    let bytes = read_or_link(path)?;
    let game =
        detection::read_any(format_of(path), &bytes).and_then(|all| single(named(path, all)));
    or_position(game, &formats::text::decode(&bytes))
        .map_err(|error| describe_read_error(path, error))
}

/// Writes a game, or its board, in the format of the path's extension.
pub fn save(path: &Path, record: &Record) -> Result<(), Message> {
    let format = format_of(path).ok_or_else(|| about(path, msg!("cannot-write-format")))?;
    let figures = Figures::of(record).ok_or_else(|| about(path, msg!("no-mines-yet")))?;
    let bytes = formats::write(format, record, &figures.layout, figures.summary())
        .map_err(|cause| about(path, cause))?;
    replace(path, &bytes).map_err(|error| io_error(path, &error))
}

/// Writes a file whole or not at all. As `cp` does, it writes through a symbolic link, and
/// refuses a read-only file, which renaming over it would otherwise replace.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    const MOST_LINKS: usize = 40;
    let follow = |link: &PathBuf| Some(link.with_file_name(link.read_link().ok()?));
    let chain = std::iter::successors(Some(path.into()), follow);
    let target = chain.take(MOST_LINKS).last().unwrap_or_default();
    if let Ok(metadata) = target.metadata() {
        if metadata.permissions().readonly() {
            return Err(io::Error::new(
                io::ErrorKind::PermissionDenied,
                "the file is read-only",
            ));
        } else if !metadata.is_file() {
            return Err(io::Error::new(
                io::ErrorKind::InvalidInput,
                "not a regular file",
            ));
        }
    }
    let mut file = atomic_write_file::AtomicWriteFile::open(target)?;
    file.write_all(bytes)?;
    file.commit()
}
