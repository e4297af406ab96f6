//! One game in every variant of every format that we only read, built here byte by byte.
//! On `.*.`, Ann opens the left cell at once, and the right one after 1.5 seconds.

use winmine::formats::Format;

/// Whether the left button goes down, when, and at which x. The y is always 8.
const CLICKS: [(bool, u16, u8); 4] = [
    (true, 0, 8),
    (false, 0, 8),
    (true, 1400, 40),
    (false, 1500, 40),
];

/// 2025-09-03 at 17:00:08 UTC.
pub const STARTED_MS: i64 = 1_756_918_808_000;

fn each(event: impl Fn(bool, u16, u8) -> Vec<u8>) -> Vec<u8> {
    CLICKS
        .iter()
        .flat_map(|&(down, ms, x)| event(down, ms, x))
        .collect()
}

fn seconds_and_hundredths(ms: u16) -> [u8; 2] {
    [(ms / 1000) as u8, (ms % 1000 / 10) as u8]
}

fn pointer_code(down: bool) -> u8 {
    if down { 2 } else { 3 }
}

/// An AVF of those events, each a kind, a time and an x.
pub fn avf(events: &[(u8, u16, u8)], name: &[u8]) -> Vec<u8> {
    let head = b"\x34....\x06\x02\0\0\x01\x01\x02[x\x7f.[3|W3H1M1|3.9.2025.17:00:08:6660|3.17:00:14:081|B2T2,50]";
    let events = events.iter().flat_map(|&(kind, ms, x)| {
        let [seconds, hundredths] = seconds_and_hundredths(ms);
        [kind, 0, seconds + 1, x, hundredths, 0, 0, 8]
    });
    [
        head,
        &events.collect::<Vec<_>>()[..],
        &[0; 8],
        b"cs=\rSkin: 3.1\r",
        name,
        b"\rbanner",
    ]
    .concat()
}

fn rmv(version: u8) -> Vec<u8> {
    let (left, top) = if version == 1 { (12, 56) } else { (0, 0) };
    // Version 2 has cells of 32 pixels here.
    let mut events = each(|down, ms, x| {
        vec![
            pointer_code(down),
            0,
            (ms >> 8) as u8,
            ms as u8,
            0,
            0,
            x * version + left,
            0,
            8 + top,
        ]
    });
    events.drain(..9);
    // After the first release: a cell drawn as a 1, and in version 2 a short move.
    events.splice(
        9..9,
        if version == 1 {
            &[19, 0, 0][..]
        } else {
            &[19, 0, 0, 28, 5, 0x1f]
        }
        .iter()
        .copied(),
    );
    events.extend(b"\x10\0\x05\xdc");
    let board = [
        &((STARTED_MS / 1000) as u32).to_be_bytes()[..],
        b"\x03\x01\0\x01\x01\0",
    ]
    .concat();
    let player = b"\0\x01\x03Ann";
    let (head, sections): (&[u8], Vec<&[u8]>) = match version {
        1 => (
            b"*rmv\0\x01\0\0\0\0",
            vec![b"3BV:2#", b"about", player, &board, b"", b"\0\0\0\x03"],
        ),
        _ => (
            b"*rmv\0\x02\x01\x05\0\0\0\0",
            vec![
                b"about",
                player,
                &board,
                b"",
                b"\0\0\0\x03\x02\0\x20",
                b"\0\0",
            ],
        ),
    };
    let lengths: Vec<u8> = sections
        .iter()
        .flat_map(|section| (section.len() as u16).to_be_bytes())
        .collect();
    [
        head,
        &lengths,
        &(events.len() as u32).to_be_bytes(),
        b"\0\0",
        &sections.concat(),
        &events,
    ]
    .concat()
}

fn old_evf(version: u8) -> Vec<u8> {
    let settings: &[u8] = if version == 3 { b"\0" } else { b"" };
    // A converter once wrote seconds where microseconds belong.
    let started = if version == 0 {
        STARTED_MS / 1000
    } else {
        STARTED_MS * 1000
    };
    let texts = format!(
        "other\0Ann\0\0\0{started}\0\0\0{}",
        if version >= 2 { "device\0" } else { "" }
    );
    let events =
        each(|down, ms, x| vec![pointer_code(down), 0, (ms >> 8) as u8, ms as u8, 0, x, 0, 8]);
    let board = b"\x01\x03\0\x01\x10\0\0\0\x02\0\x05\xdc";
    [
        &[version, 0x80],
        settings,
        board,
        texts.as_bytes(),
        b"\x40",
        &events,
        b"\xff",
    ]
    .concat()
}

