//! Marks on cells, and the lines that they make. A board knows no turns.

use crate::bits::Bits;
use crate::cell::{Cell, INDEX_COUNT, STEPS};
use crate::{Player, Rules};

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// This player made a line.
    Win(Player),
    /// The board is full and holds no line.
    Draw,
}

impl Outcome {
    /// 1 if `player` wins, 0 for a draw, -1 for a loss.
    pub(crate) fn points(self, player: Player) -> isize {
        match self {
            Self::Win(winner) if winner == player => 1,
            Self::Win(_) => -1,
            Self::Draw => 0,
        }
    }
}

/// Why a move was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PlayError {
    /// The cell already holds a mark.
    #[error("the cell is taken")]
    Taken,
    /// The cell belongs to a larger board.
    #[error("the cell is off the board")]
    OffBoard,
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
}

/// Holds [`Cell::index`] numbers.
pub(crate) type CellSet = Bits<{ INDEX_COUNT.div_ceil(64) }>;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Board {
    /// For each player, the cells that are empty or their own. An empty cell is in both
    /// sets and a cell off the board in neither, so two sets tell everything.
    usable: [CellSet; 2],
    empty_count: u16,
    rules: Rules,
    outcome: Option<Outcome>,
}

impl Board {
    pub fn new(rules: Rules) -> Self {
        Self {
            usable: [rules.cells().map(Cell::index).collect(); 2],
            empty_count: rules.cell_count() as u16,
            rules,
            outcome: None,
        }
    }

    /// Marks a cell. A line wins at once; a full board without one is a draw.
    #[inline]
    pub fn place(&mut self, player: Player, cell: Cell) -> Result<(), PlayError> {
        if self.outcome.is_some() {
            return Err(PlayError::GameOver);
        }
        if !self.usable.iter().all(|cells| cells.contains(cell.index())) {
            return Err(self.mark(cell).map_or(PlayError::OffBoard, |_| PlayError::Taken));
        }
        self.usable[player.other() as usize].remove(cell.index());
        self.empty_count -= 1;
        if self.has_line(player) {
            self.outcome = Some(Outcome::Win(player));
        } else if self.empty_count == 0 {
            self.outcome = Some(Outcome::Draw);
        }
        Ok(())
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    pub fn mark(&self, cell: Cell) -> Option<Player> {
        match self.usable.each_ref().map(|cells| cells.contains(cell.index())) {
            [true, false] => Some(Player::X),
            [false, true] => Some(Player::O),
            _ => None,
        }
    }

    pub fn marks_of(&self, player: Player) -> CellSet {
        self.usable_by(player) - self.usable_by(player.other())
    }

    pub fn usable_by(&self, player: Player) -> CellSet {
        self.usable[player as usize]
    }

    pub fn empty_count(&self) -> usize {
        self.empty_count.into()
    }

    #[inline]
    pub fn empty_cells(&self) -> impl Iterator<Item = Cell> + Clone + use<> {
        (self.usable[0] & self.usable[1]).iter().map(Cell::from_index)
    }

    #[inline]
    fn has_line(&self, player: Player) -> bool {
        // The classic board fits in one word, and with its rules fixed the test is a few shifts.
        if self.rules == Rules::CLASSIC {
            has_line(self.marks_of(player).first_word(), Rules::CLASSIC)
        } else {
            has_line(self.marks_of(player), self.rules)
        }
    }
}

/// Every line of winning length among `cells`.
pub(crate) fn lines(cells: CellSet, rules: Rules) -> impl Iterator<Item = CellSet> {
    let starts = line_starts(cells, rules);
    STEPS.into_iter().zip(starts).flat_map(move |(step, starts)| {
        starts.iter().map(move |start| (start..).step_by(step).take(rules.line_length()).collect())
    })
}

#[inline]
pub(crate) fn has_line<const WORDS: usize>(cells: Bits<WORDS>, rules: Rules) -> bool {
    !line_starts(cells, rules).into_iter().fold(Bits::EMPTY, |all, starts| all | starts).is_empty()
}

/// For each direction, the cells where a line starts: a run of n + 1 marks
/// starts where a run of n starts, and another starts one step further on.
#[inline]
fn line_starts<const WORDS: usize>(cells: Bits<WORDS>, rules: Rules) -> [Bits<WORDS>; 4] {
    let mut starts = [cells; 4];
    for _ in 1..rules.line_length() {
        for (starts, step) in starts.iter_mut().zip(STEPS) {
            *starts &= *starts >> step;
        }
    }
    starts
}
