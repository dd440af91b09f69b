//! Runs all the checks on a class, and combines their findings.

use std::io;

use noughts_game::{Cell, Rules};

use super::expected::{self, Step};
use super::fault_location::FaultLocator;
use super::findings::ClassFindings;
use super::interference::{self, Change, Interleaving};
use super::members::Members;
use super::observation::Plan;
use super::under_test::ClassUnderTest;
use super::{helpers, sequences};
use crate::cause::Cause;
use crate::exercise::Role::{self, *};
use crate::verdict::{Evidence, MinorMistake, Verdict};

/// Short whole games, as cells from 0 in reading order: X wins, O wins, and a draw.
const GAMES: [&[usize]; 3] = [&[0, 1, 4, 2, 8], &[3, 4, 0, 6, 1, 2], &[6, 4, 2, 7, 1, 0, 8, 5, 3]];

/// Judges every member of the class. A method that calls an `unreliable` one does not fail for it.
pub fn examine(class: &ClassUnderTest, unreliable: &[Role]) -> io::Result<ClassFindings> {
    let (exercise, mut members) = (class.exercise, Members::of(class)?);
    let mut findings = match members.no_game.take() {
        None => examine_games(class, &members, unreliable)?,
        Some(verdict) => {
            let starter = exercise.starter();
            let is_thrown = matches!(verdict.evidence(), Some(Evidence::Calls(_)));
            let others = exercise.roles().map(|role| (role, Verdict::blocked(starter, 0.0)));
            ClassFindings {
                verdicts: others.chain([(starter, verdict)]).collect(),
                wrong_everywhere: is_thrown.then_some(starter).into_iter().collect(),
                ..ClassFindings::default()
            }
        }
    };
    for (role, cause) in members.faulty {
        let verdict = match findings.verdicts.remove(&role) {
            Some(rest) if cause == Cause::NotPublic(role) => rest
                .with_deduction(MinorMistake::new(cause, vec![role]), exercise.minor_mistake_cost),
            _ => Verdict::failed_by(cause),
        };
        findings.verdicts.insert(role, verdict);
    }
    Ok(findings)
}

fn examine_games(
    class: &ClassUnderTest,
    members: &Members,
    unreliable: &[Role],
) -> io::Result<ClassFindings> {
    let exercise = class.exercise;
    let mut observers = expected::observers(exercise, exercise.mover());
    observers.retain(|&observer| members.is_usable(observer));
    let usable_mover = exercise.movers().filter(|&mover| members.is_usable(mover)).last();
    let main_mover = usable_mover.unwrap_or(exercise.mover());
    let mut changes = changes(class, main_mover, &observers)?.into_iter();
    let [earlier, later] = [(); 2].map(|()| changes.next().unwrap_or_default());
    let mutations: Vec<(Role, Change)> =
        observers.iter().copied().zip(changes).filter(|(_, it)| it.example.is_some()).collect();
    let mutating_observers: Vec<Role> = mutations.iter().map(|(role, _)| *role).collect();

    let tallies = helpers::tallies(class)?;
    let mut unreliable = unreliable.to_vec();
    unreliable.extend([CellIndex, OtherMark].into_iter().filter(|&role| tallies[role].has_fault()));
    let mut findings: Option<ClassFindings> = None;
    for mover in exercise.movers() {
        let mut all = sequences::all(mover == PutMark);
        if earlier.is_seen || mover != main_mover {
            all = sequences::sample(all);
        }
        let mut observers = expected::observers(exercise, mover);
        observers.retain(|&observer| members.is_usable(observer));
        let plan = Plan {
            class,
            mover,
            observers: &observers,
            mutating_observers: &mutating_observers,
            reloads: earlier.is_seen,
        };
        let observations = plan.observe(&all)?;
        let found = FaultLocator::new(&plan, &observations, members, &unreliable, tallies.clone())
            .findings();
        unreliable
            .extend(found.verdicts.get(&mover).filter(|it| !it.costs_nothing()).map(|_| mover));
        findings = Some(match findings {
            None => found,
            Some(by_marks) => combined(by_marks, found),
        });
    }
    let mut findings = findings.unwrap_or_default();

    // A method that only changes the game by calling another does not fail.
    let is_own =
        |role: Role| !class.depends_on(role).iter().any(|other| mutating_observers.contains(other));
    let sharing =
        [earlier, later].into_iter().filter(|it| it.is_seen).min_by_key(|it| it.example.is_none());
    let mutations = mutations.into_iter().filter(|(role, _)| is_own(*role));
    for (role, change, cause) in (mutations
        .map(|(role, change)| (role, change, Cause::ChangesTheGame)))
    .chain(sharing.map(|change| (exercise.starter(), change, Cause::SharedState)))
    {
        let evidence = change.example.map_or(Evidence::Source, Evidence::Calls);
        findings.verdicts.insert(role, Verdict::wrong(vec![cause], evidence));
    }
    findings.wrong_everywhere.extend(
        mutating_observers.iter().chain(&unreliable).filter(|it| !matches!(it, Move | PutMark)),
    );
    Ok(findings)
}

/// Merges the findings for the two kinds of move. Observers are judged with alternating moves,
/// unless those reach far fewer positions.
fn combined(mut by_marks: ClassFindings, mut by_moves: ClassFindings) -> ClassFindings {
    let is_stuck = by_moves.reached < by_marks.reached / 2.0;
    by_marks
        .verdicts
        .retain(|&role, _| role == PutMark || is_stuck && !matches!(role, Move | Turn));
    by_moves.verdicts.extend(by_marks.verdicts);
    by_moves
}

/// Returns how answers are changed by earlier games, by later games, and then by calling each of
/// the `observers`.
fn changes(class: &ClassUnderTest, mover: Role, observers: &[Role]) -> io::Result<Vec<Change>> {
    let cells: Vec<Cell> = Rules::CLASSIC.cells().collect();
    let watched_by = |observers: &[Role]| -> [Vec<Step>; 3] {
        GAMES.map(|game| {
            let moves: Vec<Cell> = game.iter().map(|&place| cells[place]).collect();
            expected::steps(class.exercise, mover, &moves, observers)
        })
    };
    let (by_all, by_one): (_, Vec<_>) =
        (watched_by(observers), observers.iter().flat_map(|&it| watched_by(&[it])).collect());
    let with_games = [Interleaving::with_earlier_games, Interleaving::with_later_games]
        .map(|interleave| by_all.iter().flat_map(|steps| interleave(steps, mover)).collect());
    let with_questions = observers.iter().map(|&asker| {
        let games = by_one.iter().filter(|_| asker != CellsField);
        games.map(|steps| Interleaving::with_questions(steps, mover, asker)).collect()
    });
    interference::changes(
        class,
        &with_games.into_iter().chain(with_questions).collect::<Vec<_>>(),
        mover,
    )
}
