//! What a mark would make along all four lines through its cell.

use std::sync::LazyLock;

use super::shape::Shape;

/// How hard a move presses, from least to most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Threat {
    /// The move joins no other mark.
    None,
    Quiet,
    OpenThree,
    DoubleThree,
    /// The move has to be blocked at once.
    Four,
    /// A four that also builds along another line.
    FourAndMore,
    FourAndThree,
    /// The move leaves two cells to win on.
    Fork,
    Win,
}

impl Threat {
    pub const COUNT: usize = Self::Win as usize + 1;

    fn of(mut shapes: [Shape; 4]) -> Self {
        shapes.sort();
        let [.., second, best] = shapes;
        match best {
            Shape::Five => Self::Win,
            Shape::OpenFour => Self::Fork,
            Shape::Four if second == Shape::Four => Self::Fork,
            Shape::Four if second >= Shape::OpenThree => Self::FourAndThree,
            Shape::Four if second >= Shape::OpenTwo => Self::FourAndMore,
            Shape::Four => Self::Four,
            _ if second >= Shape::OpenThree => Self::DoubleThree,
            _ if best >= Shape::OpenThree => Self::OpenThree,
            _ if best >= Shape::Started => Self::Quiet,
            _ => Self::None,
        }
    }
}

/// What one player would gain on one empty cell.
#[derive(Clone, Copy)]
pub(crate) struct Prospect {
    /// Exact: proofs rest on it.
    pub threat: Threat,
    /// A guess, used only to order moves and to judge positions.
    pub worth: i16,
}

impl Prospect {
    pub const NONE: Self = Self { threat: Threat::None, worth: 0 };

    fn of(shapes: [Shape; 4]) -> Self {
        let worths = shapes.map(worth);
        let sum: i32 = worths.iter().sum();
        // Games are won where lines cross, so each pair of shapes adds its product.
        let crossings = (sum * sum - worths.iter().map(|worth| worth * worth).sum::<i32>()) / 2;
        Self { threat: Threat::of(shapes), worth: (sum + crossings / 20) as i16 }
    }
}

/// Tuned by self-play on 15×15.
fn worth(shape: Shape) -> i32 {
    match shape {
        Shape::Dead => 0,
        Shape::Lone => 1,
        Shape::Started | Shape::Two => 2,
        Shape::OpenTwo => 3,
        Shape::WideTwo => 8,
        Shape::Three => 11,
        Shape::OpenThree => 32,
        Shape::WideThree => 39,
        Shape::Four => 67,
        Shape::OpenFour | Shape::Five => 144,
    }
}

/// The four shapes of a cell, four bits each.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Shapes(u16);

impl Shapes {
    pub fn with(self, direction: usize, shape: Shape) -> Self {
        let shift = 4 * direction;
        Self(self.0 & !(0xf << shift) | (shape as u16) << shift)
    }

    pub fn prospect(self) -> Prospect {
        static PROSPECTS: LazyLock<Vec<Prospect>> = LazyLock::new(|| {
            let prospect = |code: usize| {
                let shape =
                    |direction: usize| Shape::ALL.get(code >> (4 * direction) & 0xf).copied();
                Some(Prospect::of([shape(0)?, shape(1)?, shape(2)?, shape(3)?]))
            };
            (0..1 << 16).map(|code| prospect(code).unwrap_or(Prospect::NONE)).collect()
        });
        PROSPECTS[usize::from(self.0)]
    }
}
