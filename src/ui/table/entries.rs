//! The lines of the table.
//!
//! X and Z do nothing by themselves, nor does Y during a game, so that typing xyzzy makes no move.

use Key::{Char, Control, Function, Place};

use super::item::{Choice, DialogKind, Interface, Item, Menu, Pick, item};
use crate::grid::Level;
use crate::message::msg;
use crate::settings::{Difficulty, Settings, Zoom};
use crate::ui::keys::Key;
use crate::ui::{
    Act, Aim, ArchiveCommand, AssistCommand, Command, CursorCommand, Layer, Options, Phase, Seen,
    StageCommand, Subject, ViewerCommand,
};

/// With Shift, the cursor moves this many cells.
const STRIDE: i32 = 5;

fn cursor_items(options: &Options, shift: bool) -> Vec<Item> {
    let far = if shift { STRIDE } else { 1 };
    let step = |down, right, keys: &[Key]| {
        let step = CursorCommand::Step { down, right };
        item(msg!("key-move"), step, keys)
            .repeating()
            .in_legend(msg!("legend-move"))
    };
    let act = |label, aim, act, keys: &[Key]| item(label, Command::Act(aim, act), keys);
    let next = CursorCommand::NextUnfinished { backwards: shift };
    let items = [
        step(-far, 0, &[Key::Up, Place('w')]),
        step(0, -far, &[Key::Left, Place('a')]),
        step(far, 0, &[Key::Down, Place('s')]),
        step(0, far, &[Key::Right, Place('d')]),
        act(
            msg!("key-open"),
            Aim::Cursor,
            Act::Primary,
            &[Char(' '), Key::Enter],
        )
        .in_legend(msg!("legend-open")),
        act(
            msg!("mark"),
            Aim::Cursor,
            Act::Mark,
            &[Char('f'), Char('m')],
        )
        .in_legend(msg!("legend-mark")),
        act(
            msg!("key-chord"),
            Aim::Cursor,
            Act::Chord,
            &[Char('e'), Char('k')],
        )
        .in_legend(msg!("legend-chord")),
        item(msg!("key-next-number"), next, &[Key::Tab, Char('j')])
            .repeating()
            .in_legend(msg!("legend-next")),
        item(
            msg!("key-read-around"),
            CursorCommand::ReadAround,
            &[Char('r'), Char('l')],
        ),
        act(
            msg!("key-open-pointed"),
            Aim::Pointer,
            Act::Primary,
            &[Char('c')],
        ),
        act(
            msg!("key-mark-pointed"),
            Aim::Pointer,
            Act::Mark,
            &[Char('v')],
        ),
    ];
    items
        .map(|item| item.when(options.phase != Phase::Watching))
        .into()
}

fn viewer_items(options: &Options, shift: bool) -> Vec<Item> {
    let step = |backwards, keys: &[Key]| {
        item(
            msg!("key-replay-step"),
            ViewerCommand::Step { backwards },
            keys,
        )
        .repeating()
    };
    let items = [
        item(
            msg!("key-replay-play"),
            ViewerCommand::TogglePlay,
            &[Char(' '), Key::Enter, Char('p')],
        ),
        step(true, &[Key::Left, Place('a')]),
        step(false, &[Key::Right, Place('d')]),
        item(msg!("key-replay-speed"), ViewerCommand::Faster, &[Key::Up]),
        item(
            msg!("key-replay-speed"),
            ViewerCommand::Slower,
            &[Key::Down],
        ),
        item(
            msg!("viewer-trail"),
            ViewerCommand::Toggle(Layer::Trail),
            &[Char('t')],
        ),
        item(
            msg!("viewer-wasted"),
            ViewerCommand::Toggle(Layer::WastedClicks),
            &[Char('u')],
        ),
        item(
            msg!("viewer-board"),
            ViewerCommand::Toggle(Layer::Board),
            &[Char('b')],
        ),
        item(
            msg!("key-replay-guess"),
            ViewerCommand::NextGuess { backwards: shift },
            &[Key::Tab],
        ),
    ];
    items
        .map(|item| {
            item.when(options.phase == Phase::Watching)
                .only(Interface::Window)
        })
        .into()
}

const LEVEL_KEYS: [(Level, char); 3] = [
    (Level::Beginner, '1'),
    (Level::Intermediate, '2'),
    (Level::Expert, '3'),
];

