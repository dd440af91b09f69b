//! The review of one move: what it changed, and what would have been better.

use super::position_eval::PositionEval;
use super::{Chance, Flag, Hint, Reason, fault, tactic, ultimate};
use crate::{Cell, Engine, Game, Limit, Outcome, Player};

/// The share of the limit for the position after a move. The rest is for the position before it.
const SHARE_FOR_AFTER: f64 = 0.4;

/// A move is a likely mistake if the mover's chance falls by this many percentage points.
const LARGE_DROP: u8 = 20;

/// What one move did to the outcome with best play. Whatever was not proved is `None`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct MoveReview {
    /// Where the move is in [`Game::moves`].
    pub index: usize,
    /// Who moved.
    pub player: Player,
    /// The move.
    pub cell: Cell,
    /// The outcome before the move.
    pub before: Option<Outcome>,
    /// The outcome after the move.
    pub after: Option<Outcome>,
    /// The moves that are proved to keep `before`, in reading order.
    pub best: Vec<Cell>,
    /// Whether every move was solved, so that `best` lacks none.
    pub is_complete: bool,
    /// The best move that the player had.
    pub advice: Option<Hint>,
    /// The best reply to the move that was made.
    pub reply: Option<Hint>,
    /// Where there is no `advice`: the move that the engine would have made.
    pub suggestion: Option<Hint>,
    /// How the game stood before the move: exactly if `before` is known, else as estimated.
    pub chance_before: Chance,
    /// How the game stood after the move: exactly if `after` is known, else as estimated.
    pub chance_after: Chance,
    /// What the move does, if that can be seen on the board.
    pub tactic: Option<Reason>,
    /// The move's faults, whether or not they change the outcome.
    pub flags: Vec<Flag>,
}

impl MoveReview {
    /// Whether the move is proved to have worsened the mover's outcome.
    pub fn is_mistake(&self) -> bool {
        self.before.and(self.after).is_some() && self.cost() > 0
    }

    /// Whether the move is a proved mistake, or has any flag.
    pub fn has_fault(&self) -> bool {
        self.is_mistake() || !self.flags.is_empty()
    }

    /// Whether the mover is proved lost after the move, and not before it.
    pub fn is_newly_lost(&self) -> bool {
        self.after == Some(Outcome::Win(self.player.other())) && self.before != self.after
    }

    /// The percentage points that the move took from the mover's chance.
    pub(crate) fn cost(&self) -> u8 {
        self.chance_before
            .percent(self.player)
            .saturating_sub(self.chance_after.percent(self.player))
    }

    /// Reviews the move at `index`, from the searches of the positions before and after it.
    pub(crate) fn from_evals(
        game: &Game,
        index: usize,
        before: &PositionEval,
        after: &PositionEval,
    ) -> Self {
        let position = &game.positions()[index];
        let cell = game.moves()[index];
        let player = position.turn();
        let proved_hint =
            |eval: &PositionEval| eval.hint.clone().filter(|hint| hint.value.is_some());

        let is_lost = before.outcome == Some(Outcome::Win(player.other()));
        let outcome_of = |other: Cell| {
            if other == cell && !is_lost && after.outcome.is_some() {
                after.outcome
            } else {
                before.outcome_after(player, other)
            }
        };
        let keeps = |&other: &Cell| before.outcome.is_some() && outcome_of(other) == before.outcome;

        let rest = after.hint.as_ref().map_or(&[][..], |reply| &reply.line);
        // A move that draws by repetition threatens nothing.
        let tactic = tactic::identify(position, &[&[cell], rest].concat())
            .filter(|tactic| after.hint.is_some() || !matches!(tactic, Reason::Threatens(_)));
        let best: Vec<Cell> = position.legal_moves().filter(keeps).collect();
        // The engine may see a loss that the solver has not proved. Then it has nothing better to
        // suggest.
        let has_hope = before.chance.percent(player) > 1;
        let suggestion = before.hint.clone().filter(|hint| hint.value.is_none() && has_hope);
        let mut review = Self {
            index,
            player,
            cell,
            before: before.outcome,
            after: after.outcome,
            is_complete: position.legal_moves().all(|other| outcome_of(other).is_some()),
            advice: proved_hint(before),
            reply: proved_hint(after),
            suggestion,
            chance_before: before.chance,
            chance_after: after.chance,
            flags: Vec::from_iter(fault::visible_fault(position, cell, tactic.as_ref(), &best)),
            best,
            tactic,
        };
        // If the engine's own choice loses ground, it is the estimate that was wrong.
        let had_better = before.hint.as_ref().is_some_and(|hint| hint.cell != cell);
        let is_likely_mistake = review.cost() >= LARGE_DROP && had_better && !review.is_mistake();
        if let Some(better) = &before.hint
            && (is_likely_mistake || review.is_mistake())
            && review.flags.is_empty()
        {
            review.flags.extend(ultimate::difference(position, cell, better.cell));
        }
        if is_likely_mistake {
            review.flags.push(Flag::LikelyMistake);
        }
        review
    }
}

/// Reviews the move at `index` in [`Game::moves`], or returns `None` if there is none.
///
/// ```
/// # use noughts_game as noughts;
/// use noughts::{Game, Limit, Rules, coach};
///
/// let mut game = Game::new("X../.../...".parse()?);
/// game.play(Rules::CLASSIC.cell(0, 1).unwrap())?;
/// let review = coach::review_move(&game, 0, &Limit::none()).unwrap();
/// assert!(review.is_mistake());
/// assert_eq!(review.best, [Rules::CLASSIC.centre()]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn review_move(game: &Game, index: usize, limit: &Limit) -> Option<MoveReview> {
    let cell = *game.moves().get(index)?;
    let position = &game.positions()[index];
    let next = &game.positions()[index + 1];
    let engine = &mut Engine::new();
    let mut after = PositionEval::search(next, None, engine, &limit.fraction(SHARE_FOR_AFTER));
    let is_lost = after.outcome == Some(Outcome::Win(position.turn().other()));
    let mut before = PositionEval::search(position, is_lost.then_some(cell), engine, limit);
    PositionEval::propagate(position.turn(), cell, &mut before, &mut after);
    Some(MoveReview::from_evals(game, index, &before, &after))
}
