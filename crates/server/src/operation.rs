//! One operation on one game, and how it is applied to the database.

use noughts_game::Player;
use noughts_protocol::{MoveRequest, OfferAnswer, OfferKind, OfferRequest, Resignation};

use crate::database::Database;
use crate::error::ApiError;
use crate::live_game::{LiveGame, Uptime};
use crate::token::{self, TokenHash};

/// An action on a game, with the token of the player who asks for it.
pub struct Operation {
    pub game_id: String,
    pub token: Option<TokenHash>,
    pub action: Action,
}

/// What an operation does to its game.
pub enum Action {
    Create(Box<LiveGame>),
    Get,
    /// Gets the game, and counts the player whose token it has as present for a while.
    Poll,
    /// Sends the game's state to its WebSockets, even if it has not changed.
    Broadcast,
    Join,
    Move(MoveRequest),
    Resign(Resignation),
    Ask(OfferRequest),
    Answer(OfferAnswer),
}

impl Action {
    /// Returns the only version of the game that this may be applied to, if the client named one.
    fn required_version(&self) -> Option<u64> {
        match self {
            Self::Create(_) | Self::Get | Self::Poll | Self::Broadcast | Self::Join => None,
            Self::Move(request) => request.version,
            Self::Resign(request) => request.version,
            Self::Ask(request) => request.version,
            Self::Answer(request) => request.version,
        }
    }
}

/// A game after an operation, and whether the operation was accepted.
pub struct OperationOutput {
    pub game: LiveGame,
    /// This can be true for a refused operation too, if it found that a clock had run out.
    pub should_broadcast: bool,
    pub accepted: Result<(), ApiError>,
}

impl Operation {
    pub fn without_token(game_id: String, action: Action) -> Self {
        Self { game_id, token: None, action }
    }

    /// Loads the game, applies the action, and saves what has changed. The inner error means that
    /// there is no such game, or no room to create it.
    pub fn execute(
        &self,
        database: &Database,
        now: Uptime,
    ) -> rusqlite::Result<Result<OperationOutput, ApiError>> {
        let stored = database.get(&self.game_id)?;
        let mut game = match (&self.action, &stored) {
            (Action::Create(_), _) if database.is_full()? => return Ok(Err(ApiError::Full)),
            (_, Some(game)) => game.clone(),
            (Action::Create(game), None) => (**game).clone(),
            (_, None) => return Ok(Err(ApiError::UnknownGame)),
        };
        game.end_if_out_of_time(now);

        // The action works on a copy, so that a refusal changes nothing.
        let mut updated = game.clone();
        let rematch_id = token::new_game_id();
        let accepted = match self.apply(&mut updated, &rematch_id, now) {
            Ok(Some(_)) if database.is_full()? => Err(ApiError::Full),
            Ok(rematch) => {
                if let Some(rematch) = rematch {
                    database.put(&rematch_id, &rematch, now)?;
                }
                game = updated;
                Ok(())
            }
            Err(error) => Err(error),
        };

        let has_changed = Some(&game) != stored.as_ref();
        if has_changed {
            game.version += 1;
            database.put(&self.game_id, &game, now)?;
        }
        let should_broadcast = has_changed || matches!(self.action, Action::Broadcast);
        Ok(Ok(OperationOutput { game, should_broadcast, accepted }))
    }

    /// Returns the side that this operation's token plays in `game`.
    pub fn side(&self, game: &LiveGame) -> Result<Player, ApiError> {
        let token = self.token.as_ref().ok_or(ApiError::NoToken)?;
        game.side_of(token).ok_or(ApiError::WrongToken)
    }

    /// Returns the new game if the players have just agreed on a rematch.
    fn apply(
        &self,
        game: &mut LiveGame,
        rematch_id: &str,
        now: Uptime,
    ) -> Result<Option<LiveGame>, ApiError> {
        let side = self.side(game).and_then(|side| match self.action.required_version() {
            Some(version) if version != game.version => Err(ApiError::Outdated(game.version)),
            _ => Ok(side),
        });
        match &self.action {
            Action::Create(_) | Action::Get | Action::Poll | Action::Broadcast => {}
            Action::Join => game.join(self.token.as_ref().ok_or(ApiError::NoToken)?)?,
            Action::Move(requested) => game.play(side?, requested, now)?,
            Action::Resign(_) => game.resign(side?, now)?,
            Action::Ask(request) => match request.kind {
                OfferKind::Takeback => game.ask_for_takeback(side?)?,
                OfferKind::Rematch => return game.ask_for_rematch(side?, rematch_id),
            },
            Action::Answer(answer) => return game.answer(side?, answer, rematch_id, now),
        }
        Ok(None)
    }
}
