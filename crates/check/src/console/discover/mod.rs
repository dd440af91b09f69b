//! Searches for the answers that open a game and the way its moves are typed, likeliest first.
//! A wrong guess is often fatal, so each gets a process of its own.

pub(super) mod answers;

mod failure;
mod first_moves;
mod literals;
mod notations;
mod orientation;
mod probe;
mod simplify;
mod test_game;

use std::io;
use std::time::{Duration, Instant};

use super::dialogue::{self, Dialogue, Step};
use super::findings::NotUnderstoodReason;
use super::hints::Hints;
use super::play::InputProtocol;
use crate::console::dialogue::Runner;
use crate::fault::Fault;
use crate::parse::text;

use answers::{NAMES, Question};
use failure::Failures;
pub use failure::Unplayable;
pub use literals::Literals;
use notations::Guess;
use probe::ProbeResult;

const MAX_TRIES: usize = 160;
const MAX_TRIES_FOR_MODE: usize = 24;
/// After this many notations have failed against a computer, the search looks for another mode.
const MAX_SURVEYS_OF_COMPUTER: usize = 6;
const MAX_TIMEOUTS: u32 = 18;
const MAX_ANSWERS: usize = 8;
/// The most new lines that a message refusing an answer is expected to have.
const MAX_REFUSAL_LEN: usize = 2;
const MAX_COST: u32 = 40;

/// The cost that is added to an attempt which the evidence speaks against.
const UNLIKELY: u32 = 8;

/// The way to play a program, or why none was found.
pub type Discovery = Result<InputProtocol, Unplayable>;

/// What is known of a program besides its screen.
pub struct PriorKnowledge<'a> {
    pub hints: &'a Hints,
    pub literals: Literals,
}

pub fn discover(runner: &Runner, known: &PriorKnowledge) -> io::Result<Discovery> {
    search(runner, known, known.hints.answers.as_deref().unwrap_or_default(), MAX_TRIES)
}

/// Searches briefly for a game that begins with these `answers`.
pub fn discover_mode(
    runner: &Runner,
    known: &PriorKnowledge,
    answers: &[String],
) -> io::Result<Option<InputProtocol>> {
    let Ok(protocol) = search(runner, known, answers, MAX_TRIES_FOR_MODE)? else {
        return Ok(None);
    };
    // A choice that leads back to its menu is not a mode.
    let screens = signatures(&Dialogue::start(runner, &protocol.answers)?.steps, &protocol.answers);
    let (menu, later) = (screens.get(answers.len() - 1), screens.iter().skip(answers.len()));
    let last_lines = |screen: &[String]| screen[screen.len().saturating_sub(3)..].to_vec();
    let is_back =
        later.clone().any(|screen| menu.is_some_and(|menu| screen.ends_with(&last_lines(menu))));
    Ok((!is_back).then_some(protocol))
}

fn search(
    runner: &Runner,
    known: &PriorKnowledge,
    answers: &[String],
    max_tries: usize,
) -> io::Result<Discovery> {
    let steps = Dialogue::start(runner, answers)?.steps;
    let excerpt = dialogue::excerpt(&steps, 0);
    if steps.len() == 1 && steps[0].has_own_crash() {
        return Ok(Err(Unplayable::Fails(Fault::CannotStart, excerpt)));
    }
    if let Some(ending) = steps.last().and_then(|step| step.ending) {
        return Ok(Err(Unplayable::Unknown(NotUnderstoodReason::ReadsNothing(ending), excerpt)));
    }
    let mut search = Search {
        runner,
        known,
        openings: Vec::new(),
        queue: Vec::new(),
        failures: Failures::new(excerpt),
    };
    search.add(answers.into(), &steps, 0);
    Ok(match search.run(max_tries)? {
        Some(protocol) => Ok(simplify::simplify(runner, known.hints, answers.len(), protocol)?),
        None => Err(search.failures.conclusion()),
    })
}

/// A sequence of answers after which the program still asks for input.
struct Opening {
    answers: Vec<String>,
    /// The signatures of the lines of each screen so far.
    screens: Vec<Vec<String>>,
    /// What the program seems to ask for next.
    question: Question,
    /// How many notations have been surveyed against a computer here.
    surveys: usize,
}

