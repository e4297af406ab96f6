//! Finds the components of the frontier, and the groups in each.

use smallvec::SmallVec;

use super::knowledge::{At, Knowledge};
use super::order::Group;

/// Its marks spare it from clearing an array for each position.
#[derive(Default)]
pub struct Finder {
    /// For each cell, the search that last met it and, for a clue, its index in the component.
    marks: Vec<(u32, u16)>,
    search: u32,
    /// Of the component that was last gathered.
    pub clues: Vec<At>,
    pub cells: Vec<At>,
}

impl Finder {
    pub fn begin(&mut self, known: &Knowledge) {
        if self.marks.len() != known.span() || self.search == u32::MAX {
            *self = Self {
                marks: vec![(0, 0); known.span()],
                ..Self::default()
            };
        }
        self.search += 1;
    }

    fn is_new(&mut self, at: At) -> bool {
        let mark = &mut self.marks[at as usize];
        let is_new = mark.0 != self.search;
        if is_new {
            *mark = (self.search, self.clues.len() as u16);
        }
        is_new
    }

    /// Gathers the component of `seed`, unless it was met before.
    pub fn gather(&mut self, known: &Knowledge, seed: At) -> bool {
        self.clues.clear();
        self.cells.clear();
        if !self.is_new(seed) {
            return false;
        }
        self.clues.push(seed);
        let mut next = 0;
        while let Some(&clue) = self.clues.get(next) {
            next += 1;
            for cell in known.unknown_around(clue) {
                if self.is_new(cell) {
                    self.cells.push(cell);
                    for near in known.clues_around(cell) {
                        if self.is_new(near) {
                            self.clues.push(near);
                        }
                    }
                }
            }
        }
        true
    }

    pub fn groups(&self, known: &Knowledge) -> Vec<Group> {
        let mut groups: Vec<Group> = Vec::with_capacity(self.cells.len());
        for &cell in &self.cells {
            let clues: SmallVec<u16, 8> = known
                .clues_around(cell)
                .map(|clue| self.marks[clue as usize].1)
                .collect();
            // The cells of a group are all found from one clue, so they come close together.
            match groups
                .iter_mut()
                .rev()
                .take(7)
                .find(|group| group.clues.iter().eq(&clues))
            {
                Some(group) => group.cells.push(cell),
                None => groups.push(Group {
                    cells: [cell].into(),
                    clues,
                }),
            }
        }
        groups
    }
}
