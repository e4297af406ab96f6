//! The solver's speed on one core. A ratio is printed only where the peer ran here, on the same
//! inputs: Debian's `sgt-mines`, and ms_toollib through `benches/ms_toollib_peer.py`.
//!
//! `cargo bench`, with `WINMINE_PYTHON` naming a Python that has ms_toollib.

use std::hint::black_box;
use std::io::Write;
use std::process::{Command, Stdio};
use std::time::Instant;

use serde_json::{Value, json};
use winmine::analysis::autoplay::{self, play};
use winmine::analysis::puzzles::{self, LESSONS};
use winmine::clues::Clues;
use winmine::deal::{self, FirstClick};
use winmine::game::{Game, Move};
use winmine::grid::{Level, Pos, Spec};
use winmine::solver::{self, Cancel, Solver};

const SEED: u64 = 77;
const FIRST: Pos = Pos { row: 3, col: 3 };

/// The milliseconds of each run, sorted.
fn times<T>(runs: usize, mut work: impl FnMut(usize) -> T) -> Vec<f64> {
    let timed = |run| {
        let start = Instant::now();
        black_box(work(run));
        start.elapsed().as_secs_f64() * 1000.0
    };
    let mut times: Vec<f64> = (0..runs).map(timed).collect();
    times.sort_by(f64::total_cmp);
    times
}

/// Means are compared with means.
fn report(work: &str, times: &[f64], peers: &[(&str, Option<f64>)]) {
    let mean = times.iter().sum::<f64>() / times.len() as f64;
    print!(
        "{work:34} mean {mean:8.3} ms   99% {:8.3} ms",
        times[times.len() * 99 / 100]
    );
    for (name, peer_ms) in peers.iter().filter_map(|&(name, ms)| Some((name, ms?))) {
        print!(
            "   {name} {peer_ms:.3} ms, {:.1} times ours",
            peer_ms / mean
        );
    }
    println!();
}

fn sgt_mines(spec: Spec, boards: usize) -> Option<f64> {
    let mut command = Command::new("/usr/games/sgt-mines");
    command.args([
        "--generate",
        &boards.to_string(),
        &spec.to_string().replace('/', "n"),
    ]);
    let start = Instant::now();
    command
        .output()
        .ok()?
        .status
        .success()
        .then(|| start.elapsed().as_secs_f64() * 1000.0 / boards as f64)
}

fn ms_toollib(request: &Value) -> Option<f64> {
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/ms_toollib_peer.py");
    let mut command = Command::new(std::env::var_os("WINMINE_PYTHON")?);
    let mut child = command
        .arg(script)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .ok()?;
    child
        .stdin
        .take()?
        .write_all(request.to_string().as_bytes())
        .ok()?;
    serde_json::from_slice(&child.wait_with_output().ok()?.stdout).ok()
}

/// Every so many positions of the solver's own games.
fn positions(spec: Spec, games: u64, every: usize) -> Vec<Clues> {
    let cancel = Cancel::default();
    let mut found = Vec::new();
    for index in 0..games {
        let layout = deal::deal(
            spec,
            FIRST,
            FirstClick::NoGuess,
            &mut deal::seeded(SEED, index),
            &cancel,
        );
        let mut game = Game::with_layout(layout.expect("these boards can be dealt"));
        let mut solver = Solver::unopened(spec, &cancel);
        play(&mut game, &mut solver, Move::Open(FIRST));
        for turn in 0.. {
            let Some(next) = solver.safe_cell().ok().flatten() else {
                break;
            };
            found.extend((turn % every == 0).then(|| game.clues()));
            play(&mut game, &mut solver, Move::Open(next));
        }
    }
    found
}

fn main() {
    let cancel = Cancel::default();
    let spec = |text: &str| text.parse::<Spec>().expect("a valid board");
    for (level, games, every) in [("30x16/99", 100, 10), ("100x100/2000", 2, 400)] {
        let all = positions(spec(level), games, every);
        let boards: Vec<Vec<_>> = all
            .iter()
            .map(|clues| clues.numbers.rows().collect())
            .collect();
        let peer = ms_toollib(&json!({"boards": boards, "mines": spec(level).mines()}));
        report(
            &format!("odds, {level}"),
            &times(all.len(), |run| solver::odds(&all[run], &cancel)),
            &[("ms_toollib", peer)],
        );
        report(
            &format!("hint, {level}"),
            &times(all.len(), |run| solver::hint(&all[run], &[], &cancel)),
            &[],
        );
    }
    let deals = |spec, rule, boards| {
        times(boards, |run| {
            deal::deal(
                spec,
                FIRST,
                rule,
                &mut deal::seeded(SEED, run as u64),
                &cancel,
            )
        })
    };
    for (level, boards) in [
        ("9x9/10", 5000),
        ("16x16/40", 2000),
        ("30x16/99", 400),
        ("30x16/170", 50),
        ("100x100/2000", 15),
    ] {
        let (spec, size) = (spec(level), spec(level).size());
        // ms_toollib only draws boards until one is solvable, so it never ends on the dense ones.
        let request = json!({"deal": [size.height(), size.width(), spec.mines()], "count": boards});
        let peers = [
            ("sgt-mines", sgt_mines(spec, boards)),
            (
                "ms_toollib",
                spec.level().and_then(|_| ms_toollib(&request)),
            ),
        ];
        report(
            &format!("no-guess, {level}"),
            &deals(spec, FirstClick::NoGuess, boards),
            &peers,
        );
    }
    let expert = Level::Expert.spec();
    for rule in [
        FirstClick::NoGuessEasy,
        FirstClick::NoGuessMedium,
        FirstClick::NoGuessHard,
    ] {
        report(
            &format!("{}, 30x16/99", rule.key()),
            &deals(expert, rule, 200),
            &[],
        );
    }
    for (kind, _) in LESSONS {
        report(
            &format!("puzzle, {}", kind.key()),
            &times(200, |run| {
                puzzles::puzzle(kind, &mut deal::seeded(SEED, run as u64))
            }),
            &[],
        );
    }
    let game = |run| {
        autoplay::wins_game(
            expert,
            FirstClick::Safe,
            &mut deal::seeded(SEED, run as u64),
        )
    };
    report("a whole game, 30x16/99", &times(2000, game), &[]);
}
