//! The class of the Dutch exercise.

mod blame;
mod calls;
mod causes;
mod findings;
mod observation;

use std::io;

use noughts_game::Cell;

use super::interference::{self, Change, Disturbed};
use super::members::Members;
use super::nodes;
use super::subject::Subject;
use crate::cause::Cause;
use crate::criterion::Criterion::{self, *};
use crate::java::Call;
use crate::verdict::{Evidence, Verdict};
use blame::Blame;
pub use calls::{OBSERVERS, steps};
pub use findings::Findings;

/// Short whole games, as cells from 0 in reading order: X wins, O wins, and a draw.
const GAMES: [&[usize]; 3] = [&[0, 1, 4, 2, 8], &[3, 4, 0, 6, 1, 2], &[6, 4, 2, 7, 1, 0, 8, 5, 3]];

pub fn examine(subject: &Subject) -> io::Result<Findings> {
    let methods: Vec<Criterion> = OBSERVERS.into_iter().chain([SetCell]).collect();
    let mut members = Members::of(subject, &methods)?;
    if let Some(verdict) = members.no_game.take() {
        let others = methods
            .iter()
            .map(|&method| (method, members.verdict(method, || Verdict::because(Constructor))));
        let is_thrown = matches!(verdict, Verdict::Failed { evidence: Evidence::Calls(_), .. });
        let wrong_everywhere = if is_thrown { vec![Constructor] } else { vec![] };
        return Ok(Findings {
            verdicts: others.chain([(Constructor, verdict)]).collect(),
            wrong_everywhere,
            ..Findings::default()
        });
    }
    let observers: Vec<Criterion> =
        OBSERVERS.into_iter().filter(|&observer| members.is_usable(observer)).collect();
    let mut changes =
        interference::changes(subject, &disturbances(&observers), SetCell)?.into_iter();
    let [earlier, later] = [(); 2].map(|()| changes.next().unwrap_or_default());
    let meddlers: Vec<(Criterion, Change)> = observers
        .iter()
        .copied()
        .zip(changes)
        .filter(|(_, change)| change.example.is_some())
        .collect();
    let is_meddler = |method: Criterion| meddlers.iter().any(|(meddler, _)| *meddler == method);

    let nodes = if earlier.is_seen { nodes::sample(nodes::all(false)) } else { nodes::all(false) };
    let plan = observation::Plan {
        observers: &observers,
        is_meddler: &is_meddler,
        reloads: earlier.is_seen,
    };
    let observations = plan.look(subject, &nodes)?;
    let mut findings = Blame::new(subject, &members, &observers, &observations).findings();

    // One that meddles only through another is not to blame itself.
    let at_fault = meddlers
        .iter()
        .filter(|(method, _)| !subject.depends_on(*method).into_iter().any(is_meddler));
    let sharing = [&earlier, &later]
        .into_iter()
        .filter(|change| change.is_seen)
        .min_by_key(|change| change.example.is_none());
    let faults = at_fault.map(|(method, change)| (*method, change, Cause::ChangesTheGame));
    for (criterion, change, cause) in
        faults.chain(sharing.map(|change| (Constructor, change, Cause::SharedState)))
    {
        let evidence = change.example.clone().map_or(Evidence::None, Evidence::Calls);
        findings.verdicts.retain(|(other, _)| *other != criterion);
        findings.verdicts.push((criterion, Verdict::Failed { causes: vec![cause], evidence }));
    }
    findings.wrong_everywhere.extend(meddlers.iter().map(|(method, _)| method));
    Ok(findings)
}

/// Groups of games, disturbed by earlier games, by later ones, and then by each of the `observers`.
fn disturbances(observers: &[Criterion]) -> Vec<Vec<Disturbed>> {
    let cells: Vec<Cell> = noughts_game::Rules::CLASSIC.cells().collect();
    let games = GAMES.map(|game| game.iter().map(|&place| cells[place]).collect::<Vec<_>>());
    let watched = games.each_ref().map(|moves| steps(moves, observers));
    let by_asking = |&asker: &Criterion| {
        let watched_by_one = games
            .iter()
            .flat_map(|moves| observers.iter().map(|&observer| steps(moves, &[observer])));
        let disturb = |steps: Vec<interference::Step>| {
            let follows_a_change = |place: usize| {
                place > 0 && matches!(steps[place - 1].0.criterion(), Some(Constructor | SetCell))
            };
            Disturbed::new(&steps, |place| {
                if follows_a_change(place) {
                    calls::of(asker).collect::<Vec<Call>>()
                } else {
                    vec![]
                }
            })
        };
        watched_by_one.map(disturb).collect()
    };
    let by_games = [Disturbed::by_earlier_games, Disturbed::by_later_games]
        .map(|disturb| watched.iter().flat_map(|steps| disturb(steps, SetCell)).collect());
    by_games.into_iter().chain(observers.iter().map(by_asking)).collect()
}
