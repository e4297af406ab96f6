//! Our own stored form of a record: a version, then pieces that only ever add to it.
//!
//! A game in progress is appended to as it is played, so any prefix of the bytes is a game.
//! Each addition ends in a checksum of all before it. Version 2 has no `Piece::State`, and version
//! 1 no checksums either. A resumed game keeps its version byte, which the checksums cover, so
//! every piece is accepted after any version.

use postcard::{DeserializerError, UnexpectedEnd};
use serde::{Deserialize, Serialize};

use super::{Aid, Aids, Input, Ownership, Record, Source};
use crate::deal::FirstClick;
use crate::game::{Layout, Move};
use crate::grid::Spec;
use crate::mouse::{Action, Point};

const MAGIC: &[u8] = b"winmine";
const VERSION: u8 = 3;

/// What today's files begin with: the magic word and the version.
const SIGNATURE: [u8; 8] = [b'w', b'i', b'n', b'm', b'i', b'n', b'e', VERSION];

/// Encoded by postcard, which numbers variants in order: add at the end only.
/// Times and places are differences from the piece before, which keeps them to a byte each.
#[derive(Serialize, Deserialize)]
enum Piece {
    Header {
        width: u8,
        height: u8,
        mines: u16,
        is_custom: bool,
        player: String,
    },
    Facts(Facts),
    Layout(Vec<u8>),
    Pointer {
        wait_ms: u32,
        action: Action,
        step: Option<(i16, i16)>,
    },
    Move {
        wait_ms: u32,
        step: Move,
    },
    Clock(u32),
    Abandoned,
    /// The CRC-32 of every byte before this piece.
    Check([u8; 4]),
    State(State),
}

/// The fields of [`Record`] of the same names. Absent while all have their defaults.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
struct State {
    was_paused: bool,
    has_only_inherited_moves: bool,
    ownership: Ownership,
    source: Source,
}

/// The checksum of a file so far.
#[derive(Clone, Debug, Default)]
pub struct Checksum(crc32fast::Hasher);

impl Checksum {
    pub fn of(bytes: &[u8]) -> Self {
        let mut this = Self::default();
        this.0.update(bytes);
        this
    }

    fn value(&self) -> [u8; 4] {
        self.0.clone().finalize().to_le_bytes()
    }

    /// What to append for those bytes: themselves, and a check.
    pub fn seal(&mut self, bytes: &[u8]) -> Vec<u8> {
        self.0.update(bytes);
        let check =
            postcard::to_vec(&Piece::Check(self.value())).expect("plain data always encodes");
        self.0.update(&check);
        [bytes, &check].concat()
    }
}

/// Whether what [`decode`] left over is only what a crash leaves: the zeros of a power cut, or
/// the start of one small piece. Anything else is damage.
pub fn is_torn_end(rest: &[u8]) -> bool {
    const LONGEST_EVENT: usize = 16;
    let len = rest
        .iter()
        .rposition(|&byte| byte != 0)
        .map_or(0, |last| last + 1);
    let unexpected_end = DeserializerError::Decode(postcard::DecodeError::Pop(UnexpectedEnd));
    len < LONGEST_EVENT && postcard::from_bytes::<Piece>(&rest[..len]).err() == Some(unexpected_end)
}

/// What can still change once a game has begun.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Facts {
    rule: FirstClick,
    aids: Aids,
    started_ms: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DecodeError {
    Damaged,
    Newer,
}

/// Remembers how much of a growing record has been written.
#[derive(Debug, Default)]
pub struct Encoder {
    facts: Option<Facts>,
    state: State,
    has_layout: bool,
    is_abandoned: bool,
    events: usize,
    time_ms: u32,
    clock_ms: u32,
    point: Point,
}

impl Encoder {
    /// Continues a file that holds `record`, except for an [`Aid::Recovered`] that resuming added.
    pub fn resume(record: &Record) -> Self {
        let mut encoder = Self::default();
        encoder.more(record);
        if let Some(facts) = &mut encoder.facts
            && facts.aids.has(Aid::Recovered)
        {
            facts.aids = Aids::default();
        }
        encoder
    }

    /// The bytes for all that the record has gained since the last call.
    pub fn more(&mut self, record: &Record) -> Vec<u8> {
        let mut bytes = if self.facts.is_none() {
            SIGNATURE.to_vec()
        } else {
            Vec::new()
        };
        let mut write = |piece: Piece| {
            // Nearly every piece is an event of a few bytes, which is quickest made on the stack.
            match postcard::to_slice(&piece, &mut [0; 16]) {
                Ok(short) => bytes.extend_from_slice(short),
                Err(_) => {
                    bytes.extend(postcard::to_vec(&piece).expect("plain data always encodes"))
                }
            }
        };
        if self.facts.is_none() {
            let size = record.spec.size();
            let mines = record.spec.mines() as u16;
            let is_custom = record.is_custom;
            let player = record.player.clone();
            write(Piece::Header {
                width: size.width(),
                height: size.height(),
                mines,
                is_custom,
                player,
            });
        }
        let facts = Facts {
            rule: record.rule,
            aids: record.aids,
            started_ms: record.started_ms,
        };
        if self.facts.replace(facts) != Some(facts) {
            write(Piece::Facts(facts));
        }
        let state = State {
            was_paused: record.was_paused,
            has_only_inherited_moves: record.has_only_inherited_moves,
            ownership: record.ownership,
            source: record.source,
        };
        if std::mem::replace(&mut self.state, state) != state {
            write(Piece::State(state));
        }
        if let Some(layout) = record.layout.as_ref().filter(|_| !self.has_layout) {
            self.has_layout = true;
            write(Piece::Layout(layout.to_bits()));
        }
        for event in &record.events[self.events..] {
            let wait_ms = event.time_ms - std::mem::replace(&mut self.time_ms, event.time_ms);
            write(match event.input {
                Input::Move(step) => Piece::Move { wait_ms, step },
                Input::Pointer(action, point) => {
                    let step = point.map(|to| {
                        let from = std::mem::replace(&mut self.point, to);
                        (to.x as i16 - from.x as i16, to.y as i16 - from.y as i16)
                    });
                    Piece::Pointer {
                        wait_ms,
                        action,
                        step,
                    }
                }
            });
        }
        self.events = record.events.len();
        if record.clock_ms > self.time_ms.max(self.clock_ms) {
            self.clock_ms = record.clock_ms;
            write(Piece::Clock(record.clock_ms));
        }
        if record.is_abandoned && !std::mem::replace(&mut self.is_abandoned, true) {
            write(Piece::Abandoned);
        }
        bytes
    }
}

