//! The players' names, the date, the result and the identity of a game, in every format.

use noughts_formats::files::{self, FileText, Format, GameFile, link};
use noughts_formats::info::{GameInfo, MAX_TEXT_CHARS, RecordedResult, SharedId};
use noughts_formats::parse::BoardOptions;
use noughts_game::Player::{O, X};
use noughts_i18n::Lang;
use proptest::prelude::*;

use crate::seeded;

const FORMAT_3: &str = include_str!("../../../../tests/data/format-3.toml");

/// Reads the text as the front ends do, from its bytes.
fn try_read(source: &str) -> Result<GameFile, String> {
    FileText::decode(source.as_bytes())
        .open(|text| files::read(text, BoardOptions::default()))
        .map_err(|error| error.localize(Lang::ENGLISH))
}

fn read(source: &str) -> GameFile {
    try_read(source).unwrap()
}

fn named(x_name: &str, o_name: &str) -> GameInfo {
    GameInfo { x_name: Some(x_name.into()), o_name: Some(o_name.into()), ..GameInfo::default() }
}

fn unfinished_game(info: GameInfo) -> GameFile {
    GameFile { info, ..link::read("#size=15&moves=8,8+7,9+7,8").unwrap().into() }
}

/// This sample stands for every file of format 3, and must open in every later release.
#[test]
fn a_game_with_names_is_of_format_3() {
    let mut expected = unfinished_game(GameInfo {
        date: Some("2026-10-09".into()),
        result: Some(RecordedResult::WinByResignation(X)),
        ..named("Ann #1", "Bjørn")
    });
    expected.shared_id = Some(SharedId::ByLink { tag: "5f3a9c01b7e2".into(), side: O });
    assert_eq!(read(FORMAT_3), expected);
    assert_eq!(Format::Toml.write(&expected).unwrap(), FORMAT_3);
    assert_eq!(read(&FORMAT_3.replace("\"2026-10-09\"", "2026-10-09")), expected);
    assert_eq!(
        Format::Sgf.write(&expected).unwrap(),
        "(;FF[4]GM[4]SZ[15]RU[5 in a row]CA[UTF-8]PB[Ann #1]PW[Bjørn]DT[2026-10-09]RE[B+R]\
         NOUGHTSLINK[5f3a9c01b7e2:W]\n;B[hh]\n;W[ig]\n;B[hg])\n"
    );
    assert_eq!(
        Format::Psq.write(&expected).unwrap(),
        "Piskvorky 15x15, 0:0, 0\r\n8,8,0\r\n9,7,0\r\n8,7,0\r\nAnn #1\r\nBjørn\r\n-1\r\n"
    );
}

#[test]
fn a_game_with_nothing_to_add_keeps_its_older_format() {
    let format_1 = include_str!("../../../../tests/data/format-1.toml");
    let file = GameFile { info: named(" ", ""), ..read(format_1) };
    assert_eq!(Format::Toml.write(&file).unwrap(), format_1);
}

#[test]
fn a_bad_key_of_format_3_names_its_cause() {
    for (old, new, cause) in [
        ("format = 3", "format = 2", "line 7: The key \"x-name\" needs format = 3"),
        ("format = 3", "format = 4", "Format 4 is newer than this program, which reads format 3"),
        ("x-name", "x_name", "\"x_name\" is unknown; the keys are format, size"),
        ("X wins by resignation", "1-0", "line 10: The value of \"result\" should look like"),
        ("side = \"O\"", "", "\"side\" is missing"),
        ("side = \"O\"", "side = \"Z\"", "The value of \"side\""),
        ("side = \"O\"", "live = \"a\"", "both a live game and a game by link"),
        ("5f3a9c01b7e2", "a&b", "The value of \"game\""),
        ("x-name = \"Ann #1\"", "names = ['a', 'b', 'c']", "The value of \"names\""),
    ] {
        let error = try_read(&FORMAT_3.replace(old, new)).unwrap_err();
        assert!(error.contains(cause), "{new}: {error}");
    }
    assert!(link::read("#moves=2,2&x-name=Ann").is_err());
}

