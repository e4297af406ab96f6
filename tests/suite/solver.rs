//! The solver answers to brute force.

use std::collections::HashMap;

use rand::RngExt;
use winmine::analysis::autoplay::{self, play};
use winmine::clues::Clues;
use winmine::deal::{self, FirstClick};
use winmine::formats::position;
use winmine::game::{Game, Move, Status};
use winmine::grid::{Grid, Level, Pos, Size};
use winmine::solver::{self, Cancel, Hint, Reason, SolveError, Solver, Step};

use crate::oracle::{self, Premises};
use crate::rules::{any_board, any_cell};
use crate::table::at;

pub fn position(rows: &str, mines: usize) -> Clues {
    Clues {
        numbers: position::read_rows((1..).zip(rows.split('/')))
            .unwrap()
            .numbers(),
        mines,
    }
}

/// Some cells of a small board, opened anywhere, and now and then a wrong total.
pub fn small_position(seed: u64) -> Clues {
    let random = &mut deal::seeded(2, seed);
    let (layout, _) = any_board(6, random);
    let mut clues = Clues {
        numbers: Grid::filled(layout.size(), None),
        mines: layout.spec().mines(),
    };
    while clues.covered().count() > 14 || random.random_ratio(1, 2) {
        let pos = any_cell(layout.size(), random);
        clues.numbers[pos] = (!layout.is_mine(pos)).then(|| layout.number(pos));
    }
    clues.mines += usize::from(seed.is_multiple_of(5));
    clues
}

#[test]
fn odds_equal_brute_force_on_small_boards() {
    let mut impossible = 0;
    for clues in (0..1500).map(small_position) {
        let (layouts, odds) = (
            oracle::layouts(&clues),
            solver::odds(&clues, &Cancel::default()),
        );
        if layouts.is_empty() {
            assert_eq!(odds, Err(SolveError::Impossible), "{clues:?}");
            impossible += 1;
            continue;
        }
        let risks = odds.unwrap().to_grid();
        for pos in clues.covered() {
            let risk = layouts.iter().filter(|mines| mines.contains(&pos)).count() as f64
                / layouts.len() as f64;
            assert!(
                (risks[pos] - risk).abs() < 1e-12
                    && (risks[pos] == 0.0) == (risk == 0.0)
                    && (risks[pos] == 1.0) == (risk == 1.0),
                "{clues:?}"
            );
        }
    }
    assert!(impossible > 20);
}

/// Hundreds of pairs of clues that share one mine or have one each, and a total that forces the
/// rarest way everywhere: its weight is far below what an `f64` holds.
#[test]
fn a_total_at_the_far_end_of_a_huge_count_is_still_exact() {
    let is_clue = |pos: Pos| pos.row % 3 == 1 && [1, 3].contains(&(pos.col % 5));
    let numbers = Grid::from_fn(Size::new(150, 150).unwrap(), |pos| {
        is_clue(pos).then_some(1)
    });
    let risks = solver::odds(
        &Clues {
            numbers: numbers.clone(),
            mines: 1500,
        },
        &Cancel::default(),
    )
    .unwrap()
    .to_grid();
    assert_eq!(risks[at(0, 0)], 0.0);
    assert!((risks[at(1, 2)] - 1.0 / 3.0).abs() < 1e-12);
    assert_eq!(
        solver::odds(
            &Clues {
                numbers,
                mines: 1499
            },
            &Cancel::default()
        ),
        Err(SolveError::Impossible)
    );
}

#[test]
fn a_position_beyond_the_work_limit_is_said_to_be_so() {
    let numbers = Grid::from_fn(Size::new(101, 101).unwrap(), |pos| {
        (pos.row % 2 == 1 && pos.col % 2 == 1).then_some(3)
    });
    assert_eq!(
        solver::odds(
            &Clues {
                numbers,
                mines: 3000
            },
            &Cancel::default()
        ),
        Err(SolveError::TooHard)
    );
}

#[test]
fn a_cancelled_job_gives_no_answer() {
    let cancel = Cancel::default();
    cancel.cancel();
    assert_eq!(
        solver::odds(&position("1../...", 2), &cancel),
        Err(SolveError::TooHard)
    );
}

fn check_steps(clues: &Clues, steps: &[Step]) {
    let mut decided = HashMap::new();
    for step in steps {
        let uses_total = step.uses_total();
        if let Reason::Suppose(inner) = &step.reason {
            check_supposition(clues, step, inner, decided.clone());
        }
        let premises = Premises {
            clues,
            cited: step.clues(),
            decided: decided.clone(),
            uses_total,
        };
        for (cells, is_mine) in [(&step.safe, false), (&step.mines, true)] {
            assert!(
                cells.iter().all(|&pos| premises.prove(pos, is_mine)),
                "{step:?} in {clues:?}"
            );
            decided.extend(cells.iter().map(|&pos| (pos, is_mine)));
        }
    }
}

