//! Retrograde analysis, for vanishing marks, where play can go round in circles. Values spread
//! backwards from the finished positions, and a position that they never reach is a draw.
//!
//! A winner never repeats a position. So the only part of a game's history that matters is which
//! positions have arisen twice, and would now be a draw.

use std::borrow::Cow;
use std::collections::HashMap;
use std::sync::OnceLock;

use super::value::ExactSearch;
use super::value::Value;
use crate::ages::MarkAges;
use crate::limit::{Budget, LimitReached};
use crate::{Cell, Limit, Outcome, Player, Position, Rules};

/// The value of every position of the game with vanishing marks.
pub(super) struct Retrograde {
    graph: &'static Graph,
    /// The value of each position by its number, or `None` where neither player can force an end.
    values: Cow<'static, [Option<Value>]>,
}

/// Every position that play can reach, numbered.
struct Graph {
    /// Each position's number, by the ages of its marks and the player to move.
    numbers: HashMap<(MarkAges, Player), usize>,
    /// The value of each position by its number, or `None` unless it is finished.
    final_values: Vec<Option<Value>>,
    nodes: Vec<GraphNode>,
}

/// A position in the graph of the game.
struct GraphNode {
    number: usize,
    mover: Player,
    /// The numbers of the positions that the legal moves lead to.
    children: Vec<usize>,
}

impl Retrograde {
    /// Solves the whole game, in which reaching one of the `drawn` positions is a draw by
    /// repetition.
    pub fn new(rules: Rules, drawn: &[Position]) -> Self {
        // The rule fits one board only, so one graph serves every search.
        static GRAPH: OnceLock<Graph> = OnceLock::new();
        static WITHOUT_REPETITION: OnceLock<Vec<Option<Value>>> = OnceLock::new();
        let graph = GRAPH.get_or_init(|| Graph::new(rules));
        let values = match drawn {
            [] => Cow::Borrowed(&WITHOUT_REPETITION.get_or_init(|| graph.values(&[]))[..]),
            _ => Cow::Owned(graph.values(drawn)),
        };
        Self { graph, values }
    }

    fn best_move(&self, position: &Position) -> Result<(Value, Cell), LimitReached> {
        let number = |position: &Position| self.graph.number(position).ok_or(LimitReached);
        let children = position.legal_moves().map(|cell| number(&position.after(cell)));
        let children = children.collect::<Result<Vec<_>, _>>()?;
        let (index, _) = best_child(&self.values, position.turn(), &children);
        let cell = position.legal_moves().nth(index).ok_or(LimitReached)?;
        Ok((self.values[number(position)?].unwrap_or(Value::DRAW), cell))
    }
}

impl ExactSearch for Retrograde {
    fn outcome(&self, position: &Position, _: &Limit) -> Result<(Outcome, Cell), LimitReached> {
        self.best_move(position).map(|(value, cell)| (value.outcome(), cell))
    }

    fn plies(
        &self,
        position: &Position,
        _: Player,
        _: Budget,
    ) -> Result<(usize, Cell), LimitReached> {
        let (value, cell) = self.best_move(position)?;
        Ok((value.plies().ok_or(LimitReached)?, cell))
    }
}

impl Graph {
    fn new(rules: Rules) -> Self {
        let start = Position::new(rules);
        let numbers = HashMap::from([((start.ages(), start.turn()), 0)]);
        let mut graph = Self { numbers, final_values: vec![None], nodes: Vec::new() };
        let mut unvisited = vec![(0, start)];
        while let Some((number, position)) = unvisited.pop() {
            graph.final_values[number] =
                position.outcome().map(|outcome| Value::new(outcome, Some(0)));
            let mut children = Vec::new();
            for child in position.legal_moves().map(|cell| position.after(cell)) {
                let known = graph.numbers.entry((child.ages(), child.turn()));
                children.push(*known.or_insert_with(|| {
                    unvisited.push((graph.final_values.len(), child));
                    graph.final_values.push(None);
                    graph.final_values.len() - 1
                }));
            }
            graph.nodes.push(GraphNode { number, mover: position.turn(), children });
        }
        graph
    }

    fn number(&self, position: &Position) -> Option<usize> {
        self.numbers.get(&(position.ages(), position.turn())).copied()
    }

    /// Values every position. Each round finds the wins that take one ply more, so the first value
    /// found is the true one.
    fn values(&self, drawn: &[Position]) -> Vec<Option<Value>> {
        let mut values = self.final_values.clone();
        let mut unsolved: Vec<&GraphNode> = self.nodes.iter().collect();
        for number in drawn.iter().filter_map(|position| self.number(position)) {
            values[number] = Some(Value::DRAW);
        }
        loop {
            unsolved.retain(|node| values[node.number].is_none());
            let found: Vec<(usize, Value)> = unsolved
                .iter()
                .map(|node| (node.number, best_child(&values, node.mover, &node.children).1))
                .filter(|(_, value)| value.outcome() != Outcome::Draw)
                .collect();
            if found.is_empty() {
                return values;
            }
            for (number, value) in found {
                values[number] = Some(value);
            }
        }
    }
}

/// The index of the first of the best `children`, and the value of the move that leads to it.
fn best_child(values: &[Option<Value>], mover: Player, children: &[usize]) -> (usize, Value) {
    let value = |&child: &usize| values[child].map_or(Value::DRAW, Value::one_ply_earlier);
    let values = children.iter().map(value).enumerate().rev();
    values.max_by_key(|(_, value)| value.preference(mover)).unwrap_or((0, Value::DRAW))
}
