//! Solving puzzles, one after another. The player's game waits unchanged behind them.

use noughts_game::coach::puzzle::{Course, Puzzle, Verdict};
use noughts_game::{Cell, Game, Position, Rules};
use noughts_words::say;

use super::{Activity, Board, Reply, State};
use crate::remark::{Refusal, Remark};
use crate::text::Text;
use crate::thinking::{Answer, Question};

pub(crate) struct Puzzles {
    /// What is on the board: nothing yet, the puzzle, or the puzzle with its solution.
    game: Game,
    stage: Stage,
    asked: Option<Question>,
}

enum Stage {
    /// There is no puzzle yet, or none was found.
    Empty,
    Open {
        puzzle: Puzzle,
        has_stumbled: bool,
        wants_a_hint: bool,
    },
    Solved(Puzzle),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    /// A new puzzle on the board that is shown.
    Next,
    /// A new puzzle on another board.
    NextOn(Rules),
    /// The puzzle that this game has reached.
    Open(Game),
}

pub struct Status<'a> {
    pub puzzle: Option<&'a Puzzle>,
    pub is_solved: bool,
    /// How the player is doing.
    pub course: &'a Course,
}

impl Status<'_> {
    pub(super) fn heading(&self, text: Text) -> String {
        match self.puzzle {
            Some(_) if self.is_solved => say!(text, "is-solved"),
            Some(puzzle) => text.task(puzzle.game.position().turn(), puzzle.goal),
            None => say!(text, "puzzle"),
        }
    }

    pub fn progress(&self, text: Text) -> String {
        say!(text, "course", level = self.course.level(), solved = self.course.solved())
    }
}

impl Puzzles {
    pub fn new(state: &State) -> Self {
        Self { game: state.game().clone(), stage: Stage::Empty, asked: None }
    }

    pub fn obey(&mut self, command: Command, state: &mut State) -> Reply {
        let mut order =
            |rules| (Game::new(Position::new(rules)), Question::Puzzle(state.course.order(rules)));
        let (game, question) = match command {
            Command::Next => order(self.game.start().rules()),
            Command::NextOn(rules) => order(rules),
            Command::Open(game) => (game, Question::Pose),
        };
        (*self, state.remark) = (Self { game, stage: Stage::Empty, asked: Some(question) }, None);
        Ok(None)
    }

    pub fn status<'a>(&'a self, state: &'a State) -> Status<'a> {
        let (puzzle, is_solved) = match &self.stage {
            Stage::Empty => (None, false),
            Stage::Open { puzzle, .. } => (Some(puzzle), false),
            Stage::Solved(puzzle) => (Some(puzzle), true),
        };
        Status { puzzle, is_solved, course: &state.course }
    }

    fn pose(&mut self, puzzle: Puzzle, course: &mut Course) -> Remark {
        course.pose(&puzzle);
        let remark = Remark::Posed(puzzle.game.position().turn(), puzzle.goal);
        self.game = puzzle.game.clone();
        self.stage = Stage::Open { puzzle, has_stumbled: false, wants_a_hint: false };
        remark
    }

    /// Without a `cell`, the solution is tried and given as a hint.
    fn try_move(&mut self, cell: Option<Cell>, state: &mut State) -> Reply {
        let Stage::Open { puzzle, wants_a_hint, .. } = &mut self.stage else {
            return Err(Refusal::NoOpenPuzzle);
        };
        let tried = cell.or(puzzle.solution.first().copied()).ok_or(Refusal::NoOpenPuzzle)?;
        puzzle.game.position().clone().play(tried).map_err(|error| Refusal::Move(tried, error))?;
        (self.asked, *wants_a_hint) = (Some(Question::Try(puzzle.clone(), tried)), cell.is_none());
        state.remark = None;
        Ok(None)
    }

    fn take_verdict(&mut self, verdict: Verdict, course: &mut Course) -> Reply {
        let Stage::Open { puzzle, has_stumbled, wants_a_hint } = &mut self.stage else {
            return Ok(None);
        };
        let mover = self.game.position().turn();
        let remark = match verdict {
            Verdict::Right(hint) if !*wants_a_hint => {
                self.game.play(hint.cell).map_err(|error| Refusal::Move(hint.cell, error))?;
                course.succeed(!*has_stumbled);
                self.stage = Stage::Solved(puzzle.clone());
                return Ok(Some(Remark::Solved(mover, hint)));
            }
            Verdict::Right(hint) => Remark::Hint(mover, hint),
            Verdict::Wrong(cell, reply) => Remark::Refuted((mover, cell), reply),
        };
        if !std::mem::replace(has_stumbled, true) {
            course.stumble();
        }
        Ok(Some(remark))
    }
}

impl Activity for Puzzles {
    fn board<'a>(&'a self, _: &'a State) -> Board<'a> {
        Board { awaits_a_move: matches!(self.stage, Stage::Open { .. }), ..Board::of(&self.game) }
    }

    fn make_move(&mut self, cell: Cell, state: &mut State) -> Reply {
        self.try_move(Some(cell), state)
    }

    fn hint(&mut self, state: &mut State) -> Reply {
        self.try_move(None, state)
    }

    fn questions(&self, _: &State) -> Vec<Question> {
        Vec::from_iter(self.asked.clone())
    }

    fn receive(&mut self, answer: Answer, state: &mut State) -> Reply {
        let was_given = self.asked.take() == Some(Question::Pose);
        match answer {
            Answer::Puzzle(Some(puzzle)) => Ok(Some(self.pose(puzzle, &mut state.course))),
            Answer::Puzzle(None) if was_given => Err(Refusal::NoPuzzle),
            Answer::Puzzle(None) => Err(Refusal::NoPuzzleFound),
            Answer::Verdict(verdict) => self.take_verdict(verdict, &mut state.course),
            _ => Ok(None),
        }
    }
}
