//! The Statistics window: totals, records, a chart and the list of games, for one board and rule.

mod charts;
mod filters;
mod list;
mod totals;

use egui::{CentralPanel, Key, ScrollArea, Ui, Vec2, vec2};
use list::{List, ROW_PT, Wish};

use super::egui_ui::EguiUi;
use super::host::DialogWindow;
use super::widgets::{button, is_pressed};
use crate::analysis::statistics::{Query, Statistics};
use crate::message::{msg, seconds};
use crate::record::Ownership;
use crate::ui::table::{Choice, Pick};
use crate::ui::{ArchiveCommand, Command, Subject};

const SIZE_PT: Vec2 = vec2(820.0, 540.0);
/// In less room than this, it scrolls.
const LEAST_PT: Vec2 = vec2(760.0, 360.0);

#[derive(Default)]
pub struct StatisticsWindow {
    /// How often it has been asked for, each of which brings it to the front.
    summonses: u64,
    /// What it showed when it closed to let a game be watched.
    query_to_resume: Option<Query>,

    list: List,
    /// The games that the player is being asked about deleting.
    deleting: Option<Vec<i64>>,
    /// Whether that question was on show in the last frame.
    has_asked: bool,
    choice: Option<Choice>,
}

impl StatisticsWindow {
    /// `room_pt` is the most that a window's contents may take.
    pub fn window(&self, id: u64, scene: &EguiUi, room_pt: Vec2) -> DialogWindow {
        DialogWindow {
            id,
            title: scene.say(msg!("statistics-title")),
            resizable_pt: Some(
                [SIZE_PT, LEAST_PT + Vec2::splat(20.0)].map(|size| size.min(room_pt)),
            ),
            raises: self.summonses,
        }
    }

    /// The player has asked for it. Returns the query to go on with, if there is one.
    pub fn summon(&mut self, scene: &EguiUi) -> Option<Query> {
        self.summonses += 1;
        scene
            .statistics
            .as_ref()
            .map(|shown| shown.query)
            .or(self.query_to_resume.take())
    }

    pub fn step_aside(&mut self, scene: &EguiUi) {
        self.query_to_resume = scene.statistics.as_ref().map(|shown| shown.query);
    }

    pub fn ui(&mut self, ui: &mut Ui, scene: &EguiUi) -> Option<Choice> {
        let statistics = scene.statistics.as_ref()?;
        scene.use_system_fonts(ui.ctx());
        if is_pressed(ui.ctx(), Key::Escape) && self.deleting.take().is_none() {
            self.choice = Some(ArchiveCommand::CloseStatistics.into());
        }
        CentralPanel::default().show(ui, |ui| self.scrolled_ui(ui, scene, statistics));
        self.choice.take()
    }

    fn scrolled_ui(&mut self, ui: &mut Ui, scene: &EguiUi, statistics: &Statistics) {
        let size = ui.available_size().max(LEAST_PT);
        ScrollArea::both()
            .id_salt("all")
            .auto_shrink(false)
            .show(ui, |ui| {
                ui.set_max_size(size);
                self.contents_ui(ui, scene, statistics);
            });
    }

    fn contents_ui(&mut self, ui: &mut Ui, scene: &EguiUi, statistics: &Statistics) {
        let query = filters::ui(ui, scene, statistics);
        self.ask(Some(query).filter(|query| *query != statistics.query));
        let records = &statistics.ledger.records;
        let chart_height = (ui.available_height() * 0.42).max(160.0);
        ui.horizontal_top(|ui| {
            if let Some(totals) = &statistics.totals {
                totals::ui(ui, scene, totals, records);
            }
            charts::ui(ui, scene, statistics, chart_height);
        });
        if statistics.totals.is_some() {
            totals::losses_ui(ui, scene, records);
        }
        self.ask(list::header_ui(ui, scene, statistics.query));
        let height = (ui.available_height() - 30.0).max(3.0 * ROW_PT);
        let wish = self.list.ui(ui, scene, statistics, height);
        let game = self.list.selected(&statistics.games);
        let id = game.map(|game| game.id);
        let chosen = self.list.chosen(&statistics.games);
        match wish.filter(|_| !chosen.is_empty()) {
            Some(Wish::Watch) => {
                self.choice = id.map(|id| ArchiveCommand::Watch(Subject::Stored(id)).into())
            }
            Some(Wish::Delete) => self.deleting = Some(chosen.clone()),
            None => _ = self.deleting.take_if(|asked| *asked != chosen),
        }
        self.has_asked &= self.deleting.is_some();
        ui.horizontal(|ui| {
            ui.set_height(23.0);
            if self.deleting.is_some() {
                self.question_ui(ui, scene, statistics, chosen);
            } else {
                self.buttons_ui(ui, scene, statistics, chosen);
            }
        });
    }

