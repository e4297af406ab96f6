//! `odds` and `hint`: questions about a position.

use std::borrow::Cow;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::Path;

use anstyle::{AnsiColor, Style};
use encoding_rs_io::DecodeReaderBytesBuilder;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::args::PositionArgs;
use super::report::{Failure, Report};
use crate::analysis::advice::{Emphasis, Telling, step_text};
use crate::clues::Clues;
use crate::formats::{MOST_BYTES, position, text};
use crate::grid::Pos;
use crate::message::{Message, msg, percent, whole_percent};
use crate::solver::{self, Cancel, Hint, Odds, SolveError};
use crate::store::files;
use crate::terminal::style;
use crate::ui::Tile;

#[derive(Deserialize)]
struct Question<'a> {
    #[serde(rename = "id", default)]
    id: Value,
    /// Some tools write a whole number as `99.0`.
    #[serde(rename = "mines")]
    mines: Option<f64>,
    #[serde(rename = "rows", borrow)]
    rows: Vec<Cow<'a, str>>,
}

/// One JSON line: its id, and its position or what is wrong with it.
fn question(line: &[u8], mines: Option<usize>) -> (Value, Result<Clues, Message>) {
    match serde_json::from_slice::<Question>(line) {
        Ok(question) => {
            let numbers = position::read_rows((1..).zip(question.rows.iter().map(AsRef::as_ref)))
                .map(|found| found.numbers())
                .map_err(Message::from);
            let mines = match question.mines {
                Some(given) if given >= 0.0 && given.fract() == 0.0 => Ok(given as usize),
                Some(given) => Err(msg!("bad-value", key = "mines", value = given.to_string())),
                None => mines.ok_or_else(|| msg!("missing-key", key = "mines")),
            };
            (
                question.id,
                numbers.and_then(|numbers| {
                    Ok(Clues {
                        numbers,
                        mines: mines?,
                    })
                }),
            )
        }
        Err(error) => {
            let id = serde_json::from_slice::<Value>(line)
                .ok()
                .and_then(|value| value.get("id").cloned());
            (
                id.unwrap_or_default(),
                Err(msg!("bad-json", cause = error.to_string())),
            )
        }
    }
}

/// Solves each position of the input and shows the answer.
fn answer_each<T>(
    report: &mut Report,
    args: &PositionArgs,
    solve: impl Fn(&Clues) -> Result<T, SolveError>,
    show: impl Fn(&mut Report, &Value, &Clues, T) -> io::Result<()>,
) -> Result<(), Failure> {
    let file = args.file.as_deref().filter(|path| *path != Path::new("-"));
    let path = file.unwrap_or(Path::new("stdin"));
    let failed = |error: io::Error| files::io_error(path, &error);
    let source: Box<dyn Read> = if position::is_link(&path.to_string_lossy()) {
        Box::new(io::Cursor::new(files::read_or_link(path)?))
    } else if file.is_some() {
        Box::new(files::open(path)?)
    } else {
        Box::new(io::stdin())
    };
    let mut input = BufReader::with_capacity(
        1 << 16,
        DecodeReaderBytesBuilder::new()
            .utf8_passthru(true)
            .strip_bom(true)
            .build(source),
    );
    // The first line says what kind of input it is.
    let mut head = Vec::new();
    while head.trim_ascii().is_empty() && head.len() as u64 <= MOST_BYTES {
        if input
            .by_ref()
            .take(MOST_BYTES + 1)
            .read_until(b'\n', &mut head)
            .map_err(failed)?
            == 0
        {
            break;
        }
    }
    let lacks_mines = args.mines.is_none() && !position::states_mines(&text::decode(&head));
    let is_named_as_position = ["mine", "board"]
        .iter()
        .any(|extension| files::has_extension(path, extension));
    let is_json_lines =
        !is_named_as_position && (head.trim_ascii_start().starts_with(b"{") || lacks_mines);
    // A file is read first, because it may be no position at all. Standard input may never end.
    if !report.is_json && lacks_mines && file.is_none() {
        return Err(Failure::Usage(msg!("needs-mines")));
    }
    let mut input = BufReader::with_capacity(1 << 16, io::Cursor::new(head).chain(input));
    if !report.is_json || !is_json_lines {
        let found = files::parse_position(path, &files::read_all(path, input)?)?;
        let mines = args
            .mines
            .or(found.mines)
            .ok_or_else(|| Failure::Usage(msg!("needs-mines")))?;
        let clues = Clues {
            numbers: found.numbers(),
            mines,
        };
        let answer = solve(&clues).map_err(|error| files::about(path, error))?;
        return Ok(show(report, &Value::Null, &clues, answer)?);
    }
    let mut line = Vec::new();
    loop {
        // A bot is waiting for the answer, unless its next question is here already.
        if !input.buffer().contains(&b'\n') {
            report.out.flush()?;
        }
        line.clear();
        match input
            .by_ref()
            .take(MOST_BYTES + 1)
            .read_until(b'\n', &mut line)
            .map_err(failed)? as u64
        {
            0 => return Ok(()),
            len if len > MOST_BYTES => return Err(files::about(path, files::too_large()).into()),
            _ if line.trim_ascii().is_empty() => continue,
            _ => {}
        }
        let (id, clues) = question(&line, args.mines);
        match clues.and_then(|clues| Ok((solve(&clues)?, clues))) {
            Ok((answer, clues)) => show(report, &id, &clues, answer)?,
            Err(error) => {
                report.has_failed = true;
                report.json(&json!({"id": id, "error": report.say(error)}))?;
            }
        }
    }
}

