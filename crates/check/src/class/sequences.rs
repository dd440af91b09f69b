//! The sequences of moves to try, which lead to every position.

use noughts_game::exercise::norwegian::TicTacToe;
use noughts_game::{Cell, Outcome, Player, Rules};

use crate::grid::Grid;

/// A sample has about this many whole games.
const GAMES_IN_SAMPLE: usize = 150;

/// One in this many of the moves to a position that has been reached already is tried too, for a
/// solution that looks only at the last move. A prime, so that no cell is always left out.
const SPREAD: usize = 13;

/// A list of moves, with the correct state of the game after them.
#[derive(Clone, Default)]
pub struct Sequence {
    pub moves: Vec<(Player, Cell)>,
    /// The index of the one without the last move, which comes before this one.
    pub parent: Option<usize>,
    pub grid: Grid,
    pub outcome: Option<Outcome>,
    /// Whether an earlier sequence reaches the same grid by another last move.
    pub is_repeat: bool,
    pub is_out_of_turn: bool,
    /// The grid, as a number in base three.
    number: usize,
    /// The reference game. The Norwegian class is used because it lets either player move.
    game: TicTacToe,
}

impl Sequence {
    pub fn winner(&self) -> Option<Player> {
        if let Some(Outcome::Win(winner)) = self.outcome { Some(winner) } else { None }
    }

    pub fn turn(&self) -> Player {
        self.moves.last().map_or(Player::X, |(last, _)| last.other())
    }

    /// Returns the sequence with one more move, or `None` if that move is illegal.
    pub fn after(&self, player: Player, cell: Cell) -> Option<Self> {
        if self.outcome.is_some() || self.grid.mark(cell).is_some() {
            return None;
        }
        let mut game = self.game.clone();
        game.make_placement(player, cell.column(), cell.row()).then(|| Self {
            moves: [&self.moves[..], &[(player, cell)]].concat(),
            parent: None,
            number: self.number
                + (1 + player as usize) * 3usize.pow((3 * cell.row() + cell.column()) as u32),
            grid: self.grid.with(cell, Some(player)),
            outcome: game.has_won(),
            is_repeat: false,
            is_out_of_turn: self.is_out_of_turn || player != self.turn(),
            game,
        })
    }
}

/// Every legal position, every move that ends a game, and a spread of the other moves. With
/// `any_order`, also every grid that needs a player to move out of turn.
pub fn all(any_order: bool) -> Vec<Sequence> {
    let cells: Vec<Cell> = Rules::CLASSIC.cells().collect();
    let mut all = vec![Sequence::default()];
    let (mut seen, mut repeats) = (vec![false; 3usize.pow(9)], 0);
    for is_in_turn in [true, false].into_iter().take(1 + usize::from(any_order)) {
        let mut index = 0;
        while let Some(parent) = all.get(index) {
            let mut children = Vec::new();
            let players = [Player::X, Player::O]
                .into_iter()
                .filter(|&player| !parent.is_repeat && (!is_in_turn || player == parent.turn()));
            for child in players.flat_map(|p| cells.iter().filter_map(move |&c| parent.after(p, c)))
            {
                let is_repeat = std::mem::replace(&mut seen[child.number], true);
                repeats += usize::from(is_repeat);
                if !is_repeat || is_in_turn && (child.outcome.is_some() || repeats % SPREAD == 0) {
                    children.push(Sequence { parent: Some(index), is_repeat, ..child });
                }
            }
            all.extend(children);
            index += 1;
        }
    }
    all
}

/// The first two moves, and an even spread of whole games.
pub fn sample(all: Vec<Sequence>) -> Vec<Sequence> {
    let ends: Vec<usize> = (0..all.len()).filter(|&index| all[index].outcome.is_some()).collect();
    let games = ends.iter().step_by(ends.len() / GAMES_IN_SAMPLE);
    let mut kept: Vec<usize> = games
        .flat_map(|&end| std::iter::successors(Some(end), |&index| all[index].parent))
        .chain((0..all.len()).filter(|&index| all[index].moves.len() <= 2))
        .collect();
    kept.sort();
    kept.dedup();
    let renumbered = |old: &Sequence| Sequence {
        parent: old.parent.and_then(|parent| kept.binary_search(&parent).ok()),
        ..old.clone()
    };
    kept.iter().map(|&index| renumbered(&all[index])).collect()
}
