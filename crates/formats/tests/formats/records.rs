//! The records of other programs.

use noughts_formats::files::{self, Format, GameFile, Note};
use noughts_formats::notation::{Notation, size_name};
use noughts_formats::parse;
use noughts_formats::parse::BoardOptions;
use noughts_formats::seat::{Seat, SeatedGame};
use noughts_game::{Player, Position, Rule, Rules};
use noughts_i18n::Lang;

pub const PSQ: &str =
    "Piskvorky 20x15, 7:7, 0\r\n10,3,456\r\n20,15\r\n1,2,0\r\nfirst.zip\r\nsecond.exe\r\n-1\r\n";
pub const SGF: &str = "(;GM[1]SiZe[20:15]C[a (comment; B[aa\\] \u{fffd}]\n;B[jc]W[to](;B [ab]LB[aa:1][bb:2])(;B[cc](;W[dd])(;W[ee])))\nand\n(;SZ[9](;B[aa])(;B[bb]))";
pub const SGF_WITH_SETUP: &str = "(;GM[4]SZ[5]RU[1]AB[aa:ba][ee]AW[ac:cc]AE[bc];PL[W];W[dd];B[ca])";
pub const PLAYOK: &str = "[Event \"?\"]\r\n[Black \"a[1]\"]\r\n[GameType \"61,15\"]\r\n\r\n1. h8 h9 2. i8 black 3. -- j8\r\n4. a15 0-1\r\n";

/// Most samples name no rule, and only one test is about the note that says so.
pub fn without_rule_note(mut file: GameFile) -> GameFile {
    file.notes.retain(|note| !matches!(note, Note::RuleAssumed(_)));
    file
}

/// Reads a record, and returns its size, moves and notes on one line, or the error's message.
fn summarize(source: &str) -> Result<String, String> {
    let opened = files::read(source, BoardOptions::default())
        .map(without_rule_note)
        .map_err(|error| error.localize(Lang::ENGLISH))?;
    let notes = opened.terminal_notes(Lang::ENGLISH);
    let game = opened.seated.game;
    let words = [size_name(game.start().rules())]
        .into_iter()
        .chain(game.moves().iter().map(ToString::to_string));
    Ok(words.chain(notes).collect::<Vec<_>>().join(" "))
}

pub fn as_sgf(opened: &GameFile) -> String {
    Format::Sgf.write(opened).unwrap()
}

fn unsupported_rule(source: &str) -> Option<String> {
    let opened = files::read(source, BoardOptions::default()).unwrap();
    opened.unsupported_rule.map(|rule| rule.printable())
}

fn read_file(bytes: &[u8]) -> Result<GameFile, String> {
    files::FileText::decode(bytes)
        .open(|text| files::read(text, BoardOptions::default()))
        .map(without_rule_note)
        .map_err(|error| error.localize(Lang::ENGLISH))
}

fn game_file(start: Position, moves: &str) -> GameFile {
    SeatedGame::from(parse::game(start, moves, Notation::DEFAULT).unwrap()).into()
}

#[test]
fn records_give_the_column_first() {
    assert_eq!(summarize(PSQ).unwrap(), "15x20 3,10 15,20 2,1");
    let notes = "This is the main line. Variations left out: 3. This is the file's first game. Further games left out: 1.";
    assert_eq!(summarize(SGF).unwrap(), format!("15x20 3,10 15,20 2,1 {notes}"));

    let game = game_file(Position::new(Rules::sized(15, 20).unwrap()), "3,10 15,20");
    assert_eq!(
        Format::Psq.write(&game).unwrap(),
        "Piskvorky 20x15, 0:0, 0\r\n10,3,0\r\n20,15,0\r\n-1\r\n"
    );
    assert_eq!(
        Format::Sgf.write(&game).unwrap(),
        "(;FF[4]GM[4]SZ[20:15]RU[5 in a row]\n;B[jc]\n;W[to])\n"
    );
}

#[test]
fn an_assumed_size_is_noted() {
    assert_eq!(summarize(&format!("{PSQ}1,Freestyle")), summarize(PSQ));
    assert!(summarize("(;B[hh])").unwrap().contains("taken to be 15x15"));
}

#[test]
fn a_psq_refuses_what_it_cannot_hold() {
    let four = game_file(Position::new(Rules::new(9, 9, 4).unwrap()), "1,1");
    for game in [four, game_file("X../.../...".parse().unwrap(), "2,2")] {
        assert!(Format::Psq.write(&game).unwrap_err().localize(Lang::ENGLISH).contains("use .sgf"));
    }
}

