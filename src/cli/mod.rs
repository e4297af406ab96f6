//! The two programs: their arguments and reports, and the wiring of the real clock and store.

pub mod args;
mod boards;
mod clock;
mod positions;
mod records;
mod replays;
mod report;

use std::io::{self, IsTerminal};
use std::path::Path;
use std::process::ExitCode;

use args::Tool;
use clap::Parser;
use clock::SystemClock;
use report::{Failure, Report};

use crate::app::{Seeds, Setup, Start};
use crate::deal::FirstClick;
use crate::grid::Spec;
use crate::message::{Message, msg};
use crate::settings::Settings;
use crate::store::{Folders, Store, files};
use crate::terminal::{CursorGame, prompt_game};
use crate::text::Text;
use crate::window;

/// What the command line asks to start with, if anything.
fn start(game: &args::GameArgs, file: Option<&Path>) -> Result<Option<Start>, Message> {
    Ok(match (&game.board, file, game.level) {
        (Some(board), ..) => {
            let mut loaded = files::load(board)?;
            loaded.record.events.clear();
            if loaded.start_cell.is_none() {
                loaded.record.rule = FirstClick::Safe;
            }
            Some(Start::File(loaded))
        }
        (None, Some(file), _) => Some(match files::load_or_position(file)? {
            files::Opened::Game(loaded) => Start::File(*loaded),
            files::Opened::Position(position) => Start::Position(position),
        }),
        (None, None, Some(level)) => Some(Start::Level(level.into())),
        (None, None, None) => game.seed.map(|_| Start::Fresh),
    })
}

fn setup(store: Store, settings: Settings, seed: Option<u64>, start: Option<Start>) -> Setup {
    Setup::new(
        Box::new(SystemClock::new()),
        Seeds::new(seed),
        store,
        settings,
        start,
    )
}

/// A Windows program with a window has no console to write to, nor has one that the Finder starts.
fn show_box(text: &str) {
    if cfg!(windows) || cfg!(target_os = "macos") && std::env::var_os("TERM").is_none() {
        rfd::MessageDialog::new()
            .set_title("Minesweeper")
            .set_description(text)
            .show();
    }
}

/// `winmine`.
pub fn window_main() -> ExitCode {
    let args = args::WindowArgs::try_parse().unwrap_or_else(|error| {
        show_box(&error.to_string());
        error.exit()
    });
    let mut store = Store::new(Folders::find());
    let text = Text::new(store.peek_settings().language.as_deref());
    let mut first = start(&args.game, args.file.as_deref());
    if args.errors_in_window {
        first = Ok(first.map_err(|error| store.notice(error)).unwrap_or(None));
    }
    let result = first.and_then(|first| {
        let mut settings = store.load_settings();
        settings.zoom = args.zoom.or(settings.zoom);
        store.assume_settings(&settings);
        window::run(setup(store, settings, args.game.seed, first), args.renderer)
    });
    result.map_or_else(
        |error| {
            eprintln!("winmine: {}", text.say(&error));
            show_box(&text.say(&msg!("sentence", text = error)));
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

/// `winmine-cli`.
pub fn console_main() -> ExitCode {
    // No shell on Windows expands wildcards. Elsewhere these are the plain arguments.
    let args = args::ConsoleArgs::parse_from(wild::args_os());
    let mut store = Store::new(Folders::find());
    let settings = store.peek_settings();
    let mut report = Report::new(Text::new(settings.language.as_deref()), args.json);
    let result = match args.tool {
        Tool::Play { game, prompt: true } => play_prompt(&game, settings.language),
        Tool::Play {
            game,
            prompt: false,
        } => play_cursor(&game),
        Tool::BestTimes { first_click } => records::best_times(
            &mut report,
            &mut store,
            first_click.unwrap_or(settings.first_click),
        ),
        Tool::Odds(position) => positions::odds(&mut report, &position),
        Tool::Hint(position) => positions::hint(&mut report, &position),
        Tool::Deal(deal) => boards::deal(&mut report, &deal),
        Tool::Puzzle { kind, count, seed } => boards::puzzle(&mut report, kind, count, seed),
        Tool::Autoplay(autoplay) => boards::autoplay(&mut report, &autoplay),
        Tool::Inspect { files } => replays::inspect(&mut report, &files),
        Tool::Review { file } => replays::review(&mut report, &file),
        Tool::Convert { from, to } => replays::convert(&from, &to),
        Tool::Stats => records::stats(&mut report, &mut store),
        Tool::Export => records::export(&mut report, &mut store),
        Tool::Import(import) => records::import(&mut report, &mut store, &import),
    };
    store
        .take_notices()
        .iter()
        .for_each(|notice| report.warn(notice));
    report.finish(result)
}

fn play_cursor(game: &args::GameArgs) -> Result<(), Failure> {
    let first = start(game, None)?;
    if !io::stdin().is_terminal() || !io::stdout().is_terminal() {
        return Err(msg!("needs-terminal").into());
    }
    let mut store = Store::new(Folders::find());
    let settings = store.load_settings();
    let has_color = std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
    Ok(CursorGame::new(setup(store, settings, game.seed, first), has_color).run()?)
}

/// The prompt game has its own settings and its own score, so it stores nothing.
fn play_prompt(game: &args::GameArgs, language: Option<String>) -> Result<(), Failure> {
    let settings = Settings {
        language,
        level: Spec::clamped(10, 10, 10).into(),
        ..Settings::default()
    };
    let setup = setup(Store::new(None), settings, game.seed, start(game, None)?);
    Ok(prompt_game::run(
        setup,
        io::stdin().lock(),
        io::BufWriter::new(io::stdout()),
    )?)
}
