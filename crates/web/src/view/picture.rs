//! A small board, only to look at.

use noughts_game::{Player, Position, Rule, Rules};
use serde::Serialize;
use tsify::Tsify;

use crate::action::Place;

/// A larger board is pictured by a part of it, or its marks would be dots.
const LONGEST_SIDE_OF_A_SAMPLE: usize = 7;

#[derive(Serialize, Tsify)]
pub struct Picture {
    rows: usize,
    columns: usize,
    x: Vec<Place>,
    o: Vec<Place>,
    /// Of X.
    faded: Vec<Place>,
    stroke: Option<(Place, Place)>,
    /// Whether the stroke is a warning.
    loses: bool,
}

impl Picture {
    pub fn of(position: &Position) -> Self {
        let rules = position.rules();
        let marks = |player| {
            rules
                .cells()
                .filter(|&cell| position.mark(cell) == Some(player))
                .map(Place::from)
                .collect()
        };
        let (rows, columns, x, o) =
            (rules.rows(), rules.columns(), marks(Player::X), marks(Player::O));
        Self { rows, columns, x, o, faded: Vec::new(), stroke: None, loses: false }
    }

    /// What a game under these rules is about: X has a line, with some of O's marks beside it.
    pub fn sample(rules: Rules) -> Option<Self> {
        let (side, length) = (rules.rows().min(LONGEST_SIDE_OF_A_SAMPLE), rules.line_length());
        let first = side.checked_sub(length)? / 2;
        let place = |row, column| rules.cell(row, column).map(Place::from);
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
