//! From sizes, positions and moves as text, in flags or in a saved game, to a game.
//! Every error is a sentence for the person who wrote the text.

use super::text::{Lang, Text, excerpt, size_name};
use crate::{Coords, Game, ParseCellError, Position, Rules};

/// What was said about the board. The rest follows from a position, or is as usual.
#[derive(Clone, Copy, Default)]
pub struct BoardChoice {
    pub size: Option<Rules>,
    pub win: Option<usize>,
}

/// The game from `start` in which the moves of `list` have been made.
pub fn game(start: Position, list: &str, text: Text) -> Result<Game, String> {
    let moves = split_moves(list, start.rules());
    let mut game = Game::new(start);
    moves.iter().try_for_each(|written| replay(&mut game, written, text))?;
    Ok(game)
}

/// Reads `4x5` or `15`.
pub fn size(written: &str, lang: Lang) -> Result<Rules, String> {
    let (rows, columns) = written.split_once(['x', 'X', '×']).unwrap_or((written, written));
    let sides = rows.trim().parse().ok().zip(columns.trim().parse().ok());
    let rules = sides.and_then(|(rows, columns)| Rules::sized(rows, columns).ok());
    rules.ok_or_else(|| lang.bad_size())
}

/// The position as written, or else the empty board.
pub fn position(written: Option<&str>, board: BoardChoice, text: Text) -> Result<Position, String> {
    let Some(written) = written else {
        let rules = board.size.unwrap_or(Rules::CLASSIC);
        let rules = board.win.map_or(Ok(rules), |win| rules.with_line_length(win));
        return rules.map(Position::new).map_err(|error| text.rules_error(error));
    };
    let position =
        Position::parse(written, board.win).map_err(|error| text.position_error(error))?;
    match board.size.map(size_name) {
        Some(wanted) if wanted != size_name(position.rules()) => {
            Err(text.lang.size_differs(size_name(position.rules()), wanted))
        }
        _ => Ok(position),
    }
}

/// Plays one move of a list.
pub(super) fn replay(game: &mut Game, written: &str, text: Text) -> Result<(), String> {
    let (number, rules) = (game.moves().len() + 1, game.start().rules());
    let played = match text.coords.parse(written, rules) {
        Ok(cell) => game.play(cell).map_err(|error| text.play_error(error, cell, rules)),
        Err(error) => Err(text.cell_error(error, rules)),
    };
    played.map_err(|cause| text.lang.bad_move(number, excerpt(written), cause))
}

/// Spaces come between moves, but also inside them: `2,2 1,1` and `(2, 2), (1, 1)` are the same.
fn split_moves(list: &str, rules: Rules) -> Vec<String> {
    let bare = |written: &str| written.trim_end_matches([',', ';']).to_owned();
    let is_half = |written: &str| {
        let first_number = bare(written.trim_start_matches('('));
        Coords::Xy.parse(first_number.trim(), rules) == Err(ParseCellError::OneNumber)
    };
    let mut moves: Vec<String> = Vec::new();
    for word in list.split_whitespace() {
        match moves.last_mut() {
            Some(last) if is_half(last) => *last = format!("{last} {word}"),
            _ => moves.push(word.to_owned()),
        }
    }
    moves.iter().map(|written| bare(written)).collect()
}
