//! The solver, against naive searches and published results.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};
use std::time::Duration;

use noughts_game::solver::{Solution, Solver, solve, solve_each};
use noughts_game::{Cell, Limit, Outcome, Player, Position, Rule, Rules};
use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom, SliceRandom};
use rand_pcg::Pcg64;

use crate::naive::{AlphaBeta, Grid, Minimax};
use crate::{after, cell, classic_positions, played, random_position, rng, rules, variant};

const X_WINS: Outcome = Outcome::Win(Player::X);

fn solved(position: &Position) -> Solution {
    solve(position, &Limit::none()).unwrap()
}

/// Checks outcomes and plies, of the position and of each move, and the choice of move.
fn check_in_full(position: &Position, naive: &mut Minimax) {
    let solution = solved(position);
    let expected = naive.value(position);
    assert_eq!((solution.value.outcome(), solution.value.plies()), expected, "{position}");
    let each = solve_each(position, &Limit::none());
    assert!(each.iter().map(|&(cell, _)| cell).eq(position.legal_moves()));
    for &(cell, value) in &each {
        let (outcome, plies) = naive.value(&after(position, cell));
        let value = value.map(|value| (value.outcome(), value.plies()));
        assert_eq!(value, Some((outcome, plies.map(|plies| plies + 1))), "{position} {cell}");
    }
    let first_best = each.iter().find(|(_, value)| *value == Some(solution.value));
    assert_eq!(solution.best_move, first_best.map(|&(cell, _)| cell), "{position}");
}

#[test]
fn every_classic_position_is_solved_exactly() {
    let mut naive = Minimax::default();
    classic_positions().iter().for_each(|position| check_in_full(position, &mut naive));
}

#[test]
fn plies_are_exact_on_boards_of_up_to_16_cells() {
    let mut rng = rng(2);
    for rules in [rules(3, 4, 3), rules(5, 3, 3), rules(3, 5, 4), rules(4, 4, 3), rules(4, 4, 4)] {
        for _ in 0..60 {
            let marks = rules.cells().count() - rng.random_range(5..=9);
            check_in_full(&random_position(rules, marks, &mut rng), &mut Minimax::default());
        }
    }
}

/// Random play that leaves no win in one, so that the pruning rules have work to do.
fn quiet_position(rules: Rules, empty: usize, rng: &mut Pcg64) -> Option<Position> {
    (empty..rules.cells().count()).try_fold(Position::new(rules), |position, _| {
        let tries = std::iter::repeat_with(|| position.legal_moves().choose(rng)).take(20);
        let mut children = tries.flatten().map(|cell| after(&position, cell));
        children.find(|child| Grid::of(child).winning_places(position.turn()).is_empty())
    })
}

// This test is split in two, so that the halves can run in parallel.
#[test]
fn thousands_of_random_positions_agree_with_a_naive_search() {
    compare_random_positions(3);
}

#[test]
fn thousands_more_agree_too() {
    compare_random_positions(6);
}

fn compare_random_positions(seed: u64) {
    let boards = [(4, 5, 4), (5, 5, 4), (4, 6, 4), (6, 5, 4), (3, 7, 4), (6, 6, 5), (3, 6, 3)];
    let mut rng = rng(seed);
    let mut seen = HashMap::new();
    for _ in 0..2_000 {
        let &(rows, columns, line_length) = boards.choose(&mut rng).unwrap();
        let rules = rules(rows, columns, line_length);
        let empty = rng.random_range(8..=14);
        let Some(position) = quiet_position(rules, empty, &mut rng) else { continue };
        let solution = solved(&position);
        let outcome = AlphaBeta::outcome(&position);
        assert_eq!(solution.value.outcome(), outcome, "{position}");
        let next = after(&position, solution.best_move.unwrap());
        assert_eq!(AlphaBeta::outcome(&next), outcome, "{position}");
        *seen.entry((position.turn(), outcome)).or_insert(0) += 1;
    }
    assert_eq!(seen.len(), 6, "either side moves, and either wins or draws: {seen:?}");
    assert!(seen.values().sum::<usize>() > 1_500, "{seen:?}");
}

/// A limit that has counted so many positions that the solver estimates the cost of its defences.
fn limit_of_a_long_proof() -> Limit {
    let limit = Limit::none().with_positions(100_000);
    assert_eq!(solve(&Position::new(rules(8, 8, 5)), &limit), None);
    limit.with_positions(u64::MAX)
}

