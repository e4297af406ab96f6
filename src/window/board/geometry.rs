//! Where everything in the client area lies, in the original's pixels, and what is under a point.
//!
//! Each of those pixels covers a whole number of quarters of the screen's, and every edge is put
//! on a pixel of the screen. A cell is sixteen across, so all cells come out alike.

use egui::{Pos2, Rect, Vec2, vec2};

use crate::grid::{Pos, Size};
use crate::mouse::{Point, Spot};

pub const CELL: i32 = Point::CELL_PX as i32;

/// The frame round the field, across and down.
const FRAME: [i32; 2] = [20, 63];

/// The header needs the width of nine cells.
const NARROWEST: i32 = 9 * CELL;

pub const MENU_BAR_PT: f32 = 20.0;
pub const SCROLL_BAR_PT: f32 = 14.0;

/// Left, top, width and height.
pub type Area = [i32; 4];

#[derive(Clone, Copy, Debug)]
pub struct Geometry {
    size: Size,
    /// The screen's pixels to a point, and to one of the art's.
    pixels_per_point: f32,
    scale: f32,
    /// From under the menu bar's left end to the client area, which is centred on a full screen.
    margin_px: Vec2,
    /// How much of the field shows, and how far it is scrolled.
    pub view: [i32; 2],
    pub scroll: [i32; 2],
}

impl Geometry {
    /// `room_pt` is the most that the menu bar and the client area may take.
    pub fn new(size: Size, scale: f32, pixels_per_point: f32, room_pt: Vec2) -> Self {
        let mut this = Self {
            size,
            pixels_per_point,
            scale,
            margin_px: Vec2::ZERO,
            view: [0; 2],
            scroll: [0; 2],
        };
        this.view = this.field_size();
        // A scroll bar for one direction takes room from the other.
        for _ in 0..2 {
            let room = (room_pt - vec2(0.0, this.top_pt()) - this.scroll_bars_pt()) / this.art_pt();
            let fitting =
                |axis: usize| ((room[axis] + 0.01).min(1e6) as i32 - FRAME[axis]) / CELL * CELL;
            this.view = [0, 1].map(|axis| this.field_size()[axis].min(fitting(axis).max(CELL)));
        }
        this
    }

