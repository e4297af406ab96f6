//! What the viewer lays over a replay: the hidden board, the pointer's trail, and wasted clicks.

use egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, vec2};

use super::geometry::Geometry;
use crate::analysis::study::{Footprint, Hidden, Study, Touch};
use crate::ui::{Layer, Replay, Tile};
use crate::window::egui_ui::EguiUi;

/// Older parts of the trail would only hide the board.
const TRAIL_POINTS: usize = 1200;

pub fn paint(
    painter: &Painter,
    scene: &EguiUi,
    geometry: &Geometry,
    replay: &Replay,
    study: &Study,
) {
    let unit = geometry.art_pt();
    let chrome = scene.chrome();
    let so_far = &study.trail[..study
        .trail
        .partition_point(|step| step.event < replay.played)];
    let place = |step: &Footprint| {
        let [x, y] = geometry.place(step.point.x.into(), step.point.y.into());
        geometry.rect([x, y, 1, 1]).center()
    };
    if replay.layers.contains(&Layer::Board) {
        paint_hidden(painter, scene, geometry, study);
    }
    if replay.layers.contains(&Layer::Trail) {
        let recent = &so_far[so_far.len().saturating_sub(TRAIL_POINTS)..];
        let stroke = Stroke::new(unit.max(1.5), chrome.selected);
        for pair in recent
            .windows(2)
            .filter(|pair| pair[0].point != pair[1].point)
        {
            painter.line_segment([place(&pair[0]), place(&pair[1])], stroke);
        }
        painter.extend(
            recent
                .iter()
                .map(|step| click_mark(step.touch, place(step), unit, stroke)),
        );
    }
    if replay.layers.contains(&Layer::WastedClicks) {
        let wasted = so_far.iter().filter(|step| step.is_wasted).map(place);
        for centre in wasted.filter(|&centre| painter.clip_rect().contains(centre)) {
            for arm in [vec2(3.0, 3.0), vec2(3.0, -3.0)] {
                painter.line_segment(
                    [centre - arm * unit, centre + arm * unit],
                    (1.5 * unit, chrome.warning),
                );
            }
        }
    }
}

/// A dot for a left click, a square for a right one, and a ring for a chord.
fn click_mark(touch: Touch, centre: Pos2, unit: f32, stroke: Stroke) -> Shape {
    match touch {
        Touch::Passing => Shape::Noop,
        Touch::Open => Shape::circle_filled(centre, 2.2 * unit, stroke.color),
        Touch::Mark => Shape::rect_stroke(
            Rect::from_center_size(centre, Vec2::splat(5.0 * unit)),
            0.0,
            stroke,
            StrokeKind::Middle,
        ),
        Touch::Chord => Shape::circle_stroke(centre, 4.0 * unit, stroke),
    }
}

fn paint_hidden(painter: &Painter, scene: &EguiUi, geometry: &Geometry, study: &Study) {
    let is_covered = |pos| matches!(scene.tiles[pos], Tile::Covered | Tile::Question);
    let ink: Color32 = scene.art.palette.plain(b'm');
    for pos in geometry
        .visible_cells()
        .filter(|&pos| study.hidden.size().contains(pos) && is_covered(pos))
    {
        let cell = geometry.rect(geometry.cell(pos));
        match study.hidden[pos] {
            Hidden::Mine => painter.rect_filled(cell.shrink(5.0 * geometry.art_pt()), 0.0, ink),
            Hidden::Opening => {
                painter.rect_filled(cell, 0.0, scene.chrome().selected.gamma_multiply(0.4))
            }
            Hidden::Number => continue,
        };
    }
}