/// Random play that keeps to the edges and leaves no win in one, so that many lines stay live.
fn open_centre(rules: Rules, empty: usize, rng: &mut Pcg64) -> Option<Position> {
    let off_centre = |cell: &Cell| {
        let rows = (2 * cell.row() + 1).abs_diff(rules.rows());
        rows.max((2 * cell.column() + 1).abs_diff(rules.columns()))
    };
    (empty..rules.cells().count()).try_fold(Position::new(rules), |position, _| {
        let mut cells = position.legal_moves().sample(rng, 6);
        cells.shuffle(rng);
        cells.sort_by_key(|cell| Reverse(off_centre(cell)));
        let mut children = cells.into_iter().map(|cell| after(&position, cell));
        children.find(|child| Grid::of(child).winning_places(position.turn()).is_empty())
    })
}

#[test]
fn estimates_of_cost_change_the_work_but_no_answer() {
    const MAX_EMPTY_CELLS_FOR_NAIVE_SEARCH: usize = 14;
    let estimating = limit_of_a_long_proof();
    let mut rng = rng(8);
    let mut outcomes = HashSet::new();
    let mut other_work = [0, 0];
    for round in 0..400 {
        let rules = [rules(6, 6, 5), rules(6, 7, 5), rules(7, 7, 5), rules(8, 9, 5)][round / 100];
        let empty =
            if round % 2 == 0 { rng.random_range(11..=14) } else { rng.random_range(24..=36) };
        let Some(position) = open_centre(rules, empty, &mut rng) else { continue };
        let plain = Limit::none().with_positions(30_000);
        let Some(expected) = solve(&position, &plain) else { continue };
        let before = estimating.positions_searched();
        assert_eq!(solve(&position, &estimating), Some(expected), "{position}");
        let is_small = empty <= MAX_EMPTY_CELLS_FOR_NAIVE_SEARCH;
        if is_small {
            assert_eq!(expected.value.outcome(), AlphaBeta::outcome(&position), "{position}");
        }
        outcomes.insert(expected.value.outcome());
        let work = estimating.positions_searched() - before;
        other_work[usize::from(is_small)] += usize::from(work != plain.positions_searched());
    }
    assert_eq!(outcomes.len(), 3);
    assert!(other_work.iter().all(|&count| count >= 5), "{other_work:?}");
}

/// A board filled in a pattern that holds no line, but for a patch of random play.
fn nearly_full(rules: Rules, empty: usize, rng: &mut Pcg64) -> Option<Position> {
    let top = rng.random_range(0..rules.rows());
    let left = rng.random_range(0..rules.columns());
    let mut cells: Vec<_> = rules.cells().collect();
    cells.sort_by_key(|cell| cell.row().abs_diff(top) + 2 * cell.column().abs_diff(left));
    let (patch, rest) = cells.split_at_mut(8 * rules.line_length());
    patch.shuffle(rng);
    let players = [Player::X, Player::O];
    let played = patch[empty..].iter().map(|&cell| (cell, *players.choose(rng).unwrap()));
    let pattern = rest.iter().map(|&cell| (cell, players[(cell.row() + cell.column() / 2) % 2]));
    let position = Position::from_marks(rules, played.chain(pattern)).ok();
    position.filter(|position| position.outcome().is_none())
}

#[test]
fn boards_of_several_words_agree_with_a_naive_search() {
    let mut rng = rng(4);
    for rules in [rules(9, 9, 5), rules(12, 12, 5), rules(17, 17, 5)] {
        let tries = (0..100_000).filter_map(|_| nearly_full(rules, 6, &mut rng));
        let mut outcomes = Vec::new();
        for position in tries.take(25) {
            let value = solved(&position).value;
            let expected = Minimax::default().value(&position);
            assert_eq!((value.outcome(), value.plies()), expected, "{position}");
            outcomes.push(value.outcome());
        }
        assert_eq!(outcomes.len(), 25);
        for outcome in [X_WINS, Outcome::Win(Player::O), Outcome::Draw] {
            assert!(outcomes.contains(&outcome), "{rules:?} has no {outcome:?}");
        }
    }
}

/// These positions are too large for a naive search, but unsound pruning would still make the
/// solver contradict itself.
#[test]
fn early_positions_are_worth_as_much_as_their_best_move() {
    let mut rng = rng(5);
    for rules in [rules(5, 5, 4), rules(4, 6, 4), rules(6, 5, 4)] {
        for _ in 0..15 {
            let position = random_position(rules, rng.random_range(2..8), &mut rng);
            let outcomes: Vec<_> = position
                .legal_moves()
                .map(|cell| solved(&after(&position, cell)).value.outcome())
                .collect();
            let best_first = [
                Outcome::Win(position.turn()),
                Outcome::Draw,
                Outcome::Win(position.turn().other()),
            ];
            let best = best_first.into_iter().find(|outcome| outcomes.contains(outcome));
            assert_eq!(Some(solved(&position).value.outcome()), best, "{position}");
        }
    }
}

