//! RAWVF, the text form that other formats are converted to.

use std::collections::HashMap;
use std::iter::Peekable;

use super::{Claim, Place, ReadError, Summary, date, mode, program_field, text};
use crate::game::{Layout, MarkCycle};
use crate::message::{Message, msg, printable, seconds};
use crate::mouse::{Action, Button};
use crate::record::{Capture, Outcome, Record};

const KINDS: [(&str, Action); 8] = [
    ("mv", Action::Move),
    ("lc", Action::Press(Button::Left)),
    ("lr", Action::Release(Button::Left)),
    ("rc", Action::Press(Button::Right)),
    ("rr", Action::Release(Button::Right)),
    ("mc", Action::Press(Button::Middle)),
    ("mr", Action::Release(Button::Middle)),
    ("sc", Action::ShiftPress),
];

/// Each mode is written by its first name here. flop-player refuses `Cheat`, so an aided game is
/// written as one on a known board, which no ranking takes either.
const MODES: [(&str, u16); 9] = [
    ("Classic", mode::STANDARD),
    ("UPK", mode::KNOWN_BOARD),
    ("UPK", mode::CHEAT),
    ("Opening", mode::OPENING),
    ("NoGuess", mode::NO_GUESS),
    ("No Guess", mode::NO_GUESS),
    ("Classic NG", mode::NO_GUESS),
    ("Density", mode::DENSITY),
    ("", mode::STANDARD),
];

/// The path of a longer game is thinned, so that the file stays within what we read.
const MAX_MOTION_COUNT: usize = 250_000;

/// Real headers have about 30 lines.
const MAX_HEADER_LINE_COUNT: usize = 200;

/// Each `Key: value` before the board, by its key in lower case, with its line.
struct Header<'a> {
    values: HashMap<String, (usize, &'a str)>,
    board_line: Place,
}

impl Header<'_> {
    fn text(&self, key: &str) -> &str {
        self.values.get(key).map_or("", |(_, value)| value)
    }

    fn number(&self, key: &str) -> Result<Option<u16>, ReadError> {
        let parse = |&(line, value): &(usize, &str)| {
            value
                .parse()
                .ok()
                .filter(|&number| number > 0)
                .ok_or_else(|| Place::Line(line).error(msg!("bad-value", key = key, value = value)))
        };
        self.values.get(key).map(parse).transpose()
    }

    fn needed(&self, key: &str) -> Result<usize, ReadError> {
        self.number(key)?
            .map(usize::from)
            .ok_or_else(|| self.board_line.error(msg!("missing-key", key = key)))
    }

    fn claim(&self) -> Claim {
        let won = match self.text("status").to_lowercase().as_str() {
            "won" | "win" => Some(true),
            "lost" | "loss" | "blast" => Some(false),
            _ => None,
        };
        let time_ms = text::parse_ms(self.text("time")).and_then(|time| time.try_into().ok());
        Claim {
            won,
            time_ms,
            bbbv: self.text("bbbv").parse().ok(),
            is_ours: false,
            assumed_offset_ms: date::get_assumed_offset_ms(self.text("timestamp")),
        }
    }
}

/// Whether `source`, or the start of it, is RAWVF. No other text format has a `Width:` line.
pub fn has_header(source: &str) -> bool {
    let keys = text::lines(source).filter_map(|(_, line)| Some(line.split_once(':')?.0));
    keys.take(MAX_HEADER_LINE_COUNT)
        .any(|key| key.trim().eq_ignore_ascii_case("width"))
}

/// Consumes `lines` up to the board's first row. The RAWVF project's statistics parser writes no
/// `Board:` line before that row.
fn header<'a>(
    lines: &mut Peekable<impl Iterator<Item = (usize, &'a str)>>,
) -> Result<Header<'a>, ReadError> {
    let mut values = HashMap::new();
    let mut last = 1;
    while let Some(&(number, line)) = lines.peek() {
        last = number;
        let is_first_row =
            values.contains_key("width") && line.chars().all(|symbol| "0*".contains(symbol));
        let (key, value) = line.split_once(':').unwrap_or_default();
        if !is_first_row {
            lines.next();
        }
        if is_first_row || key.trim().eq_ignore_ascii_case("board") {
            return Ok(Header {
                values,
                board_line: Place::Line(number),
            });
        }
        values.insert(key.trim().to_lowercase(), (number, value.trim()));
    }
    Err(Place::Line(last).error(msg!("missing-key", key = "Board")))
}

