//! Among drawing moves, those that a careless opponent is likeliest to lose against.

use std::collections::HashMap;

use crate::{Cell, Outcome, Player, Position};

const MOST_EMPTY_CELLS: usize = 9;

/// A chance of one. Every average along the way divides 9! exactly, so ties are true ties.
const CERTAIN: u32 = 362_880;

/// The whole tree is walked, so the game must be near its end, and have one.
pub(super) fn are_in_reach(position: &Position) -> bool {
    !position.rules().rule().has_vanishing_marks()
        && position.legal_moves().count() <= MOST_EMPTY_CELLS
}

/// Keeps the `moves` that give the best chance to beat a random mover without risking a loss.
pub(super) fn keep_best(position: &Position, moves: &mut Vec<Cell>) {
    let mut tree = Tree { trapper: position.turn(), known: HashMap::new() };
    let mut odds = |cell| tree.odds(&position.after(cell));
    let best = moves.iter().map(|&cell| odds(cell)).max();
    moves.retain(|&cell| Some(odds(cell)) == best);
}

/// Compared in this order: safety first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Odds {
    cannot_lose: bool,
    chance_to_win: u32,
}

struct Tree {
    trapper: Player,
    known: HashMap<Position, Odds>,
}

impl Tree {
    fn odds(&mut self, position: &Position) -> Odds {
        if let Some(outcome) = position.outcome() {
            return Odds {
                cannot_lose: outcome != Outcome::Win(self.trapper.other()),
                chance_to_win: if outcome == Outcome::Win(self.trapper) { CERTAIN } else { 0 },
            };
        }
        if let Some(&odds) = self.known.get(position) {
            return odds;
        }
        let all: Vec<Odds> =
            position.legal_moves().map(|cell| self.odds(&position.after(cell))).collect();
        let odds = if position.turn() == self.trapper {
            all.iter().copied().fold(all[0], Ord::max)
        } else {
            Odds {
                cannot_lose: all.iter().all(|odds| odds.cannot_lose),
                chance_to_win: all.iter().map(|odds| odds.chance_to_win).sum::<u32>()
                    / all.len() as u32,
            }
        };
        self.known.insert(position.clone(), odds);
        odds
    }
}
