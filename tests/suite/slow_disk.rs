//! The history can be slow, locked or refusing. Play must not wait for it, nor be undone by it.

use std::fs;
use std::path::Path;

use tempfile::tempdir;
use winmine::record::Outcome;
use winmine::ui::{ArchiveCommand, Command, Panel, Phase, StageCommand, Subject, Tile};

use crate::keeping::reopened;
use crate::playing::SMALL;
use crate::table::{BEGINNER, Table, at, board, history, unaided};

pub fn run_sql(home: &Path, sql: &str) {
    let db = rusqlite::Connection::open(home.join("games.sqlite")).unwrap();
    db.execute_batch(sql).unwrap();
}

/// Makes the history fail at each `INSERT`, `UPDATE` or `DELETE`.
pub fn refuse(home: &Path, change: &str) {
    history(home);
    let trigger = format!("BEFORE {change} ON games BEGIN SELECT RAISE(FAIL, 'refused'); END");
    run_sql(home, &format!("CREATE TRIGGER refusal {trigger}"));
}

pub fn relent(home: &Path) {
    run_sql(home, "DROP TRIGGER refusal");
}

fn win_while_refusing(home: &Path, change: &str) -> Table {
    refuse(home, change);
    let mut table = Table::new(Some(home), None, unaided(BEGINNER));
    table.win_beginner(1000);
    table
}

fn asks_for_name(table: &Table) -> bool {
    matches!(table.ui().panel, Some(Panel::NamePrompt { .. }))
}

#[test]
fn a_click_straight_after_retry_is_not_lost() {
    let mut table = Table::on(SMALL);
    table.open(0, 0);
    table
        .app
        .command(ArchiveCommand::Retry(Subject::Shown).into());
    table.open(1, 1);
    assert_eq!(table.tiles()[at(1, 1)], Tile::Open(1));
}

#[test]
fn a_stored_game_that_arrives_late_does_not_replace_a_newer_one() {
    let home = tempdir().unwrap();
    let mut table = Table::new(Some(home.path()), None, board(SMALL));
    table.open(0, 0);
    let id = history(home.path())[0].id;
    table
        .app
        .command(ArchiveCommand::Retry(Subject::Stored(id)).into());
    table.app.command(Command::NewGame);
    table.mark(2, 2);
    assert_eq!(table.tiles()[at(2, 2)], Tile::Flag);
}

#[test]
fn a_late_name_prompt_waits_for_the_end_of_the_next_game() {
    let mut table = Table::new(None, None, unaided(BEGINNER));
    table.open(0, 0);
    table.app.cell_open(at(8, 0));
    table
        .app
        .command(ArchiveCommand::Retry(Subject::Shown).into());
    table.open(0, 0);
    assert!(table.ui().options.phase == Phase::Playing && !asks_for_name(&table));
    table.open(7, 0);
    assert!(asks_for_name(&table));
}

#[test]
fn a_best_time_that_is_saved_at_the_next_start_asks_for_its_name() {
    let home = tempdir().unwrap();
    let table = win_while_refusing(home.path(), "INSERT");
    relent(home.path());
    let mut table = reopened(home.path(), table);
    assert!(asks_for_name(&table));
    table.name("Ann");
    assert_eq!(table.best(), Some((1000, "Ann".into())));
}

#[test]
fn a_refused_name_is_saved_at_exit() {
    let home = tempdir().unwrap();
    let mut table = win_while_refusing(home.path(), "UPDATE");
    table.name("Ann");
    relent(home.path());
    table.app.exit_program();
    assert_eq!(history(home.path())[0].player, "Ann");
}

#[test]
fn a_game_given_up_is_counted_and_never_resumed() {
    let home = tempdir().unwrap();
    refuse(home.path(), "INSERT");
    let mut table = Table::new(Some(home.path()), None, board(SMALL));
    table.open(1, 1);
    table.command(Command::NewGame);
    relent(home.path());
    let table = reopened(home.path(), table);
    assert_eq!(table.ui().options.phase, Phase::Ready);
    assert_eq!(history(home.path())[0].outcome, Outcome::Unfinished);
}

#[test]
pub fn refused_moves_are_written_at_exit() {
    let home = tempdir().unwrap();
    let mut table = Table::new(Some(home.path()), None, board(SMALL));
    fs::write(home.path().join("playing"), "").unwrap();
    table.open(1, 1);
    table.command(StageCommand::TogglePause);
    fs::remove_file(home.path().join("playing")).unwrap();
    table.app.exit_program();
    let mut table = reopened(home.path(), table);
    table.command(StageCommand::TogglePause);
    assert_eq!(table.tiles()[at(1, 1)], Tile::Open(1));
}

#[test]
fn each_request_that_fails_says_so() {
    let home = tempdir().unwrap();
    refuse(home.path(), "DELETE");
    let mut table = Table::new(Some(home.path()), None, board(SMALL));
    table.open(0, 0);
    let delete = ArchiveCommand::Delete(vec![history(home.path())[0].id]);
    table.command(delete.clone());
    table.command(delete);
    run_sql(home.path(), "PRAGMA user_version = 99");
    table.command(ArchiveCommand::ShowBestTimes);
    assert_eq!((table.notices().len(), &table.ui().panel), (3, &None));
    table.command(ArchiveCommand::ShowStatistics(None));
    // One is from the review that Statistics starts.
    assert_eq!(table.notices().len(), 5);
}
