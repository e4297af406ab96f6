//! The names that users' scripts and programs depend on. A rename in the code must not change them.

use std::collections::BTreeSet;
use std::fs;

use clap::{Arg, Command, CommandFactory};
use serde_json::Value;
use winmine::analysis::review::Verdict;
use winmine::cli::args::{ConsoleArgs, WindowArgs};
use winmine::formats::Format;

use crate::command_line::Cli;
use crate::table::get_data_path;

/// Describes `arg` as `--flag`, `--option=`, `--option=a|b`, or `_` for a positional argument.
fn describe_arg(arg: &Arg) -> String {
    let Some(name) = arg.get_long() else {
        return "_".into();
    };
    if !arg.get_action().takes_values() {
        return format!("--{name}");
    }
    let values = arg.get_possible_values();
    let value_names: Vec<_> = values.iter().map(|value| value.get_name()).collect();
    format!("--{name}={}", value_names.join("|"))
}

fn describe_command(command: &Command) -> String {
    let mut words = vec![command.get_name().to_owned()];
    words.extend(command.get_arguments().map(describe_arg));
    words.join(" ")
}

#[test]
fn subcommands_and_flags_keep_their_names() {
    let rules = "safe|opening|no-guess|no-guess-easy|no-guess-medium|no-guess-hard";
    let expected = format!(
        "winmine --level= --seed= --board= --zoom= --renderer=auto|gl|software --errors-in-window _
         winmine-cli --json
         play --level= --seed= --board= --prompt
         best-times --first-click={rules}
         odds _ --mines=
         hint _ --mines=
         deal --level= --first= --no-guess --grade=easy|medium|hard --opening --count= --seed=
         puzzle --kind=single|pair|pattern|cover|suppose|count --count= --seed=
         autoplay --level= --games= --first-click={rules} --seed= --threads=
         inspect _
         review _
         convert _ _
         stats
         export
         import _ --mine --others --encoding="
    );
    let (window, console) = (WindowArgs::command(), ConsoleArgs::command());
    let commands = [&window, &console]
        .into_iter()
        .chain(console.get_subcommands());
    let actual: Vec<_> = commands.map(describe_command).collect();
    assert_eq!(actual, expected.lines().map(str::trim).collect::<Vec<_>>());
}

/// Lists the path to each key in `value`, such as `guess.cell`. An array adds nothing to a path.
fn list_key_paths(value: &Value) -> BTreeSet<String> {
    let mut paths = BTreeSet::new();
    match value {
        Value::Array(items) => paths.extend(items.iter().flat_map(list_key_paths)),
        Value::Object(entries) => {
            for (key, child) in entries {
                let child_paths = list_key_paths(child);
                if child_paths.is_empty() {
                    paths.insert(key.clone());
                }
                paths.extend(child_paths.iter().map(|path| format!("{key}.{path}")));
            }
        }
        _ => {}
    }
    paths
}

/// Creates a data directory that holds `win.rawvf`, `wrong-flag.rawvf` and `kminesrc`.
fn create_cli() -> Cli {
    let cli = Cli::new();
    for (name, source) in [
        ("win.rawvf", "whole.rawvf"),
        ("kminesrc", "kmines-28/kminesrc"),
    ] {
        cli.write(
            name,
            fs::read(get_data_path("inputs").join(source)).unwrap(),
        );
    }
    cli.write(
        "wrong-flag.rawvf",
        "Width: 3\nHeight: 1\nBoard:\n00*\nEvents:\n0 lc (24 8)\n0 lr (24 8)\n\
         1 rc (8 8)\n1 rr (8 8)\n2 mc (24 8)\n2 mr (24 8)\n",
    );
    cli
}

