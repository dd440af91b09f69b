//! Vanishing marks, where play can go round in circles: values spread backwards from the ends of
//! games, and a position that they never reach is a draw.
//!
//! A winner never repeats a position, so of a game's past only those matter that it has had twice.

use std::borrow::Cow;
use std::collections::HashMap;
use std::sync::OnceLock;

use super::method::Method;
use super::value::Value;
use crate::ages::Ages;
use crate::limit::{Budget, Stopped};
use crate::{Cell, Limit, Outcome, Player, Position, Rules};

pub(super) struct Retrograde {
    graph: &'static Graph,
    /// By the number of a position. `None` where neither player can force an end.
    values: Cow<'static, [Option<Value>]>,
}

/// Every position that play can reach, numbered.
struct Graph {
    /// The ages tell where the marks are.
    numbers: HashMap<(Ages, Player), usize>,
    /// The values of finished positions.
    ends: Vec<Option<Value>>,
    /// Each position's number, its mover, and where the moves lead.
    steps: Vec<(usize, Player, Vec<usize>)>,
}

impl Retrograde {
    /// To reach one of the `drawn` positions ends the game.
    pub fn new(rules: Rules, drawn: &[Position]) -> Self {
        // The rule fits one board only, so one graph serves every search.
        static GRAPH: OnceLock<Graph> = OnceLock::new();
        static USUAL: OnceLock<Vec<Option<Value>>> = OnceLock::new();
        let graph = GRAPH.get_or_init(|| Graph::new(rules));
        let values = match drawn {
            [] => Cow::Borrowed(&USUAL.get_or_init(|| graph.values(&[]))[..]),
            _ => Cow::Owned(graph.values(drawn)),
        };
        Self { graph, values }
    }

    fn best_move(&self, position: &Position) -> Result<(Value, Cell), Stopped> {
        let number = |position: &Position| self.graph.number(position).ok_or(Stopped);
        let children = position.legal_moves().map(|cell| number(&position.after(cell)));
        let children = children.collect::<Result<Vec<_>, _>>()?;
        let (place, _) = best(&self.values, position.turn(), &children);
        let cell = position.legal_moves().nth(place).ok_or(Stopped)?;
        Ok((self.values[number(position)?].unwrap_or(Value::DRAW), cell))
    }
}

impl Method for Retrograde {
    fn outcome(&self, position: &Position, _: &Limit) -> Result<(Outcome, Cell), Stopped> {
        self.best_move(position).map(|(value, cell)| (value.outcome(), cell))
    }

    fn plies(&self, position: &Position, _: Player, _: Budget) -> Result<(usize, Cell), Stopped> {
        let (value, cell) = self.best_move(position)?;
        Ok((value.plies().ok_or(Stopped)?, cell))
    }
}

impl Graph {
    fn new(rules: Rules) -> Self {
        let start = Position::new(rules);
        let numbers = HashMap::from([((start.ages(), start.turn()), 0)]);
        let mut graph = Self { numbers, ends: vec![None], steps: Vec::new() };
        let mut unvisited = vec![(0, start)];
        while let Some((number, position)) = unvisited.pop() {
            graph.ends[number] = position.outcome().map(|outcome| Value::new(outcome, Some(0)));
            let mut children = Vec::new();
            for child in position.legal_moves().map(|cell| position.after(cell)) {
                let known = graph.numbers.entry((child.ages(), child.turn()));
                children.push(*known.or_insert_with(|| {
                    unvisited.push((graph.ends.len(), child));
                    graph.ends.push(None);
                    graph.ends.len() - 1
                }));
            }
            graph.steps.push((number, position.turn(), children));
        }
        graph
    }

    fn number(&self, position: &Position) -> Option<usize> {
        self.numbers.get(&(position.ages(), position.turn())).copied()
    }

    /// Each round finds the wins that take one ply more, so the first value found is the true one.
    fn values(&self, drawn: &[Position]) -> Vec<Option<Value>> {
        let (mut values, mut open) = (self.ends.clone(), Vec::from_iter(&self.steps));
        for number in drawn.iter().filter_map(|position| self.number(position)) {
            values[number] = Some(Value::DRAW);
        }
        loop {
            open.retain(|(number, ..)| values[*number].is_none());
            let found: Vec<(usize, Value)> = (open.iter())
                .map(|(number, mover, children)| (*number, best(&values, *mover, children).1))
                .filter(|(_, value)| value.outcome() != Outcome::Draw)
                .collect();
            if found.is_empty() {
                return values;
            }
            found.into_iter().for_each(|(number, value)| values[number] = Some(value));
        }
    }
}

/// The place of the best of `children`, and its value to their parent.
fn best(values: &[Option<Value>], mover: Player, children: &[usize]) -> (usize, Value) {
    let value = |&child: &usize| values[child].map_or(Value::DRAW, Value::one_ply_earlier);
    let values = children.iter().map(value).enumerate().rev();
    values.max_by_key(|(_, value)| value.merit(mover)).unwrap_or((0, Value::DRAW))
}
