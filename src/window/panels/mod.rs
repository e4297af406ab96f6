//! What stands beside the board.
//!
//! The *dock* holds what the player has chosen to have there: the figures on the right, and a
//! replay's controls or the flag button. The window makes room for it. *Text*, which is a hint or
//! a notice, comes and goes, so it must never move the field: it takes free room below or on the
//! right, and where there is none it lies over the end of the board that it does not point at.

mod desk;
mod viewer;

use egui::{Align, Frame, Layout, Pos2, Rect, ScrollArea, Ui, UiBuilder, Vec2, pos2, vec2};

use super::board::geometry::Geometry;
use super::egui_ui::EguiUi;
use super::widgets::sized_button;
use crate::message::{Message, msg};
use crate::settings::ShowFigures;
use crate::ui::{ArchiveCommand, AssistCommand, Command};

const FIGURES_WIDTH_PT: f32 = 164.0;
const MARGIN_PT: f32 = 6.0;
const BUTTON_ROW_PT: f32 = 23.0 + 2.0 * MARGIN_PT;

/// Text or controls in less width than this run to too many lines.
const READABLE_PT: f32 = 328.0;

/// The least room, across and down, that is worth growing the window into for text.
const LEAST_FREE_PT: Vec2 = vec2(170.0, 90.0);
const TALLEST_TEXT_PT: f32 = 200.0;

#[derive(Default)]
pub struct Panels {
    /// Where the text was last drawn, if that was over the board.
    overlay: Option<Rect>,
    text_height_pt: f32,
}

/// What a panel needs and asks for.
#[derive(Default)]
pub struct PanelOutput {
    /// From the window's top left to the panel's far corner.
    pub extent_pt: Vec2,
    pub commands: Vec<Command>,
}

/// Notices first, the newest on top.
fn lines(scene: &EguiUi) -> impl Iterator<Item = &Message> {
    let advice = scene.advice.iter().flat_map(|advice| &advice.lines);
    scene.notices.iter().chain(advice).chain(&scene.progress)
}

/// The text's button cancels a bulk task only when nothing else is there to put away.
fn is_only_progress(scene: &EguiUi) -> bool {
    scene.progress.is_some() && lines(scene).count() == 1
}

/// What Enter and Esc do to the text. They never cancel an import.
pub fn dismissal() -> Vec<Command> {
    vec![
        ArchiveCommand::DismissNotices.into(),
        AssistCommand::Dismiss.into(),
    ]
}

pub fn has_text(scene: &EguiUi) -> bool {
    lines(scene).next().is_some()
}

fn has_figures(scene: &EguiUi) -> bool {
    scene.settings().figures != ShowFigures::Never && scene.desk.is_none() || scene.replay.is_some()
}

fn controls_height_pt(scene: &EguiUi) -> f32 {
    match (&scene.replay, scene.settings().flag_button) {
        _ if scene.desk.is_some() => desk::HEIGHT_PT + 2.0 * MARGIN_PT,
        (Some(_), _) => viewer::HEIGHT_PT + 2.0 * MARGIN_PT,
        (None, true) => BUTTON_ROW_PT,
        (None, false) => 0.0,
    }
}

/// Whether the controls go on the right, because the board leaves room only there.
pub fn docks_beside(scene: &EguiUi, spare_pt: Vec2) -> bool {
    spare_pt.y < controls_height_pt(scene) && spare_pt.x >= READABLE_PT
}

/// The room that the dock takes from the board.
pub fn docked_pt(scene: &EguiUi, is_beside: bool) -> Vec2 {
    if is_beside {
        return vec2(READABLE_PT, 0.0);
    }
    vec2(
        if has_figures(scene) {
            FIGURES_WIDTH_PT
        } else {
            0.0
        },
        controls_height_pt(scene),
    )
}

/// Fills a rectangle, as far down as the content needs. Returns the height taken.
fn panel_ui(ui: &mut Ui, name: &str, rect: Rect, content: impl FnOnce(&mut Ui)) -> f32 {
    let builder = UiBuilder::new()
        .id_salt(name)
        .max_rect(rect)
        .layout(Layout::top_down(Align::Min));
    let shown = Frame::new()
        .inner_margin(MARGIN_PT)
        .show(&mut ui.new_child(builder), content);
    shown.response.rect.height().ceil()
}

impl Panels {
    pub fn covers(&self, point: Pos2) -> bool {
        self.overlay.is_some_and(|overlay| overlay.contains(point))
    }

