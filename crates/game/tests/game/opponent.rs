//! The ten levels. `bench/` measures the steps between them; these tests check how they play.

use std::collections::{HashMap, HashSet};
use std::time::Duration;

use noughts_game::{Cell, Level, Limit, Outcome, Player, Position, Rule, Rules};

use crate::naive::{Grid, Minimax};
use crate::{after, cell, cells, played, rules, unfinished_classic_positions};

const NAMED_LEVELS: [Level; 4] = [Level::Easy, Level::Medium, Level::Hard, Level::Best];

fn choice(level: Level, position: &Position, seed: u64) -> Cell {
    level.choose(position, seed, &Limit::none().with_positions(10_000)).unwrap()
}

/// Wins and losses of `level`, which plays X in the even games.
fn play_match(rules: Rules, level: Level, other: Level, games: u64) -> (usize, usize) {
    let mut wins = 0;
    let mut losses = 0;
    for seed in 0..games {
        let side = if seed % 2 == 0 { Player::X } else { Player::O };
        let mut position = Position::new(rules);
        while position.outcome().is_none() {
            let mover = if position.turn() == side { level } else { other };
            position = after(&position, choice(mover, &position, seed));
        }
        wins += usize::from(position.outcome() == Some(Outcome::Win(side)));
        losses += usize::from(position.outcome() == Some(Outcome::Win(side.other())));
    }
    (wins, losses)
}

#[test]
fn each_named_level_beats_the_one_below() {
    for pair in NAMED_LEVELS.windows(2) {
        let (wins, losses) = play_match(Rules::CLASSIC, pair[1], pair[0], 1_000);
        assert!(wins > losses, "{pair:?}: {wins} to {losses}");
    }
}

#[test]
fn on_a_large_board_each_named_level_takes_three_quarters_of_the_points_from_the_one_below() {
    for (pair, games) in NAMED_LEVELS.windows(2).zip([40, 40, 12]) {
        let (wins, losses) = play_match(rules(15, 15, 5), pair[1], pair[0], games);
        assert!(2 * wins >= games as usize + 2 * losses, "{pair:?}: {wins} to {losses}");
    }
}

#[test]
fn every_level_answers_the_centre_close_by() {
    let position = played(rules(15, 15, 5), "8,8");
    for (level, seed) in
        NAMED_LEVELS.into_iter().flat_map(|level| (0..8).map(move |seed| (level, seed)))
    {
        let cell = choice(level, &position, seed);
        assert!(cell.row().abs_diff(7).max(cell.column().abs_diff(7)) <= 2, "{level:?}: {cell}");
    }
}

#[test]
fn best_wins_soonest_resists_longest_and_makes_no_mistake() {
    let mut naive = Minimax::default();
    for (seed, position) in (0..).zip(unfinished_classic_positions()) {
        let (outcome, plies) = naive.value(&after(&position, choice(Level::Best, &position, seed)));
        assert_eq!((outcome, plies.map(|plies| plies + 1)), naive.value(&position), "{position}");
    }
    for seed in 0..20 {
        assert_eq!(choice(Level::Best, &".X./.O./OXX".parse().unwrap(), seed), cell("1,3"));
        assert_eq!(choice(Level::Best, &played(Rules::CLASSIC, "1,1 1,2 2,2"), seed), cell("3,3"));
    }
}

#[test]
fn best_sets_the_best_traps_for_a_random_mover() {
    fn chance(position: &Position, side: Player, known: &mut HashMap<Position, f64>) -> f64 {
        if let Some(outcome) = position.outcome() {
            return f64::from(outcome == Outcome::Win(side));
        }
        if !known.contains_key(position) {
            let moves: Vec<Cell> = if position.turn() == side {
                vec![choice(Level::Best, position, 1)]
            } else {
                position.legal_moves().collect()
            };
            let sum: f64 =
                moves.iter().map(|&cell| chance(&after(position, cell), side, known)).sum();
            known.insert(position.clone(), sum / moves.len() as f64);
        }
        known[position]
    }
    let percent = |side| 100.0 * chance(&Position::new(Rules::CLASSIC), side, &mut HashMap::new());
    assert_eq!(format!("{:.2} {:.2}", percent(Player::X), percent(Player::O)), "99.48 91.64");
}

#[test]
fn from_level_8_up_a_win_is_taken_and_a_threat_blocked() {
    for (seed, position) in (0..).zip(unfinished_classic_positions()) {
        let grid = Grid::of(&position);
        let urgent =
            [position.turn(), position.turn().other()].map(|player| grid.winning_places(player));
        if let Some(places) = urgent.iter().find(|places| !places.is_empty()) {
            for level in &Level::LADDER[7..] {
                let cell = choice(*level, &position, seed);
                assert!(places.contains(&(cell.row(), cell.column())), "{level:?} in {position}");
            }
        }
    }
    let threatened = played(rules(20, 20, 5), "20,20 9,9 19,19 9,10 18,18 9,11 16,16");
    let winning = after(&after(&threatened, cell("9,12")), cell("9,13"));
    for level in &Level::LADDER[7..] {
        let no_time = Limit::new(Duration::ZERO);
        assert_eq!(level.choose(&threatened, 1, &no_time), Some(cell("17,17")));
        assert_eq!(level.choose(&winning, 1, &no_time), Some(cell("9,8")));
    }
}

