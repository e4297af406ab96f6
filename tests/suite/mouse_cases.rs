//! Runs `data/mouse-cases.txt`, whose head explains its notation, through `App`.

use winmine::grid::Pos;
use winmine::mouse::{Action, Button, Point, Spot};
use winmine::ui::{Command, led_text};

use crate::table::{Table, at, layout};

fn cell(text: &str) -> Pos {
    let (col, row) = text.split_once(',').unwrap();
    at(row.parse().unwrap(), col.parse().unwrap())
}

/// We deal at the first click, so a case's layout is dealt with the spare's move made.
fn dealt(case: &str) -> String {
    let value = |key: &str| case.lines().find_map(|line| line.strip_prefix(key));
    let mut rows: Vec<Vec<char>> = value("layout ")
        .unwrap()
        .split('/')
        .map(|row| row.chars().collect())
        .collect();
    if let Some(spare) = value("spare ").map(cell) {
        let mines = layout(value("layout ").unwrap());
        let opened = case
            .split("open ")
            .skip(1)
            .map(|rest| cell(&rest[..3]))
            .find(|&pos| mines.is_mine(pos))
            .unwrap();
        rows[usize::from(opened.row)][usize::from(opened.col)] = '.';
        rows[usize::from(spare.row)][usize::from(spare.col)] = '*';
    }
    rows.iter()
        .map(String::from_iter)
        .collect::<Vec<_>>()
        .join("/")
}

struct Player {
    table: Table,
    spot: Spot,
    shift: bool,
}

impl Player {
    fn step(&mut self, step: &str) {
        let button = |name: &str| match name {
            "L" => Button::Left,
            "R" => Button::Right,
            _ => Button::Middle,
        };
        match step.split_once(' ').unwrap_or((step, "")) {
            ("to", place) => {
                self.spot = match place {
                    "face" => Spot::Face,
                    "frame" | "out" => Spot::Elsewhere,
                    _ => Spot::Field(Point::centre_of(cell(place))),
                };
                self.table.app.pointer(Action::Move, self.spot);
            }
            ("open", place) => self.steps(&format!("to {place}; L+; L-")),
            ("mark", place) => self.steps(&format!("to {place}; R+; R-")),
            ("chord", place) => self.steps(&format!("to {place}; M+; M-")),
            ("wait", ms) => self.table.wait(ms.parse().unwrap()),
            ("minimise" | "restore", _) => {
                self.table.command(Command::Minimised(step == "minimise"))
            }
            ("marks", state) => self
                .table
                .configure(|settings| settings.marks = state == "on"),
            ("F2", _) => self.table.command(Command::NewGame),
            ("S+" | "S-", _) => self.shift = step == "S+",
            ("L+" | "R+" | "M+", _) => self
                .table
                .app
                .pointer(Action::press(button(&step[..1]), self.shift), self.spot),
            ("L-" | "R-" | "M-", _) => self
                .table
                .app
                .pointer(Action::Release(button(&step[..1])), self.spot),
            _ => panic!("unknown step {step}"),
        }
    }

    fn steps(&mut self, steps: &str) {
        steps.split("; ").for_each(|step| self.step(step));
    }

    fn shown(&self) -> String {
        let ui = self.table.ui();
        let state = format!("{:?} {:?}", ui.options.phase, ui.faces.last().unwrap()).to_lowercase();
        format!(
            "{state} {} {} {}",
            led_text(ui.mines_left),
            led_text(self.table.timer() as i32),
            self.table.picture()
        )
    }
}

#[test]
fn every_conformance_case_passes() {
    let cases: Vec<_> = include_str!("../data/mouse-cases.txt")
        .split("\ncase ")
        .skip(1)
        .collect();
    assert_eq!(cases.len(), 38);
    for case in cases {
        let mut player = Player {
            table: Table::on(&dealt(case)),
            spot: Spot::Elsewhere,
            shift: false,
        };
        for line in case.lines() {
            if let Some(steps) = line.strip_prefix("do ") {
                player.steps(steps);
            } else if let Some(expected) = line.strip_prefix("expect ") {
                assert_eq!(player.shown(), expected, "in case {case}");
            }
        }
    }
}
