//! The variants of the game: normal, misère, vanishing marks and an exact line length.

use std::fmt;
use std::str::FromStr;

use crate::Player;

/// Misère is offered only on boards that the solver always solves, since the engine cannot play it.
const MAX_CELLS_IN_MISERE: usize = 16;

/// A variant of the game: what completing a line does, and whether marks stay. Choose one with
/// [`Rules::with_rule`](crate::Rules::with_rule).
///
/// As text it is its name in small letters: `normal`, `misere`, `vanishing` or `exact`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rule {
    /// Whoever completes a line wins, and a longer line wins too.
    #[default]
    Normal,
    /// Whoever completes a line loses. For boards of up to 16 cells.
    Misere,
    /// Each player keeps three marks: a fourth removes the oldest before the board is checked for a
    /// line. The third time that a [`Game`](crate::Game) reaches a position, it is drawn. For 3×3.
    Vanishing,
    /// A line of just the winning length wins. A longer one is legal, and does nothing.
    Exact,
}

impl Rule {
    /// Every rule, the normal one first.
    pub const ALL: &[Self] = &[Self::Normal, Self::Misere, Self::Vanishing, Self::Exact];

    /// Whether the rule can be played on a board of this size.
    pub(crate) fn fits(self, rows: usize, columns: usize) -> bool {
        match self {
            Self::Normal | Self::Exact => true,
            Self::Misere => rows * columns <= MAX_CELLS_IN_MISERE,
            Self::Vanishing => (rows, columns) == (3, 3),
        }
    }

    #[inline]
    pub(crate) fn has_vanishing_marks(self) -> bool {
        self == Self::Vanishing
    }

    /// Whether a line that is longer than the winning length counts too.
    pub(crate) fn counts_longer_lines(self) -> bool {
        self != Self::Exact
    }

    /// Who wins when `maker` completes a line.
    #[inline]
    pub(crate) fn winner(self, maker: Player) -> Player {
        if self == Self::Misere { maker.other() } else { maker }
    }

    /// Whether marks stay and a line wins, as the engine and the threat search assume.
    pub(crate) fn is_won_by_adding_marks(self) -> bool {
        matches!(self, Self::Normal | Self::Exact)
    }

    /// The rule's name in options and in saved games.
    pub fn name(self) -> &'static str {
        match self {
            Self::Normal => "normal",
            Self::Misere => "misere",
            Self::Vanishing => "vanishing",
            Self::Exact => "exact",
        }
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// The text is not the name of a [`Rule`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a rule is normal, misere, vanishing or exact")]
#[non_exhaustive]
pub struct ParseRuleError;

impl FromStr for Rule {
    type Err = ParseRuleError;

    /// Reads a name in any letter case. `misère` may have its accent.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim().replace(['è', 'È'], "e");
        let is_named = |rule: &Self| rule.name().eq_ignore_ascii_case(&text);
        Self::ALL.iter().copied().find(is_named).ok_or(ParseRuleError)
    }
}
