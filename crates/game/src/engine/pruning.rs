//! Where the search looks deeper, less deep, or not at all.

use super::evaluator::Move;
use super::network::STEPS_OF_APPEAL;
use super::score::{Score, Window};
use super::tuning::{PLY, Tuning, WHOLE};
use crate::threats::Threat;

/// An estimate that is further below the window than this costs no more depth.
const MOST_SHORTFALL: Score = 400;

/// A move that is less of a surprise than this is likely. Of those, so many are usual, and so many are counted.
const LIKELY: i32 = 2 * STEPS_OF_APPEAL;
const USUAL_CHOICE: i32 = 3;
const WIDEST_CHOICE: usize = 8;

impl Tuning {
    /// Whether the depth is used up. A three is not left unanswered as soon as other moves are.
    pub fn is_a_leaf(&self, depth: i32, in_danger: bool) -> bool {
        depth <= if in_danger { -self.depth_for_last_defences } else { 0 }
    }

    /// Futility pruning and razoring: in the depth that is left, the estimate is not likely to fall
    /// or to rise into the window.
    pub fn is_futile(&self, estimate: Score, depth: i32, window: Window) -> bool {
        let fall = self.fall_per_ply * depth / PLY;
        let rise = self.rise_per_ply * depth / PLY;
        window.is_null() && (estimate - fall >= window.beta || estimate + rise <= window.alpha)
    }

    /// The depth that is left after a move.
    pub fn depth_after(&self, depth: i32, is_a_defence: bool) -> i32 {
        depth - if is_a_defence { self.cost_of_a_defence } else { PLY }
    }

    /// What a position loses for being unlikely to matter: by its estimate, or by having no
    /// move in the table, which is internal iterative reduction.
    pub fn cost_of_doubt(
        &self,
        estimate: Score,
        has_a_favourite: bool,
        depth: i32,
        window: Window,
    ) -> i32 {
        let shortfall = if window.is_null() { window.alpha - estimate } else { 0 };
        let lacks_a_favourite = !has_a_favourite && depth > self.depth_for_a_favourite;
        self.cost_of_falling_short * shortfall.clamp(0, MOST_SHORTFALL) / 256
            + self.cost_of_no_favourite * i32::from(lacks_a_favourite)
    }

    /// What it loses for having many likely `moves`, or gains for having few.
    pub fn cost_of_choosing(&self, moves: &[Move]) -> i32 {
        let likely = moves.iter().take(WIDEST_CHOICE).filter(|choice| choice.surprise < LIKELY);
        (likely.count() as i32 - USUAL_CHOICE) * self.cost_of_choice / 8
    }

    /// What a move gains for the threat that it makes. The reply to a four is free as it is.
    pub fn gain_of(&self, threat: Threat) -> i32 {
        self.gain_of_a_three * i32::from(matches!(threat, Threat::OpenThree | Threat::DoubleThree))
    }

    /// Singular extension, by appeal instead of by a search: what the first of `moves` gains.
    pub fn gain_of_the_first(&self, moves: &[Move]) -> i32 {
        let lead = moves.get(1).map_or(i32::MAX, |second| second.surprise);
        self.extension * lead.min(self.surprise_for_full_extension)
            / self.surprise_for_full_extension
    }

    /// Late move reduction: the more a move would surprise, the less deep its first look.
    pub fn reduced(&self, depth: i32, rank: usize, surprise: i32, share: i32) -> i32 {
        let doublings = (depth.max(0) / PLY + 1).ilog2() * (rank + 1).ilog2();
        let reduction = self.reduction_by_rank * doublings as i32 / 8
            + self.reduction_by_surprise * surprise / 1024;
        depth - reduction * share / WHOLE
    }

    /// Late move pruning. While every move so far loses, it looks further afield for a way out.
    pub fn is_too_late(&self, depth: i32, reduced: i32, rank: usize, is_lost: bool) -> bool {
        let width = (self.width_in_eighths + 8 * depth.max(0) / self.depth_per_width) / 8;
        if is_lost {
            rank as i32 >= width + self.width_if_lost
        } else {
            rank as i32 >= width || reduced < self.least_depth
        }
    }
}
