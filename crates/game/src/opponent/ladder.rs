//! Levels 1 to 9: one kind of player, who sees more and reads further with every step.

use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{Rng, RngExt};

use super::attention::Attention;
use super::level::Level;
use super::people;
use crate::threats::Shape;
use crate::{Cell, Limit, Position};

#[derive(Clone, Copy)]
pub(super) struct Skill {
    /// The chance to overlook a plain three.
    blindness: f64,
    /// Its liking for a cell is what the cell seems to build and block, to this power.
    pickiness: i32,
    /// How often it reads ahead instead, and in how many positions.
    reads: f64,
    positions: u64,
    /// On a small board: how often it finds a best move.
    insight: f64,
}

/// docs/performance.md has how they score against each other, and how to measure that.
const SKILLS: [Skill; 9] = [
    Skill { blindness: 0.75, pickiness: 2, reads: 0.0, positions: 0, insight: 0.0 },
    Skill { blindness: 0.45, pickiness: 2, reads: 0.0, positions: 0, insight: 0.1 },
    Skill { blindness: 0.22, pickiness: 3, reads: 0.0, positions: 0, insight: 0.2 },
    Skill { blindness: 0.08, pickiness: 4, reads: 0.25, positions: 10, insight: 0.3 },
    Skill { blindness: 0.04, pickiness: 6, reads: 0.65, positions: 10, insight: 0.45 },
    Skill { blindness: 0.012, pickiness: 8, reads: 0.93, positions: 20, insight: 0.6 },
    Skill { blindness: 0.005, pickiness: 8, reads: 1.0, positions: 80, insight: 0.75 },
    Skill { blindness: 0.0, pickiness: 8, reads: 1.0, positions: 600, insight: 0.87 },
    Skill { blindness: 0.0, pickiness: 8, reads: 1.0, positions: 8_000, insight: 0.95 },
];

/// It takes any move whose odds are at least this part of the best one's.
const STANDARD: f64 = 0.8;

/// On a small board, a win of one's own is this much less easy to overlook than a threat.
const BLINDNESS_TO_A_WIN: f64 = 0.5;

impl Skill {
    pub fn of(level: Level) -> Option<Self> {
        SKILLS.get(level.number() - 1).copied()
    }

    pub fn choose(self, position: &Position, rng: &mut impl Rng, limit: &Limit) -> Option<Cell> {
        if position.rules().is_small() {
            return self.on_small_board(position, rng, limit);
        }
        let attention = Attention::new(position, self.blindness, rng);
        if rng.random_bool(self.reads) && !attention.misses_a_threat() {
            let limit = Limit::none().with_positions(self.positions);
            return position
                .urgent_move()
                .or_else(|| people::reading(position, STANDARD, rng, &limit));
        }
        self.at_a_glance(position, &attention, rng)
    }

    fn at_a_glance(
        self,
        position: &Position,
        attention: &Attention,
        rng: &mut impl Rng,
    ) -> Option<Cell> {
        let (near, mover) = (people::near_marks(position, 1), position.turn());
        let completing = |player| {
            near.iter().copied().find(|&cell| attention.shapes(player, cell).contains(&Shape::Five))
        };
        let weight =
            |player, cell| attention.shapes(player, cell).map(Shape::weight).iter().sum::<i32>();
        let liking = |&cell: &Cell| {
            let worth = 1 + 3 * weight(mover, cell) + 2 * weight(mover.other(), cell);
            f64::from(worth).powi(self.pickiness)
        };
        (completing(mover).or_else(|| completing(mover.other())))
            .or_else(|| near.choose_weighted(rng, liking).ok().copied())
    }

    fn on_small_board(
        self,
        position: &Position,
        rng: &mut impl Rng,
        limit: &Limit,
    ) -> Option<Cell> {
        let can_win = position.winning_moves().next().is_some();
        if rng.random_bool(self.blindness * if can_win { BLINDNESS_TO_A_WIN } else { 1.0 }) {
            return position.legal_moves().choose(rng);
        }
        position.urgent_move().or_else(|| match rng.random_bool(self.insight) {
            true => people::faultless(position, rng, limit),
            false => people::careful(position, rng),
        })
    }
}
