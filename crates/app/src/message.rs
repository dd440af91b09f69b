//! What a session has to say, as data. `text` puts it into words.

use noughts_formats::seat::Move;
use noughts_game::coach::analysis::MoveEval;
use noughts_game::coach::puzzle::Goal;
use noughts_game::coach::rule_of_thumb::RuleOfThumb;
use noughts_game::coach::{Hint, MoveReview, Reason};
use noughts_game::{Cell, Outcome, PlayError, Player};

use crate::courses::Translations;
use crate::record::NotAllowed;

#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    Played(Move),
    Undone(Vec<Move>),
    Redone(Vec<Move>),
    /// A new game has begun. `can_undo_to_unfinished` says that undo returns to an unfinished one.
    Started {
        can_undo_to_unfinished: bool,
    },
    /// Undo or redo has brought another game back on the board.
    SwitchedGame,
    /// The game has gone back, for the move at this index to be made anew.
    TryAgain(usize),
    Hint(Player, Hint),
    /// The move that lost the game, unless it was lost from its start, and the rule that it broke.
    Loss(Option<Box<MoveReview>>, Option<RuleOfThumb>),
    Reviewed(Box<MoveReview>),
    LineStep(LineStep),
    Challenge(Box<ChallengeMessage>),
    /// A move that this player could make, and what comes of it.
    Candidate(Player, MoveEval),
    /// In a position that is being set up, a cell has got this mark, or none.
    Marked(Cell, Option<Player>),
    /// The command has changed nothing.
    Refused(Refusal),
}

#[derive(Clone, Debug, PartialEq)]
pub struct ChallengeMessage {
    pub player: Player,
    pub prompt: Prompt,
    pub event: ChallengeEvent,
}

/// What a challenge asks of the player.
#[derive(Clone, Debug, PartialEq)]
pub enum Prompt {
    Puzzle(Goal),
    Lesson(&'static Translations),
    /// The move to improve on, and the reply to it unless it ended the game.
    Mistake {
        played: Cell,
        reply: Option<Hint>,
        /// The index of the decisive move, if that came later and had no clearly better move.
        later_decisive: Option<usize>,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub enum ChallengeEvent {
    /// The challenge is on the board. For a mistake, this only shows the move that was made.
    Posed,
    /// The second step of showing a mistake: the opponent's reply to it.
    Reply(Hint),
    /// The last step of showing a mistake: the player is asked for a better move.
    Question,
    /// The player has asked for the answer.
    Hint(Cell),
    /// A wrong try, and the reply to it if there is one to show.
    Wrong(Cell, Option<Hint>),
    /// A try with this good outcome, which is not the one that is being taught.
    AlsoGood(Outcome),
    /// A right move that does not end the challenge. `quicker` would have won sooner.
    Right {
        cell: Cell,
        quicker: Option<Cell>,
        reply: Cell,
    },
    Solved(Solution),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Solution {
    pub cell: Cell,
    /// What the move does, if that can be said.
    pub reason: Option<Reason>,
    /// The move's value and the play after it, if it was searched.
    pub explanation: Option<Hint>,
    pub is_proved: bool,
    /// Whether the challenge was a whole game, which has ended in a draw.
    pub is_draw: bool,
    /// The stars for a lesson that this has completed.
    pub stars: Option<u8>,
}

/// One move of a line of play that is being stepped through.
#[derive(Clone, Debug, PartialEq)]
pub struct LineStep {
    /// Counts from 1.
    pub number: usize,
    pub count: usize,
    pub made: Move,
    pub tactic: Option<Reason>,
    /// Whether the line is best play, and not just what is expected.
    pub is_proved: bool,
    /// Whether the line starts with another move than the one that was made.
    pub is_alternative: bool,
}

/// Why a command has done nothing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Refusal {
    Move(Cell, PlayError),
    NotAllowed(NotAllowed),
    GameOver,
    GameNotOver,
    ComputersTurn,
    NothingToUndo,
    NothingToRedo,
    NothingToRetry,
    /// The game has only this many moves.
    NoSuchMove(usize),
    NoLine,
    /// The position that was given as a puzzle is none.
    NoPuzzle,
    NoPuzzleFound,
    NoOpenChallenge,
    NoSuchLesson,
    NoMistakes,
    /// No move of a lost game was found to have a clearly better one.
    NoBetterMove,
    TooManyVariations,
}

impl From<NotAllowed> for Refusal {
    fn from(reason: NotAllowed) -> Self {
        Self::NotAllowed(reason)
    }
}

impl Message {
    /// Whether it only tells of moves, which the board shows too.
    pub fn is_about_moves(&self) -> bool {
        matches!(self, Self::Played(_) | Self::Undone(_) | Self::Redone(_))
    }

    /// Whether the game has changed, or another has taken its place.
    pub fn reports_a_change(&self) -> bool {
        self.is_about_moves()
            || matches!(self, Self::Started { .. } | Self::SwitchedGame | Self::TryAgain(_))
    }

    pub fn challenge_event(&self) -> Option<&ChallengeEvent> {
        if let Self::Challenge(message) = self { Some(&message.event) } else { None }
    }
}
