//! Imports run one way, and a type's name means one thing.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// Each module may import only those before it.
const ORDER: [&str; 18] = [
    "message", "grid", "clues", "solver", "game", "deal", "mouse", "record", "formats", "analysis",
    "settings", "store", "ui", "text", "app", "terminal", "window", "cli",
];

/// What a module must not name, although it comes earlier or is a crate.
const UNKNOWN: [(&str, &[&str]); 5] = [
    ("ui", &["crate::game", "crate::store", "egui::"]),
    (
        "app",
        &["egui::", "crossterm::", "Instant::", "SystemTime::"],
    ),
    (
        "window",
        &[
            "crate::game",
            "crate::solver",
            "crate::store",
            "crate::terminal",
        ],
    ),
    (
        "terminal",
        &["crate::game", "crate::solver", "crate::store"],
    ),
    ("formats", &["std::fs"]),
];

/// What only one folder may name.
const CONFINED: [(&str, &[&str]); 2] = [
    ("store", &["rusqlite"]),
    ("window::host", &["eframe::", "winit::", "softbuffer::"]),
];

/// Each source file, under its module's path, such as `window::board::field`.
pub fn sources() -> BTreeMap<String, String> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut waiting = vec![root.clone()];
    let mut found = BTreeMap::new();
    while let Some(path) = waiting.pop() {
        if path.is_dir() {
            waiting.extend(
                fs::read_dir(path)
                    .unwrap()
                    .map(|entry| entry.unwrap().path()),
            );
        } else {
            let inner = path.strip_prefix(&root).unwrap().with_extension("");
            let parts: Vec<_> = inner
                .iter()
                .map(|part| part.to_str().unwrap())
                .filter(|&part| part != "mod")
                .collect();
            found.insert(parts.join("::"), fs::read_to_string(path).unwrap());
        }
    }
    found
}

fn top(module: &str) -> &str {
    module.split("::").next().unwrap()
}

/// The files that a file names, by `crate::`, `super::` or `mod`. Its own tests are left out.
fn imports(module: &str, all: &BTreeMap<String, String>) -> BTreeSet<String> {
    let source = all[module].split("#[cfg(test)]").next().unwrap();
    let parent = module.rsplit_once("::").map_or("", |(parent, _)| parent);
    let mut paths = Vec::new();
    for (start, base) in [("crate::", ""), ("super::", parent), ("mod ", module)] {
        for rest in source.split(start).skip(1) {
            let is_in_path = |symbol: char| symbol.is_alphanumeric() || "_:".contains(symbol);
            let (path, after) = rest.split_at(rest.find(|symbol| !is_in_path(symbol)).unwrap());
            // `super::{a, b}` names two.
            let group = after
                .strip_prefix('{')
                .and_then(|names| names.split('}').next());
            for name in group.unwrap_or("").split(',') {
                let whole = format!("{base}::{path}{}", name.trim());
                paths.push(whole.trim_start_matches(':').to_owned());
            }
        }
    }
    let file_of = |mut path: String| loop {
        if all.contains_key(&path) {
            return Some(path);
        }
        path.truncate(path.rfind("::")?);
    };
    paths
        .into_iter()
        .filter_map(file_of)
        .filter(|file| file != module)
        .collect()
}

#[test]
fn each_module_imports_only_those_before_it() {
    let rank = |module: &str| ORDER.iter().position(|known| *known == top(module));
    let all = sources();
    for (module, source) in all
        .iter()
        .filter(|(module, _)| !["lib", "main", "bin"].contains(&top(module)))
    {
        for used in imports(module, &all) {
            assert!(
                rank(&used).is_some() && rank(&used) <= rank(module),
                "{module} imports {used}"
            );
        }
        let unknown = UNKNOWN.iter().filter(|rule| rule.0 == top(module));
        let confined = CONFINED.iter().filter(|rule| !module.starts_with(rule.0));
        for name in unknown.chain(confined).flat_map(|rule| rule.1) {
            assert!(!source.contains(name), "{module} names {name}");
        }
    }
}

#[test]
fn no_file_is_in_an_import_cycle() {
    const CHECKED_MODULES: [&str; 4] = ["app", "window", "analysis", "formats::high_scores"];
    let all = sources();
    for checked_module in CHECKED_MODULES {
        let is_checked = |module: &String| module.starts_with(checked_module);
        // The files of `analysis::advice` share types through their `mod.rs`.
        let is_start =
            |module: &&String| is_checked(module) && !module.starts_with("analysis::advice");
        for start in all.keys().filter(is_start) {
            let mut visited = BTreeSet::new();
            let mut stack = vec![start.clone()];
            while let Some(module) = stack.pop() {
                for imported in imports(&module, &all).into_iter().filter(is_checked) {
                    assert_ne!(
                        &imported, start,
                        "{start} leads to {module}, which imports it"
                    );
                    stack.extend(visited.insert(imported.clone()).then_some(imported));
                }
            }
        }
    }
    assert!(
        imports("app", &all).contains("app::session")
            && imports("app::session", &all).contains("app::stage")
    );
}

#[test]
fn no_two_public_types_share_a_name() {
    let mut homes = BTreeMap::new();
    // Each system has its own file for the one `Platform`.
    for (module, source) in sources()
        .into_iter()
        .filter(|(module, _)| !module.contains("platform"))
    {
        let starts = ["pub struct ", "pub enum ", "pub type ", "pub trait "];
        for rest in source
            .lines()
            .filter_map(|line| starts.iter().find_map(|start| line.strip_prefix(start)))
        {
            let name: String = rest
                .chars()
                .take_while(|symbol| symbol.is_alphanumeric())
                .collect();
            homes
                .entry(name)
                .or_insert_with(Vec::new)
                .push(module.clone());
        }
    }
    homes.retain(|_, modules| modules.len() > 1);
    assert_eq!(homes, BTreeMap::new());
}
