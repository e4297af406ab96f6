//! How the [`Store`] reaches the history: opening, recovery, and the cached ledger.

use std::path::Path;
use std::sync::Arc;

use super::lock::acquire_file_lock;
use super::notices::Notices;
use super::{Folders, History, Store, StoreError, csv, files, quarantine, recovery};
use crate::analysis::statistics::Ledger;
use crate::deal::FirstClick;
use crate::grid::Spec;
use crate::message::{Message, msg};
use crate::solver::Cancel;

/// Runs `work` on the history at `path`. The file is opened anew each time, because another window
/// may have quarantined it.
fn run_on_file<T>(
    path: &Path,
    notices: &mut Notices,
    work: impl Fn(&mut History) -> Result<T, StoreError>,
) -> Result<T, StoreError> {
    let mut run = |mut history: History| {
        recovery::recover_quarantined_files(path, &mut history, |notice| notices.add(notice))?;
        let result = work(&mut history);
        for id in history.take_unreadable_ids() {
            notices.add(msg!("row-unreadable", file = path, id = id));
        }
        result
    };
    match History::open(path)
        .transpose()
        .map(|opened| opened.and_then(&mut run))
    {
        None | Some(Err(StoreError::Corrupt)) => {}
        Some(result) => return result,
    }
    // A directory in which the lock cannot be created may still hold a history that can be read.
    let lock = acquire_file_lock(path);
    if !path.exists()
        && let Err(error) = lock
    {
        return Err(error.into());
    }
    // Another window may have created, upgraded or replaced the file before the lock was ours.
    match History::create_or_upgrade(path).and_then(&mut run) {
        Err(StoreError::Corrupt) => {
            quarantine::quarantine_history(path)?;
            History::create_or_upgrade(path).and_then(run)
        }
        result => result,
    }
}

impl Store {
    /// Runs `work` on the history. If that proves corrupt, all that can be read of it is recovered
    /// into a new file, and `work` runs again on that.
    pub fn with_history<T>(
        &mut self,
        work: impl Fn(&mut History) -> Result<T, StoreError>,
    ) -> Result<T, Message> {
        self.forget_ledger();
        let path = self.path(Folders::history);
        let result = match (&path, &mut self.in_memory) {
            (Some(path), _) => run_on_file(path, &mut self.notices, work),
            (None, Some(history)) => work(history),
            (None, none) => {
                History::create_in_memory().and_then(|history| work(none.insert(history)))
            }
        };
        result.map_err(|error| error.to_message(&path.unwrap_or_default()))
    }

    /// Refuses a `path` from the player that is the live history, which only SQLite may open.
    pub fn check_not_live_history(&self, path: &Path) -> Result<(), Message> {
        if self
            .path(Folders::history)
            .is_some_and(|history_path| files::is_same_file(path, &history_path))
        {
            return Err(files::about(path, msg!("is-live-history")));
        }
        Ok(())
    }

    /// The games of one board and rule. They are kept, so that another filter needs no reading.
    pub fn ledger(
        &mut self,
        spec: Spec,
        rule: FirstClick,
        now_ms: i64,
        cancel: &Cancel,
    ) -> Result<Arc<Ledger>, Message> {
        let ledger = match self.ledger.take().filter(|kept| kept.0 == (spec, rule)) {
            Some((_, ledger)) => ledger,
            None => {
                Arc::new(self.with_history(|history| history.ledger(spec, rule, now_ms, cancel))?)
            }
        };
        self.ledger = Some(((spec, rule), ledger.clone()));
        Ok(ledger)
    }

    /// Reviews a batch of games, and returns how many. The kept ledger is left as it is.
    pub fn review_some(&mut self, cancel: &Cancel) -> usize {
        let kept = self.ledger.take();
        let reviewed_count = self
            .with_history(|history| history.review_some(cancel))
            .map_err(|notice| self.notice(notice))
            .unwrap_or(0);
        self.ledger = kept;
        reviewed_count
    }

    pub fn forget_ledger(&mut self) {
        self.ledger = None;
    }

    pub fn export_csv(&mut self, path: &Path) -> Result<(), Message> {
        self.check_not_live_history(path)?;
        let games = self.with_history(|history| history.entries())?;
        // Without a byte-order mark Excel reads the names in the computer's code page.
        let mut bytes = Vec::from("\u{feff}");
        csv(&games, &mut bytes)
            .and_then(|()| files::replace(path, &bytes))
            .map_err(|error| files::io_error(path, &error))
    }
}
