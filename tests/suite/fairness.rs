//! Which games set a best time, and what a saved game says of how it was played.

use std::fs;
use std::path::{Path, PathBuf};

use tempfile::tempdir;
use winmine::analysis::figures::Figures;
use winmine::app::Start;
use winmine::deal::FirstClick;
use winmine::formats::position::{self, Seen};
use winmine::grid::Level;
use winmine::mouse::{Action, Button, Point, Spot};
use winmine::record::{Aid, Outcome, Ownership, Record, codec};
use winmine::solver::Kind;
use winmine::store::files;
use winmine::ui::{ArchiveCommand, AssistCommand, Command, Phase, StageCommand, Tile};

use crate::damage::{store, win};
use crate::keeping::{ended, reopened};
use crate::table::{BEGINNER, Table, at, board, history, layout, run_import, unaided};

/// Leaves any mode, resumes the game on [`BEGINNER`], wins it, and returns the best time.
fn finish_waiting_game(table: &mut Table) -> Option<u32> {
    table.command(Command::LeaveMode);
    table.command(StageCommand::TogglePause);
    table.wait(1000);
    table.open(8, 0);
    assert_eq!(table.ui().options.phase, Phase::Won);
    table.best().map(|best| best.0)
}

fn start_beginner(home: Option<&Path>) -> Table {
    let mut table = Table::new(home, None, unaided(BEGINNER));
    table.open(0, 0);
    table
}

#[test]
fn a_suspend_pauses_the_game_and_its_time_is_left_out() {
    let mut table = start_beginner(None);
    table.wait(2000);
    table.clock.suspend(3_600_000);
    table.open(8, 0);
    assert_eq!(table.ui().options.phase, Phase::Playing);
    table.clock.suspend(3_600_000);
    table.wait(500);
    assert!(table.ui().options.is_paused);
    assert_eq!(finish_waiting_game(&mut table), Some(3500));
}

#[test]
fn analyzing_a_blank_board_of_the_same_size_keeps_the_best_time() {
    let mut table = start_beginner(None);
    table.command(Command::Lesson(Kind::Single));
    table.command(Command::Choose(Level::Beginner.spec().into()));
    table.command(Command::Analyse);
    table.open(6, 0);
    table.command(Command::LeaveMode);
    assert_eq!(finish_waiting_game(&mut table), Some(1000));
    assert_eq!(table.notices(), [""; 0]);
}

/// The position of [`BEGINNER`] after its first click, with `wrong_count` wrong numbers.
fn paste_own_position(table: &mut Table, wrong_count: usize) {
    let rows = table
        .picture()
        .replace('.', "0")
        .replace('#', "H")
        .replace('/', "\n");
    table.command(ArchiveCommand::Paste(format!(
        "9x9x10\n{}",
        rows.replacen('0', "1", wrong_count)
    )));
    assert_eq!(table.ui().options.phase, Phase::Analysing);
}

#[test]
fn a_position_with_one_wrong_cell_is_a_hint_and_the_window_says_so() {
    let mut table = start_beginner(None);
    paste_own_position(&mut table, 1);
    assert!(table.notices()[0].contains("counts as a hint"));
    assert_eq!(finish_waiting_game(&mut table), None);
}

#[test]
fn painting_a_position_into_the_games_own_is_a_hint() {
    let mut table = start_beginner(None);
    paste_own_position(&mut table, 9);
    assert_eq!(table.notices(), [""; 0]);
    table.command(StageCommand::Brush(Seen::Open(0)));
    (0..9).for_each(|col| table.open(0, col));
    assert_eq!(table.notices().len(), 1);
    assert_eq!(finish_waiting_game(&mut table), None);
}

#[test]
fn odds_turned_on_in_a_replay_do_not_follow_into_a_new_game() {
    let home = tempdir().unwrap();
    let path = home.path().join("a.evf");
    files::save(&path, &win(1)).unwrap();
    let mut table = Table::new(Some(home.path()), None, None);
    table.command(ArchiveCommand::Open(path));
    table.command(AssistCommand::ToggleOdds);
    table.command(Command::Choose(Level::Expert.spec().into()));
    table.open(8, 8);
    table.command(Command::NewGame);
    assert!(history(home.path())[0].aids.is_empty());
}

