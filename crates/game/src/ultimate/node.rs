//! A position of Ultimate tic-tac-toe in the form that the engine and the solver search.

use super::board::{Move, UltimateBoard};
use crate::Player;
use crate::bits::mix_bits;
use crate::place::{Place, Places};

/// All that still matters of a small board, as a number. The marks of a closed one do not matter,
/// so many more positions are transpositions of each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct BoardCode(u16);

/// Each set of places as a number in base 3, whose digits are 0 and 1.
static TERNARY: [u16; 512] = {
    let mut numbers = [0; 512];
    let mut set = 1;
    while set < numbers.len() {
        numbers[set] = 3 * numbers[set / 2] + set as u16 % 2;
        set += 1;
    }
    numbers
};

impl BoardCode {
    /// The number of ways to fill nine cells, each of which is empty, X or O.
    const FILLINGS: u16 = 3_u16.pow(9);

    pub const DRAWN: Self = Self(Self::FILLINGS + 2);

    /// Every `index` is below this.
    pub const COUNT: usize = Self::DRAWN.index() + 1;

    /// The code of an open small board with these marks of X and of O.
    #[inline]
    pub fn open(crosses: Places, noughts: Places) -> Self {
        Self(TERNARY[crosses.index()] + 2 * TERNARY[noughts.index()])
    }

    #[inline]
    pub fn won_by(player: Player) -> Self {
        Self(Self::FILLINGS + player as u16)
    }

    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    #[inline]
    fn of(boards: &UltimateBoard, board: Place) -> Self {
        if boards.open().contains(board) {
            Self::open(boards.marks(Player::X, board), boards.marks(Player::O, board))
        } else if boards.won(Player::X).contains(board) {
            Self::won_by(Player::X)
        } else if boards.won(Player::O).contains(board) {
            Self::won_by(Player::O)
        } else {
            Self::DRAWN
        }
    }
}

/// A position in a search. It is small, so a move makes a copy instead of being taken back.
#[derive(Clone, Copy)]
pub(crate) struct Node {
    pub board: UltimateBoard,
    pub turn: Player,
    codes: [BoardCode; 9],
    /// For each player, the small boards that they have won or still have room to win.
    possible: [Places; 2],
}

impl Node {
    pub fn new(board: &UltimateBoard, turn: Player) -> Self {
        let codes = Place::ALL.map(|place| BoardCode::of(board, place));
        let possible = [Player::X, Player::O].map(|player| {
            let with_room = board.open().iter().filter(|&open| has_room(board, player, open));
            with_room.fold(board.won(player), Places::with)
        });
        Self { board: *board, turn, codes, possible }
    }

    /// The position after a legal move.
    #[inline]
    pub fn after(mut self, next: Move) -> Self {
        self.board.put(self.turn, next);
        self.codes[next.board as usize] = BoardCode::of(&self.board, next.board);
        self.turn = self.turn.other();
        // A move can take room only from the player who did not make it.
        if !(self.board.open().contains(next.board) && has_room(&self.board, self.turn, next.board))
        {
            let possible = &mut self.possible[self.turn as usize];
            *possible = possible.without(next.board);
        }
        self
    }

    /// The code of each small board, in reading order.
    #[inline]
    pub fn codes(&self) -> &[BoardCode; 9] {
        &self.codes
    }

    /// A move that wins the game at once.
    #[inline]
    pub fn winning_move(&self) -> Option<Move> {
        let deciding = self.board.won(self.turn).completions() & self.board.playable();
        deciding.iter().find_map(|board| {
            let place = self.board.winning_places(self.turn, board).first()?;
            Some(Move { board, place })
        })
    }

    /// The small boards that `player` has won or still has room to win.
    #[inline]
    pub fn possible_boards(&self, player: Player) -> Places {
        self.possible[player as usize]
    }

    /// Whether there is still a line of small boards that `player` has won or has room to win.
    #[inline]
    pub fn has_room_for_a_line(&self, player: Player) -> bool {
        self.possible_boards(player).has_line()
    }

    /// A key that two positions share only if the same play is possible in both.
    #[inline]
    pub fn key(&self) -> [u64; 3] {
        let pack = |codes: &[BoardCode]| {
            codes.iter().rfold(0, |word, code| word << 16 | u64::from(code.0))
        };
        let rest = (self.board.playable().index() as u64) << 1 | self.turn as u64;
        [pack(&self.codes[..4]), pack(&self.codes[4..8]), pack(&self.codes[8..]) | rest << 16]
    }

    #[inline]
    pub fn hash(&self) -> u64 {
        self.key().into_iter().fold(0, |hash, word| mix_bits(hash ^ word))
    }
}

/// Whether a small board has a line without a mark of `player`'s opponent.
#[inline]
fn has_room(boards: &UltimateBoard, player: Player, board: Place) -> bool {
    (!boards.marks(player.other(), board)).has_line()
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::seq::IteratorRandom;

    use super::*;

    #[test]
    fn move_by_move_a_node_agrees_with_one_that_is_made_from_scratch() {
        let mut rng = rand_pcg::Pcg64::seed_from_u64(1);
        for _ in 0..100 {
            let mut node = Node::new(&UltimateBoard::EMPTY, Player::X);
            while let Some(next) = node.board.moves().choose(&mut rng) {
                node = node.after(next);
                let from_scratch = Node::new(&node.board, node.turn);
                assert_eq!(node.codes, from_scratch.codes);
                assert_eq!(node.possible, from_scratch.possible);
            }
        }
    }
}
