//! Fits the window to what it shows, and that to the screen.

use egui::{Context, Vec2, ViewportCommand, vec2};

use super::board::geometry::Geometry;
use super::host::Desktop;
use super::place::{Placement, SETTLING_SECONDS};
use crate::grid::Level;
use crate::settings::{Settings, Zoom};

/// Left free for the title bar and the borders. The true frame is known only once the window
/// shows, and the board must not change then.
const FRAME_PT: Vec2 = vec2(8.0, 36.0);

const UNKNOWN_SCREEN_PT: Vec2 = vec2(1920.0, 1040.0);

#[derive(Default)]
pub struct Fit {
    /// The size last asked for, in the screen's pixels, and when.
    asked: Option<(Vec2, f64)>,
    /// Whether the window's first size has been asked for a second time.
    has_insisted: bool,
    pub place: Placement,
    zoom_factor: Option<f32>,
    is_full_screen: bool,
    /// The desktop has confirmed the full screen that was last asked for.
    has_filled_screen: bool,
}

/// The most that a window's contents may take.
pub fn room_pt(ctx: &Context, desktop: &Desktop) -> Vec2 {
    let native = ctx.native_pixels_per_point().unwrap_or(1.0);
    let area = desktop
        .work_area_px
        .map_or(UNKNOWN_SCREEN_PT, |area| area.size() / native);
    (area - FRAME_PT) / ctx.zoom_factor()
}

/// The screen's pixels to one of the art's. A whole zoom gets a whole number of them on any
/// display, and the quarters share out the way to the next.
pub fn scale(ctx: &Context, zoom: Zoom) -> f32 {
    let whole = |zoom: f32| {
        (zoom * ctx.native_pixels_per_point().unwrap_or(1.0))
            .round()
            .max(1.0)
    };
    let factor = zoom.factor();
    let between = egui::lerp(whole(factor.floor())..=whole(factor.ceil()), factor.fract());
    (between * 4.0).round() / 4.0
}

/// The chosen zoom. By default 2, or 1 where Expert would not fit at 2.
pub fn zoom(ctx: &Context, desktop: &Desktop, settings: &Settings) -> Zoom {
    settings.zoom.unwrap_or_else(|| {
        let double = Zoom::nearest(2.0);
        let size = Level::Expert.spec().size();
        let expert = Geometry::new(
            size,
            scale(ctx, double),
            ctx.pixels_per_point(),
            room_pt(ctx, desktop),
        );
        if expert.most_scroll() == [0, 0] {
            double
        } else {
            Zoom::nearest(1.0)
        }
    })
}

/// How much menus and dialogs are enlarged.
pub fn menu_zoom(ctx: &Context, desktop: &Desktop, settings: &Settings) -> f32 {
    /// The largest dialog that must still fit the screen.
    const DIALOG_PT: Vec2 = vec2(640.0, 340.0);
    let wanted = if settings.zoom_menus {
        (settings.zoom.map_or(2.0, Zoom::factor) + 1.0) / 2.0
    } else {
        1.0
    };
    let most = (room_pt(ctx, desktop) * ctx.zoom_factor() / DIALOG_PT).min_elem();
    wanted.min((most * 4.0).floor() / 4.0).max(1.0)
}

/// Some desktops hold a fixed window to its old limits unless they change too.
pub fn ask_for_size(ctx: &Context, size_pt: Vec2) {
    for command in [
        ViewportCommand::MinInnerSize,
        ViewportCommand::MaxInnerSize,
        ViewportCommand::InnerSize,
    ] {
        ctx.send_viewport_cmd(command(size_pt));
    }
}

impl Fit {
    pub fn is_full_screen(&self) -> bool {
        self.is_full_screen
    }

    pub fn set_full_screen(&mut self, ctx: &Context, is_on: bool) {
        if std::mem::replace(&mut self.is_full_screen, is_on) == is_on {
            return;
        }
        self.has_filled_screen = false;
        // A desktop will not fill the screen with a window of fixed size.
        if is_on {
            ctx.send_viewport_cmd(ViewportCommand::Resizable(true));
            ctx.send_viewport_cmd(ViewportCommand::MaxInnerSize(Vec2::INFINITY));
        }
        ctx.send_viewport_cmd(ViewportCommand::Fullscreen(is_on));
        if !is_on {
            ctx.send_viewport_cmd(ViewportCommand::Resizable(false));
            self.asked = Some((Vec2::ZERO, ctx.time()));
        }
        self.place.ignore_moves_for_now(ctx);
    }

