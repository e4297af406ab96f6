//! The prompt game: plain lines in, plain lines out.

use std::io::{self, BufRead, ErrorKind, Read, Write};
use std::ops::RangeInclusive;

use super::style;
use crate::app::{App, Setup, Start};
use crate::grid::{Pos, Spec};
use crate::message::{Message, msg};
use crate::text::Text;
use crate::ui::{ArchiveCommand, Phase, Scene, Subject, Tile};

const SIDES: RangeInclusive<i64> = 5..=15;
const BOMBS: RangeInclusive<i64> = 0..=20;
const QUIT: i64 = -1;

/// No answer is longer, so a line with no end cannot fill the memory.
const LONGEST_LINE: u64 = 4096;

struct Prompt<I, O> {
    app: App<Scene>,
    text: Text,
    input: I,
    output: O,
    /// Absent while the board from a file is the one to play.
    spec: Option<Spec>,
    floods: bool,
}

/// Plays until the player quits or the input ends.
pub fn run(setup: Setup, input: impl BufRead, output: impl Write) -> io::Result<()> {
    let text = Text::new(setup.settings.language.as_deref());
    let spec = (!matches!(setup.start, Start::File(_))).then(|| setup.spec());
    let mut prompt = Prompt {
        app: App::new(Scene::default(), setup, || ()),
        text,
        input,
        output,
        spec,
        floods: false,
    };
    match prompt.menu() {
        Err(error) if error.kind() == ErrorKind::UnexpectedEof => writeln!(prompt.output),
        result => result,
    }
}

impl<I: BufRead, O: Write> Prompt<I, O> {
    fn tell(&mut self, message: &Message) -> io::Result<()> {
        writeln!(self.output, "{}", self.text.say(message))
    }

    /// Asks until it gets a number in the range.
    fn ask(&mut self, question: &Message, range: RangeInclusive<i64>) -> io::Result<i64> {
        loop {
            write!(self.output, "{} ", self.text.say(question))?;
            self.output.flush()?;
            let mut line = Vec::new();
            if self
                .input
                .by_ref()
                .take(LONGEST_LINE)
                .read_until(b'\n', &mut line)?
                == 0
            {
                return Err(ErrorKind::UnexpectedEof.into());
            }
            match String::from_utf8_lossy(&line).trim().parse() {
                Ok(number) if range.contains(&number) => return Ok(number),
                _ => self.tell(&msg!(
                    "prompt-again",
                    least = *range.start() as i32,
                    most = *range.end() as i32
                ))?,
            }
        }
    }

    fn menu(&mut self) -> io::Result<()> {
        loop {
            let spec = self.spec.unwrap_or(self.app.ui().options.difficulty.spec());
            let flood = if self.floods { msg!("on") } else { msg!("off") };
            writeln!(self.output)?;
            self.tell(&msg!(
                "prompt-menu",
                width = spec.size().width(),
                height = spec.size().height(),
                bombs = spec.mines(),
                flood = flood
            ))?;
            match self.ask(&msg!("prompt-choice"), 1..=4)? {
                1 => {
                    let side = self.ask(&msg!("prompt-size"), SIDES)?;
                    self.spec = Some(Spec::clamped(
                        side,
                        side,
                        self.ask(&msg!("prompt-bombs"), BOMBS)?,
                    ));
                }
                2 => {
                    if !self.game()? {
                        return Ok(());
                    }
                }
                4 => self.floods ^= true,
                _ => return Ok(()),
            }
        }
    }

    /// Returns false if the player quits the program.
    fn game(&mut self) -> io::Result<bool> {
        match self.spec {
            Some(spec) => self.app.new_game(spec),
            None => self
                .app
                .command(ArchiveCommand::Retry(Subject::Shown).into()),
        }
        self.app.finish_jobs();
        let size = self.app.ui().tiles.size();
        loop {
            let score = self
                .app
                .ui()
                .tiles
                .cells()
                .iter()
                .filter(|tile| matches!(tile, Tile::Open(_)))
                .count();
            self.show_board(score)?;
            match self.app.ui().options.phase {
                Phase::Won => return self.tell(&msg!("prompt-won", score = score)).map(|()| true),
                Phase::Lost => {
                    return self
                        .tell(&msg!("prompt-lost", score = score))
                        .map(|()| true);
                }
                _ => {}
            }
            let Some(row) =
                self.coordinate(|last| msg!("prompt-row", last = last), size.height())?
            else {
                return Ok(false);
            };
            let Some(col) =
                self.coordinate(|last| msg!("prompt-column", last = last), size.width())?
            else {
                return Ok(false);
            };
            let pos = Pos { row, col };
            if self.app.ui().tiles[pos] != Tile::Covered {
                self.tell(&msg!("prompt-seen"))?;
            }
            if self.floods {
                self.app.cell_open(pos)
            } else {
                self.app.cell_open_alone(pos)
            }
        }
    }

    fn coordinate(&mut self, question: fn(u8) -> Message, count: u8) -> io::Result<Option<u8>> {
        Ok(self
            .ask(&question(count - 1), QUIT..=i64::from(count - 1))?
            .try_into()
            .ok())
    }

    fn show_board(&mut self, score: usize) -> io::Result<()> {
        writeln!(self.output)?;
        self.tell(&msg!("prompt-score", score = score))?;
        let tiles = &self.app.ui().tiles;
        let columns: String = (0..tiles.size().width())
            .map(|col| format!("{col:>3}"))
            .collect();
        writeln!(self.output, "   {columns}")?;
        for (number, row) in tiles.rows().enumerate() {
            let symbol = |&tile: &Tile| match tile {
                Tile::Covered => '#',
                Tile::Open(0) => ' ',
                // A win flags the bombs.
                Tile::Flag => '*',
                other => style::symbol(other),
            };
            writeln!(
                self.output,
                "{number:>3}{}",
                row.iter()
                    .flat_map(|tile| [' ', ' ', symbol(tile)])
                    .collect::<String>()
            )?;
        }
        Ok(())
    }
}
