//! Decides which game a link or a file is. Only an id makes it a game that the list already has.

use noughts_formats::files::GameFile;
use noughts_formats::info::SharedId;
use noughts_formats::seat::{SeatedGame, Seats};
use noughts_game::Player;

use crate::record::{ByLink, GameKind, GameRecord, LiveGame, Scoring};
use crate::store::GameStore;

/// What came of opening a link.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LinkOutcome {
    /// It is a new game, or one of the list as it stands or with the friend's next move.
    Opened,
    /// It is an earlier state of a game with a friend, which is shown as it stands now.
    Outdated,
    /// It does not fit the game with its id, which is shown unchanged.
    Conflict(LinkConflict),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LinkConflict {
    ChangesEarlierMoves,
    MovesForThePlayer,
}

/// What to do with a friend's link that does not fit the game in the list.
#[derive(Clone, Copy, PartialEq)]
pub enum OnConflict {
    Refuse,
    /// The player has agreed. The moves that the link drops are kept as a variation.
    Accept,
}

/// The record to show for a link to `seated`, and to store unless it is a blank game without a tag.
pub(crate) fn from_link(
    id: String,
    seated: SeatedGame,
    tag: Option<String>,
    on_conflict: OnConflict,
    store: &GameStore,
) -> (GameRecord, LinkOutcome) {
    let SeatedGame { game, seats } = seated;
    let (position, move_count) = (game.position(), game.moves().len());
    let is_over = position.outcome().is_some();
    let kind = match tag {
        _ if seats != Seats::default() => GameKind::Computer(seats),
        None if is_over => GameKind::Imported { unsupported_rule: None },
        None if move_count == 0 => GameKind::Local { first_player: Player::X },
        // A friend sends a link when it is the turn of whoever gets it.
        tag => GameKind::ByLink(ByLink { side: position.turn(), tag, sent: Some(move_count) }),
    };
    let arrival = GameRecord::new(id, game, kind);
    if !arrival.is_match_with_friend() {
        return (unplayed_copy(&arrival, store).cloned().unwrap_or(arrival), LinkOutcome::Opened);
    }
    match store.find_same_game(&arrival) {
        Some(own) => continue_by_link(own.clone(), arrival, on_conflict),
        None => (arrival, LinkOutcome::Opened),
    }
}

fn continue_by_link(
    mut own: GameRecord,
    arrival: GameRecord,
    on_conflict: OnConflict,
) -> (GameRecord, LinkOutcome) {
    let (own_moves, new_moves) = (own.game.moves(), arrival.game.moves());
    let has_same_start = own.game.start() == arrival.game.start();
    if has_same_start && own_moves.starts_with(new_moves) {
        let is_older = new_moves.len() < own_moves.len();
        return (own, if is_older { LinkOutcome::Outdated } else { LinkOutcome::Opened });
    }
    let has_own_side = own.has_known_side();
    // A move that the player has undone since may have been sent all the same.
    let made_here = own.whole_game();
    let is_forged = |index: usize| {
        arrival.game.positions()[index].turn() == own.side()
            && made_here.moves().get(..=index) != new_moves.get(..=index)
    };
    let conflict = if !has_same_start || !new_moves.starts_with(own_moves) {
        Some(LinkConflict::ChangesEarlierMoves)
    } else if has_own_side && (own_moves.len()..new_moves.len()).any(is_forged) {
        Some(LinkConflict::MovesForThePlayer)
    } else {
        None
    };
    match conflict {
        Some(conflict) if on_conflict == OnConflict::Refuse => {
            return (own, LinkOutcome::Conflict(conflict));
        }
        // The two have no move in common, so the player's own game stays beside it.
        Some(_) if !has_same_start => return (arrival, LinkOutcome::Opened),
        Some(LinkConflict::ChangesEarlierMoves) => drop(own.variations.set_main_line(own_moves)),
        Some(LinkConflict::MovesForThePlayer) | None => {}
    }
    let side = if has_own_side { own.side() } else { arrival.side() };
    let tag = arrival.link_tag().map(String::from);
    own.kind = GameKind::ByLink(ByLink { side, tag, sent: Some(new_moves.len()) });
    own.game = arrival.game;
    (own, LinkOutcome::Opened)
}

/// The record to store for a file, pasted moves or a position that was set up.
pub(crate) fn from_file(id: String, file: GameFile, store: &GameStore) -> GameRecord {
    let GameFile { seated: SeatedGame { game, seats }, unsupported_rule, shared_id, .. } = file;
    let kind = match &shared_id {
        _ if unsupported_rule.is_some() => GameKind::Imported { unsupported_rule },
        Some(SharedId::ByLink { tag, side }) => {
            // The file does not say whether the player's last move was sent, so it is offered again.
            let is_own_turn = game.position().turn() == *side;
            let sent = game.moves().len().saturating_sub(usize::from(!is_own_turn));
            GameKind::ByLink(ByLink { side: *side, tag: Some(tag.clone()), sent: Some(sent) })
        }
        _ if seats != Seats::default() && file.info.result.is_none() => GameKind::Computer(seats),
        _ => GameKind::Imported { unsupported_rule: None },
    };
    let arrival = GameRecord {
        info: file.info,
        variations: file.variations,
        notation: file.notation,
        ..GameRecord::new(id, game, kind)
    };
    // Only the server can change a live game, so the file adds no more than its variations.
    let own = match &shared_id {
        Some(SharedId::Live(live_id)) => store.get(&LiveGame::record_id(live_id)),
        Some(SharedId::ByLink { .. }) => return store.merged(arrival),
        None => None,
    };
    let own = own.filter(|own| own.game.start() == arrival.game.start());
    let Some(mut own) = own.or_else(|| unplayed_copy(&arrival, store)).cloned() else {
        return arrival;
    };
    own.variations.merge(&arrival.variations);
    own
}

/// A game that can be shown instead of `arrival` without harm, so that opening something twice does
/// not list it twice: it is just the same, and nobody is playing it here.
fn unplayed_copy<'a>(arrival: &GameRecord, store: &'a GameStore) -> Option<&'a GameRecord> {
    store.records().find(|own| {
        let is_untouched = own.scoring == Scoring::Unplayed && own.kind == arrival.kind;
        let is_finished =
            own.is_over() && own.seats() == arrival.seats() && !own.is_match_with_friend();
        own.game == arrival.game
            && (own.info == arrival.info && own.unsupported_rule() == arrival.unsupported_rule())
            && (is_untouched || is_finished)
    })
}