    /// `resting_pt` is the board with its docked panels, and only for that is the window ever moved.
    /// Returns whether the window has come to rest after the player moved it.
    pub fn update(
        &mut self,
        ctx: &Context,
        desktop: &Desktop,
        resting_pt: Vec2,
        size_pt: Vec2,
    ) -> bool {
        // A pass that egui throws away has only guessed at sizes, and after a change of zoom
        // the window's own measures are still in the old points.
        let is_rezoomed = self
            .zoom_factor
            .replace(ctx.zoom_factor())
            .is_some_and(|old| old != ctx.zoom_factor());
        if ctx.will_discard() || is_rezoomed {
            ctx.request_repaint();
            return false;
        }
        // The desktop can end the full screen too, by a shortcut of its own.
        self.has_filled_screen |= self.is_full_screen && desktop.is_full_screen;
        if self.has_filled_screen && !desktop.is_full_screen {
            self.set_full_screen(ctx, false);
            ctx.request_repaint();
            return false;
        }
        if self.is_full_screen || desktop.is_full_screen {
            return false;
        }
        // A Wayland desktop's first word on the size can come after ours, and undo it.
        let is_undone = desktop.outer_px.is_none()
            && (ctx.content_rect().size() - size_pt).length() > 1.5
            && self
                .asked
                .is_some_and(|(_, when)| ctx.time() - when > SETTLING_SECONDS);
        if is_undone && !std::mem::replace(&mut self.has_insisted, true) {
            ask_for_size(ctx, size_pt);
        }
        self.resize(ctx, (size_pt * ctx.pixels_per_point()).round());
        self.place
            .make_room(ctx, desktop, (resting_pt * ctx.pixels_per_point()).round());
        self.place.has_come_to_rest(ctx, desktop)
    }

    fn resize(&mut self, ctx: &Context, size_px: Vec2) {
        if self.asked.is_some_and(|(asked, _)| asked == size_px) {
            return;
        }
        // A desktop that has refused one size gets no time for the next. The layout would
        // otherwise swing between what it gives and what was asked.
        let refused = self.asked.filter(|_| self.imposed_pt(ctx).is_some());
        let when = refused.map_or(ctx.time(), |(_, when)| when);
        let is_first = self.asked.replace((size_px, when)).is_none();
        let size_pt = size_px / ctx.pixels_per_point();
        if !is_first || (ctx.content_rect().size() - size_pt).length() > 0.1 {
            ask_for_size(ctx, size_pt);
            ctx.request_repaint_after_secs(SETTLING_SECONDS as f32 + 0.05);
        }
    }

    /// The most that the window's contents may take now.
    pub fn given_pt(&self, ctx: &Context, desktop: &Desktop) -> Vec2 {
        self.imposed_pt(ctx)
            .unwrap_or_else(|| room_pt(ctx, desktop))
    }

    /// How far the window can grow beyond `resting_pt`, to the right and down, where it stands.
    pub fn free_pt(&self, ctx: &Context, desktop: &Desktop, resting_pt: Vec2) -> Vec2 {
        let free = match (self.imposed_pt(ctx), self.place.room_px(desktop)) {
            (Some(imposed), _) => imposed - resting_pt,
            (None, Some(room_px)) => room_px / ctx.pixels_per_point() - resting_pt,
            // Wayland does not say where the window is. Desktops open it in the middle.
            (None, None) => (room_pt(ctx, desktop) - resting_pt) / 2.0,
        };
        free.floor().max(Vec2::ZERO)
    }

    /// The window's size where that is not ours to choose: on a full screen, or if the desktop
    /// keeps it smaller than was asked, as tiling ones do.
    fn imposed_pt(&self, ctx: &Context) -> Option<Vec2> {
        let size = ctx.content_rect().size();
        let is_refused = |(asked, when): (Vec2, f64)| {
            ctx.time() - when > SETTLING_SECONDS
                && (asked - size * ctx.pixels_per_point()).max_elem() > 1.5
        };
        (self.is_full_screen || self.asked.is_some_and(is_refused)).then_some(size)
    }
}
