//! Which mark is on which cell.

use std::num::NonZeroU8;

use super::lines::{has_line, has_window};
use super::set::CellSet;
use crate::{Cell, Player, Rules};

/// With vanishing marks: each player's last three, the oldest first, as `Cell::index` plus 1.
/// They are bytes so that a position is no larger for them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Ages([[Option<NonZeroU8>; 3]; 2]);

impl Ages {
    /// A number for each order of marks, and 0 where marks do not vanish.
    pub fn code(self) -> u64 {
        let bytes = self.0.as_flattened().iter().map(|age| age.map_or(0, NonZeroU8::get));
        bytes.fold(0, |code, byte| code << 8 | u64::from(byte))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Marks {
    /// For each player, the cells that are empty or their own. An empty cell is in both
    /// sets and a cell off the board in neither, so two sets tell everything.
    usable: [CellSet; 2],
    empty_count: u16,
    ages: Ages,
}

impl Marks {
    pub fn none(rules: Rules) -> Self {
        Self {
            usable: [rules.cells().map(Cell::index).collect(); 2],
            empty_count: rules.cell_count() as u16,
            ages: Ages::default(),
        }
    }

    /// `cell` has to be empty.
    #[inline]
    pub fn put(&mut self, player: Player, cell: Cell) {
        self.usable[player.other() as usize].remove(cell.index());
        self.empty_count -= 1;
    }

    /// Notes that the mark on `cell` is the newest of `player`, and removes a fourth one.
    pub fn keep_newest(&mut self, player: Player, cell: Cell) {
        if let Some(oldest) = self.next_to_vanish(player) {
            self.usable[player.other() as usize].insert(oldest.index());
            self.empty_count += 1;
        }
        let [_, second, third] = self.ages.0[player as usize];
        self.ages.0[player as usize] = [second, third, NonZeroU8::new(cell.index() as u8 + 1)];
    }

    pub fn next_to_vanish(&self, player: Player) -> Option<Cell> {
        self.ages.0[player as usize][0].map(|age| Cell::from_index(usize::from(age.get()) - 1))
    }

    pub fn ages(&self) -> Ages {
        self.ages
    }

    pub fn on(&self, cell: Cell) -> Option<Player> {
        match self.usable.each_ref().map(|cells| cells.contains(cell.index())) {
            [true, false] => Some(Player::X),
            [false, true] => Some(Player::O),
            _ => None,
        }
    }

    /// Whether `cell` is on the board, and has no mark.
    #[inline]
    pub fn is_free(&self, cell: Cell) -> bool {
        self.usable.iter().all(|cells| cells.contains(cell.index()))
    }

    #[inline]
    pub fn is_full(&self) -> bool {
        self.empty_count == 0
    }

    #[inline]
    pub fn has_line(&self, player: Player, rules: Rules) -> bool {
        // The classic board fits in one word, and with its rules fixed the test is a few shifts.
        if rules == Rules::CLASSIC {
            has_window(self.of(player).first_word(), Rules::CLASSIC)
        } else {
            has_line(self.of(player), rules)
        }
    }

    #[inline]
    pub fn of(&self, player: Player) -> CellSet {
        self.usable_by(player) - self.usable_by(player.other())
    }

    #[inline]
    pub fn usable_by(&self, player: Player) -> CellSet {
        self.usable[player as usize]
    }

    #[inline]
    pub fn empty_count(&self) -> usize {
        self.empty_count.into()
    }

    #[inline]
    pub fn empty_cells(&self) -> impl Iterator<Item = Cell> + Clone + use<> {
        (self.usable[0] & self.usable[1]).iter().map(Cell::from_index)
    }
}
