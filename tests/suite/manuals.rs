//! The man pages and shell completions in `packaging/linux/manuals` follow the command line.
//! They are kept in the tree so that `cargo deb` needs no step before it.

use std::fs;
use std::path::Path;

use clap::CommandFactory;
use clap_complete::{Generator, Shell};
use winmine::cli::args::{ConsoleArgs, WindowArgs};

fn man_page(command: clap::Command) -> (String, Vec<u8>) {
    let (name, mut page) = (
        command
            .get_display_name()
            .unwrap_or(command.get_name())
            .to_owned(),
        Vec::new(),
    );
    clap_mangen::Man::new(command)
        .section("6")
        .source("winmine")
        .render(&mut page)
        .unwrap();
    (format!("{name}.6"), page)
}

#[test]
fn the_manuals_are_up_to_date() {
    let mut files = Vec::new();
    for command in [WindowArgs::command(), ConsoleArgs::command()] {
        let (name, mut command) = (
            command.get_name().to_owned(),
            command.disable_help_subcommand(true),
        );
        for shell in [Shell::Bash, Shell::Fish, Shell::Zsh] {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut command, &name, &mut script);
            files.push((shell.file_name(&name), script));
        }
        files.extend(
            command
                .get_subcommands()
                .chain([&command])
                .cloned()
                .map(man_page),
        );
    }
    for (name, wanted) in files {
        let path = Path::new(env!("CARGO_MANIFEST_DIR"))
            .join("packaging/linux/manuals")
            .join(&name);
        if std::env::var_os("WINMINE_REMAKE").is_some() {
            fs::write(&path, &wanted).unwrap();
        }
        assert!(
            fs::read(path).unwrap() == wanted,
            "{name} is stale: run WINMINE_REMAKE=1 cargo test manuals"
        );
    }
}
