//! Metasweeper's `.board` text, version 0.1, which its Ctrl+C also produces. After a header of
//! `key: value` lines come a `[real]` section with the layout, a `[view]` section with what the
//! player sees, or both.

use super::{Place, ReadError, text};
use crate::game::Layout;
use crate::grid::{Grid, Size};
use crate::message::{Message, msg};

const SIGNATURE: &str = "# MINESWEEPER-BOARD";

/// These follow the digit in a keycap emoji.
const EMOJI_MODIFIERS: [char; 2] = ['\u{fe0f}', '\u{20e3}'];

pub fn has_signature(source: &str) -> bool {
    source.trim_start().starts_with(SIGNATURE)
}

/// Finds the header line of `key`, and returns its location and its value.
fn find_value<'a>(source: &'a str, key: &str) -> Option<(Place, &'a str)> {
    let mut header = text::lines(source).take_while(|(_, line)| !line.starts_with('['));
    header.find_map(|(number, line)| {
        let (actual_key, value) = line.split_once(':')?;
        (actual_key.trim() == key).then(|| (Place::Line(number), value.trim()))
    })
}

/// Reads the header's number for `key`. `None` if the header lacks the key.
pub fn read_number(source: &str, key: &str) -> Result<Option<usize>, ReadError> {
    let parse = |(location, value): (Place, &str)| {
        value
            .parse()
            .map_err(|_| location.error(msg!("bad-value", key = key, value = value)))
    };
    find_value(source, key).map(parse).transpose()
}

/// Reads the section that begins with `heading`. `None` if there is no such section.
pub fn read_section<T>(
    source: &str,
    heading: &str,
    parse_cell: impl Fn(char) -> Result<T, Message>,
) -> Result<Option<Grid<T>>, ReadError> {
    let mut lines = text::lines(source);
    let Some((heading_number, _)) = lines.find(|(_, line)| *line == heading) else {
        return Ok(None);
    };
    let rows: Vec<(usize, String)> = lines
        .take_while(|(_, line)| !line.starts_with('['))
        .map(|(number, line)| (number, line.replace(EMOJI_MODIFIERS, "")))
        .collect();
    let cells = text::grid(
        rows.iter().map(|(number, row)| (*number, row.as_str())),
        parse_cell,
    )?;
    let width = read_number(source, "columns")?.unwrap_or(cells.size().width().into());
    let height = read_number(source, "rows")?.unwrap_or(cells.size().height().into());
    if Size::new(width, height) != Ok(cells.size()) {
        let cause = msg!("board-size-differs", width = width, height = height);
        return Err(Place::Line(heading_number).error(cause));
    }
    Ok(Some(cells))
}

/// Reads the `[real]` section.
pub fn read_layout(source: &str) -> Result<Layout, ReadError> {
    let mines = read_section(source, "[real]", |symbol| match symbol {
        '*' | '💣' => Ok(true),
        '0'..='8' => Ok(false),
        _ => Err(msg!(
            "bad-board-symbol",
            symbol = symbol.escape_debug().to_string(),
            safe = "0-8"
        )),
    })?;
    let first_line = Place::Line(1);
    let mines = mines.ok_or_else(|| first_line.error(msg!("position-has-no-layout")))?;
    Layout::new(mines).map_err(|error| first_line.error(error))
}
