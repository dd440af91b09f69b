//! From sizes, positions and moves as text, in flags or pasted, to a game.
//! Every error is a sentence for the person who wrote the text.

use super::naming::Misnamed;
use super::reading::{board, moves};
use super::saved::{self, Format, Opened, link};
use super::seat::{SeatedGame, Seats};
use super::text::{Lang, Text, Voice, excerpt};
use crate::{Cell, Game, ParseCellError, PlayError, Player, Position, Rules, reachable};

/// What was said about the board. The rest follows from a position, or is as usual.
#[derive(Clone, Copy, Default)]
pub struct BoardChoice {
    pub size: Option<Rules>,
    pub win: Option<usize>,
}

/// Reads `4x5` or `15`.
pub fn size(written: &str, lang: Lang) -> Result<Rules, String> {
    let (rows, columns) = written.split_once(['x', 'X', '×']).unwrap_or((written, written));
    let sides = rows.trim().parse().ok().zip(columns.trim().parse().ok());
    let rules = sides.and_then(|(rows, columns)| Rules::sized(rows, columns).ok());
    rules.ok_or_else(|| lang.bad_size())
}

/// The position as written, or else the empty board.
pub fn position(
    written: Option<&str>,
    board: BoardChoice,
    voice: Voice,
) -> Result<Position, String> {
    let rules = board.size.unwrap_or(Rules::CLASSIC);
    match written {
        Some(written) => board::read(written, board, voice.on(rules)),
        None => {
            let rules = rules.with_line_length(board.win.unwrap_or(rules.line_length()));
            rules.map(Position::new).map_err(|error| voice.lang.rules_error(error))
        }
    }
}

/// The game from `start` in which the moves of `list` have been made.
pub fn game(start: Position, list: &str, voice: Voice) -> Result<Game, String> {
    let (text, mut game) = (voice.on(start.rules()), Game::new(start));
    for written in moves::split(list, text) {
        replay(&mut game, &written, text.read_cell(&written), text)?;
    }
    Ok(game)
}

/// Plays one move of a list, which was `written` and has been `read`.
pub(super) fn replay(
    game: &mut Game,
    written: &str,
    read: Result<Cell, String>,
    text: Text,
) -> Result<(), String> {
    let number = game.moves().len() + 1;
    let played =
        read.and_then(|cell| game.play(cell).map_err(|error| text.play_error(error, cell)));
    played.map_err(|cause| text.lang.bad_move(number, excerpt(written), cause))
}

/// Whatever was pasted: a link, the contents of a file, a board, or moves on the board of `rules`.
pub fn pasted(written: &str, rules: Rules, seats: Seats, voice: Voice) -> Result<Opened, String> {
    let (lang, text) = (voice.lang, voice.on(rules));
    if written.len() > saved::MOST_BYTES {
        return Err(lang.file_too_large());
    }
    let is_sgf = written
        .trim_start()
        .strip_prefix('(')
        .is_some_and(|rest| rest.trim_start().starts_with(';'));
    if is_sgf
        || Format::of_contents(written) == Format::Psq
        || written.trim_start().starts_with("format")
    {
        return saved::read(written, lang);
    }
    if link::is_link(written) {
        return link::read(written, lang)
            .map(Opened::from)
            .map_err(|cause| lang.cannot_open_link(cause));
    }
    let is_list = || {
        let first = moves::split(written, text).first().map(|first| text.naming.read(first, rules));
        !matches!(first, None | Some(Err(Misnamed::Malformed(ParseCellError::NotNumbers))))
    };
    let game = match position(Some(written), BoardChoice::default(), voice) {
        Err(_) if is_list() => game(Position::new(rules), written, voice)?,
        board => Game::new(board?),
    };
    Ok(SeatedGame { game, seats }.into())
}

/// The position with X to move and these marks, however uneven in number, as Gomocup allows.
/// No game need lead there, so it is only for choosing a move. The error is that a line stands.
pub fn with_any_marks(rules: Rules, marks: &[(Cell, Player)]) -> Result<Position, PlayError> {
    let turn_to = |position: Position, player| {
        if position.turn() == player { position } else { position.passed() }
    };
    let mut position = Position::new(rules);
    for player in [Player::X, Player::O] {
        let own = marks.iter().filter(|mark| mark.1 == player).map(|mark| mark.0.index());
        for cell in reachable::order(own.collect(), rules).ok_or(PlayError::GameOver)? {
            position = turn_to(position, player);
            position.play(cell)?;
        }
    }
    Ok(turn_to(position, Player::X))
}
