//! The board of the Gomocup protocol, which gives stones in any order and by owner, not by colour.

use std::collections::HashMap;

use noughts::{Cell, Coords, Player, Position, Rule, Rules};

pub const COORDS: Coords = Coords::Xy;
const LINE_LENGTH: usize = 5;

/// Whose stone is on a cell.
#[derive(Clone, Copy, PartialEq)]
pub enum Owner {
    Engine,
    Opponent,
}

/// The stones that the manager and the engine have placed so far.
#[derive(Clone)]
pub struct GomocupBoard {
    rules: Rules,
    stones: HashMap<Cell, Owner>,
}

impl GomocupBoard {
    /// Creates an empty board. `size` is either one side, or the width and the height.
    pub fn new(size: &str) -> Result<Self, String> {
        let (width, height) = size.split_once(',').or(size.split_once(' ')).unwrap_or((size, size));
        let sides = height.trim().parse().ok().zip(width.trim().parse().ok());
        let rules = sides.and_then(|(rows, columns)| Rules::new(rows, columns, LINE_LENGTH).ok());
        let rules = rules.ok_or("unsupported size: sides are at most 20, and five must fit")?;
        Ok(Self { rules, stones: HashMap::new() })
    }

    pub fn is_empty(&self) -> bool {
        self.stones.is_empty()
    }

    pub fn without_stones(self) -> Self {
        Self { stones: HashMap::new(), ..self }
    }

    pub fn with_stone(mut self, cell: &str, owner: Owner) -> Result<Self, String> {
        match self.stones.insert(self.cell(cell)?, owner) {
            None => Ok(self),
            Some(_) => Err("the cell is taken".into()),
        }
    }

    pub fn without_stone(mut self, cell: &str) -> Result<Self, String> {
        self.stones
            .remove(&self.cell(cell)?)
            .map(|_| self)
            .ok_or_else(|| "the cell is empty".into())
    }

    /// Converts the stones to a position in which the engine is X and is to move.
    pub fn position(&self, rule: Rule) -> Result<Position, String> {
        let mark =
            |(&cell, &owner)| (cell, if owner == Owner::Engine { Player::X } else { Player::O });
        let rules = self.rules.with_rule(rule).map_err(|error| error.to_string())?;
        let marks: Vec<_> = self.stones.iter().map(mark).collect();
        Position::from_unbalanced_marks(rules, &marks).map_err(|error| error.to_string())
    }

    fn cell(&self, written: &str) -> Result<Cell, String> {
        if !written.contains(',') || written.contains(char::is_alphabetic) {
            return Err("expected x,y".into());
        }
        COORDS.parse(written, self.rules).map_err(|error| error.to_string())
    }
}
