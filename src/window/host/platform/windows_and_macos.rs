//! Windows and macOS, and with plain defaults any other system.

use egui::Rect;
use winit::event_loop::EventLoop;
use winit::monitor::MonitorHandle;
use winit::window::{Window, WindowAttributes};

pub struct Platform;

#[cfg(windows)]
fn work_area_px(_: &MonitorHandle, whole: Rect) -> Option<Rect> {
    use winsafe::{HMONITOR, POINT, co};
    let centre = POINT::with(whole.center().x as i32, whole.center().y as i32);
    let area = HMONITOR::MonitorFromPoint(centre, co::MONITOR::DEFAULTTONEAREST)
        .GetMonitorInfo()
        .ok()?
        .rcWork;
    Some(Rect::from_x_y_ranges(
        area.left as f32..=area.right as f32,
        area.top as f32..=area.bottom as f32,
    ))
}

/// macOS counts in points, from the bottom left of its first screen.
#[cfg(target_os = "macos")]
fn work_area_px(monitor: &MonitorHandle, whole: Rect) -> Option<Rect> {
    let screens = objc2_app_kit::NSScreen::screens(objc2::MainThreadMarker::new()?);
    let first_height = screens.firstObject()?.frame().size.height;
    let corner = monitor.position().to_logical::<f64>(monitor.scale_factor());
    let screen = screens.to_vec().into_iter().find(|screen| {
        let frame = screen.frame();
        (frame.min().x - corner.x).hypot(first_height - frame.max().y - corner.y) < 1.0
    })?;
    let all = screen.frame();
    let free = screen.visibleFrame();
    let px = |x: f64, y: f64| egui::vec2(x as f32, y as f32) * monitor.scale_factor() as f32;
    let inset = px(free.min().x - all.min().x, all.max().y - free.max().y);
    Some(
        Rect::from_min_size(whole.min + inset, px(free.size.width, free.size.height))
            .intersect(whole),
    )
}

/// Takes Cmd+Q from the Quit item of winit's menu, so that it arrives as a key.
#[cfg(target_os = "macos")]
pub fn remove_quit_shortcut() -> Option<()> {
    let application =
        objc2_app_kit::NSApplication::sharedApplication(objc2::MainThreadMarker::new()?);
    let items = application
        .mainMenu()?
        .itemAtIndex(0)?
        .submenu()?
        .itemArray();
    let quit_item = items
        .to_vec()
        .into_iter()
        .find(|item| item.action() == Some(objc2::sel!(terminate:)))?;
    quit_item.setKeyEquivalent(&objc2::rc::Retained::default());
    Some(())
}

#[cfg(not(any(windows, target_os = "macos")))]
fn work_area_px(_: &MonitorHandle, _: Rect) -> Option<Rect> {
    None
}

impl Platform {
    pub fn new<T>(_: &EventLoop<T>) -> Self {
        Self
    }

    pub fn is_wayland(&self) -> bool {
        false
    }

    /// Without a card, Windows has only OpenGL 1.1, which fails to start at once. Over Remote
    /// Desktop, drawing only what has changed sends less.
    pub fn has_hardware_gl(&self) -> bool {
        cfg_select! {
            windows => winsafe::GetSystemMetrics(winsafe::co::SM::REMOTESESSION) == 0,
            _ => true,
        }
    }

    pub fn is_full_screen(&self, window: &Window) -> bool {
        #[cfg(target_os = "macos")]
        if winit::platform::macos::WindowExtMacOS::simple_fullscreen(window) {
            return true;
        }
        window.fullscreen().is_some()
    }

    /// These systems move the focus as the dialog is destroyed, and lose no key.
    pub fn return_focus(&self, _owner: &Window) {}

    pub fn work_area_px(&self, monitor: &MonitorHandle, whole: Rect) -> Rect {
        work_area_px(monitor, whole).unwrap_or(whole)
    }

    #[cfg(windows)]
    pub fn dialog_attributes(
        &self,
        attributes: WindowAttributes,
        owner: &Window,
    ) -> WindowAttributes {
        use winit::platform::windows::WindowAttributesExtWindows;
        attributes.with_owner_window(u64::from(owner.id()) as isize)
    }

    /// On macOS winit gives a window an owner only through unsafe code. There the shell raises a
    /// modal dialog whenever the main window is touched.
    #[cfg(not(windows))]
    pub fn dialog_attributes(
        &self,
        attributes: WindowAttributes,
        _owner: &Window,
    ) -> WindowAttributes {
        attributes
    }

    pub fn keep_above(&self, _dialog: &Window, _owner: &Window) {}
}
