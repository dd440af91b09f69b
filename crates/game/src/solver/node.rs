//! A position as the solver sees it: only the lines that can still be completed.

use super::numbering::Numbering;
use crate::bits::{BitSet, CellSet};
use crate::cell::{INDEX_COUNT, MAX_SIDE};
use crate::{Cell, Player, Position};

/// A player's part in the question that the proof search asks: can the attacker force a win?
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Role {
    Attacker,
    Defender,
}

impl Role {
    pub fn other(self) -> Self {
        if self == Self::Attacker { Self::Defender } else { Self::Attacker }
    }
}

/// A line that one player can still complete, because it holds none of the opponent's marks.
#[derive(Clone, Copy)]
pub(super) struct LiveLine<const WORDS: usize> {
    pub cells: BitSet<WORDS>,
    /// How many of the cells are empty.
    pub missing: u8,
}

impl<const WORDS: usize> LiveLine<WORDS> {
    /// The weight of a line that has no empty cell left.
    pub const COMPLETE: u32 = 1 << MAX_SIDE;

    /// The line's share of the potential, which halves for every mark that is missing.
    pub fn weight(&self) -> u32 {
        Self::COMPLETE >> self.missing
    }
}

/// A position as its empty cells, the defender's marks and each player's live lines, with cells in
/// the solver's `Numbering`.
#[derive(Clone)]
pub(super) struct Node<const WORDS: usize> {
    pub empty: BitSet<WORDS>,
    pub defender_marks: BitSet<WORDS>,
    lines: [Vec<LiveLine<WORDS>>; 2],
}

impl<const WORDS: usize> Default for Node<WORDS> {
    fn default() -> Self {
        Self { empty: BitSet::EMPTY, defender_marks: BitSet::EMPTY, lines: Default::default() }
    }
}

impl<const WORDS: usize> Node<WORDS> {
    pub fn new(position: &Position, attacker: Player, numbering: &Numbering) -> Self {
        let empty = position.legal_moves().map(|cell| numbering.number(cell)).collect();
        let live_lines = |player: Player| {
            let mut lines = Vec::from_iter(position.live_lines(player));
            lines.sort_by_cached_key(sort_key);
            lines
                .into_iter()
                .map(|line| line.iter().map(|i| numbering.number(Cell::from_index(i))).collect())
                .map(|cells: BitSet<WORDS>| LiveLine {
                    cells,
                    missing: (cells & empty).len() as u8,
                })
                .collect()
        };
        let is_defenders = |&cell: &Cell| position.mark(cell) == Some(attacker.other());
        let defender_marks = position.rules().cells().filter(is_defenders);
        let defender_marks = defender_marks.map(|cell| numbering.number(cell)).collect();
        Self { empty, defender_marks, lines: [attacker, attacker.other()].map(live_lines) }
    }

    /// The live lines of `role`. Those on one row, column or diagonal are consecutive, and in
    /// order.
    pub fn lines(&self, role: Role) -> &[LiveLine<WORDS>] {
        &self.lines[role as usize]
    }

    /// The node after `mover` takes the empty `cell`.
    pub fn after(&self, mover: Role, cell: usize) -> Self {
        let mut child = Self::default();
        child.set_after(self, mover, cell);
        child
    }

    /// Overwrites this node with `parent` after a move, which avoids allocating.
    pub fn set_after(&mut self, parent: &Self, mover: Role, cell: usize) {
        self.empty = parent.empty.without(cell);
        self.defender_marks = match mover {
            Role::Attacker => parent.defender_marks,
            Role::Defender => parent.defender_marks.with(cell),
        };
        let (own, other) = (mover as usize, mover.other() as usize);
        self.lines[own].clear();
        self.lines[own].extend(parent.lines[own].iter().map(|line| LiveLine {
            cells: line.cells,
            missing: line.missing - u8::from(line.cells.contains(cell)),
        }));

        // This is `retain` without a branch, which the processor could not predict here.
        let lines = &mut self.lines[other];
        lines.clone_from(&parent.lines[other]);
        let mut kept = 0;
        for line in &parent.lines[other] {
            lines[kept] = *line;
            kept += usize::from(!line.cells.contains(cell));
        }
        lines.truncate(kept);
    }

