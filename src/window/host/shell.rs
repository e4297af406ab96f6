//! The event loop's handler: hands each event to its window, and ticks the program.

use std::time::{Duration, Instant};

use eframe::UserEvent;
use egui::{ViewportId, pos2};
use winit::application::ApplicationHandler;
use winit::event::{StartCause, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoopProxy};
use winit::keyboard::ModifiersState;
use winit::window::WindowId;

use super::clipboard::is_paste_key;
use super::dialog_windows::DialogWindows;
use super::hosted::{MainHost, Shared};
use super::input_repair::InputRepair;
use super::program::Desktop;
use super::watchdog::Watchdog;

/// A desktop reports a change of focus a moment before it says that the window is minimised.
const SECOND_LOOK: Duration = Duration::from_millis(150);

/// Some desktops slide a restored window in from the screen's edge, which is no move.
const SLIDING: Duration = Duration::from_millis(400);

pub struct Shell {
    hosted: Shared,
    main: Box<dyn MainHost>,
    dialogs: DialogWindows,
    modifiers: ModifiersState,
    input_repair: InputRepair,
    /// Only where the system has modal loops.
    watchdog: Option<Watchdog>,
    /// The last motion that the program took by itself. egui gets it before any other input,
    /// so that it knows where a click is.
    held_motion: Option<WindowEvent>,
    /// When to ask the desktop about the main window again.
    looks: Vec<Instant>,
    is_iconified: bool,
    /// Until then, the window may be sliding back.
    slides_until: Instant,
}

/// Makes the shell tick soon, from any thread.
pub fn wake_shell(proxy: &EventLoopProxy<UserEvent>) {
    // Any event will do. eframe ignores one for a viewport that it does not have.
    _ = proxy.send_event(UserEvent::RequestRepaint {
        viewport_id: ViewportId::from_hash_of("none"),
        when: Instant::now(),
        cumulative_pass_nr: u64::MAX / 2,
    });
}

impl Shell {
    pub fn new(hosted: Shared, main: Box<dyn MainHost>, proxy: EventLoopProxy<UserEvent>) -> Self {
        Self {
            dialogs: DialogWindows::new(hosted.clone(), proxy.clone()),
            input_repair: InputRepair::default(),
            watchdog: cfg!(windows).then(|| Watchdog::start(move || wake_shell(&proxy))),
            hosted,
            main,
            modifiers: ModifiersState::empty(),
            held_motion: None,
            looks: Vec::new(),
            is_iconified: false,
            slides_until: Instant::now(),
        }
    }

    pub fn failure(&self) -> Option<String> {
        self.main.failure()
    }

    /// Returns whether the main window's host is to have the event too.
    fn screen(&mut self, event: &WindowEvent) -> bool {
        let hosted = &mut *self.hosted.borrow_mut();
        match event {
            WindowEvent::CloseRequested => {
                hosted.program.close(None);
                return false;
            }
            WindowEvent::CursorMoved { position, .. } => {
                let point_px = pos2(position.x as f32, position.y as f32);
                let is_taken = !hosted.has_unseen_input && hosted.program.take_motion(point_px);
                self.held_motion = is_taken.then(|| event.clone());
                hosted.has_unseen_input |= !is_taken;
                return !is_taken;
            }
            WindowEvent::AxisMotion { .. } => return false,
            WindowEvent::KeyboardInput { event, .. } if is_paste_key(event, self.modifiers) => {
                hosted.injected.push(hosted.clipboard.paste());
                return false;
            }
            WindowEvent::MouseInput { .. } => {
                hosted.desktop.click_arrivals.push(Instant::now());
                hosted.has_unseen_input = true;
                hosted.asked_to_minimise = false;
            }
            WindowEvent::KeyboardInput { .. }
            | WindowEvent::Touch(_)
            | WindowEvent::CursorLeft { .. } => hosted.has_unseen_input = true,
            WindowEvent::Moved(_)
            | WindowEvent::Resized(_)
            | WindowEvent::Focused(_)
            | WindowEvent::Occluded(_)
            | WindowEvent::ScaleFactorChanged { .. } => {
                self.looks = vec![Instant::now(), Instant::now() + SECOND_LOOK];
            }
            // On X11 a window that is restored without the keyboard gets nothing else.
            WindowEvent::RedrawRequested if self.is_iconified => self.looks = vec![Instant::now()],
            _ => {}
        }
        if *event == WindowEvent::Focused(true) {
            hosted.asked_to_minimise = false;
            hosted.desktop.front = hosted.window.clone();
        }
        true
    }

