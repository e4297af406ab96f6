//! X11 and Wayland.

use std::cell::OnceCell;
use std::fs;
use std::path::Path;

use egui::{Rect, pos2, vec2};
use wayland_client::globals::{GlobalListContents, registry_queue_init};
use wayland_client::protocol::wl_output::{self, WlOutput};
use wayland_client::protocol::wl_registry::{self, WlRegistry};
use wayland_client::{Dispatch, QueueHandle};
use winit::event_loop::EventLoop;
use winit::monitor::MonitorHandle;
use winit::platform::wayland::EventLoopExtWayland;
use winit::platform::x11::{WindowAttributesExtX11, WindowType};
use winit::window::{Window, WindowAttributes};
use x11rb::connection::{Connection, RequestConnection};
use x11rb::protocol::xproto::{AtomEnum, ConnectionExt, InputFocus, PropMode};
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt as _;

/// Left free for a panel where the desktop does not say how much it takes.
const USUAL_PANEL_PT: f32 = 40.0;

/// Kernel drivers of virtual machines, behind which there is usually no graphics card.
const VIRTUAL_DRIVERS: [&str; 6] = [
    "virtio-pci",
    "virtio_gpu",
    "vmwgfx",
    "vboxvideo",
    "qxl",
    "vgem",
];

pub struct Platform {
    is_wayland: bool,
    /// A connection of our own, with the root window.
    x11: Option<(RustConnection, u32)>,
    turned_outputs: OnceCell<Vec<String>>,
}

/// Whether the kernel has a device that renders, other than a virtual machine's.
fn has_render_device() -> bool {
    let is_real = |node: fs::DirEntry| {
        let driver = fs::read_link(node.path().join("device/driver")).unwrap_or_default();
        node.file_name().to_string_lossy().starts_with("renderD")
            && Path::new("/dev/dri").join(node.file_name()).exists()
            && !VIRTUAL_DRIVERS.iter().any(|name| driver.ends_with(name))
    };
    fs::read_dir("/sys/class/drm")
        .into_iter()
        .flatten()
        .flatten()
        .any(is_real)
        || Path::new("/dev/nvidiactl").exists()
}

fn to_x11_id(window: &Window) -> u32 {
    u64::from(window.id()) as u32
}

impl Platform {
    pub fn new<T>(event_loop: &EventLoop<T>) -> Self {
        let is_wayland = event_loop.is_wayland();
        let x11 = (!is_wayland)
            .then(|| x11rb::connect(None).ok())
            .flatten()
            .map(|(x11, screen)| {
                let root = x11.setup().roots[screen].root;
                (x11, root)
            });
        Self {
            is_wayland,
            x11,
            turned_outputs: OnceCell::new(),
        }
    }

    pub fn is_wayland(&self) -> bool {
        self.is_wayland
    }

    /// Told without loading OpenGL. A remote or virtual X server lacks the extensions through
    /// which a program reaches the card.
    pub fn has_hardware_gl(&self) -> bool {
        let reaches_card = |(x11, _): &(RustConnection, u32)| {
            ["DRI3", "NV-GLX"]
                .into_iter()
                .any(|name| matches!(x11.extension_information(name), Ok(Some(_))))
        };
        let is_refused = std::env::var("LIBGL_ALWAYS_SOFTWARE")
            .is_ok_and(|value| ["1", "true"].contains(&value.as_str()));
        !is_refused && has_render_device() && self.x11.as_ref().is_none_or(reaches_card)
    }

    pub fn work_area_px(&self, monitor: &MonitorHandle, mut whole: Rect) -> Rect {
        if let Some(area) = self.x11_work_area().filter(|area| area.intersects(whole)) {
            return area.intersect(whole);
        }
        // winit gives a Wayland screen's sides as if it were never turned.
        let turned = || {
            self.turned_outputs
                .get_or_init(|| turned_outputs().unwrap_or_default())
        };
        if self.is_wayland && monitor.name().is_some_and(|name| turned().contains(&name)) {
            whole = Rect::from_min_size(whole.min, whole.size().yx());
        }
        whole.with_max_y(whole.max.y - USUAL_PANEL_PT * monitor.scale_factor() as f32)
    }

    fn get_x11_atom(&self, name: &str) -> Option<u32> {
        let (x11, _) = self.x11.as_ref()?;
        Some(
            x11.intern_atom(true, name.as_bytes())
                .ok()?
                .reply()
                .ok()?
                .atom,
        )
    }

