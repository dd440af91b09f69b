//! Ultimate tic-tac-toe as the crate `board-game` plays it.

use std::time::{Duration, Instant};

use board_game::ai::mcts::mcts_build_tree;
use board_game::board::Board;
use board_game::games::sttt::{Coord, STTTBoard};
use noughts::{Cell, Game, Rules};
use rand_08::SeedableRng;
use rand_08::rngs::SmallRng;

/// The weight of exploration in the tree search.
const EXPLORATION: f32 = 1.0;

/// The first search of a game measures its speed with this many iterations.
const ITERATIONS_FOR_TIMING: u64 = 5_000;

pub fn to_coord(cell: Cell) -> Coord {
    Coord::from_xy(cell.column() as u8, cell.row() as u8)
}

pub fn to_cell(coord: Coord) -> Option<Cell> {
    Rules::ULTIMATE.cell(coord.y().into(), coord.x().into())
}

/// The crate's Monte Carlo tree search, for one game.
#[derive(Default)]
pub struct TreeSearch {
    /// The crate has no clock, so each search gets the iterations that fit at the last one's speed.
    iterations_per_second: Option<f64>,
}

impl TreeSearch {
    /// Searches for `iterations` if they are given, and otherwise for about `time`.
    pub fn choose(&mut self, game: &Game, time: Duration, iterations: Option<u64>) -> Option<Cell> {
        let mut board = STTTBoard::default();
        for &cell in game.moves() {
            board.play(to_coord(cell)).ok()?;
        }
        let mut rng = SmallRng::seed_from_u64(game.moves().len() as u64);
        // Returns the best move, and the speed. The search ends early if it solves the position.
        let mut search = |iterations| {
            let started = Instant::now();
            let tree = mcts_build_tree(&board, iterations, EXPLORATION, &mut rng);
            (tree.best_move(), tree[0].visits as f64 / started.elapsed().as_secs_f64())
        };
        let speed = self.iterations_per_second.unwrap_or_else(|| search(ITERATIONS_FOR_TIMING).1);
        let fitting = (speed * time.as_secs_f64()) as u64;
        let (best, speed) = search(iterations.unwrap_or(fitting).max(1));
        self.iterations_per_second = Some(speed);
        to_cell(best)
    }
}
