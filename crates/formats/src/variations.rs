//! A tree of all the moves that have been tried from one start position, with comments.
//!
//! The tree does not record which line is the actual game, so that a game can go on, or be taken
//! back, without changing its variations.

use std::iter;

use noughts_game::Cell;

/// The most moves that are read from a record. This many take a fifth of a browser's storage.
pub const MAX_MOVES: usize = 50_000;

/// Identifies the position after some moves. It stays valid for as long as its tree lives.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Node(usize);

/// The tree. Its nodes are in one list, so that no depth can overflow the stack.
#[derive(Clone, Debug, PartialEq)]
pub struct Variations {
    nodes: Vec<NodeData>,
}

#[derive(Clone, Debug, Default, PartialEq)]
struct NodeData {
    parent: Option<(Node, Cell)>,
    children: Vec<(Cell, Node)>,
    comment: String,
}

impl Node {
    /// The root, which is the position before any move.
    pub const START: Self = Self(0);
}

impl Default for Variations {
    fn default() -> Self {
        Self { nodes: vec![NodeData::default()] }
    }
}

impl Variations {
    /// Returns each move from `node` with the node that it leads to. The first is the main line's.
    pub fn children(&self, node: Node) -> &[(Cell, Node)] {
        &self.nodes[node.0].children
    }

    /// Returns the node before `node` and the move between them, or `None` for the root and for a
    /// node that this tree does not have.
    pub fn parent(&self, node: Node) -> Option<(Node, Cell)> {
        self.nodes.get(node.0)?.parent
    }

    pub fn comment(&self, node: Node) -> &str {
        &self.nodes[node.0].comment
    }

    pub fn is_full(&self) -> bool {
        self.nodes.len() > MAX_MOVES
    }

    /// Returns whether the tree is one line of exactly `move_count` moves, without any comment.
    pub fn is_plain_line(&self, move_count: usize) -> bool {
        let is_plain = |node| self.children(node).len() < 2 && self.comment(node).is_empty();
        let mut line = self.main_line_from(Node::START);
        line.clone().count() == move_count + 1 && line.all(is_plain)
    }

    /// Returns the moves from the root to `node`, each with the node that it leads to.
    pub fn path_to(&self, mut node: Node) -> Vec<(Cell, Node)> {
        let mut path = Vec::new();
        while let Some((parent, cell)) = self.parent(node) {
            path.push((cell, node));
            node = parent;
        }
        path.reverse();
        path
    }

    /// Returns `node`, its first child, that child's first child, and so on.
    pub fn main_line_from(&self, node: Node) -> impl Iterator<Item = Node> + Clone {
        iter::successors(Some(node), |&node| self.children(node).first().map(|&(_, child)| child))
    }

    /// Returns the node after a move from `parent`, and adds it if it is new.
    pub fn add(&mut self, parent: Node, cell: Cell) -> Node {
        if let Some(&(_, child)) = self.children(parent).iter().find(|(other, _)| *other == cell) {
            return child;
        }
        let child = Node(self.nodes.len());
        self.nodes.push(NodeData { parent: Some((parent, cell)), ..NodeData::default() });
        self.nodes[parent.0].children.push((cell, child));
        child
    }

    /// Makes the main line begin with these moves. Returns the root and the node after each move.
    pub fn set_main_line(&mut self, moves: &[Cell]) -> Vec<Node> {
        let mut line = vec![Node::START];
        let mut parent = Node::START;
        for &cell in moves {
            let child = self.add(parent, cell);
            let children = &mut self.nodes[parent.0].children;
            children.retain(|&(other, _)| other != cell);
            children.insert(0, (cell, child));
            line.push(child);
            parent = child;
        }
        line
    }

    /// Detaches the node, and all that follows it, from its parent.
    pub fn remove(&mut self, node: Node) {
        if let Some((parent, _)) = self.parent(node) {
            self.nodes[parent.0].children.retain(|&(_, child)| child != node);
        }
    }

    pub fn set_comment(&mut self, node: Node, comment: &str) {
        self.nodes[node.0].comment = comment.trim().into();
    }

    /// Appends to the node's comment. If one of the two only extends the other, the longer is kept.
    pub fn add_comment(&mut self, node: Node, comment: &str) {
        let comment = comment.trim();
        let existing = &mut self.nodes[node.0].comment;
        if comment.starts_with(existing.as_str()) {
            *existing = comment.into();
        } else if !existing.starts_with(comment) && !existing.ends_with(comment) {
            existing.extend(["\n\n", comment]);
        }
    }

    /// Adds all the moves and comments of another tree that has the same start position.
    pub fn merge(&mut self, other: &Self) {
        let mut pending = vec![(Node::START, Node::START)];
        while let Some((own_node, other_node)) = pending.pop() {
            self.add_comment(own_node, other.comment(other_node));
            for &(cell, other_child) in other.children(other_node) {
                pending.push((self.add(own_node, cell), other_child));
            }
        }
    }
}
