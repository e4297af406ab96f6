//! Menus, dialogs, keys and the screen reader's tree.

use egui::PointerButton::{Primary, Secondary};
use egui::accesskit::{Action, ActionRequest, Role, TreeId};
use egui::{Event, Key, Modifiers, TouchDeviceId, TouchId, TouchPhase, vec2};
use egui_kittest::kittest::{NodeT, Queryable};
use winmine::app::Start;
use winmine::grid::{Level, Spec};
use winmine::settings::{Difficulty, Theme, Zoom};
use winmine::ui::{Phase, Tile};
use winmine::window::host::Program;

use crate::playing::SMALL;
use crate::table::{BEGINNER, at, board, unaided};
use crate::window_rig::{Rig, button, click};

pub fn level(level: &str) -> Option<Start> {
    Some(Start::Level(level.parse::<Spec>().unwrap().into()))
}

#[test]
fn the_window_is_the_menu_bar_and_the_client_area_times_the_zoom() {
    let mut rig = Rig::new(None, None);
    assert_eq!(rig.size(), vec2(328.0, 20.0 + 414.0));
    rig.click("Game");
    rig.click("Expert");
    (0..4).for_each(|_| rig.chord(Modifiers::COMMAND, Key::Minus));
    assert_eq!(
        (rig.size(), rig.cell(0, 0).min),
        (vec2(500.0, 20.0 + 319.0), egui::pos2(12.0, 20.0 + 55.0))
    );
}

#[test]
fn a_burst_of_clicks_in_one_frame_loses_none() {
    let mut rig = Rig::new(None, level("expert"));
    let first = rig.cell(0, 0).center();
    rig.send((0..480_u16).flat_map(|cell| {
        click(
            first + 32.0 * vec2((cell % 30).into(), (cell / 30).into()),
            Secondary,
        )
    }));
    assert_eq!(rig.scene().mines_left, 99 - 480);
}

#[test]
fn a_long_click_that_moves_still_opens() {
    let mut rig = Rig::new(None, board(SMALL));
    let (from, to) = (
        rig.cell(1, 1).center(),
        rig.cell(1, 1).center() + vec2(10.0, 0.0),
    );
    rig.send([button(from, Primary, true), Event::PointerMoved(to)]);
    rig.harness.run_steps(100);
    rig.send([button(to, Primary, false)]);
    assert_eq!(rig.picture(), "#####/#1###/#####/#####");
}

#[test]
fn losing_focus_ends_a_gesture_with_no_move() {
    let mut rig = Rig::new(None, board(SMALL));
    let cell = rig.cell(1, 1).center();
    rig.send([
        button(cell, Primary, true),
        Event::WindowFocused(false),
        button(cell, Primary, false),
    ]);
    assert_eq!(rig.picture(), "#####/#####/#####/#####");
}

#[test]
fn no_click_goes_through_a_menu_or_a_dialog() {
    let mut rig = Rig::new(None, level("expert"));
    rig.click("Game");
    rig.click("Sound");
    rig.click("Game");
    rig.click_cell(Primary, 15, 29);
    rig.keys(&[Key::F5]);
    rig.click_cell(Primary, 15, 29);
    rig.click("OK");
    assert!(rig.scene().settings().sound && rig.scene().options.phase == Phase::Ready);
}

#[test]
fn the_outermost_pixels_react_at_every_display_scale() {
    for (scale, cell_px) in [(1.0, 32.0), (1.25, 48.0), (1.5, 48.0), (2.0, 64.0)] {
        let mut rig = Rig::new(None, None);
        rig.configure(|settings| settings.zoom = Some(Zoom::nearest(2.0)));
        rig.harness
            .input_mut()
            .viewports
            .entry(egui::ViewportId::ROOT)
            .or_default()
            .native_pixels_per_point = Some(scale);
        rig.send([]);
        let corner_px = vec2(12.0, 55.0) * cell_px / 16.0 + vec2(0.0, 20.0 * scale);
        for offset_px in [-1.0, 0.0, 9.0 * cell_px - 1.0, 9.0 * cell_px] {
            rig.send(click(
                ((corner_px + vec2(offset_px, offset_px)) / scale).to_pos2(),
                Secondary,
            ));
            rig.send(click(
                ((corner_px + vec2(offset_px, 9.0 * cell_px - 1.0 - offset_px)) / scale).to_pos2(),
                Secondary,
            ));
        }
        assert_eq!(
            rig.picture(),
            format!("F#######F/{}F#######F", "#########/".repeat(7)),
            "at {scale}"
        );
    }
}

