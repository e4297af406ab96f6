//! Folders, bundles, score files, other histories and links, and what the viewer makes of a game.

use std::fs;
use std::path::Path;

use rand::RngExt;
use serde_json::json;
use tempfile::tempdir;
use winmine::analysis::records::Measure;
use winmine::analysis::statistics::{Query, Results};
use winmine::app::Start;
use winmine::deal::{self, FirstClick};
use winmine::formats::{self, Format, high_scores, link, position};
use winmine::grid::{Level, Pos, Spec};
use winmine::record::{Ownership, Record};
use winmine::settings::ShowFigures;
use winmine::ui::{ArchiveCommand, Command, Layer, Panel, Phase, Subject, ViewerCommand};

use crate::command_line::Cli;
use crate::formats::survives_damage;
use crate::table::{BEGINNER, Table, history, layout, unaided};

/// A win in RAWVF, with a header line of the caller's. It ends by a middle click that only
/// Arbiter's mouse makes into a chord.
fn replay(header: &str, date: &str) -> String {
    let clicks = "0 lc (24 8)\n0 lr (24 8)\n1 rc (8 8)\n1 mc (8 8)\n1 rr (8 8)\n2 mr (24 8)";
    format!("{header}\nTimestamp: {date}\nWidth: 3\nHeight: 1\nBoard:\n*00\nEvents:\n{clicks}\n")
}

pub fn write_wins(folder: &Path, count: usize) {
    for game in 0..count {
        let inner = folder.join(format!("part {}", game % 3));
        fs::create_dir_all(&inner).unwrap();
        let date = format!("2020-01-01T10:{:02}:{:02}", game / 60, game % 60);
        fs::write(
            inner.join(format!("{game}.rawvf")),
            replay("Program: Minesweeper Arbiter", &date),
        )
        .unwrap();
    }
}

#[test]
fn a_folder_is_imported_once_whatever_the_time_zone() {
    let cli = Cli::new();
    write_wins(&cli.0.path().join("replays"), 450);
    cli.write("replays/skin.bmp", b"BM\0\0");
    let added = |zone| {
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_winmine-cli"));
        command
            .args(["--json", "import", "replays"])
            .current_dir(cli.0.path())
            .env("WINMINE_HOME", cli.0.path());
        let output = command.env("TZ", zone).output().unwrap();
        assert!(output.status.success());
        String::from_utf8(output.stdout)
            .unwrap()
            .matches("\"added\":1")
            .count()
    };
    assert_eq!(["UTC0", "NPT-5:45"].map(added), [450, 0]);
    assert!(cli.json(&["stats"], "").is_empty());
    assert_eq!(cli.ok(&["export"], "").lines().count(), 451);
}

#[test]
fn the_window_asks_whose_they_are_and_the_answer_can_be_changed() {
    let home = tempdir().unwrap();
    let paths = vec![home.path().join("replays")];
    write_wins(&paths[0], 12);
    let mut table = Table::new(Some(home.path()), None, None);
    table.command(ArchiveCommand::Import(paths.clone()));
    assert!(matches!(table.ui().panel, Some(Panel::WhoseGames(_))));
    table.command(ArchiveCommand::ImportAs {
        paths,
        ownership: Ownership::Other,
    });
    assert_eq!((&table.ui().panel, table.notices().len()), (&None, 1));
    let query = Query::newest_first(Spec::of(3, 1, 1).unwrap(), FirstClick::Safe);
    let theirs = table.statistics_of(Some(Query {
        of_others: true,
        ..query
    }));
    assert_eq!((theirs.games.len(), theirs.ledger.totals.played), (12, 0));
    assert_eq!(theirs.totals, None);
    let ids = theirs.games.iter().map(|game| game.id).collect();
    table.command(ArchiveCommand::Claim {
        ids,
        ownership: Ownership::Own,
    });
    let mine = table.statistics_of(Some(Query {
        results: Results::BestByBbbv,
        ..query
    }));
    assert_eq!(
        (mine.games.len(), mine.ledger.totals.best_ms),
        (1, Some(2000))
    );
    assert_eq!(
        mine.ledger.records.means,
        [(5, Some(2000)), (12, Some(2000)), (100, None)]
    );
    assert_eq!(
        mine.ledger.records.bests[1],
        (Measure::Speed, ["0.50".into(), "-".into()])
    );
    for filtered in [
        Query {
            no_flag: Some(true),
            ..query
        },
        Query {
            days: Some(7),
            ..query
        },
    ] {
        let none = table.statistics_of(Some(filtered));
        assert_eq!((none.games.len(), none.totals.unwrap().played), (0, 0));
    }
    let flagged = table.statistics_of(Some(Query {
        no_flag: Some(false),
        ..query
    }));
    assert_eq!(flagged.totals.unwrap().won, 12);
}

