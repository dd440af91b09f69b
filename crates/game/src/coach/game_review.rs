//! The review of a whole game, as its positions are searched one by one.

use super::analysis::MoveEval;
use super::{Chance, Flag, Hint, MoveReview, PositionEval, Reason, tactic};
use crate::solver::Value;
use crate::{Cell, Engine, Game, Limit, Outcome};

/// The share of what is left of the limit for each position, when searching backwards from a loss.
const SHARE_FOR_STEP_BACK: f64 = 0.4;

/// The review of a game, which is filled in one position at a time so that a front end can show it
/// while the searches run elsewhere.
#[derive(Clone)]
pub struct GameReview {
    game: Game,
    /// The result for each position of the game, or `None` until it has been searched.
    evals: Vec<Option<PositionEval>>,
}

/// A position of a game that its review still needs to have searched.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct PendingSearch {
    /// How many moves of the game lead to the position.
    pub index: usize,
    purpose: Purpose,
}

/// Why a position is searched, which decides how long that takes.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
enum Purpose {
    /// The decisive move depends on it, so it gets the whole limit.
    DecisiveMove {
        /// The move that was made there, if it is known to lose.
        refuted: Option<Cell>,
    },
    /// Only the moves before and after it depend on it, so a brief search will do.
    OtherMoves,
}

impl PendingSearch {
    /// Runs the search. Returns `None` if `game` has no such position.
    pub fn search(self, game: &Game, engine: &mut Engine, limit: &Limit) -> Option<PositionEval> {
        let position = game.positions().get(self.index)?;
        // A repetition counts only the positions that had come before this one.
        let mut so_far = game.clone();
        while so_far.moves().len() > self.index {
            so_far.undo();
        }
        let limit = &limit.for_game(&so_far);
        Some(match self.purpose {
            Purpose::DecisiveMove { refuted } => {
                PositionEval::search(position, refuted, engine, limit)
            }
            Purpose::OtherMoves => PositionEval::search_briefly(position, engine, limit),
        })
    }
}

impl GameReview {
    /// A review in which nothing has been searched yet.
    pub fn new(game: &Game) -> Self {
        Self { game: game.clone(), evals: vec![None; game.positions().len()] }
    }

    /// A review that goes on from the [`evals`](Self::evals) of an earlier one of the same game. Returns
    /// `None` if they cannot be of this game.
    pub fn with_evals(game: &Game, evals: Vec<Option<PositionEval>>) -> Option<Self> {
        let positions = game.positions();
        let fits = |(eval, position): (&Option<PositionEval>, _)| {
            eval.as_ref().is_none_or(|eval| eval.is_possible_in(position))
        };
        let all_fit = evals.len() == positions.len() && evals.iter().zip(positions).all(fits);
        all_fit.then(|| Self { game: game.clone(), evals })
    }

    /// The result for each position of the game, or `None` where that has not been searched.
    pub fn evals(&self) -> &[Option<PositionEval>] {
        &self.evals
    }

    /// Searches every position of `game`. Before each, `limit` is called with the
    /// [`progress`](Self::progress), and returns the limit for that search.
    pub fn run(game: &Game, mut limit: impl FnMut([usize; 2]) -> Limit) -> Self {
        Self::run_while(game, |review| Some((review.next_search(None)?, limit(review.progress()))))
    }

    /// Runs the searches that `next` returns, until it returns `None`.
    fn run_while(
        game: &Game,
        mut next: impl FnMut(&Self) -> Option<(PendingSearch, Limit)>,
    ) -> Self {
        let mut review = Self::new(game);
        let mut engine = Engine::new();
        while let Some((pending, limit)) = next(&review)
            && let Some(eval) = pending.search(game, &mut engine, &limit)
        {
            review.add(pending.index, eval);
        }
        review
    }

    /// The position to search next, or `None` if all are done. First come those that the decisive
    /// move needs, then those beside the move at the index `urgent`, and then the rest from the end
    /// backwards, so that the engine already knows how the game went on.
    pub fn next_search(&self, urgent: Option<usize>) -> Option<PendingSearch> {
        let urgent = urgent.into_iter().flat_map(|index| [index + 1, index]);
        let mut order = urgent.chain((0..self.evals.len()).rev());
        self.decisive().err().or_else(|| {
            let index = order.find(|&index| self.evals[index].is_none())?;
            Some(PendingSearch { index, purpose: Purpose::OtherMoves })
        })
    }

