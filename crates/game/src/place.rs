//! The nine places of a 3×3 square, and sets of them.

use std::fmt;
use std::ops::{BitAnd, BitOr, Not, Sub};

use crate::Cell;
use crate::bits::CellSet;

/// One of the nine places in a 3×3 square. Under [`Rule::Ultimate`](crate::Rule::Ultimate) it names
/// a small board within the large one, or a cell within its small board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[allow(missing_docs)] // The names say it all.
pub enum Place {
    TopLeft,
    Top,
    TopRight,
    Left,
    Centre,
    Right,
    BottomLeft,
    Bottom,
    BottomRight,
}

impl Place {
    /// All places, in reading order.
    pub const ALL: [Self; 9] = {
        use Place::*;
        [TopLeft, Top, TopRight, Left, Centre, Right, BottomLeft, Bottom, BottomRight]
    };

    /// The place's name in JSON, such as `top-left`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::TopLeft => "top-left",
            Self::Top => "top",
            Self::TopRight => "top-right",
            Self::Left => "left",
            Self::Centre => "centre",
            Self::Right => "right",
            Self::BottomLeft => "bottom-left",
            Self::Bottom => "bottom",
            Self::BottomRight => "bottom-right",
        }
    }

    /// The row, from 0 at the top.
    pub const fn row(self) -> usize {
        self as usize / 3
    }

    /// The column, from 0 at the left.
    pub const fn column(self) -> usize {
        self as usize % 3
    }

    /// The cell of the 9×9 board that is at `place` within the small board at this place.
    pub const fn cell(self, place: Self) -> Cell {
        Cell::at(3 * self.row() + place.row(), 3 * self.column() + place.column())
    }

    /// The small board that holds `cell`, or `None` if that is off the 9×9 board.
    pub const fn of_board(cell: Cell) -> Option<Self> {
        if cell.row() < 9 && cell.column() < 9 {
            Some(Self::ALL[cell.row() / 3 * 3 + cell.column() / 3])
        } else {
            None
        }
    }

    /// Where `cell` is within its small board. A move there sends the other player to the small
    /// board in that place.
    pub const fn within_board(cell: Cell) -> Self {
        Self::ALL[cell.row() % 3 * 3 + cell.column() % 3]
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A set of places, with one bit for each, in reading order from the lowest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Places(u16);

/// The number of different sets of places.
const SETS: usize = 1 << 9;

/// The three rows, the three columns and the two diagonals. Each octal digit is a row.
const LINES: [u16; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];

/// What is looked up about a set, since computing it would take several times as long.
#[derive(Clone, Copy)]
struct Facts {
    len: u8,
    has_line: bool,
    completions: Places,
}

static FACTS: [Facts; SETS] = {
    let mut facts = [Facts { len: 0, has_line: false, completions: Places::NONE }; SETS];
    let mut set = 0;
    while set < SETS {
        facts[set].len = set.count_ones() as u8;
        let mut line = 0;
        while line < LINES.len() {
            let missing = LINES[line] & !(set as u16);
            match missing.count_ones() {
                0 => facts[set].has_line = true,
                1 => facts[set].completions.0 |= missing,
                _ => {}
            }
            line += 1;
        }
        set += 1;
    }
    facts
};

impl Places {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self(SETS as u16 - 1);

    /// Every set, in the order of `index`.
    pub fn all_sets() -> impl Iterator<Item = Self> {
        (0..SETS as u16).map(Self)
    }

    #[inline]
    pub const fn only(place: Place) -> Self {
        Self(1 << place as u16)
    }

    /// The set's number in tables, which is below 512.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize % SETS
    }

    #[inline]
    pub fn contains(self, place: Place) -> bool {
        !(self & Self::only(place)).is_empty()
    }

    #[inline]
    pub fn with(self, place: Place) -> Self {
        self | Self::only(place)
    }

    #[inline]
    pub fn without(self, place: Place) -> Self {
        self - Self::only(place)
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub fn len(self) -> usize {
        FACTS[self.index()].len.into()
    }

    #[inline]
    pub fn has_line(self) -> bool {
        FACTS[self.index()].has_line
    }

    /// The places outside the set that would complete a line.
    #[inline]
    pub fn completions(self) -> Self {
        FACTS[self.index()].completions
    }

    /// The lines that lie wholly within the set.
    pub fn lines(self) -> impl Iterator<Item = Self> {
        LINES.into_iter().map(Self).filter(move |&line| (line - self).is_empty())
    }

    /// The places of `cells`, which must all be on the 3×3 board.
    #[inline]
    pub fn of_three_by_three(cells: CellSet) -> Self {
        let row = |row| cells.first_word() >> (Cell::at(row, 0).index() - 3 * row);
        Self((row(0) | row(1) | row(2)) as u16) & Self::ALL
    }

    /// The cells at these places of a small board.
    #[inline]
    pub fn cells_in(self, board: Place) -> CellSet {
        let row = |row| u64::from(self.0 >> (3 * row) & 0o7) << Cell::at(row, 0).index();
        CellSet::from_word_at(row(0) | row(1) | row(2), board.cell(Place::TopLeft).index())
    }

    #[inline]
    pub fn first(self) -> Option<Place> {
        Place::ALL.get(self.0.trailing_zeros() as usize).copied()
    }

    /// The places, in reading order.
    #[inline]
    pub fn iter(mut self) -> impl Iterator<Item = Place> + Clone {
        std::iter::from_fn(move || {
            let first = self.first()?;
            self.0 &= self.0 - 1;
            Some(first)
        })
    }
}

impl BitAnd for Places {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Places {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for Places {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl Not for Places {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self::ALL - self
    }
}
