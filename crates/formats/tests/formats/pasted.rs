//! Text that is pasted into the page, and the messages with which the page refuses it.

use std::collections::BTreeSet;

use noughts_formats::files::{self, FormatError, GameFile, Note};
use noughts_formats::info::RecordedResult;
use noughts_formats::notation::{Notation, size_name};
use noughts_formats::parse;
use noughts_game::Player::{O, X};
use noughts_game::{Position, Rule, Rules};
use noughts_i18n::Lang;

fn square(side: usize) -> Rules {
    Rules::sized(side, side).unwrap()
}

fn paste_on_first_visit(text: &str) -> Result<GameFile, FormatError> {
    files::pasted(text, None, Rules::CLASSIC, Notation::DEFAULT)
}

/// Returns the size, and the moves as row,column from the top.
fn summary(file: &GameFile) -> String {
    let game = &file.seated.game;
    let moves: Vec<String> = game.moves().iter().map(ToString::to_string).collect();
    format!("{} {}", size_name(game.start().rules()), moves.join(" "))
}

pub fn names_an_option(message: &str) -> bool {
    message
        .split("--")
        .skip(1)
        .any(|after| after.starts_with(|next: char| next.is_ascii_lowercase()))
}

#[test]
fn links_files_boards_and_moves_are_told_apart() {
    let pasted = |text| {
        paste_on_first_visit(text)
            .map(|opened| opened.seated.game.position().to_string())
            .map_err(|error| error.localize(Lang::ENGLISH))
    };
    for text in [
        "b2a3",
        "(2,2) (1,1)",
        "O../.X./...",
        "#moves=b2a1",
        "(;SZ[3];B[bb];W[aa])",
        "format = 1\nmoves = ['2,2', '1,1']",
        "# From http://example.org/#moves=a1\n\nsize = '3'\nformat = 1\nmoves = ['2,2', '1,1']",
        "[[2,0,0],[0,1,0],[0,0,0]]",
    ] {
        assert_eq!(pasted(text).as_deref(), Ok("O../.X./..."), "{text}");
    }
    assert!(pasted("[[1,1],[0,0]]").unwrap_err().contains("counted from 0"));
    assert!(pasted("8,8 9,9").unwrap_err().contains("off the board"));
    assert!(pasted("[Event \"?\"]\n\n1.h8 2.h9 *").unwrap_err().contains("not a game of ours"));
    assert!(pasted("OO./.../...").unwrap_err().contains("too many marks"));
}

#[test]
fn letters_open_on_15x15_with_rows_from_the_bottom_whatever_the_page_shows() {
    let list = "h8 i9 h9 h10 g8 i8";
    for current in [Rules::CLASSIC, square(9), square(15), square(20)] {
        for notation in Notation::ALL {
            let file = files::pasted(list, None, current, notation).unwrap();
            assert_eq!(summary(&file), "15x15 8,8 7,9 7,8 6,8 8,7 8,9");
            assert_eq!(file.notation, Some(Notation::Letters));
            assert_eq!(file.notes, [Note::SizeAssumed(square(15))]);
        }
    }
}

#[test]
fn letters_get_the_smallest_usual_board_that_fits() {
    for (list, expected) in [
        ("b2 a1", "3x3 2,2 3,1"),
        ("b2 d1", "15x15 14,2 15,4"),
        ("h8 p1", "19x19 12,8 19,16"),
        ("h8 a20", "20x20 13,8 1,1"),
    ] {
        assert_eq!(summary(&paste_on_first_visit(list).unwrap()), expected);
    }
    let error = paste_on_first_visit("h8 a21").unwrap_err().localize_for_page(Lang::ENGLISH);
    assert!(error.starts_with("Move 2 (\"a21\"): That cell is off the board"), "{error}");
}

#[test]
fn a_board_of_the_current_size_keeps_its_rules() {
    let current = Rules::new(15, 15, 6).unwrap().with_rule(Rule::Exact).unwrap();
    let file = files::pasted("h8", None, current, Notation::DEFAULT).unwrap();
    assert_eq!(file.seated.game.start().rules(), current);
    assert_eq!(file.notes, [Note::SizeAssumed(current), Note::LineAssumed(6)]);
}

#[test]
fn a_chosen_size_is_used_wherever_the_text_leaves_it_open() {
    let paste =
        |text, size| files::pasted(text, Some(size), Rules::CLASSIC, Notation::DEFAULT).unwrap();
    for (text, expected) in [
        ("h8 i9", "9x9 2,8 1,9"),
        ("8,8 9,9", "9x9 8,8 9,9"),
        ("(;B[hh])", "9x9 8,8"),
        ("(;SZ[15];B[hh])", "15x15 8,8"),
        ("X../.../...", "3x3 "),
    ] {
        let file = paste(text, square(9));
        let file = crate::records::without_rule_note(file);
        assert_eq!((summary(&file).as_str(), &file.notes[..]), (expected, &[][..]));
    }
    assert_eq!(paste("8,8", square(9)).notation, None);
    assert_eq!(summary(&paste("X O X/X O O/O X X", Rules::CLASSIC)), "3x3 ");
}