#[test]
fn level_4_misses_forks() {
    let position: Position = "XO./.X./..O".parse().unwrap();
    let forks = cells("2,1 3,1");
    assert!((0..20).any(|seed| !forks.contains(&choice(Level::Medium, &position, seed))));
}

/// X has two closed threes and a two: 8,8 is a four, and after the block 5,8 makes two more.
const WIN_BY_FOURS: &str = "8,5 8,4 8,6 5,12 8,7 15,1 5,9 15,15 5,10 1,15 5,11 3,8 6,8 15,8 4,8";

#[test]
fn best_wins_by_continuous_threats_against_itself() {
    let mut position = played(rules(15, 15, 5), &format!("{WIN_BY_FOURS} 12,15"));
    for _ in 0..9 {
        if position.outcome().is_none() {
            position = after(&position, choice(Level::Best, &position, 1));
        }
    }
    assert_eq!(position.outcome(), Some(Outcome::Win(Player::X)), "{position}");
}

#[test]
fn best_defends_against_a_four_and_a_three_before_they_come() {
    // 8,8 would make a four along the row, and an open three down the column.
    let position = played(rules(15, 15, 5), "8,5 8,4 8,6 1,1 8,7 1,15 9,8 15,1 10,8");
    let defences = cells("8,8 8,9 7,8 11,8 6,8 12,8");
    assert!(defences.contains(&choice(Level::Best, &position, 1)));
}

#[test]
fn a_seed_repeats_a_move_and_other_seeds_vary_it() {
    let large = played(rules(15, 15, 5), "8,8");
    for position in [Position::new(Rules::CLASSIC), large] {
        for level in NAMED_LEVELS {
            let moves = || (0..12).map(|seed| choice(level, &position, seed));
            assert!(moves().eq(moves()));
            assert!(moves().collect::<HashSet<_>>().len() > 1, "{level:?}");
        }
    }
}

#[test]
fn every_level_finishes_games_on_odd_boards() {
    for rules in [rules(3, 20, 3), rules(20, 3, 20), rules(4, 4, 4), rules(5, 5, 4), rules(9, 9, 8)]
    {
        for level in NAMED_LEVELS {
            let mut position = Position::new(rules);
            while let Some(cell) = level.choose(&position, 1, &Limit::none().with_positions(200)) {
                position = after(&position, cell);
            }
            assert!(position.outcome().is_some(), "{level:?} gave up in {position}");
        }
    }
}

#[test]
fn every_level_answers_in_line_with_a_mark_whatever_the_length_of_line() {
    for (length, level) in (3..=6).flat_map(|length| NAMED_LEVELS.map(|level| (length, level))) {
        let position = played(rules(20, 20, length), "1,1");
        for seed in 0..8 {
            let cell = level.choose(&position, seed, &Limit::none().with_positions(500)).unwrap();
            let down = cell.row();
            let across = cell.column();
            let is_in_line = down == 0 || across == 0 || down == across;
            assert!(is_in_line && down.max(across) < length, "{level:?} {length}: {cell}");
        }
    }
}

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
fn each_level_beats_the_one_below_but_not_always() {
    for pair in Level::LADDER[..7].windows(2) {
        let (wins, losses) = play_match(rules(15, 15, 5), pair[1], pair[0], 60);
        assert!(wins > losses && losses > 0, "{pair:?}: {wins} to {losses}");
    }
    for pair in Level::LADDER.windows(2) {
        let (wins, losses) = play_match(Rules::CLASSIC, pair[1], pair[0], 400);
        assert!(wins > losses, "{pair:?}: {wins} to {losses}");
    }
}

#[test]
fn below_ten_a_level_plays_alike_without_any_time() {
    let position = played(rules(15, 15, 5), "8,8 7,8 9,9 10,10 9,7 7,9");
    for (seed, level) in (0..).zip(&Level::LADDER[..9]) {
        let [without_time, with_time] = [Limit::new(Duration::ZERO), Limit::none()]
            .map(|limit| level.choose(&position, seed, &limit));
        assert_eq!(without_time, with_time, "{level:?}");
    }
}

#[test]
fn a_broken_diagonal_far_away_is_overlooked_sooner_than_a_row_close_by() {
    // O has a two round 8,8, and X a three.
    let misses = |level, moves, blocks| {
        let position = played(rules(15, 15, 5), moves);
        let blocks = cells(blocks);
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
