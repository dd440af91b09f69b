//! The tasks of one lesson, one after another, and then its stars.

use noughts_game::Game;
use serde::{Deserialize, Serialize};

use super::source::{Attempts, ChallengeSource, Supply};
use crate::challenge::Challenge;
use crate::context::Context;
use crate::courses::{self, Lesson, TaskGoal};
use crate::message::{Prompt, Refusal};

pub const MAX_STARS: u8 = 3;

/// With more wrong moves and hints than this, a lesson earns one star.
const MAX_SLIPS_FOR_TWO_STARS: usize = 2;

/// How far the player is in a lesson.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LessonPlace {
    pub id: String,
    /// The index of the task.
    task: usize,
    /// The wrong moves and hints in this lesson so far.
    slips: usize,
}

impl LessonPlace {
    pub fn start_of(id: &str) -> Self {
        Self { id: id.into(), task: 0, slips: 0 }
    }
}

pub(super) struct LessonRun {
    pub lesson: &'static Lesson,
    pub task: usize,
    slips: usize,
    start: Game,
}

impl LessonRun {
    pub fn new(place: &LessonPlace) -> Result<Self, Refusal> {
        let lesson = courses::lesson(&place.id).ok_or(Refusal::NoSuchLesson)?;
        let task = lesson.tasks.get(place.task).ok_or(Refusal::NoSuchLesson)?;
        Ok(Self { lesson, task: place.task, slips: place.slips, start: task.game.clone() })
    }

    pub fn place(&self) -> LessonPlace {
        LessonPlace { id: self.lesson.id.clone(), task: self.task, slips: self.slips }
    }

    /// The stars for this lesson, if the present task is its last.
    pub fn stars(&self) -> Option<u8> {
        (self.task + 1 == self.lesson.tasks.len()).then_some(match self.slips {
            0 => MAX_STARS,
            1..=MAX_SLIPS_FOR_TWO_STARS => 2,
            _ => 1,
        })
    }

    pub fn supply(&self, context: &mut Context) -> Supply {
        let task = &self.lesson.tasks[self.task];
        context.challenge_seed = context.challenge_seed.wrapping_add(1);
        let seed = context.challenge_seed;
        let challenge = match &task.goal {
            TaskGoal::Tap(answers) => Challenge::one_of(task.game.clone(), answers.clone()),
            TaskGoal::NeverLose(side) if *side == task.game.position().turn() => {
                Challenge::never_lose(self.start.clone(), seed)
            }
            // No opening move loses on the classic board, so the computer's needs no search.
            TaskGoal::NeverLose(_) => {
                let openings = Vec::from_iter(task.game.position().legal_moves());
                let mut game = self.start.clone();
                let played = game.play(openings[(seed % openings.len() as u64) as usize]);
                played.ok().and_then(|()| Challenge::never_lose(game, seed))
            }
        };
        match challenge {
            Some(challenge) => Supply::Ready(challenge, Prompt::Lesson(&task.instruction)),
            None => Supply::Unavailable(Refusal::NoSuchLesson),
        }
    }
}

impl ChallengeSource for LessonRun {
    fn placeholder(&self) -> &Game {
        &self.start
    }

    fn next(&mut self, is_solved: bool, context: &mut Context) -> Result<Supply, Refusal> {
        if !is_solved {
            return Err(Refusal::GameNotOver);
        }
        *self = Self::new(&match self.stars() {
            None => LessonPlace { task: self.task + 1, ..self.place() },
            Some(_) => LessonPlace::start_of(&self.lesson.next().ok_or(Refusal::NoSuchLesson)?.id),
        })?;
        Ok(self.supply(context))
    }

    fn count_slip(&mut self, _: Attempts, _: &mut Context) {
        self.slips += 1;
    }

    fn count_success(&mut self, _: Attempts, context: &mut Context) -> Option<u8> {
        let stars = self.stars()?;
        context.progress.award_stars(&self.lesson.id, stars);
        Some(stars)
    }
}
