//! EVF, from Metasweeper. Versions 0 to 4 are read, and version 4 is written.

use std::borrow::Cow;

use super::bytes::{ACTIONS, Bytes, pointer_action};
use super::{Claim, ReadError, Summary, date, mode, program_field, text};
use crate::game::{Layout, MarkCycle};
use crate::grid::Size;
use crate::message::{Message, msg};
use crate::mouse::{Action, Button, Point};
use crate::record::{Capture, Outcome, Record};

const LATEST_VERSION: u8 = 4;

/// The path of a longer game is thinned, so that the file stays within what we read.
const MAX_MOTION_COUNT: usize = 2_000_000;

/// The bits of the summary byte.
const WON: u8 = 0x80;
/// Won with no aid.
const FAIR: u8 = 0x20;
const NO_FLAG: u8 = 0x10;
const CONVERTED: u8 = 0x08;

/// The first byte of an event. Codes 1 to 7 are the plain pointer actions.
mod code {
    pub const END: u8 = 0;
    pub const FIRST_POINTER: u8 = 1;
    /// A flag that stood before the events begin.
    pub const FLAG: u8 = 8;
    /// Of left and right, whichever is up goes down.
    pub const SECOND_BUTTON: u8 = 9;
    pub const TOGGLE_LEFT: u8 = 10;
    pub const TOGGLE_RIGHT: u8 = 11;
    pub const TOGGLE_MIDDLE: u8 = 12;
    pub const RESTARTED: u8 = 81;
    pub const LOST: u8 = 83;
    pub const ERROR: u8 = 99;
    /// What the program drew on a cell.
    pub const FIRST_DRAWN: u8 = 100;
    pub const LAST_DRAWN: u8 = 121;
    pub const NUMBER_METRIC: u8 = 200;
    pub const TEXT_METRIC: u8 = 201;
    /// In version 4, a gap too long for an event's own byte of time.
    pub const WAIT: u8 = 255;
    /// Before version 4, the end of a file that has no checksum.
    pub const END_UNCHECKED: u8 = 255;
}

pub fn read(data: &[u8]) -> Result<(Record, Claim), ReadError> {
    read_from(Bytes::new(data))
}

fn read_from(mut bytes: Bytes) -> Result<(Record, Claim), ReadError> {
    let version = bytes.u8()?;
    if version > LATEST_VERSION {
        return Err(bytes.error(msg!("unknown-version", version = version)));
    }
    let summary = bytes.u8()?;
    if version >= 3 {
        // Programs disagree on what its bit for question marks means.
        let _settings = bytes.u8()?;
    }
    let [height, width] = bytes.array()?;
    let size = bytes.size(width.into(), height.into())?;
    let mines = usize::from(bytes.u16()?);
    let cell_px = bytes.cell_px()?;
    let mode = bytes.u16()?;
    let mut claim = Claim {
        is_ours: false,
        assumed_offset_ms: 0,
        won: Some(summary & WON != 0),
        bbbv: Some(bytes.u16()?.into()),
        time_ms: Some(if version == 4 {
            bytes.u32()?
        } else {
            bytes.u24()?
        }),
    };
    let names = if version == 4 {
        names_v4(&mut bytes, summary)?
    } else {
        names_old(&mut bytes, version)?
    };
    let mine_map = bytes.take(size.cell_count().div_ceil(8))?;
    let layout = Layout::from_bits(size, mine_map).map_err(|error| bytes.error(error))?;
    if layout.spec().mines() != mines {
        return Err(bytes.error(msg!(
            "mine-count-differs",
            stated = mines,
            found = layout.spec().mines()
        )));
    }
    let capture = Capture::new(layout, cell_px, MarkCycle::FlagOnly).written_by(&names.program);
    claim.is_ours = capture.is_ours;
    let mut events = Events {
        capture,
        size,
        cell_px,
    };
    if version == 4 {
        events.read_v4(&mut bytes)?
    } else {
        events.read_old(&mut bytes)?
    }
    let mut record = Record {
        player: names.player.into(),
        started_ms: names.started_ms,
        ..events.capture.record
    };
    program_field::apply_field(&names.program, mode, &mut record);
    Ok((record, claim))
}

