//! The score files of Arbiter, GNOME Mines and KMines. Each lists wins, with no boards.

use super::score::HighScore;
use crate::formats::text;
use crate::grid::{Level, Spec};

fn time(spec: Spec, seconds: &str, name: &str) -> Option<HighScore> {
    let time_ms = text::parse_ms(seconds)?
        .try_into()
        .ok()
        .filter(|&time_ms| time_ms > 0)?;
    Some(HighScore {
        spec,
        time_ms,
        name: name.trim().into(),
    })
}

fn spec<'a>(mut numbers: impl Iterator<Item = &'a str>) -> Option<Spec> {
    let mut next = || numbers.next()?.parse().ok();
    Spec::of(next()?, next()?, next()?).ok()
}

/// `stats_csv.csv`. A spreadsheet may have saved it again, with semicolons, quotes or a title.
pub fn parse_arbiter_scores(source: &str) -> Vec<HighScore> {
    let from_head = source
        .find("BBBV")
        .and_then(|at| source[..at].rfind(['\r', '\n']));
    let source = &source[from_head.unwrap_or(0)..];
    let head = text::lines(source)
        .find(|line| !line.1.is_empty())
        .unwrap_or_default()
        .1;
    let delimiter = head
        .bytes()
        .find(|byte| b",;\t".contains(byte))
        .unwrap_or(b',');
    let mut builder = csv::ReaderBuilder::new();
    let mut reader = builder
        .delimiter(delimiter)
        .flexible(true)
        .trim(csv::Trim::All)
        .from_reader(source.as_bytes());
    let mut column = |name: &str| {
        reader
            .headers()
            .ok()?
            .iter()
            .position(|found| found.eq_ignore_ascii_case(name))
    };
    let (Some(mode), Some(seconds), Some(_)) = (column("mode"), column("time"), column("bbbv"))
    else {
        return Vec::new();
    };
    let win = |row: csv::StringRecord| {
        let spec = match row.get(mode)?.to_uppercase().as_str() {
            "BEG" => Spec::SMALL_BEGINNER,
            "INT" => Level::Intermediate.spec(),
            "EXP" => Level::Expert.spec(),
            _ => return None,
        };
        time(spec, row.get(seconds)?, "")
    };
    reader.into_records().flatten().filter_map(win).collect()
}

/// Until 2016 one file had lines of date, width, height, mines and seconds. Since then each board
/// has a file named `W-H-M`, with lines of seconds, date and name.
pub fn parse_gnome_scores(file_name: &str, source: &str) -> Vec<HighScore> {
    const YEAR_2001: u32 = 1_000_000_000;
    let named = spec(file_name.split(['-', '.']));
    let win = |(_, line): (usize, &str)| {
        let words: Vec<&str> = line.split_whitespace().collect();
        match (&words[..], named) {
            ([date, .., seconds], _)
                if words.len() == 5 && date.parse::<jiff::Timestamp>().is_ok() =>
            {
                time(spec(words[1..].iter().copied())?, seconds, "")
            }
            ([seconds, date, name @ ..], Some(spec))
                if date.parse().is_ok_and(|date: u32| date > YEAR_2001) =>
            {
                time(spec, seconds, &name.join(" "))
            }
            _ => None,
        }
    };
    text::lines(source).filter_map(win).collect()
}

/// `kminesrc`. In each level's group, `N_Name` comes before `N_Score`.
pub fn parse_kmines_scores(source: &str) -> Vec<HighScore> {
    let groups = [
        "[KHighscore_Easy]",
        "[KHighscore_Medium]",
        "[KHighscore_Hard]",
    ];
    let mut level = None;
    let mut name = "";
    let win = |(_, line)| {
        let line: &str = line;
        if line.starts_with('[') {
            level = groups
                .iter()
                .position(|group| group.eq_ignore_ascii_case(line));
        }
        let (key, value) = line.split_once('=')?;
        match key.trim().split_once('_')?.1 {
            "Name" => name = value,
            "Score" => return time(Level::ALL[level?].spec(), value, name),
            _ => {}
        }
        None
    };
    text::lines(source).filter_map(win).collect()
}
