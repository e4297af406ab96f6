//! Slow and plain ways to know the truth, which share nothing with the solver.

use std::collections::HashMap;

use winmine::clues::Clues;
use winmine::game::{Game, Layout, Move, Status};
use winmine::grid::{Grid, Pos};

/// Every layout that fits, as its mines.
pub fn layouts(clues: &Clues) -> Vec<Vec<Pos>> {
    let (covered, size): (Vec<Pos>, _) = (clues.covered().collect(), clues.size());
    let mask = |centre| {
        size.neighbours(centre)
            .filter_map(|near| covered.iter().position(|&pos| pos == near))
            .map(|bit| 1_u32 << bit)
            .sum()
    };
    let rules: Vec<(u32, u8)> = size
        .positions()
        .filter_map(|pos| Some((mask(pos), clues.numbers[pos]?)))
        .collect();
    let fits = |set: &u32| {
        set.count_ones() as usize == clues.mines
            && rules
                .iter()
                .all(|&(mask, number)| (set & mask).count_ones() == u32::from(number))
    };
    (0..1 << covered.len())
        .filter(fits)
        .map(|set| {
            (0..covered.len())
                .filter(|bit| set >> bit & 1 == 1)
                .map(|bit| covered[bit])
                .collect()
        })
        .collect()
}

/// What may be used in an argument.
pub struct Premises<'a> {
    pub clues: &'a Clues,
    pub cited: Vec<Pos>,
    /// Whether each decided cell is a mine.
    pub decided: HashMap<Pos, bool>,
    pub uses_total: bool,
}

impl Premises<'_> {
    fn covered_round(&self, clue: Pos) -> impl Iterator<Item = Pos> {
        self.clues
            .size()
            .neighbours(clue)
            .filter(|&near| self.clues.numbers[near].is_none())
    }

    /// Whether no layout that fits the premises has it otherwise.
    pub fn prove(&self, pos: Pos, is_mine: bool) -> bool {
        if let Some(&known) = self.decided.get(&pos) {
            return known == is_mine;
        }
        let mut cells = vec![pos];
        let mut next = 0;
        while let Some(&cell) = cells.get(next) {
            next += 1;
            let linked = self.cited.iter().filter(|&&clue| {
                self.uses_total && next == cells.len()
                    || self.covered_round(clue).any(|near| near == cell)
            });
            for near in linked
                .flat_map(|&clue| self.covered_round(clue))
                .collect::<Vec<_>>()
            {
                if !cells.contains(&near) && !self.decided.contains_key(&near) {
                    cells.push(near);
                }
            }
        }
        let mut values = Grid::from_fn(self.clues.size(), |pos| self.decided.get(&pos).copied());
        !self.can_be(&mut values, &cells, !is_mine)
    }

    pub fn is_contradiction(&self) -> bool {
        let is_free = |pos: &Pos| !self.decided.contains_key(pos);
        let mut free = self
            .cited
            .iter()
            .flat_map(|&clue| self.covered_round(clue))
            .filter(is_free);
        let mines_among = |cells: &mut dyn Iterator<Item = Pos>| {
            cells
                .map(|pos| self.decided.get(&pos).map(|&is_mine| usize::from(is_mine)))
                .sum::<Option<usize>>()
        };
        let is_unmet = |&clue: &Pos| {
            mines_among(&mut self.covered_round(clue))
                .is_some_and(|mines| Some(mines as u8) != self.clues.numbers[clue])
        };
        let is_total_unmet = self.uses_total
            && mines_among(&mut self.clues.covered())
                .is_some_and(|mines| mines != self.clues.mines);
        // Only a contradiction proves a cell to be both things.
        let cell = free.next().or(self.clues.covered().find(is_free));
        self.cited.iter().any(is_unmet)
            || is_total_unmet
            || cell.is_some_and(|pos| self.prove(pos, true) && self.prove(pos, false))
    }

    fn can_be(&self, values: &mut Grid<Option<bool>>, cells: &[Pos], value: bool) -> bool {
        let reaches =
            |wanted: usize, cells: &mut dyn Iterator<Item = Pos>, values: &Grid<Option<bool>>| {
                let (mines, free) = cells.fold((0, 0), |(mines, free), pos| {
                    (
                        mines + usize::from(values[pos] == Some(true)),
                        free + usize::from(values[pos].is_none()),
                    )
                });
                (mines..=mines + free).contains(&wanted)
            };
        values[cells[0]] = Some(value);
        let mut touched = self
            .clues
            .size()
            .neighbours(cells[0])
            .filter(|near| self.cited.contains(near));
        let is_possible = touched.all(|clue| {
            reaches(
                self.clues.numbers[clue].unwrap().into(),
                &mut self.covered_round(clue),
                values,
            )
        }) && (!self.uses_total
            || reaches(self.clues.mines, &mut self.clues.covered(), values))
            && (cells.len() == 1
                || [false, true]
                    .into_iter()
                    .any(|next| self.can_be(values, &cells[1..], next)));
        values[cells[0]] = None;
        is_possible
    }
}

