//! Corrupt files are never deleted. They are kept under names such as `games.sqlite.damaged-1`.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use super::files;

const EXTENSION_PREFIX: &str = "damaged-";

/// The file beside the history that lists the quarantined files already recovered, one a line.
const RECOVERED_LIST_NAME: &str = "salvaged.txt";

/// Returns the first unused quarantine name for `path`.
pub fn find_free_path(path: &Path) -> PathBuf {
    (1..)
        .map(|number| path.with_added_extension(format!("{EXTENSION_PREFIX}{number}")))
        .find(|candidate| !candidate.exists())
        .expect("some number is free")
}

fn read_recovered_names(history_path: &Path) -> Vec<String> {
    let list = fs::read_to_string(history_path.with_file_name(RECOVERED_LIST_NAME));
    list.unwrap_or_default().lines().map(String::from).collect()
}

fn update_recovered_names(
    history_path: &Path,
    update: impl FnOnce(&mut Vec<String>),
) -> io::Result<()> {
    let mut names = read_recovered_names(history_path);
    update(&mut names);
    files::replace(
        &history_path.with_file_name(RECOVERED_LIST_NAME),
        names.join("\n").as_bytes(),
    )
}

pub fn mark_recovered(quarantined_path: &Path) -> io::Result<()> {
    update_recovered_names(quarantined_path, |names| {
        names.push(files::get_file_name(quarantined_path))
    })
}

/// Renames the corrupt history at `history_path`, so that [`list_unrecovered`] finds it.
pub fn quarantine_history(history_path: &Path) -> io::Result<()> {
    let quarantined_path = find_free_path(history_path);
    let quarantined_name = files::get_file_name(&quarantined_path);
    update_recovered_names(history_path, |names| {
        names.retain(|name| *name != quarantined_name)
    })?;
    fs::rename(history_path, quarantined_path)
}

/// Lists the histories that any release quarantined and that are still to be recovered.
pub fn list_unrecovered(history_path: &Path) -> Vec<PathBuf> {
    let prefix = files::get_file_name(&history_path.with_added_extension(EXTENSION_PREFIX));
    let is_unrecovered = |path: &PathBuf| {
        let name = files::get_file_name(path);
        name.strip_prefix(&prefix)
            .is_some_and(|number| number.parse::<u32>().is_ok())
            && !read_recovered_names(history_path).contains(&name)
    };
    let entries = fs::read_dir(history_path.parent().unwrap_or(history_path));
    entries
        .into_iter()
        .flatten()
        .flatten()
        .map(|entry| entry.path())
        .filter(is_unrecovered)
        .collect()
}
