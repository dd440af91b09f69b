//! A board that knows, for every empty cell, what each player would make there.

use super::crossing::Crossing;
use super::shape::Reach;
use super::{Shape, Threat};
use crate::bits::{Bits, CellSet, scramble};
use crate::cell::{INDEX_COUNT, MAX_SIDE, STEPS};
use crate::{Cell, Player, Position, order};

/// As many numbers as a `CellSet` holds.
pub(crate) const PADDED_CELLS: usize = INDEX_COUNT.next_multiple_of(64);

/// A move changes only the cells in line with it, so only those are looked at again.
pub(crate) struct Grid {
    turn: Player,
    reach: Reach,
    hash: u64,
    empty: CellSet,
    marks: [CellSet; 2],
    /// By direction, line and player: the cells that are empty or that player's own.
    /// They start at bit `MAX_SIDE`, so that a window can hang over the edge.
    usable: [[[u64; 2]; 2 * MAX_SIDE]; 4],
    /// One for the start, and one more for each move being tried: to copy is quicker than to undo.
    sights: Vec<Sight>,
}

/// What is known of the empty cells.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Sight {
    crossings: [u32; PADDED_CELLS],
    /// By player, the cells that make each threat from a four up. Searches ask for those all the
    /// time, and few moves change them.
    forcing: [[CellSet; Threat::COUNT - FOUR]; 2],
}

const FOUR: usize = Threat::Four as usize;

impl Grid {
    pub fn new(position: &Position) -> Self {
        let rules = position.rules();
        let empty: CellSet = position.legal_moves().map(Cell::index).collect();
        let mut sights = Vec::with_capacity(empty.len() + 1);
        sights.push(Sight { crossings: [Crossing::TAKEN.0; _], forcing: [[CellSet::EMPTY; _]; _] });
        let margin = usize::from(!rules.rule().counts_longer_lines());
        // Engines keep their tables between games, so the rules are part of the hash.
        let sizes = [rules.rows(), rules.columns(), rules.line_length() + margin * MAX_SIDE];
        let mut grid = Self {
            turn: position.turn(),
            reach: Reach { length: rules.line_length(), margin },
            hash: Bits(sizes.map(|size| size as u64)).scrambled(),
            empty,
            marks: [CellSet::EMPTY; 2],
            usable: [[[0; 2]; 2 * MAX_SIDE]; 4],
            sights,
        };
        for cell in rules.cells() {
            grid.toggle_usable(Player::X, cell);
            grid.toggle_usable(Player::O, cell);
            if let Some(player) = position.mark(cell) {
                grid.toggle_mark(player, cell);
            }
        }
        position.legal_moves().for_each(|cell| grid.update_around(cell, 0));
        grid
    }

    pub fn turn(&self) -> Player {
        self.turn
    }

    pub fn line_length(&self) -> usize {
        self.reach.length
    }

    pub fn empty(&self) -> CellSet {
        self.empty
    }

    pub fn marks(&self, player: Player) -> CellSet {
        self.marks[player as usize]
    }

    /// Two positions may share a hash, so no proof may rest on it.
    pub fn hash(&self) -> u64 {
        self.hash ^ self.turn as u64
    }

    pub fn hash_after(&self, cell: Cell) -> u64 {
        self.hash ^ hash_of(self.turn, cell) ^ self.turn.other() as u64
    }

    /// Every cell's `Crossing`, by its index, as plain numbers for vector instructions.
    pub fn crossings(&self) -> &[u32; PADDED_CELLS] {
        &self.sight().crossings
    }

    pub fn crossing(&self, cell: Cell) -> Crossing {
        Crossing(self.crossings()[cell.index()])
    }

    pub fn threat(&self, player: Player, cell: Cell) -> Threat {
        self.crossing(cell).threat(player)
    }

    /// The cells where `player` would make just this threat.
    #[inline]
    pub fn making(&self, player: Player, threat: Threat) -> CellSet {
        match (threat as usize).checked_sub(FOUR) {
            Some(kind) => self.sight().forcing[player as usize][kind],
            None => self.cells_where(|crossing| crossing.threat(player) == threat),
        }
    }

