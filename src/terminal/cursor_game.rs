//! The cursor game: the field drawn in place, played with keys or the mouse.

use std::io::{self, Write};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use crossterm::event::{
    self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent,
    MouseEventKind,
};
use crossterm::terminal::{self, Clear, ClearType};
use crossterm::{cursor, queue};

use super::picture::Picture;
use super::raw_mode::RawMode;
use crate::app::{App, Setup};
use crate::deal::FirstClick;
use crate::grid::Pos;
use crate::message::msg;
use crate::mouse::{Action, Button, Spot};
use crate::text::Text;
use crate::ui::keys::{Key, KeyPress};
use crate::ui::table::{self, Choice, Interface};
use crate::ui::{ArchiveCommand, Command, CursorCommand, Panel, Scene, StageCommand, Subject};

/// How often to look for a signal, and for the answer of a background job.
const IDLE_POLL: Duration = Duration::from_millis(250);
const BUSY_POLL: Duration = Duration::from_millis(1);

pub struct CursorGame {
    pub app: App<Scene>,
    text: Text,
    picture: Picture,
}

/// Read on a thread of their own, because crossterm never returns once the terminal has gone.
fn events() -> io::Result<Receiver<io::Result<Event>>> {
    // Resizes are noticed from the first poll on, which must come before the size is asked for.
    event::poll(Duration::ZERO)?;
    let (sender, events) = mpsc::sync_channel(64);
    thread::spawn(move || while sender.send(event::read()).is_ok() {});
    Ok(events)
}

impl CursorGame {
    pub fn new(setup: Setup, has_color: bool) -> Self {
        let text = Text::new(setup.settings.language.as_deref());
        let mut this = Self {
            app: App::new(Scene::default(), setup, || ()),
            text,
            picture: Picture::default(),
        };
        this.picture.has_color = has_color;
        this.app
            .command(CursorCommand::Place(Pos::default()).into());
        this
    }

    /// Plays on the real terminal until the player quits.
    pub fn run(mut self) -> io::Result<()> {
        let result = RawMode::begin().and_then(|raw_mode| self.play(&raw_mode));
        self.app.exit_program();
        match self.app.ui().panel {
            // A signal has ended the program, so nobody can be asked.
            Some(Panel::Unsaved { games, .. }) if !self.app.ui().is_closed => Err(
                io::Error::other(self.text.say(&msg!("unsaved-lost", games = games))),
            ),
            _ => result,
        }
    }

    fn play(&mut self, raw_mode: &RawMode) -> io::Result<()> {
        let mut drawn = Vec::new();
        let events = events()?;
        let (columns, rows) = terminal::size()?;
        self.event(&Event::Resize(columns, rows));
        while !self.app.ui().is_closed && !raw_mode.is_over() {
            let wait = self
                .app
                .tick()
                .unwrap_or(IDLE_POLL)
                .min(if self.app.is_busy() {
                    BUSY_POLL
                } else {
                    IDLE_POLL
                });
            let mut event = events.try_recv().ok();
            if event.is_none() {
                self.draw(&mut drawn)?;
                event = events.recv_timeout(wait).ok();
            }
            if let Some(event) = event.transpose()? {
                if matches!(event, Event::Resize(..)) {
                    drawn.clear();
                }
                self.event(&event);
            }
        }
        Ok(())
    }

    /// The scene, a string a line.
    pub fn lines(&mut self) -> Vec<String> {
        self.picture.lines(self.app.ui(), &self.text)
    }

    /// Rewrites the lines that differ from those on the terminal.
    fn draw(&mut self, drawn: &mut Vec<String>) -> io::Result<()> {
        let lines = self.lines();
        if lines == *drawn {
            return Ok(());
        }
        let mut bytes = Vec::new();
        queue!(bytes, cursor::Hide)?;
        for (row, line) in lines
            .iter()
            .enumerate()
            .filter(|&(row, line)| drawn.get(row) != Some(line))
        {
            queue!(
                bytes,
                cursor::MoveTo(0, row as u16),
                Clear(ClearType::CurrentLine)
            )?;
            bytes.extend(line.bytes());
        }
        // Screen readers and braille displays follow the terminal's own cursor.
        if let Some([column, row]) = self.app.ui().cursor.and_then(|pos| self.picture.place(pos)) {
            queue!(
                bytes,
                cursor::MoveTo(column as u16, row as u16),
                cursor::Show
            )?;
        }
        *drawn = lines;
        io::stdout()
            .write_all(&bytes)
            .and_then(|()| io::stdout().flush())
    }

    pub fn event(&mut self, event: &Event) {
        match *event {
            Event::Resize(columns, rows) => self.picture.size = [columns, rows].map(usize::from),
            Event::Key(key) if key.kind != KeyEventKind::Release => self.key(key),
            Event::Mouse(mouse)
                if matches!(self.app.ui().panel, None | Some(Panel::BestTimes { .. })) =>
            {
                self.mouse(mouse)
            }
            Event::FocusLost => self.app.pointer(Action::Cancel, Spot::Elsewhere),
            _ => {}
        }
    }

