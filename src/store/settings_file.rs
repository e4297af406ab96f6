//! `settings.toml`. Only what changed is written, so two windows keep each other's choices, and
//! all that the player typed there stays: comments, order, and even lines that make no sense.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::Path;

use toml_edit::{DocumentMut, Item};

use super::lock::acquire_file_lock;
use super::{StoreError, files};
use crate::formats::text;
use crate::message::{Message, msg};
use crate::settings::Settings;

const VERSION: i64 = 1;

/// Put before a line that is not TOML, to make it a comment while the file is worked on.
const MUTED: &str = "#\u{E000}";

/// A file with more bad lines than this is not settings at all.
const MOST_BAD_LINES: usize = 50;

fn document(settings: &Settings) -> DocumentMut {
    toml_edit::ser::to_document(settings).expect("settings are plain data")
}

/// The key that a line sets, or tries to.
fn key_of(line: &str) -> Option<&str> {
    Some(line.split_once(['=', ':'])?.0.trim())
}

fn is_known(key: &str) -> bool {
    key == "version" || Settings::KEYS.contains(&key)
}

/// A missing file is an empty one.
fn read_bytes(path: &Path) -> io::Result<Vec<u8>> {
    match fs::read(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(Vec::new()),
        result => result,
    }
}

/// The file with its bad lines muted, and what is wrong with each of them.
fn parse_document(bytes: &[u8]) -> Result<(DocumentMut, Vec<Message>), StoreError> {
    let mut source = text::decode(bytes).into_owned();
    let sets_something = source.lines().filter_map(key_of).any(is_known);
    let mut faults = Vec::new();
    let document = loop {
        let error = match source.parse::<DocumentMut>() {
            Ok(document) => break document,
            Err(error) if sets_something && faults.len() < MOST_BAD_LINES => error,
            Err(_) => return Err(StoreError::Corrupt),
        };
        let before = &source[..error
            .span()
            .map_or(0, |span| span.start)
            .min(source.trim_end().len())];
        let start = before.rfind('\n').map_or(0, |end| end + 1);
        let line = source[start..].lines().next().unwrap_or_default();
        let cause = msg!(
            "bad-setting-line",
            text = line.trim(),
            cause = error.message()
        );
        faults.push(msg!(
            "at-line",
            line = before.matches('\n').count() + 1,
            cause = cause
        ));
        source.insert_str(start, MUTED);
    };
    match document.get("version").and_then(Item::as_integer) {
        Some(version) if version > VERSION => Err(StoreError::UnsupportedVersion),
        _ => Ok((document, faults)),
    }
}

pub(super) fn load(path: &Path) -> Result<(Settings, Vec<Message>), StoreError> {
    parse_settings(&read_bytes(path)?)
}

/// Whatever is not a valid choice is left out, and named in what comes with the settings.
pub fn parse_settings(bytes: &[u8]) -> Result<(Settings, Vec<Message>), StoreError> {
    let (mut document, mut faults) = parse_document(bytes)?;
    document.retain(|key, value| {
        let mut alone = DocumentMut::new();
        alone.insert(key, value.clone());
        let fault = if !is_known(key) {
            msg!(
                "unknown-setting",
                key = key,
                known = Settings::KEYS.join(", ")
            )
        } else if toml_edit::de::from_document::<Settings>(alone).is_err() {
            let shown = value
                .as_str()
                .map_or_else(|| value.to_string().trim().into(), String::from);
            msg!("bad-value", key = key, value = shown)
        } else {
            return true;
        };
        faults.push(fault);
        false
    });
    let settings = toml_edit::de::from_document(document).map_err(|_| StoreError::Corrupt)?;
    Ok((settings, faults))
}

/// Keeps the comment after the old value.
fn set(file: &mut DocumentMut, key: &str, mut item: Item) {
    if let Some((old, new)) = file
        .get(key)
        .and_then(Item::as_value)
        .zip(item.as_value_mut())
    {
        *new.decor_mut() = old.decor().clone();
    }
    file[key] = item;
}

pub(super) fn save(path: &Path, old: &Settings, new: &Settings) -> Result<(), StoreError> {
    let _lock = acquire_file_lock(path)?;
    let (mut file, _) = parse_document(&read_bytes(path)?)?;
    let [old, new] = [old, new].map(document);
    for key in Settings::KEYS {
        if old.get(key).map(Item::to_string) != new.get(key).map(Item::to_string) {
            match new.get(key) {
                Some(item) => set(&mut file, key, item.clone()),
                None => _ = file.remove(key),
            }
        }
    }
    set(&mut file, "version", toml_edit::value(VERSION));
    // A bad line goes back as it was, or as a comment once its setting has a good line.
    let unmute = |line: &str| match line.strip_prefix(MUTED) {
        Some(bad) if key_of(bad).is_some_and(|key| file.contains_key(key)) => format!("# {bad}"),
        Some(bad) => bad.into(),
        None => line.into(),
    };
    let source: String = file.to_string().split_inclusive('\n').map(unmute).collect();
    Ok(files::replace(path, source.as_bytes())?)
}