#[test]
fn every_menu_and_dialog_is_whole_in_the_smallest_window() {
    let openers: [&[Key]; 12] = [
        &[Key::F10, Key::ArrowRight, Key::G],
        &[Key::F10, Key::ArrowRight, Key::F],
        &[Key::F10, Key::ArrowRight, Key::Z],
        &[Key::F10],
        &[Key::F10, Key::ArrowRight],
        &[Key::F10, Key::ArrowLeft],
        &[Key::F10, Key::C],
        &[Key::F10, Key::T],
        &[Key::F10, Key::ArrowLeft, Key::A],
        &[Key::F1],
        &[Key::F4],
        &[Key::F5],
    ];
    for (language, start) in [("en", "1x1/0"), ("en", "beginner"), ("zh-TW", "beginner")] {
        let mut rig = Rig::new(None, level(start));
        rig.configure(|settings| {
            (settings.zoom, settings.language) = (Some(Zoom::nearest(1.0)), Some(language.into()))
        });
        let plain = rig.size();
        for keys in openers {
            rig.keys(keys);
            let window = rig.top().ctx.content_rect().expand(1.0);
            let shown = rig
                .dialogs
                .last()
                .map_or_else(|| rig.harness.get_by_role(Role::Menu), |open| open.1.root());
            assert!(
                start == "1x1/0" || rig.size() == plain,
                "{keys:?} in {language}"
            );
            for node in shown.children_recursive().filter(|node| {
                node.accesskit_node().has_bounds() && node.accesskit_node().label().is_some()
            }) {
                assert!(
                    window.contains_rect(node.rect()),
                    "{node:?} after {keys:?} in {language}"
                );
            }
            rig.keys(&[if rig.dialogs.is_empty() {
                Key::F10
            } else {
                Key::Escape
            }]);
            assert_eq!(rig.size(), plain, "after {keys:?}");
        }
    }
}

#[test]
fn custom_field_names_a_bad_value_and_cancel_changes_nothing() {
    let mut rig = Rig::new(None, None);
    rig.click_cell(Secondary, 0, 0);
    for ending in [Key::Escape, Key::Enter] {
        rig.chord(Modifiers::ALT, Key::G);
        rig.keys(&[Key::C]);
        for value in ["300", "２０", "12"] {
            rig.type_text(value);
            rig.keys(&[if value == "12" { Key::Enter } else { Key::Tab }]);
        }
        assert!(rig.shows("The height must be from 1 to 255, not “300”."));
        assert_eq!(
            (rig.scene().options.difficulty, rig.scene().mines_left),
            (Difficulty::Level(Level::Beginner), 9)
        );
        rig.type_text("10");
        rig.keys(&[ending]);
    }
    assert_eq!(
        rig.scene().options.difficulty,
        Difficulty::Custom(Spec::of(20, 10, 12).unwrap())
    );
}

#[test]
fn a_whole_game_is_played_with_either_hand_and_no_mouse() {
    for (down, open) in [(Key::S, Key::Space), (Key::ArrowDown, Key::Enter)] {
        let mut rig = Rig::new(None, unaided(BEGINNER));
        rig.keys(&[down, open]);
        rig.clock.pass(6500);
        (0..2).for_each(|_| rig.chord(Modifiers::SHIFT, down));
        rig.keys(&[open]);
        assert!(rig.shows("You have the fastest time\nfor beginner level."));
        rig.type_text("Ann");
        rig.keys(&[Key::Enter]);
        assert!(rig.shows("7 seconds") && rig.shows("Ann"));
        rig.keys(&[Key::Escape]);
        rig.chord(Modifiers::COMMAND, Key::Num2);
        assert_eq!(
            (rig.scene().options.difficulty, rig.scene().options.phase),
            (Difficulty::Level(Level::Intermediate), Phase::Ready)
        );
    }
}

#[test]
fn stray_clicks_lose_no_name_and_reset_scores_asks_first() {
    let mut rig = Rig::new(None, unaided(BEGINNER));
    [(0, 0), (8, 0)]
        .into_iter()
        .for_each(|(row, col)| rig.click_cell(Primary, row, col));
    // A click too many after the win neither answers the prompt nor takes the keyboard from it.
    rig.click("OK");
    rig.click_cell(Primary, 8, 8);
    rig.type_text("Bob");
    rig.run_steps(10);
    rig.click("OK");
    assert!(rig.shows("Bob"));
    for (answer, is_kept) in [("Cancel", true), ("Reset", false)] {
        rig.click("Reset Scores");
        rig.click(answer);
        assert_eq!(
            (rig.shows("1 seconds"), rig.shows("Fastest Mine Sweepers")),
            (is_kept, true)
        );
    }
}

