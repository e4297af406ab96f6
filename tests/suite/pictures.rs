//! The look of the main screens, as the software rasteriser draws them, and the rasteriser itself.
//! After a change that is meant, run `WINMINE_REMAKE=1 cargo test pictures` and look at the files.

use std::fs::File;
use std::io::BufReader;
use std::path::Path;

use egui::PointerButton::{Middle, Primary, Secondary};
use egui::{ColorImage, Event, Key, Modifiers, pos2};
use rand::RngExt;
use winmine::deal;
use winmine::settings::{Theme, Zoom};

use crate::table::board;
use crate::window_rig::{Rig, button, key_events};

const FIELD: &str =
    "*......../........./...*...*./........./.*......./....**.../........*/.*.....*./...*.....";

/// Text is smoothed with arithmetic that differs a little between processors.
const TOLERANCE: u8 = 3;

fn rgb(image: &ColorImage) -> Vec<u8> {
    image
        .pixels()
        .iter()
        .flat_map(|pixel| [pixel.r(), pixel.g(), pixel.b()])
        .collect()
}

fn assert_looks_as_saved(rig: &Rig, name: &str) {
    let image = rig.draw(&mut Vec::new());
    let path =
        Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/data/pictures/{name}.png"));
    if std::env::var_os("WINMINE_REMAKE").is_some() {
        let mut encoder = png::Encoder::new(
            File::create(&path).unwrap(),
            image.width() as u32,
            image.height() as u32,
        );
        encoder.set_color(png::ColorType::Rgb);
        encoder
            .write_header()
            .unwrap()
            .write_image_data(&rgb(&image))
            .unwrap();
    }
    let mut reader = png::Decoder::new(BufReader::new(File::open(path).unwrap()))
        .read_info()
        .unwrap();
    let mut saved = vec![0; reader.output_buffer_size().unwrap()];
    let frame = reader.next_frame(&mut saved).unwrap();
    assert_eq!(
        [frame.width as usize, frame.height as usize],
        image.resolution(),
        "{name}"
    );
    let differing = saved
        .iter()
        .zip(rgb(&image))
        .filter(|(a, b)| a.abs_diff(*b) > TOLERANCE)
        .count();
    assert_eq!(
        differing, 0,
        "{name} has changed: see the head of this file"
    );
}

fn in_mid_game() -> Rig {
    let mut rig = Rig::new(None, board(FIELD));
    rig.click_cell(Primary, 0, 5);
    rig.click_cell(Secondary, 0, 0);
    rig
}

#[test]
fn the_board_looks_as_saved() {
    let mut rig = in_mid_game();
    assert_looks_as_saved(&rig, "playing");
    rig.keys(&[Key::H, Key::H, Key::H]);
    assert_looks_as_saved(&rig, "hint");
    rig.keys(&[Key::Escape, Key::O]);
    rig.configure(|settings| {
        (settings.theme, settings.zoom) = (Theme::Dark, Some(Zoom::nearest(1.75)))
    });
    assert_looks_as_saved(&rig, "odds-dark");
    rig.click_cell(Primary, 4, 1);
    rig.configure(|settings| {
        (settings.theme, settings.zoom) = (Theme::Classic, Some(Zoom::nearest(1.0)))
    });
    rig.keys(&[Key::F10, Key::ArrowRight]);
    assert_looks_as_saved(&rig, "extras");
    rig.keys(&[Key::W, Key::Space, Key::ArrowRight]);
    assert_looks_as_saved(&rig, "replay");
}

#[test]
fn the_dialogs_look_as_saved() {
    let mut rig = in_mid_game();
    let openers: [(&str, &[Key]); 4] = [
        ("custom", &[Key::F10, Key::C]),
        ("best-times", &[Key::F10, Key::T]),
        ("options", &[Key::F5]),
        ("statistics", &[Key::F4]),
    ];
    for (name, keys) in openers {
        rig.keys(keys);
        assert_looks_as_saved(&rig, name);
        rig.keys(&[Key::Escape]);
    }
    rig.configure(|settings| {
        (settings.theme, settings.language) = (Theme::HighContrast, Some("zh-TW".into()))
    });
    rig.keys(&[Key::F1]);
    assert_looks_as_saved(&rig, "help-high-contrast-chinese");
}

#[test]
fn redrawing_only_the_damage_equals_redrawing_everything() {
    use Key::*;
    let keys = [
        H, H, O, F2, F3, F10, ArrowRight, ArrowDown, ArrowLeft, Space, F, P, G, Tab, Escape,
    ];
    let random = &mut deal::seeded(10, 0);
    let mut rig = Rig::new(None, board(FIELD));
    let mut pixels = Vec::new();
    for step in 0..400 {
        let point = pos2(
            random.random_range(0.0..rig.size().x),
            random.random_range(0.0..rig.size().y),
        );
        let is_in_menu =
            rig.shows("Best Times...") || rig.shows("Options...") || rig.shows("Contents");
        let events = match random.random_range(0..10) {
            _ if step % 40 == 0 => {
                key_events(Modifiers::COMMAND, [Minus, Minus, Equals][step / 40 % 3]).into()
            }
            0..3 => vec![Event::PointerMoved(point)],
            // Nothing is chosen from a menu, so that no other window opens.
            _ if is_in_menu => key_events(
                Modifiers::NONE,
                [ArrowDown, ArrowUp, F10][random.random_range(0..3)],
            )
            .into(),
            3..7 => vec![button(
                point,
                [Primary, Secondary, Middle][random.random_range(0..3)],
                random.random(),
            )],
            _ => key_events(Modifiers::NONE, keys[random.random_range(0..keys.len())]).into(),
        };
        rig.harness.input_mut().events.extend(events);
        rig.clock.pass(300);
        rig.step();
        let whole = rgb(&rig.draw(&mut pixels));
        let patched: Vec<u8> = pixels
            .iter()
            .flat_map(|pixel| <[u8; 3]>::try_from(&pixel.to_be_bytes()[1..]).unwrap())
            .collect();
        assert!(patched == whole, "at step {step}");
    }
}
