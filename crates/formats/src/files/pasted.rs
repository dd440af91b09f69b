//! Reads whatever is pasted into the page: a link, the contents of a file, a board, or moves.

use noughts_game::notation::{letter_and_number, normalize_cell};
use noughts_game::{Game, ParseCellError, Position, Rules};

use super::detect::detect;
use super::format::read_with_size;
use super::{FormatError, GameFile, MAX_BYTES, Note, link};
use crate::info::GameInfo;
use crate::notation::{CellError, Notation, OFF_BOARD, is_same_size};
use crate::parse::{self, BoardOptions, ParseError, ending, moves};
use crate::seat::SeatedGame;

/// The sides of the boards on which games are usually written in letters, smallest first. Sides such
/// as 9 are left out, since the opening of a game on 15×15 often fits them by chance.
const USUAL_SIDES: [usize; 4] = [3, 15, 19, 20];

/// Reads pasted text.
///
/// `chosen_size` is the board that the player has chosen for this text, and `current` is the board
/// that the page shows. Moves in numbers are read in `notation`, on the first of those. Moves in
/// letters count rows from the bottom, and without a chosen size get the smallest usual board that
/// fits, with a [`Note::SizeAssumed`].
pub fn pasted(
    written: &str,
    chosen_size: Option<Rules>,
    current: Rules,
    notation: Notation,
) -> Result<GameFile, FormatError> {
    if written.len() > MAX_BYTES {
        return Err(FormatError::TooLarge(MAX_BYTES));
    }
    let written = written.trim_start_matches('\u{feff}');
    let rules = chosen_size.unwrap_or(current);
    if detect(written).is_some() {
        return read_with_size(written, chosen_size, rules);
    }
    if link::is_link(written) {
        return link::read(written).map(GameFile::from);
    }
    if starts_with_pgn_tag(written) {
        return Err(FormatError::NotAGame);
    }
    let board_error = match read_board(written, chosen_size, rules) {
        Ok(position) => return Ok(SeatedGame::from(Game::new(position)).into()),
        Err(error) => error,
    };
    // Moves that are copied from a RIF database may come with the tags round them.
    let list = written.trim().trim_start_matches("<move>").trim_end_matches("</move>");
    let Some(first_move) = moves::split(list, notation, rules).into_iter().next() else {
        return Err(board_error.into());
    };
    if letter_and_number(&normalize_cell(&first_move)).is_some() {
        return read_moves_in_letters(list, chosen_size, current);
    }
    match notation.read(&first_move, rules) {
        Err(CellError::Malformed(ParseCellError::NotNumbers)) => Err(board_error.into()),
        _ => read_moves(list, rules, notation),
    }
}

/// Returns whether pasted text is a link. A file with a link in one of its comments is not.
pub fn is_pasted_link(written: &str) -> bool {
    link::is_link(written) && detect(written).is_none()
}

/// Returns whether the text starts like `[Event "`. PlayOK's records have been detected by now, and
/// another site's tags may name a size or a rule that we would misread.
fn starts_with_pgn_tag(written: &str) -> bool {
    let tag = written.trim_start().strip_prefix('[').and_then(|tag| tag.split_once(" \""));
    tag.is_some_and(|(name, _)| {
        name.len() > 1 && name.chars().all(|character| character.is_ascii_alphabetic())
    })
}

/// A drawing gives its own size, so the chosen one only counts if the drawing can be read at it.
fn read_board(
    written: &str,
    chosen_size: Option<Rules>,
    rules: Rules,
) -> Result<Position, ParseError> {
    let options = BoardOptions { rule: rules.rule(), ..BoardOptions::default() };
    if let Some(size) = chosen_size {
        let options = BoardOptions { size: Some(size), win: Some(size.line_length()), ..options };
        if let Ok(position) = parse::position(Some(written), options) {
            return Ok(position);
        }
    }
    parse::position(Some(written), options)
}

fn read_moves(list: &str, rules: Rules, notation: Notation) -> Result<GameFile, FormatError> {
    let game = parse::game(Position::new(rules), list, notation)?;
    let info = GameInfo { result: ending::split(list).1, ..GameInfo::default() };
    Ok(GameFile::from_record(game, None).with_info(&info))
}

fn read_moves_in_letters(
    list: &str,
    chosen_size: Option<Rules>,
    current: Rules,
) -> Result<GameFile, FormatError> {
    if let Some(rules) = chosen_size {
        let file = read_moves(list, rules, Notation::Letters)?;
        return Ok(GameFile { notation: Some(Notation::Letters), ..file });
    }
    let usual = smallest_usual_board(list)?;
    // A board of the size that the page shows keeps its rule and its line length.
    let rules = if is_same_size(usual, current) { current } else { usual };
    let mut file = read_moves_in_letters(list, Some(rules), current)?;
    file.notes.push(Note::SizeAssumed(rules));
    if rules.line_length() != usual.line_length() {
        file.notes.push(Note::LineAssumed(rules.line_length()));
    }
    Ok(file)
}

/// Returns the smallest usual board that has every cell of the list, or else the largest.
fn smallest_usual_board(list: &str) -> Result<Rules, FormatError> {
    let mut rules = Rules::CLASSIC;
    for side in USUAL_SIDES {
        rules = Rules::sized(side, side)?;
        let is_on_board =
            |written: &String| Notation::Letters.read(written, rules) != Err(OFF_BOARD);
        if moves::split(list, Notation::Letters, rules).iter().all(is_on_board) {
            break;
        }
    }
    Ok(rules)
}
