//! What a puzzle asks for, and which tactic it is about.

use crate::coach::{Reason, tactic};
use crate::solver::Value;
use crate::threats::{ThreatBoard, ThreatLevel};
use crate::{Cell, Outcome, Position, Rule, Rules};

/// What a puzzle asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Goal {
    /// Force a win.
    Win,
    /// Find the only move that keeps the draw.
    Hold,
}

impl Goal {
    pub(super) fn from_value(value: Value) -> Self {
        if value.outcome() == Outcome::Draw { Self::Hold } else { Self::Win }
    }
}

/// The tactic that solves a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Theme {
    WinInOne,
    Block,
    Fork,
    /// The only move that holds, where there is nothing to block yet.
    Defence,
    FourThree,
    DoubleThree,
    ChainOfFours,
    /// Any other win.
    Attack,
}

impl Theme {
    pub const ALL: [Self; 8] = [
        Self::WinInOne,
        Self::Block,
        Self::Fork,
        Self::Defence,
        Self::FourThree,
        Self::DoubleThree,
        Self::ChainOfFours,
        Self::Attack,
    ];

    /// The theme's name in options and in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::WinInOne => "win-in-one",
            Self::Block => "block",
            Self::Fork => "fork",
            Self::Defence => "defence",
            Self::FourThree => "four-three",
            Self::DoubleThree => "double-three",
            Self::ChainOfFours => "chain-of-fours",
            Self::Attack => "attack",
        }
    }

    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|theme| theme.name() == name)
    }

    /// The themes that games under these rules often give.
    pub fn available(rules: Rules) -> &'static [Self] {
        use Theme::*;
        match (rules.rule(), rules.is_small()) {
            (Rule::Misere, _) => &[Defence, Attack],
            (Rule::Ultimate, _) => &[WinInOne, Defence, Attack],
            (_, true) if rules.line_length() == 3 => {
                &[WinInOne, Block, Fork, Defence, ChainOfFours]
            }
            (_, true) => &[WinInOne, Block],
            _ if has_threes(rules) => {
                &[WinInOne, Fork, FourThree, DoubleThree, ChainOfFours, Attack]
            }
            _ => &[WinInOne, Fork],
        }
    }

    /// The theme of a puzzle whose solution, with the play after it, is `line`.
    pub(super) fn classify(position: &Position, goal: Goal, line: &[Cell]) -> Self {
        let threat = match line.first() {
            Some(&cell) if has_threes(position.rules()) => {
                Some(ThreatBoard::new(position).threat(position.turn(), cell))
            }
            _ => None,
        };
        match (goal, tactic::identify(position, line), threat) {
            (Goal::Hold, ..) if !position.cells_to_block().is_empty() => Self::Block,
            (Goal::Hold, ..) => Self::Defence,
            (_, Some(Reason::Wins(_)), _) => Self::WinInOne,
            (_, Some(Reason::Forks(_)), _) => Self::Fork,
            (_, _, Some(ThreatLevel::FourAndThree)) => Self::FourThree,
            (_, Some(Reason::ChainOfFours(_)), _) => Self::ChainOfFours,
            (_, _, Some(ThreatLevel::DoubleThree)) => Self::DoubleThree,
            _ => Self::Attack,
        }
    }

    /// Whether puzzles of this theme can be both shallow and deep.
    pub(super) fn varies_in_depth(self) -> bool {
        matches!(self, Self::Defence | Self::ChainOfFours | Self::Attack)
    }
}

/// Whether the board has room enough for open threes to be common.
fn has_threes(rules: Rules) -> bool {
    rules.line_length() > 3 && rules.rows().min(rules.columns()) > rules.line_length() + 2
}
