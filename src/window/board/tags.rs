//! The letters that tie a hint's words to its cells, and the outlines round each number's cells.

use egui::{Align2, Color32, FontId, Painter, Rect, StrokeKind, Vec2};

use crate::analysis::advice::{Emphasis, Tag};
use crate::grid::Pos;
use crate::window::theme::Chrome;

pub fn sprite_name(emphasis: Emphasis) -> &'static str {
    match emphasis {
        Emphasis::Clue => "clue",
        Emphasis::Safe => "safe",
        Emphasis::Mine => "sure-mine",
        Emphasis::Guess => "guess",
        Emphasis::Move => "move",
        Emphasis::Found => "found",
        Emphasis::Cleared => "cleared",
        Emphasis::SupposedMine => "supposed-mine",
        Emphasis::SupposedSafe => "supposed-safe",
    }
}

/// W to Z are answers, and have no colour.
fn color(tag: &Tag, chrome: Chrome) -> Color32 {
    if tag.letter >= 'W' {
        Color32::WHITE
    } else {
        chrome.tags[(tag.letter as usize - 'A' as usize) % chrome.tags.len()]
    }
}

pub fn paint(painter: &Painter, chrome: Chrome, tags: &[Tag], cell: impl Fn(Pos) -> Rect) {
    let unit = cell(Pos::default()).width() / 16.0;
    for (index, tag) in tags
        .iter()
        .enumerate()
        .filter(|(_, tag)| !tag.cells.is_empty())
    {
        // With Color off every letter is white, which would not show as a line.
        let ink = Some(color(tag, chrome))
            .filter(|&color| color != Color32::WHITE)
            .unwrap_or(Color32::BLACK);
        for &pos in tag.cells.iter().chain([&tag.pos]) {
            let inside = tags[..index]
                .iter()
                .filter(|earlier| earlier.cells.contains(&pos))
                .count();
            painter.rect_stroke(
                cell(pos).shrink(1.5 * unit * inside.min(2) as f32),
                0.0,
                (if ink == Color32::BLACK { 0.5 } else { 1.5 } * unit, ink),
                StrokeKind::Inside,
            );
        }
    }
    let side = (7.0 * unit).max(9.0).round();
    for tag in tags
        .iter()
        .filter(|tag| painter.clip_rect().intersects(cell(tag.pos)))
    {
        // On the cell's corner, unless the field's edge would cut it there.
        let corner = cell(tag.pos).min - Vec2::splat(side * 0.45);
        let corner = corner.max(painter.clip_rect().min).round();
        let badge = Rect::from_min_size(corner, Vec2::splat(side));
        painter.rect(
            badge,
            0.0,
            color(tag, chrome),
            (1.0, Color32::BLACK),
            StrokeKind::Inside,
        );
        painter.text(
            badge.center(),
            Align2::CENTER_CENTER,
            tag.letter,
            FontId::proportional(side * 0.9),
            Color32::BLACK,
        );
    }
}
