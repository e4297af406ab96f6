//! A mark that says "proved" is true of every layout, on every page of every explanation.

use std::fs;

use rand::seq::IndexedRandom;
use winmine::analysis::advice::{Advice, Emphasis, Telling};
use winmine::analysis::{puzzles, review};
use winmine::deal::{self, FirstClick};
use winmine::game::{Cell, Game, MarkCycle, Move};
use winmine::grid::{Pos, Spec};
use winmine::record::{Input, Record};
use winmine::solver::{self, Cancel};
use winmine::ui::AssistCommand;

use crate::oracle;
use crate::table::{Table, get_data_path};

/// Brute force tries every subset of the covered cells.
const MAX_COVERED_COUNT: usize = 15;

fn is_supposed(&(_, emphasis): &(Pos, Emphasis)) -> bool {
    matches!(emphasis, Emphasis::SupposedMine | Emphasis::SupposedSafe)
}

/// Returns how many of `pages` show a supposition.
fn check_pages(pages: &[Advice], layouts: &[Vec<Pos>], seed: u64) -> usize {
    for &(pos, emphasis) in pages.iter().flat_map(|page| &page.marks) {
        let is_mine = match emphasis {
            Emphasis::Mine | Emphasis::Found => true,
            Emphasis::Safe | Emphasis::Cleared => false,
            Emphasis::Clue
            | Emphasis::Guess
            | Emphasis::Move
            | Emphasis::SupposedMine
            | Emphasis::SupposedSafe => continue,
        };
        assert!(
            layouts.iter().all(|mines| mines.contains(&pos) == is_mine),
            "seed {seed}: {emphasis:?} at {pos:?}"
        );
    }
    assert!(
        !pages.last().unwrap().marks.iter().any(is_supposed),
        "seed {seed}"
    );
    pages
        .iter()
        .filter(|page| page.marks.iter().any(is_supposed))
        .count()
}

/// Opens safe cells at random until brute force is feasible, and flags one cell, rightly or not.
fn generate_game(seed: u64) -> (Record, Game) {
    let random = &mut deal::seeded(18, seed);
    let spec = Spec::of(6, 4, 5 + seed as usize % 4).unwrap();
    let layout = deal::deal(
        spec,
        Pos::default(),
        FirstClick::Safe,
        random,
        &Cancel::default(),
    )
    .unwrap();
    let mut record = Record::of_board(layout.clone());
    let mut game = Game::with_layout(layout.clone());
    loop {
        let covered: Vec<Pos> = game.clues().covered().collect();
        let pos = *covered.choose(random).unwrap();
        let is_last = covered.len() <= MAX_COVERED_COUNT;
        let step = if is_last {
            Move::Mark(pos, MarkCycle::FlagOnly)
        } else {
            Move::Open(pos)
        };
        if is_last || !layout.is_mine(pos) {
            record.push(0, Input::Move(step));
            game.apply(step);
        }
        if is_last {
            return (record, game);
        }
    }
}

#[test]
fn every_proved_mark_of_every_hint_and_verdict_holds_by_brute_force() {
    let cancel = Cancel::default();
    let mut supposition_page_count = 0;
    for seed in 0..1500 {
        let (record, game) = generate_game(seed);
        if !game.is_live() {
            continue;
        }
        let clues = game.clues();
        let layouts = oracle::layouts(&clues);
        let hint = solver::hint(&clues, &[], &cancel).unwrap();
        let mut explanations = Vec::from(Telling::hint(&hint, |pos| game.cell(pos) == Cell::Flag));
        let moves = clues
            .size()
            .positions()
            .flat_map(|pos| [Move::Open(pos), Move::Chord(pos)]);
        for step in moves.filter(|&step| !game.targets(step).is_empty()) {
            let mut record = record.clone();
            record.push(0, Input::Move(step));
            explanations
                .push(review::explain_move(&record, record.events.len() - 1, &cancel).unwrap());
            if let Move::Open(pos) = step {
                explanations.push(puzzles::judge(&game, pos, &cancel).unwrap().1);
            }
        }
        for explanation in explanations {
            supposition_page_count += check_pages(explanation.pages(), &layouts, seed);
        }
    }
    assert!(supposition_page_count > 200, "{supposition_page_count}");
}

#[test]
fn a_what_if_hint_ends_with_its_conclusion_alone() {
    let rows = fs::read_to_string(get_data_path("inputs/what-if.txt")).unwrap();
    let mut table = Table::on(&rows);
    table.open(3, 3);
    (0..3).for_each(|_| table.command(AssistCommand::Hint));
    let mut has_supposed = false;
    while table.advice().turns[1] {
        has_supposed |= table.advice().marks.iter().any(is_supposed);
        table.command(AssistCommand::Turn { backwards: false });
    }
    assert!(has_supposed);
    assert!(
        matches!(table.advice().marks[..], [(_, Emphasis::Safe)]),
        "{:?}",
        table.advice()
    );
}
