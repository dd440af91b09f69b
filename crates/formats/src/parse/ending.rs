//! The words after a list of moves that say how the game ended, such as `1-0` or `white resigns`.

use noughts_game::Player;

use crate::info::RecordedResult;

/// What PlayOK writes among the moves when a player chooses a colour after the opening.
pub(super) const COLOUR_CHOICES: [&str; 3] = ["black", "white", "--"];

/// Results as PGN writes them. `*` is an unfinished game.
pub(super) const SCORES: [&str; 5] = ["1-0", "0-1", "1/2-1/2", "½-½", "*"];

/// Returns whether the players could swap colours, so that a score does not show which colour won.
pub(crate) fn has_colour_choice(list: &str) -> bool {
    split(list).0.split_whitespace().any(|word| COLOUR_CHOICES.contains(&word))
}

/// Returns the list without its ending, and the result as far as the ending establishes one.
///
/// An ending is a phrase, a score, or both in either order.
pub(crate) fn split(list: &str) -> (&str, Option<RecordedResult>) {
    let (rest, score_after) = split_score(list);
    let (rest, phrase) = split_phrase(rest);
    let (moves, score) =
        if score_after.is_some() { (rest, score_after) } else { split_score(rest) };

    let could_swap = moves.split_whitespace().any(|word| COLOUR_CHOICES.contains(&word));
    let result = match (phrase, score) {
        (Some(Phrase::Result(result)), _) => Some(result),
        (_, Some("1/2-1/2" | "½-½")) => Some(RecordedResult::Draw),
        (_, Some(score @ ("1-0" | "0-1"))) if !could_swap => {
            let winner = if score == "1-0" { Player::X } else { Player::O };
            Some(match phrase {
                Some(Phrase::Resignation) => RecordedResult::WinByResignation(winner),
                Some(Phrase::Timeout) => RecordedResult::WinOnTime(winner),
                _ => RecordedResult::Win(winner),
            })
        }
        // A player may resign out of turn, so the number of moves does not show who did.
        (Some(Phrase::Resignation), _) => Some(RecordedResult::UnknownWinnerByResignation),
        (_, Some("1-0" | "0-1")) => Some(RecordedResult::UnknownWinner),
        _ => None,
    };
    (moves, result)
}

/// What the closing words of a list say.
#[derive(Clone, Copy)]
enum Phrase {
    /// The words give the whole result, as `white resigns` and `draw` do.
    Result(RecordedResult),
    /// Somebody resigned.
    Resignation,
    /// Somebody ran out of time.
    Timeout,
}

fn split_score(list: &str) -> (&str, Option<&'static str>) {
    let (rest, word) = split_last_word(list);
    match SCORES.into_iter().find(|&score| score == word) {
        Some(score) => (rest, Some(score)),
        None => (list, None),
    }
}

fn split_phrase(list: &str) -> (&str, Option<Phrase>) {
    let (before_last, last) = split_last_word(list);
    let (before_subject, subject) = split_last_word(before_last);
    let subject = match subject.as_str() {
        "black" | "x" => Some(Player::X),
        "white" | "o" => Some(Player::O),
        _ => None,
    };
    match (subject, last.as_str()) {
        (Some(loser), "resigns" | "resigned") => {
            (before_subject, Some(Phrase::Result(RecordedResult::WinByResignation(loser.other()))))
        }
        (Some(winner), "wins" | "won") => {
            (before_subject, Some(Phrase::Result(RecordedResult::Win(winner))))
        }
        (_, "resign" | "resigns" | "resigned" | "resignation") => {
            (before_last, Some(Phrase::Resignation))
        }
        (_, "time" | "timeout") => (before_last, Some(Phrase::Timeout)),
        (_, "draw") => (before_last, Some(Phrase::Result(RecordedResult::Draw))),
        _ => (list, None),
    }
}

/// Returns the text before the last word, and that word in lower case without punctuation round it.
fn split_last_word(text: &str) -> (&str, String) {
    let is_separator = |character: char| character.is_whitespace() || ",;".contains(character);
    let text = text.trim_end_matches(is_separator);
    let before = text.trim_end_matches(|character| !is_separator(character));
    let word = text[before.len()..].trim_matches(['(', ')', '{', '}', '.', '!']);
    (before, word.to_lowercase())
}
