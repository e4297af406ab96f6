//! Options: every setting that the original lacks. Each takes effect at once, and Cancel puts
//! them all back.

use egui::{Grid, Label, RichText, Ui};
use strum::VariantArray;

use super::form::{Ending, Form, button_row};
use crate::deal::{FirstClick, Grade};
use crate::message::{Message, msg};
use crate::settings::{Settings, ShowFigures, Theme, Zoom};
use crate::text;
use crate::ui::{Command, Phase};
use crate::window::widgets::Caption;

const WIDTH_PT: f32 = 470.0;

/// A heading, its controls, and a line that explains the choice. The heading's mnemonic gives
/// the keyboard to the control whose id `controls` returns.
fn row(
    ui: &mut Ui,
    form: &Form,
    name: Message,
    explanation: Message,
    controls: impl FnOnce(&mut Ui) -> Option<egui::Id>,
) {
    let caption = Caption::new(ui.ctx(), &form.say(name));
    let is_called = ui.vertical(|ui| caption.ui(ui)).inner;
    ui.vertical(|ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        let chosen = ui.horizontal_wrapped(controls).inner;
        if let Some(id) = chosen.filter(|_| is_called) {
            ui.memory_mut(|memory| memory.request_focus(id));
        }
        let chrome = form.scene.chrome();
        let color = chrome.text.lerp_to_gamma(chrome.panel, 0.3);
        ui.add(Label::new(RichText::new(form.say(explanation)).color(color)).wrap());
    });
    ui.end_row();
}

/// Returns the id of the one that is chosen.
fn radios<T: PartialEq>(
    ui: &mut Ui,
    form: &Form,
    value: &mut T,
    choices: impl IntoIterator<Item = (T, Message)>,
) -> Option<egui::Id> {
    let mut chosen = None;
    for (choice, label) in choices {
        let is_chosen = *value == choice;
        let response = ui.radio(is_chosen, form.say(label));
        if is_chosen {
            chosen = Some(response.id);
        } else if response.clicked() && !form.enter {
            *value = choice;
        }
    }
    chosen
}

/// `texts` are the row's name and its explanation.
fn radio_row<T: PartialEq>(
    ui: &mut Ui,
    form: &Form,
    [name, explanation]: [Message; 2],
    value: &mut T,
    choices: impl IntoIterator<Item = (T, Message)>,
) {
    row(ui, form, name, explanation, |ui| {
        radios(ui, form, value, choices)
    });
}

/// A row with no name goes on from the one above.
fn tick_row(
    ui: &mut Ui,
    form: &Form,
    name: Option<Message>,
    [label, explanation]: [Message; 2],
    value: &mut bool,
) {
    let name = name.unwrap_or_else(|| msg!("verbatim", text = ""));
    row(ui, form, name, explanation, |ui| {
        let response = ui.checkbox(&mut value.clone(), form.say(label));
        // Enter is OK, so only Space and the pointer change a box.
        *value ^= response.changed() && !form.enter;
        Some(response.id)
    });
}

fn look_rows(ui: &mut Ui, form: &Form, settings: &mut Settings) {
    let mut zooms: Vec<_> = (1..=Zoom::MAX as u8)
        .map(|whole| Zoom::nearest(whole.into()))
        .chain(settings.zoom)
        .collect();
    zooms.sort();
    zooms.dedup();
    let zooms = zooms
        .into_iter()
        .map(|zoom| (Some(zoom), msg!("menu-zoom-to", zoom = zoom.to_string())));
    let zooms = [(None, msg!("zoom-automatic"))].into_iter().chain(zooms);
    let texts = [msg!("option-zoom"), msg!("option-zoom-help")];
    radio_row(ui, form, texts, &mut settings.zoom, zooms);
    let texts = [msg!("option-zoom-menus"), msg!("option-zoom-menus-help")];
    tick_row(ui, form, None, texts, &mut settings.zoom_menus);

    let themes = [
        (Theme::Classic, msg!("theme-classic")),
        (Theme::Dark, msg!("theme-dark")),
        (Theme::HighContrast, msg!("theme-high-contrast")),
    ];
    let texts = [msg!("option-theme"), msg!("option-theme-help")];
    radio_row(ui, form, texts, &mut settings.theme, themes);

    let named = |(tag, name): &(&str, String)| {
        (
            Some(tag.to_string()),
            msg!("verbatim", text = name.as_str()),
        )
    };
    let languages = [(None, msg!("language-system"))]
        .into_iter()
        .chain(text::languages().iter().map(named));
    let texts = [msg!("option-language"), msg!("option-language-help")];
    radio_row(ui, form, texts, &mut settings.language, languages);
}

