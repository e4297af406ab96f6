//! Draws the client area: frame, counters, face and the visible cells, with any helps on top.
//! The frame's own colour is the window's clear colour, so that no pixel is painted twice.

use egui::{Align2, Color32, Painter};

use super::canvas::Canvas;
use super::field::Field;
use super::geometry::{Area, Geometry};
use crate::analysis::advice::Emphasis;
use crate::message::{msg, whole_percent};
use crate::ui::{Tile, led_text};
use crate::window::art::face_name;
use crate::window::egui_ui::EguiUi;
use crate::window::theme::{self, Palette};

const SUNKEN: [u8; 2] = *b"sw";

pub fn paint(painter: &Painter, scene: &EguiUi, geometry: &Geometry, field: &mut Field) {
    let mut frame = Canvas::new(painter.ctx(), &scene.art, geometry);
    paint_frame(&mut frame, scene);
    frame.finish(painter);

    let inside = painter.with_clip_rect(geometry.rect(geometry.field()));
    field.paint(&inside, scene, geometry);
    if scene.options.is_paused {
        paint_pause(painter, scene, geometry);
    } else {
        if let Some(replay) = &scene.replay
            && let Some(study) = &replay.study
        {
            super::layers::paint(&inside, scene, geometry, replay, study);
        }
        let mut helps = Canvas::new(painter.ctx(), &scene.art, geometry);
        paint_helps(&mut helps, scene);
        helps.finish(&inside);
        if let Some(advice) = &scene.advice {
            let well = painter.with_clip_rect(geometry.rect(geometry.field_well()));
            super::tags::paint(&well, scene.chrome(), &advice.tags, |pos| {
                geometry.rect(geometry.cell(pos))
            });
        }
    }
}

fn outside([x, y, width, height]: Area) -> Area {
    [x - 1, y - 1, width + 2, height + 2]
}

fn paint_frame(canvas: &mut Canvas, scene: &EguiUi) {
    let geometry = canvas.geometry;
    let ([.., width, height], light) = (geometry.client(), scene.art.palette.plain(b'w'));
    canvas.fill([0, 0, width, 3], light);
    canvas.fill([0, 3, 3, height - 3], light);
    canvas.bevel(geometry.header_well(), 2, SUNKEN);
    canvas.bevel(geometry.field_well(), 3, SUNKEN);
    for (area, value) in [
        (geometry.counter(), scene.mines_left),
        (geometry.timer(), scene.seconds as i32),
    ] {
        canvas.bevel(outside(area), 1, SUNKEN);
        for (digit, x) in led_text(value).chars().zip((area[0]..).step_by(13)) {
            canvas.sprite(&format!("led-{digit}"), x, area[1]);
        }
    }
    canvas.bevel(outside(geometry.face()), 1, *b"ss");
    canvas.centred(face_name(scene.face), geometry.face());
    if let Some(is_mine) = scene.detector {
        canvas.fill(
            [0, 0, 1, 1],
            if is_mine {
                Color32::BLACK
            } else {
                Color32::WHITE
            },
        );
    }
}

fn paint_helps(canvas: &mut Canvas, scene: &EguiUi) {
    let geometry = canvas.geometry;
    // A hint's own mark takes the place of the odds.
    let marked: rustc_hash::FxHashSet<_> = scene
        .advice
        .iter()
        .flat_map(|advice| &advice.marks)
        .filter(|mark| mark.1 != Emphasis::Guess)
        .map(|mark| mark.0)
        .collect();
    if let Some(odds) = scene
        .odds
        .as_ref()
        .filter(|odds| odds.size() == scene.tiles.size())
    {
        for pos in geometry.visible_cells().filter(|&pos| {
            matches!(scene.tiles[pos], Tile::Covered | Tile::Question) && !marked.contains(&pos)
        }) {
            paint_risk(canvas, &scene.art.palette, geometry.cell(pos), odds[pos]);
        }
    }
    for &(pos, emphasis) in scene.advice.iter().flat_map(|advice| &advice.marks) {
        canvas.centred(super::tags::sprite_name(emphasis), geometry.cell(pos));
    }
    if let Some(cursor) = scene.cursor {
        canvas.centred("cursor", geometry.cell(cursor));
    }
    if let Some(point) = scene.replay.as_ref().and_then(|replay| replay.pointer) {
        let [x, y] = geometry.place(point.x.into(), point.y.into());
        canvas.sprite("pointer", x, y);
    }
}

/// The risk in per cent, from 1 to 99. Only a certainty gets a tick or an exclamation mark.
fn paint_risk(canvas: &mut Canvas, palette: &Palette, cell: Area, risk: f64) {
    if risk == 0.0 || risk == 1.0 {
        return canvas.centred(if risk == 0.0 { "safe" } else { "sure-mine" }, cell);
    }
    let [x, y, ..] = cell;
    let [low, high] = b"LH".map(|letter| palette.plain(letter));
    canvas.fill(
        [x + 1, y + 2, 13, 11],
        low.lerp_to_gamma(high, (risk as f32 * 1.6).min(1.0)),
    );
    let digits = whole_percent(risk).to_string();
    for (digit, x) in digits
        .chars()
        .zip((x + 8 - 3 * digits.len() as i32..).step_by(6))
    {
        canvas.tinted(&format!("small-{digit}"), x, y + 4, palette.plain(b'T'));
    }
}

fn paint_pause(painter: &Painter, scene: &EguiUi, geometry: &Geometry) {
    let chrome = scene.chrome();
    let well = geometry.rect(geometry.field_well());
    let mut job = egui::text::LayoutJob::simple(
        scene.say(msg!("paused")),
        theme::font(),
        chrome.text,
        well.width() - 30.0,
    );
    job.halign = egui::Align::Center;
    let galley = painter.layout_job(job);
    let rect = Align2::CENTER_CENTER.anchor_size(well.center(), galley.size());
    painter.rect(
        rect.expand(8.0),
        0.0,
        chrome.panel,
        (1.0, chrome.shadow),
        egui::StrokeKind::Inside,
    );
    painter.galley(rect.center_top(), galley, chrome.text);
}
