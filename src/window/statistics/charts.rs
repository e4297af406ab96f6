//! The chart of one figure, game by game, or of the best time at each 3BV.

use egui::{Align, Align2, Layout, Sense, Ui, vec2};
use egui_plot::{AxisHints, HoverPosition, Line, Plot, PlotUi, Points, uniform_grid_spacer};

use crate::analysis::statistics::{ChartKind, Statistics};
use crate::message::{Message, msg, percent, seconds};
use crate::window::egui_ui::EguiUi;
use crate::window::theme;

/// 1, 2 or 5 times a power of ten, so that an axis up to `most` gets at most that many `steps`.
fn round_step(most: f64, steps: f64) -> f64 {
    let power = 10_f64.powf((most / steps).log10().floor());
    let step = [1.0, 2.0, 5.0]
        .into_iter()
        .find(|step| step * power * steps >= most);
    step.unwrap_or(10.0) * power
}

/// What to say of the point under the pointer.
fn describe(statistics: &Statistics, at: [f64; 2]) -> Option<Message> {
    let game = &statistics.chart.iter().find(|point| point.at == at)?.game;
    let value = match statistics.query.chart {
        ChartKind::Figure(measure) => measure.text(game)?,
        ChartKind::WinRate => percent(at[1] / 100.0),
        ChartKind::BestByBbbv => seconds(game.time_ms),
    };
    Some(msg!(
        "chart-point",
        value = value,
        bbbv = game.bbbv,
        date = game.date("%Y-%m-%d")
    ))
}

/// The axes and the grid. It cannot be moved, and pointing at a game describes it.
fn plot<'a>(scene: &'a EguiUi, statistics: &'a Statistics) -> Plot<'a> {
    let is_rate = statistics.query.chart == ChartKind::WinRate;
    // Numbers that stand closer than this spacing would be faded out.
    let unfaded = |axis: AxisHints<'static>| axis.label_spacing(10.0..=11.0);
    Plot::new("chart")
        .include_x(0.0)
        .include_x(10.0)
        .include_y(0.0)
        .include_y(if is_rate { 100.0 } else { 1.0 })
        .custom_x_axes(vec![unfaded(AxisHints::new_x())])
        .custom_y_axes(vec![unfaded(AxisHints::new_y()).min_thickness(24.0)])
        .x_grid_spacer(uniform_grid_spacer(|x| [round_step(x.bounds.1, 4.0); 3]))
        .y_grid_spacer(uniform_grid_spacer(|y| [round_step(y.bounds.1, 6.0); 3]))
        .label_formatter(|hover| match *hover {
            HoverPosition::NearDataPoint { position, .. } => {
                describe(statistics, [position.x, position.y]).map(|words| scene.say(words))
            }
            HoverPosition::Elsewhere { .. } => None,
        })
        .show_grid(!statistics.chart.is_empty())
        .show_crosshair(false)
        .sense(Sense::hover())
        .allow_zoom(false)
        .allow_drag(false)
        .allow_scroll(false)
        .allow_boxed_zoom(false)
}

/// It takes the width that is left.
pub fn ui(ui: &mut Ui, scene: &EguiUi, statistics: &Statistics, height: f32) {
    let kind = statistics.query.chart;
    let title = scene.say(match kind {
        ChartKind::Figure(measure) => msg!("chart-of-wins", figure = measure.name()),
        ChartKind::WinRate => msg!("chart-win-rate"),
        ChartKind::BestByBbbv => msg!("chart-best-by-bbbv"),
    });
    let points: Vec<[f64; 2]> = statistics.chart.iter().map(|point| point.at).collect();
    let is_empty = points.is_empty();
    let size = vec2(ui.available_width(), height);
    let plot = plot(scene, statistics).width(size.x).height(height - 20.0);
    let color = scene
        .chrome()
        .selected
        .lerp_to_gamma(scene.chrome().text, 0.3);
    let draw = |plot: &mut PlotUi| match kind {
        ChartKind::WinRate => plot.line(Line::new("rate", points).width(1.5).color(color)),
        _ => plot.points(
            Points::new("games", points)
                .shape(egui_plot::MarkerShape::Square)
                .radius(if statistics.chart.len() < 200 {
                    3.5
                } else {
                    2.0
                })
                .color(color),
        ),
    };
    ui.allocate_ui_with_layout(size, Layout::top_down(Align::Center), |ui| {
        ui.label(&title);
        let shown = plot.show(ui, draw).response.accessible_name(title);
        if is_empty {
            ui.painter().text(
                shown.rect.center(),
                Align2::CENTER_CENTER,
                scene.say(msg!("chart-empty")),
                theme::font(),
                scene.chrome().text,
            );
        }
    });
}
