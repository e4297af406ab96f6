//! The solver's findings as something to read and cells to point at.

mod steps;

use crate::clues::Clues;
use crate::grid::Pos;
use crate::message::{Message, msg, percent};
use crate::solver::{self, Cancel, Grounds, Guess, Hint, Kind, Step};

/// Why a cell is pointed at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Emphasis {
    Clue,
    Safe,
    Mine,
    Guess,
    /// The move being judged.
    Move,
    /// What earlier steps found, drawn quietly: a mine, and a safe cell.
    Found,
    Cleared,
    /// What would follow from a supposition that the proof goes on to refute. Neither is a fact.
    SupposedMine,
    SupposedSafe,
}

/// A letter on a cell, by which the words name it.
#[derive(Clone, Debug, PartialEq)]
pub struct Tag {
    pub pos: Pos,
    pub letter: char,
    /// For a number, the covered cells that are outlined in its colour.
    pub cells: Vec<Pos>,
}

/// One screen of words, with what they point at.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Advice {
    pub lines: Vec<Message>,
    /// The same with rows and columns in place of letters, if there are letters.
    pub spoken: Vec<Message>,
    pub marks: Vec<(Pos, Emphasis)>,
    pub tags: Vec<Tag>,
    /// Whether there is a page before this one, and one after.
    pub turns: [bool; 2],
    /// It only finds mines that one number plainly gives, so Next passes over it.
    is_quiet: bool,
}

/// Advice of several pages, open at one of them.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Telling {
    pages: Vec<Advice>,
    at: usize,
}

/// Names cells for one page: by letters, which it notes, or by row and column.
pub struct Namer {
    has_letters: bool,
    tags: Vec<Tag>,
}

/// A list of places names this many cells, and counts the rest.
const CELLS_NAMED: usize = 4;

impl Namer {
    pub fn cells(&mut self, cells: &[Pos], letter: char) -> Message {
        self.tags.extend(cells.iter().map(|&pos| Tag {
            pos,
            letter,
            cells: Vec::new(),
        }));
        if self.has_letters {
            return msg!(
                "lettered-cells",
                count = cells.len(),
                letter = letter.to_string()
            );
        }
        let names = |cells: &[Pos]| cells.iter().map(|pos| pos.name()).collect::<Vec<_>>();
        if cells.len() <= CELLS_NAMED {
            return msg!("verbatim", text = names(cells));
        }
        msg!(
            "cells-and-more",
            cells = names(&cells[..CELLS_NAMED - 1]),
            more = cells.len() + 1 - CELLS_NAMED
        )
    }

    pub fn cell(&mut self, pos: Pos, letter: char) -> Message {
        self.cells(&[pos], letter)
    }
}

impl Advice {
    pub fn saying(line: Message) -> Self {
        Self {
            lines: vec![line],
            ..Self::default()
        }
    }

    /// A safe cell, with no words.
    pub fn pointing_at(pos: Pos) -> Self {
        Self {
            marks: vec![(pos, Emphasis::Safe)],
            ..Self::default()
        }
    }

    /// `words` is run twice: for the board with letters, and for speech without.
    pub fn new(marks: Vec<(Pos, Emphasis)>, words: impl Fn(&mut Namer) -> Vec<Message>) -> Self {
        let [mut lettered, mut plain] = [true, false].map(|has_letters| Namer {
            has_letters,
            tags: Vec::new(),
        });
        Self {
            lines: words(&mut lettered),
            spoken: words(&mut plain),
            tags: lettered.tags,
            marks,
            ..Self::default()
        }
    }

    /// For where there is no board with letters to look at.
    pub fn speech(&self) -> &[Message] {
        if self.spoken.is_empty() {
            &self.lines
        } else {
            &self.spoken
        }
    }

    /// The cell to scroll to.
    pub fn focus(&self) -> Option<Pos> {
        self.marks.last().map(|mark| mark.0)
    }

    /// For a position that no layout fits.
    pub fn contradiction(clues: &Clues, cancel: &Cancel) -> Self {
        let numbers = solver::clashing(clues, cancel);
        if numbers.is_empty() {
            return Self::saying(msg!("clash-of-total", mines = clues.mines));
        }
        let marks = marked(&numbers, Emphasis::Move).collect();
        Self::new(marks, |namer| {
            vec![msg!(
                "clash-of-numbers",
                cells = namer.cells(&numbers, 'Z'),
                count = numbers.len()
            )]
        })
    }

