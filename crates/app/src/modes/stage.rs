//! One stage of a course: its tasks, one after another, and then its stars.

use noughts_game::coach::rule_of_thumb::{self, RuleOfThumb};
use noughts_game::coach::{GameReview, Hint, MoveReview, tactic};
use noughts_game::{Cell, Game, Level, Outcome, Player};
use noughts_words::say;

use super::activity::must_be_legal;
use super::{Activity, Board, Reply, State};
use crate::courses::{self, Aim, Stage, Task};
use crate::remark::{Refusal, Remark};
use crate::seat::go_back;
use crate::teaching::Teaching;
use crate::text::Text;
use crate::thinking::{Answer, Question};

pub const MOST_STARS: u8 = 3;

/// With more wrong taps and hints than this, a stage earns one star.
const MOST_SLIPS_FOR_TWO_STARS: usize = 2;

pub(crate) struct Learning {
    stage: &'static Stage,
    place: usize,
    game: Game,
    slips: usize,
    step: Step,
}

enum Step {
    Open,
    /// A wrong tap waits for its refutation.
    Tried(Cell),
    /// A lost game waits for its decisive move.
    Lost(GameReview),
    Done,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    /// The stage with this id.
    Open(String),
    /// After a task is done: the next one, of this stage or of the next.
    Next,
}

pub struct Status {
    pub stage: &'static Stage,
    /// Of the task, from 0.
    pub place: usize,
    pub is_done: bool,
    /// Once the last task is done.
    pub stars: Option<u8>,
    player: Player,
}

impl Status {
    pub(super) fn heading(&self, text: Text) -> String {
        if self.is_done { say!(text, "rescued") } else { say!(text, "you-are", mark = self.player) }
    }

    pub fn sentence(&self, text: Text) -> String {
        self.stage.tasks[self.place].say.get(text.lang)
    }
}

impl Learning {
    pub fn new(command: &Command) -> Result<Self, Refusal> {
        let Command::Open(id) = command else { return Err(Refusal::NoSuchStage) };
        Ok(Self::at(courses::stage(id).ok_or(Refusal::NoSuchStage)?, 0, 0))
    }

    fn at(stage: &'static Stage, place: usize, slips: usize) -> Self {
        let game = Game::new(stage.tasks[place].position.clone());
        Self { stage, place, game, slips, step: Step::Open }
    }

    pub fn obey(&mut self, command: Command, state: &mut State) -> Reply {
        *self = match command {
            Command::Open(_) => Self::new(&command)?,
            Command::Next if !matches!(self.step, Step::Done) => return Ok(None),
            Command::Next if self.stars().is_none() => {
                Self::at(self.stage, self.place + 1, self.slips)
            }
            Command::Next => Self::at(self.stage.next().ok_or(Refusal::NoSuchStage)?, 0, 0),
        };
        state.seed = state.seed.wrapping_add(1);
        self.say(Teaching::Posed(&self.task().say))
    }

    pub fn status(&self) -> Status {
        let (stage, place, is_done) = (self.stage, self.place, matches!(self.step, Step::Done));
        Status { stage, place, is_done, stars: self.stars(), player: self.player() }
    }

