//! Tests of the public API, with a file for each topic and the helpers that they share.

mod certificate;
mod coach;
mod engine;
mod exercises;

mod limit;
mod naive;
mod notation;
mod opponent;

mod rules;
mod solver;
mod ultimate;
mod variants;

use std::collections::HashSet;

use noughts_game::{Cell, Coords, Position, Rule, Rules};
use rand::SeedableRng;
use rand::seq::IteratorRandom;
use rand_pcg::Pcg64;

fn rng(seed: u64) -> Pcg64 {
    Pcg64::seed_from_u64(seed)
}

fn rules(rows: usize, columns: usize, line_length: usize) -> Rules {
    Rules::new(rows, columns, line_length).unwrap()
}

/// Rules for a variant of the game.
fn variant(rule: Rule, rows: usize, columns: usize, line_length: usize) -> Rules {
    rules(rows, columns, line_length).with_rule(rule).unwrap()
}

/// A cell written as `row,column`, on any board.
fn cell(text: &str) -> Cell {
    Coords::RowColumn.parse(text, rules(20, 20, 5)).unwrap()
}

fn cells(text: &str) -> Vec<Cell> {
    text.split_whitespace().map(cell).collect()
}

fn after(position: &Position, cell: Cell) -> Position {
    let mut next = position.clone();
    next.play(cell).unwrap();
    next
}

/// The position after `moves` from the empty board.
fn played(rules: Rules, moves: &str) -> Position {
    cells(moves).into_iter().fold(Position::new(rules), |position, cell| after(&position, cell))
}

/// The position after up to `moves` random moves, none of which ends the game.
fn random_position(rules: Rules, moves: usize, rng: &mut Pcg64) -> Position {
    (0..moves).fold(Position::new(rules), |position, _| {
        let children = position.legal_moves().map(|cell| after(&position, cell));
        children.filter(|child| child.outcome().is_none()).choose(rng).unwrap_or(position)
    })
}

/// Every 3×3 position, each with one list of moves that leads to it.
fn classic_games() -> Vec<(Position, Vec<Cell>)> {
    let mut games = vec![(Position::new(Rules::CLASSIC), Vec::new())];
    let mut seen = HashSet::new();
    let mut next = 0;
    while let Some((position, moves)) = games.get(next).cloned() {
        for cell in position.legal_moves() {
            let child = after(&position, cell);
            if seen.insert(child.clone()) {
                games.push((child, [&moves[..], &[cell]].concat()));
            }
        }
        next += 1;
    }
    games
}

fn classic_positions() -> Vec<Position> {
    classic_games().into_iter().map(|(position, _)| position).collect()
}

fn unfinished_classic_positions() -> Vec<Position> {
    let mut positions = classic_positions();
    positions.retain(|position| position.outcome().is_none());
    assert_eq!(positions.len(), 4_520);
    positions
}
