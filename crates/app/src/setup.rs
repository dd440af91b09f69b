//! From sizes, positions and moves as text, in flags or pasted, to a game.
//! Every error is a sentence for the person who wrote the text.

use super::naming::Misnamed;
use super::reading::{board, moves};
use super::saved::{self, Format, Opened, link};
use super::seat::{SeatedGame, Seats};
use super::text::{Text, Voice};
use noughts_game::{Cell, Game, ParseCellError, Position, Rule, Rules, RulesError};
use noughts_words::{Lang, excerpt, say};

/// What was said about the board. The rest follows from a position, or is as usual.
#[derive(Clone, Copy, Default)]
pub struct BoardChoice {
    pub size: Option<Rules>,
    pub win: Option<usize>,
    pub rule: Rule,
}

impl BoardChoice {
    /// This line and rule, on a board of that `size`.
    pub(super) fn on(self, size: Rules) -> Result<Rules, RulesError> {
        size.with_line_length(self.win.unwrap_or(size.line_length()))?.with_rule(self.rule)
    }
}

/// For a menu: another size, under the rule that is being played. `None` if that does not fit.
pub fn resized(rules: Rules, rows: usize, columns: usize) -> Option<Rules> {
    Rules::sized(rows, columns).and_then(|sized| sized.with_rule(rules.rule())).ok()
}

/// For a menu: another rule, on the same board if it fits, and else on 3×3, which every rule fits.
pub fn under(rules: Rules, rule: Rule) -> Rules {
    rules.with_rule(rule).or(Rules::CLASSIC.with_rule(rule)).unwrap_or(rules)
}

/// Reads `4x5` or `15`.
pub fn size(written: &str, lang: Lang) -> Result<Rules, String> {
    let (rows, columns) = written.split_once(['x', 'X', '×']).unwrap_or((written, written));
    let sides = rows.trim().parse().ok().zip(columns.trim().parse().ok());
    let rules = sides.and_then(|(rows, columns)| Rules::sized(rows, columns).ok());
    rules.ok_or_else(|| say!(lang, "bad-size"))
}

/// The position as written, or else the empty board.
pub fn position(
    written: Option<&str>,
    board: BoardChoice,
    voice: Voice,
) -> Result<Position, String> {
    let rules = board.size.unwrap_or(Rules::CLASSIC);
    match written {
        Some(written) => board::read(written, board, voice.on(under(rules, board.rule))),
        None => board
            .on(rules)
            .map(Position::new)
            .map_err(|error| Text::from(voice.lang).rules_error(error)),
    }
}

/// The game from `start` in which the moves of `list` have been made.
pub fn game(start: Position, list: &str, voice: Voice) -> Result<Game, String> {
    continued(Game::new(start), list, voice)
}

pub fn continued(mut game: Game, list: &str, voice: Voice) -> Result<Game, String> {
    let text = voice.on(game.start().rules());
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
    played.map_err(|cause| say!(text, "bad-move", number, written = excerpt(written), cause))
}

/// Whatever was pasted: a link, the contents of a file, a board, or moves on the board of `rules`.
pub fn pasted(written: &str, rules: Rules, seats: Seats, voice: Voice) -> Result<Opened, String> {
    let (lang, text) = (voice.lang, voice.on(rules));
    if written.len() > saved::MOST_BYTES {
        return Err(say!(lang, "file-too-large"));
    }
    let is_sgf = written
        .trim_start()
        .strip_prefix('(')
        .is_some_and(|rest| rest.trim_start().starts_with(';'));
    if is_sgf
        || Format::of_contents(written) == Format::Psq
        || written.trim_start().starts_with("format")
    {
        return saved::read(written, Rule::Normal, lang);
    }
    if link::is_link(written) {
        return link::read(written, lang)
            .map(Opened::from)
            .map_err(|cause| say!(lang, "cannot-open-link", cause));
    }
    let is_list = || {
        let first = moves::split(written, text).first().map(|first| text.naming.read(first, rules));
        !matches!(first, None | Some(Err(Misnamed::Malformed(ParseCellError::NotNumbers))))
    };
    let game = match position(
        Some(written),
        BoardChoice { rule: rules.rule(), ..BoardChoice::default() },
        voice,
    ) {
        Err(_) if is_list() => game(Position::new(rules), written, voice)?,
        board => Game::new(board?),
    };
    Ok(SeatedGame { game, seats }.into())
}
