//! The rules of Ultimate tic-tac-toe: start at `UltimateBoard::put`.

use crate::bits::CellSet;
use crate::cell::INDEX_COUNT;
use crate::place::{Place, Places};
use crate::{Cell, PlayError, Player};

/// The marks on the nine small boards, and where the next one may go.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct UltimateBoard {
    /// For each small board, the marks of X and of O.
    marks: [[Places; 2]; 9],
    /// The small boards that X and O have won.
    won: [Places; 2],
    /// The small boards that are neither won nor full.
    open: Places,
    /// The small boards in which the next move may be made.
    playable: Places,
}

/// A cell of the 9×9 board, as a small board and a place within it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Move {
    pub board: Place,
    pub place: Place,
}

/// How one of the nine small boards stands under [`Rule::Ultimate`](crate::Rule::Ultimate).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum SmallBoardState {
    /// The next move may be made here.
    Playable,
    /// It is undecided, but the next move may not be made here.
    Waiting,
    /// This player has a line in it, so it is closed.
    Won(Player),
    /// It is full and has no line, so it counts for nobody.
    Drawn,
}

impl UltimateBoard {
    pub const EMPTY: Self = Self {
        marks: [[Places::NONE; 2]; 9],
        won: [Places::NONE; 2],
        open: Places::ALL,
        playable: Places::ALL,
    };

    /// Makes a move that `check` allows.
    #[inline]
    pub fn put(&mut self, player: Player, Move { board, place }: Move) {
        let own = self.marks(player, board).with(place);
        let other = self.marks(player.other(), board);
        self.marks[board as usize][player as usize] = own;

        // A line wins a small board. One that is won or full is closed.
        if own.has_line() {
            self.won[player as usize] = self.won(player).with(board);
        }
        if own.has_line() || own | other == Places::ALL {
            self.open = self.open.without(board);
        }

        // The other player is sent to the small board in the same place. If that is closed, they
        // may move in any open one.
        self.playable = if self.open.contains(place) { Places::only(place) } else { self.open };
    }

    /// A move needs a free cell in a small board that may be played.
    #[inline]
    pub fn check(&self, Move { board, place }: Move) -> Result<(), PlayError> {
        if !self.playable.contains(board) {
            return Err(self.due().map_or(PlayError::ClosedBoard(board), PlayError::WrongBoard));
        }
        if self.empty(board).contains(place) { Ok(()) } else { Err(PlayError::Taken) }
    }

    // These two are not inlined, which keeps `Position::play` small enough to be, as 3×3 needs.

    #[inline(never)]
    pub fn check_cell(&self, cell: Cell) -> Result<(), PlayError> {
        self.check(Move::on(cell).ok_or(PlayError::OffBoard)?)
    }

    #[inline(never)]
    pub fn put_on_cell(&mut self, player: Player, cell: Cell) {
        if let Some(next) = Move::on(cell) {
            self.put(player, next);
        }
    }

    /// Whether `player` has a line of small boards, which wins the game.
    #[inline]
    pub fn has_line(&self, player: Player) -> bool {
        self.won(player).has_line()
    }

    /// Whether every small board is closed.
    #[inline]
    pub fn is_full(&self) -> bool {
        self.open.is_empty()
    }

    /// The one small board in which the next move has to be made, or `None` if there is a choice.
    pub fn due(&self) -> Option<Place> {
        if self.playable.len() == 1 { self.playable.first() } else { None }
    }

    pub fn state(&self, board: Place) -> SmallBoardState {
        match [Player::X, Player::O].into_iter().find(|&player| self.won(player).contains(board)) {
            Some(winner) => SmallBoardState::Won(winner),
            None if self.playable.contains(board) => SmallBoardState::Playable,
            None if self.open.contains(board) => SmallBoardState::Waiting,
            None => SmallBoardState::Drawn,
        }
    }

    pub fn mark(&self, Move { board, place }: Move) -> Option<Player> {
        [Player::X, Player::O].into_iter().find(|&player| self.marks(player, board).contains(place))
    }

    #[inline]
    pub fn marks(&self, player: Player, board: Place) -> Places {
        self.marks[board as usize][player as usize]
    }

    #[inline]
    pub fn empty(&self, board: Place) -> Places {
        !(self.marks(Player::X, board) | self.marks(Player::O, board))
    }

    #[inline]
    pub fn won(&self, player: Player) -> Places {
        self.won[player as usize]
    }

    #[inline]
    pub fn open(&self) -> Places {
        self.open
    }

    #[inline]
    pub fn playable(&self) -> Places {
        self.playable
    }

    /// The places on which `player` would win `board`, which must be open.
    #[inline]
    pub fn winning_places(&self, player: Player, board: Place) -> Places {
        self.marks(player, board).completions() & self.empty(board)
    }

    /// The moves that `check` allows, one small board after the other.
    #[inline]
    pub fn moves(&self) -> impl Iterator<Item = Move> {
        let moves_in = |board| self.empty(board).iter().map(move |place| Move { board, place });
        self.playable.iter().flat_map(moves_in)
    }

    /// The cells of `moves`. The loop has a fixed length, so that the compiler can leave it out where
    /// the moves are only counted.
    #[inline]
    pub fn move_cells(&self) -> CellSet {
        let mut cells = CellSet::EMPTY;
        for board in Place::ALL {
            if self.playable.contains(board) {
                cells |= self.empty(board).cells_in(board);
            }
        }
        cells
    }

    /// How many empty cells there are in `boards`.
    #[inline]
    pub fn count_empty(&self, boards: Places) -> usize {
        boards.iter().map(|board| self.empty(board).len()).sum()
    }

    /// The small boards that are in a line of `player`'s.
    pub fn winning_boards(&self, player: Player) -> Places {
        self.won(player).lines().fold(Places::NONE, |all, line| all | line)
    }

    /// The lines of marks with which `player` has won the `winning_boards`.
    pub fn winning_lines(&self, player: Player) -> Vec<CellSet> {
        let mut lines = Vec::new();
        for board in self.winning_boards(player).iter() {
            for line in self.marks(player, board).lines() {
                lines.push(line.cells_in(board));
            }
        }
        lines
    }
}

/// The move on each cell, by its index. Looking it up saves four divisions.
static MOVES: [Option<Move>; INDEX_COUNT] = {
    let mut moves = [None; INDEX_COUNT];
    let mut index = 0;
    while index < INDEX_COUNT {
        let cell = Cell::from_index(index);
        if let Some(board) = Place::of_board(cell) {
            moves[index] = Some(Move { board, place: Place::within_board(cell) });
        }
        index += 1;
    }
    moves
};

impl Move {
    /// The move on `cell`, or `None` if that is off the 9×9 board.
    #[inline]
    pub fn on(cell: Cell) -> Option<Self> {
        *MOVES.get(cell.index())?
    }

    #[inline]
    pub fn cell(self) -> Cell {
        self.board.cell(self.place)
    }
}