#[test]
fn a_game_under_other_rules_is_refused_with_the_move_and_the_rule() {
    let sgf = |moves: &str| {
        let node = |(point, colour)| format!(";{colour}[{point}]");
        format!(
            "(;SZ[15]{})",
            moves.split(' ').zip(["B", "W"].into_iter().cycle()).map(node).collect::<String>()
        )
    };
    let five = "2,1\n1,1\n3,1\n7,1\n4,1\n9,9\n5,1\n9,11\n6,1\n9,13\n";
    for (source, causes) in [
        (
            sgf("ba aa ca ga da ii ea ik fa im"),
            ["Move 10 (\"W[im]\"): By our rules X has already won", "probably caro"],
        ),
        (sgf("aa oo ba om ca ok ea oi fa og da oe"), ["Move 12", "probably exactly five"]),
        (sgf("aa oo ba om ca ok da oi ea og"), ["Move 10", "continuous"]),
        (
            format!("Piskvorky 15x15, 1:1, 0\n{five}a.zip\n-1\n1,Caro\n"),
            ["Move 10 (\"9,13\")", "the rule \"Caro\""],
        ),
        (sgf("aa bb aa"), ["Move 3", "captures"]),
        (sgf("aa tt"), ["Move 2", "a pass"]),
        (sgf("aa pa"), ["Move 2", "off the board"]),
        ("(;B[aa];W[bb];W[cc])".into(), ["Move 3", "Connect6"]),
        ("(;B[aa];AW[bb])".into(), ["Move 2", "added or removed"]),
        ("(;GM[2])".into(), ["another game", "GM[2]"]),
    ] {
        let error = summarize(&source).unwrap_err();
        assert!(causes.iter().all(|cause| error.contains(cause)), "{error}");
    }
}

#[test]
fn damage_is_refused_and_depth_does_no_harm() {
    for (source, cause) in [
        ("(;SZ[15]\n;B[hh];W[i", "line 2: This is not valid SGF"),
        ("(;SZ[15];B[hh]", "not valid SGF"),
        ("(;SZ[15]))", "not valid SGF"),
        ("(;SZ[15];B[h8])", "two small letters"),
        ("(;SZ[25])", "3 to 20 rows"),
        (&"(;".repeat(500_000), "not valid SGF"),
        (&"(;)".repeat(400_000), "too large"),
        ("\n", "is empty"),
        ("Piskvorky", "line 1: The heading"),
        ("Piskvorky 15x15\n1,1,0\n2,x,0\n3,3,0", "line 3"),
        ("Piskvorky 15x15\n1,1,0\nrubbish\n3,3,0", "line 4"),
        ("Piskvorky 15x15\n1,1,0\n3,", "line 3"),
        ("Piskvorky 15x15\n0,1,0", "off the board"),
    ] {
        let error = summarize(source).unwrap_err();
        assert!(error.contains(cause), "{source:.40}: {error}");
    }
    let deep = format!("{};SZ[9]B[ab]{}", "(".repeat(500_000), ")".repeat(500_000));
    assert_eq!(summarize(&deep).unwrap(), "9x9 2,1");
}

#[test]
fn only_a_record_that_we_wrote_may_be_saved_over() {
    let game = game_file(Position::new(Rules::CLASSIC), "1,1");
    assert!(Format::ALL.iter().all(|format| files::is_replaceable(&format.write(&game).unwrap())));
    assert!(![PSQ, SGF, "notes"].into_iter().any(files::is_replaceable));
}

fn last_position(source: &str, defaults: BoardOptions) -> Position {
    files::read(source, defaults).unwrap().seated.game.position().clone()
}

#[test]
fn stones_are_set_up_in_rectangles_and_in_order() {
    let start =
        |marks| last_position(&format!("(;SZ[4]{marks})"), BoardOptions::default()).to_string();
    assert_eq!(start("AB[aa:ba]AW[ac]"), "XX../..../O.../....");
    assert_eq!(start("AB[bb:aa]AW[cc:dd]"), "XX../XX../..OO/..OO");
    assert_eq!(start("AB[aa:dd];AE[ab:dd][da];AW[ca]AE[]"), "XXO./..../..../....");
    assert!(summarize("(;SZ[4]AB[aa:ea])").unwrap_err().contains("off the board"));
}

#[test]
fn a_record_that_gives_the_turn_to_the_wrong_player_is_refused() {
    let stones = "(;GM[4]SZ[15]AB[hh][ih][jh][kh]AW[hj][ij][jj][kj]";
    for (rest, refusal) in [
        ("PL[W])", Some("PL gives move 1 to O, but it is X's turn")),
        ("PL[B];B[aa]PL[B])", Some("PL gives move 2 to X")),
        ("PL[X])", Some("PL[B]")),
        ("PL[1];B[aa];PL[W])", None),
        ("PL[W];PL[B])", None),
    ] {
        let error = summarize(&format!("{stones}{rest}")).err();
        assert_eq!(error.is_some(), refusal.is_some(), "{rest}");
        assert!(error.unwrap_or_default().contains(refusal.unwrap_or_default()), "{rest}");
    }
}

