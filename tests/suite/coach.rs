//! Verdicts, puzzles, grades, practice and the analysis board.

use strum::VariantArray;
use tempfile::tempdir;
use winmine::analysis::advice::Emphasis;
use winmine::analysis::mistakes::Loss;
use winmine::analysis::puzzles::{self, LESSONS};
use winmine::clues::Clues;
use winmine::deal::{self, FirstClick, Grade};
use winmine::formats::position::Seen;
use winmine::game::{Game, Layout, Move};
use winmine::grid::{Level, Pos};
use winmine::mouse::Button;
use winmine::record::Aid;
use winmine::solver::{self, Cancel, Hint, Kind, Solver};
use winmine::ui::{
    ArchiveCommand, AssistCommand, Command, CursorCommand, Phase, StageCommand, Subject, Tile,
    ViewerCommand,
};

use crate::oracle::{self, Premises};
use crate::solver::{check_proof, position, small_position};
use crate::table::{Table, at, board, history};

const ONE_TWO_ONE: &str = "*../*.*/.../...";

fn steps(clues: &Clues) -> Vec<solver::Step> {
    match solver::hint(clues, &[], &Cancel::default()) {
        Ok(Hint::Steps(steps)) => steps,
        other => panic!("{other:?}"),
    }
}

#[test]
fn never_to_be_settled_is_so_by_brute_force_and_only_then() {
    let mut answers = [0; 2];
    for clues in (0..1500)
        .map(small_position)
        .filter(|clues| clues.covered().count() <= 9)
    {
        let layouts = oracle::layouts(&clues);
        let number = |mines: &[Pos], pos| {
            clues
                .size()
                .neighbours(pos)
                .filter(|near| mines.contains(near))
                .count()
        };
        let look_alike = |a: &[Pos], b: &[Pos]| {
            clues
                .covered()
                .all(|pos| a.contains(&pos) || b.contains(&pos) || number(a, pos) == number(b, pos))
        };
        for cell in clues.covered().filter(|_| !layouts.is_empty()) {
            let has_twin = |a: &Vec<Pos>| {
                layouts
                    .iter()
                    .any(|b| a.contains(&cell) != b.contains(&cell) && look_alike(a, b))
            };
            let truth = layouts.iter().all(has_twin);
            assert_eq!(
                Solver::new(&clues, &Cancel::default()).is_never_settled(cell),
                Ok(truth),
                "{cell:?} in {clues:?}"
            );
            answers[usize::from(truth)] += 1;
        }
    }
    assert!(answers[0] > 100 && answers[1] > 100, "{answers:?}");
}

#[test]
fn an_unavoidable_guess_is_bad_luck_even_while_cells_are_safe() {
    let mut table = Table::on(
        "*.*....../..*....../........./........./........./........./......*../.....*.../*.*....*.",
    );
    table.open(4, 4);
    table.open(0, 0);
    table.command(AssistCommand::Verdict);
    assert!(
        table.advice_text().starts_with("Bad luck"),
        "{}",
        table.advice_text()
    );
}

#[test]
fn a_chord_on_a_wrong_flag_names_the_flag() {
    let mut table = Table::on(ONE_TWO_ONE);
    table.open(3, 0);
    table.mark(1, 1);
    table.click(Button::Middle, at(2, 0));
    table.command(AssistCommand::Verdict);
    assert_eq!(
        table.advice_text(),
        "Your flag at R2C2 was wrong, so the chord on R3C1 opened a mine."
    );
    table.command(AssistCommand::Turn { backwards: false });
    assert!(table.advice_text().contains("R2C2 is safe"));
}

#[test]
fn each_lessons_example_is_of_its_own_kind() {
    for (kind, _) in LESSONS {
        assert_eq!(
            solver::hardest(&steps(&puzzles::example(kind).0.clues())),
            kind
        );
    }
}

