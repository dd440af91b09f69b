//! A board that knows, for every empty cell, what each player would make there.

use super::prospect::{Prospect, Shapes, Threat};
use super::shape::Shape;
use crate::bits::{Bits, CellSet, scramble};
use crate::cell::{INDEX_COUNT, MAX_SIDE, STEPS};
use crate::{Cell, Player, Position, Rules};

/// Up to this length of line, there are few enough windows to remember their shapes.
const LONGEST_REMEMBERED: usize = 5;

/// A move changes only the cells in line with it, so only those are looked at again.
pub(crate) struct Grid {
    turn: Player,
    line_length: usize,
    hash: u64,
    empty: CellSet,
    /// By direction, line and player: the cells that are empty or that player's own.
    /// They start at bit `MAX_SIDE`, so that a window can hang over the edge.
    usable: [[[u64; 2]; 2 * MAX_SIDE]; 4],
    shapes: [[Shapes; 2]; INDEX_COUNT],
    prospects: [[Prospect; 2]; INDEX_COUNT],
    by_threat: [[CellSet; Threat::COUNT]; 2],
    worth: [i32; 2],
    remembered: Vec<Option<[Shape; 2]>>,
}

impl Grid {
    pub fn new(position: &Position) -> Self {
        let rules = position.rules();
        let length = rules.line_length();
        let windows = if length <= LONGEST_REMEMBERED { 1 << (4 * length - 2) } else { 0 };
        let mut grid = Self {
            turn: position.turn(),
            line_length: length,
            hash: 0,
            empty: position.legal_moves().map(Cell::index).collect(),
            usable: [[[0; 2]; 2 * MAX_SIDE]; 4],
            shapes: [[Shapes::default(); 2]; INDEX_COUNT],
            prospects: [[Prospect::NONE; 2]; INDEX_COUNT],
            by_threat: [[CellSet::EMPTY; Threat::COUNT]; 2],
            worth: [0; 2],
            remembered: vec![None; windows],
        };
        for cell in rules.cells() {
            for player in [Player::X, Player::O] {
                if position.mark(cell) != Some(player.other()) {
                    grid.toggle_usable(player, cell);
                }
            }
        }
        position.legal_moves().for_each(|cell| grid.update_around(cell, 0));
        grid
    }

    pub fn turn(&self) -> Player {
        self.turn
    }

    pub fn line_length(&self) -> usize {
        self.line_length
    }

    pub fn empty(&self) -> CellSet {
        self.empty
    }

    /// Two positions may share a hash, so no proof may rest on it.
    pub fn hash(&self) -> u64 {
        self.hash ^ self.turn as u64
    }

    pub fn prospect(&self, player: Player, cell: Cell) -> Prospect {
        self.prospects[cell.index()][player as usize]
    }

    /// The worth of all the empty cells to `player`.
    pub fn worth(&self, player: Player) -> i32 {
        self.worth[player as usize]
    }

    /// The cells where `player` would make just this threat.
    pub fn making(&self, player: Player, threat: Threat) -> CellSet {
        self.by_threat[player as usize][threat as usize]
    }

    /// The cells where `player` would make this threat or a greater one.
    pub fn making_at_least(&self, player: Player, threat: Threat) -> CellSet {
        let sets = &self.by_threat[player as usize][threat as usize..];
        sets.iter().fold(CellSet::EMPTY, |all, &cells| all | cells)
    }

    /// The cells that share a live line with a mark of either player.
    pub fn in_line_with_marks(&self) -> CellSet {
        self.empty - (self.making(Player::X, Threat::None) & self.making(Player::O, Threat::None))
    }

    /// How good a move looks to the player whose turn it is: it builds, and it blocks.
    fn appeal(&self, cell: Cell) -> i32 {
        let worth = |player| i32::from(self.prospect(player, cell).worth);
        3 * worth(self.turn) + worth(self.turn.other())
    }

    /// `cells`, the most appealing first.
    pub fn ranked(&self, cells: CellSet) -> Vec<Cell> {
        // Sorting plain numbers is several times quicker than sorting by a key.
        const SPAN: i32 = INDEX_COUNT.next_power_of_two() as i32;
        let key = |index: usize| index as i32 - SPAN * self.appeal(Cell::from_index(index));
        let mut keys = Vec::with_capacity(cells.len());
        keys.extend(cells.iter().map(key));
        keys.sort_unstable();
        keys.into_iter().map(|key| Cell::from_index(key.rem_euclid(SPAN) as usize)).collect()
    }

    /// Slower than `ranked`, for the root of a search, where whole areas may look alike.
    pub fn sort_by_appeal_and_centre(&self, cells: &mut [Cell], rules: Rules) {
        cells.sort_by_key(|&cell| (-self.appeal(cell), cell.distance(rules.centre())));
    }

    /// Plays on the empty `cell`, looks, and takes the move back.
    pub fn trying<T>(&mut self, cell: Cell, look: impl FnOnce(&mut Self) -> T) -> T {
        self.play(cell);
        let seen = look(self);
        self.undo(cell);
        seen
    }