    /// The cells where `player` would make this threat or a greater one.
    #[inline]
    pub fn making_at_least(&self, player: Player, threat: Threat) -> CellSet {
        let Some(kind) = (threat as usize).checked_sub(FOUR) else {
            return self.cells_where(|crossing| crossing.threat(player) >= threat);
        };
        let sets = &self.sight().forcing[player as usize][kind..];
        sets.iter().fold(CellSet::EMPTY, |all, &cells| all | cells)
    }

    /// The cells that share a live line with a mark of either player.
    pub fn in_play(&self) -> CellSet {
        self.cells_where(Crossing::is_in_play)
    }

    /// Whether `player` could still complete a line, given every empty cell.
    pub fn has_room_for_a_line(&self, player: Player) -> bool {
        let is_live =
            |index| self.crossing(Cell::from_index(index)).shapes(player) != [Shape::Dead; 4];
        self.empty.iter().any(is_live)
    }

    /// The only moves that can stop a fork of the other player: a cell that it needs, or a four.
    pub fn answers_to_forks(&self) -> CellSet {
        let forks = self.making(self.turn.other(), Threat::Fork);
        let touches_all = |&index: &usize| {
            let cell = Cell::from_index(index);
            forks.iter().all(|fork| cell.is_in_line(Cell::from_index(fork), self.reach.length))
        };
        let fours = self.making_at_least(self.turn.other(), Threat::Four);
        fours.iter().filter(touches_all).collect::<CellSet>()
            | self.making_at_least(self.turn, Threat::Four)
    }

    /// A rough count of what `player` would make on `cell`.
    pub fn weight(&self, player: Player, cell: Cell) -> i32 {
        self.crossing(cell).shapes(player).into_iter().map(Shape::weight).sum()
    }

    /// How much a move builds and blocks. Proofs try moves in this order, and rest on none of it.
    pub fn pressure(&self, cell: Cell) -> i32 {
        3 * self.weight(self.turn, cell) + self.weight(self.turn.other(), cell)
    }

    /// `cells`, the most pressing first.
    pub fn ranked(&self, cells: CellSet) -> Vec<Cell> {
        // Sorting plain numbers is several times quicker than sorting by a key.
        const SPAN: i32 = INDEX_COUNT.next_power_of_two() as i32;
        let key = |index: usize| index as i32 - SPAN * self.pressure(Cell::from_index(index));
        let mut keys = Vec::with_capacity(cells.len());
        keys.extend(cells.iter().map(key));
        keys.sort_unstable();
        keys.into_iter().map(|key| Cell::from_index(key.rem_euclid(SPAN) as usize)).collect()
    }

    /// Every empty cell, the most pressing first, and of equals the nearest to `centre`.
    pub fn ranked_from(&self, centre: Cell) -> Vec<Cell> {
        let mut cells: Vec<Cell> = self.empty.iter().map(Cell::from_index).collect();
        order::sort_by(&mut cells, |cell| cell.distance(centre) as i64);
        order::sort_by(&mut cells, |&cell| (-self.pressure(cell)).into());
        cells
    }

    /// Plays on the empty `cell`, looks, and takes the move back.
    #[inline]
    pub fn trying<T>(&mut self, cell: Cell, look: impl FnOnce(&mut Self) -> T) -> T {
        self.play(cell);
        let seen = look(self);
        self.undo(cell);
        seen
    }

    pub fn pass(&mut self) {
        self.turn = self.turn.other();
    }

    fn play(&mut self, cell: Cell) {
        let last = self.sights.len() - 1;
        self.sights.extend_from_within(last..);
        self.sights[last + 1].set(cell.index(), Crossing::TAKEN);
        self.empty.remove(cell.index());
        self.toggle_mark(self.turn, cell);
        self.update_around(cell, self.reach.each_way());
        self.pass();
    }

    fn undo(&mut self, cell: Cell) {
        self.pass();
        self.toggle_mark(self.turn, cell);
        self.empty.insert(cell.index());
        self.sights.truncate(self.sights.len() - 1);
    }

    fn cells_where(&self, is_wanted: impl Fn(Crossing) -> bool) -> CellSet {
        let crossings = self.crossings();
        self.empty.iter().filter(|&index| is_wanted(Crossing(crossings[index]))).collect()
    }

    fn sight(&self) -> &Sight {
        &self.sights[self.sights.len() - 1]
    }

    fn toggle_mark(&mut self, player: Player, cell: Cell) {
        self.hash ^= hash_of(player, cell);
        self.marks[player as usize].toggle(cell.index());
        self.toggle_usable(player.other(), cell);
    }

