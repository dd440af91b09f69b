//! A position as the solver sees it: only the lines that can still be completed.

use super::numbering::Numbering;
use crate::bits::{Bits, CellSet};
use crate::cell::{INDEX_COUNT, MAX_SIDE};
use crate::{Cell, Player, Position, order};

/// The solver asks one kind of question: can the attacker force a win?
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Side {
    Attacker,
    Defender,
}

impl Side {
    pub fn other(self) -> Self {
        if self == Self::Attacker { Self::Defender } else { Self::Attacker }
    }
}

/// A line that holds no mark of the other side.
#[derive(Clone, Copy)]
pub(super) struct Line<const WORDS: usize> {
    pub cells: Bits<WORDS>,
    /// How many of the cells are empty.
    pub missing: u8,
}

impl<const WORDS: usize> Line<WORDS> {
    /// The weight of a line that misses nothing.
    pub const COMPLETE: u32 = 1 << MAX_SIDE;

    /// Halves for every mark that is missing.
    pub fn weight(&self) -> u32 {
        Self::COMPLETE >> self.missing
    }
}

#[derive(Clone)]
pub(super) struct Node<const WORDS: usize> {
    pub empty: Bits<WORDS>,
    lines: [Vec<Line<WORDS>>; 2],
}

impl<const WORDS: usize> Default for Node<WORDS> {
    fn default() -> Self {
        Self { empty: Bits::EMPTY, lines: Default::default() }
    }
}

impl<const WORDS: usize> Node<WORDS> {
    pub fn new(position: &Position, attacker: Player, numbering: &Numbering) -> Self {
        let empty = position.legal_moves().map(|cell| numbering.number(cell)).collect();
        let live_lines = |player: Player| {
            let mut lines = Vec::from_iter(position.live_lines(player));
            order::sort_by(&mut lines, place_along_the_board);
            lines
                .into_iter()
                .map(|line| line.iter().map(|i| numbering.number(Cell::from_index(i))).collect())
                .map(|cells: Bits<WORDS>| Line { cells, missing: (cells & empty).len() as u8 })
                .collect()
        };
        Self { empty, lines: [attacker, attacker.other()].map(live_lines) }
    }

    /// Those along one row, column or diagonal follow each other, in their order along it.
    pub fn lines(&self, side: Side) -> &[Line<WORDS>] {
        &self.lines[side as usize]
    }

    /// Becomes `parent` after a move, without allocating.
    pub fn set_after(&mut self, parent: &Self, mover: Side, cell: usize) {
        self.empty = parent.empty.without(cell);
        let (own, other) = (mover as usize, mover.other() as usize);
        self.lines[own].clear();
        self.lines[own].extend(parent.lines[own].iter().map(|line| Line {
            cells: line.cells,
            missing: line.missing - u8::from(line.cells.contains(cell)),
        }));

        // Copying every line and counting only those kept needs no unpredictable branch.
        let lines = &mut self.lines[other];
        lines.clone_from(&parent.lines[other]);
        let mut kept = 0;
        for line in &parent.lines[other] {
            lines[kept] = *line;
            kept += usize::from(!line.cells.contains(cell));
        }
        lines.truncate(kept);
    }

    /// Drops the lines of `side` that `moves` more moves cannot complete.
    pub fn keep_lines_within(&mut self, side: Side, moves: usize) {
        self.lines[side as usize].retain(|line| usize::from(line.missing) <= moves);
    }

    /// The empty cells on which `side` would win.
    pub fn winning_cells(&self, side: Side) -> Bits<WORDS> {
        let cells = |line: &Line<WORDS>| if line.missing == 1 { line.cells } else { Bits::EMPTY };
        self.lines(side).iter().fold(Bits::EMPTY, |all, line| all | cells(line)) & self.empty
    }

    /// Whether `side` has a move that leaves two cells to win on.
    pub fn can_fork(&self, side: Side) -> bool {
        let pairs = self.lines(side).iter().filter(|line| line.missing == 2);
        let pairs = pairs.map(|line| line.cells & self.empty);
        let mut seen = Bits::EMPTY;
        pairs.clone().any(|pair| {
            // Two lines may miss the same two cells, and that is no fork.
            let forks = !(pair & seen).is_empty()
                && pairs.clone().any(|other| other != pair && !(other & pair).is_empty());
            seen |= pair;
            forks
        })
    }

    /// For each side, the cells of its lines, and every empty cell that still matters.
    /// Positions with the same key are the same game, whatever is on their dead cells.
    pub fn key(&self) -> [Bits<WORDS>; 2] {
        let [attacker, defender] = [Side::Attacker, Side::Defender]
            .map(|side| self.lines(side).iter().fold(Bits::EMPTY, |all, line| all | line.cells));
        let live = (attacker | defender) & self.empty;
        [attacker | live, defender | live]
    }
}

/// Orders lines by direction, then by the row, column or diagonal that they lie on, and then along it.
fn place_along_the_board(line: &CellSet) -> i64 {
    let mut cells = line.iter();
    let first = cells.next().unwrap_or(0);
    let step = cells.next().map_or(1, |second| second - first);
    ((step * INDEX_COUNT + first % step) * INDEX_COUNT + first) as i64
}
