//! Splits a list into its moves: `2,2 1,1`, `[[2,2],[1,1]]`, `h8i9` or `1. h8 i9 2. j8`.

use noughts_game::notation::normalize_char;
use noughts_game::{ParseCellError, Rules};

use super::ending::{self, COLOUR_CHOICES, SCORES};
use crate::notation::{CellError, Notation};

/// Returns the text of each move, without checking that it names a cell. Move numbers and an ending
/// such as `resign` are left out.
pub fn split(list: &str, notation: Notation, rules: Rules) -> Vec<String> {
    let is_playok = is_playok(list);
    let normalized = normalize_separators(ending::split(list).0);
    // A space can be inside a move as well as between two, but a closing bracket always ends one.
    let groups: Vec<Vec<&str>> = normalized
        .split([')', ']'])
        .map(|group| group.split_whitespace().filter(|word| !word.chars().all(is_comma)).collect())
        .collect();
    let has_bare_numbers = has_bare_move_numbers(&groups.concat(), notation, rules);
    let is_part_of_a_move = |word: &&str| {
        let is_number =
            is_dotted_move_number(word) || (has_bare_numbers && bare_number(word).is_some());
        !(is_number || (is_playok && is_playok_word(word)))
    };

    let mut moves = Vec::new();
    for group in groups {
        let mut words = group.into_iter();
        while let Some(word) = words.find(is_part_of_a_move) {
            let mut written = word.to_owned();
            if is_half_a_cell(word, notation, rules)
                && let Some(second_half) = words.next()
            {
                written = format!("{word} {second_half}");
            }
            moves.push(written.trim_matches(is_comma).to_owned());
        }
    }
    moves
}

/// Returns whether the moves are in letters, with one of PlayOK's words among them. The rows of
/// such a list count from the bottom.
pub(super) fn is_playok(list: &str) -> bool {
    let has_letters =
        list.as_bytes().windows(2).any(|pair| starts_a_cell(pair[0].into(), pair[1].into()));
    has_letters
        && (ending::has_colour_choice(list)
            || list.split_whitespace().any(|word| SCORES.contains(&word)))
}

fn is_playok_word(word: &str) -> bool {
    COLOUR_CHOICES.contains(&word) || SCORES.contains(&word)
}

/// Returns whether the list is numbered without dots, as in `1 h8 i9 2 j8`.
///
/// A number could also be half of a cell, as in `1 1 2 2`. So the numbers must count up from 1,
/// and have only whole cells between them.
fn has_bare_move_numbers(words: &[&str], notation: Notation, rules: Rules) -> bool {
    let starts_with_one = matches!(words, [first, _, ..] if bare_number(first) == Some(1));
    if !starts_with_one || notation.for_board(rules) == Notation::Digits {
        return false;
    }
    let counts_up =
        (1..).zip(words.iter().filter_map(|word| bare_number(word))).all(|(a, b)| a == b);
    let has_adjacent_numbers =
        words.windows(2).any(|pair| pair.iter().all(|word| bare_number(word).is_some()));
    let is_whole_cell =
        |word: &str| !word.starts_with(is_comma) && !is_half_a_cell(word, notation, rules);
    counts_up
        && !has_adjacent_numbers
        && words.iter().all(|word| bare_number(word).is_some() || is_whole_cell(word))
}

/// Reads `12` or `12:`.
fn bare_number(word: &str) -> Option<usize> {
    word.strip_suffix(':').unwrap_or(word).parse().ok()
}

/// Returns whether the word is like `12.` or `12...`.
fn is_dotted_move_number(word: &str) -> bool {
    word.ends_with('.') && word.trim_end_matches('.').parse::<u16>().is_ok()
}

/// Returns whether the word is one number where a cell needs two.
fn is_half_a_cell(word: &str, notation: Notation, rules: Rules) -> bool {
    matches!(
        notation.read(word, rules),
        Err(CellError::LoneDigit | CellError::Malformed(ParseCellError::OneNumber))
    )
}

/// Replaces quotes, opening brackets and other separators with spaces, and splits `h8i9` into `h8 i9`.
fn normalize_separators(list: &str) -> String {
    let characters: Vec<char> = list.chars().map(normalize_char).collect();
    let cell_starts_at = |index: usize| match characters.get(index..) {
        Some(&[first, second, ..]) => starts_a_cell(first, second),
        _ => false,
    };
    let mut normalized = String::new();
    let mut previous = ' ';
    for (index, &character) in characters.iter().enumerate() {
        let is_separator = match character {
            '"' | '\'' | '`' | '_' | '→' | '\u{feff}' => true,
            '(' | '[' => previous.is_whitespace() || previous.is_ascii_punctuation(),
            '-' => cell_starts_at(index + 1),
            _ => false,
        };
        if is_separator || (cell_starts_at(index) && !previous.is_alphabetic()) {
            normalized.push(' ');
        }
        if !is_separator {
            normalized.push(character);
        }
        previous = character;
    }
    normalized
}

/// Returns whether these two characters are the start of a cell in letters, such as `h8`.
fn starts_a_cell(first: char, second: char) -> bool {
    first.is_ascii_alphabetic() && second.is_ascii_digit()
}

fn is_comma(character: char) -> bool {
    matches!(character, ',' | ';')
}
