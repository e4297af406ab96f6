//! Practice's two ways in, and the lessons' text and pictures, which Help shows too.

use std::sync::OnceLock;

use egui::{Color32, Rect, ScrollArea, Ui, Vec2, vec2};

use super::form::{Ending, Form, button_row};
use crate::analysis::advice::Advice;
use crate::analysis::puzzles::{self, LESSONS, PUZZLES_TO_LEARN};
use crate::formats::position::Position;
use crate::grid::Pos;
use crate::message::msg;
use crate::ui::{ArchiveCommand, Command, Kind, Seen, Tile};
use crate::window::art::tile_name;
use crate::window::board::tags;
use crate::window::egui_ui::EguiUi;

const CELL_PT: f32 = 32.0;

type Example = (Position, Vec<Advice>);

fn example(kind: Kind) -> &'static Example {
    static MADE: [OnceLock<Example>; LESSONS.len()] = [const { OnceLock::new() }; LESSONS.len()];
    MADE[kind as usize].get_or_init(|| puzzles::example(kind))
}

fn picture_ui(ui: &mut Ui, scene: &EguiUi, position: &Position, page: &Advice) {
    let size = position.cells.size();
    let margin = Vec2::splat(5.0);
    let (_, rect) =
        ui.allocate_space(vec2(size.width().into(), size.height().into()) * CELL_PT + margin);
    let cell = |pos: Pos| {
        Rect::from_min_size(
            rect.min.round() + margin + vec2(pos.col.into(), pos.row.into()) * CELL_PT,
            Vec2::splat(CELL_PT),
        )
    };
    let tile = |pos| match position.cells[pos] {
        Seen::Covered => Tile::Covered,
        Seen::Flag => Tile::Flag,
        Seen::Open(number) => Tile::Open(number),
    };
    let marks = page
        .marks
        .iter()
        .map(|&(pos, emphasis)| (pos, tags::sprite_name(emphasis)));
    for (pos, name) in size
        .positions()
        .map(|pos| (pos, tile_name(tile(pos))))
        .chain(marks)
    {
        let sprite = scene.art.sprite(name);
        let [width, height] = sprite.size_px.map(|side| side as f32 * CELL_PT / 16.0);
        let place = Rect::from_center_size(cell(pos).center(), vec2(width, height));
        ui.painter().image(
            scene.art.texture(ui.ctx()),
            place,
            sprite.uv,
            Color32::WHITE,
        );
    }
    tags::paint(ui.painter(), scene.chrome(), &page.tags, cell);
}

/// The lesson's words, and then its example a step at a time.
pub fn lesson_ui(ui: &mut Ui, scene: &EguiUi, kind: Kind) {
    ui.label(scene.say(puzzles::lesson(kind)));
    let (position, pages) = example(kind);
    for page in pages {
        ui.horizontal_top(|ui| {
            picture_ui(ui, scene, position, page);
            ui.vertical(|ui| {
                page.lines
                    .iter()
                    .for_each(|line| _ = ui.label(scene.text.say(line)))
            });
        });
    }
}

pub fn how_to_think(ui: &mut Ui, scene: &EguiUi) {
    for (kind, _) in LESSONS {
        ui.label(egui::RichText::new(scene.say(puzzles::title(kind))).underline());
        lesson_ui(ui, scene, kind);
        ui.separator();
    }
    ui.label(scene.say(msg!("lesson-guessing")));
}

/// The first lesson that is not yet learnt.
pub fn next_lesson(scene: &EguiUi) -> Kind {
    LESSONS
        .into_iter()
        .map(|lesson| lesson.0)
        .find(|&kind| scene.settings().solved(kind) < PUZZLES_TO_LEARN)
        .unwrap_or(Kind::Single)
}

pub fn practice(ui: &mut Ui, form: &mut Form, chosen: &mut Kind) {
    const PAGE_PT: f32 = 410.0;
    let scene = form.scene;
    form.show(ui, 660.0, |ui, form| {
        let presses = |key| ui.input(|input| input.num_presses(key)) as isize;
        let place = (*chosen as usize)
            .saturating_add_signed(presses(egui::Key::ArrowDown) - presses(egui::Key::ArrowUp));
        *chosen = LESSONS[place.min(LESSONS.len() - 1)].0;
        ui.horizontal_top(|ui| {
            ui.vertical(|ui| {
                ui.set_width(170.0);
                for (kind, _) in LESSONS {
                    let done = scene.settings().solved(kind).min(PUZZLES_TO_LEARN);
                    let name = msg!(
                        "lesson-entry",
                        title = puzzles::title(kind),
                        solved = done,
                        goal = PUZZLES_TO_LEARN
                    );
                    ui.radio_value(chosen, kind, scene.say(name));
                }
                ui.add_space(12.0);
                ui.label(scene.say(msg!("mistakes-note")));
            });
            ui.vertical(|ui| {
                let area = ScrollArea::vertical()
                    .id_salt(*chosen)
                    .max_height(PAGE_PT)
                    .min_scrolled_height(PAGE_PT);
                area.auto_shrink(false)
                    .show(ui, |ui| lesson_ui(ui, scene, *chosen));
            });
        });
        let [start, mistakes, cancel] = button_row(
            ui,
            form,
            [msg!("start-lesson"), msg!("my-mistakes"), msg!("cancel")],
            false,
        );
        if cancel || form.escape {
            form.ending = Some(Ending::Cancelled);
        } else if mistakes {
            form.finish(ArchiveCommand::PractiseMistakes);
        } else if start || form.enter {
            form.finish(Command::Lesson(*chosen));
        }
    });
}
