//! MVF, from Minesweeper Clone. It stores samples of the mouse's state, not events.
//!
//! There are three layouts: that of 0.97, that of the 2006 and 2007 releases, and one with no
//! header up to 0.96. The first two shuffle the bits of each sample by a key in the file.

use jiff::civil::DateTime;

use super::bytes::{Bytes, Coordinates};
use super::{Claim, ReadError, date, mode, text};
use crate::game::{Layout, MarkCycle};
use crate::message::{Message, msg};
use crate::mouse::{Action, Button};
use crate::record::{Capture, Record};

const SIGNATURE: &[u8] = b"\x11M";
const VERSION_OFFSET: usize = 27;
const CELL_PX: u16 = 16;

const BUTTONS: [Button; 3] = [Button::Left, Button::Right, Button::Middle];

#[derive(Clone, Copy, PartialEq)]
enum Version {
    V097,
    V2007,
}

#[derive(Clone, Copy, Default)]
struct Sample {
    time_ms: i64,
    x: i64,
    y: i64,
    /// In the order of [`BUTTONS`].
    held: [bool; 3],
}

/// Turns changes between samples into events.
struct Sampler {
    capture: Capture,
    last: Sample,
}

impl Sampler {
    fn new(layout: Layout, marks: u8) -> Self {
        Self {
            capture: Capture::new(layout, CELL_PX, MarkCycle::with_questions(marks != 0)),
            last: Sample::default(),
        }
    }

    /// A move comes first, then the presses, then the releases.
    fn add(&mut self, now: Sample) -> Result<(), Message> {
        let last = std::mem::replace(&mut self.last, now);
        let moved = ((last.x, last.y) != (now.x, now.y)).then_some(Action::Move);
        let changed = |down: bool| {
            (0..BUTTONS.len())
                .filter(move |&i| now.held[i] == down && last.held[i] != down)
                .map(|i| BUTTONS[i])
        };
        let presses = changed(true).map(Action::Press);
        let releases = changed(false).map(Action::Release);
        for action in moved.into_iter().chain(presses).chain(releases) {
            self.capture.pointer(now.time_ms, action, now.x, now.y)?;
        }
        Ok(())
    }
}

pub fn read(data: &[u8]) -> Result<(Record, Claim), ReadError> {
    let mut bytes = Bytes::new(data);
    if !data.starts_with(SIGNATURE) {
        return read_headerless(bytes);
    }
    bytes.take(VERSION_OFFSET)?;
    let (version, data_offset) = match bytes.u8()? {
        b'5' => (Version::V097, 74),
        b'6'..=b'8' => (Version::V2007, 71),
        other => {
            return Err(bytes.error(msg!(
                "unknown-version",
                version = other.escape_ascii().to_string()
            )));
        }
    };
    bytes.take(data_offset - bytes.at)?;
    let started_ms = start(&mut bytes)?;
    let [_level, mode] = bytes.array()?;
    let claim = Claim {
        assumed_offset_ms: date::get_local_offset_ms(started_ms),
        ..claim(&mut bytes, version)?
    };
    let marks = bytes.u8()?;
    let mut sampler = Sampler::new(bytes.board(Coordinates::ColRowFromOne)?, marks);
    let name_len = bytes.u8()?;
    let player = text::decode_name(bytes.take(name_len.into())?);
    let order = bit_order(bytes.u16()?.into(), version);
    for _ in 0..bytes.u24()? {
        sampler
            .add(unshuffle(bytes.take(order.len() / 8)?, &order, version))
            .map_err(|cause| bytes.error(cause))?;
    }
    let mut record = Record {
        player,
        started_ms,
        ..sampler.capture.record
    };
    // Clone's modes are classic, density, a known board and cheating, from 1.
    let mode = match mode {
        0..=2 => mode::STANDARD,
        3 => mode::KNOWN_BOARD,
        _ => mode::CHEAT,
    };
    mode::apply(mode, &mut record);
    Ok((record, claim))
}

fn start(bytes: &mut Bytes) -> Result<i64, ReadError> {
    let [month, day] = bytes.array()?.map(u8::cast_signed);
    let year = bytes.i16()?;
    let [hour, minute, second] = bytes.array()?.map(u8::cast_signed);
    Ok(date::local_ms(DateTime::new(
        year, month, day, hour, minute, second, 0,
    )))
}

fn claim(bytes: &mut Bytes, version: Version) -> Result<Claim, ReadError> {
    if version == Version::V2007 {
        return Ok(Claim {
            time_ms: Some(bytes.u24()?),
            ..Claim::default()
        });
    }
    let time_ms = Some(seconds_and_hundredths(bytes)?);
    let [bbbv, _solved, _left, _double, _right] = [(); 5].map(|()| bytes.u16());
    Ok(Claim {
        time_ms,
        bbbv: Some(bbbv?.into()),
        ..Claim::default()
    })
}

/// In milliseconds.
fn seconds_and_hundredths(bytes: &mut Bytes) -> Result<u32, ReadError> {
    Ok(u32::from(bytes.u16()?) * 1000 + u32::from(bytes.u8()?) * 10)
}

