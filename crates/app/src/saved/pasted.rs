//! Whatever was pasted: a link, the contents of a file, a board, or moves.

use noughts_game::{Game, ParseCellError, Position, Rule, Rules};

use super::{Format, MOST_BYTES, Opened, SavedError, link, read};
use crate::naming::{Misnamed, Naming};
use crate::reading::{self, BoardChoice, moves};
use crate::seat::{SeatedGame, Seats};

/// Moves are made on the board of `rules`. They and a board are played by `seats`.
pub fn pasted(
    written: &str,
    rules: Rules,
    seats: Seats,
    naming: Naming,
) -> Result<Opened, SavedError> {
    if written.len() > MOST_BYTES {
        return Err(SavedError::TooLarge);
    }
    if is_a_file(written) {
        return read(written, Rule::Normal);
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
    Ok(SeatedGame { game, seats }.into())
}

/// A file can have a link in a comment.
pub fn is_pasted_link(written: &str) -> bool {
    link::is_link(written) && !is_a_file(written)
}

fn is_a_file(written: &str) -> bool {
    let start = written.trim_start();
    let is_sgf = start.strip_prefix('(').is_some_and(|rest| rest.trim_start().starts_with(';'));
    is_sgf || Format::of_contents(written) == Format::Psq || start.starts_with("format")
}
