//! Variations and comments, in and out.

use noughts_game::{Cell, Game, Player, Position};

use super::marks;
use super::tree::{Item, Property, Tree};
use crate::seat::go_back;
use crate::variations::{Node, Variations};

/// What a record has besides its main line, and how many of its variations stop early, at a move
/// that cannot be made, at stones that are set up, or for want of room.
pub(super) fn read(tree: &Tree, start: &Position) -> (Variations, usize) {
    let (mut variations, mut left_out) = (Variations::default(), 0);
    // `None` in a variation that has been given up.
    let (mut at, mut game, mut forks) = (Some(Node::START), Game::new(start.clone()), Vec::new());
    let (mut comments, mut has_moved, mut is_main) = (Vec::<&str>::new(), false, true);
    for item in &tree.items {
        let property = item.property();
        let is_a_move = property.is_some_and(|it| it.name == "B" || it.name == "W");
        // A comment may stand before the move of its own node.
        if property.is_none() || is_a_move && has_moved {
            let comment = std::mem::take(&mut comments).join("\n");
            at.into_iter().for_each(|node| variations.add_comment(node, &comment));
            has_moved = false;
        }
        match (item, at) {
            (Item::Open, _) => forks.push((at, game.moves().len())),
            (Item::Close, _) => {
                let (fork, moves) = forks.pop().unwrap_or_default();
                go_back(&mut game, moves);
                (at, is_main) = (fork, false);
            }
            (Item::Property(property), Some(node)) => {
                match property.name.as_str() {
                    "C" => comments.extend(property.values.iter().map(String::as_str)),
                    "AB" | "AW" | "AE" if !is_main => at = None,
                    "B" | "W" => {
                        let cell =
                            (!variations.is_full()).then(|| play(property, &mut game)).flatten();
                        (at, has_moved) = (cell.map(|cell| variations.add(node, cell)), true);
                    }
                    _ => {}
                }
                left_out += usize::from(at.is_none());
            }
            _ => {}
        }
    }
    (variations, left_out)
}

fn play(Property { name, values }: &Property, game: &mut Game) -> Option<Cell> {
    let (rules, turn) = (game.start().rules(), game.position().turn());
    let (row, column) = marks::move_of(&values[0], rules).ok()?;
    let cell = rules.cell(row, column).filter(|_| marks::player(name) == Some(turn))?;
    game.play(cell).ok().map(|()| cell)
}

/// All that follows the properties of the first node, with the game as the main line.
pub(super) fn write(game: &Game, mut variations: Variations) -> String {
    enum Part {
        Text(&'static str),
        /// What follows a node, where this player is to move.
        After(Node, Player),
        Move(Cell, Node, Player),
    }
    let end = variations.lead_with(game.moves()).pop();
    let mut text = comment(variations.comment(Node::START));
    let mut parts = vec![Part::After(Node::START, game.start().turn())];
    while let Some(part) = parts.pop() {
        match part {
            Part::Text(part) => text += part,
            Part::Move(cell, node, player) => {
                text += &format!(
                    "\n;{}{}{}",
                    colour(player),
                    point(cell),
                    comment(variations.comment(node))
                );
                parts.push(Part::After(node, player.other()));
            }
            Part::After(node, player) => match variations.next(node) {
                [] => {}
                &[(cell, next)] if Some(node) != end => parts.push(Part::Move(cell, next, player)),
                several => {
                    // An empty first branch keeps a variation from being taken for more of the game.
                    text += if Some(node) == end { "\n(;)" } else { "" };
                    for &(cell, next) in several.iter().rev() {
                        parts.extend([
                            Part::Text(")"),
                            Part::Move(cell, next, player),
                            Part::Text("\n("),
                        ]);
                    }
                }
            },
        }
    }
    text
}

fn comment(text: &str) -> String {
    match text {
        "" => String::new(),
        _ => format!("C[{}]", escape(text)),
    }
}

pub(super) fn escape(text: &str) -> String {
    text.replace('\\', r"\\").replace(']', r"\]")
}

pub(super) fn colour(player: Player) -> &'static str {
    if player == Player::X { "B" } else { "W" }
}

pub(super) fn point(cell: Cell) -> String {
    let [column, row] = [cell.column(), cell.row()].map(|place| char::from(b'a' + place as u8));
    format!("[{column}{row}]")
}
