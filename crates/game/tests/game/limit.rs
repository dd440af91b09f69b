//! Limits that count positions instead of time.

use noughts_game::solver::{solve, solve_each};
use noughts_game::{Level, Limit, Position, coach};

use crate::{played, rules};

#[test]
fn a_budget_of_positions_is_kept_and_repeats_exactly() {
    let searches: [fn(&Position, &Limit) -> String; 4] = [
        |position, limit| format!("{:?}", solve(position, limit)),
        |position, limit| format!("{:?}", solve_each(position, limit)),
        |position, limit| format!("{:?}", coach::hint(position, limit)),
        |position, limit| format!("{:?}", Level::Best.choose(position, 1, limit)),
    ];
    for position in [played(rules(8, 4, 4), "1,1"), played(rules(15, 15, 5), "8,8 7,7 8,9 9,7")] {
        for (search, positions) in searches.iter().flat_map(|s| [(s, 77), (s, 25_001)]) {
            let run = || {
                let limit = Limit::none().with_positions(positions);
                (search(&position, &limit), limit.positions_searched())
            };
            let first = run();
            assert!((1..=positions).contains(&first.1), "{first:?}");
            assert_eq!(run(), first);
        }
    }
}

#[test]
fn a_proof_needs_just_the_positions_that_it_reports() {
    let position = Position::new(rules(7, 4, 4));
    let ample = Limit::none().with_positions(u64::MAX);
    let solution = solve(&position, &ample);
    let within = |positions| solve(&position, &Limit::none().with_positions(positions));
    assert!(solution.is_some());
    assert_eq!(within(ample.positions_searched()), solution);
    assert_eq!(within(ample.positions_searched() - 1), None);
}
