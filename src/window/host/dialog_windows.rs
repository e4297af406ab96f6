//! Keeps a real window open for each dialog that the program wants.

use std::time::Instant;

use eframe::UserEvent;
use egui::{Rect, Vec2, ViewportBuilder, vec2};
use egui_winit::accesskit_winit;
use winit::dpi::PhysicalPosition;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, EventLoopProxy};
use winit::keyboard::ModifiersState;
use winit::window::WindowId;

use super::clipboard::is_paste_key;
use super::hosted::{Hosted, Shared, outer_px};
use super::pane::{Easel, Pane};
use super::program::{APP_ID, DialogWindow};

struct Open {
    wanted: DialogWindow,
    pane: Pane,
    is_to_be_raised: bool,
}

pub struct DialogWindows {
    hosted: Shared,
    proxy: EventLoopProxy<UserEvent>,
    open: Vec<Open>,
}

/// Where a dialog of that size lies: over the middle of the main window, and on the screen.
fn corner_px(hosted: &Hosted, size_px: Vec2) -> Option<PhysicalPosition<f32>> {
    let desktop = &hosted.desktop;
    let frame_px = desktop.outer_px?.size() - desktop.inner_px?.size();
    let centred = Rect::from_center_size(desktop.outer_px?.center(), size_px + frame_px);
    let area = desktop.work_area_px?;
    let corner = centred
        .min
        .min(area.max - centred.size())
        .max(area.min)
        .round();
    Some(PhysicalPosition::new(corner.x, corner.y))
}

impl DialogWindows {
    pub fn new(hosted: Shared, proxy: EventLoopProxy<UserEvent>) -> Self {
        Self {
            hosted,
            proxy,
            open: Vec::new(),
        }
    }

    pub fn owns(&self, id: WindowId) -> bool {
        self.open.iter().any(|open| open.pane.window().id() == id)
    }

    /// Whether `id` is a dialog that the program still wants. Its window closes a moment later.
    pub fn is_live(&self, id: WindowId) -> bool {
        self.open.iter().any(|open| {
            open.pane.window().id() == id
                && self
                    .hosted
                    .borrow()
                    .program
                    .dialog_windows()
                    .iter()
                    .any(|wanted| wanted.id == open.wanted.id)
        })
    }

    fn find(open: &mut [Open], id: WindowId) -> Option<&mut Open> {
        open.iter_mut().find(|open| open.pane.window().id() == id)
    }

    pub fn reader_event(&mut self, event: accesskit_winit::Event) {
        if let Some(open) = Self::find(&mut self.open, event.window_id) {
            open.pane.reader_event(event.window_event);
        }
    }

    pub fn window_event(&mut self, id: WindowId, event: &WindowEvent, modifiers: ModifiersState) {
        let Some(open) = Self::find(&mut self.open, id) else {
            return;
        };
        let hosted = &mut *self.hosted.borrow_mut();
        match event {
            WindowEvent::CloseRequested => hosted.program.close(Some(open.wanted.id)),
            WindowEvent::KeyboardInput { event, .. } if is_paste_key(event, modifiers) => {
                open.pane.inject([hosted.clipboard.paste()])
            }
            _ => open.pane.window_event(event),
        }
        match event {
            WindowEvent::Focused(true) => hosted.desktop.front = Some(open.pane.window().clone()),
            // A frame for each key, so that Tab has moved the focus before the next letter comes.
            WindowEvent::KeyboardInput { .. } => Self::draw(hosted, open),
            _ => {}
        }
    }

    pub fn raise_modal(&mut self) {
        self.open
            .iter_mut()
            .for_each(|open| open.is_to_be_raised |= open.wanted.is_modal());
    }

    pub fn request_frames(&mut self) {
        self.open
            .iter_mut()
            .for_each(|open| open.pane.request_frame());
    }

    pub fn close_all(&mut self) {
        self.open.clear();
    }

    /// Whether the last frames have changed what is wanted.
    pub fn is_behind(&self) -> bool {
        let hosted = self.hosted.borrow();
        let wanted = hosted.program.dialog_windows();
        hosted.window.is_some()
            && (!wanted.iter().eq(self.open.iter().map(|open| &open.wanted))
                || self.open.iter().any(|open| open.pane.is_due()))
    }

