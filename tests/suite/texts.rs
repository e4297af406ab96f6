//! Every language has every text, and the bundled fonts have every character.

use std::collections::BTreeSet;

use winmine::message::Message;
use winmine::text::{self, Text};

use crate::architecture::sources;
use crate::window_rig::Rig;

/// Each message's name and all of its lines.
fn messages(catalogue: &str) -> Vec<(&str, String)> {
    let mut messages: Vec<(&str, String)> = Vec::new();
    for line in catalogue.lines().filter(|line| !line.starts_with('#')) {
        match line
            .split_once(" =")
            .filter(|_| line.starts_with(char::is_lowercase))
        {
            Some((id, rest)) => messages.push((id, rest.into())),
            None => messages
                .iter_mut()
                .last()
                .into_iter()
                .for_each(|last| last.1 += line),
        }
    }
    messages
}

#[test]
fn every_language_has_exactly_the_texts_that_the_code_uses() {
    let code: String = sources().into_values().collect();
    let uses: Vec<&str> = code.split("msg!(").skip(1).collect();
    let id = |call: &'_ str| call.split('"').nth(1).unwrap().to_owned();
    for (tag, catalogue) in text::catalogues() {
        assert!(
            fluent_bundle::FluentResource::try_new(catalogue.into()).is_ok(),
            "{tag} has a syntax error"
        );
        let messages = messages(catalogue);
        assert_eq!(
            messages
                .iter()
                .map(|(id, _)| (*id).to_owned())
                .collect::<BTreeSet<_>>(),
            uses.iter().map(|call| id(call)).collect(),
            "{tag}"
        );
        for call in &uses {
            let mut depth = 1;
            let arguments: String = call
                .chars()
                .take_while(|&symbol| {
                    depth += i32::from(symbol == '(') - i32::from(symbol == ')');
                    depth > 0
                })
                .collect();
            let (_, body) = messages
                .iter()
                .find(|message| message.0 == id(call))
                .unwrap();
            for variable in body
                .split('$')
                .skip(1)
                .map(|rest| rest.split(' ').next().unwrap())
            {
                assert!(
                    arguments.contains(&format!(" {variable} =")),
                    "{tag}: {} is not given {variable}",
                    id(call)
                );
            }
        }
    }
}

#[test]
fn the_bundled_fonts_have_every_character() {
    let rig = Rig::new(None, None);
    let all = text::catalogues()
        .flat_map(|(_, catalogue)| catalogue.chars())
        .chain("×–…·↑↓".chars());
    let has_glyph = |symbol: char| {
        rig.harness.ctx.fonts_mut(|fonts| {
            fonts
                .characters(&egui::FontFamily::Proportional)
                .contains_key(&symbol)
        })
    };
    assert_eq!(
        all.filter(|&symbol| !symbol.is_control() && !has_glyph(symbol))
            .collect::<String>(),
        ""
    );
}

#[test]
fn a_locale_gets_the_language_written_in_its_script() {
    let title = |locale| {
        Text::new(Some(locale)).say(&Message {
            id: "title",
            args: Vec::new(),
        })
    };
    assert_eq!(
        ["zh-TW", "zh-HK", "zh-Hant", "en-GB"].map(title),
        ["踩地雷", "踩地雷", "踩地雷", "Minesweeper"]
    );
}
