//! The engine's best few moves.

use std::collections::HashSet;
use std::time::Duration;

use noughts_game::{Engine, Limit, Outcome, Position, solver};
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use crate::{after, cell, cells, played, rules};

fn positions(count: u64) -> Limit {
    Limit::none().with_positions(count)
}

/// One engine for all the boards, so what it remembers of one must do no harm on the next.
#[test]
fn candidates_come_best_first_with_legal_lines_and_what_they_call_forced_is() {
    let mut rng = Pcg64::seed_from_u64(1);
    let mut engine = Engine::new();
    let mut forced = [0, 0];
    for _ in 0..400 {
        let (side, length) = [(3, 3), (5, 4), (6, 4), (6, 5)][rng.random_range(0..4)];
        let mut position = Position::new(rules(side, side, length));
        for _ in 0..rng.random_range(side..3 * side) {
            position = position
                .legal_moves()
                .choose(&mut rng)
                .map_or(position.clone(), |cell| after(&position, cell));
        }
        let best = engine.analyse(&position, 3, &positions(rng.random_range(0..2_000)));
        assert_eq!(best.is_empty(), position.outcome().is_some());
        assert!(best.len() <= 3 && best.is_sorted_by(|a, b| a.chance >= b.chance));
        assert_eq!(best.iter().map(|one| one.cell).collect::<HashSet<_>>().len(), best.len());
        for one in best {
            assert!((0.0..=1.0).contains(&one.chance) && one.line[0] == one.cell);
            one.line.iter().fold(position.clone(), |position, &cell| after(&position, cell));
            if one.chance == 0.0 || one.chance == 1.0 {
                let winner =
                    if one.chance == 1.0 { position.turn() } else { position.turn().other() };
                let solution = solver::solve(&after(&position, one.cell), &Limit::none()).unwrap();
                assert_eq!(
                    solution.value.outcome(),
                    Outcome::Win(winner),
                    "{position} {}",
                    one.cell
                );
                forced[one.chance as usize] += 1;
            }
        }
    }
    assert!(forced.iter().all(|&count| count > 30), "{forced:?}");
}

#[test]
fn an_open_three_is_made_a_four_or_else_blocked() {
    let three = played(rules(15, 15, 5), "8,7 1,1 8,8 1,15 8,9");
    let blocks = Engine::new().analyse(&three, 2, &positions(5_000));
    assert_eq!(
        HashSet::from_iter(blocks.iter().map(|one| one.cell)),
        HashSet::<_>::from_iter(cells("8,6 8,10"))
    );

    let ignored = after(&three, cell("15,1"));
    let win = Engine::new().analyse(&ignored, 1, &Limit::none()).remove(0);
    let end = win.line.iter().fold(ignored.clone(), |position, &cell| after(&position, cell));
    assert_eq!(
        (win.chance, win.line.len(), end.outcome()),
        (1.0, 3, Some(Outcome::Win(ignored.turn())))
    );
}

#[test]
fn a_budget_of_positions_repeats_and_any_other_limit_still_gives_moves() {
    let position = played(rules(15, 15, 5), "8,8 7,9 9,10");
    let analyse = |count, limit| Engine::new().analyse(&position, count, &limit);
    assert_eq!(analyse(4, positions(5_000)), analyse(4, positions(5_000)));
    assert_eq!(analyse(0, Limit::none()), []);
    assert!(analyse(usize::MAX, positions(500)).len() > 30);
    let moment = || Limit::new(Duration::from_millis(30));
    for limit in [
        Limit::new(Duration::ZERO),
        moment().with_threads(0),
        moment().with_threads(4),
        moment().with_table_bytes(0),
    ] {
        assert_eq!(analyse(2, limit).len(), 2);
    }
}

#[test]
fn what_was_searched_for_one_move_serves_the_next() {
    let position = played(rules(15, 15, 5), "8,8 7,9 9,10");
    let mut engine = Engine::new();
    let line = engine.analyse(&position, 1, &positions(50_000)).remove(0).line;
    let next = after(&after(&position, line[0]), line[1]);
    let length = |engine: &mut Engine| engine.analyse(&next, 1, &positions(10))[0].line.len();
    assert!(length(&mut engine) > length(&mut Engine::new()) + 2);
}