    fn draw(hosted: &mut Hosted, open: &mut Open) {
        let id = open.wanted.id;
        let main_px = hosted.desktop.outer_px;
        if !open.wanted.is_modal() && open.pane.take_has_moved() {
            let is_clear = main_px
                .zip(outer_px(open.pane.window()))
                .is_some_and(|(main, own)| !main.intersects(own));
            hosted.desktop.clear_dialogs = is_clear.then_some(id).into_iter().collect();
        }
        let mut output = open
            .pane
            .run(|ui| hosted.program.dialog_ui(id, ui, &hosted.desktop));
        hosted.clipboard.copy_from(&mut output);
        open.pane.show(output, hosted.program.background());
    }

    /// Opens, closes, raises and draws. Returns when a window next needs a frame.
    pub fn update(&mut self, event_loop: &ActiveEventLoop) -> Option<Instant> {
        let hosted = &mut *self.hosted.borrow_mut();
        hosted.window.as_ref()?;
        let wanted = hosted.program.dialog_windows();
        let mut old = std::mem::take(&mut self.open);
        for wanted in wanted {
            let mut found = old
                .extract_if(.., |open| open.wanted.id == wanted.id)
                .next();
            if let Some(open) = &mut found
                && (std::mem::take(&mut open.is_to_be_raised)
                    || open.wanted.raises != wanted.raises)
            {
                open.pane.window().set_minimized(false);
                open.pane.window().focus_window();
                // Wayland lets no window raise itself, but a new one opens on top.
                found.take_if(|_| hosted.platform.is_wayland());
            }
            let id = wanted.id;
            let Some(mut open) = found.or_else(|| self.create(hosted, wanted.clone(), event_loop))
            else {
                hosted.program.close(Some(id));
                continue;
            };
            if open.wanted.title != wanted.title {
                open.pane.window().set_title(&wanted.title);
            }
            open.wanted = wanted;
            if open.wanted.is_modal() {
                for event in hosted.program.take_typed_ahead() {
                    open.pane.inject([event]);
                    Self::draw(hosted, &mut open);
                }
            }
            if open.pane.is_due() {
                Self::draw(hosted, &mut open);
            }
            self.open.push(open);
        }
        let is_modal_open = self.open.iter().any(|open| open.wanted.is_modal());
        if !is_modal_open && old.iter().any(|closed| closed.pane.window().has_focus()) {
            hosted.platform.return_focus(hosted.window.as_ref()?);
        }
        if !old.is_empty() {
            // `front` may hold a dialog that has closed, which would keep its window on the screen.
            hosted.desktop.front = hosted.window.clone();
        }
        self.open.iter().filter_map(|open| open.pane.due()).min()
    }

    fn create(
        &self,
        hosted: &mut Hosted,
        wanted: DialogWindow,
        event_loop: &ActiveEventLoop,
    ) -> Option<Open> {
        let main = hosted.window.clone()?;
        let scale = main.scale_factor() as f32;
        let mut easel = Easel::default();
        let first_pt = wanted.resizable_pt.map(|[first, _]| first);
        let measured_pt = easel.measure(scale, first_pt.unwrap_or(vec2(800.0, 600.0)), |ui| {
            hosted.program.dialog_ui(wanted.id, ui, &hosted.desktop)
        });
        let size_pt = first_pt.or(measured_pt)?;
        let builder = ViewportBuilder {
            icon: hosted.program.main_viewport().icon,
            min_inner_size: wanted.resizable_pt.map(|[_, least]| least),
            ..ViewportBuilder::default()
        };
        let builder = builder
            .with_title(&wanted.title)
            .with_app_id(APP_ID)
            .with_inner_size(size_pt)
            .with_resizable(!wanted.is_modal())
            .with_maximize_button(!wanted.is_modal())
            .with_minimize_button(false);
        let mut attributes = hosted
            .platform
            .dialog_attributes(easel.attributes(builder), &main);
        attributes.position =
            corner_px(hosted, size_pt * easel.zoom_factor() * scale).map(Into::into);
        let pane = Pane::open(easel, attributes, event_loop, self.proxy.clone()).ok()?;
        hosted.platform.keep_above(pane.window(), &main);
        pane.window().set_visible(true);
        // On Wayland a window that is replaced must be let go of.
        hosted.desktop.front = Some(pane.window().clone());
        Some(Open {
            wanted,
            pane,
            is_to_be_raised: false,
        })
    }
}
