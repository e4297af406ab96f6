//! Fetches something to put on the screen, from a file, the clipboard or the history. Only the
//! last request is wanted, and only until the player does something else.

use super::disk::{Disk, Response};
use super::event::Event;
use super::jobs::Job;
use super::services::Services;
use super::stage::Shown;
use crate::message::msg;
use crate::record::{Record, Source};
use crate::solver::Cancel;
use crate::store::Store;
use crate::ui::{Extra, Subject};

/// A game as it was when the player chose it, whatever comes on the screen afterwards.
pub enum Chosen {
    Record(Box<Record>),
    Stored(i64),
}

impl Chosen {
    /// `None` for a screen that has no game with mines.
    pub fn of(subject: Subject, shown: &Shown) -> Option<Self> {
        match subject {
            Subject::Shown => shown
                .record
                .filter(|record| record.layout.is_some())
                .map(|record| Self::Record(Box::new(record.clone()))),
            Subject::Stored(id) => Some(Self::Stored(id)),
            Subject::Unsaved => None,
        }
    }

    /// For watching or saving, which would give away the mines of a game in progress.
    pub fn unless_live(subject: Subject, shown: &Shown) -> Option<Self> {
        let is_live = subject == Subject::Shown && shown.phase.is_live();
        Self::of(subject, shown).filter(|_| !is_live)
    }

    pub fn record(self, store: &mut Store) -> Response<Record> {
        let found = match self {
            Self::Record(mut record) => {
                // A best time gets its name after the game has ended.
                if record.player.is_empty() && record.source == Source::Played {
                    let name = store.with_history(|history| history.find_player_name(&record));
                    record.player = name.ok().flatten().unwrap_or_default();
                }
                Some(*record)
            }
            Self::Stored(id) => store.with_history(|history| history.record(id))?,
        };
        found.ok_or_else(|| msg!("game-unreadable"))
    }
}

#[derive(Default)]
pub struct Fetcher {
    job: Option<Job<Event>>,
}

impl Fetcher {
    pub fn forget(&mut self) {
        self.job = None;
    }

    pub fn fetch(
        &mut self,
        disk: &Disk,
        services: &Services,
        work: impl FnOnce(&mut Store, &Cancel) -> Response<Event> + Send + 'static,
    ) {
        self.job = Some(disk.request(services.jobs(), work));
    }

    /// Puts a game on the screen as `how` says. One that needs no reading goes there at once, so
    /// that a click straight after Retry is not lost.
    pub fn present(
        &mut self,
        game: Option<Chosen>,
        how: fn(Record) -> Event,
        disk: &Disk,
        services: &mut Services,
    ) {
        match game {
            Some(Chosen::Record(record)) => services.emit(how(*record)),
            Some(chosen) => self.fetch(disk, services, move |store, _| {
                chosen.record(store).map(how)
            }),
            None => {}
        }
    }

    pub fn collect(&mut self, services: &mut Services) {
        if let Some(response) = Job::collect(&mut self.job) {
            services.emit(response.unwrap_or_else(|error| Event::Show(Extra::Notice(error))));
        }
    }
}
