//! The menu bar, as Windows has it: mnemonics, arrow keys, and press, drag and release.
//!
//! Menus are drawn inside the window, because Wayland gives winit no popups. Each is short enough
//! for Beginner at zoom 1, and a submenu lies over its parent where there is no room beside it.

use egui::{
    Color32, Context, Id, Key, LayerId, Order, Painter, Pos2, Rect, Shape, Stroke, StrokeKind,
    Vec2, pos2, vec2,
};

use super::board::geometry::MENU_BAR_PT;
use super::egui_ui::EguiUi;
use super::widgets::Caption;
use crate::ui::table::{self, Choice, Item, Menu};

const ROW_PT: f32 = 17.0;
const RULE_PT: f32 = 7.0;
const BORDER_PT: f32 = 3.0;
const TICK_PT: f32 = 17.0;

/// A title of the bar, laid out.
pub struct Title {
    pub menu: Menu,
    pub caption: Caption,
    pub rect: Rect,
}

pub fn titles(ctx: &Context, scene: &EguiUi) -> [Title; 3] {
    let mut left = 0.0;
    Menu::BAR.map(|menu| {
        let caption = Caption::new(ctx, &scene.say(menu.title()));
        let rect = Rect::from_min_size(pos2(left, 0.0), vec2(caption.size().x + 12.0, MENU_BAR_PT));
        left = rect.right();
        Title {
            menu,
            caption,
            rect,
        }
    })
}

fn title_at(ctx: &Context, scene: &EguiUi, point: Pos2) -> Option<Menu> {
    let is_under = |title: &Title| title.rect.contains(point) && point.y < MENU_BAR_PT;
    titles(ctx, scene)
        .into_iter()
        .find(is_under)
        .map(|title| title.menu)
}

pub struct MenuRow {
    pub item: Item,
    pub caption: Caption,
    shortcut: Caption,
    pub rect: Rect,
}

/// An open menu, laid out.
pub struct Dropdown {
    pub menu: Menu,
    pub rect: Rect,
    pub rows: Vec<MenuRow>,
    /// The row that is lit.
    pub lit: Option<usize>,
}

impl Dropdown {
    /// As near to `corner` as the window allows.
    fn new(
        ctx: &Context,
        scene: &EguiUi,
        (menu, lit): (Menu, Option<usize>),
        corner: Pos2,
    ) -> Self {
        let mut rows: Vec<MenuRow> = Vec::new();
        let mut bottom = BORDER_PT;
        for item in table::menu_items(menu, &scene.options) {
            if rows.last().is_some_and(|last| last.item.menu != item.menu) {
                bottom += RULE_PT;
            }
            let shortcut = item
                .keys
                .first()
                .map(|key| scene.say(key.name(super::keyboard::get_command_key(ctx))));
            rows.push(MenuRow {
                caption: Caption::new(ctx, &scene.text.say(&item.label)),
                shortcut: Caption::new(ctx, &shortcut.unwrap_or_default()),
                rect: Rect::from_min_size(pos2(BORDER_PT, bottom), vec2(0.0, ROW_PT)),
                item,
            });
            bottom += ROW_PT;
        }
        let widest = rows
            .iter()
            .map(|row| row.caption.size().x + row.shortcut.size().x)
            .fold(0.0, f32::max);
        let size = vec2(
            widest + TICK_PT + 20.0 + 2.0 * BORDER_PT,
            bottom + BORDER_PT,
        );
        let corner = corner
            .min((ctx.content_rect().max - size).floor())
            .max(pos2(0.0, MENU_BAR_PT));
        for row in &mut rows {
            row.rect = row
                .rect
                .with_max_x(size.x - BORDER_PT)
                .translate(corner.to_vec2());
        }
        Self {
            menu,
            rect: Rect::from_min_size(corner, size),
            rows,
            lit,
        }
    }

    fn row_at(&self, point: Pos2) -> Option<usize> {
        self.rows.iter().position(|row| row.rect.contains(point))
    }