/// Each step inside follows from its own clues, and the last one's clues cannot be met at all.
fn check_supposition(clues: &Clues, step: &Step, inner: &[Step], mut decided: HashMap<Pos, bool>) {
    decided.insert(step.decided().next().unwrap(), step.mines.is_empty());
    for part in inner {
        let premises = Premises {
            clues,
            cited: part.clues(),
            decided: decided.clone(),
            uses_total: part.uses_total(),
        };
        assert!(
            part.decided()
                .all(|pos| premises.prove(pos, part.mines.contains(&pos))),
            "{part:?}"
        );
        assert_eq!(part.decided().count() == 0, Some(part) == inner.last());
        assert!(
            part.decided().count() > 0 || premises.is_contradiction(),
            "{part:?}"
        );
        decided.extend(part.decided().map(|pos| (pos, part.mines.contains(&pos))));
    }
}

pub fn check_proof(clues: &Clues, steps: &[Step]) {
    check_steps(clues, steps);
    assert!(!steps.last().unwrap().safe.is_empty());
}

#[test]
fn every_provable_mine_has_a_proof() {
    let mut proofs = 0;
    for clues in (0..400).map(small_position) {
        let layouts = oracle::layouts(&clues);
        let is_sure =
            |pos: &Pos| !layouts.is_empty() && layouts.iter().all(|mines| mines.contains(pos));
        for mine in clues.covered().filter(is_sure) {
            let steps = solver::explain(&clues, &[mine], &Cancel::default()).unwrap();
            check_steps(&clues, &steps);
            assert!(steps.last().unwrap().mines.contains(&mine));
            proofs += 1;
        }
    }
    assert!(proofs > 100);
}

#[test]
fn a_hint_guesses_only_when_no_cell_is_safe() {
    for clues in (0..1000).map(small_position) {
        let layouts = oracle::layouts(&clues);
        let mined = |pos: Pos| layouts.iter().filter(|mines| mines.contains(&pos)).count();
        match solver::hint(&clues, &[], &Cancel::default()) {
            Ok(Hint::Steps(steps)) => check_proof(&clues, &steps),
            Ok(Hint::Guess(guess, _)) => {
                assert!(clues.covered().all(|pos| mined(pos) > 0));
                assert!(
                    (guess.risk - mined(guess.cell) as f64 / layouts.len() as f64).abs() < 1e-12
                        && guess.risk < 1.0
                );
            }
            Ok(Hint::Finished) => assert_eq!(clues.covered().count(), clues.mines),
            Err(error) => assert!(error == SolveError::Impossible && layouts.is_empty()),
        }
    }
}

#[test]
fn every_step_of_every_hint_follows_from_its_own_clues() {
    let mut kinds = std::collections::HashSet::new();
    for seed in 0..60 {
        let layout = deal::deal(
            "9x9/18".parse().unwrap(),
            at(4, 4),
            FirstClick::NoGuess,
            &mut deal::seeded(3, seed),
            &Cancel::default(),
        );
        let mut game = Game::with_layout(layout.unwrap());
        game.apply(Move::Open(at(4, 4)));
        while game.is_live() {
            let Ok(Hint::Steps(steps)) = solver::hint(&game.clues(), &[], &Cancel::default())
            else {
                panic!("a guess")
            };
            check_proof(&game.clues(), &steps);
            kinds.extend(steps.iter().map(|step| step.kind()));
            game.apply(Move::Open(steps.last().unwrap().safe[0]));
        }
        assert_eq!(game.status(), Status::Won);
    }
    assert!(kinds.len() >= 6, "{kinds:?}");
}

#[test]
fn patterns_go_by_their_usual_names() {
    let reason = |rows, mines| match solver::hint(&position(rows, mines), &[], &Cancel::default()) {
        Ok(Hint::Steps(steps)) => steps
            .iter()
            .map(|step| step.reason.clone())
            .collect::<Vec<_>>(),
        other => panic!("{other:?}"),
    };
    assert_eq!(reason(".../.../121", 3), [Reason::Pattern("1-2-1")]);
    assert_eq!(reason("..../..../1221", 3), [Reason::Pattern("1-2-2-1")]);
    assert_eq!(
        reason("...../...../11111", 3),
        [Reason::Pair { needs: [1, 1] }]
    );
    assert_eq!(reason("0../.../...", 2), [Reason::Single]);
}

