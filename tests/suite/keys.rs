//! The table of commands: no key means two things at once, and the manual lists it truly.

use std::fs;
use std::path::Path;

use strum::VariantArray;
use winmine::text::{self, Text};
use winmine::ui::keys::CommandKey::Ctrl;
use winmine::ui::table::{self, Interface, Menu};
use winmine::ui::{Options, Phase};

#[test]
fn no_key_has_two_meanings_at_once() {
    for interface in [Interface::Window, Interface::Console] {
        for &phase in Phase::VARIANTS {
            let options = Options {
                phase,
                ..Options::default()
            };
            let keys: Vec<_> = table::items(interface, &options, false)
                .filter(|item| item.is_enabled)
                .flat_map(|item| item.keys)
                .collect();
            for (index, key) in keys.iter().enumerate() {
                assert!(
                    !keys[..index]
                        .iter()
                        .any(|other| other.name(Ctrl) == key.name(Ctrl)),
                    "{key:?} in {interface:?}, {phase:?}"
                );
            }
        }
    }
}

#[test]
fn no_two_items_of_a_menu_share_a_mnemonic() {
    for (tag, _) in text::catalogues() {
        let text = Text::new(Some(tag));
        for &menu in Menu::VARIANTS {
            let labels = table::menu_items(menu, &Options::default())
                .into_iter()
                .map(|item| text.say(&item.label));
            let mut letters: Vec<_> = labels
                .filter_map(|label| label.split_once('&')?.1.to_uppercase().chars().next())
                .collect();
            letters.sort_unstable();
            assert!(
                letters.windows(2).all(|pair| pair[0] != pair[1]),
                "{menu:?} in {tag}: {letters:?}"
            );
        }
    }
}

#[test]
fn the_manual_lists_exactly_the_keys_of_the_table() {
    let text = Text::new(Some("en"));
    let lines = |interface| -> Vec<[String; 2]> {
        table::all_keys(interface, &Options::default())
            .iter()
            .map(|(words, keys)| text.key_line(words, keys, Ctrl))
            .collect()
    };
    let (window, console) = (lines(Interface::Window), lines(Interface::Console));
    let keys_in = |lines: &[[String; 2]], words: &str| {
        lines
            .iter()
            .find(|line| line[1] == words)
            .map_or(String::new(), |line| line[0].clone())
    };
    let mut wanted = String::from("| Does | In the window | In the console |\n|---|---|---|\n");
    let only_in_console = console
        .iter()
        .filter(|line| keys_in(&window, &line[1]).is_empty());
    for [_, words] in window.iter().chain(only_in_console) {
        wanted += &format!(
            "| {words} | {} | {} |\n",
            keys_in(&window, words),
            keys_in(&console, words)
        );
    }
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/keys.md");
    let mut manual = fs::read_to_string(&path).unwrap();
    if std::env::var_os("WINMINE_REMAKE").is_some() {
        manual = format!("{}{wanted}", &manual[..manual.find("| Does |").unwrap()]);
        fs::write(&path, &manual).unwrap();
    }
    assert!(
        manual.ends_with(&wanted),
        "docs/keys.md is stale: run WINMINE_REMAKE=1 cargo test manual"
    );
}
