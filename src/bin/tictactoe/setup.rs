//! From sizes, positions and moves as text, in flags or in a saved game, to a game.
//! Every error is a sentence for the person who wrote the text.

use noughts::{Coords, Game, ParseCellError, Position, Rules};

use crate::cli::{BoardArgs, PlayArgs, StartArgs};
use crate::failure::Failure;
use crate::output::printable;
use crate::save::{self, Saved};
use crate::seat::Seats;
use crate::session::Session;
use crate::text::Text;

pub fn session(args: &PlayArgs, text: Text) -> Result<Session, Failure> {
    let Saved { game, seats } = match &args.load {
        Some(path) => save::load(path, text).map_err(Failure::Failed)?,
        None if args.resume => save::resume(text).map_err(Failure::Failed)?,
        None => Saved { game: game(&args.start, text)?, seats: Seats::default() },
    };
    Ok(Session {
        game,
        seats: Seats { x: args.x.unwrap_or(seats.x), o: args.o.unwrap_or(seats.o) },
        seed: args.seed.unwrap_or_else(rand::random),
        think: args.think.time(),
    })
}

pub fn game(args: &StartArgs, text: Text) -> Result<Game, Failure> {
    let start = position(args.position.as_deref(), args.board, text).map_err(Failure::Usage)?;
    let moves = split_moves(args.moves.as_deref().unwrap_or_default(), start.rules());
    let mut game = Game::new(start);
    for written in moves {
        replay(&mut game, &written, text).map_err(Failure::Usage)?;
    }
    Ok(game)
}

/// Reads `4x5` or `15`.
pub fn size(written: &str, text: Text) -> Result<Rules, String> {
    let (rows, columns) = written.split_once(['x', 'X', '×']).unwrap_or((written, written));
    let sides = rows.trim().parse().ok().zip(columns.trim().parse().ok());
    let rules = sides.and_then(|(rows, columns)| Rules::sized(rows, columns).ok());
    rules.ok_or_else(|| text.lang.bad_size())
}

/// The position as written, or else the empty board.
pub fn position(written: Option<&str>, board: BoardArgs, text: Text) -> Result<Position, String> {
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

pub fn size_name(rules: Rules) -> String {
    format!("{}x{}", rules.rows(), rules.columns())
}

/// Plays one move of a list.
pub fn replay(game: &mut Game, written: &str, text: Text) -> Result<(), String> {
    let (number, rules) = (game.moves().len() + 1, game.start().rules());
    let played = match text.coords.parse(written, rules) {
        Ok(cell) => game.play(cell).map_err(|error| text.play_error(error, cell, rules)),
        Err(error) => Err(text.cell_error(error, rules)),
    };
    let shown: String = written.chars().take(20).collect();
    played.map_err(|cause| text.lang.bad_move(number, printable(shown), cause))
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
