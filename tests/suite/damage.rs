//! Damage to a stored file costs only what it touches.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use rand::RngExt;
use tempfile::tempdir;
use winmine::analysis::game_summary::GameSummary;
use winmine::deal::{self, FirstClick};
use winmine::game::Move;
use winmine::mouse::{Action, Point};
use winmine::record::{Input, Ownership, Record, codec};
use winmine::store::{Folders, Store};
use winmine::ui::{ArchiveCommand, Phase, StageCommand, Subject};

use crate::command_line::Cli;
use crate::keeping::{damaged_files, ended};
use crate::playing::SMALL;
use crate::slow_disk::run_sql;
use crate::table::{BEGINNER, Table, at, board, english, history, layout, run_import};

const PAGE: usize = 4096;

/// A win. Every twentieth has a pointer path that runs over several pages.
pub fn win(number: u32) -> Record {
    let random = &mut deal::seeded(9, number.into());
    let mut record = Record::of_board(layout(BEGINNER));
    record.started_ms = 1_800_000_000_000 + i64::from(number) * 60_000;
    record.player = format!("player {number:03}");
    record.push(0, Input::Move(Move::Open(at(0, 0))));
    for _ in 0..if number.is_multiple_of(20) { 4000 } else { 40 } {
        let point = Point {
            x: random.random_range(0..144),
            y: random.random_range(0..144),
        };
        record.push(1, Input::Pointer(Action::Move, Some(point)));
    }
    record.push(5000 + number, Input::Move(Move::Open(at(8, 0))));
    record
}

pub fn store(home: &Path) -> Store {
    Store::new(Some(Folders::all_in(home)))
}

/// The bytes of a history of that many wins and one time from the original.
pub fn history_of(games: u32) -> Vec<u8> {
    let home = tempdir().unwrap();
    let old = home.path().join("winmine.ini");
    fs::write(&old, "[Minesweeper]\nTime3=200\nName3=from the original").unwrap();
    let fill = |history: &mut winmine::store::History| {
        (0..games).try_for_each(|number| history.add(&win(number)).map(drop))
    };
    store(home.path()).with_history(fill).unwrap();
    run_import(&mut store(home.path()), &[old], Ownership::Own);
    fs::read(home.path().join("games.sqlite")).unwrap()
}

fn number_of(game: &GameSummary) -> u32 {
    game.time_ms - 5000
}