#[test]
fn a_puzzle_needs_its_kind_and_no_easier_one_will_do() {
    for ((kind, _), seed) in LESSONS
        .into_iter()
        .flat_map(|lesson| (0..6).map(move |seed| (lesson, seed)))
    {
        let clues = puzzles::puzzle(kind, &mut deal::seeded(13, seed)).clues();
        check_proof(&clues, &steps(&clues));
        let found = [1, 2].map(|most| !oracle::safe_by(&clues, most).is_empty());
        assert_eq!(
            found,
            [kind == Kind::Single, kind <= Kind::Pattern],
            "{kind:?} {clues:?}"
        );
        let cited = clues
            .size()
            .positions()
            .filter(|&pos| clues.numbers[pos].is_some())
            .collect();
        let numbers_alone = Premises {
            clues: &clues,
            cited,
            decided: Default::default(),
            uses_total: false,
        };
        assert_eq!(
            clues.covered().any(|pos| numbers_alone.prove(pos, false)),
            kind != Kind::Count,
            "{clues:?}"
        );
    }
}

fn is_cleared_by(layout: &Layout, most: usize) -> bool {
    let mut game = Game::with_layout(layout.clone());
    let mut safe = vec![at(4, 4)];
    while !safe.is_empty() {
        safe.into_iter()
            .for_each(|pos| _ = game.apply(Move::Open(pos)));
        safe = oracle::safe_by(&game.clues(), most);
    }
    !game.is_live()
}

#[test]
fn a_graded_board_is_of_its_grade() {
    for (&grade, seed) in Grade::VARIANTS
        .iter()
        .flat_map(|grade| (0..8).map(move |seed| (grade, seed)))
    {
        let rule = FirstClick::no_guess(Some(grade));
        let layout = deal::deal(
            "9x9/16".parse().unwrap(),
            at(4, 4),
            rule,
            &mut deal::seeded(14, seed),
            &Cancel::default(),
        )
        .unwrap();
        assert_eq!(
            [1, 2].map(|most| is_cleared_by(&layout, most)),
            [grade == Grade::Easy, grade != Grade::Hard]
        );
        assert!(oracle::needs_no_guess(&layout, at(4, 4)));
    }
}

#[test]
fn few_expert_boards_need_a_step_with_no_reason() {
    let needs_one = |&seed: &u64| {
        let layout = deal::deal(
            Level::Expert.spec(),
            at(3, 3),
            FirstClick::NoGuess,
            &mut deal::seeded(15, seed),
            &Cancel::default(),
        );
        let mut game = Game::with_layout(layout.unwrap());
        let mut solver = Solver::unopened(game.spec(), &Cancel::default());
        let (mut next, mut kind) = (at(3, 3), Kind::Single);
        loop {
            winmine::analysis::autoplay::play(&mut game, &mut solver, Move::Open(next));
            if !game.is_live() {
                return kind == Kind::Exhaustive;
            }
            next = solver.plainly_safe().unwrap_or_else(|| {
                let steps = steps(&game.clues());
                kind = kind.max(solver::hardest(&steps));
                steps[steps.len() - 1].safe[0]
            });
        }
    };
    let boards = (0..1000).filter(needs_one).count();
    assert!(boards <= 5, "{boards} in 1000");
}

fn clues_shown(table: &Table, mines: usize) -> Clues {
    position(
        &table.picture().replace('.', "0").replace(
            |symbol: char| !symbol.is_ascii_digit() && symbol != '/',
            ".",
        ),
        mines,
    )
}

#[test]
fn a_lesson_counts_only_proved_answers_and_leaves_the_game_alone() {
    let home = tempdir().unwrap();
    let mut table = Table::new(Some(home.path()), None, board(ONE_TWO_ONE));
    table.open(3, 0);
    let game = table.picture();
    table.command(Command::Lesson(Kind::Pair));
    for guesses_first in [true, false] {
        let clues = clues_shown(&table, 18);
        let safe = Solver::new(&clues, &Cancel::default())
            .safe_cells()
            .unwrap();
        if guesses_first {
            let guess = clues
                .covered()
                .find(|pos| !safe.contains(pos) && table.tiles()[*pos] == Tile::Covered)
                .unwrap();
            table.open(guess.row, guess.col);
            assert!(table.advice_text().starts_with("No: ") && table.advice().turns[1]);
        }
        table.open(safe[0].row, safe[0].col);
        assert!(table.advice_text().starts_with("Right: "));
        table.command(StageCommand::NextPuzzle);
    }
    table.command(Command::LeaveMode);
    assert_eq!(table.ui().options.settings.lessons, [0, 1]);
    table.command(StageCommand::TogglePause);
    assert_eq!((table.picture(), history(home.path()).len()), (game, 0));
    assert_eq!(
        Table::new(Some(home.path()), None, None)
            .ui()
            .options
            .settings
            .lessons,
        [0, 1]
    );
}

