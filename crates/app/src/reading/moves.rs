//! Splits a list into its moves: `2,2 1,1`, `[[2,2],[1,1]]`, `h8i9` or `1. h8 i9 2. j8`.

use crate::naming::{Misnamed, Naming};
use noughts_game::notation::normalize_char;
use noughts_game::{ParseCellError, Rules};

/// What PlayOK writes among the moves: a choice of colour, an empty slot, and the result.
const NO_MOVES: [&str; 7] = ["black", "white", "--", "1-0", "0-1", "1/2-1/2", "*"];

/// The text of each move. Whether that names a cell is for the reader of cells to say.
pub fn split(list: &str, naming: Naming, rules: Rules) -> Vec<String> {
    let is_half = |written: &str| {
        matches!(
            naming.read(written, rules),
            Err(Misnamed::LoneDigit | Misnamed::Malformed(ParseCellError::OneNumber))
        )
    };
    let is_playok = is_playok(list);
    let is_aside = |word: &str| is_move_number(word) || is_playok && NO_MOVES.contains(&word);
    let mut moves = Vec::new();
    // Spaces come between moves, but also inside them, and only a bracket is sure to end one.
    for bracketed in spaced(list).split([')', ']']) {
        let mut words = bracketed.split_whitespace().filter(|word| !word.chars().all(is_comma));
        while let Some(word) = words.find(|word| !is_aside(word)) {
            let mut written = word.to_owned();
            if is_half(word)
                && let Some(rest) = words.next()
            {
                written = format!("{word} {rest}");
            }
            moves.push(written.trim_matches(is_comma).to_owned());
        }
    }
    moves
}

/// Whether the moves are in letters, with one of PlayOK's words among them.
pub(super) fn is_playok(list: &str) -> bool {
    list.as_bytes().windows(2).any(|it| it[0].is_ascii_alphabetic() && it[1].is_ascii_digit())
        && list.split_whitespace().any(|word| NO_MOVES.contains(&word))
}

/// With a space for whatever only wraps or parts moves, and one before each cell's letter.
fn spaced(list: &str) -> String {
    let letters: Vec<char> = list.chars().map(normalize_char).collect();
    let starts_a_cell = |place: usize| match letters.get(place..) {
        Some([letter, digit, ..]) => letter.is_ascii_alphabetic() && digit.is_ascii_digit(),
        _ => false,
    };
    let spell = |(place, &letter): (usize, &char)| match letter {
        '"' | '\'' | '_' => " ".to_owned(),
        '(' | '[' if letters[..place].last().is_none_or(|&last| may_come_before_a_move(last)) => {
            " ".to_owned()
        }
        '-' if starts_a_cell(place + 1) => " ".to_owned(),
        _ if starts_a_cell(place)
            && !letters[..place].last().is_some_and(|last| last.is_alphabetic()) =>
        {
            format!(" {letter}")
        }
        _ => letter.into(),
    };
    letters.iter().enumerate().map(spell).collect()
}

fn may_come_before_a_move(letter: char) -> bool {
    letter.is_whitespace() || letter.is_ascii_punctuation()
}

fn is_comma(letter: char) -> bool {
    matches!(letter, ',' | ';')
}

fn is_move_number(word: &str) -> bool {
    word.ends_with('.') && word.trim_end_matches('.').parse::<u16>().is_ok()
}
