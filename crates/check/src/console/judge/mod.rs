//! Plays the games, and rules on each criterion. No fault is reported until it has come again.

mod advice;
mod case;
mod course;
mod endings;
mod extra;

mod naming;
mod routine;

use std::collections::HashSet;
use std::io;
use std::mem::discriminant;

use indicatif::ProgressBar;
use noughts_game::{Cell, Player};

use super::findings::{Advice, Doubt, Findings, Learned, Replay, Ruling};
use super::learn::answers;
use super::play::{self, Habits, Record};
use crate::console::dialogue::Runner;
use crate::fault::{Fault, Rule};
use crate::games::position::{cell_at, has_tries, reached, winner};
use crate::games::{sample, shrink};
use crate::run::{Ending, parallel};
use case::{Case, Court};
use course::Course;
use endings::{End, Endings};
use naming::{Named, Naming};
use routine::Routine;

/// So many programs that mostly sleep count as one job.
const SLEEPERS: usize = 12;

/// How often a game is played again to get past a crash that comes at random.
const MAX_RETRIES: usize = 10;
const MOST_SECOND_CHANCES: usize = 3;
/// As many as a row has.
const MOST_REFUSED_CELLS: usize = 3;
const MOST_KINDS_OF_BAD_MOVE: usize = 2;
const MOST_SHORTER_GAMES: usize = 24;

pub fn judge(program: &Runner, mut habits: Habits, jobs: usize) -> io::Result<Findings> {
    habits.pauses_after_refusal = pauses_after_refusal(program, &habits)?;
    let jobs = if habits.is_sleepy { jobs.max(SLEEPERS).max(jobs * SLEEPERS / 2) } else { jobs };
    let mut judge = Judge { program, habits: &habits, jobs, retries_crashes: false };
    let mut records = judge.play_suite()?;
    let erratic = judge.random_crash(&records)?;
    if erratic.is_some() {
        judge.retries_crashes = true;
        for record in records.iter_mut().filter(|record| record.crash().is_some()) {
            *record = judge.replay(record.starter, &record.game)?;
        }
    }

    let routine = Routine::of(&records, &habits.answers);
    let plain = records.iter().filter(|record| !has_tries(&record.game));
    let ends =
        plain.filter_map(|record| End::of(record, course::follow(record, &routine), &routine));
    let endings = Endings::new(ends.collect());
    let court = Court {
        routine: &routine,
        endings: &endings,
        naming: Naming::new(&habits, &routine, &endings),
    };
    let mut cases: Vec<Case> = Vec::new();
    for record in &records {
        cases.push(court.hear(record, &cases));
    }

    if let Some(odd) = misread(&cases, &habits) {
        return Ok(Findings::NotUnderstood { doubt: Doubt::NoCells, seen: Some(odd.scene()) });
    }

    let mut replays = Vec::from_iter(erratic);
    for rule in Rule::ALL {
        if rule == Rule::Result && court.naming.may_announce_the_loser() {
            continue;
        }
        replays.extend(judge.confirm(rule, &cases, &court)?);
    }
    replays.extend(extra::move_out_of_turn(program, &habits)?);
    let rulings = Rule::ALL.map(|rule| (rule, ruling(rule, &replays, &cases, &court)));
    let unseen = rulings.iter().find(|(_, it)| matches!(it, Ruling::Unseen | Ruling::WaitsFor(_)));
    if let Some(&(rule, _)) = unseen.filter(|_| replays.is_empty()) {
        let odd = cases
            .iter()
            .find(|case| matches!(case.course, Course::Unclear(_) | Course::Breaks(..)));
        let seen = odd.map(Case::scene);
        let mut doubt = Doubt::Unseen(rule);
        if let Some(odd) = odd {
            let again = judge.replay(odd.record.starter, &odd.record.game)?;
            if court.hear(&again, &cases).course != odd.course {
                doubt = Doubt::Erratic;
            }
        }
        return Ok(Findings::NotUnderstood { doubt, seen });
    }
    let learned = Some(learned(&habits, &cases, &court).into());
    // A crash that comes at random says nothing about the input before it.
    let mut advice = if judge.retries_crashes { Vec::new() } else { judge.advice()? };
    if !judge.retries_crashes && replays.iter().all(|replay| !replay.faults[0].breaks(Rule::Wins)) {
        advice.extend(extra::second_round(program, &habits)?);
    }
    Ok(Findings::Understood { learned, rulings: rulings.into(), advice })
}

