//! `deal`, `puzzle` and `autoplay`: boards in bulk.

use std::io::Write;

use serde::Serialize;
use serde_json::json;

use super::args::{AutoplayArgs, DealArgs};
use super::report::{Failure, Report, progress};
use crate::analysis::{autoplay, puzzles};
use crate::deal::{self, FirstClick};
use crate::message::{Message, msg};
use crate::solver::{Cancel, Kind, Solver};

pub fn deal(report: &mut Report, args: &DealArgs) -> Result<(), Failure> {
    #[derive(Serialize)]
    struct Dealt {
        #[serde(rename = "layout")]
        layout: Vec<String>,
    }
    let size = args.level.size();
    let first = args.first;
    if !size.contains(first) {
        return Err(Failure::Usage(msg!(
            "first-off-board",
            row = first.row,
            col = first.col,
            level = args.level.to_string()
        )));
    }
    let rule = if args.no_guess {
        FirstClick::no_guess(args.grade)
    } else if args.opening {
        FirstClick::Opening
    } else {
        FirstClick::Safe
    };
    let bar = progress(args.count);
    let cancel = Cancel::default();
    for index in 0..args.count {
        let mut random = deal::numbered(args.seed, index);
        let layout = deal::deal(args.level, first, rule, &mut random, &cancel)
            .map_err(Message::from)?
            .rows();
        if report.is_json {
            report.json(&Dealt { layout })?;
        } else {
            // As a board file, so that it can be saved and played.
            writeln!(
                report.out,
                "{}{}",
                if index == 0 { "" } else { "\n" },
                layout.join("\n")
            )?;
        }
        bar.inc(1);
    }
    Ok(())
}

pub fn puzzle(
    report: &mut Report,
    kind: Kind,
    count: u64,
    seed: Option<u64>,
) -> Result<(), Failure> {
    let bar = progress(count);
    for index in 0..count {
        let position = puzzles::puzzle(kind, &mut deal::numbered(seed, index));
        if report.is_json {
            let clues = position.clues();
            let mut safe = Solver::new(&clues, &Cancel::default())
                .safe_cells()
                .map_err(Message::from)?;
            safe.sort_unstable();
            let rows: Vec<_> = position
                .write()
                .lines()
                .skip(1)
                .map(|row| row.replace(['H', 'F'], "."))
                .collect();
            report.json(
                &json!({"kind": kind.key(), "mines": clues.mines, "rows": rows, "safe": safe}),
            )?;
        } else {
            // As a .mine file, so that it can be pasted into the window or given to `hint`.
            write!(
                report.out,
                "{}{}",
                if index == 0 { "" } else { "\n" },
                position.write()
            )?;
        }
        bar.inc(1);
    }
    Ok(())
}

pub fn autoplay(report: &mut Report, args: &AutoplayArgs) -> Result<(), Failure> {
    let games = args.games;
    let seed = args.seed.unwrap_or_else(|| rand::random::<u32>().into());
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    // More threads than that only cost memory.
    let threads = args
        .threads
        .map_or(cores, |threads| usize::from(threads).min(4 * cores));
    let pool = rayon::ThreadPoolBuilder::new()
        .num_threads(threads)
        .build()
        .map_err(std::io::Error::other)?;
    let bar = progress(games);
    let wins = pool
        .install(|| autoplay::wins(args.level, args.first_click, games, seed, || bar.inc(1)))
        .map_err(Message::from)?;
    drop(bar);
    if report.is_json {
        return Ok(report.json(&json!({"games": games, "wins": wins, "seed": seed}))?);
    }
    let [rate, low, high] = win_rate(wins, games).map(|share| format!("{:.2}%", share * 100.0));
    Ok(report.line(msg!(
        "autoplay-result",
        wins = wins,
        games = games,
        rate = rate,
        low = low,
        high = high,
        seed = seed.to_string()
    ))?)
}

/// The share won, and Wilson's 95% interval for it.
fn win_rate(wins: u64, games: u64) -> [f64; 3] {
    const Z: f64 = 1.96;
    let wins = wins as f64;
    let games = games as f64;
    let centre = wins + Z * Z / 2.0;
    let spread = Z * (wins * (games - wins) / games + Z * Z / 4.0).sqrt();
    [
        wins / games,
        (centre - spread).max(0.0) / (games + Z * Z),
        (centre + spread) / (games + Z * Z),
    ]
}