fn first_click_rows(ui: &mut Ui, form: &Form, settings: &mut Settings) {
    let mut grade = settings.first_click.grade();
    let mut ungraded = if settings.first_click.is_no_guess() {
        FirstClick::NoGuess
    } else {
        settings.first_click
    };
    let is_playing = form.scene.options.phase == Phase::Playing;
    let explanation = msg!(
        "option-first-click-help",
        rule = ungraded.key(),
        playing = u8::from(is_playing)
    );
    let rules = [FirstClick::Safe, FirstClick::Opening, FirstClick::NoGuess];
    let texts = [msg!("option-first-click"), explanation];
    radio_row(
        ui,
        form,
        texts,
        &mut ungraded,
        rules.map(|rule| (rule, rule.name())),
    );

    let key = |grade: Option<Grade>| grade.map_or("any", Into::into);
    let grades = [None]
        .into_iter()
        .chain(Grade::VARIANTS.iter().copied().map(Some))
        .map(|grade| (grade, msg!("grade", grade = key(grade))));
    let explanation = msg!("option-grade-help", grade = key(grade));
    row(ui, form, msg!("option-grade"), explanation, |ui| {
        if !ungraded.is_no_guess() {
            ui.disable();
        }
        radios(ui, form, &mut grade, grades)
    });
    settings.first_click = if ungraded.is_no_guess() {
        FirstClick::no_guess(grade)
    } else {
        ungraded
    };
}

fn play_rows(ui: &mut Ui, form: &Form, settings: &mut Settings) {
    let figures = [
        (ShowFigures::Never, msg!("figures-never")),
        (ShowFigures::AfterGame, msg!("figures-after")),
        (ShowFigures::Live, msg!("figures-live")),
    ];
    let texts = [msg!("option-figures"), msg!("option-figures-help")];
    radio_row(ui, form, texts, &mut settings.figures, figures);

    let name = Some(msg!("option-one-button"));
    let texts = [
        msg!("option-click-chords"),
        msg!("option-click-chords-help"),
    ];
    tick_row(ui, form, name, texts, &mut settings.click_chords);
    let texts = [msg!("option-flag-button"), msg!("option-flag-button-help")];
    tick_row(ui, form, None, texts, &mut settings.flag_button);

    let name = Some(msg!("option-keys"));
    let texts = [msg!("option-help-keys"), msg!("option-help-keys-help")];
    tick_row(ui, form, name, texts, &mut settings.help_keys);
}

pub fn show(ui: &mut Ui, form: &mut Form) {
    form.show(ui, WIDTH_PT, |ui, form| {
        let mut settings = form.scene.settings().clone();
        Grid::new("options")
            .spacing([10.0, 7.0])
            .num_columns(2)
            .show(ui, |ui| {
                look_rows(ui, form, &mut settings);
                first_click_rows(ui, form, &mut settings);
                play_rows(ui, form, &mut settings);
            });
        if settings != *form.scene.settings() {
            form.ask(Command::Configure(settings));
        }
        let [ok, cancel] = button_row(ui, form, [msg!("ok"), msg!("cancel")], false);
        if cancel || form.escape {
            form.ending = Some(Ending::Cancelled);
        } else if ok || form.enter {
            form.ending = Some(Ending::Done);
        }
    });
}
