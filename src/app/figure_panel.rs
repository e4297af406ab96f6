//! The figures beside a game that is being played. Those that would give the layout away wait
//! for the game's end.

use std::time::Duration;

use super::jobs::Job;
use super::services::Services;
use crate::analysis::clicks::Clicks;
use crate::analysis::figures::{Figure, Figures, Searched, click_table};
use crate::analysis::review::review;
use crate::record::Record;
use crate::settings::ShowFigures;
use crate::ui::Extra;

/// How often the live time, which shows milliseconds, is brought up to date.
const LIVE_STEP: Duration = Duration::from_millis(100);

#[derive(Default)]
pub struct FigurePanel {
    /// Unknown until the game has been on the screen.
    when: Option<ShowFigures>,
    /// Kept only while live figures are shown.
    clicks: Option<Clicks>,
    /// Works out the figures of the game that has just ended.
    job: Option<Job<Vec<Figure>>>,
}

impl FigurePanel {
    /// Returns whether that is a change.
    pub fn show_when(&mut self, when: ShowFigures) -> bool {
        self.when.replace(when) != Some(when)
    }

    pub fn update(
        &mut self,
        record: &Record,
        is_live: bool,
        time_ms: u32,
        services: &mut Services,
    ) {
        self.job = None;
        match (self.when.unwrap_or_default(), is_live) {
            (ShowFigures::Never, _) | (ShowFigures::AfterGame, true) => {
                services.show(Extra::Figures(Vec::new()))
            }
            (ShowFigures::Live, true) => {
                let clicks = self.clicks.get_or_insert_with(|| Clicks::new(record));
                clicks.catch_up(record);
                services.show(Extra::Figures(click_table(clicks, time_ms)));
            }
            (ShowFigures::AfterGame | ShowFigures::Live, false) => {
                let record = record.clone();
                self.job = Some(services.jobs().spawn(move |cancel| {
                    let table = |figures| {
                        let searched = Searched::of(&figures, &review(&record, cancel));
                        figures.table(Some(&searched))
                    };
                    Ok(Figures::of(&record).map(table).unwrap_or_default())
                }));
            }
        }
    }

    /// Returns how soon a running game's figures are out of date.
    pub fn tick(&mut self, services: &mut Services) -> Option<Duration> {
        if let Some(table) = Job::collect(&mut self.job) {
            services.show(table.map_or_else(Extra::Notice, Extra::Figures));
        }
        (self.when == Some(ShowFigures::Live)).then_some(LIVE_STEP)
    }
}
