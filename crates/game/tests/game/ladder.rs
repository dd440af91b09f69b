//! Levels 1 to 10. `bench/` measures their steps; this checks their kind.

use std::time::Duration;

use noughts_game::{Level, Limit, Position, Rule, Rules};

use crate::opponent::{choice, contest};
use crate::{after, cells, played, rules};

#[test]
fn the_levels_are_numbered_1_to_10_and_four_have_a_name() {
    assert!((1..=10).map(Level::numbered).eq(Level::LADDER.map(Some)));
    assert!((1..=10).eq(Level::LADDER.map(Level::number)));
    assert_eq!([0, 11].map(Level::numbered), [None, None]);
    assert!(Level::LADDER.is_sorted());
    let named = [Level::Easy, Level::Medium, Level::Hard, Level::Best];
    assert_eq!(named.map(Level::number), [1, 4, 7, 10]);
    assert_eq!(named.map(Level::name), ["easy", "medium", "hard", "best"]);
}

#[test]
fn each_step_is_stronger_but_no_wall() {
    for pair in Level::LADDER[..7].windows(2) {
        let (wins, losses) = contest(rules(15, 15, 5), pair[1], pair[0], 60);
        assert!(wins > losses && losses > 0, "{pair:?}: {wins} to {losses}");
    }
    for pair in Level::LADDER.windows(2) {
        let (wins, losses) = contest(Rules::CLASSIC, pair[1], pair[0], 400);
        assert!(wins > losses, "{pair:?}: {wins} to {losses}");
    }
}

#[test]
fn below_ten_a_level_plays_alike_without_any_time() {
    let position = played(rules(15, 15, 5), "8,8 7,8 9,9 10,10 9,7 7,9");
    for (seed, level) in (0..).zip(&Level::LADDER[..9]) {
        let [hurried, at_ease] = [Limit::new(Duration::ZERO), Limit::none()]
            .map(|limit| level.choose(&position, seed, &limit));
        assert_eq!(hurried, at_ease, "{level:?}");
    }
}

#[test]
fn a_broken_diagonal_far_away_is_overlooked_sooner_than_a_row_close_by() {
    // O has a two round 8,8, and X a three.
    let misses = |level, moves, blocks| {
        let (position, blocks) = (played(rules(15, 15, 5), moves), cells(blocks));
        (0..300).filter(|&seed| !blocks.contains(&choice(level, &position, seed))).count()
    };
    let near = |level| misses(level, "7,7 8,8 7,8 9,8 7,9", "7,6 7,10");
    let far = |level| misses(level, "2,6 8,8 3,5 9,8 5,3", "4,4 1,7 6,2");
    let broken = |level| misses(level, "7,6 8,8 7,7 9,8 7,9", "7,5 7,8 7,10");
    assert!(near(Level::Three) < far(Level::Three));
    assert!(near(Level::Three) < broken(Level::Three));
    assert!(far(Level::Five) < far(Level::Three) && far(Level::Three) < far(Level::Easy));
}

#[test]
fn every_level_finishes_any_game_and_stays_near_the_marks() {
    let others = [Rule::Misere, Rule::Exact].map(|rule| rules(4, 4, 3).with_rule(rule).unwrap());
    let boards = [rules(15, 15, 5), rules(3, 20, 3), rules(5, 5, 4), rules(7, 7, 7)];
    for rules in boards.into_iter().chain(others) {
        for (seed, level) in (0..).zip(&Level::LADDER[..8]) {
            let mut position = Position::new(rules);
            while let Some(cell) = level.choose(&position, seed, &Limit::none()) {
                let marks = rules.cells().filter(|&other| position.mark(other).is_some());
                let distance = marks
                    .map(|mark| {
                        mark.row().abs_diff(cell.row()).max(mark.column().abs_diff(cell.column()))
                    })
                    .min();
                assert!(
                    rules.rows() < 15 || distance <= Some(2),
                    "{level:?}: {cell} in {position}"
                );
                position = after(&position, cell);
            }
            assert!(position.outcome().is_some(), "{level:?} gave up in {position}");
        }
    }
}
