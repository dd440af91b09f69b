//! Solving puzzles, one after another and each to its end. The player's game waits behind them.

use noughts_game::coach::puzzle::{Feedback, Puzzle, PuzzleRequest, Theme};
use noughts_game::{Cell, Game, Position, Rules};
use noughts_words::say;

use super::activity::must_be_legal;
use super::{Activity, Board, Reply, State};
use crate::progress::Run;
use crate::remark::{Advance, Refusal, Remark};
use crate::text::Text;
use crate::thinking::{Answer, Question};

pub(crate) struct Puzzles {
    /// The empty board.
    blank: Game,
    stage: Stage,
    /// The next one, once it has been looked for.
    ready: Option<Option<Puzzle>>,
}

enum Stage {
    /// A new one is looked for.
    Ordered,
    /// This game is to be posed.
    Given(Game),
    /// There is none to be had.
    Empty,
    Open(Box<Open>),
    /// With the game as it ended.
    Solved(Box<Puzzle>, Game),
}

struct Open {
    puzzle: Puzzle,
    /// What is left of it after the moves so far.
    rest: Puzzle,
    has_stumbled: bool,
    tried: Option<Try>,
}

#[derive(Clone, Copy)]
enum Try {
    Move(Cell),
    Hint,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    /// The puzzle at hand on the board that had the last one, or else a new one.
    Resume,
    /// The same on this board.
    ResumeOn(Rules),
    /// The same, of one theme or of any.
    Choose(Rules, Option<Theme>),
    /// A new puzzle on the board that is shown.
    Next,
    /// The puzzle that this game has reached.
    Open(Game),
}

pub struct Status<'a> {
    /// `None` while one is being looked for.
    pub puzzle: Option<&'a Puzzle>,
    pub is_solved: bool,
    pub run: Run,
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
        say!(text, "course", level = self.run.level(), solved = self.run.solved())
    }
}

impl Puzzles {
    pub fn new(rules: Rules) -> Self {
        Self { blank: Game::new(Position::new(rules)), stage: Stage::Ordered, ready: None }
    }

    pub fn obey(&mut self, command: Command, state: &mut State) -> Reply {
        state.remark = None;
        match command {
            Command::Resume => {
                let last = state.progress.last_run().and_then(Run::rules);
                self.obey(Command::ResumeOn(last.unwrap_or(self.rules())), state)
            }
            Command::Choose(rules, theme) => {
                state.progress.go_on_with(rules).choose(theme);
                self.obey(Command::ResumeOn(rules), state)
            }
            Command::ResumeOn(rules) => {
                let at_hand = state.progress.go_on_with(rules).at_hand();
                *self = Self {
                    stage: at_hand.map_or(Stage::Ordered, Stage::Given),
                    ..Self::new(rules)
                };
                Ok(None)
            }
            Command::Open(game) => {
                let new = Self::new(game.start().rules());
                *self = Self { stage: Stage::Given(game), ..new };
                Ok(None)
            }
            Command::Next => {
                self.stage = Stage::Ordered;
                self.ready
                    .take()
                    .map_or(Ok(None), |ready| self.pose(ready.ok_or(Refusal::NoPuzzleFound), state))
            }
        }
    }