    fn look_at_desktop(&mut self, is_tick_due: bool) {
        let hosted = &mut *self.hosted.borrow_mut();
        let Some(window) = hosted.window.clone() else {
            return;
        };
        let now = Instant::now();
        let is_due = self.looks.extract_if(.., |look| *look <= now).count() > 0;
        // A window without the keyboard can be minimised with no event at all.
        if is_due || is_tick_due && !window.has_focus() {
            if self.is_iconified {
                self.slides_until = now + SLIDING;
            }
            // Some desktops never report a minimised window, only that it has lost the keyboard.
            self.is_iconified = window.is_minimized() == Some(true)
                || hosted.asked_to_minimise && !window.has_focus();
        }
        if self.is_iconified || now < self.slides_until {
            if !self.is_iconified && self.looks.is_empty() {
                self.looks.push(self.slides_until);
            }
        } else if is_due {
            let place = |desktop: &Desktop| {
                (
                    desktop.outer_px,
                    desktop.work_area_px,
                    desktop.is_full_screen,
                )
            };
            let before = place(&hosted.desktop);
            hosted.survey();
            if place(&hosted.desktop) != before {
                self.main.request_frame();
            }
        }
        hosted.desktop.is_minimised = self.is_iconified || self.main.is_starved();
    }

    /// Ticks the program and has it drawn. Returns when it next needs that.
    fn run_program(&mut self) -> Option<Instant> {
        let hosted = &mut *self.hosted.borrow_mut();
        // A tick would move the game's clock past a click that is still waiting for its frame.
        let is_click_waiting =
            !hosted.desktop.click_arrivals.is_empty() && !hosted.desktop.is_minimised;
        let wait = (!is_click_waiting)
            .then(|| hosted.program.tick(&hosted.desktop))
            .flatten();
        let changes = hosted.program.take_changes();
        if changes.main || !hosted.injected.is_empty() {
            self.main.request_frame();
        }
        if changes.dialogs {
            self.dialogs.request_frames();
        }
        wait.map(|wait| Instant::now() + wait)
    }

    /// In a modal loop `about_to_wait` is never called, so its work is done after the event.
    fn advance_in_modal_loop(&mut self, event_loop: &ActiveEventLoop) {
        if self.watchdog.is_some() {
            self.about_to_wait(event_loop);
        }
    }

    /// Keys that were queued for a dialog when it closed go to the main window.
    fn find_recipient(&self, id: WindowId, event: &WindowEvent) -> WindowId {
        let is_key = matches!(
            event,
            WindowEvent::KeyboardInput { .. } | WindowEvent::ModifiersChanged(_)
        );
        match &self.hosted.borrow().window {
            Some(main) if is_key && !self.dialogs.is_live(id) => main.id(),
            _ => id,
        }
    }

    fn dispatch_window_event(
        &mut self,
        event_loop: &ActiveEventLoop,
        id: WindowId,
        event: WindowEvent,
    ) {
        let is_main = self
            .hosted
            .borrow()
            .window
            .as_ref()
            .is_some_and(|main| main.id() == id);
        if !is_main {
            return self.dialogs.window_event(id, &event, self.modifiers);
        }
        if matches!(
            event,
            WindowEvent::Focused(true) | WindowEvent::MouseInput { .. }
        ) {
            self.dialogs.raise_modal();
        }
        if self.screen(&event) {
            let is_pointer = matches!(
                event,
                WindowEvent::MouseInput { .. }
                    | WindowEvent::MouseWheel { .. }
                    | WindowEvent::CursorLeft { .. }
            );
            if let Some(motion) = self.held_motion.take_if(|_| is_pointer) {
                self.main.window_event(event_loop, id, motion);
            }
            self.main.window_event(event_loop, id, event);
        }
    }
}

