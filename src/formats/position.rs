//! Positions: a board as a player sees it, with no mines. They come as rows of characters, as
//! JSMinesweeper's `.mine` files and `?analysis=` links, or as Metasweeper's `.board` text.

use super::{Place, ReadError, link, metasweeper_board, text};
use crate::clues::Clues;
use crate::game::{Cell, Game};
use crate::grid::{Grid, Size, Spec};
use crate::message::{Message, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seen {
    Covered,
    Flag,
    Open(u8),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    pub cells: Grid<Seen>,
    /// On the whole board, flagged or not. Bare rows do not say.
    pub mines: Option<usize>,
}

impl Position {
    /// What the player sees of a game. The mines that its end has shown count as covered.
    pub fn of(game: &Game) -> Self {
        let cells = Grid::from_fn(game.size(), |pos| match game.cell(pos) {
            Cell::Open(number) => Seen::Open(number),
            Cell::Flag | Cell::WrongFlag => Seen::Flag,
            Cell::Covered | Cell::Question | Cell::Mine | Cell::Blasted => Seen::Covered,
        });
        Self {
            cells,
            mines: Some(game.spec().mines()),
        }
    }

    /// A game that looks like this and has no mines under it.
    pub fn to_game(&self) -> Game {
        let cells = self.cells.map(|seen| match *seen {
            Seen::Covered => Cell::Covered,
            Seen::Flag => Cell::Flag,
            Seen::Open(number) => Cell::Open(number),
        });
        Game::showing(cells, self.mines.unwrap_or(0))
    }

    /// Whether this shows so much of `game` that analyzing it helps the player there.
    ///
    /// Blank cells are no evidence, because any two boards share many. A few wrong cells do not
    /// disguise a position, because the odds away from them are unchanged.
    pub fn matches_game(&self, game: &Game) -> bool {
        const MIN_MATCH_COUNT: usize = 3;
        const MIN_MATCHES_PER_CONFLICT: usize = 3;
        if game.size() != self.cells.size() {
            return false;
        }
        let (mut visible_count, mut match_count, mut conflict_count) = (0, 0, 0);
        for pos in game.size().positions() {
            let visible_number = game.cell(pos).number();
            let is_clue = visible_number.is_some_and(|number| number > 0);
            visible_count += usize::from(is_clue);
            let Seen::Open(number) = self.cells[pos] else {
                continue;
            };
            let true_number = match game.layout() {
                Some(layout) => (!layout.is_mine(pos)).then(|| layout.number(pos)),
                None => visible_number,
            };
            match_count += usize::from(is_clue && true_number == Some(number));
            conflict_count += usize::from(true_number != Some(number));
        }
        match_count >= visible_count.clamp(1, MIN_MATCH_COUNT)
            && match_count >= MIN_MATCHES_PER_CONFLICT * conflict_count
    }

    pub fn clues(&self) -> Clues {
        Clues {
            numbers: self.numbers(),
            mines: self.mines.unwrap_or(0),
        }
    }

    pub fn numbers(&self) -> Grid<Option<u8>> {
        self.cells.map(|&cell| {
            if let Seen::Open(number) = cell {
                Some(number)
            } else {
                None
            }
        })
    }

    /// As a `.mine` file.
    pub fn write(&self) -> String {
        let symbol = |cell: &Seen| match cell {
            Seen::Covered => 'H',
            Seen::Flag => 'F',
            Seen::Open(number) => char::from(b'0' + number),
        };
        let size = self.cells.size();
        let head = format!(
            "{}x{}x{}\n",
            size.width(),
            size.height(),
            self.mines.unwrap_or(0)
        );
        self.cells.rows().fold(head, |text, row| {
            text + &row.iter().map(symbol).collect::<String>() + "\n"
        })
    }
}

pub fn is_link(source: &str) -> bool {
    link::value(source, "analysis").is_some()
}

/// Parses the width, height and mines on the first line of a `.mine` file.
fn parse_mine_header(line: &str) -> Option<[usize; 3]> {
    let [width, height, mines] = Spec::parse_dimensions(line)?.map(usize::try_from);
    Some([width.ok()?, height.ok()?, mines.ok()?])
}

/// Whether text that begins so is a link, a `.mine` file or a `.board` file.
pub fn states_mines(source: &str) -> bool {
    metasweeper_board::has_signature(source)
        || text::lines(source.trim_start())
            .next()
            .is_some_and(|(_, first)| is_link(first) || parse_mine_header(first).is_some())
}

pub fn read_rows<'a>(lines: impl Iterator<Item = (usize, &'a str)>) -> Result<Position, ReadError> {
    let cells = text::grid(lines, |symbol| match symbol {
        '0'..='8' => Ok(Seen::Open(symbol as u8 - b'0')),
        '.' | '#' | '?' | '-' | 'H' | 'h' => Ok(Seen::Covered),
        'F' | 'f' | 'O' => Ok(Seen::Flag),
        _ => Err(msg!(
            "bad-position-symbol",
            symbol = symbol.escape_debug().to_string()
        )),
    })?;
    Ok(Position { cells, mines: None })
}

