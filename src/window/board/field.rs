//! The visible cells as one texture, in which only the cells that change are redrawn.
//!
//! One large rectangle takes far less time to lay out and to draw than one for each cell.

use egui::{Color32, ColorImage, Context, Painter, TextureHandle, TextureId, TextureOptions};

use super::geometry::{CELL, Geometry};
use crate::grid::Pos;
use crate::ui::Tile;
use crate::window::art::{Art, nudged_uv, tile_name};
use crate::window::egui_ui::EguiUi;
use crate::window::host::copy_image;

const SIDE: usize = CELL as usize;

/// When more cells than this change, the whole texture is sent at once.
const MOST_PATCHES: usize = 32;

#[derive(Default)]
pub struct Field {
    texture: Option<TextureHandle>,
    /// What the texture holds: its columns and rows, the art that it was made from, and its tiles.
    source: Option<([usize; 2], TextureId)>,
    tiles: Vec<Tile>,
}

fn picture(tiles: &[Tile], [columns, rows]: [usize; 2], art: &Art) -> ColorImage {
    let mut image = ColorImage::filled([columns * SIDE, rows * SIDE], Color32::TRANSPARENT);
    for (index, &tile) in tiles.iter().enumerate() {
        copy_image(
            &mut image,
            [index % columns * SIDE, index / columns * SIDE],
            art.image(tile_name(tile)),
        );
    }
    image
}

impl Field {
    fn update(
        &mut self,
        ctx: &Context,
        tiles: Vec<Tile>,
        cells: [usize; 2],
        art: &Art,
    ) -> TextureId {
        let changed: Vec<usize> = (0..tiles.len())
            .filter(|&index| self.tiles.get(index) != Some(&tiles[index]))
            .collect();
        let source = (cells, art.texture(ctx));
        let is_same_source = self.source.replace(source) == Some(source);
        self.tiles = tiles;
        match &mut self.texture {
            Some(texture) if is_same_source && changed.len() <= MOST_PATCHES => {
                for index in changed {
                    let corner = [index % cells[0] * SIDE, index / cells[0] * SIDE];
                    texture.set_partial(
                        corner,
                        art.image(tile_name(self.tiles[index])).clone(),
                        TextureOptions::NEAREST,
                    );
                }
                texture.id()
            }
            texture => texture
                .insert(ctx.load_texture(
                    "field",
                    picture(&self.tiles, cells, art),
                    TextureOptions::NEAREST,
                ))
                .id(),
        }
    }

    pub fn paint(&mut self, painter: &Painter, scene: &EguiUi, geometry: &Geometry) {
        let [first, last]: [Pos; 2] = geometry.visible_corners();
        let cells = [last.col - first.col, last.row - first.row].map(|span| usize::from(span) + 1);
        let tiles = geometry
            .visible_cells()
            .map(|pos| scene.tiles[pos])
            .collect();
        let texture = self.update(painter.ctx(), tiles, cells, &scene.art);
        let rect = geometry.rect(geometry.cell(first)) | geometry.rect(geometry.cell(last));
        let size = cells.map(|count| count * SIDE);
        painter.image(texture, rect, nudged_uv([0, 0], size, size), Color32::WHITE);
    }
}
