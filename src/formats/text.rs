//! Boards and positions drawn in characters, a line a row.

use std::borrow::Cow;

use super::{Place, ReadError};
use crate::game::Layout;
use crate::grid::{Grid, Size};
use crate::message::{Message, msg};

/// UTF-8, or whatever a byte-order mark names.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}

/// Decodes text from a program that wrote it in its computer's code page, whichever that was.
/// A byte-order mark takes precedence.
pub fn decode_code_page(bytes: &[u8]) -> Cow<'_, str> {
    let mut detector = chardetng::EncodingDetector::new(chardetng::Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector
        .guess(None, chardetng::Utf8Detection::Allow)
        .decode(bytes)
        .0
}

/// Whether `name` was decoded with an encoding in which some of its bytes are invalid.
pub fn has_decoding_error(name: &str) -> bool {
    name.contains(char::REPLACEMENT_CHARACTER)
}

pub fn decode_name(bytes: &[u8]) -> String {
    decode_code_page(bytes).trim().into()
}

/// The trimmed lines, numbered from 1, whichever of LF, CRLF and CR ends them.
pub fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    (1..).zip(
        text.lines()
            .flat_map(|line| line.trim_end_matches('\r').split('\r'))
            .map(str::trim),
    )
}

/// Reads rows of cells. Spaces between cells and blank lines round the rows mean nothing.
pub fn grid<'a, T>(
    lines: impl Iterator<Item = (usize, &'a str)>,
    cell: impl Fn(char) -> Result<T, Message>,
) -> Result<Grid<T>, ReadError> {
    let mut cells = Vec::new();
    let mut size = None::<Size>;
    let mut gap = None;
    for (number, line) in lines {
        let here = Place::Line(number);
        let before = cells.len();
        for symbol in line.chars().filter(|symbol| !symbol.is_whitespace()) {
            cells.push(cell(symbol).map_err(|cause| here.error(cause))?);
        }
        let width = cells.len() - before;
        match (size, gap) {
            _ if width == 0 => gap = size.and(Some(here)),
            (_, Some(gap)) => return Err(gap.error(msg!("blank-row"))),
            (Some(size), _) if usize::from(size.width()) != width => {
                return Err(here.error(msg!("ragged-row", found = width, wanted = size.width())));
            }
            _ => {
                size =
                    Some(Size::new(width, cells.len() / width).map_err(|error| here.error(error))?)
            }
        }
    }
    size.map(|size| Grid::from_cells(size, cells))
        .ok_or_else(|| Place::Line(1).error(msg!("no-rows")))
}

fn shown(symbol: char) -> String {
    symbol.escape_debug().to_string()
}

/// Rows in which `*` is a mine and `safe` is a safe cell.
pub fn layout<'a>(
    lines: impl Iterator<Item = (usize, &'a str)>,
    safe: char,
) -> Result<Layout, ReadError> {
    let mines = grid(lines, |symbol| match symbol {
        '*' => Ok(true),
        _ if symbol == safe => Ok(false),
        _ => Err(msg!(
            "bad-board-symbol",
            symbol = shown(symbol),
            safe = shown(safe)
        )),
    })?;
    Layout::new(mines).map_err(|error| Place::Line(1).error(error))
}

pub fn read_board(text: &str) -> Result<Layout, ReadError> {
    layout(lines(text), '.')
}

/// Reads seconds, with a point or a comma, to the millisecond.
pub fn parse_ms(seconds: &str) -> Option<i64> {
    let seconds: f64 = seconds.trim().replace(',', ".").parse().ok()?;
    (seconds.abs() < 4e6).then(|| (seconds * 1000.0).round() as i64)
}
