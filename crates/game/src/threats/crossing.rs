//! The shapes of both players on the four lines that cross in one cell.

use std::sync::LazyLock;
use std::sync::atomic::{AtomicU8, Ordering::Relaxed};

use super::shape::Reach;
use super::{Shape, Threat};
use crate::Player;

/// Up to this length of line, there are few enough windows to remember their shapes.
const LONGEST_REMEMBERED: usize = 5;

/// A byte for each direction, with X's shape in its low half and O's in its high half.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Crossing(pub u32);

impl Crossing {
    /// Nothing can be made on a cell that is taken.
    pub const TAKEN: Self = Self(0);

    pub fn lines(self) -> [u8; 4] {
        self.0.to_le_bytes()
    }

    pub fn shapes(self, player: Player) -> [Shape; 4] {
        self.lines().map(|both| Shape::ALL[usize::from(both >> (4 * player as u8) & 0xf)])
    }

    /// Looks again along one direction. `usable` has a bit for each cell of the window that is
    /// empty or that player's own.
    #[inline]
    pub(super) fn with(self, direction: usize, usable: [u64; 2], reach: Reach) -> Self {
        let shift = 8 * direction;
        Self(self.0 & !(0xff << shift) | u32::from(both_shapes(usable, reach)) << shift)
    }

    pub fn threat(self, player: Player) -> Threat {
        let own = self.0 >> (4 * player as u32) & 0x0f0f_0f0f;
        THREATS[usize::from((own | own >> 12) as u16)]
    }

    /// Whether the cell shares a live line with a mark of either player.
    #[inline]
    pub fn is_in_play(self) -> bool {
        self.reaches(Shape::Two)
    }

    /// Whether either player would make `shape` or more. Adding what that lacks of 16 carries
    /// into the next half byte, for four shapes at a time.
    #[inline]
    pub(super) fn reaches(self, shape: Shape) -> bool {
        let carries = |shapes: u32| (shapes & 0x0f0f_0f0f) + (16 - shape as u32) * 0x0101_0101;
        (carries(self.0) | carries(self.0 >> 4)) & 0x1010_1010 != 0
    }
}

/// The threat of any four shapes, at four bits each.
static THREATS: LazyLock<[Threat; 1 << 16]> = LazyLock::new(|| {
    std::array::from_fn(|code| {
        Threat::of([0, 4, 8, 12].map(|shift| Shape::ALL[code >> shift & 0xf]))
    })
});

#[inline]
fn both_shapes([x, o]: [u64; 2], reach: Reach) -> u8 {
    /// Filled in as windows turn up. They hold complements, so that 0 means "not yet".
    static WITHOUT_MARGIN: [AtomicU8; 2 << (4 * LONGEST_REMEMBERED - 2)] =
        [const { AtomicU8::new(0) }; _];
    static WITH_MARGIN: [AtomicU8; 2 << (4 * LONGEST_REMEMBERED + 2)] =
        [const { AtomicU8::new(0) }; _];

    if reach.length > LONGEST_REMEMBERED {
        return work_out(x, o, reach);
    }
    let remembered: &[_] = if reach.margin == 0 { &WITHOUT_MARGIN } else { &WITH_MARGIN };
    // The leading 1 keeps the lengths apart.
    let width = 2 * reach.each_way() + 1;
    let slot = &remembered[((1 << width | x) << width | o) as usize];
    let mut complement = slot.load(Relaxed);
    if complement == 0 {
        complement = !work_out(x, o, reach);
        slot.store(complement, Relaxed);
    }
    !complement
}

#[cold]
fn work_out(x: u64, o: u64, reach: Reach) -> u8 {
    Shape::of(x & !o, x, reach) as u8 | (Shape::of(o & !x, o, reach) as u8) << 4
}
