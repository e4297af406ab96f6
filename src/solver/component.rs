//! Counts the layouts of one connected piece of the frontier, by dynamic programming.
//!
//! The groups are swept in order. A node is what the half-finished clues still owe, and carries
//! the number of ways to reach it for each count of mines. An edge puts some mines in a group.
//! One pass forward counts the layouts; one pass back shares them out among the groups.

use std::ops::Range;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::knowledge::At;
use super::number::{CHOOSE, Number};
use super::order::{self, Group, Tally};
use super::{Budget, SolveError};

/// Four bits for each half-finished clue.
type Owed = u128;

#[derive(Clone, Copy, Debug)]
struct Node {
    /// The fewest and the most mines on a path to here.
    least: u16,
    most: u16,
    /// Where its counts begin in `ways`.
    start: u32,
}

impl Node {
    fn counts(self) -> Range<usize> {
        self.start as usize..self.start as usize + usize::from(self.most - self.least) + 1
    }

    /// Where the counts of `from` land among this node's, once `mines` are added.
    fn landing(self, from: Self, mines: u8) -> usize {
        self.start as usize + usize::from(from.least + u16::from(mines) - self.least)
    }
}

#[derive(Clone, Copy, Debug)]
struct Edge {
    from: u32,
    to: u32,
    mines: u8,
}

/// How one group bears on the half-finished clues.
struct Layer {
    /// What the clues that begin here owe.
    opened: Owed,
    /// What one mine here pays off.
    unit: Owed,
    /// Each clue's bit position, and its cells beyond this group.
    limits: SmallVec<(u8, u8), 8>,
}

/// Gives each half-finished clue its four bits.
struct Slots {
    free: u32,
    of_clue: SmallVec<u8, 64>,
}

impl Slots {
    fn layer(&mut self, group: &Group, tallies: &mut [Tally]) -> Result<Layer, SolveError> {
        let mut layer = Layer {
            opened: 0,
            unit: 0,
            limits: SmallVec::new(),
        };
        let mut finished = 0;
        for &clue in &group.clues {
            let tally = &mut tallies[usize::from(clue)];
            let slot = &mut self.of_clue[usize::from(clue)];
            if tally.swept == 0 {
                *slot = self.free.trailing_zeros() as u8;
                self.free &= self.free.checked_sub(1).ok_or(SolveError::TooHard)?;
                layer.opened |= Owed::from(tally.owed) << (*slot * 4);
            }
            tally.swept += group.cells.len() as u8;
            layer.unit |= 1 << (*slot * 4);
            layer.limits.push((*slot * 4, tally.cells_left()));
            finished |= u32::from(tally.cells_left() == 0) << *slot;
        }
        self.free |= finished;
        Ok(layer)
    }
}

/// The nodes of the layer being built, and of the one before. Kept to save allocations.
#[derive(Default)]
pub struct Front {
    before: Vec<Owed>,
    after: Vec<Owed>,
    index: FxHashMap<Owed, u32>,
}

impl Front {
    fn find_or_add(&mut self, owed: Owed) -> u32 {
        let next = self.after.len() as u32;
        let found = if self.before.len() <= 8 {
            self.after
                .iter()
                .position(|&other| other == owed)
                .map_or(next, |place| place as u32)
        } else {
            *self.index.entry(owed).or_insert(next)
        };
        if found == next {
            self.after.push(owed);
        }
        found
    }

    fn advance(&mut self) {
        std::mem::swap(&mut self.before, &mut self.after);
        self.after.clear();
        // Clearing takes as long as the table is large, and one hard position leaves it huge.
        if self.index.capacity() > 16 * self.index.len().max(16) {
            self.index = FxHashMap::default();
        }
        self.index.clear();
    }
}

#[derive(Debug)]
pub struct Component<N> {
    pub groups: Vec<Group>,
    nodes: Vec<Node>,
    edges: Vec<Edge>,
    /// Where each group's edges begin, and at last where they end.
    layers: Vec<u32>,
    ways: Vec<N>,
}

impl<N: Number> Component<N> {
    pub fn count(
        mut groups: Vec<Group>,
        tallies: &mut [Tally],
        front: &mut Front,
        budget: &mut Budget,
    ) -> Result<Self, SolveError> {
        order::improve(&mut groups, tallies, budget)?;
        let guess = 4 * groups.len() + 1;
        let mut this = Self {
            groups: Vec::new(),
            nodes: Vec::with_capacity(guess),
            edges: Vec::with_capacity(2 * guess),
            layers: Vec::with_capacity(groups.len() + 1),
            ways: Vec::with_capacity(2 * guess),
        };
        this.nodes.push(Node {
            least: 0,
            most: 0,
            start: 0,
        });
        this.ways.push(N::new(1.0));
        this.layers.push(0);
        front.after.clear();
        front.after.push(0);
        let mut slots = Slots {
            free: u32::MAX,
            of_clue: std::iter::repeat_n(0, tallies.len()).collect(),
        };
        for group in &groups {
            front.advance();
            this.extend(
                group.cells.len(),
                &slots.layer(group, tallies)?,
                front,
                budget,
            )?;
        }
        this.groups = groups;
        Ok(this)
    }

