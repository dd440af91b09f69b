//! A saved game as the fragment of a link: `#size=4&win=3&o=hard&moves=2,2+1,1`.

use std::borrow::Cow;
use std::iter;

use noughts_game::coach::puzzle::Puzzle;
use noughts_game::{Cell, Rules};
use percent_encoding::percent_decode_str;
use siphasher::sip::SipHasher13;

use super::FormatError;
use super::fields::{FORMAT_WITH_RULE, Field, FieldReader, GAME_KEYS, GameValues};
use crate::info::leading_id;
use crate::notation::{Notation, size_name};
use crate::parse::{self, moves};
use crate::seat::{Seat, SeatedGame};

/// The longest link that is read. The longest game needs a fraction of this.
const MAX_BYTES: usize = 16 << 10;

/// The key that poses the position as a puzzle.
const PUZZLE_KEY: &str = "puzzle";
/// The key of a game with a friend. Its value is `TAG-CHECKSUM`, or in older links only `TAG`.
const TAG_KEY: &str = "game";
/// The key for a live game's id.
const LIVE_KEY: &str = "live";

const CHECKSUM_DIGITS: usize = 8;

/// How many characters after a link may be ignored as the punctuation of a message.
const MAX_TRAILING_PUNCTUATION: usize = 8;

/// Returns the fragment, with its `#`. Default values are left out, to keep it short.
pub fn write(seated: &SeatedGame) -> String {
    let GameValues { size, win, rule, x, o, start, moves, .. } = GameValues::new(seated);
    let rules = seated.game.start().rules();
    let has_default_line = parse::change_size(rules, rules.rows(), rules.columns()) == Some(rules);
    let unless_human = |name: &str| (name != Seat::Human.name()).then(|| name.to_owned());
    let pairs = [
        ("size", (size != size_name(Rules::CLASSIC)).then_some(size)),
        ("win", (!has_default_line).then(|| win.to_string())),
        ("rule", rule.map(String::from)),
        ("x", unless_human(x)),
        ("o", unless_human(o)),
        ("start", start),
        ("moves", Some(moves.join("+"))),
    ];
    // None of these values needs escaping in a fragment, and they are easier to read without.
    let pairs = pairs.into_iter().filter_map(|(key, value)| Some(format!("{key}={}", value?)));
    format!("#{}", pairs.collect::<Vec<_>>().join("&"))
}

/// Rewrites a stored link with each level spelled as [`write()`] spells it, so that equal games have
/// equal links. A level with a name can also be written as its number.
pub fn with_level_names(link: &str) -> String {
    let respell = |pair: &str| match pair.split_once('=') {
        Some((key @ ("x" | "o" | "#x" | "#o"), value))
            if let Some(seat) = Seat::from_name(value) =>
        {
            format!("{key}={}", seat.name())
        }
        _ => pair.to_owned(),
    };
    link.split('&').map(respell).collect::<Vec<_>>().join("&")
}

/// Returns the link to the game that leads up to the puzzle. It does not contain the solution.
pub fn write_puzzle(puzzle: &Puzzle) -> String {
    write(&puzzle.game.clone().into()).replacen('#', &format!("#{PUZZLE_KEY}&"), 1)
}

/// Returns the link to send to a friend, with the tag that identifies the game and a checksum.
///
/// Those two come first, so that no cut can remove them and leave a game. Releases without
/// checksums read the tag up to the `-`.
pub fn write_tagged(seated: &SeatedGame, tag: &str) -> String {
    let tag = leading_id(tag).unwrap_or_default();
    let checksum = checksum(seated, &tag);
    write(seated).replacen('#', &format!("#{TAG_KEY}={tag}-{checksum}&"), 1)
}

/// Returns the first 32 bits of SipHash-1-3 with a key of zeros, in hexadecimal.
///
/// Links that have been sent must keep opening, so neither the hash nor its input may ever change.
/// The input describes the game and not the link's text, which messengers may spell differently.
fn checksum(SeatedGame { game, seats }: &SeatedGame, tag: &str) -> String {
    let rules = game.start().rules();
    let [x, o] =
        [seats.x, seats.o].map(|seat| if seat == Seat::Human { "human" } else { "computer" });
    let (line_length, rule, start) = (rules.line_length(), rules.rule().name(), game.start());
    let mut input = format!("{tag} {line_length} {rule} {x} {o} {start}");
    for cell in game.moves() {
        input += &format!(" {cell}");
    }
    let hash = SipHasher13::new().hash(input.as_bytes());
    format!("{:0CHECKSUM_DIGITS$x}", hash >> 32)
}

