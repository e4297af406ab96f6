//! The controls under the analysis board and under a puzzle.

use egui::Ui;

use crate::message::msg;
use crate::ui::{Command, Desk, Seen, StageCommand};
use crate::window::egui_ui::EguiUi;
use crate::window::widgets::sized_button;

pub const HEIGHT_PT: f32 = 51.0;

pub fn ui(ui: &mut Ui, scene: &EguiUi, desk: &Desk) -> Option<Command> {
    let mut command = None;
    ui.spacing_mut().item_spacing.x = 3.0;
    let mut offer = |ui: &mut Ui, label, is_down, pressed: Command| {
        if sized_button(ui, scene, label, 22.0, is_down).clicked() {
            command = Some(pressed);
        }
    };
    match *desk {
        Desk::Practice { ref heading } => {
            ui.add(egui::Label::new(scene.text.say(heading)).truncate());
            ui.horizontal(|ui| {
                offer(
                    ui,
                    msg!("next-puzzle"),
                    None,
                    StageCommand::NextPuzzle.into(),
                );
                offer(ui, msg!("close"), None, Command::LeaveMode);
            });
        }
        Desk::Analysis { brush, mines } => {
            ui.horizontal(|ui| {
                let numbers =
                    (0..=8).map(|number| (Seen::Open(number), msg!("verbatim", text = number)));
                for (seen, label) in numbers.chain([(Seen::Covered, msg!("brush-covered"))]) {
                    offer(
                        ui,
                        label,
                        Some(seen == brush),
                        StageCommand::Brush(seen).into(),
                    );
                }
            });
            ui.horizontal(|ui| {
                offer(
                    ui,
                    msg!("verbatim", text = "–"),
                    None,
                    StageCommand::SetMines(mines.saturating_sub(1)).into(),
                );
                ui.label(scene.say(msg!("mines-in-all", mines = mines)));
                offer(
                    ui,
                    msg!("verbatim", text = "+"),
                    None,
                    StageCommand::SetMines(mines + 1).into(),
                );
                offer(ui, msg!("cover-all"), None, StageCommand::CoverAll.into());
                offer(ui, msg!("copy"), None, Command::Copy);
                offer(ui, msg!("close"), None, Command::LeaveMode);
            });
        }
    }
    command
}
