//! What a session says: as data, and in words.

use noughts_game::coach::analysis::MoveEval;
use noughts_game::coach::puzzle::Goal;
use noughts_game::coach::rule_of_thumb::RuleOfThumb;
use noughts_game::coach::{Hint, MoveReview, Reason};
use noughts_game::{Cell, PlayError, Player};

use noughts_words::say;

use crate::seat::Move;
use crate::teaching::Teaching;
use crate::text::{Text, sentences};

#[derive(Clone, Debug, PartialEq)]
pub enum Remark {
    Played(Move),
    Undone(Vec<Move>),
    Redone(Vec<Move>),
    /// A new game has begun. Undo brings back the one before; if that was unfinished, this says so.
    Started {
        leaves_unfinished: bool,
    },
    /// Undo or redo has brought back another game.
    BroughtBack,
    /// The game has gone back, for the move at this index to be made anew.
    TryAgain(usize),
    Hint(Player, Hint),
    /// The move that lost the game, unless it was lost from its start, and the maxim that it broke.
    Lesson(Option<Box<MoveReview>>, Option<RuleOfThumb>),
    Reviewed(Box<MoveReview>),
    Stepped(Step),
    /// A puzzle is on the board, for this player.
    Posed(Player, Goal),
    Advanced(Advance),
    Solved(Player, Hint),
    /// A wrong try at a puzzle, and the answer to it unless it ends the game.
    Refuted(Move, Option<Hint>),
    /// A step in saving a lost game, for this player.
    Rescue(Player, Attempt),
    Taught(Teaching),
    /// A move that this player could make, and what comes of it.
    Foreseen(Player, MoveEval),
    /// In a position that is being set up, a cell has got this mark, or none.
    Marked(Cell, Option<Player>),
    /// The command has changed nothing.
    Refused(Refusal),
}

/// A right move in a puzzle that goes on.
#[derive(Clone, Debug, PartialEq)]
pub struct Advance {
    pub made: Move,
    /// A move that would have won sooner.
    pub quicker: Option<Cell>,
    pub defence: Cell,
}

impl Advance {
    fn in_words(&self, text: Text) -> String {
        let (player, cell) = self.made;
        sentences([
            Some(say!(text, "right-so-far", cell = text.cell(cell))),
            self.quicker.map(|cell| say!(text, "quicker-win", cell = text.cell(cell))),
            Some(say!(text, "answers", player = player.other(), cell = text.cell(self.defence))),
        ])
    }
}

/// How far the player has got with the move that lost a game.
#[derive(Clone, Debug, PartialEq)]
pub enum Attempt {
    /// The move that was made, and the answer to it unless it ended the game.
    Posed(Cell, Option<Hint>),
    /// Another move that loses, and the answer to it.
    Failed(Cell, Option<Hint>),
    /// A better move, which the player has asked for.
    Shown(Cell),
    /// A move that does not lose: for certain, or as far as was seen.
    Held { cell: Cell, is_proved: bool },
}

impl Attempt {
    /// With the names of the cells, for whoever cannot see what is drawn.
    fn in_words(&self, player: Player, text: Text) -> String {
        match self {
            Self::Posed(cell, reply) => text.answered((player, *cell), reply.as_ref()),
            Self::Failed(cell, reply) => text.refuted((player, *cell), reply.as_ref()),
            Self::Shown(cell) => say!(text, "looks-better", cell = text.cell(*cell)),
            Self::Held { cell, .. } => say!(text, "you-play", cell = text.cell(*cell)),
        }
    }
}

/// One move of a line.
#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    /// Its number, from 1, and how many there are.
    pub place: [usize; 2],
    pub made: Move,
    pub tactic: Option<Reason>,
    /// Whether the line is best play, and not just what is expected.
    pub is_proved: bool,
    /// Whether the line starts with another move than the one that was made.
    pub is_alternative: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Refusal {
    Move(Cell, PlayError),
    GameOver,
    GameNotOver,
    ComputersTurn,
    FriendsTurn,
    /// Help, or taking back what the friend has seen.
    NotWithAFriend,
    NothingToUndo,
    NothingToRedo,
    NothingToRetry,
    /// The game has only this many moves.
    NoSuchMove(usize),
    NoLine,
    /// The position that was given is none.
    NoPuzzle,
    NoPuzzleFound,
    NoOpenPuzzle,
    NoSuchStage,
    NoMistakes,
    TooManyVariations,
    /// The game is a record under a rule that we do not play.
    UnsupportedRule,
}

