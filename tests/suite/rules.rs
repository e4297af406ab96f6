//! What holds after any moves on any board.

use rand::RngExt;
use winmine::deal::{self, FirstClick, Random};
use winmine::game::{Cell, Game, Layout, MarkCycle, Move, Status};
use winmine::grid::{Pos, Size, Spec};
use winmine::solver::Cancel;

pub fn any_cell(size: Size, random: &mut Random) -> Pos {
    size.pos_at(random.random_range(0..size.cell_count()))
}

/// A board of up to that many cells a side, and a safe cell on it.
pub fn any_board(side: usize, random: &mut Random) -> (Layout, Pos) {
    let size = Size::new(random.random_range(1..=side), random.random_range(1..=side)).unwrap();
    let spec = Spec::new(size, random.random_range(0..=size.cell_count() / 3)).unwrap();
    let first = any_cell(size, random);
    (
        deal::deal(spec, first, FirstClick::Safe, random, &Cancel::default()).unwrap(),
        first,
    )
}

fn check(game: &Game, layout: &Layout) {
    let size = game.size();
    let count = |wanted: fn(Cell) -> bool| {
        size.positions()
            .filter(|&pos| wanted(game.cell(pos)))
            .count()
    };
    for pos in size.positions() {
        match game.cell(pos) {
            Cell::Open(number) => {
                assert!(!layout.is_mine(pos));
                assert_eq!(
                    usize::from(number),
                    size.neighbours(pos)
                        .filter(|&near| layout.is_mine(near))
                        .count()
                );
            }
            Cell::Mine | Cell::Blasted => {
                assert!(layout.is_mine(pos) && game.status() == Status::Lost)
            }
            Cell::WrongFlag => assert!(!layout.is_mine(pos) && game.status() == Status::Lost),
            Cell::Covered | Cell::Question => assert!(game.is_live() || !layout.is_mine(pos)),
            Cell::Flag => assert!(game.is_live() || layout.is_mine(pos)),
        }
    }
    let (open, mines) = (count(|cell| cell.number().is_some()), layout.spec().mines());
    assert_eq!(game.opened(), open);
    assert_eq!(
        game.status() == Status::Lost,
        count(|cell| cell == Cell::Blasted) > 0
    );
    assert_eq!(
        game.status() == Status::Won,
        game.status() != Status::Lost && open + mines == size.cell_count()
    );
    assert_eq!(
        game.mines_left(),
        mines as i32 - count(|cell| matches!(cell, Cell::Flag | Cell::WrongFlag)) as i32
    );
}

#[test]
fn random_moves_keep_every_invariant() {
    let mut endings = Vec::new();
    for seed in 0..400 {
        let random = &mut deal::seeded(1, seed);
        let (layout, _) = any_board(9, random);
        let mut game = Game::with_layout(layout.clone());
        for _ in 0..60 {
            let (before, pos) = (game.clone(), any_cell(game.size(), random));
            let step = match random.random_range(0..10) {
                0..4 if !layout.is_mine(pos) || seed % 4 == 0 => Move::Open(pos),
                0..7 => Move::Mark(pos, MarkCycle::with_questions(random.random())),
                _ => Move::Chord(pos),
            };
            let mut changed = game.apply(step);
            changed.sort();
            assert_eq!(
                changed,
                game.size()
                    .positions()
                    .filter(|&pos| game.cell(pos) != before.cell(pos))
                    .collect::<Vec<_>>()
            );
            assert!(
                before.is_live() || changed.is_empty(),
                "a finished game changed"
            );
            for &pos in &changed {
                assert!(before.cell(pos).number().is_none(), "an open cell changed");
                assert!(
                    before.cell(pos) != Cell::Flag || game.cell(pos).number().is_none(),
                    "a flag was opened"
                );
                assert!(
                    game.cell(pos) != Cell::Open(0)
                        || game
                            .size()
                            .neighbours(pos)
                            .all(|near| !game.cell(near).can_open()),
                    "a flood stopped"
                );
            }
            check(&game, &layout);
        }
        endings.push(game.status());
    }
    assert!(
        [Status::Live, Status::Won, Status::Lost]
            .iter()
            .all(|status| endings.contains(status))
    );
}

#[test]
fn levels_are_read_in_any_case_and_impossible_ones_are_refused() {
    assert_eq!("EXPERT".parse::<Spec>(), "30X16/99".parse());
    assert_eq!("255x255/65024".parse::<Spec>().unwrap().mines(), 65_024);
    for bad in ["0x9/1", "256x9/1", "9x9/81", "9x9", "easy", "9x9/-1"] {
        assert!(bad.parse::<Spec>().is_err(), "{bad}");
    }
}
