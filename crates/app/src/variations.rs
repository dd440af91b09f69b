//! All the moves that have been tried from one start, as a tree, with comments.
//!
//! Which line is the game is not kept here: a game can go on, or be taken back, under its variations.

use std::iter;

use noughts_game::Cell;

/// A record with more has the rest left out. So many take a fifth of a browser's storage.
pub const MOST_MOVES: usize = 50_000;

/// The position after some moves. It stays valid for as long as its tree lives.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Node(usize);

/// The nodes are in one list, so that no depth can overflow the stack.
#[derive(Clone, Debug, PartialEq)]
pub struct Variations(Vec<Contents>);

#[derive(Clone, Debug, Default, PartialEq)]
struct Contents {
    /// The node before, and the move from there.
    origin: Option<(Node, Cell)>,
    next: Vec<(Cell, Node)>,
    comment: String,
}

impl Node {
    pub const START: Self = Self(0);
}

impl Default for Variations {
    fn default() -> Self {
        Self(vec![Contents::default()])
    }
}

impl Variations {
    /// The first is the main one.
    pub fn next(&self, node: Node) -> &[(Cell, Node)] {
        &self.0[node.0].next
    }

    pub fn origin(&self, node: Node) -> Option<(Node, Cell)> {
        self.0.get(node.0)?.origin
    }

    pub fn comment(&self, node: Node) -> &str {
        &self.0[node.0].comment
    }

    pub(crate) fn is_full(&self) -> bool {
        self.0.len() > MOST_MOVES
    }

    /// Whether there is no more to it than a game of so many moves, whose line it has.
    pub(crate) fn is_bare(&self, moves: usize) -> bool {
        let mut line = self.onward(Node::START).map(|node| &self.0[node.0]);
        line.clone().count() == moves + 1
            && line.all(|it| it.next.len() < 2 && it.comment.is_empty())
    }

    /// The moves from the start.
    pub(crate) fn way_to(&self, node: Node) -> Vec<(Cell, Node)> {
        let back = iter::successors(Some(node), |&node| Some(self.origin(node)?.0));
        let mut way = Vec::from_iter(back.filter_map(|node| Some((self.origin(node)?.1, node))));
        way.reverse();
        way
    }

    /// From `node` itself, by every main move.
    pub(crate) fn onward(&self, node: Node) -> impl Iterator<Item = Node> + Clone {
        iter::successors(Some(node), |&node| Some(self.next(node).first()?.1))
    }

    /// The node after a move, which is added if it is new.
    pub(crate) fn add(&mut self, from: Node, cell: Cell) -> Node {
        if let Some(&(_, known)) = self.next(from).iter().find(|(other, _)| *other == cell) {
            return known;
        }
        let node = Node(self.0.len());
        self.0.push(Contents { origin: Some((from, cell)), ..Contents::default() });
        self.0[from.0].next.push((cell, node));
        node
    }

    /// Makes these moves the main ones, and returns the start and the node after each.
    pub(crate) fn lead_with(&mut self, moves: &[Cell]) -> Vec<Node> {
        let mut line = vec![Node::START];
        for (place, &cell) in moves.iter().enumerate() {
            let node = self.add(line[place], cell);
            let next = &mut self.0[line[place].0].next;
            next.retain(|&(other, _)| other != cell);
            next.insert(0, (cell, node));
            line.push(node);
        }
        line
    }

    /// With all that follows it.
    pub(crate) fn remove(&mut self, node: Node) {
        if let Some((before, _)) = self.origin(node) {
            self.0[before.0].next.retain(|&(_, other)| other != node);
        }
    }

    pub(crate) fn set_comment(&mut self, node: Node, comment: &str) {
        self.0[node.0].comment = comment.trim().into();
    }

    /// Keeps both, unless one is part of the other.
    pub(crate) fn add_comment(&mut self, node: Node, comment: &str) {
        let (own, comment) = (&mut self.0[node.0].comment, comment.trim());
        if comment.starts_with(own.as_str()) {
            *own = comment.into();
        } else if !own.starts_with(comment) && !own.ends_with(comment) {
            own.extend(["\n\n", comment]);
        }
    }

    /// Takes in all of another tree from the same start.
    pub(crate) fn merge(&mut self, other: &Self) {
        let mut pairs = vec![(Node::START, Node::START)];
        while let Some((own, theirs)) = pairs.pop() {
            self.add_comment(own, other.comment(theirs));
            pairs
                .extend(other.next(theirs).iter().map(|&(cell, next)| (self.add(own, cell), next)));
        }
    }
}
