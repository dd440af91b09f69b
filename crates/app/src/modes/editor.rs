//! Setting up a position, mark by mark. On the way it need not be a possible one.

use noughts_formats::seat::Move;
use noughts_game::{Cell, Game, Player, Position, Rules, UnreachableError};

use super::board::Board;
use super::handler::{ModeHandler, Reply, WantedSearch};
use crate::context::Context;
use crate::message::{Message, Refusal};
use crate::search::SearchResult;

pub(crate) struct Editor {
    empty_board: Game,
    pub marks: Vec<Move>,
    /// The mark that every tap makes. If it is `None`, the two take turns.
    pub fixed_mark: Option<Player>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    /// Starts from an empty board.
    Open(Rules),
    /// Starts from the marks of this position.
    Edit(Box<Position>),
    FixMark(Option<Player>),
}

pub struct Status {
    pub fixed_mark: Option<Player>,
    /// The mark that a tap on an empty cell makes. A tap on a mark takes it away.
    pub next_mark: Player,
    pub position: Result<Position, UnreachableError>,
}

impl Editor {
    pub fn new(rules: Rules) -> Self {
        Self { empty_board: Game::new(Position::new(rules)), marks: Vec::new(), fixed_mark: None }
    }

    pub fn rules(&self) -> Rules {
        self.empty_board.start().rules()
    }

    pub fn handle(&mut self, command: Command, context: &mut Context) -> Reply {
        match command {
            Command::Open(rules) => {
                *self = Self::new(rules);
                context.message = None;
            }
            Command::Edit(position) => {
                let marks =
                    position.rules().cells().filter_map(|cell| Some((position.mark(cell)?, cell)));
                *self = Self { marks: marks.collect(), ..Self::new(position.rules()) };
                context.message = None;
            }
            Command::FixMark(mark) => self.fixed_mark = mark,
        }
        Ok(None)
    }

    pub fn status(&self) -> Status {
        let count = |player| self.marks.iter().filter(|(own, _)| *own == player).count();
        let behind = if count(Player::X) > count(Player::O) { Player::O } else { Player::X };
        let marks = self.marks.iter().map(|&(player, cell)| (cell, player));
        Status {
            fixed_mark: self.fixed_mark,
            next_mark: self.fixed_mark.unwrap_or(behind),
            position: Position::from_marks(self.rules(), marks),
        }
    }
}

impl ModeHandler for Editor {
    fn board<'a>(&'a self, _: &'a Context) -> Board<'a> {
        Board { awaits_a_move: true, extra_marks: &self.marks, ..Board::new(&self.empty_board) }
    }

    fn make_move(&mut self, cell: Cell, _: &mut Context) -> Reply {
        if let Some(index) = self.marks.iter().position(|&(_, marked)| marked == cell) {
            self.marks.remove(index);
            return Ok(Some(Message::Marked(cell, None)));
        }
        let mark = self.status().next_mark;
        self.marks.push((mark, cell));
        Ok(Some(Message::Marked(cell, Some(mark))))
    }

    fn hint(&mut self, _: &mut Context) -> Reply {
        Err(Refusal::NoLine)
    }

    fn searches<'a>(&'a self, _: &'a Context) -> Vec<WantedSearch<'a>> {
        Vec::new()
    }

    fn receive(&mut self, _: SearchResult, _: &mut Context) -> Reply {
        Ok(None)
    }
}
