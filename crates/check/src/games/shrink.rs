//! Makes the shortest failing game shorter still.

use std::collections::{BTreeSet, HashSet, VecDeque};
use std::io;

use noughts_game::Cell;

use super::batch::Batch;
use super::played::PlayedGame;
use super::script::Script;

const ROUNDS: usize = 3;
const TRIES_PER_ROUND: usize = 16;

pub fn shortest_failure(games: &[PlayedGame], batch: &Batch) -> io::Result<Option<PlayedGame>> {
    let Some(mut shortest) = games.iter().find(|played| !played.passed()).cloned() else {
        return Ok(None);
    };
    if shortest.never_started() {
        return Ok(Some(shortest));
    }
    let mut tried: BTreeSet<Script> = games.iter().map(|played| played.script.clone()).collect();
    for _ in 0..ROUNDS {
        let candidates = shorter_games(&shortest).into_iter().filter(|game| !tried.contains(game));
        let candidates: Vec<Script> = candidates.take(TRIES_PER_ROUND).collect();
        let round = batch.run(&candidates, 1)?;
        tried.extend(candidates);
        let failures = round.iter().filter(|played| !played.passed());
        if let Some(shorter) = failures.min_by_key(|played| &played.script) {
            shortest = shorter.clone();
        }
        // Waiting for a hang again is not worth a line or two.
        if round.iter().any(PlayedGame::timed_out) {
            break;
        }
    }
    Ok(Some(shortest))
}

/// Whole games, made from the moves up to the failure by leaving out up to two.
/// Those that leave out least come first, since they are likeliest to fail too.
fn shorter_games(played: &PlayedGame) -> Vec<Script> {
    let all = played.script.moves();
    let moves = &all[..played.difference.map_or(all.len(), |seen| seen.step.min(all.len()))];
    let without = |dropped: &[usize]| -> Vec<Cell> {
        (0..moves.len())
            .filter(|index| !dropped.contains(index))
            .map(|index| moves[index])
            .collect()
    };
    // An earlier taken cell is seldom the point, and an odd gap would swap the players.
    let refusals: Vec<usize> = (1..moves.len())
        .filter(|&step| played.script.is_refusal(step))
        .map(|step| step - 1)
        .collect();
    let pairs = (0..moves.len())
        .flat_map(|first| (first + 1..moves.len()).map(move |second| vec![first, second]));
    let (neighbours, others): (Vec<_>, Vec<_>) = pairs.partition(|pair| pair[1] == pair[0] + 1);
    let singles = (0..moves.len()).map(|index| vec![index]);
    let choices =
        [refusals.clone(), vec![]].into_iter().chain(refusals.iter().map(|&index| vec![index]));

    let mut seen = BTreeSet::new();
    let games = choices
        .chain(neighbours)
        .chain(others)
        .chain(singles)
        .filter_map(|dropped| quickest_end(Script::new(without(&dropped))));
    games.filter(|game| game.last_step() < all.len() && seen.insert(game.clone())).collect()
}

fn quickest_end(start: Script) -> Option<Script> {
    let (mut queue, mut seen) = (VecDeque::from([start]), HashSet::new());
    while let Some(game) = queue.pop_front() {
        if game.outcome().is_some() {
            return Some(game);
        }
        let next = game.end().legal_moves().map(|cell| game.clone().with(cell));
        queue.extend(next.filter(|next| seen.insert(next.end().clone())));
    }
    None
}
