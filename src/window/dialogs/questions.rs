//! The questions that the application asks when something cannot be done as promised.

use egui::Ui;

use super::form::{Ending, Form, button_row};
use crate::deal::FirstClick;
use crate::message::{Message, msg};
use crate::record::Ownership;
use crate::ui::table::{Choice, Pick};
use crate::ui::{ArchiveCommand, Command, StageCommand, Subject};

/// A promise that cannot be kept is never quietly dropped: the player chooses.
pub fn no_deal(ui: &mut Ui, form: &mut Form, cause: &Message, retry: Option<FirstClick>) {
    form.show(ui, 320.0, |ui, form| {
        ui.label(form.say(cause.clone()));
        let [ordinary, again, cancel] = if retry.is_some() {
            button_row(
                ui,
                form,
                [msg!("deal-ordinary"), msg!("try-again"), msg!("cancel")],
                true,
            )
        } else {
            let [ordinary, cancel] =
                button_row(ui, form, [msg!("deal-ordinary"), msg!("cancel")], true);
            [ordinary, false, cancel]
        };
        if let Some(rule) = retry
            .filter(|_| again)
            .or(ordinary.then_some(FirstClick::Safe))
        {
            form.finish(StageCommand::Deal(rule));
        } else if cancel || form.escape {
            form.ending = Some(Ending::Cancelled);
        }
    });
}

pub fn unsaved(ui: &mut Ui, form: &mut Form, games: usize, cause: &Message) {
    form.scene.use_system_fonts(ui.ctx());
    form.show(ui, 380.0, |ui, form| {
        ui.label(form.say(msg!("unsaved", games = games)));
        // The newest notice may say why Save As has just failed.
        let newest_notice = form
            .scene
            .notices
            .first()
            .filter(|notice| notice.id != cause.id);
        for line in [cause].into_iter().chain(newest_notice) {
            ui.label(form.say(line.clone()));
        }
        let labels = [
            msg!("try-again"),
            msg!("save-as"),
            msg!("exit-anyway"),
            msg!("cancel"),
        ];
        match button_row(ui, form, labels, true) {
            [true, ..] => form.ask(Command::Exit),
            [_, true, ..] => form.ask(Choice::Pick(Pick::Save(Subject::Unsaved))),
            [_, _, true, _] => form.ask(ArchiveCommand::ExitUnsaved),
            [.., cancel] => form.ending = (cancel || form.escape).then_some(Ending::Cancelled),
        }
    });
}

pub fn whose_games(ui: &mut Ui, form: &mut Form, paths: &[std::path::PathBuf]) {
    form.show(ui, 340.0, |ui, form| {
        ui.label(form.say(msg!("whose-games")));
        ui.colored_label(
            form.scene.chrome().greyed(),
            form.say(msg!("whose-games-note")),
        );
        match button_row(
            ui,
            form,
            [
                msg!("games-are-mine"),
                msg!("games-are-others"),
                msg!("cancel"),
            ],
            true,
        ) {
            [false, false, cancel] => {
                form.ending = (cancel || form.escape).then_some(Ending::Cancelled)
            }
            [is_own, ..] => form.finish(ArchiveCommand::ImportAs {
                paths: paths.into(),
                ownership: if is_own {
                    Ownership::Own
                } else {
                    Ownership::Other
                },
            }),
        }
    });
}
