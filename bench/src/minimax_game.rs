//! The game for the `minimax` crate, which brings a search but no rules. It is written to
//! be quick: bit masks, only the lines through the last move, and central moves first.

use minimax::{Evaluation, Evaluator, IterativeOptions, IterativeSearch, Strategy, Winner};

/// The lines of one size of board.
pub struct Layout {
    /// For each cell, a bit mask of each line through it.
    lines_through: Vec<Vec<u64>>,
    /// The cells in the order in which moves are tried: those on the most lines first.
    order: Vec<u8>,
}

impl Layout {
    /// The board may have up to 32 cells, so that its marks make an exact 64-bit key.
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
        let lines = cells.clone().flat_map(|cell| {
            [(0, 1), (1, 0), (1, 1), (1, -1)].map(|direction| line(cell, direction))
        });
        let through =
            |cell: i32| lines.clone().flatten().filter(|line| line >> cell & 1 == 1).collect();
        let lines_through: Vec<Vec<u64>> = cells.map(through).collect();
        let mut order: Vec<u8> = (0..lines_through.len() as u8).collect();
        order.sort_by_key(|&cell| std::cmp::Reverse(lines_through[usize::from(cell)].len()));
        Box::leak(Box::new(Self { lines_through, order }))
    }
}

/// A position, as a bit mask of each player's marks.
#[derive(Clone, Copy)]
pub struct MaskPosition {
    layout: &'static Layout,
    mover: u64,
    opponent: u64,
    is_won: bool,
}

impl MaskPosition {
    pub fn new(layout: &'static Layout) -> Self {
        Self { layout, mover: 0, opponent: 0, is_won: false }
    }
}

/// The rules, in the form that the `minimax` crate asks for.
pub struct Game;

impl minimax::Game for Game {
    type S = MaskPosition;
    type M = u8;

    fn generate_moves(state: &MaskPosition, moves: &mut Vec<u8>) -> Option<Winner> {
        let winner = Self::get_winner(state);
        if winner.is_none() {
            let taken = state.mover | state.opponent;
            moves.extend(state.layout.order.iter().filter(|&&cell| taken >> cell & 1 == 0));
        }
        winner
    }

    fn apply(state: &mut MaskPosition, cell: u8) -> Option<MaskPosition> {
        let marks = state.mover | 1 << cell;
        let is_won =
            state.layout.lines_through[usize::from(cell)].iter().any(|line| line & !marks == 0);
        Some(MaskPosition { mover: state.opponent, opponent: marks, is_won, ..*state })
    }

    fn get_winner(state: &MaskPosition) -> Option<Winner> {
        let is_full = state.mover | state.opponent == (1 << state.layout.order.len()) - 1;
        if state.is_won { Some(Winner::PlayerJustMoved) } else { is_full.then_some(Winner::Draw) }
    }

    fn zobrist_hash(state: &MaskPosition) -> u64 {
        let spread = (state.mover << 32 | state.opponent).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        spread ^ spread >> 32
    }
}

/// An evaluator that knows nothing, so that only finished games count.
struct OnlyResults;

impl Evaluator for OnlyResults {
    type G = Game;

    fn evaluate(&self, _: &MaskPosition) -> Evaluation {
        0
    }
}

/// Whether X wins, by the crate's alpha-beta with a table.
pub fn first_player_wins(layout: &'static Layout) -> bool {
    let options = IterativeOptions::new().with_table_byte_size(64 << 20);
    let mut search = IterativeSearch::new(OnlyResults, options);
    search.set_max_depth(layout.order.len() as u8);
    search.choose_move(&MaskPosition::new(layout));
    search.root_value() > 0
}
