//! `winmine-cli` as scripts call it.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Output, Stdio};

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::table::{BEGINNER, Table, unaided};

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_winmine-cli");

/// The program, in English, with a folder of its own to run and to store in.
pub struct Cli(pub TempDir);

impl Cli {
    pub fn new() -> Self {
        let cli = Self(tempfile::tempdir().unwrap());
        cli.write("settings.toml", "language = 'en'");
        cli
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.0.path().join(name), contents).unwrap();
    }

    pub fn start(&self, args: &[&str]) -> Child {
        let mut command = Command::new(PROGRAM);
        command
            .args(args)
            .current_dir(&self.0)
            .env("WINMINE_HOME", self.0.path());
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap()
    }

    pub fn run(&self, args: &[&str], input: &str) -> Output {
        let mut child = self.start(args);
        _ = child.stdin.take().unwrap().write_all(input.as_bytes());
        child.wait_with_output().unwrap()
    }

    pub fn ok(&self, args: &[&str], input: &str) -> String {
        let output = self.run(args, input);
        // An import gives its total there, and nothing else may be said.
        let lines = String::from_utf8_lossy(&output.stderr).lines().count();
        assert!(
            output.status.success() && lines == usize::from(args.contains(&"import")),
            "{args:?}: {output:?}"
        );
        String::from_utf8(output.stdout).unwrap()
    }

    pub fn json(&self, args: &[&str], input: &str) -> Vec<Value> {
        self.ok(&[args, &["--json"]].concat(), input)
            .lines()
            .map(|line| serde_json::from_str(line).unwrap())
            .collect()
    }

    pub fn error(&self, args: &[&str], input: &str) -> (i32, String) {
        let output = self.run(args, input);
        (
            output.status.code().unwrap(),
            String::from_utf8(output.stderr).unwrap(),
        )
    }
}

