//! Setting up a position, mark by mark. On the way it need not be a possible one.

use noughts_game::{Cell, Game, Player, Position, Rules, UnreachableError};
use noughts_words::say;

use super::{Activity, Board, Reply, State};
use crate::remark::{Refusal, Remark};
use crate::seat::Move;
use crate::text::Text;
use crate::thinking::{Answer, Question};

pub(crate) struct Editor {
    blank: Game,
    marks: Vec<Move>,
    /// `None`: whoever has fewer marks, so that the two take turns.
    pen: Option<Player>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    /// An empty board.
    Open(Rules),
    Pen(Option<Player>),
}

pub struct Status {
    pub pen: Option<Player>,
    /// The mark that a tap on an empty cell makes. A tap on a mark takes it away.
    pub next: Player,
    pub position: Result<Position, UnreachableError>,
}

impl Status {
    pub(super) fn heading(&self, text: Text) -> String {
        match self.position {
            Ok(_) => say!(text, "tap-to-put", mark = self.next),
            Err(_) => say!(text, "not-possible"),
        }
    }

    pub fn sentence(&self, text: Text) -> String {
        match &self.position {
            Ok(position) => match position.outcome() {
                None => say!(text, "set-up-turn", player = position.turn()),
                Some(outcome) => text.result(outcome),
            },
            Err(error) => text.position_error((*error).into()),
        }
    }
}

impl Editor {
    pub fn new(rules: Rules) -> Self {
        Self { blank: Game::new(Position::new(rules)), marks: Vec::new(), pen: None }
    }

    pub fn obey(&mut self, command: Command, state: &mut State) -> Reply {
        match command {
            Command::Open(rules) => (*self, state.remark) = (Self::new(rules), None),
            Command::Pen(pen) => self.pen = pen,
        }
        Ok(None)
    }

    pub fn status(&self) -> Status {
        let count = |player| self.marks.iter().filter(|(own, _)| *own == player).count();
        let behind = if count(Player::X) > count(Player::O) { Player::O } else { Player::X };
        let marks = self.marks.iter().map(|&(player, cell)| (cell, player));
        let position = Position::from_marks(self.blank.start().rules(), marks);
        Status { pen: self.pen, next: self.pen.unwrap_or(behind), position }
    }
}

impl Activity for Editor {
    fn board<'a>(&'a self, _: &'a State) -> Board<'a> {
        Board { awaits_a_move: true, loose_marks: &self.marks, ..Board::of(&self.blank) }
    }

    fn make_move(&mut self, cell: Cell, _: &mut State) -> Reply {
        let place = self.marks.iter().position(|&(_, marked)| marked == cell);
        match place {
            Some(place) => drop(self.marks.remove(place)),
            None => self.marks.push((self.status().next, cell)),
        }
        Ok(Some(Remark::Marked(
            cell,
            self.marks.last().filter(|_| place.is_none()).map(|made| made.0),
        )))
    }

    fn hint(&mut self, _: &mut State) -> Reply {
        Err(Refusal::NoLine)
    }

    fn questions(&self, _: &State) -> Vec<Question> {
        Vec::new()
    }

    fn receive(&mut self, _: Answer, _: &mut State) -> Reply {
        Ok(None)
    }
}
