//! Files as people bring them: each is read, or refused with its real cause.

use std::fs;

use serde_json::json;
use winmine::ui::{ArchiveCommand, Phase};

use crate::command_line::Cli;
use crate::table::{Table, get_data_path};

fn read_input(name: &str) -> String {
    fs::read_to_string(get_data_path("inputs").join(name)).unwrap()
}

#[test]
fn a_board_file_is_a_position_as_a_file_and_when_pasted() {
    for name in ["position.board", "position-emoji.board"] {
        let cli = Cli::new();
        cli.write(name, read_input(name));
        let step = &cli.json(&["hint", name], "")[0]["steps"][0];
        assert_eq!(
            [&step["mines"], &step["safe"]],
            [&json!([[1, 0], [1, 2]]), &json!([[1, 1]])]
        );
        for command in [
            ArchiveCommand::Open(cli.0.path().join(name)),
            ArchiveCommand::Paste(read_input(name)),
        ] {
            let mut table = Table::new(None, None, None);
            table.command(command);
            assert_eq!(table.ui().options.phase, Phase::Analysing);
            assert!(table.picture().ends_with("/121"));
        }
    }
}

#[test]
fn the_layout_of_a_board_file_is_inspected() {
    let cli = Cli::new();
    cli.write("view.board", read_input("position.board"));
    cli.write(
        "both.board",
        read_input("position.board") + "\n[real]\n2*2\n*3*\n121\n",
    );
    assert_eq!(
        cli.json(&["inspect", "both.board"], "")[0]["layout"],
        json!([".*.", "*.*", "..."])
    );
    assert!(
        cli.error(&["inspect", "view.board"], "")
            .1
            .contains("not where its mines are")
    );
}

#[test]
fn a_rawvf_needs_no_board_line() {
    let cli = Cli::new();
    for name in ["a.rawvf", "a.txt"] {
        cli.write(name, read_input("no-board-line.rawvf"));
        let game = &cli.json(&["inspect", name], "")[0];
        assert_eq!(
            json!([game["outcome"], game["time_ms"]]),
            json!(["win", 1500])
        );
    }
}

#[test]
fn a_replay_with_negative_times_is_refused() {
    let cli = Cli::new();
    let whole = read_input("whole.rawvf");
    let backwards = whole.replace("\n1.", "\n-1.");
    let all_negative = backwards.replace("\n0 l", "\n-9 l");
    let before_late_start = whole.replace("\n0 l", "\n9 l");
    for text in [backwards, all_negative, before_late_start] {
        cli.write("a.rawvf", text);
        let (status, error) = cli.error(&["import", "--mine", "a.rawvf"], "");
        assert_eq!(status, 1);
        assert!(error.contains("earlier than the start"), "{error}");
    }
}

#[test]
fn an_unsupported_input_is_refused_with_its_real_cause() {
    let cli = Cli::new();
    cli.write("stats.txt", "Beginner\t12.5\t3\n");
    cli.write("notes.txt", "Remember to practice.\n");
    cli.write("empty.mine", "\n");
    cli.write("game.mvr", b"\x91\x07\xaa".repeat(99));
    let cases = [
        ("stats.txt", "Minesweeper X's statistics"),
        ("notes.txt", "not a replay, board, position"),
        ("empty.mine", "is empty"),
        ("game.mvr", "encrypted"),
        ("https://example.org/game/123", "this link holds no board"),
    ];
    for (input, cause) in cases {
        for tool in ["inspect", "import", "hint", "odds"] {
            let (status, error) = cli.error(&[tool, input], "");
            assert_eq!(status, 1, "{tool} {input}");
            assert!(error.contains(cause), "{tool}: {error}");
        }
    }
}

#[test]
fn convert_refuses_its_own_input_and_a_read_only_file() {
    let cli = Cli::new();
    for name in ["a.rawvf", "locked.rawvf"] {
        cli.write(name, read_input("whole.rawvf"));
    }
    let locked_path = cli.0.path().join("locked.rawvf");
    let mut permissions = locked_path.metadata().unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(locked_path, permissions).unwrap();
    for (output, cause) in [
        ("./a.rawvf", "the same file"),
        ("locked.rawvf", "read-only"),
    ] {
        assert!(
            cli.error(&["convert", "a.rawvf", output], "")
                .1
                .contains(cause)
        );
        assert_eq!(
            fs::read_to_string(cli.0.path().join(output)).unwrap(),
            read_input("whole.rawvf")
        );
    }
}

#[test]
fn layout_controls_in_a_name_reach_no_output() {
    const NAME: &str = "a\u{202e}b\u{2028}c\u{9b}d";
    let cli = Cli::new();
    let file_name = format!("{NAME}.rawvf");
    cli.write(&file_name, read_input("whole.rawvf").replace("Ann", NAME));
    let calls: [&[&str]; 5] = [
        &["import", &file_name],
        &["import", "--json", &file_name],
        &["inspect", &file_name],
        &["inspect", "--json", &file_name],
        &["export"],
    ];
    for args in calls {
        let output = cli.ok(args, "");
        assert!(
            !output.contains(['\u{202e}', '\u{2028}', '\u{9b}']),
            "{args:?}: {output:?}"
        );
    }
    assert_eq!(cli.json(&["inspect", &file_name], "")[0]["player"], NAME);
}

#[test]
fn a_file_given_to_the_wrong_command_is_named_for_what_it_is() {
    let cli = Cli::new();
    cli.write("winmine.ini", "[Minesweeper]\nTime3=50\n");
    cli.write("a.mine", "3x1x1\n1HH\n");
    for (args, expected) in [
        (["inspect", "winmine.ini"], "Import it"),
        (["import", "a.mine"], "holds a position"),
    ] {
        let (_, message) = cli.error(&args, "");
        assert!(message.contains(expected), "{message}");
    }
}
