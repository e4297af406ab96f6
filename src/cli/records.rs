//! `best-times`, `stats`, `export` and `import`: the player's own history.

use std::io;

use serde_json::{Value, json};

use super::args::ImportArgs;
use super::report::{Failure, Report, progress};
use crate::analysis::statistics::{BestTime, Totals};
use crate::deal::FirstClick;
use crate::grid::{Level, Spec};
use crate::message::{Message, msg};
use crate::record::Ownership;
use crate::solver::Cancel;
use crate::store::import::{FileReport, Import, ImportOptions};
use crate::store::{self, History, Store, StoreError};
use crate::ui::best_time_row;

/// Reads the history, once it holds any game that ended just as its window was killed.
fn read<T>(
    store: &mut Store,
    query: impl Fn(&mut History) -> Result<T, StoreError>,
) -> Result<T, Message> {
    store.recover(false);
    store.save_finished();
    store.with_history(query)
}

pub fn best_times(report: &mut Report, store: &mut Store, rule: FirstClick) -> Result<(), Failure> {
    let times = Level::ALL
        .into_iter()
        .zip(read(store, |history| history.best_times(rule))?);
    if report.is_json {
        let best = |best: BestTime| {
            let [.., name] = best_time_row(Level::Beginner, Some(&best));
            json!({"seconds": best.seconds, "time_ms": best.time_ms, "name": report.say(name)})
        };
        return Ok(report.json(
            &times
                .map(|(level, time)| (level.key(), time.map(best)))
                .collect::<Value>(),
        )?);
    }
    if rule != FirstClick::Safe {
        report.line(msg!("best-times-rule", rule = rule.name()))?;
    }
    let rows: Vec<_> = times
        .map(|(level, best)| {
            best_time_row(level, best.as_ref())
                .map(|cell| report.say(cell))
                .into()
        })
        .collect();
    Ok(report.table(false, &rows)?)
}

type Row = (Spec, FirstClick, Totals);

fn totals(history: &mut History) -> Result<Vec<Row>, StoreError> {
    let mut rows = Vec::new();
    for (spec, rule) in history.categories()? {
        rows.push((spec, rule, history.games(spec, rule, &Cancel::default())?.1));
    }
    rows.retain(|(.., totals)| *totals != Totals::default());
    Ok(rows)
}

/// A line for each board that has a game or a best time, with its rules inside.
fn stats_json(report: &mut Report, rows: &[Row]) -> Result<(), Failure> {
    for rules in rows.chunk_by(|a, b| a.0 == b.0) {
        let sum = |part: fn(&Totals) -> usize| rules.iter().map(|row| part(&row.2)).sum::<usize>();
        let played = sum(|totals| totals.played);
        let won = sum(|totals| totals.won);
        let by_rule: Value = rules
            .iter()
            .map(|(_, rule, totals)| (rule.key(), json!(totals)))
            .collect();
        report.json(&json!({"level": rules[0].0.key(), "played": played, "won": won, "first_click": by_rule}))?;
    }
    Ok(())
}

pub fn stats(report: &mut Report, store: &mut Store) -> Result<(), Failure> {
    let rows = read(store, totals)?;
    if report.is_json {
        return stats_json(report, &rows);
    }
    if rows.is_empty() {
        return Ok(report.line(msg!("no-games"))?);
    }
    let names = [msg!("column-board"), msg!("column-rule")]
        .into_iter()
        .chain(Totals::default().table().map(|(name, _)| name));
    let mut table: Vec<Vec<String>> = vec![names.map(|name| report.say(name)).collect()];
    table.extend(rows.iter().map(|(spec, rule, totals)| {
        [report.say(spec.name()), report.say(rule.name())]
            .into_iter()
            .chain(totals.table().map(|(_, value)| value))
            .collect()
    }));
    Ok(report.table(true, &table)?)
}

pub fn export(report: &mut Report, store: &mut Store) -> Result<(), Failure> {
    Ok(store::csv(
        &read(store, |history| history.entries())?,
        &mut report.out,
    )?)
}

/// The import goes on if its output is closed, as it is by `head`.
pub fn import(report: &mut Report, store: &mut Store, args: &ImportArgs) -> Result<(), Failure> {
    let options = ImportOptions {
        paths: args.files.clone(),
        ownership: args
            .mine
            .then_some(Ownership::Own)
            .or(args.others.then_some(Ownership::Other)),
        encoding: args.encoding,
    };
    let mut import = Import::start(options, store);
    let bar = progress(0);
    let mut output_result = Ok(());
    while !import.is_done()
        && let Some(files) = report.or_warn(import.step(store))
    {
        bar.suspend(|| {
            for file in files {
                if output_result.is_ok() {
                    output_result = print_file_report(report, &file);
                }
                report.or_warn(file.error.map_or(Ok(()), Err));
            }
        });
        bar.set_length(import.totals().file_count.unwrap_or(0) as u64);
        bar.set_position(import.totals().done_file_count as u64);
    }
    drop(bar);
    import
        .totals()
        .summarize()
        .iter()
        .for_each(|line| report.warn(line));
    Ok(output_result?)
}

/// A person is told only of the files that they named. A file that only failed has no line.
fn print_file_report(report: &mut Report, file: &FileReport) -> io::Result<()> {
    let lines = file.describe();
    if report.is_json && !lines.is_empty() {
        let notes: Vec<_> = lines.into_iter().map(|line| report.say(line)).collect();
        report.json(&json!({
            "file": file.path.display().to_string(),
            "added": file.games.added + file.times.added,
            "updated": file.games.updated + file.times.updated,
            "already_present": file.games.already_present + file.times.already_present,
            "notes": notes,
        }))
    } else if file.is_named {
        lines.into_iter().try_for_each(|line| report.line(line))
    } else {
        Ok(())
    }
}
