//! Files: round trips, the formats that we only read, and damage.

use rand::RngExt;
use winmine::analysis::figures::Figures;
use winmine::deal;
use winmine::formats::{self, Format, Place, high_scores, text};
use winmine::game::{Cell, MarkCycle, Move};
use winmine::mouse::{Action, Button};
use winmine::record::{Capture, Input, Outcome, Playback, Record, codec};

use crate::fixtures::{STARTED_MS, samples};
use crate::rules::{any_board, any_cell};
use crate::table::{english, layout};

/// A game played with the mouse, or with keys and every kind of mark.
fn any_game(seed: u64) -> Record {
    let random = &mut deal::seeded(6, seed);
    let (layout, first) = any_board(12, random);
    let (size, mut time_ms) = (layout.size(), 0);
    let mut capture = Capture::new(layout.clone(), 16, MarkCycle::with_questions(seed % 4 == 1));
    for action in [Action::Press(Button::Left), Action::Release(Button::Left)] {
        capture
            .pointer(
                0,
                action,
                i64::from(first.col) * 16,
                i64::from(first.row) * 16,
            )
            .unwrap();
    }
    for _ in 0..80 {
        time_ms += [0, 7, 300, 70_000][random.random_range(0..4)];
        let button = [Button::Left, Button::Right, Button::Middle]
            [random.random_range(0..2 + usize::from(seed.is_multiple_of(3)))];
        let action = if capture.is_down(button) {
            Action::Release(button)
        } else {
            Action::Press(button)
        };
        let [x, y] = [size.width(), size.height()]
            .map(|side| random.random_range(-5..i64::from(side) * 16 + 5));
        capture
            .pointer(
                time_ms,
                if random.random() {
                    action
                } else {
                    Action::Move
                },
                x,
                y,
            )
            .unwrap();
    }
    let mut record = Record {
        player: "阿明".into(),
        started_ms: 1_800_000_000_123,
        ..capture.record
    };
    while seed.is_multiple_of(2) && Playback::at_end(&record).game.is_live() {
        let pos = any_cell(size, random);
        let step = if layout.is_mine(pos) || random.random_ratio(1, 3) {
            Move::Mark(pos, MarkCycle::with_questions(random.random()))
        } else {
            Move::Open(pos)
        };
        record.push(record.clock_ms + 40, Input::Move(step));
    }
    record
}

fn written(format: Format, record: &Record) -> Vec<u8> {
    formats::write(
        format,
        record,
        record.layout.as_ref().unwrap(),
        Figures::of(record).unwrap().summary(),
    )
    .unwrap()
}

#[test]
fn every_written_format_reads_back_as_the_same_game() {
    let ending = |record: &Record| {
        let game = Playback::at_end(record).game;
        let cells: Vec<_> = game
            .size()
            .positions()
            .map(|pos| {
                if game.cell(pos) == Cell::Question {
                    Cell::Covered
                } else {
                    game.cell(pos)
                }
            })
            .collect();
        (
            cells,
            game.status(),
            record.clock_ms,
            record.player.clone(),
            record.started_ms,
        )
    };
    for record in (0..200).map(any_game) {
        assert_eq!(codec::unpack(&codec::pack(&record)).as_ref(), Ok(&record));
        for format in [Format::Evf, Format::Rawvf, Format::Mbf, Format::Text] {
            let read = formats::read(format, &written(format, &record)).unwrap();
            assert_eq!(read.record.layout, record.layout);
            if format.is_replay() {
                assert_eq!(ending(&read.record), ending(&record), "{format:?}");
                assert_eq!(Figures::of(&read.record).unwrap().disputes(read.claim), []);
            }
        }
    }
}

#[test]
fn other_programs_formats_are_read() {
    for (format, bytes, is_dated_in_utc) in samples() {
        let loaded = formats::read(format, &bytes).unwrap();
        assert_eq!(loaded.record.layout, Some(layout(".*.")));
        assert!(
            !is_dated_in_utc || loaded.record.started_ms == STARTED_MS,
            "{format:?}"
        );
        let figures = Figures::of(&loaded.record).unwrap();
        assert_eq!(
            (
                figures.outcome,
                figures.time_ms,
                figures.clicks.left,
                loaded.record.player.as_str()
            ),
            (Outcome::Won, 1500, 2, "Ann"),
            "{format:?}"
        );
        assert_eq!(
            (loaded.claim.time_ms, figures.disputes(loaded.claim)),
            (Some(1500), vec![])
        );
    }
}

/// Reads prefixes, at most about `tries` of them, and as many damaged copies.
pub fn survives_damage(format: Format, bytes: &[u8], tries: usize) {
    let read = |bytes: &[u8]| match formats::read(format, bytes) {
        Ok(loaded) => assert!(Figures::of(&loaded.record).is_some()),
        Err(error) => assert!(
            matches!(error.place, Place::Byte(at) | Place::Line(at) if at <= bytes.len() + 1),
            "{error:?}"
        ),
    };
    (0..bytes.len())
        .step_by(bytes.len().div_ceil(tries))
        .for_each(|len| read(&bytes[..len]));
    let random = &mut deal::seeded(7, bytes.len() as u64);
    for _ in 0..tries.min(1000) {
        let mut damaged = bytes.to_vec();
        // Half the damage goes to the header, where it does most.
        for reach in [bytes.len(), bytes.len().min(100)].repeat(random.random_range(1..3)) {
            damaged[random.random_range(0..reach)] =
                [0, 255, random.random()][random.random_range(0..3)];
        }
        read(&damaged);
    }
}

