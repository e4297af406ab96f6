//! Each first-click rule keeps its promise, or says that it cannot.

use std::collections::HashMap;

use winmine::deal::{self, DealError, FirstClick};
use winmine::game::Layout;
use winmine::grid::{Pos, Spec};
use winmine::mouse::Button;
use winmine::solver::Cancel;
use winmine::ui::{ArchiveCommand, Command, Panel, Phase, StageCommand, Subject, Tile};

use crate::oracle::needs_no_guess;
use crate::table::{Table, at};

fn dealt(level: &str, first: Pos, rule: FirstClick, seed: u64) -> Result<Layout, DealError> {
    deal::deal(
        level.parse::<Spec>().unwrap(),
        first,
        rule,
        &mut deal::seeded(seed, 0),
        &Cancel::default(),
    )
}

#[test]
fn a_seed_deals_the_same_board_in_every_release() {
    assert_eq!(
        dealt("5x3/4", at(0, 0), FirstClick::Safe, 1)
            .unwrap()
            .rows()
            .join("/"),
        "..*../...../..***"
    );
}

/// Counts each layout's turns, and checks that there are that many layouts, about equally often.
fn assert_uniform(level: &str, rule: FirstClick, layouts: usize) {
    let mut turns = HashMap::<_, usize>::new();
    for seed in 0..200 * layouts as u64 {
        *turns
            .entry(dealt(level, at(0, 0), rule, seed).unwrap().rows())
            .or_default() += 1;
    }
    assert_eq!(turns.len(), layouts);
    assert!(
        turns.values().all(|turns| (140..260).contains(turns)),
        "{turns:?}"
    );
}

#[test]
fn every_layout_that_keeps_the_promise_is_equally_likely() {
    assert_uniform("3x3/2", FirstClick::Safe, 28);
    assert_uniform("3x3/2", FirstClick::Opening, 10);
    let all: std::collections::BTreeMap<_, _> = (0..2000)
        .map(|seed| dealt("4x4/2", at(0, 0), FirstClick::Opening, seed).unwrap())
        .map(|layout| (layout.rows(), layout))
        .collect();
    assert_uniform(
        "4x4/2",
        FirstClick::NoGuess,
        all.values()
            .filter(|layout| needs_no_guess(layout, at(0, 0)))
            .count(),
    );
}

#[test]
fn no_guess_boards_pass_an_independent_check() {
    for (level, boards) in [
        ("beginner", 40),
        ("9x9/30", 15),
        ("intermediate", 6),
        ("expert", 3),
        ("30x16/170", 2),
        ("1x30/3", 3),
        ("5x5/16", 3),
    ] {
        for seed in 0..boards {
            let layout = dealt(level, at(2, 0), FirstClick::NoGuess, seed).unwrap();
            assert_eq!(layout.spec(), level.parse().unwrap());
            assert!(needs_no_guess(&layout, at(2, 0)), "{:#?}", layout.rows());
        }
    }
}

#[test]
fn dense_no_guess_boards_have_no_slabs_and_no_bare_strips() {
    let layouts: Vec<_> = (0..60)
        .map(|seed| dealt("30x16/170", at(8, 15), FirstClick::NoGuess, seed).unwrap())
        .collect();
    let buried = |layout: &Layout| {
        layout
            .mines()
            .filter(|&pos| {
                layout
                    .size()
                    .neighbours(pos)
                    .all(|near| layout.is_mine(near))
            })
            .count()
    };
    assert!(layouts.iter().map(buried).sum::<usize>() < 3 * layouts.len());
    for col in 0..30 {
        let mines = layouts
            .iter()
            .flat_map(Layout::mines)
            .filter(|pos| pos.col == col)
            .count();
        assert!(
            (4 * layouts.len()..8 * layouts.len()).contains(&mines),
            "column {col}"
        );
    }
}

#[test]
fn a_full_board_is_answered_under_every_rule() {
    for first in [at(0, 0), at(0, 4), at(4, 4)] {
        for rule in [FirstClick::Safe, FirstClick::NoGuess] {
            assert!(!dealt("9x9/80", first, rule, 1).unwrap().is_mine(first));
        }
        assert_eq!(
            dealt("9x9/80", first, FirstClick::Opening, 1),
            Err(DealError::NoRoom)
        );
    }
}

fn no_guess_table(level: &str) -> Table {
    let mut table = Table::seeded(level, 1);
    table.configure(|settings| settings.first_click = FirstClick::NoGuess);
    table
}

#[test]
fn a_promise_that_cannot_be_kept_is_put_to_the_player() {
    let mut table = no_guess_table("9x9/79");
    table.open(4, 4);
    assert!(matches!(table.ui().panel, Some(Panel::NoDeal { .. })));
    assert_eq!((table.tiles()[at(4, 4)], table.timer()), (Tile::Covered, 0));
    table.command(StageCommand::Deal(FirstClick::Safe));
    assert!(matches!(table.tiles()[at(4, 4)], Tile::Open(_)));
    assert_eq!(table.ui().options.settings.first_click, FirstClick::NoGuess);
}

#[test]
fn the_timer_starts_when_the_board_appears_and_no_click_is_lost_meanwhile() {
    let mut table = no_guess_table("30x30/240");
    table.app.cell_open(at(15, 15));
    table.app.cell_mark(at(0, 0));
    table.clock.pass(5000);
    assert_eq!(table.timer(), 0);
    table.app.finish_jobs();
    assert_eq!(
        (
            table.timer(),
            table.tiles()[at(15, 15)],
            table.tiles()[at(0, 0)]
        ),
        (1, Tile::Open(0), Tile::Flag)
    );
}

#[test]
fn a_new_game_discards_the_deal() {
    let mut table = no_guess_table("200x200/20000");
    table.app.cell_open(at(15, 15));
    table.command(Command::NewGame);
    assert_eq!(
        (
            table.ui().options.phase,
            table.ui().cells_drawn,
            &table.ui().panel
        ),
        (Phase::Ready, 0, &None)
    );
}

#[test]
fn a_retried_no_guess_board_has_the_same_mines_and_start() {
    let mut table = no_guess_table("expert");
    let lose = |table: &mut Table| {
        let opening = table.picture();
        table
            .tiles()
            .size()
            .positions()
            .for_each(|pos| table.click(Button::Left, pos));
        (opening, table.picture())
    };
    table.open(8, 20);
    let first = lose(&mut table);
    for _ in 0..2 {
        table.command(ArchiveCommand::Retry(Subject::Shown));
        assert_eq!(lose(&mut table), first);
    }
}

#[test]
fn a_replay_that_opens_during_a_deal_takes_its_place() {
    let (folder, mut small) = (tempfile::tempdir().unwrap(), Table::on(".*"));
    small.open(0, 0);
    small.save_as(folder.path().join("game.evf"));
    let mut table = no_guess_table("200x200/12000");
    table.app.cell_open(at(100, 100));
    table.command(ArchiveCommand::Open(folder.path().join("game.evf")));
    assert_eq!(
        (table.ui().options.phase, table.picture().as_str()),
        (Phase::Watching, "1F")
    );
}
