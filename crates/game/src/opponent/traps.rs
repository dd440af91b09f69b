//! Traps: among the moves that draw, finds those that a random opponent is likeliest to lose
//! against.

use std::collections::HashMap;

use crate::{Cell, Outcome, Player, Position};

/// The whole game tree is searched, so at most this many cells may be empty.
const MAX_EMPTY_CELLS: usize = 9;

/// A probability of 1. It is 9!, so that every average is a whole number and ties are exact.
const CERTAIN: u32 = 362_880;

/// Whether the rest of the game tree is finite and small enough to search.
pub(super) fn can_search(position: &Position) -> bool {
    !position.rules().rule().has_vanishing_marks()
        && position.legal_moves().count() <= MAX_EMPTY_CELLS
}

/// Keeps the `moves` that give the best chance to beat a random mover without risking a loss.
pub(super) fn retain_best(position: &Position, moves: &mut Vec<Cell>) {
    let mut search = Expectimax { player: position.turn(), cache: HashMap::new() };
    let mut score = |cell| search.score(&position.after(cell));
    let best = moves.iter().map(|&cell| score(cell)).max();
    moves.retain(|&cell| Some(score(cell)) == best);
}

/// How good a position is against a random mover. Not losing is compared first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct TrapScore {
    cannot_lose: bool,
    /// The probability of a win, as a fraction of `CERTAIN`.
    chance_to_win: u32,
}

/// A search in which `player` plays the best move, and the opponent a random one.
struct Expectimax {
    player: Player,
    cache: HashMap<Position, TrapScore>,
}

impl Expectimax {
    fn score(&mut self, position: &Position) -> TrapScore {
        if let Some(outcome) = position.outcome() {
            return TrapScore {
                cannot_lose: outcome != Outcome::Win(self.player.other()),
                chance_to_win: if outcome == Outcome::Win(self.player) { CERTAIN } else { 0 },
            };
        }
        if let Some(&score) = self.cache.get(position) {
            return score;
        }
        let children: Vec<TrapScore> =
            position.legal_moves().map(|cell| self.score(&position.after(cell))).collect();
        let score = if position.turn() == self.player {
            children.iter().copied().fold(children[0], Ord::max)
        } else {
            TrapScore {
                cannot_lose: children.iter().all(|score| score.cannot_lose),
                chance_to_win: children.iter().map(|score| score.chance_to_win).sum::<u32>()
                    / children.len() as u32,
            }
        };
        self.cache.insert(position.clone(), score);
        score
    }
}