#[test]
fn moves_may_be_numbered_without_dots() {
    for list in [
        "1 h8 i9 2 h9",
        "1 h8 2 i9 3 h9",
        "1) h8 i9\n2) h9",
        "1: H8, 2: I9, 3: H9",
        "1h8 2i9 3h9",
        "1\th8\ti9\r\n2\th9\r\n",
        "1 h8 i9 2 h9 3 resign",
        "\u{feff}h8 → i9 → h9",
        "<move>h8 i9 h9</move>",
    ] {
        assert_eq!(summary(&paste_on_first_visit(list).unwrap()), "15x15 8,8 7,9 7,8", "{list}");
    }
}

#[test]
fn a_number_that_could_be_part_of_a_move_is_no_move_number() {
    let moves = |list, notation| {
        let game = parse::game(Position::new(Rules::CLASSIC), list, notation).ok()?;
        Some(game.moves().iter().map(ToString::to_string).collect::<Vec<_>>().join(" "))
    };
    assert_eq!(moves("1 2,2 1,1 2 3,3", Notation::DEFAULT).unwrap(), "2,2 1,1 3,3");
    assert_eq!(moves("1 2", Notation::DEFAULT).unwrap(), "1,2");
    assert_eq!(moves("1 ,2 2 ,3", Notation::DEFAULT).unwrap(), "1,2 2,3");
    assert_eq!(moves("1 1 2 2", Notation::DEFAULT).unwrap(), "1,1 2,2");
    assert_eq!(moves("1 c3 2 a3", Notation::Digits).unwrap(), "1,1 3,3 1,2 3,1");
    assert_eq!(moves("1 a1 3 a2", Notation::DEFAULT), None);
    // Unlike PlayOK's `white`, an ending does not make `--moves` count rows from the bottom.
    assert_eq!(moves("1 a1 b1 white resigns", Notation::DEFAULT).unwrap(), "1,1 1,2");
}

#[test]
fn an_ending_gives_only_the_result_that_it_establishes() {
    use RecordedResult::*;
    for (ending, result) in [
        ("", None),
        ("*", None),
        ("time", None),
        ("resign", Some(UnknownWinnerByResignation)),
        ("(Resigned)", Some(UnknownWinnerByResignation)),
        ("White resigns.", Some(WinByResignation(X))),
        ("resign 0-1", Some(WinByResignation(O))),
        ("1-0 {time}", Some(WinOnTime(X))),
        ("white wins", Some(Win(O))),
        ("1-0", Some(Win(X))),
        ("white 1-0", Some(UnknownWinner)),
        ("white -- 1-0 resign", Some(UnknownWinnerByResignation)),
        ("draw", Some(Draw)),
        ("1/2-1/2", Some(Draw)),
    ] {
        let file = paste_on_first_visit(&format!("h8 i9 h9 {ending}")).unwrap();
        assert_eq!(summary(&file), "15x15 8,8 7,9 7,8", "{ending}");
        assert_eq!(file.info.result, result, "{ending}");
    }
    assert_eq!(paste_on_first_visit("a1 a2 b1 b2 c1 resign").unwrap().info.result, None);
    for text in ["resign", "h8 resign i9", "h8 i9 oops"] {
        assert!(paste_on_first_visit(text).is_err(), "{text}");
    }
}

/// For each message that names an option, a pasted text that the terminal would refuse with it.
const REFUSED_WITH_AN_OPTION: [(&str, &str); 7] = [
    ("try-digits", "1,1 5"),
    ("list-has-no-size", "8,8 9,9"),
    ("ambiguous-position", "X O X/X O O/O X X"),
    ("needs-ages", "format = 2\nrule = 'vanishing'\nstart = 'X../.../...'\nmoves = []"),
    (
        "needs-moves-option",
        "#rule=ultimate&start=X......../........./........./........./........./........./........./........./.........",
    ),
    ("likely-exact", "(;B[aa]W[oo]B[ba]W[om]B[ca]W[ok]B[ea]W[oi]B[fa]W[og]B[da]W[oe])"),
    ("is-rif", "<database><games>"),
];

#[test]
fn no_refusal_on_the_page_names_an_option() {
    let links = ["#moves=8,8", "#rule=vanishing&start=X../.../..."];
    for text in REFUSED_WITH_AN_OPTION.map(|(_, text)| text).into_iter().chain(links) {
        let error = paste_on_first_visit(text).unwrap_err();
        for lang in Lang::all() {
            assert!(names_an_option(&error.localize(lang)), "{text}");
            let message = error.localize_for_page(lang);
            assert!(!names_an_option(&message), "{message}");
        }
    }
}

/// Fails when this crate starts to use a message with an option that the test above does not try.
#[test]
fn every_message_that_names_an_option_is_tried() {
    let read_all = |folder: String| -> String {
        let entries = walkdir::WalkDir::new(folder).into_iter().map(Result::unwrap);
        let files = entries.filter(|entry| entry.file_type().is_file());
        files.map(|file| std::fs::read_to_string(file.path()).unwrap()).collect()
    };
    let root = env!("CARGO_MANIFEST_DIR");
    let source = read_all(format!("{root}/src"));
    for lang in Lang::all() {
        let messages = read_all(format!("{root}/../i18n/locales/{}", lang.code()));
        let with_an_option: BTreeSet<&str> = messages
            .lines()
            .filter(|line| names_an_option(line))
            .filter_map(|line| Some(line.split_once(" = ")?.0))
            .filter(|id| source.contains(&format!("\"{id}\"")))
            .collect();
        assert_eq!(with_an_option, REFUSED_WITH_AN_OPTION.map(|(id, _)| id).into());
    }
}
