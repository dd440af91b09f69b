//! Tre på rad: x and y from 0 to 2, and the caller keeps the turn.

use crate::{Cell, Coords, Outcome, Player, Position, Rules};

/// The class of the Norwegian exercise. x is the column and y the row; 0,0 is the top left.
///
/// ```
/// # use noughts_game as noughts;
/// use noughts::{Player, exercise::norwegian::TicTacToe};
///
/// let mut game = TicTacToe::new();
/// assert!(game.make_placement(Player::X, 2, 0));
/// assert!(game.make_placement(Player::O, 1, 2));
/// assert_eq!(game.grid_string(), "  X    O ");
/// assert_eq!(game.has_won(), None);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TicTacToe {
    /// The caller keeps the turn, so here it is always left at X.
    position: Position,
}

impl TicTacToe {
    /// An empty board.
    pub fn new() -> Self {
        Self { position: Position::new(Rules::CLASSIC) }
    }

    /// Nine of `X`, `O` and space, row by row.
    pub fn grid_string(&self) -> String {
        let letter = |cell| self.position.mark(cell).map_or(' ', Player::letter);
        Rules::CLASSIC.cells().map(letter).collect()
    }

    /// Where a cell is in [`grid_string`](Self::grid_string), or `None` off the board.
    pub fn get_string_index_for_coordinates(&self, x: usize, y: usize) -> Option<usize> {
        cell(x, y).map(|_| x + 3 * y)
    }

    /// Marks a cell for `player`, whoever moved last. Returns `false`, and changes
    /// nothing, if it is taken or off the board, or the game is over.
    pub fn make_placement(&mut self, player: Player, x: usize, y: usize) -> bool {
        let mut next = self.position.with_turn(player);
        let is_placed = cell(x, y).is_some_and(|cell| next.play(cell).is_ok());
        self.position = next.with_turn(Player::X);
        is_placed
    }

    /// How the game ended, or `None` during play.
    pub fn has_won(&self) -> Option<Outcome> {
        self.position.outcome()
    }

    /// The other player. Changes nothing.
    pub fn change_player(&self, player: Player) -> Player {
        player.other()
    }
}

fn cell(x: usize, y: usize) -> Option<Cell> {
    Coords::Xy.cell(x, y, Rules::CLASSIC)
}

impl Default for TicTacToe {
    fn default() -> Self {
        Self::new()
    }
}
