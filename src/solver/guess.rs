//! Chooses the guess that is likeliest to win the game, which is not always the safest cell.
//!
//! With few layouts left, play is perfect. Otherwise the candidates go through [`RANKING_PASSES`],
//! each of which looks further ahead at fewer of them.

use super::count::{Ask, Count, Counter};
use super::endgame::Endgame;
use super::fifty::{self, Influence};
use super::knowledge::{At, Knowledge};
use super::{SolveError, layouts, look_ahead};

/// Perfect play is tried up to this many layouts, and given up after this much work.
const ENDGAME_LAYOUTS: f64 = 3000.0;
const ENDGAME_WORK: usize = 5_000_000;

/// A cell is considered if it has this share of the best safety.
const FRONTIER_BAR: f64 = 0.9;
const INTERIOR_BAR: f64 = 0.95;
const MOST_CANDIDATES: usize = 100;

struct RankingPass {
    /// How many further moves the look-ahead plays out.
    depth: u32,
    /// A candidate stays if it has this fraction of the best score.
    min_score_ratio: f64,
    max_candidate_count: usize,
}

/// Tuned for the win rate on Expert.
const RANKING_PASSES: [RankingPass; 2] = [
    RankingPass {
        depth: 0,
        min_score_ratio: 0.965,
        max_candidate_count: 8,
    },
    RankingPass {
        depth: 1,
        min_score_ratio: 1.0,
        max_candidate_count: 1,
    },
];

/// The best guess. `count` holds no certain cell, and nothing in `known` is proved safe.
pub fn best(known: &Knowledge, count: &Count, counter: &mut Counter) -> At {
    let mut choose = || {
        if let Some(at) = perfect_in_a_part(known, counter)? {
            return Ok(Some(at));
        }
        if let Some((at, _)) = whole_endgame(known, count, counter)? {
            return Ok(Some(at));
        }
        let winner = find_best_candidate(known, count, counter)?;
        Ok::<_, SolveError>(winner.map(|at| safer_start(known, count, at, counter).unwrap_or(at)))
    };
    // Beyond the work limit the safest cell has to do. Its risk is exact all the same.
    choose()
        .ok()
        .flatten()
        .unwrap_or_else(|| safest_cell(known, count))
}

fn safest_cell(known: &Knowledge, count: &Count) -> At {
    safest(count.all_risks(known)).expect("a guess is asked for only while a cell is unknown")
}

fn safest(cells: impl IntoIterator<Item = (At, f64)>) -> Option<At> {
    let safest = cells.into_iter().min_by(|a, b| a.1.total_cmp(&b.1));
    safest.map(|cell| cell.0)
}

/// Perfect play in a component that is a game of its own.
fn perfect_in_a_part(known: &Knowledge, counter: &mut Counter) -> Result<Option<At>, SolveError> {
    for part in &counter.components(known)? {
        if let [ways] = part.ways()
            && *ways <= ENDGAME_LAYOUTS
            && let cells = part.cells().collect::<Vec<_>>()
            && cells.len() <= layouts::MOST_CELLS
            && cells
                .iter()
                .flat_map(|&at| known.unknown_around(at))
                .all(|near| cells.contains(&near))
            && let Some((at, _)) =
                Endgame::new(known, cells, std::slice::from_ref(part), part.least())
                    .solve(ENDGAME_WORK, &counter.budget.cancel)
        {
            return Ok(Some(at));
        }
    }
    Ok(None)
}

/// Perfect play on the whole board: its first cell, and how many layouts it wins out of all.
pub fn whole_endgame(
    known: &Knowledge,
    count: &Count,
    counter: &mut Counter,
) -> Result<Option<(At, [u32; 2])>, SolveError> {
    if known.unknown > layouts::MOST_CELLS || count.ln_layouts > libm::log(ENDGAME_LAYOUTS) {
        return Ok(None);
    }
    let cells = known.unknown_cells().collect();
    let parts = counter.components(known)?;
    Ok(
        Endgame::new(known, cells, &parts, known.mines_left as usize)
            .solve(ENDGAME_WORK, &counter.budget.cancel),
    )
}

/// Chooses a guess where perfect play is too costly. Returns `None` if every candidate is dead.
fn find_best_candidate(
    known: &Knowledge,
    count: &Count,
    counter: &mut Counter,
) -> Result<Option<At>, SolveError> {
    // A 50/50 has to be guessed some time, and what it shows may spare another guess.
    if let Some(at) = fifty::unavoidable(known) {
        return Ok(Some(at));
    }
    let risks = &count.risk_table(known);
    let influence = Influence::scan(known, count, risks, counter);
    if influence.free.is_some() {
        return Ok(influence.free);
    }
    let mut ranker = CandidateRanker {
        known,
        count,
        risks,
        influence,
        counter,
    };
    let mut candidates = ranker.list_candidates();
    for pass in &RANKING_PASSES {
        candidates = ranker.rank_candidates(pass, candidates)?;
        if candidates.len() == 1 {
            break;
        }
    }
    Ok(candidates.first().copied())
}