#[test]
fn every_result_and_id_survives_toml_and_sgf() {
    use RecordedResult::*;
    let wins =
        [X, O].into_iter().flat_map(|side| [WinByResignation(side), WinOnTime(side), Win(side)]);
    let ids = [SharedId::Live("Ab3".into()), SharedId::ByLink { tag: "7".into(), side: X }];
    for result in wins.chain([Draw, UnknownWinner, UnknownWinnerByResignation]) {
        for id in &ids {
            let mut file = unfinished_game(GameInfo {
                names_without_sides: vec!["Ann".into(), "Bob".into()],
                result: Some(result),
                ..GameInfo::default()
            });
            file.shared_id = Some(id.clone());
            for format in [Format::Toml, Format::Sgf] {
                let again = read(&format.write(&file).unwrap());
                assert_eq!((&again.info, &again.shared_id), (&file.info, &file.shared_id));
            }
        }
    }
}

#[test]
fn sgf_gives_names_dates_and_results() {
    let info = |properties: &str| read(&format!("(;SZ[15]{properties};B[hh])")).info;
    assert_eq!(info("PB[Ann\n Lee]PW[B\\]b]"), named("Ann Lee", "B]b"));
    assert_eq!(info("PB[ ]PW[?]DT[????.??.??]RE[Void]"), GameInfo::default());
    for (written, date) in [
        ("2024年04月25日", "2024-04-25"),
        ("2026.6.2", "2026-06-02"),
        ("01/02/2026", "01/02/2026"),
        ("1996-05-06,07", "1996-05-06,07"),
    ] {
        assert_eq!(info(&format!("DT[{written}]")).date.as_deref(), Some(date));
    }
    for (written, result) in [
        ("W+Resign", Some(RecordedResult::WinByResignation(O))),
        ("B+T", Some(RecordedResult::WinOnTime(X))),
        ("W+F", Some(RecordedResult::Win(O))),
        ("Draw", Some(RecordedResult::Draw)),
        ("?", None),
    ] {
        assert_eq!(info(&format!("RE[{written}]")).result, result, "{written}");
    }
}

#[test]
fn the_board_decides_the_result_unless_the_rule_is_not_ours() {
    let won_by_x = |properties| read(&format!("(;SZ[3]{properties};B[aa]W[ab]B[ba]W[bb]B[ca])"));
    assert_eq!(won_by_x("RE[B+]").info.result, None);
    assert_eq!(won_by_x("RE[W+R]").info.result, None);
    assert!(Format::Sgf.write(&won_by_x("PB[Ann]")).unwrap().contains("RE[B+]"));
    let forbidden_line = won_by_x("RU[Renju]RE[W+F]");
    assert_eq!(forbidden_line.info.result, Some(RecordedResult::Win(O)));
    assert!(forbidden_line.terminal_notes(Lang::ENGLISH).is_empty());
}

#[test]
fn the_terminal_says_who_won_without_a_line() {
    let notes = read("(;SZ[15]RU[0]RE[W+R];B[hh])").terminal_notes(Lang::ENGLISH);
    assert_eq!(notes, ["The record stops before a line is made, with a win for O."]);
}

#[test]
fn the_heading_of_a_psq_says_whose_name_comes_first() {
    let info = |heading, end| read(&format!("Piskvorky 15x15{heading}\n8,8,0\n{end}")).info;
    assert_eq!(info(", 7:7, 0", "a.zip\nb.exe\n-1\n2,Freestyle"), named("a.zip", "b.exe"));
    assert_eq!(info(", 7:7, 1", "a.zip\nb.exe\n0"), named("b.exe", "a.zip"));
    assert_eq!(info(", 7:7, 0", "a.zip\nb.exe"), named("a.zip", "b.exe"));
    assert_eq!(info(", 0:7, 0", "homo-1\nb\n0"), GameInfo { x_name: None, ..named("", "b") });
    let without_sides =
        GameInfo { names_without_sides: vec!["a".into(), "b".into()], ..GameInfo::default() };
    assert_eq!(info("", "a\nb\n-1"), without_sides);
    for end in ["-1", "a\n-1", "a\nb\nc\n-1"] {
        assert_eq!(info(", 7:7, 0", end), GameInfo::default(), "{end}");
    }
}

