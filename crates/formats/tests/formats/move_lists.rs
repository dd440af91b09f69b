//! Lists of moves, as people and other programs write them.

use noughts_formats::notation::Notation;
use noughts_formats::parse;
use noughts_game::{Position, Rules};
use noughts_i18n::Lang;

/// Parses the list on a square board, and returns the moves as row,column or the error's message.
pub fn parse_moves(list: &str, side: usize, notation: Notation) -> Result<String, String> {
    let start = Position::new(Rules::sized(side, side).unwrap());
    let game = parse::game(start, list, notation).map_err(|error| error.localize(Lang::ENGLISH))?;
    Ok(game.moves().iter().map(ToString::to_string).collect::<Vec<_>>().join(" "))
}

#[test]
fn a_list_of_moves_has_many_spellings() {
    for list in [
        "h8i9j10",
        "h8 i9 j10",
        "H8_I9_J10",
        "h8, i9,j10,",
        "h8-i9-j10",
        "1. h8 i9 2. j10",
        "1.h8 i9\n2.j10",
        "[[8,8],[9,9],[10,10]]",
        "[ [8, 8], [9, 9], [10, 10] ]",
        "(8,8)(9,9),(10 , 10)",
        r#"["8,8","9,9","j10"]"#,
        "8 8 9 9 10 10",
        "8, 8; 9, 9; 10, 10",
        "1. 8,8 9,9 2. 10,10",
        "８，８　９，９　ｊ１０",
        "\"8\",\"8\"\r\n\"9\",\"9\"\r\n10,10,",
    ] {
        assert_eq!(
            parse_moves(list, 15, Notation::DEFAULT).as_deref(),
            Ok("8,8 9,9 10,10"),
            "{list}"
        );
    }
}

#[test]
fn letters_count_from_the_bottom_and_digits_in_reading_order() {
    assert_eq!(parse_moves("a1h8o15", 15, Notation::Letters).unwrap(), "15,1 8,8 1,15");
    assert_eq!(parse_moves("5 1 9 2,3 c1", 3, Notation::Digits).unwrap(), "2,2 1,1 3,3 2,3 1,3");
    assert_eq!(parse_moves("2 3", 4, Notation::Digits).unwrap(), "2,3");
}

#[test]
fn a_bad_list_names_the_move_and_the_cause() {
    for (list, notation, cause) in [
        ("a1 d1", Notation::DEFAULT, "Move 2 (\"d1\"): That cell is off the board"),
        ("[[1],[2]]", Notation::DEFAULT, "Move 1 (\"1\"): That is only one number"),
        ("[1,1,2,2]", Notation::DEFAULT, "more than two numbers"),
        ("1,1 5", Notation::DEFAULT, "--coords digits"),
        ("a1 resign b2", Notation::DEFAULT, "Move 2 (\"resign\")"),
        (
            "1,1",
            Notation::Letters,
            "from the top or from the bottom; type a cell as a letter and a number, from a1 to c3.",
        ),
        ("12", Notation::Digits, "off the board; type a cell as a digit, from 1 to 9."),
    ] {
        let error = parse_moves(list, 3, notation).unwrap_err();
        assert!(error.contains(cause), "{list}: {error}");
    }
}

#[test]
fn playoks_words_show_that_rows_count_from_the_bottom() {
    assert_eq!(
        parse_moves("1. d11 e13 2. e14 white 3. -- 1-0", 15, Notation::DEFAULT).as_deref(),
        Ok("5,4 3,5 2,5")
    );
    assert!(parse_moves("h8 h9", 3, Notation::DEFAULT).unwrap_err().ends_with("(--size)."));
}

#[test]
fn moves_that_count_from_zero_are_told_what_to_type() {
    let error = parse_moves("[[1,1],[2,0],[0,0]]", 3, Notation::DEFAULT).unwrap_err();
    assert!(error.contains("counted from 0") && error.ends_with(": 2,2 3,1 1,1"), "{error}");
    assert!(parse_moves("0,0 3,3", 3, Notation::DEFAULT).unwrap_err().contains("off the board"));
}
