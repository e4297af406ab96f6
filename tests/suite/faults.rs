//! Faults that the application once had, each with its right result.

use std::fs;
use std::path::Path;

use tempfile::tempdir;
use winmine::app::Start;
use winmine::formats::Loaded;
use winmine::grid::Level;
use winmine::mouse::{Action, Button, Spot};
use winmine::record::Aid;
use winmine::settings::{Settings, Theme, Zoom};
use winmine::store::files;
use winmine::ui::keys::{Key, KeyPress};
use winmine::ui::table::{self, Interface};
use winmine::ui::{ArchiveCommand, AssistCommand, Command, Panel, Phase, StageCommand, Subject};

use crate::command_line::Cli;
use crate::keeping::{damaged_files, ended, reopened};
use crate::playing::SMALL;
use crate::slow_disk::{refuse, relent};
use crate::table::{BEGINNER, Table, board, history, unaided};

fn replay(folder: &Path) -> Loaded {
    let mut table = Table::on(SMALL);
    table.open(0, 4);
    table.open(0, 0);
    table.save_as(folder.join("lost.evf"));
    files::load(&folder.join("lost.evf")).unwrap()
}

/// A win that neither the history nor a file of its own can take.
fn unsavable_win(home: &Path) -> Table {
    fs::create_dir(home.join("settings.lock")).unwrap();
    let mut table = Table::new(Some(home), None, unaided(BEGINNER));
    table.configure(|settings| settings.sound = true);
    assert_eq!(table.notices().len(), 1);
    table.command(ArchiveCommand::DismissNotices);
    refuse(home, "INSERT");
    fs::write(home.join("playing"), "").unwrap();
    table.win_beginner(1000);
    assert_eq!(table.notices().len(), 3, "{:?}", table.notices());
    table.command(Command::Exit);
    assert!(matches!(
        table.ui().panel,
        Some(Panel::Unsaved { games: 1, .. })
    ));
    assert!(!table.ui().is_closed);
    table
}

#[test]
fn closing_with_an_unsaved_game_asks_and_can_try_again() {
    let home = tempdir().unwrap();
    let mut table = unsavable_win(home.path());
    table.command(Command::Exit);
    assert!(!table.ui().is_closed);
    relent(home.path());
    table.command(Command::Exit);
    assert!(table.ui().is_closed && history(home.path()).len() == 1);
}

#[test]
fn an_unsaved_game_can_be_saved_elsewhere() {
    let home = tempdir().unwrap();
    let mut table = unsavable_win(home.path());
    for (name, closes) in [("no/such/folder.evf", false), ("win.evf", true)] {
        table.command(ArchiveCommand::ChooseToSave(Subject::Unsaved));
        table.command(ArchiveCommand::SaveAs(home.path().join(name)));
        assert_eq!(table.ui().is_closed, closes);
    }
    assert_eq!(
        files::load(&home.path().join("win.evf"))
            .unwrap()
            .record
            .clock_ms,
        1000
    );
}

#[test]
fn a_seed_bars_a_best_time_however_the_game_came_on_the_screen() {
    let home = tempdir().unwrap();
    let mut table = Table::new(
        Some(home.path()),
        Some(1),
        Some(Start::File(replay(home.path()))),
    );
    table.command(Command::LeaveMode);
    table.open(4, 4);
    table.command(Command::NewGame);
    assert!(history(home.path())[0].aids.has(Aid::Seed));
}

#[test]
fn a_best_time_saved_behind_the_players_back_is_anonymous_until_the_next_start_asks() {
    let cli = Cli::new();
    let home = cli.0.path();
    let mut table = Table::new(Some(home), None, unaided(BEGINNER));
    table.win_beginner(9000);
    table.name("Ann");
    refuse(home, "INSERT");
    let mut table = Table::new(Some(home), None, unaided(BEGINNER));
    table.win_beginner(2000);
    table.command(Command::Exit);
    assert!(table.ui().is_closed);
    ended(home, table);
    relent(home);
    assert_eq!(
        cli.json(&["best-times"], "")[0]["beginner"]["name"],
        "Anonymous"
    );
    let mut table = Table::new(Some(home), None, None);
    assert_eq!(
        table.ui().panel,
        Some(Panel::NamePrompt {
            level: Level::Beginner,
            name: "Ann".into()
        })
    );
    table.name("Bob");
    let mut table = reopened(home, table);
    assert_eq!(
        (table.ui().panel.clone(), table.best()),
        (None, Some((2000, "Bob".into())))
    );
}

#[test]
fn a_win_in_record_time_says_why_it_sets_no_best_and_the_keys_can_be_off() {
    let mut table = Table::new(None, None, unaided(BEGINNER));
    table.open(0, 0);
    (0..2).for_each(|_| table.command(AssistCommand::ToggleOdds));
    table.open(8, 0);
    assert_eq!(
        table.advice_text(),
        "This win sets no best time, because it had help: odds."
    );
    table.command(Command::NewGame);
    for are_on in [true, false] {
        table.configure(|settings| settings.help_keys = are_on);
        let does_something = |letter| {
            let press = KeyPress {
                key: Key::Char(letter),
                place: None,
                shift: false,
            };
            table::on_key(Interface::Window, &table.ui().options, press).is_some()
        };
        assert_eq!(['h', 'o'].map(does_something), [are_on; 2]);
    }
}