    fn paint(&self, painter: &Painter, scene: &EguiUi) {
        let chrome = scene.chrome();
        painter.rect(
            self.rect,
            0.0,
            chrome.field,
            (1.0, chrome.shadow),
            StrokeKind::Inside,
        );
        for (index, row) in self.rows.iter().enumerate() {
            let rect = row.rect;
            let color = match (
                row.item.is_enabled,
                light(painter, scene, rect, self.lit == Some(index)),
            ) {
                (true, color) => color,
                (false, _) if self.lit == Some(index) => {
                    chrome.selected_text.lerp_to_gamma(chrome.selected, 0.45)
                }
                (false, _) => chrome.greyed(),
            };
            row.caption
                .paint(painter, rect.left_center() + vec2(TICK_PT, 0.0), color);
            row.shortcut.paint(
                painter,
                rect.right_center() - vec2(row.shortcut.size().x + 6.0, 0.0),
                color,
            );
            if row.item.is_ticked == Some(true) {
                let tick =
                    [(4.0, 8.5), (6.5, 11.0), (11.5, 5.5)].map(|(x, y)| rect.min + vec2(x, y));
                painter.line(tick.into(), (2.0, color));
            }
            if matches!(row.item.choice, Choice::Submenu(_)) {
                let arrow = [(-10.0, -4.0), (-6.0, 0.0), (-10.0, 4.0)]
                    .map(|(x, y)| rect.right_center() + vec2(x, y));
                painter.add(Shape::convex_polygon(arrow.into(), color, Stroke::NONE));
            }
            if index > 0 && self.rows[index - 1].rect.bottom() < rect.top() {
                painter.hline(
                    rect.x_range(),
                    rect.top() - RULE_PT / 2.0,
                    (1.0, chrome.shadow),
                );
            }
        }
    }
}

/// Lights a title or a row if it is to be, and returns the colour to write on it in.
fn light(painter: &Painter, scene: &EguiUi, rect: Rect, is_lit: bool) -> Color32 {
    if is_lit {
        painter.rect_filled(rect, 0.0, scene.chrome().selected);
    }
    if is_lit {
        scene.chrome().selected_text
    } else {
        scene.chrome().text
    }
}

#[derive(Default)]
pub struct MenuBar {
    /// The open menu of the bar and then any submenu, each with its lit row.
    open: Vec<(Menu, Option<usize>)>,
}

impl MenuBar {
    pub fn is_open(&self) -> bool {
        !self.open.is_empty()
    }

    pub fn bar_menu(&self) -> Option<Menu> {
        self.open.first().map(|open| open.0)
    }

    /// As the keyboard opens it, with its first row lit.
    pub fn open(&mut self, menu: Menu, scene: &EguiUi) {
        self.open = vec![(menu, Some(0))];
        scene.touch(false);
    }

    pub fn close(&mut self) {
        self.open.clear();
    }

    pub fn dropdowns(&self, ctx: &Context, scene: &EguiUi) -> Vec<Dropdown> {
        let mut dropdowns: Vec<Dropdown> = Vec::new();
        for &open in &self.open {
            let corner = match dropdowns.last() {
                Some(parent) => {
                    parent.rows[parent.lit.unwrap_or(0)].rect.right_top() - vec2(0.0, BORDER_PT)
                }
                None => {
                    let title = titles(ctx, scene)
                        .into_iter()
                        .find(|title| title.menu == open.0);
                    title.map_or(Pos2::ZERO, |title| title.rect.left_bottom())
                }
            };
            dropdowns.push(Dropdown::new(ctx, scene, open, corner));
        }
        dropdowns
    }

    /// The depth of the topmost menu under a point, and the row there.
    fn under(&self, ctx: &Context, scene: &EguiUi, point: Pos2) -> Option<(usize, Option<usize>)> {
        let dropdowns = self.dropdowns(ctx, scene);
        let depth = dropdowns
            .iter()
            .rposition(|dropdown| dropdown.rect.contains(point))?;
        Some((depth, dropdowns[depth].row_at(point)))
    }

    /// Takes that row of the topmost menu: opens its submenu, or closes the menus.
    pub fn choose(&mut self, scene: &EguiUi, row: usize) -> Option<Choice> {
        let (menu, lit) = self.open.last_mut()?;
        let item = table::menu_items(*menu, &scene.options)
            .into_iter()
            .nth(row)?;
        *lit = Some(row);
        match item.choice {
            _ if !item.is_enabled => {}
            Choice::Submenu(submenu) => self.open.push((submenu, Some(0))),
            choice => {
                self.close();
                return Some(choice);
            }
        }
        None
    }

    pub fn moved(&mut self, ctx: &Context, scene: &EguiUi, point: Pos2) {
        if let Some(menu) =
            title_at(ctx, scene, point).filter(|&menu| Some(menu) != self.bar_menu())
        {
            self.open = vec![(menu, None)];
        }
        let top = self.open.len() - 1;
        match self.under(ctx, scene, point) {
            Some((depth, row)) if self.open[depth].1 != row => {
                self.open.truncate(depth + 1);
                self.open[depth].1 = row;
                self.open_submenu_beside(ctx, scene);
            }
            Some(_) => {}
            None => self.open[top].1 = None,
        }
    }