/// A live game is kept on its server, so its link has only its id.
pub fn write_live(id: &str) -> String {
    format!("#{LIVE_KEY}={id}")
}

/// Returns the id of the live game that the link is for, if it is for one.
pub fn live_id_of(link: &str) -> Option<String> {
    leading_id(&value_of(LIVE_KEY, link)?)
}

/// Returns the tag of a game with a friend, without the checksum.
pub fn tag_of(link: &str) -> Option<String> {
    leading_id(&value_of(TAG_KEY, link)?)
}

fn checksum_of(link: &str) -> Option<String> {
    let checksum = leading_id(value_of(TAG_KEY, link)?.split_once('-')?.1)?;
    let is_checksum =
        checksum.len() == CHECKSUM_DIGITS && checksum.bytes().all(|byte| byte.is_ascii_hexdigit());
    is_checksum.then(|| checksum.to_ascii_lowercase())
}

/// Returns the value of `wanted_key`, also from a link in which a messenger has escaped the `=`.
fn value_of(wanted_key: &str, link: &str) -> Option<String> {
    let find = |link: &str| {
        pairs(link).find(|(key, _)| key == wanted_key).map(|(_, value)| value.into_owned())
    };
    find(link).or_else(|| find(&repairs(link).next()?))
}

pub fn is_puzzle(link: &str) -> bool {
    pairs(link).any(|(key, _)| key == PUZZLE_KEY)
}

/// Returns the keys and values after the `#`, unescaped.
fn pairs(link: &str) -> form_urlencoded::Parse<'_> {
    let fragment = link.trim().split_once('#').map_or("", |(_, fragment)| fragment);
    form_urlencoded::parse(fragment.as_bytes())
}

/// Returns whether `text` is meant as a link, valid or not.
pub fn is_link(text: &str) -> bool {
    text.contains("://") || text.split_once('#').is_some_and(|(_, fragment)| fragment.contains('='))
}

/// Reads a whole link, or just its fragment. An error says that a link could not be opened.
pub fn read(link: &str) -> Result<SeatedGame, FormatError> {
    read_stored(link).map_err(|error| FormatError::InLink(Box::new(error)))
}

/// Reads a link as [`read`] does, but an error gives only its cause. This is for stored games,
/// which the player does not know to be links.
pub fn read_stored(link: &str) -> Result<SeatedGame, FormatError> {
    if link.len() > MAX_BYTES {
        return Err(FormatError::LinkTooLong);
    }
    let tag = tag_of(link).unwrap_or_default();
    let expected_checksum = checksum_of(link);
    let read_and_verify = |link: &str| {
        let seated = read_as_written(link)?;
        match &expected_checksum {
            Some(expected) if *expected != checksum(&seated, &tag) => Err(FormatError::LinkDamaged),
            _ => Ok(seated),
        }
    };
    let error = match read_and_verify(link) {
        Ok(seated) => return Ok(seated),
        Err(error) => error,
    };
    if let Some(seated) = repairs(link).find_map(|repaired| read_and_verify(&repaired).ok()) {
        return Ok(seated);
    }
    Err(match error {
        FormatError::NewerFormat { .. } => error,
        // A link with a checksum was valid when it was written, whatever is wrong with it now.
        _ if expected_checksum.is_some() => FormatError::LinkDamaged,
        FormatError::LinkWithoutGame if !tag.is_empty() => FormatError::LinkDamaged,
        _ => error,
    })
}

/// Reads a fragment that [`write()`] returned, several times faster than [`read_stored`]. Any other
/// text is handed to that function, so the two always give the same result.
pub fn read_own(link: &str) -> Result<SeatedGame, FormatError> {
    match read_canonical(link) {
        Some(seated) => Ok(seated),
        None => read_stored(link),
    }
}

