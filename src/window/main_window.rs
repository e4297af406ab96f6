//! The main window: the menu bar, the board and the panels beside it.
//!
//! It walks egui's raw events in order, so that each goes to one place only. egui's own
//! `Response::clicked` would lose all but one click of a burst, and any click that is long, moves,
//! or uses two buttons.

use std::time::Duration;

use egui::{Context, Event, Key, Modifiers, MouseWheelUnit, Pos2, Ui, Vec2, ViewportCommand};

use super::access::{Access, ReaderRequest};
use super::board::field::Field;
use super::board::geometry::Geometry;
use super::board::paint::paint;
use super::board::pointer::Pointer;
use super::board::scroll::Scroll;
use super::egui_ui::EguiUi;
use super::fit::{self, Fit};
use super::frame;
use super::host::{Desktop, STORES_POSITION_IN_PIXELS};
use super::keyboard::{self, MagicWord};
use super::menu::MenuBar;
use super::panels::{self, Panels};
use crate::app::App;
use crate::settings::Settings;
use crate::ui::table::{self, Choice, Interface, Menu};
use crate::ui::{Act, Aim, ArchiveCommand, AssistCommand, Command, CursorCommand};

/// A touchpad has to scroll this far for one step of zoom.
const ZOOM_STEP_PT: f32 = 40.0;

#[derive(Default)]
pub struct MainWindow {
    menu: MenuBar,
    pointer: Pointer,
    magic_word: MagicWord,
    scroll: Scroll,
    field: Field,
    panels: Panels,
    fit: Fit,
    access: Access,
    /// The board as it was last drawn.
    drawn: Option<Geometry>,
    title: String,
    /// Steps of zoom that Ctrl and the wheel have asked for, and that are not yet whole.
    wheel_steps: f32,
    wants_keyboard: bool,
    /// How many of the scene's texts for the clipboard have gone there.
    copies: usize,
}

fn configure(app: &mut App<EguiUi>, change: impl FnOnce(&mut Settings)) {
    let mut settings = app.ui().settings().clone();
    change(&mut settings);
    app.command(Command::Configure(settings));
}

fn dismiss(app: &mut App<EguiUi>) {
    panels::dismissal()
        .into_iter()
        .for_each(|command| app.command(command));
}

impl MainWindow {
    pub fn take_keyboard(&mut self) {
        self.wants_keyboard = true;
    }

    pub fn save_position(&self, app: &mut App<EguiUi>) {
        if let Some(position) = self.fit.place.position() {
            configure(app, |settings| {
                if STORES_POSITION_IN_PIXELS {
                    (settings.position_px, settings.position) = (Some(position), None);
                } else {
                    settings.position = Some(position);
                }
            });
        }
    }

    /// Drops all that belongs to a window and an egui context that are gone.
    pub fn reset(&mut self, app: &mut App<EguiUi>) {
        self.step_back(app);
        self.save_position(app);
        *self = Self {
            copies: self.copies,
            ..Self::default()
        };
    }

    /// A motion over the bare board needs no frame, unless it changes what is pressed.
    pub fn take_motion(&mut self, point_px: Pos2, app: &mut App<EguiUi>) -> bool {
        let Some(board) = self
            .drawn
            .filter(|board| board.size() == app.ui().tiles.size())
        else {
            return false;
        };
        let point = point_px / board.pixels_per_point();
        let is_on_board = |point| board.contains(point) && !self.panels.covers(point);
        // egui has to see the pointer leave its widgets, and to follow a drag that began on one.
        let is_ours = !self.menu.is_open()
            && is_on_board(point)
            && self.pointer.place().is_some_and(is_on_board)
            && !self.pointer.is_dragging_elsewhere();
        if is_ours {
            self.pointer.moved(Some(point), &board, app);
        }
        is_ours
    }

    /// Another window has come in front, so presses end and menus close.
    pub fn step_back(&mut self, app: &mut App<EguiUi>) {
        self.pointer.let_go(app);
        self.menu.close();
    }

