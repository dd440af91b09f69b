//! With vanishing marks: the order in which the marks on the board were made.

use std::num::NonZeroU8;

use crate::{Cell, Player};

/// Each player's last three marks, oldest first. Under the other rules there are none.
///
/// A mark is stored as its `Cell::index` plus 1, in one byte, which keeps a `Position` small.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct MarkAges([[Option<NonZeroU8>; 3]; 2]);

impl MarkAges {
    /// The mark that `player`'s next move removes, or `None` while they have fewer than three.
    pub fn oldest_of_three(self, player: Player) -> Option<Cell> {
        self.0[player as usize][0].map(|age| Cell::from_index(usize::from(age.get()) - 1))
    }

    /// Records a new mark, and forgets the oldest if there were three.
    pub fn add(&mut self, player: Player, cell: Cell) {
        let [_, second, third] = self.0[player as usize];
        self.0[player as usize] = [second, third, NonZeroU8::new(cell.index() as u8 + 1)];
    }

    /// Packs the ages into one number, which is 0 if there are no marks.
    pub fn to_bits(self) -> u64 {
        let bytes = self.0.as_flattened().iter().map(|age| age.map_or(0, NonZeroU8::get));
        bytes.fold(0, |bits, byte| bits << 8 | u64::from(byte))
    }
}
