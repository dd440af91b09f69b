//! Judges a compiled solution. Each minor mistake is charged once, and the rest is judged as it was meant.

use std::collections::BTreeMap;
use std::io;
use std::sync::Arc;

use super::fixed_game::FixedGame;
use crate::cause::Cause;
use crate::class::{self, ClassUnderTest, intended};
use crate::exercise::{Criterion, Exercise, Role};
use crate::games;
use crate::harness::{Answer, Harness, Input};
use crate::java::{Build, Toolchain};
use crate::sandbox::parallel;
use crate::submission::{Project, Solution};
use crate::verdict::{Deduction, Evidence, Finding, MinorMistake, Unknown, Verdict};

type Verdicts = BTreeMap<Role, Verdict>;

/// The verdicts on one interpretation of a solution.
pub struct Scored {
    /// The exercise as the student meant it, with the marks and the numbers of the solution.
    pub meant: Arc<Exercise>,
    verdicts: Verdicts,
}

/// Judges one solution of an exercise with a class.
pub struct Scorer<'a> {
    pub project: &'a Project,
    pub solution: &'a Solution,
    pub all_games: bool,
    pub jobs: usize,
}

impl Scorer<'_> {
    /// Judges Java as it is, and also with its minor mistakes repaired in a copy.
    pub fn score_java(&self, toolchain: &Toolchain, build: &Build) -> io::Result<Scored> {
        let as_it_is = self.with_mistakes(build, Vec::new())?;
        let repair = self.project.repaired().filter(|_| !as_it_is.has_passed());
        let Some((sources, causes)) = repair else { return Ok(as_it_is) };
        let Ok(repaired) = Build::compile(toolchain, &sources)? else { return Ok(as_it_is) };
        let starter = self.solution.exercise.starter();
        let mistake = |cause| {
            MinorMistake::new(
                cause,
                vec![if let Cause::MisspeltName(role) = cause { role } else { starter }],
            )
        };
        let project = self.project.with_sources(sources);
        let repaired = Scorer { project: &project, ..*self }
            .with_mistakes(&repaired, causes.into_iter().map(mistake).collect())?;
        Ok(if repaired.points() > as_it_is.points() { repaired } else { as_it_is })
    }

    /// Judges a build, allowing for minor mistakes. `known` holds those that were found in its
    /// source.
    pub fn with_mistakes(
        &self,
        build: &dyn Harness,
        known: Vec<MinorMistake>,
    ) -> io::Result<Scored> {
        let asked = &self.solution.exercise;
        let (class, literal) = (self.class(build, asked), self.judge(build, asked, &[])?);
        let has_failed =
            |(role, verdict): (&Role, &Verdict)| !role.is_of_fixed_game() && verdict.has_failed();
        let intent =
            if literal.verdicts.iter().any(has_failed) { intended::find(&class)? } else { None };
        let Some(mut intent) = intent else { return Ok(literal.charged(known)) };
        for mistake in &mut intent.mistakes {
            let examples = mistake.roles.iter().filter_map(|role| {
                match literal.verdicts.get(role)?.evidence()? {
                    Evidence::Calls(example) => Some(example.clone()),
                    _ => None,
                }
            });
            // Where the cells are miscounted too, a call may fail before it shows any mark.
            let examples = examples.filter(|example| {
                mistake.cause != Cause::OtherMarks
                    || matches!(
                        (&example.expected, &*example.actual),
                        (Answer::Char(_), Answer::Char(_))
                    )
            });
            mistake.example = examples.min_by_key(|example| example.calls.len());
        }
        let meant = self.judge(build, &Arc::new(intent.exercise), &intent.unreliable)?;
        let (literal, meant) =
            (literal.charged(known.clone()), meant.charged([known, intent.mistakes].concat()));
        Ok(if meant.points() >= literal.points() { meant } else { literal })
    }

    fn class<'a>(&'a self, build: &'a dyn Harness, exercise: &'a Exercise) -> ClassUnderTest<'a> {
        ClassUnderTest {
            build,
            project: self.project,
            name: &self.solution.class,
            exercise,
            jobs: self.jobs,
        }
    }

    fn judge(
        &self,
        build: &dyn Harness,
        exercise: &Arc<Exercise>,
        unreliable: &[Role],
    ) -> io::Result<Scored> {
        let class = self.class(build, exercise);
        let main_class = self.solution.main_class.as_deref().filter(|_| exercise.has_fixed_game());
        let play = |exercise: &Exercise| match main_class {
            Some(main) => {
                build.play(main, exercise, &games::scripts(exercise, self.all_games), Input::Piped)
            }
            None => Ok(Vec::new()),
        };
        let (findings, answers) =
            parallel::both(self.jobs, || class::examine(&class, unreliable), || play(exercise));
        let (mut findings, asked) = (findings?, &self.solution.exercise);
        let mut game = [(); 2].map(|()| Verdict::from(Finding::NoMain));
        if let Some(main) = main_class {
            let (scripts, findings) = (&games::scripts(exercise, self.all_games), &findings);
            let judge = |exercise, answers| {
                FixedGame { class: &class, findings, exercise, scripts, answers }.judge(main)
            };
            let answers = answers?;
            game = judge(exercise, &answers)?;
            // A `main` may convert the typed numbers to those that its class expects, so try the
            // exercise's numbers too.
            if exercise.cells != asked.cells && !game[0].costs_nothing() {
                let typed = Arc::new(Exercise { cells: asked.cells, ..(**exercise).clone() });
                let answers = play(&typed)?;
                let other = judge(&typed, &answers)?;
                game =
                    if other[0].seen_points(100) > game[0].seen_points(100) { other } else { game };
            }
        }
        findings.verdicts.extend([Role::GameRules, Role::GameText].into_iter().zip(game));
        findings.verdicts.retain(|&role, _| exercise.has(role));
        Ok(Scored { meant: exercise.clone(), verdicts: findings.verdicts })
    }
}

