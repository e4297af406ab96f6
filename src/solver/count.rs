//! Counts the layouts of a whole position: splits the frontier into components, and joins their
//! counts with the cells that no clue touches and with the mine total.

use std::ops::Range;
use std::rc::Rc;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::component::{Component, Front};
use super::finder::Finder;
use super::knowledge::{At, Knowledge, State};
use super::number::{F64_CELLS, Number, Wide, ln_choose};
use super::order::Tally;
use super::{Budget, Cancel, SolveError};

/// What is asked of a count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ask {
    /// The number of layouts alone.
    Layouts,
    Risks,
    /// Risks as if the mine total were unknown. Only a 0 or a 1 means anything.
    Certainties,
}

#[derive(Clone, Debug, Default)]
pub struct Count {
    pub ln_layouts: f64,
    /// The risk of each unknown cell beside a clue. Exactly 0 or 1 only where that is proved.
    pub frontier: Vec<(At, f64)>,
    /// How many unknown cells touch no clue, and the risk of each.
    pub interior: usize,
    pub interior_risk: f64,
}

impl Count {
    /// 0 if there is no interior.
    pub fn interior_safety(&self) -> f64 {
        if self.interior > 0 {
            1.0 - self.interior_risk
        } else {
            0.0
        }
    }

    /// Moves what is certain into `known`, and out of this count.
    pub fn move_certain_into(&mut self, known: &mut Knowledge) {
        let is_certain = |risk: f64| risk == 0.0 || risk == 1.0;
        if self.interior > 0 && is_certain(self.interior_risk) {
            self.frontier = self.all_risks(known);
            self.interior = 0;
        }
        self.frontier.retain(|&(at, risk)| {
            if is_certain(risk) {
                known.assume(at, risk == 1.0);
            }
            !is_certain(risk)
        });
    }

    /// The risk of an unknown cell.
    pub fn risk(&self, at: At) -> f64 {
        let on_frontier = self.frontier.iter().find(|cell| cell.0 == at);
        on_frontier.map_or(self.interior_risk, |cell| cell.1)
    }

    /// The risk of every cell, by its index.
    pub fn risk_table(&self, known: &Knowledge) -> Vec<f64> {
        let risk = |at| match known.state(at) {
            State::Unknown => self.interior_risk,
            state => f64::from(state == State::Mine),
        };
        let mut table: Vec<f64> = (0..known.span() as At).map(risk).collect();
        self.frontier
            .iter()
            .for_each(|&(at, risk)| table[at as usize] = risk);
        table
    }

    /// Every unknown cell with its risk.
    pub fn all_risks(&self, known: &Knowledge) -> Vec<(At, f64)> {
        let table = self.risk_table(known);
        known
            .unknown_cells()
            .map(|at| (at, table[at as usize]))
            .collect()
    }
}

/// Counts with one kind of number.
struct Engine<N> {
    finder: Finder,
    front: Front,
    /// Components by their clues. Looking ahead changes one component and meets the rest again.
    seen: FxHashMap<Vec<u64>, Rc<Component<N>>>,
    key: Vec<u64>,
    parts: Vec<Rc<Component<N>>>,
    /// A tree of products of the parts' counts, each a range of `ways`. Node `i` of the leaves
    /// is part `i`; each later node joins the next two that are not yet joined.
    tree: Vec<Range<usize>>,
    ways: Vec<N>,
    /// For each entry of `ways`, the layouts of everything else.
    rest: Vec<N>,
    back: Vec<N>,
}

impl<N: Number> Engine<N> {
    fn new() -> Self {
        Self {
            finder: Finder::default(),
            front: Front::default(),
            seen: FxHashMap::default(),
            key: Vec::new(),
            parts: Vec::new(),
            tree: Vec::new(),
            ways: Vec::new(),
            rest: Vec::new(),
            back: Vec::new(),
        }
    }

    /// Fills `parts`, and returns how many cells they cover.
    fn split(&mut self, known: &Knowledge, budget: &mut Budget) -> Result<usize, SolveError> {
        self.parts.clear();
        self.finder.begin(known);
        let mut cells = 0;
        for seed in known.active_clues() {
            if !self.finder.gather(known, seed) {
                continue;
            }
            cells += self.finder.cells.len();
            let facts = self.finder.clues.iter().map(|&at| (at, known.fact(at)));
            self.key.clear();
            self.key.extend(facts.clone().map(|(at, fact)| {
                u64::from(at) << 16 | u64::from(fact.unknown) << 8 | u64::from(fact.owed as u8)
            }));
            if let Some(part) = self.seen.get(&self.key) {
                self.parts.push(part.clone());
                continue;
            }
            let mut tallies = SmallVec::<Tally, 64>::new();
            for (_, fact) in facts {
                let cells = fact.cells();
                let owed = u8::try_from(fact.owed).ok().filter(|&owed| owed <= cells);
                tallies.push(Tally {
                    owed: owed.ok_or(SolveError::Impossible)?,
                    cells,
                    swept: 0,
                });
            }
            let part = Rc::new(Component::count(
                self.finder.groups(known),
                &mut tallies,
                &mut self.front,
                budget,
            )?);
            self.seen.insert(self.key.clone(), part.clone());
            self.parts.push(part);
        }
        Ok(cells)
    }

