//! Finds disjoint pairs of cells, such that every line holds a pair.
//!
//! Lines that follow each other along a row, a column or a diagonal make a *run*, for which one
//! pair of their shared cells will do. Giving each run two cells is a bipartite matching, which is
//! found by augmenting paths. Where there is none, a run is cut in two, so that it can move apart.
//!
//! Kuhn, "The Hungarian method for the assignment problem", Naval Research Logistics Quarterly 2, 1955.

use crate::bits::Bits;

const MOST_RUNS: usize = 40;

/// A cut is never taken back, and the search gives up after this many.
const MOST_CUTS: usize = 12;

#[derive(Clone, Copy)]
struct Run<const WORDS: usize> {
    /// The numbers of its lines.
    start: u8,
    end: u8,
    shared: Bits<WORDS>,
    /// Up to two of the shared cells.
    pair: Bits<WORDS>,
}

/// How far the search for a cell has come. If it fails, these runs have too few cells between them.
struct Crowd<const WORDS: usize> {
    runs: Bits<1>,
    /// The usable cells that none of them shares.
    outside: Bits<WORDS>,
}

#[derive(Clone)]
pub(super) struct Matching<'a, const WORDS: usize> {
    /// The empty cells of each line, in the order of [`Node::lines`](super::node::Node::lines).
    gaps: &'a [Bits<WORDS>],
    runs: [Run<WORDS>; MOST_RUNS],
    run_count: usize,
    /// One bit for each run that may lack a cell.
    needy: u64,
    usable: Bits<WORDS>,
    /// The usable cells that are in no pair.
    free: Bits<WORDS>,
    /// For each of the other usable cells, its run.
    owners: [[u8; 64]; WORDS],
}

impl<'a, const WORDS: usize> Matching<'a, WORDS> {
    /// Pairs among the `usable` cells, for at most 255 lines. `None` proves nothing.
    pub fn find(gaps: &'a [Bits<WORDS>], usable: Bits<WORDS>) -> Option<Self> {
        let runs = [Run { start: 0, end: 0, shared: Bits::EMPTY, pair: Bits::EMPTY }; _];
        let owners = [[0; _]; _];
        let mut matching =
            Self { gaps, runs, run_count: 0, needy: 0, usable, free: usable, owners };
        let mut start = 0;
        while start < gaps.len() {
            let (mut shared, mut end) = (gaps[start], start + 1);
            while end < gaps.len() && (shared & gaps[end]).len_up_to_two() == 2 {
                shared &= gaps[end];
                end += 1;
            }
            matching.add(Run { start: start as u8, end: end as u8, shared, pair: Bits::EMPTY })?;
            start = end;
        }
        if 2 * matching.run_count > usable.len() {
            return None;
        }
        matching.complete()?;
        Some(matching)
    }

    /// The usable cells that are in no pair.
    pub fn free(&self) -> Bits<WORDS> {
        self.free
    }

    /// As [`free`](Self::free), for a matching that does without `cell`, which is in a pair here.
    pub fn free_after_losing(&self, cell: usize) -> Option<Bits<WORDS>> {
        let (mut mended, run) = (self.clone(), self.owner(cell));
        mended.usable.remove(cell);
        mended.runs[run].pair.remove(cell);
        mended.needy |= 1 << run;
        mended.complete()?;
        Some(mended.free)
    }

    fn add(&mut self, run: Run<WORDS>) -> Option<()> {
        *self.runs.get_mut(self.run_count)? = run;
        self.needy |= 1 << self.run_count;
        self.run_count += 1;
        Some(())
    }

    fn owner(&self, cell: usize) -> usize {
        self.owners.as_flattened()[cell].into()
    }

    /// Gives every run its pair.
    fn complete(&mut self) -> Option<()> {
        let mut cuts_left = MOST_CUTS;
        while self.needy != 0 {
            let run = self.needy.trailing_zeros() as usize;
            let mut crowd = Crowd { runs: Bits::EMPTY, outside: self.usable };
            if self.runs[run].pair.len_up_to_two() == 2 {
                self.needy &= self.needy - 1;
            } else if !self.give_a_cell(run, &mut crowd) {
                cuts_left = cuts_left.checked_sub(1)?;
                self.cut(crowd)?;
            }
        }
        Some(())
    }