/// The original's menu, which shows no key but F2.
fn game_items(options: &Options) -> Vec<Item> {
    let settings = &options.settings;
    let toggle = |label, field: fn(&mut Settings) -> &mut bool| {
        let mut changed = settings.clone();
        let was_on = *field(&mut changed);
        *field(&mut changed) = !was_on;
        item(label, Command::Configure(changed), &[])
            .ticked(was_on)
            .in_menu(Menu::Game, 2)
    };
    let mut items = vec![
        item(
            msg!("menu-new"),
            Command::NewGame,
            &[Function(2), Control('n')],
        )
        .in_menu(Menu::Game, 0)
        .in_legend(msg!("legend-new")),
    ];
    let labels = [
        msg!("menu-beginner"),
        msg!("menu-intermediate"),
        msg!("menu-expert"),
    ];
    for ((level, digit), label) in LEVEL_KEYS.into_iter().zip(labels) {
        let difficulty = Difficulty::Level(level);
        let choose = Command::Choose(difficulty);
        items.extend([
            item(label, choose.clone(), &[])
                .ticked(options.difficulty == difficulty)
                .in_menu(Menu::Game, 1),
            item(msg!("key-levels"), choose, &[Control(digit)]).only(Interface::Window),
        ]);
    }
    items.extend([
        item(msg!("menu-custom"), Choice::Dialog(DialogKind::Custom), &[])
            .ticked(matches!(options.difficulty, Difficulty::Custom(_)))
            .in_menu(Menu::Game, 1),
        toggle(msg!("menu-marks"), |settings| &mut settings.marks),
        toggle(msg!("menu-color"), |settings| &mut settings.color),
        toggle(msg!("menu-sound"), |settings| &mut settings.sound),
        item(msg!("menu-best-times"), ArchiveCommand::ShowBestTimes, &[]).in_menu(Menu::Game, 3),
        item(msg!("menu-exit"), Command::Exit, &[]).in_menu(Menu::Game, 4),
    ]);
    items
}

fn extra_items(options: &Options) -> Vec<Item> {
    let phase = options.phase;
    let is_lost = phase == Phase::Lost;
    let undo: Command = if phase == Phase::Analysing {
        StageCommand::UndoPaint.into()
    } else {
        AssistCommand::Undo.into()
    };
    let can_advise = phase.is_live() || phase.is_mode();
    let help_key = |letter| {
        if options.settings.help_keys {
            vec![Char(letter)]
        } else {
            Vec::new()
        }
    };
    let submenu =
        |menu: Menu| item(menu.title(), Choice::Submenu(menu), &[]).in_menu(Menu::Extras, 1);
    vec![
        item(msg!("menu-hint"), AssistCommand::Hint, &help_key('h'))
            .when(can_advise)
            .in_menu(Menu::Extras, 0)
            .in_legend(msg!("legend-hint")),
        item(msg!("menu-odds"), AssistCommand::ToggleOdds, &help_key('o'))
            .when(can_advise || options.shows_odds)
            .ticked(options.shows_odds)
            .in_menu(Menu::Extras, 0)
            .only(Interface::Window),
        item(msg!("menu-verdict"), AssistCommand::Verdict, &[Char('h')])
            .when(is_lost)
            .in_menu(Menu::Extras, 0),
        item(msg!("menu-undo"), undo, &[Control('z')])
            .when(is_lost || phase == Phase::Analysing)
            .in_menu(Menu::Extras, 0),
        item(
            msg!("menu-watch"),
            ArchiveCommand::Watch(Subject::Shown),
            &[],
        )
        .when(is_lost || phase == Phase::Won)
        .in_menu(Menu::Extras, 0),
        item(
            msg!("page-next"),
            AssistCommand::Turn { backwards: false },
            &[Char('.')],
        ),
        item(
            msg!("page-back"),
            AssistCommand::Turn { backwards: true },
            &[Char(',')],
        ),
        submenu(Menu::Learn),
        submenu(Menu::ThisGame),
        submenu(Menu::Files),
        submenu(Menu::Zoom),
        item(
            msg!("menu-retry"),
            ArchiveCommand::Retry(Subject::Shown),
            &[Function(3)],
        )
        .in_menu(Menu::ThisGame, 0)
        .in_legend(msg!("legend-retry")),
        item(msg!("menu-auto-play"), AssistCommand::ToggleAutoPlay, &[])
            .when(phase.is_live())
            .ticked(options.is_auto_playing)
            .in_menu(Menu::ThisGame, 1),
        item(
            msg!("menu-flag-mode"),
            Command::ToggleFlagMode,
            &[Char('g')],
        )
        .when(phase != Phase::Watching)
        .ticked(options.is_flag_mode)
        .in_menu(Menu::ThisGame, 1),
        item(msg!("menu-pause"), StageCommand::TogglePause, &[Char('p')])
            .when(phase.is_live())
            .ticked(options.is_paused)
            .in_menu(Menu::ThisGame, 1)
            .in_legend(msg!("legend-pause")),
        item(msg!("menu-leave-mode"), Command::LeaveMode, &[])
            .when(phase.is_mode() || options.has_waiting_game)
            .in_menu(Menu::ThisGame, 2),
    ]
}