    /// Records the result for the position at `index`, and all that it proves about the others.
    pub fn add(&mut self, index: usize, eval: PositionEval) {
        self.evals[index] = Some(eval);
        self.propagate_all();
    }

    /// Makes this review and an analysis of the position at `index` agree. Whatever one of them has
    /// proved takes the place of the other's estimate. `moves` has the best move first.
    pub fn reconcile(&mut self, index: usize, moves: &mut Vec<MoveEval>) {
        let mover = self.game.positions()[index].turn();
        let Some(eval) = &mut self.evals[index] else { return };
        let is_win = |analysed: &MoveEval| {
            analysed.value.is_some_and(|value| value.outcome() == Outcome::Win(mover))
        };
        if eval.outcome.is_none() && moves.iter().any(is_win) {
            eval.set_proved(Outcome::Win(mover));
            self.propagate_all();
        }
        let Some(eval) = &self.evals[index] else { return };
        let played = self.game.moves().get(index).copied();
        let after_played = self.evals.get(index + 1).and_then(|after| after.as_ref()?.outcome);
        let proved_hint = eval.hint.as_ref().filter(|hint| hint.value.is_some());
        let winning_move = match proved_hint {
            Some(hint) => Some(hint.cell),
            None => played.filter(|_| after_played == eval.outcome),
        };
        if eval.outcome == Some(Outcome::Win(mover))
            && let Some(cell) = winning_move
            && !moves.is_empty()
            && moves.iter().all(|analysed| analysed.cell != cell && !is_win(analysed))
        {
            // The analysis has missed the win, which takes the place of its worst move.
            moves.pop();
            moves.push(MoveEval { cell, value: None, chance: eval.chance, line: vec![cell] });
        }
        for analysed in moves.iter_mut().filter(|analysed| analysed.value.is_none()) {
            let from_the_game = if played == Some(analysed.cell) { after_played } else { None };
            if let Some(outcome) = eval.outcome_after(mover, analysed.cell).or(from_the_game) {
                analysed.value = Some(Value::new(outcome, None));
                analysed.chance = Chance::proved(outcome);
            }
        }
        moves.sort_by_cached_key(|analysed| i64::from(analysed.chance.percent(mover.other())));
    }

    fn propagate_all(&mut self) {
        while (0..self.game.moves().len()).any(|index| self.propagate(index)) {}
    }

    /// The index of the decisive move: the loser's move after which the game stayed lost. The error
    /// is the position that has to be searched first. Whoever is proved lost where the moves stop
    /// counts as the loser.
    ///
    /// It goes back from the end, and each position that is lost refutes a move in the one before.
    /// No later search changes the answer.
    pub fn decisive(&self) -> Result<Option<usize>, PendingSearch> {
        let positions = self.game.positions();
        let moves = self.game.moves();
        let end = self.eval(moves.len(), None)?.outcome;
        let Some(Outcome::Win(winner)) = end else { return Ok(None) };
        for index in (0..moves.len()).rev().filter(|&index| positions[index].turn() != winner) {
            let before = self.eval(index, Some(moves[index]))?.outcome;
            if before != end {
                // A proof of the winner's move before would show that this one came too late.
                if before.is_none() && index > 0 {
                    self.eval(index - 1, None)?;
                }
                return self.eval(index + 1, None).map(|_| Some(index));
            }
        }
        Ok(None)
    }

    /// The review of the [`decisive`](Self::decisive) move.
    pub fn decisive_move(&self) -> Result<Option<MoveReview>, PendingSearch> {
        Ok(self.decisive()?.and_then(|index| self.review_of_move(index)))
    }

    /// The index of the faulty move that cost the most, once every position has been searched.
    pub fn turning_point(&self) -> Option<usize> {
        if self.is_complete() { turning_point(&self.moves()) } else { None }
    }

    /// The index of the decisive move, or else of the turning point, or else of the last move.
    /// It is `None` until that is known.
    pub fn first_move_to_show(&self) -> Option<usize> {
        let decisive = self.decisive().ok()?;
        if decisive.is_some() || !self.is_complete() {
            return decisive;
        }
        self.turning_point().or(self.game.moves().len().checked_sub(1))
    }

    fn is_complete(&self) -> bool {
        self.next_search(None).is_none()
    }

