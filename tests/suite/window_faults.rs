//! Faults that the window once had, each with its right result.

use egui::PointerButton::{Primary, Secondary};
use egui::accesskit::Role;
use egui::{Event, Key, Modifiers, Rect, pos2, vec2};
use egui_kittest::kittest::{NodeT, Queryable};
use winmine::deal::FirstClick;
use winmine::message::Message;
use winmine::settings::{Theme, Zoom};
use winmine::ui::{ArchiveCommand, Phase, Subject, Tile};
use winmine::window::host::Program;

use crate::playing::SMALL;
use crate::table::{at, board, history};
use crate::window::level;
use crate::window_rig::{Rig, click, key_events};

fn notice(text: &str) -> ArchiveCommand {
    ArchiveCommand::Notify(Message {
        id: "verbatim",
        args: vec![("text", text.into())],
    })
}

#[test]
fn enter_closes_a_hint_and_sets_off_no_mine() {
    let mut rig = Rig::new(None, board(SMALL));
    rig.click_cell(Primary, 0, 4);
    (0..3).for_each(|_| rig.click_cell(Secondary, 0, 0));
    rig.keys(&[Key::H, Key::Enter, Key::Enter]);
    assert_eq!(
        (rig.scene().advice.is_none(), rig.scene().options.phase),
        (true, Phase::Playing)
    );
}

#[test]
fn no_hint_notice_menu_or_dialog_moves_the_field_or_leaves_the_work_area() {
    let area = Rect::from_min_size(pos2(0.0, 0.0), vec2(1366.0, 728.0));
    for (start, corner) in [
        ("expert", [0.0, 0.0]),
        ("expert", [183.0, 20.0]),
        ("expert", [364.0, 45.0]),
        ("beginner", [1036.0, 270.0]),
    ] {
        let mut rig = Rig::new(None, level(start));
        let inner = Rect::from_min_size(pos2(corner[0] + 1.0, corner[1] + 22.0), rig.size());
        let mut desktop = rig.desktop.borrow_mut();
        desktop.work_area_px = Some(area);
        desktop.inner_px = Some(inner);
        desktop.outer_px = Some(Rect::from_min_max(
            corner.into(),
            inner.max + vec2(1.0, 1.0),
        ));
        drop(desktop);
        rig.click_cell(Primary, 4, 4);
        let cells = |rig: &Rig| [rig.cell(0, 0), rig.cell(8, 8)];
        let before = cells(&rig);
        rig.command(notice(&"A long notice. ".repeat(30)));
        for key in [
            Key::Escape,
            Key::H,
            Key::H,
            Key::H,
            Key::G,
            Key::F10,
            Key::ArrowRight,
            Key::F10,
            Key::F5,
        ] {
            assert!(
                area.contains_rect(Rect::from_min_size(inner.min, rig.size())),
                "{start} at {corner:?} before {key:?}"
            );
            rig.harness
                .input_mut()
                .events
                .extend(key_events(Modifiers::NONE, key));
            for _ in 0..5 {
                rig.step();
                let mut commands = rig
                    .harness
                    .output()
                    .viewport_output
                    .values()
                    .flat_map(|viewport| &viewport.commands);
                assert!(
                    !commands
                        .any(|command| matches!(command, egui::ViewportCommand::OuterPosition(_)))
                );
                assert_eq!(cells(&rig), before, "{start} at {corner:?} after {key:?}");
            }
        }
    }
}

#[test]
fn alt_and_a_letter_goes_from_one_menu_to_another() {
    let mut rig = Rig::new(None, None);
    rig.chord(Modifiers::ALT, Key::G);
    rig.chord(Modifiers::ALT, Key::X);
    assert!(rig.shows("Statistics...") && !rig.window.borrow().is_closed());
}

#[test]
fn what_does_not_apply_is_greyed_and_does_nothing() {
    let mut rig = Rig::new(None, board(SMALL));
    rig.click("Extras");
    for label in ["Why Did I Lose?", "Undo", "Watch Replay"] {
        assert!(
            rig.harness
                .get_by_label(label)
                .accesskit_node()
                .is_disabled()
        );
        rig.click(label);
    }
    ["This Game", "Flag Mode"]
        .into_iter()
        .for_each(|label| rig.click(label));
    assert!(rig.scene().options.is_flag_mode && rig.scene().options.phase == Phase::Ready);
}

#[test]
fn the_newest_notice_comes_first() {
    let mut rig = Rig::new(None, None);
    ["old news", "fresh news"]
        .into_iter()
        .for_each(|text| rig.command(notice(text)));
    let top = |text| {
        rig.harness
            .get_by_role_and_label(Role::Label, text)
            .rect()
            .top()
    };
    assert!(top("fresh news") < top("old news"));
}