    /// Drops the lines of `role` that `moves` more moves cannot complete.
    pub fn keep_lines_within(&mut self, role: Role, moves: usize) {
        self.lines[role as usize].retain(|line| usize::from(line.missing) <= moves);
    }

    /// The empty cells on which `role` would win.
    pub fn winning_cells(&self, role: Role) -> BitSet<WORDS> {
        let cells =
            |line: &LiveLine<WORDS>| if line.missing == 1 { line.cells } else { BitSet::EMPTY };
        self.lines(role).iter().fold(BitSet::EMPTY, |all, line| all | cells(line)) & self.empty
    }

    /// The two empty cells of each line that `role` can turn into a threat.
    fn near_threats(&self, role: Role) -> impl Iterator<Item = BitSet<WORDS>> + Clone {
        let lines = self.lines(role).iter().filter(|line| line.missing == 2);
        lines.map(|line| line.cells & self.empty)
    }

    /// The cells on which `role` can make a threat.
    pub fn threatening_cells(&self, role: Role) -> BitSet<WORDS> {
        self.near_threats(role).fold(BitSet::EMPTY, |all, pair| all | pair)
    }

    /// The forks of `role`, which are moves that leave two cells to win on. Each is given as the empty
    /// cells of two lines, and is made on the cell that they share.
    fn forks(&self, role: Role) -> impl Iterator<Item = [BitSet<WORDS>; 2]> {
        let mut seen = BitSet::EMPTY;
        let crossing = self.near_threats(role).filter(move |&pair| {
            let crosses = !(pair & seen).is_empty();
            seen |= pair;
            crosses
        });
        crossing.flat_map(move |pair| {
            // Two lines may miss the same two cells, and that is no fork.
            let forks = move |&other: &BitSet<WORDS>| other != pair && !(other & pair).is_empty();
            self.near_threats(role).filter(forks).map(move |other| [pair, other])
        })
    }

    /// A cell on which `role` can fork.
    pub fn forking_cell(&self, role: Role) -> Option<usize> {
        self.forks(role).next().and_then(|[first, second]| (first & second).first())
    }

    pub fn can_fork(&self, role: Role) -> bool {
        self.forking_cell(role).is_some()
    }

    /// The moves of `mover` that prevent every fork of the other player, or that make a threat. Where
    /// neither has a cell to win on, all other moves lose.
    pub fn answers_to_forks(&self, mover: Role) -> BitSet<WORDS> {
        let forks = self.forks(mover.other());
        let preventing = forks.fold(self.empty, |cells, [first, second]| cells & (first | second));
        if preventing == self.empty {
            preventing
        } else {
            preventing | self.threatening_cells(mover)
        }
    }

    /// With the defender to move: if the potential proves that the attacker cannot win, returns the
    /// cells that this defence needs.
    ///
    /// The potential is the total weight of the attacker's lines. A defender who always takes the
    /// cell with the most weight never lets it grow. So if it is below the weight of one complete
    /// line, no line is ever completed. Erdős and Selfridge, "On a combinatorial game", Journal of
    /// Combinatorial Theory A 14, 1973.
    pub fn potential_defence(&self) -> Option<BitSet<WORDS>> {
        let lines = self.lines(Role::Attacker);
        let potential: u32 = lines.iter().map(LiveLine::weight).sum();
        if potential >= LiveLine::<WORDS>::COMPLETE {
            return None;
        }
        Some(lines.iter().fold(BitSet::EMPTY, |all, line| all | line.cells) & self.empty)
    }

    /// The node's key for a table: for each role, the cells of its lines and the empty cells on any
    /// line. Positions with the same key have the same value, whatever is on the cells outside all
    /// lines.
    pub fn key(&self) -> [BitSet<WORDS>; 2] {
        let [attacker, defender] = [Role::Attacker, Role::Defender]
            .map(|role| self.lines(role).iter().fold(BitSet::EMPTY, |all, line| all | line.cells));
        let live = (attacker | defender) & self.empty;
        [attacker | live, defender | live]
    }
}

/// Orders lines by direction, then by the row, column or diagonal that they lie on, and then along
/// it.
fn sort_key(line: &CellSet) -> i64 {
    let mut cells = line.iter();
    let first = cells.next().unwrap_or(0);
    let step = cells.next().map_or(1, |second| second - first);
    ((step * INDEX_COUNT + first % step) * INDEX_COUNT + first) as i64
}