/// A queued step of the search. The one with the lowest cost runs next.
struct Attempt {
    cost: u32,
    /// The index of the opening that this attempt continues.
    opening: usize,
    action: Action,
}

/// What an attempt does: type an answer, test a notation on a whole game or cell by cell, or accept
/// one.
enum Action {
    Answer(String),
    Play(Box<Guess>),
    Survey(Box<InputProtocol>),
    /// Accepts a protocol under which the program is faulty, once no other opening has done better.
    Accept(Box<InputProtocol>),
}

/// A best-first search through opening answers and move notations.
struct Search<'a> {
    runner: &'a Runner<'a>,
    known: &'a PriorKnowledge<'a>,
    openings: Vec<Opening>,
    queue: Vec<Attempt>,
    failures: Failures,
}

impl Search<'_> {
    fn run(&mut self, max_tries: usize) -> io::Result<Option<InputProtocol>> {
        let (timeout, mut searched) = (self.runner.program.timeout, Duration::ZERO);
        for _ in 0..max_tries {
            let Some(next) = self.cheapest() else { break };
            let started = Instant::now();
            if let Some(protocol) = self.attempt(next)? {
                return Ok(Some(protocol));
            }
            // The cap keeps a suspension of the checker from using up the search's time.
            searched += started.elapsed().min(timeout);
            if searched > timeout.saturating_mul(MAX_TIMEOUTS) || self.failures.always_hangs() {
                break;
            }
        }
        self.queue.retain(|attempt| matches!(attempt.action, Action::Accept(_)));
        match self.queue.drain(..).min_by_key(|attempt| attempt.cost) {
            Some(last_resort) => self.attempt(last_resort),
            None => Ok(None),
        }
    }

    /// Queues every answer and notation that could follow these `steps`.
    fn add(&mut self, answers: Vec<String>, steps: &[Step], cost: u32) {
        let PriorKnowledge { hints, literals } = self.known;
        let shown: Vec<String> = steps.iter().flat_map(|step| step.lines.clone()).collect();
        let last = steps.iter().rfind(|step| !step.lines.is_empty());
        let asked = answers::guesses(last.map_or(&[], |step| &step.lines), &answers, literals);
        // If the screen may not be asking for a move, the rarer notations are tried later.
        let (of_move, scale, of_answer) = match asked.question {
            Question::Move => (0, 1, UNLIKELY),
            Question::Unknown => (2, 2, 1),
            Question::Name | Question::Other => (UNLIKELY, 2, 1),
        };
        let guesses = match &hints.cells {
            Some(cells) => vec![Guess::new(0, (**cells).clone())],
            None => notations::guesses(&shown, literals),
        };
        let opening = self.openings.len();
        let plan = |own: u32, action| Attempt { cost: cost + own, opening, action };
        self.queue.extend(
            guesses.into_iter().map(|it| plan(of_move + scale * it.cost, Action::Play(it.into()))),
        );
        if hints.answers.is_none() && answers.len() < MAX_ANSWERS {
            let all = asked.answers.into_iter();
            self.queue
                .extend(all.map(|(own, answer)| plan(of_answer + own, Action::Answer(answer))));
        }
        let screens = signatures(steps, &answers);
        self.openings.push(Opening { answers, screens, question: asked.question, surveys: 0 });
    }

    fn cheapest(&mut self) -> Option<Attempt> {
        let (place, next) = self.queue.iter().enumerate().min_by_key(|(_, next)| next.cost)?;
        (next.cost <= MAX_COST).then(|| self.queue.remove(place))
    }

    fn attempt(
        &mut self,
        Attempt { cost, opening, action }: Attempt,
    ) -> io::Result<Option<InputProtocol>> {
        match action {
            Action::Answer(answer) => self.answer(opening, answer, cost).map(|()| None),
            Action::Play(guess) => self.play(opening, &guess, cost),
            Action::Survey(protocol) => first_moves::survey(self.runner, *protocol),
            Action::Accept(protocol) => Ok(Some(*protocol)),
        }
    }

    fn answer(&mut self, opening: usize, answer: String, mut cost: u32) -> io::Result<()> {
        let answers = [&self.openings[opening].answers[..], std::slice::from_ref(&answer)].concat();
        let dialogue = Dialogue::start(self.runner, &answers)?;
        if dialogue.is_over() {
            return Ok(());
        }
        let steps = &dialogue.steps[..];
        let prompts: Vec<_> =
            steps.iter().map(|step| text::prompt(&step.lines, &answers)).collect();
        let repeats = prompts.iter().filter(|&prompt| Some(prompt) == prompts.last()).count() - 1;
        let screens = signatures(steps, &answers);
        let [.., before, now] = steps else { return Ok(()) };
        // Some programs have one prompt for everything, under screens that are all different.
        let (last, earlier) = (&screens[screens.len() - 1], screens[..screens.len() - 1].concat());
        let is_new =
            last.iter().filter(|signature| !earlier.contains(signature)).count() > MAX_REFUSAL_LEN;
        if repeats > 1 && !is_new {
            return Ok(());
        } else if repeats == 1 && !is_new {
            // The same question may be for the second player, but a refusal mostly adds a line.
            let is_refusal = now.lines.iter().any(|line| {
                let signature = text::signature(line, &answers);
                !screens[screens.len() - 2].contains(&signature)
                    && now.lines.len() != before.lines.len()
            });
            let is_second_name = NAMES.contains(&&*answer) && now.lines.len() == 1;
            let is_same = before.lines.ends_with(&now.lines) && !is_second_name;
            cost += if is_refusal { UNLIKELY } else { u32::from(is_same) * UNLIKELY / 2 };
        } else if NAMES.contains(&&*answer)
            && text::mentions(&dialogue.last().lines.join(" "), &answer.to_lowercase())
        {
            self.postpone(opening, |action| matches!(action, Action::Answer(_)));
        }
        let is_sibling =
            |other: &&Opening| other.answers.starts_with(&self.openings[opening].answers);
        if self.openings.iter().filter(is_sibling).any(|other| other.screens == screens) {
            cost += UNLIKELY / 2;
        }
        self.add(answers, steps, cost);
        Ok(())
    }

    fn play(
        &mut self,
        opening: usize,
        guess: &Guess,
        cost: u32,
    ) -> io::Result<Option<InputProtocol>> {
        let answers = &self.openings[opening].answers;
        let mut probe = probe::probe(self.runner, answers, &guess.notation)?;
        // A program that crashes at random must not rule out a likely guess.
        let has_crashed = probe.failure.as_ref().is_some_and(|(_, step)| step.crash().is_some());
        if has_crashed && guess.cost <= 1 && !matches!(probe.outcome, ProbeResult::Fits(_)) {
            probe = probe::probe(self.runner, answers, &guess.notation)?;
        }
        let asks_move = self.openings[opening].question == Question::Move;
        // A computer can spoil the test game of a right guess, by taking its cells or winning early.
        let may_be_spoiled = matches!(
            probe.outcome,
            ProbeResult::Nothing
                | ProbeResult::WrongCells(_)
                | ProbeResult::FirstMovesOnly(_)
                | ProbeResult::QuestionsRemain
                | ProbeResult::DeadEnd
        );
        if asks_move && guess.cost <= 2 && may_be_spoiled {
            probe =
                probe::probe_for_computer(self.runner, answers, &guess.notation)?.unwrap_or(probe);
        }
        if asks_move {
            self.failures.record_first_move(&probe, &guess.notation);
        }
        self.failures.record(&probe);
        self.add_longer_moves(opening, guess, &probe.after_first_move, cost);
        let was_killed = probe.failure.as_ref().is_some_and(|(_, step)| step.was_killed());
        match probe.outcome {
            ProbeResult::Fits(protocol) => return Ok(Some(protocol)),
            ProbeResult::OneMark(protocol) => self.accept_later(opening, protocol, cost),
            ProbeResult::FirstMovesOnly(protocol) => {
                if let Some(protocol) = first_moves::survey(self.runner, protocol)? {
                    self.accept_later(opening, protocol, cost);
                }
            }
            ProbeResult::WrongCells(protocol) => {
                self.queue.push(Attempt {
                    cost: cost + 2,
                    opening,
                    action: Action::Survey(protocol.into()),
                });
            }
            ProbeResult::QuestionsRemain => {
                self.postpone(opening, |action| matches!(action, Action::Play(_)))
            }
            // A wrong guess can misread the board, which says nothing against one that has worked.
            ProbeResult::DeadEnd => self.queue.retain(|other| {
                other.opening != opening || matches!(other.action, Action::Accept(_))
            }),
            ProbeResult::Computer(protocol) => {
                match first_moves::survey_computer(self.runner, protocol)? {
                    Some((protocol, 0)) => return Ok(Some(protocol)),
                    // The cell that failed may have another name, which a guess as likely has right.
                    Some((protocol, _)) => {
                        let action = Action::Accept(protocol.into());
                        self.queue.push(Attempt { cost: cost + 1, opening, action });
                        return Ok(None);
                    }
                    None => {}
                }
                self.openings[opening].surveys += 1;
                if self.openings[opening].surveys == MAX_SURVEYS_OF_COMPUTER {
                    self.backtrack(opening);
                }
            }
            // It takes a crash at both ways of counting to show a fault, so neither is ruled out.
            ProbeResult::Rejected if was_killed && guess.cost <= 1 => {}
            ProbeResult::Rejected if guess.notation.0[0].starts_with(&guess.opener) => {
                self.queue.retain(|other| {
                    let is_alike =
                        matches!(&other.action, Action::Play(it) if it.opener == guess.opener);
                    other.opening != opening || !is_alike
                });
            }
            ProbeResult::Rejected | ProbeResult::Nothing => {}
        }
        Ok(None)
    }

    /// Queues a protocol under which the program is faulty. One of our answers may be the cause, so
    /// other answers are tried first.
    fn accept_later(&mut self, opening: usize, protocol: InputProtocol, cost: u32) {
        let delay = if protocol.answers.is_empty() { UNLIKELY } else { 3 * UNLIKELY };
        let action = Action::Accept(protocol.into());
        self.queue.push(Attempt { cost: cost + delay, opening, action });
    }

    /// If the `screen` after a first move asks for a mark, for Enter or for consent, that answer may
    /// be a part of every move. Queues the guess with it.
    fn add_longer_moves(&mut self, opening: usize, guess: &Guess, screen: &[String], cost: u32) {
        if self.known.hints.cells.is_some() || !guess.notation.extra_lines().is_empty() {
            return;
        }
        let Some(line) = answers::routine_answer(screen) else { return };
        let mut queue = |opening, guess: Guess| {
            self.queue.push(Attempt {
                cost: cost + 1,
                opening,
                action: Action::Play(guess.into()),
            });
        };
        // The same mark may have been asked for before the first move, and then it starts each one.
        if let Some((last, earlier)) = self.openings[opening].answers.split_last()
            && last.eq_ignore_ascii_case("x")
            && line.eq_ignore_ascii_case("mark")
            && let Some(parent) = self.openings.iter().position(|other| other.answers == earlier)
        {
            queue(parent, guess.with_lines(&format!("{line}\n"), ""));
        }
        queue(opening, guess.with_lines("", &format!("\n{line}")));
    }

    /// Makes the search leave this opening, because one of its answers, other than a name, chose
    /// the wrong mode.
    fn backtrack(&mut self, opening: usize) {
        let (openings, way) = (&self.openings, &self.openings[opening].answers);
        let is_name = |answer: &String| NAMES.contains(&&**answer);
        self.queue.retain_mut(|other| {
            let Opening { answers: own, question, .. } = &openings[other.opening];
            let shared = own.iter().zip(way).take_while(|(own, answer)| own == answer);
            other.cost += UNLIKELY * shared.filter(|(own, _)| !is_name(own)).count() as u32;
            let is_choice = way
                .get(own.len())
                .is_some_and(|next| !is_name(next) || *question != Question::Name);
            !way.starts_with(own) || is_choice && matches!(other.action, Action::Answer(_))
        });
    }

    fn postpone(&mut self, opening: usize, is_meant: impl Fn(&Action) -> bool) {
        let meant =
            self.queue.iter_mut().filter(|it| it.opening == opening && is_meant(&it.action));
        meant.for_each(|it| it.cost += UNLIKELY);
    }
}

fn signatures(steps: &[Step], answers: &[String]) -> Vec<Vec<String>> {
    let of_step =
        |step: &Step| step.lines.iter().map(|line| text::signature(line, answers)).collect();
    steps.iter().map(of_step).collect()
}
