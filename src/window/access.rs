//! What a screen reader finds: the menus, the header, the field as a grid, and announcements.
//!
//! It is built from the tiles on show, so it cannot give away a mine, and only while a reader
//! is attached.

use std::ops::Range;

use egui::accesskit::{self, Action, ActionRequest, Live, Node, NodeId, Role};
use egui::{Context, FullOutput, Rect};
use rustc_hash::FxHashMap;

use super::art::face_name;
use super::board::geometry::Geometry;
use super::egui_ui::EguiUi;
use super::menu::{self, Dropdown, MenuBar, MenuRow};
use crate::grid::Pos;
use crate::message::msg;
use crate::ui::table::{Choice, Menu};
use crate::ui::{Command, Tile};

/// Of a larger field, this many rows and columns round the cursor are in the tree.
const SPAN: u8 = 32;

/// A node's id is its element, encoded, under this prefix.
const PREFIX: [u8; 4] = *b"mine";

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
enum Element {
    MenuBar,
    Title(u8),
    Menu,
    Item(u8),
    Counter,
    Face,
    Timer,
    FlagMode,
    Field,
    Row(u8),
    Cell(Pos),
    Status,
}

impl Element {
    fn id(self) -> NodeId {
        let mut bytes = [PREFIX, [0; 4]];
        postcard::to_slice(&self, &mut bytes[1]).expect("an element takes three bytes at most");
        NodeId(u64::from_be_bytes(
            bytes
                .as_flattened()
                .try_into()
                .expect("two fours are eight"),
        ))
    }

    fn of(id: NodeId) -> Option<Self> {
        postcard::from_bytes(id.0.to_be_bytes().strip_prefix(&PREFIX)?).ok()
    }
}

/// What a screen reader asks of one of our nodes.
pub enum ReaderRequest {
    ToggleMenu(Menu),
    /// A row of the topmost menu.
    Item(usize),
    Command(Command),
    Cell {
        pos: Pos,
        is_click: bool,
    },
}

impl ReaderRequest {
    pub fn of(request: &ActionRequest) -> Option<Self> {
        // On Windows a node that can be expanded gets these two in place of a click.
        let is_click = matches!(
            request.action,
            Action::Click | Action::Expand | Action::Collapse
        );
        Some(match Element::of(request.target_node)? {
            Element::Cell(pos) if is_click || request.action == Action::Focus => {
                Self::Cell { pos, is_click }
            }
            _ if !is_click => return None,
            Element::Title(index) => Self::ToggleMenu(*Menu::BAR.get(usize::from(index))?),
            Element::Item(row) => Self::Item(row.into()),
            Element::Face => Self::Command(Command::NewGame),
            Element::FlagMode => Self::Command(Command::ToggleFlagMode),
            _ => return None,
        })
    }
}

/// Our nodes for this frame. As an egui plugin it adds them to egui's own.
#[derive(Default)]
struct Tree {
    nodes: Vec<(NodeId, Node)>,
    top: Vec<NodeId>,
    focus: Option<NodeId>,
}

impl egui::Plugin for Tree {
    fn debug_name(&self) -> &'static str {
        "winmine"
    }

    fn output_hook(&mut self, _: &Context, output: &mut FullOutput) {
        let Some(update) = &mut output.platform_output.accesskit_update else {
            return;
        };
        let root = egui::accesskit_root_id().accesskit_id();
        if let Some((_, window)) = update.nodes.iter_mut().find(|(id, _)| *id == root) {
            window.set_children([&self.top, window.children()].concat());
            update.nodes.extend(self.nodes.iter().cloned());
            update.focus = self.focus.unwrap_or(update.focus);
        }
    }
}

impl Tree {
    fn add(
        &mut self,
        element: Element,
        role: Role,
        label: &str,
        rect: Rect,
        more: impl FnOnce(&mut Node),
    ) -> NodeId {
        let mut node = Node::new(role);
        node.set_label(label);
        node.set_bounds(accesskit::Rect::new(
            rect.min.x.into(),
            rect.min.y.into(),
            rect.max.x.into(),
            rect.max.y.into(),
        ));
        more(&mut node);
        self.nodes.push((element.id(), node));
        element.id()
    }