    fn extend(
        &mut self,
        cells: usize,
        layer: &Layer,
        front: &mut Front,
        budget: &mut Budget,
    ) -> Result<(), SolveError> {
        let first_node = self.nodes.len();
        let first_edge = self.edges.len();
        for (place, from) in (first_node - front.before.len()..first_node).enumerate() {
            budget.check_cancellation()?;
            let owed = front.before[place] | layer.opened;
            let source = self.nodes[from];
            let mut fewest = 0;
            let mut most = cells as u8;
            for &(shift, cells_left) in &layer.limits {
                let debt = (owed >> shift) as u8 & 15;
                fewest = fewest.max(debt.saturating_sub(cells_left));
                most = most.min(debt);
            }
            for mines in fewest..most + 1 {
                let to =
                    first_node + front.find_or_add(owed - layer.unit * Owed::from(mines)) as usize;
                let least = source.least + u16::from(mines);
                let most = source.most + u16::from(mines);
                match self.nodes.get_mut(to) {
                    Some(node) => {
                        (node.least, node.most) = (node.least.min(least), node.most.max(most))
                    }
                    None => self.nodes.push(Node {
                        least,
                        most,
                        start: 0,
                    }),
                }
                self.edges.push(Edge {
                    from: from as u32,
                    to: to as u32,
                    mines,
                });
            }
        }
        if front.after.is_empty() {
            return Err(SolveError::Impossible);
        }
        let old_len = self.ways.len();
        let mut len = old_len;
        for node in &mut self.nodes[first_node..] {
            node.start = len as u32;
            len = node.counts().end;
        }
        budget.spend((len - old_len) * size_of::<N>() / 4 + 3 * (self.edges.len() - first_edge))?;
        self.ways.resize(len, N::ZERO);
        let (old, new) = self.ways.split_at_mut(old_len);
        for edge in &self.edges[first_edge..] {
            let from = self.nodes[edge.from as usize];
            let to = self.nodes[edge.to as usize];
            let choices = N::new(CHOOSE[cells][usize::from(edge.mines)]);
            for (sum, &ways) in new[to.landing(from, edge.mines) - old_len..]
                .iter_mut()
                .zip(&old[from.counts()])
            {
                *sum += ways * choices;
            }
        }
        self.layers.push(self.edges.len() as u32);
        Ok(())
    }

    fn last(&self) -> Node {
        self.nodes[self.nodes.len() - 1]
    }

    fn layer(&self, group: usize) -> &[Edge] {
        &self.edges[self.layers[group] as usize..self.layers[group + 1] as usize]
    }

    /// The fewest mines that the component can hold.
    pub fn least(&self) -> usize {
        self.last().least.into()
    }

    /// The number of layouts with [`Self::least`] mines, with one more, and so on.
    pub fn ways(&self) -> &[N] {
        &self.ways[self.last().counts()]
    }

    pub fn cells(&self) -> impl Iterator<Item = At> {
        self.groups
            .iter()
            .flat_map(|group| group.cells.iter().copied())
    }

    /// Reports each group's risk. `rest` weighs each entry of [`Self::ways`] by the layouts of
    /// everything else.
    pub fn risks(&self, rest: &[N], back: &mut Vec<N>, mut report: impl FnMut(&Group, f64)) {
        back.clear();
        back.resize(self.ways.len() - rest.len(), N::ZERO);
        back.extend_from_slice(rest);
        for (index, group) in self.groups.iter().enumerate().rev() {
            let cells = group.cells.len();
            let mut mined = N::ZERO;
            let mut clear = N::ZERO;
            for edge in self.layer(index) {
                let from = self.nodes[edge.from as usize];
                let to = self.nodes[edge.to as usize];
                let mines = usize::from(edge.mines);
                let choices = N::new(CHOOSE[cells][mines]);
                let (earlier, later) = back.split_at_mut(to.landing(from, edge.mines));
                let mut through = N::ZERO;
                for ((sum, &onward), &ways) in earlier[from.counts()]
                    .iter_mut()
                    .zip(&*later)
                    .zip(&self.ways[from.counts()])
                {
                    *sum += onward * choices;
                    through += onward * choices * ways;
                }
                mined += through * N::new(mines as f64);
                clear += through * N::new((cells - mines) as f64);
            }
            report(group, mined.share(clear));
        }
    }

    /// Every layout with exactly `mines` mines, as the union of `bit` for each mined cell.
    pub fn layouts(&self, mines: usize, bit: &impl Fn(At) -> u64) -> Vec<u64> {
        let mut partial = vec![(self.nodes.len() as u32 - 1, mines, 0_u64)];
        for (index, group) in self.groups.iter().enumerate().rev() {
            let mut subsets = vec![0_u64];
            for &cell in &group.cells {
                subsets.extend(subsets.clone().into_iter().map(|subset| subset | bit(cell)));
            }
            let mut longer = Vec::new();
            for (node, left, mask) in partial {
                for edge in self.layer(index).iter().filter(|edge| edge.to == node) {
                    let from = self.nodes[edge.from as usize];
                    let Some(extra) =
                        left.checked_sub(usize::from(from.least) + usize::from(edge.mines))
                    else {
                        continue;
                    };
                    if self.ways[from.counts()]
                        .get(extra)
                        .is_some_and(|ways| !ways.is_zero())
                    {
                        let fitting = subsets
                            .iter()
                            .filter(|subset| subset.count_ones() == u32::from(edge.mines));
                        longer.extend(fitting.map(|subset| {
                            (edge.from, left - usize::from(edge.mines), mask | subset)
                        }));
                    }
                }
            }
            partial = longer;
        }
        partial.into_iter().map(|(_, _, mask)| mask).collect()
    }
}