/// Where each bit of a sample is stored. The key gives a sine or cosine for each byte of a sample,
/// and each of those gives eight digits. Sorting the digits' places by the digits gives the order.
fn bit_order(key: f64, version: Version) -> Vec<usize> {
    let a = key.sqrt();
    let b = (key + 1000.0).sqrt();
    let c = (a + 1000.0).sqrt();
    let d = (b + 1000.0).sqrt();
    let values = [
        (c + 1000.0).cos(),
        b.sqrt().sin(),
        c.cos(),
        (a.sqrt() + 1000.0).sin(),
        d.cos(),
        d.sin(),
    ];
    let sample_len = if version == Version::V097 { 5 } else { 6 };
    let eight_digits = |value: &f64| {
        format!("{:08}", (value.abs() * 1e8).round() as u32 % 100_000_000).into_bytes()
    };
    let digits: Vec<u8> = values[..sample_len].iter().flat_map(eight_digits).collect();
    let mut order: Vec<usize> = (0..digits.len()).collect();
    order.sort_by_key(|&place| digits[place]);
    order
}

fn unshuffle(stored: &[u8], order: &[usize], version: Version) -> Sample {
    let mut bits = order
        .iter()
        .map(|place| i64::from(stored[place / 8] >> (place % 8) & 1));
    // The next field of that many bits, lowest bit first.
    let mut field = |len: usize| {
        bits.by_ref()
            .take(len)
            .zip(0..)
            .map(|(bit, place)| bit << place)
            .sum::<i64>()
    };
    let [right, middle, left] = [(); 3].map(|()| field(1) == 1);
    let held = [left, right, middle];
    match version {
        Version::V097 => {
            let [y, x, hundredths, seconds] = [9, 9, 7, 10].map(field);
            Sample {
                time_ms: seconds * 1000 + hundredths * 10,
                x,
                y,
                held,
            }
        }
        Version::V2007 => {
            /// Added to a place, so that one just off the board is not negative.
            const MARGIN_PX: i64 = 32;
            let [y, x, time_ms] = [11, 11, 22].map(field);
            Sample {
                time_ms,
                x: x - MARGIN_PX,
                y: y - MARGIN_PX,
                held,
            }
        }
    }
}

const PLAIN_SAMPLE_LEN: usize = 8;
const TIME_LEN: usize = 3;
const NAME_LEN: usize = 100;

/// The length of what follows the samples: the time, a name padded with spaces, and a checksum.
/// Version 0.76 has a shorter checksum, and those before it no name either.
fn footer_len(rest: &[u8]) -> usize {
    const CHECKSUM_LEN: usize = 22;
    const OLD_CHECKSUM_LEN: usize = 10;
    let is_padded_before =
        |checksum_len: usize| rest[..rest.len().saturating_sub(checksum_len)].ends_with(b"   ");
    let usual = TIME_LEN + NAME_LEN + CHECKSUM_LEN;
    if is_padded_before(OLD_CHECKSUM_LEN) {
        TIME_LEN + NAME_LEN + OLD_CHECKSUM_LEN
    } else if is_padded_before(CHECKSUM_LEN)
        || rest.len() % PLAIN_SAMPLE_LEN == usual % PLAIN_SAMPLE_LEN
    {
        usual
    } else {
        TIME_LEN + OLD_CHECKSUM_LEN
    }
}

fn plain_sample(samples: &mut Bytes) -> Result<Sample, ReadError> {
    const BUTTON_BITS: [u8; 3] = [1, 4, 2];
    let [seconds, hundredths, buttons] = samples.array()?;
    let [x, y] = [samples.i16()?, samples.i16()?].map(i64::from);
    let _spare = samples.u8()?;
    let time_ms = i64::from(seconds) * 1000 + i64::from(hundredths) * 10;
    Ok(Sample {
        time_ms,
        x,
        y,
        held: BUTTON_BITS.map(|bit| buttons & bit != 0),
    })
}

/// Up to Clone 0.96. The time and the name stand at the end.
fn read_headerless(mut bytes: Bytes) -> Result<(Record, Claim), ReadError> {
    let layout = bytes.board(Coordinates::ColRow)?;
    let [marks, _spare] = bytes.array()?;
    let mut sampler = Sampler::new(layout, marks);
    let samples_len = bytes.rest().len().checked_sub(footer_len(bytes.rest()));
    let mut samples = bytes.section(samples_len.ok_or_else(|| bytes.cut_short())?)?;
    let end_ms = seconds_and_hundredths(&mut bytes)?;
    // After the game's own samples may come those left over from an earlier one.
    while let Ok(sample) = plain_sample(&mut samples)
        && (sampler.last.time_ms..=end_ms.into()).contains(&sample.time_ms)
    {
        sampler.add(sample).map_err(|cause| samples.error(cause))?;
    }
    sampler
        .add(Sample {
            time_ms: end_ms.into(),
            held: [false; 3],
            ..sampler.last
        })
        .map_err(|cause| bytes.error(cause))?;
    let player = text::decode_name(bytes.take(NAME_LEN).unwrap_or_default().trim_ascii());
    let claim = Claim {
        time_ms: Some(end_ms),
        ..Claim::default()
    };
    Ok((
        Record {
            player,
            ..sampler.capture.record
        },
        claim,
    ))
}
