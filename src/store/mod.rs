//! All that is kept on disk: settings, the history of games, and games in progress.
//!
//! Trouble with the disk never stops play. It becomes a notice, and what could not be saved is
//! tried again. Corruption costs only what it touches, and the corrupt file is always kept.

mod error;
mod export;
pub mod files;
mod folders;
mod history;
mod history_access;
pub mod import;
mod journal;
mod lock;
mod notices;
mod pages;
mod quarantine;
pub mod recovery;
mod saving;
mod settings_file;

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub use error::StoreError;
pub use export::csv;
pub use folders::Folders;
pub use history::{History, MistakeKey, NameInput, NewBest, Standing};
pub use journal::{GameKey, Journal, Journals};
use notices::Notices;
use saving::PendingGame;
pub use saving::UnsavedGame;
pub use settings_file::parse_settings;

use crate::analysis::statistics::Ledger;
use crate::deal::FirstClick;
use crate::grid::Spec;
use crate::message::{Message, msg};
use crate::settings::Settings;

pub struct Store {
    /// Without folders nothing outlives the program.
    folders: Option<Folders>,
    /// The history of a store without folders.
    in_memory: Option<History>,
    /// The file of the game that was resumed.
    resumed: Option<Journal>,
    /// Finished games and best times' names that the history has not taken yet.
    pending_games: Vec<PendingGame>,
    pending_names: Vec<NameInput>,
    /// The settings as they were last read or written.
    saved: Settings,
    notices: Notices,
    /// The last one read, until anything else is done with the history.
    ledger: Option<((Spec, FirstClick), Arc<Ledger>)>,
}

impl Store {
    pub fn new(folders: Option<Folders>) -> Self {
        Self {
            folders,
            in_memory: None,
            resumed: None,
            pending_games: Vec::new(),
            pending_names: Vec::new(),
            saved: Settings::default(),
            notices: Notices::default(),
            ledger: None,
        }
    }

    fn path(&self, file: fn(&Folders) -> PathBuf) -> Option<PathBuf> {
        self.folders.as_ref().map(file)
    }

    pub fn notice(&mut self, notice: Message) {
        self.notices.add(notice);
    }

    /// The notices not yet given.
    pub fn take_notices(&mut self) -> Vec<Message> {
        self.notices.take()
    }

    pub fn note_notices_read(&mut self) {
        self.notices.mark_read();
    }

    /// The stored settings, with no notice and no change to a damaged file.
    pub fn peek_settings(&self) -> Settings {
        let loaded = self
            .path(Folders::settings)
            .and_then(|path| settings_file::load(&path).ok());
        loaded.map(|(settings, _)| settings).unwrap_or_default()
    }

    pub fn load_settings(&mut self) -> Settings {
        if let Some(path) = self.path(Folders::settings) {
            match settings_file::load(&path) {
                Ok((settings, faults)) => {
                    self.saved = settings;
                    faults
                        .into_iter()
                        .for_each(|fault| self.notice(files::about(&path, fault)));
                }
                Err(error) => self.report_settings(error, &path),
            }
        }
        self.saved.clone()
    }

    /// Takes these settings to be the stored ones, so that only later changes are written.
    pub fn assume_settings(&mut self, settings: &Settings) {
        self.saved = settings.clone();
    }

    pub fn save_settings(&mut self, settings: &Settings) {
        let Some(path) = self
            .path(Folders::settings)
            .filter(|_| *settings != self.saved)
        else {
            return;
        };
        let mut result = settings_file::save(&path, &self.saved, settings);
        if let Err(StoreError::Corrupt) = result {
            self.report_settings(StoreError::Corrupt, &path);
            // The new file has to get every choice, not only the last.
            result = settings_file::save(&path, &Settings::default(), settings);
        }
        match result {
            Ok(()) => self.saved = settings.clone(),
            Err(error) => self.notice(error.to_message(&path)),
        }
    }

    fn report_settings(&mut self, error: StoreError, path: &Path) {
        let quarantined_path = quarantine::find_free_path(path);
        self.notice(match error {
            StoreError::Corrupt if fs::rename(path, &quarantined_path).is_ok() => {
                msg!("set-aside", file = quarantined_path.as_path())
            }
            error => error.to_message(path),
        });
    }
}
