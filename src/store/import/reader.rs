//! The thread that walks, reads and parses the files of an import. It never touches the live history.

use std::path::{Path, PathBuf};
use std::sync::mpsc::SyncSender;

use encoding_rs::Encoding;
use rayon::prelude::*;

use super::file_kind::{FileKind, SniffedFile, is_history, sniff_file};
use super::other_history::{HistoryCondition, read_history};
use super::walk::{FileScan, InputFile, walk_paths};
use crate::formats::high_scores::{self, HighScore};
use crate::formats::{Format, Loaded, detection, text};
use crate::grid::Spec;
use crate::message::{Message, catch_panic, msg};
use crate::record::{Ownership, Record, Source};
use crate::solver::Cancel;
use crate::store::history::deduplication::TimeOrigin;
use crate::store::history::rows::{PackedGame, TimeRow};
use crate::store::recovery::HistoryItem;
use crate::store::{StoreError, files};

/// The maximum number of files, and of their bytes, that are parsed in parallel.
const BATCH_FILE_COUNT: usize = 200;
const BATCH_BYTE_COUNT: u64 = 16 << 20;

#[derive(Clone, Debug, Default)]
pub struct ImportOptions {
    pub paths: Vec<PathBuf>,
    /// Whose files they are. With `None`, replays are other people's, and only a history or a
    /// score file that is named in `paths` is the player's own.
    pub ownership: Option<Ownership>,
    /// Of a score file with no byte-order mark. With `None` it is detected.
    pub encoding: Option<&'static Encoding>,
}

/// How the reading of a file ended.
pub enum FileStatus {
    /// With what there is to say besides the counts.
    Read(Vec<Message>),
    Skipped,
    /// The player named it, and is told this reason for skipping it.
    Declined(Message),
    Failed(Message),
}

/// Each file's items come before its `FileEnd`.
pub enum ReaderEvent {
    FileCount(usize),
    Item(HistoryItem),
    /// A time from a score file.
    Score(TimeRow, TimeOrigin),
    FileEnd {
        path: PathBuf,
        is_named: bool,
        status: FileStatus,
    },
}

enum Contents {
    Games(Vec<PackedGame>),
    Scores(Vec<HighScore>),
    /// A database, with its first bytes. It is streamed, not loaded.
    Database(Vec<u8>),
    Empty(FileStatus),
}

pub struct Reader {
    pub options: ImportOptions,
    pub live_history_path: Option<PathBuf>,
    pub sender: SyncSender<ReaderEvent>,
    pub cancel: Cancel,
}

impl Reader {
    /// Fails only with [`StoreError::Cancelled`], once the receiver is gone.
    pub fn read_files(&self) -> Result<(), StoreError> {
        let mut scan = FileScan::scan_paths(&self.options.paths, &self.cancel);
        self.send(ReaderEvent::FileCount(scan.file_count))?;
        let mut input_files = walk_paths(&self.options.paths).peekable();
        while input_files.peek().is_some() {
            let mut batch = Vec::new();
            let mut byte_count = 0;
            while batch.len() < BATCH_FILE_COUNT
                && byte_count < BATCH_BYTE_COUNT
                && let Some(file) = input_files.next()
            {
                byte_count += file.path.metadata().map_or(0, |metadata| metadata.len());
                let is_repeat = scan.is_repeat_visit(&file.path) && !file.is_named;
                batch.push((file, is_repeat));
            }
            let read = |(file, is_repeat): &(InputFile, bool)| match is_repeat {
                true => Contents::Empty(FileStatus::Skipped),
                false => self.read_file(file),
            };
            let all_contents: Vec<Contents> = batch.par_iter().map(read).collect();
            for ((file, _), contents) in batch.into_iter().zip(all_contents) {
                let status = self.send_contents(&file, contents)?;
                self.send(ReaderEvent::FileEnd {
                    path: file.path,
                    is_named: file.is_named,
                    status,
                })?;
            }
        }
        Ok(())
    }

    fn send(&self, event: ReaderEvent) -> Result<(), StoreError> {
        self.sender.send(event).map_err(|_| StoreError::Cancelled)
    }

    /// A file that the player neither named nor gave a replay's extension is skipped if it fails.
    fn read_file(&self, file: &InputFile) -> Contents {
        let path = &file.path;
        let result =
            catch_panic(|| self.parse_file(file)).map_err(|cause| files::about(path, cause));
        result.flatten().unwrap_or_else(|error| {
            let is_expected = file.is_named
                || path.is_dir()
                || files::format_of(path).is_some_and(Format::is_replay);
            Contents::Empty(if is_expected {
                FileStatus::Failed(error)
            } else {
                FileStatus::Skipped
            })
        })
    }

    /// Best times always count as the player's, so they are taken only from the player's files.
    fn is_own_file(&self, file: &InputFile) -> bool {
        self.options
            .ownership
            .map_or(file.is_named, |ownership| ownership == Ownership::Own)
    }

    fn parse_file(&self, input: &InputFile) -> Result<Contents, Message> {
        let path = input.path.as_path();
        let skip = |reason| {
            let note = files::about(path, reason);
            Ok(Contents::Empty(if input.is_named {
                FileStatus::Declined(note)
            } else {
                FileStatus::Skipped
            }))
        };
        if let Some(error) = &input.error {
            return Err(error.clone());
        }
        if self
            .live_history_path
            .as_ref()
            .is_some_and(|live_path| files::is_same_file(path, live_path))
        {
            return skip(msg!("is-live-history"));
        }
        let SniffedFile { kind, prefix, file } = sniff_file(path)?;
        let should_read_database =
            input.is_named || self.options.ownership.is_some() && is_history(path, &prefix);
        match kind {
            FileKind::Database if should_read_database => Ok(Contents::Database(prefix)),
            FileKind::Scores if self.is_own_file(input) => {
                self.parse_scores(path, &files::read_rest(path, &prefix, file)?)
            }
            FileKind::Scores => skip(msg!("scores-of-others")),
            FileKind::Database | FileKind::Other if !input.is_named => {
                Ok(Contents::Empty(FileStatus::Skipped))
            }
            _ => self.parse_games(path, &files::read_rest(path, &prefix, file)?),
        }
    }

