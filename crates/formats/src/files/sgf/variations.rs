//! Reads and writes the variations and comments of an SGF game.

use noughts_game::{Cell, Game, Player, Position};

use super::syntax::{
    GameTree, Property, Token, colour, parse_colour, parse_move, point, write_property,
};
use crate::seat::undo_to;
use crate::variations::{Node, Variations};

/// Returns all the lines of the game, and how many of them were cut short. A line is cut at an
/// illegal move, at setup stones, or when the tree is full.
pub(super) fn read(tree: &GameTree, start: &Position) -> (Variations, usize) {
    let mut reader = Reader {
        variations: Variations::default(),
        cut_short: 0,
        game: Game::new(start.clone()),
        node: Some(Node::START),
        branch_points: Vec::new(),
        comments: Vec::new(),
        has_move: false,
        is_main_line: true,
    };
    for token in &tree.tokens {
        reader.read(token);
    }
    (reader.variations, reader.cut_short)
}

struct Reader<'a> {
    variations: Variations,
    cut_short: usize,
    /// The moves that lead to `node`.
    game: Game,
    /// The node that was reached last, or `None` in a variation that has been cut short.
    node: Option<Node>,
    /// For each open bracket, the node and the number of moves to return to when it closes.
    branch_points: Vec<(Option<Node>, usize)>,
    /// The comments of the current SGF node. They are held back, since they may precede its move.
    comments: Vec<&'a str>,
    /// Whether the current SGF node has had its move.
    has_move: bool,
    is_main_line: bool,
}

impl<'a> Reader<'a> {
    fn read(&mut self, token: &'a Token) {
        match token {
            Token::Node => self.end_sgf_node(),
            Token::Open => {
                self.end_sgf_node();
                self.branch_points.push((self.node, self.game.moves().len()));
            }
            Token::Close => {
                self.end_sgf_node();
                let (node, move_count) = self.branch_points.pop().unwrap_or_default();
                undo_to(&mut self.game, move_count);
                self.node = node;
                self.is_main_line = false;
            }
            Token::Property(property) => self.read_property(property),
        }
    }

    fn read_property(&mut self, property: &'a Property) {
        let Some(node) = self.node else { return };
        match property.name.as_str() {
            "C" => self.comments.extend(property.values.iter().map(String::as_str)),
            "AB" | "AW" | "AE" if !self.is_main_line => self.node = None,
            "B" | "W" => {
                // A second move means that the file left out the semicolon before it.
                if self.has_move {
                    self.end_sgf_node();
                }
                self.has_move = true;
                self.node = self.play(property).map(|cell| self.variations.add(node, cell));
            }
            _ => {}
        }
        if self.node.is_none() {
            self.cut_short += 1;
        }
    }

    fn end_sgf_node(&mut self) {
        if let Some(node) = self.node {
            self.variations.add_comment(node, &self.comments.join("\n"));
        }
        self.comments.clear();
        self.has_move = false;
    }

    /// Makes the move and returns its cell, or `None` if it is illegal or there is no room for it.
    fn play(&mut self, Property { name, values }: &Property) -> Option<Cell> {
        if self.variations.is_full() || parse_colour(name) != Some(self.game.position().turn()) {
            return None;
        }
        let rules = self.game.start().rules();
        let (row, column) = parse_move(&values[0], rules).ok()?;
        let cell = rules.cell(row, column)?;
        self.game.play(cell).ok()?;
        Some(cell)
    }
}

/// What remains to be written. A stack of these replaces recursion, which a deep tree would overflow.
enum Task {
    Text(&'static str),
    /// The moves that follow a node, in which this player is to move.
    Children(Node, Player),
    /// A move by this player, which leads to this node.
    Move(Cell, Node, Player),
}

/// Writes the root node's comment and all the moves, with `game` as the main line.
pub(super) fn write(game: &Game, mut variations: Variations) -> String {
    let last_of_game = variations.set_main_line(game.moves()).pop();
    let comment = |node| {
        let text = variations.comment(node);
        write_property("C", (!text.is_empty()).then_some(text))
    };
    let mut text = comment(Node::START);
    let mut tasks = vec![Task::Children(Node::START, game.start().turn())];
    while let Some(task) = tasks.pop() {
        match task {
            Task::Text(part) => text += part,
            Task::Move(cell, node, player) => {
                text += &format!("\n;{}[{}]{}", colour(player), point(cell), comment(node));
                tasks.push(Task::Children(node, player.other()));
            }
            Task::Children(node, player) => {
                let ends_the_game = Some(node) == last_of_game;
                match variations.children(node) {
                    [] => {}
                    &[(cell, child)] if !ends_the_game => {
                        tasks.push(Task::Move(cell, child, player))
                    }
                    children => {
                        // An empty first branch keeps a variation from being read as the main line.
                        if ends_the_game {
                            text += "\n(;)";
                        }
                        for &(cell, child) in children.iter().rev() {
                            tasks.push(Task::Text(")"));
                            tasks.push(Task::Move(cell, child, player));
                            tasks.push(Task::Text("\n("));
                        }
                    }
                }
            }
        }
    }
    text
}
