//! Finds disjoint pairs of cells, such that every line holds a pair.
//!
//! Lines that follow each other along a row, a column or a diagonal make a *run*, for which one
//! pair of their shared cells will do. Giving each run two cells is a bipartite matching, which is
//! found by augmenting paths. Where there is none, a run is split, so that each part gets a pair.
//!
//! Kuhn, "The Hungarian method for the assignment problem", Naval Research Logistics Quarterly 2,
//! 1955.

use crate::bits::BitSet;

/// The search gives up where there are more runs than this.
const MAX_RUNS: usize = 40;

/// The search gives up after splitting this many runs. It never undoes a split.
const MAX_SPLITS: usize = 12;

/// Consecutive lines along one row, column or diagonal, which a single pair of cells can block.
#[derive(Clone, Copy)]
struct Run<const WORDS: usize> {
    /// The index of the first line.
    start: u8,
    /// The index just past the last line.
    end: u8,
    /// The empty cells that lie on all of the lines.
    shared: BitSet<WORDS>,
    /// The shared cells that the run has been given so far, which are at most two.
    pair: BitSet<WORDS>,
}

/// What the search for an augmenting path has visited. If it fails, these runs have too few cells
/// between them.
struct Visited<const WORDS: usize> {
    runs: BitSet<1>,
    /// The usable cells that belong to none of the visited runs.
    outside: BitSet<WORDS>,
}

/// An assignment of disjoint pairs of cells to runs of lines, such that every line holds a pair.
#[derive(Clone)]
pub(super) struct Matching<'a, const WORDS: usize> {
    /// The empty cells of each line, in the order of [`Node::lines`](super::node::Node::lines).
    gaps: &'a [BitSet<WORDS>],
    runs: [Run<WORDS>; MAX_RUNS],
    run_count: usize,
    /// A bit for each run whose pair may be incomplete.
    unpaired: u64,
    /// The cells that pairs may be made of.
    usable: BitSet<WORDS>,
    /// The usable cells that are in no pair.
    free: BitSet<WORDS>,
    /// For each cell that is in a pair, the index of its run.
    owners: [[u8; 64]; WORDS],
}

impl<'a, const WORDS: usize> Matching<'a, WORDS> {
    /// Looks for pairs among the `usable` cells, for at most 255 lines whose empty cells are
    /// `gaps`. `None` does not prove that there are none.
    pub fn find(gaps: &'a [BitSet<WORDS>], usable: BitSet<WORDS>) -> Option<Self> {
        let runs = [Run { start: 0, end: 0, shared: BitSet::EMPTY, pair: BitSet::EMPTY }; _];
        let owners = [[0; _]; _];
        let mut matching =
            Self { gaps, runs, run_count: 0, unpaired: 0, usable, free: usable, owners };
        let mut start = 0;
        while start < gaps.len() {
            let mut shared = gaps[start];
            let mut end = start + 1;
            while end < gaps.len() && (shared & gaps[end]).len_up_to_two() == 2 {
                shared &= gaps[end];
                end += 1;
            }
            matching.add(Run {
                start: start as u8,
                end: end as u8,
                shared,
                pair: BitSet::EMPTY,
            })?;
            start = end;
        }
        if 2 * matching.run_count > usable.len() {
            return None;
        }
        matching.complete()?;
        Some(matching)
    }

    /// The cells of all the pairs.
    pub fn cells(&self) -> BitSet<WORDS> {
        self.usable - self.free
    }

    pub fn pairs(&self) -> Vec<BitSet<WORDS>> {
        self.runs[..self.run_count].iter().map(|run| run.pair).collect()
    }

    /// Repairs the matching to do without `cell`, which is in a pair. If that fails, the matching is
    /// of no more use.
    pub fn remove(&mut self, cell: usize) -> Option<()> {
        let run = self.owner(cell);
        self.usable.remove(cell);
        self.runs[run].pair.remove(cell);
        self.unpaired |= 1 << run;
        self.complete()
    }

    fn add(&mut self, run: Run<WORDS>) -> Option<()> {
        *self.runs.get_mut(self.run_count)? = run;
        self.unpaired |= 1 << self.run_count;
        self.run_count += 1;
        Some(())
    }

    fn owner(&self, cell: usize) -> usize {
        self.owners.as_flattened()[cell].into()
    }

    /// Gives every run its pair, or returns `None` if that fails.
    fn complete(&mut self) -> Option<()> {
        let mut splits_left = MAX_SPLITS;
        while self.unpaired != 0 {
            let run = self.unpaired.trailing_zeros() as usize;
            let mut visited = Visited { runs: BitSet::EMPTY, outside: self.usable };
            if self.runs[run].pair.len_up_to_two() == 2 {
                self.unpaired &= self.unpaired - 1;
            } else if !self.augment(run, &mut visited) {
                splits_left = splits_left.checked_sub(1)?;
                self.split(visited)?;
            }
        }
        Some(())
    }

