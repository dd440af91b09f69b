//! The choices that start a game.

use noughts_app::setup::{Choice, Setup};
use rand::SeedableRng;
use rand::seq::IndexedRandom;

use crate::ENGLISH;

#[test]
fn no_choice_changes_another() {
    use Choice::*;
    let single = [Opponent, Level, Starter, Rows, Columns, Line, Rule];
    let chosen = |setup: Setup, choice| {
        setup
            .offers(choice, ENGLISH)
            .into_iter()
            .find(|offer| offer.is_chosen)
            .map(|offer| offer.value)
    };
    let (mut rng, mut setup) = (rand_pcg::Pcg64::seed_from_u64(1), Setup::default());
    for _ in 0..500 {
        let choice = *[&single[..], &[Game, OtherGame]].concat().choose(&mut rng).unwrap();
        let Some(next) = setup.offers(choice, ENGLISH).choose(&mut rng).map(|offer| offer.result)
        else {
            continue;
        };
        // A picture stands for a whole board and its rule.
        let others = if single.contains(&choice) { &single[..] } else { &single[..3] };
        for &other in others.iter().filter(|&&other| other != choice) {
            match (chosen(setup, other), chosen(next, other)) {
                (Some(before), Some(after)) => {
                    assert_eq!(before, after, "{choice:?} changed {other:?}")
                }
                _ => assert_eq!(other, Level),
            }
        }
        setup = next;
    }
}
