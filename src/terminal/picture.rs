//! The cursor game's screen as lines of text, and what lies under the mouse.

use anstyle::{AnsiColor, Style};
use textwrap::core::display_width;

use super::style::{self, paint};
use crate::grid::{Level, Pos};
use crate::message::{Message, msg};
use crate::mouse::{Point, Spot};
use crate::text::Text;
use crate::ui::keys::CommandKey;
use crate::ui::table::{self, Interface};
use crate::ui::{Face, Panel, Phase, Scene, best_time_row, led_text};

/// The header and the column numbers stand above the field, and row numbers to its left.
const TOP: usize = 2;
const LEFT: usize = 3;
const FACE_COLUMNS: std::ops::Range<usize> = 9..14;

/// Under the field, this many lines are kept for messages and keys.
const BELOW: usize = 6;

/// The part of the field that fits the terminal.
#[derive(Default)]
pub struct Picture {
    /// The terminal's columns and rows.
    pub size: [usize; 2],
    /// In columns and rows of cells: the first that shows, and how many do.
    first: [usize; 2],
    shown: [usize; 2],
    /// How many of the scene's calls for attention it has followed.
    attended: usize,
    pub has_color: bool,
}

impl Picture {
    pub fn scroll(&mut self, by: [isize; 2]) {
        self.first = [0, 1].map(|axis| self.first[axis].saturating_add_signed(by[axis]));
    }

    fn fit(&mut self, scene: &Scene, lines_below: usize) {
        let field = [scene.tiles.size().width(), scene.tiles.size().height()].map(usize::from);
        let room = [
            self.size[0].saturating_sub(LEFT) / 2,
            self.size[1].saturating_sub(TOP + lines_below),
        ];
        let shown = [0, 1].map(|axis| field[axis].min(room[axis].max(1)));
        let is_resized = std::mem::replace(&mut self.shown, shown) != shown;
        let attention = scene
            .attention
            .unread(&mut self.attended)
            .next_back()
            .copied()
            .or(scene.cursor.filter(|_| is_resized));
        for axis in 0..2 {
            if let Some(at) = attention.map(|pos| usize::from([pos.col, pos.row][axis])) {
                let margin = 1.min((shown[axis] - 1) / 2);
                self.first[axis] = self.first[axis].clamp(
                    (at + 1 + margin).saturating_sub(shown[axis]),
                    at.saturating_sub(margin),
                );
            }
            self.first[axis] = self.first[axis].min(field[axis] - shown[axis]);
        }
    }

    pub fn spot(&self, column: usize, row: usize) -> Spot {
        let index = |axis: usize, offset: Option<usize>| {
            offset
                .filter(|&n| n < self.shown[axis])
                .map(|n| (self.first[axis] + n) as u8)
        };
        match (
            index(0, column.checked_sub(LEFT).map(|n| n / 2)),
            index(1, row.checked_sub(TOP)),
        ) {
            (Some(col), Some(row)) => Spot::Field(Point::centre_of(Pos { row, col })),
            _ if row == 0 && FACE_COLUMNS.contains(&column) => Spot::Face,
            _ => Spot::Elsewhere,
        }
    }

    /// The terminal's column and row of a cell, if it shows.
    pub fn place(&self, pos: Pos) -> Option<[usize; 2]> {
        let offset = |axis: usize, at: u8| {
            usize::from(at)
                .checked_sub(self.first[axis])
                .filter(|&n| n < self.shown[axis])
        };
        Some([
            LEFT + 2 * offset(0, pos.col)? + 1,
            TOP + offset(1, pos.row)?,
        ])
    }

    fn color(&self, style: Style) -> Style {
        if self.has_color { style } else { Style::new() }
    }

    pub fn lines(&mut self, scene: &Scene, text: &Text) -> Vec<String> {
        let wrapped = |messages: Vec<Message>| -> Vec<String> {
            messages
                .iter()
                .flat_map(|message| {
                    textwrap::wrap(&text.say(message), self.size[0].max(20))
                        .into_iter()
                        .map(String::from)
                        .collect::<Vec<_>>()
                })
                .collect()
        };
        let mut below = wrapped(messages(scene));
        let legend = legend(scene, text, self.size[0].max(20));
        // Advice takes the legend's lines before it takes any of the field's.
        if below.len() + legend.len() <= BELOW.min(self.size[1] / 2) {
            below.resize(BELOW.min(self.size[1] / 2) - legend.len(), String::new());
            below.extend(
                legend
                    .iter()
                    .map(|line| paint(self.color(Style::new().dimmed()), line)),
            );
        }
        self.fit(scene, below.len().max(BELOW).min(self.size[1] / 2));
        let mut lines = vec![self.header(scene, text), self.ruler()];
        lines.extend(
            (self.first[1]..)
                .take(self.shown[1])
                .map(|row| self.row(scene, row as u8)),
        );
        lines.extend(below);
        lines.resize(self.size[1], String::new());
        lines
    }

