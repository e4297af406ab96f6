//! The seam between a host and the egui program that it runs.

use std::sync::Arc;
use std::time::{Duration, Instant};

use egui::{Color32, Event, Pos2, Rect, Ui, Vec2, ViewportBuilder};

/// Desktops match a window to its launcher and icon by this.
pub const APP_ID: &str = "winmine";

/// On Windows each monitor has its own scale, so only pixels name one place on the desktop.
/// Elsewhere points do.
pub const STORES_POSITION_IN_PIXELS: bool = cfg!(windows);

/// What the host knows of the main window's surroundings. Places are in the screen's pixels.
#[derive(Clone, Debug, Default)]
pub struct Desktop {
    /// The part of the window's monitor that taskbars and docks leave free.
    pub work_area_px: Option<Rect>,
    /// The window with and without its frame. Wayland tells neither.
    pub outer_px: Option<Rect>,
    pub inner_px: Option<Rect>,
    pub is_minimised: bool,
    pub is_full_screen: bool,
    /// The dialog windows that are known to lie clear of the main window.
    pub clear_dialogs: Vec<u64>,
    /// When each button event of this frame arrived, in order.
    pub click_arrivals: Vec<Instant>,
    /// The window that last had the keyboard.
    pub(super) front: Option<Arc<winit::window::Window>>,
}

impl Desktop {
    /// A copy to keep, which holds no window open.
    pub fn without_windows(&self) -> Self {
        Self {
            front: None,
            ..self.clone()
        }
    }

    /// Keeps a file dialog in front of our own windows.
    pub fn adopt(&self, dialog: rfd::FileDialog) -> rfd::FileDialog {
        match &self.front {
            Some(window) => dialog.set_parent(window),
            None => dialog,
        }
    }
}

/// A window that the program wants open beside its main one.
#[derive(Clone, Debug, PartialEq)]
pub struct DialogWindow {
    pub id: u64,
    pub title: String,
    /// A modal window takes the main window's input, and sizes itself by `InnerSize` commands.
    /// Any other can be resized, and has this first size and this least size, in points.
    pub resizable_pt: Option<[Vec2; 2]>,
    /// The window comes to the front whenever this changes.
    pub raises: u64,
}

impl DialogWindow {
    pub fn is_modal(&self) -> bool {
        self.resizable_pt.is_none()
    }
}

/// What has to be drawn again.
#[derive(Clone, Copy, Debug, Default)]
pub struct Changes {
    pub main: bool,
    pub dialogs: bool,
}

pub trait Program {
    /// How the main window opens. Dialogs get its icon.
    fn main_viewport(&self) -> ViewportBuilder;

    /// Where the main window opens, if that is known in pixels. It overrides `main_viewport`.
    fn get_main_position_px(&self) -> Option<[i32; 2]>;

    /// The main window and its egui context are gone, and new ones are about to open.
    fn reset_main_window(&mut self);

    /// Runs whenever the event loop is about to wait, even while no window shows.
    /// Returns how soon to call it again.
    fn tick(&mut self, desktop: &Desktop) -> Option<Duration>;

    fn take_changes(&mut self) -> Changes;

    /// Offers the program a pointer motion, in the main window's pixels, without a frame.
    /// Returns whether that was enough, so that egui need not see it.
    fn take_motion(&mut self, point_px: Pos2) -> bool;

    fn main_ui(&mut self, ui: &mut Ui, desktop: &Desktop);

    /// What the main window is cleared to.
    fn background(&self) -> Color32;

    fn dialog_windows(&self) -> Vec<DialogWindow>;

    /// Each dialog window has an egui context of its own.
    fn dialog_ui(&mut self, id: u64, ui: &mut Ui, desktop: &Desktop);

    /// Keys that came to the main window before a modal one could take the keyboard.
    fn take_typed_ahead(&mut self) -> Vec<Event>;

    /// A title bar's close button: a dialog's, or with `None` the main window's.
    fn close(&mut self, dialog: Option<u64>);

    fn is_closed(&self) -> bool;
}
