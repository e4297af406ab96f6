//! The window's program under egui_kittest, with this rig as its host: a harness for each window,
//! driven by raw events, read through the accessibility tree, and drawn by the software rasteriser.

use std::cell::{Ref, RefCell};
use std::path::Path;
use std::rc::Rc;

use egui::{Color32, ColorImage, Event, Key, Modifiers, PointerButton, Pos2, Rect, TexturesDelta};
use egui_kittest::kittest::{By, Queryable};
use egui_kittest::{Harness, TestRenderer};
use winmine::app::Start;
use winmine::settings::Settings;
use winmine::ui::Command;
use winmine::window::host::{Desktop, Program, Rasteriser};
use winmine::window::{EguiUi, Window};

use crate::table::{TestClock, picture, setup};

#[derive(Clone, Default)]
pub struct Textures(pub Rc<RefCell<Rasteriser>>);

impl TestRenderer for Textures {
    fn handle_delta(&mut self, delta: &mut TexturesDelta) {
        self.0.borrow_mut().update_textures(delta);
    }
}

pub struct Rig {
    pub window: Rc<RefCell<Window>>,
    pub desktop: Rc<RefCell<Desktop>>,
    /// The main window.
    pub harness: Harness<'static>,
    pub textures: Textures,
    /// The other windows, the topmost last.
    pub dialogs: Vec<(u64, Harness<'static>, Textures)>,
    pub clock: TestClock,
}

pub fn button(pos: Pos2, button: PointerButton, pressed: bool) -> Event {
    Event::PointerButton {
        pos,
        button,
        pressed,
        modifiers: Modifiers::NONE,
    }
}

pub fn click(pos: Pos2, which: PointerButton) -> [Event; 3] {
    [
        Event::PointerMoved(pos),
        button(pos, which, true),
        button(pos, which, false),
    ]
}

pub fn key_events(modifiers: Modifiers, key: Key) -> [Event; 2] {
    [true, false].map(|pressed| Event::Key {
        key,
        physical_key: None,
        pressed,
        repeat: false,
        modifiers,
    })
}

fn harness(
    size: egui::Vec2,
    mut ui: impl FnMut(&mut egui::Ui) + 'static,
) -> (Harness<'static>, Textures) {
    let textures = Textures::default();
    let builder = Harness::builder()
        .with_size(size)
        .with_step_dt(0.02)
        .with_max_steps(20);
    let harness = builder.renderer(textures.clone()).build_ui(move |outer| {
        // The harness's own `Ui` has a margin, and paints a ground where a host paints none.
        outer
            .ctx()
            .graphics_mut(|graphics| *graphics = Default::default());
        // The harness overwrites the first shape of a frame.
        outer.painter().add(egui::Shape::Noop);
        let whole = egui::UiBuilder::new().max_rect(outer.ctx().content_rect());
        ui(&mut egui::Ui::new(
            outer.ctx().clone(),
            egui::Id::unique("window"),
            whole,
        ));
    });
    (harness, textures)
}

impl Rig {
    pub fn new(home: Option<&Path>, start: Option<Start>) -> Self {
        let clock = TestClock::default();
        let window = Rc::new(RefCell::new(Window::new(
            setup(home, &clock, None, start),
            || (),
        )));
        let desktop = Rc::<RefCell<Desktop>>::default();
        let (shown, around) = (window.clone(), desktop.clone());
        let (harness, textures) = harness([800.0, 600.0].into(), move |ui| {
            shown.borrow_mut().main_ui(ui, &around.borrow())
        });
        let mut this = Self {
            window,
            desktop,
            harness,
            textures,
            dialogs: Vec::new(),
            clock,
        };
        this.send([]);
        this
    }

    /// One frame of every window.
    pub fn step(&mut self) {
        self.harness.step();
        self.window.borrow_mut().app().finish_jobs();
        self.window.borrow_mut().tick(&self.desktop.borrow());
        let wanted = self.window.borrow().dialog_windows();
        self.dialogs
            .retain(|open| wanted.iter().any(|window| window.id == open.0));
        for window in wanted {
            if !self.dialogs.iter().any(|open| open.0 == window.id) {
                let (shown, around) = (self.window.clone(), self.desktop.clone());
                let size = window
                    .resizable_pt
                    .map_or([800.0, 600.0].into(), |sizes| sizes[0]);
                let (harness, textures) = harness(size, move |ui| {
                    shown
                        .borrow_mut()
                        .dialog_ui(window.id, ui, &around.borrow())
                });
                self.dialogs.push((window.id, harness, textures));
            }
        }
        let typed_ahead = self.window.borrow_mut().take_typed_ahead();
        if let Some(top) = self.dialogs.last_mut() {
            top.1.input_mut().events.extend(typed_ahead);
        }
        self.dialogs.iter_mut().for_each(|open| open.1.step());
    }

