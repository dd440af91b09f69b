//! With vanishing marks: the order in which the marks on the 3×3 board were made.

use crate::{Cell, Place, Player};

/// A mark is stored in this many bits, as its place in reading order from 1, or as 0 for none. That
/// keeps a `Position` small enough to copy quickly.
const BITS_PER_MARK: usize = 4;

/// Each player's last three marks, with the oldest in the lowest bits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct MarkAges([u16; 2]);

impl MarkAges {
    /// The mark that `player`'s next move removes, or `None` while they have fewer than three.
    pub fn oldest_of_three(self, player: Player) -> Option<Cell> {
        self.mark(player, 0)
    }

    /// Records a new mark, and forgets the oldest if there were three.
    pub fn add(&mut self, player: Player, cell: Cell) {
        let number = Place::within_board(cell) as u16 + 1;
        let marks = &mut self.0[player as usize];
        *marks = *marks >> BITS_PER_MARK | number << (2 * BITS_PER_MARK);
    }

    /// Packs the ages into one number, which is 0 if there are no marks.
    pub fn to_bits(self) -> u64 {
        let marks = [Player::X, Player::O].map(|player| [0, 1, 2].map(|i| self.mark(player, i)));
        let byte = |mark: &Option<Cell>| mark.map_or(0, |cell| cell.index() as u64 + 1);
        marks.as_flattened().iter().fold(0, |bits, mark| bits << 8 | byte(mark))
    }

    /// One of `player`'s last three marks, counted from 0 for the oldest.
    fn mark(self, player: Player, index: usize) -> Option<Cell> {
        let number = usize::from(self.0[player as usize]) >> (index * BITS_PER_MARK);
        let place = Place::ALL.get((number % (1 << BITS_PER_MARK)).checked_sub(1)?)?;
        Some(Cell::at(place.row(), place.column()))
    }
}