#[test]
fn a_name_in_a_psq_is_never_a_move_or_a_path() {
    let written = Format::Psq.write(&unfinished_game(named("1,2", r"C:\bin/a.exe"))).unwrap();
    assert_eq!(
        crate::records::without_rule_note(read(&written)),
        unfinished_game(named("1 2", "C bin a.exe"))
    );
    let written = Format::Psq.write(&unfinished_game(named("42", "-1"))).unwrap();
    assert_eq!(read(&written).info, named("42", "-1"));
}

#[test]
fn playok_names_have_sides_only_where_no_colour_was_chosen() {
    let tags = "[Date \"2026.06.22\"]\n[Black \"ann\"]\n[White \"bob\"]\n[Result \"0-1\"]\n\
                [GameType \"61,15\"]\n\n";
    let date = Some("2026-06-22".to_owned());
    let plain = GameInfo {
        date: date.clone(),
        result: Some(RecordedResult::Win(O)),
        ..named("ann", "bob")
    };
    assert_eq!(read(&format!("{tags}1. h8 h9 2. i8 0-1")).info, plain);
    assert_eq!(read(&format!("{tags}1. h8 h9 2. i8")).info, plain);
    let swapped = GameInfo {
        names_without_sides: vec!["ann".into(), "bob".into()],
        date,
        result: Some(RecordedResult::UnknownWinner),
        ..GameInfo::default()
    };
    assert_eq!(read(&format!("{tags}1. h8 h9 2. i8 black 3. j8 0-1")).info, swapped);
    let second_game_has_names = format!("[GameType \"61,15\"]\n1. h8\n\n{tags}1. h8 0-1");
    assert_eq!(read(&second_game_has_names).info, GameInfo::default());
}

#[test]
fn a_hash_in_a_name_is_no_comment() {
    assert_eq!(files::comments(FORMAT_3), "");
    let commented = FORMAT_3.replace("#1\"", "#1\" # \"won\" #2\r").replace("size", "#top\nsize");
    assert_eq!(files::comments(&commented), "#top\n# \"won\" #2\n");
}

#[test]
fn a_file_with_more_than_the_game_may_not_be_saved_over() {
    let with_names = unfinished_game(named("Ann", "Bob"));
    for format in Format::ALL {
        assert!(!files::is_replaceable(&format.write(&with_names).unwrap()), "{format:?}");
    }
    let mut live = unfinished_game(GameInfo::default());
    live.shared_id = Some(SharedId::Live("a".into()));
    for format in [Format::Toml, Format::Sgf] {
        assert!(!files::is_replaceable(&format.write(&live).unwrap()), "{format:?}");
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn no_name_breaks_a_file(
        name in r#"(CA\[Big5\]?|\(;FF\[|\[GameType |moves=|;B\[aa|[-1,#"'\]\\\r\n\x00\x1b aé\x{fffd}]){0,40}"#,
    ) {
        let file = unfinished_game(named(&name, "Bjørn"));
        for format in Format::ALL {
            let written = format.write(&file).unwrap();
            let again = read(&written);
            prop_assert_eq!(&again.seated, &file.seated);
            prop_assert_eq!(again.info.o_name.as_deref(), Some("Bjørn"));
            prop_assert_eq!(files::comments(&written), "");
            if format != Format::Psq {
                prop_assert_eq!(&again.info, &file.info.sanitized());
            }
            let name = again.info.x_name.unwrap_or_default();
            prop_assert!(name.chars().count() <= MAX_TEXT_CHARS && !name.contains(char::is_control));
        }
    }
}
