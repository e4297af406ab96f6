//! What the shell and the main window's host share.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use eframe::UserEvent;
use egui::{Event, FullOutput, Rect, Ui, ViewportCommand, pos2, vec2};
use winit::application::ApplicationHandler;
use winit::dpi::{PhysicalPosition, PhysicalSize};
use winit::event_loop::EventLoop;
use winit::window::Window;

use super::clipboard::Clipboard;
use super::platform::Platform;
use super::program::{Desktop, Program};

/// Draws the main window. The shell passes it every event that is not for another window.
pub trait MainHost: ApplicationHandler<UserEvent> {
    fn request_frame(&mut self);

    /// Whether the desktop has stopped asking for frames, which on Wayland is the only sign that
    /// the window is minimised.
    fn is_starved(&self) -> bool;

    /// Why the window did not open.
    fn failure(&self) -> Option<String>;
}

pub type Shared = Rc<RefCell<Hosted>>;

pub struct Hosted {
    pub program: Box<dyn Program>,
    pub desktop: Desktop,
    pub platform: Platform,
    pub clipboard: Clipboard,
    /// The main window, once it is open.
    pub window: Option<Arc<Window>>,
    /// Events of our own making, for the main window's next frame.
    pub injected: Vec<Event>,
    /// egui holds input for the main window that the program has not seen.
    pub has_unseen_input: bool,
    /// The program has asked to be minimised, and the window has not had the keyboard since.
    pub asked_to_minimise: bool,
}

pub fn rect_px(corner: PhysicalPosition<i32>, size: PhysicalSize<u32>) -> Rect {
    Rect::from_min_size(
        pos2(corner.x as f32, corner.y as f32),
        vec2(size.width as f32, size.height as f32),
    )
}

pub fn outer_px(window: &Window) -> Option<Rect> {
    Some(rect_px(window.outer_position().ok()?, window.outer_size()))
}

impl Hosted {
    pub fn new(program: Box<dyn Program>, event_loop: &EventLoop<UserEvent>) -> Self {
        Self {
            program,
            desktop: Desktop::default(),
            platform: Platform::new(event_loop),
            clipboard: Clipboard::default(),
            window: None,
            injected: Vec::new(),
            has_unseen_input: false,
            asked_to_minimise: false,
        }
    }

    /// Call it before `window` is shown.
    pub fn restore_position(&self, window: &Window) {
        if let Some(position_px) = self.program.get_main_position_px() {
            window.set_outer_position(PhysicalPosition::<i32>::from(position_px));
        }
    }

    /// Forgets a main window that has gone, so that another host can open one.
    pub fn reset_main_window(&mut self) {
        self.program.reset_main_window();
        self.desktop = Desktop::default();
        self.has_unseen_input = false;
        self.asked_to_minimise = false;
    }

    pub fn open(&mut self, window: Arc<Window>) {
        #[cfg(target_os = "macos")]
        super::platform::remove_quit_shortcut();
        self.desktop.front = Some(window.clone());
        self.window = Some(window);
        self.survey();
    }

    /// Asks the desktop where the window is. On X11 that is several round trips, so it is done
    /// when an event says that something has changed, and never for a mere frame.
    pub fn survey(&mut self) {
        let Some(window) = &self.window else { return };
        if let Some(monitor) = window
            .current_monitor()
            .or_else(|| window.available_monitors().next())
        {
            let whole = rect_px(monitor.position(), monitor.size());
            self.desktop.work_area_px = Some(self.platform.work_area_px(&monitor, whole));
        }
        self.desktop.is_full_screen = self.platform.is_full_screen(window);
        // A window that is minimised, or not yet shown, has no place worth knowing.
        if window.is_minimized() != Some(true) && window.is_visible() != Some(false) {
            self.desktop.outer_px = outer_px(window);
            self.desktop.inner_px = window
                .inner_position()
                .ok()
                .map(|corner| rect_px(corner, window.inner_size()));
        }
    }

    pub fn main_ui(&mut self, ui: &mut Ui) {
        self.has_unseen_input = false;
        self.program.main_ui(ui, &self.desktop);
        self.desktop.click_arrivals.clear();
    }

    /// Takes out of the main window's output what is done alike under both hosts.
    pub fn take_requests(&mut self, output: &mut FullOutput) {
        self.clipboard.copy_from(output);
        for viewport in output.viewport_output.values_mut() {
            viewport.commands.retain(|command| match command {
                // On macOS egui would note that for ever, and eframe would never draw again.
                ViewportCommand::Minimized(true) => {
                    self.window
                        .iter()
                        .for_each(|window| window.set_minimized(true));
                    self.asked_to_minimise = true;
                    false
                }
                // A dialog over macOS's native full screen is pulled into Split View.
                #[cfg(target_os = "macos")]
                ViewportCommand::Fullscreen(is_on) => {
                    use winit::platform::macos::WindowExtMacOS;
                    if let Some(window) = &self.window {
                        window.set_simple_fullscreen(*is_on);
                    }
                    false
                }
                ViewportCommand::RequestPaste => {
                    self.injected.push(self.clipboard.paste());
                    false
                }
                _ => true,
            });
        }
    }
}
