//! The figures of a game, as competitive players count them.

use super::bbbv::Survey;
use super::clicks::Clicks;
use super::review::Judged;
use super::zini::{zini, zini_8way};
use crate::formats::{Claim, Summary};
use crate::game::Layout;
use crate::grid::{Level, Spec};
use crate::message::{Message, msg, seconds};
use crate::record::{Outcome, Record};

/// A line of a table of figures.
#[derive(Clone, Debug, PartialEq)]
pub struct Figure {
    pub name: Message,
    pub value: Message,
    /// What it means, for a player who has not met it.
    pub meaning: Option<Message>,
}

impl Figure {
    pub fn new(name: Message, value: Message) -> Self {
        Self {
            name,
            value,
            meaning: None,
        }
    }

    fn meaning(self, meaning: Message) -> Self {
        Self {
            meaning: Some(meaning),
            ..self
        }
    }
}

fn figure(name: Message, value: impl ToString) -> Figure {
    Figure::new(name, msg!("verbatim", text = value.to_string()))
}

pub fn or_dash(text: Option<String>) -> String {
    text.unwrap_or_else(|| "-".into())
}

/// A win's place among the player's own.
pub fn place_figure(rank: u32, wins: u32) -> Figure {
    // English says 21st, but 11th.
    let ending = if rank / 10 % 10 == 1 { 0 } else { rank % 10 };
    Figure::new(
        msg!("figure-place"),
        msg!("place-of", rank = rank, ending = ending, wins = wins),
    )
    .meaning(msg!("means-place"))
}

/// The figures that give nothing of the layout away.
pub fn click_table(clicks: &Clicks, time_ms: u32) -> Vec<Figure> {
    let no_flag = if clicks.has_flagged {
        msg!("no")
    } else {
        msg!("yes")
    };
    vec![
        figure(msg!("figure-time"), seconds(time_ms)),
        figure(msg!("figure-left"), clicks.left),
        figure(msg!("figure-right"), clicks.right),
        figure(msg!("figure-double"), clicks.double).meaning(msg!("means-double")),
        figure(msg!("figure-effective"), clicks.effective).meaning(msg!("means-effective")),
        figure(msg!("figure-path"), clicks.path_px as u64).meaning(msg!("means-path")),
        Figure::new(msg!("figure-no-flag"), no_flag),
    ]
}

#[derive(Clone, Debug)]
pub struct Figures {
    pub layout: Layout,
    pub outcome: Outcome,
    pub time_ms: u32,
    pub clicks: Clicks,
    pub survey: Survey,
    pub solved_bbbv: u32,
}

/// The figures that take a search, and so are worked out only to be shown.
#[derive(Clone, Copy, Debug)]
pub struct Searched {
    pub zini: u32,
    pub zini_8way: u32,
    /// Minus the common logarithm of the chance that every move was safe. It is 0 with no guess,
    /// infinite for a loss, and unknown if a position was beyond the solver.
    pub luck: Option<f64>,
}

impl Searched {
    pub fn of(figures: &Figures, moves: &[Judged]) -> Self {
        let luck = moves
            .iter()
            .map(|judged| Some(-judged.safety?.log10()))
            .sum::<Option<f64>>();
        Self {
            zini: zini(&figures.layout, &figures.survey),
            zini_8way: zini_8way(&figures.layout, &figures.survey),
            luck: if figures.outcome == Outcome::Lost {
                Some(f64::INFINITY)
            } else {
                luck.map(f64::abs)
            },
        }
    }
}

impl Figures {
    /// Before the first event. `None` if the mines were never laid.
    pub fn at_start(record: &Record) -> Option<Self> {
        let layout = record.layout.clone()?;
        Some(Self {
            outcome: Outcome::Unfinished,
            time_ms: 0,
            clicks: Clicks::new(record),
            survey: Survey::of(&layout),
            layout,
            solved_bbbv: 0,
        })
    }

    pub fn of(record: &Record) -> Option<Self> {
        let mut figures = Self::at_start(record)?;
        figures.time_ms = record.clock_ms;
        figures.clicks.catch_up(record);
        figures.follow_game();
        Some(figures)
    }

    /// To be called when `clicks` has played on.
    pub fn follow_game(&mut self) {
        self.outcome = self.clicks.playback.game.status().into();
        self.solved_bbbv = self.survey.solved_bbbv(&self.clicks.playback.game);
    }

    pub fn summary(&self) -> Summary {
        Summary {
            outcome: self.outcome,
            bbbv: self.survey.bbbv,
            no_flag: !self.clicks.has_flagged,
        }
    }

    pub fn board_table(&self, searched: Option<&Searched>) -> Vec<Figure> {
        let found =
            |part: fn(&Searched) -> u32| or_dash(searched.map(|found| part(found).to_string()));
        vec![
            figure(msg!("figure-bbbv"), self.survey.bbbv).meaning(msg!("means-bbbv")),
            figure(msg!("figure-openings"), self.survey.openings).meaning(msg!("means-openings")),
            figure(msg!("figure-islands"), self.survey.islands).meaning(msg!("means-islands")),
            figure(msg!("figure-zini"), found(|found| found.zini)).meaning(msg!("means-zini")),
            figure(msg!("figure-zini-8way"), found(|found| found.zini_8way))
                .meaning(msg!("means-zini-8way")),
        ]
    }

