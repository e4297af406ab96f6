//! One step of a proof, with all that is needed to put it into words.

use crate::grid::Pos;
use crate::solver::knowledge::{At, Knowledge, State};

/// The kinds of step, easiest first. Stored in the history by their places: add at the end only.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    strum::FromRepr,
    strum::VariantArray,
    strum::IntoStaticStr,
)]
pub enum Kind {
    #[strum(serialize = "single")]
    Single,
    #[strum(serialize = "pair")]
    Pair,
    #[strum(serialize = "pattern")]
    Pattern,
    #[strum(serialize = "cover")]
    Cover,
    #[strum(serialize = "suppose")]
    Suppose,
    #[strum(serialize = "count")]
    Count,
    #[strum(serialize = "exhaustive")]
    Exhaustive,
}

impl Kind {
    pub fn key(self) -> &'static str {
        self.into()
    }
}

/// What the groups of a cover or a count add up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    /// The least mines in each. If that is all there are, the other cells are safe.
    Least,
    /// The most mines in each. If the rest need every other cell, those are mines.
    Most,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason {
    Single,
    /// What each of the two clues still needs. The first needs no more than the second.
    Pair {
        needs: [u8; 2],
    },
    /// A row of clues with a name, such as 1-2-1.
    Pattern(&'static str),
    /// The other clues held against the first.
    Cover(Limit),
    /// The clues held against the mines that are not yet proved.
    Count {
        limit: Limit,
        mines_left: i32,
    },
    /// The steps that would follow if the cell were the other thing. The last of them is a cover
    /// or a count that does not add up, and so concludes nothing.
    Suppose(Vec<Step>),
    /// Every way to fit the clues was tried, and with `mines_left` the total too.
    Exhaustive {
        mines_left: Option<i32>,
    },
}

/// A clue as it stood when a step used it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cited {
    pub pos: Pos,
    pub needs: i32,
    /// Its neighbours: the unknown ones, the proved mines, and those proved safe but still covered.
    pub cells: Vec<Pos>,
    pub found: Vec<Pos>,
    pub cleared: Vec<Pos>,
}

/// Its conclusions follow from its own clues and the conclusions of earlier steps alone, and if
/// it says so from the number of mines.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub reason: Reason,
    pub cited: Vec<Cited>,
    pub safe: Vec<Pos>,
    pub mines: Vec<Pos>,
}

impl Step {
    /// With no conclusion yet.
    pub(super) fn new(known: &Knowledge, reason: Reason, clues: &[At]) -> Self {
        let cite = |&at: &At| {
            let near = |state| {
                known
                    .around(at)
                    .into_iter()
                    .filter(move |&near| known.state(near) == state)
                    .map(|near| known.pos(near))
            };
            Cited {
                pos: known.pos(at),
                needs: known.fact(at).owed.into(),
                cells: near(State::Unknown).collect(),
                found: near(State::Mine).collect(),
                cleared: near(State::Safe).collect(),
            }
        };
        Self {
            reason,
            cited: clues.iter().map(cite).collect(),
            safe: Vec::new(),
            mines: Vec::new(),
        }
    }

    pub fn clues(&self) -> Vec<Pos> {
        self.cited.iter().map(|clue| clue.pos).collect()
    }

    pub fn decided(&self) -> impl Iterator<Item = Pos> {
        self.safe.iter().chain(&self.mines).copied()
    }

    pub fn kind(&self) -> Kind {
        match self.reason {
            Reason::Single => Kind::Single,
            Reason::Pair { .. } => Kind::Pair,
            Reason::Pattern(_) => Kind::Pattern,
            Reason::Cover(_) => Kind::Cover,
            Reason::Suppose(_) => Kind::Suppose,
            Reason::Count { .. } => Kind::Count,
            Reason::Exhaustive { .. } => Kind::Exhaustive,
        }
    }

    pub fn uses_total(&self) -> bool {
        match &self.reason {
            Reason::Count { .. } => true,
            Reason::Exhaustive { mines_left } => mines_left.is_some(),
            Reason::Suppose(steps) => steps.iter().any(Self::uses_total),
            Reason::Single | Reason::Pair { .. } | Reason::Pattern(_) | Reason::Cover(_) => false,
        }
    }
}

/// A proof is as hard as its hardest step.
pub fn hardest(steps: &[Step]) -> Kind {
    steps.iter().map(Step::kind).max().unwrap_or(Kind::Single)
}