    /// Gives `run` one more cell, and returns whether that succeeded. Of the free cells it takes
    /// the one furthest from the centre, which other runs are least likely to need.
    fn augment(&mut self, run: usize, visited: &mut Visited<WORDS>) -> bool {
        let free_cell = (self.runs[run].shared & self.free).last();
        let Some(cell) = free_cell.or_else(|| self.take_from_another_run(run, visited)) else {
            return false;
        };
        self.free.remove(cell);
        self.runs[run].pair.insert(cell);
        self.owners.as_flattened_mut()[cell] = run as u8;
        true
    }

    /// Finds a cell for `run` in the pair of another run that can get a replacement, and releases
    /// it.
    fn take_from_another_run(&mut self, run: usize, visited: &mut Visited<WORDS>) -> Option<usize> {
        let Run { shared, pair, .. } = self.runs[run];
        let wanted = (shared - pair) & visited.outside;
        visited.runs.insert(run);
        visited.outside = visited.outside - shared;
        for cell in wanted.iter() {
            let owner = self.owner(cell);
            if self.augment(owner, visited) {
                self.runs[owner].pair.remove(cell);
                return Some(cell);
            }
        }
        None
    }

    /// Splits one of the visited runs in two. It takes the split whose parts reach the most free
    /// cells, and then the most cells outside the visited runs.
    fn split(&mut self, Visited { runs, outside }: Visited<WORDS>) -> Option<()> {
        let mut best = None;
        let mut best_score = 0;
        for index in runs.iter() {
            let run = &self.runs[index];
            for middle in run.start + 1..run.end {
                let [first, second] =
                    [self.sub_run(run.start, middle), self.sub_run(middle, run.end)];
                let available = |cells| {
                    (first.shared & cells).len_up_to_two() + (second.shared & cells).len_up_to_two()
                };
                // The parts need four cells, and the split helps only if three can come from
                // outside.
                if available(outside) > 2 && (first.shared | second.shared).iter().nth(3).is_some()
                {
                    let score = 2 * available(self.free) + available(outside);
                    if score > best_score {
                        best_score = score;
                        best = Some((index, first, second));
                    }
                }
            }
        }
        let (index, first, second) = best?;
        self.free |= self.runs[index].pair;
        self.runs[index] = first;
        self.unpaired |= 1 << index;
        self.add(second)
    }

    fn sub_run(&self, start: u8, end: u8) -> Run<WORDS> {
        // What the first and the last line share lies on those between them too.
        let shared = self.usable & self.gaps[usize::from(start)] & self.gaps[usize::from(end - 1)];
        Run { start, end, shared, pair: BitSet::EMPTY }
    }
}

#[cfg(test)]
mod tests {
    use rand::seq::IteratorRandom;
    use rand::{RngExt, SeedableRng};

    use super::super::node::{Node, Role};
    use super::super::numbering::Numbering;
    use super::*;
    use crate::{Player, Position, Rules};

    /// Tries every pair for the first line that holds none yet.
    fn can_be_paired(lines: &[BitSet<1>], cells: BitSet<1>) -> bool {
        let Some(&line) = lines.iter().min_by_key(|&&line| (line & cells).len()) else {
            return true;
        };
        let candidates = Vec::from_iter((line & cells).iter());
        let mut pairs = candidates.iter().flat_map(|&a| candidates.iter().map(move |&b| (a, b)));
        pairs.any(|(a, b)| {
            let rest = lines.iter().filter(|line| !line.contains(a) || !line.contains(b));
            a < b && can_be_paired(&Vec::from_iter(rest.copied()), cells.without(a).without(b))
        })
    }

    #[test]
    fn a_naive_search_finds_a_pairing_among_the_cells_that_a_matching_takes() {
        let rules = Rules::new(7, 7, 5).unwrap();
        let mut rng = rand_pcg::Pcg64::seed_from_u64(1);
        let mut found = 0;
        let mut repaired = 0;
        for _ in 0..200 {
            let mut position = Position::new(rules);
            for _ in 0..rng.random_range(6..22) {
                let cell = position.legal_moves().choose(&mut rng);
                position = cell.map(|cell| position.after(cell)).unwrap_or(position);
            }
            let node = Node::<1>::new(&position, Player::X, &Numbering::new(rules));
            let lines = node.lines(Role::Attacker).iter();
            let gaps = Vec::from_iter(lines.map(|line| line.cells & node.empty));
            let Some(matching) = Matching::find(&gaps, node.empty) else { continue };
            let taken = matching.cells();
            assert!(can_be_paired(&gaps, taken), "{position}");
            found += 1;
            for lost in taken.iter() {
                let mut matching = matching.clone();
                if matching.remove(lost).is_some() {
                    assert!(can_be_paired(&gaps, matching.cells().without(lost)), "{position}");
                    repaired += 1;
                }
            }
        }
        assert!(found > 30 && repaired > 30, "{found} and {repaired}");
    }
}