    /// Pointing opens a submenu only where it would not cover the rows below.
    fn open_submenu_beside(&mut self, ctx: &Context, scene: &EguiUi) {
        let Some(parent) = self.dropdowns(ctx, scene).pop() else {
            return;
        };
        if let Some(&Choice::Submenu(menu)) = parent.lit.map(|row| &parent.rows[row].item.choice) {
            self.open.push((menu, None));
            if self
                .dropdowns(ctx, scene)
                .last()
                .is_some_and(|own| own.rect.left() < parent.rect.center().x)
            {
                self.open.pop();
            }
        }
    }

    /// Returns whether the press was the menu's. One that closes a menu is.
    pub fn pressed(&mut self, ctx: &Context, scene: &EguiUi, point: Pos2) -> bool {
        let was_open = self.bar_menu();
        if self.under(ctx, scene, point).is_none() {
            let menu = title_at(ctx, scene, point).filter(|&menu| Some(menu) != was_open);
            self.open = menu.map(|menu| (menu, None)).into_iter().collect();
        }
        was_open.is_some() || self.is_open()
    }

    pub fn released(&mut self, ctx: &Context, scene: &EguiUi, point: Pos2) -> Option<Choice> {
        let (depth, row) = self.under(ctx, scene, point)?;
        self.open.truncate(depth + 1);
        self.choose(scene, row?)
    }

    /// Alt and a title's letter, whether or not a menu is open. Returns whether it was one.
    pub fn open_by_letter(&mut self, ctx: &Context, scene: &EguiUi, key: Key) -> bool {
        let title = titles(ctx, scene)
            .into_iter()
            .find(|title| title.caption.answers(key));
        title.map(|title| self.open(title.menu, scene)).is_some()
    }

    /// A key while a menu is open.
    pub fn key(&mut self, ctx: &Context, scene: &EguiUi, key: Key) -> Option<Choice> {
        let Dropdown { rows, lit, .. } = self.dropdowns(ctx, scene).pop()?;
        let top = self.open.len() - 1;
        let place = Menu::BAR
            .iter()
            .position(|&menu| Some(menu) == self.bar_menu())?;
        let along_the_bar = |steps: usize| Menu::BAR[(place + steps) % Menu::BAR.len()];
        let is_on_submenu =
            lit.is_some_and(|row| matches!(rows[row].item.choice, Choice::Submenu(_)));
        match key {
            Key::F10 => self.close(),
            Key::Escape => _ = self.open.pop(),
            Key::ArrowLeft if top > 0 => _ = self.open.pop(),
            Key::ArrowLeft => self.open(along_the_bar(Menu::BAR.len() - 1), scene),
            Key::ArrowRight if !is_on_submenu => self.open(along_the_bar(1), scene),
            Key::ArrowUp => {
                self.open[top].1 = Some((lit.unwrap_or(0) + rows.len() - 1) % rows.len())
            }
            Key::ArrowDown | Key::Tab => {
                self.open[top].1 = Some(lit.map_or(0, |row| (row + 1) % rows.len()))
            }
            Key::Enter | Key::Space | Key::ArrowRight => return self.choose(scene, lit?),
            _ => return self.choose(scene, rows.iter().position(|row| row.caption.answers(key))?),
        }
        None
    }

    /// Returns the size of window that the bar and the open menus need, which exceeds the
    /// board's only for a field of under nine rows at the smallest zooms.
    pub fn paint(&self, ui: &egui::Ui, scene: &EguiUi, top_pt: f32) -> Vec2 {
        let ctx = ui.ctx();
        let bar = Rect::from_min_size(Pos2::ZERO, vec2(ctx.content_rect().width(), top_pt));
        ui.painter().rect_filled(bar, 0.0, scene.chrome().panel);
        let mut needed = Vec2::ZERO;
        for title in titles(ctx, scene) {
            let color = light(
                ui.painter(),
                scene,
                title.rect,
                self.bar_menu() == Some(title.menu),
            );
            title.caption.paint(
                ui.painter(),
                title.rect.left_center() + vec2(6.0, 0.0),
                color,
            );
            needed = title.rect.max.to_vec2() - vec2(6.0, 0.0);
        }
        let painter = ctx.layer_painter(LayerId::new(Order::Foreground, Id::unique("menu")));
        for dropdown in self.dropdowns(ctx, scene) {
            dropdown.paint(&painter, scene);
            needed = needed.max(dropdown.rect.size() + vec2(0.0, MENU_BAR_PT));
        }
        needed
    }
}
