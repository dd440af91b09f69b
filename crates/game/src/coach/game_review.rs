//! The review of a whole game, as its positions are searched one by one.

use super::{Chance, Flag, Hint, MoveReview, PositionEval, Reason, tactic};
use crate::solver::Value;
use crate::{Cell, Engine, Game, Limit, Outcome};

/// For each position on the way back from a loss. Those near the end need little of it.
const SHARE_FOR_STEP_BACK: f64 = 0.4;

#[derive(Clone)]
pub struct GameReview {
    game: Game,
    /// One for each position. What one move leads to is what the next starts from.
    appraisals: Vec<Option<PositionEval>>,
}

/// A position that a review wants searched.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct PendingSearch {
    /// How many moves lead to it.
    pub index: usize,
    /// The move that was made there, if it is known to lose.
    refuted: Option<Cell>,
}

impl PendingSearch {
    pub fn search(self, game: &Game, engine: &mut Engine, limit: &Limit) -> Option<PositionEval> {
        Some(PositionEval::of(game.positions().get(self.index)?, self.refuted, engine, limit))
    }
}

impl GameReview {
    pub fn new(game: &Game) -> Self {
        Self { game: game.clone(), appraisals: vec![None; game.positions().len()] }
    }

    /// For a front end that can wait. `limit` gives the time for each position, and is told the
    /// [`progress`](Self::progress).
    pub fn run(game: &Game, mut limit: impl FnMut([usize; 2]) -> Limit) -> Self {
        Self::searched(game, |review| Some((review.next_search(None)?, limit(review.progress()))))
    }

    fn searched(
        game: &Game,
        mut next: impl FnMut(&Self) -> Option<(PendingSearch, Limit)>,
    ) -> Self {
        let (mut review, mut engine) = (Self::new(game), Engine::new());
        while let Some((wanted, limit)) = next(&review)
            && let Some(appraisal) = wanted.search(game, &mut engine, &limit)
        {
            review.add(wanted.index, appraisal);
        }
        review
    }

    /// The position to search next: one that the decisive move needs, one beside the move that is
    /// `urgent`, or else the last. Going backwards, the engine already knows how the game went on.
    pub fn next_search(&self, urgent: Option<usize>) -> Option<PendingSearch> {
        let urgent = urgent.into_iter().flat_map(|index| [index + 1, index]);
        let mut order = urgent.chain((0..self.appraisals.len()).rev());
        self.decisive().err().or_else(|| order.find_map(|index| self.appraisal(index).err()))
    }

    pub fn add(&mut self, index: usize, appraisal: PositionEval) {
        self.appraisals[index] = Some(appraisal);
        while (0..self.game.moves().len()).any(|index| self.settle(index)) {}
    }

    /// The index of the loser's move after which the game stayed lost, or else what has to be
    /// searched first. Whoever is proved lost where the moves stop counts as the loser.
    ///
    /// It goes back from the end, and each position that is lost refutes a move in the one before.
    /// No later search changes the answer.
    pub fn decisive(&self) -> Result<Option<usize>, PendingSearch> {
        let (positions, moves) = (self.game.positions(), self.game.moves());
        let end = self.appraisal(moves.len())?.outcome;
        let Some(Outcome::Win(winner)) = end else { return Ok(None) };
        for index in (0..moves.len()).rev().filter(|&index| positions[index].turn() != winner) {
            let before = self.appraisal(index);
            let before =
                before.map_err(|_| PendingSearch { index, refuted: Some(moves[index]) })?.outcome;
            if before != end {
                // A proof of the winner's move before would show that this one came too late.
                if before.is_none() && index > 0 {
                    self.appraisal(index - 1)?;
                }
                return self.appraisal(index + 1).map(|_| Some(index));
            }
        }
        Ok(None)
    }

    /// As [`decisive`](Self::decisive), with that move's review.
    pub fn decisive_move(&self) -> Result<Option<MoveReview>, PendingSearch> {
        Ok(self.decisive()?.and_then(|index| self.review_of_move(index)))
    }

