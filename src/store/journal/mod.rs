//! The journals of games in progress. Each is a file that is only ever appended to.

mod file;

use std::cmp::Reverse;
use std::collections::HashMap;
use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Weak};
use std::thread;
use std::time::Duration;

use file::{JournalFile, SyncTarget};

use super::{StoreError, quarantine};
use crate::message::{Message, msg};
use crate::record::Record;
use crate::record::codec::{self, Checksum, DecodeError};

/// How much of a game a power cut can cost.
const SYNC_DELAY: Duration = Duration::from_secs(2);

/// Tells apart the games of one run of the program.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct GameKey(pub u64);

#[derive(Debug, Default)]
pub struct Journal {
    /// Without a directory nothing is written.
    directory: Option<PathBuf>,
    file: Option<JournalFile>,
    /// All that the file should hold, of which the first `written_len` bytes are in it.
    bytes: Vec<u8>,
    written_len: usize,
    checksum: Checksum,
    /// The file may have lacked moves when it was adopted, so it stays marked as stale.
    is_rolled_back: bool,
}

/// Lists the journals in `directory`, newest first.
pub fn list(directory: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(directory).into_iter().flatten().flatten();
    let mut paths: Vec<_> = entries
        .map(|entry| entry.path())
        .filter(|path| {
            path.extension()
                .is_some_and(|extension| extension == file::EXTENSION)
        })
        .collect();
    paths.sort_by_cached_key(|path| {
        Reverse(
            fs::metadata(path)
                .and_then(|metadata| metadata.modified())
                .ok(),
        )
    });
    paths
}

impl Journal {
    /// Takes over the game at `path`, unless a running window owns it. Of a corrupt file a copy is
    /// kept, which `notify` is told of, and the game goes on from before the corruption.
    pub(super) fn adopt(
        path: &Path,
        notify: impl FnOnce(Message),
    ) -> Result<Option<(Self, Record)>, StoreError> {
        let Some(mut file) = JournalFile::open_unowned(path)? else {
            return Ok(None);
        };
        let mut bytes = Vec::new();
        file.as_file().read_to_end(&mut bytes)?;
        let decoded = match codec::decode(&bytes) {
            Err(DecodeError::Newer) => return Err(StoreError::UnsupportedVersion),
            decoded => decoded.ok(),
        };
        let valid_len = decoded.as_ref().map_or(0, |(_, len)| *len);
        if !codec::is_torn_end(&bytes[valid_len..]) {
            let copy_path = quarantine::find_free_path(path);
            fs::write(&copy_path, &bytes)?;
            notify(msg!("game-damaged", file = copy_path.as_path()));
        }
        let Some((record, _)) = decoded else {
            file.remove()?;
            return Ok(None);
        };
        if valid_len < bytes.len() && file.is_writable() {
            file.set_stale(true)?;
            file.as_file().set_len(valid_len as u64)?;
        }
        bytes.truncate(valid_len);
        let journal = Self {
            directory: path.parent().map(Path::to_owned),
            // An earlier run may have played on from a read-only file without leaving a mark.
            is_rolled_back: file.is_stale() || !file.is_writable(),
            file: Some(file),
            checksum: Checksum::of(&bytes),
            written_len: bytes.len(),
            bytes,
        };
        Ok(Some((journal, record)))
    }

    /// Whether the player may have seen moves that the adopted file lacks.
    pub(super) fn is_rolled_back(&self) -> bool {
        self.is_rolled_back
    }

    /// The first call creates the file. Bytes that cannot be written are tried again with the next.
    fn append(&mut self, bytes: &[u8]) -> io::Result<()> {
        if self.directory.is_some() && !bytes.is_empty() {
            self.bytes.extend(self.checksum.seal(bytes));
        }
        let sync_result = self.take_sync_error();
        self.write_pending().and(sync_result)
    }

    /// After a failed sync the system may drop the data and report later syncs as successful, so
    /// the whole file is written again.
    fn take_sync_error(&mut self) -> io::Result<()> {
        let error = self
            .file
            .as_ref()
            .and_then(|file| file.target.replace_deferred_error(None));
        error
            .map_or(Ok(()), Err)
            .inspect_err(|_| self.written_len = 0)
    }

    fn write_pending(&mut self) -> io::Result<()> {
        let Some(directory) = self
            .directory
            .as_ref()
            .filter(|_| self.written_len < self.bytes.len())
        else {
            return Ok(());
        };
        let file = match &mut self.file {
            Some(file) => file,
            none => none.insert(JournalFile::create(directory)?),
        };
        let write_result = file.write_at(self.written_len, &self.bytes[self.written_len..]);
        if write_result.is_ok() {
            self.written_len = self.bytes.len();
        }
        let mark_result = file.set_stale(write_result.is_err() || self.is_rolled_back);
        write_result.and(mark_result)
    }

