//! What an import did, for one file and in total.

use std::path::PathBuf;

use crate::message::{Message, msg};
use crate::store::files;
use crate::store::history::deduplication::Change;

/// Counts games or best times.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ChangeCounts {
    pub added: usize,
    pub updated: usize,
    pub already_present: usize,
}

impl ChangeCounts {
    pub(super) fn record_change(&mut self, change: Change) {
        *match change {
            Change::Added => &mut self.added,
            Change::Updated => &mut self.updated,
            Change::AlreadyPresent => &mut self.already_present,
        } += 1;
    }
}

/// The result of a file that was not skipped.
#[derive(Debug, Default)]
pub struct FileReport {
    pub path: PathBuf,
    /// The player chose this very file, not a directory above it.
    pub is_named: bool,
    pub games: ChangeCounts,
    pub times: ChangeCounts,
    pub(super) notes: Vec<Message>,
    /// It was not read, and `notes` says why.
    pub(super) is_declined: bool,
    /// Why the file, or some of its games, could not be imported.
    pub error: Option<Message>,
}

impl FileReport {
    /// Sentences on what was stored, each with the file's name. They leave out `error`.
    pub fn describe(&self) -> Vec<Message> {
        let (games, times) = (self.games, self.times);
        let mut lines: Vec<Message> = [
            (games.added > 0).then(|| msg!("imported-games", count = games.added)),
            (games.updated > 0).then(|| msg!("updated-games", count = games.updated)),
            (times.added > 0).then(|| msg!("imported-times", count = times.added)),
            (times.updated > 0).then(|| msg!("updated-times", count = times.updated)),
        ]
        .into_iter()
        .flatten()
        .collect();
        if lines.is_empty() && self.error.is_none() && !self.is_declined {
            lines.push(msg!("imported-nothing"));
        }
        let lines = lines.into_iter().map(|line| files::about(&self.path, line));
        lines.chain(self.notes.iter().cloned()).collect()
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct ImportTotals {
    pub done_file_count: usize,
    /// `None` until the directories have been walked.
    pub file_count: Option<usize>,
    /// Games and best times together.
    pub changes: ChangeCounts,
    pub skipped_file_count: usize,
    /// How many of the skipped files are Minesweeper X replays.
    pub mvr_file_count: usize,
    pub failed_file_count: usize,
    pub first_failure: Option<Message>,
}

impl ImportTotals {
    pub fn describe_progress(&self) -> Message {
        let ChangeCounts {
            added,
            updated,
            already_present,
        } = self.changes;
        match self.file_count {
            None => msg!("import-searching"),
            Some(file_count) => msg!(
                "importing",
                done = self.done_file_count,
                total = file_count,
                games = added + updated + already_present
            ),
        }
    }

    /// The last line has the counts.
    pub fn summarize(&self) -> Vec<Message> {
        let mvr_note = (self.mvr_file_count > 0).then(|| {
            msg!(
                "skipped-mvr",
                count = self.mvr_file_count,
                reason = msg!("is-mvr")
            )
        });
        let counts = msg!(
            "import-summary",
            added = self.changes.added,
            updated = self.changes.updated,
            present = self.changes.already_present,
            skipped = self.skipped_file_count,
            failed = self.failed_file_count
        );
        mvr_note.into_iter().chain([counts]).collect()
    }
}