fn window_items(options: &Options) -> Vec<Item> {
    let pick =
        |label, pick, keys: &[Key]| item(label, Choice::Pick(pick), keys).in_menu(Menu::Files, 0);
    let zoom_by = |label, quarters, keys: &[Key]| {
        item(label, Choice::ZoomBy(quarters), keys).in_menu(Menu::Zoom, 0)
    };
    let mut items = vec![
        pick(msg!("menu-open"), Pick::Open, &[Control('o')]),
        pick(
            msg!("menu-save"),
            Pick::Save(Subject::Shown),
            &[Control('s')],
        )
        .when(options.phase.is_over()),
        item(
            if options.phase == Phase::Analysing {
                msg!("menu-copy-position")
            } else {
                msg!("menu-copy-link")
            },
            Command::Copy,
            &[Control('c')],
        )
        .when(options.phase.is_over() || options.phase == Phase::Analysing)
        .in_menu(Menu::Files, 1),
        item(msg!("menu-paste"), Choice::Paste, &[Control('v')]).in_menu(Menu::Files, 1),
        pick(msg!("menu-import"), Pick::Import, &[]).in_menu(Menu::Files, 2),
        pick(msg!("menu-import-folder"), Pick::ImportFolder, &[]).in_menu(Menu::Files, 2),
        zoom_by(msg!("menu-zoom-in"), 1, &[Control('+'), Control('=')]).repeating(),
        zoom_by(msg!("menu-zoom-out"), -1, &[Control('-')]).repeating(),
        item(
            msg!("menu-full-screen"),
            Choice::ToggleFullScreen,
            &[Function(11)],
        )
        .in_menu(Menu::Zoom, 0),
        item(
            msg!("menu-statistics"),
            ArchiveCommand::ShowStatistics(None),
            &[Function(4)],
        )
        .in_menu(Menu::Extras, 2),
        item(
            msg!("menu-options"),
            Choice::Dialog(DialogKind::Options),
            &[Function(5), Control(',')],
        )
        .in_menu(Menu::Extras, 2),
        item(
            msg!("menu-contents"),
            Choice::Dialog(DialogKind::Help),
            &[Function(1)],
        )
        .in_menu(Menu::Help, 0),
        item(msg!("menu-about"), Choice::Dialog(DialogKind::About), &[]).in_menu(Menu::Help, 1),
        item(
            msg!("menu-practice"),
            Choice::Dialog(DialogKind::Practice),
            &[Function(6)],
        )
        .in_menu(Menu::Learn, 0),
        item(msg!("menu-analyse"), Command::Analyse, &[Function(7)]).in_menu(Menu::Learn, 0),
        item(
            msg!("menu-play-from-here"),
            ViewerCommand::PlayFromHere,
            &[Function(8)],
        )
        .when(options.phase == Phase::Watching)
        .in_menu(Menu::Learn, 0),
        item(msg!("next-puzzle"), StageCommand::NextPuzzle, &[Char('n')])
            .when(options.phase == Phase::Practising),
        item(msg!("key-menus"), Choice::OpenMenus, &[Function(10)]),
        item(msg!("key-escape"), Choice::Escape, &[Key::Escape]),
    ];
    let brushes = (0..=8)
        .map(|number| (Seen::Open(number), char::from(b'0' + number)))
        .chain([(Seen::Covered, '-')]);
    let paint = |(seen, key)| {
        item(msg!("key-paint"), CursorCommand::Paint(seen), &[Char(key)])
            .when(options.phase == Phase::Analysing)
    };
    items.extend(brushes.map(paint));
    items.extend(
        [1.0, 1.5, 2.0, 3.0, 4.0, 6.0]
            .map(Zoom::nearest)
            .map(|zoom| {
                item(
                    msg!("menu-zoom-to", zoom = zoom.to_string()),
                    Choice::ZoomTo(zoom),
                    &[],
                )
                .ticked(options.settings.zoom == Some(zoom))
                .in_menu(Menu::Zoom, 1)
            }),
    );
    items
        .into_iter()
        .map(|item| item.only(Interface::Window))
        .collect()
}

/// A console has no menus, so it has plain keys for what they hold.
fn console_items(options: &Options) -> Vec<Item> {
    let is_over = matches!(options.phase, Phase::Won | Phase::Lost);
    let choose = |(level, digit)| {
        // A slip of the finger must not end a game in progress.
        item(
            msg!("key-levels"),
            Command::Choose(Difficulty::Level(level)),
            &[Char(digit)],
        )
        .when(options.phase != Phase::Playing)
        .in_legend(msg!("legend-level"))
    };
    let items = LEVEL_KEYS.map(choose).into_iter().chain([
        item(msg!("menu-undo"), AssistCommand::Undo, &[Char('u')]),
        item(msg!("key-play-again"), Command::NewGame, &[Char('y')]).when(is_over),
        item(msg!("key-play-again"), Command::Exit, &[Char('n')]).when(is_over),
        item(msg!("key-dismiss"), AssistCommand::Dismiss, &[Key::Escape]),
        item(
            msg!("menu-best-times"),
            ArchiveCommand::ShowBestTimes,
            &[Char('t')],
        )
        .in_legend(msg!("legend-times")),
        item(
            msg!("menu-exit"),
            Command::Exit,
            &[Char('q'), Control('c'), Control('d'), Control('q')],
        )
        .in_legend(msg!("legend-quit")),
    ]);
    items.map(|item| item.only(Interface::Console)).collect()
}

/// Every item of either interface. `shift` says whether Shift is held, which some commands heed.
pub fn all(options: &Options, shift: bool) -> impl Iterator<Item = Item> + use<> {
    let parts = [
        cursor_items(options, shift),
        game_items(options),
        extra_items(options),
        window_items(options),
        viewer_items(options, shift),
        console_items(options),
    ];
    parts.into_iter().flatten()
}
