//! Every command that has a key or a menu item: its label, its keys, and when it applies.
//! The menus, both key handlers, Help and the console's legend are made from this one table.

mod entries;
mod item;

pub use item::{Choice, DialogKind, Interface, Item, Menu, Pick};

use super::Options;
use super::keys::{Key, KeyPress};
use crate::message::Message;

/// The table as it stands. `shift` says whether Shift is held, which some commands heed.
pub fn items(
    interface: Interface,
    options: &Options,
    shift: bool,
) -> impl Iterator<Item = Item> + use<> {
    entries::all(options, shift).filter(move |item| item.only.is_none_or(|only| only == interface))
}

/// The item that a key stands for now.
pub fn on_key(interface: Interface, options: &Options, press: KeyPress) -> Option<Item> {
    items(interface, options, press.shift)
        .find(|item| item.is_enabled && item.keys.iter().any(|&key| press.is(key)))
}

/// A menu's items, group after group.
pub fn menu_items(menu: Menu, options: &Options) -> Vec<Item> {
    let mut items: Vec<Item> = items(Interface::Window, options, false)
        .filter(|item| item.menu.is_some_and(|(home, _)| home == menu))
        .collect();
    items.sort_by_key(|item| item.menu.map(|(_, group)| group));
    items
}

/// A list of what keys do. `line` gives an item's words and keys, or leaves the item out. Items
/// with the same words, such as the four directions, share a line, with their first keys first.
pub fn key_list(
    interface: Interface,
    options: &Options,
    line: impl Fn(Item) -> Option<(Message, Vec<Key>)>,
) -> Vec<(Message, Vec<Key>)> {
    let mut lines: Vec<(Message, Vec<(usize, Key)>)> = Vec::new();
    for (words, keys) in items(interface, options, false).filter_map(line) {
        let ranked = keys.into_iter().enumerate();
        match lines.iter_mut().find(|line| line.0 == words) {
            Some(line) => line.1.extend(ranked),
            None => lines.push((words, ranked.collect())),
        }
    }
    let in_order = |(words, mut keys): (Message, Vec<(usize, Key)>)| {
        keys.sort_by_key(|&(rank, _)| rank);
        (words, keys.into_iter().map(|(_, key)| key).collect())
    };
    lines.into_iter().map(in_order).collect()
}

/// Every key of an interface, as Help and the manual list them.
pub fn all_keys(interface: Interface, options: &Options) -> Vec<(Message, Vec<Key>)> {
    key_list(interface, options, |item| {
        (!item.keys.is_empty()).then_some((item.label, item.keys))
    })
}
