//! One window that egui is drawn into by the CPU.

use std::collections::VecDeque;
use std::error::Error;
use std::num::NonZeroU32;
use std::sync::Arc;
use std::time::{Duration, Instant};

use eframe::UserEvent;
use egui::{
    Color32, Context, Event, FullOutput, Pos2, RawInput, Rect, Ui, Vec2, ViewportBuilder,
    ViewportCommand, ViewportId, vec2,
};
use egui_winit::{State, accesskit_winit};
use softbuffer::Surface;
use winit::dpi::PhysicalSize;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, EventLoopProxy};
use winit::window::{Window, WindowAttributes};

use super::primitive::Bounds;
use super::raster::Rasteriser;

/// A desktop hands out buffers in turn, from a chain of up to this many.
const OLDEST_BUFFER: usize = 3;

/// An egui context with its rasteriser, which can run before there is a window.
pub struct Easel {
    ctx: Context,
    rasteriser: Rasteriser,
    born: Instant,
}

impl Default for Easel {
    fn default() -> Self {
        let ctx = Context::default();
        // Those need smooth scaling, which the rasteriser does not do.
        ctx.tessellation_options_mut(|options| options.prerasterized_discs = false);
        Self {
            ctx,
            rasteriser: Rasteriser::default(),
            born: Instant::now(),
        }
    }
}

impl Easel {
    fn run(
        &mut self,
        mut input: RawInput,
        scale: f32,
        size_px: Vec2,
        ui: impl FnMut(&mut Ui),
    ) -> FullOutput {
        input.time = Some(self.born.elapsed().as_secs_f64());
        input.screen_rect = Some(Rect::from_min_size(
            Pos2::ZERO,
            size_px / scale / self.ctx.zoom_factor(),
        ));
        input
            .viewports
            .entry(ViewportId::ROOT)
            .or_default()
            .native_pixels_per_point = Some(scale);
        let mut output = self.ctx.run_ui(input, ui);
        self.rasteriser.update_textures(&mut output.textures_delta);
        output
    }

    /// The size that the contents ask for, so that the window can open at it.
    pub fn measure(
        &mut self,
        scale: f32,
        room_pt: Vec2,
        mut ui: impl FnMut(&mut Ui),
    ) -> Option<Vec2> {
        // Fonts and the zoom take effect in the second pass, and a table's widths in the third.
        let passes = (0..3).map(|_| self.run(RawInput::default(), scale, room_pt * scale, &mut ui));
        let commands = passes.flat_map(|output| {
            output
                .viewport_output
                .into_values()
                .flat_map(|viewport| viewport.commands)
        });
        let size = |command| {
            if let ViewportCommand::InnerSize(size) = command {
                Some(size)
            } else {
                None
            }
        };
        commands.filter_map(size).last()
    }

    pub fn zoom_factor(&self) -> f32 {
        self.ctx.zoom_factor()
    }

    pub fn attributes(&self, builder: ViewportBuilder) -> WindowAttributes {
        egui_winit::create_winit_window_attributes(&self.ctx, builder)
    }
}

pub struct Pane {
    easel: Easel,
    surface: Surface<Arc<Window>, Arc<Window>>,
    state: State,
    /// Kept here because asking the window is a round trip on X11.
    size_px: PhysicalSize<u32>,
    /// What changed in each of the last frames shown, the newest first.
    recent_damage: VecDeque<Vec<Bounds>>,
    /// The desktop has lost the picture, although the buffer still holds it.
    is_exposed: bool,
    /// The last frame, on a system that hands out a blank buffer for each.
    retained_pixels: Vec<u32>,
    has_moved: bool,
    due: Option<Instant>,
}

impl Pane {
    /// The window is not yet visible: AccessKit has to be attached before it is.
    pub fn open(
        easel: Easel,
        attributes: WindowAttributes,
        event_loop: &ActiveEventLoop,
        proxy: EventLoopProxy<UserEvent>,
    ) -> Result<Self, Box<dyn Error>> {
        let window = Arc::new(event_loop.create_window(attributes.with_visible(false))?);
        let scale = Some(window.scale_factor() as f32);
        let mut state = State::new(
            easel.ctx.clone(),
            ViewportId::ROOT,
            &window,
            scale,
            None,
            None,
        );
        state.init_accesskit(event_loop, &window, proxy);
        Ok(Self {
            easel,
            size_px: window.inner_size(),
            surface: Surface::new(&softbuffer::Context::new(window.clone())?, window)?,
            state,
            recent_damage: VecDeque::new(),
            is_exposed: false,
            retained_pixels: Vec::new(),
            has_moved: true,
            due: Some(Instant::now()),
        })
    }

    pub fn window(&self) -> &Arc<Window> {
        self.surface.window()
    }

    pub fn request_frame(&mut self) {
        self.due = Some(Instant::now());
    }

    pub fn due(&self) -> Option<Instant> {
        self.due
    }

    pub fn is_due(&self) -> bool {
        self.due.is_some_and(|due| due <= Instant::now())
    }

