//! What is proved so far about each cell.

mod rules;

pub use rules::Proof;

use crate::clues::Clues;
use crate::grid::Pos;

/// A cell's index in the padded field.
pub type At = u32;

/// The pair rule looks two cells away, so that much lies round the field.
const PAD: usize = 2;

/// Row and column steps to the neighbours. Steps `d` and `7 - d` are opposite.
const STEPS: [(i32, i32); 8] = [
    (-1, -1),
    (-1, 0),
    (-1, 1),
    (0, -1),
    (0, 1),
    (1, -1),
    (1, 0),
    (1, 1),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    Unknown,
    Mine,
    /// Proved safe but still covered.
    Safe,
    Clue,
    /// Open, but its number is being left out of an argument.
    Muted,
    Outside,
}

#[derive(Clone, Copy, Debug)]
pub struct Fact {
    pub state: State,
    /// A bit for each unknown neighbour.
    pub unknown: u8,
    /// The number, if it is known, minus the proved mines round the cell.
    pub owed: i8,
    /// Whether the clue waits for the pair rule.
    is_listed: bool,
}

impl Fact {
    /// How many neighbours are unknown.
    pub fn cells(self) -> u8 {
        self.unknown.count_ones() as u8
    }

    /// Round a covered cell. It has no number yet, so what it owes is minus those.
    pub fn proved_mines(self) -> i8 {
        -self.owed
    }

    pub fn is_active(self) -> bool {
        self.state == State::Clue && self.unknown != 0
    }
}

#[derive(Clone, Debug)]
pub struct Knowledge {
    stride: i32,
    offsets: [i32; 8],
    facts: Vec<Fact>,
    /// Every active clue, and some that have since been used up.
    clues: Vec<At>,
    for_single: Vec<At>,
    for_pair: Vec<At>,
    /// Every cell in the `Safe` state, and some that have since been opened.
    pub safe: Vec<At>,
    pub unknown: usize,
    pub mines_left: i32,
    /// Set once the clues contradict each other.
    pub is_broken: bool,
}

/// The positions of the set bits.
pub fn bits(mut mask: u64) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let bit = (mask != 0).then(|| mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        bit
    })
}

impl Knowledge {
    pub fn new(clues: &Clues) -> Self {
        let size = clues.size();
        let stride = usize::from(size.width()) + PAD;
        let first = PAD * stride + PAD;
        let len = (usize::from(size.height()) + 2 * PAD) * stride + PAD;
        let offsets = STEPS.map(|(down, right)| down * stride as i32 + right);
        let mut covered = vec![0_u8; len];
        for (row, cells) in clues
            .numbers
            .rows()
            .zip(covered[first..].chunks_mut(stride))
        {
            cells
                .iter_mut()
                .zip(row)
                .for_each(|(cell, number)| *cell = number.is_none().into());
        }
        let mut masks = vec![0_u8; len];
        for (bit, offset) in offsets.into_iter().enumerate() {
            let beside = &covered[first.wrapping_add_signed(offset as isize)..];
            masks[first..]
                .iter_mut()
                .zip(beside)
                .for_each(|(mask, near)| *mask |= near << bit);
        }
        let fact = |(&covered, &unknown)| {
            let state = if covered == 1 {
                State::Unknown
            } else {
                State::Outside
            };
            Fact {
                state,
                unknown,
                owed: 0,
                is_listed: false,
            }
        };
        let mut known = Self {
            stride: stride as i32,
            offsets,
            facts: covered.iter().zip(&masks).map(fact).collect(),
            clues: Vec::new(),
            for_single: Vec::new(),
            for_pair: Vec::new(),
            safe: Vec::new(),
            unknown: covered.iter().map(|&cell| usize::from(cell)).sum(),
            mines_left: i32::try_from(clues.mines).unwrap_or(i32::MAX),
            is_broken: false,
        };
        for (row, start) in clues.numbers.rows().zip((first..).step_by(stride)) {
            for (number, at) in row.iter().zip(start as At..) {
                if let Some(number) = *number {
                    known.add_clue(at, number);
                }
            }
        }
        known
    }

    /// One more than the largest [`At`].
    pub fn span(&self) -> usize {
        self.facts.len()
    }

    pub fn at(&self, pos: Pos) -> At {
        ((i32::from(pos.row) + PAD as i32) * self.stride + i32::from(pos.col) + PAD as i32) as At
    }

    pub fn pos(&self, at: At) -> Pos {
        let inner = at - (self.stride as At + 1) * PAD as At;
        Pos {
            row: (inner / self.stride as At) as u8,
            col: (inner % self.stride as At) as u8,
        }
    }

