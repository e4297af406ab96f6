//! RMV, from Viennasweeper, versions 1 and 2: a table of lengths, then the sections.

use std::ops::RangeInclusive;

use super::bytes::{Bytes, Coordinates, pointer_action};
use super::{Claim, ReadError, mode, text};
use crate::game::MarkCycle;
use crate::message::msg;
use crate::mouse::{Action, Button};
use crate::record::{Capture, Record};

/// The first byte of an event. Codes 1 to 7 are the pointer's, as in EVF.
mod code {
    use super::RangeInclusive;

    /// Only in very old files, with four bytes that nothing needs.
    pub const TIME_STAMP: u8 = 0;
    /// What the program drew on a cell, with the cell's two bytes.
    pub const DRAWN: [RangeInclusive<u8>; 2] = [9..=14, 18..=27];
    pub const LOST: u8 = 15;
    pub const WON: u8 = 16;
    pub const ENDED_OTHERWISE: u8 = 17;
    /// Version 2's move by a few pixels.
    pub const SHORT_MOVE: u8 = 28;
}

/// Version 1 counts pixels from the window's corner. This is the board's.
const V1_BOARD_CORNER: [i64; 2] = [12, 56];
const V1_CELL_PX: u16 = 16;

#[derive(Clone, Copy, PartialEq)]
enum Version {
    One,
    Two,
}

struct Sections<'a> {
    /// Empty in version 2.
    result: Bytes<'a>,
    player: Bytes<'a>,
    board: Bytes<'a>,
    flags: Bytes<'a>,
    properties: Bytes<'a>,
    events: Bytes<'a>,
}

fn sections<'a>(bytes: &mut Bytes<'a>, version: Version) -> Result<Sections<'a>, ReadError> {
    if version == Version::Two {
        let [_program, _its_version] = bytes.array()?;
    }
    let _file_size = bytes.u32()?;
    let mut length_if = |is_there: bool| {
        if is_there {
            bytes.u16().map(usize::from)
        } else {
            Ok(0)
        }
    };
    let result = length_if(version == Version::One)?;
    let [about, player, board, flags, properties] = [(); 5].map(|()| length_if(true));
    let extensions = length_if(version == Version::Two)?;
    let events = bytes.u32()? as usize;
    let _checksum = bytes.u16()?;

    let result = bytes.section(result)?;
    bytes.take(about?)?;
    let player = bytes.section(player?)?;
    let board = bytes.section(board?)?;
    let flags = bytes.section(flags?)?;
    let properties = bytes.section(properties?)?;
    bytes.take(extensions)?;
    Ok(Sections {
        result,
        player,
        board,
        flags,
        properties,
        events: bytes.section(events)?,
    })
}

pub fn read(data: &[u8]) -> Result<(Record, Claim), ReadError> {
    let mut bytes = Bytes::new(data);
    if bytes.array()? != *b"*rmv" {
        return Err(bytes.error(msg!("not-this-format", format = "RMV")));
    }
    let version = match bytes.u16()? {
        1 => Version::One,
        2 => Version::Two,
        other => return Err(bytes.error(msg!("unknown-version", version = other))),
    };
    let mut file = sections(&mut bytes, version)?;
    let started_ms = i64::from(file.board.u32()?) * 1000;
    let layout = file.board.board(Coordinates::ColRow)?;
    let size = layout.size();
    let [marks, _no_flag, mode, _level] = file.properties.array()?;
    let (bbbv, cell_px) = match version {
        Version::One => {
            let pairs = text::decode(file.result.rest());
            let bbbv = pairs
                .split('#')
                .find_map(|pair| pair.trim().strip_prefix("3BV:")?.parse().ok());
            (bbbv, V1_CELL_PX)
        }
        Version::Two => (
            Some(u16::from_le_bytes(file.properties.array()?).into()),
            file.properties.cell_px()?,
        ),
    };
    let mut capture = Capture::new(layout, cell_px, MarkCycle::with_questions(marks != 0));
    // The flags that stood before the first click. The section is empty if there were none.
    for _ in 0..file.flags.u16().unwrap_or(0) {
        capture.flag(file.flags.pos(size, Coordinates::ColRow)?);
    }
    let claim = Claim {
        bbbv,
        ..play(&mut file.events, version, &mut capture)?
    };
    capture.end_at(claim.time_ms.unwrap_or_default());
    let mut record = Record {
        started_ms,
        ..capture.record
    };
    mode::apply(mode.into(), &mut record);
    // The name is the first of the player's texts.
    if file.player.u16()? > 0 {
        let len = file.player.u8()?;
        record.player = text::decode_name(file.player.take(len.into())?);
    }
    Ok((record, claim))
}

/// Plays the events up to the one that ends the game, and returns what that one says.
fn play(events: &mut Bytes, version: Version, capture: &mut Capture) -> Result<Claim, ReadError> {
    let [left, top] = if version == Version::One {
        V1_BOARD_CORNER
    } else {
        [0, 0]
    };
    let [mut time_ms, mut x, mut y] = [0_i64; 3];
    let mut is_first = true;
    loop {
        let code = events.u8()?;
        if let Some(action) = pointer_action(code) {
            time_ms = events.u24()?.into();
            let _buttons_held = events.u8()?;
            x = i64::from(events.i16()?) - left;
            y = i64::from(events.i16()?) - top;
            // The list opens with the first release; its press is not there.
            if std::mem::take(&mut is_first) && action == Action::Release(Button::Left) {
                capture
                    .pointer(time_ms, Action::Press(Button::Left), x, y)
                    .map_err(|cause| events.error(cause))?;
            }
            capture
                .pointer(time_ms, action, x, y)
                .map_err(|cause| events.error(cause))?;
            continue;
        }
        match code {
            code::SHORT_MOVE if version == Version::Two => {
                time_ms += i64::from(events.u8()?);
                // Two signed halves of a byte, the high one across.
                let step = events.u8()?.cast_signed();
                x += i64::from(step >> 4);
                y += i64::from(step << 4 >> 4);
                capture
                    .pointer(time_ms, Action::Move, x, y)
                    .map_err(|cause| events.error(cause))?;
            }
            code::TIME_STAMP => _ = events.u32()?,
            code::LOST | code::WON | code::ENDED_OTHERWISE => {
                return Ok(Claim {
                    won: Some(code == code::WON),
                    time_ms: Some(events.u24()?),
                    ..Claim::default()
                });
            }
            _ if code::DRAWN.iter().any(|codes| codes.contains(&code)) => {
                _ = events.array::<2>()?
            }
            _ => return Err(events.error(msg!("unknown-event", code = code))),
        }
    }
}