#[test]
fn the_view_follows_the_cursor_on_a_field_larger_than_the_screen() {
    let mut rig = Rig::new(None, level("255x255/1000"));
    for key in [Key::ArrowDown, Key::ArrowRight] {
        rig.send(vec![
            Event::Key {
                key,
                physical_key: None,
                pressed: true,
                repeat: false,
                modifiers: Modifiers::SHIFT
            };
            60
        ]);
    }
    assert!(rig.size().x <= 1920.0 && rig.harness.query_all_by_role(Role::Cell).count() == 32 * 32);
    rig.click_cell(Secondary, 254, 254);
    assert_eq!(rig.scene().tiles[at(254, 254)], Tile::Flag);
}

#[test]
fn changing_the_view_keeps_the_game() {
    let mut rig = Rig::new(None, board(SMALL));
    rig.click_cell(Primary, 0, 4);
    rig.click_cell(Secondary, 0, 0);
    rig.clock.pass(3000);
    rig.keys(&[Key::F5]);
    ["3×", "Dark", "繁體中文", "確定"]
        .into_iter()
        .for_each(|label| rig.click(label));
    assert!(
        rig.shows("遊戲(G)")
            && rig.scene().settings().theme == Theme::Dark
            && rig.size().x == 3.0 * 164.0
    );
    assert_eq!(
        (
            rig.picture().as_str(),
            rig.scene().mines_left,
            rig.scene().seconds
        ),
        ("F1.../#1111/#####/#####", 1, 4)
    );
}

#[test]
fn a_hint_stands_below_the_field_until_escape() {
    let mut rig = Rig::new(None, board(SMALL));
    rig.click_cell(Primary, 0, 4);
    let plain = rig.size();
    rig.keys(&[Key::H]);
    let text = rig
        .harness
        .get_all_by_label_contains("There is a safe move")
        .last()
        .unwrap()
        .rect();
    assert!(text.top() >= plain.y && text.bottom() <= rig.size().y);
    rig.keys(&[Key::Escape]);
    assert_eq!(rig.size(), plain);
}

#[test]
fn a_hint_stands_beside_a_field_that_fills_the_screens_height() {
    let mut rig = Rig::new(None, Some(Start::Level(Difficulty::Level(Level::Expert))));
    rig.configure(|settings| settings.zoom = Some(Zoom::nearest(3.0)));
    let (plain, last_cell) = (rig.size(), rig.cell(15, 29));
    rig.keys(&[Key::H]);
    let ok = rig.harness.get_by_label("OK").rect();
    assert!(ok.left() >= plain.x && ok.right() <= rig.size().x);
    assert_eq!((rig.size().y, rig.cell(15, 29)), (plain.y, last_cell));
}

#[test]
fn a_screen_reader_plays_and_never_hears_of_a_hidden_mine() {
    let mut rig = Rig::new(None, board(SMALL));
    let act = |rig: &mut Rig, action, row, col| {
        let (target_node, _) = rig.cell_node(row, col).accesskit_node().locate();
        rig.send([Event::AccessKitActionRequest(ActionRequest {
            action,
            target_tree: TreeId::ROOT,
            target_node,
            data: None,
        })]);
        rig.harness
            .get_by_role(Role::Status)
            .accesskit_node()
            .label()
            .unwrap()
    };
    assert_eq!(
        act(&mut rig, Action::Click, 0, 4),
        "8 cells opened. Row 1, column 5: blank."
    );
    let toggle_marking = |rig: &mut Rig| {
        rig.harness
            .get_by_label("A click marks the cell")
            .click_accesskit();
        rig.send([]);
    };
    toggle_marking(&mut rig);
    assert_eq!(
        act(&mut rig, Action::Click, 3, 3),
        "Row 4, column 4: flag. Mines left: 1."
    );
    toggle_marking(&mut rig);
    assert!(
        rig.cell_node(3, 3).is_focused()
            && rig.shows("Row 1, column 1: covered")
            && !rig.shows(": mine")
    );
    assert_eq!(
        act(&mut rig, Action::Click, 0, 0),
        "You hit a mine. Game over."
    );
    assert!(rig.shows("Row 3, column 4: mine") && rig.shows("Row 4, column 4: wrong flag"));
}

#[test]
fn a_long_touch_marks_and_a_short_one_opens() {
    let mut rig = Rig::new(None, board(SMALL));
    for (row, frames) in [(0, 30), (1, 0)] {
        let pos = rig.cell(row, 0).center();
        let finger = |phase, pressed| {
            [
                Event::Touch {
                    device_id: TouchDeviceId(0),
                    id: TouchId(0),
                    phase,
                    pos,
                    force: None,
                },
                button(pos, Primary, pressed),
            ]
        };
        rig.send(finger(TouchPhase::Start, true));
        rig.harness.run_steps(frames);
        rig.send(finger(TouchPhase::End, false));
    }
    assert_eq!(rig.picture(), "F####/1####/#####/#####");
}

