//! Boards, as people and other programs write them.

use noughts_formats::notation::Notation;
use noughts_formats::parse::{self, BoardOptions};
use noughts_game::Position;
use noughts_i18n::Lang;
use proptest::prelude::*;

use crate::move_lists::parse_moves;
use crate::seeded;

/// Returns the position as we write it, or the error's message.
fn parse_board_of_size(text: &str, size: Option<&str>) -> Result<String, String> {
    let size = size.map(|size| parse::size(size).unwrap());
    parse::position(Some(text), BoardOptions { size, ..BoardOptions::default() })
        .map(|position| position.to_string())
        .map_err(|error| error.localize(Lang::ENGLISH))
}

fn parse_board(text: &str) -> Result<String, String> {
    parse_board_of_size(text, None)
}

#[test]
fn a_board_has_many_spellings() {
    for text in [
        "XO-/-X-/--O",
        "XO--X---O",
        "X O ./. X ./. . O",
        "XO. / .X. / ..O",
        "XO. .X. ..O",
        "X O . . X . . . O",
        "XO.\n.X.\n..O\n",
        "\r\n  XO.\r\n  .X.\r\n  ..O\r\n  ",
        "XO \n X \n  O",
        "x o -\n- x -\n- - o",
        "X|O| \n |X| \n | |O",
        "X|O|-\n-|X|-\n-|-|O",
        "X | O |\n---------\n  | X |\n---------\n  |   | O",
        " X | O |   \n---+---+---\n   | X |   \n---+---+---\n   |   | O ",
        "X|O| \n-+-+-\n |X| \n-+-+-\n | |O",
        "|X|O| |\n|---|---|---|\n| |X| |\n| | |O|",
        "X O .\n-----\n. X .\n-----\n. . O",
        "   |   |\n X | O |\n   |   |\n-----------\n   |   |\n   | X |\n-----------\n   |   | O\n   |   |",
        "---------\n| X O _ |\n| _ X _ |\n| _ _ O |\n---------",
        "  a b c\n3 X O .\n2 . X .\n1 . . O",
        "X,O,,,X,,,,O",
        "X,O,\n,X,\n,,O",
        "X\tO\t\n\tX\t\n\t\tO\n",
        "X;O;-/-;X;-/-;-;O",
        "XO.,.X.,..O",
        "\"X\",\"O\",\"\"\n\"\",\"X\",\"\"\n\"\",\"\",\"O\"",
        "ＸＯ．／．Ｘ．／．．Ｏ",
        r#"["XO "," X ","  O"]"#,
        r#"[["X","O",""],[null,"X"," "],["","","O"]]"#,
        "['X','O','','','X','','','','O']",
        "x,o,b,b,x,b,b,b,o,false",
        "x,o,b,b,x,b,b,b,o,negative",
        "x,o,b,b,x,b,b,b,o",
        "x,o,b,b,x,b,b,b,o,false,checked,",
    ] {
        assert_eq!(parse_board(text).as_deref(), Ok("XO./.X./..O"), "{text}");
    }
}

