//! The game for the `minimax` crate, which brings a search but no rules. It is written to
//! be quick: bit masks, only the lines through the last move, and central moves first.

use minimax::{Evaluation, Evaluator, IterativeOptions, IterativeSearch, Strategy, Winner};

pub struct Layout {
    lines_through: Vec<Vec<u64>>,
    order: Vec<u8>,
}

impl Layout {
    /// For boards of up to 32 cells, whose marks make an exact 64-bit key.
    pub fn new(rows: i32, columns: i32, line_length: i32) -> &'static Self {
        let bit = |row, column| {
            let is_on_board = (0..rows).contains(&row) && (0..columns).contains(&column);
            is_on_board.then(|| 1u64 << (row * columns + column))
        };
        let line = |cell: i32, (down, right): (i32, i32)| -> Option<u64> {
            (0..line_length)
                .map(|i| bit(cell / columns + i * down, cell % columns + i * right))
                .sum()
        };
        let cells = 0..rows * columns;
        let lines = cells
            .clone()
            .flat_map(|cell| [(0, 1), (1, 0), (1, 1), (1, -1)].map(|way| line(cell, way)));
        let through =
            |cell: i32| lines.clone().flatten().filter(|line| line >> cell & 1 == 1).collect();
        let lines_through: Vec<Vec<u64>> = cells.map(through).collect();
        let mut order: Vec<u8> = (0..lines_through.len() as u8).collect();
        order.sort_by_key(|&cell| std::cmp::Reverse(lines_through[usize::from(cell)].len()));
        Box::leak(Box::new(Self { lines_through, order }))
    }
}

#[derive(Clone, Copy)]
pub struct State {
    layout: &'static Layout,
    mover: u64,
    waiter: u64,
    is_won: bool,
}

impl State {
    pub fn new(layout: &'static Layout) -> Self {
        Self { layout, mover: 0, waiter: 0, is_won: false }
    }
}

pub struct Game;

impl minimax::Game for Game {
    type S = State;
    type M = u8;

    fn generate_moves(state: &State, moves: &mut Vec<u8>) -> Option<Winner> {
        let winner = Self::get_winner(state);
        if winner.is_none() {
            let taken = state.mover | state.waiter;
            moves.extend(state.layout.order.iter().filter(|&&cell| taken >> cell & 1 == 0));
        }
        winner
    }

    fn apply(state: &mut State, cell: u8) -> Option<State> {
        let marks = state.mover | 1 << cell;
        let is_won =
            state.layout.lines_through[usize::from(cell)].iter().any(|line| line & !marks == 0);
        Some(State { mover: state.waiter, waiter: marks, is_won, ..*state })
    }

    fn get_winner(state: &State) -> Option<Winner> {
        let is_full = state.mover | state.waiter == (1 << state.layout.order.len()) - 1;
        if state.is_won { Some(Winner::PlayerJustMoved) } else { is_full.then_some(Winner::Draw) }
    }

    fn zobrist_hash(state: &State) -> u64 {
        let spread = (state.mover << 32 | state.waiter).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        spread ^ spread >> 32
    }
}

struct OnlyResults;

impl Evaluator for OnlyResults {
    type G = Game;

    fn evaluate(&self, _: &State) -> Evaluation {
        0
    }
}

/// Whether X wins, by the crate's alpha-beta with a table.
pub fn first_player_wins(layout: &'static Layout) -> bool {
    let options = IterativeOptions::new().with_table_byte_size(64 << 20);
    let mut search = IterativeSearch::new(OnlyResults, options);
    search.set_max_depth(layout.order.len() as u8);
    search.choose_move(&State::new(layout));
    search.root_value() > 0
}