    /// The result for the position at `index`, or else the search that the decisive move needs there.
    fn eval(&self, index: usize, refuted: Option<Cell>) -> Result<&PositionEval, PendingSearch> {
        let purpose = Purpose::DecisiveMove { refuted };
        self.evals[index].as_ref().ok_or(PendingSearch { index, purpose })
    }

    /// Passes a proved outcome across the move at `index`, and returns whether that proved anything
    /// new.
    fn propagate(&mut self, index: usize) -> bool {
        let mover = self.game.positions()[index].turn();
        let cell = self.game.moves()[index];
        match &mut self.evals[index..index + 2] {
            [Some(before), Some(after)] => PositionEval::propagate(mover, cell, before, after),
            _ => false,
        }
    }

    /// The result for the won position at `index`, with a winning line that goes on to the end of
    /// the game. Where the search did not get that far, the moves that were really played serve as
    /// the line.
    fn eval_with_winning_line(&self, index: usize) -> Option<PositionEval> {
        let mut won = self.evals[index].clone()?;
        let last = self.evals.last()?.as_ref()?;
        let outcome = last.outcome?;
        let position = &self.game.positions()[index];
        let line = won.hint.iter().filter(|hint| hint.value.is_some()).flat_map(|hint| &hint.line);
        if line.fold(position.clone(), |now, &cell| now.after(cell)).outcome().is_none() {
            let rest = last.hint.as_ref().filter(|hint| hint.value.is_some());
            let line = [&self.game.moves()[index..], rest.map_or(&[], |hint| &hint.line)].concat();
            // This must not search: the page runs it on the main thread, whose module has no
            // solver.
            let reason = tactic::identify(position, &line).unwrap_or(Reason::ForcesWin);
            let value = Some(Value::new(outcome, None));
            won.hint = line.first().copied().map(|cell| Hint { cell, reason, value, line });
        }
        won.outcome = Some(outcome);
        won.chance = Chance::proved(outcome);
        Some(won)
    }

    /// How many positions have been searched, and how many there are.
    pub fn progress(&self) -> [usize; 2] {
        [self.evals.iter().flatten().count(), self.evals.len()]
    }

    /// The chance at the start and after each move, or `None` where that has not been searched.
    pub fn chances(&self) -> Vec<Option<Chance>> {
        self.evals.iter().map(|eval| Some(eval.as_ref()?.chance)).collect()
    }

    /// The review of the move at `index`, once the positions before and after it have been
    /// searched.
    pub fn review_of_move(&self, index: usize) -> Option<MoveReview> {
        let [Some(before), Some(after)] = self.evals.get(index..index + 2)? else {
            return None;
        };
        let is_decisive = self.decisive() == Ok(Some(index));
        let won = if is_decisive { self.eval_with_winning_line(index + 1) } else { None };
        Some(MoveReview::from_evals(&self.game, index, before, won.as_ref().unwrap_or(after)))
    }

    /// The reviews of all the moves that can be reviewed so far.
    pub fn moves(&self) -> Vec<MoveReview> {
        (0..self.game.moves().len()).filter_map(|index| self.review_of_move(index)).collect()
    }
}

/// In a game that was won, the loser's move since which the loss is proved.
///
/// Where the solver cannot see far enough, that move is not [a proved
/// mistake](MoveReview::is_mistake): the game may have been lost sooner. `None` if nobody
/// has won, or the game was lost from its start.
pub fn losing_move(game: &Game, limit: &Limit) -> Option<MoveReview> {
    game.position().outcome()?;
    let next =
        |review: &GameReview| Some((review.decisive().err()?, limit.fraction(SHARE_FOR_STEP_BACK)));
    GameReview::run_while(game, next).decisive_move().ok()?
}

/// The index of the faulty move that cost its player the most; of several, the last.
fn turning_point(moves: &[MoveReview]) -> Option<usize> {
    let faulty = moves.iter().filter(|review| review.has_fault());
    // A missed block in a position that was not proved lost counts as at least half a point.
    let misses_a_block = |review: &MoveReview| {
        review.before.is_none() && matches!(review.flags[..], [Flag::MissedBlock(_), ..])
    };
    let weight =
        |review: &MoveReview| review.cost().max(if misses_a_block(review) { 50 } else { 0 });
    faulty.max_by_key(|review| weight(review)).map(|review| review.index)
}
