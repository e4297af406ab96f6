//! The open file of one game in progress. Its window holds a lock on it, which the system releases
//! however the program ends.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use crate::store::lock::lock_if_supported;

pub const EXTENSION: &str = "game";

/// `a.stale.game` lacks moves that the player has seen. The mark is in the name because renaming
/// still works on a full disk.
const STALE_MARK: &str = "stale";

/// The part of a [`JournalFile`] that the syncing thread shares.
#[derive(Debug)]
pub struct SyncTarget {
    file: File,
    directory: PathBuf,
    /// A failure of the syncing thread that is still to be reported.
    deferred_error: Mutex<Option<io::Error>>,
}

impl SyncTarget {
    /// Waits until the file's contents and its name are on the disk.
    pub fn sync(&self) -> io::Result<()> {
        self.file.sync_data()?;
        // Windows cannot open a directory, and some file systems cannot sync one.
        match File::open(&self.directory).map(|directory| directory.sync_all()) {
            Ok(Err(error))
                if !matches!(
                    error.kind(),
                    ErrorKind::InvalidInput | ErrorKind::Unsupported
                ) =>
            {
                Err(error)
            }
            _ => Ok(()),
        }
    }

    /// Stores `error` for a later call, and returns the one that was stored before.
    pub fn replace_deferred_error(&self, error: Option<io::Error>) -> Option<io::Error> {
        let mut slot = self
            .deferred_error
            .lock()
            .unwrap_or_else(PoisonError::into_inner);
        std::mem::replace(&mut slot, error)
    }
}

#[derive(Debug)]
pub struct JournalFile {
    pub target: Arc<SyncTarget>,
    path: PathBuf,
    /// Why the file could be opened only for reading, if that is so.
    write_denial: Option<ErrorKind>,
}

impl JournalFile {
    fn new(file: File, path: PathBuf, write_denial: Option<ErrorKind>) -> Self {
        let directory = path.parent().unwrap_or(&path).into();
        let target = Arc::new(SyncTarget {
            file,
            directory,
            deferred_error: Mutex::default(),
        });
        Self {
            target,
            path,
            write_denial,
        }
    }

    pub fn create(directory: &Path) -> io::Result<Self> {
        fs::create_dir_all(directory)?;
        loop {
            let (file, path) = tempfile::Builder::new()
                .prefix("")
                .suffix(&format!(".{EXTENSION}"))
                .tempfile_in(directory)?
                .keep()?;
            lock_if_supported(&file);
            // Before the lock, another window may have removed it as an empty file.
            if path.exists() {
                return Ok(Self::new(file, path, None));
            }
        }
    }

    /// Opens and locks the file at `path`. Returns `None` if it is gone or a running window owns it.
    pub fn open_unowned(path: &Path) -> io::Result<Option<Self>> {
        let (file, write_denial) = match File::options().read(true).write(true).open(path) {
            Ok(file) => (file, None),
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
            Err(error) => (File::open(path)?, Some(error.kind())),
        };
        // Any other error means that the file system has no locks.
        let is_owned = matches!(file.try_lock(), Err(TryLockError::WouldBlock));
        // Its window may have finished the game just before releasing the lock.
        Ok((!is_owned && path.exists()).then(|| Self::new(file, path.into(), write_denial)))
    }

    pub fn as_file(&self) -> &File {
        &self.target.file
    }

    pub fn is_writable(&self) -> bool {
        self.write_denial.is_none()
    }

    pub fn write_at(&self, offset: usize, bytes: &[u8]) -> io::Result<()> {
        if let Some(kind) = self.write_denial {
            return Err(kind.into());
        }
        let mut file = self.as_file();
        file.seek(SeekFrom::Start(offset as u64))?;
        file.write_all(bytes)
    }

    pub fn is_stale(&self) -> bool {
        self.path
            .with_extension("")
            .extension()
            .is_some_and(|mark| mark == STALE_MARK)
    }

    pub fn set_stale(&mut self, is_stale: bool) -> io::Result<()> {
        if is_stale != self.is_stale() {
            let new_path = if is_stale {
                self.path
                    .with_extension(STALE_MARK)
                    .with_added_extension(EXTENSION)
            } else {
                self.path.with_extension("").with_extension(EXTENSION)
            };
            fs::rename(&self.path, &new_path)?;
            self.path = new_path;
        }
        Ok(())
    }

    pub fn remove(self) -> io::Result<()> {
        fs::remove_file(&self.path)
    }
}

#[cfg(test)]
impl JournalFile {
    /// Makes every write fail, as a full disk does, or work again.
    pub fn set_write_denial(&mut self, write_denial: Option<ErrorKind>) {
        self.write_denial = write_denial;
    }
}
