//! All that can happen on the page, as data.

use noughts_app::live::NetworkEvent;
use noughts_app::record::LiveAction;
use noughts_app::setup::Choice;
use noughts_formats::variations::Node;
use noughts_game::{Cell, Player, Rules};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::preferences::Preference;

#[derive(Clone, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Action {
    Board(BoardAction),
    Transfer(Transfer),
    Live(#[tsify(type = "unknown")] LiveAction),
    Network(#[tsify(type = "NetworkEvent")] NetworkEvent),
    Go(Screen),
    /// Opens the lesson with this id.
    Learn(String),
    /// An address from outside: a screen, or a link.
    Visit(String),
    /// An address that the page itself has written, by Back, Forward or a reload.
    Return(String),
    Open(SheetName),
    /// Closes whatever was opened last.
    Close,
    Choose(#[tsify(type = "string")] Choice, String),
    /// Chooses a theme of puzzles by its name. Any other text stands for every theme.
    ChooseTheme(String),
    Prefer(Preference, String),
    /// Starts the game that the sheet has set up.
    Start,
    /// Starts a game against the computer at once. The text is an option of `Choice::Game`.
    StartGame(String),
    /// Starts the current game again, against the level that is being suggested.
    StartSuggestedLevel,
    /// Sets a name in the open sheet, as it is typed.
    SetName(NameField, String),
    /// Takes the free seat in the live game that is being watched.
    JoinLive,
    OpenSampleGame,
    /// Opens the game of the list with this id.
    Resume(String),
    Delete(String),
    Undelete,
    ResetScore,
    /// Another tab may have changed what is stored.
    Reload,
    /// Whether the browser has promised to keep what is stored.
    StoragePersisted(bool),
    WorkerFailed,
}

#[derive(Clone, Copy, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum NameField {
    Player,
    Opponent,
}

/// Where a key takes the board in Study, or in a line of play.
#[derive(Clone, Copy, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Step {
    First,
    Previous,
    Next,
    Last,
}

#[derive(Clone, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum BoardAction {
    Play(CellIndex),
    /// A tap where cells are too small for a thumb: the first aims, and a second plays.
    Aim(CellIndex),
    /// A key from 1 to 9.
    Digit(u32),
    Undo,
    Redo,
    Hint,
    ShowValues(bool),
    /// Goes to the studied game after so many moves.
    ShowMove(usize),
    Step(Step),
    ShowNode(#[tsify(type = "number")] Node),
    /// Steps through the line of the candidate at this index.
    Candidate(usize),
    Comment(String),
    DeleteVariation,
    UndoDeletion,
    PlayFromHere(Player),
    NextChallenge,
    /// In the editor, makes every tap put this mark, or lets the marks take turns again.
    FixMark(Option<Player>),
    ClearBoard,
    /// Opens the position that has been set up in Study.
    StudyPosition,
    /// Opens the position on the board in the editor.
    EditPosition,
    /// Analyses a copy of a record as if it had none of the rule that we do not play.
    AnalyseAsPlain,
    /// Shows this step, from 1, of the line behind the message.
    ShowLine(usize),
    /// Poses the mistake in the game that has just been lost.
    ShowMistake,
    /// Goes back to the decisive move.
    Retry,
    /// Goes back to the move at this index, and makes another there.
    RetryFrom(usize, CellIndex),
    Rematch,
}

/// Games in and out.
#[derive(Clone, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Transfer {
    Share,
    /// What has become of the link with this fragment.
    Shared(String, Delivery),
    ShareDailyResult,
    /// Downloads the current game as a file with this extension.
    ExportRecord(String),
    ExportPicture,
    BackUp,
    Paste(String),
    /// Chooses the board for pasted moves by its side and its rule, or lets the moves decide.
    ChoosePasteBoard(Option<(usize, String)>),
    /// Takes this link of a friend's although it does not fit the game.
    AcceptLink(String),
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
    /// The courses, with their lessons.
    Learn,
    Lesson,
    Puzzle,
    Daily,
    Mistakes,
    Games,
    Study,
    Editor,
}

#[derive(Clone, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum SheetName {
    NewGame,
    /// Chooses the board for puzzles.
    Puzzles,
    /// Chooses the board to set up a position on.
    Board,
    PlayFromHere,
    Comment,
    Names,
    Settings,
    More,
    OpenGame,
    Export,
    /// Shows a link to copy by hand.
    Link(String),
    PlayOrWatch,
    /// While a live game is being made or joined. To close it is to give up.
    Connecting,
    /// The link and the QR code of a live game.
    Invitation,
    Resign,
    /// Asks what to do with this link of a friend's, for the reason in the sentence.
    LinkConflict {
        link: String,
        sentence: String,
    },
}

/// What only the browser can do. Sharing has to happen within the tap that asked for it.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Effect {
    /// Shares the link with this fragment, after the text if there is one.
    Share {
        fragment: String,
        text: Option<String>,
    },
    Download {
        name: String,
        text: String,
    },
    /// Draws the board, and downloads it as a PNG with this name.
    DownloadPicture(String),
}

/// A sound for the browser to play.
#[derive(Clone, Copy, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Sound {
    Move,
    FriendsMove,
    Win,
    Loss,
}

/// A cell's row and column, from 0.
#[derive(Clone, Copy, Serialize, Deserialize, Tsify)]
pub struct CellIndex {
    pub row: usize,
    pub column: usize,
}

impl CellIndex {
    pub fn on(self, rules: Rules) -> Option<Cell> {
        rules.cell(self.row, self.column)
    }
}

impl From<Cell> for CellIndex {
    fn from(cell: Cell) -> Self {
        Self { row: cell.row(), column: cell.column() }
    }
}
