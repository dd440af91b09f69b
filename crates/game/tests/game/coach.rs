//! Hints and reviews, checked against the board.

use std::collections::HashSet;
use std::mem::discriminant;

use noughts_game::coach::{Flag, GameReview, Reason, hint, losing_move, review_move};
use noughts_game::{Cell, Game, Limit, Outcome, Player, Position, Rule, Rules, solver};

use crate::naive::{Grid, Minimax, Place};

use crate::{
    after, cell, cells, played, random_position, rng, rules, unfinished_classic_positions, variant,
};

fn place(cell: Cell) -> Place {
    (cell.row(), cell.column())
}

fn game(start: Position, moves: &str) -> Game {
    let mut game = Game::new(start);
    cells(moves).into_iter().for_each(|cell| game.play(cell).unwrap());
    game
}

fn naive_flag(position: &Position, cell: Cell) -> Option<&'static str> {
    let grid = Grid::of(position);
    let mover = position.turn();
    let chances = [("missed-win", mover), ("missed-block", mover.other())];
    let (name, places) = chances
        .map(|(name, player)| (name, grid.winning_places(player)))
        .into_iter()
        .find(|(_, places)| !places.is_empty())?;
    (!places.contains(&place(cell))).then_some(name)
}

#[test]
fn every_hint_is_a_best_move_with_a_true_reason() {
    let mut naive = Minimax::default();
    let mut kinds = HashSet::new();
    for position in unfinished_classic_positions() {
        let hint = hint(&position, &Limit::none()).unwrap();
        let (mover, other) = (position.turn(), position.turn().other());
        let (outcome, plies) = naive.value(&position);
        let (kept, plies_left) = naive.value(&after(&position, hint.cell));
        assert_eq!((kept, plies_left.map(|plies| plies + 1)), (outcome, plies), "{position}");
        assert_eq!(
            hint.value.map(|value| (value.outcome(), value.plies())),
            Some((outcome, plies))
        );

        let before = Grid::of(&position);
        let next = before.with(place(hint.cell), mover);
        let completes = |player: Player, line: &[Cell]| {
            let full = before.with(place(hint.cell), player);
            let alone =
                line.iter().fold(Grid::new(3, 3, 3), |grid, &c| grid.with(place(c), player));
            let is_owned = line.iter().all(|c| full.marks[c.row()][c.column()] == Some(player));
            line.contains(&hint.cell) && is_owned && alone.has_line(player)
        };
        let other_forks = |grid: &Grid, cell: Cell| {
            position.mark(cell).is_none()
                && grid.marks[cell.row()][cell.column()].is_none()
                && grid.with(place(cell), other).winning_places(other).len() > 1
        };
        let mut outcome_of = |cell| naive.value(&after(&position, cell)).0;
        let is_true = match &hint.reason {
            Reason::Wins(line) => completes(mover, line),
            Reason::Blocks(line) => completes(other, line),
            Reason::Forks(threats) => {
                let threats: Vec<Place> = threats.iter().copied().map(place).collect();
                threats.len() > 1 && threats == next.winning_places(mover) && plies == Some(3)
            }
            Reason::StopsFork(fork) => other_forks(&before, *fork) && !other_forks(&next, *fork),
            Reason::OutrunsFork(fork) => {
                let blocks = next.winning_places(mover);
                other_forks(&next, *fork) && blocks.len() == 1 && blocks[0] != place(*fork)
            }
            Reason::ForcesWin => outcome == Outcome::Win(mover),
            Reason::Draws { unlike } => {
                outcome == Outcome::Draw && outcome_of(unlike.unwrap()) == Outcome::Win(other)
            }
            Reason::AllDraw => position.legal_moves().all(|cell| outcome_of(cell) == Outcome::Draw),
            Reason::AllLose => {
                position.legal_moves().all(|cell| outcome_of(cell) == Outcome::Win(other))
            }
            _ => false,
        };
        assert!(is_true, "{position}: {hint:?}");
        kinds.insert(discriminant(&hint.reason));
    }
    assert_eq!(kinds.len(), 9);
}

#[test]
fn every_move_is_reviewed_as_the_naive_search_sees_it() {
    let mut naive = Minimax::default();
    for position in unfinished_classic_positions().into_iter().step_by(7) {
        let mut outcome = |position: &Position| naive.value(position).0;
        let before = outcome(&position);
        let keeping: Vec<Cell> = position
            .legal_moves()
            .filter(|&cell| outcome(&after(&position, cell)) == before)
            .collect();
        for cell in position.legal_moves() {
            let game = game(position.clone(), &cell.to_string());
            let review = review_move(&game, 0, &Limit::none()).unwrap();
            assert_eq!(
                (review.before, review.after),
                (Some(before), Some(outcome(game.position())))
            );
            assert_eq!((review.is_mistake(), &review.best), (!keeping.contains(&cell), &keeping));
            assert!(review.is_complete);
            assert_eq!(review.flags.first().map(Flag::name), naive_flag(&position, cell));
        }
    }
}

#[test]
fn the_losing_move_is_the_one_after_which_there_was_no_way_back() {
    let loser = |start: &str, moves| {
        losing_move(&game(start.parse().unwrap(), moves), &Limit::none()).map(|review| review.cell)
    };
    assert_eq!(loser(".../.../...", "1,1 1,2 2,2 3,3 3,1 2,1 1,3"), Some(cell("1,2")));
    assert_eq!(loser(".../.../...", "1,1 1,2 2,2 3,3 1,3 2,1 3,1"), Some(cell("2,1")));
    assert_eq!(loser("XO./.X./...", "3,3 3,1 2,1 1,3"), None);
    assert_eq!(loser(".../.../...", "1,1 1,2"), None);
}

