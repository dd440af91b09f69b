//! The checksum in a link for a friend.

use noughts_formats::files::{FormatError, link};
use noughts_formats::seat::SeatedGame;
use noughts_i18n::Lang;

const TAG: &str = "5f3a9c01b7e2";
const GAMES: [&str; 4] = [
    "#size=15x15&moves=8,8+7,9+12,12+8,12",
    "#size=12x14&win=4&rule=exact&moves=1,11",
    "#start=X../.O./...&moves=3,3",
    "#size=15x15&moves=",
];

fn game(fragment: &str) -> SeatedGame {
    link::read(fragment).unwrap()
}

fn damaged() -> Result<SeatedGame, FormatError> {
    Err(FormatError::InLink(Box::new(FormatError::LinkDamaged)))
}

/// Links that have been sent must open in every later release. The expected checksum is from
/// another implementation of SipHash-1-3.
#[test]
fn the_checksum_never_changes() {
    let written = link::write_tagged(&game("#moves=2,2+1,1"), TAG);
    assert_eq!(written, "#game=5f3a9c01b7e2-89e1bbad&moves=2,2+1,1");
    assert_eq!(link::tag_of(&written).as_deref(), Some(TAG));
}

#[test]
fn a_link_that_is_cut_anywhere_is_never_another_game() {
    for fragment in GAMES {
        let whole = link::write_tagged(&game(fragment), TAG);
        for length in "#game=5".len()..whole.len() {
            for after in ["", "…", ". Your turn!"] {
                let cut = format!("{}{after}", &whole[..length]);
                let read = link::read(&cut);
                // Cutting only an empty list of moves leaves the game whole.
                let is_whole = fragment.ends_with('=') && read == Ok(game(fragment));
                assert!(is_whole || read == damaged(), "{cut}: {read:?}");
            }
        }
    }
}

#[test]
fn a_changed_link_is_refused_with_what_to_do() {
    let whole = link::write_tagged(&game(GAMES[0]), TAG);
    for (old, new) in [
        ("7,9", "7,8"),
        ("8,12", "8,12+1,1"),
        ("15x15", "15x16"),
        ("&moves", "&win=4&moves"),
        ("&moves", "&rule=exact&moves"),
        ("&moves", "&o=easy&moves"),
        ("=5f3a", "=6f3a"),
    ] {
        assert_eq!(link::read(&whole.replace(old, new)), damaged(), "{new}");
    }
    assert_eq!(
        damaged().unwrap_err().localize(Lang::ENGLISH),
        "Could not open the link: it was cut short or changed. Ask your friend to send it again."
    );
}

#[test]
fn a_link_with_a_checksum_survives_a_messenger() {
    for fragment in GAMES {
        let whole = link::write_tagged(&game(fragment), TAG);
        let escaped = whole.replace('+', "%2B").replace(',', "%2C");
        let all_escaped = escaped.replace('=', "%3D").replace('&', "%26");
        for written in [whole.replace('+', " "), whole, escaped, all_escaped] {
            for after in ["", ".", ").", " your turn", "?fbclid=x"] {
                let text = format!("https://example.org/{written}{after}");
                assert_eq!(link::read(&text), Ok(game(fragment)), "{text}");
                assert_eq!(link::tag_of(&text).as_deref(), Some(TAG), "{text}");
            }
        }
    }
}

#[test]
fn a_link_without_a_checksum_still_opens() {
    for tag in ["a", "my-game", TAG] {
        assert_eq!(link::read(&format!("#game={tag}&moves=2,2")), Ok(game("#moves=2,2")));
    }
}
