//! The prompt game through a pipe, and the cursor game in a pseudo-terminal.

use crossterm::event::{Event, KeyCode, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use egui::{Key, PointerButton};
use winmine::terminal::CursorGame;

use crate::command_line::Cli;
use crate::playing::SMALL;
use crate::table::{Table, TestClock, at, board, picture, setup};
use crate::window_rig::Rig;

fn prompt(input: &str) -> String {
    let cli = Cli::new();
    cli.write("board.txt", SMALL.replace('/', "\n"));
    cli.ok(
        &["play", "--prompt", "--board", "board.txt"],
        &input.replace(' ', "\n"),
    )
}

#[test]
fn the_prompt_game_shows_one_square_a_move_and_ends_at_a_bomb() {
    let output = prompt("2 0 4 1 1 0 0 3 ");
    assert!(
        output.contains(
            "Current Score:2\n     0  1  2  3  4\n  0  #  #  #  #   \n  1  #  1  #  #  #\n"
        ),
        "{output}"
    );
    assert!(output.contains("Final Score:2") && output.matches("3. Quit").count() == 2);
}

#[test]
fn the_prompt_game_floods_when_asked_and_notices_a_win() {
    assert!(
        prompt("4 2 0 4 3 0 2 4 3 3 3 4 ")
            .contains("You win! Every safe square is seen. Final Score:18")
    );
}

#[test]
fn the_prompt_game_asks_again_and_quits_on_minus_one() {
    let output = prompt("x 2 4 one  1 5 -1 2 ");
    assert_eq!(
        (
            output.matches("Please enter").count(),
            output.matches("3. Quit").count()
        ),
        (5, 1)
    );
}

#[test]
fn the_prompt_game_takes_settings_and_deals_anew_on_each_run() {
    let moves: String = (0..15)
        .flat_map(|row| (0..15).map(move |col| format!("{row}\n{col}\n")))
        .collect();
    let run = || {
        Cli::new().ok(
            &["play", "--prompt"],
            &format!("1\n16\n15\n21\n20\n2\n{moves}"),
        )
    };
    let output = run();
    assert!(
        output.contains("Size: 10 x 10   Bombs: 10")
            && output.contains("Size: 15 x 15   Bombs: 20")
    );
    assert_ne!(output, run());
}

#[test]
fn one_script_leaves_the_same_board_everywhere() {
    let script = [
        ('o', 0, 4),
        ('m', 2, 3),
        ('m', 3, 4),
        ('m', 3, 4),
        ('c', 1, 4),
        ('m', 3, 0),
        ('o', 0, 0),
    ];
    let (mut table, mut window) = (Table::on(SMALL), Rig::new(None, board(SMALL)));
    let mut console = CursorGame::new(
        setup(None, &TestClock::default(), None, board(SMALL)),
        false,
    );
    console.event(&Event::Resize(80, 24));
    console.lines();
    for (act, row, col) in script {
        let (ours, theirs, terminals) = match act {
            'o' => (
                winmine::mouse::Button::Left,
                PointerButton::Primary,
                MouseButton::Left,
            ),
            'm' => (
                winmine::mouse::Button::Right,
                PointerButton::Secondary,
                MouseButton::Right,
            ),
            _ => (
                winmine::mouse::Button::Middle,
                PointerButton::Middle,
                MouseButton::Middle,
            ),
        };
        table.click(ours, at(row, col));
        window.click_cell(theirs, row, col);
        for kind in [
            MouseEventKind::Down(terminals),
            MouseEventKind::Up(terminals),
        ] {
            console.event(&Event::Mouse(MouseEvent {
                kind,
                column: 4 + 2 * u16::from(col),
                row: 2 + u16::from(row),
                modifiers: KeyModifiers::NONE,
            }));
        }
    }
    assert_eq!(table.picture(), "@1.../#1111/###F1/X###?");
    assert_eq!(
        [window.picture(), picture(&console.app.ui().tiles)],
        [table.picture(), table.picture()]
    );
    window.keys(&[Key::F2]);
    console.event(&Event::Key(KeyCode::Char('y').into()));
    assert_eq!(window.picture(), picture(&console.app.ui().tiles));
}

#[cfg(unix)]
mod in_a_terminal {
    use std::io::{Read, Write};
    use std::sync::mpsc::{self, Receiver};
    use std::time::Duration;

    use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

    use crate::command_line::{Cli, PROGRAM};
    use crate::playing::SMALL;

    struct Terminal {
        master: Box<dyn MasterPty + Send>,
        child: Box<dyn Child + Send + Sync>,
        keyboard: Box<dyn Write + Send>,
        output: Receiver<Vec<u8>>,
        parser: vt100::Parser,
    }

    impl Terminal {
        fn new(cli: &Cli, args: &[&str], no_color: &str) -> Self {
            let pty = native_pty_system().openpty(PtySize::default()).unwrap();
            let mut command = CommandBuilder::new(PROGRAM);
            command.args(args);
            command.cwd(cli.0.path());
            command.env("WINMINE_HOME", cli.0.path());
            command.env("NO_COLOR", no_color);
            let (mut reader, (sender, output)) =
                (pty.master.try_clone_reader().unwrap(), mpsc::channel());
            std::thread::spawn(move || {
                let mut bytes = [0; 4096];
                while let Ok(len @ 1..) = reader.read(&mut bytes) {
                    _ = sender.send(bytes[..len].to_vec());
                }
            });
            let (child, keyboard) = (
                pty.slave.spawn_command(command).unwrap(),
                pty.master.take_writer().unwrap(),
            );
            let mut this = Self {
                master: pty.master,
                child,
                keyboard,
                output,
                parser: vt100::Parser::default(),
            };
            this.expect("", "Q quit");
            this
        }

        fn until(&mut self, is_ready: impl Fn(&vt100::Screen) -> bool) {
            while !is_ready(self.parser.screen()) {
                let bytes = self.output.recv_timeout(Duration::from_secs(30));
                self.parser.process(
                    &bytes.unwrap_or_else(|_| {
                        panic!("stuck at:\n{}", self.parser.screen().contents())
                    }),
                );
            }
        }

        fn expect(&mut self, keys: &str, text: &str) {
            self.keyboard.write_all(keys.as_bytes()).unwrap();
            self.until(|screen| screen.contents().contains(text));
        }

        fn has_color(&self) -> bool {
            (0..24).any(|row| {
                (0..80).any(|col| {
                    self.parser.screen().cell(row, col).unwrap().fgcolor() != vt100::Color::Default
                })
            })
        }

        fn assert_restored(mut self) {
            self.until(|screen| !screen.alternate_screen());
            assert!(self.child.wait().unwrap().success());
            let screen = self.parser.screen();
            assert!(
                !screen.hide_cursor()
                    && screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None
            );
            assert!(
                format!("{:?}", self.master.get_termios().unwrap().local_flags).contains("ICANON")
            );
        }
    }

    #[test]
    fn the_cursor_game_is_played_to_a_win() {
        let cli = Cli::new();
        cli.write("board.txt", SMALL.replace('/', "\n"));
        let mut terminal = Terminal::new(&cli, &["play", "--board", "board.txt"], "");
        terminal.expect("f\x1b[C\x1b[C ", "  1 # 1 0 0 0");
        assert!(terminal.has_color());
        terminal.expect("hhh", " safe.");
        terminal.expect("sa\rsddfd s a ", "Play again? (y/n)");
        terminal.expect("", "[B-)]");
        terminal.expect("y", "  1 - - - - -");
        terminal.keyboard.write_all(b"q").unwrap();
        terminal.assert_restored();
        assert_eq!(cli.json(&["stats"], "")[0]["won"], 1);
    }

    #[test]
    fn expert_fits_and_a_smaller_terminal_scrolls() {
        let cli = Cli::new();
        let mut terminal = Terminal::new(&cli, &["play", "--level", "expert"], "1");
        terminal.expect("", &format!(" 16{}", " -".repeat(30)));
        assert!(!terminal.has_color());
        terminal
            .master
            .resize(PtySize {
                rows: 12,
                cols: 23,
                ..PtySize::default()
            })
            .unwrap();
        terminal
            .parser
            .screen_mut()
            .set_size(12.try_into().unwrap(), 23.try_into().unwrap());
        terminal.until(|screen| !screen.contents().contains("  5 -"));
        terminal.expect("SSSDDDDDDf", &format!(" 16{} #", " -".repeat(9)));
        terminal.keyboard.write_all(b"\x03").unwrap();
        terminal.assert_restored();
    }

    #[test]
    fn a_signal_restores_the_terminal_and_keeps_the_game() {
        let cli = Cli::new();
        let mut terminal = Terminal::new(&cli, &["play"], "");
        terminal.expect("f", "  1 #");
        let kill = format!("kill {}", terminal.child.process_id().unwrap());
        assert!(
            std::process::Command::new("sh")
                .args(["-c", &kill])
                .status()
                .unwrap()
                .success()
        );
        terminal.assert_restored();
        let mut again = Terminal::new(&cli, &["play"], "");
        again.expect("p", "  1 #");
        again.child.kill().unwrap();
    }
}