    /// Returns a choice that is not the main window's own to carry out.
    pub fn event(
        &mut self,
        ctx: &Context,
        desktop: &Desktop,
        event: &Event,
        delay: Duration,
        app: &mut App<EguiUi>,
    ) -> Option<Choice> {
        // Worked out for each event, since the one before may have changed the board.
        let board = self.geometry(ctx, desktop, app.ui());
        if self.menu.is_open() {
            self.pointer.let_go(app);
        }
        let mut choice = None;
        match *event {
            Event::WindowFocused(false) => self.step_back(app),
            Event::PointerMoved(point) if self.menu.is_open() => {
                self.menu.moved(ctx, app.ui(), point)
            }
            Event::PointerMoved(point) => self.pointer.moved(Some(point), &board, app),
            Event::PointerGone => self.pointer.moved(None, &board, app),
            Event::PointerButton {
                pos,
                button,
                pressed: true,
                modifiers,
            } => {
                let is_on_board = self.pointer.is_mid_gesture()
                    || !self.menu.pressed(ctx, app.ui(), pos)
                        && board.contains(pos)
                        && !self.panels.covers(pos);
                if let Some(action) =
                    self.pointer
                        .press(button, modifiers, is_on_board, ctx.os().is_mac())
                {
                    app.late_pointer(action, board.spot(pos), delay);
                }
            }
            Event::PointerButton {
                pos,
                button,
                pressed: false,
                ..
            } => match self.pointer.release(button) {
                Some(action) => app.late_pointer(action, board.spot(pos), delay),
                None => choice = self.menu.released(ctx, app.ui(), pos),
            },
            Event::Touch { phase, pos, .. } => {
                let cell = board
                    .spot(pos)
                    .cell()
                    .filter(|_| !self.menu.is_open() && !self.panels.covers(pos));
                self.pointer.touch(phase, cell, ctx.time(), app);
            }
            Event::MouseWheel {
                unit,
                delta,
                modifiers,
                ..
            } if modifiers.command => choice = self.wheel(unit, delta.y),
            Event::Key {
                key,
                physical_key,
                pressed: true,
                repeat,
                modifiers,
            } => {
                // Scrolling or zooming may have put another cell under a pointer that has not moved.
                self.pointer.moved(self.pointer.place(), &board, app);
                choice = self.key(ctx, key, physical_key, modifiers, repeat, app);
            }
            Event::Copy => choice = self.key(ctx, Key::C, None, Modifiers::COMMAND, false, app),
            Event::Paste(ref text) => choice = Some(ArchiveCommand::Paste(text.clone()).into()),
            Event::Text(ref text) => self.magic_word.type_text(text),
            Event::ModifiersChanged(modifiers) if self.magic_word.is_toggled_by(modifiers) => {
                choice = Some(AssistCommand::ToggleXyzzy.into())
            }
            Event::AccessKitActionRequest(ref request) => {
                choice = self.reader_request(ReaderRequest::of(request)?, app)
            }
            _ => {}
        }
        self.carry_out(choice?, ctx, desktop, app)
    }

    /// With Ctrl held, the wheel zooms.
    fn wheel(&mut self, unit: MouseWheelUnit, delta: f32) -> Option<Choice> {
        let step = if unit == MouseWheelUnit::Point {
            ZOOM_STEP_PT
        } else {
            1.0
        };
        self.wheel_steps += delta / step;
        let steps = self.wheel_steps.trunc();
        self.wheel_steps -= steps;
        (steps != 0.0).then_some(Choice::ZoomBy(steps as i8))
    }

    fn key(
        &mut self,
        ctx: &Context,
        key: Key,
        place: Option<Key>,
        modifiers: Modifiers,
        is_repeat: bool,
        app: &mut App<EguiUi>,
    ) -> Option<Choice> {
        let scene = app.ui();
        if modifiers.alt && self.menu.open_by_letter(ctx, scene, key) {
            return None;
        }
        if self.menu.is_open() {
            return self.menu.key(ctx, scene, key);
        }
        // For a player with the mouse, Enter is the OK button. With the cursor out, it plays.
        if key == Key::Enter && scene.cursor.is_none() && panels::has_text(scene) {
            if scene.advice.as_ref().is_some_and(|advice| advice.turns[1]) {
                return Some(AssistCommand::Turn { backwards: false }.into());
            }
            dismiss(app);
            return None;
        }
        let item = table::on_key(
            Interface::Window,
            &scene.options,
            keyboard::press(key, place, modifiers)?,
        )?;
        (item.repeats || !is_repeat).then_some(item.choice)
    }

    fn reader_request(&mut self, request: ReaderRequest, app: &mut App<EguiUi>) -> Option<Choice> {
        match request {
            ReaderRequest::ToggleMenu(menu) if self.menu.bar_menu() != Some(menu) => {
                self.menu.open(menu, app.ui())
            }
            ReaderRequest::ToggleMenu(_) => self.menu.close(),
            ReaderRequest::Item(row) => return self.menu.choose(app.ui(), row),
            ReaderRequest::Command(command) => return Some(command.into()),
            ReaderRequest::Cell { pos, is_click } => {
                app.command(CursorCommand::Place(pos).into());
                return is_click.then(|| Command::Act(Aim::Cell(pos), Act::Primary).into());
            }
        }
        None
    }

