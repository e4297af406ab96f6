//! Statistics, best times, the replay viewer, and records coming and going.

use std::fs;
use std::path::Path;

use tempfile::tempdir;
use winmine::analysis::review::Verdict;
use winmine::analysis::statistics::{Column, Query, Totals};
use winmine::app::Start;
use winmine::deal::FirstClick;
use winmine::grid::Level;
use winmine::mouse::Button;
use winmine::record::{Outcome, Ownership, Record};
use winmine::settings::Difficulty;
use winmine::store::{Folders, Store, files};
use winmine::ui::{
    ArchiveCommand, Command, Extra, Panel, Phase, StageCommand, Subject, ViewerCommand,
};

use crate::playing::SMALL;
use crate::table::{BEGINNER, Table, at, board, history, layout, run_import, unaided};

/// Each game is played in a window of its own, a minute after the one before.
fn play(home: &Path, start: Option<Start>, moves: impl FnOnce(&mut Table)) -> Table {
    let mut table = Table::new(Some(home), None, start);
    table.wait(60_000 * history(home).len() as u64);
    moves(&mut table);
    table
}

#[test]
fn statistics_count_every_game_and_time_only_unaided_wins() {
    let home = tempdir().unwrap();
    let game = |start, moves: fn(&mut Table)| play(home.path(), start, moves);
    game(unaided(BEGINNER), |table| {
        [(0, 0), (7, 0)]
            .into_iter()
            .for_each(|(row, col)| table.open(row, col))
    });
    let totals = game(unaided(BEGINNER), |table| table.win_beginner(40_000))
        .statistics()
        .ledger
        .totals
        .clone();
    assert_eq!(
        (totals.best_ms, totals.table()[2].1.as_str()),
        (Some(40_000), "50%")
    );
    game(unaided(BEGINNER), |table| {
        table.mark(7, 0);
        table.win_beginner(30_000);
    });
    game(board(BEGINNER), |table| table.win_beginner(1000));
    let mut table = game(unaided(BEGINNER), |table| {
        table.open(0, 0);
        table.command(Command::NewGame);
    });
    let statistics = table.statistics();
    let expected = Totals {
        played: 5,
        won: 3,
        unaided_played: 4,
        unaided_won: 2,
        streak: 0,
        best_streak: 2,
        best_ms: Some(30_000),
        median_ms: Some(35_000),
        no_flag_best_ms: Some(40_000),
    };
    assert_eq!(
        (&statistics.ledger.totals, statistics.games[0].outcome),
        (&expected, Outcome::Unfinished)
    );
    for (descending, times) in [
        (false, [1000, 30_000, 40_000]),
        (true, [40_000, 30_000, 1000]),
    ] {
        let sorted = table.statistics_of(Some(Query {
            column: Column::Time,
            descending,
            ..statistics.query
        }));
        assert!(
            sorted
                .games
                .iter()
                .take(3)
                .map(|game| game.time_ms)
                .eq(times)
        );
    }
    table.command(ArchiveCommand::Delete(vec![statistics.games[2].id]));
    assert_eq!(table.best().unwrap().0, 40_000);
}

#[test]
fn a_best_time_must_be_strictly_faster_and_is_kept_apart_by_rule() {
    let home = tempdir().unwrap();
    let asks = |record: Record, ms| {
        let mut table = play(home.path(), Some(Start::Resume(record)), |table| {
            table.win_beginner(ms)
        });
        let has_asked = matches!(table.ui().panel, Some(Panel::NamePrompt { .. }));
        table.command(Command::ClosePanel);
        has_asked
    };
    let plain = Record::of_board(layout(BEGINNER));
    assert_eq!(
        [998_000, 5000, 5000, 4999].map(|ms| asks(plain.clone(), ms)),
        [true, true, false, true]
    );
    assert!(!asks(
        Record {
            is_custom: true,
            ..plain.clone()
        },
        10
    ));
    assert!(asks(
        Record {
            rule: FirstClick::NoGuess,
            ..plain
        },
        9000
    ));

    let mut table = Table::new(Some(home.path()), None, None);
    assert_eq!(table.best().unwrap().0, 4999);
    table.command(ArchiveCommand::ResetBestTimes(FirstClick::Safe));
    assert_eq!((table.best(), history(home.path()).len()), (None, 6));
    table.configure(|settings| settings.first_click = FirstClick::NoGuess);
    assert_eq!(table.best().unwrap().0, 9000);
}

#[test]
fn watching_a_replay_leaves_the_game_in_progress_as_it_was() {
    let home = tempdir().unwrap();
    play(home.path(), board(SMALL), |table| {
        for (row, col) in [(0, 4), (3, 0), (2, 3)] {
            table.open(row, col);
            table.wait(1000);
        }
    });
    let mut table = play(home.path(), unaided(BEGINNER), |table| table.open(0, 0));
    table.wait(2500);
    let before = table.picture();
    table.command(ArchiveCommand::Watch(Subject::Stored(
        history(home.path())[0].id,
    )));
    table.command(ViewerCommand::Speed(2.0));
    table.wait(600);
    assert_eq!(table.picture(), "#1.../11111/..1##/..1##");
    table.open(0, 0);
    table.command(ViewerCommand::Seek { time_ms: 999 });
    assert_eq!(table.picture(), "#1.../#1111/#####/#####");
    (0..2).for_each(|_| table.command(ViewerCommand::Step { backwards: false }));
    assert!(table.picture().contains('@'));

    let review = table.last(|extra| {
        if let Extra::Review(review) = extra {
            review.clone()
        } else {
            None
        }
    });
    assert_eq!(
        review
            .iter()
            .map(|judged| judged.verdict)
            .collect::<Vec<_>>(),
        [Verdict::First, Verdict::Proved, Verdict::NeedlessGuess]
    );
    table.command(ViewerCommand::Explain {
        event: review[2].event,
    });
    assert!(
        table
            .advice_text()
            .starts_with("A mistake: R3C4 was provably a mine")
            && !table.picture().contains('@')
    );

    table.wait(60_000);
    table.command(Command::LeaveMode);
    table.command(StageCommand::TogglePause);
    assert_eq!(
        (table.picture(), table.timer(), table.ui().options.phase),
        (before, 3, Phase::Playing)
    );
}

