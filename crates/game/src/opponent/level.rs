//! The levels, by name and by number.

use std::cmp::Ordering;

/// How well the computer plays: one of four names, or a step of the [`LADDER`](Self::LADDER).
/// Levels compare by their strength on 15×15.
///
/// ```
/// # use noughts_game as noughts;
/// use noughts::{Level, Limit};
///
/// let cell = Level::Best.choose(&".X./.O./OXX".parse()?, 7, &Limit::none());
/// assert_eq!(cell.unwrap().to_string(), "1,3");
/// assert_eq!(Level::numbered(4), Some(Level::Four));
/// assert!(Level::Four < Level::Hard);
/// # Ok::<(), noughts::ParsePositionError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub enum Level {
    /// Like a small child: often sees its own win, and never the other side's.
    Easy,
    /// Takes wins and blocks threats, or in misère avoids a line, but does not look ahead.
    Medium,
    /// Rarely slips, yet can be beaten.
    Hard,
    /// Perfect wherever the solver can answer in time, and the full engine elsewhere. It is level 10.
    Best,
    /// Level 1: a small child, who overlooks most threats.
    One,
    /// Level 2.
    Two,
    /// Level 3.
    Three,
    /// Level 4.
    Four,
    /// Level 5.
    Five,
    /// Level 6.
    Six,
    /// Level 7.
    Seven,
    /// Level 8.
    Eight,
    /// Level 9: reads far ahead, and overlooks nothing that is on the board.
    Nine,
}

const BY_STRENGTH: [(Level, &str); 13] = [
    (Level::Easy, "easy"),
    (Level::One, "1"),
    (Level::Two, "2"),
    (Level::Three, "3"),
    (Level::Medium, "medium"),
    (Level::Four, "4"),
    (Level::Five, "5"),
    (Level::Six, "6"),
    (Level::Hard, "hard"),
    (Level::Seven, "7"),
    (Level::Eight, "8"),
    (Level::Nine, "9"),
    (Level::Best, "best"),
];

impl Level {
    /// Levels 1 to 10. Whoever usually beats one can hope to beat the next.
    pub const LADDER: [Self; 10] = {
        use Level::*;
        [One, Two, Three, Four, Five, Six, Seven, Eight, Nine, Best]
    };

    /// The level with this number, from 1 to 10.
    pub fn numbered(number: usize) -> Option<Self> {
        Self::LADDER.get(number.checked_sub(1)?).copied()
    }

    /// Its number, from 1 to 10. `Easy`, `Medium` and `Hard` stand between the steps, and have none.
    pub fn number(self) -> Option<usize> {
        Self::LADDER.iter().position(|&level| level == self).map(|place| place + 1)
    }

    fn place(self) -> usize {
        BY_STRENGTH.iter().take_while(|&&(level, _)| level != self).count()
    }
}

/// A level's name in flags and in saved games.
pub fn level_name(level: Level) -> &'static str {
    BY_STRENGTH[level.place()].1
}

impl Ord for Level {
    fn cmp(&self, other: &Self) -> Ordering {
        self.place().cmp(&other.place())
    }
}

impl PartialOrd for Level {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
