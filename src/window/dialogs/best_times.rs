//! The name prompt, and Fastest Mine Sweepers.

use egui::{Align, Grid, Label, Layout, Ui};

use super::form::{Ending, Form, button_row, last_row};
use crate::analysis::statistics::BestTime;
use crate::deal::FirstClick;
use crate::grid::Level;
use crate::message::msg;
use crate::record::NAME_LENGTH;
use crate::ui::{ArchiveCommand, best_time_row};
use crate::window::widgets::text_box;

/// A fast player's last clicks arrive after the win, and must not press OK.
const STRAY_CLICK_SECONDS: f64 = 0.5;

pub fn name_prompt(ui: &mut Ui, form: &mut Form, level: Level) {
    form.scene.use_system_fonts(ui.ctx());
    form.show(ui, 180.0, |ui, form| {
        ui.vertical_centered(|ui| {
            ui.label(form.say(msg!("name-prompt", level = level.key())));
            ui.add_space(30.0);
            let mut name = form.say(form.scene.panel_text());
            let label = form.say(msg!("your-name"));
            if text_box(
                ui,
                &mut name,
                &label,
                126.0,
                NAME_LENGTH,
                Form::lacks_focus(ui),
            )
            .changed()
            {
                form.ask(ArchiveCommand::Type(name));
            }
            ui.add_space(10.0);
            let is_entered = form.enter;
            if form.button(ui, msg!("ok")) && ui.time() > STRAY_CLICK_SECONDS
                || is_entered
                || form.escape
            {
                form.finish(ArchiveCommand::ConfirmName);
            }
        });
    });
}

pub fn list(
    ui: &mut Ui,
    form: &mut Form,
    rule: FirstClick,
    times: &[Option<BestTime>; 3],
    is_resetting: &mut bool,
) {
    if times.iter().flatten().any(|best| !best.name.is_ascii()) {
        form.scene.use_system_fonts(ui.ctx());
    }
    form.show(ui, 290.0, |ui, form| {
        if rule != FirstClick::Safe {
            ui.label(form.say(msg!("best-times-rule", rule = rule.name())));
        }
        Grid::new("times")
            .spacing([12.0, 2.0])
            .num_columns(3)
            .show(ui, |ui| {
                for (level, best) in Level::ALL.into_iter().zip(times) {
                    let [level, time, name] =
                        best_time_row(level, best.as_ref()).map(|cell| form.say(cell));
                    ui.label(level);
                    ui.label(time);
                    ui.add(Label::new(name).wrap());
                    ui.end_row();
                }
            });
        if *is_resetting {
            ui.label(form.say(msg!("reset-question")));
            let row = ui.push_id("question", |ui| {
                button_row(ui, form, [msg!("reset"), msg!("cancel")], true)
            });
            let [reset, cancel] = row.inner;
            *is_resetting = !(cancel || reset || form.escape);
            if reset {
                form.ask(ArchiveCommand::ResetBestTimes(rule));
            }
        } else {
            let ok = last_row(ui, |ui| {
                let ok = form.first_button(ui, msg!("ok"));
                let left = Layout::left_to_right(Align::Center);
                *is_resetting = ui
                    .with_layout(left, |ui| form.button(ui, msg!("reset-scores")))
                    .inner;
                ok
            });
            form.ending = (ok || form.enter || form.escape).then_some(Ending::Cancelled);
        }
    });
}