pub fn read(data: &[u8]) -> Result<(Record, Claim), ReadError> {
    let source = text::decode(data);
    let mut lines = text::lines(&source)
        .filter(|(_, line)| !line.is_empty())
        .peekable();
    let header = header(&mut lines)?;
    let width = header.needed("width")?;
    let height = header.needed("height")?;
    let layout = text::layout(lines.by_ref().take(height), '0')?;
    if (layout.size().width().into(), layout.size().height().into()) != (width, height) {
        return Err(header.board_line.error(msg!(
            "board-size-differs",
            width = width,
            height = height
        )));
    }
    let has_questions = ["marks", "questionmarks"]
        .iter()
        .any(|key| header.text(key).eq_ignore_ascii_case("on"));
    let mut capture = Capture::new(
        layout,
        header.number("squaresize")?.unwrap_or(16),
        MarkCycle::with_questions(has_questions),
    )
    .written_by(header.text("program"));
    capture.counts_misses = false;
    capture.click_chords = header.text("superclick").eq_ignore_ascii_case("on");
    let claim = Claim {
        is_ours: capture.is_ours,
        ..header.claim()
    };
    for (number, line) in lines {
        event(line, &mut capture).map_err(|cause| Place::Line(number).error(cause))?;
    }
    let mut record = Record {
        player: header.text("player").into(),
        started_ms: date::parse_ms(header.text("timestamp")),
        ..capture.record
    };
    let named = header.text("mode");
    let known = MODES
        .iter()
        .find(|known| known.0.eq_ignore_ascii_case(named));
    program_field::apply_field(
        header.text("program"),
        known.map_or(mode::CHEAT, |known| known.1),
        &mut record,
    );
    // A converter copies the name's bytes as they are.
    let mut raw_lines = data.split(|byte| b"\r\n".contains(byte));
    if let Some(name) = raw_lines.find_map(|line| line.strip_prefix(b"Player:")) {
        record.player = text::decode_name(name.trim_ascii());
    }
    Ok((record, claim))
}

/// Plays a line such as `1.250 lr 3 1 (40 9)`. Lines about the display or the game's state,
/// and kinds that we do not know, are passed over.
fn event(line: &str, capture: &mut Capture) -> Result<(), Message> {
    let mut words = line.split_whitespace();
    let (Some(time), Some(kind)) = (words.next(), words.next()) else {
        return Ok(());
    };
    if kind.eq_ignore_ascii_case("mt") {
        capture.cycle = MarkCycle::with_questions(capture.cycle == MarkCycle::FlagOnly);
    } else if let Some(&(_, action)) = KINDS
        .iter()
        .find(|(known, _)| known.eq_ignore_ascii_case(kind))
    {
        let (time_ms, [x_px, y_px]) = text::parse_ms(time)
            .zip(parse_pixels(line))
            .ok_or_else(|| msg!("bad-event-line"))?;
        capture.pointer(time_ms, action, x_px, y_px)?;
    }
    Ok(())
}

/// Parses the `(x y)` of an event's `line`.
fn parse_pixels(line: &str) -> Option<[i64; 2]> {
    let mut numbers = line
        .split_once('(')?
        .1
        .split_once(')')?
        .0
        .split_whitespace();
    Some([numbers.next()?.parse().ok()?, numbers.next()?.parse().ok()?])
}

pub fn write(record: &Record, layout: &Layout, summary: Summary) -> String {
    let size = layout.size();
    let has_questions = record.has_questions();
    let started = jiff::Timestamp::from_millisecond(record.started_ms).unwrap_or_default();
    let mut lines = vec![
        "RawVF_Version: Rev6".into(),
        format!("Program: {}", program_field::format_field(record)),
        format!("Player: {}", printable(&record.player)),
        format!("Timestamp: {started}"),
        format!("Width: {}", size.width()),
        format!("Height: {}", size.height()),
        format!("Mines: {}", layout.spec().mines()),
        format!("Marks: {}", if has_questions { "On" } else { "Off" }),
        format!("Time: {}", seconds(record.clock_ms)),
        format!("BBBV: {}", summary.bbbv),
    ];
    lines.extend(match summary.outcome {
        Outcome::Won => Some("Status: Won".into()),
        Outcome::Lost => Some("Status: Lost".into()),
        Outcome::Unfinished => None,
    });
    let named = MODES.iter().find(|known| known.1 == mode::of(record));
    lines.extend(named.map(|named| format!("Mode: {}", named.0)));
    lines.push("Board:".into());
    lines.extend(layout.rows().iter().map(|row| row.replace('.', "0")));
    lines.push("Events:".into());
    let clicks = record.clicks(MarkCycle::with_questions(has_questions), MAX_MOTION_COUNT);
    lines.extend(clicks.into_iter().map(|click| {
        let kind = KINDS
            .iter()
            .find(|(_, action)| *action == click.action)
            .map_or("mv", |(kind, _)| kind);
        let place = click.point.map_or_else(
            || "(-1 -1)".into(),
            |point| {
                format!(
                    "{} {} ({} {})",
                    u16::from(point.cell().col) + 1,
                    u16::from(point.cell().row) + 1,
                    point.x,
                    point.y
                )
            },
        );
        format!("{} {kind} {place}", seconds(click.time_ms))
    }));
    lines.join("\n") + "\n"
}
