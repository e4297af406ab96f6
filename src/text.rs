//! A [`Message`] in the player's language. Each file in `assets/text` is one language.

use std::sync::LazyLock;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};
use include_dir::{Dir, include_dir};
use unic_langid::LanguageIdentifier;

use crate::message::{Arg, Message, msg, printable};
use crate::ui::keys::{CommandKey, Key};

static CATALOGUES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/text");

/// Its texts stand in for any that another language lacks.
const ENGLISH: &str = "en";

/// Each language's tag, with its catalogue.
pub fn catalogues() -> impl Iterator<Item = (&'static str, &'static str)> {
    CATALOGUES
        .files()
        .filter_map(|file| Some((file.path().file_stem()?.to_str()?, file.contents_utf8()?)))
}

/// Each language's tag, with its name in that language.
pub fn languages() -> &'static [(&'static str, String)] {
    static NAMES: LazyLock<Vec<(&str, String)>> = LazyLock::new(|| {
        catalogues()
            .map(|(tag, _)| (tag, Text::new(Some(tag)).say(&msg!("language-name"))))
            .collect()
    });
    &NAMES
}

/// The language that serves a locale: the same language in the same script.
fn serving(locale: &str) -> Option<&'static str> {
    let written = |tag: &str| {
        let mut id: LanguageIdentifier = tag.parse().ok()?;
        id.maximize();
        Some((id.language, id.script))
    };
    let wanted = written(locale)?;
    catalogues()
        .map(|(tag, _)| tag)
        .find(|tag| written(tag) == Some(wanted))
}

pub struct Text {
    bundle: FluentBundle<FluentResource>,
}

impl Text {
    /// With no choice, the system's language.
    pub fn new(choice: Option<&str>) -> Self {
        let system = || sys_locale::get_locales().find_map(|locale| serving(&locale));
        let language = choice.and_then(serving).or_else(system).unwrap_or(ENGLISH);
        let mut bundle = FluentBundle::new(language.parse().into_iter().collect());
        bundle.set_use_isolating(false);
        let mut sources: Vec<_> = catalogues()
            .filter(|(tag, _)| [ENGLISH, language].contains(tag))
            .collect();
        sources.sort_by_key(|(tag, _)| *tag == language);
        for (_, source) in sources {
            bundle.add_resource_overriding(
                FluentResource::try_new(source.into()).unwrap_or_else(|(readable, _)| readable),
            );
        }
        Self { bundle }
    }

    pub fn say(&self, message: &Message) -> String {
        let Some(pattern) = self
            .bundle
            .get_message(message.id)
            .and_then(|found| found.value())
        else {
            return message.id.into();
        };
        let mut args = FluentArgs::new();
        for (name, arg) in &message.args {
            match arg {
                Arg::Number(number) => args.set(*name, *number),
                Arg::Text(text) => args.set(*name, printable(text)),
                Arg::Message(inner) => args.set(*name, self.say(inner)),
                Arg::List(items) => args.set(*name, self.list(items)),
            }
        }
        let mut text: String = self
            .bundle
            .format_pattern(pattern, Some(&args), &mut Vec::new())
            .into();
        // Fluent has no way to begin a sentence with a capital.
        if let Some(first) = text.get_mut(..1).filter(|_| message.id == "sentence") {
            first.make_ascii_uppercase();
        }
        text
    }

    /// A line of a list of keys: the keys, and what they do without a menu's marks.
    pub fn key_line(&self, words: &Message, keys: &[Key], command_key: CommandKey) -> [String; 2] {
        let names: Vec<_> = keys
            .iter()
            .map(|key| self.say(&key.name(command_key)))
            .collect();
        let words = self.say(words);
        // Chinese puts the mnemonic in brackets after the words.
        let words = words
            .split("(&")
            .next()
            .unwrap_or_default()
            .replace('&', "");
        [names.join("  "), words.trim_end_matches('.').into()]
    }

    fn list(&self, items: &[Message]) -> String {
        let Some((last, rest)) = items.split_last() else {
            return String::new();
        };
        let rest = rest
            .iter()
            .map(|item| self.say(item))
            .reduce(|list, item| self.say(&msg!("list-comma", list = list, item = item)));
        rest.map_or_else(
            || self.say(last),
            |list| self.say(&msg!("list-and", list = list, item = last.clone())),
        )
    }
}