    fn menus(&mut self, ctx: &Context, scene: &EguiUi, bar: &MenuBar) -> Vec<NodeId> {
        let titles = menu::titles(ctx, scene);
        let title = |(title, index): (&menu::Title, u8)| {
            self.add(
                Element::Title(index),
                Role::MenuItem,
                title.caption.text(),
                title.rect,
                |node| {
                    [Action::Click, Action::Expand, Action::Collapse]
                        .into_iter()
                        .for_each(|action| node.add_action(action));
                    node.set_expanded(bar.bar_menu() == Some(title.menu));
                },
            )
        };
        let children: Vec<_> = titles.iter().zip(0..).map(title).collect();
        let rect = titles
            .iter()
            .fold(Rect::NOTHING, |all, title| all | title.rect);
        let titles = self.add(Element::MenuBar, Role::MenuBar, "", rect, |node| {
            node.set_children(children)
        });
        let open = bar.dropdowns(ctx, scene).pop();
        let open = open.map(|dropdown| self.dropdown(scene, &dropdown));
        [titles].into_iter().chain(open).collect()
    }

    fn dropdown(&mut self, scene: &EguiUi, dropdown: &Dropdown) -> NodeId {
        let rows = dropdown.rows.iter().zip(0..);
        let items: Vec<_> = rows
            .map(|(row, index)| self.menu_item(row, index))
            .collect();
        let lit = dropdown.lit.and_then(|row| items.get(row).copied());
        self.focus = Some(lit.unwrap_or(Element::Menu.id()));
        let title = scene.say(dropdown.menu.title()).replace('&', "");
        self.add(Element::Menu, Role::Menu, &title, dropdown.rect, |node| {
            node.set_children(items)
        })
    }

    fn menu_item(&mut self, row: &MenuRow, index: u8) -> NodeId {
        let item = &row.item;
        let role = if item.is_ticked.is_some() {
            Role::MenuItemCheckBox
        } else {
            Role::MenuItem
        };
        self.add(
            Element::Item(index),
            role,
            row.caption.text(),
            row.rect,
            |node| {
                node.add_action(Action::Click);
                if !item.is_enabled {
                    node.set_disabled();
                }
                if matches!(item.choice, Choice::Submenu(_)) {
                    node.set_has_popup(accesskit::HasPopup::Menu);
                }
                if let Some(is_ticked) = item.is_ticked {
                    node.set_toggled(is_ticked.into());
                }
            },
        )
    }

    fn header(&mut self, scene: &EguiUi, geometry: &Geometry) -> [NodeId; 4] {
        let mut label = |element, message, area| {
            let text = scene.say(message);
            self.add(element, Role::Label, &text, geometry.rect(area), |node| {
                node.set_value(text.as_str())
            })
        };
        let counter = label(
            Element::Counter,
            msg!("mines-left", left = scene.mines_left),
            geometry.counter(),
        );
        let timer = label(
            Element::Timer,
            msg!("timer", seconds = scene.seconds),
            geometry.timer(),
        );
        let new_game = scene.say(msg!("face", face = face_name(scene.face)));
        let face = self.add(
            Element::Face,
            Role::Button,
            &new_game,
            geometry.rect(geometry.face()),
            |node| node.add_action(Action::Click),
        );
        // No platform's reader offers a second action on a cell, so a click marks while this is on.
        let flag_mode = self.add(
            Element::FlagMode,
            Role::CheckBox,
            &scene.say(msg!("click-marks")),
            geometry.rect(geometry.counter()),
            |node| {
                node.add_action(Action::Click);
                node.set_toggled(scene.options.is_flag_mode.into());
            },
        );
        [counter, face, timer, flag_mode]
    }
}

