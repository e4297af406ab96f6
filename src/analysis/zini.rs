//! Greedy ZiNi: the clicks that a flagger who knows the layout needs.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rayon::prelude::*;
use smallvec::SmallVec;

use super::bbbv::{Part, Survey};
use crate::game::{Cell, Game, Layout, MarkCycle, Move};
use crate::grid::Pos;

type TieKey = (u8, u8);

struct Flagger<'a> {
    layout: &'a Layout,
    survey: &'a Survey,
    game: Game,
    /// Breaks ties between chords: the cell with the least key goes first.
    order: &'a dyn Fn(Pos) -> TieKey,
    /// Chords that pay, best first. An entry may be out of date.
    chords: BinaryHeap<(i32, Reverse<TieKey>, Pos)>,
    clicks: u32,
}

impl Flagger<'_> {
    fn is_covered(&self, pos: Pos) -> bool {
        self.game.cell(pos) == Cell::Covered
    }

    /// The clicks saved by chording here, if none are lost.
    fn gain(&self, pos: Pos) -> Option<i32> {
        if self.layout.is_mine(pos) || self.layout.number(pos) == 0 {
            return None;
        }
        let mut gain = -1 - i32::from(self.is_covered(pos) && self.survey.parts[pos] != Part::Lone);
        let mut openings = SmallVec::<u16, 8>::new();
        for near in self
            .layout
            .size()
            .neighbours(pos)
            .filter(|&near| self.is_covered(near))
        {
            match self.survey.parts[near] {
                Part::Lone => gain += 1,
                Part::Opening(index) if !openings.contains(&index) => openings.push(index),
                Part::Opening(_) | Part::Nothing => gain -= i32::from(self.layout.is_mine(near)),
            }
        }
        Some(gain + openings.len() as i32).filter(|&gain| gain >= 0)
    }

    fn consider(&mut self, pos: Pos) {
        self.chords.extend(
            self.gain(pos)
                .map(|gain| (gain, Reverse((self.order)(pos)), pos)),
        );
    }

    fn click(&mut self, step: Move) {
        self.clicks += 1;
        for pos in self.game.apply(step) {
            self.layout
                .size()
                .block(pos)
                .for_each(|near| self.consider(near));
        }
    }

    /// Makes the chord that saves the most, with its flags. Returns whether there was one.
    fn chord(&mut self) -> bool {
        while let Some((gain, _, pos)) = self.chords.pop() {
            if self.gain(pos) != Some(gain) {
                continue;
            }
            if self.is_covered(pos) {
                self.click(Move::Open(pos));
            }
            for near in self.layout.size().neighbours(pos) {
                if self.layout.is_mine(near) && self.is_covered(near) {
                    self.click(Move::Mark(near, MarkCycle::FlagOnly));
                }
            }
            self.click(Move::Chord(pos));
            return true;
        }
        false
    }
}

fn flagger<'a>(
    layout: &'a Layout,
    survey: &'a Survey,
    order: &'a dyn Fn(Pos) -> TieKey,
) -> Flagger<'a> {
    let game = Game::with_layout(layout.clone());
    let mut flagger = Flagger {
        layout,
        survey,
        game,
        order,
        chords: BinaryHeap::new(),
        clicks: 0,
    };
    layout
        .size()
        .positions()
        .for_each(|pos| flagger.consider(pos));
    flagger
}

/// Llamasweeper's form: the least of eight runs that break ties in different directions. Each
/// chords while that pays, and then clicks the 3BV that is left.
pub fn zini_8way(layout: &Layout, survey: &Survey) -> u32 {
    let run = |way: u8| {
        let order = move |pos: Pos| {
            let col = if way & 1 == 0 { pos.col } else { !pos.col };
            let row = if way & 2 == 0 { pos.row } else { !pos.row };
            if way & 4 == 0 { (col, row) } else { (row, col) }
        };
        let mut flagger = flagger(layout, survey, &order);
        while flagger.game.is_live() && flagger.chord() {}
        flagger.clicks + survey.bbbv - survey.solved_bbbv(&flagger.game)
    };
    (0..8).into_par_iter().map(run).min().unwrap_or(survey.bbbv)
}

pub fn zini(layout: &Layout, survey: &Survey) -> u32 {
    let size = layout.size();
    let mut flagger = flagger(layout, survey, &|pos| (pos.col, pos.row));
    let mut by_column =
        (0..size.width()).flat_map(|col| (0..size.height()).map(move |row| Pos { row, col }));
    while flagger.game.is_live() {
        if !flagger.chord()
            && let Some(pos) =
                by_column.find(|&pos| flagger.is_covered(pos) && survey.parts[pos] != Part::Nothing)
        {
            flagger.click(Move::Open(pos));
        }
    }
    flagger.clicks
}