    fn header(&self, scene: &Scene, text: &Text) -> String {
        let led = |value| {
            paint(
                self.color(AnsiColor::BrightRed.on(AnsiColor::Black).bold()),
                led_text(value),
            )
        };
        let face = match scene.face {
            Face::Smile => "[:-)]",
            Face::Surprised => "[:-O]",
            Face::Dead => "[X-(]",
            Face::Cool => "[B-)]",
            Face::Pressed => "<:-)>",
        };
        let mode = if scene.options.is_flag_mode {
            text.say(&msg!("flag-mode"))
        } else {
            String::new()
        };
        let face = paint(self.color(AnsiColor::Yellow.on_default().bold()), face);
        let level = text.say(&scene.options.difficulty.spec().name());
        format!(
            "    {}  {face}  {}   {level}   {mode}",
            led(scene.mines_left),
            led(scene.seconds as i32)
        )
    }

    /// Every fifth column's number, ending over its cell.
    fn ruler(&self) -> String {
        let mut ruler = String::new();
        for (offset, number) in (self.first[0] + 1..)
            .take(self.shown[0])
            .enumerate()
            .filter(|(_, number)| number % 5 == 0 || *number == 1)
        {
            ruler += &format!(
                "{number:>width$}",
                width = LEFT + 2 * offset + 2 - ruler.len()
            );
        }
        paint(self.color(Style::new().dimmed()), ruler)
    }

    fn row(&self, scene: &Scene, row: u8) -> String {
        let mut line = paint(
            self.color(Style::new().dimmed()),
            format_args!("{:>LEFT$}", u16::from(row) + 1),
        );
        let marks: Vec<_> = scene
            .advice
            .iter()
            .flat_map(|advice| &advice.marks)
            .filter(|mark| mark.0.row == row && !scene.options.is_paused)
            .collect();
        for pos in (self.first[0]..).take(self.shown[0]).map(|col| Pos {
            row,
            col: col as u8,
        }) {
            let tile = scene.tiles[pos];
            let (sign, look) = marks
                .iter()
                .rfind(|mark| mark.0 == pos)
                .map_or((' ', style::of_tile(tile)), |mark| {
                    style::of_emphasis(mark.1)
                });
            let look = if scene.cursor == Some(pos) {
                self.color(look).invert()
            } else {
                self.color(look)
            };
            let tags = scene
                .advice
                .iter()
                .flat_map(|advice| &advice.tags)
                .filter(|_| !scene.options.is_paused);
            line.push(
                tags.filter(|tag| tag.pos == pos)
                    .map(|tag| tag.letter)
                    .next_back()
                    .unwrap_or(sign),
            );
            line += &paint(look, style::symbol(tile));
        }
        line
    }
}

/// The main keys that work now, with no entry split between two lines.
fn legend(scene: &Scene, text: &Text, width: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    let in_legend = |item: table::Item| {
        let word = item.legend.filter(|_| item.is_enabled)?;
        Some((word, vec![*item.keys.first()?]))
    };
    for (word, keys) in table::key_list(Interface::Console, &scene.options, in_legend) {
        let keys: String = keys
            .iter()
            .map(|key| text.say(&key.name(CommandKey::Ctrl)))
            .collect();
        let entry = format!("{keys} {}", text.say(&word));
        match lines.last_mut() {
            Some(line) if display_width(line) + 2 + display_width(&entry) <= width => {
                *line += &format!("  {entry}")
            }
            _ => lines.push(entry),
        }
    }
    lines
}

fn messages(scene: &Scene) -> Vec<Message> {
    let typed = msg!("typed-line", text = scene.panel_text());
    let mut messages = scene.notices.clone();
    match &scene.panel {
        Some(Panel::NamePrompt { level, .. }) => {
            return vec![msg!("name-prompt", level = level.key()), typed];
        }
        // A console imports by the command line.
        Some(Panel::WhoseGames(_)) => {}
        Some(Panel::Unsaved { games, .. }) => {
            messages.truncate(1);
            messages.extend([msg!("unsaved", games = *games), msg!("unsaved-keys"), typed]);
            return messages;
        }
        Some(Panel::NoDeal { cause, retry }) => {
            return vec![
                cause.clone(),
                msg!("no-deal-keys", retries = u8::from(retry.is_some())),
            ];
        }
        Some(Panel::BestTimes { times, .. }) => {
            messages.extend(Level::ALL.into_iter().zip(times).map(|(level, best)| {
                let [level, time, name] = best_time_row(level, best.as_ref());
                msg!("best-row", level = level, time = time, name = name)
            }))
        }
        None if scene.options.is_paused => messages.push(msg!("paused")),
        None => match scene
            .advice
            .as_ref()
            .filter(|advice| !advice.lines.is_empty())
        {
            Some(advice) => {
                messages.extend(advice.lines.iter().cloned());
                messages.extend(
                    advice
                        .turns
                        .contains(&true)
                        .then(|| msg!("page-keys", last = u8::from(!advice.turns[1]))),
                );
            }
            None => messages.extend(scene.status.clone()),
        },
    }
    match scene.options.phase {
        Phase::Won => messages.push(msg!("play-again")),
        Phase::Lost => messages.push(msg!("play-again-or-undo")),
        Phase::Ready | Phase::Playing | Phase::Watching | Phase::Analysing | Phase::Practising => {}
    }
    messages
}
