//! Lays the mines, once the first cell is known.

mod no_guess;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, RngExt, SeedableRng};
use serde::{Deserialize, Serialize};

use crate::game::Layout;
use crate::grid::{Grid, Pos, Spec};
use crate::message::{Message, msg};
use crate::solver::Cancel;

/// Named, unlike `StdRng`, so that a seed deals the same boards in every release.
pub type Random = Xoshiro256PlusPlus;

/// The generator for game number `index` of a seed.
pub fn seeded(seed: u64, index: u64) -> Random {
    let base = Random::seed_from_u64(seed).next_u64();
    Random::seed_from_u64(base.wrapping_add(index))
}

/// A generator with all of its 256 bits drawn from the system.
pub fn fresh() -> Random {
    Random::from_rng(&mut rand::rng())
}

/// The generator for game number `index`, which is repeatable only if there is a seed.
pub fn numbered(seed: Option<u64>, index: u64) -> Random {
    seed.map_or_else(fresh, |seed| seeded(seed, index))
}

/// What the first click is promised. Stored in records: add variants at the end only.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    strum::FromRepr,
    strum::VariantArray,
    strum::IntoStaticStr,
)]
pub enum FirstClick {
    #[default]
    #[serde(rename = "safe")]
    #[strum(serialize = "safe")]
    Safe,
    #[serde(rename = "opening")]
    #[strum(serialize = "opening")]
    Opening,
    #[serde(rename = "no-guess")]
    #[strum(serialize = "no-guess")]
    NoGuess,
    #[serde(rename = "no-guess-easy")]
    #[strum(serialize = "no-guess-easy")]
    NoGuessEasy,
    #[serde(rename = "no-guess-medium")]
    #[strum(serialize = "no-guess-medium")]
    NoGuessMedium,
    #[serde(rename = "no-guess-hard")]
    #[strum(serialize = "no-guess-hard")]
    NoGuessHard,
}

/// What it takes to clear a no-guess board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray, strum::IntoStaticStr)]
pub enum Grade {
    /// One number at a time, with no use of the mine total.
    #[strum(serialize = "easy")]
    Easy,
    /// One or two numbers at a time, and two are needed somewhere.
    #[strum(serialize = "medium")]
    Medium,
    /// More than those.
    #[strum(serialize = "hard")]
    Hard,
}

impl FirstClick {
    pub fn no_guess(grade: Option<Grade>) -> Self {
        match grade {
            None => Self::NoGuess,
            Some(Grade::Easy) => Self::NoGuessEasy,
            Some(Grade::Medium) => Self::NoGuessMedium,
            Some(Grade::Hard) => Self::NoGuessHard,
        }
    }

    pub fn is_no_guess(self) -> bool {
        !matches!(self, Self::Safe | Self::Opening)
    }

    pub fn grade(self) -> Option<Grade> {
        <Grade as strum::VariantArray>::VARIANTS
            .iter()
            .copied()
            .find(|&grade| Self::no_guess(Some(grade)) == self)
    }

    pub fn key(self) -> &'static str {
        self.into()
    }

    pub fn name(self) -> Message {
        msg!("rule", rule = self.key())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DealError {
    /// The mines do not fit outside the first cell and its neighbours.
    NoRoom,
    /// The work limit was reached, or the job was cancelled.
    NotFound,
}

impl From<DealError> for Message {
    fn from(error: DealError) -> Self {
        match error {
            DealError::NoRoom => msg!("deal-no-room"),
            DealError::NotFound => msg!("deal-not-found"),
        }
    }
}

/// A layout that keeps the rule's promise for a first click on `first`.
pub fn deal(
    spec: Spec,
    first: Pos,
    rule: FirstClick,
    random: &mut Random,
    cancel: &Cancel,
) -> Result<Layout, DealError> {
    let size = spec.size();
    // With one safe cell the first click wins, so there is nothing to guess.
    let wins_at_once = spec.mines() + 1 == size.cell_count();
    if rule == FirstClick::Safe
        || matches!(rule, FirstClick::NoGuess | FirstClick::NoGuessEasy) && wins_at_once
    {
        return Deck::without(spec, &[first]).map(|mut deck| layout(deck.scatter(random)));
    }
    let mut deck = Deck::without(spec, &size.block(first).collect::<Vec<_>>())?;
    if rule.is_no_guess() {
        no_guess::deal(&mut deck, first, rule.grade(), random, cancel)
    } else {
        Ok(layout(deck.scatter(random)))
    }
}

fn layout(mines: Grid<bool>) -> Layout {
    Layout::new(mines).expect("the first cell is always left free")
}

/// The cells that may hold a mine.
struct Deck {
    spec: Spec,
    cells: Vec<Pos>,
}

impl Deck {
    fn without(spec: Spec, clear: &[Pos]) -> Result<Self, DealError> {
        let size = spec.size();
        let mut cells = Vec::with_capacity(size.cell_count());
        size.positions().for_each(|pos| cells.push(pos));
        for &pos in clear.iter().rev() {
            cells.swap_remove(size.index(pos));
        }
        if cells.len() < spec.mines() {
            Err(DealError::NoRoom)
        } else {
            Ok(Self { spec, cells })
        }
    }

    /// Every layout is equally likely. The shuffle is spelt out to keep seeds' boards the same.
    fn scatter(&mut self, random: &mut Random) -> Grid<bool> {
        let mut mines = Grid::filled(self.spec.size(), false);
        for drawn in 0..self.spec.mines() {
            let pick = drawn + below(self.cells.len() - drawn, random);
            self.cells.swap(drawn, pick);
            mines[self.cells[drawn]] = true;
        }
        mines
    }
}

fn below(bound: usize, random: &mut Random) -> usize {
    random.random_range(0..bound as u32) as usize
}
