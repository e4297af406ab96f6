//! An `App` with a recording `Ui`, a clock that the test moves, and a folder of its own.

use std::cell::Cell;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::Duration;

use winmine::analysis::advice::Advice;
use winmine::analysis::game_summary::GameSummary;
use winmine::analysis::statistics::{Query, Statistics};
use winmine::app::{App, Clock, Seeds, Setup, Start};
use winmine::formats::{self, Format};
use winmine::game::Layout;
use winmine::grid::{Grid, Pos, Size};
use winmine::message::Message;
use winmine::mouse::{Action, Button, Point, Spot};
use winmine::record::{Ownership, Record};
use winmine::settings::Settings;
use winmine::store::import::{FileReport, Import, ImportOptions, ImportTotals};
use winmine::store::{Folders, Store};
use winmine::text::Text;
use winmine::ui::{
    ArchiveCommand, AssistCommand, Command, Extra, Face, Options, Panel, Sound, Subject, Tile, Ui,
};

pub fn at(row: u8, col: u8) -> Pos {
    Pos { row, col }
}

/// Rows of `*` and `.`, with `/` between them.
pub fn layout(rows: &str) -> Layout {
    formats::text::read_board(&rows.replace('/', "\n")).unwrap()
}

/// Ten mines that one click in the top-left corner and one at the bottom left clear.
pub const BEGINNER: &str =
    "........./........./........./........./........./........./........./**......./.********";

pub fn english(message: &Message) -> String {
    Text::new(Some("en")).say(message)
}

/// In the notation of `mouse-cases.txt`.
pub fn picture(tiles: &Grid<Tile>) -> String {
    let symbol = |tile: &Tile| match *tile {
        Tile::Covered => '#',
        Tile::Flag => 'F',
        Tile::Question => '?',
        Tile::Pressed => '_',
        Tile::PressedQuestion => 'q',
        Tile::Open(0) => '.',
        Tile::Open(number) => (b'0' + number).into(),
        Tile::Mine => '*',
        Tile::Blasted => '@',
        Tile::WrongFlag => 'X',
    };
    tiles
        .rows()
        .map(|row| row.iter().map(symbol).collect::<String>())
        .collect::<Vec<_>>()
        .join("/")
}

#[derive(Default)]
pub struct Recorder {
    pub tiles: Option<Grid<Tile>>,
    pub cells_drawn: usize,
    pub faces: Vec<Face>,
    pub mines_left: i32,
    pub clock: Vec<u32>,
    pub options: Options,
    pub panel: Option<Panel>,
    pub extras: Vec<Extra>,
    pub announced: Vec<Message>,
    pub sounds: Vec<Sound>,
    pub is_closed: bool,
}

impl Ui for Recorder {
    fn reset_board(&mut self, size: Size) {
        self.tiles = Some(Grid::filled(size, Tile::Covered));
    }

    fn show_cell(&mut self, pos: Pos, tile: Tile) {
        self.cells_drawn += 1;
        self.tiles.as_mut().unwrap()[pos] = tile;
    }

    fn show_face(&mut self, face: Face) {
        self.faces.push(face);
    }

    fn show_mines_left(&mut self, count: i32) {
        self.mines_left = count;
    }

    fn show_clock(&mut self, seconds: u32) {
        self.clock.push(seconds);
    }

    fn show_options(&mut self, options: &Options) {
        self.options = options.clone();
    }

    fn show_panel(&mut self, panel: Option<Panel>) {
        self.panel = panel;
    }

    fn show_extra(&mut self, extra: Extra) {
        self.extras.push(extra);
    }

    fn announce(&mut self, message: Message) {
        self.announced.push(message);
    }

    fn play_sound(&mut self, sound: Sound) {
        self.sounds.push(sound);
    }

    fn close(&mut self) {
        self.is_closed = true;
    }
}

#[derive(Clone, Default)]
pub struct TestClock {
    awake_time: Rc<Cell<Duration>>,
    suspended_time: Rc<Cell<Duration>>,
}

impl TestClock {
    pub fn pass(&self, ms: u64) {
        self.awake_time
            .update(|time| time + Duration::from_millis(ms));
    }

    pub fn suspend(&self, ms: u64) {
        self.suspended_time
            .update(|time| time + Duration::from_millis(ms));
    }
}

impl Clock for TestClock {
    fn now(&self) -> Duration {
        self.awake_time.get()
    }

    fn get_suspended_time(&self) -> Duration {
        self.suspended_time.get()
    }

    fn date_ms(&self) -> i64 {
        1_800_000_000_000 + self.awake_time.get().as_millis() as i64
    }
}

/// As the programs start: with the stored settings, and any game left unfinished.
pub fn setup(
    home: Option<&Path>,
    clock: &TestClock,
    seed: Option<u64>,
    start: Option<Start>,
) -> Setup {
    let mut store = Store::new(home.map(Folders::all_in));
    let mut settings = store.load_settings();
    settings.language.get_or_insert("en".into());
    store.assume_settings(&settings);
    Setup::new(
        Box::new(clock.clone()),
        Seeds::new(seed),
        store,
        settings,
        start,
    )
}

pub fn board(rows: &str) -> Option<Start> {
    Some(Start::File(
        formats::read(Format::Text, rows.replace('/', "\n").as_bytes()).unwrap(),
    ))
}

/// A game that counts for a best time although the test knows its mines: a stored one in which
/// nothing has happened yet.
pub fn unaided(rows: &str) -> Option<Start> {
    Some(Start::Resume(Record::of_board(layout(rows))))
}

pub fn history(home: &Path) -> Vec<GameSummary> {
    Store::new(Some(Folders::all_in(home)))
        .with_history(|history| history.entries())
        .unwrap()
}

