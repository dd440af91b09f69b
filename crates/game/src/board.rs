//! Which mark is on which cell. A board knows no turns and refuses nothing: `position` has the rules.

use crate::bits::{CellSet, has_line, has_window};
use crate::{Cell, Player, Rules};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Board {
    /// For each player, the cells that are empty or their own. An empty cell is in both
    /// sets and a cell off the board in neither, so two sets tell everything.
    usable: [CellSet; 2],
}

impl Board {
    pub fn empty(rules: Rules) -> Self {
        Self { usable: [rules.cells().map(Cell::index).collect(); 2] }
    }

    /// `cell` has to be empty.
    #[inline]
    pub fn put(&mut self, player: Player, cell: Cell) {
        self.usable[player.other() as usize].remove(cell.index());
    }

    /// `cell` has to hold a mark of `player`.
    pub fn remove(&mut self, player: Player, cell: Cell) {
        self.usable[player.other() as usize].insert(cell.index());
    }

    pub fn mark(&self, cell: Cell) -> Option<Player> {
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
    pub fn has_line(&self, player: Player, rules: Rules) -> bool {
        // 3×3 fits in one word and has the same lines under every rule, so the test is a few shifts.
        if rules.is_three_by_three() {
            has_window(self.of(player).first_word(), Rules::CLASSIC)
        } else {
            self.has_line_on_any_board(player, rules)
        }
    }

    #[inline(never)] // It would crowd the code that plays on 3×3.
    fn has_line_on_any_board(&self, player: Player, rules: Rules) -> bool {
        has_line(self.of(player), rules)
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
    pub fn empty_cells(&self) -> impl Iterator<Item = Cell> + Clone + use<> {
        (self.usable[0] & self.usable[1]).iter().map(Cell::from_index)
    }
}