    pub fn table(&self, searched: Option<&Searched>) -> Vec<Figure> {
        let bbbv = self.survey.bbbv;
        let solved = self.solved_bbbv;
        let efficiency = efficiency(solved, self.clicks.total()).map(format_efficiency);
        let estimate = ratio(
            f64::from(self.time_ms) / 1000.0 * f64::from(bbbv),
            solved.into(),
        );
        let stnb = stnb(self.layout.spec(), bbbv, solved, self.time_ms).map(format_stnb);
        let luck = searched
            .and_then(|found| found.luck)
            .filter(|luck| luck.is_finite());
        let pace = vec![
            figure(msg!("figure-solved"), solved).meaning(msg!("means-solved")),
            figure(msg!("figure-speed"), or_dash(speed(solved, self.time_ms)))
                .meaning(msg!("means-speed")),
            figure(msg!("figure-efficiency"), or_dash(efficiency))
                .meaning(msg!("means-efficiency")),
            figure(
                msg!("figure-estimate"),
                or_dash(estimate.map(|time| format!("{time:.3}"))),
            )
            .meaning(msg!("means-estimate")),
            figure(msg!("figure-stnb"), or_dash(stnb)).meaning(msg!("means-stnb")),
            figure(
                msg!("figure-luck"),
                or_dash(luck.map(|luck| format!("{luck:.2}"))),
            )
            .meaning(msg!("means-luck")),
        ];
        [
            click_table(&self.clicks, self.time_ms),
            self.board_table(searched),
            pace,
        ]
        .concat()
    }

    /// With who played and how it ends, for a game that is not the one just played.
    pub fn replay_table(
        &self,
        player: &str,
        ending: Option<Outcome>,
        searched: Option<&Searched>,
    ) -> Vec<Figure> {
        let player = (!player.is_empty()).then(|| figure(msg!("figure-player"), player));
        let ending = ending.map_or_else(|| msg!("verbatim", text = "-"), Outcome::name);
        let result = Figure::new(msg!("column-result"), ending);
        player
            .into_iter()
            .chain([result])
            .chain(self.table(searched))
            .collect()
    }

    /// Where the file's own word differs from what its events do.
    pub fn disputes(&self, claim: Claim) -> Vec<Message> {
        /// Several programs keep hundredths of a second, and Clone's clock runs on for three.
        const ROUNDING_MS: u32 = 30;
        let won = claim
            .won
            .filter(|&won| won != (self.outcome == Outcome::Won));
        let time = claim
            .time_ms
            .filter(|time_ms| time_ms.abs_diff(self.time_ms) > ROUNDING_MS);
        let bbbv = claim.bbbv.filter(|&bbbv| bbbv != self.survey.bbbv);
        // The formats that do not say how a game ended are saved only once it has.
        let never_ends = claim.won.is_none()
            && claim.time_ms.is_some()
            && !claim.is_ours
            && self.outcome == Outcome::Unfinished;
        let disputes = [
            won.map(|won| {
                if won {
                    msg!("claims-win")
                } else {
                    msg!("claims-no-win")
                }
            }),
            never_ends.then(|| msg!("claims-end")),
            time.map(|time_ms| {
                msg!(
                    "claims-time",
                    claimed = seconds(time_ms),
                    actual = seconds(self.time_ms)
                )
            }),
            bbbv.map(|bbbv| msg!("claims-bbbv", claimed = bbbv, actual = self.survey.bbbv)),
        ];
        disputes.into_iter().flatten().collect()
    }
}

pub fn ratio(above: f64, below: f64) -> Option<f64> {
    (below > 0.0).then(|| above / below)
}

/// Solved 3BV for each click, in per cent.
pub fn efficiency(solved_bbbv: u32, clicks: u32) -> Option<f64> {
    ratio(100.0 * f64::from(solved_bbbv), clicks.into())
}

/// A score that compares across the standard levels. Beginner's is meant for 8 x 8.
pub fn stnb(spec: Spec, bbbv: u32, solved_bbbv: u32, time_ms: u32) -> Option<f64> {
    let scale = match spec.level() {
        Some(Level::Intermediate) => 162.0,
        Some(Level::Expert) => 435.0,
        None if spec != Spec::SMALL_BEGINNER => return None,
        Some(Level::Beginner) | None => 36.0,
    };
    let solved = f64::from(solved_bbbv);
    ratio(
        scale * solved * (solved / f64::from(bbbv)).sqrt(),
        (f64::from(time_ms) / 1000.0).powf(1.7),
    )
}

pub fn format_efficiency(percentage: f64) -> String {
    format!("{percentage:.0}%")
}

pub fn format_stnb(stnb: f64) -> String {
    format!("{stnb:.1}")
}

/// 3BV a second, cut to two decimals as rankings do, never rounded up.
pub fn speed(solved_bbbv: u32, time_ms: u32) -> Option<String> {
    let hundredths = (u64::from(solved_bbbv) * 100_000).checked_div(time_ms.into())?;
    Some(format!("{}.{:02}", hundredths / 100, hundredths % 100))
}
