//! Keeps the Statistics window up to date while it is open.

use super::disk::Disk;
use super::jobs::Job;
use super::services::Services;
use crate::analysis::statistics::{Query, Statistics};
use crate::ui::Extra;

#[derive(Default)]
pub struct StatisticsFeed {
    /// What the window is to show, while it is open.
    query: Option<Query>,
    job: Option<Job<Statistics>>,
}

impl StatisticsFeed {
    pub fn is_open(&self) -> bool {
        self.query.is_some()
    }

    pub fn show(&mut self, query: Query, disk: &Disk, services: &Services) {
        self.query = Some(query);
        self.reload(disk, services);
    }

    pub fn reload(&mut self, disk: &Disk, services: &Services) {
        let now_ms = services.date_ms();
        self.job = self.query.map(|query| {
            disk.request(services.jobs(), move |store, cancel| {
                let ledger = store.ledger(query.spec, query.rule, now_ms, cancel)?;
                Ok(Statistics::new(query, ledger, now_ms))
            })
        });
    }

    pub fn close(&mut self, services: &mut Services) {
        *self = Self::default();
        services.show(Extra::Statistics(None));
    }

    pub fn collect(&mut self, services: &mut Services) {
        match Job::collect(&mut self.job) {
            Some(Ok(statistics)) => services.show(Extra::Statistics(Some(statistics))),
            Some(Err(error)) => {
                self.close(services);
                services.show(Extra::Notice(error));
            }
            None => {}
        }
    }
}