    /// A free cell, or one of a run that can be given another in turn. Outer cells are the least wanted.
    fn give_a_cell(&mut self, run: usize, crowd: &mut Crowd<WORDS>) -> bool {
        let Run { shared, pair, .. } = self.runs[run];
        let Some(cell) = (shared & self.free).last().or_else(|| {
            let wanted = (shared - pair) & crowd.outside;
            *crowd = Crowd { runs: crowd.runs.with(run), outside: crowd.outside - shared };
            wanted.iter().find(|&cell| {
                let owner = self.owner(cell);
                let is_replaced = self.give_a_cell(owner, crowd);
                if is_replaced {
                    self.runs[owner].pair.remove(cell);
                }
                is_replaced
            })
        }) else {
            return false;
        };
        self.free.remove(cell);
        self.runs[run].pair.insert(cell);
        self.owners.as_flattened_mut()[cell] = run as u8;
        true
    }

    /// Cuts the run of the crowd whose parts reach the most free cells, and then the most outside it.
    fn cut(&mut self, Crowd { runs, outside }: Crowd<WORDS>) -> Option<()> {
        let mut best = (0, None);
        for number in runs.iter() {
            let run = &self.runs[number];
            for middle in run.start + 1..run.end {
                let parts = [self.run_of(run.start, middle), self.run_of(middle, run.end)];
                let among = |cells| parts.map(|part| (part.shared & cells).len_up_to_two());
                let among = |cells| among(cells).iter().sum::<usize>();
                // The two parts need four cells, of which fewer than two must be crowded.
                if among(outside) > 2 && (parts[0].shared | parts[1].shared).iter().nth(3).is_some()
                {
                    let score = 2 * among(self.free) + among(outside);
                    if score > best.0 {
                        best = (score, Some((number, parts)));
                    }
                }
            }
        }
        let (number, [first, second]) = best.1?;
        self.free |= self.runs[number].pair;
        self.runs[number] = first;
        self.needy |= 1 << number;
        self.add(second)
    }

    fn run_of(&self, start: u8, end: u8) -> Run<WORDS> {
        // What the first and the last line share lies on those between them too.
        let shared = self.usable & self.gaps[usize::from(start)] & self.gaps[usize::from(end - 1)];
        Run { start, end, shared, pair: Bits::EMPTY }
    }
}

#[cfg(test)]
mod tests {
    use rand::seq::IteratorRandom;
    use rand::{RngExt, SeedableRng};

    use super::super::node::{Node, Side};
    use super::super::numbering::Numbering;
    use super::*;
    use crate::{Player, Position, Rules};

    /// Tries every pair for the first line that holds none yet.
    fn can_be_paired(lines: &[Bits<1>], cells: Bits<1>) -> bool {
        let Some(&line) = lines.iter().min_by_key(|&&line| (line & cells).len()) else {
            return true;
        };
        let choices = Vec::from_iter((line & cells).iter());
        let mut pairs = choices.iter().flat_map(|&a| choices.iter().map(move |&b| (a, b)));
        pairs.any(|(a, b)| {
            let rest = lines.iter().filter(|line| !line.contains(a) || !line.contains(b));
            a < b && can_be_paired(&Vec::from_iter(rest.copied()), cells.without(a).without(b))
        })
    }

    #[test]
    fn a_naive_search_finds_a_pairing_among_the_cells_that_a_matching_takes() {
        let rules = Rules::new(7, 7, 5).unwrap();
        let mut rng = rand_pcg::Pcg64::seed_from_u64(1);
        let (mut found, mut mended) = (0, 0);
        for _ in 0..200 {
            let mut position = Position::new(rules);
            for _ in 0..rng.random_range(6..22) {
                let cell = position.legal_moves().choose(&mut rng);
                position = cell.map(|cell| position.after(cell)).unwrap_or(position);
            }
            let node = Node::<1>::new(&position, Player::X, &Numbering::new(rules));
            let lines = node.lines(Side::Attacker).iter();
            let gaps = Vec::from_iter(lines.map(|line| line.cells & node.empty));
            let Some(matching) = Matching::find(&gaps, node.empty) else { continue };
            let taken = node.empty - matching.free();
            assert!(can_be_paired(&gaps, taken), "{position}");
            found += 1;
            for lost in taken.iter() {
                if let Some(free) = matching.free_after_losing(lost) {
                    assert!(can_be_paired(&gaps, node.empty.without(lost) - free), "{position}");
                    mended += 1;
                }
            }
        }
        assert!(found > 30 && mended > 30, "{found} and {mended}");
    }
}