#[cfg(unix)]
#[test]
fn comments_in_the_settings_and_a_link_to_them_are_kept() {
    let home = tempdir().unwrap();
    let [link, real] = ["settings.toml", "dotfiles.toml"].map(|name| home.path().join(name));
    fs::write(
        &real,
        "# Mine.\nsound = false # too loud\n\n# At night.\ntheme = 'dark'\n",
    )
    .unwrap();
    std::os::unix::fs::symlink(&real, &link).unwrap();
    Table::new(Some(home.path()), None, None).configure(|settings| settings.sound = true);
    assert!(link.is_symlink());
    assert_eq!(
        fs::read_to_string(real).unwrap(),
        "# Mine.\nsound = true # too loud\n\n# At night.\ntheme = 'dark'\nversion = 1\n"
    );
}

#[cfg(unix)]
#[test]
fn a_link_to_a_file_that_is_not_there_yet_is_written_through() {
    let home = tempdir().unwrap();
    let link = home.path().join("settings.toml");
    std::os::unix::fs::symlink("dotfiles.toml", &link).unwrap();
    Table::new(Some(home.path()), None, None).configure(|settings| settings.sound = true);
    let written = fs::read_to_string(home.path().join("dotfiles.toml")).unwrap();
    assert!(link.is_symlink() && written.contains("sound = true"));
}

#[test]
fn a_bad_line_or_an_unknown_key_in_the_settings_is_named_and_costs_no_other() {
    let home = tempdir().unwrap();
    let path = home.path().join("settings.toml");
    fs::write(
        &path,
        "sound = true\ntheme = dark\nfirst-click = \"no-guess\"\n",
    )
    .unwrap();
    let mut table = Table::new(Some(home.path()), None, None);
    let notices = table.notices();
    assert!(
        notices[0].contains("line 2: “theme = dark” is ignored")
            && notices[1].contains("“first-click” is not a setting")
    );
    assert!(table.ui().options.settings.sound && damaged_files(home.path()) == 0);
    table.configure(|settings| settings.marks = false);
    assert!(
        fs::read_to_string(&path)
            .unwrap()
            .starts_with("sound = true\ntheme = dark\nfirst-click")
    );
    table.configure(|settings| settings.theme = Theme::Dark);
    let table = reopened(home.path(), table);
    assert_eq!(
        (table.ui().options.settings.theme, table.notices().len()),
        (Theme::Dark, 1)
    );
}

#[test]
fn every_setting_is_a_known_key() {
    let all = Settings {
        zoom: Some(Zoom::nearest(1.5)),
        language: Some("en".into()),
        position: Some([1, 2]),
        position_px: Some([1, 2]),
        ..Settings::default()
    };
    let document = toml_edit::ser::to_document(&all).unwrap();
    assert_eq!(
        document.iter().map(|(key, _)| key).collect::<Vec<_>>(),
        Settings::KEYS
    );
}

#[test]
fn a_game_that_waits_behind_the_viewer_outlasts_retry_and_a_double_click_on_the_face() {
    let home = tempdir().unwrap();
    replay(home.path());
    let mut table = Table::new(Some(home.path()), None, unaided(BEGINNER));
    table.open(0, 0);
    let before = table.picture();
    for retries in [false, true] {
        table.command(ArchiveCommand::Open(home.path().join("lost.evf")));
        if retries {
            table.command(ArchiveCommand::Retry(Subject::Shown));
            table.open(1, 1);
            assert_eq!(table.picture(), "#####/#1###/#####/#####");
        }
        for action in [Action::Press(Button::Left), Action::Release(Button::Left)].repeat(2) {
            table.app.pointer(action, Spot::Face);
            table.wait(80);
        }
        table.command(StageCommand::TogglePause);
        assert_eq!(
            (table.picture(), table.ui().options.phase),
            (before.clone(), Phase::Playing)
        );
    }
    assert!(
        history(home.path())
            .iter()
            .all(|game| game.spec.size().width() == 5)
    );
}

#[test]
fn save_writes_the_game_that_was_asked_for() {
    let home = tempdir().unwrap();
    replay(home.path());
    let mut table = Table::new(None, None, board(BEGINNER));
    table.win_beginner(1234);
    table.command(ArchiveCommand::ChooseToSave(Subject::Shown));
    table.command(ArchiveCommand::Open(home.path().join("lost.evf")));
    table.command(ArchiveCommand::SaveAs(home.path().join("asked.evf")));
    assert_eq!(
        files::load(&home.path().join("asked.evf"))
            .unwrap()
            .record
            .clock_ms,
        1234
    );
}

#[test]
fn convert_replaces_a_file_whole_or_not_at_all() {
    let cli = Cli::new();
    cli.write("board.txt", "*..");
    replay(cli.0.path());
    cli.write("out.evf", "old");
    assert_eq!(cli.error(&["convert", "board.txt", "out.evf"], "").0, 1);
    assert_eq!(fs::read(cli.0.path().join("out.evf")).unwrap(), b"old");
    cli.ok(&["convert", "lost.evf", "out.evf"], "");
    assert_eq!(cli.json(&["inspect", "out.evf"], "")[0]["outcome"], "loss");
}
