//! What is drawn on the board for a message: the moves that it speaks of, and the lines that they make.

use std::iter;

use noughts_game::coach::{Hint, MoveReview, Reason};
use noughts_game::{Cell, Outcome, Player, Position};

use crate::message::{ChallengeEvent, ChallengeMessage, Message, Prompt};
use crate::view::View;

/// What a move is to the message. Each is to look different, and not by colour alone.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    Mistake,
    Better,
    Reply,
}

#[derive(Debug, Default, PartialEq)]
pub struct Annotations {
    /// No cell is here twice.
    pub moves: Vec<(Cell, Player, Role)>,
    /// The ends of each line that a player threatens to fill.
    pub threats: Vec<(Player, [Cell; 2])>,
    /// A move that is drawn as if it had been made, because the message is about the reply to it.
    pub assumed_move: Option<(Player, Cell)>,
}

impl Annotations {
    pub fn of(view: &View) -> Self {
        let (mut annotations, position) = (Self::default(), view.board.position());
        match view.message {
            Some(Message::Hint(player, hint)) => {
                annotations.add(hint.cell, *player, Role::Better);
                annotations.add_threats(&hint.reason, hint.cell, *player, position);
            }
            Some(Message::LineStep(step)) => {
                let (player, cell) = step.made;
                step.tactic
                    .iter()
                    .for_each(|tactic| annotations.add_threats(tactic, cell, player, position));
            }
            Some(Message::Reviewed(review)) => annotations.add_review(review, view),
            Some(Message::Challenge(message)) => annotations.add_challenge(message, position),
            _ => {}
        }
        if position.outcome().is_some() {
            annotations.threats.clear();
        }
        annotations
    }

    fn add_challenge(&mut self, message: &ChallengeMessage, position: &Position) {
        let player = message.player;
        match (&message.event, &message.prompt) {
            (ChallengeEvent::Posed, Prompt::Mistake { played, .. }) => {
                self.add(*played, player, Role::Mistake);
            }
            (ChallengeEvent::Reply(reply), Prompt::Mistake { played, .. }) => {
                self.assumed_move = Some((player, *played));
                self.add_reply(reply, player.other(), position);
            }
            // The answer is often the cell of the reply, which therefore has to look empty.
            (ChallengeEvent::Question, Prompt::Mistake { reply: Some(reply), .. }) => {
                self.add_winning_threats(reply, player.other(), position);
            }
            (ChallengeEvent::Wrong(cell, reply), _) => {
                self.add(*cell, player, Role::Mistake);
                if let Some(reply) = reply {
                    self.add_winning_threats(reply, player.other(), position);
                }
            }
            (ChallengeEvent::Hint(cell), _) => self.add(*cell, player, Role::Better),
            (ChallengeEvent::Solved(solution), Prompt::Mistake { .. }) => {
                self.add(solution.cell, player, Role::Better);
            }
            (ChallengeEvent::Solved(solution), _) => {
                if let Some(reason) = &solution.reason {
                    self.add_threats(reason, solution.cell, player, position);
                }
            }
            _ => {}
        }
    }

    fn add_review(&mut self, review: &MoveReview, view: &View) {
        let (player, position) = (review.player, view.board.position());
        if review.has_fault() || review.is_newly_lost() {
            view.board.better_moves.iter().for_each(|&cell| self.add(cell, player, Role::Better));
            let is_lost = review.after == Some(Outcome::Win(player.other()));
            self.add(review.cell, player, Role::Mistake);
            if let Some(reply) = review.reply.as_ref().filter(|_| is_lost) {
                self.add_reply(reply, player.other(), position);
            }
        } else if let Some(tactic) = &review.tactic {
            self.add_threats(tactic, review.cell, player, position);
        }
    }

    fn add_reply(&mut self, reply: &Hint, player: Player, position: &Position) {
        self.add(reply.cell, player, Role::Reply);
        self.add_winning_threats(reply, player, position);
    }

    /// Whatever else the reply does, such as blocking, is not what refutes the mistake.
    fn add_winning_threats(&mut self, reply: &Hint, player: Player, position: &Position) {
        if matches!(reply.reason, Reason::Wins(_) | Reason::Forks(_)) {
            self.add_threats(&reply.reason, reply.cell, player, position);
        }
    }

    fn add(&mut self, cell: Cell, player: Player, role: Role) {
        if self.moves.iter().all(|&(drawn, ..)| drawn != cell) {
            self.moves.push((cell, player, role));
        }
    }

    /// The lines that are the `reason` for a move on `cell`.
    fn add_threats(&mut self, reason: &Reason, cell: Cell, player: Player, position: &Position) {
        let ends = |cells: &[Cell]| Some([*cells.first()?, *cells.last()?]);
        let line = |cells| ends(&position.rules().first_line_among(cells));
        let towards = |&target: &Cell| line_through(position, player, cell, target);
        let (owner, lines) = match reason {
            Reason::Wins(cells) => (player, vec![line(cells)]),
            Reason::Blocks(cells) => (player.other(), vec![line(cells)]),
            Reason::BlocksThree(three) => (player.other(), vec![ends(three)]),
            Reason::OpenThrees(threes) => {
                (player, threes.iter().map(|three| ends(three)).collect())
            }
            Reason::Forks(targets) => (player, targets.iter().map(towards).collect()),
            Reason::Threatens(target) => (player, vec![towards(target)]),
            _ => return,
        };
        self.threats.extend(lines.into_iter().flatten().map(|ends| (owner, ends)));
    }
}

/// The ends of the line that `player` would have with marks on `cell` and `target` as well.
fn line_through(
    position: &Position,
    player: Player,
    cell: Cell,
    target: Cell,
) -> Option<[Cell; 2]> {
    let rules = position.rules();
    let down = target.row().cmp(&cell.row()) as isize;
    let right = target.column().cmp(&cell.column()) as isize;
    let is_own = |&at: &Cell| at == cell || at == target || position.mark(at) == Some(player);
    let onward = |sign: isize| {
        let next = |at: &Cell| {
            let row = at.row().checked_add_signed(sign * down)?;
            rules.cell(row, at.column().checked_add_signed(sign * right)?)
        };
        Vec::from_iter(
            iter::successors(Some(cell), next).take(rules.line_length()).take_while(is_own),
        )
    };
    let (back, forth) = (onward(-1), onward(1));
    forth.contains(&target).then_some([*back.last()?, *forth.last()?])
}
