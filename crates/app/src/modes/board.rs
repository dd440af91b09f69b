//! The board as a mode shows it.

use noughts_formats::seat::{Move, moves_of};
use noughts_game::coach::analysis::MoveEval;
use noughts_game::{Cell, Game, Player, Position, Rules};

use crate::message::Message;

pub struct Board<'a> {
    pub(crate) game: &'a Game,
    /// How many of its moves are on the board.
    pub(crate) moves_shown: usize,
    /// Whether a person can make a move here.
    pub awaits_a_move: bool,
    /// The moves to label with what they are worth.
    pub values: &'a [MoveEval],
    /// The moves that would have been better than the last.
    pub better_moves: Vec<Cell>,
    /// A move in a live game that the server has yet to confirm. It is no part of the position.
    pub unsent_move: Option<Move>,
    /// Marks that are no part of the game, in a position that is being set up.
    pub(crate) extra_marks: &'a [Move],
}

impl<'a> Board<'a> {
    /// The game after so many moves, only to look at.
    pub(crate) fn after(game: &'a Game, moves_shown: usize) -> Self {
        Self {
            game,
            moves_shown,
            awaits_a_move: false,
            values: &[],
            better_moves: Vec::new(),
            unsent_move: None,
            extra_marks: &[],
        }
    }

    pub(crate) fn new(game: &'a Game) -> Self {
        Self::after(game, game.moves().len())
    }

    pub(crate) fn with_better_moves(self, message: Option<&Message>) -> Self {
        let better_moves = match message {
            Some(Message::Reviewed(review)) if review.is_mistake() => review.best.clone(),
            Some(Message::Reviewed(review)) if review.has_fault() || review.is_newly_lost() => {
                let suggested = review.suggestion.as_ref().map(|hint| hint.cell);
                Vec::from_iter(suggested.filter(|&cell| cell != review.cell))
            }
            _ => Vec::new(),
        };
        Self { better_moves, ..self }
    }

    pub fn mark(&self, cell: Cell) -> Option<Player> {
        let extra = self.extra_marks.iter().find(|&&(_, marked)| marked == cell);
        extra.map(|&(player, _)| player).or(self.position().mark(cell))
    }

    /// The number of the move that made the mark on `cell`, counting from 1.
    pub fn number(&self, cell: Cell) -> Option<usize> {
        self.position().mark(cell)?;
        Some(self.game.moves()[..self.moves_shown].iter().rposition(|&made| made == cell)? + 1)
    }

    pub fn position(&self) -> &'a Position {
        &self.game.positions()[self.moves_shown]
    }

    pub fn rules(&self) -> Rules {
        self.position().rules()
    }

    /// All the moves of the game, and how many of them are on the board.
    pub fn moves(&self) -> (Vec<Move>, usize) {
        (moves_of(self.game), self.moves_shown)
    }

    pub fn last_cell(&self) -> Option<Cell> {
        self.game.moves()[..self.moves_shown].last().copied()
    }

    pub fn last_move(&self) -> Option<Move> {
        Some((self.position().turn().other(), self.last_cell()?))
    }

    /// Returns the oldest mark of each player who has three, if marks vanish.
    pub fn fading_cells(&self) -> Vec<Cell> {
        let oldest = |back| Some(self.game.moves()[self.moves_shown.checked_sub(back)?]);
        if self.position().next_to_vanish().is_none() {
            return Vec::new();
        }
        // Those marks were made six and five moves ago.
        [6, 5].into_iter().filter_map(oldest).collect()
    }

    /// With vanishing marks, returns the mark that the last move has removed.
    pub fn vanished(&self) -> Option<Move> {
        let before = &self.game.positions()[self.moves_shown.checked_sub(1)?];
        let cell = before.next_to_vanish().filter(|&cell| self.position().mark(cell).is_none())?;
        Some((before.turn(), cell))
    }

    /// The two ends of each winning line.
    pub fn winning_strokes(&self) -> Vec<[Cell; 2]> {
        let ends = |line: Vec<Cell>| Some([*line.first()?, *line.last()?]);
        self.position().winning_lines().into_iter().filter_map(ends).collect()
    }
}
