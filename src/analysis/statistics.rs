//! What a list of games adds up to.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::game_summary::GameSummary;
use super::records::{Measure, Records};
use crate::deal::FirstClick;
use crate::grid::Spec;
use crate::message::{Message, msg, percent, seconds};
use crate::record::{Outcome, Ownership};

/// A record on the classic list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BestTime {
    pub time_ms: u32,
    /// The time as the list shows it.
    pub seconds: u32,
    pub name: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize)]
pub struct Totals {
    #[serde(rename = "played")]
    pub played: usize,
    #[serde(rename = "won")]
    pub won: usize,
    #[serde(rename = "unaided_played")]
    pub unaided_played: usize,
    #[serde(rename = "unaided_won")]
    pub unaided_won: usize,
    /// Wins in a row: up to the last game, and ever.
    #[serde(rename = "streak")]
    pub streak: usize,
    #[serde(rename = "best_streak")]
    pub best_streak: usize,
    #[serde(rename = "best_ms")]
    pub best_ms: Option<u32>,
    #[serde(rename = "median_ms")]
    pub median_ms: Option<u32>,
    #[serde(rename = "no_flag_best_ms")]
    pub no_flag_best_ms: Option<u32>,
}

impl Totals {
    /// The games come oldest first. Only unaided ones count towards streaks and times.
    pub fn of<'a>(games: impl IntoIterator<Item = &'a GameSummary>) -> Self {
        let mut totals = Self::default();
        let mut times = Vec::new();
        for game in games {
            let is_won = game.outcome == Outcome::Won;
            totals.played += 1;
            totals.won += usize::from(is_won);
            if game.aids.is_empty() {
                totals.unaided_played += 1;
                totals.unaided_won += usize::from(is_won);
                totals.streak = if is_won { totals.streak + 1 } else { 0 };
                totals.best_streak = totals.best_streak.max(totals.streak);
            }
            if game.can_be_best() {
                times.push((game.time_ms, game.no_flag));
            }
        }
        times.sort_unstable();
        totals.best_ms = times.first().map(|time| time.0);
        totals.median_ms = times
            .get(times.len() / 2)
            .map(|upper| upper.0.midpoint(times[(times.len() - 1) / 2].0));
        totals.no_flag_best_ms = times.iter().find(|time| time.1).map(|time| time.0);
        totals
    }

    pub fn table(&self) -> [(Message, String); 9] {
        let time = |time_ms: Option<u32>| time_ms.map_or_else(|| "-".into(), seconds);
        let rate = |won: usize, played: usize| match played {
            0 => "-".into(),
            _ => percent(won as f64 / played as f64),
        };
        [
            (msg!("total-played"), self.played.to_string()),
            (msg!("total-won"), self.won.to_string()),
            (msg!("total-win-rate"), rate(self.won, self.played)),
            (
                msg!("total-unaided-rate"),
                rate(self.unaided_won, self.unaided_played),
            ),
            (msg!("total-streak"), self.streak.to_string()),
            (msg!("total-best-streak"), self.best_streak.to_string()),
            (msg!("total-best"), time(self.best_ms)),
            (msg!("total-median"), time(self.median_ms)),
            (msg!("total-no-flag-best"), time(self.no_flag_best_ms)),
        ]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Column {
    Date,
    Outcome,
    Time,
    Bbbv,
    Speed,
    Clicks,
    Notes,
}

/// Which games to list, and in what order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Query {
    pub spec: Spec,
    pub rule: FirstClick,
    pub column: Column,
    pub descending: bool,
    pub results: Results,
    /// Only games without flags, or only games with them.
    pub no_flag: Option<bool>,
    /// Only so many days, today included.
    pub days: Option<u16>,
    /// Other people's games instead of the player's own.
    pub of_others: bool,
    pub chart: ChartKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Results {
    All,
    Only(Outcome),
    /// The fastest unaided win at each 3BV.
    BestByBbbv,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChartKind {
    /// Of unaided wins, game by game.
    Figure(Measure),
    /// The per cent won of recent games.
    WinRate,
    BestByBbbv,
}

impl Query {
    pub fn newest_first(spec: Spec, rule: FirstClick) -> Self {
        Self {
            spec,
            rule,
            column: Column::Date,
            descending: true,
            results: Results::All,
            no_flag: None,
            days: None,
            of_others: false,
            chart: ChartKind::Figure(Measure::Time),
        }
    }
}

/// What the history holds of one board and rule. Any query about them is answered from this.
#[derive(Debug, PartialEq)]
pub struct Ledger {
    /// Every board and rule that has been played.
    pub boards: Vec<(Spec, FirstClick)>,
    /// The player's own games and other people's, oldest first.
    pub own: Vec<GameSummary>,
    pub others: Vec<GameSummary>,
    pub totals: Totals,
    pub records: Records,
}

/// All that the Statistics window shows.
#[derive(Clone, Debug, PartialEq)]
pub struct Statistics {
    pub query: Query,
    pub ledger: Arc<Ledger>,
    /// Of the player's own games of the chosen days and style. Other people's have none.
    pub totals: Option<Totals>,
    pub games: Vec<GameSummary>,
    pub chart: Vec<ChartPoint>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ChartPoint {
    pub at: [f64; 2],
    pub game: GameSummary,
}

/// When the day began that lies so many days before that time, by the local clock.
pub fn midnight_ms(now_ms: i64, days_back: u16) -> i64 {
    let midnight = || {
        let now = jiff::Timestamp::from_millisecond(now_ms)?
            .to_zoned_datetime(jiff::tz::TimeZone::system());
        now.checked_sub(jiff::Span::new().days(days_back))?
            .start_of_day()
    };
    midnight().map_or(0, |midnight| midnight.timestamp().as_millisecond())
}

/// A chart gets about a point a pixel: the lowest and the highest of each stretch of games.
fn thinned(points: &[([f64; 2], &GameSummary)]) -> Vec<ChartPoint> {
    const STRETCHES: usize = 400;
    let extremes = points
        .chunks(points.len().div_ceil(STRETCHES).max(1))
        .flat_map(|stretch| {
            let by_height = |a: &usize, b: &usize| stretch[*a].0[1].total_cmp(&stretch[*b].0[1]);
            let places = [
                (0..stretch.len()).min_by(by_height),
                (0..stretch.len()).max_by(by_height),
            ];
            places
                .into_iter()
                .flatten()
                .collect::<BTreeSet<_>>()
                .into_iter()
                .map(|place| stretch[place])
        });
    extremes
        .map(|(at, game)| ChartPoint {
            at,
            game: game.clone(),
        })
        .collect()
}

fn is_fair_win(game: &GameSummary) -> bool {
    game.outcome.can_be_best(game.aids, Ownership::Own).is_ok()
}

fn best_by_bbbv<'a>(games: &[&'a GameSummary]) -> Vec<&'a GameSummary> {
    let mut wins: Vec<&GameSummary> = games
        .iter()
        .copied()
        .filter(|game| is_fair_win(game))
        .collect();
    wins.sort_by_cached_key(|game| (game.bbbv, game.time_ms));
    wins.dedup_by_key(|game| game.bbbv);
    wins
}

