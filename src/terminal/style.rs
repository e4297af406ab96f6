//! How cells look in characters and colours.

use anstyle::{AnsiColor, Style};

use crate::analysis::advice::Emphasis;
use crate::ui::Tile;

pub fn paint(style: Style, text: impl std::fmt::Display) -> String {
    format!("{style}{text}{style:#}")
}

pub fn symbol(tile: Tile) -> char {
    match tile {
        Tile::Covered => '-',
        Tile::Flag => '#',
        Tile::Question | Tile::PressedQuestion => '?',
        Tile::Pressed => '_',
        Tile::Open(number) => (b'0' + number).into(),
        Tile::Mine => '*',
        Tile::Blasted => '@',
        Tile::WrongFlag => 'X',
    }
}

/// Colours that show on a light terminal and on a dark one.
pub fn of_tile(tile: Tile) -> Style {
    use AnsiColor::{
        BrightBlack, BrightBlue, BrightRed, BrightWhite, Cyan, Green, Magenta, Red, Yellow,
    };
    match tile {
        Tile::Covered | Tile::Pressed => Style::new(),
        Tile::Open(number) => [
            BrightBlack,
            BrightBlue,
            Green,
            BrightRed,
            Magenta,
            Yellow,
            Cyan,
            Red,
            Red,
        ][usize::from(number)]
        .on_default(),
        Tile::Flag | Tile::WrongFlag => BrightRed.on_default().bold(),
        Tile::Question | Tile::PressedQuestion | Tile::Mine => Style::new().bold(),
        Tile::Blasted => BrightWhite.on(Red).bold(),
    }
}

/// A sign before the cell, so that a hint needs no colour, and the colours of both.
pub fn of_emphasis(emphasis: Emphasis) -> (char, Style) {
    let (sign, ground) = match emphasis {
        Emphasis::Clue => ('=', AnsiColor::BrightYellow),
        Emphasis::Safe => ('>', AnsiColor::BrightGreen),
        Emphasis::Mine => ('!', AnsiColor::BrightRed),
        Emphasis::Guess => ('~', AnsiColor::BrightCyan),
        Emphasis::Found => ('*', AnsiColor::White),
        Emphasis::Cleared => ('.', AnsiColor::White),
        Emphasis::SupposedMine => ('%', AnsiColor::Magenta),
        Emphasis::SupposedSafe => (':', AnsiColor::Magenta),
        Emphasis::Move => ('^', AnsiColor::BrightMagenta),
    };
    (sign, AnsiColor::Black.on(ground))
}
