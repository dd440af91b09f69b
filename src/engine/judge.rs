//! Keeps the network up to date with a search, with the processor's widest vector instructions.
//!
//! A move changes few cells, and many positions need no judging. So the judge remembers the last
//! grid that it saw, and works out again only the cells that differ.

use fearless_simd::{Level, Simd, dispatch, prelude::*, u32x16};

use super::network::{Features, Network, Summary, Sums};
use super::score::Score;
use crate::bits::{Bits, CellSet};
use crate::threats::{Crossing, Grid, PADDED_CELLS};
use crate::{Cell, Player};

pub(super) struct Judge<'a> {
    network: &'a Network,
    instructions: Level,
    seen: [u32; PADDED_CELLS],
    in_play: CellSet,
    features: Vec<Features>,
    sums: Sums,
    mover: Player,
    summary: Summary,
}

/// A move, and how far its appeal falls short of the most appealing one's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Move {
    pub surprise: i32,
    pub cell: Cell,
}

impl<'a> Judge<'a> {
    pub fn new(network: &'a Network) -> Self {
        Self {
            network,
            instructions: Level::new(),
            seen: [Crossing::TAKEN.0; _],
            in_play: CellSet::EMPTY,
            features: vec![Features::NONE; PADDED_CELLS],
            sums: [0; _],
            mover: Player::X,
            summary: [0.0; _],
        }
    }

    /// A guess at the score for the player to move.
    pub fn estimate(&mut self, grid: &Grid) -> Score {
        super::score::from_log_odds(dispatch!(self.instructions, simd => self.look(simd, grid)))
    }

    /// What `Grid::in_play` would say of the position last estimated, but at no cost.
    pub fn in_play(&self) -> CellSet {
        self.in_play
    }

    /// Fills `moves` with `cells`, in no order, as they look in the position last estimated.
    /// Those that would be more of a surprise than `most_surprise` are left out.
    pub fn rate(&self, cells: CellSet, most_surprise: i32, moves: &mut Vec<Move>) {
        // Apart, each compiles to much better code.
        let taste =
            dispatch!(self.instructions, _ => self.network.taste(&self.summary, self.mover));
        dispatch!(self.instructions, _ => self.rate_by(&taste, cells, most_surprise, moves));
    }

    #[inline(always)]
    fn look(&mut self, simd: impl Simd, grid: &Grid) -> f32 {
        let mut sums = self.sums;
        for index in differences(simd, &self.seen, grid.crossings()).iter() {
            let crossing = Crossing(grid.crossings()[index]);
            self.seen[index] = crossing.0;
            let mut new = Features::NONE;
            self.in_play.remove(index);
            if crossing.is_in_play() {
                new = self.network.features(crossing);
                self.in_play.insert(index);
            }
            let old = &mut self.features[index];
            for (i, sum) in sums.iter_mut().enumerate() {
                *sum = sum.wrapping_add_signed(new.0[i].wrapping_sub(old.0[i]));
            }
            *old = new;
        }
        (self.sums, self.mover) = (sums, grid.turn());
        self.summary = self.network.summary(&sums, self.mover);
        self.network.value(&self.summary)
    }

    #[inline(always)]
    fn rate_by(&self, taste: &Features, cells: CellSet, most_surprise: i32, moves: &mut Vec<Move>) {
        let mut most = i32::MIN;
        moves.clear();
        for index in cells.iter() {
            let appeal = self.features[index].appeal(taste);
            most = most.max(appeal);
            moves.push(Move { surprise: -appeal, cell: Cell::from_index(index) });
        }
        // Copying every move and counting only those kept needs no unpredictable branch.
        let mut kept = 0;
        for place in 0..moves.len() {
            let surprise = moves[place].surprise + most;
            moves[kept] = Move { surprise, ..moves[place] };
            kept += usize::from(surprise <= most_surprise);
        }
        moves.truncate(kept);
    }
}

#[inline(always)]
fn differences<S: Simd>(simd: S, a: &[u32; PADDED_CELLS], b: &[u32; PADDED_CELLS]) -> CellSet {
    const LANES: usize = 16;
    let mut words = [u64::MAX; _];
    for start in (0..PADDED_CELLS).step_by(LANES) {
        let a = u32x16::from_slice(simd, &a[start..start + LANES]);
        let b = u32x16::from_slice(simd, &b[start..start + LANES]);
        words[start / 64] ^= a.simd_eq(b).to_bitmask() << (start % 64);
    }
    Bits(words)
}