#[test]
fn json_keys_keep_their_names() {
    let forced_guess = r#"{"id": 1, "mines": 1, "rows": [".1."]}"#;
    let safe_move = r#"{"id": 1, "mines": 3, "rows": ["...", "...", "121"]}"#;
    let cases = [
        ("odds", forced_guess, "id interior frontier"),
        ("odds", "{}", "id error"),
        (
            "hint",
            forced_guess,
            "id steps guess.cell guess.risk guess.text guess.win guess.safest.cell guess.safest.risk",
        ),
        (
            "hint",
            safe_move,
            "id guess steps.kind steps.clues steps.uses_total steps.safe steps.mines steps.text",
        ),
        ("deal --level beginner --first 0,0", "", "layout"),
        ("puzzle --kind single", "", "kind mines rows safe"),
        ("autoplay --level beginner --games 1", "", "games wins seed"),
        (
            "inspect win.rawvf",
            "",
            "file name format link width height mines layout bbbv openings islands zini zini_8way
             disputes player outcome time_ms solved_bbbv left right double effective path_px
             no_flag first_click paused luck",
        ),
        (
            "review wrong-flag.rawvf",
            "",
            "moves.time_ms moves.cell moves.risk moves.verdict moves.wrong_flags",
        ),
        (
            "import --mine win.rawvf kminesrc",
            "",
            "file added updated already_present notes",
        ),
        (
            "best-times",
            "",
            "beginner.seconds beginner.time_ms beginner.name intermediate expert",
        ),
        (
            "stats",
            "",
            "level played won first_click.safe.played first_click.safe.won
             first_click.safe.unaided_played first_click.safe.unaided_won first_click.safe.streak
             first_click.safe.best_streak first_click.safe.best_ms first_click.safe.median_ms
             first_click.safe.no_flag_best_ms",
        ),
    ];
    let cli = create_cli();
    for (command_line, input, expected) in cases {
        let args: Vec<_> = command_line.split(' ').chain(["--json"]).collect();
        let output = String::from_utf8(cli.run(&args, input).stdout).unwrap();
        let values = output
            .lines()
            .map(|line| serde_json::from_str::<Value>(line).unwrap());
        let expected = expected.split_whitespace().map(String::from).collect();
        assert_eq!(
            list_key_paths(&values.collect()),
            expected,
            "{command_line}"
        );
    }
}

/// The values that are also stored are in `stored_values`.
#[test]
fn json_values_keep_their_names() {
    let verdicts = [
        Verdict::First,
        Verdict::Proved,
        Verdict::ForcedGuess,
        Verdict::NeedlessGuess,
        Verdict::Unknown,
    ];
    assert_eq!(
        verdicts.map(Verdict::key),
        [
            "first",
            "proved",
            "forced_guess",
            "needless_guess",
            "unknown"
        ]
    );
    let formats =
        Format::EXTENSIONS.map(|(extension, format)| format!("{extension}:{}", format.key()));
    assert_eq!(
        formats.join(" "),
        "evfs:evfs avf:avf rmv:rmv evf:evf mvf:mvf rawvf:rawvf mbf:mbf abf:mbf txt:text board:board"
    );
    assert_eq!(Format::Link.key(), "link");
}

#[test]
fn csv_columns_keep_their_names_and_order() {
    let cli = create_cli();
    cli.ok(&["import", "win.rawvf"], "");
    let csv = cli.ok(&["export"], "");
    let (header, row) = csv.split_once('\n').unwrap();
    assert_eq!(
        header,
        "date,level,width,height,mines,first_click,outcome,time_ms,bbbv,solved_bbbv,bbbv_per_s,\
         clicks,no_flag,aids,player,paused,source"
    );
    // The date is in the machine's time zone.
    let (_, values) = row.split_once(',').unwrap();
    assert_eq!(
        values,
        "3x1/1,3,1,1,safe,win,1500,2,2,1.33,2,true,imported,Ann,false,imported\n"
    );
}

/// An example from the front page of version 2.0.0, as users have copied it.
#[test]
fn the_released_example_plays_a_game() {
    use winmine::formats::text::read_board;
    use winmine::game::{Cell, Game, Move, Status};
    use winmine::grid::Pos;

    let mut game = Game::with_layout(read_board("*..\n...\n...").unwrap());
    game.apply(Move::Open(Pos { row: 1, col: 1 }));
    assert_eq!(game.cell(Pos { row: 1, col: 1 }), Cell::Open(1));

    // A blank cell opens all round it.
    game.apply(Move::Open(Pos { row: 2, col: 2 }));
    assert_eq!(game.status(), Status::Won);
}

/// An example from the front page of version 2.0.0, as users have copied it.
#[test]
fn the_released_example_computes_odds() {
    use winmine::clues::Clues;
    use winmine::formats::position;
    use winmine::grid::Pos;
    use winmine::solver::{Cancel, odds};

    let numbers = position::read(".1..").unwrap().numbers();
    let risks = odds(&Clues { numbers, mines: 1 }, &Cancel::default())
        .unwrap()
        .to_grid();
    assert_eq!(risks[Pos { row: 0, col: 0 }], 0.5);
    assert_eq!(risks[Pos { row: 0, col: 3 }], 0.0);
}

/// An example from the front page of version 2.0.0, as users have copied it.
#[test]
fn the_released_example_reads_a_replay() {
    use winmine::analysis::figures::Figures;
    use winmine::formats::{self, Format};
    use winmine::record::Outcome;

    let file = "Width: 3\nHeight: 1\nBoard:\n0*0\nEvents:\n\
            0.0 lc (8 8)\n0.0 lr (8 8)\n1.4 lc (40 8)\n1.5 lr (40 8)";
    let replay = formats::read(Format::Rawvf, file.as_bytes()).unwrap();
    let figures = Figures::of(&replay.record).unwrap();
    assert_eq!(
        (figures.outcome, figures.time_ms, figures.survey.bbbv),
        (Outcome::Won, 1500, 2)
    );
}
