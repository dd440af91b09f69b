//! How a live game of the list follows its server.

use noughts_game::{Game, Player, Position, Rules};

use super::entry::{Entry, Tally};
use super::live::Live;
use super::opponent::Opponent;
use crate::live::{Call, path_of};
use crate::protocol::{Move, Standing};
use crate::score::Score;
use crate::seat::go_back;

impl Entry {
    /// Before its first move. Without a seat, it is two others' game.
    pub(crate) fn new_live(id: &str, rules: Rules, side: Player, token: Option<String>) -> Self {
        let opponent = if token.is_some() { Opponent::Friend } else { Opponent::Device };
        let (game, score) = (Game::new(Position::new(rules)), Score::default());
        let mut entry = Self::new(Live::entry_id(id), &game.into(), opponent, side);
        entry.tally = if token.is_some() { Tally::Open } else { Tally::Uncounted };
        entry.live = Some(Live { id: id.into(), token, is_full: true, end: None, score });
        entry.sent = Some(0);
        entry
    }

    /// Whether the last move has yet to reach the server.
    pub(crate) fn is_ahead_of_the_server(&self) -> bool {
        self.live.is_some() && self.sent < Some(self.moves_made())
    }

    pub(crate) fn unsent_move(&self) -> Option<Call> {
        let live = self.live.as_ref().filter(|_| self.is_ahead_of_the_server())?;
        let cell = self.game().ok()?.game.moves().last()?.to_string();
        let wanted = Move { number: self.moves_made(), cell };
        Some(Call::post(path_of(&live.id) + "/moves", live.token.as_ref(), &wanted))
    }

    pub(crate) fn drop_unsent_move(&mut self) {
        let Ok(mut own) = self.game() else { return };
        go_back(&mut own.game, self.sent.unwrap_or_default());
        // Or else it could be redone.
        let mut game = Game::new(own.game.start().clone());
        if own.game.moves().iter().all(|&cell| game.play(cell).is_ok()) {
            self.hold_to(game);
        }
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
    fn hold_to(&mut self, game: Game) {
        if self.tally != Tally::Uncounted {
            self.tally = Tally::Open;
        }
        self.sent = Some(game.moves().len());
        self.set_game(&game.into());
    }
}
