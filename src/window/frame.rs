//! What the desktop shows of the main window: its title, its icon, and its first size and place.

use egui::{IconData, Vec2, ViewportBuilder, pos2};

use super::art;
use super::board::geometry::Geometry;
use super::egui_ui::EguiUi;
use super::host::APP_ID;
use crate::message::{msg, printable};
use crate::settings::Zoom;
use crate::ui::Phase;

pub fn title(scene: &EguiUi) -> String {
    let kind = match scene.options.phase {
        Phase::Analysing => Some(msg!("analysis-title")),
        Phase::Practising => Some(msg!("practice-title")),
        _ => scene
            .options
            .rule
            .is_no_guess()
            .then(|| scene.options.rule.name()),
    };
    let flag_mode = scene.options.is_flag_mode.then(|| msg!("flag-mode"));
    let parts = [Some(msg!("title")), kind, flag_mode].into_iter().flatten();
    let file = scene
        .replay
        .iter()
        .filter(|replay| !replay.name.is_empty())
        .map(|replay| printable(&replay.name));
    file.chain(parts.map(|part| scene.say(part)))
        .collect::<Vec<_>>()
        .join(" – ")
}

/// The screen is not known yet. The first frame corrects the size where it has to.
pub fn viewport(scene: &EguiUi) -> ViewportBuilder {
    let scale = scene.settings().zoom.map_or(2.0, Zoom::factor);
    let board = Geometry::new(scene.tiles.size(), scale, 1.0, Vec2::new(1920.0, 1200.0));
    let icon = art::icon();
    let rgba = icon
        .pixels()
        .iter()
        .flat_map(|pixel| pixel.to_array())
        .collect();
    let position = scene
        .settings()
        .position
        .map(|[x, y]| pos2(x as f32, y as f32));
    ViewportBuilder {
        position,
        ..ViewportBuilder::default()
    }
    .with_title(title(scene))
    .with_app_id(APP_ID)
    .with_icon(IconData {
        width: icon.width() as u32,
        height: icon.height() as u32,
        rgba,
    })
    .with_inner_size(board.extent_pt())
    .with_resizable(false)
    .with_maximize_button(false)
}
