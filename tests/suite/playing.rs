//! Live play through `App`: the faults that other Minesweepers have, and play without a mouse.

use winmine::mouse::{Action, Button, Point, Spot};
use winmine::settings::ShowFigures;
use winmine::ui::{
    Act, Aim, Command, CursorCommand, Extra, Phase, Sound, StageCommand, Tile, led_text,
};

use crate::table::{Table, at, english};

/// Its counts are `*1... / 11111 / ..1*1 / ..111`.
pub const SMALL: &str = "*..../...../...*./.....";

#[test]
fn the_counter_holds_at_minus_99_and_keeps_the_true_count() {
    let mut table = Table::seeded("expert", 1);
    table.configure(|settings| settings.marks = false);
    let size = table.tiles().size();
    size.positions().for_each(|pos| table.app.cell_mark(pos));
    assert_eq!(led_text(table.ui().mines_left), "-99");
    size.positions()
        .skip(100)
        .for_each(|pos| table.app.cell_mark(pos));
    assert_eq!(led_text(table.ui().mines_left), "-01");
}

#[test]
fn a_flag_that_stopped_a_flood_does_not_stop_the_win() {
    let mut table = Table::on("*...");
    table.mark(0, 2);
    table.open(0, 3);
    (0..2).for_each(|_| table.mark(0, 2));
    table.open(0, 2);
    assert_eq!(
        (table.ui().options.phase, table.ui().mines_left),
        (Phase::Won, 0)
    );
}

#[test]
fn a_new_game_in_mid_chord_leaves_no_cell_sunken() {
    let mut table = Table::on(SMALL);
    table.open(1, 1);
    for _ in 0..50 {
        table.click(Button::Middle, at(1, 1));
        table.wait(10);
    }
    let spot = Spot::Field(Point::centre_of(at(1, 1)));
    table.app.pointer(Action::Press(Button::Middle), spot);
    table.command(Command::NewGame);
    table.app.pointer(Action::Release(Button::Middle), spot);
    assert_eq!(
        (table.picture().as_str(), table.timer()),
        ("#####/#####/#####/#####", 0)
    );
}

#[test]
fn every_order_of_a_chord_makes_one_chord_at_most() {
    let orders = [[Button::Left, Button::Right], [Button::Right, Button::Left]];
    let (on, beside) = (
        Spot::Field(Point::centre_of(at(1, 1))),
        Spot::Field(Point::centre_of(at(3, 4))),
    );
    for (presses, releases) in orders
        .into_iter()
        .flat_map(|presses| orders.map(|releases| (presses, releases)))
    {
        for (interruption, spot, chords) in [
            (Action::Move, on, true),
            (Action::Move, Spot::Elsewhere, false),
            (Action::Cancel, on, false),
        ] {
            let mut table = Table::on(SMALL);
            table.open(1, 1);
            table.mark(0, 0);
            presses
                .into_iter()
                .for_each(|button| table.app.pointer(Action::Press(button), on));
            table.app.pointer(interruption, spot);
            table.app.pointer(Action::Release(releases[0]), spot);
            table.app.pointer(Action::Release(releases[1]), beside);
            assert_eq!(
                table.picture(),
                if chords {
                    "F1.../11111/..1##/..1##"
                } else {
                    "F####/#1###/#####/#####"
                }
            );
        }
    }
}

#[test]
fn a_pause_stops_the_timer_hides_the_field_and_ends_without_a_move() {
    let mut table = Table::on(SMALL);
    table.configure(|settings| settings.sound = true);
    table.open(1, 1);
    (0..50).for_each(|_| table.wait(100));
    table.command(StageCommand::TogglePause);
    table.wait(10_000);
    assert_eq!(table.picture(), "#####/#####/#####/#####");
    table.open(0, 0);
    assert_eq!(table.picture(), "#####/#1###/#####/#####");
    (0..49).for_each(|_| table.wait(100));
    assert_eq!(table.ui().clock, (0..=10).collect::<Vec<_>>());
    table.open(0, 0);
    assert_eq!(
        table.ui().sounds,
        [[Sound::Tick; 10].as_slice(), &[Sound::Loss]].concat()
    );
}

#[test]
fn an_idle_game_asks_for_no_wake_up_and_makes_no_sound() {
    let mut table = Table::on(SMALL);
    assert_eq!(table.app.tick(), None);
    table.open(1, 1);
    assert_eq!(table.app.tick(), Some(std::time::Duration::from_secs(1)));
    table.command(Command::Minimised(true));
    assert_eq!(table.app.tick(), None);
    table.command(Command::Minimised(false));
    table.open(0, 0);
    assert_eq!(
        (table.app.tick(), &table.ui().panel, table.ui().sounds.len()),
        (None, &None, 0)
    );
}

