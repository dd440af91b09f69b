//! The search's tuned numbers. docs/engine.md says how to test a change.
//!
//! Depth is counted in parts of a `PLY`, and scores in hundredths of the logarithm of the odds.

pub(super) const PLY: i32 = 16;

/// A reply to a fork's threat has few choices, so it uses up only this much depth.
pub(super) const COST_OF_A_DEFENCE: i32 = 12;

/// The first move is searched up to this much deeper, the more it stands out.
pub(super) const EXTENSION: i32 = 8;

/// It gets all of that where the second move would be this much of a surprise.
pub(super) const SURPRISE_FOR_FULL_EXTENSION: i32 = 512;

/// A position that has no move in the table matters less. Beyond this depth it loses that much.
pub(super) const DEPTH_FOR_A_FAVOURITE: i32 = 3 * PLY;
pub(super) const COST_OF_NO_FAVOURITE: i32 = 8;

/// How far an estimate is taken to be able to fall or rise with each ply, and to rise at once.
pub(super) const FALL_PER_PLY: i32 = 50;
pub(super) const RISE_PER_PLY: i32 = 148;
pub(super) const RISE_AT_ONCE: i32 = 50;

/// A move's first look loses this much depth for each unit of surprise, and this much for each
/// doubling of its rank times each doubling of the depth.
pub(super) const REDUCTION_BY_SURPRISE: i32 = 15;
pub(super) const REDUCTION_BY_RANK: i32 = 3;

/// A move is not tried if its first look would be less deep than this, or if it would be more
/// of a surprise than this.
pub(super) const LEAST_DEPTH: i32 = -28;
pub(super) const MOST_SURPRISE: i32 = 960;

/// How many moves are tried: this many, one more for so much depth, and more while all of them lose.
pub(super) const WIDTH: i32 = 4;
pub(super) const DEPTH_PER_WIDTH: i32 = 7;
pub(super) const WIDTH_IF_LOST: i32 = 12;

/// The search is surer of itself than self-play bears out, so its log-odds are scaled by this.
pub(super) const CONFIDENCE: f64 = 0.71;
pub(super) const CONFIDENCE_OF_THE_FIRST: f64 = 0.71;
