//! What a sitting has to say to the server, and what it has last heard from it.

use noughts_game::Player;

use crate::library::{Entry, Live};
use crate::live::{self, Asking, Call, Deed, LiveStatus, Trouble, path_of};
use crate::protocol::{Answer, Ask, Claim, Standing};

/// The way to a live game that is not on the board yet.
pub(super) enum Opening {
    Create(Call),
    Join { id: String, token: String },
    Watch(String),
}

/// All of it is about the game with this id.
#[derive(Default)]
pub(super) struct Connection {
    pub id: String,
    /// With when it came.
    pub standing: Option<(Standing, u64)>,
    /// Without a socket, the others are told that we are away, and we know nothing of them.
    pub has_socket: bool,
    /// In hearing how the game stands, and in making the call.
    pub trouble: Option<Trouble>,
    pub call_trouble: Option<Trouble>,
    pub deed: Option<Deed>,
    /// To a rematch.
    pub has_just_agreed: bool,
}

impl Opening {
    pub fn call(&self) -> Call {
        match self {
            Self::Create(call) => call.clone(),
            Self::Join { id, token } => {
                Call::post(path_of(id) + "/join", None, &Claim { token: Some(token.clone()) })
            }
            Self::Watch(id) => Call { path: path_of(id), token: None, body: None },
        }
    }

    pub fn id(&self) -> Option<&str> {
        match self {
            Self::Create(_) => None,
            Self::Join { id, .. } | Self::Watch(id) => Some(id),
        }
    }
}

impl Connection {
    pub fn call(&self, live: &Live) -> Option<Call> {
        let (path, token) = (live::path_of(&live.id), live.token.as_ref());
        Some(match self.deed? {
            Deed::Resign => {
                Call { path: path + "/resign", token: token.cloned(), body: Some("{}".into()) }
            }
            Deed::Ask(favour) => Call::post(path + "/ask", token, &Ask { favour }),
            Deed::Answer(to, yes) => Call::post(path + "/answer", token, &Answer { to, yes }),
        })
    }

    pub fn status(&self, entry: &Entry, now: u64) -> LiveStatus {
        let is_calling = self.deed.is_some() || entry.is_ahead_of_the_server();
        let trouble = self.trouble.or(self.call_trouble.filter(|_| is_calling));
        let Some((standing, heard)) = &self.standing else {
            return LiveStatus { trouble, ..LiveStatus::default() };
        };
        let has_seat = entry.live().is_some_and(|live| live.token.is_some());
        let is_own = |side: Player| has_seat && side == entry.side();
        let asked = standing.asked.filter(|_| has_seat && !entry.is_ahead_of_the_server());
        let asked = match (self.deed, asked) {
            (Some(Deed::Ask(_)), _) => Some(Asking::You),
            (Some(_), _) | (_, None) => None,
            (_, Some(asked)) if is_own(asked.by.into()) => {
                Some(if asked.declined { Asking::Declined } else { Asking::You })
            }
            (_, Some(asked)) => (!asked.declined).then_some(Asking::Friend(asked.favour)),
        };
        let mut status =
            LiveStatus { trouble, asked, clocks: standing.clocks, ..Default::default() };
        for side in [Player::X, Player::O] {
            let is_missed = standing.seated[side] && !standing.present[side];
            status.away[side] = is_missed && self.has_socket && !is_own(side);
        }
        status.running = standing.running.map(Into::into);
        if let Some((clocks, side)) = status.clocks.as_mut().zip(status.running) {
            clocks[side] = clocks[side].saturating_sub(now.saturating_sub(*heard));
        }
        status
    }
}
