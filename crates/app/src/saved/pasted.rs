//! Whatever was pasted: a link, the contents of a file, a board, or moves.

use noughts_game::{Game, ParseCellError, Position, Rules};

use super::kind::Kind;
use super::{MOST_BYTES, Opened, SavedError, link, read_beside};
use crate::naming::{Misnamed, Naming};
use crate::reading::{self, BoardChoice, moves};
use crate::seat::SeatedGame;

/// Moves are made on the board of `rules`.
pub fn pasted(written: &str, rules: Rules, naming: Naming) -> Result<Opened, SavedError> {
    if written.len() > MOST_BYTES {
        return Err(SavedError::TooLarge(MOST_BYTES));
    }
    if Kind::of(written).is_some() {
        return read_beside(written, rules);
    }
    if link::is_link(written) {
        return link::read(written).map(Opened::from);
    }
    let is_list = || {
        let first =
            moves::split(written, naming, rules).first().map(|first| naming.read(first, rules));
        !matches!(first, None | Some(Err(Misnamed::Malformed(ParseCellError::NotNumbers))))
    };
    let board = BoardChoice { rule: rules.rule(), ..BoardChoice::default() };
    let game = match reading::position(Some(written), board, naming) {
        Err(_) if is_list() => reading::game(Position::new(rules), written, naming)?,
        position => Game::new(position?),
    };
    Ok(SeatedGame::from(game).into())
}

/// A file can have a link in a comment.
pub fn is_pasted_link(written: &str) -> bool {
    link::is_link(written) && Kind::of(written).is_none()
}