    fn toggle_usable(&mut self, player: Player, cell: Cell) {
        for (direction, (line, bit)) in places(cell).into_iter().enumerate() {
            self.usable[direction][line][player as usize] ^= 1 << bit;
        }
    }

    /// Looks again at the empty cells in line with `cell`, up to `distance` away.
    fn update_around(&mut self, cell: Cell, distance: usize) {
        const FIVE_OR_MORE: Reach = Reach { length: 5, margin: 0 };
        const JUST_FIVE: Reach = Reach { length: 5, margin: 1 };
        // With the usual ones spelled out, the compiler makes a much quicker copy for each.
        match self.reach {
            FIVE_OR_MORE => self.update_lines(cell, distance, FIVE_OR_MORE),
            JUST_FIVE => self.update_lines(cell, distance, JUST_FIVE),
            reach => self.update_lines(cell, distance, reach),
        }
    }

    #[inline(always)]
    fn update_lines(&mut self, cell: Cell, distance: usize, reach: Reach) {
        let Some(sight) = self.sights.last_mut() else { return };
        let [window, near] = [reach.each_way(), distance].map(|half| (1 << (2 * half + 1)) - 1);
        for (direction, (line, centre)) in places(cell).into_iter().enumerate() {
            let [x, o] = self.usable[direction][line];
            for bit in Bits([x & o & near << (centre - distance)]).iter() {
                let index = cell.index() + bit * STEPS[direction] - centre * STEPS[direction];
                let usable = [x, o].map(|cells| cells >> (bit - reach.each_way()) & window);
                let crossing = Crossing(sight.crossings[index]).with(direction, usable, reach);
                sight.set(index, crossing);
            }
        }
    }
}

impl Sight {
    #[inline]
    fn set(&mut self, index: usize, new: Crossing) {
        let old = Crossing(std::mem::replace(&mut self.crossings[index], new.0));
        if old.reaches(Shape::Four) | new.reaches(Shape::Four) {
            self.file(index, old, new);
        }
    }

    #[inline(never)] // It would crowd the loop that calls it.
    fn file(&mut self, index: usize, old: Crossing, new: Crossing) {
        for (player, sets) in [Player::X, Player::O].into_iter().zip(&mut self.forcing) {
            let kind = |crossing: Crossing| (crossing.threat(player) as usize).checked_sub(FOUR);
            if let Some(kind) = kind(old) {
                sets[kind].remove(index);
            }
            if let Some(kind) = kind(new) {
                sets[kind].insert(index);
            }
        }
    }
}

fn hash_of(player: Player, cell: Cell) -> u64 {
    scramble((2 * cell.index() + player as usize + 1) as u64)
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
    use crate::{Rule, Rules};

    fn seen(grid: &Grid) -> impl PartialEq + std::fmt::Debug + use<> {
        (grid.turn, grid.hash, grid.empty, grid.marks, grid.usable, *grid.sight())
    }

    #[test]
    fn play_and_undo_give_the_grid_that_a_rebuild_does() {
        let mut rng = rand_pcg::Pcg64::seed_from_u64(1);
        let boards = [(20, 3, 3), (6, 7, 4), (15, 15, 5), (20, 20, 7)];
        for ((rows, columns, length), rule) in
            boards.into_iter().flat_map(|board| [(board, Rule::Normal), (board, Rule::Exact)])
        {
            let rules = Rules::new(rows, columns, length).unwrap().with_rule(rule).unwrap();
            let mut position = Position::new(rules);
            let (mut grid, mut earlier) = (Grid::new(&position), Vec::new());
            let goes_on = |position: &Position, cell| position.after(cell).outcome().is_none();
            while let Some(cell) =
                position.legal_moves().filter(|&cell| goes_on(&position, cell)).choose(&mut rng)
            {
                earlier.push((cell, seen(&Grid::new(&position))));
                position = position.after(cell);
                grid.play(cell);
                assert_eq!(seen(&grid), seen(&Grid::new(&position)), "{position}");
            }
            assert!(earlier.len() > rows * columns / 2);
            for (cell, rebuilt) in earlier.into_iter().rev() {
                grid.undo(cell);
                assert_eq!(seen(&grid), rebuilt);
            }
        }
    }
}
