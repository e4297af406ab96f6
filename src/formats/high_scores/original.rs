//! The original's best times, from `winmine.ini` or an export of its registry key.

use ini::{Ini, ParseOption, Properties};

use super::score::HighScore;
use crate::formats::{Place, ReadError, text};
use crate::grid::{Level, Spec};
use crate::message::msg;

const REGISTRY_KEY: &str = r"\software\microsoft\winmine";
const NO_RECORD: u32 = 999;

/// The section that holds the times, in the syntax of its kind of file.
struct Section<'a> {
    source: &'a str,
    values: &'a Properties,
    is_registry: bool,
}

impl Section<'_> {
    fn raw(&self, name: &str) -> Option<&str> {
        self.values.get(if self.is_registry {
            format!("\"{name}\"")
        } else {
            name.into()
        })
    }

    fn number(&self, name: &str) -> Option<u32> {
        let raw = self.raw(name)?.to_lowercase();
        match raw.strip_prefix("dword:") {
            Some(hex) => u32::from_str_radix(hex.trim(), 16).ok(),
            None => raw.trim_matches('"').parse().ok(),
        }
    }

    fn text(&self, name: &str) -> String {
        let raw = self.raw(name).unwrap_or_default();
        let inner = raw
            .strip_prefix('"')
            .and_then(|rest| rest.strip_suffix('"'))
            .unwrap_or(raw);
        if self.is_registry {
            inner.replace("\\\"", "\"").replace(r"\\", r"\")
        } else {
            inner.into()
        }
    }

    /// Beginner is 8 x 8 before Windows 2000, which is when the INI file was in use.
    fn beginner(&self) -> Spec {
        let shown = (
            self.number("Difficulty"),
            self.number("Width"),
            self.number("Height"),
        );
        let side = match shown {
            (Some(0), Some(side @ (8 | 9)), height) if height == Some(side) => side,
            _ => 8 + u32::from(self.is_registry),
        };
        Spec::clamped(side.into(), side.into(), 10)
    }

    fn time(&self, number: usize, spec: Spec) -> Option<Result<HighScore, ReadError>> {
        let key = format!("Time{number}");
        let raw = self.raw(&key)?;
        match self.number(&key) {
            Some(0 | NO_RECORD) => None,
            Some(seconds @ 1..NO_RECORD) => Some(Ok(HighScore {
                spec,
                // The slowest time that shows those seconds, so that it never ousts a finer one.
                time_ms: seconds * 1000 - 1,
                name: self.text(&format!("Name{number}")),
            })),
            _ => {
                let line = text::lines(self.source).find(|(_, line)| {
                    line.to_lowercase().contains(&key.to_lowercase()) && line.ends_with(raw)
                });
                Some(Err(Place::Line(line.map_or(1, |(number, _)| number))
                    .error(msg!("bad-old-time", key = key, value = raw))))
            }
        }
    }
}

/// Returns `None` if `source` has no section of the original's.
pub fn parse_scores(source: &str) -> Option<Result<Vec<HighScore>, ReadError>> {
    /// The original stores fewer keys than this.
    const MOST_LINES: usize = 200;
    // A registry export can be of the whole registry, so only our own section is parsed.
    let mut lines = text::lines(source);
    let (number, is_registry) = lines.find_map(|(number, line)| {
        let name = line
            .strip_prefix('[')?
            .strip_suffix(']')?
            .trim()
            .to_lowercase();
        (name == "minesweeper" || name.ends_with(REGISTRY_KEY))
            .then_some((number, name != "minesweeper"))
    })?;
    // Its wrapped binary values are no INI syntax.
    let is_entry = |line: &&str| {
        line.find('=')
            .is_some_and(|at| at > 0 && !line[..at].contains(':'))
    };
    let own = lines
        .map(|line| line.1)
        .take_while(|line| !line.starts_with('['));
    let entries: Vec<&str> = own
        .filter(is_entry)
        .take(MOST_LINES)
        .map(|line| line.trim_end_matches('\\'))
        .collect();
    let options = ParseOption {
        enabled_quote: false,
        enabled_escape: false,
        ..ParseOption::default()
    };
    let Ok(ini) = Ini::load_from_str_opt(&entries.join("\n"), options) else {
        return Some(Err(Place::Line(number).error(msg!("bad-ini-line"))));
    };
    let none = Properties::new();
    let section = Section {
        source,
        values: ini.section(None::<String>).unwrap_or(&none),
        is_registry,
    };
    let specs = [
        section.beginner(),
        Level::Intermediate.spec(),
        Level::Expert.spec(),
    ];
    Some(
        (1..)
            .zip(specs)
            .filter_map(|(number, spec)| section.time(number, spec))
            .collect(),
    )
}