    /// Writes what is pending, and waits until a later start would find the whole game.
    pub(super) fn flush(&mut self) -> io::Result<()> {
        // An earlier failure is superseded by the result of writing everything again.
        _ = self.take_sync_error();
        self.write_pending()?;
        let file = self.file.as_ref().filter(|file| file.is_writable());
        file.map_or(Ok(()), |file| file.target.sync())
            .inspect_err(|_| self.written_len = 0)
    }

    /// A file that stays behind does no harm: the history takes no game twice.
    pub(super) fn remove(self) {
        if let Some(file) = self.file {
            _ = file.remove();
        }
    }
}

/// Starts a thread that syncs the files that it is sent, a little later. A sync can take long,
/// so no move may wait behind one. The thread keeps no file open, and so no lock alive.
fn start_syncing() -> Sender<Weak<SyncTarget>> {
    let (sender, requests) = mpsc::channel::<Weak<SyncTarget>>();
    thread::spawn(move || {
        for first in &requests {
            thread::sleep(SYNC_DELAY);
            let mut targets: Vec<_> = [first].into_iter().chain(requests.try_iter()).collect();
            targets.dedup_by(|a, b| a.ptr_eq(b));
            for target in targets.iter().filter_map(Weak::upgrade) {
                if let Err(error) = target.sync() {
                    target.replace_deferred_error(Some(error));
                }
            }
        }
    });
    sender
}

/// The journals of this window's games. There are several while games wait behind a mode.
pub struct Journals {
    directory: Option<PathBuf>,
    open: HashMap<GameKey, Journal>,
    syncer: Option<Sender<Weak<SyncTarget>>>,
}

impl Journals {
    pub(super) fn new(directory: Option<PathBuf>, resumed: Option<(GameKey, Journal)>) -> Self {
        Self {
            directory,
            open: resumed.into_iter().collect(),
            syncer: None,
        }
    }

    fn describe_error(&self, error: io::Error) -> Message {
        StoreError::from(error).to_message(self.directory.as_deref().unwrap_or(Path::new("")))
    }

    pub fn append(&mut self, game: GameKey, bytes: &[u8]) -> Result<(), Message> {
        let journal = self.open.entry(game).or_insert_with(|| Journal {
            directory: self.directory.clone(),
            ..Journal::default()
        });
        let result = journal.append(bytes);
        if let Some(file) = journal.file.as_ref().filter(|file| file.is_writable()) {
            _ = self
                .syncer
                .get_or_insert_with(start_syncing)
                .send(Arc::downgrade(&file.target));
        }
        result.map_err(|error| self.describe_error(error))
    }

    /// Hands a game's journal over, once nothing more is to be added.
    pub fn take(&mut self, game: GameKey) -> Journal {
        self.open.remove(&game).unwrap_or_default()
    }

    /// Flushes every journal, and returns the games for which that failed, each with the cause.
    pub fn flush(&mut self) -> Vec<(GameKey, Message)> {
        let failures: Vec<_> = self
            .open
            .iter_mut()
            .filter_map(|(&game, journal)| Some((game, journal.flush().err()?)))
            .collect();
        failures
            .into_iter()
            .map(|(game, error)| (game, self.describe_error(error)))
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn start_journal(directory: &Path) -> Journal {
        let mut journal = Journal {
            directory: Some(directory.into()),
            ..Journal::default()
        };
        journal.append(b"first").unwrap();
        journal
    }

    fn is_marked_stale(directory: &Path) -> bool {
        list(directory)[0]
            .to_string_lossy()
            .ends_with(".stale.game")
    }

    #[test]
    fn a_journal_is_marked_stale_while_it_lacks_a_move() {
        let directory = tempfile::tempdir().unwrap();
        let mut journal = start_journal(directory.path());
        journal
            .file
            .as_mut()
            .unwrap()
            .set_write_denial(Some(io::ErrorKind::StorageFull));
        assert!(journal.append(b"fatal move").is_err());
        assert!(is_marked_stale(directory.path()));
        journal.file.as_mut().unwrap().set_write_denial(None);
        journal.flush().unwrap();
        assert!(!is_marked_stale(directory.path()));
    }

    #[test]
    fn a_failed_sync_is_reported_and_the_whole_file_is_written_again() {
        let directory = tempfile::tempdir().unwrap();
        let mut journal = start_journal(directory.path());
        let file = journal.file.as_ref().unwrap();
        file.as_file().set_len(0).unwrap();
        file.target
            .replace_deferred_error(Some(io::Error::other("sync failed")));
        assert_eq!(
            journal.append(b"second").unwrap_err().to_string(),
            "sync failed"
        );
        let expected = std::mem::take(&mut journal.bytes);
        drop(journal);
        assert_eq!(fs::read(&list(directory.path())[0]).unwrap(), expected);
    }
}
