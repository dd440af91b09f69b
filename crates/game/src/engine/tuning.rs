//! The search's tuned numbers. docs/engine.md says how to test a change.
//!
//! Depth is counted in parts of a `PLY`, and scores in hundredths of the logarithm of the odds.
//! A surprise is counted in `STEPS_OF_APPEAL`, and a share in parts of `WHOLE`.

pub(super) const PLY: i32 = 16;
pub(super) const WHOLE: i32 = 16;

pub(super) struct Tuning {
    /// A reply to a fork's threat has few choices, so it uses up only this much depth.
    pub cost_of_a_defence: i32,
    /// Such replies are searched this far past the last depth.
    pub depth_for_last_defences: i32,
    /// A move that makes an open three gains this much depth.
    pub gain_of_a_three: i32,

    /// The first move is searched up to this much deeper, the more it stands out. It gets all of
    /// that where the second would be this much of a surprise.
    pub extension: i32,
    pub surprise_for_full_extension: i32,

    /// A position that has no move in the table matters less. Beyond this depth it loses that much.
    pub depth_for_a_favourite: i32,
    pub cost_of_no_favourite: i32,
    /// What a position loses for each 256 that its estimate is below the window.
    pub cost_of_falling_short: i32,
    /// What it loses for eight more likely moves than usual.
    pub cost_of_choice: i32,

    /// The share of an estimate that comes from the position before, which evens out errors.
    pub share_of_last_estimate: i32,

    /// How far an estimate is taken to be able to fall or rise with each ply.
    pub fall_per_ply: i32,
    pub rise_per_ply: i32,

    /// How much less of a surprise a move is if it has always been the one to refute.
    pub weight_of_history: i32,
    /// A move's first look loses this much depth for each 1,024 of surprise, and an eighth of this
    /// for each doubling of its rank times each doubling of the depth.
    pub reduction_by_surprise: i32,
    pub reduction_by_rank: i32,
    /// The shares of that for a reply to a fork's threat, and for the very first move.
    pub reduction_of_a_defence: i32,
    pub reduction_at_the_root: i32,

    /// A move is not tried if its first look would be less deep than this, or if it would be more
    /// of a surprise than this.
    pub least_depth: i32,
    pub most_surprise: i32,
    /// How many moves are tried: this many eighths, one more for so much depth, and more while all lose.
    pub width_in_eighths: i32,
    pub depth_per_width: i32,
    pub width_if_lost: i32,
}

pub(super) const BUILT_IN: Tuning = Tuning {
    cost_of_a_defence: 10,
    depth_for_last_defences: 27,
    gain_of_a_three: 6,
    extension: 8,
    surprise_for_full_extension: 576,
    depth_for_a_favourite: 35,
    cost_of_no_favourite: 13,
    cost_of_falling_short: 13,
    cost_of_choice: 8,
    share_of_last_estimate: 4,

    fall_per_ply: 33,
    rise_per_ply: 169,

    weight_of_history: 170,
    reduction_by_surprise: 142,
    reduction_by_rank: 20,
    reduction_of_a_defence: 20,
    reduction_at_the_root: 11,
    least_depth: -31,
    most_surprise: 987,
    width_in_eighths: 21,
    depth_per_width: 7,
    width_if_lost: 11,
};

/// The search is surer of itself than self-play bears out, so its log-odds are scaled by this.
pub(super) const CONFIDENCE: f64 = 0.71;