/// Reads a fragment that ends in moves spelled as `8,8+7,9`, without the general parser for lists.
fn read_canonical(link: &str) -> Option<SeatedGame> {
    let (settings, moves) = link.split_once("moves=")?;
    let moves_are_last_key =
        settings == "#" || (settings.starts_with('#') && settings.ends_with('&'));
    // A tag may come with a checksum, which only the general reader verifies.
    let may_have_tag = settings.contains(TAG_KEY) || settings.contains('%');
    if !moves_are_last_key || may_have_tag || link.len() > MAX_BYTES {
        return None;
    }
    let mut seated = read_as_written(&format!("{settings}moves=")).ok()?;
    let rules = seated.game.start().rules();
    for written in moves.split_terminator('+') {
        seated.game.play(parse_canonical_cell(written, rules)?).ok()?;
    }
    Some(seated)
}

fn parse_canonical_cell(written: &str, rules: Rules) -> Option<Cell> {
    let (row, column) = written.split_once(',')?;
    let from_zero = |number: &str| number.parse::<usize>().ok()?.checked_sub(1);
    rules.cell(from_zero(row)?, from_zero(column)?)
}

/// Returns what the link may have been before a messenger escaped it or a sentence went on after
/// it. The longest candidate comes first.
fn repairs(link: &str) -> impl Iterator<Item = String> {
    let fragment = link.split_once('#').map_or("", |(_, fragment)| fragment);
    let unescaped = percent_decode_str(fragment).decode_utf8_lossy();
    let without_query = unescaped.split('?').next().unwrap_or_default();
    let mut words = without_query.split_whitespace();
    let mut repaired = format!("#{}", words.next().unwrap_or_default());
    for word in words.take_while(|word| looks_like_a_move(word)) {
        repaired += &format!(" {word}");
    }
    // Punctuation is removed one character at a time, since `start` can end in full stops of its own.
    let without_last_punctuation = |link: &String| {
        link.strip_suffix(|character: char| !character.is_alphanumeric()).map(String::from)
    };
    iter::successors(Some(repaired), without_last_punctuation).take(1 + MAX_TRAILING_PUNCTUATION)
}

/// Returns whether the word starts like `h8` or `8,8`.
fn looks_like_a_move(word: &str) -> bool {
    match word.as_bytes() {
        [letter, digit, ..] if letter.is_ascii_alphabetic() => digit.is_ascii_digit(),
        [digit, rest @ ..] => digit.is_ascii_digit() && rest.contains(&b','),
        [] => false,
    }
}

/// Reads the link without repairing it or verifying its checksum.
fn read_as_written(link: &str) -> Result<SeatedGame, FormatError> {
    let pairs: Vec<_> =
        pairs(link).filter(|(key, _)| key != PUZZLE_KEY && key != TAG_KEY).collect();
    if pairs.iter().any(|(key, _)| key == LIVE_KEY) {
        return Err(FormatError::LinkToLiveGame);
    }
    if pairs.is_empty() {
        return Err(FormatError::LinkWithoutGame);
    }
    let reader = FieldReader { fields: &to_fields(&pairs)? };
    reader
        .format(FORMAT_WITH_RULE)
        .and_then(|_| reader.check_keys(&GAME_KEYS))
        .and_then(|()| reader.game())
        .map_err(|field_error| field_error.error)
}

/// Converts each pair to a field, and the list of moves to a field for each move.
fn to_fields(pairs: &[(Cow<str>, Cow<str>)]) -> Result<Vec<Field>, FormatError> {
    let size = pairs.iter().find(|(key, _)| key == "size");
    let size = size.and_then(|(_, size)| parse::size(size).ok()).unwrap_or(Rules::CLASSIC);
    let mut fields = Vec::new();
    for (index, (key, value)) in pairs.iter().enumerate() {
        if pairs[..index].iter().any(|(earlier_key, _)| earlier_key == key) {
            return Err(FormatError::RepeatedKey(key.to_string()));
        }
        let field = |text| Field { key: key.to_string(), text: Some(text), offset: 0 };
        if key == "moves" {
            fields.extend(moves::split(value, Notation::DEFAULT, size).into_iter().map(field));
        } else {
            fields.push(field(value.to_string()));
        }
    }
    Ok(fields)
}
