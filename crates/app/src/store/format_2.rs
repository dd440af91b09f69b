//! Reads a game of storage format 2, whose kind follows from several fields together.

use noughts_formats::files::{FormatError, UnsupportedRule, link, sgf};
use noughts_formats::seat::{SeatedGame, Seats};
use noughts_game::{Game, Player, Position};
use noughts_protocol::{Ending, GameResult};
use serde::Deserialize;

use crate::record::{
    ByLink, GameKind, GameRecord, LiveAction, LiveGame, Scoring, first_moves, recorded_result,
};
use crate::score::Score;

#[derive(Deserialize)]
pub(super) struct StoredGame {
    id: String,
    changed: u64,
    link: String,
    undone: usize,
    /// A level, `device` or `friend`.
    opponent: String,
    side: Player,
    tally: Tally,
    tag: Option<String>,
    /// How many moves the friend has been sent, or in a live game how many the server has.
    sent: Option<usize>,
    live: Option<Live>,
    carried: Option<Score>,
    study: Option<String>,
    rule: Option<UnsupportedRule>,
}

/// What the game added to the score.
#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Tally {
    Unplayed,
    Open,
    Won,
    Lost,
    Drawn,
    Uncounted,
}

#[derive(Deserialize)]
struct Live {
    id: String,
    token: Option<String>,
    is_full: bool,
    end: Option<(GameResult, Ending)>,
    score: Score,
}

impl StoredGame {
    pub(super) fn into_record(self) -> Result<GameRecord, FormatError> {
        let SeatedGame { mut game, seats } = replay(&self.link, self.undone)?;
        let variations = self.study.map(|study| sgf::variations(&study, game.start()));
        let result = self.live.as_ref().and_then(|live| recorded_result(live.end?));
        let is_blank = game == Game::new(Position::new(game.start().rules()));
        let kind = match self.live {
            None if self.rule.is_some() => GameKind::Imported { unsupported_rule: self.rule },
            Some(Live { id, token, is_full, score, .. }) => {
                let unsent = take_unsent_move(&mut game, self.sent.unwrap_or_default());
                let live = LiveGame::new(&id, self.side, token);
                GameKind::Live(LiveGame { is_full, score, unsent, ..live })
            }
            None if self.opponent == "friend" => {
                GameKind::ByLink(ByLink { side: self.side, tag: self.tag, sent: self.sent })
            }
            None if seats == Seats::default() && self.tally == Tally::Unplayed && !is_blank => {
                GameKind::Imported { unsupported_rule: None }
            }
            None => GameKind::with_seats(seats, self.side),
        };
        let mut record = GameRecord::new(self.id, game, kind);
        record.changed = self.changed;
        record.info.result = result;
        record.variations = variations.unwrap_or_default();
        record.carried_score = self.carried;
        record.scoring = match self.tally {
            Tally::Unplayed => Scoring::Unplayed,
            Tally::Open | Tally::Won | Tally::Lost | Tally::Drawn => Scoring::Counted,
            Tally::Uncounted => Scoring::Uncounted,
        };
        Ok(record)
    }
}

/// Format 2 stored an unsent move in the list of moves. This removes it and returns it.
fn take_unsent_move(game: &mut Game, confirmed: usize) -> Option<LiveAction> {
    let unsent = *game.moves().get(confirmed)?;
    *game = first_moves(game, confirmed);
    Some(LiveAction::move_to(unsent))
}

/// The game of a stored link, with its last moves undone. Every format stores a game in this way.
pub(super) fn replay(link: &str, undone: usize) -> Result<SeatedGame, FormatError> {
    let mut seated = link::read_own(link)?;
    for _ in 0..undone {
        seated.game.undo().ok_or_else(|| FormatError::bad_value("undone", "0"))?;
    }
    Ok(seated)
}