#[test]
fn a_rule_may_be_a_number() {
    let six = ";B[aa];W[ac];B[ba];W[cc];B[ca];W[ec];B[ea];W[gc];B[fa];W[ic];B[da])";
    let is_won =
        |rule| last_position(&format!("(;RU[{rule}]{six}"), BoardOptions::default()).outcome();
    assert_eq!([0, 1].map(|rule| is_won(rule).is_some()), [true, false]);
    assert_eq!(unsupported_rule("(;SZ[15]RU[4])").unwrap(), "renju");
}

#[test]
fn options_supply_what_a_record_does_not_say() {
    let four = Rules::new(7, 7, 4).unwrap();
    let defaults = BoardOptions { size: Some(four), win: Some(4), rule: Rule::Normal };
    for source in ["(;SZ[7];B[aa])", "(;B[aa])", "Piskvorky 7x7, 0:0, 0\n1,1"] {
        assert_eq!(last_position(source, defaults).rules(), four, "{source}");
    }
    assert_eq!(last_position("(;SZ[7]RU[3 in a row])", defaults).rules().line_length(), 3);

    let line_and_note_count = |source| {
        let opened = files::read_for_page(source, four).unwrap();
        (opened.seated.game.start().rules().line_length(), without_rule_note(opened).notes.len())
    };
    let sources = ["(;SZ[7])", "(;SZ[9])", "(;SZ[7]RU[4 in a row])", "(;SZ[7]RU[5 in a row])"];
    assert_eq!(sources.map(line_and_note_count), [(4, 1), (5, 0), (4, 0), (5, 0)]);
}

#[test]
fn playok_counts_rows_from_the_bottom_and_its_choices_are_no_moves() {
    let moves = "15x15 8,8 7,8 8,9 8,10 1,1 The record stops before a line is made. The players \
        could swap colours, so its result does not show whether X or O won.";
    assert_eq!(summarize(PLAYOK).unwrap(), moves);
    let more = "This is the file's first game. Further games left out: 2.";
    assert_eq!(summarize(&PLAYOK.repeat(3)).unwrap(), format!("{moves} {more}"));
    assert!(summarize(&PLAYOK.replace("a15", "a16")).unwrap_err().starts_with("Move 5 (\"a16\")"));
    assert!(
        summarize(&PLAYOK.replace("61,15", "21,8")).unwrap_err().contains("not a game of ours")
    );
}

#[test]
fn a_file_that_is_no_game_is_refused_as_such_however_large() {
    for (start, named) in [
        ("\u{fffd}PNG\r\n\u{1a}\n", ".toml, .psq and .sgf"),
        ("(Dear Ann,) x = 3", "not a game"),
        ("[package]\nname = \"x\"", "not a game"),
        ("<?xml version=\"1.0\"?>\n<database>\n<countries>", "RIF"),
        ("\u{fffd}RenLib\u{fffd}\u{3}", "Renlib"),
    ] {
        for source in [start.into(), format!("{start}{}", "é".repeat(1 << 20))] {
            assert!(summarize(&source).unwrap_err().contains(named), "{start}");
        }
    }
    assert!(summarize(&SGF.repeat(10_000)).unwrap_err().contains("too large (over 1 MiB)"));
}

#[test]
fn a_psq_tells_people_from_engines_and_either_may_be_saved_over() {
    let mut game = game_file(Position::new(Rules::sized(11, 11).unwrap()), "1,1");
    game.seated.seats.o = Seat::Computer(noughts_game::Level::Easy);
    let written = Format::Psq.write(&game).unwrap();
    assert!(written.starts_with("Piskvorky 11x11, 0:11, 0"));
    assert!(files::is_replaceable(&written));
    assert!(files::is_replaceable(&written.replace("0:11", "11:11")));
}

#[test]
fn playok_names_a_winner_only_where_no_colour_was_chosen() {
    let winner = |moves: &str| {
        let record = format!("[GameType \"61,15\"]\n\n{moves}");
        files::read(&record, BoardOptions::default()).unwrap().winner_without_a_line()
    };
    assert_eq!(winner("1. h8 h9 2. i8 1-0"), Some(Player::X));
    assert_eq!(winner("1. h8 h9 2. i8 0-1"), Some(Player::O));
    for swap in ["white 3. -- j8", "black 3. -- j8", "j8 3. a1 -- 4. white a2"] {
        assert_eq!(winner(&format!("1. h8 h9 2. i8 {swap} 1-0")), None, "{swap}");
    }
}

