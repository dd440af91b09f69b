//! All that a front end draws, in any mode.

use noughts_formats::files::{UnsupportedRule, link};
use noughts_formats::seat::SeatedGame;
use noughts_game::Game;
use noughts_game::coach::puzzle::Puzzle;

use crate::live::LiveStatus;
use crate::message::Message;
use crate::modes::challenge::{self, SourceStatus};
use crate::modes::{Board, Status};
use crate::record::GameRecord;

pub struct View<'a> {
    /// The current game, even while a puzzle, a lesson or the editor is shown instead.
    pub record: &'a GameRecord,
    /// The mode's whole game. The board may show only its first moves.
    pub game: &'a Game,
    pub board: Board<'a>,
    pub status: Status<'a>,
    /// The latest message to the player, until it is out of date.
    pub message: Option<&'a Message>,
    pub line: LineStatus,
    /// `None` unless the current game is live.
    pub live: Option<LiveStatus>,
}

/// Whether the message comes with moves to step through, and whether those are being shown.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LineStatus {
    None,
    Offered,
    /// The step counts from 1.
    Shown {
        step: usize,
        count: usize,
    },
}

impl<'a> View<'a> {
    pub fn challenge(&self) -> Option<&challenge::Status<'a>> {
        if let Status::Challenge(status) = &self.status { Some(status) } else { None }
    }

    pub fn source(&self) -> Option<&SourceStatus<'a>> {
        Some(&self.challenge()?.source)
    }

    pub fn shows_puzzles(&self) -> bool {
        matches!(self.source(), Some(SourceStatus::Puzzles { .. }))
    }

    /// The puzzle on the board, as it was posed.
    pub fn puzzle(&self) -> Option<&'a Puzzle> {
        match self.source()? {
            SourceStatus::Puzzles { puzzle, .. } | SourceStatus::Daily { puzzle, .. } => *puzzle,
            _ => None,
        }
    }

    /// The imported game's rule, if it is unsupported (such as renju). No evaluation is shown then.
    pub fn unsupported_rule(&self) -> Option<&UnsupportedRule> {
        if let Status::Study(_) = self.status { self.record.unsupported_rule() } else { None }
    }

    /// The game to write to a file. For a puzzle, that is the moves up to it.
    pub fn game_to_save(&self) -> SeatedGame {
        if self.shows_puzzles() {
            return self.puzzle().map_or(self.game, |puzzle| &puzzle.game).clone().into();
        }
        SeatedGame { game: self.game.clone(), seats: self.record.seats() }
    }

    /// The fragment of a link to what is shown, with its `#`.
    pub fn link(&self) -> String {
        self.puzzle().map_or_else(|| link::write(&self.game_to_save()), link::write_puzzle)
    }
}
