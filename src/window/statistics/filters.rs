//! The drop-down lists that choose the games and the chart.

use egui::{ComboBox, Key, Ui};
use strum::VariantArray;

use crate::analysis::records::Measure;
use crate::analysis::statistics::{ChartKind, Query, Results, Statistics};
use crate::deal::FirstClick;
use crate::grid::{Level, Spec};
use crate::message::{Message, msg};
use crate::record::Outcome;
use crate::window::egui_ui::EguiUi;
use crate::window::widgets::keep_vertical_arrows;

/// Up and down step through the choices, whether the list is open or closed.
fn drop_down<T: Copy + PartialEq>(
    ui: &mut Ui,
    scene: &EguiUi,
    name: Message,
    width: f32,
    value: &mut T,
    choices: &[(T, Message)],
) {
    let at = choices
        .iter()
        .position(|choice| choice.0 == *value)
        .unwrap_or(0);
    let revealed_id = ui.make_persistent_id((name.id, "scrolled to"));
    let revealed: Option<usize> = ui.data_mut(|data| data.remove_temp(revealed_id));
    let list = ComboBox::from_id_salt(name.id)
        .width(width)
        .selected_text(scene.text.say(&choices[at].1));
    let list = list.show_ui(ui, |ui| {
        if !ui.is_sizing_pass() {
            ui.data_mut(|data| data.insert_temp(revealed_id, at));
        }
        for (index, (choice, label)) in choices.iter().enumerate() {
            let item = ui.selectable_label(index == at, scene.text.say(label));
            if index == at && revealed != Some(at) {
                item.scroll_to_me(None);
            }
            if item.clicked() {
                *value = *choice;
                ui.close();
            }
        }
    });
    let list = list.response.accessible_name(scene.say(name));
    if list.clicked() {
        list.request_focus();
    }
    if list.has_focus() {
        keep_vertical_arrows(ui, list.id);
        let presses = |key| ui.input(|input| input.num_presses(key)) as isize;
        let steps = presses(Key::ArrowDown) - presses(Key::ArrowUp);
        if let Some(choice) = choices
            .get(at.saturating_add_signed(steps))
            .filter(|_| steps != 0)
        {
            *value = choice.0;
        }
    }
}

type Choices<T> = Vec<(T, Message)>;

/// Those that have been played, the usual ones, and the one that is shown.
fn boards(scene: &EguiUi, statistics: &Statistics) -> Choices<(Spec, FirstClick)> {
    let mut boards = statistics.ledger.boards.clone();
    let usual = Level::ALL
        .map(Level::spec)
        .into_iter()
        .chain([Spec::SMALL_BEGINNER]);
    let usual = usual.map(|spec| (spec, scene.settings().first_click));
    for board in usual.chain([(statistics.query.spec, statistics.query.rule)]) {
        if !boards.contains(&board) {
            boards.push(board);
        }
    }
    let name = |(spec, rule): (Spec, FirstClick)| {
        msg!("board-and-rule", board = spec.name(), rule = rule.name())
    };
    boards
        .into_iter()
        .map(|board| (board, name(board)))
        .collect()
}

fn results() -> Choices<Results> {
    let outcomes = [Outcome::Won, Outcome::Lost, Outcome::Unfinished];
    let mut results = vec![(Results::All, msg!("filter-any-result"))];
    results.extend(outcomes.map(|outcome| (Results::Only(outcome), outcome.name())));
    results.push((Results::BestByBbbv, msg!("best-by-bbbv")));
    results
}

fn dates() -> Choices<Option<u16>> {
    let mut dates = vec![(None, msg!("filter-any-date"))];
    dates.extend([1, 7, 30, 365].map(|days| (Some(days), msg!("filter-days", days = days))));
    dates
}

fn charts() -> Choices<ChartKind> {
    let figures = Measure::VARIANTS
        .iter()
        .map(|&measure| (ChartKind::Figure(measure), measure.name()));
    let others = [
        (ChartKind::WinRate, msg!("total-win-rate")),
        (ChartKind::BestByBbbv, msg!("best-by-bbbv")),
    ];
    figures
        .chain(others)
        .map(|(kind, name)| (kind, msg!("chart-of", figure = name)))
        .collect()
}

/// Returns the query that the lists now stand at.
pub fn ui(ui: &mut Ui, scene: &EguiUi, statistics: &Statistics) -> Query {
    let mut query = statistics.query;
    let mut board = (query.spec, query.rule);
    let boards = boards(scene, statistics);
    let others = statistics.ledger.others.len();
    let owners = [
        (false, msg!("filter-mine")),
        (true, msg!("filter-others", count = others)),
    ];
    let styles = [
        (None, msg!("filter-any-style")),
        (Some(false), msg!("style-flags")),
        (Some(true), msg!("figure-no-flag")),
    ];
    ui.horizontal_wrapped(|ui| {
        drop_down(ui, scene, msg!("column-board"), 160.0, &mut board, &boards);
        let name = msg!("figure-player");
        drop_down(ui, scene, name, 96.0, &mut query.of_others, &owners);
        let name = msg!("column-result");
        drop_down(ui, scene, name, 96.0, &mut query.results, &results());
        let name = msg!("filter-style");
        drop_down(ui, scene, name, 86.0, &mut query.no_flag, &styles);
        let name = msg!("column-date");
        drop_down(ui, scene, name, 96.0, &mut query.days, &dates());
        drop_down(ui, scene, msg!("chart"), 130.0, &mut query.chart, &charts());
    });
    (query.spec, query.rule) = board;
    query
}