/// The rows or columns round `centre`. They shift by several at a time, and so rarely.
fn span(centre: u8, side: u8) -> Range<u8> {
    let start = (centre / 8 * 8)
        .saturating_sub(SPAN / 2 - 4)
        .min(side.saturating_sub(SPAN));
    start..side.min(start + SPAN)
}

#[derive(Default)]
pub struct Access {
    /// Putting a thousand cells into words takes longer than drawing them.
    labels: FxHashMap<(Pos, Tile), String>,
    language: Option<String>,
    /// What was last said, and how much of the scene's speech has been.
    spoken: String,
    heard: usize,
}

impl Access {
    pub fn publish(
        &mut self,
        ctx: &Context,
        scene: &EguiUi,
        geometry: &Geometry,
        bar: &MenuBar,
        has_dialog: bool,
    ) {
        let speech = scene.speech.unread(&mut self.heard);
        if ctx
            .accesskit_node_builder(egui::accesskit_root_id(), |window| {
                window.set_label(scene.say(msg!("title")))
            })
            .is_none()
        {
            return;
        }
        let words = speech
            .map(|line| scene.text.say(line))
            .collect::<Vec<_>>()
            .join(" ");
        if !words.is_empty() {
            // A reader speaks only a change, so the same words twice differ by a space.
            self.spoken = if words == self.spoken {
                words + " "
            } else {
                words
            };
        }
        let mut tree = Tree::default();
        let menus = tree.menus(ctx, scene, bar);
        let header = tree.header(scene, geometry);
        // macOS counts as a table's rows only those children that are like items of a list.
        let row_role = if ctx.os().is_mac() {
            Role::ListItem
        } else {
            Role::Row
        };
        let field = self.field(&mut tree, scene, geometry, row_role);
        let status = tree.add(
            Element::Status,
            Role::Status,
            &self.spoken,
            geometry.rect(geometry.header_well()),
            |node| node.set_live(Live::Polite),
        );
        tree.top = [&menus[..], &header, &[field, status]].concat();
        let cursor = scene.cursor.filter(|&pos| scene.tiles.size().contains(pos));
        tree.focus = tree
            .focus
            .or(Some(cursor.map_or(Element::Field, Element::Cell).id()))
            .filter(|_| !has_dialog);
        *ctx.plugin_or_default::<Tree>().lock() = tree;
    }

    fn field(
        &mut self,
        tree: &mut Tree,
        scene: &EguiUi,
        geometry: &Geometry,
        row_role: Role,
    ) -> NodeId {
        if self.language != scene.settings().language || self.labels.len() > 8192 {
            self.labels.clear();
            self.language = scene.settings().language.clone();
        }
        let size = scene.tiles.size();
        let centre = scene.cursor.unwrap_or(geometry.visible_corners()[0]);
        let mut rows = Vec::new();
        for row in span(centre.row, size.height()) {
            let mut cells = Vec::new();
            let mut row_rect = Rect::NOTHING;
            for pos in span(centre.col, size.width()).map(|col| Pos { row, col }) {
                let tile = scene.tiles[pos];
                let rect = geometry.rect(geometry.cell(pos));
                let label = self
                    .labels
                    .entry((pos, tile))
                    .or_insert_with(|| scene.say(tile.at(pos)));
                row_rect |= rect;
                // On Windows, merely selecting a `GridCell` would click it.
                cells.push(
                    tree.add(Element::Cell(pos), Role::Cell, label, rect, |node| {
                        node.set_row_index(pos.row.into());
                        node.set_column_index(pos.col.into());
                        node.add_action(Action::Click);
                        node.add_action(Action::Focus);
                    }),
                );
            }
            rows.push(tree.add(Element::Row(row), row_role, "", row_rect, |node| {
                node.set_children(cells)
            }));
        }
        let label = scene.say(msg!("field", width = size.width(), height = size.height()));
        tree.add(
            Element::Field,
            Role::Grid,
            &label,
            geometry.rect(geometry.field()),
            |node| {
                node.set_row_count(size.height().into());
                node.set_column_count(size.width().into());
                node.add_action(Action::Focus);
                node.set_children(rows);
            },
        )
    }
}