#[test]
fn every_game_whose_own_pages_are_intact_survives_any_bad_page_and_any_cut() {
    const GAMES: u32 = 200;
    let sound = history_of(GAMES);
    // Where things lie is found by searching for their bytes, not by our reader of pages.
    let pages_with = |piece: &[u8]| -> Vec<usize> {
        let has_it = |page: &[u8]| {
            page.windows(piece.len())
                .any(|found| found[0] == piece[0] && found == piece)
        };
        sound
            .chunks(PAGE)
            .enumerate()
            .filter(|(_, page)| has_it(page))
            .map(|(index, _)| index)
            .collect()
    };
    let row_pages: Vec<_> = (0..GAMES)
        .map(|number| pages_with(win(number).player.as_bytes()))
        .collect();
    let replay_pages: Vec<BTreeSet<usize>> = (0..GAMES)
        .map(|number| {
            let packed = codec::pack(&win(number));
            let pieces = (0..packed.len() - 24)
                .step_by(400)
                .chain([packed.len() - 24]);
            pieces
                .flat_map(|start| pages_with(&packed[start..start + 24]))
                .collect()
        })
        .collect();
    let old_time_page = pages_with(b"from the original")[0];
    for (page, is_cut) in (0..sound.len() / PAGE).flat_map(|page| [(page, false), (page, true)]) {
        let mut bytes = sound.clone();
        if is_cut {
            bytes.truncate(page * PAGE);
        } else {
            bytes[page * PAGE..][..PAGE].fill(0);
        }
        let is_intact = |other: &usize| {
            if is_cut {
                *other < page
            } else {
                *other != page
            }
        };
        let home = tempdir().unwrap();
        fs::write(home.path().join("games.sqlite"), &bytes).unwrap();
        let mut store = store(home.path());
        let read_all = |history: &mut winmine::store::History| {
            let games = history.entries()?;
            let read_replay = |game: &GameSummary| match history.record(game.id) {
                // SQLite cannot tell that the last page of a replay is blank.
                Err(winmine::store::StoreError::CorruptReplay { .. }) => Ok(None),
                result => result,
            };
            let replays: Result<Vec<_>, _> = games.iter().map(read_replay).collect();
            Ok((
                games.into_iter().zip(replays?).collect::<Vec<_>>(),
                history.best_times(FirstClick::Safe)?,
            ))
        };
        let (games, bests) = store.with_history(read_all).unwrap();
        for number in 0..GAMES {
            let found: Vec<_> = games
                .iter()
                .filter(|(game, _)| number_of(game) == number)
                .collect();
            let has_replay = replay_pages[number as usize].iter().all(is_intact);
            let has_row = row_pages[number as usize].iter().all(is_intact);
            let context = format!("game {number}, page {page}, cut {is_cut}");
            assert!(found.len() <= 1, "{context}");
            assert!(
                !has_row
                    || found
                        .first()
                        .is_some_and(|(game, _)| game.player == format!("player {number:03}")),
                "{context}"
            );
            assert!(
                !has_replay || found.first().is_some_and(|(_, replay)| replay.is_some()),
                "{context}"
            );
        }
        assert_eq!(
            bests[0].as_ref().map(|best| best.time_ms),
            games.iter().map(|(game, _)| game.time_ms).min()
        );
        assert_eq!(
            bests[2].is_some(),
            is_intact(&old_time_page),
            "page {page}, cut {is_cut}"
        );
        let notices = store.take_notices();
        if let Ok(kept) = fs::read(home.path().join("games.sqlite.damaged-1")) {
            assert!(kept == bytes && notices.len() == 1);
            let expected = if bytes.is_empty() {
                "was empty".into()
            } else {
                format!("Games recovered: {} (", games.len())
            };
            assert!(english(&notices[0]).contains(&expected));
        } else {
            assert!(notices.is_empty() && games.len() == GAMES as usize);
        }
    }
}

#[test]
fn watching_a_damaged_replay_costs_that_replay_alone() {
    let home = tempdir().unwrap();
    let mut bytes = history_of(3);
    let piece = &codec::pack(&win(0))[6000..6024];
    let page = bytes.windows(24).position(|found| found == piece).unwrap() / PAGE;
    bytes[page * PAGE..][..PAGE].fill(0);
    fs::write(home.path().join("games.sqlite"), bytes).unwrap();
    let mut table = Table::new(Some(home.path()), None, None);
    table.command(ArchiveCommand::Watch(Subject::Stored(1)));
    assert!(table.notices()[0].contains("Games recovered: 3 (1 without a replay)."));
    assert_eq!(
        (table.ui().options.phase, table.best().unwrap().0),
        (Phase::Ready, 5000)
    );
}

#[test]
fn a_history_that_the_first_release_set_aside_comes_back_once() {
    let home = tempdir().unwrap();
    let mut bytes =
        fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/home-1/games.sqlite"))
            .unwrap();
    bytes[..PAGE].fill(0);
    store(home.path())
        .with_history(|history| history.add(&win(1)))
        .unwrap();
    fs::write(home.path().join("games.sqlite.damaged-1"), bytes).unwrap();
    let mut table = Table::new(Some(home.path()), None, None);
    assert_eq!(
        (table.notices().len(), table.best()),
        (1, Some((4321, "Ann".into())))
    );
    let ann = history(home.path())
        .into_iter()
        .find(|game| game.player == "Ann")
        .unwrap();
    table.command(ArchiveCommand::Delete(vec![ann.id]));
    let mut table = Table::new(Some(home.path()), None, None);
    assert_eq!(
        (
            table.notices().len(),
            table.best().unwrap().0,
            damaged_files(home.path())
        ),
        (0, 5001, 1)
    );
}

