//! The review of a whole game, as its positions are searched one by one.

use super::{Appraisal, Chance, Flag, MoveReview, has_a_fault};
use crate::{Engine, Game, Limit};

pub struct GameReview {
    game: Game,
    /// One for each position. What one move leads to is what the next starts from.
    appraisals: Vec<Option<Appraisal>>,
}

impl GameReview {
    pub fn new(game: &Game) -> Self {
        Self { game: game.clone(), appraisals: vec![None; game.positions().len()] }
    }

    /// For a front end that can wait. `limit` gives the time for each position, and is told the
    /// [`progress`](Self::progress).
    pub fn whole(game: &Game, mut limit: impl FnMut([usize; 2]) -> Limit) -> Self {
        let (mut review, mut engine) = (Self::new(game), Engine::new());
        while let Some(index) = review.wanted(None) {
            let limit = limit(review.progress());
            review.add(index, Appraisal::of(&game.positions()[index], &mut engine, &limit));
        }
        review
    }

    /// The position to search next: one beside the move that is `urgent`, or else the last.
    /// Going backwards, the engine already knows how the game went on.
    pub fn wanted(&self, urgent: Option<usize>) -> Option<usize> {
        let urgent = urgent.into_iter().flat_map(|index| [index + 1, index]);
        let mut order = urgent.chain((0..self.appraisals.len()).rev());
        order.find(|&index| self.appraisals[index].is_none())
    }

    pub fn add(&mut self, index: usize, appraisal: Appraisal) {
        self.appraisals[index] = Some(appraisal);
        for earlier in index.saturating_sub(1)..=index {
            if let Some([Some(before), Some(after)]) = self.appraisals.get_mut(earlier..earlier + 2)
            {
                Appraisal::settle(self.game.positions()[earlier].turn(), before, after);
            }
        }
    }

    /// How many positions have been searched, and how many there are.
    pub fn progress(&self) -> [usize; 2] {
        [self.appraisals.iter().flatten().count(), self.appraisals.len()]
    }

    /// At the start and after each move, where that has been searched.
    pub fn chances(&self) -> Vec<Option<Chance>> {
        self.appraisals.iter().map(|appraisal| Some(appraisal.as_ref()?.chance)).collect()
    }

    pub fn of_move(&self, index: usize) -> Option<MoveReview> {
        let [Some(before), Some(after)] = self.appraisals.get(index..index + 2)? else {
            return None;
        };
        Some(MoveReview::between(&self.game, index, before, after))
    }

    pub fn moves(&self) -> Vec<MoveReview> {
        (0..self.game.moves().len()).filter_map(|index| self.of_move(index)).collect()
    }
}

/// The index of the faulty move that cost its player the most; of several, the last.
pub fn turning_point(moves: &[MoveReview]) -> Option<usize> {
    let faulty = moves.iter().filter(|review| has_a_fault(review));
    // To lose at once, where nothing was proved lost, outweighs a fall in an estimate.
    let throws_it_away = |review: &MoveReview| {
        review.before.is_none() && matches!(review.flags[..], [Flag::MissedBlock(_), ..])
    };
    let weight =
        |review: &MoveReview| review.cost().max(if throws_it_away(review) { 50 } else { 0 });
    faulty.max_by_key(|review| weight(review)).map(|review| review.index)
}
