//! The best few moves of a position: proved where that can be done in time, and else estimated.

use std::ops::RangeInclusive;

use super::Chance;
use crate::solver::{self, Value};
use crate::threats::Grid;
use crate::{Cell, Engine, Limit, Outcome, Position, order};

/// Where not every move can be proved, more than this many would only crowd the board.
const MOVES_THAT_MATTER: usize = 5;

/// Even the shortest look at a move takes a few milliseconds.
const MOST_MOVES_PAST_THE_LIMIT: usize = 10;

// Each is a share of what is left of the limit. The last of it goes to the moves one by one.
const SHARE_FOR_EVERY_MOVE: f64 = 0.4;
const SHARE_FOR_THE_POSITION: f64 = 0.2;
const SHARE_FOR_THE_ENGINE: f64 = 0.7;
const SHARE_OF_A_MOVE_FOR_ITS_PROOF: f64 = 0.6;

/// A move, and what comes of it.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct MoveEval {
    pub cell: Cell,
    /// `None` if `chance` is only an estimate.
    pub value: Option<Value>,
    pub chance: Chance,
    /// The move, and the play that is expected after it.
    pub line: Vec<Cell>,
}

/// The best `count` moves, best first.
pub fn best_moves(
    position: &Position,
    count: usize,
    engine: &mut Engine,
    limit: &Limit,
) -> Vec<MoveEval> {
    let Some(mut proved) = every_move(position, limit) else {
        return likeliest(position, count..=count, engine, limit);
    };
    keep_best(&mut proved, count, position);
    for prospect in &mut proved {
        let line = |value| solver::line(position, prospect.cell, value, limit);
        prospect.line = prospect.value.map(line).unwrap_or_default();
    }
    proved
}

/// What to write on the board: every move if all are proved, and else the few that matter.
pub fn labels(position: &Position, engine: &mut Engine, limit: &Limit) -> Vec<MoveEval> {
    every_move(position, limit)
        .unwrap_or_else(|| likeliest(position, 1..=MOVES_THAT_MATTER, engine, limit))
}

impl MoveEval {
    fn proved(cell: Cell, value: Value, line: Vec<Cell>) -> Self {
        Self { cell, value: Some(value), chance: Chance::proved(value.outcome()), line }
    }
}

fn every_move(position: &Position, limit: &Limit) -> Option<Vec<MoveEval>> {
    if solver::is_wide_open(position) {
        return None;
    }
    let values = solver::solve_each(position, &limit.part(SHARE_FOR_EVERY_MOVE)).into_iter();
    values.map(|(cell, value)| Some(MoveEval::proved(cell, value?, vec![cell]))).collect()
}

/// The engine leaves out moves that are plainly worse, but some are added to reach the least `count`.
fn likeliest(
    position: &Position,
    count: RangeInclusive<usize>,
    engine: &mut Engine,
    limit: &Limit,
) -> Vec<MoveEval> {
    let mover = position.turn();
    let solution = solver::solve(position, &limit.part(SHARE_FOR_THE_POSITION));
    let proved_best = solution.and_then(|solution| solution.best_move);
    let outcome = solution.map(|solution| solution.value.outcome());
    let guesses = engine.analyse(position, *count.end(), &limit.part(SHARE_FOR_THE_ENGINE));
    let cells = shortlist(
        position,
        proved_best.into_iter().chain(guesses.iter().map(|g| g.cell)),
        *count.start(),
    );

    let mut prospects = Vec::new();
    for (sharers, &cell) in (1..=cells.len()).rev().zip(&cells) {
        if limit.has_run_out() && prospects.len() >= MOST_MOVES_PAST_THE_LIMIT {
            break;
        }
        let (limit, next) = (limit.part(1.0 / sharers as f64), position.after(cell));
        let value = solution.filter(|_| proved_best == Some(cell)).map(|solution| solution.value);
        let value = value.or_else(|| {
            let after = solver::solve(&next, &limit.part(SHARE_OF_A_MOVE_FOR_ITS_PROOF));
            after.map(|after| after.value.one_ply_earlier())
        });
        let lost = outcome.filter(|&outcome| outcome == Outcome::Win(mover.other()));
        prospects.push(match value.or(lost.map(|lost| Value::new(lost, None))) {
            Some(value) => {
                MoveEval::proved(cell, value, solver::line(position, cell, value, &limit))
            }
            None => {
                let guess = guesses.iter().find(|guess| guess.cell == cell);
                let (share, line) = guess.map_or_else(
                    || by_the_reply(&next, cell, engine, &limit),
                    |guess| (guess.chance, guess.foreseen()),
                );
                // No move is better than the position that it is made in, or than one preferred to it.
                let preferred = guesses.last().filter(|_| guess.is_none()).map(|last| last.chance);
                let drawn = (outcome == Some(Outcome::Draw)).then_some(0.5);
                let share = preferred.into_iter().chain(drawn).fold(share, f64::min);
                MoveEval { cell, value: None, chance: Chance::estimated(mover, share), line }
            }
        });
    }
    keep_best(&mut prospects, *count.end(), position);
    prospects
}

/// The `favourites`, and if those are fewer than `count`, the most pressing other moves.
fn shortlist(
    position: &Position,
    favourites: impl Iterator<Item = Cell>,
    count: usize,
) -> Vec<Cell> {
    let mut cells = Vec::new();
    for cell in favourites {
        cells.extend((!cells.contains(&cell)).then_some(cell));
    }
    let others = Grid::new(position).ranked_from(position.rules().centre()).into_iter();
    let others = others.filter(|cell| !cells.contains(cell));
    let others: Vec<Cell> = others.take(count.saturating_sub(cells.len())).collect();
    [cells, others].concat()
}

/// The share and the line of a move that the engine left out, from the best answer to it.
fn by_the_reply(
    next: &Position,
    cell: Cell,
    engine: &mut Engine,
    limit: &Limit,
) -> (f64, Vec<Cell>) {
    let reply = engine.analyse(next, 1, limit).pop();
    reply.map_or((0.5, vec![cell]), |reply| {
        (1.0 - reply.chance, [vec![cell], reply.foreseen()].concat())
    })
}

/// Among equal chances a quicker win, a slower loss or a proof goes first, and then a central move.
fn keep_best(prospects: &mut Vec<MoveEval>, count: usize, position: &Position) {
    let (mover, centre) = (position.turn(), position.rules().centre());
    order::sort_by(prospects, |prospect| {
        if prospect.value.is_some() { prospect.cell.distance(centre) as i64 } else { 0 }
    });
    order::sort_by(prospects, |prospect| {
        prospect.value.map_or(i64::MAX, |value| -value.merit(mover))
    });
    order::sort_by(prospects, |prospect| prospect.chance.percent(mover.other()).into());
    prospects.truncate(count);
}