#[test]
fn cancel_and_the_close_button_take_back_every_option() {
    let mut rig = Rig::new(None, None);
    for by_button in [true, false] {
        rig.keys(&[Key::F5]);
        ["Dark", "No guessing"]
            .into_iter()
            .for_each(|label| rig.click(label));
        assert_eq!(rig.scene().settings().theme, Theme::Dark);
        if by_button {
            rig.click("Cancel");
        } else {
            rig.window.borrow_mut().close(Some(rig.dialogs[0].0));
            rig.send([]);
        }
        let scene = rig.scene();
        assert_eq!(
            (
                scene.settings().theme,
                scene.options.rule,
                rig.dialogs.len()
            ),
            (Theme::Classic, FirstClick::Safe, 0)
        );
    }
}

#[test]
fn mnemonics_paste_and_keys_typed_ahead_reach_a_dialog() {
    let mut rig = Rig::new(None, None);
    let opening = [
        key_events(Modifiers::ALT, Key::G),
        key_events(Modifiers::NONE, Key::C),
    ]
    .concat();
    rig.send(opening.into_iter().chain([Event::Text("12".into())]));
    rig.chord(Modifiers::ALT, Key::M);
    rig.send([Event::Paste("34".into())]);
    rig.keys(&[Key::Enter]);
    assert_eq!(rig.scene().options.difficulty.spec().to_string(), "9x12/34");
}

#[test]
fn every_quarter_of_zoom_gives_even_cells_whose_outermost_pixels_react() {
    let mut rig = Rig::new(None, board(SMALL));
    rig.configure(|settings| (settings.zoom, settings.marks) = (Some(Zoom::nearest(1.0)), false));
    for side in (20..=48).step_by(4) {
        let wheel = Event::MouseWheel {
            unit: egui::MouseWheelUnit::Line,
            delta: vec2(0.0, 1.0),
            phase: egui::TouchPhase::Move,
            source: egui::MouseWheelSource::Wheel,
            modifiers: Modifiers::COMMAND,
        };
        rig.send([wheel]);
        let image = rig.draw(&mut Vec::new());
        let look = |row, col| image.region(&rig.cell(row, col), None);
        assert!(
            look(0, 0).resolution() == [side; 2]
                && (0..20).all(|cell| look(cell / 5, cell % 5) == look(0, 0)),
            "{side}"
        );
        let cell = rig.cell(2, 2);
        for (corner, flags) in [(cell.min, 1), (cell.max - vec2(1.0, 1.0), 0)] {
            rig.send(click(corner, Secondary));
            assert_eq!(rig.picture().matches('F').count(), flags, "{side}");
        }
    }
}

#[test]
fn the_left_hand_keys_go_by_their_place() {
    let mut rig = Rig::new(None, board(SMALL));
    rig.keys(&[Key::ArrowDown, Key::ArrowDown, Key::ArrowDown]);
    // On a French keyboard, the key in W's place is Z.
    rig.send([Event::Key {
        key: Key::Z,
        physical_key: Some(Key::W),
        pressed: true,
        repeat: false,
        modifiers: Modifiers::NONE,
    }]);
    assert_eq!(rig.scene().cursor, Some(at(1, 0)));
}

#[test]
fn a_screen_reader_moves_in_the_board_that_is_shown() {
    let home = tempfile::tempdir().unwrap();
    let mut rig = Rig::new(Some(home.path()), level("expert"));
    rig.click_cell(Primary, 0, 0);
    rig.chord(Modifiers::COMMAND, Key::Num1);
    rig.command(ArchiveCommand::Watch(Subject::Stored(
        history(home.path())[0].id,
    )));
    rig.cell_node(11, 20).focus();
    rig.send([]);
    assert_eq!(rig.scene().cursor, Some(at(11, 20)));
}

#[test]
fn a_click_is_timed_when_it_arrived_and_not_when_its_frame_ran() {
    let mut rig = Rig::new(None, board("..*../..*../..*.."));
    rig.click_cell(Primary, 0, 0);
    rig.clock.pass(60_000);
    let arrival = std::time::Instant::now() - std::time::Duration::from_secs(20);
    rig.desktop.borrow_mut().click_arrivals = vec![arrival; 2];
    rig.click_cell(Primary, 0, 4);
    assert_eq!(rig.scene().tiles[at(0, 2)], Tile::Flag);
    // The click's age grows by the real time that passes before its frame.
    let max_age_seconds = arrival.elapsed().as_secs() as u32 + 1;
    let seconds = rig.scene().seconds;
    assert!((61 - max_age_seconds..=41).contains(&seconds), "{seconds}");
}
