//! One step of a proof in words. The numbers are A, B, C; safe cells are X, mines are Y, and a
//! cell in doubt is Z. Every sentence can be checked on the board by counting.

use super::{Advice, Emphasis, Namer, marked};
use crate::grid::Pos;
use crate::message::{Message, msg};
use crate::solver::{Cited, Limit, Reason, Step};

pub fn letters() -> impl Iterator<Item = char> {
    ('A'..='V').cycle()
}

fn number(clue: &Cited) -> i32 {
    clue.needs + clue.found.len() as i32
}

fn shared(a: &Cited, b: &Cited) -> i32 {
    a.cells.iter().filter(|pos| b.cells.contains(pos)).count() as i32
}

/// The step's clues, each with its name.
type Named<'a> = [(&'a Cited, Message)];

/// The subtraction, for each clue.
fn needs(clues: &Named) -> Message {
    let each = |(clue, name): &(&Cited, Message)| {
        msg!(
            "clue-needs",
            clue = name.clone(),
            number = number(clue),
            found = clue.found.len(),
            needs = clue.needs
        )
    };
    msg!(
        "step-needs",
        clues = clues.iter().map(each).collect::<Vec<_>>()
    )
}

fn names(clues: &Named) -> Vec<Message> {
    clues.iter().map(|clue| clue.1.clone()).collect()
}

/// One number that is full, needs all its cells, or cannot be met.
fn single((clue, name): &(&Cited, Message)) -> Message {
    let name = name.clone();
    let found = clue.found.len();
    let cells = clue.cells.len();
    match clue.needs {
        ..0 => msg!(
            "step-overfull",
            clue = name,
            number = number(clue),
            found = found
        ),
        0 => msg!("step-satisfied", clue = name, number = number(clue)),
        needs if needs as usize > cells => msg!(
            "step-starved",
            clue = name,
            number = number(clue),
            found = found,
            needs = needs,
            cells = cells
        ),
        needs => msg!(
            "step-full",
            clue = name,
            number = number(clue),
            found = found,
            needs = needs
        ),
    }
}

fn pair(step: &Step, clues: &Named) -> Message {
    // The cells that the greedy one has to itself are the mines, of which there may be none.
    let is_greedy = |greedy: usize| {
        clues[greedy].0.cells.len() as i32 - shared(clues[0].0, clues[1].0)
            == step.mines.len() as i32
    };
    let (full, greedy) = if is_greedy(1) && clues[1].0.needs >= clues[0].0.needs {
        (&clues[0], &clues[1])
    } else {
        (&clues[1], &clues[0])
    };
    let [full_name, greedy_name] = [full, greedy].map(|clue| clue.1.clone());
    if step.mines.is_empty() {
        return msg!(
            "step-inside",
            inner = greedy_name,
            outer = full_name,
            needs = full.0.needs
        );
    }
    msg!(
        "step-pair",
        low = full_name,
        high = greedy_name,
        most = full.0.needs,
        own = step.mines.len(),
        fills = u8::from(!step.safe.is_empty())
    )
}

fn pattern(clues: &Named, name: &str) -> Message {
    let [first, second, last_but_one, last] =
        [0, 1, clues.len() - 2, clues.len() - 1].map(|index| clues[index].1.clone());
    msg!(
        "step-pattern",
        name = name,
        first = first,
        second = second,
        inner = last_but_one,
        last = last
    )
}

fn cover(clues: &Named, limit: Limit, is_clash: bool) -> Vec<Message> {
    let (host, host_name) = &clues[0];
    let part = |(clue, name): &(&Cited, Message)| {
        let elsewhere = clue.cells.len() as i32 - shared(clue, host);
        match limit {
            Limit::Least => msg!(
                "part-least",
                clue = name.clone(),
                host = host_name.clone(),
                mines = clue.needs - elsewhere,
                elsewhere = elsewhere
            ),
            Limit::Most => msg!(
                "part-most",
                clue = name.clone(),
                host = host_name.clone(),
                mines = clue.needs
            ),
        }
    };
    let in_parts: i32 = clues[1..].iter().map(|(clue, _)| shared(clue, host)).sum();
    let own = host.cells.len() as i32 - in_parts;
    let needed: i32 = clues[1..].iter().map(|(clue, _)| clue.needs).sum();
    let elsewhere: i32 = clues[1..]
        .iter()
        .map(|(clue, _)| clue.cells.len() as i32)
        .sum::<i32>()
        - in_parts;
    let clue = host_name.clone();
    let needs = host.needs;
    let clash = u8::from(is_clash);
    let sum = match limit {
        Limit::Least => msg!(
            "step-cover-least",
            clue = clue,
            sum = needed - elsewhere,
            needs = needs,
            clash = clash
        ),
        Limit::Most => msg!(
            "step-cover-most",
            clue = clue,
            others = own,
            sum = needed + own,
            needs = needs,
            clash = clash
        ),
    };
    clues[1..].iter().map(part).chain([sum]).collect()
}

fn count(clues: &Named, limit: Limit, left: i32, is_clash: bool) -> Vec<Message> {
    let sum: i32 = clues.iter().map(|(clue, _)| clue.needs).sum();
    let clash = u8::from(is_clash);
    let count = clues.len();
    let reason = match limit {
        Limit::Least if clues.is_empty() => return vec![msg!("step-none-left", clash = clash)],
        Limit::Most if clues.is_empty() => {
            return vec![msg!("step-all-left", left = left, clash = clash)];
        }
        Limit::Least => msg!(
            "step-count-least",
            clues = names(clues),
            count = count,
            sum = sum,
            left = left,
            clash = clash
        ),
        Limit::Most => msg!(
            "step-count-most",
            sum = sum,
            left = left,
            rest = left - sum,
            clash = clash
        ),
    };
    vec![needs(clues), reason]
}

