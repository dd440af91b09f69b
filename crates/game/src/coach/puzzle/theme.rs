//! What a puzzle is about.

use super::Goal;
use crate::coach::{Reason, tactic};
use crate::threats::{Grid, Threat};
use crate::{Cell, Position, Rule, Rules};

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

    /// Those that games on this board often have.
    pub fn available(rules: Rules) -> &'static [Self] {
        use Theme::*;
        match (rules.rule(), rules.is_small()) {
            (Rule::Misere, _) => &[Defence, Attack],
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

    /// `line` is the solution, and the play after it.
    pub(super) fn of(position: &Position, goal: Goal, line: &[Cell]) -> Self {
        let threat = line.first().filter(|_| has_threes(position.rules()));
        let threat = threat.map(|&cell| Grid::new(position).threat(position.turn(), cell));
        match (goal, tactic::identify(position, line), threat) {
            (Goal::Hold, ..) if position.passed().winning_moves().next().is_some() => Self::Block,
            (Goal::Hold, ..) => Self::Defence,
            (_, Some(Reason::Wins(_)), _) => Self::WinInOne,
            (_, Some(Reason::Forks(_)), _) => Self::Fork,
            (_, _, Some(Threat::FourAndThree)) => Self::FourThree,
            (_, Some(Reason::ChainOfFours(_)), _) => Self::ChainOfFours,
            (_, _, Some(Threat::DoubleThree)) => Self::DoubleThree,
            _ => Self::Attack,
        }
    }

    /// Whether it comes both easy and hard.
    pub(super) fn has_levels(self) -> bool {
        matches!(self, Self::Defence | Self::ChainOfFours | Self::Attack)
    }
}

/// In a cramped game an open three is rare.
fn has_threes(rules: Rules) -> bool {
    rules.line_length() > 3 && rules.rows().min(rules.columns()) > rules.line_length() + 2
}
