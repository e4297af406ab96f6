//! The main window drawn by the CPU. It loads no OpenGL, and redraws only what has changed.

use std::time::{Duration, Instant};

use eframe::UserEvent;
use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoopProxy};
use winit::window::WindowId;

use super::hosted::{MainHost, Shared};
use super::pane::{Easel, Pane};

/// A Wayland desktop that takes longer than this to ask for the next frame is not showing us.
const FRAME_PATIENCE: Duration = Duration::from_millis(500);

pub struct SoftwareHost {
    hosted: Shared,
    proxy: EventLoopProxy<UserEvent>,
    pane: Option<Pane>,
    failure: Option<String>,
    /// On Wayland, by when the desktop should have taken the last frame.
    taken_by: Option<Instant>,
}

impl SoftwareHost {
    pub fn new(hosted: Shared, proxy: EventLoopProxy<UserEvent>) -> Self {
        Self {
            hosted,
            proxy,
            pane: None,
            failure: None,
            taken_by: None,
        }
    }

    fn draw(&mut self) {
        let is_starved = self.is_starved();
        let Some(pane) = self
            .pane
            .as_mut()
            .filter(|pane| pane.is_due() && !is_starved)
        else {
            return;
        };
        let hosted = &mut *self.hosted.borrow_mut();
        pane.inject(hosted.injected.drain(..));
        let mut output = pane.run(|ui| hosted.main_ui(ui));
        hosted.take_requests(&mut output);
        if pane.show(output, hosted.program.background()) && hosted.platform.is_wayland() {
            pane.window().request_redraw();
            self.taken_by.get_or_insert(Instant::now() + FRAME_PATIENCE);
        }
    }
}

impl MainHost for SoftwareHost {
    fn request_frame(&mut self) {
        self.pane.iter_mut().for_each(Pane::request_frame);
    }

    fn is_starved(&self) -> bool {
        self.taken_by
            .is_some_and(|deadline| deadline <= Instant::now())
    }

    fn failure(&self) -> Option<String> {
        self.failure.clone()
    }
}

impl ApplicationHandler<UserEvent> for SoftwareHost {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        let easel = Easel::default();
        let attributes = easel.attributes(self.hosted.borrow().program.main_viewport());
        match Pane::open(easel, attributes, event_loop, self.proxy.clone()) {
            Ok(pane) => {
                self.hosted.borrow().restore_position(pane.window());
                // The desktop puts the window up while the first frame is being made.
                pane.window().set_visible(true);
                self.hosted.borrow_mut().open(pane.window().clone());
                self.pane = Some(pane);
            }
            Err(error) => {
                self.failure = Some(error.to_string());
                event_loop.exit();
            }
        }
    }

    fn user_event(&mut self, _: &ActiveEventLoop, event: UserEvent) {
        if let (UserEvent::AccessKitActionRequest(event), Some(pane)) = (event, &mut self.pane) {
            pane.reader_event(event.window_event);
        }
    }

    fn window_event(&mut self, _: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some(pane) = &mut self.pane else { return };
        // On Wayland that only answers our own request, and the picture is still there.
        if event != WindowEvent::RedrawRequested || self.taken_by.take().is_none() {
            pane.window_event(&event);
        }
    }

    /// A click is drawn as soon as the waiting events are read, without a turn through the desktop.
    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        self.draw();
        let due = self
            .pane
            .as_ref()
            .and_then(Pane::due)
            .into_iter()
            .chain(self.taken_by)
            .min();
        let due = due.filter(|_| !self.is_starved());
        event_loop.set_control_flow(due.map_or(ControlFlow::Wait, ControlFlow::WaitUntil));
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.pane = None;
    }
}
