//! The steps taken so far, and which of them each rests on.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use super::step::Step;
use crate::grid::Pos;
use crate::solver::knowledge::Knowledge;

pub struct Trail {
    pub known: Knowledge,
    steps: Vec<Step>,
    proved_by: FxHashMap<Pos, usize>,
}

impl Trail {
    pub fn new(known: Knowledge) -> Self {
        Self {
            known,
            steps: Vec::new(),
            proved_by: FxHashMap::default(),
        }
    }

    pub fn take(&mut self, step: Step) {
        for (cells, is_mine) in [(&step.safe, false), (&step.mines, true)] {
            for &pos in cells {
                self.known.assume(self.known.at(pos), is_mine);
                self.proved_by.entry(pos).or_insert(self.steps.len());
            }
        }
        self.steps.push(step);
    }

    /// The places of the steps that a step rests on. `before` is its own place.
    fn premises(&self, step: &Step, before: usize) -> Vec<usize> {
        if step.uses_total() {
            return self
                .proved_by
                .values()
                .copied()
                .filter(|&index| index < before)
                .collect();
        }
        let used = step
            .cited
            .iter()
            .flat_map(|clue| clue.found.iter().chain(&clue.cleared));
        used.filter_map(|pos| self.proved_by.get(pos).copied())
            .collect()
    }

    /// Every step that a new one rests on, in order.
    pub fn support(&self, step: &Step) -> impl Iterator<Item = &Step> {
        let mut all = BTreeSet::new();
        let mut waiting = self.premises(step, self.steps.len());
        while let Some(index) = waiting.pop() {
            if all.insert(index) && !step.uses_total() {
                waiting.extend(self.premises(&self.steps[index], index));
            }
        }
        all.into_iter().map(|index| &self.steps[index])
    }

    pub fn ending_with(&self, last: Step) -> Vec<Step> {
        let mut steps: Vec<Step> = self.support(&last).cloned().collect();
        steps.push(last);
        steps
    }
}