#[test]
fn a_mistake_comes_back_until_it_is_solved_on_two_days() {
    let home = tempdir().unwrap();
    let mut table = Table::new(Some(home.path()), None, board(ONE_TWO_ONE));
    table.open(3, 0);
    table.open(0, 0);
    let before = history(home.path()).len();
    let mut is_due_after = |hours: u64| {
        table.wait(hours * 3_600_000);
        table.command(Command::LeaveMode);
        table.command(ArchiveCommand::PractiseMistakes);
        let is_due = table.ui().options.phase == Phase::Practising;
        if is_due {
            let safe = steps(&clues_shown(&table, 3))[0].safe[0];
            table.open(safe.row, safe.col);
        }
        is_due
    };
    assert_eq!(
        [0, 0, 24, 24].map(&mut is_due_after),
        [true, false, true, false]
    );
    let losses: Vec<_> = table
        .statistics()
        .ledger
        .records
        .losses
        .clone()
        .into_iter()
        .collect();
    assert_eq!(
        (losses, history(home.path()).len()),
        (vec![(Loss::Mistake(Kind::Pattern), 1)], before)
    );
}

#[test]
fn the_analysis_board_follows_each_change_and_marks_a_clash() {
    let mut table = Table::new(None, None, None);
    table.command(ArchiveCommand::Paste(
        "3x3x3\r\nHHH\r\nHHH\r\n121\r\n".into(),
    ));
    assert!(table.advice_text().contains("1-2-1") && table.scene().odds.unwrap()[at(1, 0)] == 1.0);
    table.command(CursorCommand::Place(at(2, 0)));
    table.command(CursorCommand::Paint(Seen::Open(0)));
    let clash: Vec<_> = table.advice().marks;
    assert_eq!(clash, [at(2, 0), at(2, 1)].map(|pos| (pos, Emphasis::Move)));
    table.command(Command::Copy);
    assert_eq!(
        table.scene().copied.unread(&mut 0).next().unwrap(),
        "3x3x3\nHHH\nHHH\n021\n"
    );
    table.command(Command::LeaveMode);
    assert_eq!(
        (table.scene().odds, table.ui().options.phase),
        (None, Phase::Ready)
    );
}

#[test]
fn analysing_a_game_or_playing_on_from_a_replay_is_an_aid() {
    let home = tempdir().unwrap();
    let mut table = Table::new(Some(home.path()), None, board(ONE_TWO_ONE));
    table.open(3, 0);
    let position = table.picture();
    table.command(Command::Analyse);
    assert_eq!(
        (table.picture(), table.ui().options.phase),
        (position.clone(), Phase::Analysing)
    );
    table.command(Command::LeaveMode);
    table.command(StageCommand::TogglePause);
    table.open(0, 0);
    table.command(ArchiveCommand::Watch(Subject::Shown));
    table.wait(1000);
    table.command(ViewerCommand::PlayFromHere);
    assert_eq!(
        (table.picture(), table.ui().options.phase),
        (position, Phase::Playing)
    );
    table.open(1, 0);
    let aids = history(home.path())
        .into_iter()
        .map(|game| [Aid::Hint, Aid::Undo].map(|aid| game.aids.has(aid)));
    assert_eq!(aids.collect::<Vec<_>>(), [[true, false], [true, true]]);
}

#[test]
fn the_analysis_board_goes_back_to_the_replay_or_the_puzzle_that_it_was_opened_on() {
    let mut table = Table::on(ONE_TWO_ONE);
    table.open(3, 0);
    table.wait(1000);
    table.open(0, 0);
    table.command(ArchiveCommand::Watch(Subject::Shown));
    table.wait(500);
    assert!(table.figures().iter().any(|line| line.contains("Lost")));
    for next in [Command::Lesson(Kind::Pair), Command::LeaveMode] {
        let look = |table: &Table| {
            let scene = table.scene();
            let replay = scene.replay.map(|replay| replay.time_ms);
            (
                table.picture(),
                table.ui().options.phase,
                replay,
                scene.review,
                scene.desk,
            )
        };
        let before = look(&table);
        table.command(Command::Analyse);
        assert_eq!(
            (table.ui().options.phase, table.scene().replay),
            (Phase::Analysing, None)
        );
        table.wait(1000);
        table.command(Command::LeaveMode);
        assert_eq!(look(&table), before);
        table.command(next);
    }
    assert_eq!(table.ui().options.phase, Phase::Lost);
}

