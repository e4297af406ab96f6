//! The whole egui program: the application, its main window and its dialogs.

use std::time::Duration;

use egui::{Color32, Event, Pos2, Ui, Vec2, ViewportBuilder};

use super::dialogs::Dialogs;
use super::egui_ui::EguiUi;
use super::host::{Changes, Desktop, DialogWindow, Program, STORES_POSITION_IN_PIXELS};
use super::input::InputQueue;
use super::main_window::MainWindow;
use super::picker::Picker;
use super::statistics::StatisticsWindow;
use super::{fit, frame};
use crate::app::{App, Setup};
use crate::ui::table::{Choice, Pick};
use crate::ui::{ArchiveCommand, Command};

/// The id of the Statistics window. Modal dialogs count up from it.
const STATISTICS: u64 = 0;

pub struct Window {
    app: App<EguiUi>,
    input: InputQueue,
    main: MainWindow,
    dialogs: Dialogs,
    statistics: StatisticsWindow,
    picker: Picker,
    /// As it was at the last tick.
    desktop: Desktop,
    /// The most that a dialog may take, at the zoom of menus and dialogs.
    room_pt: Vec2,
}

impl Window {
    /// `wake` is called, on any thread, when [`Program::tick`] has something to collect.
    pub fn new(setup: Setup, wake: impl Fn() + Send + Sync + 'static) -> Self {
        let wake = std::sync::Arc::new(wake);
        Self {
            picker: Picker::new(wake.clone()),
            app: App::new(EguiUi::new(&setup.settings), setup, move || wake()),
            input: InputQueue::default(),
            main: MainWindow::default(),
            dialogs: Dialogs::default(),
            statistics: StatisticsWindow::default(),
            desktop: Desktop::default(),
            room_pt: Vec2::INFINITY,
        }
    }

    pub fn app(&mut self) -> &mut App<EguiUi> {
        &mut self.app
    }

    pub fn scene(&self) -> &EguiUi {
        self.app.ui()
    }

    /// Does what the main window leaves to others, and all that a dialog asks.
    fn choose(&mut self, choice: Choice, desktop: &Desktop) {
        match choice {
            Choice::App(Command::Archive(ArchiveCommand::ShowStatistics(None))) => {
                let query = self.statistics.summon(self.app.ui());
                self.app
                    .command(ArchiveCommand::ShowStatistics(query).into());
            }
            Choice::App(Command::Exit) => self.close(None),
            Choice::App(command) => self.app.command(command),
            Choice::Dialog(kind) => self.dialogs.open(kind, self.app.ui()),
            Choice::Pick(_) if self.picker.is_open() => {}
            Choice::Pick(pick) => {
                if let Pick::Save(subject) = pick {
                    self.app
                        .command(ArchiveCommand::ChooseToSave(subject).into());
                }
                self.picker.ask(self.app.ui(), pick, desktop);
            }
            _ => {}
        }
        self.dialogs.follow_panel(self.app.ui());
        self.app.ui().touch(true);
    }

    fn statistics_ui(&mut self, ui: &mut Ui, desktop: &Desktop) {
        let Some(choice) = self.statistics.ui(ui, self.app.ui()) else {
            return;
        };
        let shows_a_game = matches!(
            choice,
            Choice::App(
                Command::Archive(ArchiveCommand::Watch(_) | ArchiveCommand::Retry(_))
                    | Command::Choose(_)
            )
        );
        // The game would be played behind it.
        if shows_a_game && !desktop.clear_dialogs.contains(&STATISTICS) {
            self.statistics.step_aside(self.app.ui());
            self.choose(ArchiveCommand::CloseStatistics.into(), desktop);
        } else if shows_a_game {
            self.main.take_keyboard();
        }
        self.choose(choice, desktop);
    }
}

impl Program for Window {
    fn main_viewport(&self) -> ViewportBuilder {
        frame::viewport(self.app.ui())
    }

