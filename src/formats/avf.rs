//! AVF, from Minesweeper Arbiter.

use super::bytes::{Bytes, Coordinates};
use super::{Claim, ReadError, date, text};
use crate::game::{Layout, MarkCycle};
use crate::message::msg;
use crate::mouse::{Action, Button};
use crate::record::{Capture, Record};

const QUESTIONS_ON: u8 = 17;

pub fn read(data: &[u8]) -> Result<(Record, Claim), ReadError> {
    let mut bytes = Bytes::new(data);
    let layout = board(&mut bytes)?;
    // Filler of any length, which may itself hold a `[`, lies before the header text.
    let header = bytes
        .rest()
        .windows(5)
        .position(|found| matches!(found, [_, _, b'[', b'0'..=b'3', b'|']));
    bytes.take(header.ok_or_else(|| bytes.cut_short())?)?;
    let cycle = MarkCycle::with_questions(bytes.take(3)?[0] == QUESTIONS_ON);
    let header = text::decode(bytes.until(b']')?);
    let events = bytes
        .rest()
        .windows(3)
        .position(|found| matches!(found, [_, 0 | 1, 1]));
    bytes.take(events.ok_or_else(|| bytes.cut_short())?)?;

    let mut capture = Capture::new(layout, 16, cycle).written_by("Arbiter");
    loop {
        let event = bytes.take(8)?;
        let word =
            |high: usize, low: usize| i64::from(u16::from_be_bytes([event[high], event[low]]));
        let Some(seconds) = Some(word(6, 2) - 1).filter(|&seconds| seconds >= 0) else {
            break;
        };
        let action =
            action(event[0]).ok_or_else(|| bytes.error(msg!("unknown-event", code = event[0])))?;
        capture
            .pointer(
                seconds * 1000 + i64::from(event[4]) * 10,
                action,
                word(1, 3),
                word(5, 7),
            )
            .map_err(|cause| bytes.error(cause))?;
    }
    let mut record = capture.record;
    record.started_ms = header
        .split('|')
        .find(|field| field.contains(':'))
        .map_or(0, date::parse_ms);
    record.player = player(bytes.rest());
    let assumed_offset_ms = date::get_local_offset_ms(record.started_ms);
    Ok((
        record,
        Claim {
            assumed_offset_ms,
            ..claim(&header)
        },
    ))
}

fn board(bytes: &mut Bytes) -> Result<Layout, ReadError> {
    let (width, height, mines) = match bytes.take(6)?[5] {
        3 => (8, 8, 10),
        4 => (16, 16, 40),
        5 => (30, 16, 99),
        6 => (
            usize::from(bytes.u8()?) + 1,
            usize::from(bytes.u8()?) + 1,
            bytes.u16()?.into(),
        ),
        _ => return Err(bytes.error(msg!("not-this-format", format = "AVF"))),
    };
    bytes.mines(
        bytes.size(width, height)?,
        mines,
        Coordinates::RowColFromOne,
    )
}

fn action(kind: u8) -> Option<Action> {
    Some(match kind {
        1 => Action::Move,
        3 => Action::Press(Button::Left),
        5 | 21 => Action::Release(Button::Left),
        9 => Action::Press(Button::Right),
        17 | 145 => Action::Release(Button::Right),
        33 => Action::Press(Button::Middle),
        65 | 193 => Action::Release(Button::Middle),
        11 => Action::ShiftPress,
        _ => return None,
    })
}

/// The header ends `B8T6.42`: the 3BV, and the time plus the second that the timer starts at.
fn claim(header: &str) -> Claim {
    let figures = header
        .rsplit_once('B')
        .and_then(|(_, figures)| figures.split_once('T'));
    Claim {
        time_ms: figures.and_then(|(_, time)| u32::try_from(text::parse_ms(time)? - 1000).ok()),
        bbbv: figures.and_then(|(bbbv, _)| bbbv.parse().ok()),
        ..Claim::default()
    }
}

/// The name is the last line but one, just before the program's banner.
fn player(footer: &[u8]) -> String {
    let line = footer
        .trim_ascii_end()
        .rsplit(|&byte| byte == b'\r')
        .nth(1)
        .unwrap_or_default();
    let name = text::decode_name(line);
    if name.contains("cs=") || name.starts_with("Skin:") {
        String::new()
    } else {
        name
    }
}
