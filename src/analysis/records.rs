//! A player's records beyond the best time: other figures, recent form, and today.

use std::collections::BTreeMap;

use super::figures::{efficiency, format_efficiency, format_stnb, or_dash, ratio, speed, stnb};
use super::game_summary::GameSummary;
use super::mistakes::Loss;
use crate::message::{Message, msg, seconds};
use crate::record::Outcome;

/// A figure that every game in the history has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
pub enum Measure {
    Time,
    Speed,
    Efficiency,
    Stnb,
    Bbbv,
    Clicks,
}

impl Measure {
    pub fn name(self) -> Message {
        match self {
            Self::Time => msg!("figure-time"),
            Self::Speed => msg!("figure-speed"),
            Self::Efficiency => msg!("figure-efficiency"),
            Self::Stnb => msg!("figure-stnb"),
            Self::Bbbv => msg!("figure-bbbv"),
            Self::Clicks => msg!("column-clicks"),
        }
    }

    pub fn of(self, game: &GameSummary) -> Option<f64> {
        let time = f64::from(game.time_ms) / 1000.0;
        match self {
            Self::Time => Some(time),
            Self::Speed => ratio(game.solved_bbbv.into(), time),
            Self::Efficiency => efficiency(game.solved_bbbv, game.clicks),
            Self::Stnb => stnb(game.spec, game.bbbv, game.solved_bbbv, game.time_ms),
            Self::Bbbv => Some(game.bbbv.into()),
            Self::Clicks => Some(game.clicks.into()),
        }
    }

    pub fn text(self, game: &GameSummary) -> Option<String> {
        let value = self.of(game)?;
        match self {
            Self::Time => Some(seconds(game.time_ms)),
            Self::Speed => speed(game.solved_bbbv, game.time_ms),
            Self::Efficiency => Some(format_efficiency(value)),
            Self::Stnb => Some(format_stnb(value)),
            Self::Bbbv | Self::Clicks => Some(value.to_string()),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Records {
    /// The best of each figure, with flags and without.
    pub bests: [(Measure, [String; 2]); 4],
    /// The mean time of the last 5, 12 and 100 wins, once there are so many.
    pub means: [(usize, Option<u32>); 3],
    /// How many games were lost for each cause.
    pub losses: BTreeMap<Loss, usize>,
    pub played_today: usize,
    pub won_today: usize,
    pub time_today_ms: u64,
}

impl Records {
    /// Of the player's own games, oldest first.
    pub fn of(games: &[GameSummary], midnight_ms: i64) -> Self {
        let wins = || games.iter().filter(|game| game.can_be_best());
        let best = |measure: Measure, no_flag: bool| {
            let sign = if measure == Measure::Time { -1.0 } else { 1.0 };
            let styled = wins().filter(|game| game.no_flag == no_flag);
            let scored = styled.filter_map(|game| Some((sign * measure.of(game)?, game)));
            or_dash(
                scored
                    .max_by(|a, b| a.0.total_cmp(&b.0))
                    .and_then(|(_, game)| measure.text(game)),
            )
        };
        let mean = |count: usize| {
            let times: Vec<u64> = wins()
                .rev()
                .take(count)
                .map(|game| game.time_ms.into())
                .collect();
            (times.len() == count).then(|| (times.iter().sum::<u64>() / count as u64) as u32)
        };
        let today = &games[games.partition_point(|game| game.started_ms < midnight_ms)..];
        let measures = [
            Measure::Time,
            Measure::Speed,
            Measure::Efficiency,
            Measure::Stnb,
        ];
        let mut losses = BTreeMap::new();
        games
            .iter()
            .filter_map(|game| game.loss)
            .for_each(|loss| *losses.entry(loss).or_default() += 1);
        Self {
            losses,
            bests: measures.map(|measure| (measure, [best(measure, false), best(measure, true)])),
            means: [5, 12, 100].map(|count| (count, mean(count))),
            played_today: today.len(),
            won_today: today
                .iter()
                .filter(|game| game.outcome == Outcome::Won)
                .count(),
            time_today_ms: today.iter().map(|game| u64::from(game.time_ms)).sum(),
        }
    }
}