    /// The cell that many rows and columns away, two at most.
    pub fn step(&self, at: At, down: i32, right: i32) -> At {
        at.wrapping_add_signed(down * self.stride + right)
    }

    pub fn fact(&self, at: At) -> Fact {
        self.facts[at as usize]
    }

    pub fn state(&self, at: At) -> State {
        self.fact(at).state
    }

    pub fn around(&self, at: At) -> [At; 8] {
        self.offsets.map(|offset| at.wrapping_add_signed(offset))
    }

    pub fn unknown_around(&self, at: At) -> impl Iterator<Item = At> + Clone + use<> {
        let offsets = self.offsets;
        bits(self.fact(at).unknown.into()).map(move |bit| at.wrapping_add_signed(offsets[bit & 7]))
    }

    pub fn clues_around(&self, at: At) -> impl Iterator<Item = At> + use<> {
        let around = self.around(at);
        let is_clue = |bit: usize| u64::from(self.state(around[bit]) == State::Clue) << bit;
        bits((0..8).map(is_clue).sum()).map(move |bit| around[bit & 7])
    }

    pub fn unknown_cells(&self) -> impl Iterator<Item = At> {
        self.facts
            .iter()
            .zip(0..)
            .filter(|(fact, _)| fact.state == State::Unknown)
            .map(|(_, at)| at)
    }

    /// The unknown cells that touch no clue.
    pub fn interior_cells(&self) -> impl Iterator<Item = At> {
        self.unknown_cells()
            .filter(|&at| self.clues_around(at).next().is_none())
    }

    /// The clues that still have an unknown neighbour.
    pub fn active_clues(&self) -> impl Iterator<Item = At> {
        self.clues
            .iter()
            .copied()
            .filter(|&at| self.fact(at).is_active())
    }

    /// Forgets used-up clues and opened cells, so that later passes and copies are shorter.
    pub fn tidy(&mut self) {
        let facts = &self.facts;
        self.clues.retain(|&at| facts[at as usize].is_active());
        self.safe
            .retain(|&at| facts[at as usize].state == State::Safe);
    }

    /// The same cells, with only these clues speaking.
    pub fn with_only(&self, clues: &[At]) -> Self {
        let mut known = self.clone();
        for at in self.active_clues() {
            known.facts[at as usize].state = State::Muted;
        }
        for &at in clues {
            known.facts[at as usize].state = State::Clue;
        }
        known.clues = clues.to_vec();
        known
    }

    fn add_clue(&mut self, at: At, number: u8) {
        let fact = &mut self.facts[at as usize];
        fact.state = State::Clue;
        fact.owed += number as i8;
        if fact.unknown != 0 {
            self.clues.push(at);
            self.for_single.push(at);
        } else {
            self.is_broken |= fact.owed != 0;
        }
    }

    /// Learns the number on a cell.
    pub fn open(&mut self, at: At, number: u8) {
        match self.state(at) {
            State::Unknown => self.decide(at, State::Safe),
            State::Safe => {}
            State::Mine => return self.is_broken = true,
            State::Clue | State::Muted | State::Outside => return,
        }
        self.add_clue(at, number);
    }

    /// Takes a cell to be a mine, or to be safe.
    pub fn assume(&mut self, at: At, is_mine: bool) {
        match (self.state(at), is_mine) {
            (State::Unknown, true) => self.decide(at, State::Mine),
            (State::Unknown, false) => {
                self.decide(at, State::Safe);
                self.safe.push(at);
            }
            (state, _) => self.is_broken |= (state == State::Mine) != is_mine,
        }
    }

    fn decide(&mut self, at: At, state: State) {
        let mines = i8::from(state == State::Mine);
        self.facts[at as usize].state = state;
        self.unknown -= 1;
        self.mines_left -= i32::from(mines);
        for (bit, near) in self.around(at).into_iter().enumerate() {
            let fact = &mut self.facts[near as usize];
            fact.unknown &= !(0x80 >> bit);
            fact.owed -= mines;
            if fact.state == State::Clue {
                if fact.unknown != 0 {
                    self.for_single.push(near);
                } else {
                    self.is_broken |= fact.owed != 0;
                }
            }
        }
    }

    /// Follows a mine that the dealer adds to, or takes from, an unknown cell.
    pub fn change_mines(&mut self, at: At, change: i8) {
        for near in self.around(at) {
            if self.state(near) == State::Clue {
                self.facts[near as usize].owed += change;
                self.for_single.push(near);
            }
        }
    }
}
