//! `inspect`, `review` and `convert`: what a file holds.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anstyle::Style;
use serde_json::json;

use super::report::{Failure, Report};
use crate::analysis::figures::{Figure, Figures, Searched};
use crate::analysis::review::{self, Judged, Verdict};
use crate::formats::{Loaded, link};
use crate::game::Layout;
use crate::message::{msg, percent, seconds};
use crate::solver::Cancel;
use crate::store::files;
use crate::terminal::style;
use crate::ui::Tile;

pub fn inspect(report: &mut Report, paths: &[PathBuf]) -> Result<(), Failure> {
    for path in paths {
        for loaded in report.or_warn(files::load_all(path)).unwrap_or_default() {
            if let Some(figures) = Figures::of(&loaded.record) {
                let moves = review::review(&loaded.record, &Cancel::default());
                let searched = Searched::of(&figures, &moves);
                let show = if report.is_json {
                    inspect_json
                } else {
                    inspect_text
                };
                show(report, path, &loaded, &figures, &searched)?;
            }
        }
    }
    Ok(())
}

fn inspect_json(
    report: &mut Report,
    path: &Path,
    loaded: &Loaded,
    figures: &Figures,
    searched: &Searched,
) -> io::Result<()> {
    let layout = &figures.layout;
    let game = loaded.format.is_replay().then_some(figures);
    report.json(&json!({
        "file": path.display().to_string(),
        "format": loaded.format.key(),
        "width": layout.size().width(),
        "height": layout.size().height(),
        "mines": layout.spec().mines(),
        "layout": layout.rows(),
        "name": loaded.name,
        "link": write_link(loaded, layout),
        "bbbv": figures.survey.bbbv,
        "openings": figures.survey.openings,
        "islands": figures.survey.islands,
        "zini": searched.zini,
        "zini_8way": searched.zini_8way,
        "first_click": game.map(|_| loaded.record.rule.key()),
        "paused": game.map(|_| loaded.record.was_paused),
        "effective": game.map(|game| game.clicks.effective),
        "path_px": game.map(|game| game.clicks.path_px as u64),
        "luck": game.and(searched.luck),
        "player": game.map(|_| &loaded.record.player),
        "outcome": game.map(|game| game.outcome.key()),
        "time_ms": game.map(|game| game.time_ms),
        "solved_bbbv": game.map(|game| game.solved_bbbv),
        "left": game.map(|game| game.clicks.left),
        "right": game.map(|game| game.clicks.right),
        "double": game.map(|game| game.clicks.double),
        "no_flag": game.map(|game| !game.clicks.has_flagged),
        "disputes": figures.disputes(loaded.claim).into_iter().map(|line| report.say(line)).collect::<Vec<_>>(),
    }))
}

fn inspect_text(
    report: &mut Report,
    path: &Path,
    loaded: &Loaded,
    figures: &Figures,
    searched: &Searched,
) -> io::Result<()> {
    let layout = &figures.layout;
    report.line(msg!(
        "inspect-heading",
        file = path,
        format = loaded.format.key().to_uppercase(),
        board = layout.spec().name()
    ))?;
    report.board(layout.size(), 1, |pos| {
        match (layout.is_mine(pos), layout.number(pos)) {
            (true, _) => ("*".into(), style::of_tile(Tile::Mine)),
            (false, 0) => (".".into(), Style::new().dimmed()),
            (false, number) => (number.to_string(), style::of_tile(Tile::Open(number))),
        }
    })?;
    let table = if loaded.format.is_replay() {
        figures.replay_table(&loaded.record.player, Some(figures.outcome), Some(searched))
    } else {
        figures.board_table(Some(searched))
    };
    let dimmed = |meaning| report.paint(Style::new().dimmed(), report.say(meaning));
    let row = |line: Figure| {
        vec![
            report.say(line.name),
            report.say(line.value),
            line.meaning.map(dimmed).unwrap_or_default(),
        ]
    };
    let rows: Vec<_> = table.into_iter().map(row).collect();
    report.table(false, &rows)?;
    write_link(loaded, layout)
        .iter()
        .try_for_each(|link| writeln!(report.out, "{link}"))?;
    figures
        .disputes(loaded.claim)
        .into_iter()
        .try_for_each(|line| report.line(line))?;
    writeln!(report.out)
}

pub fn review(report: &mut Report, path: &Path) -> Result<(), Failure> {
    let loaded = files::load(path)?;
    if !loaded.format.is_replay() {
        return Err(files::about(path, msg!("board-is-no-replay")).into());
    }
    let cancel = Cancel::default();
    let moves = review::review(&loaded.record, &cancel);
    if report.is_json {
        let judged = |judged: &Judged| {
            let mut line = json!({"time_ms": judged.time_ms, "cell": judged.cell, "risk": judged.risk, "verdict": judged.verdict.key()});
            let is_last = moves.last() == Some(judged);
            if let Some(flags) = is_last
                .then(|| review::wrong_flags(&loaded.record, judged.event))
                .filter(|flags| !flags.is_empty())
            {
                line["wrong_flags"] = json!(flags);
            }
            line
        };
        return Ok(report.json(&json!({"moves": moves.iter().map(judged).collect::<Vec<_>>()}))?);
    }
    let heading = [
        msg!("figure-time"),
        msg!("column-cell"),
        msg!("column-risk"),
        msg!("column-verdict"),
    ];
    let row = |judged: &Judged| {
        vec![
            seconds(judged.time_ms),
            report.say(judged.cell.name()),
            judged.risk.map(percent).unwrap_or_default(),
            report.say(judged.verdict.name()),
        ]
    };
    let unproved = moves
        .iter()
        .filter(|judged| judged.verdict != Verdict::Proved)
        .map(row);
    report.table(
        true,
        &[heading.map(|name| report.say(name)).into()]
            .into_iter()
            .chain(unproved)
            .collect::<Vec<_>>(),
    )?;
    let count = |verdict| {
        moves
            .iter()
            .filter(|judged| judged.verdict == verdict)
            .count()
    };
    let [proved, forced, needless] = [
        Verdict::Proved,
        Verdict::ForcedGuess,
        Verdict::NeedlessGuess,
    ]
    .map(count);
    Ok(report.line(msg!(
        "review-summary",
        proved = proved,
        forced = forced,
        needless = needless
    ))?)
}

pub fn convert(input_path: &Path, output_path: &Path) -> Result<(), Failure> {
    // Our writers keep less than the file holds, such as a ranking program's checksum.
    if files::is_same_file(input_path, output_path) {
        return Err(files::about(output_path, msg!("convert-onto-itself")).into());
    }
    Ok(files::save(output_path, &files::load(input_path)?.record)?)
}

fn write_link(loaded: &Loaded, layout: &Layout) -> Option<String> {
    link::write(
        layout,
        loaded
            .start_cell
            .or_else(|| loaded.record.find_no_guess_start()),
    )
}
