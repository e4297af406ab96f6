//! Finds the parts of the window that differ between two frames.

use egui::emath::RectTransform;
use egui::{Rect, TextureId};

use super::primitive::{Bounds, Drawn, Outline};

/// Each rectangle costs a pass over the frame's primitives, so more than this many become one.
const MOST_RECTANGLES: usize = 24;

/// Two rectangles are joined if that adds no more pixels than this.
const CHEAP_PIXELS: i64 = 2000;

/// A part of a texture that has been replaced, from 0 to 1 along each side.
pub type Patch = (TextureId, Rect);

#[derive(Default)]
struct Damage(Vec<Bounds>);

impl Damage {
    fn add(&mut self, mut new: Bounds) {
        if new.is_empty() {
            return;
        }
        let is_near = |old: Bounds, new: Bounds| {
            old.union(new).area() <= old.area() + new.area() + CHEAP_PIXELS
        };
        while let Some(index) = self.0.iter().position(|&old| is_near(old, new)) {
            new = new.union(self.0.swap_remove(index));
        }
        if self.0.len() == MOST_RECTANGLES {
            new = self.0.drain(..).fold(new, Bounds::union);
        }
        self.0.push(new);
    }

    /// Adds the pixels of a primitive that show a patched part of its texture.
    fn add_patched(&mut self, drawn: &Drawn, patch: Rect) {
        match drawn.outline {
            Outline::Rectangle { rect, uv, .. } if uv.is_positive() => {
                let shown = RectTransform::from_to(uv, rect).transform_rect(patch);
                self.add(Bounds::covered_by(shown.expand(1.0)).intersect(drawn.bounds));
            }
            Outline::Rectangle { uv, .. }
                if !Rect::from_two_pos(uv.min, uv.max).intersects(patch) => {}
            Outline::Triangle(corners)
                if !Rect::from_points(&corners.map(|vertex| vertex.uv)).intersects(patch) => {}
            Outline::Rectangle { .. } | Outline::Triangle(_) => self.add(drawn.bounds),
        }
    }
}

/// A pixel is the same in both frames if the same primitives touch it, in the same order. So the
/// two lists are paired off, from their ends and then from their starts, and only what has no
/// equal partner is damage.
pub fn between(old: &[Drawn], new: &[Drawn], patches: &[Patch]) -> Vec<Bounds> {
    let mut damage = Damage::default();
    let same_end = old
        .iter()
        .rev()
        .zip(new.iter().rev())
        .take_while(|(a, b)| a == b)
        .count();
    let [old_start, new_start] = [old, new].map(|list| &list[..list.len() - same_end]);
    for index in 0..old_start.len().max(new_start.len()) {
        let pair = [old_start.get(index), new_start.get(index)];
        if pair[0] != pair[1] {
            pair.into_iter()
                .flatten()
                .for_each(|drawn| damage.add(drawn.bounds));
        }
    }
    for &(texture, patch) in patches {
        let users = new.iter().filter(|drawn| drawn.texture == texture);
        users.for_each(|drawn| damage.add_patched(drawn, patch));
    }
    damage.0
}