    /// Once all is searched: the faulty move that cost the most.
    pub fn turning_point(&self) -> Option<usize> {
        self.next_search(None).is_none().then(|| turning_point(&self.moves()))?
    }

    /// The move to show first, once that is known. Of a faultless game it is the last.
    pub fn first_move_to_show(&self) -> Option<usize> {
        let last =
            || self.game.moves().len().checked_sub(1).filter(|_| self.next_search(None).is_none());
        self.decisive().ok()?.or_else(|| self.turning_point()).or_else(last)
    }

    fn appraisal(&self, index: usize) -> Result<&PositionEval, PendingSearch> {
        self.appraisals[index].as_ref().ok_or(PendingSearch { index, refuted: None })
    }

    fn settle(&mut self, index: usize) -> bool {
        let made = (self.game.positions()[index].turn(), self.game.moves()[index]);
        match &mut self.appraisals[index..index + 2] {
            [Some(before), Some(after)] => PositionEval::settle(made, before, after),
            _ => false,
        }
    }

    /// The position after the decisive move, with a winning line that goes on to the end. Where
    /// the search has not got that far, the game itself is one.
    fn won_to_the_end(&self, index: usize) -> Option<PositionEval> {
        let (mut won, last) = (self.appraisals[index].clone()?, self.appraisals.last()?.as_ref()?);
        let (position, outcome) = (&self.game.positions()[index], last.outcome?);
        let line = won.hint.iter().filter(|hint| hint.value.is_some()).flat_map(|hint| &hint.line);
        if line.fold(position.clone(), |now, &cell| now.after(cell)).outcome().is_none() {
            let rest = last.hint.as_ref().filter(|hint| hint.value.is_some());
            let line = [&self.game.moves()[index..], rest.map_or(&[], |hint| &hint.line)].concat();
            // No search here: a page puts reviews together in the module that has no solver.
            let reason = tactic::identify(position, &line).unwrap_or(Reason::ForcesWin);
            let value = Some(Value::new(outcome, None));
            won.hint = line.first().copied().map(|cell| Hint { cell, reason, value, line });
        }
        (won.outcome, won.chance) = (Some(outcome), Chance::proved(outcome));
        Some(won)
    }

    /// How many positions have been searched, and how many there are.
    pub fn progress(&self) -> [usize; 2] {
        [self.appraisals.iter().flatten().count(), self.appraisals.len()]
    }

    /// At the start and after each move, where that has been searched.
    pub fn chances(&self) -> Vec<Option<Chance>> {
        self.appraisals.iter().map(|appraisal| Some(appraisal.as_ref()?.chance)).collect()
    }

    pub fn review_of_move(&self, index: usize) -> Option<MoveReview> {
        let [Some(before), Some(after)] = self.appraisals.get(index..index + 2)? else {
            return None;
        };
        let won = (self.decisive() == Ok(Some(index))).then(|| self.won_to_the_end(index + 1));
        Some(MoveReview::between(
            &self.game,
            index,
            before,
            won.flatten().as_ref().unwrap_or(after),
        ))
    }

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
        |review: &GameReview| Some((review.decisive().err()?, limit.part(SHARE_FOR_STEP_BACK)));
    GameReview::searched(game, next).decisive_move().ok()?
}

/// The index of the faulty move that cost its player the most; of several, the last.
fn turning_point(moves: &[MoveReview]) -> Option<usize> {
    let faulty = moves.iter().filter(|review| review.has_fault());
    // To lose at once, where nothing was proved lost, outweighs a fall in an estimate.
    let throws_it_away = |review: &MoveReview| {
        review.before.is_none() && matches!(review.flags[..], [Flag::MissedBlock(_), ..])
    };
    let weight =
        |review: &MoveReview| review.cost().max(if throws_it_away(review) { 50 } else { 0 });
    faulty.max_by_key(|review| weight(review)).map(|review| review.index)
}