    fn get_main_position_px(&self) -> Option<[i32; 2]> {
        self.app
            .ui()
            .settings()
            .position_px
            .filter(|_| STORES_POSITION_IN_PIXELS)
    }

    fn reset_main_window(&mut self) {
        self.main.reset(&mut self.app);
        self.input = InputQueue::default();
    }

    fn tick(&mut self, desktop: &Desktop) -> Option<Duration> {
        if self.desktop.is_minimised != desktop.is_minimised {
            self.app.command(Command::Minimised(desktop.is_minimised));
        }
        self.desktop = desktop.without_windows();
        if let Some(command) = self.picker.answer() {
            self.app.command(command.into());
        }
        let wait = self.app.tick();
        self.dialogs.follow_panel(self.app.ui());
        wait
    }

    fn take_changes(&mut self) -> Changes {
        self.app.ui().take_changes()
    }

    fn take_motion(&mut self, point_px: Pos2) -> bool {
        !self.dialogs.is_open() && self.main.take_motion(point_px, &mut self.app)
    }

    fn main_ui(&mut self, ui: &mut Ui, desktop: &Desktop) {
        if !self.app.ui().dress(ui.ctx()) && ui.ctx().will_discard() {
            // The input stays for the pass that counts.
            return self.input.hold(ui.ctx());
        }
        ui.ctx()
            .set_zoom_factor(fit::menu_zoom(ui.ctx(), desktop, self.app.ui().settings()));
        let ctx = &ui.ctx().clone();
        self.room_pt = fit::room_pt(ctx, desktop);
        for (event, delay) in self.input.take_events(ctx, desktop) {
            if self.dialogs.is_open() {
                self.main.step_back(&mut self.app);
                self.input.pass_to_dialog(event);
            } else {
                self.input.note_taken(&event);
                if let Some(choice) = self.main.event(ctx, desktop, &event, delay, &mut self.app) {
                    self.choose(choice, desktop);
                }
            }
            self.dialogs.follow_panel(self.app.ui());
        }
        self.main
            .ui(ui, desktop, &mut self.app, self.dialogs.is_open());
    }

    fn background(&self) -> Color32 {
        self.app.ui().art.palette.plain(b'g')
    }

    fn dialog_windows(&self) -> Vec<DialogWindow> {
        let scene = self.app.ui();
        let statistics = scene
            .statistics
            .as_ref()
            .map(|_| self.statistics.window(STATISTICS, scene, self.room_pt));
        statistics
            .into_iter()
            .chain(self.dialogs.window(scene))
            .collect()
    }

    fn dialog_ui(&mut self, id: u64, ui: &mut Ui, desktop: &Desktop) {
        let scene = self.app.ui();
        if !scene.dress(ui.ctx()) {
            return;
        }
        ui.ctx()
            .set_zoom_factor(fit::menu_zoom(ui.ctx(), desktop, scene.settings()));
        ui.painter().rect_filled(
            ui.ctx().content_rect().expand(2.0),
            0.0,
            scene.chrome().panel,
        );
        if id == STATISTICS {
            self.statistics_ui(ui, desktop);
        } else {
            let room_pt = fit::room_pt(ui.ctx(), desktop);
            for choice in self.dialogs.ui(id, ui, scene, room_pt) {
                self.choose(choice, desktop);
            }
        }
    }

    fn take_typed_ahead(&mut self) -> Vec<Event> {
        self.input.take_typed_ahead()
    }

    fn close(&mut self, dialog: Option<u64>) {
        let desktop = self.desktop.clone();
        match dialog {
            None => {
                self.main.save_position(&mut self.app);
                self.app.exit_program();
            }
            Some(STATISTICS) => self.choose(ArchiveCommand::CloseStatistics.into(), &desktop),
            Some(_) => {
                if let Some(choice) = self.dialogs.cancel(self.app.ui()) {
                    self.choose(choice, &desktop);
                }
            }
        }
    }

    fn is_closed(&self) -> bool {
        self.app.ui().is_closed
    }
}