#[test]
fn a_damaged_file_gives_a_result_or_an_error_with_its_place() {
    let ours = [Format::Evf, Format::Rawvf, Format::Mbf, Format::Text]
        .map(|format| (format, written(format, &any_game(2))));
    for (format, bytes) in samples()
        .into_iter()
        .map(|(format, bytes, _)| (format, bytes))
        .chain(ours)
    {
        survives_damage(format, &bytes, 10_000);
    }
}

#[test]
fn every_prefix_of_a_game_in_progress_is_a_game() {
    let record = any_game(2);
    let bytes = codec::Encoder::default().more(&record);
    for len in 30..bytes.len() {
        let (part, used) = codec::decode(&bytes[..len]).unwrap();
        assert!(used <= len && record.events.starts_with(&part.events));
    }
}

#[test]
fn boards_read_the_same_however_they_were_typed() {
    let utf16: Vec<u8> = "\u{feff}*..\r\n..*\r\n"
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    for typed in [
        b"\n\n* . .\n. .\t*  \n\n".as_slice(),
        b"\xef\xbb\xbf*..\r\n..*",
        b"*..\r..*\r",
        &utf16,
    ] {
        assert_eq!(
            formats::read(Format::Text, typed).unwrap().record.layout,
            Some(layout("*../..*"))
        );
    }
    assert_eq!(
        formats::read(Format::Mbf, b"03 02 00 02 00 00 02 01\n")
            .unwrap()
            .record
            .layout,
        Some(layout("*../..*"))
    );
    let position = |rows: &str| winmine::formats::position::read(rows).unwrap().numbers();
    assert_eq!(position("1 # ?\r\n- F 2\r\n"), position("1..\n..2"));
}

#[test]
fn a_bad_board_names_its_line_and_its_fault() {
    let error = |rows: &str| english(&text::read_board(rows).unwrap_err().into());
    assert_eq!(
        error("*..\n.."),
        "line 2: this row has 2 cells, but the first has 3."
    );
    assert_eq!(
        error("*..\n\n..."),
        "line 2: a blank line splits the rows; a file holds one board."
    );
    assert!(error("*.\n.\u{1b}").starts_with("line 2: “\\u{1b}” is neither"));
    assert!(error("**").contains("from 0 to 1 mines") && error(&".".repeat(256)).contains("width"));
}

#[test]
fn old_times_are_read_from_their_own_section_alone() {
    let times = |source: &str| {
        high_scores::read("", source)
            .unwrap()
            .unwrap()
            .into_iter()
            .map(|time| format!("{} {} {}", time.spec, time.time_ms / 1000 + 1, time.name))
            .collect::<Vec<_>>()
    };
    let ini = "[Tetris]\nTime1=1\n[MINESWEEPER]\n; mine\ntime1 = 23\nName1=Ann; Bo\nTime2=999\nTime3=200\nName3=C:\\\n";
    assert_eq!(times(ini), ["8x8/10 23 Ann; Bo", "30x16/99 200 C:"]);
    let registry = r#"Windows Registry Editor Version 5.00

[HKEY_CURRENT_USER\Software\Microsoft\Other]
"Time1"=dword:00000001
"Blob"=hex:01,02,\
  03,04
[HKEY_CURRENT_USER\Software\Microsoft\WinMine]
"Name1"="A \"B\" \\ C"
"Time1"=dword:0000002f
"Time2"=dword:000003e7"#;
    assert_eq!(times(registry), [r#"9x9/10 47 A "B" \ C"#]);
    assert_eq!(
        high_scores::read("", "[Minesweeper]\n\nTime2=1000")
            .unwrap()
            .unwrap_err()
            .place,
        Place::Line(3)
    );
}

#[test]
fn zeros_after_a_power_cut_cost_a_game_nothing() {
    let bytes = codec::Encoder::default().more(&any_game(2));
    assert_eq!(
        codec::decode(&[&bytes[..], &[0; 16]].concat()),
        Ok((any_game(2), bytes.len()))
    );
}

#[test]
fn a_mode_that_we_do_not_know_counts_as_an_aid() {
    let text = String::from_utf8(written(Format::Rawvf, &any_game(2))).unwrap();
    let is_fair = |mode| {
        formats::read(
            Format::Rawvf,
            text.replace("Mode: Classic", mode).as_bytes(),
        )
        .unwrap()
        .record
        .aids
        .is_empty()
    };
    assert_eq!(
        ["", "Mode: density", "Mode: Lucky"].map(is_fair),
        [true, true, false]
    );
}
