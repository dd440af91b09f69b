//! The rules of thumb of the classic game. Whoever follows the first that applies never loses.

use super::tactic;
use crate::{Cell, Position, Rules};

/// A rule for playing 3×3 that a person can remember. They are listed in order of priority.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum RuleOfThumb {
    /// Complete a line.
    Win,
    /// Block the opponent's line.
    Block,
    /// Make two threats at once.
    Fork,
    /// Answer a first move in a corner with the centre.
    CentreAgainstCorner,
    /// Answer a first move on an edge with the centre.
    CentreAgainstEdge,
    /// Answer a first move in the centre with a corner.
    CornerAgainstCentre,
    /// With the centre against two opposite corners, take an edge.
    EdgeAgainstOppositeCorners,
    /// If the opponent can fork on only one cell, take it.
    TakeTheForkingCell,
    /// Make a move after which the opponent has no fork.
    SpoilEveryFork,
    /// Against several forks, make a threat whose block is no fork.
    ThreatenFirst,
    /// Take the centre, or else a corner, or else an edge.
    CentreThenCorner,
}

/// The kinds of cell on 3×3, the most valuable first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum CellKind {
    Centre,
    Corner,
    Edge,
}

impl CellKind {
    pub fn of(cell: Cell) -> Self {
        match (cell.row(), cell.column()) {
            (1, 1) => Self::Centre,
            (1, _) | (_, 1) => Self::Edge,
            _ => Self::Corner,
        }
    }
}

/// The first rule of thumb that applies to an unfinished position of the classic game, and the
/// moves that follow it.
pub fn first_applicable(position: &Position) -> Option<(RuleOfThumb, Vec<Cell>)> {
    if position.rules() != Rules::CLASSIC {
        return None;
    }
    let moves = |is_wanted: &dyn Fn(Cell) -> bool| -> Vec<Cell> {
        position.legal_moves().filter(|&cell| is_wanted(cell)).collect()
    };
    let most_valuable = |cells: Vec<Cell>| {
        let best = cells.iter().copied().map(CellKind::of).min();
        moves(&|cell| cells.contains(&cell) && Some(CellKind::of(cell)) == best)
    };
    let is_safe_threat = |cell| {
        let block = tactic::threatened_cells(position, cell).first().copied();
        block.is_some_and(|block| tactic::fork(&position.after(cell), block).is_none())
    };
    let mut rules = vec![
        (RuleOfThumb::Win, position.winning_moves().collect()),
        (RuleOfThumb::Block, position.after_pass().winning_moves().collect()),
        (RuleOfThumb::Fork, tactic::double_threats(position)),
    ];
    if let Some((rule, kind)) = opening(position) {
        rules.push((rule, moves(&|cell| CellKind::of(cell) == kind)));
    }
    let opponent_forks = tactic::double_threats(&position.after_pass());
    if opponent_forks.len() == 1 {
        rules.push((RuleOfThumb::TakeTheForkingCell, opponent_forks.clone()));
    }
    if !opponent_forks.is_empty() {
        let spoils_every_fork = |cell| tactic::double_threats(&position.after(cell)).is_empty();
        rules.push((RuleOfThumb::SpoilEveryFork, moves(&spoils_every_fork)));
        rules.push((RuleOfThumb::ThreatenFirst, most_valuable(moves(&is_safe_threat))));
    }
    rules.push((RuleOfThumb::CentreThenCorner, most_valuable(position.legal_moves().collect())));
    rules.into_iter().find(|(_, cells)| !cells.is_empty())
}

/// If the position is one of the openings to know by heart, its rule and the kind of cell to take.
fn opening(position: &Position) -> Option<(RuleOfThumb, CellKind)> {
    let marks: Vec<Cell> =
        position.rules().cells().filter(|&cell| position.mark(cell).is_some()).collect();
    match (marks.first().copied().map(CellKind::of)?, marks.len()) {
        (CellKind::Corner, 1) => Some((RuleOfThumb::CentreAgainstCorner, CellKind::Centre)),
        (CellKind::Edge, 1) => Some((RuleOfThumb::CentreAgainstEdge, CellKind::Centre)),
        (CellKind::Centre, 1) => Some((RuleOfThumb::CornerAgainstCentre, CellKind::Corner)),
        _ if ["X../.O./..X", "..X/.O./X.."].contains(&position.to_string().as_str()) => {
            Some((RuleOfThumb::EdgeAgainstOppositeCorners, CellKind::Edge))
        }
        _ => None,
    }
}