    pub fn status<'a>(&'a self, state: &State) -> Status<'a> {
        let (puzzle, is_solved) = match &self.stage {
            Stage::Ordered | Stage::Given(_) | Stage::Empty => (None, false),
            Stage::Open(open) => (Some(&open.puzzle), false),
            Stage::Solved(puzzle, _) => (Some(&**puzzle), true),
        };
        Status { puzzle, is_solved, run: state.progress.run_on(self.rules()) }
    }

    fn rules(&self) -> Rules {
        self.blank.start().rules()
    }

    /// For the next puzzle, counting on the open one to be solved.
    fn order(&self, state: &State) -> PuzzleRequest {
        let mut run = state.progress.run_on(self.rules());
        if let Stage::Open(open) = &self.stage {
            run.succeed(!open.has_stumbled);
        }
        run.order(state.seed)
    }

    fn pose(&mut self, puzzle: Result<Puzzle, Refusal>, state: &mut State) -> Reply {
        self.stage = Stage::Empty;
        let puzzle = puzzle?;
        state.progress.go_on_with(self.rules()).pose(&puzzle);
        let remark = Remark::Posed(puzzle.game.position().turn(), puzzle.goal);
        let open = Open { rest: puzzle.clone(), puzzle, has_stumbled: false, tried: None };
        self.stage = Stage::Open(open.into());
        Ok(Some(remark))
    }

    fn attempt(&mut self, tried: Try, state: &mut State) -> Reply {
        let Stage::Open(open) = &mut self.stage else { return Err(Refusal::NoOpenPuzzle) };
        let cell = tried.cell(&open.rest);
        must_be_legal(&open.rest.game, cell)?;
        (open.tried, state.remark) = (Some(tried), None);
        Ok(None)
    }

    fn take_verdict(&mut self, verdict: Feedback, state: &mut State) -> Option<Remark> {
        let run = state.progress.go_on_with(self.rules());
        let Stage::Open(open) = &mut self.stage else { return None };
        let player = open.rest.game.position().turn();
        let remark = match (open.tried.take()?, verdict) {
            (Try::Move(_), Feedback::Solved { explanation: hint, game }) => {
                run.succeed(!open.has_stumbled);
                self.stage = Stage::Solved(open.puzzle.clone().into(), game);
                return Some(Remark::Solved(player, hint));
            }
            (Try::Move(cell), Feedback::Right { quicker, rest, .. }) => {
                let defence = *rest.game.moves().last()?;
                open.rest = *rest;
                return Some(Remark::Advanced(Advance { made: (player, cell), quicker, defence }));
            }
            (
                Try::Hint,
                Feedback::Solved { explanation: hint, .. }
                | Feedback::Right { explanation: hint, .. },
            ) => Remark::Hint(player, hint),
            (_, Feedback::Wrong { cell, reply }) => Remark::Refuted((player, cell), reply),
        };
        if !std::mem::replace(&mut open.has_stumbled, true) {
            run.stumble();
            self.ready = None;
        }
        Some(remark)
    }
}

impl Try {
    fn cell(self, puzzle: &Puzzle) -> Cell {
        match self {
            Self::Move(cell) => cell,
            Self::Hint => puzzle.quickest,
        }
    }
}

impl Activity for Puzzles {
    fn board<'a>(&'a self, _: &'a State) -> Board<'a> {
        match &self.stage {
            Stage::Ordered | Stage::Empty => Board::of(&self.blank),
            Stage::Given(game) | Stage::Solved(_, game) => Board::of(game),
            Stage::Open(open) => Board { awaits_a_move: true, ..Board::of(&open.rest.game) },
        }
    }

    fn make_move(&mut self, cell: Cell, state: &mut State) -> Reply {
        self.attempt(Try::Move(cell), state)
    }

    fn hint(&mut self, state: &mut State) -> Reply {
        self.attempt(Try::Hint, state)
    }

    fn questions(&self, state: &State) -> Vec<Question> {
        Vec::from_iter(match &self.stage {
            Stage::Ordered => Some(Question::Puzzle(self.order(state))),
            Stage::Given(_) => Some(Question::Pose),
            Stage::Open(open) => {
                open.tried.map(|tried| Question::Try(open.rest.clone(), tried.cell(&open.rest)))
            }
            Stage::Empty | Stage::Solved(..) => None,
        })
    }

    fn spare_questions(&self, state: &State) -> Vec<Question> {
        let is_wanted =
            self.ready.is_none() && matches!(self.stage, Stage::Open(_) | Stage::Solved(..));
        Vec::from_iter(is_wanted.then(|| Question::Puzzle(self.order(state))))
    }

    fn subject<'a>(&'a self, question: &Question, state: &'a State) -> &'a Game {
        if matches!(question, Question::Puzzle(_)) { &self.blank } else { self.board(state).game }
    }

    fn receive(&mut self, answer: Answer, state: &mut State) -> Reply {
        match (answer, &self.stage) {
            (Answer::Puzzle(puzzle), Stage::Ordered) => {
                self.pose(puzzle.ok_or(Refusal::NoPuzzleFound), state)
            }
            (Answer::Puzzle(puzzle), _) => {
                self.ready = Some(puzzle);
                Ok(None)
            }
            (Answer::Posed(puzzle), _) => self.pose(puzzle.ok_or(Refusal::NoPuzzle), state),
            (Answer::Verdict(verdict), _) => Ok(self.take_verdict(verdict, state)),
            _ => Ok(None),
        }
    }
}
