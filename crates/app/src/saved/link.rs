//! A saved game as the fragment of a link: `#size=4&win=3&o=hard&moves=2,2+1,1`.

use noughts_game::Rules;
use noughts_game::coach::puzzle::Puzzle;

use super::SavedError;
use super::fields::{self, Field, Fields};
use crate::naming::{Naming, size_name};
use crate::reading::{self, moves};
use crate::seat::{Seat, SeatedGame};

/// Several times the longest game.
const MOST_BYTES: usize = 16 << 10;

const PUZZLE: &str = "puzzle";

/// The fragment, with its `#`. Whatever is as usual is left out, to keep it short.
pub fn write(seated: &SeatedGame) -> String {
    let Fields { size, win, rule, x, o, start, moves, .. } = Fields::of(seated);
    let rules = seated.game.start().rules();
    let seat = |name: &str| (name != Seat::Human.name()).then(|| name.to_owned());
    let pairs = [
        ("size", (size != size_name(Rules::CLASSIC)).then_some(size)),
        (
            "win",
            (reading::resized(rules, rules.rows(), rules.columns()) != Some(rules))
                .then(|| win.to_string()),
        ),
        ("rule", rule.map(String::from)),
        ("x", seat(x)),
        ("o", seat(o)),
        ("start", start),
        ("moves", Some(moves.join("+"))),
    ];
    // None of these values needs escaping in a fragment, and people can read them better so.
    let pairs = pairs.into_iter().filter_map(|(key, value)| Some(format!("{key}={}", value?)));
    format!("#{}", pairs.collect::<Vec<_>>().join("&"))
}

/// The link to a puzzle is that of the game before it, with one more key. It has no solution in it.
pub fn write_puzzle(puzzle: &Puzzle) -> String {
    let game = write(&puzzle.game.clone().into());
    game.replacen('#', &format!("#{PUZZLE}&"), 1)
}

pub fn is_puzzle(link: &str) -> bool {
    pairs(link).any(|(key, _)| key == PUZZLE)
}

fn pairs(link: &str) -> form_urlencoded::Parse<'_> {
    form_urlencoded::parse(
        link.trim().split_once('#').map_or("", |(_, fragment)| fragment).as_bytes(),
    )
}

/// Whether `text` is meant as a link, be it a good one or not.
pub fn is_link(text: &str) -> bool {
    text.contains("://") || text.split_once('#').is_some_and(|(_, fragment)| fragment.contains('='))
}

/// Reads a whole link, or just its fragment.
pub fn read(link: &str) -> Result<SeatedGame, SavedError> {
    game_in(link).map_err(|error| SavedError::InLink(Box::new(error)))
}

/// As [`read`], where the player does not know that it is a link.
pub(crate) fn game_in(link: &str) -> Result<SeatedGame, SavedError> {
    if link.len() > MOST_BYTES {
        return Err(SavedError::LinkTooLong);
    }
    let pairs: Vec<_> = pairs(link).filter(|(key, _)| key != PUZZLE).collect();
    if pairs.is_empty() {
        return Err(SavedError::LinkWithoutGame);
    }
    let size = pairs.iter().find(|(key, _)| key == "size");
    let size = size.and_then(|(_, size)| reading::size(size).ok()).unwrap_or(Rules::CLASSIC);
    let mut fields = Vec::new();
    for (place, (key, value)) in pairs.iter().enumerate() {
        if pairs[..place].iter().any(|(earlier, _)| earlier == key) {
            return Err(SavedError::RepeatedKey(key.to_string()));
        }
        let texts = if key == "moves" {
            moves::split(value, Naming::USUAL, size)
        } else {
            vec![value.to_string()]
        };
        let field = |text| Field { key: key.to_string(), text: Some(text), place };
        fields.extend(texts.into_iter().map(field));
    }
    fields::read(&fields).map_err(|(_, error)| error)
}
