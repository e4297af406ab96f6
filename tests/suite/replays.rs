//! Other people's replays and positions, which are not ours to bundle. Run these with
//! `WINMINE_SAMPLES=FOLDER cargo test -- --ignored`; `docs/architecture.md` describes the folder.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;
use winmine::store::files;

use crate::command_line::Cli;
use crate::formats::survives_damage;

fn samples() -> PathBuf {
    std::env::var_os("WINMINE_SAMPLES")
        .expect("WINMINE_SAMPLES names the folder")
        .into()
}

fn json_lines(path: &Path) -> Vec<Value> {
    let lines: Vec<Value> = fs::read_to_string(path)
        .unwrap()
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect();
    assert!(!lines.is_empty());
    lines
}

fn replays() -> impl Iterator<Item = (PathBuf, Value)> {
    let folder = samples().join("replays");
    json_lines(&folder.join("expected.jsonl"))
        .into_iter()
        .map(move |expected| (folder.join(expected["file"].as_str().unwrap()), expected))
}

#[test]
#[ignore = "skipped: it needs other people's files, in the folder that WINMINE_SAMPLES names"]
fn real_replays_give_their_known_figures_before_and_after_conversion() {
    let cli = Cli::new();
    for (path, expected) in replays() {
        let mut paths = vec![path.display().to_string()];
        for extension in ["evf", "rawvf"]
            .into_iter()
            .filter(|_| !expected["outcome"].is_null())
        {
            paths.push(format!("converted.{extension}"));
            cli.ok(&["convert", &paths[0], &paths[paths.len() - 1]], "");
        }
        for (index, path) in paths.iter().enumerate() {
            let found = &cli.json(&["inspect", path], "")[0];
            for key in [
                "width",
                "height",
                "mines",
                "layout",
                "outcome",
                "bbbv",
                "solved_bbbv",
                "openings",
                "islands",
                "zini",
                "no_flag",
            ] {
                assert_eq!(
                    found[key], expected[key],
                    "{key} of {path}, from {}",
                    paths[0]
                );
            }
            // Conversion makes up clicks for what a format lacks.
            for (key, slack) in [("time_ms", 10), ("left", 1), ("right", 1), ("double", 1)]
                .into_iter()
                .take(if index == 0 { 4 } else { 1 })
            {
                assert!(expected[key].as_u64().is_none_or(|wanted| wanted.abs_diff(found[key].as_u64().unwrap()) <= slack), "{key} of {path}");
            }
        }
    }
}

#[test]
#[ignore = "skipped: it needs other people's files, in the folder that WINMINE_SAMPLES names"]
fn real_replays_survive_damage() {
    let tries = std::env::var("WINMINE_TRIES").map_or(60, |tries| tries.parse().unwrap());
    replays().for_each(|(path, _)| {
        survives_damage(
            files::format_of(&path).unwrap(),
            &fs::read(path).unwrap(),
            tries,
        )
    });
}

#[test]
#[ignore = "skipped: it needs other people's files, in the folder that WINMINE_SAMPLES names"]
fn known_positions_give_their_known_odds() {
    fn numbers(value: &Value) -> Vec<f64> {
        value.as_array().map_or_else(
            || vec![value.as_f64().unwrap_or(-1.0)],
            |list| list.iter().flat_map(numbers).collect(),
        )
    }
    let path = samples().join("positions.jsonl");
    let (answers, known) = (
        Cli::new().json(&["odds", path.to_str().unwrap()], ""),
        json_lines(&path),
    );
    assert_eq!(answers.len(), known.len());
    for (answer, known) in answers.iter().zip(known) {
        for key in ["interior", "frontier"] {
            let (found, wanted) = (numbers(&answer[key]), numbers(&known[key]));
            assert!(
                found.len() == wanted.len()
                    && found.iter().zip(wanted).all(|(a, b)| (a - b).abs() < 1e-9),
                "{}",
                known["id"]
            );
        }
    }
}

fn assert_agrees(found: &Value, expected: &Value, file: &str) {
    const NOTE_KEYS: [&str; 6] = ["file", "format", "kind", "note", "source", "stated_time_ms"];
    for (key, expected_value) in expected.as_object().unwrap() {
        if !NOTE_KEYS.contains(&key.as_str()) {
            assert_eq!(found.get(key), Some(expected_value), "{key} of {file}");
        }
    }
    assert_eq!(found["disputes"], serde_json::json!([]), "{file}");
}

fn assert_best_times(path: &str, levels: &[Value]) {
    let cli = Cli::new();
    assert_eq!(cli.json(&["import", path], "")[0]["added"], levels.len());
    let best = |row: &Value| row["first_click"]["safe"]["best_ms"].as_u64();
    let mut found: Vec<_> = cli.json(&["stats"], "").iter().map(best).collect();
    let mut wanted: Vec<_> = levels
        .iter()
        .map(|level| level["best_time_ms"].as_u64())
        .collect();
    found.sort_unstable();
    wanted.sort_unstable();
    assert_eq!(found, wanted, "{path}");
}

fn assert_position(source: &str, expected: &Value) {
    let position = winmine::formats::position::read(source).unwrap();
    let rows: Vec<String> = position
        .write()
        .lines()
        .skip(1)
        .map(|row| row.replace('H', "."))
        .collect();
    assert_eq!(
        serde_json::json!([rows, position.mines]),
        serde_json::json!([expected["rows"], expected["mines"]])
    );
}

#[test]
#[ignore = "skipped: it needs other people's files, in the folder that WINMINE_SAMPLES names"]
fn every_dialect_gives_its_known_figures() {
    let folder = samples().join("dialects");
    for expected in json_lines(&folder.join("expected.jsonl")) {
        let path = folder.join(expected["file"].as_str().unwrap());
        let path = path.to_str().unwrap();
        let list = |key: &str| expected[key].as_array();
        if let Some(levels) = list("levels") {
            assert_best_times(path, levels);
        } else if let Some(positions) = list("positions") {
            fs::read_to_string(path)
                .unwrap()
                .lines()
                .zip(positions)
                .for_each(|(link, expected)| assert_position(link, expected));
        } else if list("rows").is_some() {
            assert_position(&fs::read_to_string(path).unwrap(), &expected);
        } else {
            let games = list("games")
                .or(list("boards"))
                .cloned()
                .unwrap_or(vec![expected.clone()]);
            let found = Cli::new().json(&["inspect", path], "");
            assert_eq!(found.len(), games.len(), "{path}");
            found
                .iter()
                .zip(&games)
                .for_each(|(found, expected)| assert_agrees(found, expected, path));
        }
    }
}
