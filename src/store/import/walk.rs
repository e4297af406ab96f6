//! Finds the files to import below the paths that the player named.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use file_id::{FileId, get_file_id};
use walkdir::WalkDir;

use crate::formats::Format;
use crate::message::Message;
use crate::solver::Cancel;
use crate::store::files;

pub struct InputFile {
    pub path: PathBuf,
    /// The player chose this very file. In a directory, a file of no known kind is skipped.
    pub is_named: bool,
    pub is_symlink: bool,
    /// Why the path could not be listed or followed.
    pub error: Option<Message>,
}

/// Iterates over everything but directories, to any depth. Symbolic links are followed, and a
/// directory is entered once however many lead to it.
pub fn walk_paths(paths: &[PathBuf]) -> impl Iterator<Item = InputFile> {
    let mut visited_directories = HashSet::new();
    let mut walkers = paths
        .iter()
        .map(|path| WalkDir::new(path).follow_links(true).into_iter());
    let mut walker = walkers.next();
    std::iter::from_fn(move || {
        loop {
            match walker.as_mut()?.next() {
                None => walker = walkers.next(),
                Some(Ok(entry)) if entry.file_type().is_dir() => {
                    if get_file_id(entry.path()).is_ok_and(|id| !visited_directories.insert(id)) {
                        walker.as_mut()?.skip_current_dir();
                    }
                }
                Some(Ok(entry)) => {
                    return Some(InputFile {
                        is_named: entry.depth() == 0,
                        is_symlink: entry.path_is_symlink(),
                        path: entry.into_path(),
                        error: None,
                    });
                }
                // Without an I/O error it is a link to a directory above, which is being read anyway.
                Some(Err(error)) => {
                    if let Some((path, cause)) = error.path().zip(error.io_error()) {
                        return Some(InputFile {
                            path: path.into(),
                            is_named: error.depth() == 0,
                            is_symlink: false,
                            error: Some(files::describe_open_error(path, cause)),
                        });
                    }
                }
            }
        }
    })
}

/// The result of a first walk, which counts the files and finds those that have several names.
#[derive(Default)]
pub struct FileScan {
    pub file_count: usize,
    /// The target of each symbolic link, with the formats that its names have had it read as.
    /// Other files are not tracked, so memory does not grow with their number.
    link_targets: HashMap<FileId, Vec<Option<Format>>>,
}

impl FileScan {
    pub fn scan_paths(paths: &[PathBuf], cancel: &Cancel) -> Self {
        let mut scan = Self::default();
        for file in walk_paths(paths).take_while(|_| !cancel.is_cancelled()) {
            scan.file_count += 1;
            if file.is_symlink
                && let Ok(id) = get_file_id(&file.path)
            {
                scan.link_targets.insert(id, Vec::new());
            }
        }
        scan
    }

    /// Records a visit to `path`, and returns whether the file was visited under another name.
    pub fn is_repeat_visit(&mut self, path: &Path) -> bool {
        if self.link_targets.is_empty() {
            return false;
        }
        let Some(formats) = get_file_id(path)
            .ok()
            .and_then(|id| self.link_targets.get_mut(&id))
        else {
            return false;
        };
        let format = files::format_of(path);
        let is_repeat = formats.contains(&format);
        formats.extend((!is_repeat).then_some(format));
        is_repeat
    }
}
