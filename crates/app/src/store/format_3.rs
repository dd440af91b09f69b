//! A [`GameRecord`] as it is stored. Games of format 2 are read too, and written as format 3 when
//! they next change.

use noughts_formats::files::{Format, FormatError, GameFile, UnsupportedRule, link, sgf};
use noughts_formats::info::GameInfo;
use noughts_formats::notation::Notation;
use noughts_formats::seat::SeatedGame;
use noughts_game::Player;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::format_2;
use crate::record::{ByLink, GameKind, GameRecord, LiveGame, Nicknames, Scoring};
use crate::score::Score;

#[derive(Serialize, Deserialize)]
struct StoredGame {
    /// This has to stay the first key, since a damaged backup is searched for it.
    id: String,
    changed: u64,
    /// The board, the seats and the moves, with those that can be redone.
    link: String,
    undone: usize,
    kind: StoredKind,
    scoring: Scoring,
    #[serde(default, skip_serializing_if = "is_default")]
    given_moves: usize,
    #[serde(default, skip_serializing_if = "is_default")]
    info: GameInfo,
    #[serde(default, skip_serializing_if = "is_default")]
    nicknames: Nicknames,
    /// The game as SGF, if it has variations or comments.
    #[serde(default, skip_serializing_if = "is_default")]
    study: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    notation: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    carried: Option<Score>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum StoredKind {
    Local {
        first_player: Player,
    },
    /// The seats are in the link.
    Computer,
    ByLink(ByLink),
    Live(LiveGame),
    Imported {
        rule: Option<UnsupportedRule>,
    },
}

#[derive(Deserialize)]
#[serde(untagged)]
enum AnyFormat {
    Three(StoredGame),
    Two(format_2::StoredGame),
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Serialize for GameRecord {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let whole = SeatedGame { game: self.whole_game(), seats: self.seats() };
        let stored = StoredGame {
            id: self.id.clone(),
            changed: self.changed,
            link: link::write(&whole),
            undone: whole.game.moves().len() - self.game.moves().len(),
            kind: match self.kind.clone() {
                GameKind::Local { first_player } => StoredKind::Local { first_player },
                GameKind::Computer(_) => StoredKind::Computer,
                GameKind::ByLink(by_link) => StoredKind::ByLink(by_link),
                GameKind::Live(live) => StoredKind::Live(live),
                GameKind::Imported { unsupported_rule } => {
                    StoredKind::Imported { rule: unsupported_rule }
                }
            },
            scoring: self.scoring,
            given_moves: self.given_moves,
            info: self.info.clone(),
            nicknames: self.nicknames.clone(),
            study: study(self),
            notation: self.notation.map(|notation| notation.code().into()),
            carried: self.carried_score,
        };
        stored.serialize(serializer)
    }
}

fn study(record: &GameRecord) -> Option<String> {
    let mut variations = record.variations.clone();
    variations.set_main_line(record.game.moves());
    if variations.is_plain_line(record.game.moves().len()) {
        return None;
    }
    Format::Sgf.write(&GameFile { variations, ..record.seated().into() }).ok()
}

impl<'de> Deserialize<'de> for GameRecord {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let record = match AnyFormat::deserialize(deserializer)? {
            AnyFormat::Three(stored) => stored.into_record(),
            AnyFormat::Two(stored) => stored.into_record(),
        };
        record.map_err(|_| de::Error::custom("the moves cannot be replayed"))
    }
}

impl StoredGame {
    fn into_record(self) -> Result<GameRecord, FormatError> {
        let SeatedGame { game, seats } = format_2::replay(&self.link, self.undone)?;
        let kind = match self.kind {
            StoredKind::Local { first_player } => GameKind::Local { first_player },
            StoredKind::Computer => GameKind::with_seats(seats, Player::X),
            StoredKind::ByLink(by_link) => GameKind::ByLink(by_link),
            StoredKind::Live(live) => GameKind::Live(live),
            StoredKind::Imported { rule } => GameKind::Imported { unsupported_rule: rule },
        };
        let variations = self.study.map(|study| sgf::variations(&study, game.start()));
        Ok(GameRecord {
            changed: self.changed,
            info: self.info,
            nicknames: self.nicknames,
            variations: variations.unwrap_or_default(),
            scoring: self.scoring,
            given_moves: self.given_moves,
            notation: self.notation.as_deref().and_then(Notation::from_code),
            carried_score: self.carried,
            ..GameRecord::new(self.id, game, kind)
        })
    }
}
