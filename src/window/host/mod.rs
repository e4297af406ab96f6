//! The event loop, and pixels on the screen. It runs any [`Program`] and knows nothing of
//! Minesweeper. Each platform's quirks end here.
//!
//! The main window is drawn by eframe with OpenGL (`gl`), or on the CPU (`software`). Every other
//! window is a `Pane`, drawn on the CPU under either host. So each has its own accessibility
//! tree, and stays live while the main window is covered.

mod clipboard;
mod damage;
mod dialog_windows;
mod gl;
mod hosted;
mod image;
mod input_repair;
mod pane;
mod platform;
mod primitive;
mod program;
mod raster;
mod shell;
mod software;
mod watchdog;

use std::cell::RefCell;
use std::panic::{self, AssertUnwindSafe};
use std::rc::Rc;
use std::sync::mpsc;

use eframe::UserEvent;
use hosted::{Hosted, MainHost, Shared};
pub use image::copy_image;
pub use program::{APP_ID, Changes, Desktop, DialogWindow, Program, STORES_POSITION_IN_PIXELS};
pub use raster::Rasteriser;
use shell::{Shell, wake_shell};
use winit::event_loop::EventLoop;
use winit::platform::run_on_demand::EventLoopExtRunOnDemand;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Renderer {
    /// OpenGL where there is a graphics card, otherwise software
    #[default]
    #[value(name = "auto")]
    Auto,
    /// eframe, with OpenGL
    #[value(name = "gl")]
    Gl,
    /// The processor alone, with no OpenGL
    #[value(name = "software")]
    Software,
}

/// Why the window did not open, or did not last.
pub enum HostError {
    NoDisplay(String),
    NoGraphics(String),
    Lost(String),
    Crashed,
}

/// Calls the program's `tick` soon, from any thread.
pub type Wake = Box<dyn Fn() + Send + Sync>;

/// Runs the program that `start` makes, until it closes.
pub fn run(
    renderer: Renderer,
    start: impl FnOnce(Wake) -> Box<dyn Program>,
) -> Result<(), HostError> {
    let mut event_loop = open_display()?;
    let proxy = event_loop.create_proxy();
    let program = start(Box::new(move || wake_shell(&proxy)));
    let hosted = Rc::new(RefCell::new(Hosted::new(program, &event_loop)));
    let result = run_hosts(renderer, &hosted, &mut event_loop);
    if matches!(result, Err(HostError::Lost(_) | HostError::Crashed))
        && let Ok(mut hosted) = hosted.try_borrow_mut()
    {
        // This saves the game in progress.
        hosted.program.close(None);
    }
    result
}

/// Runs the OpenGL host if `renderer` calls for it, and the software host if that fails.
fn run_hosts(
    renderer: Renderer,
    hosted: &Shared,
    event_loop: &mut EventLoop<UserEvent>,
) -> Result<(), HostError> {
    if renderer == Renderer::Gl
        || renderer == Renderer::Auto && hosted.borrow().platform.has_hardware_gl()
    {
        let host = gl::GlHost::new(hosted.clone(), event_loop);
        match run_host(Box::new(host), hosted, event_loop) {
            Err(HostError::NoGraphics(_)) if renderer == Renderer::Auto => {}
            // After an OpenGL error, eframe only logs it and ends the loop.
            Ok(()) if !hosted.borrow().program.is_closed() => {
                hosted.borrow_mut().reset_main_window()
            }
            result => return result,
        }
    }
    let host = software::SoftwareHost::new(hosted.clone(), event_loop.create_proxy());
    run_host(Box::new(host), hosted, event_loop).map_err(|error| match error {
        HostError::NoGraphics(cause) => HostError::NoDisplay(cause),
        error => error,
    })
}

fn run_host(
    host: Box<dyn MainHost>,
    hosted: &Shared,
    event_loop: &mut EventLoop<UserEvent>,
) -> Result<(), HostError> {
    let mut shell = Shell::new(hosted.clone(), host, event_loop.create_proxy());
    let outcome = panic::catch_unwind(AssertUnwindSafe(|| {
        event_loop.run_app_on_demand(&mut shell)
    }));
    let has_opened = hosted.borrow_mut().window.take().is_some();
    match outcome {
        _ if !has_opened => Err(HostError::NoGraphics(shell.failure().unwrap_or_default())),
        Ok(Ok(())) => Ok(()),
        Ok(Err(error)) => Err(HostError::Lost(error.to_string())),
        Err(_) => Err(HostError::Crashed),
    }
}

/// winit panics if a keyboard library is missing, so here a panic is only a message.
fn open_display() -> Result<EventLoop<UserEvent>, HostError> {
    let (report, panics) = mpsc::channel();
    panic::set_hook(Box::new(move |info| {
        _ = report.send(info.payload_as_str().unwrap_or_default().to_owned());
    }));
    let opened = panic::catch_unwind(|| EventLoop::with_user_event().build());
    drop(panic::take_hook());
    let cause = match opened {
        Ok(Ok(event_loop)) => return Ok(event_loop),
        Ok(Err(error)) => error.to_string(),
        Err(_) => panics.try_recv().unwrap_or_default(),
    };
    // winit puts a path in its own source before the cause.
    let plain = cause
        .rsplit_once(".rs:")
        .and_then(|(_, rest)| rest.split_once(": "));
    Err(HostError::NoDisplay(
        plain.map_or(cause.as_str(), |(_, cause)| cause).into(),
    ))
}
