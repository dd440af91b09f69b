//! Judges every function. A wrong answer only counts against a function where all the functions
//! that it calls were seen to be right.

use std::collections::BTreeMap;
use std::io;
use std::sync::Arc;

use super::best_move::{self, Coverage};
use super::expected::{self, Case, Judgement, Reply};
use super::marks::MarkValues;
use super::positions::POSITIONS;
use crate::cause::Cause;
use crate::class::{self, ClassUnderTest, Tally};
use crate::exercise::Role::{self, *};
use crate::harness::{Answer, Call, Value};
use crate::sandbox::parallel;
use crate::verdict::{Example, MinorMistake, Unknown, Verdict};

#[derive(Default)]
pub struct FunctionFindings {
    pub verdicts: BTreeMap<Role, Verdict>,
    pub mistakes: Vec<MinorMistake>,
    pub coverage: Option<Coverage>,
}

/// One call, and what came of it.
struct Trial {
    case: Case,
    answer: Arc<Answer>,
    judgement: Judgement,
    /// The board after the call, if the function has changed one that it has to leave alone.
    changed_board: Option<Value>,
}

struct Examiner<'a> {
    solution: &'a ClassUnderTest<'a>,
    marks: &'a MarkValues,
    /// For each function that is there, its calls.
    trials: BTreeMap<Role, Vec<Trial>>,
    /// The functions that gave the right answer when a wrong call was repeated.
    varying: Vec<Role>,
}

pub fn examine(solution: &ClassUnderTest, marks: &MarkValues) -> io::Result<FunctionFindings> {
    let roles = Vec::from_iter(solution.exercise.roles());
    let declared = solution.ask(&[roles.iter().copied().map(Call::Declared).collect()])?.concat();
    let is_there = |(_, answer): &(&Role, &Arc<Answer>)| ***answer != Answer::Absent;
    let present = Vec::from_iter(roles.iter().zip(&declared).filter(is_there).map(|it| *it.0));

    let ask = |is_chosen: fn(Role) -> bool| -> io::Result<Vec<Reply>> {
        let chosen = present.iter().copied().filter(|&role| is_chosen(role));
        let cases = Vec::from_iter(chosen.flat_map(|it| expected::cases(solution.exercise, it)));
        let probes = Vec::from_iter(cases.iter().map(|case| vec![case.call()]));
        Ok(cases.into_iter().zip(solution.ask(&probes)?.concat()).collect())
    };
    let (moves, others) = parallel::both(
        solution.jobs,
        || ask(|role| role == NextBoard),
        || ask(|role| role != NextBoard && role != BestMove),
    );
    let (mut answers, mut findings) = ([moves?, others?].concat(), FunctionFindings::default());
    if present.contains(&BestMove) {
        let (best_moves, coverage) = best_move::ask(solution)?;
        answers.extend(best_moves);
        findings.coverage = Some(coverage);
    }

    let trials = present.iter().map(|&role| (role, Vec::new())).collect();
    let mut examiner = Examiner { solution, marks, trials, varying: Vec::new() };
    examiner.add(answers);
    examiner.varying = examiner.varying_functions()?;
    for role in roles {
        examiner.judge(role, &mut findings);
    }
    Ok(findings)
}

/// Returns the first example of each minor mistake.
fn minor_mistakes(role: Role, trials: &[&Trial]) -> Vec<MinorMistake> {
    let mut mistakes: Vec<MinorMistake> = Vec::new();
    for trial in trials {
        if let Judgement::OtherType { expected, cause } | Judgement::NotNoticed { expected, cause } =
            &trial.judgement
            && mistakes.iter().all(|known| known.cause != *cause)
        {
            let (calls, actual) = (vec![trial.case.call()], trial.answer.clone());
            let example = Example { calls, expected: expected.clone(), actual };
            mistakes.push(MinorMistake {
                cause: *cause,
                roles: vec![role],
                example: Some(example),
            });
        }
    }
    mistakes
}

