//! The replay viewer's controls: play, step, speed, and a seek bar with the mistakes on it.

use egui::accesskit::Role;
use egui::{Rect, Sense, Shape, Stroke, Ui, WidgetInfo, pos2, vec2};

use crate::analysis::review::{Judged, Verdict};
use crate::message::{msg, percent, seconds};
use crate::ui::{Command, Layer, Replay, SPEEDS, ViewerCommand};
use crate::window::egui_ui::EguiUi;
use crate::window::widgets::{self, sized_button};

pub const HEIGHT_PT: f32 = 122.0;
const PACE_PT: f32 = 22.0;

fn guesses(scene: &EguiUi) -> impl Iterator<Item = &Judged> {
    scene
        .review
        .iter()
        .flatten()
        .filter(|judged| judged.is_guess())
}

pub fn controls_ui(ui: &mut Ui, scene: &EguiUi, replay: &Replay) -> Option<Command> {
    ui.spacing_mut().item_spacing.y = 3.0;
    let pause = pace_ui(ui, scene, replay);
    let mut command = seek_bar_ui(ui, scene, replay).or(pause).map(Command::from);
    let next_speed = SPEEDS
        .into_iter()
        .find(|&speed| speed > replay.speed)
        .unwrap_or(SPEEDS[0]);
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        let buttons = [
            (
                if replay.is_playing {
                    msg!("viewer-pause")
                } else {
                    msg!("viewer-play")
                },
                ViewerCommand::TogglePlay.into(),
            ),
            (
                msg!("viewer-back"),
                ViewerCommand::Step { backwards: true }.into(),
            ),
            (
                msg!("viewer-step"),
                ViewerCommand::Step { backwards: false }.into(),
            ),
            (
                msg!("viewer-speed", speed = replay.speed.to_string()),
                ViewerCommand::Speed(next_speed).into(),
            ),
            (msg!("close"), Command::LeaveMode),
        ];
        for (label, pressed) in buttons {
            if sized_button(ui, scene, label, 54.0, None).clicked() {
                command = Some(pressed);
            }
        }
    });
    ui.horizontal(|ui| {
        let layers = [
            (Layer::Trail, msg!("viewer-trail")),
            (Layer::WastedClicks, msg!("viewer-wasted")),
            (Layer::Board, msg!("viewer-board")),
        ];
        for (layer, name) in layers {
            if ui
                .checkbox(&mut replay.layers.contains(&layer), scene.say(name))
                .clicked()
            {
                command = Some(ViewerCommand::Toggle(layer).into());
            }
        }
    });
    let count = |verdict| {
        guesses(scene)
            .filter(|judged| judged.verdict == verdict)
            .count()
    };
    let time = msg!(
        "viewer-time",
        time = seconds(replay.time_ms),
        length = seconds(replay.length_ms)
    );
    let summary = msg!(
        "viewer-summary",
        time = time.clone(),
        needless = count(Verdict::NeedlessGuess),
        forced = count(Verdict::ForcedGuess)
    );
    ui.label(scene.say(if scene.review.is_some() {
        summary
    } else {
        time
    }));
    command
}

/// Bars of the 3BV solved through the game, over the seek bar. The longest pauses are shaded.
fn pace_ui(ui: &mut Ui, scene: &EguiUi, replay: &Replay) -> Option<ViewerCommand> {
    let chrome = scene.chrome();
    let rect = ui
        .allocate_space(vec2(ui.available_width(), PACE_PT))
        .1
        .shrink2(vec2(5.0, 0.0));
    ui.painter().rect_filled(rect, 0.0, chrome.field);
    let study = replay.study.as_ref()?;
    let x_of =
        |time_ms: u32| rect.left() + rect.width() * time_ms as f32 / replay.length_ms.max(1) as f32;
    let mut command = None;
    for pause in &study.pauses {
        let left = x_of(pause.from_ms);
        let span = rect
            .with_min_x(left)
            .with_max_x(x_of(pause.from_ms + pause.length_ms).max(left + 3.0));
        ui.painter()
            .rect_filled(span, 0.0, chrome.field.lerp_to_gamma(chrome.warning, 0.35));
        let name = scene.say(msg!(
            "viewer-wait",
            length = seconds(pause.length_ms),
            time = seconds(pause.from_ms)
        ));
        let mark = ui.interact(
            span,
            ui.make_persistent_id(("pause", pause.event)),
            Sense::CLICK,
        );
        mark.widget_info(|| WidgetInfo::labeled(Role::Button, true, &name));
        if mark.on_hover_text(&name).clicked() {
            command = Some(ViewerCommand::Prove { event: pause.event });
        }
    }
    let most = study.pace.into_iter().fold(1, u32::max) as f32;
    let width = rect.width() / study.pace.len() as f32;
    for (part, solved) in study.pace.into_iter().enumerate() {
        let top_left = pos2(
            rect.left() + width * part as f32,
            rect.bottom() - PACE_PT * solved as f32 / most,
        );
        let bar = Rect::from_min_max(top_left, pos2(top_left.x + width - 1.0, rect.bottom()));
        ui.painter().rect_filled(bar, 0.0, chrome.selected);
    }
    command
}

