//! The records of other programs.

use noughts::{Position, Rule, Rules};
use noughts_app::naming::size_name;
use noughts_app::reading;
use noughts_app::saved::{self, Format};
use noughts_app::seat::{SeatedGame, Seats};
use noughts_words::Lang;
use proptest::prelude::*;

use crate::{ENGLISH, seeded};

const PSQ: &str =
    "Piskvorky 20x15, 7:7, 0\r\n10,3,456\r\n20,15\r\n1,2,0\r\nfirst.zip\r\nsecond.exe\r\n-1\r\n";
const SGF: &str = "(;GM[1]SiZe[20:15]C[a (comment; B[aa\\] \u{fffd}]\n;B[jc]W[to](;B [ab]LB[aa:1][bb:2])(;B[cc](;W[dd])(;W[ee])))\nand\n(;SZ[9](;B[aa])(;B[bb]))";

/// The size, the moves and the notes.
fn read(source: &str) -> Result<String, String> {
    let opened =
        saved::read(source, Rule::Normal).map_err(|error| error.in_words(Lang::ENGLISH))?;
    let (game, notes) =
        (opened.seated.game, opened.notes.iter().map(|note| note.in_words(Lang::ENGLISH)));
    let words = [size_name(game.start().rules())]
        .into_iter()
        .chain(game.moves().iter().map(ToString::to_string));
    Ok(words.chain(notes).collect::<Vec<_>>().join(" "))
}

fn seated(start: Position, moves: &str) -> SeatedGame {
    SeatedGame {
        game: reading::game(start, moves, ENGLISH.naming).unwrap(),
        seats: Seats::default(),
    }
}

#[test]
fn records_give_the_column_first() {
    assert_eq!(read(PSQ).unwrap(), "15x20 3,10 15,20 2,1");
    let notes = "This is the main line. Variations left out: 3. This is the file's first game. Further games left out: 1.";
    assert_eq!(read(SGF).unwrap(), format!("15x20 3,10 15,20 2,1 {notes}"));

    let game = seated(Position::new(Rules::sized(15, 20).unwrap()), "3,10 15,20");
    assert_eq!(
        Format::Psq.write(&game).unwrap(),
        "Piskvorky 20x15, 11:11, 0\r\n10,3,0\r\n20,15,0\r\n-1\r\n"
    );
    assert_eq!(
        Format::Sgf.write(&game).unwrap(),
        "(;FF[4]GM[4]SZ[20:15]RU[5 in a row]\n;B[jc]\n;W[to])\n"
    );
}

#[test]
fn what_is_assumed_is_said() {
    assert!(read(&format!("{PSQ}2,Renju")).unwrap().contains("the rule \"Renju\""));
    assert_eq!(read(&format!("{PSQ}1,Freestyle")), read(PSQ));
    assert!(read("(;B[hh])").unwrap().contains("taken to be 15x15"));
}

#[test]
fn a_psq_refuses_what_it_cannot_hold() {
    let four = seated(Position::new(Rules::new(9, 9, 4).unwrap()), "1,1");
    for game in [four, seated("X../.../...".parse().unwrap(), "2,2")] {
        assert!(
            Format::Psq
                .write(&game)
                .unwrap_err()
                .in_words(Lang::ENGLISH)
                .contains("use .sgf or .toml")
        );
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
        let error = read(&source).unwrap_err();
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
        let error = read(source).unwrap_err();
        assert!(error.contains(cause), "{source:.40}: {error}");
    }
    let deep = format!("{};SZ[9]B[ab]{}", "(".repeat(500_000), ")".repeat(500_000));
    assert_eq!(read(&deep).unwrap(), "9x9 2,1");
}

#[test]
fn only_a_record_that_we_wrote_may_be_saved_over() {
    let game = seated(Position::new(Rules::CLASSIC), "1,1");
    assert!(Format::ALL.iter().all(|format| saved::is_replaceable(&format.write(&game).unwrap())));
    assert!(![PSQ, SGF, "notes"].into_iter().any(saved::is_replaceable));
}

proptest! {
    #![proptest_config(seeded(20_000))]

    /// A damaged record is refused, or else is a game that survives being written.
    #[test]
    fn no_damage_makes_a_reader_panic(
        record in prop::sample::select(vec![PSQ, SGF]),
        edits in prop::collection::vec((0..200usize, 0..4usize, "[-0-9a-cABW,:;x()\\[\\]\\\\\né]{0,3}"), 1..4),
    ) {
        let mut letters: Vec<char> = record.chars().collect();
        for (place, length, new) in edits {
            let place = place % letters.len();
            letters.splice(place..letters.len().min(place + length), new.chars());
        }
        if let Ok(opened) = saved::read(&String::from_iter(letters), Rule::Normal) {
            let again = saved::read(&Format::Sgf.write(&opened.seated).unwrap(), Rule::Normal);
            prop_assert_eq!(again, Ok(opened.seated.into()));
        }
    }
}