    pub fn guess(best: Guess, grounds: Grounds) -> Self {
        let safety = |guess: Guess| percent(1.0 - guess.risk);
        Self::new(vec![(best.cell, Emphasis::Guess)], |namer| {
            let cell = namer.cell(best.cell, 'Z');
            let mut lines = vec![msg!(
                "hint-guess",
                cell = cell.clone(),
                safety = safety(best)
            )];
            let has_rival = safety(grounds.safest) != safety(best);
            lines.extend(has_rival.then(|| {
                msg!(
                    "guess-safer",
                    other = namer.cell(grounds.safest.cell, 'W'),
                    safety = safety(grounds.safest)
                )
            }));
            lines.push(match grounds.win {
                _ if grounds.is_never_settled => msg!("guess-never-settled", cell = cell),
                Some([wins, layouts]) => {
                    msg!("guess-perfect", cell = cell, wins = wins, layouts = layouts)
                }
                None if has_rival => msg!("guess-tells-more", cell = cell),
                None => msg!("guess-safest"),
            });
            lines
        })
    }
}

fn marked(cells: &[Pos], emphasis: Emphasis) -> impl Iterator<Item = (Pos, Emphasis)> {
    cells.iter().map(move |&pos| (pos, emphasis))
}

impl From<Advice> for Telling {
    fn from(advice: Advice) -> Self {
        Self::new(vec![advice])
    }
}

impl Telling {
    pub fn new(mut pages: Vec<Advice>) -> Self {
        pages
            .last_mut()
            .into_iter()
            .for_each(|last| last.is_quiet = false);
        Self {
            at: pages.iter().position(|page| !page.is_quiet).unwrap_or(0),
            pages,
        }
    }

    pub fn page(&self) -> Advice {
        let page = self.pages.get(self.at).cloned().unwrap_or_default();
        Advice {
            turns: [self.at > 0, self.at + 1 < self.pages.len()],
            ..page
        }
    }

    pub fn pages(&self) -> &[Advice] {
        &self.pages
    }

    /// Next passes over the quiet pages, and Back does not.
    pub fn turn(&mut self, backwards: bool) {
        let next = (self.at + 1..self.pages.len()).find(|&index| !self.pages[index].is_quiet);
        self.at = if backwards {
            self.at.saturating_sub(1)
        } else {
            next.unwrap_or(self.at)
        };
    }

    /// A hint at each of its three depths: whether there is a safe move, where, and why.
    pub fn hint(hint: &Hint, is_flagged: impl Fn(Pos) -> bool) -> [Self; 3] {
        let steps = match hint {
            Hint::Finished => {
                return [(); 3].map(|()| Advice::saying(msg!("hint-finished")).into());
            }
            Hint::Guess(best, grounds) => {
                let guess = Advice::guess(*best, *grounds);
                return [
                    Advice::saying(msg!("hint-must-guess")),
                    guess.clone(),
                    guess,
                ]
                .map(Self::from);
            }
            Hint::Steps(steps) => steps,
        };
        let wrong_flag = steps
            .iter()
            .flat_map(|step| &step.safe)
            .any(|&pos| is_flagged(pos));
        let whether = if wrong_flag {
            msg!("hint-a-flag-is-wrong")
        } else {
            msg!("hint-safe-move")
        };
        let deciding = steps
            .iter()
            .rfind(|step| step.kind() == solver::hardest(steps));
        let numbers = deciding.map(Step::clues).unwrap_or_default();
        let place = Advice::new(marked(&numbers, Emphasis::Clue).collect(), |namer| {
            vec![if deciding.is_some_and(Step::uses_total) {
                msg!("hint-look-at-total")
            } else {
                let names: Vec<_> = numbers
                    .iter()
                    .zip(steps::letters())
                    .map(|(&pos, letter)| namer.cell(pos, letter))
                    .collect();
                msg!("hint-look", cells = names, count = numbers.len())
            }]
        });
        [
            Advice::saying(whether).into(),
            place.into(),
            Self::new(proof(steps, is_flagged)),
        ]
    }
}

/// The pages of a proof, less the steps that the player's flags show already.
pub fn proof(steps: &[Step], is_flagged: impl Fn(Pos) -> bool) -> Vec<Advice> {
    let mut pages = Vec::new();
    for (index, step) in steps.iter().enumerate() {
        if step.safe.is_empty()
            && step.mines.iter().all(|&pos| is_flagged(pos))
            && index + 1 < steps.len()
        {
            continue;
        }
        for mut page in steps::pages(step, &steps[..index]) {
            page.marks
                .retain(|&(pos, emphasis)| emphasis != Emphasis::Found || !is_flagged(pos));
            page.is_quiet = step.kind() == Kind::Single && step.safe.is_empty();
            pages.push(page);
        }
        if let (Some(pos), Some(page)) = (
            step.safe.iter().find(|&&pos| is_flagged(pos)),
            pages.last_mut(),
        ) {
            page.lines.push(msg!("hint-flag-there-is-wrong"));
            page.spoken.push(msg!("hint-wrong-flag", cell = pos.name()));
        }
    }
    pages
}

/// One step's sentences, with rows and columns.
pub fn step_text(step: &Step) -> Vec<Message> {
    steps::pages(step, &[])
        .into_iter()
        .flat_map(|page| page.spoken)
        .collect()
}
