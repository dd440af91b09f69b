//! The ten levels, by number and by name.

/// How well the computer plays, from level 1 to level 10. Levels 1, 4, 7 and 10 also have a name.
///
/// ```
/// # use noughts_game as noughts;
/// use noughts::{Level, Limit};
///
/// let cell = Level::Best.choose(&".X./.O./OXX".parse()?, 7, &Limit::none());
/// assert_eq!(cell.unwrap().to_string(), "1,3");
/// assert_eq!(Level::numbered(4), Some(Level::Medium));
/// assert!(Level::Six < Level::Hard);
/// # Ok::<(), noughts::ParsePositionError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Level {
    /// Level 1 overlooks most threats.
    Easy = 1,
    /// Level 2.
    Two,
    /// Level 3.
    Three,
    /// Level 4 seldom overlooks a threat, but rarely looks ahead.
    Medium,
    /// Level 5.
    Five,
    /// Level 6.
    Six,
    /// Level 7 looks a move or two ahead. It seldom makes a mistake, yet can be beaten.
    Hard,
    /// Level 8.
    Eight,
    /// Level 9.
    Nine,
    /// Level 10 is perfect wherever the solver answers in time, and uses the engine elsewhere.
    Best,
}

impl Level {
    /// All levels, from 1 to 10.
    pub const LADDER: [Self; 10] = {
        use Level::*;
        [Easy, Two, Three, Medium, Five, Six, Hard, Eight, Nine, Best]
    };

    /// The level with this number, from 1 to 10.
    pub fn numbered(number: usize) -> Option<Self> {
        Self::LADDER.get(number.checked_sub(1)?).copied()
    }

    /// The level's number, from 1 to 10.
    pub fn number(self) -> usize {
        self as usize
    }

    /// How the level is written in options, links and saved games: `easy`, `medium`, `hard` or
    /// `best`, or else its number.
    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Two => "2",
            Self::Three => "3",
            Self::Medium => "medium",
            Self::Five => "5",
            Self::Six => "6",
            Self::Hard => "hard",
            Self::Eight => "8",
            Self::Nine => "9",
            Self::Best => "best",
        }
    }
}