impl Trial {
    fn is_wrong(&self) -> bool {
        matches!(self.judgement, Judgement::Wrong { .. })
    }

    /// Whether a function that makes this call gets what it needs.
    fn is_reliable(&self) -> bool {
        let is_usable = match self.judgement {
            Judgement::Right => true,
            // A list of tuples serves as well as a set, but no list equals a tuple.
            Judgement::OtherType { .. } => {
                let items = self.answer.returned().and_then(Value::items).unwrap_or_default();
                items.iter().all(|item| matches!(item, Value::Tuple(_)))
            }
            Judgement::NotNoticed { .. } | Judgement::Wrong { .. } => false,
        };
        is_usable && self.changed_board.is_none()
    }
}

impl Examiner<'_> {
    fn add(&mut self, answers: Vec<Reply>) {
        // A function that changes the board would make those that call it go wrong.
        let called = self.trials.keys().flat_map(|&role| self.solution.depends_on(role));
        let must_keep_board = Vec::from_iter(called.chain([NextBoard]));
        for (case, answer) in answers {
            let changed_board = match &*answer {
                Answer::Returned { changed_board, .. } if must_keep_board.contains(&case.role) => {
                    changed_board.clone()
                }
                _ => None,
            };
            let judgement = case.judge(&answer, self.marks);
            let trial = Trial { case, answer, judgement, changed_board };
            self.trials.entry(case.role).or_default().push(trial);
        }
    }

    /// Repeats each function's first wrong call in a new process. It is made twice, since a
    /// function may keep a turn of its own.
    fn varying_functions(&self) -> io::Result<Vec<Role>> {
        let ClassUnderTest { build, exercise, .. } = self.solution;
        let mut varying = Vec::new();
        for (&role, trials) in &self.trials {
            let Some(wrong) = trials.iter().find(|trial| trial.is_wrong()) else { continue };
            if matches!(*wrong.answer, Answer::Hang { .. } | Answer::NotCalled) {
                continue;
            }
            let answers = build.ask_within(build.timeout(), exercise, &[wrong.case.call(); 2])?;
            let mut judgements = answers.iter().map(|it| wrong.case.judge(it, self.marks));
            if judgements.any(|judgement| matches!(judgement, Judgement::Right)) {
                varying.push(role);
            }
        }
        Ok(varying)
    }

    /// Returns for each position whether `caller` cannot rely on `callee` there.
    fn unreliable_positions(&self, caller: Role, callee: Role) -> Vec<bool> {
        let Some(trials) = self.trials.get(&callee) else { return vec![true; POSITIONS.len()] };
        // A caller that does not ask for the legal moves may rely on the others being refused.
        let tries_any_move = !self.solution.depends_on(caller).contains(&LegalMoves);
        let trials = trials.iter().filter(|trial| trial.case.is_legal() || tries_any_move);
        // Where a faulty function was not tried, nothing speaks for it.
        let has_fault = trials.clone().any(|trial| !trial.is_reliable());
        let mut unreliable = vec![has_fault; POSITIONS.len()];
        // If answers depend on earlier calls, a right one here does not show what the caller got.
        if self.varying.contains(&callee) || self.varying.contains(&caller) {
            return unreliable;
        }
        trials.clone().for_each(|trial| unreliable[trial.case.position] = false);
        trials.for_each(|trial| unreliable[trial.case.position] |= !trial.is_reliable());
        if caller == BestMove {
            // A search also calls it in every later position.
            for (index, node) in POSITIONS.iter().enumerate().rev() {
                unreliable[index] |= node.moves.iter().any(|&(_, after)| unreliable[after]);
            }
        }
        unreliable
    }

    fn judge(&self, role: Role, findings: &mut FunctionFindings) {
        let Some(trials) = self.trials.get(&role) else {
            findings.verdicts.insert(role, Verdict::failed_by(Cause::Missing(role)));
            return;
        };
        let (mut tally, judged) = self.tally(role, trials);
        tally.explain(|| self.causes(role, &judged));
        // A function that is never right, such as a stub, has only one mistake.
        if trials.iter().any(|trial| !trial.case.is_exceptional() && !trial.is_wrong()) {
            findings.mistakes.extend(minor_mistakes(role, &judged));
        }
        let verdict = match findings.coverage.filter(|it| role == BestMove && !it.is_enough()) {
            None => tally.verdict(role),
            Some(Coverage { tried, open_positions }) if trials.iter().any(Trial::is_wrong) => {
                (tried..open_positions).for_each(|_| tally.skip());
                tally.verdict(role)
            }
            Some(_) => match self.hanging_callee(role) {
                Some(callee) => Verdict::blocked(callee, 0.0),
                None => Verdict::NotJudged(Unknown::OutOfTime),
            },
        };
        findings.verdicts.insert(role, verdict);
    }

    /// Returns a function that `role` calls and that was seen to hang, which explains a time-out.
    fn hanging_callee(&self, role: Role) -> Option<Role> {
        let hangs = |trial: &Trial| matches!(*trial.answer, Answer::Hang { .. });
        let mut callees = self.solution.depends_on(role).into_iter();
        callees.find(|callee| self.trials.get(callee).is_some_and(|it| it.iter().any(hangs)))
    }

    /// Counts the function's right and wrong answers. Also returns the trials in which no other
    /// function can be at fault.
    fn tally<'t>(&self, role: Role, trials: &'t [Trial]) -> (Tally, Vec<&'t Trial>) {
        let callees = self.solution.depends_on(role).into_iter();
        let callees = Vec::from_iter(callees.map(|it| (it, self.unreliable_positions(role, it))));
        let (mut tally, mut judged) = (Tally::default(), Vec::new());
        for trial in trials {
            let Trial { case, answer, .. } = trial;
            let faulty = callees.iter().find(|(_, unreliable)| unreliable[case.position]);
            match (&trial.judgement, &trial.changed_board, faulty) {
                _ if **answer == Answer::NotCalled => tally.skip(),
                // Even a stub may get these right, so they earn no share.
                (Judgement::Right, ..) if case.is_exceptional() => {}
                (Judgement::Right | Judgement::OtherType { .. }, None, _) => tally.right(),
                (.., Some(&(callee, _))) => tally.blocked_by(callee),
                (Judgement::Wrong { expected, cause }, ..) => {
                    tally.fault(vec![case.call()], expected.clone(), answer, *cause)
                }
                (Judgement::NotNoticed { .. }, None, None) => {}
                (_, Some(board), None) => tally.fault(
                    vec![case.call(), Call::Peek],
                    Answer::of_function(self.marks.board(case.node().sequence.grid)),
                    &Arc::new(Answer::of_function(board.clone())),
                    Some(Cause::ChangesItsArgument),
                ),
            }
            judged.extend(faulty.is_none().then_some(trial));
        }
        (tally, judged)
    }

    /// Returns the causes that the pattern of all answers shows.
    fn causes(&self, role: Role, trials: &[&Trial]) -> Vec<Cause> {
        let values =
            trials.iter().map(|it| Some((&it.case.node().sequence, it.answer.returned()?)));
        let causes = match role {
            _ if self.varying.contains(&role) => Some(vec![Cause::AnswerVaries]),
            WinnerOfBoard => values
                .map(|case| {
                    case.and_then(|(after, value)| Some((after, self.marks.winner(value)?)))
                })
                .collect::<Option<_>>()
                .map(class::causes_of_winner),
            BoardIsOver => values
                .map(|case| case.and_then(|(after, value)| Some((after, value.truth()?))))
                .collect::<Option<Vec<_>>>()
                .map(|cases| class::cause_of_game_over(&cases).into_iter().collect()),
            _ => None,
        };
        causes.unwrap_or_default()
    }
}
