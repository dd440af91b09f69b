//! A start and the moves made from it, with undo and redo.

use crate::{Cell, PlayError, Position};

/// A starting position and the moves made from it.
///
/// ```
/// # use noughts_game as noughts;
/// use noughts::{Game, Position, Rules};
///
/// let centre = Rules::CLASSIC.centre();
/// let mut game = Game::new(Position::new(Rules::CLASSIC));
/// game.play(centre)?;
/// assert_eq!(game.undo(), Some(centre));
/// assert_eq!(game.position(), game.start());
/// assert_eq!(game.redo(), Some(centre));
/// # Ok::<(), noughts::PlayError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    /// The start, then the position after each of `moves`.
    positions: Vec<Position>,
    /// The moves made, then those that can be redone.
    moves: Vec<Cell>,
    /// How many of `moves` have been made.
    made: usize,
}

impl Game {
    /// A game with no moves yet.
    pub fn new(start: Position) -> Self {
        Self { positions: vec![start], moves: Vec::new(), made: 0 }
    }

    /// The position that the game started from.
    pub fn start(&self) -> &Position {
        &self.positions[0]
    }

    /// The position now.
    pub fn position(&self) -> &Position {
        &self.positions[self.made]
    }

    /// The start, then the position after each move.
    pub fn positions(&self) -> &[Position] {
        &self.positions[..=self.made]
    }

    /// The moves that lead from the start to the position now.
    pub fn moves(&self) -> &[Cell] {
        &self.moves[..self.made]
    }

    /// Makes a move, and drops whatever could be redone.
    ///
    /// # Errors
    /// If [`Position::play`] refuses the move. Nothing changes then.
    pub fn play(&mut self, cell: Cell) -> Result<(), PlayError> {
        let mut next = self.position().clone();
        next.play(cell)?;
        if next.is_repeated_too_often(self.positions()) {
            next.end_in_a_draw();
        }
        self.positions.truncate(self.made + 1);
        self.positions.push(next);
        self.moves.truncate(self.made);
        self.moves.push(cell);
        self.made += 1;
        Ok(())
    }

    /// Takes back the last move and returns it, or `None` at the start.
    pub fn undo(&mut self) -> Option<Cell> {
        self.made = self.made.checked_sub(1)?;
        Some(self.moves[self.made])
    }

    /// Makes the last undone move again and returns it, or `None` if there is none.
    pub fn redo(&mut self) -> Option<Cell> {
        let cell = *self.moves.get(self.made)?;
        self.made += 1;
        Some(cell)
    }
}
