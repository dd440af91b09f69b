//! Translates between our rules and the names that other programs' records give to theirs.

use noughts_game::Rule;
use noughts_i18n::excerpt;
use serde::{Deserialize, Serialize};

/// A record's name for a rule that we do not play, such as renju.
///
/// Such a record can be replayed, but nothing that the solver or the engine says holds for it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct UnsupportedRule(String);

impl UnsupportedRule {
    /// Returns the name, shortened and made safe to show in a message.
    pub fn printable(&self) -> String {
        excerpt(&self.0)
    }
}

/// The rule that a record names.
pub(super) struct RecordRule {
    /// The rule by which the moves are replayed.
    pub rule: Rule,
    /// The name, if the record's real rule is one that we do not play.
    pub unsupported: Option<UnsupportedRule>,
}

impl RecordRule {
    /// Interprets a rule's name. The moves are replayed by `default` if the name implies no other rule.
    pub fn read(name: &str, default: Rule) -> Self {
        let name = name.trim_start_matches(',').trim();
        let supported = |rule| Self { rule, unsupported: None };
        let unsupported =
            |rule, name: &str| Self { rule, unsupported: Some(UnsupportedRule(name.into())) };
        let normalized =
            name.to_lowercase().replace(|character: char| !character.is_alphanumeric(), "");
        let mentions = |word| normalized.contains(word);
        match normalized.as_str() {
            "" | "gomoku" => supported(default),
            // The numbers are those of `INFO rule` in the Gomocup protocol.
            "fastgame" | "0" => supported(Rule::Normal),
            "1" => supported(Rule::Exact),
            "4" | "5" => unsupported(default, "renju"),
            "8" => unsupported(default, "caro"),
            "9" => unsupported(Rule::Exact, "standard caro"),
            _ if mentions("caro") && mentions("standard") => unsupported(Rule::Exact, name),
            _ if mentions("caro") || mentions("renju") => unsupported(default, name),
            _ if mentions("freestyle") => supported(Rule::Normal),
            _ if mentions("standard") => supported(Rule::Exact),
            _ => normalized.parse().map_or_else(|_| unsupported(default, name), supported),
        }
    }
}

/// Returns the name to write in a record. The normal rule needs none.
pub(super) fn name_in_record(rule: Rule, unsupported: Option<&UnsupportedRule>) -> Option<&str> {
    match (unsupported, rule) {
        (Some(UnsupportedRule(name)), _) => Some(name),
        (None, Rule::Normal) => None,
        (None, Rule::Exact) => Some("Standard"),
        (None, other) => Some(other.name()),
    }
}
