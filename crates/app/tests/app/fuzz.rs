//! Damaged input for every reader. docs/architecture.md says how to run it for longer.

use noughts_app::naming::Naming;
use noughts_app::reading::BoardChoice;
use noughts_app::saved::{self, Format};
use noughts_game::Rules;
use noughts_words::Lang;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::reading::PRINTED;
use crate::records::{PLAYOK, PSQ, SET_UP, SGF, as_sgf};
use crate::seeded;

const OTHERS: [&str; 7] = [
    include_str!("../../../../tests/data/format-1.toml"),
    include_str!("../../../../tests/data/format-2.toml"),
    "https://example.org/#size=4x5&win=3&o=best&moves=2%2C2+1,1",
    "#rule=vanishing&start=X../.O./...&moves=a3",
    "1. b2 a1 2. c3 white 3. -- 1-0",
    "[[2,2],[1,1]]",
    "  a b c\n3 X . .\n2 . O .\n1 . . .",
];

/// One of the `samples`, in which a few places are overwritten, doubled or cut.
fn damaged(samples: Vec<&'static str>) -> impl Strategy<Value = String> {
    let new = "[-0-9a-eABEWXO,:;=&#%|_/. \"'x()\\[\\]\\\\\r\né❌]{0,3}|9{20}";
    let edits = prop::collection::vec((any::<Index>(), 0..6usize, prop::option::of(new)), 1..4);
    (select(samples), edits).prop_map(|(sample, edits)| {
        let mut letters: Vec<char> = sample.chars().collect();
        for (place, length, new) in edits {
            let start = place.index(letters.len() + 1);
            let old = start..letters.len().min(start + length);
            let new = new.unwrap_or_else(|| String::from_iter(&letters[old.clone()]).repeat(2));
            letters.splice(old, new.chars());
        }
        String::from_iter(letters)
    })
}

proptest! {
    #![proptest_config(seeded(5_000))]

    #[test]
    fn a_damaged_record_is_refused_or_survives_being_written(
        text in damaged(vec![PSQ, SGF, SET_UP, PLAYOK, "(;SZ[15]RU[Renju];B[hh])"]),
    ) {
        match saved::read(&text, BoardChoice::default()) {
            Ok(opened) => {
                let written = as_sgf(&opened);
                let again = saved::read(&written, BoardChoice::default()).unwrap();
                prop_assert_eq!(as_sgf(&again), written);
                prop_assert_eq!(again.unsupported_rule, opened.unsupported_rule);
                prop_assert_eq!(again.seated, opened.seated);
            }
            Err(error) => prop_assert!(error.in_words(Lang::ENGLISH).len() < 500),
        }
    }

    #[test]
    fn whatever_is_pasted_is_refused_or_survives_being_saved(
        text in damaged([PRINTED, &OTHERS].concat()),
        naming in select(&Naming::ALL),
    ) {
        match saved::pasted(&text, Rules::CLASSIC, naming) {
            Ok(opened) => {
                let written = Format::Toml.write(&opened.seated).unwrap();
                let again = saved::read(&written, BoardChoice::default());
                prop_assert_eq!(again, Ok(opened.seated.into()));
            }
            Err(error) => prop_assert!(error.in_words(Lang::ENGLISH).len() < 500),
        }
    }
}