/// The copy of a corrupt journal may lie beside it.
fn find_journal(home: &Path) -> PathBuf {
    let entries = fs::read_dir(home.join("playing")).unwrap();
    let mut paths = entries.map(|entry| entry.unwrap().path());
    paths
        .find(|path| files::has_extension(path, "game"))
        .unwrap()
}

#[test]
fn a_game_resumed_without_its_last_moves_sets_no_best_time() {
    let make_stale: fn(&Path) = |path| fs::rename(path, path.with_extension("stale.game")).unwrap();
    let tear_last_write: fn(&Path) = |path| {
        let bytes = fs::read(path).unwrap();
        fs::write(path, &bytes[..bytes.len() - 1]).unwrap();
    };
    for lose_moves in [make_stale, tear_last_write] {
        let home = tempdir().unwrap();
        let mut table = start_beginner(Some(home.path()));
        table.mark(7, 0);
        ended(home.path(), table);
        lose_moves(&find_journal(home.path()));
        let mut table = Table::new(Some(home.path()), None, None);
        table.command(StageCommand::TogglePause);
        table.mark(7, 1);
        // The aid is written to the journal, so it no longer depends on the file's name.
        table.command(Command::Exit);
        let bytes = fs::read(find_journal(home.path())).unwrap();
        assert!(codec::decode(&bytes).unwrap().0.aids.has(Aid::Recovered));
        let mut table = reopened(home.path(), table);
        assert_eq!(finish_waiting_game(&mut table), None);
        assert!(history(home.path())[0].aids.has(Aid::Recovered));
    }
}

#[test]
fn a_paused_win_is_a_best_time_but_is_noted_and_not_exported_as_fair() {
    const EVF_FAIR_BIT: u8 = 0x20;
    let pauses: [&[Command]; 3] = [
        &[],
        &[
            StageCommand::TogglePause.into(),
            StageCommand::TogglePause.into(),
        ],
        &[Command::Minimised(true), Command::Minimised(false)],
    ];
    for commands in pauses {
        let home = tempdir().unwrap();
        let mut table = start_beginner(Some(home.path()));
        commands
            .iter()
            .for_each(|command| table.command(command.clone()));
        table.open(8, 0);
        let is_paused = !commands.is_empty();
        assert!(table.best().is_some());
        assert_eq!(history(home.path())[0].was_paused, is_paused);
        ["a.evf", "a.rawvf"]
            .into_iter()
            .for_each(|name| table.save_as(home.path().join(name)));
        assert_eq!(
            fs::read(home.path().join("a.evf")).unwrap()[1] & EVF_FAIR_BIT == 0,
            is_paused
        );
        assert_eq!(
            fs::read_to_string(home.path().join("a.rawvf"))
                .unwrap()
                .contains("Mode: UPK"),
            is_paused
        );
    }
}

#[test]
fn an_undo_with_no_move_does_not_count_after_a_restart() {
    let home = tempdir().unwrap();
    let mut table = start_beginner(Some(home.path()));
    table.open(7, 0);
    table.command(AssistCommand::Undo);
    let mut table = reopened(home.path(), table);
    table.command(Command::NewGame);
    let outcomes: Vec<_> = history(home.path())
        .iter()
        .map(|game| game.outcome)
        .collect();
    assert_eq!(outcomes, [Outcome::Lost]);
}

#[test]
fn a_win_after_999_seconds_is_listed_with_its_true_time() {
    let cli = crate::command_line::Cli::new();
    let mut table = Table::new(Some(cli.0.path()), None, unaided(BEGINNER));
    table.win_beginner(1_200_500);
    assert_eq!(table.timer(), 999);
    assert!(cli.ok(&["best-times"], "").contains("1201 seconds"));
}