/// EVFS, a bundle of games. Each has a name, and the bytes of an EVF.
pub fn read_bundle(data: &[u8]) -> Result<Vec<(String, Record, Claim)>, ReadError> {
    let mut bytes = Bytes::new(data);
    if let version @ 1.. = bytes.u8()? {
        return Err(bytes.error(msg!("unknown-version", version = version)));
    }
    let checksum_len = bytes.u16()?.into();
    let mut games = Vec::new();
    let mut cells = 0;
    while games.is_empty() || !bytes.rest().is_empty() {
        let name = c_string(&mut bytes)?.into();
        let len = bytes.u32()? as usize;
        let (record, claim) = read_from(bytes.section(len)?)?;
        bytes.take(checksum_len)?;
        cells += record.spec.size().cell_count();
        if cells > super::MOST_CELLS {
            return Err(bytes.error(msg!("too-many-boards")));
        }
        games.push((name, record, claim));
    }
    Ok(games)
}

struct Names<'a> {
    program: Cow<'a, str>,
    player: Cow<'a, str>,
    started_ms: i64,
}

fn c_string<'a>(bytes: &mut Bytes<'a>) -> Result<Cow<'a, str>, ReadError> {
    bytes.until(0).map(text::decode)
}

fn names_v4<'a>(bytes: &mut Bytes<'a>, summary: u8) -> Result<Names<'a>, ReadError> {
    let _country = bytes.array::<2>()?;
    let [started, _ended] = [bytes.array()?, bytes.array()?].map(i64::from_be_bytes);
    let program = c_string(bytes)?;
    if summary & CONVERTED != 0 {
        let [_converter, _encoding] = [c_string(bytes)?, c_string(bytes)?];
    }
    let [player, _tournament, _player_id] = [c_string(bytes)?, c_string(bytes)?, c_string(bytes)?];
    let device_id_len = bytes.u16()?;
    bytes.take(device_id_len.into())?;
    Ok(Names {
        program,
        player,
        started_ms: date::since_1970_ms(started),
    })
}

fn names_old<'a>(bytes: &mut Bytes<'a>, version: u8) -> Result<Names<'a>, ReadError> {
    let [
        program,
        player,
        _tournament,
        _player_id,
        started,
        _ended,
        country,
    ] = [(); 7].map(|()| c_string(bytes));
    country?;
    if version >= 2 {
        let _device_id = c_string(bytes)?;
    }
    Ok(Names {
        program: program?,
        player: player?,
        started_ms: date::parse_ms(&started?),
    })
}

struct Events {
    capture: Capture,
    size: Size,
    cell_px: u16,
}

impl Events {
    fn pointer(&mut self, code: u8, time_ms: i64, x: i64, y: i64) -> Result<(), Message> {
        let capture = &mut self.capture;
        let toggle = |button| {
            if capture.is_down(button) {
                Action::Release(button)
            } else {
                Action::Press(button)
            }
        };
        let action = match code {
            code::FLAG => {
                if let Some(point) = Point::on_field(self.size, x, y, self.cell_px) {
                    capture.flag(point.cell());
                }
                return Ok(());
            }
            code::SECOND_BUTTON if capture.is_down(Button::Left) => Action::Press(Button::Right),
            code::SECOND_BUTTON if capture.is_down(Button::Right) => Action::Press(Button::Left),
            code::SECOND_BUTTON => {
                capture.pointer(time_ms, Action::Press(Button::Left), x, y)?;
                Action::Press(Button::Right)
            }
            code::TOGGLE_LEFT => toggle(Button::Left),
            code::TOGGLE_RIGHT => toggle(Button::Right),
            code::TOGGLE_MIDDLE => toggle(Button::Middle),
            _ => pointer_action(code).unwrap_or(Action::Move),
        };
        capture.pointer(time_ms, action, x, y)
    }

    /// Each event has its own time and place.
    fn read_old(&mut self, bytes: &mut Bytes) -> Result<(), ReadError> {
        loop {
            match bytes.u8()? {
                code::END | code::END_UNCHECKED => return Ok(()),
                code @ code::FIRST_POINTER..=code::TOGGLE_MIDDLE => self
                    .pointer(
                        code,
                        bytes.u24()?.into(),
                        bytes.u16()?.into(),
                        bytes.u16()?.into(),
                    )
                    .map_err(|cause| bytes.error(cause))?,
                code => return Err(bytes.error(msg!("unknown-event", code = code))),
            }
        }
    }