    /// Multiplies the parts' counts up the tree. Returns the root.
    fn multiply(&mut self, budget: &mut Budget) -> Result<Range<usize>, SolveError> {
        self.tree.clear();
        self.ways.clear();
        for part in &self.parts {
            self.tree
                .push(self.ways.len()..self.ways.len() + part.ways().len());
            self.ways.extend_from_slice(part.ways());
        }
        if self.parts.is_empty() {
            self.ways.push(N::new(1.0));
            return Ok(0..1);
        }
        for join in 0..self.parts.len() - 1 {
            let left = self.tree[2 * join].clone();
            let right = self.tree[2 * join + 1].clone();
            budget.spend(left.len() * right.len() / 8)?;
            let start = self.ways.len();
            self.ways
                .resize(start + left.len() + right.len() - 1, N::ZERO);
            let (factors, product) = self.ways.split_at_mut(start);
            for (shift, &a) in factors[left].iter().enumerate() {
                product[shift..]
                    .iter_mut()
                    .zip(&factors[right.clone()])
                    .for_each(|(sum, &b)| *sum += a * b);
            }
            self.tree.push(start..self.ways.len());
        }
        Ok(self.tree[self.tree.len() - 1].clone())
    }

    /// Hands the root's `rest` down to the leaves.
    fn share_out(&mut self) {
        for join in (0..self.parts.len().saturating_sub(1)).rev() {
            let parent = self.tree[self.parts.len() + join].start;
            for (a, i) in self.tree[2 * join].clone().zip(parent..) {
                for (b, both) in self.tree[2 * join + 1].clone().zip(i..) {
                    let rest = self.rest[both];
                    self.rest[a] += rest * self.ways[b];
                    self.rest[b] += rest * self.ways[a];
                }
            }
        }
    }

    /// Weighs each mine count of the frontier by the ways to put the other mines in the interior.
    fn weigh(
        &mut self,
        known: &Knowledge,
        root: Range<usize>,
        count: &mut Count,
    ) -> Result<(), SolveError> {
        let least: usize = self.parts.iter().map(|part| part.least()).sum();
        let most_inside = usize::try_from(known.mines_left)
            .ok()
            .and_then(|left| left.checked_sub(least));
        let most_inside = most_inside.ok_or(SolveError::Impossible)?;
        let cells = count.interior;
        let first = most_inside.min(count.interior);
        let mut layouts = N::ZERO;
        let mut mined = N::ZERO;
        let mut clear = N::ZERO;
        let mut weight = N::new(1.0);
        for (entry, inside) in root.skip(most_inside - first).zip((0..=first).rev()) {
            self.rest[entry] = weight;
            let ways = self.ways[entry] * weight;
            layouts += ways;
            mined += ways * N::new(inside as f64);
            clear += ways * N::new((cells - inside) as f64);
            weight = weight * N::new(inside as f64 / (cells - inside + 1) as f64);
        }
        if layouts.is_zero() {
            return Err(SolveError::Impossible);
        }
        count.ln_layouts = layouts.ln() + ln_choose(cells, first);
        count.interior_risk = mined.share(clear);
        Ok(())
    }

    fn count(
        &mut self,
        known: &Knowledge,
        ask: Ask,
        budget: &mut Budget,
    ) -> Result<Count, SolveError> {
        let frontier = self.split(known, budget)?;
        budget.spend(4 * frontier)?;
        let mut count = Count {
            interior: known.unknown - frontier,
            interior_risk: 0.5,
            ..Count::default()
        };
        let root = self.multiply(budget)?;
        self.rest.clear();
        if ask == Ask::Certainties {
            self.rest.resize(self.ways.len(), N::new(1.0));
        } else {
            self.rest.resize(self.ways.len(), N::ZERO);
            self.weigh(known, root, &mut count)?;
            if ask == Ask::Layouts {
                return Ok(count);
            }
            self.share_out();
        }
        count.frontier.reserve(frontier);
        for (part, leaf) in self.parts.iter().zip(&self.tree) {
            part.risks(&self.rest[leaf.clone()], &mut self.back, |group, risk| {
                count
                    .frontier
                    .extend(group.cells.iter().map(|&at| (at, risk)));
            });
        }
        Ok(count)
    }
}

pub struct Counter {
    small: Engine<f64>,
    large: Engine<Wide>,
    pub budget: Budget,
}

impl Counter {
    pub fn new(cancel: &Cancel) -> Self {
        Self {
            small: Engine::new(),
            large: Engine::new(),
            budget: Budget::new(cancel),
        }
    }

    /// Drops the components of the position before.
    pub fn forget(&mut self) {
        self.small.seen.clear();
        self.large.seen.clear();
    }

    pub fn count(&mut self, known: &Knowledge, ask: Ask) -> Result<Count, SolveError> {
        self.budget.spend(known.span() / 16)?;
        if known.is_broken {
            Err(SolveError::Impossible)
        } else if known.unknown <= F64_CELLS {
            self.small.count(known, ask, &mut self.budget)
        } else {
            self.large.count(known, ask, &mut self.budget)
        }
    }

    /// Counts the position, and moves all that is certain into it.
    pub fn settle(&mut self, known: &mut Knowledge) -> Result<Count, SolveError> {
        known.apply_singles();
        let mut count = self.count(known, Ask::Risks)?;
        count.move_certain_into(known);
        known.tidy();
        Ok(count)
    }

    /// The components of the frontier, for listing their layouts. On a large board a count
    /// may be infinite.
    pub fn components(&mut self, known: &Knowledge) -> Result<Vec<Rc<Component<f64>>>, SolveError> {
        self.small.split(known, &mut self.budget)?;
        Ok(self.small.parts.clone())
    }
}