/// Reads the `[view]` section of a `.board` file. Mines shown after a loss count as covered.
fn read_board_view(source: &str) -> Result<Position, ReadError> {
    let cells = metasweeper_board::read_section(source, "[view]", |symbol| match symbol {
        '0'..='8' => Ok(Seen::Open(symbol as u8 - b'0')),
        'U' | '?' | 'X' | '@' | '⬜' | '❓' | '💥' | '💣' => Ok(Seen::Covered),
        'F' | '#' | '🚩' | '❌' => Ok(Seen::Flag),
        _ => Err(msg!(
            "bad-view-symbol",
            symbol = symbol.escape_debug().to_string()
        )),
    })?;
    let missing = |key| Place::Line(1).error(msg!("missing-key", key = key));
    let mines = metasweeper_board::read_number(source, "mines")?;
    Ok(Position {
        cells: cells.ok_or_else(|| missing("[view]"))?,
        mines: Some(mines.ok_or_else(|| missing("mines"))?),
    })
}

pub fn read(source: &str) -> Result<Position, ReadError> {
    if metasweeper_board::has_signature(source) {
        return read_board_view(source);
    }
    let mut lines = text::lines(source).skip_while(|line| line.1.is_empty());
    let (number, first) = lines.clone().next().unwrap_or((1, ""));
    let here = Place::Line(number);
    if let Some(code) = link::value(first, "analysis") {
        return read_link(code).map_err(|cause| here.error(cause));
    }
    let Some([width, height, mines]) = parse_mine_header(first) else {
        return read_rows(lines);
    };
    lines.next();
    let cells = read_rows(lines)?.cells;
    if Size::new(width, height) != Ok(cells.size()) {
        return Err(here.error(msg!("board-size-differs", width = width, height = height)));
    }
    Ok(Position {
        cells,
        mines: Some(mines),
    })
}

/// The characters that spell the length of a run of each kind of cell, in a base of as many.
/// The kinds are the numbers 0 to 8, then the four below.
const RUN_DIGITS: [&str; 13] = [
    "abcdefghij",
    "klmnopq",
    "rstuv",
    "wxyzA",
    "BCDE",
    "FGH",
    "IJK",
    "L",
    "M",
    "NOPQ",
    "RSTUVWXYZ0",
    "12345678",
    "9",
];
const KNOWN_MINE: usize = 9;
const COVERED: usize = 10;
const FLAG: usize = 11;
const SPARE_FLAG: usize = 12;

fn read_link(code: &str) -> Result<Position, Message> {
    let bad = || msg!("bad-position-link");
    let base_62 = |digits: &str| {
        let digit = |symbol| RUN_DIGITS.concat().find(symbol);
        digits
            .chars()
            .try_fold(0, |number, symbol| Some(number * 62 + digit(symbol)?))
    };
    let [width, height, mines] =
        [0..2, 2..4, 4..8].map(|digits| code.get(digits).and_then(base_62).ok_or_else(bad));
    let size = Size::new(width?, height?)?;
    let mines = mines?;
    let kind_and_digit = |symbol| {
        RUN_DIGITS
            .iter()
            .enumerate()
            .find_map(|(kind, digits)| Some((kind, digits.find(symbol)?)))
    };
    let symbols: Vec<(usize, usize)> = code[8..]
        .chars()
        .map(kind_and_digit)
        .collect::<Option<_>>()
        .ok_or_else(bad)?;
    let mut kinds = Vec::new();
    for run in symbols.chunk_by(|a, b| a.0 == b.0) {
        let kind = run[0].0;
        let len = match RUN_DIGITS[kind].len() {
            1 => run.len(),
            base => run.iter().fold(0_usize, |len, digit| {
                len.saturating_mul(base).saturating_add(digit.1)
            }),
        };
        if len > size.cell_count() - kinds.len() {
            return Err(bad());
        }
        kinds.resize(kinds.len() + len, kind);
    }
    if kinds.len() < size.cell_count() {
        return Err(bad());
    }
    let kinds = Grid::from_cells(size, kinds);
    // A link leaves the known mines out of the numbers beside them.
    let known_near = kinds
        .map(|&kind| kind == KNOWN_MINE || kind == FLAG)
        .block_counts();
    let cells = Grid::from_fn(size, |pos| match kinds[pos] {
        KNOWN_MINE | COVERED => Seen::Covered,
        FLAG | SPARE_FLAG => Seen::Flag,
        number => Seen::Open(number as u8 + known_near[pos]),
    });
    if cells
        .cells()
        .iter()
        .any(|cell| matches!(cell, Seen::Open(9..)))
    {
        return Err(bad());
    }
    Ok(Position {
        cells,
        mines: Some(mines),
    })
}
