//! The view of the nine small boards of Ultimate tic-tac-toe.

use noughts_game::{Cell, Place, Player, Position, Rule, SmallBoardState};
use serde::Serialize;
use tsify::Tsify;

use crate::action::CellIndex;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct SmallBoardView {
    centre: CellIndex,
    is_playable: bool,
    is_drawn: bool,
    winner: Option<Player>,
}

/// The small boards in reading order. Under the other rules there are none.
pub fn small_boards(position: &Position) -> Vec<SmallBoardView> {
    let view = |(board, state): (Place, SmallBoardState)| SmallBoardView {
        centre: board.cell(Place::Centre).into(),
        is_playable: state == SmallBoardState::Playable,
        is_drawn: state == SmallBoardState::Drawn,
        winner: if let SmallBoardState::Won(winner) = state { Some(winner) } else { None },
    };
    Place::ALL.into_iter().zip(position.small_boards().into_iter().flatten()).map(view).collect()
}

/// The indices of the small boards in which the reply to a move on `cell` could be made.
pub fn boards_for_reply(position: &Position, cell: Cell) -> Vec<usize> {
    if position.rules().rule() != Rule::Ultimate {
        return Vec::new();
    }
    let mut next = position.clone();
    if next.play(cell).is_err() {
        return Vec::new();
    }
    let boards = small_boards(&next);
    (0..boards.len()).filter(|&index| boards[index].is_playable).collect()
}
