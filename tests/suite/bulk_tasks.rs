//! Cancelling an import or a deletion.

use tempfile::tempdir;
use winmine::record::Ownership;
use winmine::store::import::{Import, ImportOptions};
use winmine::ui::{ArchiveCommand, Command};

use crate::damage::store;
use crate::exchange::write_wins;
use crate::import::get_input;
use crate::table::{Table, history, run_import};

#[test]
fn an_import_that_is_dropped_keeps_what_it_has_counted() {
    let home = tempdir().unwrap();
    let paths = vec![home.path().join("replays")];
    write_wins(&paths[0], 3000);
    let store = &mut store(home.path());
    let options = ImportOptions {
        paths,
        ..ImportOptions::default()
    };
    let mut import = Import::start(options, store);
    while import.totals().changes.added == 0 {
        import.step(store).unwrap();
    }
    let added_count = import.totals().changes.added;
    drop(import);
    assert_eq!(history(home.path()).len(), added_count);
}

#[test]
fn cancel_stops_an_import_before_its_next_batch() {
    let home = tempdir().unwrap();
    let paths = vec![get_input("whole.rawvf")];
    let mut table = Table::new(Some(home.path()), None, None);
    // The deletion waits for the lock, so the import's first batch comes after Cancel.
    history(home.path());
    let db = rusqlite::Connection::open(home.path().join("games.sqlite")).unwrap();
    db.execute_batch("BEGIN IMMEDIATE").unwrap();
    let ownership = Ownership::Own;
    for command in [
        ArchiveCommand::Delete(vec![1]),
        ArchiveCommand::ImportAs { paths, ownership },
        ArchiveCommand::CancelTasks,
    ] {
        table.app.command(command.into());
    }
    drop(db);
    table.app.finish_jobs();
    assert_eq!(history(home.path()), []);
    assert!(
        table.notices()[0].starts_with("0 added"),
        "{:?}",
        table.notices()
    );
    assert_eq!(table.scene().progress, None);
}

#[test]
fn a_long_deletion_goes_in_batches_and_can_be_cancelled() {
    let home = tempdir().unwrap();
    write_wins(&home.path().join("replays"), 3000);
    run_import(
        &mut store(home.path()),
        &[home.path().join("replays")],
        Ownership::Own,
    );
    let ids = history(home.path()).iter().map(|game| game.id).collect();
    let mut table = Table::new(Some(home.path()), None, None);
    let db = rusqlite::Connection::open(home.path().join("games.sqlite")).unwrap();
    db.execute_batch("BEGIN IMMEDIATE").unwrap();
    table.app.command(ArchiveCommand::Delete(ids).into());
    table.app.command(ArchiveCommand::CancelTasks.into());
    drop(db);
    table.command(Command::Exit);
    assert!(table.ui().is_closed);
    assert_eq!(history(home.path()).len(), 2000);
}
