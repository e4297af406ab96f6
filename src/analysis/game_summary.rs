//! One game of the history, as lists and statistics see it.

use super::figures::Figures;
use super::mistakes::Loss;
use crate::deal::FirstClick;
use crate::grid::Spec;
use crate::record::{Aids, Outcome, Ownership, Record, Source};

/// A game in the history, without its events.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameSummary {
    pub id: i64,
    pub spec: Spec,
    pub rule: FirstClick,
    pub started_ms: i64,
    pub outcome: Outcome,
    pub time_ms: u32,
    pub aids: Aids,
    pub ownership: Ownership,
    pub source: Source,
    pub was_paused: bool,
    pub bbbv: u32,
    pub solved_bbbv: u32,
    pub clicks: u32,
    pub no_flag: bool,
    pub player: String,
    /// Why it was lost, once the game has been reviewed.
    pub loss: Option<Loss>,
}

impl GameSummary {
    pub fn new(record: &Record, figures: &Figures) -> Self {
        Self {
            id: 0,
            spec: record.spec,
            rule: record.rule,
            started_ms: record.started_ms,
            outcome: figures.outcome,
            time_ms: figures.time_ms,
            aids: record.aids,
            ownership: record.ownership,
            source: record.source,
            was_paused: record.was_paused,
            bbbv: figures.survey.bbbv,
            solved_bbbv: figures.solved_bbbv,
            clicks: figures.clicks.total(),
            no_flag: !figures.clicks.has_flagged,
            player: record.player.clone(),
            loss: None,
        }
    }

    pub fn can_be_best(&self) -> bool {
        self.outcome.can_be_best(self.aids, self.ownership).is_ok()
    }

    /// When it began, in local time and that `strftime` form. Empty if unknown.
    pub fn date(&self, form: &str) -> String {
        let time = jiff::Timestamp::from_millisecond(self.started_ms)
            .ok()
            .filter(|_| self.started_ms != 0);
        time.map(|time| {
            time.to_zoned_datetime(jiff::tz::TimeZone::system())
                .strftime(form)
                .to_string()
        })
        .unwrap_or_default()
    }
}
