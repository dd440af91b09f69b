//! All that a front end can ask of a session.

use crate::seat::{SeatedGame, Seats};
use noughts_game::{Cell, Game, Rules};

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Play(Cell),
    Undo,
    Redo,
    Hint,
    ShowValues(bool),
    /// After the game: shows its turning point, once that is known.
    OpenReview,
    /// After the game: shows the move at this index, and what it changed.
    Review(usize),
    CloseReview,
    /// After the game: goes back to the move under review, or else to the one that lost.
    Retry,
    /// After the game: goes back to the move at this index.
    RetryFrom(usize),
    /// The same players from the same start.
    Rematch,
    /// A new game with other players or another board.
    Start(Rules, Seats),
    /// A game from a file or a link. If it continues the one on the board, its moves are added.
    Open(SeatedGame),
    /// Back to the unfinished game that an opened one interrupted.
    Switch,
    /// Shows this step, from 1, of the line behind what was last said.
    ShowLine(usize),
    CloseLine,
    /// A new puzzle on the board that is shown. Until the puzzles are closed, `Play` and `Hint` are
    /// for the puzzle, and `Start` with the same players only changes its board.
    NextPuzzle,
    /// The puzzle that this game has reached.
    OpenPuzzle(Game),
    ClosePuzzles,
}
