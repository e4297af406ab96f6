//! How the [`Store`] moves games from their journals into the history, and tries again.

use super::{
    Folders, GameKey, History, Journal, Journals, NameInput, Standing, Store, journal, quarantine,
};
use crate::message::Message;
use crate::record::{Aid, Playback, Record};

/// A finished game that the history has not taken yet.
pub struct PendingGame {
    record: Record,
    journal: Journal,
    /// Why the history refused it, if its journal failed too, so that it exists only in memory.
    loss_cause: Option<Message>,
}

/// A game that would be lost if the program ended now.
pub struct UnsavedGame {
    pub record: Record,
    pub cause: Message,
}

impl Store {
    /// The journals of games in progress. If a game was taken over, it goes on as `resumed`.
    pub fn journals(&mut self, resumed: GameKey) -> Journals {
        Journals::new(
            self.path(Folders::playing),
            self.resumed.take().map(|journal| (resumed, journal)),
        )
    }

    /// A game whose timer never ran, or in which the player made no move, is dropped.
    fn queue_game(&mut self, record: Record, journal: Journal) {
        if !record.is_started() || record.is_abandoned && record.has_only_inherited_moves {
            journal.remove();
        } else {
            self.pending_games.push(PendingGame {
                record,
                journal,
                loss_cause: None,
            });
        }
    }

    /// Moves a game from its journal into the history.
    pub fn finish(&mut self, record: Record, journal: Journal) -> Vec<Standing> {
        self.queue_game(record, journal);
        self.save_finished()
    }

    pub fn save_name(&mut self, input: NameInput) {
        self.pending_names.push(input);
        if let Err(notice) = self.save_pending_names() {
            self.notice(notice);
        }
    }

    fn save_pending_names(&mut self) -> Result<(), Message> {
        let inputs = std::mem::take(&mut self.pending_names);
        if inputs.is_empty() {
            return Ok(());
        }
        let update_all = |history: &mut History| {
            inputs
                .iter()
                .try_for_each(|input| history.update_name(input))
        };
        self.with_history(update_all)
            .inspect_err(|_| self.pending_names = inputs)
    }

    /// Tries to save all that is pending. After one failure the history is not tried again, since
    /// a locked one makes each try wait.
    pub fn save_finished(&mut self) -> Vec<Standing> {
        let mut standings = Vec::new();
        let mut failure = self
            .save_pending_names()
            .inspect_err(|notice| self.notice(notice.clone()))
            .err();
        for mut game in std::mem::take(&mut self.pending_games) {
            if failure.is_none() {
                match self.with_history(|history| history.add(&game.record)) {
                    Ok(standing) => {
                        game.journal.remove();
                        standings.extend(standing);
                        continue;
                    }
                    Err(notice) => self.notices.insist(failure.insert(notice).clone()),
                }
            }
            // Its journal is then all that a later start has.
            game.loss_cause = failure.clone().filter(|_| game.journal.flush().is_err());
            self.pending_games.push(game);
        }
        standings
    }

    /// What a start does on the storage thread: saves the games that were left finished, and finds
    /// the best times that still lack a name.
    pub fn catch_up(&mut self) -> Vec<Standing> {
        self.save_finished();
        let has_history = self
            .path(Folders::history)
            .is_some_and(|path| path.exists() || !quarantine::list_unrecovered(&path).is_empty());
        if !has_history || !self.pending_games.is_empty() {
            return Vec::new();
        }
        let unnamed = self.with_history(|history| history.unnamed_bests());
        let unnamed = unnamed
            .map_err(|notice| self.notice(notice))
            .unwrap_or_default();
        unnamed.into_iter().map(Standing::Best).collect()
    }

    /// Tries once more to save the finished games, and lists those that are stored nowhere.
    pub fn list_unsaved_games(&mut self) -> Vec<UnsavedGame> {
        self.save_finished();
        let to_unsaved = |game: &PendingGame| {
            Some(UnsavedGame {
                cause: game.loss_cause.clone()?,
                record: game.record.clone(),
            })
        };
        self.pending_games.iter().filter_map(to_unsaved).collect()
    }

    /// Looks through the games that no running window owns. Finished ones wait for
    /// [`Self::save_finished`]; if `resume` is set, the newest unfinished one is taken over.
    pub fn recover(&mut self, resume: bool) -> Option<Record> {
        let mut resumed = None;
        for path in journal::list(&self.path(Folders::playing)?) {
            match Journal::adopt(&path, |notice| self.notices.add(notice)) {
                Ok(Some((journal, mut record))) => {
                    if record.is_abandoned || !Playback::at_end(&record).game.is_live() {
                        self.queue_game(record, journal);
                    } else if !record.is_touched() {
                        journal.remove();
                    } else if resume && resumed.is_none() {
                        // Before the mines are laid, the lost moves can have shown nothing.
                        if journal.is_rolled_back() && record.layout.is_some() {
                            record.aids.add(Aid::Recovered);
                        }
                        self.resumed = Some(journal);
                        resumed = Some(record);
                    }
                }
                Ok(None) => {}
                Err(error) => self.notice(error.to_message(&path)),
            }
        }
        resumed
    }
}
