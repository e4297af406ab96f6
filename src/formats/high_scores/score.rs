//! What every score file yields.

use crate::grid::Spec;

/// A best time that has no game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HighScore {
    pub spec: Spec,
    pub time_ms: u32,
    pub name: String,
}