/// A safer cell that is safe whenever the winner is can only be a better start.
fn safer_start(
    known: &Knowledge,
    count: &Count,
    winner: At,
    counter: &mut Counter,
) -> Result<At, SolveError> {
    let mut supposed = known.clone();
    supposed.assume(winner, false);
    let frontier = counter.count(&supposed, Ask::Risks)?.frontier.into_iter();
    let implied = frontier.filter(|cell| cell.1 == 0.0 && !known.is_dead(cell.0));
    let bar = count.risk(winner) - 0.001;
    let safer = implied
        .map(|(at, _)| (at, count.risk(at)))
        .filter(|cell| cell.1 < bar);
    Ok(safest(safer).unwrap_or(winner))
}

struct CandidateRanker<'a> {
    known: &'a Knowledge,
    count: &'a Count,
    risks: &'a [f64],
    influence: Influence<'a>,
    counter: &'a mut Counter,
}

impl CandidateRanker<'_> {
    fn safety(&self, at: At) -> f64 {
        1.0 - self.risks[at as usize]
    }

    /// The cells worth a look ahead, safest first.
    fn list_candidates(&mut self) -> Vec<At> {
        let Self { known, count, .. } = *self;
        let mut cells: Vec<At> = count
            .frontier
            .iter()
            .map(|&(at, _)| at)
            .filter(|&at| !known.is_dead(at))
            .collect();
        let best_frontier = cells.iter().map(|&at| self.safety(at)).fold(0.0, f64::max);
        let bar = FRONTIER_BAR * best_frontier.max(count.interior_safety());
        cells.retain(|&at| {
            self.safety(at) >= bar
                || self.influence.touched.contains(&at)
                    && self.safety(at) + self.influence.of(at, self.counter) >= bar
        });
        if count.interior_safety() > INTERIOR_BAR * best_frontier {
            // Corners open most often, and a number two cells from a clue works with it.
            let is_promising = |&at: &At| {
                let mut two_away = [(-2, 0), (2, 0), (0, -2), (0, 2)]
                    .into_iter()
                    .map(|(down, right)| known.step(at, down, right));
                count.interior < 30
                    || known.fact(at).cells() <= 3
                    || two_away.any(|near| known.fact(near).is_active())
            };
            cells.extend(known.interior_cells().filter(is_promising));
        }
        cells.sort_by(|&a, &b| {
            self.safety(b)
                .total_cmp(&self.safety(a))
                .then(known.fact(a).cells().cmp(&known.fact(b).cells()))
        });
        cells.truncate(MOST_CANDIDATES);
        cells
    }

    /// Returns the `candidates` that stay after `pass`, best first.
    fn rank_candidates(
        &mut self,
        pass: &RankingPass,
        candidates: Vec<At>,
    ) -> Result<Vec<At>, SolveError> {
        let mut threshold = 0.0_f64;
        let mut scored = Vec::new();
        for at in candidates {
            // Part of a cell's risk may be a 50/50 that has to be guessed in any case, and is no
            // reason to avoid the cell. The bonus gives that part back.
            let bonus = 1.0 + self.influence.of(at, self.counter) / self.safety(at);
            let cell = (at, self.risks[at as usize]);
            let lower_bound = threshold / bonus;
            let score = look_ahead::score_guess(
                self.known,
                self.count,
                cell,
                pass.depth,
                lower_bound,
                self.counter,
            )?;
            if let Some(score) = score.map(|score| score * bonus) {
                threshold = threshold.max(score * pass.min_score_ratio);
                scored.push((at, score));
            }
        }
        scored.retain(|cell| cell.1 >= threshold);
        scored.sort_by(|a, b| b.1.total_cmp(&a.1));
        // Of cells that are alike, such as the corners, one is enough. Cells that are sure of a
        // safe move next also tie, but their neighbours tell them apart.
        let likeness = |at| {
            (
                self.known.fact(at).cells(),
                self.known.clues_around(at).count(),
            )
        };
        scored.dedup_by(|a, b| (a.1 - b.1).abs() < 1e-12 && likeness(a.0) == likeness(b.0));
        scored.truncate(pass.max_candidate_count);
        Ok(scored.into_iter().map(|(at, _)| at).collect())
    }
}