impl Scored {
    pub fn new(meant: Arc<Exercise>, verdicts: Verdicts) -> Self {
        Self { meant, verdicts }
    }

    fn has_passed(&self) -> bool {
        self.verdicts.values().all(Verdict::costs_nothing)
    }

    fn points_for(&self, role: Role) -> u32 {
        let judged = self.verdicts.get(&role).zip(self.meant.criterion(role));
        judged.map_or(0, |(verdict, criterion)| verdict.seen_points(criterion.weight))
    }

    fn points(&self) -> u32 {
        self.meant.roles().map(|role| self.points_for(role)).sum()
    }

    /// Charges each minor mistake to the first of its criteria that has the points to lose.
    pub fn charged(mut self, mistakes: Vec<MinorMistake>) -> Self {
        for mut mistake in mistakes {
            let cost = self.meant.minor_mistake_cost;
            mistake.roles.retain(|&role| self.meant.has(role));
            let roles = mistake.roles.iter().rev().copied();
            let payer = roles.max_by_key(|&role| self.points_for(role).min(cost));
            if let Some(payer) = payer
                && self.breaks_every_game(&mistake)
            {
                self.charge_for_the_game(payer);
            }
            if let Some((role, rest)) = payer.and_then(|role| self.verdicts.remove_entry(&role)) {
                self.verdicts.insert(role, rest.with_deduction(mistake, cost));
            }
        }
        self
    }

    /// Whether the solution, as it was handed in, crashes or cannot make a move because of the minor mistake.
    fn breaks_every_game(&self, mistake: &MinorMistake) -> bool {
        match mistake.cause {
            Cause::VoidConstructor | Cause::BoardNeverMade => true,
            Cause::CellsFromZero | Cause::CellsFromOne => {
                self.meant.movers().any(|mover| mistake.roles.contains(&mover))
            }
            _ => false,
        }
    }

    /// Takes twice the cost of a minor mistake from the criterion for playing, which cannot work until `cause`
    /// is right. That ranks such a solution below one that can be played as it is.
    fn charge_for_the_game(&mut self, cause: Role) {
        let role =
            if self.meant.has(Role::GameRules) { Role::GameRules } else { self.meant.mover() };
        let Some(criterion) = self.meant.criterion(role).filter(|_| role != cause) else { return };
        let max_share =
            1.0 - f64::from(2 * self.meant.minor_mistake_cost) / f64::from(criterion.weight.max(1));
        let max_share = max_share.max(0.0);
        let Some(verdict) = self.verdicts.get_mut(&role).filter(|it| !it.has_failed()) else {
            return;
        };
        match verdict.finding() {
            Some(&Finding::Blocked { by, share }) => {
                *verdict = Verdict::blocked(by, share.min(max_share))
            }
            None if verdict.costs_nothing() => *verdict = Verdict::blocked(cause, max_share),
            _ => {}
        }
    }

    /// Returns the verdicts in the exercise's order.
    pub fn into_verdicts(mut self) -> Vec<(Criterion, Verdict)> {
        self.trace_blockers();
        let criteria = self.meant.criteria.iter();
        criteria.filter_map(|it| Some((it.clone(), self.verdicts.remove(&it.role)?))).collect()
    }

    /// Makes each blocked criterion refer to one that has a mistake of its own. If there is none, the
    /// criterion is not judged.
    fn trace_blockers(&mut self) {
        for role in self.meant.roles() {
            let blocker = |role: &Role| match self
                .verdicts
                .get(role)
                .filter(|it| !it.has_failed())?
                .finding()?
            {
                &Finding::Blocked { by, share } => Some((by, share)),
                _ => None,
            };
            let Some(own) = self.verdicts.get(&role) else { continue };
            let Some(&Finding::Blocked { by: first, share }) = own.finding() else { continue };
            let chain = std::iter::successors(Some(first), |role| blocker(role).map(|(by, _)| by));
            let root = chain.take(Role::COUNT).last().unwrap_or(first);
            let verdict = match self.verdicts.get(&root) {
                Some(verdict) if verdict.has_failed() => Verdict::blocked(root, share),
                // A minor mistake has been seen, whatever blocks the rest.
                _ if own.has_failed() => continue,
                Some(&Verdict::NotJudged(reason)) => Verdict::NotJudged(reason),
                _ => Verdict::NotJudged(Unknown::Stopped),
            };
            let charge = |verdict: Verdict, it: &Deduction| {
                verdict.with_deduction(it.mistake.clone(), it.cost)
            };
            self.verdicts.insert(role, own.deductions().iter().rev().fold(verdict, charge));
        }
    }
}