/// The safe cells that steps of up to `most` numbers at a time find, with no use of the total.
pub fn safe_by(clues: &Clues, most: usize) -> Vec<Pos> {
    let numbers: Vec<Pos> = clues
        .size()
        .positions()
        .filter(|&pos| clues.numbers[pos].is_some())
        .collect();
    let mut decided = HashMap::new();
    loop {
        let before = decided.len();
        let is_open = |&pos: &Pos| clues.numbers[pos].is_none() && !decided.contains_key(&pos);
        let cells = |clue: Pos| {
            clues
                .size()
                .neighbours(clue)
                .filter(is_open)
                .collect::<Vec<_>>()
        };
        let active: Vec<(Pos, Vec<Pos>)> = numbers
            .iter()
            .map(|&clue| (clue, cells(clue)))
            .filter(|clue| !clue.1.is_empty())
            .collect();
        for (a, cells) in &active {
            for (b, _) in active.iter().filter(|(b, theirs)| {
                a == b || most > 1 && theirs.iter().any(|pos| cells.contains(pos))
            }) {
                let premises = Premises {
                    clues,
                    cited: vec![*a, *b],
                    decided: decided.clone(),
                    uses_total: false,
                };
                let cases = cells.iter().flat_map(|&pos| [(pos, true), (pos, false)]);
                decided.extend(cases.filter(|&(pos, is_mine)| premises.prove(pos, is_mine)));
            }
        }
        if decided.len() == before {
            return decided
                .into_iter()
                .filter(|cell| !cell.1)
                .map(|cell| cell.0)
                .collect();
        }
    }
}

/// Whether opening only provably safe cells clears the board.
pub fn needs_no_guess(layout: &Layout, first: Pos) -> bool {
    let (mut game, size) = (Game::with_layout(layout.clone()), layout.size());
    let mut decided = HashMap::new();
    game.apply(Move::Open(first));
    while game.is_live() {
        let clues = game.clues();
        let is_undecided = |pos: &Pos| clues.numbers[*pos].is_none() && !decided.contains_key(pos);
        let active: Vec<Pos> = size
            .positions()
            .filter(|&pos| {
                clues.numbers[pos].is_some() && size.neighbours(pos).any(|near| is_undecided(&near))
            })
            .collect();
        // Nearby clues first, then all of them, then the total too.
        let proved = [(1, false), (2, false), (255, false), (255, true)]
            .into_iter()
            .map(|(reach, uses_total)| {
                let is_proved = |&pos: &Pos| {
                    let cited = active
                        .iter()
                        .copied()
                        .filter(|clue| {
                            clue.row.abs_diff(pos.row).max(clue.col.abs_diff(pos.col)) <= reach
                        })
                        .collect::<Vec<_>>();
                    (uses_total || !cited.is_empty())
                        && Premises {
                            clues: &clues,
                            cited,
                            decided: decided.clone(),
                            uses_total,
                        }
                        .prove(pos, layout.is_mine(pos))
                };
                size.positions()
                    .filter(is_undecided)
                    .filter(is_proved)
                    .collect::<Vec<_>>()
            });
        let Some(proved) = proved.into_iter().find(|cells| !cells.is_empty()) else {
            return false;
        };
        for pos in proved {
            decided.insert(pos, layout.is_mine(pos));
            if !layout.is_mine(pos) {
                game.apply(Move::Open(pos));
            }
        }
    }
    game.status() == Status::Won
}