#[test]
fn a_win_from_custom_field_stays_off_the_list_when_it_is_claimed_back() {
    let record = Record {
        is_custom: true,
        ..Record::of_board(layout(BEGINNER))
    };
    let mut table = Table::new(None, None, Some(Start::Resume(record)));
    table.win_beginner(2000);
    let ids = vec![table.statistics().games[0].id];
    for ownership in [Ownership::Other, Ownership::Own] {
        table.command(ArchiveCommand::Claim {
            ids: ids.clone(),
            ownership,
        });
    }
    assert_eq!((table.statistics().games.len(), table.best()), (1, None));
}

#[test]
fn another_history_merges_in_once() {
    let (cli, old) = (Cli::new(), tempdir().unwrap());
    let mut table = Table::new(Some(old.path()), None, unaided(BEGINNER));
    table.win_beginner(11_342);
    table.name("Ann");
    let path = old.path().join("games.sqlite");
    let added = |path: &str| cli.json(&["import", path], "")[0]["added"].clone();
    assert_eq!(
        [
            path.to_str().unwrap(),
            path.to_str().unwrap(),
            "games.sqlite"
        ]
        .map(added),
        [1, 0, 0]
    );
    assert_eq!(
        cli.json(&["best-times"], "")[0]["beginner"],
        json!({"seconds": 12, "time_ms": 11_342, "name": "Ann"})
    );
}

#[test]
fn score_files_give_the_best_time_of_each_board() {
    let best = |name, source: &str| {
        let times = high_scores::read(name, source).unwrap().unwrap();
        times
            .iter()
            .map(|time| format!("{} {} {}", time.spec, time.time_ms, time.name))
            .collect::<Vec<_>>()
    };
    assert_eq!(
        best(
            "a.csv",
            "sep=;\r\nDay;mode;Time;BBBV\r\n1;EXP;\"61,5\";99\r\n2;EXP;70;99"
        ),
        ["30x16/99 61500 "]
    );
    assert_eq!(
        best("8-8-10", "30 1500000000 Al\n20 1500000000 Bo Peep"),
        ["8x8/10 20000 Bo Peep"]
    );
    assert_eq!(
        best("history", "2013-12-16T16:41:44-0500 16 16 40 42\nnoise"),
        ["16x16/40 42000 "]
    );
    assert_eq!(
        best(
            "kminesrc",
            "a=1\n[KHighscore_Easy]\n10_Name=-\n10_Score=-\n1_Name=Cy\n1_Score=39"
        ),
        ["9x9/10 39000 Cy"]
    );
    let long = format!("[Minesweeper]\nTime1=0\nTime2=5\nName2={}", "x".repeat(500));
    assert_eq!(
        best("winmine.ini", &long),
        [format!("16x16/40 4999 {}", "x".repeat(31))]
    );
}

#[test]
fn a_file_of_another_kind_is_named_for_what_it_is() {
    let cause = |bytes: &[u8]| formats::detection::read_any(None, bytes).unwrap_err().id;
    assert_eq!(
        [&b"PK\x03\x04.."[..], b"date,level,width", b"\0\x01\x02"].map(cause),
        ["is-archive", "is-our-csv", "is-unknown-file"]
    );
}

#[test]
fn links_read_back_as_the_same_board() {
    assert_eq!(
        link::read_boards("?b=43&m=G88").unwrap()[0].layout.rows(),
        ["*...", "..*.", "...*"]
    );
    for seed in 0..300 {
        let random = &mut deal::seeded(11, seed);
        let [width, height] = [(); 2]
            .map(|()| [1, 9, 16, 30, 100, random.random_range(1..=100)][random.random_range(0..6)]);
        let spec = Spec::of(width, height, random.random_range(0..width * height)).unwrap();
        let layout = deal::deal(
            spec,
            Pos::default(),
            FirstClick::Safe,
            random,
            &Default::default(),
        )
        .unwrap();
        let start_cell = seed.is_multiple_of(2).then(Pos::default);
        assert_eq!(
            link::read_boards(&link::write(&layout, start_cell).unwrap()).unwrap(),
            [link::BoardLink { layout, start_cell }]
        );
    }
}

#[test]
fn the_new_readers_survive_damage() {
    let mut table = Table::on(BEGINNER);
    let home = tempdir().unwrap();
    table.win_beginner(1000);
    table.save_as(home.path().join("a.evf"));
    let game = fs::read(home.path().join("a.evf")).unwrap();
    let entry = [
        b"one\0",
        &(game.len() as u32).to_be_bytes()[..],
        &game,
        b"ok",
    ]
    .concat();
    let bundle = [b"\0\0\x02", &entry[..], &entry].concat();
    assert_eq!(formats::read_all(Format::Evfs, &bundle).unwrap().len(), 2);
    survives_damage(Format::Evfs, &bundle, 500);
    survives_damage(
        Format::Link,
        b"https://example.org/#/x?b=1207&m=g88v0",
        2000,
    );
    let random = &mut deal::seeded(12, 0);
    for source in [
        "?analysis=adadaaadXlsl",
        "3x3x3\nHHH\nHFH\n121",
        "mode,Time,BBBV\nBEG,5.2,3",
        "[KHighscore_Hard]\n1_Score=9",
    ] {
        for _ in 0..3000 {
            let mut bytes = source.as_bytes().to_vec();
            bytes[random.random_range(0..source.len())] = random.random();
            let damaged = String::from_utf8_lossy(&bytes);
            if let Ok(found) = position::read(&damaged) {
                assert_eq!(position::read(&found.write()).unwrap().cells, found.cells);
            }
            assert!(
                high_scores::read("8-8-10", &damaged)
                    .is_none_or(|times| times.is_ok_and(|times| times.len() < 2))
            );
        }
    }
}

