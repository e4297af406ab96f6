//! Imports replays, bundles, score files and other histories, from files and whole directories.
//!
//! A thread of its own reads the files into a bounded queue, and [`Import::step`] stores one batch
//! from that queue. So memory does not grow with the number of files, and the history is free for
//! other requests between two batches.

mod file_kind;
mod other_history;
mod reader;
mod report;
mod walk;

use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

pub use file_kind::{FileKind, sniff_file};
pub use reader::ImportOptions;
use reader::{FileStatus, Reader, ReaderEvent};
pub use report::{ChangeCounts, FileReport, ImportTotals};
use rusqlite::{Connection, ErrorCode};

use super::history::deduplication::{Change, add_time};
use super::recovery::HistoryItem;
use super::{Folders, History, Store, StoreError, files};
use crate::message::{Message, catch_panic, msg};
use crate::solver::Cancel;

/// The maximum number of events that wait to be stored.
const QUEUE_LEN: usize = 1000;

/// The maximum number of events in one transaction. Only another history is read fast enough to reach it.
const BATCH_LEN: usize = 10_000;

/// How long a step waits for its batch to fill. Other requests to the store wait meanwhile.
const BATCH_TIMEOUT: Duration = Duration::from_millis(100);

/// Dropping it stops the import, and keeps what has been stored.
pub struct Import {
    events: Receiver<ReaderEvent>,
    /// `None` once it has ended.
    reader_thread: Option<JoinHandle<Result<(), Message>>>,
    cancel: Cancel,
    /// Of the file whose `FileEnd` is still to come.
    current_file: FileReport,
    totals: ImportTotals,
}

/// What storing one event did.
#[derive(Clone)]
enum EventResult {
    NothingToStore,
    Stored(Change),
    /// A constraint refused it, with this error. That costs only one game.
    Refused(String),
}

fn store_event(db: &Connection, event: &ReaderEvent) -> Result<EventResult, StoreError> {
    match event {
        ReaderEvent::Item(item) => item.add_to(db).map(EventResult::Stored),
        ReaderEvent::Score(time, origin) => add_time(db, time, *origin).map(EventResult::Stored),
        ReaderEvent::FileCount(_) | ReaderEvent::FileEnd { .. } => Ok(EventResult::NothingToStore),
    }
}

/// Stores `events` in one transaction. If the history refuses one of them, the two halves are
/// stored apart, until that event stands alone.
fn store_events(
    history: &mut History,
    events: &[ReaderEvent],
) -> Result<Vec<EventResult>, StoreError> {
    match history.write(|db| events.iter().map(|event| store_event(db, event)).collect()) {
        Err(error) if error.has_sqlite_code(ErrorCode::ConstraintViolation) => {
            if events.len() == 1 {
                return Ok(vec![EventResult::Refused(error.to_string())]);
            }
            let (first_half, second_half) = events.split_at(events.len() / 2);
            Ok([
                store_events(history, first_half)?,
                store_events(history, second_half)?,
            ]
            .concat())
        }
        result => result,
    }
}

impl Import {
    /// Starts reading. Every [`Self::step`] must be given the same `store`.
    pub fn start(options: ImportOptions, store: &Store) -> Self {
        let (sender, events) = mpsc::sync_channel(QUEUE_LEN);
        let cancel = Cancel::default();
        let reader = Reader {
            options,
            live_history_path: store.path(Folders::history),
            sender,
            cancel: cancel.clone(),
        };
        Self {
            events,
            reader_thread: Some(thread::spawn(move || {
                catch_panic(|| _ = reader.read_files())
            })),
            cancel,
            current_file: FileReport::default(),
            totals: ImportTotals::default(),
        }
    }

    pub fn totals(&self) -> &ImportTotals {
        &self.totals
    }

    pub fn is_done(&self) -> bool {
        self.reader_thread.is_none()
    }

    /// Stores the next batch, and returns the reports of the files that end in it.
    ///
    /// # Errors
    /// Fails if the history cannot be written. The import cannot go on after that.
    pub fn step(&mut self, store: &mut Store) -> Result<Vec<FileReport>, Message> {
        let events = self.receive_batch(store);
        let has_items = events
            .iter()
            .any(|event| matches!(event, ReaderEvent::Item(_) | ReaderEvent::Score(..)));
        let results = if has_items {
            store.with_history(|history| store_events(history, &events))?
        } else {
            vec![EventResult::NothingToStore; events.len()]
        };
        Ok(events
            .into_iter()
            .zip(results)
            .filter_map(|(event, result)| self.record_event(event, result))
            .collect())
    }

    fn receive_batch(&mut self, store: &mut Store) -> Vec<ReaderEvent> {
        let deadline = Instant::now() + BATCH_TIMEOUT;
        let mut events = Vec::new();
        while events.len() < BATCH_LEN {
            match self
                .events
                .recv_timeout(deadline.saturating_duration_since(Instant::now()))
            {
                Ok(event) => events.push(event),
                Err(RecvTimeoutError::Timeout) => break,
                Err(RecvTimeoutError::Disconnected) => {
                    if let Some(Ok(Err(crash))) = self.reader_thread.take().map(JoinHandle::join) {
                        store.notice(crash);
                    }
                    break;
                }
            }
        }
        events
    }

    fn record_event(&mut self, event: ReaderEvent, result: EventResult) -> Option<FileReport> {
        let counts = match event {
            ReaderEvent::FileCount(file_count) => {
                self.totals.file_count = Some(file_count);
                return None;
            }
            ReaderEvent::FileEnd {
                path,
                is_named,
                status,
            } => return self.finish_file(path, is_named, status),
            ReaderEvent::Item(HistoryItem::Game(_)) => &mut self.current_file.games,
            ReaderEvent::Item(HistoryItem::Time(_)) | ReaderEvent::Score(..) => {
                &mut self.current_file.times
            }
        };
        match result {
            EventResult::NothingToStore => {}
            EventResult::Stored(change) => {
                counts.record_change(change);
                self.totals.changes.record_change(change);
            }
            EventResult::Refused(cause) => {
                self.current_file.error = Some(msg!("system-error", cause = cause));
            }
        }
        None
    }

    fn finish_file(
        &mut self,
        path: PathBuf,
        is_named: bool,
        status: FileStatus,
    ) -> Option<FileReport> {
        let mut report = std::mem::take(&mut self.current_file);
        report.error = report.error.map(|cause| files::about(&path, cause));
        self.totals.done_file_count += 1;
        match status {
            FileStatus::Read(notes) => report.notes = notes,
            FileStatus::Declined(reason) => {
                self.totals.skipped_file_count += 1;
                (report.notes, report.is_declined) = (vec![reason], true);
            }
            FileStatus::Failed(error) => report.error = Some(error),
            FileStatus::Skipped => {
                self.totals.skipped_file_count += 1;
                self.totals.mvr_file_count += usize::from(files::has_extension(&path, "mvr"));
                return None;
            }
        }
        if let Some(error) = &report.error {
            self.totals.failed_file_count += 1;
            self.totals
                .first_failure
                .get_or_insert_with(|| error.clone());
        }
        Some(FileReport {
            path,
            is_named,
            ..report
        })
    }
}

impl Drop for Import {
    fn drop(&mut self) {
        self.cancel.cancel();
    }
}
