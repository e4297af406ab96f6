//! The main window drawn by eframe, with OpenGL.

use std::cell::{Cell, OnceCell};
use std::rc::Rc;

use eframe::{EframeWinitApplication, Frame, NativeOptions, UserEvent};
use egui::{Context, FullOutput, IconData, RawInput, Ui, Visuals};
use winit::application::ApplicationHandler;
use winit::event::{StartCause, WindowEvent};
use winit::event_loop::{ActiveEventLoop, EventLoop};
use winit::window::WindowId;

use super::hosted::{MainHost, Shared};
use super::program::APP_ID;

#[derive(Default)]
struct Frames {
    ctx: OnceCell<Context>,
    /// eframe has run `logic` with no `ui` after it, as it does when the desktop asks for no frame.
    is_skipping_ui: Cell<bool>,
}

struct EframeApp {
    hosted: Shared,
    frames: Rc<Frames>,
}

impl eframe::App for EframeApp {
    fn raw_input_hook(&mut self, _: &Context, input: &mut RawInput) {
        input.events.append(&mut self.hosted.borrow_mut().injected);
    }

    fn logic(&mut self, _: &Context, _: &mut Frame) {
        self.frames.is_skipping_ui.set(true);
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut Frame) {
        self.frames.is_skipping_ui.set(false);
        self.hosted.borrow_mut().main_ui(ui);
    }

    fn output_hook(&mut self, _: &Context, output: &mut FullOutput) {
        self.hosted.borrow_mut().take_requests(output);
    }

    fn clear_color(&self, _: &Visuals) -> [f32; 4] {
        self.hosted
            .borrow()
            .program
            .background()
            .to_normalized_gamma_f32()
    }
}

pub struct GlHost {
    eframe: EframeWinitApplication<'static>,
    frames: Rc<Frames>,
    is_wayland: bool,
}

impl GlHost {
    pub fn new(hosted: Shared, event_loop: &EventLoop<UserEvent>) -> Self {
        let mut viewport = hosted.borrow().program.main_viewport();
        if cfg!(target_os = "macos") {
            // Given an icon, eframe puts it in the Dock in place of the bundle's larger one.
            viewport = viewport.with_icon(IconData::default());
        }
        let mut options = NativeOptions {
            viewport,
            dithering: false,
            system_font_fallback: false,
            ..NativeOptions::default()
        };
        // Waiting for the display would hold back each click's picture, and the next click's time.
        options.glow_options.vsync = false;
        let is_wayland = hosted.borrow().platform.is_wayland();
        let frames = Rc::<Frames>::default();
        let app = EframeApp {
            hosted,
            frames: frames.clone(),
        };
        let create: eframe::AppCreator = Box::new(|context| {
            _ = app.frames.ctx.set(context.egui_ctx.clone());
            let window = context.winit_window().ok_or("eframe has made no window")?;
            app.hosted.borrow().restore_position(window);
            app.hosted.borrow_mut().open(window.clone());
            Ok(Box::new(app))
        });
        Self {
            eframe: eframe::create_native(APP_ID, options, create, event_loop),
            frames,
            is_wayland,
        }
    }
}

impl MainHost for GlHost {
    fn request_frame(&mut self) {
        // egui draws twice for a request with no delay.
        let at_once = std::time::Duration::from_nanos(1);
        self.frames
            .ctx
            .get()
            .into_iter()
            .for_each(|ctx| ctx.request_repaint_after(at_once));
    }

    /// Elsewhere eframe also skips a window that is merely covered.
    fn is_starved(&self) -> bool {
        self.is_wayland && self.frames.is_skipping_ui.get()
    }

    /// eframe only logs its cause.
    fn failure(&self) -> Option<String> {
        None
    }
}

impl ApplicationHandler<UserEvent> for GlHost {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        self.eframe.resumed(event_loop);
    }

    fn new_events(&mut self, event_loop: &ActiveEventLoop, cause: StartCause) {
        self.eframe.new_events(event_loop, cause);
    }

    fn user_event(&mut self, event_loop: &ActiveEventLoop, event: UserEvent) {
        self.eframe.user_event(event_loop, event);
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, id: WindowId, event: WindowEvent) {
        self.eframe.window_event(event_loop, id, event);
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        self.eframe.about_to_wait(event_loop);
    }

    fn exiting(&mut self, event_loop: &ActiveEventLoop) {
        self.eframe.exiting(event_loop);
    }
}