fn seek_bar_ui(ui: &mut Ui, scene: &EguiUi, replay: &Replay) -> Option<ViewerCommand> {
    let (chrome, (whole, _)) = (
        scene.chrome(),
        ui.allocate_exact_size(vec2(ui.available_width(), 28.0), Sense::hover()),
    );
    let track = Rect::from_min_max(whole.min + vec2(5.0, 12.0), whole.max - vec2(5.0, 0.0));
    let x_of = |time_ms: u32| {
        track.left() + track.width() * time_ms as f32 / replay.length_ms.max(1) as f32
    };
    let bar = ui.interact(
        track.expand2(vec2(5.0, 0.0)),
        ui.make_persistent_id("seek"),
        Sense::CLICK | Sense::DRAG,
    );
    bar.widget_info(|| WidgetInfo {
        value: Some(f64::from(replay.time_ms) / 1000.0),
        ..WidgetInfo::labeled(Role::Slider, true, scene.say(msg!("viewer-seek")))
    });
    ui.painter().rect(
        track.shrink2(vec2(0.0, 5.0)),
        0.0,
        chrome.field,
        (1.0, chrome.shadow),
        egui::StrokeKind::Inside,
    );
    widgets::raised(
        ui.painter(),
        Rect::from_center_size(
            pos2(x_of(replay.time_ms), track.center().y),
            vec2(10.0, 16.0),
        ),
        chrome,
    );
    let time_at = |x: f32| {
        (((x - track.left()) / track.width()).clamp(0.0, 1.0) * replay.length_ms as f32).round()
            as u32
    };
    let mut command = bar
        .interact_pointer_pos()
        .map(|pointer| ViewerCommand::Seek {
            time_ms: time_at(pointer.x),
        });

    // Of guesses closer than this, only the first gets a mark; Tab reaches them all.
    let mut free_from = [f32::MIN; 2];
    for judged in guesses(scene) {
        let x = x_of(judged.time_ms);
        let is_mistake = judged.verdict == Verdict::NeedlessGuess;
        if x < free_from[usize::from(is_mistake)] {
            continue;
        }
        free_from[usize::from(is_mistake)] = x + 3.0;
        let rect = Rect::from_min_size(pos2(x - 5.0, whole.top()), vec2(10.0, 11.0));
        ui.painter().add(match is_mistake {
            true => Shape::convex_polygon(
                vec![rect.left_top(), rect.right_top(), rect.center_bottom()],
                chrome.warning,
                Stroke::NONE,
            ),
            false => Shape::circle_stroke(rect.center(), 3.5, (1.5, chrome.text)),
        });
        let risk = judged.risk.map(percent).unwrap_or_default();
        let name = scene.say(msg!(
            "viewer-guess",
            verdict = judged.verdict.name(),
            time = seconds(judged.time_ms),
            risk = risk
        ));
        let mark = ui.interact(rect, ui.make_persistent_id(judged.event), Sense::CLICK);
        mark.widget_info(|| WidgetInfo::labeled(Role::Button, true, &name));
        if mark.on_hover_text(&name).clicked() {
            command = Some(ViewerCommand::Explain {
                event: judged.event,
            });
        }
    }
    command
}