    fn task(&self) -> &'static Task {
        &self.stage.tasks[self.place]
    }

    fn player(&self) -> Player {
        match self.task().aim {
            Aim::Tap(_) => self.task().position.turn(),
            Aim::Hold(side) => side,
        }
    }

    fn awaits_a_move(&self) -> bool {
        matches!(self.step, Step::Open | Step::Tried(_))
            && self.game.position().turn() == self.player()
    }

    fn stars(&self) -> Option<u8> {
        let is_passed = matches!(self.step, Step::Done) && self.place + 1 == self.stage.tasks.len();
        is_passed.then_some(match self.slips {
            0 => MOST_STARS,
            1..=MOST_SLIPS_FOR_TWO_STARS => 2,
            _ => 1,
        })
    }

    fn play(&mut self, cell: Cell, state: &mut State) -> Reply {
        let before = self.game.position().clone();
        self.game.play(cell).map_err(|error| Refusal::Move(cell, error))?;
        let made = (before.turn(), cell);
        match (&self.task().aim, self.game.position().outcome()) {
            (Aim::Hold(_), None) => return Ok(Some(Remark::Played(made))),
            (Aim::Hold(side), Some(Outcome::Win(winner))) if winner != *side => {
                (self.step, self.slips) = (Step::Lost(GameReview::new(&self.game)), self.slips + 1);
                return self.say(Teaching::Lost(made));
            }
            _ => self.step = Step::Done,
        }
        self.stars().into_iter().for_each(|stars| state.progress.earn(&self.stage.id, stars));
        if matches!(self.task().aim, Aim::Hold(_)) && self.stars().is_none() {
            return self.say(Teaching::Drawn(made));
        }
        let tactic = tactic::identify(&before, &[cell]);
        self.say(Teaching::Right { made, tactic, stars: self.stars() })
    }

    /// A good move that is not the one being taught costs nothing.
    fn correct(&mut self, cell: Cell, reply: Option<Hint>) -> Reply {
        let (player, task) = (self.player(), &self.task().say);
        let won_at_once = reply.is_none().then_some(Outcome::Win(player));
        let outcome = won_at_once.or(reply.as_ref().and_then(|reply| Some(reply.value?.outcome())));
        self.step = Step::Open;
        let position = self.game.position();
        let wins_sooner = won_at_once.is_none()
            && matches!(
                tactic::most_urgent_threat(position, player),
                Some(tactic::Threat::Wins(_))
            );
        let could_fork = matches!(
            rule_of_thumb::first_applicable(position),
            None | Some((RuleOfThumb::Fork, _))
        );
        match outcome.filter(|_| !wins_sooner) {
            Some(Outcome::Win(winner)) if winner == player => {
                return self.say(Teaching::AlsoWins(task));
            }
            Some(Outcome::Draw) if !could_fork => return self.say(Teaching::AlsoHolds(task)),
            _ => {}
        }
        self.slips += 1;
        let reply = reply.filter(|_| outcome == Some(Outcome::Win(player.other())));
        self.say(Teaching::Wrong { tried: (player, cell), reply, task })
    }

    /// The game goes on from its decisive move.
    fn return_to(&mut self, losing: MoveReview) -> Reply {
        go_back(&mut self.game, losing.index);
        self.step = Step::Open;
        let maxim = rule_of_thumb::first_applicable(self.game.position()).map(|(maxim, _)| maxim);
        self.say(Teaching::WentWrong {
            tried: (losing.player, losing.cell),
            reply: losing.reply,
            maxim,
        })
    }

    fn say(&self, teaching: Teaching) -> Reply {
        Ok(Some(Remark::Taught(teaching)))
    }
}

impl Activity for Learning {
    fn board<'a>(&'a self, _: &'a State) -> Board<'a> {
        Board { awaits_a_move: self.awaits_a_move(), ..Board::of(&self.game) }
    }

    fn make_move(&mut self, cell: Cell, state: &mut State) -> Reply {
        if !self.awaits_a_move() {
            return Err(Refusal::ComputersTurn);
        }
        match &self.task().aim {
            Aim::Tap(answers) if !answers.contains(&cell) => {
                must_be_legal(&self.game, cell)?;
                self.step = Step::Tried(cell);
                Ok(None)
            }
            _ => self.play(cell, state),
        }
    }

    fn hint(&mut self, _: &mut State) -> Reply {
        let cells = match &self.task().aim {
            Aim::Tap(answers) => Some(answers.clone()),
            Aim::Hold(_) => {
                rule_of_thumb::first_applicable(self.game.position()).map(|(_, cells)| cells)
            }
        };
        let cells = cells.filter(|_| self.awaits_a_move()).ok_or(Refusal::ComputersTurn)?;
        (self.step, self.slips) = (Step::Open, self.slips + 1);
        self.say(Teaching::Shown((self.player(), cells[0])))
    }

    fn questions(&self, state: &State) -> Vec<Question> {
        Vec::from_iter(match &self.step {
            Step::Open if !self.awaits_a_move() => {
                Some(Question::Move { level: Level::Best, seed: state.seed })
            }
            Step::Tried(cell) => Some(Question::Reply(*cell)),
            Step::Lost(review) => review.decisive().err().map(Question::Appraisal),
            Step::Open | Step::Done => None,
        })
    }

    fn receive(&mut self, answer: Answer, state: &mut State) -> Reply {
        match (answer, &mut self.step) {
            (Answer::Move(cell), _) => self.play(cell, state),
            (Answer::Reply(reply), &mut Step::Tried(cell)) => self.correct(cell, reply),
            (Answer::Appraisal(index, appraisal), Step::Lost(review)) => {
                review.add(index, appraisal);
                let Ok(losing) = review.decisive_move() else { return Ok(None) };
                self.return_to(losing.ok_or(Refusal::NothingToRetry)?)
            }
            _ => Ok(None),
        }
    }
}