fn chart(kind: ChartKind, games: &[&GameSummary]) -> Vec<ChartPoint> {
    let numbered = (1..).map(f64::from).zip(games.iter().copied());
    let points: Vec<_> = match kind {
        ChartKind::Figure(measure) => {
            let wins = numbered.filter(|(_, game)| is_fair_win(game));
            wins.filter_map(|(x, game)| Some(([x, measure.of(game)?], game)))
                .collect()
        }
        ChartKind::BestByBbbv => {
            let bests = best_by_bbbv(games).into_iter();
            bests
                .map(|game| ([game.bbbv.into(), f64::from(game.time_ms) / 1000.0], game))
                .collect()
        }
        ChartKind::WinRate => {
            let recent = (games.len() / 20).max(20);
            let wins_at = |index: usize| usize::from(games[index].outcome == Outcome::Won);
            let mut won = 0;
            let rate = |(index, (x, game)): (usize, _)| {
                won = won + wins_at(index) - index.checked_sub(recent).map_or(0, wins_at);
                ([x, 100.0 * won as f64 / recent.min(index + 1) as f64], game)
            };
            numbered.enumerate().map(rate).collect()
        }
    };
    thinned(&points)
}

impl Statistics {
    pub fn new(query: Query, ledger: Arc<Ledger>, now_ms: i64) -> Self {
        let since_ms = query
            .days
            .map_or(i64::MIN, |days| midnight_ms(now_ms, days.saturating_sub(1)));
        let whose = if query.of_others {
            &ledger.others
        } else {
            &ledger.own
        };
        let matches_query = |game: &&GameSummary| {
            game.started_ms >= since_ms && query.no_flag.is_none_or(|style| style == game.no_flag)
        };
        let mut games: Vec<&GameSummary> = whose.iter().filter(matches_query).collect();
        let totals = match (query.days, query.no_flag) {
            _ if query.of_others => None,
            // These take in a best time that has no game.
            (None, None) => Some(ledger.totals.clone()),
            _ => Some(Totals::of(games.iter().copied())),
        };
        let chart = chart(query.chart, &games);
        match query.results {
            Results::All => {}
            Results::Only(outcome) => games.retain(|game| game.outcome == outcome),
            Results::BestByBbbv => games = best_by_bbbv(&games),
        }
        games.sort_by_cached_key(|game| match query.column {
            Column::Date => game.started_ms,
            Column::Outcome => game.outcome as i64,
            // A quick loss is no fast time, so wins come first whichever way the times run.
            Column::Time => {
                let is_late = (game.outcome == Outcome::Won) == query.descending;
                i64::from(is_late) << 32 | i64::from(game.time_ms)
            }
            Column::Bbbv => game.bbbv.into(),
            Column::Speed => (i64::from(game.solved_bbbv) << 30)
                .checked_div(game.time_ms.into())
                .unwrap_or(0),
            Column::Clicks => game.clicks.into(),
            Column::Notes => {
                i64::from(game.aids.0) << 3
                    | i64::from(game.was_paused) << 2
                    | i64::from(game.no_flag) << 1
                    | i64::from(!game.player.is_empty())
            }
        });
        if query.descending {
            games.reverse();
        }
        let games = games.into_iter().cloned().collect();
        Self {
            query,
            ledger,
            totals,
            games,
            chart,
        }
    }
}
