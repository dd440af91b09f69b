//! The variants of the game: normal, misère, vanishing marks, an exact line length and Ultimate.

use std::fmt;
use std::str::FromStr;

use crate::Player;

/// Misère is offered only on boards that the solver always solves, since the engine cannot play it.
const MAX_CELLS_IN_MISERE: usize = 16;

/// A variant of the game: what completing a line does, and whether marks stay. Choose one with
/// [`Rules::with_rule`](crate::Rules::with_rule).
///
/// As text it is its name in small letters: `normal`, `misere`, `vanishing`, `exact` or `ultimate`.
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
    /// Nine 3×3 boards form one of 9×9. A cell's [`Place`](crate::Place) within its small board sends
    /// the other player to the small board in that place, or anywhere if that one is won or full. A
    /// line wins a small board, and a line of small boards wins the game.
    Ultimate,
}

impl Rule {
    /// Every rule, the normal one first.
    pub const ALL: &[Self] =
        &[Self::Normal, Self::Misere, Self::Vanishing, Self::Exact, Self::Ultimate];

    /// Whether the rule can be played on a board of this size.
    pub(crate) fn fits(self, rows: usize, columns: usize) -> bool {
        match self {
            Self::Normal | Self::Exact => true,
            Self::Misere => rows * columns <= MAX_CELLS_IN_MISERE,
            Self::Vanishing => (rows, columns) == (3, 3),
            Self::Ultimate => (rows, columns) == (9, 9),
        }
    }

    /// The length of a line, if the rule leaves no choice of it.
    pub(crate) fn fixed_line_length(self) -> Option<usize> {
        (self == Self::Ultimate).then_some(3)
    }

    /// Whether a move decides where the reply may go. Then the marks alone do not tell which
    /// moves are legal, and a threat can be met without blocking it.
    pub(crate) fn restricts_replies(self) -> bool {
        self == Self::Ultimate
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

    /// Whether marks stay and one line of them wins, as the threat search assumes.
    pub(crate) fn is_won_by_adding_marks(self) -> bool {
        matches!(self, Self::Normal | Self::Exact)
    }

    /// Whether the marks alone do not determine a position, so that it takes its moves.
    pub fn needs_moves(self) -> bool {
        self.has_vanishing_marks() || self.restricts_replies()
    }

    /// The rule's name in options and in saved games.
    pub fn name(self) -> &'static str {
        match self {
            Self::Normal => "normal",
            Self::Misere => "misere",
            Self::Vanishing => "vanishing",
            Self::Exact => "exact",
            Self::Ultimate => "ultimate",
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
#[error("a rule is normal, misere, vanishing, exact or ultimate")]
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
