//! A set of small numbers, one bit each.

use std::array;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Shr, Sub};

use crate::cell::INDEX_COUNT;

/// A set of cells, each stored by its [`Cell::index`](crate::Cell::index).
pub(crate) type CellSet = BitSet<{ INDEX_COUNT.div_ceil(64) }>;

/// An iterator over the indices in a [`CellSet`].
pub(crate) type CellSetIter = BitSetIter<{ INDEX_COUNT.div_ceil(64) }>;

/// A set of numbers below `64 * WORDS`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct BitSet<const WORDS: usize>(pub [u64; WORDS]);

impl<const WORDS: usize> BitSet<WORDS> {
    pub const EMPTY: Self = Self([0; WORDS]);

    /// The set of `start + i` for each bit `i` of `word`.
    #[inline]
    pub fn from_word_at(word: u64, start: usize) -> Self {
        let shifted = u128::from(word) << (start % 64);
        Self(array::from_fn(|index| match index.wrapping_sub(start / 64) {
            0 => shifted as u64,
            1 => (shifted >> 64) as u64,
            _ => 0,
        }))
    }

    pub fn contains(&self, number: usize) -> bool {
        self.0[Self::word_of(number)] >> (number % 64) & 1 == 1
    }

    pub fn insert(&mut self, number: usize) {
        self.0[Self::word_of(number)] |= 1 << (number % 64);
    }

    pub fn remove(&mut self, number: usize) {
        self.0[Self::word_of(number)] &= !(1 << (number % 64));
    }

    pub fn toggle(&mut self, number: usize) {
        self.0[Self::word_of(number)] ^= 1 << (number % 64);
    }

    pub fn with(mut self, number: usize) -> Self {
        self.insert(number);
        self
    }

    pub fn without(mut self, number: usize) -> Self {
        self.remove(number);
        self
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().all(|&word| word == 0)
    }

    pub fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Returns `len().min(2)`. It is quicker than `len` where there is no instruction to count
    /// bits.
    pub fn len_up_to_two(&self) -> usize {
        let of_word =
            |&word: &u64| usize::from(word != 0) + usize::from(word & word.wrapping_sub(1) != 0);
        self.0.iter().map(of_word).sum::<usize>().min(2)
    }

    pub fn first(&self) -> Option<usize> {
        self.iter().next()
    }

    pub fn last(&self) -> Option<usize> {
        let word = self.0.iter().rposition(|&word| word != 0)?;
        Some(64 * word + self.0[word].ilog2() as usize)
    }

    /// The numbers, in rising order.
    pub fn iter(self) -> BitSetIter<WORDS> {
        BitSetIter { set: self, word: 0, left: self.0[0] }
    }

    /// The numbers below 64, as one bit each.
    pub fn first_word(self) -> u64 {
        self.0[0]
    }

    /// A hash that is quick, and not meant to resist an attacker.
    pub fn quick_hash(&self) -> u64 {
        self.0.iter().fold(0, |hash, word| mix_bits(hash ^ word))
    }

    /// The word that holds `number`. The special case lets a set of one word stay in a register.
    const fn word_of(number: usize) -> usize {
        if WORDS == 1 { 0 } else { number / 64 }
    }
}

/// An iterator over the numbers in a [`BitSet`], in rising order.
#[derive(Clone)]
pub(crate) struct BitSetIter<const WORDS: usize> {
    set: BitSet<WORDS>,
    /// The index of the current word.
    word: usize,
    /// The bits of that word that have not been returned yet.
    left: u64,
}

impl<const WORDS: usize> Iterator for BitSetIter<WORDS> {
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        while self.left == 0 {
            self.word += 1;
            self.left = *self.set.0.get(self.word)?;
        }
        let bit = self.left.trailing_zeros() as usize;
        self.left &= self.left - 1;
        Some(self.word * 64 + bit)
    }
}

impl<const WORDS: usize> FromIterator<usize> for BitSet<WORDS> {
    fn from_iter<I: IntoIterator<Item = usize>>(numbers: I) -> Self {
        numbers.into_iter().fold(Self::EMPTY, Self::with)
    }
}

impl<const WORDS: usize> BitAnd for BitSet<WORDS> {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl<const WORDS: usize> BitOr for BitSet<WORDS> {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl<const WORDS: usize> Sub for BitSet<WORDS> {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] & !other.0[word]))
    }
}

impl<const WORDS: usize> BitAndAssign for BitSet<WORDS> {
    fn bitand_assign(&mut self, other: Self) {
        *self = *self & other;
    }
}

impl<const WORDS: usize> BitOrAssign for BitSet<WORDS> {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

/// Lowers every number by `step`, which is from 1 to 63.
impl<const WORDS: usize> Shr<usize> for BitSet<WORDS> {
    type Output = Self;

    fn shr(self, step: usize) -> Self {
        let carry = |word: usize| self.0.get(word + 1).map_or(0, |next| next << (64 - step));
        Self(array::from_fn(|word| self.0[word] >> step | carry(word)))
    }
}

/// Spreads every bit of `word` over the whole word, for hashing.
pub(crate) fn mix_bits(word: u64) -> u64 {
    /// The multiplier of Fibonacci hashing: 2⁶⁴ divided by the golden ratio.
    const MULTIPLIER: u64 = 0x9e37_79b9_7f4a_7c15;
    let mut hash = word;
    for _ in 0..2 {
        hash = hash.wrapping_mul(MULTIPLIER);
        hash ^= hash >> 32;
    }
    hash
}