#[test]
fn control_click_marks_on_a_mac() {
    let mut rig = Rig::new(None, board(SMALL));
    rig.harness.ctx.set_os(egui::os::OperatingSystem::Mac);
    let pos = rig.cell(0, 0).center();
    rig.send([
        Event::PointerButton {
            pos,
            button: Primary,
            pressed: true,
            modifiers: Modifiers::CTRL,
        },
        button(pos, Primary, false),
    ]);
    assert_eq!(rig.picture(), "F####/#####/#####/#####");
}

#[test]
fn a_name_that_is_being_typed_is_kept_when_the_window_closes() {
    let home = tempfile::tempdir().unwrap();
    let mut rig = Rig::new(Some(home.path()), unaided(BEGINNER));
    for row in [0, 8] {
        rig.click_cell(Primary, row, 0);
    }
    rig.type_text("Ann");
    rig.window.borrow_mut().close(None);
    assert_eq!(crate::table::history(home.path())[0].player, "Ann");
}

#[test]
fn a_verdicts_panel_does_not_cover_the_fatal_cell() {
    let row = |start: &str| format!("{start:.<100}");
    let rows = [vec![row(""); 60], vec![row("***"), row(".*")]]
        .concat()
        .join("/");
    let mut rig = Rig::new(None, board(&rows));
    rig.keys(&[Key::ArrowDown, Key::Enter]);
    (0..13).for_each(|_| rig.chord(Modifiers::SHIFT, Key::ArrowDown));
    rig.keys(&[Key::ArrowRight, Key::Enter, Key::H]);
    assert!(rig.shows("R62C2"));
    let text = rig
        .harness
        .get_all_by_label_contains("R62C2")
        .map(|node| node.rect());
    assert!(
        text.chain([rig.harness.get_by_label("OK").rect()])
            .all(|rect| !rect.intersects(rig.cell(61, 1)))
    );
    assert!(
        rig.harness
            .ctx
            .content_rect()
            .contains_rect(rig.cell(61, 1))
    );
}

#[test]
fn a_click_on_a_scroll_bar_goes_there_and_a_drag_keeps_its_grip() {
    let mut rig = Rig::new(None, level("255x9/10"));
    let (size, start) = (rig.size(), rig.cell(0, 0).left());
    let on_bar = |x: f32| egui::pos2(x, size.y - 4.0);
    rig.send([
        Event::PointerMoved(on_bar(5.0)),
        button(on_bar(5.0), Primary, true),
    ]);
    for x in [300.0, -200.0, 5.0] {
        rig.send([Event::PointerMoved(on_bar(x))]);
    }
    rig.send([button(on_bar(5.0), Primary, false)]);
    assert_eq!(rig.cell(0, 0).left(), start);
    rig.send(click(on_bar(size.x - 10.0), Primary));
    rig.send(click(egui::pos2(size.x - 32.0, 150.0), Secondary));
    assert_eq!(rig.scene().tiles[at(0, 254)], Tile::Flag);
}

#[test]
fn a_key_acts_on_the_cell_that_is_under_the_pointer_now() {
    let mut rig = Rig::new(None, None);
    rig.send([Event::PointerMoved(rig.cell(0, 1).center())]);
    (0..4).for_each(|_| rig.chord(Modifiers::COMMAND, Key::Minus));
    rig.keys(&[Key::V]);
    assert_eq!(rig.scene().tiles[at(4, 3)], Tile::Flag);
}

#[test]
fn a_dropped_board_file_is_played() {
    #[derive(Debug)]
    struct Dropped(std::path::PathBuf);

    impl egui::DroppedFile for Dropped {
        fn path(&self) -> &std::path::Path {
            &self.0
        }

        fn bytes(&self) -> Result<Vec<u8>, String> {
            Err("the window reads a file on the disk's thread".into())
        }
    }

    let (folder, mut rig) = (tempfile::tempdir().unwrap(), Rig::new(None, None));
    let path = folder.path().join("board.txt");
    std::fs::write(&path, "*..").unwrap();
    rig.harness
        .input_mut()
        .dropped_files
        .push(std::sync::Arc::new(Dropped(path)));
    rig.send([]);
    rig.click_cell(Primary, 0, 2);
    assert_eq!(rig.picture(), "F1.");
}
