//! Both exercises' classes, against the naive model in every position.

use noughts_game::exercise::{dutch, norwegian};
use noughts_game::{Outcome, Player};

use crate::classic_games;
use crate::naive::Grid;

/// Every position as both classes and the model hold it, and whose turn it is.
fn all_games() -> impl Iterator<Item = (dutch::TicTacToe, norwegian::TicTacToe, Grid, Player)> {
    classic_games().into_iter().map(|(_, moves)| {
        let mut dutch = dutch::TicTacToe::new();
        let mut norwegian = norwegian::TicTacToe::new();
        let mut grid = Grid::new(3, 3, 3);
        let turn = |moves_made: usize| [Player::X, Player::O][moves_made % 2];
        for (made, cell) in moves.iter().enumerate() {
            assert!(dutch.set_cell(cell.row() + 1, cell.column() + 1));
            assert!(norwegian.make_placement(turn(made), cell.column(), cell.row()));
            grid = grid.with((cell.row(), cell.column()), turn(made));
        }
        (dutch, norwegian, grid, turn(moves.len()))
    })
}

#[test]
fn the_dutch_class_agrees_with_the_model() {
    for (game, _, grid, turn) in all_games() {
        assert_eq!(game.get_current_turn(), turn);
        assert_eq!(game.is_finished(), grid.outcome().is_some());
        assert_eq!(
            game.get_winner(),
            [Player::X, Player::O].into_iter().find(|&p| grid.has_line(p))
        );
        for (row, column) in grid.places() {
            let mark = grid.marks[row][column];
            assert_eq!(game.get_cell(row + 1, column + 1), mark);
            assert_eq!(game.is_empty(row + 1, column + 1), mark.is_none());
            let mut next = game.clone();
            let accepted = next.set_cell(row + 1, column + 1);
            assert_eq!(accepted, mark.is_none() && grid.outcome().is_none());
            assert_eq!(next != game, accepted);
        }
    }
}

#[test]
fn the_norwegian_class_agrees_with_the_model_whoever_moves() {
    for (_, game, grid, _) in all_games() {
        assert_eq!((game.grid_string(), game.has_won()), (grid.letters(), grid.outcome()));
        for (y, x) in grid.places() {
            for player in [Player::X, Player::O] {
                let legal = grid.marks[y][x].is_none() && grid.outcome().is_none();
                let expected = if legal { grid.with((y, x), player) } else { grid.clone() };
                let mut next = game.clone();
                assert_eq!(next.make_placement(player, x, y), legal);
                assert_eq!(next.grid_string(), expected.letters());
                assert_eq!(next.has_won(), expected.outcome());
            }
        }
    }
}

#[test]
fn cells_off_the_board_are_refused() {
    let mut dutch = dutch::TicTacToe::new();
    for (row, column) in [(0, 1), (1, 0), (4, 1), (1, 4), (1, 22), (usize::MAX, usize::MAX)] {
        assert_eq!(dutch.get_cell(row, column), None);
        assert!(!dutch.is_empty(row, column));
        assert!(!dutch.set_cell(row, column));
    }
    assert_eq!(dutch, dutch::TicTacToe::new());

    let mut norwegian = norwegian::TicTacToe::new();
    for (x, y) in [(3, 0), (0, 3), (21, 0), (usize::MAX, usize::MAX)] {
        assert_eq!(norwegian.get_string_index_for_coordinates(x, y), None);
        assert!(!norwegian.make_placement(Player::X, x, y));
    }
    assert_eq!(norwegian.grid_string(), " ".repeat(9));
}

#[test]
fn the_dutch_class_draws_the_box_of_its_exercise() {
    let mut game = dutch::TicTacToe::new();
    for (row, column) in [(1, 1), (1, 2), (2, 2), (1, 3), (3, 3)] {
        game.set_cell(row, column);
    }
    let expected = [
        "╔═══╦═══╦═══╗",
        "║ X ║ O ║ O ║",
        "╠═══╬═══╬═══╣",
        "║   ║ X ║   ║",
        "╠═══╬═══╬═══╣",
        "║   ║   ║ X ║",
        "╚═══╩═══╩═══╝",
    ];
    assert_eq!(game.to_string(), expected.join("\n"));
}

#[test]
fn the_norwegian_class_passes_its_exercise() {
    let mut game = norwegian::TicTacToe::new();
    assert_eq!(game.get_string_index_for_coordinates(1, 2), Some(7));
    assert_eq!(game.change_player(Player::X), Player::O);
    assert_eq!(game.change_player(Player::O), Player::X);
    assert!(game.make_placement(Player::X, 2, 0));
    assert_eq!(game.grid_string(), "  X      ");
    assert!(game.make_placement(Player::X, 1, 0) && game.make_placement(Player::X, 0, 0));
    assert_eq!(game.has_won(), Some(Outcome::Win(Player::X)));
}