    pub fn run_steps(&mut self, steps: usize) {
        (0..steps).for_each(|_| self.step());
    }

    /// The window that has the keyboard.
    pub fn top(&self) -> &Harness<'static> {
        self.dialogs.last().map_or(&self.harness, |open| &open.1)
    }

    /// The events all arrive at the topmost window in one frame. Then the windows come to rest.
    pub fn send(&mut self, events: impl IntoIterator<Item = Event>) {
        let top = self
            .dialogs
            .last_mut()
            .map_or(&mut self.harness, |open| &mut open.1);
        top.input_mut().events.extend(events);
        self.run_steps(5);
    }

    pub fn send_to_main(&mut self, events: impl IntoIterator<Item = Event>) {
        self.harness.input_mut().events.extend(events);
        self.run_steps(5);
    }

    pub fn scene(&self) -> Ref<'_, EguiUi> {
        Ref::map(self.window.borrow(), Window::scene)
    }

    pub fn picture(&self) -> String {
        picture(&self.scene().tiles)
    }

    pub fn command(&mut self, command: impl Into<Command>) {
        self.window.borrow_mut().app().command(command.into());
        self.send([]);
    }

    pub fn configure(&mut self, change: impl FnOnce(&mut Settings)) {
        let mut settings = self.scene().settings().clone();
        change(&mut settings);
        self.command(Command::Configure(settings));
    }

    pub fn chord(&mut self, modifiers: Modifiers, key: Key) {
        self.send(key_events(modifiers, key));
    }

    pub fn keys(&mut self, keys: &[Key]) {
        keys.iter()
            .for_each(|&key| self.chord(Modifiers::NONE, key));
    }

    pub fn type_text(&mut self, text: &str) {
        self.send([Event::Text(text.into())]);
    }

    /// In any window.
    pub fn shows(&self, text: &str) -> bool {
        let mut windows = self
            .dialogs
            .iter()
            .map(|open| &open.1)
            .chain([&self.harness]);
        let titles = self.window.borrow().dialog_windows();
        titles.iter().any(|window| window.title == text)
            || windows.any(|window| window.query_all_by_label_contains(text).next().is_some())
    }

    /// Clicks the topmost thing of that name with the pointer.
    pub fn click(&mut self, label: &str) {
        let centre = self
            .top()
            .get_all_by_label(label)
            .last()
            .unwrap()
            .rect()
            .center();
        click(centre, PointerButton::Primary)
            .into_iter()
            .for_each(|event| self.send([event]));
    }

    pub fn cell(&self, row: u8, col: u8) -> Rect {
        self.cell_node(row, col).rect()
    }

    pub fn cell_node(&self, row: u8, col: u8) -> egui_kittest::Node<'_> {
        let label = format!("Row {}, column {}:", row + 1, col + 1).leak();
        self.harness.get(
            By::new()
                .role(egui::accesskit::Role::Cell)
                .label_contains(label),
        )
    }

    pub fn click_cell(&mut self, which: PointerButton, row: u8, col: u8) {
        self.send_to_main(click(self.cell(row, col).center(), which));
    }

    pub fn size(&self) -> egui::Vec2 {
        self.harness.ctx.content_rect().size()
    }

    /// Hands the topmost window's last frame to its rasteriser, and draws the damage into `pixels`.
    /// Returns the whole frame, drawn afresh.
    pub fn draw(&self, pixels: &mut Vec<u32>) -> ColorImage {
        let mut rasteriser = self
            .dialogs
            .last()
            .map_or(&self.textures, |open| &open.2)
            .0
            .borrow_mut();
        let (ctx, output) = (&self.top().ctx, self.top().output());
        let size = <[f32; 2]>::from(ctx.content_rect().size() * output.pixels_per_point)
            .map(|side| side.round() as usize);

        let meshes = ctx.tessellate(output.shapes.clone(), output.pixels_per_point);
        let damage = rasteriser.next_frame(
            &meshes,
            output.pixels_per_point,
            size,
            self.window.borrow().background(),
        );
        pixels.resize(size[0] * size[1], 0);
        rasteriser.draw(pixels, &damage);
        let mut whole = vec![0; pixels.len()];
        rasteriser.draw(&mut whole, &[rasteriser.whole()]);
        let color =
            |pixel: u32| Color32::from_rgb((pixel >> 16) as u8, (pixel >> 8) as u8, pixel as u8);
        ColorImage::new(size, whole.into_iter().map(color).collect())
    }
}
