//! The Statistics window: its list of games, its chooser and its delete question.

use egui::PointerButton::Primary;
use egui::accesskit::Role;
use egui::{Key, Modifiers};
use egui_kittest::kittest::{NodeT, Queryable};
use winmine::ui::Phase;
use winmine::window::host::Program;

use crate::playing::SMALL;
use crate::table::board;
use crate::window_rig::{Rig, click};

#[test]
fn statistics_lists_a_game_to_watch_and_to_delete() {
    let mut rig = Rig::new(None, board(SMALL));
    [(0, 4), (0, 0)]
        .into_iter()
        .for_each(|(row, col)| rig.click_cell(Primary, row, col));
    for action in ["Watch", "Delete"] {
        rig.keys(&[Key::F4]);
        let row = rig
            .top()
            .get_by_role(Role::ListBoxOption)
            .accesskit_node()
            .label()
            .unwrap();
        assert!(row.contains("Lost") && row.contains("known board"));
        rig.click(&row);
        rig.click(action);
        assert_eq!(rig.scene().options.phase, Phase::Watching);
    }
    rig.run_steps(50);
    rig.click("Delete");
    assert_eq!(
        rig.scene()
            .statistics
            .as_ref()
            .unwrap()
            .ledger
            .totals
            .played,
        0
    );
}

#[test]
fn the_list_of_games_is_worked_by_keys() {
    let mut rig = Rig::new(None, board(SMALL));
    for second in 1..=30 {
        rig.click_cell(Primary, 0, 4);
        rig.clock.pass(1000 * second);
        rig.click_cell(Primary, 0, 0);
        rig.keys(&[Key::F3]);
    }
    rig.keys(&[Key::F4]);
    assert!(rig.shows(", 30.000,") && !rig.shows(", 2.000,"));
    rig.keys(&[Key::End, Key::ArrowUp, Key::Delete]);
    assert!(rig.shows(", 2.000,") && rig.shows("Delete this game (Lost, 2.000 s)"));
    rig.keys(&[Key::Enter]);
    assert!(rig.shows(", 2.000,") && !rig.shows("Delete this game"));
    rig.keys(&[Key::Delete]);
    rig.chord(Modifiers::SHIFT, Key::Tab);
    rig.keys(&[Key::Enter]);
    assert!(rig.shows(", 3.000,") && !rig.shows(", 2.000,"));
    rig.keys(&[Key::Home, Key::ArrowDown, Key::Enter]);
    assert_eq!(rig.scene().replay.as_ref().unwrap().length_ms, 29_000);
}

#[test]
fn the_arrow_keys_choose_the_board_of_statistics() {
    let mut rig = Rig::new(None, board(SMALL));
    rig.click_cell(Primary, 0, 0);
    rig.chord(Modifiers::COMMAND, Key::Num1);
    rig.click_cell(Primary, 0, 0);
    rig.keys(&[Key::F2, Key::F4]);
    (0..13).for_each(|_| rig.chord(Modifiers::SHIFT, Key::Tab));
    // The boards that were played come first, and then the usual ones.
    for (key, width) in [
        (Key::ArrowDown, 5),
        (Key::ArrowDown, 16),
        (Key::ArrowUp, 5),
        (Key::ArrowUp, 9),
        (Key::ArrowUp, 9),
    ] {
        rig.keys(&[key]);
        let shown = rig.scene().statistics.as_ref().unwrap().query.spec;
        assert_eq!(shown.size().width(), width);
    }
}

#[test]
fn a_double_click_deletes_no_game() {
    let mut rig = Rig::new(None, board(SMALL));
    rig.click_cell(Primary, 0, 0);
    rig.keys(&[Key::F4, Key::Home, Key::Delete]);
    let answer = rig.top().get_by_label("Delete").rect();
    rig.keys(&[Key::Escape]);
    let both = answer.intersect(rig.top().get_by_label("Delete").rect());
    assert!(both.is_positive());
    for _ in 0..2 {
        rig.send(click(both.center(), Primary));
    }
    assert!(rig.shows("Delete this game") && rig.shows("known board"));
}

#[test]
fn enlarged_it_still_fits_a_small_screen() {
    let mut rig = Rig::new(None, None);
    let screen = egui::vec2(1366.0, 768.0);
    rig.desktop.borrow_mut().work_area_px =
        Some(egui::Rect::from_min_size(egui::Pos2::ZERO, screen));
    rig.configure(|settings| settings.zoom_menus = true);
    rig.keys(&[Key::F4]);
    let zoom = rig.top().ctx.zoom_factor();
    let [size_pt, _] = rig.window.borrow().dialog_windows()[0]
        .resizable_pt
        .unwrap();
    assert!(zoom > 1.0 && (screen - size_pt * zoom).min_elem() > 0.0);
}
