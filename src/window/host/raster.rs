//! Draws egui's primitives into plain pixels, as its OpenGL painter would: colours are
//! premultiplied and blended in gamma space. A texture is always read at the nearest texel.

use std::sync::Arc;

use egui::epaint::{ClippedPrimitive, ImageData, Vertex};
use egui::{Color32, ColorImage, Pos2, Rect, TextureId, TexturesDelta, pos2, vec2};
use rustc_hash::FxHashMap;

use super::damage::{self, Patch};
use super::image::copy_image;
use super::primitive::{Bounds, Drawn, Outline, flatten};

/// A triangle's corners are placed to this fraction of a pixel, so that its edges are exact.
const SUBPIXELS: i64 = 256;

#[derive(Default)]
pub struct Rasteriser {
    textures: FxHashMap<TextureId, Arc<ColorImage>>,
    /// What has happened to the textures since the last frame.
    patches: Vec<Patch>,
    to_free: Vec<TextureId>,
    frame: Vec<Drawn>,
    size: [usize; 2],
    background: Color32,
}

/// A pixel is `0x00RRGGBB`.
fn pixel(color: Color32) -> u32 {
    u32::from_be_bytes(color.to_array()) >> 8
}

/// The product of two fractions of 255, rounded.
fn times(a: u8, b: u8) -> u8 {
    ((u32::from(a) * u32::from(b) + 127) / 255) as u8
}

fn tinted(texel: Color32, tint: Color32) -> Color32 {
    if tint == Color32::WHITE {
        return texel;
    }
    let [r, g, b, a] = std::array::from_fn(|channel| times(texel[channel], tint[channel]));
    Color32::from_rgba_premultiplied(r, g, b, a)
}

fn blend(under: &mut u32, over: Color32) {
    *under = if over.is_opaque() {
        pixel(over)
    } else {
        let [_, r, g, b] = under.to_be_bytes();
        let mix =
            |over_part: u8, under_part| over_part.saturating_add(times(under_part, 255 - over.a()));
        u32::from_be_bytes([0, mix(over.r(), r), mix(over.g(), g), mix(over.b(), b)])
    };
}

fn fill(row: &mut [u32], color: Color32) {
    if color.is_opaque() {
        row.fill(pixel(color));
    } else {
        row.iter_mut().for_each(|under| blend(under, color));
    }
}

/// The texel that lies that fraction of the way along a side.
fn nearest(fraction: f64, side: usize) -> usize {
    ((fraction * side as f64) as usize).min(side - 1)
}

fn sample(texture: &ColorImage, uv: Pos2) -> Color32 {
    texture[(
        nearest(uv.x.into(), texture.width()),
        nearest(uv.y.into(), texture.height()),
    )]
}

impl Rasteriser {
    pub fn update_textures(&mut self, delta: &mut TexturesDelta) {
        for (id, changes) in delta.set.drain() {
            for change in changes {
                let ImageData::Color(image) = change.image;
                let Some((texture, [left, top])) = self.textures.get_mut(&id).zip(change.pos)
                else {
                    self.textures.insert(id, image);
                    self.patches
                        .push((id, Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0))));
                    continue;
                };
                let texture = Arc::make_mut(texture);
                let width = texture.width();
                let height = texture.height();
                copy_image(texture, [left, top], &image);
                let fraction = |x: usize, y: usize| {
                    (vec2(x as f32, y as f32) / vec2(width as f32, height as f32)).to_pos2()
                };
                let patch = Rect::from_min_max(
                    fraction(left, top),
                    fraction(left + image.width(), top + image.height()),
                );
                self.patches.push((id, patch));
            }
        }
        // A texture is freed only after the frame that last shows it has been drawn.
        for id in std::mem::replace(&mut self.to_free, delta.free.drain().collect()) {
            self.textures.remove(&id);
        }
    }

    pub fn whole(&self) -> Bounds {
        Bounds {
            left: 0,
            top: 0,
            right: self.size[0] as i32,
            bottom: self.size[1] as i32,
        }
    }

    /// Takes the next frame, and returns the parts of it that differ from the last.
    pub fn next_frame(
        &mut self,
        meshes: &[ClippedPrimitive],
        pixels_per_point: f32,
        size: [usize; 2],
        background: Color32,
    ) -> Vec<Bounds> {
        let is_all_new = (self.size, self.background) != (size, background);
        (self.size, self.background) = (size, background);
        let frame = flatten(meshes, pixels_per_point, self.whole());
        let old = std::mem::replace(&mut self.frame, frame);
        let patches = std::mem::take(&mut self.patches);
        if is_all_new {
            vec![self.whole()]
        } else {
            damage::between(&old, &self.frame, &patches)
        }
    }

    /// Draws those parts of the frame into `pixels`, which has the frame's size.
    pub fn draw(&self, pixels: &mut [u32], parts: &[Bounds]) {
        for part in parts {
            let mut target = Target {
                pixels,
                width: self.size[0],
                clip: part.intersect(self.whole()),
            };
            let part = target.clip;
            if part.is_empty() {
                continue;
            }
            (part.top..part.bottom).for_each(|y| {
                target
                    .row(y, part.left, part.right)
                    .fill(pixel(self.background))
            });
            for drawn in &self.frame {
                target.clip = drawn.bounds.intersect(part);
                if !target.clip.is_empty()
                    && let Some(texture) = self.textures.get(&drawn.texture)
                {
                    match drawn.outline {
                        Outline::Rectangle { rect, uv, color } => {
                            target.rectangle(rect, uv, color, texture)
                        }
                        Outline::Triangle(corners) => target.triangle(corners, texture),
                    }
                }
            }
        }
    }
}

