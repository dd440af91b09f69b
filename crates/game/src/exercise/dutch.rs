//! Boter-kaas-en-eieren: rows and columns from 1 to 3, and the class keeps the turn.

use std::fmt;

use crate::{Cell, Coords, Frame, Outcome, Player, Position, Rules};

/// The class of the Dutch exercise.
///
/// ```
/// # use noughts_game as noughts;
/// use noughts::{Player, exercise::dutch::TicTacToe};
///
/// let mut game = TicTacToe::new();
/// assert!(game.set_cell(1, 3));
/// assert!(!game.set_cell(1, 3));
/// assert_eq!(game.get_cell(1, 3), Some(Player::X));
/// assert_eq!(game.get_current_turn(), Player::O);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TicTacToe {
    position: Position,
}

impl TicTacToe {
    /// An empty board, with X to move.
    pub fn new() -> Self {
        Self { position: Position::new(Rules::CLASSIC) }
    }

    /// The mark on a cell, or `None` if it is empty or off the board.
    pub fn get_cell(&self, row: usize, column: usize) -> Option<Player> {
        self.position.mark(cell(row, column)?)
    }

    /// Whose turn it is. Changes after every accepted move, the last one too.
    pub fn get_current_turn(&self) -> Player {
        self.position.turn()
    }

    /// The winner, or `None` during play and after a draw.
    pub fn get_winner(&self) -> Option<Player> {
        match self.position.outcome()? {
            Outcome::Win(player) => Some(player),
            Outcome::Draw => None,
        }
    }

    /// Whether a cell is on the board and holds no mark.
    pub fn is_empty(&self, row: usize, column: usize) -> bool {
        cell(row, column).is_some_and(|cell| self.position.mark(cell).is_none())
    }

    /// Whether there is a winner, or no empty cell.
    pub fn is_finished(&self) -> bool {
        self.position.outcome().is_some()
    }

    /// Marks a cell for the player to move. Returns `false`, and changes nothing,
    /// if it is taken or off the board, or the game is over.
    pub fn set_cell(&mut self, row: usize, column: usize) -> bool {
        cell(row, column).is_some_and(|cell| self.position.play(cell).is_ok())
    }
}

fn cell(row: usize, column: usize) -> Option<Cell> {
    Coords::RowColumn.cell(row, column, Rules::CLASSIC)
}

impl Default for TicTacToe {
    fn default() -> Self {
        Self::new()
    }
}

/// The seven-line box, without a final newline.
impl fmt::Display for TicTacToe {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = |cell| self.position.mark(cell).map_or(' ', Player::letter).to_string();
        f.write_str(&Frame::Box.draw(Rules::CLASSIC, 1, letter))
    }
}
