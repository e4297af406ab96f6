//! A game's mode, by EVF's numbers, which the other formats share or map onto.

use crate::deal::FirstClick;
use crate::record::{Aid, Record};

pub const STANDARD: u16 = 0;
pub const KNOWN_BOARD: u16 = 1;
pub const CHEAT: u16 = 2;
pub const DENSITY: u16 = 3;
pub const OPENING: u16 = 4;
pub const NO_GUESS: u16 = 5;

/// Takes the first-click rule and any aid from a mode.
pub fn apply(mode: u16, record: &mut Record) {
    match mode {
        STANDARD | DENSITY => {}
        KNOWN_BOARD => record.aids.add(Aid::KnownBoard),
        OPENING => record.rule = FirstClick::Opening,
        NO_GUESS => record.rule = FirstClick::NoGuess,
        // Cheat mode, and the modes that move mines or open cells for the player.
        _ => record.aids.add(Aid::Hint),
    }
}

pub fn of(record: &Record) -> u16 {
    let aids = record.aids;
    match record.rule {
        _ if !aids.without(Aid::KnownBoard).is_empty() => CHEAT,
        // A player can think while the clock is stopped, so no ranking takes a paused game.
        _ if !aids.is_empty() || record.was_paused => KNOWN_BOARD,
        FirstClick::Safe => STANDARD,
        FirstClick::Opening => OPENING,
        // Elsewhere it would rank with boards that are much harder.
        FirstClick::NoGuessEasy => KNOWN_BOARD,
        FirstClick::NoGuess | FirstClick::NoGuessMedium | FirstClick::NoGuessHard => NO_GUESS,
    }
}

pub fn is_unranked(mode: u16) -> bool {
    matches!(mode, KNOWN_BOARD | CHEAT)
}
