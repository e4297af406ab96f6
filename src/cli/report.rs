//! Output for a person or a program, errors, and the exit status.

use std::io::{self, BufWriter, ErrorKind, Stdout, Write};
use std::process::ExitCode;

use anstream::AutoStream;
use anstyle::Style;
use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;
use serde_json::ser::{Formatter, Serializer};
use textwrap::core::display_width;

use crate::grid::{Pos, Size};
use crate::message::{Message, is_layout_control, msg};
use crate::terminal::style::paint;
use crate::text::Text;

pub enum Failure {
    /// A bad file, or a request that cannot be met.
    Request(Message),
    Usage(Message),
    Output(io::Error),
}

impl From<Message> for Failure {
    fn from(message: Message) -> Self {
        Self::Request(message)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

/// Compact JSON that also escapes the layout controls which JSON allows unescaped, such as U+202E.
struct InertFormatter;

impl Formatter for InertFormatter {
    fn write_string_fragment<W: ?Sized + Write>(
        &mut self,
        writer: &mut W,
        fragment: &str,
    ) -> io::Result<()> {
        let mut written_len = 0;
        for (offset, symbol) in fragment
            .char_indices()
            .filter(|&(_, symbol)| is_layout_control(symbol))
        {
            write!(
                writer,
                "{}\\u{:04x}",
                &fragment[written_len..offset],
                u32::from(symbol)
            )?;
            written_len = offset + symbol.len_utf8();
        }
        writer.write_all(&fragment.as_bytes()[written_len..])
    }
}

pub struct Report {
    text: Text,
    pub is_json: bool,
    pub out: BufWriter<Stdout>,
    has_color: bool,
    /// Set when one item of several failed, and the rest went on.
    pub has_failed: bool,
}

impl Report {
    pub fn new(text: Text, is_json: bool) -> Self {
        let has_color =
            AutoStream::auto(io::stdout()).current_choice() != anstream::ColorChoice::Never;
        Self {
            text,
            is_json,
            out: BufWriter::with_capacity(1 << 16, io::stdout()),
            has_color,
            has_failed: false,
        }
    }

    pub fn say(&self, message: Message) -> String {
        self.text.say(&message)
    }

    pub fn paint(&self, style: Style, text: impl std::fmt::Display) -> String {
        paint(if self.has_color { style } else { Style::new() }, text)
    }

    pub fn line(&mut self, message: Message) -> io::Result<()> {
        writeln!(self.out, "{}", self.text.say(&message))
    }

    pub fn json(&mut self, value: &impl Serialize) -> io::Result<()> {
        value.serialize(&mut Serializer::with_formatter(
            &mut self.out,
            InertFormatter,
        ))?;
        writeln!(self.out)
    }

    /// Rows in aligned columns. The first is a heading if `has_heading` is set.
    pub fn table(&mut self, has_heading: bool, rows: &[Vec<String>]) -> io::Result<()> {
        let columns = rows.first().map_or(0, Vec::len);
        let widths: Vec<usize> = (0..columns)
            .map(|column| {
                rows.iter()
                    .map(|row| display_width(&row[column]))
                    .max()
                    .unwrap_or(0)
            })
            .collect();
        for (index, row) in rows.iter().enumerate() {
            let padded = row.iter().zip(&widths).map(|(cell, width)| {
                format!("{cell}{}", " ".repeat(width + 2 - display_width(cell)))
            });
            let style = if has_heading && index == 0 {
                Style::new().bold()
            } else {
                Style::new()
            };
            writeln!(
                self.out,
                "{}",
                self.paint(style, padded.collect::<String>().trim_end())
            )?;
        }
        Ok(())
    }

    /// A board with its rows and columns numbered from 1, as hints name them.
    pub fn board(
        &mut self,
        size: Size,
        width: usize,
        cell: impl Fn(Pos) -> (String, Style),
    ) -> io::Result<()> {
        let width = width.max(size.width().to_string().len()) + 1;
        let columns: String = (1..=size.width())
            .map(|col| format!("{col:>width$}"))
            .collect();
        writeln!(
            self.out,
            "   {}",
            self.paint(Style::new().dimmed(), columns)
        )?;
        for row in 0..size.height() {
            let cells = (0..size.width()).map(|col| cell(Pos { row, col }));
            let cells: String = cells
                .map(|(text, style)| " ".repeat(width - text.len()) + &self.paint(style, text))
                .collect();
            writeln!(
                self.out,
                "{}{cells}",
                self.paint(
                    Style::new().dimmed(),
                    format_args!("{:>3}", u16::from(row) + 1)
                )
            )?;
        }
        Ok(())
    }

    pub fn warn(&mut self, message: &Message) {
        _ = self.out.flush();
        _ = writeln!(io::stderr(), "winmine-cli: {}", self.text.say(message));
    }

    /// Reports an item's failure and lets the rest go on.
    pub fn or_warn<T>(&mut self, result: Result<T, Message>) -> Option<T> {
        self.has_failed |= result.is_err();
        result.inspect_err(|error| self.warn(error)).ok()
    }

    pub fn finish(mut self, result: Result<(), Failure>) -> ExitCode {
        let (message, status) = match result.and_then(|()| Ok(self.out.flush()?)) {
            Ok(()) => return ExitCode::from(u8::from(self.has_failed)),
            Err(Failure::Output(error)) if error.kind() == ErrorKind::BrokenPipe => {
                return ExitCode::from(u8::from(self.has_failed));
            }
            Err(Failure::Output(error)) => (msg!("system-error", cause = error.to_string()), 1),
            Err(Failure::Request(message)) => (message, 1),
            Err(Failure::Usage(message)) => (message, 2),
        };
        self.warn(&message);
        ExitCode::from(status)
    }
}

/// Shows on standard error, and only when that is a terminal.
pub fn progress(steps: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} {eta}")
        .expect("the template is valid");
    ProgressBar::new(steps)
        .with_style(style)
        .with_finish(indicatif::ProgressFinish::AndClear)
}