struct Target<'a> {
    pixels: &'a mut [u32],
    width: usize,
    clip: Bounds,
}

impl Target<'_> {
    fn row(&mut self, y: i32, left: i32, right: i32) -> &mut [u32] {
        &mut self.pixels[y as usize * self.width..][left as usize..right as usize]
    }

    fn rectangle(&mut self, rect: Rect, uv: Rect, tint: Color32, texture: &ColorImage) {
        let Bounds {
            left,
            top,
            right,
            bottom,
        } = self.clip;
        if uv.min == uv.max {
            let color = tinted(sample(texture, uv.min), tint);
            return (top..bottom).for_each(|y| fill(self.row(y, left, right), color));
        }
        let texel = |axis: usize, at: i32, side: usize| {
            let along =
                (f64::from(at) + 0.5 - f64::from(rect.min[axis])) / f64::from(rect.size()[axis]);
            nearest(
                f64::from(uv.min[axis])
                    + along * (f64::from(uv.max[axis]) - f64::from(uv.min[axis])),
                side,
            )
        };
        let columns: Vec<usize> = (left..right)
            .map(|x| texel(0, x, texture.width()))
            .collect();
        let used =
            columns[0].min(columns[columns.len() - 1])..=columns[0].max(columns[columns.len() - 1]);
        // The texture's row that the row above was copied from, if it hid all that lay under it.
        let mut copied = None;
        for y in top..bottom {
            let line = texel(1, y, texture.height());
            let start = y as usize * self.width + left as usize;
            if copied == Some(line) {
                let above = start - self.width;
                self.pixels.copy_within(above..above + columns.len(), start);
                continue;
            }
            let texels = &texture.pixels()[line * texture.width()..][..texture.width()];
            let alpha = texels[used.clone()]
                .iter()
                .fold(255, |all, texel| all & texel.a());
            copied = (alpha == 255 && tint == Color32::WHITE).then_some(line);
            let pairs = self.pixels[start..].iter_mut().zip(&columns);
            if copied.is_some() {
                pairs.for_each(|(under, &column)| *under = pixel(texels[column]));
            } else {
                pairs.for_each(|(under, &column)| blend(under, tinted(texels[column], tint)));
            }
        }
    }

    /// A pixel belongs to a triangle if its centre is inside, or on a top or left edge. So two
    /// triangles that share an edge never both blend a pixel.
    fn triangle(&mut self, mut corners: [Vertex; 3], texture: &ColorImage) {
        let place = |vertex: Vertex| {
            [vertex.pos.x, vertex.pos.y]
                .map(|at| (at.clamp(-1e6, 1e6) * SUBPIXELS as f32).round() as i64)
        };
        let [a, b, c] = corners.map(place);
        let twice_area = (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);
        if twice_area < 0 {
            corners.swap(1, 2);
        } else if twice_area == 0 {
            return;
        }
        let points = corners.map(place);
        let is_flat = corners
            .iter()
            .all(|vertex| (vertex.color, vertex.uv) == (corners[0].color, corners[0].uv));
        for y in self.clip.top..self.clip.bottom {
            // A corner's weight is how far a pixel lies inside the opposite edge. Along this row
            // that is `first + step * x`.
            let mut weights = [(0, 0); 3];
            let mut left = i64::from(self.clip.left);
            let mut right = i64::from(self.clip.right);
            for (corner, weight) in weights.iter_mut().enumerate() {
                let from = points[(corner + 1) % 3];
                let to = points[(corner + 2) % 3];
                let across = to[0] - from[0];
                let down = to[1] - from[1];
                let centre = [SUBPIXELS / 2, i64::from(y) * SUBPIXELS + SUBPIXELS / 2];
                let first = across * (centre[1] - from[1]) - down * (centre[0] - from[0]);
                let step = -down * SUBPIXELS;
                *weight = (first, step);
                let is_top_or_left = down < 0 || down == 0 && across > 0;
                let slack = first - i64::from(!is_top_or_left);
                match step {
                    1.. => left = left.max(-slack.div_euclid(step)),
                    0 if slack < 0 => right = left,
                    0 => {}
                    ..0 => right = right.min(slack.div_euclid(-step) + 1),
                }
            }
            if left >= right {
                continue;
            }
            let row = self.row(y, left as i32, right as i32);
            if is_flat {
                fill(
                    row,
                    tinted(sample(texture, corners[0].uv), corners[0].color),
                );
                continue;
            }
            for (under, x) in row.iter_mut().zip(left..) {
                let shares = weights
                    .map(|(first, step)| (first + step * x) as f32 / twice_area.abs() as f32);
                let mix = |part: &dyn Fn(&Vertex) -> f32| {
                    (0..3).map(|n| shares[n] * part(&corners[n])).sum::<f32>()
                };
                let [r, g, b, a] = std::array::from_fn(|channel| {
                    (mix(&|vertex| vertex.color[channel].into()) + 0.5) as u8
                });
                let uv = pos2(mix(&|vertex| vertex.uv.x), mix(&|vertex| vertex.uv.y));
                blend(
                    under,
                    tinted(
                        sample(texture, uv),
                        Color32::from_rgba_premultiplied(r, g, b, a),
                    ),
                );
            }
        }
    }
}
