//! How a live game of the list follows its server.

use noughts_game::{Game, Player};

use super::entry::{Entry, Tally};
use super::live::Live;
use super::opponent::Opponent;
use crate::protocol::Standing;
use crate::score::Score;

impl Entry {
    /// Before its first move. Without a seat, it is two others' game.
    pub(crate) fn new_live(id: &str, game: Game, seat: Option<(Player, String)>) -> Self {
        let (opponent, side) =
            seat.as_ref().map_or((Opponent::Device, Player::X), |it| (Opponent::Friend, it.0));
        let mut entry = Self::new(Live::entry_id(id), &game.into(), opponent, side);
        let (token, score) = (seat.map(|(_, token)| token), Score::default());
        entry.tally = if token.is_some() { Tally::Open } else { Tally::Uncounted };
        entry.live = Some(Live { id: id.into(), token, is_full: true, end: None, score });
        entry.sent = Some(0);
        entry
    }

    /// Whether the last move has yet to reach the server.
    pub(crate) fn is_ahead_of_the_server(&self) -> bool {
        self.live.is_some() && self.sent < Some(self.moves_made())
    }

    /// Takes the server's word, but keeps a move that is on its way there.
    pub(crate) fn follow(&mut self, standing: &Standing) {
        let own = self.game().ok().filter(|_| self.is_ahead_of_the_server());
        let (Some(live), Some(game)) = (&mut self.live, standing.game()) else { return };
        live.is_full = standing.seated.x && standing.seated.o;
        live.end = standing.result.zip(standing.ending);
        live.score = Score { x: standing.wins.x, o: standing.wins.o, draws: standing.draws };
        let is_on_its_way = |own: &Game| {
            live.end.is_none() && own.moves().split_last().is_some_and(|it| it.1 == game.moves())
        };
        if !own.is_some_and(|own| is_on_its_way(&own.game)) {
            self.hold_to(game);
        }
    }

    /// These moves are all that the server has, whatever a move beyond them had seemed to win.
    pub(crate) fn hold_to(&mut self, game: Game) {
        if self.tally != Tally::Uncounted {
            self.tally = Tally::Open;
        }
        self.sent = Some(game.moves().len());
        self.set_game(&game.into());
    }
}