/// The position `..X/.XO/OX.`, as various programs print it.
pub const PRINTED_BOARDS: &[&str] = &[
    "[[0,0,1],[0,1,2],[2,1,0]]",
    "[[0, 0, 1], [0, 1, -1], [-1, 1, 0]]",
    "[0,0,1,0,1,-1,-1,1,0]",
    "0,0,1,0,1,2,2,1,0",
    "001012210",
    "0 0 1\n0 1 2\n2 1 0",
    " 0  0  1\n 0  1 -1\n-1  1  0",
    "[[None, None, 'X'], [None, 'X', 'O'], ['O', 'X', None]]",
    "[[0, 0, 'X'], [0, 'X', 'O'], ['O', 'X', 0]]",
    "board = [\n  ['', '', 'X'],\n  ['', 'X', 'O'],\n  ['O', 'X', '',],\n];",
    "((' ', ' ', 'X'), (' ', 'X', 'O'), ('O', 'X', ' '))",
    "['-', '-', 'X']\n['-', 'X', 'O']\n['O', 'X', '-']",
    "[[ 0.  0.  1.]\n [ 0.  1. -1.]\n [-1.  1.  0.]]",
    "[[' ' ' ' 'X']\n [' ' 'X' 'O']\n ['O' 'X' ' ']]",
    "array([[0, 0, 1],\n       [0, 1, 2],\n       [2, 1, 0]], dtype=int8)",
    "[[ ,  , X], [ , X, O], [O, X,  ]]",
    "[null, null, X, null, X, O, O, X, null]",
    "char b[3][3] = {{'_','_','X'},{'_','X','O'},{'O','X','_'}};",
    "[[_ _ X] [_ X O] [O X _]]",
    r#"["\u00b7\u00b7X", "\u00b7XO", "OX\u00b7"]"#,
    "[ ][ ][X]\n[ ][X][O]\n[O][X][ ]",
    "[ ] [ ] [X]\n[ ] [X] [O]\n[O] [X] [ ]",
    " 1 | 2 | X\n---+---+---\n 4 | X | O\n---+---+---\n O | X | 9",
    "0 1 X\n3 X O\nO X 8",
    "7|8|X\n4|X|O\nO|X|3",
    "⬜\u{fe0f}⬜❌\n⬜❌⭕\n⭕❌⬜",
    "```text\n**X\n*XO\nOX*\n```",
    "___|___|_X_\n___|_X_|_O_\n O | X |   ",
    "   |   | X\n___|___|___\n   | X | O\n___|___|___\n O | X |",
    "     |     |\n     |     |  X\n_____|_____|_____\n     |     |\n     |  X  |  O\n_____|_____|_____\n     |     |\n  O  |  X  |\n     |     |",
];

#[test]
fn boards_are_read_as_programs_print_them() {
    for text in PRINTED_BOARDS {
        assert_eq!(parse_board(text).as_deref(), Ok("..X/.XO/OX."), "{text}");
    }
    for (text, meant) in [
        ("1 2 3\n4 X 6\n7 8 9", ".../.X./..."),
        ("0 1 2\n0 0 0\n0 0 0", ".XO/.../..."),
        ("0 0 1\n1 2 0\n2 0 0", "..X/XO./O.."),
        (
            "   |   |\n   |   |\n___|___|___\n   |   |\n   | X |\n___|___|___\n   |   |\n   |   |",
            ".../.X./...",
        ),
    ] {
        assert_eq!(parse_board(text).as_deref(), Ok(meant), "{text}");
    }
}

#[test]
fn headers_borders_and_labels_are_no_cells() {
    for drawing in [
        "|   |   |   |\n|---|---|---|\n| X | O |   |\n|   |   |   |\n|   | X |   |",
        "| X | O |   |\n|:-:|:-:|:-:|\n|   |   |   |\n|   | X |   |",
        "|   | a | b | c |\n|---|---|---|---|\n| 1 | X | O |   |\n| 2 |   |   |   |\n| 3 |   | X |   |",
        "---------\n| X O   |\n|       |\n|   X   |\n---------",
        "    1   2   3\nA │ X │ O │   │\nB │   │   │   │\nC │   │ X │   │",
        "/---+---+---\\\n| X | O |   |\n|---+---+---|\n|   |   |   |\n|---+---+---|\n|   | X |   |\n\\---+---+---/",
        "\"XO \"\n\"   \"\n\" X \"",
    ] {
        assert_eq!(parse_board(drawing).as_deref(), Ok("XO./.../.X."), "{drawing}");
    }
    let ruled = "|   |   |   |\n|---|---|---|\n| X | O |   |\n|---|---|---|\n|   | X |   |";
    assert_eq!(parse_board(ruled).as_deref(), Ok(".../XO./.X."));
}

#[test]
fn numbers_that_could_mean_two_things_are_refused() {
    for (text, cause) in [
        ("[[-1,-1,1],[-1,1,2],[2,1,-1]]", "0 is empty, 1 is X, and O is either 2 or -1"),
        ("[[0,0,3],[0,1,2],[2,1,0]]", "0 is empty, 1 is X, and O is either 2 or -1"),
        ("X00/0X0/000", "write the letter O"),
        ("0 1 2\n0 0 0\n0 1 0\n0 0 0", "3x3"),
    ] {
        let error = parse_board(text).unwrap_err();
        assert!(error.contains(cause), "{text}: {error}");
    }
}