    /// Each event has its time and place as differences from the one before.
    fn read_v4(&mut self, bytes: &mut Bytes) -> Result<(), ReadError> {
        for _ in 0..bytes.u16()? {
            let _metric_name = c_string(bytes)?;
        }
        let [mut time_ms, mut x, mut y] = [0_i64; 3];
        loop {
            let code = bytes.u8()?;
            time_ms += match code {
                code::END => return Ok(()),
                code::WAIT => i64::from(bytes.u16()?),
                _ => bytes.u8()?.into(),
            };
            match code {
                code::FIRST_POINTER..=code::TOGGLE_MIDDLE => {
                    x += i64::from(bytes.i16()?);
                    y += i64::from(bytes.i16()?);
                    self.pointer(code, time_ms, x, y)
                        .map_err(|cause| bytes.error(cause))?;
                }
                code::RESTARTED..=code::LOST | code::ERROR | code::WAIT => {}
                code::FIRST_DRAWN..=code::LAST_DRAWN => _ = bytes.array::<2>()?,
                code::NUMBER_METRIC => _ = (bytes.u16()?, bytes.take(size_of::<f64>())?),
                code::TEXT_METRIC => _ = (bytes.u16()?, c_string(bytes)?),
                _ => return Err(bytes.error(msg!("unknown-event", code = code))),
            }
        }
    }
}

/// The length, in two bytes, of a list that we leave empty.
const EMPTY_LIST: [u8; 2] = [0, 0];

pub fn write(record: &Record, layout: &Layout, summary: Summary) -> Vec<u8> {
    const NO_SETTINGS: u8 = 0;
    const UNKNOWN_COUNTRY: &[u8] = b"XX";
    let size = layout.size();
    let mode = mode::of(record);
    let is_won = summary.outcome == Outcome::Won;
    let is_fair = is_won && !mode::is_unranked(mode);
    let bits = [(is_won, WON), (is_fair, FAIR), (summary.no_flag, NO_FLAG)];
    let summary_byte = bits
        .into_iter()
        .filter_map(|(is_set, bit)| is_set.then_some(bit))
        .sum();
    let mut out = vec![
        LATEST_VERSION,
        summary_byte,
        NO_SETTINGS,
        size.height(),
        size.width(),
    ];
    out.extend((layout.spec().mines() as u16).to_be_bytes());
    out.push(Point::CELL_PX as u8);
    out.extend(mode.to_be_bytes());
    out.extend((summary.bbbv as u16).to_be_bytes());
    out.extend(record.clock_ms.to_be_bytes());
    out.extend(UNKNOWN_COUNTRY);
    for time_ms in [
        record.started_ms,
        record.started_ms + i64::from(record.clock_ms),
    ] {
        out.extend(time_ms.saturating_mul(1000).to_be_bytes());
    }
    // The last two are the tournament and the player's id.
    for name in [&program_field::format_field(record), &record.player, "", ""] {
        out.extend(name.bytes().filter(|&byte| byte != 0).chain([0]));
    }
    let [device_id, metrics, checksum] = [EMPTY_LIST; 3];
    out.extend(device_id.into_iter().chain(layout.to_bits()).chain(metrics));
    write_events(record, size, &mut out);
    out.extend([code::END].into_iter().chain(checksum));
    out
}

fn write_events(record: &Record, size: Size, out: &mut Vec<u8>) {
    let outside = Point {
        x: u16::from(size.width()) * Point::CELL_PX,
        y: u16::from(size.height()) * Point::CELL_PX,
    };
    let mut time_ms = 0;
    let mut from = Point::default();
    // Metasweeper's reader wants a move or a press first.
    let clicks = record
        .clicks(MarkCycle::FlagOnly, MAX_MOTION_COUNT)
        .into_iter();
    for click in clicks.skip_while(|click| matches!(click.action, Action::Release(_))) {
        while click.time_ms - time_ms > u32::from(u8::MAX) {
            let wait_ms = u16::try_from(click.time_ms - time_ms).unwrap_or(u16::MAX);
            out.extend([code::WAIT].into_iter().chain(wait_ms.to_be_bytes()));
            time_ms += u32::from(wait_ms);
        }
        let to = click.point.unwrap_or(outside);
        let place = ACTIONS
            .iter()
            .position(|&action| action == click.action)
            .unwrap_or(0);
        out.extend([
            code::FIRST_POINTER + place as u8,
            (click.time_ms - time_ms) as u8,
        ]);
        out.extend(to.x.wrapping_sub(from.x).to_be_bytes());
        out.extend(to.y.wrapping_sub(from.y).to_be_bytes());
        (time_ms, from) = (click.time_ms, to);
    }
}