    fn ask(&mut self, query: Option<Query>) {
        if query.is_some() {
            self.choice = Some(ArchiveCommand::ShowStatistics(query).into());
        }
    }

    /// The keyboard goes to Cancel, so that no single key deletes a game.
    fn question_ui(
        &mut self,
        ui: &mut Ui,
        scene: &EguiUi,
        statistics: &Statistics,
        chosen: Vec<i64>,
    ) {
        let only = statistics.games.iter().find(|game| chosen == [game.id]);
        ui.label(scene.say(match only {
            Some(game) => msg!(
                "delete-question",
                result = game.outcome.name(),
                time = seconds(game.time_ms)
            ),
            None => msg!("delete-many-question", count = chosen.len()),
        }));
        ui.push_id("question", |ui| {
            let [delete, cancel] =
                [msg!("delete"), msg!("cancel")].map(|name| button(ui, scene, name));
            if !std::mem::replace(&mut self.has_asked, true) {
                cancel.request_focus();
            }
            // The question can open under the second half of a double click.
            let [delete, cancel] = [delete, cancel].map(|button| {
                button.clicked() && !button.double_clicked() && !button.triple_clicked()
            });
            if delete {
                self.choice = Some(ArchiveCommand::Delete(chosen).into());
            }
            self.deleting.take_if(|_| delete || cancel);
        });
    }

    fn buttons_ui(
        &mut self,
        ui: &mut Ui,
        scene: &EguiUi,
        statistics: &Statistics,
        chosen: Vec<i64>,
    ) {
        let query = statistics.query;
        let mut offer = |ui: &mut Ui, label, choice: Choice| {
            if button(ui, scene, label).clicked() {
                self.choice = Some(choice);
            }
        };
        ui.add_enabled_ui(chosen.len() == 1, |ui| {
            let subject = Subject::Stored(chosen.first().copied().unwrap_or_default());
            offer(ui, msg!("watch"), ArchiveCommand::Watch(subject).into());
            offer(ui, msg!("retry"), ArchiveCommand::Retry(subject).into());
            offer(ui, msg!("export"), Choice::Pick(Pick::Save(subject)));
        });
        ui.add_enabled_ui(!chosen.is_empty(), |ui| {
            if button(ui, scene, msg!("delete")).clicked() {
                self.deleting = Some(chosen.clone());
            }
            let label = if query.of_others {
                msg!("games-are-mine")
            } else {
                msg!("games-are-not-mine")
            };
            offer(
                ui,
                label,
                ArchiveCommand::Claim {
                    ids: chosen,
                    ownership: if query.of_others {
                        Ownership::Own
                    } else {
                        Ownership::Other
                    },
                }
                .into(),
            );
        });
        if button(ui, scene, msg!("select-all")).clicked() {
            self.list.select_all(&statistics.games);
            ui.request_repaint();
        }
        offer(
            ui,
            msg!("play-this-size"),
            Command::Choose(query.spec.into()).into(),
        );
        offer(ui, msg!("export-csv"), Choice::Pick(Pick::ExportCsv));
        ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
            offer(ui, msg!("close"), ArchiveCommand::CloseStatistics.into());
        });
    }
}