    pub fn dock_ui(
        &self,
        ui: &mut Ui,
        scene: &EguiUi,
        board: &Geometry,
        room_pt: Vec2,
    ) -> PanelOutput {
        let extent = board.extent_pt();
        let window = ui.ctx().content_rect();
        // What lies round the board belongs to the panels, not to the board's frame.
        let client = board.rect(board.client());
        let around = [
            window.with_min_x(extent.x),
            window.with_min_y(extent.y),
            window.with_max_x(client.left()),
            window.with_min_y(board.top_pt()).with_max_y(client.top()),
        ];
        for rect in around
            .into_iter()
            .filter(|rect| rect.size().min_elem() >= 0.5)
        {
            ui.painter().rect_filled(rect, 0.0, scene.chrome().panel);
        }
        let is_beside = docks_beside(scene, room_pt - extent);
        let right = Rect::from_min_size(
            pos2(extent.x, client.top()),
            vec2(docked_pt(scene, is_beside).x, room_pt.y),
        );
        let controls_height = controls_height_pt(scene);
        let mut output = PanelOutput {
            extent_pt: vec2(right.right(), extent.y),
            commands: Vec::new(),
        };
        let mut bottom = right.top();
        if has_figures(scene) {
            let tallest = room_pt.y - right.top() - controls_height;
            bottom += figures_ui(
                ui,
                scene,
                Rect::from_min_size(right.min, vec2(FIGURES_WIDTH_PT, tallest)),
            );
        }
        let controls = if is_beside {
            Rect::from_min_size(
                pos2(right.left(), bottom),
                vec2(right.width(), controls_height),
            )
        } else {
            let least_width = if scene.options.phase.is_mode() {
                READABLE_PT
            } else {
                0.0
            };
            let size = vec2(
                least_width.max(right.right() - client.left()),
                controls_height,
            );
            Rect::from_min_size(pos2(client.left(), extent.y.max(bottom)), size)
        };
        output.extent_pt = output.extent_pt.max(controls.max.to_vec2());
        if controls_height > 0.0 {
            panel_ui(ui, "controls", controls, |ui| {
                output.commands.extend(controls_ui(ui, scene))
            });
        }
        output
    }

    /// `free_pt` is how far the window can grow beyond `resting_pt` without moving.
    pub fn text_ui(
        &mut self,
        ui: &mut Ui,
        scene: &EguiUi,
        board: &Geometry,
        resting_pt: Vec2,
        free_pt: Vec2,
    ) -> PanelOutput {
        self.overlay = None;
        let mut output = PanelOutput::default();
        if !has_text(scene) {
            return output;
        }
        if !scene.notices.is_empty() {
            scene.use_system_fonts(ui.ctx());
        }
        // A step of a proof can be several lines, so a wide strip beside beats a low one below.
        let is_better_beside = free_pt.y < 0.75 * TALLEST_TEXT_PT && free_pt.x >= READABLE_PT;
        let mut rect = if free_pt.y >= LEAST_FREE_PT.y && !is_better_beside {
            let width = resting_pt.x.max(READABLE_PT.min(resting_pt.x + free_pt.x));
            Rect::from_min_size(
                pos2(0.0, resting_pt.y),
                vec2(width, free_pt.y.min(TALLEST_TEXT_PT)),
            )
        } else if free_pt.x >= LEAST_FREE_PT.x {
            Rect::from_min_max(
                pos2(resting_pt.x, board.top_pt()),
                pos2(resting_pt.x + free_pt.x.min(READABLE_PT), resting_pt.y),
            )
        } else {
            let rect = self.place_over(scene, board);
            let covered = rect.with_max_y(rect.top() + self.text_height_pt);
            ui.painter().rect(
                covered,
                0.0,
                scene.chrome().panel,
                (1.0, scene.chrome().shadow),
                egui::StrokeKind::Inside,
            );
            self.overlay = Some(covered);
            rect
        };
        let height = panel_ui(ui, "text", rect, |ui| output.commands = lines_ui(ui, scene));
        if std::mem::replace(&mut self.text_height_pt, height) != height && self.overlay.is_some() {
            ui.ctx()
                .request_discard("the text's ground depends on its height");
        }
        rect.max.y = rect.max.y.min(rect.top() + height);
        output.extent_pt = rect.max.to_vec2();
        output
    }

    /// Over the header, unless it would then hide a cell that it points at.
    fn place_over(&self, scene: &EguiUi, board: &Geometry) -> Rect {
        let client = board.rect(board.client());
        let tallest = (client.height() / 2.0)
            .floor()
            .clamp(BUTTON_ROW_PT, TALLEST_TEXT_PT);
        let mut marks = scene.advice.iter().flat_map(|advice| &advice.marks);
        let hides_a_mark = marks
            .any(|mark| board.rect(board.cell(mark.0)).top() < client.top() + self.text_height_pt);
        let top = if hides_a_mark {
            client.bottom() - self.text_height_pt
        } else {
            client.top()
        };
        Rect::from_min_size(pos2(client.left(), top), vec2(client.width(), tallest))
    }
}

