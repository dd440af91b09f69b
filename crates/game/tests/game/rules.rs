//! The rules, against the known figures of the game and a naive model; and undo and redo.

use std::collections::HashSet;

use noughts_game::{
    Game, Outcome, PlayError, Player, Position, Rules, RulesError, UnreachableError,
};
use rand::RngExt;
use rand::seq::IteratorRandom;

use crate::naive::Grid;
use crate::{after, cell, cells, classic_positions, played, rng, rules};

const X_WINS: Option<Outcome> = Some(Outcome::Win(Player::X));
const O_WINS: Option<Outcome> = Some(Outcome::Win(Player::O));
const DRAW: Option<Outcome> = Some(Outcome::Draw);

fn tally(outcomes: &[Option<Outcome>]) -> [usize; 3] {
    [X_WINS, O_WINS, DRAW].map(|kind| outcomes.iter().filter(|&&outcome| outcome == kind).count())
}

#[test]
fn the_game_tree_has_the_known_shape() {
    fn walk(position: &Position, depth: usize, nodes: &mut Vec<(usize, Option<Outcome>)>) {
        nodes.push((depth, position.outcome()));
        position.legal_moves().for_each(|cell| walk(&after(position, cell), depth + 1, nodes));
    }
    let mut nodes = Vec::new();
    walk(&Position::new(Rules::CLASSIC), 0, &mut nodes);
    assert_eq!(nodes.len(), 549_946);

    let (depths, outcomes): (Vec<_>, Vec<_>) = nodes.into_iter().unzip();
    let sequences: Vec<_> = (1..=9).map(|n| depths.iter().filter(|&&d| d == n).count()).collect();
    assert_eq!(sequences, [9, 72, 504, 3_024, 15_120, 54_720, 148_176, 200_448, 127_872]);
    assert_eq!(outcomes.iter().flatten().count(), 255_168);
    assert_eq!(tally(&outcomes), [131_184, 77_904, 46_080]);
}

#[test]
fn the_positions_have_the_known_counts() {
    let positions = classic_positions();
    let outcomes: Vec<_> = positions.iter().map(Position::outcome).collect();
    assert_eq!(positions.len(), 5_478);
    assert_eq!(outcomes.iter().flatten().count(), 958);
    assert_eq!(tally(&outcomes), [626, 316, 16]);
    assert_eq!(positions.iter().flat_map(Position::legal_moves).count(), 16_167);
}

#[test]
fn there_are_765_positions_up_to_symmetry() {
    let smallest_image = |position: &Position| {
        let mut marks = Grid::of(position).marks;
        let images = (0..8).map(|turn| {
            if turn % 2 == 0 {
                marks.reverse();
            } else {
                marks = (0..3).map(|i| marks.iter().map(|row| row[i]).collect()).collect();
            }
            marks.clone()
        });
        images.min()
    };
    assert_eq!(classic_positions().iter().map(smallest_image).collect::<HashSet<_>>().len(), 765);
}

#[test]
fn a_win_on_the_ninth_move_is_no_draw() {
    assert_eq!(played(Rules::CLASSIC, "1,1 1,2 1,3 2,2 2,1 2,3 3,2 3,3 3,1").outcome(), X_WINS);
}

#[test]
fn a_refused_move_names_its_cause_and_changes_nothing() {
    for (moves, target, error) in [
        ("2,2", "2,2", PlayError::Taken),
        ("2,2", "1,4", PlayError::OffBoard),
        ("2,2", "20,20", PlayError::OffBoard),
        ("1,1 2,1 1,2 2,2 1,3", "2,3", PlayError::GameOver),
    ] {
        let mut position = played(Rules::CLASSIC, moves);
        assert_eq!(position.play(cell(target)), Err(error));
        assert_eq!(position, played(Rules::CLASSIC, moves));
    }
}

#[test]
fn lines_do_not_wrap_round_an_edge() {
    assert_eq!(played(Rules::CLASSIC, "1,2 3,1 1,3 3,3 2,1").outcome(), None);
    assert_eq!(played(rules(20, 20, 3), "1,19 9,1 1,20 9,5 2,1").outcome(), None);
    assert_eq!(played(rules(20, 20, 3), "1,19 9,1 2,20 9,5 4,1").outcome(), None);
    assert_eq!(played(rules(20, 20, 3), "1,2 9,1 2,1 9,5 2,20").outcome(), None);
}

#[test]
fn a_diagonal_may_end_in_the_corner() {
    let position = played(rules(6, 7, 4), "3,4 1,1 4,5 1,2 5,6 1,3 6,7");
    assert_eq!(position.outcome(), X_WINS);
    assert_eq!(position.winning_cells(), cells("3,4 4,5 5,6 6,7"));
}

