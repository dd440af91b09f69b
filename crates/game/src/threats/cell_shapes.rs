//! The shapes of both players on the four lines through one cell, packed into a word.

use std::sync::LazyLock;
use std::sync::atomic::{AtomicU8, Ordering::Relaxed};

use super::shape::LineSpec;
use super::{Shape, ThreatLevel};
use crate::Player;

/// Shapes are cached for lines up to this long. Longer ones have too many patterns.
const MAX_CACHED_LENGTH: usize = 5;

/// The low four bits of each byte, which hold X's shapes.
const LOW_NIBBLES: u32 = 0x0f0f_0f0f;

/// What a mark of either player on one empty cell would make along each of its four lines.
///
/// There is a byte for each direction, with X's shape in the low four bits and O's in the high
/// four.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct CellShapes(pub u32);

impl CellShapes {
    /// The value for a cell that is taken, where neither player can make anything.
    pub const TAKEN: Self = Self(0);

    /// The byte of each direction, which holds both players' shapes.
    pub fn bytes(self) -> [u8; 4] {
        self.0.to_le_bytes()
    }

    /// What `player` would make in each direction.
    pub fn of(self, player: Player) -> [Shape; 4] {
        self.bytes().map(|both| Shape::ALL[usize::from(both >> (4 * player as u8) & 0xf)])
    }

    /// Recomputes the shapes in one direction. For each player, `usable` has a bit for each cell
    /// within `spec.radius()` that is empty or their own.
    #[inline]
    pub(super) fn updated(self, direction: usize, usable: [u64; 2], spec: LineSpec) -> Self {
        let shift = 8 * direction;
        let other_directions = self.0 & !(0xff << shift);
        Self(other_directions | u32::from(cached_shapes(usable, spec)) << shift)
    }

    /// The threat that `player`'s four shapes make together.
    pub fn threat(self, player: Player) -> ThreatLevel {
        let own = self.0 >> (4 * player as u32) & LOW_NIBBLES;
        // The order of the shapes does not matter, so one shift packs them into 16 bits.
        THREAT_LEVELS[usize::from((own | own >> 12) as u16)]
    }

    /// Whether the cell is on a line that holds a player's mark and that they can still complete.
    #[inline]
    pub fn is_relevant(self) -> bool {
        self.has_at_least(Shape::Two)
    }

    /// Whether either player would make `shape` or a stronger one.
    #[inline]
    pub(super) fn has_at_least(self, shape: Shape) -> bool {
        // Adding 16 - shape sets bit 4 of a byte if it is at least `shape`, for four bytes at once.
        let carries = |shapes: u32| (shapes & LOW_NIBBLES) + (16 - shape as u32) * 0x0101_0101;
        (carries(self.0) | carries(self.0 >> 4)) & 0x1010_1010 != 0
    }
}

/// The threat level of any four shapes, indexed by those shapes at four bits each.
static THREAT_LEVELS: LazyLock<[ThreatLevel; 1 << 16]> = LazyLock::new(|| {
    std::array::from_fn(|index| {
        ThreatLevel::from_shapes([0, 4, 8, 12].map(|shift| Shape::ALL[index >> shift & 0xf]))
    })
});

/// Returns what `compute_shapes` does, from a cache that is filled as patterns turn up.
#[inline]
fn cached_shapes([x, o]: [u64; 2], spec: LineSpec) -> u8 {
    // The caches hold the complement of each answer, so that 0 can mean "not computed yet".
    static WITHOUT_MARGIN: [AtomicU8; 2 << (4 * MAX_CACHED_LENGTH - 2)] =
        [const { AtomicU8::new(0) }; _];
    static WITH_MARGIN: [AtomicU8; 2 << (4 * MAX_CACHED_LENGTH + 2)] =
        [const { AtomicU8::new(0) }; _];

    if spec.length > MAX_CACHED_LENGTH {
        return compute_shapes(x, o, spec);
    }
    let cache: &[_] = if spec.margin == 0 { &WITHOUT_MARGIN } else { &WITH_MARGIN };
    // The index starts with a 1, so that patterns of different widths never share a slot.
    let width = 2 * spec.radius() + 1;
    let slot = &cache[((1 << width | x) << width | o) as usize];
    let mut complement = slot.load(Relaxed);
    if complement == 0 {
        complement = !compute_shapes(x, o, spec);
        slot.store(complement, Relaxed);
    }
    !complement
}

/// Both players' shapes along one line as a byte, given the cells that X and O can use.
#[cold]
fn compute_shapes(x: u64, o: u64, spec: LineSpec) -> u8 {
    Shape::classify(x & !o, x, spec) as u8 | (Shape::classify(o & !x, o, spec) as u8) << 4
}
