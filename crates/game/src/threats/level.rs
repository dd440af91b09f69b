//! What a mark would threaten, along all four lines through its cell.

use super::shape::Shape;

/// How strong a threat a move makes, from weakest to strongest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum ThreatLevel {
    /// The move joins no other mark.
    None,
    /// The move joins other marks, but threatens nothing.
    Quiet,
    /// The move threatens to make a fork.
    OpenThree,
    /// The move makes two open threes.
    DoubleThree,
    /// The move has to be blocked at once.
    Four,
    /// A four that also builds along another line.
    FourAndMore,
    /// A four that also makes an open three.
    FourAndThree,
    /// The move leaves two cells to win on.
    Fork,
    /// The move completes a line.
    Win,
}

impl ThreatLevel {
    pub const COUNT: usize = Self::Win as usize + 1;

    /// Combines the shapes in the four directions. Only the best two matter.
    pub(super) fn from_shapes([a, b, c, d]: [Shape; 4]) -> Self {
        let best = a.max(b).max(c.max(d));
        let second = a.max(b).min(c.max(d)).max(a.min(b)).max(c.min(d));
        match best {
            Shape::Five => Self::Win,
            Shape::OpenFour => Self::Fork,
            Shape::Four if second == Shape::Four => Self::Fork,
            Shape::Four if second >= Shape::SplitThree => Self::FourAndThree,
            Shape::Four if second >= Shape::OpenTwo => Self::FourAndMore,
            Shape::Four => Self::Four,
            _ if second >= Shape::SplitThree => Self::DoubleThree,
            _ if best >= Shape::SplitThree => Self::OpenThree,
            _ if best >= Shape::Two => Self::Quiet,
            _ => Self::None,
        }
    }
}
