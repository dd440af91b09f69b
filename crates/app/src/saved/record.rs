//! What the records of other programs have in common: moves that our rules may not allow.

use crate::text::Voice;
use noughts_game::{Cell, Game, Outcome, PlayError, Player, Position, Rule, Rules};
use noughts_words::{Lang, excerpt, say};

/// A move as a record has it.
pub(super) struct Entry {
    /// As the file writes it, for messages.
    pub written: String,
    /// `None` where the record leaves that to the order.
    pub player: Option<Player>,
    /// The row and column, from 0.
    pub place: (usize, usize),
}

/// `rule` is the rule that the record names, if that is not ours.
pub(super) fn replay(
    start: Position,
    entries: &[Entry],
    rule: Option<&str>,
    lang: Lang,
) -> Result<Game, String> {
    let mut game = Game::new(start);
    for (number, entry) in (1..).zip(entries) {
        play(&mut game, entry, rule, lang).map_err(|cause| {
            say!(lang, "bad-move", number, written = excerpt(&entry.written), cause)
        })?;
    }
    Ok(game)
}

fn play(game: &mut Game, entry: &Entry, rule: Option<&str>, lang: Lang) -> Result<(), String> {
    let (position, (row, column)) = (game.position().clone(), entry.place);
    let cell = position.rules().cell(row, column).ok_or_else(|| say!(lang, "off-board") + ".")?;
    if position.outcome().is_none() && entry.player == Some(position.turn().other()) {
        return Err(say!(lang, "out-of-turn", player = position.turn()));
    }
    game.play(cell).map_err(|error| match error {
        PlayError::GameOver if let Some(Outcome::Win(winner)) = position.outcome() => {
            let refusal = say!(lang, "played-on", winner, rule = likely_rule(&position, lang));
            rule.map_or(refusal.clone(), |rule| {
                format!("{refusal} {}", say!(lang, "named-rule", rule = excerpt(rule)))
            })
        }
        PlayError::Taken => say!(lang, "taken-in-record"),
        _ => Voice::usual(lang).on(position.rules()).play_error(error, cell),
    })
}

/// Why the line that ended the game for us may not have counted.
fn likely_rule(position: &Position, lang: Lang) -> String {
    let cells = position.winning_cells();
    let is_blocked_beyond = |end: Cell, inner: Cell| {
        let beyond = |end: usize, inner: usize| (2 * end).checked_sub(inner);
        let place = beyond(end.row(), inner.row()).zip(beyond(end.column(), inner.column()));
        let cell = place.and_then(|(row, column)| position.rules().cell(row, column));
        cell.is_some_and(|cell| position.mark(cell) == Some(position.turn()))
    };
    match cells[..] {
        _ if cells.len() > position.rules().line_length() => say!(lang, "likely-exact"),
        [a, b, ..]
            if let [.., y, z] = cells[..]
                && is_blocked_beyond(a, b)
                && is_blocked_beyond(z, y) =>
        {
            say!(lang, "likely-caro")
        }
        _ => say!(lang, "likely-continuous"),
    }
}

/// What a record's name for its rule means here.
#[derive(Clone, Copy)]
pub(super) struct Named<'a> {
    pub rule: Rule,
    /// The name, if it is of a rule that we do not play.
    pub other: Option<&'a str>,
}

impl<'a> Named<'a> {
    /// `usual` is the rule to play where the name is of none of ours.
    pub fn read(name: &'a str, usual: Rule) -> Self {
        let letters = name.to_lowercase().replace(|letter: char| !letter.is_alphanumeric(), "");
        let (rule, other) = match letters.as_str() {
            "" | "gomoku" => (usual, None),
            "fastgame" => (Rule::Normal, None),
            _ if letters.contains("freestyle") => (Rule::Normal, None),
            _ if letters.contains("standard") => (Rule::Exact, None),
            _ => letters.parse().map_or((usual, Some(name.trim())), |rule| (rule, None)),
        };
        Self { rule, other }
    }

    pub fn note(self, rules: Rules, lang: Lang) -> Option<String> {
        Some(say!(
            lang,
            "other-rule",
            rule = excerpt(self.other?),
            goal = Voice::usual(lang).on(rules).goal()
        ))
    }
}

/// What a record calls a rule, unless that goes without saying.
pub(super) fn name_of(rule: Rule) -> Option<&'static str> {
    match rule {
        Rule::Normal => None,
        Rule::Exact => Some("Standard"),
        other => Some(other.name()),
    }
}
