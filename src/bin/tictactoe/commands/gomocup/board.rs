//! The stones as the protocol gives them: in any order, and by owner instead of by colour.

use std::collections::HashMap;

use noughts::{Cell, Coords, Player, Position, Rules};

pub const COORDS: Coords = Coords::Xy;
const LINE_LENGTH: usize = 5;

#[derive(Clone, Copy, PartialEq)]
pub enum Owner {
    Engine,
    Opponent,
}

#[derive(Clone)]
pub struct Board {
    rules: Rules,
    stones: HashMap<Cell, Owner>,
}

impl Board {
    pub fn new(width: &str, height: &str) -> Result<Self, String> {
        let sides = height.trim().parse().ok().zip(width.trim().parse().ok());
        let rules = sides.and_then(|(rows, columns)| Rules::new(rows, columns, LINE_LENGTH).ok());
        let rules = rules.ok_or("unsupported size: sides are at most 20, and five must fit")?;
        Ok(Self { rules, stones: HashMap::new() })
    }

    pub fn is_empty(&self) -> bool {
        self.stones.is_empty()
    }

    pub fn cleared(self) -> Self {
        Self { stones: HashMap::new(), ..self }
    }

    pub fn with(mut self, cell: &str, owner: Owner) -> Result<Self, String> {
        match self.stones.insert(self.cell(cell)?, owner) {
            None => Ok(self),
            Some(_) => Err("the cell is taken".into()),
        }
    }

    pub fn without(mut self, cell: &str) -> Result<Self, String> {
        self.stones
            .remove(&self.cell(cell)?)
            .map(|_| self)
            .ok_or_else(|| "the cell is empty".into())
    }

    /// The position with the engine to move.
    pub fn position(&self) -> Result<Position, String> {
        let count = |owner| self.stones.values().filter(|&&stone| stone == owner).count();
        let crosses = match count(Owner::Opponent).checked_sub(count(Owner::Engine)) {
            Some(0) => Owner::Engine,
            Some(1) => Owner::Opponent,
            _ => return Err("by the number of stones, it is not this engine's turn".into()),
        };
        let mark = |(&cell, &owner)| (cell, if owner == crosses { Player::X } else { Player::O });
        Position::from_marks(self.rules, self.stones.iter().map(mark))
            .map_err(|error| error.to_string())
    }

    fn cell(&self, written: &str) -> Result<Cell, String> {
        if !written.contains(',') {
            return Err("expected x,y".into());
        }
        COORDS.parse(written, self.rules).map_err(|error| error.to_string())
    }
}
