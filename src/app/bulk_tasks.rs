//! Long changes to the history that the player starts: imports, deletions and changes of owner.
//! Each runs a batch at a time on the storage thread, shows its progress, and can be cancelled.

use std::ops::ControlFlow;
use std::path::PathBuf;

use super::disk::Disk;
use super::jobs::Job;
use super::services::Services;
use crate::message::{Message, msg};
use crate::record::Ownership;
use crate::store::import::{FileReport, Import, ImportOptions, ImportTotals};
use crate::store::{History, StoreError};
use crate::ui::Extra;

/// Up to this many files get lines of their own. More get one summary.
const MAX_DESCRIBED_FILE_COUNT: usize = 3;

/// How many games one transaction deletes or changes.
const BATCH_LEN: usize = 1000;

/// A step continues with its line of progress, or breaks with the task's closing notices.
type Update = ControlFlow<Vec<Message>, Message>;

#[derive(Default)]
pub struct BulkTasks {
    jobs: Vec<Job<Update>>,
}

/// `reports` are those of the first files.
fn describe_import(totals: &ImportTotals, reports: &[FileReport]) -> Vec<Message> {
    if totals.file_count == Some(reports.len()) && !reports.is_empty() {
        return reports
            .iter()
            .flat_map(|report| report.describe().into_iter().chain(report.error.clone()))
            .collect();
    }
    let summary = totals
        .summarize()
        .into_iter()
        .map(|line| msg!("sentence", text = line));
    totals
        .first_failure
        .iter()
        .cloned()
        .chain(summary)
        .collect()
}

impl BulkTasks {
    pub fn start_import(
        &mut self,
        paths: Vec<PathBuf>,
        ownership: Ownership,
        disk: &Disk,
        services: &mut Services,
    ) {
        let options = ImportOptions {
            paths,
            ownership: Some(ownership),
            encoding: None,
        };
        let mut import = None;
        let mut reports = Vec::new();
        services.show(Extra::Progress(Some(
            ImportTotals::default().describe_progress(),
        )));
        self.jobs
            .push(disk.request_steps(services.jobs(), move |store, cancel| {
                let import = import.get_or_insert_with(|| Import::start(options.clone(), store));
                let batch = if cancel.is_cancelled() {
                    Ok(Vec::new())
                } else {
                    import.step(store)
                };
                let failure = batch.map(|batch| reports.extend(batch)).err();
                reports.truncate(MAX_DESCRIBED_FILE_COUNT);
                Ok(
                    if failure.is_some() || import.is_done() || cancel.is_cancelled() {
                        Update::Break(
                            describe_import(import.totals(), &reports)
                                .into_iter()
                                .chain(failure)
                                .collect(),
                        )
                    } else {
                        Update::Continue(import.totals().describe_progress())
                    },
                )
            }));
    }

    pub fn start_deletion(&mut self, ids: Vec<i64>, disk: &Disk, services: &Services) {
        let describe_progress = |done, total| msg!("deleting-games", done = done, total = total);
        self.start_batches(ids, History::delete, describe_progress, disk, services);
    }

    pub fn start_ownership_change(
        &mut self,
        ids: Vec<i64>,
        ownership: Ownership,
        disk: &Disk,
        services: &Services,
    ) {
        let update =
            move |history: &mut History, ids: &[i64]| history.update_ownership(ids, ownership);
        let describe_progress = |done, total| msg!("changing-owner", done = done, total = total);
        self.start_batches(ids, update, describe_progress, disk, services);
    }

    /// The first batch runs even if the task is cancelled at once, so a small change is never dropped.
    fn start_batches(
        &mut self,
        ids: Vec<i64>,
        apply: impl Fn(&mut History, &[i64]) -> Result<(), StoreError> + Send + 'static,
        describe_progress: fn(usize, usize) -> Message,
        disk: &Disk,
        services: &Services,
    ) {
        let mut done_count = 0;
        self.jobs
            .push(disk.request_steps(services.jobs(), move |store, cancel| {
                let batch = &ids[done_count..ids.len().min(done_count + BATCH_LEN)];
                store.with_history(|history| apply(history, batch))?;
                done_count += batch.len();
                Ok(if done_count == ids.len() || cancel.is_cancelled() {
                    Update::Break(Vec::new())
                } else {
                    Update::Continue(describe_progress(done_count, ids.len()))
                })
            }));
    }

    /// Each task stops after its present batch, and keeps what it has done.
    pub fn cancel(&self) {
        self.jobs.iter().for_each(Job::cancel);
    }

    /// Shows the tasks' progress and notices. Returns whether one has ended.
    pub fn collect(&mut self, services: &mut Services) -> bool {
        let job_count = self.jobs.len();
        self.jobs.retain(|job| {
            while let Some(update) = job.answer() {
                match update.unwrap_or_else(|error| Update::Break(vec![error])) {
                    Update::Continue(progress) => services.show(Extra::Progress(Some(progress))),
                    Update::Break(notices) => {
                        services.show(Extra::Progress(None));
                        notices
                            .into_iter()
                            .for_each(|notice| services.show(Extra::Notice(notice)));
                        return false;
                    }
                }
            }
            true
        });
        self.jobs.len() < job_count
    }
}
