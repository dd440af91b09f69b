//! Joins a game from a backup, a file or an undone deletion with the copy that the list has of it.

use super::game_store::GameStore;
use super::id;
use crate::record::{GameKind, GameRecord, Nicknames, Scoring};

impl GameStore {
    /// Stores `record` together with the list's copy of it, and returns the result.
    pub(crate) fn merge_in(&mut self, record: GameRecord) -> GameRecord {
        self.reload();
        let merged = self.merged(record);
        if self.get(&merged.id) != Some(&merged) {
            self.write(merged.clone());
        }
        merged
    }

    /// The record to store so that nothing of `other` is lost, and nothing of the list either.
    pub(crate) fn merged(&self, other: GameRecord) -> GameRecord {
        let Some(own) = self.find_same_game(&other) else { return other };
        let (own_game, other_game) = (own.whole_game(), other.whole_game());
        let has_same_start = own_game.start() == other_game.start();
        let mut pairs = own_game.moves().iter().zip(other_game.moves());
        let divergence = pairs.position(|(own, other)| own != other);

        // A game with a friend has one id in both players' lists, so it is never split in two.
        if !has_same_start || (divergence.is_some() && !own.is_match_with_friend()) {
            let first_moves = divergence.map_or(&[][..], |index| &other_game.moves()[..=index]);
            return self.merged_as_another_game(id::from_divergence(&other.id, first_moves), other);
        }
        let is_further = match (&own.kind, &other.kind) {
            // A copy with a seat's token is preferred even to a spectator's copy with more moves.
            (GameKind::Live(own), GameKind::Live(other)) => {
                (other.token.is_some(), other.version) > (own.token.is_some(), own.version)
            }
            _ => divergence.is_none() && other_game.moves().len() > own_game.moves().len(),
        };
        let (mut kept, dropped) =
            if is_further { (other.clone(), own) } else { (own.clone(), &other) };
        kept.id = own.id.clone();
        if own.live().is_none() {
            // The further copy may be the friend's, or a link that was only looked at.
            let played = if !own.has_known_side() && other.has_known_side() { &other } else { own };
            kept.scoring = played.scoring;
            if let GameKind::ByLink(by_link) = &mut kept.kind
                && played.has_known_side()
            {
                by_link.side = played.side();
            }
        }
        if kept.nicknames == Nicknames::default() {
            kept.nicknames = dropped.nicknames.clone();
        }
        kept.variations.merge(&dropped.variations);
        if divergence.is_some() && own.live().is_none() {
            kept.variations.set_main_line(other_game.moves());
            kept.variations.set_main_line(own_game.moves());
        }
        kept
    }

    /// A game that went on differently here and there is kept both ways, and counts once.
    fn merged_as_another_game(&self, id: String, other: GameRecord) -> GameRecord {
        // Releases with storage format 2 gave such a copy another id.
        let is_earlier_copy =
            |own: &&GameRecord| own.changed == other.changed && own.game == other.game;
        if let Some(copy) = self.records().find(is_earlier_copy) {
            let mut copy = copy.clone();
            copy.variations.merge(&other.variations);
            return copy;
        }
        let kind = if other.is_match_with_friend() {
            GameKind::Imported { unsupported_rule: None }
        } else {
            other.kind
        };
        self.merged(GameRecord { id, kind, scoring: Scoring::Uncounted, ..other })
    }
}