#[test]
fn only_names_of_columns_are_a_header() {
    let squares = ["top-left-square"; 9].join(";");
    for header in
        ["TL,TM,TR,ML,MM,MR,BL,BM,BR,class", "\u{feff}\"V1\",V2,V3,V4,V5,V6,V7,V8,V9", &squares]
    {
        assert!(parse::is_header(header), "{header}");
    }
    for row in ["x,x,x,x,o,o,x,o,o,positive", &["None"; 9].join(","), &["XO......."; 9].join(",")] {
        assert!(!parse::is_header(row), "{row}");
    }
}

/// The UCI endgame data has a row for each position in which a game can end.
#[test]
fn every_row_of_the_endgame_data_is_read() {
    let grid = |number: usize| -> String {
        (0..9).map(|place| ['.', 'X', 'O'][number / 3usize.pow(place) % 3]).collect()
    };
    let mut count = 0;
    for grid in (0..19_683).map(grid) {
        if let Ok(position) = grid.parse::<Position>()
            && position.outcome().is_some()
        {
            let row: String = grid
                .to_lowercase()
                .replace('.', "b")
                .chars()
                .map(|cell| format!("{cell},"))
                .collect();
            assert_eq!(parse_board(&(row + "true")), Ok(position.to_string()));
            count += 1;
        }
    }
    assert_eq!(count, 958);
}

#[test]
fn spaces_are_gaps_beside_dots_and_else_only_a_size_decides() {
    assert_eq!(parse_board("X X X/O O ./. . .").unwrap(), "XXX/OO./...");
    assert_eq!(parse_board_of_size("X X X/O O ./. . .", Some("3x5")).unwrap(), "X.X.X/O.O../.....");
    for (text, as_gaps, as_cells) in [
        ("X O X/X O O/O X X", "3x3", "3x5"),
        ("X O X\nO   O\nX O X", "3x3", "3x5"),
        ("XOX\n---\nXOO\n---\nOXX", "3x3", "5x3"),
        ("| X   O |\n|       |\n|       |", "3x3", "3x7"),
    ] {
        let error = parse_board(text).unwrap_err();
        assert!(
            error.contains(&format!("could be {as_gaps} or {as_cells}"))
                && error.contains("--size"),
            "{error}"
        );
        assert_eq!(parse_board_of_size(text, Some(as_gaps)).unwrap().len(), 11);
        assert!(parse_board_of_size(text, Some(as_cells)).unwrap().len() > 11);
    }
}

#[test]
fn a_bad_board_names_its_cause() {
    for (text, cause) in [
        ("X0./.../...", "a zero (0); write the letter O"),
        ("X | 0 |\n  |   |\n  |   |", "a zero"),
        (r#"[["X","0",""],["","",""],["","",""]]"#, "a zero"),
        ("X,O,\n,X\n,,O", "uneven rows"),
        (",,,,,,,,,", "nine cells"),
        ("x,o,b,b,x,b,b,b,o,x", "nine cells"),
        ("XO.\n.Y.\n...", "unknown character 'Y'"),
        (&"[".repeat(60_000), "unknown character '['"),
        (&".".repeat(70_000), "too long"),
    ] {
        let error = parse_board(text).unwrap_err();
        assert!(error.contains(cause), "{text:.40}: {error}");
    }
}

proptest! {
    #![proptest_config(seeded(20_000))]

    /// A text that the library's strict parser accepts gives the same position here, given its size.
    #[test]
    fn the_strict_spelling_keeps_its_meaning(text in " ?[XO. _]{3,5}(/[XO. _]{3,5}){2}|[XO. ]{9}") {
        if let Ok(position) = text.parse::<Position>() {
            let size = format!("{}x{}", position.rules().rows(), position.rules().columns());
            prop_assert_eq!(parse_board_of_size(&text, Some(&size)), Ok(position.to_string()));
        }
    }

    #[test]
    fn no_reader_panics_or_loses_a_mark(text in "[-XO.|+=║ ,/\n\t\"\\[\\]()a-c0-3é]{0,40}|([XO.|, -]{0,6}\n){3,5}") {
        let count = |text: &str| text.matches(['X', 'O']).count();
        if let Ok(read) = parse_board(&text) {
            // What follows the ninth field of a list may be a label.
            let has_label = text.matches([',', '\t']).count() >= 9;
            let is_of_numbers = count(&text) == 0 && text.contains(['1', '2']);
            prop_assert!(count(&read) == count(&text) || has_label || is_of_numbers);
        }
        for notation in Notation::ALL {
            let _ = parse_moves(&text, 3, notation);
        }
    }
}
