//! Which mark is on which cell of one plain board. Turns are left to `Position`.

use crate::ages::MarkAges;
use crate::bits::{CellSet, has_line};
use crate::place::Places;
use crate::{Cell, PlayError, Player, Rules};

/// The marks on a board, as two sets of cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Grid {
    /// For each player, the cells that are empty or their own. An empty cell is in both
    /// sets and a cell off the board in neither, so two sets tell everything.
    usable: [CellSet; 2],
    empty_count: u16,
    /// The order of the marks, if they vanish.
    ages: Option<MarkAges>,
}

impl Grid {
    pub fn empty(rules: Rules) -> Self {
        Self {
            usable: [rules.cells().map(Cell::index).collect(); 2],
            empty_count: rules.cell_count() as u16,
            ages: rules.rule().has_vanishing_marks().then(MarkAges::default),
        }
    }

    /// A move needs a cell that is on the board, and has no mark.
    #[inline]
    pub fn check(&self, cell: Cell) -> Result<(), PlayError> {
        match self.usable.each_ref().map(|cells| cells.contains(cell.index())) {
            [true, true] => Ok(()),
            [false, false] => Err(PlayError::OffBoard),
            _ => Err(PlayError::Taken),
        }
    }

    /// Marks `cell`, which must be empty.
    #[inline]
    pub fn put(&mut self, player: Player, cell: Cell) {
        self.usable[player.other() as usize].remove(cell.index());
        self.empty_count -= 1;
        if self.ages.is_some() {
            self.keep_three_marks(player, cell);
        }
    }

    /// Removes `player`'s oldest mark if `newest` is their fourth.
    #[inline(never)] // Inlining this would slow down the other rules.
    fn keep_three_marks(&mut self, player: Player, newest: Cell) {
        let Some(ages) = &mut self.ages else { return };
        if let Some(oldest) = ages.oldest_of_three(player) {
            self.usable[player.other() as usize].insert(oldest.index());
            self.empty_count += 1;
        }
        ages.add(player, newest);
    }

    pub fn mark(&self, cell: Cell) -> Option<Player> {
        match self.usable.each_ref().map(|cells| cells.contains(cell.index())) {
            [true, false] => Some(Player::X),
            [false, true] => Some(Player::O),
            _ => None,
        }
    }

    #[inline]
    pub fn has_line(&self, player: Player, rules: Rules) -> bool {
        // 3×3 has the same lines under every rule, so they can be looked up.
        if rules.is_three_by_three() {
            Places::of_three_by_three(self.marks_of(player)).has_line()
        } else {
            self.has_line_on_any_board(player, rules)
        }
    }

    #[inline(never)] // Inlining this would slow down the path for 3×3.
    fn has_line_on_any_board(&self, player: Player, rules: Rules) -> bool {
        has_line(self.marks_of(player), rules)
    }

    /// The cells that `player` has marked.
    #[inline]
    pub fn marks_of(&self, player: Player) -> CellSet {
        self.usable_by(player) - self.usable_by(player.other())
    }

    /// The cells that are empty or marked by `player`.
    #[inline]
    pub fn usable_by(&self, player: Player) -> CellSet {
        self.usable[player as usize]
    }

    #[inline]
    pub fn empty_cells(&self) -> CellSet {
        self.usable[0] & self.usable[1]
    }

    #[inline]
    pub fn empty_count(&self) -> usize {
        self.empty_count.into()
    }

    pub fn ages(&self) -> Option<MarkAges> {
        self.ages
    }
}
