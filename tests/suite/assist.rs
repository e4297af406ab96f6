//! Hints, odds, verdicts, undo and auto-play through `App`.

use winmine::analysis::advice::Emphasis;
use winmine::mouse::{Action, Point, Spot};
use winmine::ui::{AssistCommand, Extra, Phase, Tile};

use crate::playing::SMALL;
use crate::table::{BEGINNER, Table, at, unaided};

fn one_two_one() -> Table {
    let mut table = Table::on("*../*.*/.../...");
    table.open(3, 0);
    table
}

/// The last two cells hold one mine, and nothing tells which.
fn fifty_fifty() -> Table {
    let mut table = Table::on("*./../..");
    table.open(2, 0);
    table
}

#[test]
fn a_hint_comes_in_three_presses_and_opens_nothing() {
    let mut table = one_two_one();
    let before = table.picture();
    assert!(table.hint().starts_with("There is a safe move.") && table.advice().marks.is_empty());
    assert!(
        table
            .hint()
            .starts_with("Look at the numbers at R3C1, R3C2 and R3C3. ")
    );
    assert_eq!(
        table.advice().marks,
        [0, 1, 2].map(|col| (at(2, col), Emphasis::Clue))
    );
    let reason = table.hint();
    assert!(
        reason.contains("1-2-1") && reason.ends_with("R2C1 and R2C3 are mines, and R2C2 is safe."),
        "{reason}"
    );
    assert_eq!(table.picture(), before);
}

#[test]
fn a_forced_guess_is_called_one() {
    let mut table = fifty_fifty();
    assert!(table.hint().contains("you have to guess"));
    assert!(
        table
            .hint()
            .contains("which is 50% safe. No number will ever settle")
    );
}

#[test]
fn a_provably_wrong_flag_is_pointed_out() {
    let mut table = one_two_one();
    table.mark(1, 1);
    assert!(table.hint().contains("one of your flags is wrong"));
    table.hint();
    assert!(table.hint().ends_with("Your flag at R2C2 is wrong."));
}

#[test]
fn steps_that_correct_flags_show_are_skipped() {
    let steps = |flags: &[(u8, u8)]| {
        let mut table = Table::on("..../..../..*./...*");
        table.open(0, 0);
        flags.iter().for_each(|&(row, col)| table.mark(row, col));
        (0..3).for_each(|_| _ = table.hint());
        1 + usize::from(table.advice().turns[0])
    };
    assert_eq!((steps(&[]), steps(&[(2, 2)])), (2, 1));
}

#[test]
fn an_ending_that_only_the_total_solves_gives_the_count_as_the_reason() {
    let mut table = Table::on("..*..");
    table.open(0, 0);
    (0..3).for_each(|_| _ = table.hint());
    assert!(
        table
            .advice_text()
            .ends_with("Count the mines: all of them are found. So R1C4 and R1C5 are safe."),
        "{}",
        table.advice_text()
    );
}

#[test]
fn odds_follow_the_game_and_go_when_it_ends() {
    let mut table = fifty_fifty();
    let odds = |table: &Table| {
        table.last(|extra| {
            if let Extra::Odds(odds) = extra {
                Some(odds.clone())
            } else {
                None
            }
        })
    };
    table.command(AssistCommand::ToggleOdds);
    assert_eq!(odds(&table).unwrap()[at(0, 1)], 0.5);
    table.open(0, 1);
    assert_eq!(odds(&table), None);
}

#[test]
fn a_loss_is_judged_a_mistake_or_bad_luck() {
    let mut table = one_two_one();
    table.open(0, 0);
    assert_eq!(table.advice_text(), "");
    table.command(AssistCommand::Verdict);
    assert!(
        table
            .advice_text()
            .starts_with("A mistake: R1C1 had a risk of 33.3%, while R2C2 was provably safe.")
    );

    let mut table = fifty_fifty();
    table.open(0, 0);
    table.command(AssistCommand::Verdict);
    assert_eq!(
        table.advice_text(),
        "Bad luck: R1C1 had a risk of 50%, and no number could ever have settled it."
    );
}

#[test]
fn a_verdict_says_why_the_fatal_cell_was_a_mine() {
    let mut table = Table::on("*../.../.../.../.../..*/*..");
    table.open(2, 2);
    table.open(0, 0);
    table.command(AssistCommand::Verdict);
    let text = table.advice_text();
    assert!(
        text.starts_with("A mistake: R1C1 was provably a mine, while"),
        "{text}"
    );
    assert!(table.advice().marks.contains(&(at(0, 0), Emphasis::Move)));
    let mut pages = String::new();
    for backwards in [false, false, false, true, true, true] {
        table.command(AssistCommand::Turn { backwards });
        pages += &table.advice_text();
    }
    assert!(
        pages.contains("So R1C1 is a mine.") && pages.contains(" safe."),
        "{pages}"
    );
}

#[test]
fn undo_takes_back_the_fatal_move_alone() {
    let mut table = Table::on(SMALL);
    table.open(0, 4);
    table.mark(3, 3);
    table.wait(3000);
    let before = table.picture();
    table.open(0, 0);
    table.wait(60_000);
    table.command(AssistCommand::Undo);
    table.wait(1000);
    assert_eq!(
        (table.picture(), table.timer(), table.ui().options.phase),
        (before, 5, Phase::Playing)
    );
}

#[test]
fn the_auto_player_clears_a_board_past_the_players_wrong_flag() {
    let mut table = Table::on(BEGINNER);
    table.mark(0, 0);
    table.mark(8, 0);
    table.command(AssistCommand::ToggleAutoPlay);
    (0..100).for_each(|_| table.wait(100));
    assert_eq!(
        (table.ui().options.phase, table.ui().options.is_auto_playing),
        (Phase::Won, false)
    );
    assert_eq!(table.tiles()[at(8, 0)], Tile::Open(3));
}

#[test]
fn xyzzy_shows_the_mine_under_the_pointer() {
    let mut table = Table::on(SMALL);
    table.command(AssistCommand::ToggleXyzzy);
    for (pos, is_mine) in [(at(0, 0), true), (at(0, 1), false)] {
        table
            .app
            .pointer(Action::Move, Spot::Field(Point::centre_of(pos)));
        assert_eq!(table.ui().extras.last(), Some(&Extra::Detector(is_mine)));
    }
}

#[test]
fn no_aided_game_sets_a_best_time() {
    for aid in [
        None,
        Some(AssistCommand::Hint),
        Some(AssistCommand::ToggleOdds),
        Some(AssistCommand::ToggleAutoPlay),
        Some(AssistCommand::ToggleXyzzy),
        Some(AssistCommand::Undo),
    ] {
        let mut table = Table::new(None, None, unaided(BEGINNER));
        table.open(0, 0);
        if aid == Some(AssistCommand::Undo) {
            table.open(7, 0);
        }
        aid.into_iter()
            .for_each(|aid| table.app.command(aid.into()));
        table.app.cell_open(at(8, 0));
        table.app.finish_jobs();
        assert_eq!(
            (table.ui().options.phase, table.best().is_some()),
            (Phase::Won, aid.is_none()),
            "{aid:?}"
        );
    }
    let mut given = Table::on(BEGINNER);
    given.win_beginner(100);
    assert_eq!(given.best(), None);
}