#[test]
fn a_game_in_progress_cannot_be_watched_or_saved() {
    let (folder, mut table) = (tempdir().unwrap(), Table::seeded("expert", 1));
    table.open(0, 0);
    table.command(ArchiveCommand::Watch(Subject::Shown));
    table.save_as(folder.path().join("peek.txt"));
    assert_eq!(
        (
            table.ui().options.phase,
            fs::read_dir(folder.path()).unwrap().count()
        ),
        (Phase::Playing, 0)
    );
}

#[test]
fn a_replay_whose_claim_is_false_is_shown_as_such() {
    let (folder, mut table) = (tempdir().unwrap(), Table::on(BEGINNER));
    let path = folder.path().join("game.rawvf");
    table.win_beginner(9000);
    table.save_as(path.clone());
    fs::write(
        &path,
        fs::read_to_string(&path)
            .unwrap()
            .replace("Time: 9.000", "Time: 2.000"),
    )
    .unwrap();
    table.command(ArchiveCommand::Open(path));
    assert_eq!(
        table.advice_text(),
        "The file claims 2.000 s, but its moves take 9.000 s."
    );
}

#[test]
fn importing_adds_nothing_twice_and_never_worsens_or_steals_a_best() {
    let (home, mut stranger) = (tempdir().unwrap(), Table::on(BEGINNER));
    let [replay, slower, faster] =
        ["game.evf", "slower.reg", "faster.reg"].map(|name| home.path().join(name));
    stranger.win_beginner(1000);
    stranger.save_as(replay.clone());
    for (path, seconds) in [(&slower, 12), (&faster, 11)] {
        fs::write(path, format!("REGEDIT4\n[HKEY_CURRENT_USER\\Software\\Microsoft\\winmine]\n\"Time1\"=dword:{seconds:08x}\n\"Name1\"=\"Old\"")).unwrap();
    }
    let mut table = play(home.path(), unaided(BEGINNER), |table| {
        table.win_beginner(11_342)
    });
    for _ in 0..2 {
        table.command(ArchiveCommand::ImportAs {
            paths: vec![replay.clone()],
            ownership: Ownership::Other,
        });
        table.command(ArchiveCommand::Import(vec![slower.clone()]));
        assert_eq!(
            (table.best().unwrap().0, history(home.path()).len()),
            (11_342, 2)
        );
    }
    assert!(
        table.notices()[2..]
            .iter()
            .all(|notice| notice.ends_with("nothing new to add."))
    );
    table.command(ArchiveCommand::Import(vec![faster]));
    assert_eq!(table.best(), Some((10_999, "Old".into())));
}

#[test]
fn a_name_stays_text_in_a_spreadsheet() {
    let home = tempdir().unwrap();
    let mut table = play(home.path(), unaided(BEGINNER), |table| {
        table.win_beginner(1500)
    });
    table.name("=SUM(1,\"2\")\u{1b}[2J");
    table.command(ArchiveCommand::ExportCsv(home.path().join("games.csv")));
    let csv = fs::read_to_string(home.path().join("games.csv")).unwrap();
    assert!(
        csv.ends_with(
            ",beginner,9,9,10,safe,win,1500,2,2,1.33,2,true,,\"'=SUM(1,\"\"2\"\") [2J\",false,played\n"
        ),
        "{csv}"
    );
}

#[test]
fn our_own_files_import_as_the_games_that_are_there_already() {
    let home = tempdir().unwrap();
    // A chord that opens nothing starts the clock.
    play(home.path(), unaided(BEGINNER), |table| {
        table.click(Button::Middle, at(4, 4));
        table.wait(2000);
        table.win_beginner(500);
    });
    // An aided game's file cannot name its rule, and its clock ran on after the last move.
    play(home.path(), Some(Start::Fresh), |table| {
        table.configure(|settings| settings.first_click = FirstClick::Opening);
        table.command(Command::Choose(Difficulty::Level(Level::Expert)));
        table.open(4, 4);
        table.hint();
        table.wait(1500);
        table.command(Command::NewGame);
    });
    let (games, mut store) = (
        history(home.path()),
        Store::new(Some(Folders::all_in(home.path()))),
    );
    assert_eq!(games.len(), 2);
    for (game, name) in games
        .iter()
        .flat_map(|game| [(game, "a.evf"), (game, "a.rawvf")])
    {
        let record = store.with_history(|history| history.record(game.id));
        let path = home.path().join(name);
        files::save(&path, &record.unwrap().unwrap()).unwrap();
        let (totals, _) = run_import(&mut store, &[path], Ownership::Own);
        assert_eq!(totals.changes.already_present, 1);
    }
    assert_eq!(history(home.path()), games);
}

#[test]
fn a_new_game_in_the_viewer_does_not_give_up_the_game_behind_it() {
    let home = tempdir().unwrap();
    let mut table = Table::new(Some(home.path()), None, board(BEGINNER));
    table.open(7, 0);
    table.command(ArchiveCommand::Retry(Subject::Shown));
    table.open(0, 0);
    table.command(ArchiveCommand::Watch(Subject::Stored(
        history(home.path())[0].id,
    )));
    table.command(Command::NewGame);
    assert_eq!(
        (table.ui().options.phase, history(home.path()).len()),
        (Phase::Playing, 1)
    );
}