/// The path of a file in `tests/data`.
pub fn get_data_path(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests/data")
        .join(name)
}

/// Imports `paths` into `store`, to the end.
pub fn run_import(
    store: &mut Store,
    paths: &[PathBuf],
    ownership: Ownership,
) -> (ImportTotals, Vec<FileReport>) {
    let options = ImportOptions {
        paths: paths.into(),
        ownership: Some(ownership),
        encoding: None,
    };
    let mut import = Import::start(options, store);
    let mut reports = Vec::new();
    while !import.is_done() {
        reports.extend(import.step(store).unwrap());
    }
    (import.totals().clone(), reports)
}

pub struct Table {
    pub app: App<Recorder>,
    pub clock: TestClock,
}

impl Table {
    pub fn new(home: Option<&Path>, seed: Option<u64>, start: Option<Start>) -> Self {
        let clock = TestClock::default();
        let mut app = App::new(Recorder::default(), setup(home, &clock, seed, start), || ());
        app.finish_jobs();
        Self { app, clock }
    }

    pub fn on(rows: &str) -> Self {
        Self::new(None, None, board(rows))
    }

    pub fn seeded(level: &str, seed: u64) -> Self {
        Self::new(
            None,
            Some(seed),
            Some(Start::Level(
                level.parse::<winmine::grid::Spec>().unwrap().into(),
            )),
        )
    }

    pub fn ui(&self) -> &Recorder {
        self.app.ui()
    }

    pub fn tiles(&self) -> &Grid<Tile> {
        self.ui().tiles.as_ref().unwrap()
    }

    pub fn picture(&self) -> String {
        picture(self.tiles())
    }

    pub fn timer(&self) -> u32 {
        *self.ui().clock.last().unwrap()
    }

    pub fn wait(&mut self, ms: u64) {
        self.clock.pass(ms);
        self.app.tick();
        self.app.finish_jobs();
    }

    pub fn command(&mut self, command: impl Into<Command>) {
        self.app.command(command.into());
        self.app.finish_jobs();
    }

    pub fn configure(&mut self, change: impl FnOnce(&mut Settings)) {
        let mut settings = self.ui().options.settings.clone();
        change(&mut settings);
        self.command(Command::Configure(settings));
    }

    /// Answers the name prompt.
    pub fn name(&mut self, name: &str) {
        self.command(ArchiveCommand::Type(name.into()));
        self.command(ArchiveCommand::ConfirmName);
    }

    /// Saves the game on the screen.
    pub fn save_as(&mut self, path: PathBuf) {
        self.command(ArchiveCommand::ChooseToSave(Subject::Shown));
        self.command(ArchiveCommand::SaveAs(path));
    }

    pub fn click(&mut self, button: Button, pos: Pos) {
        for action in [Action::Move, Action::Press(button), Action::Release(button)] {
            self.app.pointer(action, Spot::Field(Point::centre_of(pos)));
        }
        self.app.finish_jobs();
    }

    pub fn open(&mut self, row: u8, col: u8) {
        self.click(Button::Left, at(row, col));
    }

    pub fn mark(&mut self, row: u8, col: u8) {
        self.click(Button::Right, at(row, col));
    }

    /// Wins on [`BEGINNER`] in that time.
    pub fn win_beginner(&mut self, ms: u64) {
        self.open(0, 0);
        self.wait(ms);
        self.open(8, 0);
    }

    /// The last extra of some kind.
    pub fn last<T>(&self, kind: impl Fn(&Extra) -> Option<T>) -> T {
        self.ui().extras.iter().rev().find_map(kind).unwrap()
    }

    /// All the extras so far, as an interface keeps them.
    pub fn scene(&self) -> winmine::ui::Scene {
        let mut scene = winmine::ui::Scene::default();
        self.ui()
            .extras
            .iter()
            .for_each(|extra| scene.show_extra(extra.clone()));
        scene
    }

    pub fn advice(&self) -> Advice {
        self.last(|extra| {
            if let Extra::Advice(advice) = extra {
                Some(advice.clone().unwrap_or_default())
            } else {
                None
            }
        })
    }

    pub fn advice_text(&self) -> String {
        self.advice()
            .speech()
            .iter()
            .map(english)
            .collect::<Vec<_>>()
            .join(" ")
    }

    pub fn hint(&mut self) -> String {
        self.command(AssistCommand::Hint);
        self.advice_text()
    }

    pub fn notices(&self) -> Vec<String> {
        self.ui()
            .extras
            .iter()
            .filter_map(|extra| {
                if let Extra::Notice(notice) = extra {
                    Some(english(notice))
                } else {
                    None
                }
            })
            .collect()
    }

    pub fn figures(&self) -> Vec<String> {
        let line = |line: &winmine::analysis::figures::Figure| {
            format!("{} {}", english(&line.name), english(&line.value))
        };
        self.last(|extra| {
            if let Extra::Figures(table) = extra {
                Some(table.iter().map(line).collect())
            } else {
                None
            }
        })
    }

    pub fn statistics(&mut self) -> Statistics {
        self.statistics_of(None)
    }

    pub fn statistics_of(&mut self, query: Option<Query>) -> Statistics {
        self.command(ArchiveCommand::ShowStatistics(query));
        self.last(|extra| {
            if let Extra::Statistics(shown) = extra {
                shown.clone()
            } else {
                None
            }
        })
    }

    /// The Beginner line of the classic list.
    pub fn best(&mut self) -> Option<(u32, String)> {
        self.command(Command::ClosePanel);
        self.command(ArchiveCommand::ShowBestTimes);
        let Some(Panel::BestTimes { times, .. }) = &self.ui().panel else {
            panic!("no list")
        };
        times[0].clone().map(|best| (best.time_ms, best.name))
    }
}
