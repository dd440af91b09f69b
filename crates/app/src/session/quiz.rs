//! Puzzles. They take the place of the game on the board, which waits unchanged behind them.

use super::study::Study;
use super::{Reply, Session};
use crate::remark::{Refusal, Remark};
use crate::thinking::Question;
use noughts_game::coach::puzzle::{Course, Puzzle, Verdict};
use noughts_game::{Cell, Game, Position, Rules};

pub(super) struct Quiz {
    /// What is on the board: nothing yet, the puzzle, or the puzzle with its solution.
    pub game: Game,
    pub stage: Stage,
    pub asked: Option<Question>,
}

pub(super) enum Stage {
    /// There is no puzzle yet, or none was found.
    Empty,
    Open {
        puzzle: Puzzle,
        has_stumbled: bool,
        wants_a_hint: bool,
    },
    Solved(Puzzle),
}

impl Session {
    pub(super) fn order_a_puzzle(&mut self, rules: Rules) -> Reply {
        let order = self.course.order(rules);
        self.start_quiz(Game::new(Position::new(rules)), Question::Puzzle(order))
    }

    pub(super) fn start_quiz(&mut self, game: Game, question: Question) -> Reply {
        self.clear_for(Some(Quiz { game, stage: Stage::Empty, asked: Some(question) }));
        Ok(None)
    }

    /// Nothing that was asked or said holds for what is shown next.
    pub(super) fn clear_for(&mut self, quiz: Option<Quiz>) {
        (self.quiz, self.study, self.remark) = (quiz, Study::default(), None);
        self.requests.clear();
    }

    pub(super) fn pose(&mut self, puzzle: Option<Puzzle>) -> Reply {
        let Some(quiz) = &mut self.quiz else { return Ok(None) };
        let was_given = quiz.asked.take() == Some(Question::Pose);
        let puzzle =
            puzzle.ok_or(if was_given { Refusal::NoPuzzle } else { Refusal::NoPuzzleFound })?;
        self.course.pose(&puzzle);
        let remark = Remark::Posed(puzzle.game.position().turn(), puzzle.goal);
        quiz.game = puzzle.game.clone();
        quiz.stage = Stage::Open { puzzle, has_stumbled: false, wants_a_hint: false };
        Ok(Some(remark))
    }

    /// Without a `cell`, the solution is tried and given as a hint.
    pub(super) fn try_move(&mut self, cell: Option<Cell>) -> Reply {
        let Some(Quiz { stage: Stage::Open { puzzle, wants_a_hint, .. }, asked, .. }) =
            &mut self.quiz
        else {
            return Err(Refusal::NoOpenPuzzle);
        };
        let tried = cell.or(puzzle.solution.first().copied()).ok_or(Refusal::NoOpenPuzzle)?;
        puzzle.game.position().clone().play(tried).map_err(|error| Refusal::Move(tried, error))?;
        (*asked, *wants_a_hint) = (Some(Question::Try(puzzle.clone(), tried)), cell.is_none());
        self.remark = None;
        Ok(None)
    }

    pub(super) fn take_verdict(&mut self, verdict: Verdict) -> Reply {
        let Some(Quiz { game, stage, asked }) = &mut self.quiz else { return Ok(None) };
        let Stage::Open { puzzle, has_stumbled, wants_a_hint } = stage else { return Ok(None) };
        *asked = None;
        let mover = game.position().turn();
        let remark = match verdict {
            Verdict::Right(hint) if !*wants_a_hint => {
                game.play(hint.cell).map_err(|error| Refusal::Move(hint.cell, error))?;
                self.course.succeed(!*has_stumbled);
                *stage = Stage::Solved(puzzle.clone());
                return Ok(Some(Remark::Solved(mover, hint)));
            }
            Verdict::Right(hint) => Remark::Hint(mover, hint),
            Verdict::Wrong(cell, reply) => Remark::Refuted((mover, cell), reply),
        };
        if !std::mem::replace(has_stumbled, true) {
            self.course.stumble();
        }
        Ok(Some(remark))
    }

    /// How the player is doing, while puzzles are shown.
    pub fn course(&self) -> Option<&Course> {
        self.quiz.as_ref().map(|_| &self.course)
    }

    pub fn puzzle(&self) -> Option<&Puzzle> {
        match &self.quiz.as_ref()?.stage {
            Stage::Empty => None,
            Stage::Open { puzzle, .. } | Stage::Solved(puzzle) => Some(puzzle),
        }
    }

    /// The moves up to the puzzle, if there is one, and else the game.
    pub fn game_at_hand(&self) -> &Game {
        self.puzzle().map_or(self.game(), |puzzle| &puzzle.game)
    }

    pub fn is_solved(&self) -> bool {
        matches!(self.quiz, Some(Quiz { stage: Stage::Solved(_), .. }))
    }
}