#[test]
fn on_a_large_board_nothing_unproved_is_claimed() {
    let brief = || Limit::none().with_positions(5_000);
    let opening = hint(&played(rules(15, 15, 5), "8,8 7,7"), &brief()).unwrap();
    assert_eq!((opening.reason, opening.value), (Reason::Unproved, None));

    let review = review_move(&game(Position::new(rules(15, 15, 5)), "8,8"), 0, &brief()).unwrap();
    assert_eq!((review.before, review.after, review.is_mistake()), (None, None, false));
    assert_eq!((review.best, review.is_complete), (vec![], false));
}

#[test]
fn there_is_no_hint_or_move_to_review_past_the_end() {
    let game = game(Position::new(Rules::CLASSIC), "1,1 2,1 1,2 2,2 1,3");
    assert_eq!(hint(game.position(), &Limit::none()), None);
    assert_eq!(review_move(&game, 5, &Limit::none()), None);
    assert_eq!(review_move(&game, usize::MAX, &Limit::none()), None);
}

#[test]
fn missed_wins_and_blocks_are_flagged_on_any_board() {
    let mut rng = rng(4);
    let mut flagged = 0;
    for marks in 20..50 {
        let position = random_position(rules(9, 9, 4), marks, &mut rng);
        let cell = position.legal_moves().nth(marks % 7).unwrap();
        let limit = Limit::none().with_positions(200);
        let review = review_move(&game(position.clone(), &cell.to_string()), 0, &limit).unwrap();
        let flag = review
            .flags
            .iter()
            .map(Flag::name)
            .find(|name| ["missed-win", "missed-block"].contains(name));
        assert_eq!(flag, naive_flag(&position, cell), "{position} {cell}");
        flagged += usize::from(flag.is_some());
    }
    assert!(flagged > 10);
}

#[test]
fn the_tactics_of_five_in_a_row_are_named() {
    let three = |marks| Reason::OpenThrees(vec![cells(marks)]);
    let quiet = "8,8 1,1 8,9 1,5";
    for (rule, before, made, tactic) in [
        (Rule::Normal, quiet, "8,10", Some(three("8,8 8,9 8,10"))),
        (Rule::Normal, quiet, "8,11", Some(three("8,8 8,9 8,11"))),
        (Rule::Normal, "8,8 8,7 8,9 1,5", "8,10", None),
        (
            Rule::Normal,
            "8,8 7,7 8,9 7,9 8,7",
            "8,10",
            Some(Reason::BlocksThree(cells("8,7 8,8 8,9"))),
        ),
        (Rule::Normal, "8,8 7,7 8,9 7,9 8,7", "8,11", None),
        (Rule::Normal, "8,8 8,7 8,9 1,1 8,10 1,5", "8,11", Some(Reason::Threatens(cell("8,12")))),
        (
            Rule::Normal,
            "8,8 8,7 8,9 1,1 8,10 1,5 9,11 1,9 10,11 1,13",
            "8,11",
            Some(Reason::ChainOfFours(cells("8,11 7,11"))),
        ),
        (
            Rule::Normal,
            "8,8 8,7 8,9 1,1 8,10 1,5 8,13 1,9",
            "8,11",
            Some(Reason::Threatens(cell("8,12"))),
        ),
        (Rule::Exact, "8,8 8,7 8,9 1,1 8,10 1,5 8,13 1,9", "8,11", None),
    ] {
        let game = game(played(variant(rule, 15, 15, 5), before), made);
        let review = review_move(&game, 0, &Limit::none().with_positions(5_000)).unwrap();
        assert_eq!(review.tactic, tactic, "{before} {made}");
    }
    let hint = hint(
        &played(rules(15, 15, 5), "8,8 7,7 8,9 7,9 8,7"),
        &Limit::none().with_positions(5_000),
    );
    assert_eq!(hint.unwrap().reason, Reason::BlocksThree(cells("8,7 8,8 8,9")));
}

#[test]
fn wherever_the_plies_are_known_the_line_is_best_play_to_the_end() {
    let mut rng = rng(5);
    let larger = (0..60).map(|marks| random_position(rules(6, 6, 4), 6 + marks % 20, &mut rng));
    for mut position in unfinished_classic_positions().into_iter().step_by(5).chain(larger) {
        let solve =
            |position: &Position| solver::solve_with_line(position, &Limit::none()).unwrap();
        let (solution, line) = solve(&position);
        assert_eq!(line.len(), solution.value.plies().unwrap_or(0), "{position}");
        assert!(line.first().is_none_or(|&first| Some(first) == solution.best_move));
        for (left, &cell) in (0..line.len()).rev().zip(&line) {
            position = after(&position, cell);
            let value = solve(&position).0.value;
            assert_eq!((value.outcome(), value.plies()), (solution.value.outcome(), Some(left)));
        }
    }
}

#[test]
fn a_review_spends_its_limit_only_near_the_decisive_move() {
    const POSITIONS: u64 = 20_000;
    // O leaves an open three alone with the eighth move.
    let moves = "8,8 7,7 8,9 7,9 7,8 6,8 8,7 1,1 8,10 8,11 8,6";
    let mut limits = Vec::new();
    let review = GameReview::run(&game(Position::new(rules(15, 15, 5)), moves), |_| {
        limits.push(Limit::none().with_positions(POSITIONS));
        limits[limits.len() - 1].clone()
    });
    assert!(review.decisive().unwrap().is_some_and(|index| index <= 7));
    // The opening is searched last.
    for limit in limits.iter().rev().take(4) {
        assert!((1..POSITIONS / 5).contains(&limit.positions_searched()));
    }
}