    fn read_x11_property(&self, window: u32, name: &str) -> Option<Vec<u32>> {
        const MAX_LEN: u32 = 32;
        let (x11, _) = self.x11.as_ref()?;
        let request = x11.get_property(
            false,
            window,
            self.get_x11_atom(name)?,
            AtomEnum::ANY,
            0,
            MAX_LEN,
        );
        Some(request.ok()?.reply().ok()?.value32()?.collect())
    }

    fn x11_work_area(&self) -> Option<Rect> {
        let numbers = self.read_x11_property(self.x11.as_ref()?.1, "_NET_WORKAREA")?;
        let [x, y, width, height] = numbers.first_chunk()?.map(|number| number as f32);
        Some(Rect::from_min_size(pos2(x, y), vec2(width, height)))
    }

    /// On X11 winit reports only its own last request, which the desktop may have undone.
    pub fn is_full_screen(&self, window: &Window) -> bool {
        window.fullscreen().is_some()
            && self
                .read_x11_property(to_x11_id(window), "_NET_WM_STATE")
                .is_none_or(|states| {
                    self.get_x11_atom("_NET_WM_STATE_FULLSCREEN")
                        .is_some_and(|atom| states.contains(&atom))
                })
    }

    /// Call it before the dialog that has the focus is destroyed. X11 discards the keys that are
    /// typed between that and the window manager's choice of another window.
    pub fn return_focus(&self, owner: &Window) {
        if let Some((x11, _)) = &self.x11 {
            let request = x11.set_input_focus(
                InputFocus::POINTER_ROOT,
                to_x11_id(owner),
                x11rb::CURRENT_TIME,
            );
            _ = request.map(|request| request.check());
        }
    }

    pub fn dialog_attributes(
        &self,
        attributes: WindowAttributes,
        _owner: &Window,
    ) -> WindowAttributes {
        attributes.with_x11_window_type(vec![WindowType::Dialog])
    }

    /// To be called before the dialog is shown.
    pub fn keep_above(&self, dialog: &Window, owner: &Window) {
        let [dialog, owner] = [dialog, owner].map(to_x11_id);
        if let Some((x11, _)) = &self.x11 {
            let set = x11.change_property32(
                PropMode::REPLACE,
                dialog,
                AtomEnum::WM_TRANSIENT_FOR,
                AtomEnum::WINDOW,
                &[owner],
            );
            _ = set.map(|request| request.check());
        }
    }
}

/// Each Wayland output's name, and whether it stands on its side.
struct Outputs(Vec<(String, bool)>);

fn turned_outputs() -> Option<Vec<String>> {
    const VERSION_WITH_NAMES: u32 = 4;
    let connection = wayland_client::Connection::connect_to_env().ok()?;
    let (globals, mut queue) = registry_queue_init::<Outputs>(&connection).ok()?;
    let mut outputs = Outputs(Vec::new());
    for global in globals
        .contents()
        .clone_list()
        .into_iter()
        .filter(|global| global.interface == "wl_output")
    {
        let version = global.version.min(VERSION_WITH_NAMES);
        globals.registry().bind::<WlOutput, _, _>(
            global.name,
            version,
            &queue.handle(),
            outputs.0.len(),
        );
        outputs.0.push(Default::default());
    }
    queue.roundtrip(&mut outputs).ok()?;
    Some(
        outputs
            .0
            .into_iter()
            .filter(|output| output.1)
            .map(|output| output.0)
            .collect(),
    )
}

impl Dispatch<WlOutput, usize> for Outputs {
    fn event(
        this: &mut Self,
        _: &WlOutput,
        event: wl_output::Event,
        &index: &usize,
        _: &wayland_client::Connection,
        _: &QueueHandle<Self>,
    ) {
        match event {
            wl_output::Event::Name { name } => this.0[index].0 = name,
            wl_output::Event::Geometry { transform, .. } => {
                // The transforms are numbered by quarter turns, so the odd ones are sideways.
                this.0[index].1 = u32::from(transform) % 2 == 1;
            }
            _ => {}
        }
    }
}

impl Dispatch<WlRegistry, GlobalListContents> for Outputs {
    fn event(
        _: &mut Self,
        _: &WlRegistry,
        _: wl_registry::Event,
        _: &GlobalListContents,
        _: &wayland_client::Connection,
        _: &QueueHandle<Self>,
    ) {
    }
}