#[test]
fn only_changed_cells_are_drawn() {
    let mut table = Table::seeded("255x255/1", 1);
    table.app.cell_mark(at(254, 254));
    assert_eq!(table.ui().cells_drawn, 1);
    table.app.cell_open(at(0, 0));
    assert_eq!(table.ui().cells_drawn, 255 * 255 - 1);
}

#[test]
fn the_left_button_alone_wins() {
    let mut table = Table::on(SMALL);
    table.configure(|settings| settings.click_chords = true);
    table.open(0, 4);
    table.command(Command::ToggleFlagMode);
    table.open(0, 0);
    table.open(2, 3);
    table.command(Command::ToggleFlagMode);
    [(1, 1), (1, 4), (2, 4)]
        .into_iter()
        .for_each(|(row, col)| table.open(row, col));
    assert_eq!(table.picture(), "F1.../11111/..1F1/..111");
}

#[test]
fn pointing_and_pressing_keys_wins() {
    let mut table = Table::on(SMALL);
    for (row, col, act) in [
        (0, 4, Act::Primary),
        (2, 3, Act::Mark),
        (3, 0, Act::Primary),
        (1, 4, Act::Primary),
        (2, 4, Act::Chord),
    ] {
        table
            .app
            .pointer(Action::Move, Spot::Field(Point::centre_of(at(row, col))));
        table.command(Command::Act(Aim::Pointer, act));
    }
    assert_eq!(table.ui().options.phase, Phase::Won);
}

#[test]
fn the_cursor_appears_before_it_acts_and_finds_unfinished_numbers() {
    let mut table = Table::on(SMALL);
    let cursor = |table: &Table| {
        table.last(|extra| {
            if let Extra::Cursor(cursor) = extra {
                Some(*cursor)
            } else {
                None
            }
        })
    };
    table.command(Command::Act(Aim::Cursor, Act::Primary));
    assert_eq!(
        (cursor(&table), table.tiles()[at(0, 0)]),
        (Some(at(0, 0)), Tile::Covered)
    );
    table.command(Command::Cursor(CursorCommand::Step { down: -1, right: 9 }));
    table.command(Command::Act(Aim::Cursor, Act::Primary));
    table.command(Command::Cursor(CursorCommand::NextUnfinished {
        backwards: false,
    }));
    assert_eq!(cursor(&table), Some(at(1, 1)));
    table.command(Command::Cursor(CursorCommand::NextUnfinished {
        backwards: true,
    }));
    table.command(Command::Cursor(CursorCommand::ReadAround));
    assert_eq!(
        english(table.ui().announced.last().unwrap()),
        "Row 1, column 2: 1. Around it: left covered, right blank, below left covered, below 1 and below right 1. Mines left: 2."
    );
}

#[test]
fn live_figures_count_clicks_and_keep_the_layout_secret_until_the_end() {
    let mut table = Table::on(SMALL);
    table.configure(|settings| settings.figures = ShowFigures::Live);
    table.open(1, 1);
    table.mark(0, 0);
    // The right press on the frame turns into a chord, so it is taken back. The flag is not.
    let number = Spot::Field(Point::centre_of(at(1, 1)));
    table
        .app
        .pointer(Action::Press(Button::Right), Spot::Elsewhere);
    for action in [
        Action::Move,
        Action::Press(Button::Left),
        Action::Release(Button::Left),
        Action::Release(Button::Right),
    ] {
        table.app.pointer(action, number);
    }
    table.wait(2500);
    assert_eq!(
        table.figures(),
        [
            "Time 2.500",
            "Left clicks 1",
            "Right clicks 1",
            "Double clicks 1",
            "Effective clicks 3",
            "Path 45",
            "No flags no"
        ]
    );
    table.open(2, 3);
    assert_eq!(
        table.figures()[7..16],
        [
            "3BV 5",
            "Openings 2",
            "Islands 1",
            "ZiNi 5",
            "8-way ZiNi 5",
            "Solved 3BV 2",
            "3BV/s 0.80",
            "Efficiency 50%",
            "Estimated time 6.250"
        ]
    );
}

#[test]
fn a_click_meant_for_the_board_before_does_nothing() {
    let mut table = Table::on(SMALL);
    table.open(15, 29);
    assert_eq!(table.ui().options.phase, Phase::Ready);
}

#[test]
fn a_stopped_clock_never_leaves_the_field_in_view() {
    let mut table = Table::on(SMALL);
    table.open(1, 1);
    table.command(Command::Minimised(true));
    table.app.cell_open(at(0, 4));
    assert_eq!(table.picture(), "#####/#####/#####/#####");
    table.command(Command::Minimised(false));
    assert_eq!(table.picture(), "#####/#1###/#####/#####");
}
