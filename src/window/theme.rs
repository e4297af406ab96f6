//! Colours and fonts: the palettes in `assets/themes`, and egui's style made to match.

use std::collections::HashMap;
use std::sync::Arc;

use egui::{
    Color32, Context, CornerRadius, FontData, FontDefinitions, FontFamily, FontId, Margin, Shadow,
    Stroke, TextStyle, vec2,
};
use serde::Deserialize;

use crate::settings::Theme;

const FONT_SIZE: f32 = 12.0;

const FONTS: [(&str, &[u8]); 2] = [
    ("sans", include_bytes!("../../assets/fonts/WinmineSans.ttf")),
    ("han", include_bytes!("../../assets/fonts/WinmineHan.otf")),
];

#[derive(Deserialize)]
struct ThemeFile {
    art: HashMap<char, Vec<String>>,
    #[serde(default)]
    window: HashMap<String, String>,
}

/// The colours of menus and dialogs.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Chrome {
    pub panel: Color32,
    pub field: Color32,
    pub text: Color32,
    pub selected: Color32,
    pub selected_text: Color32,
    pub light: Color32,
    pub shadow: Color32,
    pub warning: Color32,
    /// For the letters of a hint.
    pub tags: [Color32; 4],
}

impl Chrome {
    /// For what cannot be chosen now, and for explanations.
    pub fn greyed(self) -> Color32 {
        self.text.lerp_to_gamma(self.panel, 0.5)
    }
}

pub struct Palette {
    /// The two colours of each letter's chequer, which are alike for a plain colour.
    art: [[Color32; 2]; 128],
    pub chrome: Chrome,
}

fn color(hex: &str) -> Color32 {
    Color32::from_hex(hex).expect("the bundled themes hold colours only")
}

impl Palette {
    pub fn new(theme: Theme, has_color: bool) -> Self {
        let layers = [
            Some(include_str!("../../assets/themes/classic.toml")),
            match theme {
                Theme::Classic => None,
                Theme::Dark => Some(include_str!("../../assets/themes/dark.toml")),
                Theme::HighContrast => Some(include_str!("../../assets/themes/high-contrast.toml")),
            },
            (!has_color).then_some(include_str!("../../assets/themes/black-and-white.toml")),
        ];
        let mut art = [[Color32::TRANSPARENT; 2]; 128];
        let mut window = HashMap::new();
        for source in layers.into_iter().flatten() {
            let file: ThemeFile =
                toml_edit::de::from_str(source).expect("the bundled themes are valid");
            for (letter, colors) in file.art {
                art[letter as usize] =
                    [&colors[0], &colors[colors.len() - 1]].map(|hex| color(hex));
            }
            window.extend(file.window);
        }
        let named = |name: &str| color(&window[name]);
        let chrome = Chrome {
            panel: named("panel"),
            field: named("field"),
            text: named("text"),
            selected: named("selected"),
            selected_text: named("selected_text"),
            light: named("light"),
            shadow: named("shadow"),
            warning: named("warning"),
            tags: ["tag_a", "tag_b", "tag_c", "tag_d"].map(named),
        };
        Self { art, chrome }
    }

    pub fn pixel(&self, letter: u8, x: usize, y: usize) -> Color32 {
        self.art[usize::from(letter)][(x + y) % 2]
    }

    pub fn plain(&self, letter: u8) -> Color32 {
        self.pixel(letter, 0, 0)
    }
}

pub fn install_fonts(ctx: &Context) {
    let mut fonts = FontDefinitions::empty();
    for (name, bytes) in FONTS {
        fonts
            .font_data
            .insert(name.into(), Arc::new(FontData::from_static(bytes)));
        for family in [FontFamily::Proportional, FontFamily::Monospace] {
            fonts.families.entry(family).or_default().push(name.into());
        }
    }
    ctx.set_fonts(fonts);
}

pub fn font() -> FontId {
    FontId::proportional(FONT_SIZE)
}

/// Square, flat and still, like the original's system controls.
pub fn apply_style(ctx: &Context, chrome: Chrome) {
    let mut style = egui::Style {
        animation_time: 0.0,
        scroll_animation: egui::style::ScrollAnimation::none(),
        ..Default::default()
    };
    for text_style in [
        TextStyle::Small,
        TextStyle::Body,
        TextStyle::Button,
        TextStyle::Monospace,
        TextStyle::Heading,
    ] {
        style.text_styles.insert(text_style, font());
    }
    style.interaction.selectable_labels = false;
    style.spacing.item_spacing = vec2(8.0, 5.0);
    style.spacing.interact_size = vec2(20.0, 16.0);
    style.spacing.menu_margin = Margin::same(3);
    style.spacing.icon_width = 13.0;
    // Only a floating bar can be paler than the text. It still gets room of its own.
    style.spacing.scroll = egui::style::ScrollStyle {
        bar_width: 10.0,
        floating_width: 10.0,
        floating_allocated_width: 14.0,
        dormant_background_opacity: 1.0,
        active_background_opacity: 1.0,
        interact_background_opacity: 1.0,
        dormant_handle_opacity: 0.4,
        active_handle_opacity: 0.4,
        interact_handle_opacity: 0.6,
        ..egui::style::ScrollStyle::floating()
    };
    style.spacing.scroll.fade.strength = 0.0;

    let visuals = &mut style.visuals;
    *visuals = if chrome.panel.intensity() < 0.5 {
        egui::Visuals::dark()
    } else {
        egui::Visuals::light()
    };
    (
        visuals.panel_fill,
        visuals.window_fill,
        visuals.extreme_bg_color,
    ) = (chrome.panel, chrome.field, chrome.field);
    (visuals.window_shadow, visuals.popup_shadow) = (Shadow::NONE, Shadow::NONE);
    (visuals.window_corner_radius, visuals.menu_corner_radius) =
        (CornerRadius::ZERO, CornerRadius::ZERO);
    visuals.window_stroke = Stroke::new(1.0, chrome.shadow);
    visuals.selection = egui::style::Selection {
        bg_fill: chrome.selected,
        stroke: Stroke::new(1.0, chrome.selected_text),
    };
    visuals.text_cursor.stroke = Stroke::new(1.0, chrome.text);
    visuals.text_cursor.blink = false;
    let widgets = &mut visuals.widgets;
    for look in [
        &mut widgets.noninteractive,
        &mut widgets.inactive,
        &mut widgets.hovered,
        &mut widgets.active,
        &mut widgets.open,
    ] {
        (look.bg_fill, look.weak_bg_fill) = (chrome.field, chrome.field);
        (look.bg_stroke, look.fg_stroke) = (
            Stroke::new(1.0, chrome.shadow),
            Stroke::new(1.5, chrome.text),
        );
        (look.corner_radius, look.expansion) = (CornerRadius::ZERO, 0.0);
    }
    widgets.active.bg_stroke = Stroke::new(2.0, chrome.selected);
    ctx.all_styles_mut(|each| *each = style.clone());
}
