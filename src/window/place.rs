//! Keeps the window clear of the screen's edges and the taskbar, and notes where the player puts it.
//! Corners are those of the window's frame, in the screen's pixels.

use egui::{Context, Pos2, Rect, Vec2, ViewportCommand};

use super::host::{Desktop, STORES_POSITION_IN_PIXELS};

/// How long the desktop gets to resize the window, and a moved window to come to rest.
pub const SETTLING_SECONDS: f64 = 0.5;

/// Windows counts an invisible border as part of the frame, which may overhang by this much.
const OVERHANG_PX: f32 = 8.0;

#[derive(Default)]
pub struct Placement {
    seen: Option<Pos2>,
    /// When the player last moved it, if that is still to be saved.
    moved_at: Option<f64>,
    /// Where the player had it, while it stands elsewhere to make room for a larger board.
    home: Option<Pos2>,
    /// Until this time, a move is our own and not the player's.
    own_until: f64,
    /// The size that room was last made for.
    size_px: Option<Vec2>,
    native_pixels_per_point: f32,
}

impl Placement {
    /// The most that the window's contents can take without its corner moving.
    pub fn room_px(&self, desktop: &Desktop) -> Option<Vec2> {
        let (outer, inner) = desktop.outer_px.zip(desktop.inner_px)?;
        let border = (outer.max - inner.max)
            .max(Vec2::ZERO)
            .min(Vec2::splat(OVERHANG_PX));
        Some(desktop.work_area_px?.max - inner.min - border)
    }

    pub fn ignore_moves_for_now(&mut self, ctx: &Context) {
        self.own_until = ctx.time() + SETTLING_SECONDS;
    }

    /// When the size changes, moves a window that would overhang the work area onto it, or back
    /// to where the player had it.
    pub fn make_room(&mut self, ctx: &Context, desktop: &Desktop, size_px: Vec2) {
        let Some(((outer, inner), area)) = desktop
            .outer_px
            .zip(desktop.inner_px)
            .zip(desktop.work_area_px)
        else {
            return;
        };
        if self.size_px.replace(size_px) == Some(size_px) {
            return;
        }
        let was_away = self.home.take();
        let wanted = Rect::from_min_size(
            was_away.unwrap_or(outer.min),
            size_px + outer.size() - inner.size(),
        );
        let corner = if area.expand(OVERHANG_PX).contains_rect(wanted) {
            wanted.min
        } else {
            self.home = Some(wanted.min);
            wanted.min.min(area.max - wanted.size()).max(area.min)
        };
        if corner != outer.min {
            ctx.send_viewport_cmd(ViewportCommand::OuterPosition(
                corner / ctx.pixels_per_point(),
            ));
            self.ignore_moves_for_now(ctx);
        }
    }

    pub fn has_come_to_rest(&mut self, ctx: &Context, desktop: &Desktop) -> bool {
        self.native_pixels_per_point = ctx.native_pixels_per_point().unwrap_or(1.0);
        let Some(corner) = desktop.outer_px.map(|outer| outer.min) else {
            return false;
        };
        if self.seen.replace(corner).is_some_and(|last| last != corner)
            && ctx.time() > self.own_until
        {
            self.home = None;
            self.moved_at = Some(ctx.time());
        }
        if self.moved_at.is_some() {
            ctx.request_repaint_after_secs(SETTLING_SECONDS as f32 + 0.05);
        }
        self.moved_at
            .take_if(|time| ctx.time() - *time > SETTLING_SECONDS)
            .is_some()
    }

    /// The place that the player chose, in the desktop's points or, if [`STORES_POSITION_IN_PIXELS`],
    /// in its pixels.
    pub fn position(&self) -> Option<[i32; 2]> {
        let scale = if STORES_POSITION_IN_PIXELS {
            1.0
        } else {
            self.native_pixels_per_point
        };
        let corner = self.home.or(self.seen)? / scale;
        Some([corner.x, corner.y].map(|at| at.round() as i32))
    }
}