#[test]
fn a_cell_called_safe_is_never_a_mine() {
    let cancel = Cancel::default();
    for (level, games) in [
        (Level::Beginner, 2000),
        (Level::Intermediate, 300),
        (Level::Expert, 60),
    ] {
        for seed in 0..games {
            let layout = deal::deal(
                level.spec(),
                at(0, 0),
                FirstClick::Safe,
                &mut deal::seeded(4, seed),
                &cancel,
            )
            .unwrap();
            let (mut game, mut solver) = (
                Game::with_layout(layout.clone()),
                Solver::unopened(level.spec(), &cancel),
            );
            play(&mut game, &mut solver, Move::Open(at(0, 0)));
            while game.is_live() {
                let next = solver.best_move().unwrap().unwrap();
                assert!(next.risk > 0.0 || !layout.is_mine(next.cell));
                play(&mut game, &mut solver, Move::Open(next.cell));
            }
        }
    }
}

/// The layouts that perfect play wins after opening `first`, or after the best cell.
fn perfect_wins(size: Size, layouts: &[Vec<Pos>], cells: &[Pos], first: Option<Pos>) -> usize {
    let after = |cell: Pos| {
        let mut by_number: HashMap<usize, Vec<Vec<Pos>>> = HashMap::new();
        for mines in layouts.iter().filter(|mines| !mines.contains(&cell)) {
            by_number
                .entry(
                    size.neighbours(cell)
                        .filter(|near| mines.contains(near))
                        .count(),
                )
                .or_default()
                .push(mines.clone());
        }
        let rest: Vec<Pos> = cells
            .iter()
            .copied()
            .filter(|&other| other != cell)
            .collect();
        by_number
            .values()
            .map(|part| perfect_wins(size, part, &rest, None))
            .sum()
    };
    if layouts.len() == 1 {
        1
    } else {
        first.map_or_else(
            || cells.iter().map(|&cell| after(cell)).max().unwrap(),
            after,
        )
    }
}

#[test]
fn an_ending_is_played_perfectly() {
    let mut endings = 0;
    for clues in (0..4000)
        .map(small_position)
        .filter(|clues| clues.covered().count() <= 7)
    {
        if let Ok(Hint::Guess(guess, grounds)) = solver::hint(&clues, &[], &Cancel::default()) {
            let (layouts, cells) = (oracle::layouts(&clues), clues.covered().collect::<Vec<_>>());
            let wins = |first| perfect_wins(clues.size(), &layouts, &cells, first);
            assert_eq!(wins(Some(guess.cell)), wins(None), "{clues:?}");
            assert_eq!(
                grounds.win,
                Some([wins(None), layouts.len()].map(|count| count as u32))
            );
            endings += 1;
        }
    }
    assert!(endings > 100);
}

#[test]
fn the_auto_player_wins_as_often_as_it_should() {
    let wins = |rule| autoplay::wins(Level::Beginner.spec(), rule, 2000, 5, || ()).unwrap();
    assert!((1790..1880).contains(&wins(FirstClick::Safe)));
    assert_eq!(wins(FirstClick::NoGuess), 2000);
}

/// Any change to guessing shows here. Pin the new guesses only after measuring the win rate.
#[test]
fn the_guesses_of_some_expert_games_are_as_pinned() {
    let cancel = Cancel::default();
    let game = |seed| {
        let layout = deal::deal(
            Level::Expert.spec(),
            at(0, 0),
            FirstClick::Safe,
            &mut deal::seeded(16, seed),
            &cancel,
        );
        let mut game = Game::with_layout(layout.unwrap());
        let mut solver = Solver::unopened(game.spec(), &cancel);
        let mut line = String::new();
        play(&mut game, &mut solver, Move::Open(at(0, 0)));
        while game.is_live() {
            let next = solver.best_move().unwrap().unwrap();
            if next.risk > 0.0 {
                line += &format!("{},{} ", next.cell.row, next.cell.col);
            }
            play(&mut game, &mut solver, Move::Open(next.cell));
        }
        format!("{line}{:?}\n", game.status())
    };
    let guesses: String = (0..100).map(game).collect();
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/guesses.txt");
    if std::env::var_os("WINMINE_REMAKE_GUESSES").is_some() {
        std::fs::write(path, &guesses).unwrap();
    }
    assert!(
        std::fs::read_to_string(path)
            .unwrap()
            .lines()
            .eq(guesses.lines())
    );
}
