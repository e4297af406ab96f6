//! Help's Contents, and About.

use egui::load::SizedTexture;
use egui::{Grid, Image, Label, ScrollArea, Ui, vec2};

use super::form::Form;
use crate::message::{Message, msg};
use crate::ui::keys::CommandKey;
use crate::ui::table::{self, Interface};
use crate::window::egui_ui::EguiUi;
use crate::window::keyboard::get_command_key;
use crate::window::widgets::sized_button;

/// Every page has this height, so that the window stands still as they are turned.
const PAGE_PT: f32 = 330.0;

/// Each line of the text is a term, a bar, and what the term means.
fn terms(scene: &EguiUi, text: Message) -> Vec<[String; 2]> {
    let text = scene.say(text);
    let pairs = text.lines().filter_map(|line| line.split_once('|'));
    pairs
        .map(|(term, meaning)| [term, meaning].map(|part| part.trim().into()))
        .collect()
}

fn keys(scene: &EguiUi, command_key: CommandKey) -> Vec<[String; 2]> {
    let lines = table::all_keys(Interface::Window, &scene.options).into_iter();
    lines
        .map(|(words, keys)| scene.text.key_line(&words, &keys, command_key))
        .collect()
}

pub fn contents(ui: &mut Ui, form: &mut Form, page: &mut usize) {
    let scene = form.scene;
    form.show(ui, 480.0, |ui, form| {
        ui.horizontal(|ui| {
            let tabs = [
                msg!("help-playing-tab"),
                msg!("help-keys-tab"),
                msg!("help-extras-tab"),
                msg!("help-thinking-tab"),
            ];
            for (index, tab) in tabs.into_iter().enumerate() {
                if sized_button(ui, scene, tab, 80.0, Some(index == *page)).clicked() {
                    *page = index;
                    form.enter = false;
                }
            }
        });
        let rows = match *page {
            0 => terms(scene, msg!("help-playing")),
            1 => keys(scene, get_command_key(ui.ctx())),
            2 => terms(scene, msg!("help-extras")),
            _ => Vec::new(),
        };
        let area = ScrollArea::vertical()
            .id_salt(*page)
            .max_height(PAGE_PT)
            .min_scrolled_height(PAGE_PT);
        area.auto_shrink(false).show(ui, |ui| {
            let presses = |key| ui.input(|input| input.num_presses(key)) as f32;
            let pages = presses(egui::Key::PageUp) - presses(egui::Key::PageDown);
            ui.scroll_with_delta(vec2(0.0, 0.9 * PAGE_PT * pages));
            if rows.is_empty() {
                return super::lessons::how_to_think(ui, scene);
            }
            Grid::new(*page)
                .num_columns(2)
                .spacing([12.0, 3.0])
                .show(ui, |ui| {
                    for [term, meaning] in rows {
                        ui.vertical(|ui| ui.add(Label::new(term).extend()));
                        ui.vertical(|ui| ui.add(Label::new(meaning).wrap()));
                        ui.end_row();
                    }
                });
        });
        form.closing_button(ui);
    });
}

pub fn about(ui: &mut Ui, form: &mut Form) {
    form.show(ui, 320.0, |ui, form| {
        ui.horizontal_top(|ui| {
            let art = &form.scene.art;
            let icon = Image::new(SizedTexture::new(art.texture(ui.ctx()), vec2(32.0, 32.0)));
            ui.add(
                icon.uv(art.sprite("icon").uv)
                    .alt_text(form.say(msg!("title"))),
            );
            ui.vertical(|ui| {
                let about = form.say(msg!("about", version = env!("CARGO_PKG_VERSION")));
                about.lines().for_each(|line| _ = ui.label(line));
            });
        });
        form.closing_button(ui);
    });
}
