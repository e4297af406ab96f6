//! Gathers sprites and plain areas into one mesh, so that they are drawn in one call.

use egui::{Color32, Context, Mesh, Painter, Rect};

use super::geometry::{Area, Geometry};
use crate::window::art::Art;

pub struct Canvas<'a> {
    art: &'a Art,
    pub geometry: &'a Geometry,
    mesh: Mesh,
}

impl<'a> Canvas<'a> {
    pub fn new(ctx: &Context, art: &'a Art, geometry: &'a Geometry) -> Self {
        Self {
            art,
            geometry,
            mesh: Mesh::with_texture(art.texture(ctx)),
        }
    }

    pub fn tinted(&mut self, name: &str, x: i32, y: i32, tint: Color32) {
        let sprite = self.art.sprite(name);
        self.mesh.add_rect_with_uv(
            self.geometry
                .rect([x, y, sprite.size_px[0], sprite.size_px[1]]),
            sprite.uv,
            tint,
        );
    }

    pub fn sprite(&mut self, name: &str, x: i32, y: i32) {
        self.tinted(name, x, y, Color32::WHITE);
    }

    pub fn centred(&mut self, name: &str, [x, y, width, height]: Area) {
        let size = self.art.sprite(name).size_px;
        self.sprite(name, x + (width - size[0]) / 2, y + (height - size[1]) / 2);
    }

    pub fn fill(&mut self, area: Area, color: Color32) {
        self.mesh.add_rect_with_uv(
            self.geometry.rect(area),
            Rect::from_pos(self.art.sprite("tint").uv.center()),
            color,
        );
    }

    /// A bevel just inside an area, in two palette letters: top and left, then bottom and right.
    /// The diagonal where they meet is left as it is.
    pub fn bevel(&mut self, [x, y, width, height]: Area, depth: i32, letters: [u8; 2]) {
        let [near, far] = letters.map(|letter| self.art.palette.plain(letter));
        let right = x + width - depth;
        let bottom = y + height - depth;
        self.fill([x, y, width - depth, depth], near);
        self.fill([x, y + depth, depth, height - 2 * depth], near);
        self.fill([x + depth, bottom, width - depth, depth], far);
        self.fill([right, y + depth, depth, height - 2 * depth], far);
        for (left, top) in [(right, y), (x, bottom)] {
            for row in 1..depth {
                self.fill([left, top + row - 1, depth - row, 1], near);
                self.fill([left + depth - row, top + row, row, 1], far);
            }
        }
    }

    pub fn finish(self, painter: &Painter) {
        painter.add(self.mesh);
    }
}