/// Returns the height taken.
fn figures_ui(ui: &mut Ui, scene: &EguiUi, rect: Rect) -> f32 {
    if scene.replay.is_some() {
        scene.use_system_fonts(ui.ctx());
    }
    panel_ui(ui, "figures", rect, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.spacing_mut().interact_size.y = 14.0;
        if scene.figures.is_empty() {
            ui.label(scene.say(msg!("figures-to-come")));
        }
        ui.style_mut().interaction.tooltip_delay = 0.2;
        ui.spacing_mut().tooltip_width = 220.0;
        let area = ScrollArea::vertical()
            .max_height(rect.height() - 2.0 * MARGIN_PT)
            .auto_shrink([false, true]);
        area.min_scrolled_height(0.0).show(ui, |ui| {
            for figure in scene.place.iter().chain(&scene.figures) {
                let row = ui.horizontal(|ui| {
                    ui.label(scene.text.say(&figure.name));
                    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                        ui.add(egui::Label::new(scene.text.say(&figure.value)).truncate())
                    });
                });
                if let Some(meaning) = figure
                    .meaning
                    .as_ref()
                    .filter(|_| row.response.contains_pointer())
                {
                    row.response.show_tooltip_text(scene.text.say(meaning));
                }
            }
        });
    })
}

fn controls_ui(ui: &mut Ui, scene: &EguiUi) -> Option<Command> {
    if let Some(replay) = &scene.replay {
        return viewer::controls_ui(ui, scene, replay);
    }
    if let Some(desk) = &scene.desk {
        return desk::ui(ui, scene, desk);
    }
    let button = sized_button(
        ui,
        scene,
        msg!("flag-mode"),
        ui.available_width(),
        Some(scene.options.is_flag_mode),
    );
    button.clicked().then_some(Command::ToggleFlagMode)
}

/// The words, and OK beside them or, where it is narrow, below.
fn lines_ui(ui: &mut Ui, scene: &EguiUi) -> Vec<Command> {
    let is_narrow = ui.available_width() < 250.0 && ui.available_height() > LEAST_FREE_PT.y;
    let (layout, taken) = if is_narrow {
        (Layout::top_down(Align::Max), vec2(0.0, 28.0))
    } else {
        (Layout::left_to_right(Align::Min), vec2(62.0, 0.0))
    };
    let size = ui.available_size() - taken;
    let row = ui.allocate_ui_with_layout(vec2(ui.available_width(), 0.0), layout, |ui| {
        ui.allocate_ui_with_layout(size, Layout::top_down(Align::Min), |ui| {
            let area = ScrollArea::vertical()
                .min_scrolled_height(size.y)
                .max_height(size.y);
            area.auto_shrink([false, true]).show(ui, |ui| {
                lines(scene).for_each(|line| _ = ui.label(scene.text.say(line)));
            });
        });
        let inner = if is_narrow {
            Layout::right_to_left(Align::Min)
        } else {
            Layout::top_down(Align::Min)
        };
        ui.allocate_ui_with_layout(vec2(ui.available_width(), 23.0), inner, |ui| {
            buttons_ui(ui, scene)
        })
        .inner
    });
    row.inner
}

/// Next comes first and stays in its place, so that a proof is read without moving the pointer.
fn buttons_ui(ui: &mut Ui, scene: &EguiUi) -> Vec<Command> {
    let turns = scene
        .advice
        .as_ref()
        .map_or([false; 2], |advice| advice.turns);
    // Three buttons in a row have to fit Beginner at zoom 1.
    ui.spacing_mut().item_spacing.x = 3.0;
    let turn = |backwards| vec![AssistCommand::Turn { backwards }.into()];
    let last = if is_only_progress(scene) {
        (msg!("cancel"), vec![ArchiveCommand::CancelTasks.into()])
    } else {
        (msg!("ok"), dismissal())
    };
    let buttons = [
        turns.contains(&true).then(|| (msg!("next"), turn(false))),
        Some(last),
        turns[0].then(|| (msg!("back"), turn(true))),
    ]
    .into_iter()
    .flatten();
    let mut is_pressed = |label: &Message| {
        let is_enabled = turns[1] || *label != msg!("next");
        ui.add_enabled_ui(is_enabled, |ui| {
            sized_button(ui, scene, label.clone(), 48.0, None)
        })
        .inner
        .clicked()
    };
    buttons
        .filter(|(label, _)| is_pressed(label))
        .flat_map(|button| button.1)
        .collect()
}
