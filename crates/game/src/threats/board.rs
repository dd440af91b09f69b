//! A board that knows, for every empty cell, what each player would make there.

use super::cell_shapes::CellShapes;
use super::shape::LineSpec;
use super::{Shape, ThreatLevel};
use crate::bits::{BitSet, CellSet, mix_bits};
use crate::cell::{INDEX_COUNT, MAX_SIDE, STEPS};
use crate::{Cell, Player, Position};

/// The number of cell indices, rounded up to whole 64-bit words.
pub(crate) const PADDED_CELLS: usize = INDEX_COUNT.next_multiple_of(64);

/// A position that keeps track of the shapes and threats that each player would make on every
/// empty cell. A move changes only the cells in line with it, so only those are recomputed.
pub(crate) struct ThreatBoard {
    turn: Player,
    spec: LineSpec,
    hash: u64,
    empty: CellSet,
    marks: [CellSet; 2],
    /// For each direction, line and player, a bit for each cell that is empty or that player's own.
    /// The bits start at `MAX_SIDE`, so that a window can reach past the edge of the board.
    usable: [[[u64; 2]; 2 * MAX_SIDE]; 4],
    /// The shapes at the start, and after each move being tried. Copying them is quicker than
    /// undoing.
    stack: Vec<ShapeMap>,
}

/// The shapes on every cell of one position.
#[derive(Clone, Copy, Debug, PartialEq)]
struct ShapeMap {
    /// The `CellShapes` of each cell, by its index.
    packed_shapes: [u32; PADDED_CELLS],
    /// For each player and each threat level from a four up, the cells where they would make it.
    /// Searches ask for these all the time, and few moves change them.
    forcing: [[CellSet; ThreatLevel::COUNT - FOUR]; 2],
}

/// The lowest threat level that `ShapeMap::forcing` lists.
const FOUR: usize = ThreatLevel::Four as usize;

impl ThreatBoard {
    pub fn new(position: &Position) -> Self {
        let rules = position.rules();
        let empty: CellSet = position.legal_moves().map(Cell::index).collect();
        let mut stack = Vec::with_capacity(empty.len() + 1);
        stack.push(ShapeMap {
            packed_shapes: [CellShapes::TAKEN.0; _],
            forcing: [[CellSet::EMPTY; _]; _],
        });
        let margin = usize::from(!rules.rule().counts_longer_lines());
        // Engines keep their tables between games, so the rules are part of the hash.
        let sizes = [rules.rows(), rules.columns(), rules.line_length() + margin * MAX_SIDE];
        let mut board = Self {
            turn: position.turn(),
            spec: LineSpec { length: rules.line_length(), margin },
            hash: BitSet(sizes.map(|size| size as u64)).quick_hash(),
            empty,
            marks: [CellSet::EMPTY; 2],
            usable: [[[0; 2]; 2 * MAX_SIDE]; 4],
            stack,
        };
        for cell in rules.cells() {
            board.toggle_usable(Player::X, cell);
            board.toggle_usable(Player::O, cell);
            if let Some(player) = position.mark(cell) {
                board.toggle_mark(player, cell);
            }
        }
        position.legal_moves().for_each(|cell| board.update_around(cell, 0));
        board
    }

    pub fn turn(&self) -> Player {
        self.turn
    }

    pub fn line_length(&self) -> usize {
        self.spec.length
    }

    pub fn empty(&self) -> CellSet {
        self.empty
    }

    pub fn marks(&self, player: Player) -> CellSet {
        self.marks[player as usize]
    }

    /// A Zobrist hash of the position. Two positions may share one, so no proof may rest on it.
    pub fn hash(&self) -> u64 {
        self.hash ^ self.turn as u64
    }

    /// What `hash` would be after a move on `cell`.
    pub fn hash_after(&self, cell: Cell) -> u64 {
        self.hash ^ zobrist_key(self.turn, cell) ^ self.turn.other() as u64
    }

    /// Every cell's `CellShapes`, by its index, as plain numbers for vector instructions.
    pub fn packed_shapes(&self) -> &[u32; PADDED_CELLS] {
        &self.shape_map().packed_shapes
    }

    pub fn shapes_at(&self, cell: Cell) -> CellShapes {
        CellShapes(self.packed_shapes()[cell.index()])
    }

    /// What `player` would threaten by playing on `cell`.
    pub fn threat(&self, player: Player, cell: Cell) -> ThreatLevel {
        self.shapes_at(cell).threat(player)
    }

    /// The cells where `player` would make a threat of exactly this level.
    #[inline]
    pub fn cells_with(&self, player: Player, threat: ThreatLevel) -> CellSet {
        match (threat as usize).checked_sub(FOUR) {
            Some(kind) => self.shape_map().forcing[player as usize][kind],
            None => self.cells_where(|shapes| shapes.threat(player) == threat),
        }
    }

