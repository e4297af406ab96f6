//! The modal dialogs, each in a window of its own.

mod best_times;
mod custom;
mod form;
mod help;
mod lessons;
mod options;
mod questions;

use std::mem::{Discriminant, discriminant};

use egui::{Ui, Vec2};
use form::{Ending, Form};

use super::egui_ui::EguiUi;
use super::host::DialogWindow;
use crate::message::{Message, msg};
use crate::settings::Settings;
use crate::ui::table::{Choice, DialogKind};
use crate::ui::{ArchiveCommand, Command, Kind, Panel};

/// A dialog with its own state.
enum Dialog {
    Custom(custom::Custom),
    /// With the settings that Cancel goes back to.
    Options(Settings),
    Help {
        page: usize,
    },
    About,
    /// With the lesson that is shown.
    Practice(Kind),
    /// Whatever the application is asking. Its state is whether Reset Scores wants confirming.
    Panel {
        kind: Discriminant<Panel>,
        is_resetting: bool,
    },
}

#[derive(Default)]
pub struct Dialogs {
    /// Each with the id of its window. Only the last shows: a panel may come over another dialog.
    open: Vec<(u64, Dialog)>,
    last_id: u64,
}

impl Dialogs {
    pub fn is_open(&self) -> bool {
        !self.open.is_empty()
    }

    fn push(&mut self, dialog: Dialog) {
        self.last_id += 1;
        self.open.push((self.last_id, dialog));
    }

    pub fn open(&mut self, kind: DialogKind, scene: &EguiUi) {
        self.push(match kind {
            DialogKind::Custom => {
                Dialog::Custom(custom::Custom::new(scene.options.difficulty.spec()))
            }
            DialogKind::Options => Dialog::Options(scene.settings().clone()),
            DialogKind::Help => Dialog::Help { page: 0 },
            DialogKind::Practice => Dialog::Practice(lessons::next_lesson(scene)),
            DialogKind::About => Dialog::About,
        });
    }

    /// Opens and closes a window as the application's panel comes and goes.
    pub fn follow_panel(&mut self, scene: &EguiUi) {
        let wanted = scene.panel.as_ref().map(discriminant);
        let shown = |dialog: &Dialog| {
            if let Dialog::Panel { kind, .. } = dialog {
                Some(*kind)
            } else {
                None
            }
        };
        self.open
            .retain(|(_, dialog)| shown(dialog).is_none_or(|kind| Some(kind) == wanted));
        if let Some(kind) = wanted
            && !self.open.iter().any(|(_, dialog)| shown(dialog).is_some())
        {
            self.push(Dialog::Panel {
                kind,
                is_resetting: false,
            });
        }
    }

    fn title(dialog: &Dialog, scene: &EguiUi) -> Message {
        match (dialog, &scene.panel) {
            (Dialog::Custom(_), _) => msg!("custom-title"),
            (Dialog::Options(_), _) => msg!("options-title"),
            (Dialog::Help { .. }, _) => msg!("help-title"),
            (Dialog::Practice(_), _) => msg!("practice-title"),
            (Dialog::About, _) => msg!("about-title"),
            (Dialog::Panel { .. }, Some(Panel::BestTimes { .. })) => msg!("best-times-title"),
            (Dialog::Panel { .. }, Some(Panel::NamePrompt { .. })) => msg!("name-title"),
            (Dialog::Panel { .. }, _) => msg!("title"),
        }
    }

    pub fn window(&self, scene: &EguiUi) -> Option<DialogWindow> {
        let (id, dialog) = self.open.last()?;
        Some(DialogWindow {
            id: *id,
            title: scene.say(Self::title(dialog, scene)),
            resizable_pt: None,
            raises: 0,
        })
    }

    /// As Cancel, Esc or the title bar's close button does.
    pub fn cancel(&mut self, scene: &EguiUi) -> Option<Choice> {
        match self.open.pop()?.1 {
            Dialog::Options(before) => {
                let Settings {
                    position,
                    position_px,
                    ..
                } = *scene.settings();
                Some(
                    Command::Configure(Settings {
                        position,
                        position_px,
                        ..before
                    })
                    .into(),
                )
            }
            Dialog::Panel { .. } if matches!(scene.panel, Some(Panel::NamePrompt { .. })) => {
                Some(ArchiveCommand::ConfirmName.into())
            }
            Dialog::Panel { .. } => Some(Command::ClosePanel.into()),
            Dialog::Custom(_) | Dialog::Help { .. } | Dialog::About | Dialog::Practice(_) => None,
        }
    }

    /// Shows the dialog of that window, and returns what it asks for.
    pub fn ui(&mut self, id: u64, ui: &mut Ui, scene: &EguiUi, room_pt: Vec2) -> Vec<Choice> {
        let Some((_, dialog)) = self.open.last_mut().filter(|open| open.0 == id) else {
            return Vec::new();
        };
        let title = scene.say(Self::title(dialog, scene));
        ui.ctx()
            .accesskit_node_builder(egui::accesskit_root_id(), |window| {
                window.set_role(egui::accesskit::Role::Dialog);
                window.set_label(title);
            });
        let mut form = Form::new(ui, scene, room_pt);
        match (&mut *dialog, &scene.panel) {
            (Dialog::Custom(custom), _) => custom.show(ui, &mut form),
            (Dialog::Options(_), _) => options::show(ui, &mut form),
            (Dialog::Help { page }, _) => help::contents(ui, &mut form, page),
            (Dialog::Practice(kind), _) => lessons::practice(ui, &mut form, kind),
            (Dialog::About, _) => help::about(ui, &mut form),
            (Dialog::Panel { is_resetting, .. }, Some(panel)) => match panel {
                Panel::NamePrompt { level, .. } => best_times::name_prompt(ui, &mut form, *level),
                Panel::BestTimes { rule, times } => {
                    best_times::list(ui, &mut form, *rule, times, is_resetting)
                }
                Panel::NoDeal { cause, retry } => questions::no_deal(ui, &mut form, cause, *retry),
                Panel::WhoseGames(paths) => questions::whose_games(ui, &mut form, paths),
                Panel::Unsaved { games, cause } => questions::unsaved(ui, &mut form, *games, cause),
            },
            (Dialog::Panel { .. }, None) => {}
        }
        match form.ending {
            Some(Ending::Cancelled) => form.choices.extend(self.cancel(scene)),
            Some(Ending::Done) => _ = self.open.pop(),
            None => {}
        }
        form.choices
    }
}
