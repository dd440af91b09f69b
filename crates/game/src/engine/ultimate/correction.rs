//! Correction history: the search learns where the network's estimates are off in this part of the
//! game, and corrects the estimates of similar positions.

use crate::Player;
use crate::engine::score::Score;
use crate::ultimate::Node;

/// The table has 2 to this power entries. Keys that share an entry are not told apart.
const INDEX_BITS: u32 = 14;

// The part of an error that each kind of key learns.
const SMALL_BOARD_RATE: f32 = 0.0018;
const DUE_BOARD_RATE: f32 = 0.009;
const LARGE_BOARD_RATE: f32 = 0.018;

/// A greater error, such as that before a forced result, counts as this one.
const MAX_ERROR: Score = 80;

/// For each key, how much better X's positions with that key have turned out than their estimates.
pub(super) struct CorrectionHistory(Box<[f32; 1 << INDEX_BITS]>);

impl CorrectionHistory {
    pub fn new() -> Self {
        Self(Box::new([0.0; _]))
    }

    /// What to add to the estimate for the player to move.
    #[inline]
    pub fn get(&self, node: &Node) -> Score {
        let mut for_x = 0.0;
        for_each_key(node, |index, _| for_x += self.0[index]);
        (for_x * sign(node.turn)) as Score
    }

    /// Records that a search scored `error` more than the corrected estimate.
    pub fn update(&mut self, node: &Node, error: Score) {
        let error_for_x = error.clamp(-MAX_ERROR, MAX_ERROR) as f32 * sign(node.turn);
        for_each_key(node, |index, rate| self.0[index] += error_for_x * rate);
    }
}

/// Calls `visit` with the index and the learning rate of each key. A key is a part of a position that
/// many others share: a small board with the boards that are won, the board that is due, or the large
/// board. Its first number says which.
#[inline(always)]
fn for_each_key(node: &Node, mut visit: impl FnMut(usize, f32)) {
    let wins = node.board.won(Player::X).index() << 9 | node.board.won(Player::O).index();
    let turn = node.turn as usize;
    for (board, code) in node.codes().iter().enumerate() {
        visit(index([1, board, code.index(), wins]), SMALL_BOARD_RATE);
    }
    if let Some(due) = node.board.due() {
        let code = node.codes()[due as usize];
        visit(index([2, due as usize, code.index(), turn]), DUE_BOARD_RATE);
    }
    visit(index([3, turn, node.board.playable().index(), wins]), LARGE_BOARD_RATE);
}

/// Multiplicative hashing, which is much quicker than the hash of a whole position.
#[inline(always)]
fn index(key: [usize; 4]) -> usize {
    const ODD_FACTORS: [u32; 4] = [0x27D4_EB2F, 0x85EB_CA77, 0x9E37_79B1, 0xC2B2_AE3D];
    let products = key.iter().zip(ODD_FACTORS).map(|(&part, it)| it.wrapping_mul(part as u32));
    (products.fold(0, u32::wrapping_add) >> (u32::BITS - INDEX_BITS)) as usize
}

/// The factor between a score for X and one for `player`.
fn sign(player: Player) -> f32 {
    match player {
        Player::X => 1.0,
        Player::O => -1.0,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ultimate::UltimateBoard;

    fn after_first_move() -> Node {
        let start = Node::new(&UltimateBoard::EMPTY, Player::X);
        start.after(start.board.moves().next().unwrap())
    }

    #[test]
    fn the_correction_tends_to_the_error_of_the_estimate() {
        let node = after_first_move();
        let mut history = CorrectionHistory::new();
        assert_eq!(history.get(&node), 0);
        for _ in 0..500 {
            history.update(&node, 200 - history.get(&node));
        }
        assert!(history.get(&node).abs_diff(200) <= 1);
    }

    #[test]
    fn what_is_good_for_one_player_is_bad_for_the_other_a_move_later() {
        let node = after_first_move();
        let mut history = CorrectionHistory::new();
        for _ in 0..50 {
            history.update(&node, 50);
        }
        assert!(history.get(&node.after(node.board.moves().next().unwrap())) < 0);
    }
}