    /// The cells where `player` would make this threat or a greater one.
    #[inline]
    pub fn cells_with_at_least(&self, player: Player, threat: ThreatLevel) -> CellSet {
        let Some(kind) = (threat as usize).checked_sub(FOUR) else {
            return self.cells_where(|shapes| shapes.threat(player) >= threat);
        };
        let sets = &self.shape_map().forcing[player as usize][kind..];
        sets.iter().fold(CellSet::EMPTY, |all, &cells| all | cells)
    }

    /// The empty cells on a line that holds a player's mark and that they can still complete.
    pub fn relevant_cells(&self) -> CellSet {
        self.cells_where(CellShapes::is_relevant)
    }

    /// Whether `player` could still complete a line, given every empty cell.
    pub fn has_room_for_a_line(&self, player: Player) -> bool {
        let is_live =
            |index| self.shapes_at(Cell::from_index(index)).of(player) != [Shape::Dead; 4];
        self.empty.iter().any(is_live)
    }

    /// The only moves that can stop the other player's forks: a cell that all of them need, or a
    /// four.
    pub fn fork_defences(&self) -> CellSet {
        let forks = self.cells_with(self.turn.other(), ThreatLevel::Fork);
        let touches_all = |&index: &usize| {
            let cell = Cell::from_index(index);
            forks.iter().all(|fork| cell.is_in_line(Cell::from_index(fork), self.spec.length))
        };
        let fours = self.cells_with_at_least(self.turn.other(), ThreatLevel::Four);
        fours.iter().filter(touches_all).collect::<CellSet>()
            | self.cells_with_at_least(self.turn, ThreatLevel::Four)
    }

    /// A rough score for the shapes that `player` would make on `cell`.
    pub fn weight(&self, player: Player, cell: Cell) -> i32 {
        self.shapes_at(cell).of(player).into_iter().map(Shape::weight).sum()
    }

    /// A rough score for how much a move builds and blocks, which is used only to order moves.
    fn move_priority(&self, cell: Cell) -> i32 {
        3 * self.weight(self.turn, cell) + self.weight(self.turn.other(), cell)
    }

    /// Sorts `cells` as moves, those that build and block the most first.
    pub fn sorted_moves(&self, cells: CellSet) -> Vec<Cell> {
        // Each key packs the priority and the cell, since plain numbers sort several times quicker.
        const SPAN: i32 = INDEX_COUNT.next_power_of_two() as i32;
        let key = |index: usize| index as i32 - SPAN * self.move_priority(Cell::from_index(index));
        let mut keys = Vec::with_capacity(cells.len());
        keys.extend(cells.iter().map(key));
        keys.sort_unstable();
        keys.into_iter().map(|key| Cell::from_index(key.rem_euclid(SPAN) as usize)).collect()
    }

    /// The cells where the other player threatens to win or, if there are none, all empty cells.
    /// They are sorted like `sorted_moves`.
    pub fn blocks_or_all_moves(&self) -> Vec<Cell> {
        let blocks = self.cells_with(self.turn.other(), ThreatLevel::Win);
        self.sorted_moves(if blocks.is_empty() { self.empty } else { blocks })
    }

    /// Sorts all empty cells like `sorted_moves`, but breaks ties in favour of those near `centre`.
    pub fn all_moves_sorted(&self, centre: Cell) -> Vec<Cell> {
        let mut cells: Vec<Cell> = self.empty.iter().map(Cell::from_index).collect();
        cells.sort_by_cached_key(|cell| cell.distance(centre) as i64);
        cells.sort_by_cached_key(|&cell| -i64::from(self.move_priority(cell)));
        cells
    }

    /// Plays on the empty `cell`, calls `visit`, and takes the move back.
    #[inline]
    pub fn with_move<T>(&mut self, cell: Cell, visit: impl FnOnce(&mut Self) -> T) -> T {
        self.play(cell);
        let result = visit(self);
        self.undo(cell);
        result
    }

    /// Gives the turn to the other player without a move.
    pub fn pass(&mut self) {
        self.turn = self.turn.other();
    }

    fn play(&mut self, cell: Cell) {
        let last = self.stack.len() - 1;
        self.stack.extend_from_within(last..);
        self.stack[last + 1].set(cell.index(), CellShapes::TAKEN);
        self.empty.remove(cell.index());
        self.toggle_mark(self.turn, cell);
        self.update_around(cell, self.spec.radius());
        self.pass();
    }

    fn undo(&mut self, cell: Cell) {
        self.pass();
        self.toggle_mark(self.turn, cell);
        self.empty.insert(cell.index());
        self.stack.truncate(self.stack.len() - 1);
    }

    fn cells_where(&self, is_wanted: impl Fn(CellShapes) -> bool) -> CellSet {
        let packed_shapes = self.packed_shapes();
        self.empty.iter().filter(|&index| is_wanted(CellShapes(packed_shapes[index]))).collect()
    }

    fn shape_map(&self) -> &ShapeMap {
        &self.stack[self.stack.len() - 1]
    }

