//! Importing other programs' best times.

use std::fs;

use serde_json::{Value, json};
use tempfile::tempdir;
use winmine::ui::ArchiveCommand;

use crate::command_line::Cli;
use crate::import::get_input;
use crate::table::Table;

fn import_best(name: &str, level: &str) -> Value {
    let cli = Cli::new();
    cli.ok(&["import", get_input(name).to_str().unwrap()], "");
    let best = &cli.json(&["best-times"], "")[0][level];
    json!([best["seconds"], best["name"]])
}

#[test]
fn whole_seconds_are_listed_as_their_program_shows_them() {
    assert_eq!(
        import_best("kmines-28/kminesrc", "beginner"),
        json!([28, "Player"])
    );
    assert_eq!(
        import_best("kmines-1751/kminesrc", "expert"),
        json!([1751, "Player"])
    );
}

#[test]
fn the_originals_names_are_decoded_from_their_code_page() {
    assert_eq!(
        import_best("cp1252/winmine.ini", "expert"),
        json!([123, "José"])
    );
    assert_eq!(
        import_best("big5/winmine.ini", "expert"),
        json!([123, "小明"])
    );
}

#[test]
fn a_stated_encoding_replaces_a_name_that_was_guessed() {
    let cli = Cli::new();
    cli.write(
        "winmine.ini",
        b"[Minesweeper]\r\nTime3=50\r\nName3=\xc0\xee\xc3\xf7\r\n",
    );
    for (encoding, expected_name) in [("big5", "燠隴"), ("gbk", "李明")] {
        cli.ok(&["import", "winmine.ini", "--encoding", encoding], "");
        assert_eq!(
            cli.json(&["best-times"], "")[0]["expert"]["name"],
            expected_name
        );
    }
}

#[test]
fn dropping_one_gnome_score_file_imports_it() {
    let home = tempdir().unwrap();
    let path = home.path().join("9-9-10");
    fs::write(&path, "28 1500000000 Bo Peep\n").unwrap();
    let mut table = Table::new(None, None, None);
    table.command(ArchiveCommand::Drop(vec![path]));
    assert_eq!(table.best(), Some((28_000, "Bo Peep".into())));
}
