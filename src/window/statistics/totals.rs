//! The player's totals and records, as two small tables.

use egui::{Grid, Ui};

use crate::analysis::figures::or_dash;
use crate::analysis::mistakes::Loss;
use crate::analysis::puzzles;
use crate::analysis::records::Records;
use crate::analysis::statistics::Totals;
use crate::message::{Message, msg, seconds};
use crate::window::egui_ui::EguiUi;

fn table_ui(
    ui: &mut Ui,
    scene: &EguiUi,
    name: &str,
    rows: impl Iterator<Item = (Message, Vec<String>)>,
) {
    Grid::new(name)
        .spacing([12.0, 1.0])
        .min_row_height(15.0)
        .show(ui, |ui| {
            for (name, values) in rows {
                ui.label(scene.say(name));
                values.into_iter().for_each(|value| _ = ui.label(value));
                ui.end_row();
            }
        });
}

/// One line: how many losses were bad luck, and which kind of step each mistake missed.
pub fn losses_ui(ui: &mut Ui, scene: &EguiUi, records: &Records) {
    let losses = &records.losses;
    let mistakes = losses.iter().filter_map(|(loss, &count)| match loss {
        Loss::Mistake(kind) => Some((
            count,
            msg!(
                "losses-of-kind",
                kind = puzzles::title(*kind),
                count = count
            ),
        )),
        Loss::BadLuck => None,
    });
    let (counts, kinds): (Vec<usize>, Vec<Message>) = mistakes.unzip();
    let luck = losses.get(&Loss::BadLuck).copied().unwrap_or(0);
    ui.label(scene.say(msg!(
        "losses",
        luck = luck,
        mistakes = counts.iter().sum::<usize>(),
        kinds = kinds
    )));
}

pub fn ui(ui: &mut Ui, scene: &EguiUi, totals: &Totals, records: &Records) {
    let totals = totals
        .table()
        .into_iter()
        .map(|(name, value)| (name, vec![value]));
    ui.vertical(|ui| table_ui(ui, scene, "totals", totals));
    ui.add_space(10.0);
    ui.vertical(|ui| {
        let heading = (
            msg!("records-best"),
            vec![
                scene.say(msg!("style-flags")),
                scene.say(msg!("figure-no-flag")),
            ],
        );
        let bests = records
            .bests
            .iter()
            .map(|(measure, texts)| (measure.name(), texts.to_vec()));
        let means = records.means.map(|(count, mean)| {
            (
                msg!("records-mean", count = count),
                vec![or_dash(mean.map(seconds))],
            )
        });
        ui.spacing_mut().item_spacing.y = 2.0;
        table_ui(ui, scene, "bests", [heading].into_iter().chain(bests));
        table_ui(ui, scene, "means", means.into_iter());
        let minutes = records.time_today_ms / 60_000;
        ui.label(scene.say(msg!(
            "records-today",
            played = records.played_today,
            won = records.won_today,
            minutes = minutes
        )));
    });
}
