//! The small boards of Ultimate tic-tac-toe. Under the other rules there is nothing to say of them.

use noughts_formats::places::{board_name, place_name};
use noughts_game::coach::{Destination, destination};
use noughts_game::{Cell, Place, Position, SmallBoardState};
use noughts_i18n::say;

use super::Formatter;

impl Formatter {
    pub(crate) fn small_board(self, board: Place) -> String {
        board_name(board, self.lang)
    }

    /// Names the line of small boards that runs from the one with `first` to the one with `last`.
    pub(crate) fn line_of_boards(self, first: Cell, last: Cell) -> Option<String> {
        let name = |cell| Some(place_name(Place::of_board(cell)?, self.lang));
        Some(say!(self, "line-of-boards", first = name(first)?, last = name(last)?))
    }

    /// Says where the next move may be made, for a front end that highlights the board.
    pub fn where_to_play(self, position: &Position) -> Option<String> {
        self.due_sentence(position, |board| self.small_board(board))
    }

    /// Says where the next move may be made, with the cells to type.
    pub(crate) fn cells_to_play(self, position: &Position) -> Option<String> {
        self.due_sentence(position, |board| self.errors().board_and_cells(board))
    }

    fn due_sentence(self, position: &Position, name: impl Fn(Place) -> String) -> Option<String> {
        if position.small_boards().is_none() || position.outcome().is_some() {
            return None;
        }
        let player = position.turn();
        Some(match position.due_board() {
            Some(board) => say!(self, "board-is-due", player, board = name(board)),
            None => say!(self, "any-board-is-due", player),
        })
    }

    /// A sentence for each small board that is closed.
    pub(crate) fn read_small_boards(self, position: &Position) -> Vec<String> {
        let mut sentences = Vec::new();
        for (place, state) in
            Place::ALL.into_iter().zip(position.small_boards().into_iter().flatten())
        {
            let board = self.small_board(place);
            match state {
                SmallBoardState::Won(player) => {
                    sentences.push(say!(self, "board-is-won", player, board));
                }
                SmallBoardState::Drawn => sentences.push(say!(self, "board-is-drawn", board)),
                SmallBoardState::Playable | SmallBoardState::Waiting => {}
            }
        }
        sentences
    }

    /// What a screen reader adds to the name of a cell, about its small board.
    pub fn state_of_cell(self, position: &Position, cell: Cell) -> Option<String> {
        match position.small_board_at(cell)? {
            SmallBoardState::Won(player) => Some(say!(self, "is-in-a-won-board", player)),
            SmallBoardState::Waiting if position.mark(cell).is_none() => {
                Some(say!(self, "is-not-playable"))
            }
            SmallBoardState::Waiting | SmallBoardState::Playable | SmallBoardState::Drawn => None,
        }
    }

    /// Says what a move on `cell` would give the other player, if anything.
    pub(crate) fn given_away(self, position: &Position, cell: Cell) -> Option<String> {
        let other = position.turn().other();
        match destination(position, cell)? {
            Destination::FreeMove => Some(say!(self, "gives-free-move", other)),
            Destination::WinnableBoard(_) => Some(say!(self, "deed-winnable-board", other)),
            Destination::SafeBoard(_) => None,
        }
    }

    /// Says where a move on `cell` would send the other player.
    pub fn destination(self, position: &Position, cell: Cell) -> Option<String> {
        let other = position.turn().other();
        Some(match destination(position, cell)? {
            Destination::FreeMove => say!(self, "gives-free-move", other),
            Destination::WinnableBoard(board) | Destination::SafeBoard(board) => {
                say!(self, "sends-to", other, board = self.small_board(board))
            }
        })
    }
}