    pub fn take_has_moved(&mut self) -> bool {
        std::mem::take(&mut self.has_moved)
    }

    pub fn inject(&mut self, events: impl IntoIterator<Item = Event>) {
        self.state.egui_input_mut().events.extend(events);
        self.request_frame();
    }

    pub fn window_event(&mut self, event: &WindowEvent) {
        match event {
            WindowEvent::Resized(_) | WindowEvent::ScaleFactorChanged { .. } => {
                self.size_px = self.window().inner_size()
            }
            WindowEvent::RedrawRequested => self.is_exposed = true,
            WindowEvent::Moved(_) | WindowEvent::Focused(_) => self.has_moved = true,
            _ => {}
        }
        if self
            .state
            .on_window_event(self.surface.window(), event)
            .repaint
        {
            self.request_frame();
        }
    }

    pub fn reader_event(&mut self, event: accesskit_winit::WindowEvent) {
        match event {
            accesskit_winit::WindowEvent::InitialTreeRequested => self.easel.ctx.enable_accesskit(),
            accesskit_winit::WindowEvent::ActionRequested(request) => {
                self.state.on_accesskit_action_request(request)
            }
            accesskit_winit::WindowEvent::AccessibilityDeactivated => {
                self.easel.ctx.disable_accesskit()
            }
        }
        self.request_frame();
    }

    /// Runs egui on the input so far.
    pub fn run(&mut self, ui: impl FnMut(&mut Ui)) -> FullOutput {
        let size_px = vec2(self.size_px.width as f32, self.size_px.height as f32);
        let scale = self.window().scale_factor() as f32;
        self.easel
            .run(self.state.egui_input_mut().take(), scale, size_px, ui)
    }

    /// Draws what has changed and obeys the output's commands. Returns whether it drew anything.
    pub fn show(&mut self, output: FullOutput, background: Color32) -> bool {
        let window = self.window().clone();
        let meshes = self
            .easel
            .ctx
            .tessellate(output.shapes, output.pixels_per_point);
        let size = [self.size_px.width, self.size_px.height].map(|side| side as usize);
        let damage =
            self.easel
                .rasteriser
                .next_frame(&meshes, output.pixels_per_point, size, background);
        let has_drawn = (!damage.is_empty() || self.is_exposed) && self.present(damage).is_some();

        self.state
            .handle_platform_output(&window, output.platform_output);
        self.due = None;
        for viewport in output.viewport_output.into_values() {
            if !viewport.commands.is_empty() {
                let (mut info, mut actions) = Default::default();
                egui_winit::process_viewport_commands(
                    &self.easel.ctx,
                    &mut info,
                    viewport.commands,
                    &window,
                    &mut actions,
                );
                // Wayland resizes at once, and sends no event.
                if std::mem::replace(&mut self.size_px, window.inner_size()) != self.size_px {
                    self.request_frame();
                }
            }
            if viewport.repaint_delay < Duration::MAX {
                self.due = self
                    .due
                    .or(Instant::now().checked_add(viewport.repaint_delay));
            }
        }
        has_drawn
    }

    fn present(&mut self, damage: Vec<Bounds>) -> Option<()> {
        let whole = [self.easel.rasteriser.whole()];
        // On Windows softbuffer validates the whole window, which cancels any pending repaint.
        let shown = if std::mem::take(&mut self.is_exposed) || cfg!(windows) {
            &whole[..]
        } else {
            &damage
        };
        let shown: Vec<_> = shown
            .iter()
            .filter_map(|bounds| softbuffer_rect(*bounds))
            .collect();
        self.recent_damage.push_front(damage);
        self.recent_damage.truncate(OLDEST_BUFFER);
        let window = self.window().clone();
        self.surface
            .resize(
                NonZeroU32::new(self.size_px.width)?,
                NonZeroU32::new(self.size_px.height)?,
            )
            .ok()?;
        let mut buffer = self.surface.buffer_mut().ok()?;
        // A buffer holds the picture of `age` frames ago, or nothing at age 0.
        match usize::from(buffer.age()) {
            age @ 1.. if age <= self.recent_damage.len() => {
                let stale = self.recent_damage.iter().take(age);
                stale.for_each(|damage| self.easel.rasteriser.draw(&mut buffer, damage));
            }
            _ if cfg!(target_os = "macos") => {
                self.retained_pixels.resize(buffer.len(), 0);
                self.easel
                    .rasteriser
                    .draw(&mut self.retained_pixels, &self.recent_damage[0]);
                buffer.copy_from_slice(&self.retained_pixels);
            }
            _ => self.easel.rasteriser.draw(&mut buffer, &whole),
        }
        window.pre_present_notify();
        buffer.present_with_damage(&shown).ok()
    }
}

fn softbuffer_rect(bounds: Bounds) -> Option<softbuffer::Rect> {
    Some(softbuffer::Rect {
        x: bounds.left as u32,
        y: bounds.top as u32,
        width: NonZeroU32::new((bounds.right - bounds.left) as u32)?,
        height: NonZeroU32::new((bounds.bottom - bounds.top) as u32)?,
    })
}
