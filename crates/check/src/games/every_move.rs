//! The suite of `--all`: every legal move, and a taken cell in every open position.
//!
//! All games advance together, a move at a time. The games in one position spread over its
//! moves; a new game is added only where there are more moves than games.

use std::collections::{BTreeMap, HashMap};

use noughts_game::{Cell, Position};

use super::script::Script;

pub fn games() -> Vec<Script> {
    let (mut open, mut finished) = (vec![Script::new([])], Vec::new());
    while !open.is_empty() {
        let (ended, going_on): (Vec<_>, _) =
            advance(open).into_iter().partition(|game| game.outcome().is_some());
        finished.extend(ended);
        open = going_on;
    }
    finished
}

fn advance(games: Vec<Script>) -> Vec<Script> {
    let mut by_position: BTreeMap<String, Vec<Script>> = BTreeMap::new();
    for game in games {
        by_position.entry(game.end().to_string()).or_default().push(game);
    }
    let (mut advanced, mut spare) = (Vec::new(), Vec::new());
    for (number, mut games) in by_position.into_values().enumerate() {
        let model = games[0].clone();
        for (rank, cell) in model.end().legal_moves().enumerate() {
            let game = games.pop().unwrap_or_else(|| model.clone());
            let taken = game.moves().iter().copied().cycle().nth(number).filter(|_| rank == 0);
            advanced.push(taken.into_iter().chain([cell]).fold(game, Script::with));
        }
        spare.extend(games);
    }

    // A game that is not needed here goes where the next round is most short of games.
    let mut arrivals: HashMap<Position, isize> = HashMap::new();
    for game in &advanced {
        *arrivals.entry(game.end().clone()).or_default() += 1;
    }
    for game in spare {
        let shortage = |&cell: &Cell| {
            let next = game.clone().with(cell);
            (
                next.outcome().is_none(),
                next.end().legal_moves().count() as isize - arrivals[next.end()],
            )
        };
        let best = game.end().legal_moves().max_by_key(shortage);
        let game = best.into_iter().fold(game, Script::with);
        *arrivals.entry(game.end().clone()).or_default() += 1;
        advanced.push(game);
    }
    advanced
}