/// On macOS the menu's own Cmd+Q is removed, because it ends the program with no chance to ask.
fn is_quit_key(event: &WindowEvent, modifiers: ModifiersState) -> bool {
    cfg!(target_os = "macos")
        && modifiers == ModifiersState::SUPER
        && matches!(event, WindowEvent::KeyboardInput { event, is_synthetic: false, .. }
            if event.state.is_pressed() && event.logical_key.to_text() == Some("q"))
}

impl ApplicationHandler<UserEvent> for Shell {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        self.main.resumed(event_loop);
    }

    fn new_events(&mut self, event_loop: &ActiveEventLoop, cause: StartCause) {
        self.main.new_events(event_loop, cause);
        if matches!(cause, StartCause::ResumeTimeReached { .. }) {
            self.look_at_desktop(true);
        }
    }

    fn user_event(&mut self, event_loop: &ActiveEventLoop, event: UserEvent) {
        match event {
            UserEvent::AccessKitActionRequest(request) if self.dialogs.owns(request.window_id) => {
                self.dialogs.reader_event(request)
            }
            event => self.main.user_event(event_loop, event),
        }
        self.advance_in_modal_loop(event_loop);
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, id: WindowId, event: WindowEvent) {
        if let WindowEvent::ModifiersChanged(modifiers) = &event {
            self.modifiers = modifiers.state();
        }
        if is_quit_key(&event, self.modifiers) {
            return self.hosted.borrow_mut().program.close(None);
        }
        if self.input_repair.is_foreign_repeat(id, &event) {
            return;
        }
        if let Some(motion) = self.input_repair.take_missing_motion(id, &event) {
            self.dispatch_window_event(event_loop, id, motion);
        }
        let needs_frame = matches!(
            event,
            WindowEvent::Resized(_) | WindowEvent::RedrawRequested
        );
        self.dispatch_window_event(event_loop, self.find_recipient(id, &event), event);
        if needs_frame {
            self.advance_in_modal_loop(event_loop);
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        self.look_at_desktop(false);
        self.run_program();
        self.main.about_to_wait(event_loop);
        self.run_program();
        let dialogs_due = self.dialogs.update(event_loop);
        let tick_due = self.run_program();
        // Shows what a dialog has changed, and leaves the main host's own wish in the control flow.
        self.main.about_to_wait(event_loop);
        let main_due = match event_loop.control_flow() {
            ControlFlow::WaitUntil(time) => Some(time),
            ControlFlow::Wait | ControlFlow::Poll => None,
        };
        let next_look = self.looks.first().copied();
        let is_behind = self.dialogs.is_behind().then(Instant::now);
        let due = [main_due, dialogs_due, tick_due, next_look, is_behind]
            .into_iter()
            .flatten()
            .min();
        event_loop.set_control_flow(due.map_or(ControlFlow::Wait, ControlFlow::WaitUntil));
        if let Some(watchdog) = &self.watchdog {
            watchdog.set_deadline(due);
        }
        if self.hosted.borrow().program.is_closed() {
            // On Windows winit waits as the control flow says before it looks at the exit request.
            event_loop.set_control_flow(ControlFlow::Poll);
            event_loop.exit();
        }
    }

    /// On macOS, Quit in the system's menu comes here with no exit request, and never returns.
    fn exiting(&mut self, event_loop: &ActiveEventLoop) {
        self.dialogs.close_all();
        if let Ok(mut hosted) = self.hosted.try_borrow_mut()
            && hosted.window.is_some()
        {
            if !event_loop.exiting() {
                hosted.program.close(None);
            }
            hosted.desktop.front = None;
        }
        self.main.exiting(event_loop);
    }
}
