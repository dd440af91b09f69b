//! Which mark is on which cell. Turns and legal moves are left to `Position`.

use crate::bits::{CellSet, has_line, has_window};
use crate::{Cell, Player, Rules};

/// The marks on a board, as two sets of cells.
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

    /// Marks `cell`, which must be empty.
    #[inline]
    pub fn put(&mut self, player: Player, cell: Cell) {
        self.usable[player.other() as usize].remove(cell.index());
    }

    /// Empties `cell`, which must hold a mark of `player`.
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
        // 3×3 fits in one word and has the same lines under every rule, so the test is a few
        // shifts.
        if rules.is_three_by_three() {
            has_window(self.marks_of(player).first_word(), Rules::CLASSIC)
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
    pub fn empty_cells(&self) -> impl Iterator<Item = Cell> + Clone + use<> {
        (self.usable[0] & self.usable[1]).iter().map(Cell::from_index)
    }
}