#[test]
fn empty_boards_have_their_published_results() {
    for (rows, columns, line_length, outcome) in [
        (4, 3, 3, X_WINS),
        (4, 4, 3, X_WINS),
        (4, 4, 4, Outcome::Draw),
        (5, 4, 4, Outcome::Draw),
        (6, 5, 4, X_WINS),
        (5, 5, 4, Outcome::Draw),
        (5, 5, 5, Outcome::Draw),
        (6, 6, 5, Outcome::Draw),
        (7, 4, 4, Outcome::Draw),
        (7, 7, 5, Outcome::Draw),
        (8, 4, 4, Outcome::Draw),
    ] {
        let position = Position::new(rules(rows, columns, line_length));
        assert_eq!(solved(&position).value.outcome(), outcome, "{position}");
    }
}

#[test]
fn a_tiny_table_changes_no_answer() {
    for bytes in [0, 40_000] {
        let limit = Limit::none().with_table_bytes(bytes);
        let outcome = |rules| solve(&Position::new(rules), &limit).unwrap().value.outcome();
        assert_eq!([outcome(rules(5, 5, 4)), outcome(rules(6, 5, 4))], [Outcome::Draw, X_WINS]);
    }
}

#[test]
fn threats_decide_positions_on_a_large_board() {
    let open_three = played(rules(15, 15, 5), "8,7 1,1 8,8 1,15 8,9 15,1");
    let solution = solved(&open_three);
    assert_eq!((solution.value.outcome(), solution.value.plies()), (X_WINS, Some(3)));
    assert!([cell("8,6"), cell("8,10")].contains(&solution.best_move.unwrap()));

    let double_three = played(rules(15, 15, 5), "8,7 1,1 8,8 1,15 6,9 15,1 7,9 15,15 8,9");
    let value = solved(&double_three).value;
    assert_eq!((value.outcome(), value.plies()), (X_WINS, Some(4)));
}

#[test]
fn a_win_on_a_smaller_board_is_found_on_larger_ones_too() {
    for side in [7, 8, 11, 20] {
        let solution = solved(&Position::new(rules(side, side, 4)));
        assert_eq!(solution.value.outcome(), X_WINS);
    }
}

/// On this board the threat search finds nothing, and the proof search takes too long.
#[test]
fn a_narrow_board_is_solved_by_way_of_a_slice() {
    let narrow = solve(&Position::new(rules(4, 17, 4)), &Limit::none().with_positions(30_000_000));
    assert_eq!(narrow.unwrap().value.outcome(), X_WINS);
}

#[test]
fn a_limit_that_has_run_out_gives_no_answer_but_on_a_small_board() {
    let cancelled = Limit::none();
    cancelled.clone().cancel();
    for limit in [cancelled, Limit::new(Duration::ZERO), Limit::none().with_positions(0)] {
        assert_eq!(solve(&Position::new(rules(15, 15, 5)), &limit), None);
        assert_eq!(solve(&Position::new(rules(8, 8, 5)), &limit), None);
        assert_eq!(solve(&Position::new(rules(4, 4, 3)), &limit).unwrap().value.outcome(), X_WINS);
    }
}

/// With nine or more in a row, the second player draws by a Hales–Jewett pairing.
#[test]
fn an_easy_draw_takes_few_positions_however_many_it_may_take() {
    for (side, line_length) in [(12, 12), (15, 10), (20, 13)] {
        let limit = Limit::none().with_positions(5_000_000);
        let solution = solve(&Position::new(rules(side, side, line_length)), &limit);
        assert_eq!(solution.unwrap().value.outcome(), Outcome::Draw);
        assert!(limit.positions_searched() < 100_000, "{side}: {}", limit.positions_searched());
    }
}

#[test]
fn a_solver_that_is_kept_answers_as_a_new_one_does_whatever_came_before() {
    let games = [Rule::Normal, Rule::Misere, Rule::Exact].map(|rule| variant(rule, 3, 4, 3));
    let mut rng = rng(7);
    let mut solver = Solver::default();
    for rules in [games, games].concat() {
        for _ in 0..20 {
            let position = random_position(rules, rng.random_range(4..7), &mut rng);
            assert_eq!(
                solver.solve(&position, &Limit::none()),
                Some(solved(&position)),
                "{position}"
            );
        }
    }
}

#[test]
fn a_solver_that_is_kept_does_not_search_again_what_it_has_proved() {
    for rules in [variant(Rule::Exact, 4, 5, 4), rules(7, 4, 4)] {
        let position = Position::new(rules);
        let mut solver = Solver::default();
        let [first, second] = [(); 2].map(|()| {
            let limit = Limit::none().with_positions(u64::MAX);
            (solver.solve(&position, &limit), limit.positions_searched())
        });
        assert_eq!(first.0, second.0);
        assert!(second.1 < first.1 / 10, "{rules:?}: {} and {}", first.1, second.1);
    }
}
