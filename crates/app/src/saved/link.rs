//! A saved game as the fragment of a link: `#size=4&win=3&o=hard&moves=2,2+1,1`.

use std::iter;

use noughts_game::Rules;
use noughts_game::coach::puzzle::Puzzle;
use percent_encoding::percent_decode_str;

use super::SavedError;
use super::fields::{self, Field, Fields};
use crate::naming::{Naming, size_name};
use crate::reading::{self, moves};
use crate::seat::{Seat, SeatedGame};

/// Several times the longest game.
const MOST_BYTES: usize = 16 << 10;

const PUZZLE: &str = "puzzle";
const TAG: &str = "game";
const LIVE: &str = "live";
const LONGEST_TAG: usize = 32;

/// How many signs after a link can be taken for the punctuation of a message.
const MOST_PUNCTUATION: usize = 8;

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

/// A stored link with each level spelled as [`write`] spells it, so that equal games have equal
/// links. A level with a name can also be written as its number.
pub(crate) fn with_level_names(link: &str) -> String {
    let respell = |pair: &str| match pair.split_once('=') {
        Some((key @ ("x" | "o" | "#x" | "#o"), value)) if let Some(seat) = Seat::named(value) => {
            format!("{key}={}", seat.name())
        }
        _ => pair.to_owned(),
    };
    Vec::from_iter(link.split('&').map(respell)).join("&")
}

/// The link to a puzzle is that of the game before it, with one more key. It has no solution in it.
pub fn write_puzzle(puzzle: &Puzzle) -> String {
    let game = write(&puzzle.game.clone().into());
    game.replacen('#', &format!("#{PUZZLE}&"), 1)
}

/// The link with the tag that tells one game with a friend from all others.
pub(crate) fn tagged(link: &str, tag: &str) -> String {
    link.replacen('#', &format!("#{TAG}={tag}&"), 1)
}

/// A live game is on its server, so its link has only its id.
pub fn write_live(id: &str) -> String {
    format!("#{LIVE}={id}")
}

pub fn live_id_of(link: &str) -> Option<String> {
    name_under(LIVE, link).or_else(|| name_under(LIVE, &repairs(link).next()?))
}

pub(crate) fn tag_of(link: &str) -> Option<String> {
    name_under(TAG, link)
}

fn name_under(wanted: &str, link: &str) -> Option<String> {
    let (_, tag) = pairs(link).find(|(key, _)| key == wanted)?;
    let tag = tag.chars().take_while(char::is_ascii_alphanumeric).take(LONGEST_TAG);
    Some(String::from_iter(tag)).filter(|tag| !tag.is_empty())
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
    exactly(link).or_else(|error| repairs(link).find_map(|link| exactly(&link).ok()).ok_or(error))
}

/// What a link may have been before a messenger escaped it, or a sentence went on after it.
fn repairs(link: &str) -> impl Iterator<Item = String> {
    let fragment = link.split_once('#').map_or("", |(_, fragment)| fragment);
    let fragment = percent_decode_str(fragment).decode_utf8_lossy();
    let is_more_of_it = |word: &&str| match word.as_bytes() {
        [letter, digit, ..] if letter.is_ascii_alphabetic() => digit.is_ascii_digit(),
        [digit, rest @ ..] => digit.is_ascii_digit() && rest.contains(&b','),
        [] => false,
    };
    let mut words = fragment.split('?').next().unwrap_or_default().split_whitespace();
    let words = Vec::from_iter(words.next().into_iter().chain(words.take_while(is_more_of_it)));
    // One sign at a time, since a start can end in full stops of its own.
    let shorter =
        |link: &String| link.strip_suffix(|sign: char| !sign.is_alphanumeric()).map(String::from);
    iter::successors(Some(format!("#{}", words.join(" "))), shorter).take(1 + MOST_PUNCTUATION)
}

fn exactly(link: &str) -> Result<SeatedGame, SavedError> {
    let pairs: Vec<_> = pairs(link).filter(|(key, _)| key != PUZZLE && key != TAG).collect();
    if pairs.iter().any(|(key, _)| key == LIVE) {
        return Err(SavedError::LinkToLiveGame);
    }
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