#[test]
fn a_saved_win_is_imported_with_its_grade_level_pause_and_name() {
    let plain = Record::of_board(layout(BEGINNER));
    let records = [
        Record {
            rule: FirstClick::NoGuessEasy,
            ..plain.clone()
        },
        Record {
            rule: FirstClick::NoGuessHard,
            was_paused: true,
            ..plain.clone()
        },
        Record {
            is_custom: true,
            ..plain
        },
    ];
    for (record, name) in records
        .iter()
        .flat_map(|record| [(record, "a.evf"), (record, "a.rawvf")])
    {
        let [old_home, new_home] = [(); 2].map(|()| tempdir().unwrap());
        let mut table = Table::new(
            Some(old_home.path()),
            None,
            Some(Start::Resume(record.clone())),
        );
        table.win_beginner(2000);
        table.name("Ann");
        let path = old_home.path().join(name);
        table.save_as(path.clone());
        run_import(&mut store(new_home.path()), &[path], Ownership::Own);
        let [old, new] = [&old_home, &new_home].map(|home| {
            let game = history(home.path()).remove(0);
            let best_times = store(home.path())
                .with_history(|history| history.best_times(record.rule))
                .unwrap();
            (
                game.rule,
                game.aids,
                game.was_paused,
                game.player,
                best_times,
            )
        });
        assert_eq!(new, old, "{name}");
    }
}

#[test]
fn the_link_of_a_no_guess_game_opens_its_start_cell() {
    let record = Record {
        rule: FirstClick::NoGuess,
        ..Record::of_board(layout(BEGINNER))
    };
    let mut table = Table::new(None, None, Some(Start::Resume(record)));
    table.open(2, 3);
    table.open(8, 0);
    table.command(Command::Copy);
    let link = table.scene().copied.unread(&mut 0).next().unwrap().clone();
    assert!(link.ends_with("&start=2-3"), "{link}");
    let mut other = Table::new(None, None, None);
    other.command(ArchiveCommand::Paste(link));
    assert_eq!(other.tiles()[at(2, 3)], Tile::Open(0));
}

#[test]
fn the_path_of_live_play_at_500_hz_has_every_motion() {
    let home = tempdir().unwrap();
    let mut table = Table::new(Some(home.path()), None, board(BEGINNER));
    table.open(0, 0);
    // A zigzag within one cell, where skipping a motion would cut a corner. Each step is 5 px.
    for index in 1..=1000 {
        table.clock.pass(2);
        table.app.pointer(
            Action::Move,
            Spot::Field(Point {
                x: 8 + index % 2 * 3,
                y: 8 + index % 2 * 4,
            }),
        );
    }
    table.click(Button::Left, at(0, 0));
    table.command(Command::NewGame);
    let record = store(home.path())
        .with_history(|history| history.record(1))
        .unwrap()
        .unwrap();
    assert_eq!(Figures::of(&record).unwrap().clicks.path_px, 5000.0);
}

#[test]
fn a_seed_repeats_practice() {
    let make_puzzle = |seed| {
        let mut table = Table::new(None, Some(seed), None);
        table.command(Command::Lesson(Kind::Pair));
        table.picture()
    };
    assert_eq!(make_puzzle(1), make_puzzle(1));
    assert_ne!(make_puzzle(1), make_puzzle(2));
}

#[test]
fn a_game_played_on_from_an_abandoned_one_does_not_replace_it() {
    let home = tempdir().unwrap();
    let mut abandoned = win(1);
    abandoned.events.pop();
    abandoned.aids.add(Aid::Hint);
    let mut branch = win(1);
    branch.aids = abandoned.aids;
    branch.aids.add(Aid::Undo);
    for record in [abandoned, branch] {
        store(home.path())
            .with_history(|history| history.add(&record))
            .unwrap();
    }
    assert_eq!(history(home.path()).len(), 2);
}

#[test]
fn starting_with_the_unfinished_games_position_is_a_hint() {
    let home = tempdir().unwrap();
    let table = start_beginner(Some(home.path()));
    let rows = table.picture().replace('.', "0").replace('/', "\n");
    ended(home.path(), table);
    let start = Start::Position(position::read(&rows).unwrap());
    let mut table = Table::new(Some(home.path()), None, Some(start));
    assert!(table.notices()[0].contains("counts as a hint"));
    assert_eq!(finish_waiting_game(&mut table), None);
}