fn number_or(
    clues: &Clues,
    pos: Pos,
    covered: impl FnOnce() -> (String, Style),
) -> (String, Style) {
    clues.numbers[pos].map_or_else(covered, |number| {
        (number.to_string(), style::of_tile(Tile::Open(number)))
    })
}

pub fn odds(report: &mut Report, args: &PositionArgs) -> Result<(), Failure> {
    #[derive(Serialize)]
    struct Answer<'a> {
        #[serde(rename = "id")]
        id: &'a Value,
        #[serde(rename = "interior")]
        interior: Option<f64>,
        #[serde(rename = "frontier")]
        frontier: Vec<(u8, u8, f64)>,
    }
    let show = |report: &mut Report, id: &Value, clues: &Clues, odds: Odds| {
        if report.is_json {
            let frontier = odds
                .frontier
                .iter()
                .map(|&(pos, risk)| (pos.row, pos.col, risk))
                .collect();
            return report.json(&Answer {
                id,
                interior: odds.interior,
                frontier,
            });
        }
        let grid = odds.to_grid();
        let mut is_interior = clues.numbers.map(Option::is_none);
        odds.frontier
            .iter()
            .for_each(|&(pos, _)| is_interior[pos] = false);
        report.board(clues.size(), 3, |pos| {
            number_or(clues, pos, || match grid[pos] {
                _ if is_interior[pos] => (".".into(), Style::new()),
                0.0 => ("ok".into(), AnsiColor::Black.on(AnsiColor::BrightGreen)),
                1.0 => ("*".into(), AnsiColor::BrightRed.on_default().bold()),
                risk => (format!("{}%", whole_percent(risk)), Style::new().bold()),
            })
        })?;
        report.line(msg!("odds-legend"))?;
        odds.interior.map_or(Ok(()), |risk| {
            report.line(msg!("odds-interior", risk = percent(risk)))
        })
    };
    let cancel = Cancel::default();
    answer_each(report, args, |clues| solver::odds(clues, &cancel), show)
}

pub fn hint(report: &mut Report, args: &PositionArgs) -> Result<(), Failure> {
    let show = |report: &mut Report, id: &Value, clues: &Clues, hint: Hint| {
        let steps = hint.steps();
        let paragraph = |lines: &[Message]| {
            lines
                .iter()
                .map(|line| report.say(line.clone()))
                .collect::<Vec<_>>()
                .join(" ")
        };
        let [.., whole] = Telling::hint(&hint, |_| false);
        let last_page = whole.pages().last().cloned().unwrap_or_default();
        if report.is_json {
            let step = |step: &solver::Step| {
                let text = paragraph(&step_text(step));
                json!({"kind": step.kind().key(), "clues": step.clues(), "uses_total": step.uses_total(), "safe": step.safe, "mines": step.mines, "text": text})
            };
            let guess = match &hint {
                Hint::Guess(best, grounds) => {
                    let safest = json!({"cell": grounds.safest.cell, "risk": grounds.safest.risk});
                    let win = grounds
                        .win
                        .map(|[wins, layouts]| f64::from(wins) / f64::from(layouts));
                    json!({"cell": best.cell, "risk": best.risk, "text": paragraph(last_page.speech()), "safest": safest, "win": win})
                }
                Hint::Steps(_) | Hint::Finished => Value::Null,
            };
            return report.json(&json!({"id": id, "steps": steps.iter().map(step).collect::<Vec<_>>(), "guess": guess}));
        }
        let mut paragraphs: Vec<_> = steps
            .iter()
            .map(|step| paragraph(&step_text(step)))
            .collect();
        let mut marks = clues.numbers.map(|_| None);
        if steps.is_empty() {
            paragraphs.push(paragraph(last_page.speech()));
            last_page
                .marks
                .iter()
                .for_each(|&(pos, emphasis)| marks[pos] = Some(emphasis));
        }
        for step in steps {
            for (cells, emphasis) in [
                (&step.clues(), Emphasis::Clue),
                (&step.mines, Emphasis::Mine),
                (&step.safe, Emphasis::Safe),
            ] {
                cells.iter().for_each(|&pos| marks[pos] = Some(emphasis));
            }
        }
        report.board(clues.size(), 2, |pos| {
            let (text, plain) = number_or(clues, pos, || (".".into(), Style::new()));
            marks[pos].map(style::of_emphasis).map_or_else(
                || (text.clone(), plain),
                |(sign, style)| (format!("{sign}{text}"), style),
            )
        })?;
        paragraphs
            .iter()
            .try_for_each(|paragraph| writeln!(report.out, "{paragraph}"))
    };
    answer_each(
        report,
        args,
        |clues| solver::hint(clues, &[], &Cancel::default()),
        show,
    )
}