    fn toggle_mark(&mut self, player: Player, cell: Cell) {
        self.hash ^= zobrist_key(player, cell);
        self.marks[player as usize].toggle(cell.index());
        self.toggle_usable(player.other(), cell);
    }

    fn toggle_usable(&mut self, player: Player, cell: Cell) {
        for (direction, (line, bit)) in line_coordinates(cell).into_iter().enumerate() {
            self.usable[direction][line][player as usize] ^= 1 << bit;
        }
    }

    /// Recomputes the shapes of the empty cells in line with `cell`, up to `distance` away.
    fn update_around(&mut self, cell: Cell, distance: usize) {
        const FIVE_OR_MORE: LineSpec = LineSpec { length: 5, margin: 0 };
        const EXACTLY_FIVE: LineSpec = LineSpec { length: 5, margin: 1 };
        // Passing the usual cases as constants lets the compiler make a much quicker copy for each.
        match self.spec {
            FIVE_OR_MORE => self.update_lines(cell, distance, FIVE_OR_MORE),
            EXACTLY_FIVE => self.update_lines(cell, distance, EXACTLY_FIVE),
            spec => self.update_lines(cell, distance, spec),
        }
    }

    #[inline(always)]
    fn update_lines(&mut self, cell: Cell, distance: usize, spec: LineSpec) {
        let Some(shape_map) = self.stack.last_mut() else { return };
        let mask = |radius: usize| (1 << (2 * radius + 1)) - 1;
        let window = mask(spec.radius());
        for (direction, (line, centre)) in line_coordinates(cell).into_iter().enumerate() {
            let [x, o] = self.usable[direction][line];
            let empty_nearby = x & o & mask(distance) << (centre - distance);
            for bit in BitSet([empty_nearby]).iter() {
                let index = cell.index() + bit * STEPS[direction] - centre * STEPS[direction];
                let usable = [x, o].map(|cells| cells >> (bit - spec.radius()) & window);
                let shapes =
                    CellShapes(shape_map.packed_shapes[index]).updated(direction, usable, spec);
                shape_map.set(index, shapes);
            }
        }
    }
}

impl ShapeMap {
    #[inline]
    fn set(&mut self, index: usize, new: CellShapes) {
        let old = CellShapes(std::mem::replace(&mut self.packed_shapes[index], new.0));
        if old.has_at_least(Shape::Four) | new.has_at_least(Shape::Four) {
            self.update_forcing(index, old, new);
        }
    }

    /// Moves the cell at `index` to the right sets of `forcing`.
    #[inline(never)] // This is rarely called, and inlining it would slow down the loop that calls it.
    fn update_forcing(&mut self, index: usize, old: CellShapes, new: CellShapes) {
        for (player, sets) in [Player::X, Player::O].into_iter().zip(&mut self.forcing) {
            let kind = |shapes: CellShapes| (shapes.threat(player) as usize).checked_sub(FOUR);
            if let Some(kind) = kind(old) {
                sets[kind].remove(index);
            }
            if let Some(kind) = kind(new) {
                sets[kind].insert(index);
            }
        }
    }
}

fn zobrist_key(player: Player, cell: Cell) -> u64 {
    mix_bits((2 * cell.index() + player as usize + 1) as u64)
}

/// For each direction, the number of the line through `cell` and the cell's bit on that line.
fn line_coordinates(cell: Cell) -> [(usize, usize); 4] {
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

    fn state(board: &ThreatBoard) -> impl PartialEq + std::fmt::Debug + use<> {
        (board.turn, board.hash, board.empty, board.marks, board.usable, *board.shape_map())
    }

    #[test]
    fn play_and_undo_give_the_board_that_a_rebuild_does() {
        let mut rng = rand_pcg::Pcg64::seed_from_u64(1);
        let boards = [(20, 3, 3), (6, 7, 4), (15, 15, 5), (20, 20, 7)];
        for ((rows, columns, length), rule) in
            boards.into_iter().flat_map(|board| [(board, Rule::Normal), (board, Rule::Exact)])
        {
            let rules = Rules::new(rows, columns, length).unwrap().with_rule(rule).unwrap();
            let mut position = Position::new(rules);
            let mut board = ThreatBoard::new(&position);
            let mut earlier = Vec::new();
            let goes_on = |position: &Position, cell| position.after(cell).outcome().is_none();
            while let Some(cell) =
                position.legal_moves().filter(|&cell| goes_on(&position, cell)).choose(&mut rng)
            {
                earlier.push((cell, state(&ThreatBoard::new(&position))));
                position = position.after(cell);
                board.play(cell);
                assert_eq!(state(&board), state(&ThreatBoard::new(&position)), "{position}");
            }
            assert!(earlier.len() > rows * columns / 2);
            for (cell, rebuilt) in earlier.into_iter().rev() {
                board.undo(cell);
                assert_eq!(state(&board), rebuilt);
            }
        }
    }
}
