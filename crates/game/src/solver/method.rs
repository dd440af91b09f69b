//! What every exact search offers.

use crate::limit::{Budget, Stopped};
use crate::{Cell, Limit, Outcome, Player, Position};

/// An exact search, for open positions of one board.
pub(super) trait Method {
    /// The outcome with best play, and a move that keeps it.
    fn outcome(&self, position: &Position, limit: &Limit) -> Result<(Outcome, Cell), Stopped>;

    /// The plies until `winner` wins, and the move that hurries or resists the most.
    fn plies(
        &self,
        position: &Position,
        winner: Player,
        budget: Budget,
    ) -> Result<(usize, Cell), Stopped>;
}
