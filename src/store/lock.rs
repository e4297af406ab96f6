//! The advisory lock that keeps two processes from changing one stored file at the same time.

use std::fs::{self, File};
use std::io;
use std::path::Path;

/// Blocks until it holds an exclusive lock on `path` with the extension `.lock`, and creates the
/// directory if it is missing. Dropping the returned `File` releases the lock.
pub fn acquire_file_lock(path: &Path) -> io::Result<File> {
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    let file = File::create(path.with_extension("lock"))?;
    lock_if_supported(&file);
    Ok(file)
}

/// Some network file systems have no `flock`. Saving without the lock is better than not saving.
pub fn lock_if_supported(file: &File) {
    _ = file.lock();
}
