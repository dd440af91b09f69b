//! The ids of games in the list.
//!
//! Some ids are derived from a game's contents, so that migrating or restoring it a second time
//! finds it already there. Ids are stored, so neither the hash nor its input may ever change.

use noughts_game::Cell;
use siphasher::sip::SipHasher13;

use crate::score::Score;

/// Ends a text among the hashed bytes. It never occurs in UTF-8.
const END_OF_TEXT: u8 = 0xff;

/// The id of a new game.
pub(crate) fn from_seed(seed: u64) -> String {
    hash(&seed.to_le_bytes())
}

/// A new id for a backup's game, whose own id is taken by a game here that has other moves.
/// `moves` end with the first one that differs, so a later backup of it gets the same id.
pub(super) fn from_divergence(id: &str, moves: &[Cell]) -> String {
    let moves = Vec::from_iter(moves.iter().map(Cell::to_string));
    hash(format!("{id} {}", moves.join(" ")).as_bytes())
}

/// The id of a game of storage format 1, which had none.
pub(super) fn from_format_1(link: &str, undone: u32, score: Score) -> String {
    let counts = [score.x, score.o, score.draws];
    let numbers = [undone, counts.len() as u32].into_iter().chain(counts);
    let mut bytes = [link.as_bytes(), &[END_OF_TEXT]].concat();
    bytes.extend(numbers.flat_map(u32::to_le_bytes));
    hash(&bytes)
}

/// The first 48 bits of SipHash-1-3 with a key of zeros, in hexadecimal.
fn hash(bytes: &[u8]) -> String {
    format!("{:012x}", SipHasher13::new().hash(bytes) >> 16)
}
