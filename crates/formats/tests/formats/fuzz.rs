//! Damaged input for every reader. docs/architecture.md says how to run it for longer.

use noughts_formats::files::{self, Format, link};
use noughts_formats::notation::Notation;
use noughts_formats::parse::BoardOptions;
use noughts_game::Rules;
use noughts_i18n::Lang;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::boards::PRINTED_BOARDS;
use crate::pasted::names_an_option;
use crate::records::{PLAYOK, PSQ, SGF, SGF_WITH_SETUP, as_sgf};
use crate::seeded;

/// Valid texts to paste, besides boards: files, links and lists of moves.
const PASTED_SAMPLES: [&str; 9] = [
    include_str!("../../../../tests/data/format-1.toml"),
    include_str!("../../../../tests/data/format-2.toml"),
    include_str!("../../../../tests/data/format-3.toml"),
    "https://example.org/#size=4x5&win=3&o=best&moves=2%2C2+1,1",
    "#rule=vanishing&start=X../.O./...&moves=a3",
    "1. b2 a1 2. c3 white 3. -- 1-0",
    "1 h8 i9 2 h9 white resigns",
    "[[2,2],[1,1]]",
    "  a b c\n3 X . .\n2 . O .\n1 . . .",
];

/// Generates one of the `samples`, in which a few places are overwritten, doubled or cut.
fn damaged(samples: Vec<&'static str>) -> impl Strategy<Value = String> {
    let new = "[-0-9a-eABEWXO,:;=&#%|_/. \"'x()\\[\\]\\\\\r\né❌]{0,3}|9{20}";
    let edits = prop::collection::vec((any::<Index>(), 0..6usize, prop::option::of(new)), 1..4);
    (select(samples), edits).prop_map(|(sample, edits)| {
        let mut characters: Vec<char> = sample.chars().collect();
        for (place, length, new) in edits {
            let start = place.index(characters.len() + 1);
            let old = start..characters.len().min(start + length);
            let new = new.unwrap_or_else(|| String::from_iter(&characters[old.clone()]).repeat(2));
            characters.splice(old, new.chars());
        }
        String::from_iter(characters)
    })
}

proptest! {
    #![proptest_config(seeded(5_000))]

    #[test]
    fn a_damaged_record_is_refused_or_survives_being_written(
        text in damaged(vec![PSQ, SGF, SGF_WITH_SETUP, PLAYOK, "(;SZ[15]RU[Renju];B[hh])"]),
    ) {
        match files::read(&text, BoardOptions::default()) {
            Ok(opened) => {
                let written = as_sgf(&opened);
                let again = files::read(&written, BoardOptions::default()).unwrap();
                prop_assert_eq!(as_sgf(&again), written);
                prop_assert_eq!(again.unsupported_rule, opened.unsupported_rule);
                prop_assert_eq!(again.info, opened.info);
                prop_assert_eq!(again.seated, opened.seated);
            }
            Err(error) => prop_assert!(error.localize(Lang::ENGLISH).len() < 500),
        }
    }

    #[test]
    fn the_fast_reader_of_links_agrees_with_the_general_one(
        text in damaged(vec![
            "#size=15x15&o=best&moves=8,8+7,9+12,12",
            "#start=X../.O./...&moves=3,3+1,2",
            "#game=a-00000000&moves=2,2",
        ]),
    ) {
        prop_assert_eq!(link::read_own(&text), link::read_stored(&text));
    }

    #[test]
    fn whatever_is_pasted_is_refused_or_survives_being_saved(
        text in damaged([PRINTED_BOARDS, &PASTED_SAMPLES].concat()),
        notation in select(&Notation::ALL),
    ) {
        match files::pasted(&text, None, Rules::CLASSIC, notation) {
            Ok(opened) => {
                let written = Format::Toml.write(&opened.seated.clone().into()).unwrap();
                let again = files::read(&written, BoardOptions::default());
                prop_assert_eq!(again, Ok(opened.seated.into()));
            }
            Err(error) => {
                prop_assert!(error.localize(Lang::ENGLISH).len() < 500);
                let message = error.localize_for_page(Lang::ENGLISH);
                prop_assert!(!names_an_option(&message) || names_an_option(&text), "{message}");
            }
        }
    }
}
