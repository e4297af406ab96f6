//! Scrolling a field that is larger than the screen.

use egui::{Id, Rect, Sense, Ui, Vec2, pos2};

use super::geometry::{CELL, Geometry, SCROLL_BAR_PT};
use crate::grid::Pos;
use crate::ui::Scene;
use crate::window::theme::Chrome;
use crate::window::widgets;

#[derive(Default)]
pub struct Scroll {
    /// In the art's pixels.
    offset: Vec2,
    /// How far along a bar's thumb the pointer holds it.
    grips_pt: [Option<f32>; 2],
    /// How many of the scene's calls for attention it has followed.
    attended: usize,
}

impl Scroll {
    /// Scrolls to the cell that the scene has last pointed at, and tells the geometry.
    pub fn follow(&mut self, scene: &Scene, geometry: &mut Geometry) {
        if let Some(&pos) = scene.attention.unread(&mut self.attended).next_back() {
            self.reveal(pos, geometry);
        }
        for axis in 0..2 {
            self.offset[axis] = self.offset[axis].clamp(0.0, geometry.most_scroll()[axis] as f32);
            geometry.scroll[axis] = self.offset[axis].round() as i32;
        }
    }

    /// Brings a cell into view, with its neighbours where they fit.
    fn reveal(&mut self, pos: Pos, geometry: &Geometry) {
        for (axis, index) in [pos.col, pos.row].into_iter().enumerate() {
            let start = i32::from(index) * CELL;
            let view = geometry.view[axis];
            let margin = (2 * CELL).min((view - CELL) / 2);
            self.offset[axis] = self.offset[axis].clamp(
                (start + CELL + margin - view) as f32,
                (start - margin) as f32,
            );
        }
    }

    /// Follows the wheel, and shows the bars beside and below the client area.
    pub fn bars_ui(&mut self, ui: &Ui, geometry: &Geometry, chrome: Chrome) {
        let client = geometry.rect(geometry.client());
        if ui.rect_contains_pointer(client) {
            self.offset -= ui.input(|input| input.smooth_scroll_delta) / geometry.art_pt();
        }
        let tracks = [
            Rect::from_min_max(
                client.left_bottom(),
                pos2(client.right(), client.bottom() + SCROLL_BAR_PT),
            ),
            Rect::from_min_max(
                client.right_top(),
                pos2(client.right() + SCROLL_BAR_PT, client.bottom()),
            ),
        ];
        for (axis, track) in tracks
            .into_iter()
            .enumerate()
            .filter(|&(axis, _)| geometry.most_scroll()[axis] > 0)
        {
            let length = (track.size()[axis] * geometry.view[axis] as f32
                / geometry.field_size()[axis] as f32)
                .max(SCROLL_BAR_PT);
            let art_per_point =
                geometry.most_scroll()[axis] as f32 / (track.size()[axis] - length).max(1.0);
            let thumb_at = |scroll: f32| {
                let mut thumb = track;
                thumb.min[axis] +=
                    (scroll / art_per_point).clamp(0.0, (track.size()[axis] - length).max(0.0));
                thumb.max[axis] = thumb.min[axis] + length;
                thumb
            };
            let id = Id::unique("scroll bar").with(axis);
            let bar = ui.interact(track, id, Sense::CLICK | Sense::DRAG);
            if let Some(pointer) = bar.interact_pointer_pos() {
                let pressed = ui.input(|input| input.pointer.press_origin());
                let along =
                    pressed.unwrap_or(pointer)[axis] - thumb_at(self.offset[axis]).min[axis];
                let is_on_thumb = (0.0..=length).contains(&along);
                let grip = self.grips_pt[axis].get_or_insert(if is_on_thumb {
                    along
                } else {
                    length / 2.0
                });
                self.offset[axis] = (pointer[axis] - *grip - track.min[axis]) * art_per_point;
            }
            self.grips_pt[axis].take_if(|_| !bar.is_pointer_button_down_on());
            ui.painter().rect_filled(track, 0.0, chrome.field);
            widgets::raised(ui.painter(), thumb_at(self.offset[axis]), chrome);
        }
    }
}
