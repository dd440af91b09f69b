//! Judges a compiled solution. Each slip is charged once, and the rest is judged as it was meant.

use std::collections::BTreeMap;
use std::io;
use std::sync::Arc;

use super::fixed_game::FixedGame;
use crate::cause::Cause;
use crate::class::{self, ClassUnderTest, slips};
use crate::exercise::{Criterion, Exercise, Role};
use crate::games;
use crate::java::{Answer, Build, Input, Toolchain};
use crate::sandbox::parallel;
use crate::submission::{Project, Solution};
use crate::verdict::{Evidence, Skip, Slip, Verdict};

type Verdicts = BTreeMap<Role, Verdict>;

/// The verdicts on one interpretation of a solution.
pub struct Scored {
    /// The exercise as the student meant it, with the marks and the numbers of the solution.
    pub meant: Arc<Exercise>,
    verdicts: Verdicts,
}

/// Judges one Java solution of a fixed exercise.
pub struct Scorer<'a> {
    pub toolchain: &'a Toolchain,
    pub project: &'a Project,
    pub solution: &'a Solution,
    pub all_games: bool,
    pub jobs: usize,
}

impl Scorer<'_> {
    pub fn score(&self, build: &Build) -> io::Result<Scored> {
        let as_it_is = self.with_slips(build, Vec::new())?;
        let repair = self.project.repaired().filter(|_| !as_it_is.has_passed());
        let Some((sources, causes)) = repair else { return Ok(as_it_is) };
        let Ok(repaired) = Build::compile(self.toolchain, &sources)? else { return Ok(as_it_is) };
        let starter = self.solution.exercise.starter();
        let slip = |cause| {
            Slip::certain(
                cause,
                vec![if let Cause::MisspeltName(role) = cause { role } else { starter }],
            )
        };
        let project = self.project.with_sources(sources);
        let repaired = Scorer { project: &project, ..*self }
            .with_slips(&repaired, causes.into_iter().map(slip).collect())?;
        Ok(if repaired.points() > as_it_is.points() { repaired } else { as_it_is })
    }

    /// Judges a build, allowing for slips. `known` holds the slips that were repaired in its
    /// source.
    fn with_slips(&self, build: &Build, known: Vec<Slip>) -> io::Result<Scored> {
        let asked = &self.solution.exercise;
        let (class, literal) = (self.class(build, asked), self.judge(build, asked, &[])?);
        let has_failed =
            |(role, verdict): (&Role, &Verdict)| !role.is_of_fixed_game() && verdict.has_failed();
        let intent =
            if literal.verdicts.iter().any(has_failed) { slips::find(&class)? } else { None };
        let Some(mut intent) = intent else { return Ok(literal.charged(known)) };
        for slip in &mut intent.slips {
            let examples =
                slip.roles.iter().filter_map(|role| match literal.verdicts.get(role)? {
                    Verdict::Failed { evidence: Evidence::Calls(example), .. } => {
                        Some(example.clone())
                    }
                    _ => None,
                });
            // Where the cells are miscounted too, a call may fail before it shows any mark.
            let examples = examples.filter(|example| {
                slip.cause != Cause::OtherMarks
                    || matches!(
                        (&example.expected, &*example.actual),
                        (Answer::Char(_), Answer::Char(_))
                    )
            });
            slip.example = examples.min_by_key(|example| example.calls.len());
        }
        let meant = self.judge(build, &Arc::new(intent.exercise), &intent.unreliable)?;
        let (literal, meant) =
            (literal.charged(known.clone()), meant.charged([known, intent.slips].concat()));
        Ok(if meant.points() >= literal.points() { meant } else { literal })
    }

    fn class<'a>(&'a self, build: &'a Build, exercise: &'a Exercise) -> ClassUnderTest<'a> {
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
        build: &Build,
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
        let mut game = [(); 2].map(|()| Verdict::Skipped { reason: Skip::NoMain, share: 0.0 });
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

    /// Charges each slip to the first of its criteria that has the points to lose.
    fn charged(mut self, slips: Vec<Slip>) -> Self {
        for mut slip in slips {
            let cost = self.meant.slip;
            slip.roles.retain(|&role| self.meant.has(role));
            let roles = slip.roles.iter().rev().copied();
            let payer = roles.max_by_key(|&role| self.points_for(role).min(cost));
            if let Some(payer) = payer
                && self.breaks_every_game(&slip)
            {
                self.charge_for_the_game(payer);
            }
            if let Some((role, rest)) = payer.and_then(|role| self.verdicts.remove_entry(&role)) {
                self.verdicts.insert(role, slip.charged_to(rest, cost));
            }
        }
        self
    }

    /// Whether the solution, as it was handed in, crashes or cannot make a move because of the slip.
    fn breaks_every_game(&self, slip: &Slip) -> bool {
        match slip.cause {
            Cause::VoidConstructor | Cause::BoardNeverMade => true,
            Cause::CellsFromZero | Cause::CellsFromOne => {
                self.meant.movers().any(|mover| slip.roles.contains(&mover))
            }
            _ => false,
        }
    }

    /// Takes two more slips' worth from the criterion for playing, which cannot work until `cause`
    /// is right. That ranks such a solution below one that can be played as it is.
    fn charge_for_the_game(&mut self, cause: Role) {
        let role =
            if self.meant.has(Role::GameRules) { Role::GameRules } else { self.meant.mover() };
        let Some(criterion) = self.meant.criterion(role).filter(|_| role != cause) else { return };
        let max_share = 1.0 - f64::from(2 * self.meant.slip) / f64::from(criterion.weight.max(1));
        match self.verdicts.get_mut(&role) {
            Some(verdict @ Verdict::Passed) => {
                *verdict =
                    Verdict::Skipped { reason: Skip::Because(cause), share: max_share.max(0.0) }
            }
            Some(Verdict::Skipped { share, .. }) => *share = share.min(max_share.max(0.0)),
            _ => {}
        }
    }

    /// Returns the verdicts in the exercise's order.
    pub fn into_verdicts(mut self) -> Vec<(Criterion, Verdict)> {
        self.trace_skips();
        let criteria = self.meant.criteria.iter();
        criteria.filter_map(|it| Some((it.clone(), self.verdicts.remove(&it.role)?))).collect()
    }

    /// Makes each skipped criterion refer to one that failed, and not to another skipped one.
    fn trace_skips(&mut self) {
        for role in self.meant.roles() {
            let reasons = std::iter::successors(Some(Skip::Because(role)), |reason| match reason {
                Skip::Because(other) => match self.verdicts.get(other)? {
                    Verdict::Skipped { reason, .. } => Some(*reason),
                    _ => None,
                },
                _ => None,
            });
            let traced = reasons.take(Role::COUNT).last().filter(|reason| match reason {
                Skip::Because(other) => self.verdicts.get(other).is_some_and(Verdict::has_failed),
                _ => true,
            });
            if let Some(Verdict::Skipped { reason, .. }) = self.verdicts.get_mut(&role) {
                *reason = traced.unwrap_or(Skip::Stopped);
            }
        }
    }
}