/// Converted, with a metric, and with events that our own writer never makes.
fn evf_4() -> Vec<u8> {
    let head = b"\x04\x88\0\x01\x03\0\x01\x10\0\0\0\x02\0\0\x05\xdcXX";
    let dates = [STARTED_MS * 1000; 2].map(i64::to_be_bytes).concat();
    let names = b"other\0converter\0gbk\0Ann\0\0\0\0\x02id\x40\0\x01luck\0";
    let events = b"\x0a\0\0\x08\0\x08\x0a\0\0\0\0\0\x65\0\0\0\xc8\0\x27\x10\0\0\0\0\0\0\0\0\
                   \xff\x05\x78\x02\0\0\x20\0\0\x03\x64\0\0\0\0\x52\0\0\0\0";
    [head, &dates[..], names, events].concat()
}

fn headerless_mvf(name: &str, checksum_len: usize) -> Vec<u8> {
    let samples = each(|down, ms, x| {
        [
            &seconds_and_hundredths(ms)[..],
            &[down.into(), 0, x, 0, 8, 0],
        ]
        .concat()
    });
    [
        b"\x03\x01\0\x01\x01\0\0\0",
        &samples[..],
        b"\0\x01\x32",
        format!("{name:100}").as_bytes(),
        &vec![7; checksum_len],
    ]
    .concat()
}

/// The digits that the key 1234 gives, worked out apart from our reader.
const MVF_DIGITS: &str = "159539035578429172656714578808745852964581081938";

fn mvf(version: u8) -> Vec<u8> {
    let is_097 = version == b'5';
    let digits = &MVF_DIGITS.as_bytes()[..if is_097 { 40 } else { 48 }];
    let places: Vec<usize> = (b'0'..=b'9')
        .flat_map(|digit| (0..digits.len()).filter(move |&at| digits[at] == digit))
        .collect();
    let samples = each(|down, ms, x| {
        let [down, ms, x] = [down.into(), u64::from(ms), x.into()];
        let bits = match is_097 {
            true => down << 2 | 8 << 3 | x << 12 | (ms % 1000 / 10) << 21 | (ms / 1000) << 28,
            false => down << 2 | (8 + 32) << 3 | (x + 32) << 14 | ms << 25,
        };
        let stored: u64 = places
            .iter()
            .zip(0..)
            .map(|(place, bit)| (bits >> bit & 1) << place)
            .sum();
        stored.to_le_bytes()[..digits.len() / 8].to_vec()
    });
    let mut head = vec![0; if is_097 { 74 } else { 71 }];
    head[..2].copy_from_slice(b"\x11M");
    head[27] = version;
    let figures: &[u8] = if is_097 {
        b"\0\x01\x32\0\x02\0\x02\0\x02\0\0\0\0"
    } else {
        b"\0\x05\xdc"
    };
    let game = b"\0\x03\x01\0\x01\x02\x01\x03Ann\x04\xd2\0\0\x04";
    [
        &head[..],
        b"\x09\x03\x07\xe9\x11\0\x08\x04\x01",
        figures,
        game,
        &samples,
    ]
    .concat()
}

/// Each with whether it states its start in UTC.
pub fn samples() -> Vec<(Format, Vec<u8>, bool)> {
    let clicks = CLICKS.map(|(down, ms, x)| (if down { 3 } else { 5 }, ms, x));
    let mut samples = vec![
        (Format::Avf, avf(&clicks, b"Ann"), false),
        (Format::Evf, evf_4(), true),
        (Format::Mvf, headerless_mvf("Ann", 22), false),
        (Format::Mvf, headerless_mvf("Ann", 10), false),
    ];
    samples.extend([1, 2].map(|version| (Format::Rmv, rmv(version), true)));
    samples.extend([0, 1, 2, 3].map(|version| (Format::Evf, old_evf(version), true)));
    samples.extend(b"5678".map(|version| (Format::Mvf, mvf(version), false)));
    samples
}
