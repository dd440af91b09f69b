//! A thumbnail of a board.

use noughts_game::{Player, Position, Rule, Rules};
use serde::Serialize;
use tsify::Tsify;

use crate::action::CellIndex;

/// A larger board is pictured by a part of it, or its marks would be dots.
const MAX_SAMPLE_SIDE: usize = 7;

#[derive(Serialize, Tsify)]
pub struct Picture {
    rows: usize,
    columns: usize,
    x: Vec<CellIndex>,
    o: Vec<CellIndex>,
    /// The marks of X that are drawn faintly, because they are about to vanish.
    faded: Vec<CellIndex>,
    stroke: Option<(CellIndex, CellIndex)>,
    /// Whether the line under the stroke loses, as it does in misère.
    loses: bool,
}

impl Picture {
    pub fn new(position: &Position) -> Self {
        let rules = position.rules();
        let marks = |player| {
            rules
                .cells()
                .filter(|&cell| position.mark(cell) == Some(player))
                .map(CellIndex::from)
                .collect()
        };
        let (rows, columns, x, o) =
            (rules.rows(), rules.columns(), marks(Player::X), marks(Player::O));
        Self { rows, columns, x, o, faded: Vec::new(), stroke: None, loses: false }
    }

    /// Illustrates these rules with a line of X, and some of O's marks beside it.
    pub fn sample(rules: Rules) -> Option<Self> {
        let (side, length) = (rules.rows().min(MAX_SAMPLE_SIDE), rules.line_length());
        let first = side.checked_sub(length)? / 2;
        let place = |row, column| rules.cell(row, column).map(CellIndex::from);
        let steps = first..first + length;
        let mut x: Vec<_> = steps.clone().filter_map(|step| place(step, step)).collect();
        let o =
            steps.skip(1).filter_map(|step| place(step - step % 2, step + step % 2 - 1)).collect();
        let vanishes = rules.rule() == Rule::Vanishing;
        Some(Self {
            rows: side,
            columns: side,
            stroke: Some((*x.first()?, *x.last()?)).filter(|_| !vanishes),
            faded: x.drain(..usize::from(vanishes)).collect(),
            x,
            o,
            loses: rules.rule() == Rule::Misere,
        })
    }
}
