//! Players, cells and positions as text.

use std::collections::HashSet;

use noughts_game::{
    Coords, ParseCellError, ParsePositionError, Player, Position, Rules, RulesError,
    UnreachableError,
};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::{cell, classic_positions, rules};

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2_000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_spelling_names_the_same_cell(
        first in 0..23usize,
        second in 0..23usize,
        separator in "[ \t]{0,2}[,;. ] {0,2}",
        padding in "[ \t\u{a0}]{0,3}",
        (open, close) in prop::sample::select(vec![("", ""), ("(", ")"), ("( ", " )")]),
    ) {
        let text = format!("{padding}{open}{first}{separator}{second}{close}{padding}");
        let read = |coords: Coords| {
            coords.parse(&text, rules(12, 20, 5)).map(|cell| (cell.row(), cell.column()))
        };
        let expect = |row: usize, column: usize| {
            if row < 12 && column < 20 { Ok((row, column)) } else { Err(ParseCellError::OffBoard) }
        };
        prop_assert_eq!(read(Coords::Xy), expect(second, first));
        let from_one = expect(first.wrapping_sub(1), second.wrapping_sub(1));
        prop_assert_eq!(read(Coords::RowColumn), from_one);
    }

    #[test]
    fn an_accepted_text_holds_its_cells_digits_and_no_letter(text in "[0-4,;.() x+-]{0,6}|[^a-cA-C！-～]{0,4}") {
        if let Ok(cell) = Coords::RowColumn.parse(&text, Rules::CLASSIC) {
            let digits: String = text.matches(|c| ('1'..='9').contains(&c)).collect();
            prop_assert_eq!(digits, format!("{}{}", cell.row() + 1, cell.column() + 1));
            prop_assert!(!text.contains(['x', '+', '-']));
        }
    }
}

#[test]
fn two_digits_are_a_cell_only_where_that_is_unambiguous() {
    assert_eq!(Coords::RowColumn.parse("23", rules(9, 9, 5)), Ok(cell("2,3")));
    assert_eq!(Coords::Xy.parse("02", Rules::CLASSIC), Ok(cell("3,1")));
    assert_eq!(Coords::RowColumn.parse("23", rules(3, 10, 3)), Err(ParseCellError::OneNumber));
}

#[test]
fn a_cell_has_more_spellings() {
    for text in [
        "2，3",
        "２，３",
        "\"2\",\"3\"",
        "\"2,3\"",
        "2,3,",
        "2;3;;",
        "[2,3]",
        "（２、３）",
        "c2",
        "C2",
        "ｃ２",
    ] {
        assert_eq!(Coords::RowColumn.parse(text, Rules::CLASSIC), Ok(cell("2,3")), "{text}");
    }
    assert_eq!(Coords::Xy.parse("t12", rules(12, 20, 5)), Ok(cell("12,20")));
}

#[test]
fn a_bad_cell_names_its_cause() {
    let huge = "9".repeat(30);
    for (texts, error) in [
        (&["abc", "2,2x", "", "2,,3", "(2,3", "é", "-"][..], ParseCellError::NotNumbers),
        (&["5", "2,", "-1", "123", &huge], ParseCellError::OneNumber),
        (&["1,2,3", "1 2 3", "1.5,2"], ParseCellError::TooManyNumbers),
        (
            &["4,1", "d1", "a0", "a4", "0,1", "-1,2", "44", &format!("{huge},1")],
            ParseCellError::OffBoard,
        ),
    ] {
        for text in texts {
            assert_eq!(Coords::RowColumn.parse(text, Rules::CLASSIC), Err(error), "{text}");
        }
    }
}

#[test]
fn exactly_the_reachable_grids_are_positions() {
    let grid = |number: usize| -> String {
        (0..9).map(|place| ['.', 'X', 'O'][number / 3usize.pow(place) % 3]).collect()
    };
    let accepted: Vec<Position> = (0..19_683).filter_map(|n| grid(n).parse().ok()).collect();
    assert_eq!(accepted.len(), 5_478);
    assert_eq!(HashSet::<_>::from_iter(accepted), HashSet::from_iter(classic_positions()));
}

#[test]
fn a_position_has_several_spellings() {
    for text in ["xo./.x./..o", "XO_/_X_/__O", "XO  X   O", "XO / X /  O", " XO./.X./..O\t"] {
        assert_eq!(text.parse::<Position>().unwrap().to_string(), "XO./.X./..O");
    }
    assert_eq!("  X      ".parse::<Position>().unwrap().to_string(), "..X/.../...");
}

#[test]
fn a_bad_position_names_its_cause() {
    for (text, error) in [
        ("XX./.../...", UnreachableError::TooManyMarks(Player::X).into()),
        ("O../.../...", UnreachableError::TooManyMarks(Player::O).into()),
        ("XXX/OOO/...", UnreachableError::TwoWinners.into()),
        ("XXX/OO./O..", UnreachableError::PlayAfterWin(Player::X).into()),
        ("OOO/XX./XX.", UnreachableError::PlayAfterWin(Player::O).into()),
        ("XXX.XXX/OO.OO.O/.......", UnreachableError::PlayAfterWin(Player::X).into()),
        ("X../../...", ParsePositionError::UnevenRows),
        ("X0./.../...", ParsePositionError::UnknownCharacter('0')),
        ("X...", ParsePositionError::NoRows),
        ("", ParsePositionError::NoRows),
        ("../..", RulesError::Size.into()),
        ("//", RulesError::Size.into()),
    ] {
        assert_eq!(text.parse::<Position>(), Err(error), "{text}");
    }
}

#[test]
fn players_are_letters() {
    assert_eq!(format!("{}{:>2}", Player::X, Player::O), "X O");
    assert_eq!(["X".parse(), "o".parse()], [Ok(Player::X), Ok(Player::O)]);
    assert!("0".parse::<Player>().is_err());
}