#[test]
fn a_deleted_game_does_not_come_back_from_a_free_page() {
    let home = tempdir().unwrap();
    let path = home.path().join("games.sqlite");
    fs::write(&path, history_of(60)).unwrap();
    // As the first release deleted, leaving the bytes where they were.
    run_sql(
        home.path(),
        "PRAGMA secure_delete = 0; DELETE FROM games WHERE id > 5; DELETE FROM records WHERE id > 5",
    );
    let mut bytes = fs::read(&path).unwrap();
    bytes[..PAGE].fill(0);
    fs::write(&path, bytes).unwrap();
    assert_eq!(
        history(home.path())
            .iter()
            .map(number_of)
            .collect::<Vec<_>>(),
        [0, 1, 2, 3, 4]
    );
}

#[test]
fn a_row_that_makes_no_sense_is_skipped_and_named() {
    for column in ["outcome", "rule"] {
        let cli = Cli::new();
        cli.write("games.sqlite", history_of(3));
        run_sql(
            cli.0.path(),
            &format!("UPDATE games SET {column} = 9 WHERE id = 2"),
        );
        for (tool, wanted) in [("stats", "\"played\":2"), ("export", "player 002")] {
            let output = cli.run(&[tool, "--json"], "");
            let [out, error] =
                [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
            assert!(
                output.status.success() && out.contains(wanted) && !out.contains("player 001"),
                "{out}"
            );
            assert!(
                error.lines().count() == 1 && error.contains("id 2"),
                "{error}"
            );
        }
    }
}

#[test]
fn any_damage_to_a_game_in_progress_keeps_a_copy_and_says_so() {
    let home = tempdir().unwrap();
    let mut table = Table::new(Some(home.path()), None, board(SMALL));
    for (row, col) in [(1, 1), (1, 2), (1, 3), (2, 2), (3, 2)] {
        table.open(row, col);
        table.wait(1100);
    }
    ended(home.path(), table);
    let sound = fs::read(
        fs::read_dir(home.path().join("playing"))
            .unwrap()
            .next()
            .unwrap()
            .unwrap()
            .path(),
    )
    .unwrap();
    let (whole, _) = codec::decode(&sound).unwrap();
    let random = &mut deal::seeded(11, 0);
    // The last few bytes are left alone: damage there cannot be told from a write cut short.
    for (start, len) in (8..sound.len() - 24).flat_map(|start| [(start, 1), (start, 8)]) {
        let mut bytes = sound.clone();
        bytes[start..start + len]
            .iter_mut()
            .for_each(|byte| *byte ^= 1 << random.random_range(0..8));
        let home = tempdir().unwrap();
        fs::create_dir(home.path().join("playing")).unwrap();
        fs::write(home.path().join("playing/a.game"), &bytes).unwrap();
        let mut store = store(home.path());
        let resumed = store.recover(true);
        assert!(
            resumed.is_none_or(
                |game| game.layout == whole.layout && whole.events.starts_with(&game.events)
            ),
            "{start}"
        );
        assert_eq!(
            fs::read(home.path().join("playing/a.game.damaged-1")).ok(),
            Some(bytes),
            "{start}, {len}"
        );
        assert_eq!(store.take_notices().len(), 1);
    }
}

#[test]
fn a_game_of_the_first_release_goes_on_and_an_empty_file_goes() {
    let home = tempdir().unwrap();
    let playing = home.path().join("playing");
    fs::create_dir(&playing).unwrap();
    fs::copy(
        Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/home-1/playing/left.game"),
        playing.join("left.game"),
    )
    .unwrap();
    fs::write(playing.join("empty.game"), "").unwrap();
    let mut table = Table::new(Some(home.path()), None, None);
    table.command(StageCommand::TogglePause);
    table.mark(2, 3);
    let mut table = crate::keeping::reopened(home.path(), table);
    table.command(StageCommand::TogglePause);
    assert_eq!(table.picture(), "F1.../#1111/###F#/####?");
    assert_eq!(
        (
            fs::read_dir(playing).unwrap().count(),
            table.notices().len()
        ),
        (1, 0)
    );
}
