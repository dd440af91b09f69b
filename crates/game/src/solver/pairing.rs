//! Pairing defences.
//!
//! If each of the attacker's lines holds one of a set of disjoint pairs of empty cells,
//! the defender answers every move with its partner, and no line is ever completed.
//!
//! Hales and Jewett, "Regularity and positional games", Transactions of the AMS 106, 1963.

use fearless_simd::{Level, Simd, dispatch};

use super::node::{Line, Node, Side};
use crate::bits::Bits;
use crate::cell::MAX_SIDE;

/// One bit for each of the attacker's lines.
type LineSet = u64;

/// How often the search may go back to try a second-best pair.
const RETRIES: u32 = 40;

/// In judging a pair, a line that it serves makes up for this many that it takes a cell from.
const WORTH_OF_SERVING: i32 = 4;

/// Binary digits enough to count the cells of the longest line.
const DIGITS: usize = MAX_SIDE.ilog2() as usize + 1;

/// With the attacker to move: the cells of a pairing, if a short search finds one.
/// `None` proves nothing.
#[inline(never)] // Its array would swell every frame of a deep search.
pub(super) fn defence<const WORDS: usize>(node: &Node<WORDS>) -> Option<Bits<WORDS>> {
    let lines = node.lines(Side::Attacker);
    if lines.len() >= LineSet::BITS as usize || lines.iter().any(|line| line.missing < 2) {
        return None;
    }
    let mut through = [[0; 64]; WORDS];
    let mut counts = FreeCounts::default();
    for (number, line) in lines.iter().enumerate() {
        counts.set(number, line.missing);
        for cell in (line.cells & node.empty).iter() {
            through.as_flattened_mut()[cell] |= 1 << number;
        }
    }
    let mut search = Search { lines, through: through.as_flattened(), retries: RETRIES, stuck: 0 };
    // Much of this is counting bits, which all but the oldest processors do in one instruction.
    let all = (1 << lines.len()) - 1;
    let unused = dispatch!(Level::new(), simd => search.pair(simd, all, node.empty, counts))?;
    Some(node.empty - unused)
}

struct Search<'a, const WORDS: usize> {
    lines: &'a [Line<WORDS>],
    /// The lines through each cell.
    through: &'a [LineSet],
    retries: u32,
    /// The lines that were left without a pair on an earlier try.
    stuck: LineSet,
}

impl<const WORDS: usize> Search<'_, WORDS> {
    /// Finds pairs among the `free` cells for the `open` lines, and returns the cells left.
    fn pair(
        &mut self,
        simd: impl Simd,
        open: LineSet,
        free: Bits<WORDS>,
        counts: FreeCounts,
    ) -> Option<Bits<WORDS>> {
        simd.vectorize(
            #[inline(always)]
            || self.pair_hardest(simd, open, free, counts),
        )
    }

    #[inline(always)]
    fn pair_hardest(
        &mut self,
        simd: impl Simd,
        open: LineSet,
        free: Bits<WORDS>,
        counts: FreeCounts,
    ) -> Option<Bits<WORDS>> {
        if open == 0 {
            return Some(free);
        }
        let hardest = self.hardest(open, counts);
        let pairs = self.two_best_pairs(self.lines[hardest].cells & free, open, counts);
        self.stuck |= LineSet::from(pairs[0].is_none()) << hardest;
        for (rank, (a, b)) in pairs.into_iter().flatten().enumerate() {
            if rank > 0 {
                self.retries = self.retries.checked_sub(1)?;
            }
            let open = open & !(self.through[a] & self.through[b]);
            let counts = counts.less_one(self.through[a]).less_one(self.through[b]);
            if let Some(unused) = self.pair(simd, open, free.without(a).without(b), counts) {
                return Some(unused);
            }
        }
        None
    }

    /// The line to serve next: one that is running out of cells, or one that was stuck before,
    /// or else the most central, since that is where lines crowd each other.
    #[inline(always)]
    fn hardest(&self, open: LineSet, counts: FreeCounts) -> usize {
        let lines = if open & counts.below_four() == 0 { open } else { counts.fewest(open) };
        let lines = if lines & self.stuck == 0 { lines } else { lines & self.stuck };
        lines.trailing_zeros() as usize
    }

    /// A good pair serves many lines, and takes cells from few others.
    #[inline(always)]
    fn two_best_pairs(
        &self,
        cells: Bits<WORDS>,
        open: LineSet,
        counts: FreeCounts,
    ) -> [Option<(usize, usize)>; 2] {
        let with_no_spare = open & counts.two();
        let mut best = [(i32::MIN, None); 2];
        let mut rest = cells.iter();
        while let Some(a) = rest.next() {
            for b in rest.clone() {
                let served = self.through[a] & self.through[b] & open;
                let robbed = (self.through[a] ^ self.through[b]) & open;
                if robbed & with_no_spare != 0 {
                    continue;
                }
                let score =
                    WORTH_OF_SERVING * served.count_ones() as i32 - robbed.count_ones() as i32;
                if score > best[0].0 {
                    best = [(score, Some((a, b))), best[0]];
                } else if score > best[1].0 {
                    best[1] = (score, Some((a, b)));
                }
            }
        }
        best.map(|(_, pair)| pair)
    }
}

/// Bit-sliced counters of each line's free cells: one set for each binary digit,
/// so that all lines are counted down and compared at once.
#[derive(Clone, Copy, Default)]
struct FreeCounts([LineSet; DIGITS]);

impl FreeCounts {
    fn set(&mut self, line: usize, count: u8) {
        for (digit, lines) in self.0.iter_mut().enumerate() {
            *lines |= LineSet::from(count >> digit & 1) << line;
        }
    }

    fn less_one(mut self, mut borrowing: LineSet) -> Self {
        for digit in &mut self.0 {
            *digit ^= borrowing;
            borrowing &= *digit;
        }
        self
    }

    fn below_four(&self) -> LineSet {
        self.0[2..].iter().fold(LineSet::MAX, |lines, digit| lines & !digit)
    }

    fn two(&self) -> LineSet {
        self.below_four() & self.0[1] & !self.0[0]
    }

    fn fewest(&self, among: LineSet) -> LineSet {
        let narrow = |among: LineSet, digit: &LineSet| match among & !digit {
            0 => among,
            lower => lower,
        };
        self.0.iter().rev().fold(among, narrow)
    }
}