#[test]
fn a_bot_gets_each_answer_at_once_and_a_bad_line_stops_nothing() {
    let cli = Cli::new();
    let mut child = cli.start(&["odds", "--json"]);
    let (mut input, mut answers) = (
        child.stdin.take().unwrap(),
        BufReader::new(child.stdout.take().unwrap()).lines(),
    );
    let mut ask = |line: &str| {
        writeln!(input, "{line}").unwrap();
        serde_json::from_str::<Value>(&answers.next().unwrap().unwrap()).unwrap()
    };
    for (id, bad) in [
        (json!(1), r#"{"id": 1, "mines": 1, "rows": ["3."]}"#),
        (json!("b"), r#"{"id": "b", "rows": 4}"#),
        (Value::Null, "{"),
    ] {
        let answer = ask(bad);
        assert!(
            answer["id"] == id && answer["error"].is_string(),
            "{answer}"
        );
    }
    let expected = json!({"id": "c", "interior": 0.0, "frontier": [[0, 0, 0.5], [0, 2, 0.5]]});
    assert_eq!(
        ask(r#"{"id": "c", "mines": 1, "rows": [".1.."], "other": 1}"#),
        expected
    );
    drop(input);
    assert_eq!(child.wait().unwrap().code(), Some(1));
}

#[test]
fn a_hint_has_its_steps_or_its_guess() {
    let answers = Cli::new().json(
        &["hint"],
        "{\"mines\": 1, \"rows\": [\"1..\"]}\n{\"mines\": 1, \"rows\": [\".1.\"]}\n",
    );
    let last = &answers[0]["steps"][1];
    assert_eq!(
        (
            &answers[0]["steps"][0]["mines"],
            &last["safe"],
            &last["uses_total"]
        ),
        (&json!([[0, 1]]), &json!([[0, 2]]), &json!(true))
    );
    assert_eq!(
        (
            &answers[0]["guess"],
            &answers[1]["steps"],
            &answers[1]["guess"]["risk"]
        ),
        (&Value::Null, &json!([]), &json!(0.5))
    );
}

#[test]
fn a_person_gets_a_drawn_board() {
    let odds = Cli::new().ok(&["odds", "--mines", "2"], "# 1 # #\r\n");
    assert_eq!(odds.lines().nth(1), Some("  1 50%   1 50%   ."));
}

#[test]
fn one_seed_gives_one_result_on_any_number_of_threads() {
    let cli = Cli::new();
    let wins = |threads| {
        cli.json(
            &[
                "autoplay",
                "--level",
                "9x9/15",
                "--games",
                "300",
                "--seed",
                "9",
                "--threads",
                threads,
            ],
            "",
        )
    };
    assert_eq!(
        (wins("1"), &wins("2")[0]["games"]),
        (wins("3"), &json!(300))
    );
    let deal = || {
        cli.json(
            &[
                "deal",
                "--level",
                "Beginner",
                "--first",
                "4,4",
                "--no-guess",
                "--count",
                "2",
                "--seed",
                "9",
            ],
            "",
        )
    };
    assert!(deal() == deal() && deal()[0] != deal()[1]);
}

#[test]
fn errors_name_their_cause_and_set_the_status() {
    let cli = Cli::new();
    cli.write("short.avf", [52, 0, 0]);
    fs::File::create(cli.0.path().join("huge.evf"))
        .unwrap()
        .set_len(1 << 30)
        .unwrap();
    assert_eq!(
        cli.error(&["inspect", "short.avf"], ""),
        (
            1,
            "winmine-cli: short.avf: byte 3: the file ends too soon.\n".into()
        )
    );
    for (args, status, cause) in [
        ("inspect huge.evf", 1, "over 16 MiB"),
        ("review missing.evf", 1, "missing.evf"),
        (
            "deal --level 9x9/79 --first 4,4 --no-guess",
            1,
            "too many mines",
        ),
        ("deal --level beginner --first 9,0", 2, "outside"),
        ("deal --level 9x9/81 --first 0,0", 2, "from 0 to 80 mines"),
        ("odds", 2, "--mines"),
        ("play", 1, "--prompt"),
    ] {
        let (code, error) = cli.error(&args.split(' ').collect::<Vec<_>>(), "");
        assert!(
            code == status && error.contains(cause),
            "{args}: {code} {error}"
        );
    }
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let cli = Cli::new();
    let mut child = cli.start(&[
        "deal",
        "--level",
        "expert",
        "--first",
        "0,0",
        "--count",
        "100000000",
    ]);
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}

#[test]
fn a_replay_becomes_a_best_time_only_when_claimed() {
    let (cli, mut table) = (Cli::new(), Table::new(None, None, unaided(BEGINNER)));
    table.win_beginner(11_342);
    table.save_as(cli.0.path().join("game.evf"));
    assert_eq!(
        cli.json(&["review", "game.evf"], "")[0]["moves"][1],
        json!({"time_ms": 11_342, "cell": [8, 0], "risk": 0.0, "verdict": "proved"})
    );
    cli.ok(&["import", "game.evf"], "");
    assert_eq!(
        cli.json(&["best-times"], ""),
        [json!({"beginner": null, "intermediate": null, "expert": null})]
    );
    cli.ok(&["import", "--mine", "game.evf"], "");
    assert_eq!(
        cli.json(&["best-times"], "")[0]["beginner"],
        json!({"seconds": 12, "time_ms": 11_342, "name": "Anonymous"})
    );
    let stats = &cli.json(&["stats"], "")[0];
    assert_eq!(
        (&stats["level"], &stats["played"], &stats["won"]),
        (&json!("beginner"), &json!(1), &json!(1))
    );
    assert_eq!(cli.ok(&["export"], "").lines().count(), 2);
}

#[test]
fn a_name_in_a_code_page_is_reported_and_can_be_mended() {
    let cli = Cli::new();
    cli.write(
        "winmine.ini",
        b"[Minesweeper]\r\nTime2=61\r\nName2=\xa4\x70\xa9\xfa\r\n",
    );
    assert!(
        cli.ok(&["import", "--encoding", "utf-8", "winmine.ini"], "")
            .contains("--encoding")
    );
    cli.ok(&["import", "--encoding", "big5", "winmine.ini"], "");
    assert_eq!(
        cli.json(&["best-times"], "")[0]["intermediate"],
        json!({"seconds": 61, "time_ms": 60_999, "name": "小明"})
    );
}

#[cfg(target_os = "linux")]
#[test]
fn the_window_says_plainly_that_there_is_no_display() {
    let cli = Cli::new();
    let output = Command::new(env!("CARGO_BIN_EXE_winmine"))
        .env_clear()
        .env("WINMINE_HOME", cli.0.path())
        .output()
        .unwrap();
    let error = String::from_utf8(output.stderr).unwrap();
    assert!(
        output.status.code() == Some(1) && error.contains("no display") && !error.contains(".rs"),
        "{error}"
    );
}