    pub fn play(&mut self, cell: Cell) {
        self.empty.remove(cell.index());
        self.set_prospect(cell.index(), 0, Prospect::NONE);
        self.set_prospect(cell.index(), 1, Prospect::NONE);
        self.shapes[cell.index()] = Default::default();
        self.toggle_mark(cell);
        self.pass();
    }

    pub fn undo(&mut self, cell: Cell) {
        self.pass();
        self.empty.insert(cell.index());
        self.toggle_mark(cell);
    }

    pub fn pass(&mut self) {
        self.turn = self.turn.other();
    }

    fn toggle_mark(&mut self, cell: Cell) {
        self.hash ^= scramble((2 * cell.index() + self.turn as usize + 1) as u64);
        self.toggle_usable(self.turn.other(), cell);
        self.update_around(cell, self.line_length - 1);
    }

    fn toggle_usable(&mut self, player: Player, cell: Cell) {
        for (direction, (line, bit)) in places(cell).into_iter().enumerate() {
            self.usable[direction][line][player as usize] ^= 1 << bit;
        }
    }

    /// Looks again at the empty cells in line with `cell`, up to `distance` away.
    fn update_around(&mut self, cell: Cell, distance: usize) {
        let reach = self.line_length - 1;
        let [window, near] = [reach, distance].map(|half| (1 << (2 * half + 1)) - 1);
        for (direction, (line, centre)) in places(cell).into_iter().enumerate() {
            let [x, o] = self.usable[direction][line];
            for bit in Bits([x & o & near << (centre - distance)]).iter() {
                let index = cell.index() + bit * STEPS[direction] - centre * STEPS[direction];
                let shapes =
                    self.shapes_in(x >> (bit - reach) & window, o >> (bit - reach) & window);
                for (player, shape) in shapes.into_iter().enumerate() {
                    let shapes = self.shapes[index][player].with(direction, shape);
                    self.shapes[index][player] = shapes;
                    self.set_prospect(index, player, shapes.prospect());
                }
            }
        }
    }

    /// Both players' shapes, from the cells that each can use in one window.
    fn shapes_in(&mut self, x: u64, o: u64) -> [Shape; 2] {
        let length = self.line_length;
        let work_out = || [Shape::of(x & !o, x, length), Shape::of(o & !x, o, length)];
        match self.remembered.get_mut((x << (2 * length - 1) | o) as usize) {
            Some(shapes) => *shapes.get_or_insert_with(work_out),
            None => work_out(),
        }
    }

    fn set_prospect(&mut self, index: usize, player: usize, new: Prospect) {
        let old = std::mem::replace(&mut self.prospects[index][player], new);
        self.worth[player] += i32::from(new.worth - old.worth);
        self.by_threat[player][old.threat as usize].remove(index);
        self.by_threat[player][new.threat as usize].insert(index);
    }
}

/// For each of `STEPS`, the line that a cell is on and its bit there.
fn places(cell: Cell) -> [(usize, usize); 4] {
    let (row, column) = (cell.row(), cell.column());
    [(row, column), (column, row), (MAX_SIDE + row - column, row), (row + column, row)]
        .map(|(line, along)| (line, MAX_SIDE + along))
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::seq::IteratorRandom;

    use super::*;

    /// All that a search can see, but for the hash, which counts from where the grid was built.
    fn seen(grid: &Grid) -> impl PartialEq + std::fmt::Debug + use<> {
        let prospects = grid.prospects.map(|both| both.map(|one| (one.threat, one.worth)));
        // A taken cell makes no threat, and whether it is listed as that is never asked.
        let by_threat = grid.by_threat.map(|sets| sets.map(|cells| cells & grid.empty));
        let listed = [Player::X, Player::O].map(|p| grid.making_at_least(p, Threat::Quiet));
        (grid.turn, grid.empty, grid.worth, prospects, by_threat, listed)
    }

    #[test]
    fn play_and_undo_give_the_grid_that_a_rebuild_does() {
        let mut rng = rand_pcg::Pcg64::seed_from_u64(1);
        for (rows, columns, length) in [(20, 3, 3), (6, 7, 4), (15, 15, 5), (20, 20, 7)] {
            let mut position = Position::new(Rules::new(rows, columns, length).unwrap());
            let (mut grid, mut earlier) = (Grid::new(&position), Vec::new());
            let goes_on = |position: &Position, cell| position.after(cell).outcome().is_none();
            while let Some(cell) =
                position.legal_moves().filter(|&cell| goes_on(&position, cell)).choose(&mut rng)
            {
                earlier.push((cell, seen(&Grid::new(&position)), grid.hash()));
                position = position.after(cell);
                grid.play(cell);
                assert_eq!(seen(&grid), seen(&Grid::new(&position)), "{position}");
            }
            assert!(earlier.len() > rows * columns / 2);
            for (cell, rebuilt, hash) in earlier.into_iter().rev() {
                grid.undo(cell);
                assert_eq!((seen(&grid), grid.hash()), (rebuilt, hash));
            }
        }
    }
}