#[test]
fn a_finished_board_is_copied_as_a_link_and_a_link_is_played() {
    let mut table = Table::on(BEGINNER);
    table.command(Command::Copy);
    table.win_beginner(1000);
    table.command(Command::Copy);
    let links: Vec<String> = table.scene().copied.unread(&mut 0).cloned().collect();
    assert_eq!(links.len(), 1);
    let mut other = Table::new(None, None, None);
    other.command(Command::Choose(Level::Expert.spec().into()));
    other.command(ArchiveCommand::Paste(links[0].clone()));
    other.win_beginner(1000);
    assert_eq!(other.ui().options.phase, Phase::Won);
}

#[test]
fn a_win_is_placed_and_its_replay_shows_where_the_time_went() {
    let home = tempdir().unwrap();
    let mut tables = [9000, 3000, 5000].map(|time_ms| {
        let mut table = Table::new(Some(home.path()), None, unaided(BEGINNER));
        table.configure(|settings| settings.figures = ShowFigures::AfterGame);
        table.win_beginner(time_ms);
        table
    });
    let table = &mut tables[2];
    let place = &table.scene().place.unwrap().value;
    assert_eq!(winmine::text::Text::new(Some("en")).say(place), "2nd of 3");
    table.command(ArchiveCommand::Watch(Subject::Shown));
    table.command(ViewerCommand::Toggle(Layer::Trail));
    let replay = table.scene().replay.clone().unwrap();
    let study = replay.study.unwrap();
    assert_eq!(
        (
            replay.layers,
            study.pace.iter().sum::<u32>(),
            study.pauses[0].length_ms
        ),
        (vec![Layer::Trail], 2, 5000)
    );
    table.command(ViewerCommand::Prove {
        event: study.pauses[0].event,
    });
    assert!(!table.scene().advice.as_ref().unwrap().marks.is_empty());
}

#[test]
fn a_strangers_files_never_touch_the_players_own_records() {
    let cli = Cli::new();
    cli.write("mine.rawvf", replay("Player: Me", "").as_bytes());
    cli.write(
        "dated.rawvf",
        replay("Player: Me\nProgram: Arbiter", "2020-01-01T10:00:00Z")
            .replace("2 mr", "3 mr")
            .as_bytes(),
    );
    cli.ok(&["import", "--mine", "mine.rawvf", "dated.rawvf"], "");
    let before = cli.json(&["stats"], "");
    fs::create_dir(cli.0.path().join("rival")).unwrap();
    cli.write(
        "rival/a.rawvf",
        replay("Player: Champ\nProgram: Arbiter", "").as_bytes(),
    );
    cli.write(
        "rival/b.rawvf",
        replay("Player: Champ", "2020-01-01T10:30:00Z").as_bytes(),
    );
    cli.write("rival/winmine.ini", b"[Minesweeper]\nTime3=50");
    cli.ok(&["import", "rival"], "");
    assert_eq!(
        (cli.json(&["stats"], ""), history(cli.0.path()).len()),
        (before, 4)
    );
    assert!(high_scores::read("24-10-15.txt", "3 4 rounds before lunch").is_none());
}

#[test]
fn a_lost_replay_comes_back_from_its_file() {
    let cli = Cli::new();
    cli.write(
        "game.rawvf",
        replay("Program: Arbiter", "2020-01-01T10:00:00Z").as_bytes(),
    );
    let import = || cli.json(&["import", "game.rawvf"], "")[0]["updated"].clone();
    import();
    rusqlite::Connection::open(cli.0.path().join("games.sqlite"))
        .unwrap()
        .execute_batch("UPDATE records SET packed = x''")
        .unwrap();
    assert_eq!([import(), import()], [1, 0]);
}

#[test]
fn a_mine_file_or_a_position_link_needs_no_total() {
    let cli = Cli::new();
    cli.write("a.mine", b"\n3x3x3\r\nHHH\r\nHHH\r\n121");
    for source in ["a.mine", "https://example.org/?analysis=adadaaadXlsl"] {
        assert_eq!(
            cli.json(&["hint", source], "")[0]["steps"][0]["kind"],
            "pattern"
        );
        assert!(cli.ok(&["odds", source], "").contains("ok"));
    }
}
