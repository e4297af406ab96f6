//! The keys, numbers and bytes in players' files. A rename in the code must not change them.

use std::fs;

use strum::VariantArray;
use tempfile::tempdir;
use winmine::deal::FirstClick;
use winmine::game::{MarkCycle, Move};
use winmine::grid::Level;
use winmine::mouse::{Action, Button, Point};
use winmine::record::codec::{self, Checksum, Encoder};
use winmine::record::{Aid, Input, Outcome, Ownership, Record, Source};
use winmine::settings::{Difficulty, Settings, ShowFigures, Theme, Zoom};
use winmine::solver::Kind;
use winmine::store::parse_settings;

use crate::damage::store;
use crate::table::{at, layout};

#[test]
fn stored_enums_keep_their_numbers() {
    let rules: Vec<_> = (0..)
        .map_while(FirstClick::from_repr)
        .map(FirstClick::key)
        .collect();
    assert_eq!(
        rules,
        [
            "safe",
            "opening",
            "no-guess",
            "no-guess-easy",
            "no-guess-medium",
            "no-guess-hard"
        ]
    );
    let outcomes: Vec<_> = (0..)
        .map_while(Outcome::from_repr)
        .map(Outcome::key)
        .collect();
    assert_eq!(outcomes, ["win", "loss", "unfinished"]);
    let techniques: Vec<_> = (0..).map_while(Kind::from_repr).map(Kind::key).collect();
    assert_eq!(
        techniques,
        [
            "single",
            "pair",
            "pattern",
            "cover",
            "suppose",
            "count",
            "exhaustive"
        ]
    );
    let aid_bits: Vec<(u8, &str)> = Aid::VARIANTS
        .iter()
        .map(|&aid| (aid as u8, aid.into()))
        .collect();
    assert_eq!(
        aid_bits,
        [
            (0, "hint"),
            (1, "odds"),
            (2, "undo"),
            (3, "auto-play"),
            (4, "xyzzy"),
            (5, "seed"),
            (6, "known-board"),
            (8, "recovered")
        ]
    );
    assert_eq!([Ownership::Other as u8, Ownership::Own as u8], [0, 1]);
    assert_eq!([Source::Played as u8, Source::Imported as u8], [0, 1]);
}

#[test]
fn every_settings_key_is_read_and_written() {
    const FILE: &str = r#"level = "expert"
marks = false
color = false
sound = true
zoom = 1.75
zoom_menus = true
theme = "high-contrast"
language = "zh-TW"
first_click = "no-guess-hard"
click_chords = true
flag_button = true
help_keys = false
figures = "after-game"
lessons = [1, 2]
position = [3, 4]
position_px = [5, 6]
version = 1
"#;
    let settings = Settings {
        level: Difficulty::Level(Level::Expert),
        marks: false,
        color: false,
        sound: true,
        zoom: Some(Zoom::nearest(1.75)),
        zoom_menus: true,
        theme: Theme::HighContrast,
        language: Some("zh-TW".into()),
        first_click: FirstClick::NoGuessHard,
        click_chords: true,
        flag_button: true,
        help_keys: false,
        figures: ShowFigures::AfterGame,
        lessons: vec![1, 2],
        position: Some([3, 4]),
        position_px: Some([5, 6]),
    };
    let (parsed, errors) = parse_settings(FILE.as_bytes()).unwrap();
    assert_eq!(errors, []);
    assert_eq!(parsed, settings);

    let data_directory = tempdir().unwrap();
    store(data_directory.path()).save_settings(&settings);
    let written = fs::read_to_string(data_directory.path().join("settings.toml")).unwrap();
    assert_eq!(written, FILE);
}

#[test]
fn settings_values_keep_their_names() {
    use serde_json::json;
    assert_eq!(
        json!([Theme::Classic, Theme::Dark, Theme::HighContrast]),
        json!(["classic", "dark", "high-contrast"])
    );
    assert_eq!(
        json!([
            ShowFigures::Never,
            ShowFigures::AfterGame,
            ShowFigures::Live
        ]),
        json!(["never", "after-game", "live"])
    );
    assert_eq!(
        json!(Level::ALL.map(Difficulty::Level)),
        json!(["beginner", "intermediate", "expert"])
    );
    for rule in FirstClick::VARIANTS {
        assert_eq!(json!(rule), rule.key());
    }
}

/// postcard stores only the order of fields and variants, so this record has each of them.
#[test]
fn a_record_keeps_its_bytes() {
    let mut record = Record {
        is_custom: true,
        player: "A".into(),
        rule: FirstClick::Opening,
        started_ms: 1000,
        was_paused: true,
        ownership: Ownership::Other,
        source: Source::Imported,
        ..Record::of_board(layout(".*../...."))
    };
    let inputs = [
        Input::Pointer(Action::Move, Some(Point { x: 1, y: 2 })),
        Input::Pointer(Action::Press(Button::Left), None),
        Input::Pointer(Action::Press(Button::Right), None),
        Input::Pointer(Action::Release(Button::Middle), None),
        Input::Pointer(Action::ShiftPress, None),
        Input::Pointer(Action::Cancel, None),
        Input::Move(Move::Open(at(1, 0))),
        Input::Move(Move::Mark(at(0, 1), MarkCycle::FlagOnly)),
        Input::Move(Move::Mark(at(0, 1), MarkCycle::WithQuestion)),
        Input::Move(Move::Chord(at(1, 0))),
        Input::Move(Move::OpenAlone(at(1, 2))),
    ];
    for input in inputs {
        record.push(7, input);
    }
    record.aids.add(Aid::KnownBoard);
    record.clock_ms = 9;
    record.is_abandoned = true;
    let expected_chunks: [&[u8]; 18] = [
        b"winmine\x03",
        &[0, 4, 2, 1, 1, 1, b'A'], // width, height, mines, custom, name
        &[1, 1, 64, 0xd0, 0x0f],   // rule, aids, start
        &[8, 1, 0, 0, 1],          // paused, inherited, ownership, source
        &[2, 1, 0b0100_0000],      // layout
        &[3, 7, 0, 1, 2, 4],       // pointer events: delay, action, motion
        &[3, 0, 1, 0, 0],
        &[3, 0, 1, 1, 0],
        &[3, 0, 2, 2, 0],
        &[3, 0, 3, 0],
        &[3, 0, 4, 0],
        &[4, 0, 0, 1, 0], // moves: delay, kind, row, column
        &[4, 0, 1, 0, 1, 0],
        &[4, 0, 1, 0, 1, 1],
        &[4, 0, 2, 1, 0],
        &[4, 0, 3, 1, 2],
        &[5, 9], // clock
        &[6],    // abandoned
    ];
    let bytes = expected_chunks.concat();
    assert_eq!(Encoder::default().more(&record), bytes);

    let checksum = crc32fast::hash(&bytes).to_le_bytes();
    let file = [&bytes[..], &[7], &checksum].concat();
    assert_eq!(Checksum::default().seal(&bytes), file);
    assert_eq!(codec::decode(&file), Ok((record, file.len())));
}