    fn mouse(&mut self, mouse: MouseEvent) {
        let button = |button| match button {
            MouseButton::Left => Button::Left,
            MouseButton::Right => Button::Right,
            MouseButton::Middle => Button::Middle,
        };
        let action = match mouse.kind {
            MouseEventKind::Down(pressed) => {
                self.app.command(Command::ClosePanel);
                Action::press(
                    button(pressed),
                    mouse.modifiers.contains(KeyModifiers::SHIFT),
                )
            }
            MouseEventKind::Up(released) => Action::Release(button(released)),
            MouseEventKind::Drag(_) | MouseEventKind::Moved => Action::Move,
            MouseEventKind::ScrollUp => return self.picture.scroll([0, -3]),
            MouseEventKind::ScrollDown => return self.picture.scroll([0, 3]),
            MouseEventKind::ScrollLeft => return self.picture.scroll([-3, 0]),
            MouseEventKind::ScrollRight => return self.picture.scroll([3, 0]),
        };
        self.app.pointer(
            action,
            self.picture.spot(mouse.column.into(), mouse.row.into()),
        );
    }

    fn key(&mut self, event: KeyEvent) {
        let Some(press) = key_press(event) else {
            return;
        };
        let scene = self.app.ui();
        let from_table =
            table::on_key(Interface::Console, &scene.options, press).map(|item| item.choice);
        let is_control = matches!(press.key, Key::Control(_));
        let commands = match (&scene.panel, from_table) {
            (None | Some(Panel::BestTimes { .. }), from_table) => {
                let mut commands = vec![Command::ClosePanel];
                if !scene.notices.is_empty() {
                    commands.push(ArchiveCommand::DismissNotices.into());
                }
                if let Some(Choice::App(command)) = from_table {
                    commands.push(command);
                }
                commands
            }
            (Some(Panel::Unsaved { .. }), Some(Choice::App(Command::Exit))) if is_control => {
                vec![ArchiveCommand::ExitUnsaved.into()]
            }
            (Some(_), Some(Choice::App(Command::Exit))) if is_control => vec![Command::Exit],
            (Some(_), _) if is_control => Vec::new(),
            (Some(panel), _) => answer(panel, scene.typed.clone().unwrap_or_default(), event.code),
        };
        commands
            .into_iter()
            .for_each(|command| self.app.command(command));
    }
}

/// What a key does while a panel asks something. The first key typed replaces a name on offer.
fn answer(panel: &Panel, mut typed: String, code: KeyCode) -> Vec<Command> {
    vec![match (panel, code) {
        (Panel::NoDeal { .. }, KeyCode::Char('o')) => StageCommand::Deal(FirstClick::Safe).into(),
        (
            Panel::NoDeal {
                retry: Some(rule), ..
            },
            KeyCode::Char('t'),
        ) => StageCommand::Deal(*rule).into(),
        (Panel::NamePrompt { .. }, KeyCode::Enter | KeyCode::Esc) => {
            ArchiveCommand::ConfirmName.into()
        }
        (Panel::NoDeal { .. }, _) | (_, KeyCode::Esc) => Command::ClosePanel,
        (_, KeyCode::Enter) if typed.is_empty() => Command::Exit,
        (_, KeyCode::Enter) => {
            let save = ArchiveCommand::SaveAs(typed.into());
            return vec![
                ArchiveCommand::ChooseToSave(Subject::Unsaved).into(),
                save.into(),
            ];
        }
        (_, KeyCode::Char(letter)) => ArchiveCommand::Type(format!("{typed}{letter}")).into(),
        (_, KeyCode::Backspace) => {
            typed.pop();
            ArchiveCommand::Type(typed).into()
        }
        _ => return Vec::new(),
    }]
}

fn key_press(event: KeyEvent) -> Option<KeyPress> {
    // AltGr counts as both, and types a letter.
    let has_control = event.modifiers.contains(KeyModifiers::CONTROL)
        && !event.modifiers.contains(KeyModifiers::ALT);
    let key = match event.code {
        KeyCode::Char(letter) if has_control => Key::Control(letter.to_ascii_lowercase()),
        KeyCode::Char(letter) => Key::Char(letter.to_ascii_lowercase()),
        KeyCode::Backspace => Key::Char('\u{8}'),
        KeyCode::F(number) => Key::Function(number),
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Enter => Key::Enter,
        KeyCode::Tab | KeyCode::BackTab => Key::Tab,
        KeyCode::Esc => Key::Escape,
        _ => return None,
    };
    Some(KeyPress {
        key,
        place: None,
        shift: event.modifiers.contains(KeyModifiers::SHIFT),
    })
}
