//! The two rules that need no counting: one number alone, and a pair of numbers.
//!
//! Both compare sets of cells near one clue. Such a set is a *patch*: the 7 x 7 cells round the
//! clue as the bits of a `u64`, eight bits to a row, so that comparing is one instruction. It
//! reaches the neighbours of any clue within two cells. These are the bits, with the clue at 27:
//!
//! ```text
//!  0  1  2  3  4  5  6
//!  8  9 10 11 12 13 14
//! 16 17 18 19 20 21 22
//! 24 25 26 27 28 29 30
//! 32 33 34 35 36 37 38
//! 40 41 42 43 44 45 46
//! 48 49 50 51 52 53 54
//! ```

use super::{At, Knowledge, bits};

const ROW_BITS: i32 = 8;

/// How far a patch reaches from its centre.
const REACH: i32 = 3;
const CENTRE: i32 = REACH * ROW_BITS + REACH;

/// What a rule proves, as patches round the clue that it started from.
#[derive(Clone, Copy, Debug)]
pub struct Proof {
    pub safe: u64,
    pub mines: u64,
}

/// A cell's unknown neighbours as a patch, for a cell that lies `shift` bits from the centre.
/// `unknown` has a bit for each neighbour in reading order: three above, two beside, three below.
fn patch(unknown: u8, shift: i32) -> u64 {
    let mask = u64::from(unknown);
    let above = mask & 0b111;
    let beside = mask >> 3 & 1 | (mask >> 4 & 1) << 2;
    let below = mask >> 5;
    let top_left = CENTRE - ROW_BITS - 1 + shift;
    (above | beside << ROW_BITS | below << (2 * ROW_BITS)) << top_left
}

impl Knowledge {
    /// A cell's unknown neighbours, as a patch round it.
    pub fn own_patch(&self, at: At) -> u64 {
        patch(self.fact(at).unknown, 0)
    }

    pub fn patch_cells(&self, centre: At, patch: u64) -> impl Iterator<Item = At> + use<> {
        let stride = self.stride;
        let offset = move |bit: i32| (bit / ROW_BITS - REACH) * stride + bit % ROW_BITS - REACH;
        bits(patch).map(move |bit| centre.wrapping_add_signed(offset(bit as i32)))
    }

    /// Calls `visit` with each active clue within two cells and its unknown neighbours,
    /// as a patch round `at`.
    pub fn nearby_clues(&self, at: At, mut visit: impl FnMut(At, u64)) {
        for down in -2..=2 {
            let start = self.step(at, down, -2);
            for (fact, right) in self.facts[start as usize..][..5].iter().zip(0..) {
                if fact.is_active() {
                    visit(
                        start + right as At,
                        patch(fact.unknown, down * ROW_BITS + right - 2),
                    );
                }
            }
        }
    }

    /// A number that has all its mines, or needs all its cells.
    pub fn single_rule(&self, at: At) -> Option<Proof> {
        let fact = self.fact(at);
        let cells = self.own_patch(at);
        match fact.owed {
            0 => Some(Proof {
                safe: cells,
                mines: 0,
            }),
            owed if owed == fact.cells() as i8 => Some(Proof {
                safe: 0,
                mines: cells,
            }),
            _ => None,
        }
    }

    /// If one number needs as many more mines than another as it has cells to itself, those are
    /// mines, and the cells that the other has to itself are safe. Here the 2 needs one more than
    /// the 1 and has only `d` to itself, so `d` is a mine and `a` is safe:
    ///
    /// ```text
    /// a b c d
    ///   1 2
    /// ```
    ///
    /// `theirs` is the other clue's unknown neighbours, as a patch round `at`.
    pub fn pair_rule(&self, at: At, other: At, theirs: u64) -> Option<Proof> {
        let ours = self.own_patch(at);
        if ours & theirs == 0 || ours == theirs {
            return None;
        }
        let only_ours = ours & !theirs;
        let only_theirs = theirs & !ours;
        let surplus = i32::from(self.fact(at).owed - self.fact(other).owed);
        if surplus == only_ours.count_ones() as i32 {
            Some(Proof {
                safe: only_theirs,
                mines: only_ours,
            })
        } else if -surplus == only_theirs.count_ones() as i32 {
            Some(Proof {
                safe: only_ours,
                mines: only_theirs,
            })
        } else {
            None
        }
    }

    fn accept(&mut self, centre: At, proof: Proof) {
        self.patch_cells(centre, proof.safe)
            .for_each(|at| self.assume(at, false));
        self.patch_cells(centre, proof.mines)
            .for_each(|at| self.assume(at, true));
    }

    /// Applies the single rule until it proves no more. Only clues whose neighbours have changed are
    /// looked at, and those that it cannot use go on to wait for the pair rule.
    pub fn apply_singles(&mut self) {
        while let Some(at) = self.for_single.pop() {
            let fact = self.fact(at);
            if !fact.is_active() {
                continue;
            }
            if let Some(proof) = self.single_rule(at) {
                self.accept(at, proof);
            } else if fact.owed < 0 || fact.owed > fact.cells() as i8 {
                self.is_broken = true;
            } else if !fact.is_listed {
                self.facts[at as usize].is_listed = true;
                self.for_pair.push(at);
            }
        }
    }

    /// Applies the pair rule once. Returns whether it proved anything.
    pub fn apply_pair(&mut self) -> bool {
        while let Some(&at) = self.for_pair.last() {
            let mut found = None;
            if self.fact(at).is_active() {
                self.nearby_clues(at, |other, theirs| {
                    found = found.or_else(|| self.pair_rule(at, other, theirs))
                });
            }
            if let Some(proof) = found {
                self.accept(at, proof);
                return true;
            }
            self.for_pair.pop();
            self.facts[at as usize].is_listed = false;
        }
        false
    }

    /// Applies both rules until they prove no more.
    pub fn apply_rules(&mut self) {
        self.apply_singles();
        while !self.is_broken && self.apply_pair() {
            self.apply_singles();
        }
    }

    /// Whether a cell's number is known before it is opened. It is if its unknown neighbours divide
    /// exactly into those of some clues, for then it would show the sum of what they owe.
    /// A dead cell can be missed, but a living one is never called dead.
    pub fn is_dead(&self, at: At) -> bool {
        let mut unaccounted = self.own_patch(at);
        self.nearby_clues(at, |_, theirs| {
            let others = theirs & !(1 << CENTRE);
            if others & !unaccounted == 0 {
                unaccounted &= !others;
            }
        });
        unaccounted == 0
    }
}