#[test]
fn filling_a_gap_makes_a_longer_line_which_wins_too() {
    let position = played(rules(9, 9, 5), "1,1 9,1 1,2 9,3 1,3 9,5 1,5 9,7 1,6 9,9");
    assert_eq!(position.winning_cells(), []);
    let position = after(&position, cell("1,4"));
    assert_eq!(position.outcome(), X_WINS);
    assert_eq!(position.winning_cells(), cells("1,1 1,2 1,3 1,4 1,5 1,6"));
}

#[test]
fn a_full_large_board_without_a_line_is_a_draw() {
    let text = vec![format!("{}/{}", "XXOO".repeat(5), "OOXX".repeat(5)); 10].join("/");
    assert_eq!(text.parse::<Position>().unwrap().outcome(), DRAW);
}

#[test]
fn random_games_on_random_boards_agree_with_the_naive_model() {
    let mut rng = rng(1);
    for _ in 0..300 {
        let (rows, columns) = (rng.random_range(3..=20), rng.random_range(3..=20));
        let line_length = rng.random_range(3..=usize::max(rows, columns).min(7));
        let mut position = Position::new(rules(rows, columns, line_length));
        let mut grid = Grid::new(rows, columns, line_length);
        for player in [Player::X, Player::O].into_iter().cycle() {
            assert_eq!(position.outcome(), grid.outcome(), "{position}");
            let Some(cell) = position.legal_moves().choose(&mut rng) else { break };
            let legal: Vec<_> = position.legal_moves().map(|c| (c.row(), c.column())).collect();
            assert_eq!(legal, grid.empty_places());
            position.play(cell).unwrap();
            grid = grid.with((cell.row(), cell.column()), player);
        }
        assert!(position.outcome().is_some());
        assert_eq!(Position::parse(&position.to_string(), Some(line_length)), Ok(position));
    }
}

#[test]
fn sizes_and_lines_out_of_range_are_refused() {
    for (rows, columns) in [(2, 3), (3, 21), (0, 0), (259, 3), (usize::MAX, 3)] {
        assert_eq!(Rules::sized(rows, columns), Err(RulesError::Size));
    }
    for line_length in [0, 2, 6, 259] {
        assert_eq!(Rules::new(4, 5, line_length), Err(RulesError::LineLength { longest: 5 }));
    }
    assert_eq!(Rules::sized(4, 9), Ok(rules(4, 9, 4)));
    assert_eq!(Rules::sized(20, 20), Ok(rules(20, 20, 5)));
}

#[test]
fn marks_in_any_order_make_the_position_that_play_does() {
    for position in classic_positions() {
        let marks = Rules::CLASSIC.cells().filter_map(|cell| Some((cell, position.mark(cell)?)));
        let backwards: Vec<_> = marks.collect::<Vec<_>>().into_iter().rev().collect();
        assert_eq!(Position::from_marks(Rules::CLASSIC, backwards), Ok(position));
    }
}

#[test]
fn marks_off_the_board_or_on_one_cell_are_refused() {
    let of = |moves| {
        let marks = cells(moves).into_iter().zip([Player::X, Player::O].into_iter().cycle());
        Position::from_marks(Rules::CLASSIC, marks)
    };
    assert_eq!(of("1,1 1,4"), Err(UnreachableError::OffBoard(cell("1,4"))));
    assert_eq!(of("1,1 1,1"), Err(UnreachableError::MarkedTwice(cell("1,1"))));
    assert_eq!(of("1,1 2,2 1,1"), Err(UnreachableError::MarkedTwice(cell("1,1"))));
}

#[test]
fn a_new_move_drops_what_could_be_redone_but_a_refused_one_does_not() {
    let mut game = Game::new(Position::new(Rules::CLASSIC));
    assert_eq!(game.undo(), None);
    cells("1,1 2,2 3,3").into_iter().for_each(|cell| game.play(cell).unwrap());
    assert_eq!([game.undo(), game.undo()], [Some(cell("3,3")), Some(cell("2,2"))]);

    assert!(game.play(cell("1,1")).is_err());
    assert_eq!(game.redo(), Some(cell("2,2")));

    game.play(cell("1,2")).unwrap();
    assert_eq!(game.redo(), None);
    assert_eq!(game.moves(), cells("1,1 2,2 1,2"));
    assert_eq!(game.position(), &played(Rules::CLASSIC, "1,1 2,2 1,2"));
}
