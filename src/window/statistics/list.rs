//! The sortable list of games. It is one stop for Tab, and the arrow keys move within it.

use egui::accesskit::Role;
use egui::text::{LayoutJob, TextWrapping};
use egui::{
    Button, Id, Key, Modifiers, Rect, Response, ScrollArea, Sense, StrokeKind, Ui, WidgetInfo, vec2,
};
use rustc_hash::FxHashSet;

use crate::analysis::figures::speed;
use crate::analysis::game_summary::GameSummary;
use crate::analysis::statistics::{Column, Query, Statistics};
use crate::message::{Message, msg, printable, seconds};
use crate::window::egui_ui::EguiUi;
use crate::window::theme;
use crate::window::widgets::keep_vertical_arrows;

pub const ROW_PT: f32 = 17.0;
const PADDING_PT: f32 = 5.0;

/// What the player asks of the selected game.
pub enum Wish {
    Watch,
    Delete,
}

#[derive(Default)]
pub struct List {
    /// The game that the keyboard is on, and all that are selected.
    selected: Option<i64>,
    chosen: FxHashSet<i64>,
    /// Where a range that is selected with Shift begins.
    anchor: usize,
    scroll_pt: f32,
    /// A list of other games, or in another order, starts at its top.
    query: Option<Query>,
}

/// The last takes the width that is left.
fn columns() -> [(Column, Message, f32); 7] {
    [
        (Column::Date, msg!("column-date"), 112.0),
        (Column::Outcome, msg!("column-result"), 76.0),
        (Column::Time, msg!("figure-time"), 66.0),
        (Column::Bbbv, msg!("figure-bbbv"), 80.0),
        (Column::Speed, msg!("figure-speed"), 58.0),
        (Column::Clicks, msg!("column-clicks"), 62.0),
        (Column::Notes, msg!("column-notes"), f32::INFINITY),
    ]
}

fn is_number(column: Column) -> bool {
    !matches!(column, Column::Date | Column::Outcome | Column::Notes)
}

fn cells(scene: &EguiUi, game: &GameSummary) -> [String; 7] {
    let mut notes = vec![scene.say(game.aids.names())];
    notes.extend(game.was_paused.then(|| scene.say(msg!("note-paused"))));
    notes.extend(game.no_flag.then(|| scene.say(msg!("note-no-flag"))));
    notes.push(printable(&game.player));
    notes.retain(|note| !note.is_empty());
    [
        game.date("%Y-%m-%d %H:%M"),
        scene.say(game.outcome.name()),
        seconds(game.time_ms),
        if game.solved_bbbv == game.bbbv {
            game.bbbv.to_string()
        } else {
            format!("{}/{}", game.solved_bbbv, game.bbbv)
        },
        speed(game.solved_bbbv, game.time_ms).unwrap_or_default(),
        game.clicks.to_string(),
        notes.join(" · "),
    ]
}

/// Returns the order that a click on a heading asks for.
pub fn header_ui(ui: &mut Ui, scene: &EguiUi, query: Query) -> Option<Query> {
    let mut wanted = None;
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        for (column, name, width) in columns() {
            let is_sorted = column == query.column;
            let arrow = match (is_sorted, query.descending) {
                (false, _) => "",
                (true, true) => " ↓",
                (true, false) => " ↑",
            };
            let name = scene.say(name) + arrow;
            let button = if is_number(column) {
                Button::new((egui::Atom::grow(), name))
            } else {
                Button::new((name, egui::Atom::grow()))
            };
            let size = vec2(width.min(ui.available_width()), 20.0);
            let button = button.gap(0.0).fill(scene.chrome().panel).min_size(size);
            if ui.add(button).clicked() {
                wanted = Some(Query {
                    column,
                    descending: is_sorted && !query.descending,
                    ..query
                });
            }
        }
    });
    wanted
}

fn row_ui(ui: &mut Ui, scene: &EguiUi, id: Id, game: &GameSummary, is_selected: bool) -> Response {
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), ROW_PT));
    let mut row = ui.interact(rect, id, Sense::CLICK);
    let texts = cells(scene, game);
    row.widget_info(|| {
        WidgetInfo::selected(Role::ListBoxOption, true, is_selected, texts.join(", "))
    });
    let chrome = scene.chrome();
    let color = if is_selected {
        ui.painter().rect_filled(rect, 0.0, chrome.selected);
        chrome.selected_text
    } else {
        chrome.text
    };
    let mut left = rect.left();
    for (text, (column, _, width)) in texts.into_iter().zip(columns()) {
        let room = width.min(rect.right() - left) - 2.0 * PADDING_PT;
        let galley = ui.painter().layout_job(LayoutJob {
            wrap: TextWrapping::truncate_at_width(room),
            ..LayoutJob::simple_singleline(text, theme::font(), color)
        });
        if galley.elided {
            row = row.on_hover_text_at_pointer(galley.text());
        }
        let indent = if is_number(column) {
            room - galley.size().x
        } else {
            0.0
        };
        let top = rect.center().y - galley.size().y / 2.0;
        ui.painter()
            .galley([left + PADDING_PT + indent, top].into(), galley, color);
        left += width;
    }
    row
}

impl List {
    fn index(&self, games: &[GameSummary]) -> Option<usize> {
        let selected = self.selected?;
        games.iter().position(|game| game.id == selected)
    }