#[test]
fn a_rule_that_we_do_not_play_is_known_by_any_name_and_survives_an_export() {
    for name in ["Renju", "Caro", "Standard Renju", "caro standard", "Soosyrv-8", "a]b é"] {
        let record = format!("{PSQ}2,{name}");
        assert_eq!(unsupported_rule(&record).unwrap(), name);
        let opened = files::read(&record, BoardOptions::default()).unwrap();
        let export = |format: Format| format.write(&opened);
        for format in [Format::Psq, Format::Sgf] {
            let written = export(format).unwrap();
            assert_eq!(unsupported_rule(&written).unwrap(), name);
            assert!(!files::is_replaceable(&written));
        }
        assert!(export(Format::Toml).unwrap_err().localize(Lang::ENGLISH).contains(name));
    }
    for name in ["Freestyle", "Standard", "Fastgame", "Gomoku"] {
        assert_eq!(unsupported_rule(&format!("{PSQ}2,{name}")), None);
    }
}

/// Returns an SGF file of four moves, with a comment before the last.
fn sgf_with_comment(charset: &str, comment: &[u8]) -> Vec<u8> {
    let start = format!("(;GM[4]{charset}SZ[15];B[hh];W[hi];B[ii]C[");
    [start.as_bytes(), comment, b"];W[gg])"].concat()
}

#[test]
fn a_file_is_decoded_in_the_character_set_that_it_names() {
    // In the first four, a character's second byte is that of a backslash or a bracket.
    for (charset, bytes, comment) in [
        ("CA[Big5]", &b"\xa6\xa8\xa5\x5c"[..], "成功"),
        ("CA[Shift_JIS]", b"\x95\x5d\x89\xbf", "評価"),
        ("CA[sjis]", b"\x95\x5c", "表"),
        ("CA [ GBK ]", b"\x81\x5c", "乗"),
        ("CA[windows-1251]", b"\xe4\xe0", "да"),
        ("CA[ISO-8859-1]", b"bl\xe5", "blå"),
        ("CA[UTF-16]", "blå".as_bytes(), "blå"),
        ("", "blå".as_bytes(), "blå"),
    ] {
        let opened = read_file(&sgf_with_comment(charset, bytes)).unwrap();
        assert_eq!(
            (opened.seated.game.moves().len(), &opened.notes[..]),
            (4, &[][..]),
            "{charset}"
        );
        assert!(as_sgf(&opened).contains(&format!("C[{comment}]")), "{charset}");
    }
    let with_bom =
        [b"\xef\xbb\xbf".to_vec(), sgf_with_comment("CA[Big5]", "成".as_bytes())].concat();
    assert!(as_sgf(&read_file(&with_bom).unwrap()).contains("C[成]"));
}

#[test]
fn a_wrong_or_missing_character_set_never_loses_a_move_silently() {
    for (charset, bytes) in
        [("", &b"\xa5\x5c"[..]), ("CA[unheard-of]", b"\xa5\x5c"), ("CA[gb2312]", "中".as_bytes())]
    {
        let error = read_file(&sgf_with_comment(charset, bytes)).unwrap_err();
        assert!(error.contains("another character set"), "{error}");
    }
    let opened = read_file(&sgf_with_comment("", b"bl\xe5")).unwrap();
    assert_eq!(
        (opened.seated.game.moves().len(), opened.notes),
        (4, vec![Note::UnreadableText("UTF-8")])
    );
}

#[test]
fn an_assumed_rule_is_noted() {
    let notes = |source| files::read(source, BoardOptions::default()).unwrap().notes;
    for source in [PSQ, "(;SZ[15];B[hh])", "(;SZ[15]RU[];B[hh])", "(;GM[1]SZ[15]KM[0.0];B[hh])"] {
        assert_eq!(notes(source), [Note::RuleAssumed(Rule::Normal)], "{source}");
    }
    assert_eq!(notes("(;SZ[15]RU[Freestyle];B[hh])"), []);
}

#[test]
fn a_record_with_komi_is_taken_for_go_unless_it_says_otherwise() {
    assert_eq!(unsupported_rule("(;GM[1]SZ[19]KM[6.5];B[hh])").as_deref(), Some("Go"));
    assert_eq!(unsupported_rule("(;GM[4]SZ[19]KM[6.5];B[hh])"), None);
    assert_eq!(unsupported_rule("(;GM[1]SZ[19]KM[6.5]RU[Freestyle];B[hh])"), None);
}

#[test]
fn opening_stones_in_a_private_property_are_not_dropped() {
    let error = summarize("(;GM[4]SZ[15];QPR[hh,hg,jf];QSLW[ig];B[gg];W[ii])").unwrap_err();
    assert!(error.contains("opening stones are in QPR"), "{error}");
}
