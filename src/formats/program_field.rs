//! The field of EVF and RAWVF that names the program. Ours lists in it what neither format can
//! express, so that a saved game is imported as it was: `winmine 3.0.0 (no-guess-hard, paused)`.

use strum::VariantArray;

use super::mode;
use crate::deal::FirstClick;
use crate::record::{Aid, PROGRAM, Record};

const CUSTOM_TAG: &str = "custom";
const PAUSED_TAG: &str = "paused";

pub fn format_field(record: &Record) -> String {
    let mut tags = vec![record.rule.key()];
    tags.extend(record.is_custom.then_some(CUSTOM_TAG));
    tags.extend(record.was_paused.then_some(PAUSED_TAG));
    tags.extend(record.aids.keys());
    format!("{PROGRAM} ({})", tags.join(", "))
}

/// Sets the rule and the aids of `record` from the tags in `field`, or from `stated_mode` if
/// another program or an earlier version wrote the file.
pub fn apply_field(field: &str, stated_mode: u16, record: &mut Record) {
    let tags = field
        .strip_prefix(concat!(env!("CARGO_PKG_NAME"), " "))
        .and_then(|rest| rest.split_once('(')?.1.strip_suffix(')'));
    if let Some(tags) = tags {
        tags.split(',')
            .for_each(|tag| apply_tag(tag.trim(), record));
    }
    // The mode also counts if it is unranked and no tag accounts for that.
    if tags.is_none() || mode::is_unranked(stated_mode) && !mode::is_unranked(mode::of(record)) {
        mode::apply(stated_mode, record);
    }
}

fn apply_tag(tag: &str, record: &mut Record) {
    let rule = FirstClick::VARIANTS.iter().find(|rule| rule.key() == tag);
    let aid = Aid::VARIANTS.iter().find(|&aid| <&str>::from(aid) == tag);
    match (tag, rule) {
        (CUSTOM_TAG, _) => record.is_custom = true,
        (PAUSED_TAG, _) => record.was_paused = true,
        (_, Some(&rule)) => record.rule = rule,
        // An unknown tag may be an aid of a later version.
        (_, None) => record.aids.add(aid.copied().unwrap_or(Aid::Hint)),
    }
}
