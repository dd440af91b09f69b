//! With vanishing marks: the order in which the marks on the board were made.

use std::num::NonZeroU8;

use crate::{Cell, Player};

/// Each player's last three marks, the oldest first, as `Cell::index` plus 1. Under the other rules
/// there are none. They are bytes so that a position is no larger for them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Ages([[Option<NonZeroU8>; 3]; 2]);

impl Ages {
    /// The mark that a fourth would push out.
    pub fn oldest_of_three(self, player: Player) -> Option<Cell> {
        self.0[player as usize][0].map(|age| Cell::from_index(usize::from(age.get()) - 1))
    }

    pub fn add(&mut self, player: Player, cell: Cell) {
        let [_, second, third] = self.0[player as usize];
        self.0[player as usize] = [second, third, NonZeroU8::new(cell.index() as u8 + 1)];
    }

    /// A number for each order of marks, and 0 for none.
    pub fn code(self) -> u64 {
        let bytes = self.0.as_flattened().iter().map(|age| age.map_or(0, NonZeroU8::get));
        bytes.fold(0, |code, byte| code << 8 | u64::from(byte))
    }
}
