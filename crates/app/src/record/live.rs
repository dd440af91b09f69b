//! What a record holds of a live game: the state that the server has confirmed, and the one action
//! that it has yet to confirm.

use noughts_game::{Cell, Player, Rules};
use noughts_protocol::{Offer, OfferKind, TimeControl};
use serde::{Deserialize, Serialize};

use crate::score::Score;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LiveGame {
    /// Its id on the server.
    pub id: String,
    /// The secret that proves the player's seat. A spectator has none.
    pub token: Option<String>,
    pub side: Player,
    /// The version of the server's state that this record has.
    pub version: u64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub time_control: Option<TimeControl>,
    /// Whether both seats are taken.
    pub is_full: bool,
    /// The score of this game and those that it is a rematch of, by the marks of this one.
    pub score: Score,
    pub offer: Option<Offer>,
    pub rematch_id: Option<String>,
    /// Whether the server has said that it does not have this game.
    pub is_gone: bool,
    /// What the player has done in this version, until the server confirms or refuses it.
    pub unsent: Option<LiveAction>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum LiveAction {
    /// The row and the column count from 0.
    Move {
        row: usize,
        column: usize,
    },
    Resign,
    Offer(OfferKind),
    Answer {
        to: OfferKind,
        yes: bool,
    },
}

impl LiveAction {
    pub fn move_to(cell: Cell) -> Self {
        Self::Move { row: cell.row(), column: cell.column() }
    }

    pub fn cell(self, rules: Rules) -> Option<Cell> {
        if let Self::Move { row, column } = self { rules.cell(row, column) } else { None }
    }
}

impl LiveGame {
    pub(crate) fn new(id: &str, side: Player, token: Option<String>) -> Self {
        Self {
            id: id.into(),
            token,
            side,
            version: 0,
            time_control: None,
            is_full: true,
            score: Score::default(),
            offer: None,
            rematch_id: None,
            is_gone: false,
            unsent: None,
        }
    }

    /// The id of the record of the live game with this id. It is the same in every browser.
    pub fn record_id(live_id: &str) -> String {
        format!("live-{live_id}")
    }

    /// What the friend has asked for, if the player has yet to answer.
    pub fn friends_offer(&self) -> Option<OfferKind> {
        let offer = self.offer.filter(|offer| offer.by != self.side && !offer.declined)?;
        self.can_act().then_some(offer.kind)
    }

    /// What the player has asked for, whether or not the friend has declined it.
    pub fn own_offer(&self) -> Option<Offer> {
        self.offer.filter(|offer| self.token.is_some() && offer.by == self.side)
    }

    /// Whether the player is only watching, although a seat is free.
    pub fn has_seat_to_take(&self) -> bool {
        self.token.is_none() && !self.is_full && !self.is_gone
    }

    pub(super) fn can_act(&self) -> bool {
        self.token.is_some() && !self.is_gone && self.unsent.is_none()
    }
}
