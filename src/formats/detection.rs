//! Identifies a file by its contents, because its name may mislead.

use super::{Format, Loaded, position, rawvf, read_all, text};
use crate::message::{Message, msg};
use crate::record::Playback;

/// How many bytes [`is_replay_prefix`] needs. Every format's header fits.
pub const PREFIX_LEN: usize = 4096;

const BINARY_REPLAY_FORMATS: [Format; 4] = [Format::Rmv, Format::Evf, Format::Avf, Format::Mvf];

const ARCHIVE_SIGNATURES: [&[u8]; 4] = [b"PK\x03\x04", b"Rar!", b"7z\xbc\xaf", b"\x1f\x8b"];

/// Whether a file that begins with `prefix` can be a replay: some reader objects to nothing but
/// the missing rest.
pub fn is_replay_prefix(prefix: &[u8]) -> bool {
    let accepts_prefix = |format| {
        read_all(format, prefix)
            .err()
            .is_none_or(|error| error.cause.id == "file-cut-short")
    };
    BINARY_REPLAY_FORMATS.into_iter().any(accepts_prefix)
        || rawvf::has_header(&text::decode(prefix))
}

/// Reads `bytes` as `named_format`, which comes from the file's extension, or else as any replay
/// format that they prove to be.
pub fn read_any(named_format: Option<Format>, bytes: &[u8]) -> Result<Vec<Loaded>, Message> {
    let error = match read_all(named_format.unwrap_or(Format::Text), bytes) {
        Ok(games) => return Ok(games),
        Err(error) => error,
    };
    // Old MVF has no signature, so a game must also have been played to its end.
    let is_finished = |games: &Vec<Loaded>| !Playback::at_end(&games[0].record).game.is_live();
    let mut formats = BINARY_REPLAY_FORMATS.into_iter().chain([Format::Rawvf]);
    formats
        .find_map(|format| read_all(format, bytes).ok().filter(is_finished))
        .ok_or_else(|| {
            identify_unsupported_format(named_format, bytes, &error.cause)
                .unwrap_or_else(|| error.into())
        })
}

/// Names what `bytes` are, where that says more than the reader's `cause` of failure.
pub fn identify_unsupported_format(
    named_format: Option<Format>,
    bytes: &[u8],
    cause: &Message,
) -> Option<Message> {
    let prefix = text::decode(&bytes[..bytes.len().min(PREFIX_LEN)]);
    let is_symbol_error = matches!(cause.id, "bad-board-symbol" | "bad-position-symbol");
    let is_named_as_text = matches!(named_format, None | Some(Format::Text));
    if text::decode(bytes).trim().is_empty() {
        Some(msg!("file-is-empty"))
    } else if ARCHIVE_SIGNATURES
        .iter()
        .any(|signature| bytes.starts_with(signature))
    {
        Some(msg!("is-archive"))
    } else if prefix.starts_with("date,level,") {
        Some(msg!("is-our-csv"))
    } else if cause.id == "bad-board-symbol" && position::states_mines(&prefix) {
        Some(msg!("position-has-no-layout"))
    } else if is_named_as_text && is_symbol_error && !resembles_grid(&prefix) {
        Some(msg!("is-unknown-file"))
    } else {
        None
    }
}

/// Whether a bad symbol in `source` is likely a typing error: most of the rest are cells.
fn resembles_grid(source: &str) -> bool {
    const CELL_SYMBOLS: &str = "*.#?-012345678HhFfOxX";
    let symbols = source.chars().filter(|symbol| !symbol.is_whitespace());
    let cell_count = symbols
        .clone()
        .filter(|&symbol| CELL_SYMBOLS.contains(symbol))
        .count();
    rawvf::has_header(source) || 3 * cell_count >= 2 * symbols.count()
}