/// Whether the move after a taken cell shows only if Enter is typed first.
fn pauses_after_refusal(program: &Runner, habits: &Habits) -> io::Result<bool> {
    let game = [0, 0, 4, 8].map(cell_at);
    let lands = |habits: &Habits| {
        let record = play::play(program, habits, &game)?;
        let mut boards = record.replies.iter().flat_map(|reply| &reply.boards);
        io::Result::Ok(boards.any(|board| game.iter().all(|&cell| board.mark(cell).is_some())))
    };
    Ok(!lands(habits)? && lands(&Habits { pauses_after_refusal: true, ..habits.clone() })?)
}

struct Judge<'a> {
    program: &'a Runner<'a>,
    habits: &'a Habits,
    jobs: usize,
    /// Whether the program crashes at random, so that a game with a crash is played again.
    retries_crashes: bool,
}

impl Judge<'_> {
    fn each<T: Sync, R: Send>(
        &self,
        items: &[T],
        work: impl Fn(&T) -> io::Result<R> + Sync,
    ) -> io::Result<Vec<R>> {
        parallel::map(items, self.jobs, &ProgressBar::hidden(), || true, work)
    }

    /// Those without tries come first. Where chance decides who starts, one mark starts them all.
    fn play_suite(&self) -> io::Result<Vec<Record>> {
        let mut records =
            self.each(&sample::SAMPLE, |game| play::play(self.program, self.habits, game))?;
        // On a busy machine, a program that is right may run out of time now and then.
        let is_late = |record: &&mut Record| {
            record.replies.last().is_none_or(|it| it.ending == Some(Ending::TimedOut))
        };
        for record in records.iter_mut().filter(is_late).take(MOST_SECOND_CHANCES) {
            *record = play::play(self.program, self.habits, &record.game)?;
        }
        let (usual, others): (Vec<_>, Vec<_>) =
            records.iter().partition(|it| it.starter == Player::X);
        let (starter, again) =
            if usual.len() >= others.len() { (Player::X, others) } else { (Player::O, usual) };
        let again = self.each(&again, |record| self.replay(starter, &record.game))?;
        records.extend(again);
        records.sort_by_key(|record| has_tries(&record.game));
        Ok(records)
    }

    fn replay(&self, starter: Player, game: &[Cell]) -> io::Result<Record> {
        let mut record = play::play_with(starter, self.program, self.habits, game)?;
        for _ in 0..MAX_RETRIES {
            if !self.retries_crashes || record.crash().is_none() {
                break;
            }
            record = play::play_with(starter, self.program, self.habits, game)?;
        }
        Ok(record)
    }

    /// Returns a game that crashed once, and got past the same turn when it was played again.
    fn random_crash(&self, records: &[Record]) -> io::Result<Option<Replay>> {
        let crashed = records.iter().filter_map(|record| Some((record, record.crash()?)));
        for (record, turn) in crashed.take(MOST_SECOND_CHANCES) {
            let again = self.replay(record.starter, &record.game)?;
            if again.replies.get(turn).is_some_and(|reply| !reply.has_crashed) {
                return Ok(Some(Replay {
                    faults: vec![Fault::Erratic],
                    moves: record.turns[..=turn].into(),
                    starter: None,
                    scene: record.scene(turn),
                }));
            }
        }
        Ok(None)
    }

    /// The faults against a rule that come again in a fresh process, with the shortest game.
    fn confirm(&self, rule: Rule, cases: &[Case], court: &Court) -> io::Result<Option<Replay>> {
        let mut guilty: Vec<_> =
            cases.iter().filter(|case| case.fault().is_some_and(|it| it.breaks(rule))).collect();
        guilty.sort_by_key(|case| case.turns().len());
        let mut causes: Vec<(Fault, &Case)> = Vec::new();
        for case in guilty {
            let cause = case::cause(case, cases, &self.habits.layout);
            causes.extend(
                cause.filter(|cause| causes.iter().all(|(it, _)| it != cause)).map(|it| (it, case)),
            );
        }
        if rule == Rule::Taken {
            // Later ones mostly follow from the first: an overwritten mark of one's own costs the turn.
            causes.sort_by_key(|&(cause, _)| cause == Fault::TakenCellSpoilsGame);
            causes.truncate(1);
        }
        // The same game as before, of which only the turns up to the fault are shown.
        let again =
            self.each(&causes, |(_, case)| self.replay(case.record.starter, &case.record.game))?;
        let repeats = |old: &Case, record: &Record| {
            let kind = |case: &Case| case.fault().as_ref().map(discriminant);
            kind(&court.hear(record, cases)) == kind(old)
        };
        let mut confirmed =
            causes.iter().zip(again).filter(|((_, old), record)| repeats(old, record));
        let Some((&(cause, first), mut shortest)) = confirmed.next() else { return Ok(None) };
        let faults = [cause].into_iter().chain(confirmed.map(|((cause, _), _)| *cause)).collect();

        // Some faults need a full board, and waiting for a hang again is not worth a move or two.
        let is_shortest = cause.breaks(Rule::Draw)
            || matches!(cause, Fault::NinthMoveWinIsDraw | Fault::Hangs(Rule::Wins));
        let shorter = if is_shortest { Vec::new() } else { shrink::candidates(first.turns()) };
        for games in shorter[..shorter.len().min(MOST_SHORTER_GAMES)].chunks(self.jobs) {
            let records = self.each(games, |game| self.replay(first.record.starter, game))?;
            let is_shorter = |record: &Record| {
                repeats(first, record)
                    && court.hear(record, cases).turns().len() < first.turns().len()
            };
            if let Some(record) = records.into_iter().find(is_shorter) {
                shortest = record;
                break;
            }
        }
        let moves = court.hear(&shortest, cases).turns().to_vec();
        let starter = self.habits.layout.mark(shortest.starter).filter(|_| starts_by_chance(cases));
        let (scene, starter) = (shortest.scene(moves.len() - 1), starter.map(String::from));
        Ok(Some(Replay { faults, moves, starter, scene }))
    }

    /// One piece for each kind of input and each effect.
    fn advice(&self) -> io::Result<Vec<Advice>> {
        let strays = advice::strays(self.habits);
        let advice =
            self.each(&strays, |stray| advice::advise(self.program, self.habits, stray))?;
        let mut advice: Vec<_> = advice.into_iter().flatten().collect();
        advice.dedup_by_key(|advice| (advice.stray, advice.effect));
        Ok(advice)
    }
}