    fn carry_out(
        &mut self,
        choice: Choice,
        ctx: &Context,
        desktop: &Desktop,
        app: &mut App<EguiUi>,
    ) -> Option<Choice> {
        let scene = app.ui();
        match choice {
            Choice::OpenMenus => self.menu.open(Menu::Game, scene),
            Choice::Paste => ctx.send_viewport_cmd(ViewportCommand::RequestPaste),
            Choice::ZoomBy(quarters) => {
                let zoom = fit::zoom(ctx, desktop, scene.settings()).plus(quarters);
                return self.carry_out(Choice::ZoomTo(zoom), ctx, desktop, app);
            }
            Choice::ZoomTo(zoom) => {
                self.fit.set_full_screen(ctx, false);
                configure(app, |settings| settings.zoom = Some(zoom));
            }
            Choice::ToggleFullScreen => self.fit.set_full_screen(ctx, !self.fit.is_full_screen()),
            // Dismisses whatever is on top. With nothing there, it is the boss key.
            Choice::Escape if panels::has_text(scene) => dismiss(app),
            Choice::Escape if scene.options.phase.is_mode() => app.command(Command::LeaveMode),
            Choice::Escape if scene.options.is_auto_playing => {
                app.command(AssistCommand::ToggleAutoPlay.into())
            }
            Choice::Escape if self.fit.is_full_screen() => self.fit.set_full_screen(ctx, false),
            Choice::Escape => ctx.send_viewport_cmd(ViewportCommand::Minimized(true)),
            other => return Some(other),
        }
        None
    }

    /// It depends on the board, the zoom, the screen and the docked panels, and never on a hint,
    /// a notice or a menu.
    fn geometry(&mut self, ctx: &Context, desktop: &Desktop, scene: &EguiUi) -> Geometry {
        let mut board = self.unscrolled(ctx, desktop, scene, self.fit.given_pt(ctx, desktop));
        self.scroll.follow(scene, &mut board);
        board
    }

    fn unscrolled(
        &self,
        ctx: &Context,
        desktop: &Desktop,
        scene: &EguiUi,
        room_pt: Vec2,
    ) -> Geometry {
        let size = scene.tiles.size();
        let pixels_per_point = ctx.pixels_per_point();
        if self.fit.is_full_screen() {
            return Geometry::filling(
                size,
                pixels_per_point,
                room_pt - panels::docked_pt(scene, false),
            );
        }
        let scale = fit::scale(ctx, fit::zoom(ctx, desktop, scene.settings()));
        let board_in = |room_pt| Geometry::new(size, scale, pixels_per_point, room_pt);
        let is_beside = panels::docks_beside(scene, room_pt - board_in(room_pt).extent_pt());
        board_in(room_pt - panels::docked_pt(scene, is_beside))
    }

    pub fn ui(&mut self, ui: &mut Ui, desktop: &Desktop, app: &mut App<EguiUi>, has_dialog: bool) {
        let ctx = &ui.ctx().clone();
        self.pointer.finish_long_touch(ctx, app);
        let dropped: Vec<_> = ctx.input(|input| {
            input
                .raw
                .dropped_files
                .iter()
                .map(|file| file.path().to_owned())
                .collect()
        });
        if !dropped.is_empty() {
            app.command(ArchiveCommand::Drop(dropped).into());
        }
        let before = self.geometry(ctx, desktop, app.ui());
        self.scroll.bars_ui(ui, &before, app.ui().chrome());
        let scene = app.ui();
        let board = self.geometry(ctx, desktop, scene);
        scene.note_main_drawn();
        paint(ui.painter(), scene, &board, &mut self.field);
        self.drawn = Some(board);

        // The window asks for the size that it would have if the desktop let it.
        let unhindered = self.unscrolled(ctx, desktop, scene, fit::room_pt(ctx, desktop));
        let given_pt = self.fit.given_pt(ctx, desktop);
        let dock = self.panels.dock_ui(ui, scene, &board, given_pt);
        let resting_pt =
            dock.extent_pt + (unhindered.extent_pt() - board.extent_pt()).max(Vec2::ZERO);
        let free_pt = self.fit.free_pt(ctx, desktop, dock.extent_pt);
        let text = self
            .panels
            .text_ui(ui, scene, &board, dock.extent_pt, free_pt);
        let menu_pt = self.menu.paint(ui, scene, board.top_pt());
        self.access
            .publish(ctx, scene, &board, &self.menu, has_dialog);

        scene
            .copied
            .unread(&mut self.copies)
            .for_each(|text| ctx.copy_text(text.clone()));
        let title = frame::title(scene);
        if self.title != title {
            ctx.send_viewport_cmd(ViewportCommand::Title(title.clone()));
            self.title = title;
        }
        if std::mem::take(&mut self.wants_keyboard) {
            ctx.send_viewport_cmd(ViewportCommand::Focus);
        }
        if self.fit.update(
            ctx,
            desktop,
            resting_pt,
            resting_pt.max(text.extent_pt).max(menu_pt),
        ) {
            self.save_position(app);
        }
        let commands = [dock.commands, text.commands].concat();
        if !commands.is_empty() && !has_dialog && !self.menu.is_open() {
            commands
                .into_iter()
                .for_each(|command| app.command(command));
            // The board is drawn already. Laying it out again is quicker than another frame.
            ctx.request_discard("a panel has changed the scene");
        }
    }
}