    /// At the largest scale at which it all fits, and in the middle of the room.
    pub fn filling(size: Size, pixels_per_point: f32, room_pt: Vec2) -> Self {
        let plain = Self::new(size, 1.0, pixels_per_point, Vec2::INFINITY);
        let [.., width, height] = plain.client();
        let room_px = (room_pt - vec2(0.0, plain.top_pt())) * pixels_per_point;
        let scale = ((room_px / vec2(width as f32, height as f32)).min_elem() * 4.0).floor() / 4.0;
        let mut this = Self::new(size, scale.max(1.0), pixels_per_point, room_pt);
        this.margin_px = ((room_pt - this.extent_pt()) * pixels_per_point / 2.0)
            .floor()
            .max(Vec2::ZERO);
        this
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn pixels_per_point(&self) -> f32 {
        self.pixels_per_point
    }

    pub fn field_size(&self) -> [i32; 2] {
        [self.size.width(), self.size.height()].map(|cells| i32::from(cells) * CELL)
    }

    pub fn most_scroll(&self) -> [i32; 2] {
        [0, 1].map(|axis| self.field_size()[axis] - self.view[axis])
    }

    /// The points that one pixel of the art covers.
    pub fn art_pt(&self) -> f32 {
        self.scale / self.pixels_per_point
    }

    fn top_px(&self) -> f32 {
        (MENU_BAR_PT * self.pixels_per_point).round()
    }

    pub fn top_pt(&self) -> f32 {
        self.top_px() / self.pixels_per_point
    }

    fn scroll_bars_pt(&self) -> Vec2 {
        let [across, down] = self
            .most_scroll()
            .map(|most| if most > 0 { SCROLL_BAR_PT } else { 0.0 });
        vec2(down, across)
    }

    /// The menu bar, the client area and any scroll bars.
    pub fn extent_pt(&self) -> Vec2 {
        self.rect(self.client()).max.to_vec2() + self.scroll_bars_pt()
    }

    fn inner_width(&self) -> i32 {
        self.view[0].max(NARROWEST)
    }

    pub fn client(&self) -> Area {
        [0, 0, self.inner_width() + FRAME[0], self.view[1] + FRAME[1]]
    }

    pub fn header_well(&self) -> Area {
        [9, 9, self.inner_width() + 6, 37]
    }

    pub fn field_well(&self) -> Area {
        [9, 52, self.inner_width() + 6, self.view[1] + 6]
    }

    pub fn counter(&self) -> Area {
        [17, 16, 39, 23]
    }

    pub fn timer(&self) -> Area {
        [self.inner_width() - 34, 16, 39, 23]
    }

    pub fn face(&self) -> Area {
        [self.inner_width() / 2, 16, 24, 24]
    }

    /// The part of the field that shows.
    pub fn field(&self) -> Area {
        [
            12 + (self.inner_width() - self.view[0]) / 2,
            55,
            self.view[0],
            self.view[1],
        ]
    }

    pub fn place(&self, x: i32, y: i32) -> [i32; 2] {
        [
            self.field()[0] + x - self.scroll[0],
            self.field()[1] + y - self.scroll[1],
        ]
    }

    pub fn cell(&self, pos: Pos) -> Area {
        let [x, y] = self.place(i32::from(pos.col) * CELL, i32::from(pos.row) * CELL);
        [x, y, CELL, CELL]
    }

    /// The top-left and the bottom-right cell that show, in whole or in part.
    pub fn visible_corners(&self) -> [Pos; 2] {
        let ([left, top], [width, height]) = (self.scroll, self.view);
        [(left, top), (left + width - 1, top + height - 1)]
            .map(|(x, y)| self.size.nearest(y / CELL, x / CELL))
    }

    pub fn visible_cells(&self) -> impl Iterator<Item = Pos> + use<> {
        let [first, last] = self.visible_corners();
        (first.row..=last.row)
            .flat_map(move |row| (first.col..=last.col).map(move |col| Pos { row, col }))
    }

    fn origin_px(&self) -> Vec2 {
        self.margin_px + vec2(0.0, self.top_px())
    }

    pub fn rect(&self, [x, y, width, height]: Area) -> Rect {
        let corner = |x: i32, y: i32| {
            let inside_px = (vec2(x as f32, y as f32) * self.scale + Vec2::splat(0.5)).floor();
            ((self.origin_px() + inside_px) / self.pixels_per_point).to_pos2()
        };
        Rect::from_min_max(corner(x, y), corner(x + width, y + height))
    }

    /// The offset of a point into an area, if it lies inside.
    fn within(&self, point: Pos2, [left, top, width, height]: Area) -> Option<[i32; 2]> {
        // A pixel's corner, turned into points and back, can fall just short of itself.
        let pixel = (point.to_vec2() * self.pixels_per_point - self.origin_px()
            + Vec2::splat(0.002))
        .floor();
        // It belongs to the art's pixel that `rect` draws there: the one under its centre.
        let art = ((pixel + Vec2::splat(0.49)) / self.scale).floor();
        let x = (art.x as i32).saturating_sub(left);
        let y = (art.y as i32).saturating_sub(top);
        ((0..width).contains(&x) && (0..height).contains(&y)).then_some([x, y])
    }

    pub fn contains(&self, point: Pos2) -> bool {
        self.within(point, self.client()).is_some()
    }

    pub fn spot(&self, point: Pos2) -> Spot {
        match self.within(point, self.field()) {
            Some([x, y]) => Point::on_field(
                self.size,
                (x + self.scroll[0]).into(),
                (y + self.scroll[1]).into(),
                Point::CELL_PX,
            )
            .into(),
            None if self.within(point, self.face()).is_some() => Spot::Face,
            None => Spot::Elsewhere,
        }
    }
}
