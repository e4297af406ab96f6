//! What the player has chosen. `store` keeps it; this knows nothing of files.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::deal::FirstClick;
use crate::grid::{Level, Spec};
use crate::record::Record;
use crate::solver::Kind;

/// How much the original's pixels are enlarged: from 1 to 6 times, in quarters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "f64", into = "f64")]
pub struct Zoom {
    quarters: u8,
}

impl Zoom {
    pub const MAX: f64 = 6.0;

    pub fn nearest(factor: f64) -> Self {
        Self {
            quarters: ((factor.min(Self::MAX) * 4.0).round() as u8).max(4),
        }
    }

    pub fn factor(self) -> f32 {
        f32::from(self.quarters) / 4.0
    }

    pub fn plus(self, quarters: i8) -> Self {
        Self::nearest(f64::from(self.factor()) + f64::from(quarters) / 4.0)
    }
}

impl From<f64> for Zoom {
    fn from(factor: f64) -> Self {
        Self::nearest(factor)
    }
}

impl From<Zoom> for f64 {
    fn from(zoom: Zoom) -> Self {
        zoom.factor().into()
    }
}

impl fmt::Display for Zoom {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.factor().fmt(f)
    }
}

/// A standard level, or a board from Custom Field, whatever its size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum Difficulty {
    Level(Level),
    Custom(Spec),
}

impl Difficulty {
    pub fn of(game: &Record) -> Self {
        if game.is_custom {
            Self::Custom(game.spec)
        } else {
            game.spec.into()
        }
    }
    pub fn spec(self) -> Spec {
        match self {
            Self::Level(level) => level.spec(),
            Self::Custom(spec) => spec,
        }
    }
}

impl From<Spec> for Difficulty {
    fn from(spec: Spec) -> Self {
        spec.level().map_or(Self::Custom(spec), Self::Level)
    }
}

impl From<Difficulty> for String {
    fn from(difficulty: Difficulty) -> Self {
        match difficulty {
            Difficulty::Level(level) => level.key().into(),
            Difficulty::Custom(spec) => spec.to_string(),
        }
    }
}

impl TryFrom<String> for Difficulty {
    type Error = String;

    /// A board edited by hand into an impossible one becomes the nearest possible.
    fn try_from(text: String) -> Result<Self, String> {
        match Spec::parse_dimensions(&text) {
            Some([width, height, mines]) => Ok(Self::Custom(Spec::clamped(width, height, mines))),
            None => text.parse::<Spec>().map(Self::from).map_err(|_| text),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Theme {
    #[default]
    #[serde(rename = "classic")]
    Classic,
    #[serde(rename = "dark")]
    Dark,
    #[serde(rename = "high-contrast")]
    HighContrast,
}

/// When the side panel shows a game's figures.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum ShowFigures {
    #[default]
    #[serde(rename = "never")]
    Never,
    #[serde(rename = "after-game")]
    AfterGame,
    #[serde(rename = "live")]
    Live,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    #[serde(rename = "level")]
    pub level: Difficulty,
    #[serde(rename = "marks")]
    pub marks: bool,
    #[serde(rename = "color")]
    pub color: bool,
    #[serde(rename = "sound")]
    pub sound: bool,
    /// Absent until chosen: then 2, or 1 on a screen too small for Expert.
    #[serde(rename = "zoom")]
    pub zoom: Option<Zoom>,
    #[serde(rename = "zoom_menus")]
    pub zoom_menus: bool,
    #[serde(rename = "theme")]
    pub theme: Theme,
    /// A language tag. Absent to follow the system.
    #[serde(rename = "language")]
    pub language: Option<String>,
    #[serde(rename = "first_click")]
    pub first_click: FirstClick,
    #[serde(rename = "click_chords")]
    pub click_chords: bool,
    #[serde(rename = "flag_button")]
    pub flag_button: bool,
    /// Whether H and O ask for a hint and the odds, which costs a game its best time.
    #[serde(rename = "help_keys")]
    pub help_keys: bool,
    #[serde(rename = "figures")]
    pub figures: ShowFigures,
    /// The puzzles solved in each lesson, in the lessons' order.
    #[serde(rename = "lessons")]
    pub lessons: Vec<u32>,
    /// The window's top-left corner, in points. Windows stores `position_px` instead.
    #[serde(rename = "position")]
    pub position: Option<[i32; 2]>,
    #[serde(rename = "position_px")]
    pub position_px: Option<[i32; 2]>,
}

impl Settings {
    /// Every key that the file may have.
    pub const KEYS: &[&str] = &[
        "level",
        "marks",
        "color",
        "sound",
        "zoom",
        "zoom_menus",
        "theme",
        "language",
        "first_click",
        "click_chords",
        "flag_button",
        "help_keys",
        "figures",
        "lessons",
        "position",
        "position_px",
    ];

    /// How many of a lesson's puzzles were right at the first try.
    pub fn solved(&self, lesson: Kind) -> u32 {
        self.lessons.get(lesson as usize).copied().unwrap_or(0)
    }

    pub fn note_solved(&mut self, lesson: Kind) {
        let place = lesson as usize;
        self.lessons.resize(self.lessons.len().max(place + 1), 0);
        self.lessons[place] = self.lessons[place].saturating_add(1);
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            level: Difficulty::Level(Level::Beginner),
            marks: true,
            color: true,
            sound: false,
            zoom: None,
            zoom_menus: false,
            theme: Theme::default(),
            language: None,
            first_click: FirstClick::default(),
            click_chords: false,
            flag_button: false,
            help_keys: true,
            figures: ShowFigures::default(),
            lessons: Vec::new(),
            position: None,
            position_px: None,
        }
    }
}