    fn parse_scores(&self, path: &Path, bytes: &[u8]) -> Result<Contents, Message> {
        let source = match self.options.encoding {
            Some(encoding) => encoding.decode(bytes).0,
            None => text::decode_code_page(bytes),
        };
        let times = high_scores::read(&files::get_file_name(path), &source)
            .ok_or_else(|| files::about(path, msg!("no-old-times")))?;
        times
            .map(Contents::Scores)
            .map_err(|error| files::about(path, error))
    }

    fn parse_games(&self, path: &Path, bytes: &[u8]) -> Result<Contents, Message> {
        let all_loaded = detection::read_any(files::format_of(path), bytes)
            .map_err(|cause| files::describe_read_error(path, cause))?;
        let pack = |loaded: Loaded| {
            let record = Record {
                ownership: self.options.ownership.unwrap_or(Ownership::Other),
                source: Source::Imported,
                ..loaded.record
            };
            let mut game = PackedGame::from_record(&record).filter(|_| record.is_started())?;
            game.row.assumed_offset_ms = Some(loaded.claim.assumed_offset_ms);
            Some(game)
        };
        let games: Vec<_> = all_loaded.into_par_iter().filter_map(pack).collect();
        if games.is_empty() {
            return Err(files::about(path, msg!("board-is-no-replay")));
        }
        Ok(Contents::Games(games))
    }

    fn send_contents(
        &self,
        file: &InputFile,
        contents: Contents,
    ) -> Result<FileStatus, StoreError> {
        let mut notes = Vec::new();
        match contents {
            Contents::Empty(status) => return Ok(status),
            Contents::Database(prefix) => return self.send_history(file, &prefix),
            Contents::Games(games) => games
                .into_iter()
                .try_for_each(|game| self.send(ReaderEvent::Item(HistoryItem::Game(game))))?,
            Contents::Scores(times) => {
                let origin = match self.options.encoding {
                    Some(_) => TimeOrigin::ScoreFileWithEncoding,
                    None => TimeOrigin::ScoreFile,
                };
                for time in times {
                    notes.extend(describe_score(&time).map(|note| files::about(&file.path, note)));
                    let row = TimeRow {
                        spec: time.spec,
                        time_ms: time.time_ms,
                        player: time.name,
                        is_listed: true,
                    };
                    self.send(ReaderEvent::Score(row, origin))?;
                }
            }
        }
        Ok(FileStatus::Read(notes))
    }

    /// Each game keeps the owner that it had, unless the whole history is someone else's.
    fn send_history(&self, file: &InputFile, prefix: &[u8]) -> Result<FileStatus, StoreError> {
        let is_own = self.is_own_file(file);
        let mut item_count = 0;
        let condition = read_history(&file.path, prefix, |mut item| {
            item_count += 1;
            match &mut item {
                HistoryItem::Time(_) if !is_own => return Ok(()),
                HistoryItem::Time(_) => {}
                HistoryItem::Game(PackedGame { row, .. }) => {
                    row.entry.id = 0;
                    row.wants_name = false;
                    if !is_own {
                        (row.entry.ownership, row.is_listed) = (Ownership::Other, false);
                    }
                    // Marked as played, it would rank above the player's own copy of the game.
                    if row.entry.ownership == Ownership::Other {
                        row.entry.source = Source::Imported;
                    }
                }
            }
            self.send(ReaderEvent::Item(item))
        });
        let fail = |cause| FileStatus::Failed(files::about(&file.path, cause));
        Ok(match condition {
            Ok(HistoryCondition::Healthy {
                invalid_row_count: 0,
            }) => FileStatus::Read(Vec::new()),
            Ok(HistoryCondition::Healthy { invalid_row_count }) => {
                fail(msg!("history-has-invalid-rows", count = invalid_row_count))
            }
            Ok(HistoryCondition::Corrupt(counts)) if item_count > 0 => {
                let note = msg!(
                    "imported-corrupt-history",
                    games = counts.game_count,
                    without_replay = counts.missing_replay_count,
                    lost = counts.lost_count
                );
                FileStatus::Read(vec![files::about(&file.path, note)])
            }
            Ok(_) if !file.is_named => FileStatus::Skipped,
            Ok(HistoryCondition::Corrupt(_)) => fail(msg!("history-unreadable")),
            Ok(HistoryCondition::NotHistory) => fail(msg!("is-unknown-file")),
            Err(StoreError::Cancelled) => return Err(StoreError::Cancelled),
            Err(StoreError::UnsupportedVersion) => fail(msg!("history-is-newer")),
            Err(StoreError::ChangedDuringCopy) => fail(msg!("history-in-use")),
            Err(error) => fail(msg!("system-error", cause = error.to_string())),
        })
    }
}

fn describe_score(time: &HighScore) -> impl Iterator<Item = Message> {
    let small_beginner = (time.spec == Spec::SMALL_BEGINNER).then(|| {
        msg!(
            "imported-small-beginner",
            seconds = time.time_ms.div_ceil(1000)
        )
    });
    let unreadable_name = text::has_decoding_error(&time.name)
        .then(|| msg!("imported-unreadable-name", name = time.name.as_str()));
    small_beginner.into_iter().chain(unreadable_name)
}