/// One of the games, if moves go wrong in so many ways that it is our reading which is wrong.
fn misread<'a>(cases: &'a [Case], habits: &Habits) -> Option<&'a Case<'a>> {
    let cause = |case| case::cause(case, cases, &habits.layout).filter(|it| it.breaks(Rule::Moves));
    let causes = cases.iter().filter_map(cause);
    let kinds: HashSet<_> = causes.clone().map(|fault| discriminant(&fault)).collect();
    let refused: HashSet<_> = causes
        .filter_map(|it| if let Fault::MoveIgnored(Some(cell)) = it { Some(cell) } else { None })
        .collect();
    let is_too_much = kinds.len() > MOST_KINDS_OF_BAD_MOVE || refused.len() > MOST_REFUSED_CELLS;
    cases.iter().find(|&case| is_too_much && cause(case).is_some())
}

fn starts_by_chance(cases: &[Case]) -> bool {
    cases.windows(2).any(|pair| pair[0].record.starter != pair[1].record.starter)
}

/// A rule holds only if the games that are meant for it were all followed far enough.
fn ruling(rule: Rule, replays: &[Replay], cases: &[Case], court: &Court) -> Ruling {
    let broken = |rule: Rule| replays.iter().find(|replay| replay.faults[0].breaks(rule));
    if let Some(replay) = broken(rule) {
        return Ruling::Broken(replay.clone());
    }
    let is_meant = |case: &&Case| match rule {
        Rule::Taken => case.has_tries(),
        _ if case.has_tries() => false,
        Rule::Moves | Rule::Wins => true,
        Rule::Result => winner(reached(&case.record.game)).is_some(),
        Rule::Draw => winner(reached(&case.record.game)).is_none(),
    };
    let mut meant = cases.iter().filter(is_meant);
    // A game that another fault cuts short leaves no doubt about what came before.
    let is_odd = |case: &Case| match case.course {
        Course::Unclear(_) => {
            replays.is_empty()
                || rule == Rule::Taken
                    && broken(Rule::Moves).is_none()
                    && broken(Rule::Wins).is_none()
        }
        Course::Breaks(_, fault) => fault.rule().and_then(broken).is_none(),
        Course::Ends(..) | Course::GoesOn => false,
    };
    if meant.clone().any(is_odd) {
        return if broken(Rule::Moves).is_some() {
            Ruling::WaitsFor(Rule::Moves)
        } else {
            Ruling::Unseen
        };
    }
    let has_ended = |case: &Case| matches!(case.course, Course::Ends(..));
    let is_seen = match rule {
        Rule::Moves => true,
        Rule::Taken => meant.any(|case| {
            case.record
                .replies
                .iter()
                .any(|it| it.boards.contains(&reached(&case.record.game[..4])))
        }),
        Rule::Wins => meant.all(|case| {
            has_ended(case) || case.fault().is_some_and(|it| it.rule() > Some(Rule::Wins))
        }),
        Rule::Result => court.naming.has_seen_both_win(),
        Rule::Draw => meant.any(has_ended) && court.endings.has_early_win(),
    };
    match rule {
        _ if !is_seen => [Rule::Moves, Rule::Wins]
            .into_iter()
            .find(|&it| broken(it).is_some())
            .map_or(Ruling::Unseen, Ruling::WaitsFor),
        Rule::Result if cases.iter().all(|case| case.named != Named::Winner) => {
            Ruling::NothingToJudge
        }
        _ => Ruling::Holds,
    }
}

fn learned(habits: &Habits, cases: &[Case], court: &Court) -> Learned {
    let of_mark = |mark: Player| {
        let has_won = |end: &End| {
            end.winner.is_some_and(|it| (it == end.record.starter) == (mark == Player::X))
        };
        court.endings.words(has_won, court.routine)
    };
    let mut wins: Vec<_> = [Player::X, Player::O].into_iter().filter_map(of_mark).collect();
    wins.dedup();
    let mut marks = habits.layout.marks.clone();
    if cases.iter().all(|case| case.record.starter == Player::O) {
        marks.reverse();
    }
    let opening = cases.iter().take(1).flat_map(|case| &case.record.opening);
    let untried = opening
        .zip(&habits.answers)
        .flat_map(|(screen, answer)| answers::other_choices(screen, answer));
    Learned {
        untried: untried.collect(),
        answers: habits.answers.clone(),
        cells: habits.notation.0.clone(),
        marks,
        starts_by_chance: starts_by_chance(cases),
        wins,
        draw: court.endings.words(|end| end.winner.is_none(), court.routine),
        afterwards: cases.iter().find_map(|case| match case.course {
            Course::Ends(_, afterwards) => Some(afterwards),
            _ => None,
        }),
    }
}
