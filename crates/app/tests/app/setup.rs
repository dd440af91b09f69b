//! The choices that start a game.

use noughts_app::setup::{Choice, Setup};
use rand::SeedableRng;
use rand::seq::IndexedRandom;

#[test]
fn no_choice_changes_another_except_that_a_level_means_the_computer() {
    use Choice::*;
    let single = [Opponent, Level, Side, Rows, Columns, Line];
    let chosen = |setup: Setup, choice| {
        setup.options(choice).into_iter().find(|option| option.is_chosen).map(|option| option.value)
    };
    let (mut rng, mut setup) = (rand_pcg::Pcg64::seed_from_u64(1), Setup::default());
    for _ in 0..500 {
        let choice = *[&single[..], &[Game]].concat().choose(&mut rng).unwrap();
        let Some(next) = setup.options(choice).choose(&mut rng).map(|option| option.result) else {
            continue;
        };
        // A picture stands for a whole board and its rule.
        let others = if single.contains(&choice) { &single[..] } else { &single[..3] };
        for &other in others.iter().filter(|&&other| other != choice) {
            if (choice, other) == (Level, Opponent) {
                assert_eq!(chosen(next, other).as_deref(), Some("computer"));
                continue;
            }
            assert_eq!(chosen(setup, other), chosen(next, other), "{choice:?} changed {other:?}");
        }
        setup = next;
    }
}
