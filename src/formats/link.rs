//! The board links that the community's sites read: `?b=SIZE&m=MINES`. The link to a no-guess
//! board also has `&start=ROW-COL`, counted from 0, which the sites ignore.

use super::{MOST_CELLS, Place, ReadError, text};
use crate::game::Layout;
use crate::grid::{Grid, Level, Pos, Size};
use crate::message::{Message, msg};

const SITE: &str = "https://pttacgfans.github.io/Minesweeper-ZiNi-Calculator/";
const MOST_SIDE: usize = 100;

/// Each character of the mines is a digit in base 32, and so five cells.
const CELLS_A_DIGIT: usize = 5;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardLink {
    pub layout: Layout,
    /// The cell from which a no-guess board can be solved.
    pub start_cell: Option<Pos>,
}

/// The value of a key in a link's query, which may follow a `#` or stand alone.
pub(super) fn value<'a>(link: &'a str, key: &str) -> Option<&'a str> {
    link.trim()
        .split(['?', '&', '#'])
        .find_map(|pair| pair.strip_prefix(key)?.strip_prefix('='))
}

pub fn is_board(text: &str) -> bool {
    value(text, "b").is_some()
}

/// 1 to 3 are the levels. Otherwise the first half of the digits is the width.
fn size(code: &str) -> Option<Size> {
    if let [level @ b'1'..=b'3'] = code.as_bytes() {
        return Some(Level::ALL[usize::from(level - b'1')].spec().size());
    }
    let side = |digits: &str| digits.parse().ok().filter(|&side| side <= MOST_SIDE);
    let (width, height) = code.split_at_checked(code.len() / 2)?;
    Size::new(side(width)?, side(height)?).ok()
}

fn read_board(link: &str) -> Result<BoardLink, Message> {
    let code = value(link, "b").unwrap_or_default();
    let size = size(code).ok_or_else(|| msg!("bad-link-size"))?;
    let digits = value(link, "m")
        .unwrap_or_default()
        .chars()
        .map(|digit| digit.to_digit(32));
    let digits: Vec<u32> = digits
        .collect::<Option<_>>()
        .ok_or_else(|| msg!("bad-link-mines"))?;
    let is_mine = |index: usize| {
        let digit = digits.get(index / CELLS_A_DIGIT).unwrap_or(&0);
        digit >> (CELLS_A_DIGIT - 1 - index % CELLS_A_DIGIT) & 1 == 1
    };
    if (size.cell_count()..digits.len() * CELLS_A_DIGIT).any(is_mine) {
        return Err(msg!("bad-link-mines"));
    }
    let layout = Layout::new(Grid::from_fn(size, |pos| is_mine(size.index(pos))))?;
    let start_cell = value(link, "start")
        .map(|start| {
            parse_start_cell(start, &layout).ok_or_else(|| msg!("bad-link-start", value = start))
        })
        .transpose()?;
    Ok(BoardLink { layout, start_cell })
}

/// Returns `None` unless `start` names a safe cell of `layout`.
fn parse_start_cell(start: &str, layout: &Layout) -> Option<Pos> {
    let (row, col) = start.split_once('-')?;
    let pos = layout.size().pos(row.parse().ok()?, col.parse().ok()?)?;
    (!layout.is_mine(pos)).then_some(pos)
}

/// A link a line.
pub fn read_boards(source: &str) -> Result<Vec<BoardLink>, ReadError> {
    /// Even the smallest board takes the memory of so many cells.
    const LEAST_CELLS: usize = 100;
    let mut cells = 0;
    let board = |(number, line)| {
        let here = Place::Line(number);
        let board = read_board(line).map_err(|cause| here.error(cause))?;
        cells += board.layout.size().cell_count().max(LEAST_CELLS);
        if cells > MOST_CELLS {
            Err(here.error(msg!("too-many-boards")))
        } else {
            Ok(board)
        }
    };
    let boards: Vec<_> = text::lines(source)
        .filter(|line| !line.1.is_empty())
        .map(board)
        .collect::<Result<_, _>>()?;
    if boards.is_empty() {
        Err(Place::Line(1).error(msg!("no-rows")))
    } else {
        Ok(boards)
    }
}

/// `None` if a side is longer than a link can say.
pub fn write(layout: &Layout, start_cell: Option<Pos>) -> Option<String> {
    let size = layout.size();
    let [width, height] = [size.width(), size.height()].map(usize::from);
    let longest = Some(width.max(height)).filter(|&side| side <= MOST_SIDE)?;
    let len = longest.to_string().len();
    let level = Level::ALL
        .iter()
        .position(|level| level.spec().size() == size);
    let code = level.map_or_else(
        || format!("{width:0len$}{height:0len$}"),
        |level| (level + 1).to_string(),
    );
    let mut digits = vec![0; size.cell_count().div_ceil(CELLS_A_DIGIT)];
    for index in layout.mines().map(|pos| size.index(pos)) {
        digits[index / CELLS_A_DIGIT] |= 1 << (CELLS_A_DIGIT - 1 - index % CELLS_A_DIGIT);
    }
    let mines: String = digits
        .into_iter()
        .filter_map(|digit| char::from_digit(digit, 32))
        .collect();
    let key = if layout.spec().mines() == 0 {
        String::new()
    } else {
        format!("&m={mines}")
    };
    let start = start_cell.map_or_default(|pos| format!("&start={}-{}", pos.row, pos.col));
    Some(format!("{SITE}?b={code}{key}{start}"))
}
