//! One game to put to a program: the lines to type, and what the exercise prints for them.

use std::cmp::Ordering;
use std::collections::{HashSet, VecDeque};

use noughts_game::{Cell, Outcome, Position, Rules};

use crate::exercise::Exercise;
use crate::grid::Grid;

/// The cells to type, taken ones too. Scripts sort shortest first.
#[derive(Clone, PartialEq, Eq)]
pub struct Script {
    moves: Vec<Cell>,
    /// The empty board, then the position after each of `moves`.
    positions: Vec<Position>,
}

impl Script {
    /// Makes a script of `moves`, dropping any that come after the end of the game.
    pub fn new(moves: impl IntoIterator<Item = Cell>) -> Self {
        let empty = Self { moves: Vec::new(), positions: vec![Position::new(Rules::CLASSIC)] };
        moves.into_iter().fold(empty, Self::with)
    }

    pub fn with(mut self, cell: Cell) -> Self {
        if self.outcome().is_none() {
            let mut next = self.end().clone();
            // On a taken cell the exercise just asks again, so a refusal is no error here.
            let _ = next.play(cell);
            self.moves.push(cell);
            self.positions.push(next);
        }
        self
    }

    /// Returns this game, played on to its quickest end.
    pub fn finished(self) -> Self {
        let (mut queue, mut seen) = (VecDeque::from([self.clone()]), HashSet::new());
        while let Some(game) = queue.pop_front() {
            if game.outcome().is_some() {
                return game;
            }
            let next = game.end().legal_moves().map(|cell| game.clone().with(cell));
            queue.extend(next.filter(|next| seen.insert(next.end().clone())));
        }
        self
    }

    pub fn moves(&self) -> &[Cell] {
        &self.moves
    }

    /// The position that is printed at each step. Step n follows the nth line of input.
    pub fn positions(&self) -> &[Position] {
        &self.positions
    }

    pub fn last_step(&self) -> usize {
        self.moves.len()
    }

    pub fn end(&self) -> &Position {
        &self.positions[self.last_step()]
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.end().outcome()
    }

    pub fn is_refusal(&self, step: usize) -> bool {
        step > 0 && self.positions.get(step) == self.positions.get(step - 1)
    }

    pub fn has_refusal(&self) -> bool {
        (1..=self.last_step()).any(|step| self.is_refusal(step))
    }

    pub fn input(&self, exercise: &Exercise) -> String {
        self.moves.iter().map(|&cell| exercise.cells.written(cell) + "\n").collect()
    }

    /// The moves on one line.
    pub fn name(&self, exercise: &Exercise) -> String {
        self.input(exercise).trim_end().replace('\n', " ")
    }

    pub fn transcript(&self, exercise: &Exercise) -> String {
        let step = |position: &Position| {
            let result = position.outcome().map(|end| exercise.result(end));
            let message = result.unwrap_or_else(|| exercise.prompt(position.turn()));
            format!("{}\n{message}\n", exercise.draw(Grid::of(position)))
        };
        self.positions.iter().map(step).collect()
    }
}

impl Ord for Script {
    fn cmp(&self, other: &Self) -> Ordering {
        (self.moves.len(), &self.moves).cmp(&(other.moves.len(), &other.moves))
    }
}

impl PartialOrd for Script {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