#[test]
fn no_mode_gives_up_a_game_that_is_played_in_front_of_a_waiting_one() {
    let home = tempdir().unwrap();
    let mut table = Table::new(Some(home.path()), None, board(ONE_TWO_ONE));
    table.open(3, 0);
    let own = table.picture();
    table.command(Command::Lesson(Kind::Single));
    assert_eq!(table.statistics().query.spec, Level::Beginner.spec());
    table.command(ArchiveCommand::Paste("*.*\n...\n*..".into()));
    table.open(1, 1);
    let other = table.picture();
    let expert = Command::Choose(Level::Expert.spec().into());
    for visit in [
        vec![Command::Analyse],
        vec![Command::Lesson(Kind::Pair), expert],
    ] {
        visit.into_iter().for_each(|command| table.command(command));
        table.command(Command::NewGame);
        assert!(table.advice_text().contains("Another game waits"));
        table.command(StageCommand::TogglePause);
        assert_eq!(
            (table.picture(), history(home.path()).len()),
            (other.clone(), 0)
        );
    }
    table.command(Command::NewGame);
    table.command(StageCommand::TogglePause);
    assert_eq!((table.picture(), history(home.path()).len()), (own, 1));
}

#[test]
fn a_game_that_is_taken_up_again_counts_only_once_a_move_is_made() {
    for (moves, games) in [(0, 1), (1, 2)] {
        let home = tempdir().unwrap();
        let mut table = Table::new(Some(home.path()), None, board(ONE_TWO_ONE));
        table.open(3, 0);
        table.wait(1000);
        table.open(0, 0);
        table.command(AssistCommand::Undo);
        (0..moves).for_each(|_| table.mark(0, 0));

        table.command(Command::NewGame);
        assert_eq!(history(home.path()).len(), games);
        assert_eq!(home.path().join("playing").read_dir().unwrap().count(), 0);
    }
}

#[test]
fn a_retried_no_guess_board_opens_by_itself_but_is_not_yet_played() {
    let home = tempdir().unwrap();
    let mut table = Table::new(Some(home.path()), Some(1), None);
    table.configure(|settings| settings.first_click = FirstClick::NoGuess);
    table.open(4, 4);
    let opening = table.picture();
    table.command(ArchiveCommand::Retry(Subject::Shown));
    assert_eq!(table.picture(), opening);
    table.command(Command::NewGame);
    assert_eq!(history(home.path()).len(), 1);
}

#[test]
fn help_in_another_mode_costs_the_waiting_game_only_if_it_could_be_about_it() {
    let aids_after = |visit: fn(&mut Table)| {
        let home = tempdir().unwrap();
        let mut table = Table::new(Some(home.path()), None, board(ONE_TWO_ONE));
        table.open(3, 0);
        visit(&mut table);
        table.command(Command::LeaveMode);
        table.command(StageCommand::TogglePause);
        table.open(0, 0);
        history(home.path())[0].aids.without(Aid::KnownBoard)
    };
    assert!(
        aids_after(|table| table.command(ArchiveCommand::Paste("3x4x3\nHHH\nHHH\n121\n000".into())))
            .has(Aid::Hint)
    );
    let elsewhere = |table: &mut Table| {
        table.command(ArchiveCommand::Paste("3x3x3\nHHH\nHHH\n121".into()));
        table.command(AssistCommand::ToggleOdds);
        table.command(StageCommand::CoverAll);
        // This changes nothing, so there is nothing of it to undo.
        table.app.cell_chord(at(0, 0));
        table.command(StageCommand::UndoPaint);
        assert_eq!(table.picture(), "###/###/121");
    };
    assert!(aids_after(elsewhere).is_empty());
    let same_size = |table: &mut Table| {
        table.command(ArchiveCommand::Paste("3x4x3\nHHH\nHHH\nHHH\n121".into()))
    };
    assert!(aids_after(same_size).is_empty());
}
