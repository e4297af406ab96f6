//! egui's meshes as a list of rectangles and triangles, in the window's pixels.
//!
//! Nearly all of egui's triangles pair into upright rectangles: glyphs, sprites and fills. Those
//! can be drawn a row at a time, so they are kept apart.

use egui::epaint::{ClippedPrimitive, Primitive, Vertex};
use egui::{Color32, Rect, TextureId};

/// Whole pixels. The right and the bottom are the first ones outside.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    pub left: i32,
    pub top: i32,
    pub right: i32,
    pub bottom: i32,
}

impl Bounds {
    /// The pixels whose centres lie in the rectangle, or on its left or top edge.
    pub fn covered_by(rect: Rect) -> Self {
        let first_from = |edge: f32| (edge - 0.5).ceil() as i32;
        Self {
            left: first_from(rect.min.x),
            top: first_from(rect.min.y),
            right: first_from(rect.max.x),
            bottom: first_from(rect.max.y),
        }
    }

    pub fn is_empty(self) -> bool {
        self.left >= self.right || self.top >= self.bottom
    }

    pub fn intersect(self, other: Self) -> Self {
        Self {
            left: self.left.max(other.left),
            top: self.top.max(other.top),
            right: self.right.min(other.right),
            bottom: self.bottom.min(other.bottom),
        }
    }

    pub fn union(self, other: Self) -> Self {
        Self {
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }

    pub fn area(self) -> i64 {
        i64::from(self.right - self.left) * i64::from(self.bottom - self.top)
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Outline {
    Rectangle {
        rect: Rect,
        uv: Rect,
        color: Color32,
    },
    Triangle([Vertex; 3]),
}

#[derive(Clone, Copy, PartialEq)]
pub struct Drawn {
    pub outline: Outline,
    pub texture: TextureId,
    /// The pixels that it may touch, after clipping.
    pub bounds: Bounds,
}

/// The rectangle that two triangles make, if they are its two halves and of one colour.
fn rectangle(corners: [Vertex; 6]) -> Option<Outline> {
    let rect = Rect::from_points(&corners.map(|vertex| vertex.pos));
    let at = |pos| corners.iter().find(|vertex| vertex.pos == pos);
    let uv = Rect::from_min_max(at(rect.min)?.uv, at(rect.max)?.uv);
    let color = corners[0].color;
    // Each corner is a bit: 1 top left, 2 top right, 4 bottom left, 8 bottom right.
    let bit = |vertex: &Vertex| {
        let side = |axis: usize| {
            [(rect.min, uv.min), (rect.max, uv.max)]
                .into_iter()
                .position(|(pos, uv)| vertex.pos[axis] == pos[axis] && vertex.uv[axis] == uv[axis])
        };
        (vertex.color == color).then_some(1 << (side(0)? + 2 * side(1)?))
    };
    let bits = |half: &[Vertex]| {
        half.iter()
            .try_fold(0_u8, |all, vertex| Some(all | bit(vertex)?))
    };
    let first = bits(&corners[..3])?;
    let second = bits(&corners[3..])?;
    let share_a_diagonal = matches!(first & second, 0b1001 | 0b0110);
    (first | second == 0b1111
        && first.count_ones() == 3
        && second.count_ones() == 3
        && share_a_diagonal)
        .then_some(Outline::Rectangle { rect, uv, color })
}

/// In the order of drawing, and without what lies outside `window`.
pub fn flatten(meshes: &[ClippedPrimitive], pixels_per_point: f32, window: Bounds) -> Vec<Drawn> {
    let mut all = Vec::new();
    for ClippedPrimitive {
        clip_rect,
        primitive,
    } in meshes
    {
        let Primitive::Mesh(mesh) = primitive else {
            continue;
        };
        let clip = Bounds::covered_by(*clip_rect * pixels_per_point).intersect(window);
        let vertex = |index: u32| {
            let vertex = mesh.vertices[index as usize];
            Vertex {
                pos: vertex.pos * pixels_per_point,
                ..vertex
            }
        };
        let mut indices = &mesh.indices[..];
        while let Some(three) = indices.first_chunk::<3>() {
            let pair = indices
                .first_chunk::<6>()
                .and_then(|six| rectangle(six.map(vertex)));
            indices = &indices[if pair.is_some() { 6 } else { 3 }..];
            let outline = pair.unwrap_or_else(|| Outline::Triangle(three.map(vertex)));
            let bounds = clip.intersect(Bounds::covered_by(match outline {
                Outline::Rectangle { rect, .. } => rect,
                Outline::Triangle(corners) => Rect::from_points(&corners.map(|vertex| vertex.pos)),
            }));
            if !bounds.is_empty() {
                all.push(Drawn {
                    outline,
                    texture: mesh.texture_id,
                    bounds,
                });
            }
        }
    }
    all
}