/// The record, and how many bytes it took. It ends where the bytes are cut short, or at the last
/// check before they are damaged.
pub fn decode(bytes: &[u8]) -> Result<(Record, usize), DecodeError> {
    let body = match bytes.strip_prefix(MAGIC) {
        Some([1..=VERSION, body @ ..]) => body,
        Some([version, ..]) if *version > VERSION => return Err(DecodeError::Newer),
        _ => return Err(DecodeError::Damaged),
    };
    let Ok((
        Piece::Header {
            width,
            height,
            mines,
            is_custom,
            player,
        },
        mut rest,
    )) = postcard::take_from_bytes(body)
    else {
        return Err(DecodeError::Damaged);
    };
    let spec =
        Spec::of(width.into(), height.into(), mines.into()).map_err(|_| DecodeError::Damaged)?;
    let mut record = Record {
        is_custom,
        player,
        ..Record::new(spec, FirstClick::Safe)
    };
    let mut last_point = Point::default();
    // The checksum covers the bytes up to `summed`, of which those up to `sound` are vouched for.
    let mut checksum = Checksum::default();
    let mut summed = 0;
    let mut sound = 0;
    while let Ok((piece, after)) = postcard::take_from_bytes(rest) {
        if let Piece::Check(stated) = piece {
            let here = bytes.len() - rest.len();
            checksum
                .0
                .update(&bytes[std::mem::replace(&mut summed, here)..here]);
            if checksum.value() != stated {
                return decode(&bytes[..sound]);
            }
            sound = bytes.len() - after.len();
        } else if apply(&mut record, &mut last_point, piece).is_none() {
            break;
        }
        rest = after;
    }
    let taken = bytes.len() - rest.len();
    let has_checks = bytes[MAGIC.len()] > 1;
    let ends_badly = if sound > 0 {
        !rest.is_empty()
    } else {
        !is_torn_end(rest)
    };
    if has_checks && taken > sound && ends_badly {
        return decode(&bytes[..sound]);
    }
    Ok((record, taken))
}

fn apply(record: &mut Record, last_point: &mut Point, piece: Piece) -> Option<()> {
    let size = record.spec.size();
    let last_ms = record.events.last().map_or(0, |event| event.time_ms);
    match piece {
        Piece::Header { .. } | Piece::Check(_) => return None,
        Piece::Facts(facts) => {
            let (aids, ownership, source) = Aids::split_legacy_bits(facts.aids.0);
            (record.rule, record.aids, record.started_ms) = (facts.rule, aids, facts.started_ms);
            if ownership == Ownership::Other {
                (record.ownership, record.source) = (ownership, source);
            }
        }
        Piece::State(state) => {
            record.was_paused = state.was_paused;
            record.has_only_inherited_moves = state.has_only_inherited_moves;
            record.ownership = state.ownership;
            record.source = state.source;
        }
        Piece::Layout(bits) => {
            record.layout = Some(
                Layout::from_bits(size, &bits)
                    .ok()
                    .filter(|layout| layout.spec() == record.spec)?,
            )
        }
        Piece::Abandoned => record.is_abandoned = true,
        Piece::Clock(clock_ms) => record.clock_ms = record.clock_ms.max(clock_ms),
        Piece::Move { wait_ms, step } => {
            record.push(
                last_ms.checked_add(wait_ms)?,
                Input::Move(Some(step).filter(|step| size.contains(step.pos()))?),
            );
        }
        Piece::Pointer {
            wait_ms,
            action,
            step,
        } => {
            if let Some((right, down)) = step {
                let moved = |from: u16, by: i16| i64::from(from) + i64::from(by);
                *last_point = Point::on_field(
                    size,
                    moved(last_point.x, right),
                    moved(last_point.y, down),
                    Point::CELL_PX,
                )?;
            }
            record.push(
                last_ms.checked_add(wait_ms)?,
                Input::Pointer(action, step.map(|_| *last_point)),
            );
        }
    }
    Some(())
}

/// A whole record, deflated, as the history keeps it.
pub fn pack(record: &Record) -> Vec<u8> {
    let bytes = Checksum::default().seal(&Encoder::default().more(record));
    miniz_oxide::deflate::compress_to_vec(&bytes, 1)
}

pub fn unpack(packed: &[u8]) -> Result<Record, DecodeError> {
    const MOST_BYTES: usize = 1 << 28;
    let bytes = miniz_oxide::inflate::decompress_to_vec_with_limit(packed, MOST_BYTES)
        .map_err(|_| DecodeError::Damaged)?;
    let (record, len) = decode(&bytes)?;
    if len == bytes.len() {
        Ok(record)
    } else {
        Err(DecodeError::Damaged)
    }
}
