//! The record of one game: what was typed, and what the program showed in reply.

use noughts_game::{Cell, Player};

use crate::games::position::{reached, winner};
use crate::grid::Grid;
use crate::sandbox::Ending;

/// The kind of game, which decides what is expected after each move.
#[derive(Clone, Copy, PartialEq)]
pub enum GameKind {
    /// Two people play. The program may leave boards out, and call a draw once it is certain.
    TwoPlayers,
    /// Two people play as an exercise prescribes: X starts, and a board follows every line of input.
    Prescribed,
    /// The program answers each move with one of its own. The human is X if they start.
    AgainstComputer { human: Player },
}

/// The moves of one game and the program's replies. In its boards, X is whoever started.
pub struct Transcript {
    pub kind: GameKind,
    pub game: Vec<Cell>,
    /// The moves of `game`, and any that were typed afterwards to see whether the program plays on.
    pub turns: Vec<Cell>,
    /// The correct position before each turn, and after the last.
    pub positions: Vec<Grid>,
    /// The text of each screen before the first move.
    pub opening: Vec<Vec<String>>,
    /// The reply to each turn, until the program ended.
    pub replies: Vec<Reply>,
    /// The mark that moved first, as the layout reads it.
    pub starter: Player,
}

/// What the program showed for one turn.
#[derive(Default)]
pub struct Reply {
    pub boards: Vec<Grid>,
    /// The lines of output, without the boards and without a stack trace.
    pub text: Vec<String>,
    /// The player whom the prompt asks to move. It is only read where the marks are prescribed.
    pub prompted: Option<Player>,
    /// How the program ended, or `None` if it is waiting for more input.
    pub ending: Option<Ending>,
    pub has_crashed: bool,
    /// Whether the output has an error that the sandbox or this machine may have caused.
    pub has_outside_error: bool,
    pub excerpt: Excerpt,
}

/// Lines that were typed, and what the program showed last.
#[derive(Clone, Default)]
pub struct Excerpt {
    pub typed: Vec<String>,
    pub screen: Vec<String>,
}

impl Transcript {
    /// Returns the transcript of a game in which every move is typed, and X starts.
    pub fn new(
        kind: GameKind,
        game: &[Cell],
        turns: Vec<Cell>,
        opening: Vec<Vec<String>>,
        replies: Vec<Reply>,
    ) -> Self {
        let positions = (0..=turns.len()).map(|count| reached(&turns[..count])).collect();
        Self { kind, game: game.into(), turns, positions, opening, replies, starter: Player::X }
    }

    /// Whether this turn is a move on a taken cell.
    pub fn is_taken(&self, turn: usize) -> bool {
        self.positions[turn].mark(self.turns[turn]).is_some()
    }

    pub fn has_taken_cell(&self) -> bool {
        (0..self.game.len()).any(|turn| self.is_taken(turn))
    }

    /// The correct position after the moves of `game`.
    pub fn end(&self) -> Grid {
        self.positions[self.game.len()]
    }

    /// Whether any reply has this board.
    pub fn shows(&self, board: Grid) -> bool {
        self.replies.iter().any(|reply| reply.boards.contains(&board))
    }

    /// Returns a player's mark, as the layout reads it.
    pub fn mark_of(&self, player: Player) -> Player {
        if self.starter == Player::X { player } else { player.other() }
    }

    /// The human's side, in a game against the computer.
    pub fn human(&self) -> Option<Player> {
        if let GameKind::AgainstComputer { human } = self.kind { Some(human) } else { None }
    }

    pub fn is_won_by_computer(&self) -> bool {
        self.human().is_some_and(|human| winner(self.end()) == Some(human.other()))
    }

    /// Whether the computer's winning move was never shown, and is only assumed because the game
    /// ended. The program may as well have ended the game too soon.
    pub fn has_assumed_win(&self) -> bool {
        self.is_won_by_computer() && !self.shows(self.end())
    }

    /// Returns the turn of the game itself at which the program crashed, if it did.
    pub fn crash(&self) -> Option<usize> {
        self.replies
            .iter()
            .take(self.game.len())
            .position(|reply| reply.has_crashed && !reply.has_outside_error)
    }

    /// Returns what was typed up to and including a turn, and the screen after that turn.
    pub fn excerpt(&self, turn: usize) -> Excerpt {
        let reply = self.replies.get(turn).or(self.replies.last());
        reply.map(|reply| reply.excerpt.clone()).unwrap_or_default()
    }
}
