//! The sprites in `assets/art`, coloured by a palette and packed into one texture.
//!
//! A sprite is a line `= NAME`, or `= NAME on BASE at X,Y`, then a letter for each pixel.
//! A `.` lets the base show through.

use std::sync::Arc;

use egui::{
    Color32, ColorImage, Context, Id, Rect, TextureHandle, TextureId, TextureOptions, pos2,
};
use rustc_hash::FxHashMap;

use super::host::copy_image;
use super::theme::Palette;
use crate::settings::Theme;
use crate::ui::{Face, Tile};

const SHEETS: [&str; 5] = [
    include_str!("../../assets/art/cells.txt"),
    include_str!("../../assets/art/counter.txt"),
    include_str!("../../assets/art/faces.txt"),
    include_str!("../../assets/art/overlays.txt"),
    include_str!("../../assets/art/icon.txt"),
];

/// Each sprite lies in a square of this side, which leaves a gap for sampling to miss into.
const SLOT: usize = 36;
const SLOTS_ACROSS: usize = 8;

type Letters = Vec<Vec<u8>>;

fn sprites() -> Vec<(&'static str, Letters)> {
    let mut sprites: Vec<(&str, Letters)> = Vec::new();
    for block in SHEETS
        .into_iter()
        .flat_map(|sheet| sheet.split("= ").skip(1))
    {
        let mut lines = block.trim().lines();
        let head: Vec<&str> = lines.next().unwrap_or_default().split([' ', ',']).collect();
        let rows: Letters = lines.map(|line| line.trim().into()).collect();
        let [name, "on", base, "at", x, y] = head[..] else {
            sprites.push((head[0], rows));
            continue;
        };
        let mut whole = sprites
            .iter()
            .find(|sprite| sprite.0 == base)
            .expect("a base comes before its use")
            .1
            .clone();
        let [x, y] = [x, y].map(|offset| offset.parse::<usize>().expect("an offset is a number"));
        for (under, over) in whole[y..].iter_mut().zip(rows) {
            under[x..]
                .iter_mut()
                .zip(over)
                .filter(|(_, letter)| *letter != b'.')
                .for_each(|(pixel, letter)| *pixel = letter);
        }
        sprites.push((name, whole));
    }
    sprites
}

fn image(letters: &Letters, palette: &Palette) -> ColorImage {
    let pixels = letters.iter().enumerate().flat_map(|(y, row)| {
        row.iter()
            .enumerate()
            .map(move |(x, &letter)| palette.pixel(letter, x, y))
    });
    ColorImage::new([letters[0].len(), letters.len()], pixels.collect())
}

/// The program's icon, in the classic colours.
pub fn icon() -> ColorImage {
    let icon = sprites().into_iter().find(|sprite| sprite.0 == "icon");
    image(
        &icon.expect("the art has an icon").1,
        &Palette::new(Theme::Classic, true),
    )
}

/// Where a picture lies in its texture. Between whole zooms the centre of a pixel can fall exactly
/// between two texels; the nudge settles that alike in every cell and under every renderer.
pub fn nudged_uv(corner: [usize; 2], size: [usize; 2], texture: [usize; 2]) -> Rect {
    const NUDGE_TEXELS: f32 = -1.0 / 100.0;
    let at = |x: usize, y: usize| {
        pos2(
            (x as f32 + NUDGE_TEXELS) / texture[0] as f32,
            (y as f32 + NUDGE_TEXELS) / texture[1] as f32,
        )
    };
    Rect::from_min_max(
        at(corner[0], corner[1]),
        at(corner[0] + size[0], corner[1] + size[1]),
    )
}

pub fn tile_name(tile: Tile) -> &'static str {
    const OPEN: [&str; 9] = [
        "open-0", "open-1", "open-2", "open-3", "open-4", "open-5", "open-6", "open-7", "open-8",
    ];
    match tile {
        Tile::Covered => "covered",
        Tile::Flag => "flag",
        Tile::Question => "question",
        Tile::Pressed => OPEN[0],
        Tile::PressedQuestion => "pressed-question",
        Tile::Open(number) => OPEN[usize::from(number)],
        Tile::Mine => "mine",
        Tile::Blasted => "blasted",
        Tile::WrongFlag => "wrong-flag",
    }
}

pub fn face_name(face: Face) -> &'static str {
    match face {
        Face::Smile => "smile",
        Face::Surprised => "surprised",
        Face::Dead => "dead",
        Face::Cool => "cool",
        Face::Pressed => "pressed",
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Sprite {
    pub uv: Rect,
    pub size_px: [i32; 2],
}

pub struct Art {
    pub palette: Palette,
    atlas: Arc<ColorImage>,
    sprites: FxHashMap<&'static str, (Sprite, ColorImage)>,
}

impl Art {
    pub fn new(palette: Palette) -> Self {
        let all = sprites();
        let mut atlas = ColorImage::filled(
            [SLOT * SLOTS_ACROSS, SLOT * all.len().div_ceil(SLOTS_ACROSS)],
            Color32::TRANSPARENT,
        );
        let mut sprites = FxHashMap::default();
        for (index, (name, letters)) in all.iter().enumerate() {
            let left = index % SLOTS_ACROSS * SLOT;
            let top = index / SLOTS_ACROSS * SLOT;
            let image = image(letters, &palette);
            copy_image(&mut atlas, [left, top], &image);
            let uv = nudged_uv([left, top], image.resolution(), atlas.resolution());
            let size_px = image.resolution().map(|side| side as i32);
            sprites.insert(*name, (Sprite { uv, size_px }, image));
        }
        Self {
            palette,
            atlas: Arc::new(atlas),
            sprites,
        }
    }

    /// Each window's context gets the atlas when it first needs it.
    pub fn texture(&self, ctx: &Context) -> TextureId {
        let id = Id::unique("art");
        let loaded: Option<(Arc<ColorImage>, TextureHandle)> = ctx.data(|data| data.get_temp(id));
        if let Some((_, texture)) = loaded.filter(|(atlas, _)| Arc::ptr_eq(atlas, &self.atlas)) {
            return texture.id();
        }
        let texture = ctx.load_texture("art", self.atlas.clone(), TextureOptions::NEAREST);
        ctx.data_mut(|data| data.insert_temp(id, (self.atlas.clone(), texture.clone())));
        texture.id()
    }

    /// # Panics
    /// If the bundled art has no such sprite.
    pub fn sprite(&self, name: &str) -> Sprite {
        self.sprites[name].0
    }

    pub fn image(&self, name: &str) -> &ColorImage {
        &self.sprites[name].1
    }
}