    pub fn selected<'a>(&self, games: &'a [GameSummary]) -> Option<&'a GameSummary> {
        self.index(games).map(|index| &games[index])
    }

    /// The selected games that are in the list.
    pub fn chosen(&self, games: &[GameSummary]) -> Vec<i64> {
        games
            .iter()
            .map(|game| game.id)
            .filter(|id| self.chosen.contains(id))
            .collect()
    }

    /// As lists do: Shift selects a range, and Ctrl adds or takes one game.
    fn select(&mut self, index: usize, games: &[GameSummary], modifiers: Modifiers) {
        let id = games[index].id;
        self.selected = Some(id);
        if !modifiers.shift || self.chosen.is_empty() {
            self.anchor = index;
        }
        if !modifiers.command {
            let range = games
                .iter()
                .take(index.max(self.anchor) + 1)
                .skip(index.min(self.anchor));
            self.chosen = range.map(|game| game.id).collect();
        } else if !self.chosen.remove(&id) {
            self.chosen.insert(id);
        }
    }

    pub fn select_all(&mut self, games: &[GameSummary]) {
        self.chosen = games.iter().map(|game| game.id).collect();
        self.selected = self.selected(games).or(games.first()).map(|game| game.id);
    }

    /// With no game selected, a step selects the first that shows.
    fn key(
        &mut self,
        key: Key,
        modifiers: Modifiers,
        games: &[GameSummary],
        height: f32,
    ) -> Option<Wish> {
        let first_shown = (self.scroll_pt / ROW_PT).ceil();
        let page = height / ROW_PT;
        let step = |rows| {
            self.index(games)
                .map_or(first_shown as usize, |at| at.saturating_add_signed(rows))
        };
        let index = match key {
            Key::Enter => return Some(Wish::Watch),
            Key::A if modifiers.command => {
                self.select_all(games);
                return None;
            }
            Key::Delete => return Some(Wish::Delete),
            Key::ArrowUp => step(-1),
            Key::ArrowDown => step(1),
            Key::PageUp => step(-page as isize),
            Key::PageDown => step(page as isize),
            Key::Home => 0,
            Key::End => usize::MAX,
            _ => return None,
        };
        let index = index.min(games.len().checked_sub(1)?);
        let top = index as f32 * ROW_PT;
        self.select(
            index,
            games,
            Modifiers {
                command: false,
                ..modifiers
            },
        );
        self.scroll_pt = self.scroll_pt.clamp(top + ROW_PT - height, top);
        None
    }

    fn take_keys(&mut self, ui: &Ui, list: Id, games: &[GameSummary], height: f32) -> Option<Wish> {
        keep_vertical_arrows(ui, list);
        let keys = ui.input(|input| input.events.clone());
        keys.into_iter().find_map(|event| match event {
            egui::Event::Key {
                key,
                modifiers,
                pressed: true,
                ..
            } => self.key(key, modifiers, games, height),
            _ => None,
        })
    }

    pub fn ui(
        &mut self,
        ui: &mut Ui,
        scene: &EguiUi,
        statistics: &Statistics,
        height: f32,
    ) -> Option<Wish> {
        let games = &statistics.games;
        let chrome = scene.chrome();
        if self.query.replace(statistics.query) != Some(statistics.query) {
            self.scroll_pt = 0.0;
            self.anchor = self.index(games).unwrap_or(0);
        }
        let rect = Rect::from_min_size(ui.cursor().min, vec2(ui.available_width(), height));
        let id = ui.make_persistent_id("games");
        let list = ui.interact(rect, id, Sense::focusable_noninteractive());
        let mut wish = list
            .has_focus()
            .then(|| self.take_keys(ui, id, games, height))
            .flatten();
        if ui.memory(|memory| memory.focused().is_none()) && !egui::Popup::is_any_open(ui) {
            list.request_focus();
        }
        list.widget_info(|| {
            WidgetInfo::labeled(Role::ListBox, true, scene.say(msg!("list-of-games")))
        });
        ui.painter().rect_filled(rect, 0.0, chrome.field);
        let spacing = std::mem::take(&mut ui.spacing_mut().item_spacing.y);
        let area = ScrollArea::vertical()
            .vertical_scroll_offset(self.scroll_pt)
            .max_height(height)
            .min_scrolled_height(height)
            .auto_shrink(false);
        let shown = area.show_rows(ui, ROW_PT, games.len(), |ui, rows| {
            for (index, game) in rows.clone().zip(&games[rows]) {
                let is_selected = self.chosen.contains(&game.id);
                let row = row_ui(ui, scene, id.with(game.id), game, is_selected);
                if self.selected == Some(game.id) {
                    ui.accesskit_node_builder(id, |node| {
                        node.set_active_descendant(row.id.accesskit_id())
                    });
                }
                if row.clicked() {
                    self.select(index, games, ui.input(|input| input.modifiers));
                    list.request_focus();
                    ui.request_repaint();
                }
                if row.double_clicked() {
                    wish = Some(Wish::Watch);
                }
            }
        });
        self.scroll_pt = shown.state.clamped_offset().y;
        if list.has_focus() {
            ui.painter()
                .rect_stroke(rect, 0.0, (1.0, chrome.selected), StrokeKind::Inside);
        }
        ui.spacing_mut().item_spacing.y = spacing;
        ui.add_space(spacing);
        wish
    }
}