fn reasons(step: &Step, namer: &mut Namer) -> Vec<Message> {
    let mut name = |(clue, letter): (&Cited, char)| {
        let name = namer.cell(clue.pos, letter);
        namer
            .tags
            .last_mut()
            .into_iter()
            .for_each(|tag| tag.cells = clue.cells.clone());
        name
    };
    let clues: Vec<_> = step
        .cited
        .iter()
        .zip(letters())
        .map(|named| (named.0, name(named)))
        .collect();
    let is_clash = step.decided().next().is_none();
    match step.reason {
        Reason::Single | Reason::Cover(_) if clues.len() == 1 => vec![single(&clues[0])],
        Reason::Pair { .. } => vec![needs(&clues), pair(step, &clues)],
        Reason::Pattern(name) => vec![needs(&clues), pattern(&clues, name)],
        Reason::Cover(limit) => [vec![needs(&clues)], cover(&clues, limit, is_clash)].concat(),
        Reason::Count { limit, mines_left } => count(&clues, limit, mines_left, is_clash),
        Reason::Exhaustive { mines_left } => vec![msg!(
            "step-exhaustive",
            clues = names(&clues),
            left = mines_left.unwrap_or(0)
        )],
        Reason::Single | Reason::Suppose(_) => Vec::new(),
    }
}

fn result(step: &Step, namer: &mut Namer, [safe, mine]: [char; 2]) -> Message {
    let mines = msg!(
        "cells-mines",
        cells = namer.cells(&step.mines, mine),
        count = step.mines.len()
    );
    let safe = msg!(
        "cells-safe",
        cells = namer.cells(&step.safe, safe),
        count = step.safe.len()
    );
    match (step.mines.is_empty(), step.safe.is_empty()) {
        (true, _) => safe,
        (false, true) => mines,
        (false, false) => msg!("mines-and-safe", mines = mines, safe = safe),
    }
}

/// What the step takes as known. One that counts takes all that went before.
fn known_marks(step: &Step, earlier: &[&Step]) -> Vec<(Pos, Emphasis)> {
    let near = step.cited.iter().map(|clue| (&clue.found, &clue.cleared));
    let counted = earlier
        .iter()
        .filter(|_| step.uses_total())
        .map(|old| (&old.mines, &old.safe));
    let known = near.chain(counted).flat_map(|(found, cleared)| {
        marked(found, Emphasis::Found).chain(marked(cleared, Emphasis::Cleared))
    });
    known
        .chain(step.cited.iter().map(|clue| (clue.pos, Emphasis::Clue)))
        .collect()
}

fn proved_marks(step: &Step) -> impl Iterator<Item = (Pos, Emphasis)> {
    marked(&step.mines, Emphasis::Mine).chain(marked(&step.safe, Emphasis::Safe))
}

/// A step is one page. A supposition is a page for each step inside it, and one for its conclusion.
pub fn pages(step: &Step, earlier: &[Step]) -> Vec<Advice> {
    let earlier: Vec<&Step> = earlier.iter().collect();
    if let (Reason::Suppose(inner_steps), Some(cell)) = (&step.reason, step.decided().next()) {
        let mut pages = build_supposition_pages(cell, step.mines.is_empty(), inner_steps, earlier);
        pages.push(Advice::new(proved_marks(step).collect(), |namer| {
            let result = result(step, namer, ['Z', 'Z']);
            vec![msg!("step-refuted", result = result)]
        }));
        return pages;
    }
    let marks = known_marks(step, &earlier)
        .into_iter()
        .chain(proved_marks(step))
        .collect();
    let words = |namer: &mut Namer| {
        [
            reasons(step, namer),
            vec![msg!("step-so", result = result(step, namer, ['X', 'Y']))],
        ]
        .concat()
    };
    vec![Advice::new(marks, words)]
}

/// Builds a page for each of `inner_steps`, which lead from the supposition about `cell` to a
/// contradiction. Every mark that depends on the supposition is `SupposedMine` or `SupposedSafe`.
fn build_supposition_pages<'a>(
    cell: Pos,
    is_supposed_mine: bool,
    inner_steps: &'a [Step],
    mut earlier: Vec<&'a Step>,
) -> Vec<Advice> {
    let cell_emphasis = if is_supposed_mine {
        Emphasis::SupposedMine
    } else {
        Emphasis::SupposedSafe
    };
    let mut supposed_marks = vec![(cell, cell_emphasis)];
    let mut pages = Vec::new();
    for (index, inner_step) in inner_steps.iter().enumerate() {
        supposed_marks.extend(marked(&inner_step.mines, Emphasis::SupposedMine));
        supposed_marks.extend(marked(&inner_step.safe, Emphasis::SupposedSafe));
        let mut marks = known_marks(inner_step, &earlier);
        marks.retain(|mark| supposed_marks.iter().all(|supposed| supposed.0 != mark.0));
        marks.extend(&supposed_marks);
        pages.push(Advice::new(marks, |namer| {
            let supposition = msg!(
                "step-suppose",
                cell = namer.cell(cell, 'Z'),
                mine = u8::from(is_supposed_mine),
                page = index
            );
            let ending = if index + 1 == inner_steps.len() {
                msg!("step-impossible")
            } else {
                msg!("step-then", result = result(inner_step, namer, ['X', 'Y']))
            };
            [vec![supposition], reasons(inner_step, namer), vec![ending]].concat()
        }));
        earlier.push(inner_step);
    }
    pages
}
