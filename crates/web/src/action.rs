//! All that can happen on the page, as data.

use noughts_app::protocol::Favour;
use noughts_app::setup::Choice;
use noughts_app::variations::Node;
use noughts_game::{Cell, Player, Rules};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::preferences::Preference;

#[derive(Clone, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Action {
    Board(BoardAction),
    Transfer(Transfer),
    Live(LiveAction),
    Go(Screen),
    /// The stage of a course with this id.
    Learn(String),
    /// An address from outside: a screen, or a link.
    Visit(String),
    /// An address that the page itself has written, by Back, Forward or a reload.
    Return(String),
    Open(SheetName),
    /// Closes whatever was opened last.
    Close,
    Choose(#[tsify(type = "string")] Choice, String),
    /// By its name; any other text stands for all.
    ChooseTheme(String),
    Prefer(Preference, String),
    /// The game that the sheet has set up.
    Start,
    /// The game of the list with this id.
    Resume(String),
    Delete(String),
    Undelete,
    /// Another tab may have changed what is stored.
    Reload,
    /// Whether the browser has promised to keep what is stored.
    Lasting(bool),
    WorkerFailed,
}

#[derive(Clone, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum BoardAction {
    Play(Place),
    /// A tap where cells are too small for a thumb: the first aims, and a second plays.
    Aim(Place),
    /// A key from 1 to 9.
    Digit(u32),
    Undo,
    Redo,
    Hint,
    ShowValues(bool),
    /// To the game that is studied, after so many moves.
    Review(usize),
    Reach(#[tsify(type = "number")] Node),
    /// The line of the candidate in this place.
    Candidate(usize),
    Comment(String),
    RemoveVariation,
    PlayFromHere(Mark),
    NextTask,
    NextOldMistake,
    Pen(Option<Mark>),
    ClearBoard,
    /// The position that has been set up.
    StudyPosition,
    /// Analyses a copy of a record as if it had none of the rule that we do not play.
    AnalyseAsPlain,
    /// A step, from 1.
    ShowLine(usize),
    NextPuzzle,
    Rescue,
    /// Goes back to the decisive move.
    Retry,
    /// Goes back to the move at this index, and makes another there.
    RetryFrom(usize, Place),
    Rematch,
}

/// A player's deeds in a live game, and what its server says: `None` if it cannot be reached.
#[derive(Clone, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum LiveAction {
    Resign,
    Ask(#[tsify(type = "string")] Favour),
    Answer(#[tsify(type = "string")] Favour, bool),
    Pushed(String),
    Polled(Option<String>),
    Replied(Option<String>),
    Elsewhere(String, String),
}

/// Games in and out.
#[derive(Clone, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Transfer {
    Share,
    /// What has become of the link with this fragment.
    Shared(String, Delivery),
    /// What is on the board, or else the game with this id, as a file with this extension.
    Download(Option<String>, String),
    BackUp,
    Paste(String),
    /// The browser could not read the file with this name.
    UnreadableFile(String),
}

#[derive(Clone, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Delivery {
    Sent,
    Copied,
    /// The player has to copy this by hand.
    Refused(String),
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Screen {
    Play,
    /// The path through the courses.
    Learn,
    Stage,
    Puzzle,
    Mistakes,
    Games,
    /// The board of Study.
    Review,
    Editor,
}

#[derive(Clone, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum SheetName {
    NewGame,
    /// The board for puzzles.
    Puzzles,
    /// The board to set up a position on.
    Board,
    PlayFromHere,
    Comment,
    /// Before a rematch, after a run of wins or losses.
    OtherLevel,
    Settings,
    More,
    OpenGame,
    /// Of the game with this id.
    Download(String),
    /// To copy by hand.
    Link(String),
    /// While a live game is being made or joined. To close it is to give up.
    Connecting,
    /// The link and the QR code of a live game.
    Invitation,
    Resign,
}

/// What only the browser can do. Sharing has to happen within the tap that asked for it.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Effect {
    /// The fragment of a link.
    Share(String),
    Download {
        name: String,
        text: String,
    },
}

/// A cell, from 0.
#[derive(Clone, Copy, Serialize, Deserialize, Tsify)]
pub struct Place {
    row: usize,
    column: usize,
}

impl Place {
    pub fn on(self, rules: Rules) -> Option<Cell> {
        rules.cell(self.row, self.column)
    }
}

impl From<Cell> for Place {
    fn from(cell: Cell) -> Self {
        Self { row: cell.row(), column: cell.column() }
    }
}

#[derive(Clone, Copy, Serialize, Deserialize, Tsify)]
pub enum Mark {
    X,
    O,
}

impl From<Player> for Mark {
    fn from(player: Player) -> Self {
        match player {
            Player::X => Self::X,
            Player::O => Self::O,
        }
    }
}

impl From<Mark> for Player {
    fn from(mark: Mark) -> Self {
        match mark {
            Mark::X => Self::X,
            Mark::O => Self::O,
        }
    }
}
