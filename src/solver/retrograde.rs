//! Vanishing marks, where play can go round in circles: values spread backwards from the ends of
//! games, and a position that they never reach is a draw. Repetitions are left out of account.

use std::collections::HashMap;
use std::sync::OnceLock;

use super::method::Method;
use super::value::Value;
use crate::ages::Ages;
use crate::limit::{Budget, Stopped};
use crate::{Cell, Limit, Outcome, Player, Position, Rules};

pub(super) struct Retrograde;

/// The ages tell where the marks are.
type Key = (Ages, Player);

/// Every position that play can reach, numbered.
struct Graph {
    numbers: HashMap<Key, usize>,
    values: Vec<Option<Value>>,
}

impl Graph {
    fn solved(rules: Rules) -> Self {
        let start = Position::new(rules);
        let mut graph = Self { numbers: HashMap::from([(key(&start), 0)]), values: vec![None] };
        let (mut unvisited, mut steps) = (vec![(0, start)], Vec::new());
        while let Some((number, position)) = unvisited.pop() {
            graph.values[number] = position.outcome().map(|outcome| Value::new(outcome, Some(0)));
            let mut children = Vec::new();
            for child in position.legal_moves().map(|cell| position.after(cell)) {
                children.push(*graph.numbers.entry(key(&child)).or_insert_with(|| {
                    unvisited.push((graph.values.len(), child));
                    graph.values.push(None);
                    graph.values.len() - 1
                }));
            }
            steps.push((number, position.turn(), children));
        }
        // Each round finds the wins that take one ply more, so the first value found is the true one.
        loop {
            steps.retain(|(number, ..)| graph.values[*number].is_none());
            let found: Vec<(usize, Value)> = (steps.iter())
                .map(|(number, mover, children)| (*number, graph.best(*mover, children).1))
                .filter(|(_, value)| value.outcome() != Outcome::Draw)
                .collect();
            if found.is_empty() {
                return graph;
            }
            found.into_iter().for_each(|(number, value)| graph.values[number] = Some(value));
        }
    }

    /// The place of the best of `children`, and its value to their parent.
    fn best(&self, mover: Player, children: &[usize]) -> (usize, Value) {
        let value = |&child: &usize| self.values[child].map_or(Value::DRAW, Value::one_ply_earlier);
        let values = children.iter().map(value).enumerate().rev();
        values.max_by_key(|(_, value)| value.merit(mover)).unwrap_or((0, Value::DRAW))
    }
}

fn key(position: &Position) -> Key {
    (position.ages(), position.turn())
}

fn best_move(position: &Position) -> Result<(Value, Cell), Stopped> {
    // The rule fits one board only, so one graph serves every search.
    static GRAPH: OnceLock<Graph> = OnceLock::new();
    let graph = GRAPH.get_or_init(|| Graph::solved(position.rules()));
    let number = |cell| graph.numbers.get(&key(&position.after(cell))).copied().ok_or(Stopped);
    let children = position.legal_moves().map(number).collect::<Result<Vec<_>, _>>()?;
    let (place, value) = graph.best(position.turn(), &children);
    Ok((value, position.legal_moves().nth(place).ok_or(Stopped)?))
}

impl Method for Retrograde {
    fn outcome(&self, position: &Position, _: &Limit) -> Result<(Outcome, Cell), Stopped> {
        best_move(position).map(|(value, cell)| (value.outcome(), cell))
    }

    fn plies(&self, position: &Position, _: Player, _: Budget) -> Result<(usize, Cell), Stopped> {
        let (value, cell) = best_move(position)?;
        Ok((value.plies().ok_or(Stopped)?, cell))
    }
}
