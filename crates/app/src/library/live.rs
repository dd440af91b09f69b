//! What the list keeps of a game that a server judges.

use noughts_game::Outcome;
use serde::{Deserialize, Serialize};

use crate::protocol::{Ending, Verdict};
use crate::score::Score;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Live {
    pub id: String,
    /// Whoever watches has none.
    pub token: Option<String>,
    /// Whether both seats are taken.
    pub is_full: bool,
    pub end: Option<(Verdict, Ending)>,
    /// Of the game and those that it is a rematch of, by its marks.
    pub score: Score,
}

impl Live {
    /// In the list. It is the same in every tab and backup.
    pub(crate) fn entry_id(id: &str) -> String {
        format!("live-{id}")
    }

    pub(crate) fn outcome(&self) -> Option<Outcome> {
        self.end.map(|(verdict, _)| verdict.into())
    }

    pub(crate) fn has_ended_early(&self) -> bool {
        self.end.is_some_and(|(_, ending)| ending != Ending::Board)
    }
}
