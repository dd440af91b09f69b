//! Lists of moves and boards, as people write them.

use noughts_app::naming::Naming;
use noughts_app::reading::{self, BoardChoice};
use noughts_game::{Position, Rules};
use noughts_words::Lang;
use proptest::prelude::*;

use crate::{ENGLISH, seeded};

fn moves(list: &str, side: usize, naming: Naming) -> Result<String, String> {
    let start = Position::new(Rules::sized(side, side).unwrap());
    let game = reading::game(start, list, naming).map_err(|error| error.in_words(Lang::ENGLISH))?;
    Ok(game.moves().iter().map(ToString::to_string).collect::<Vec<_>>().join(" "))
}

fn sized_board(text: &str, size: Option<&str>) -> Result<String, String> {
    let size = size.map(|size| reading::size(size).unwrap());
    reading::position(Some(text), BoardChoice { size, ..BoardChoice::default() }, ENGLISH.naming)
        .map(|position| position.to_string())
        .map_err(|error| error.in_words(Lang::ENGLISH))
}

fn board(text: &str) -> Result<String, String> {
    sized_board(text, None)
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
        assert_eq!(moves(list, 15, Naming::USUAL).as_deref(), Ok("8,8 9,9 10,10"), "{list}");
    }
}

#[test]
fn letters_count_from_the_bottom_and_digits_in_reading_order() {
    assert_eq!(moves("a1h8o15", 15, Naming::Letters).unwrap(), "15,1 8,8 1,15");
    assert_eq!(moves("5 1 9 2,3 c1", 3, Naming::Digits).unwrap(), "2,2 1,1 3,3 2,3 1,3");
    assert_eq!(moves("2 3", 4, Naming::Digits).unwrap(), "2,3");
}

#[test]
fn a_bad_list_names_the_move_and_the_cause() {
    for (list, naming, cause) in [
        ("a1 d1", Naming::USUAL, "Move 2 (\"d1\"): That cell is off the board"),
        ("[[1],[2]]", Naming::USUAL, "Move 1 (\"1\"): That is only one number"),
        ("[1,1,2,2]", Naming::USUAL, "more than two numbers"),
        ("1,1 5", Naming::USUAL, "--coords digits"),
        ("a1 resign", Naming::USUAL, "Move 2 (\"resign\")"),
        (
            "1,1",
            Naming::Letters,
            "from the top or from the bottom; type a cell as a letter and a number, from a1 to c3.",
        ),
        ("12", Naming::Digits, "off the board; type a cell as a digit, from 1 to 9."),
    ] {
        let error = moves(list, 3, naming).unwrap_err();
        assert!(error.contains(cause), "{list}: {error}");
    }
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
        assert_eq!(board(text).as_deref(), Ok("XO./.X./..O"), "{text}");
    }
}

/// The UCI data has a row for each way that a game can end.
/// Each is `..X/.XO/OX.`.
pub const PRINTED: &[&str] = &[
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
    for text in PRINTED {
        assert_eq!(board(text).as_deref(), Ok("..X/.XO/OX."), "{text}");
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
        assert_eq!(board(text).as_deref(), Ok(meant), "{text}");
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
        assert_eq!(board(drawing).as_deref(), Ok("XO./.../.X."), "{drawing}");
    }
    let ruled = "|   |   |   |\n|---|---|---|\n| X | O |   |\n|---|---|---|\n|   | X |   |";
    assert_eq!(board(ruled).as_deref(), Ok(".../XO./.X."));
}

#[test]
fn playoks_words_show_that_rows_count_from_the_bottom() {
    assert_eq!(
        moves("1. d11 e13 2. e14 white 3. -- 1-0", 15, Naming::USUAL).as_deref(),
        Ok("5,4 3,5 2,5")
    );
    assert!(moves("h8 h9", 3, Naming::USUAL).unwrap_err().ends_with("(--size)."));
}

#[test]
fn numbers_that_could_mean_two_things_are_refused() {
    for (text, cause) in [
        ("[[-1,-1,1],[-1,1,2],[2,1,-1]]", "0 is empty, 1 is X, and O is either 2 or -1"),
        ("[[0,0,3],[0,1,2],[2,1,0]]", "0 is empty, 1 is X, and O is either 2 or -1"),
        ("X00/0X0/000", "write the letter O"),
        ("0 1 2\n0 0 0\n0 1 0\n0 0 0", "3x3"),
    ] {
        let error = board(text).unwrap_err();
        assert!(error.contains(cause), "{text}: {error}");
    }
}