impl Remark {
    /// Whether it only tells of moves, which the board shows too.
    pub fn is_about_moves(&self) -> bool {
        matches!(self, Self::Played(_) | Self::Undone(_) | Self::Redone(_))
    }

    /// Whether the game has changed, or another has taken its place.
    pub fn is_of_a_change(&self) -> bool {
        self.is_about_moves()
            || matches!(self, Self::Started { .. } | Self::BroughtBack | Self::TryAgain(_))
    }

    pub fn in_words(&self, text: Text) -> String {
        match self {
            Self::Played(made) => text.moves_made(&[*made]),
            Self::Undone(moves) => text.moves_undone(moves),
            Self::Redone(moves) => text.moves_made(moves),
            Self::Started { leaves_unfinished: false } => say!(text, "started"),
            Self::Started { leaves_unfinished: true } => say!(text, "started-over"),
            Self::BroughtBack => say!(text, "brought-back"),
            Self::TryAgain(index) => say!(text, "try-again", number = index + 1),
            Self::Hint(mover, hint) => text.hint(hint, *mover),
            Self::Lesson(losing_move, maxim) => text.lesson(losing_move.as_deref(), *maxim),
            Self::Reviewed(review) => text.reviewed(review),
            Self::Stepped(step) => step.in_words(text),
            Self::Posed(player, goal) => text.task(*player, *goal),
            Self::Advanced(advance) => advance.in_words(text),
            Self::Solved(player, hint) => text.solved(*player, hint),
            Self::Refuted(tried, reply) => text.refuted(*tried, reply.as_ref()),
            Self::Rescue(player, attempt) => attempt.in_words(*player, text),
            Self::Taught(teaching) => teaching.in_words(text),
            Self::Foreseen(mover, prospect) => text.move_and_prospect(prospect, *mover),
            Self::Marked(cell, mark) => text.describe(*cell, *mark),
            Self::Refused(refusal) => refusal.in_words(text),
        }
    }
}

impl Refusal {
    fn in_words(self, text: Text) -> String {
        match self {
            Self::Move(cell, error) => text.play_error(error, cell),
            Self::GameOver => say!(text, "game-over"),
            Self::GameNotOver => say!(text, "after-the-game"),
            Self::ComputersTurn => say!(text, "computers-turn"),
            Self::FriendsTurn => say!(text, "friends-turn"),
            Self::NotWithAFriend => say!(text, "not-with-a-friend"),
            Self::NothingToUndo => say!(text, "nothing-to-undo"),
            Self::NothingToRedo => say!(text, "nothing-to-redo"),
            Self::NothingToRetry => say!(text, "nothing-to-retry"),
            Self::NoSuchMove(0) => say!(text, "no-moves"),
            Self::NoSuchMove(count) => say!(text, "no-such-move", count),
            Self::NoLine => say!(text, "no-line"),
            Self::NoPuzzle => say!(text, "no-puzzle"),
            Self::NoPuzzleFound => say!(text, "no-puzzle-found"),
            Self::NoOpenPuzzle => say!(text, "no-open-puzzle"),
            Self::NoSuchStage => say!(text, "no-such-stage"),
            Self::NoMistakes => say!(text, "no-mistakes-left"),
            Self::TooManyVariations => say!(text, "too-many-variations"),
            Self::UnsupportedRule => say!(text, "only-replayed"),
        }
    }
}

impl Step {
    fn in_words(&self, text: Text) -> String {
        let Self { made, tactic, is_proved, .. } = self;
        let tactic = tactic
            .as_ref()
            .map(|tactic| say!(text, "that", reason = text.reason(tactic, None, made.0)));
        sentences([
            (self.is_alternative && self.place[0] == 1).then(|| say!(text, "an-alternative")),
            Some(text.moves_made(&[*made])),
            tactic,
            (!is_proved).then(|| say!(text, "may-go-otherwise")),
        ])
    }
}
