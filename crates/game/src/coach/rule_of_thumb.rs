//! The rules of thumb of the classic game. Whoever follows the first that applies never loses.

use super::tactic;
use crate::{Cell, Position, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum RuleOfThumb {
    Win,
    Block,
    Fork,
    CentreAgainstCorner,
    CentreAgainstEdge,
    CornerAgainstCentre,
    EdgeAgainstOppositeCorners,
    TakeTheForkingCell,
    SpoilEveryFork,
    ThreatenFirst,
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

/// The first maxim that applies to an open position of the classic game, and the moves that follow it.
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
        let block = tactic::threats_of(position, cell).first().copied();
        block.is_some_and(|block| tactic::fork(&position.after(cell), block).is_none())
    };
    let feared = tactic::double_threats(&position.passed());
    let when = |holds: bool, cells: Vec<Cell>| if holds { cells } else { Vec::new() };
    let (opening, spot) = opening(position).unzip();
    [
        (RuleOfThumb::Win, position.winning_moves().collect()),
        (RuleOfThumb::Block, position.passed().winning_moves().collect()),
        (RuleOfThumb::Fork, tactic::double_threats(position)),
        (opening.unwrap_or(RuleOfThumb::Win), moves(&|cell| Some(CellKind::of(cell)) == spot)),
        (RuleOfThumb::TakeTheForkingCell, when(feared.len() == 1, feared.clone())),
        (
            RuleOfThumb::SpoilEveryFork,
            when(
                !feared.is_empty(),
                moves(&|cell| tactic::double_threats(&position.after(cell)).is_empty()),
            ),
        ),
        (
            RuleOfThumb::ThreatenFirst,
            when(!feared.is_empty(), most_valuable(moves(&is_safe_threat))),
        ),
        (RuleOfThumb::CentreThenCorner, most_valuable(position.legal_moves().collect())),
    ]
    .into_iter()
    .find(|(_, cells)| !cells.is_empty())
}

/// The openings that are worth knowing by heart, and the kind of cell that answers each.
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