#[test]
fn moves_that_count_from_zero_are_told_what_to_type() {
    let error = moves("[[1,1],[2,0],[0,0]]", 3, Naming::USUAL).unwrap_err();
    assert!(error.contains("counted from 0") && error.ends_with(": 2,2 3,1 1,1"), "{error}");
    assert!(moves("0,0 3,3", 3, Naming::USUAL).unwrap_err().contains("off the board"));
}

#[test]
fn only_names_of_columns_are_a_header() {
    let squares = ["top-left-square"; 9].join(";");
    for header in
        ["TL,TM,TR,ML,MM,MR,BL,BM,BR,class", "\u{feff}\"V1\",V2,V3,V4,V5,V6,V7,V8,V9", &squares]
    {
        assert!(reading::is_header(header), "{header}");
    }
    for row in ["x,x,x,x,o,o,x,o,o,positive", &["None"; 9].join(","), &["XO......."; 9].join(",")] {
        assert!(!reading::is_header(row), "{row}");
    }
}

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
            assert_eq!(board(&(row + "true")), Ok(position.to_string()));
            count += 1;
        }
    }
    assert_eq!(count, 958);
}

#[test]
fn spaces_are_gaps_beside_dots_and_else_only_a_size_decides() {
    assert_eq!(board("X X X/O O ./. . .").unwrap(), "XXX/OO./...");
    assert_eq!(sized_board("X X X/O O ./. . .", Some("3x5")).unwrap(), "X.X.X/O.O../.....");
    for (text, as_gaps, as_cells) in [
        ("X O X/X O O/O X X", "3x3", "3x5"),
        ("X O X\nO   O\nX O X", "3x3", "3x5"),
        ("XOX\n---\nXOO\n---\nOXX", "3x3", "5x3"),
        ("| X   O |\n|       |\n|       |", "3x3", "3x7"),
    ] {
        let error = board(text).unwrap_err();
        assert!(
            error.contains(&format!("could be {as_gaps} or {as_cells}"))
                && error.contains("--size"),
            "{error}"
        );
        assert_eq!(sized_board(text, Some(as_gaps)).unwrap().len(), 11);
        assert!(sized_board(text, Some(as_cells)).unwrap().len() > 11);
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
        let error = board(text).unwrap_err();
        assert!(error.contains(cause), "{text:.40}: {error}");
    }
}

#[test]
fn pasted_text_is_told_apart() {
    let pasted = |text| {
        noughts_app::saved::pasted(text, Rules::CLASSIC, ENGLISH.naming)
            .map(|opened| opened.seated.game.position().to_string())
            .map_err(|error| error.in_words(Lang::ENGLISH))
    };
    for text in [
        "b2a1",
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
    assert!(pasted("h8i9").unwrap_err().contains("off the board"));
    assert!(pasted("OO./.../...").unwrap_err().contains("too many marks"));
}

proptest! {
    #![proptest_config(seeded(20_000))]

    /// Whatever the library reads is read alike here, once its size is given.
    #[test]
    fn the_strict_spelling_keeps_its_meaning(text in " ?[XO. _]{3,5}(/[XO. _]{3,5}){2}|[XO. ]{9}") {
        if let Ok(position) = text.parse::<Position>() {
            let size = format!("{}x{}", position.rules().rows(), position.rules().columns());
            prop_assert_eq!(sized_board(&text, Some(&size)), Ok(position.to_string()));
        }
    }

    #[test]
    fn no_reader_panics_or_loses_a_mark(text in "[-XO.|+=║ ,/\n\t\"\\[\\]()a-c0-3é]{0,40}|([XO.|, -]{0,6}\n){3,5}") {
        let count = |text: &str| text.matches(['X', 'O']).count();
        if let Ok(read) = board(&text) {
            // What follows the ninth field of a list may be a label.
            let has_label = text.matches([',', '\t']).count() >= 9;
            let is_of_numbers = count(&text) == 0 && text.contains(['1', '2']);
            prop_assert!(count(&read) == count(&text) || has_label || is_of_numbers);
        }
        for naming in Naming::ALL {
            let _ = moves(&text, 3, naming);
        }
    }
}
