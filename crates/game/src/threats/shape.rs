//! What a mark would make along one line.

/// What a mark would make along one line. The names are those of five in a row: for any
/// length, a four is one mark short of a win, a three two marks, and a two three marks or more.
///
/// An *open* shape can grow into an open four, which has two ways to win. A *wide* one
/// can do so in more than one place.
///
/// A shape says what a line can become, so it means the same under every rule. Under `Exact`, a
/// window that would be part of an overline simply does not count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Shape {
    /// No line fits here any more.
    Dead,
    /// A line fits, and this mark would be the first in it.
    One,
    OpenOne,
    WideOne,
    Two,
    OpenTwo,
    WideTwo,
    WidestTwo,
    /// A closed three that has a gap between its marks.
    BrokenThree,
    Three,
    /// An open three that has a gap between its marks.
    SplitThree,
    OpenThree,
    WideThree,
    Four,
    OpenFour,
    Five,
}

/// What counts as a winning line, which decides how many cells a shape depends on.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct LineSpec {
    /// The number of marks in a winning line.
    pub length: usize,
    /// How many cells beyond each end of a line matter: 1 if an overline does not count, else 0.
    pub margin: usize,
}

impl LineSpec {
    /// How many cells on each side of a mark can affect its shape.
    pub const fn radius(self) -> usize {
        self.length - 1 + self.margin
    }
}

impl Shape {
    /// Every shape, at the index of its discriminant.
    pub const ALL: [Self; 16] = {
        use Shape::*;
        [
            Dead,
            One,
            OpenOne,
            WideOne,
            Two,
            OpenTwo,
            WideTwo,
            WidestTwo,
            BrokenThree,
            Three,
            SplitThree,
            OpenThree,
            WideThree,
            Four,
            OpenFour,
            Five,
        ]
    };

    /// A rough score for the shape, which about doubles with each step towards a win.
    pub fn weight(self) -> i32 {
        match self {
            Self::Dead => 0,
            Self::One | Self::OpenOne | Self::WideOne => 1,
            Self::Two => 2,
            Self::OpenTwo => 4,
            Self::WideTwo | Self::WidestTwo | Self::BrokenThree | Self::Three => 8,
            Self::SplitThree | Self::OpenThree | Self::WideThree => 32,
            Self::Four => 64,
            Self::OpenFour | Self::Five => 128,
        }
    }

    /// The shape that a mark would make in the middle of a row of `2 * spec.radius() + 1` cells.
    /// `own` has a bit for each of the player's marks, and `usable` also for each empty cell.
    pub fn classify(own: u64, usable: u64, spec: LineSpec) -> Self {
        let length = spec.length;
        let margin = spec.margin;
        let beyond_ends = if margin == 0 { 0 } else { 1 | 1 << (length + 1) };
        let would_be_too_long = |start: usize| own >> start & beyond_ends != 0;
        let (own, usable) = (own >> margin | 1 << (length - 1), usable >> margin);
        // The empty cells of the window that begins at `start`, if it can still become a line.
        let gaps_at = |start: usize| {
            let window = ((1 << length) - 1) << start;
            (window & !usable == 0 && !would_be_too_long(start)).then_some(window & !own)
        };
        let windows = (0..length).filter_map(gaps_at);
        let Some(missing) = windows.clone().map(u64::count_ones).min() else { return Self::Dead };
        let nearest = windows.filter(|gaps| gaps.count_ones() == missing);
        let nearest_gaps = nearest.fold(0, |all, gaps| all | gaps);

        // Two windows side by side with the same marks leave both ends open.
        let open_spans = (1..length)
            .filter(|&start| own >> (start - 1) & 1 == 0)
            .filter_map(|start| gaps_at(start - 1).zip(gaps_at(start)))
            .filter(|(left, right)| left.count_ones() == missing && right.count_ones() == missing)
            .count();
        let in_a_row =
            (own >> (length - 1)).trailing_ones() + (own << (65 - length)).leading_ones();
        let has_gap = in_a_row + missing < length as u32;
        let is_single = missing as usize == length - 1;
        match (missing, open_spans) {
            (_, 0) if is_single => Self::One,
            (_, 1 | 2) if is_single => Self::OpenOne,
            _ if is_single => Self::WideOne,
            (0, _) => Self::Five,
            (1, _) if nearest_gaps.count_ones() > 1 => Self::OpenFour,
            (1, _) => Self::Four,
            (2, 0) if has_gap => Self::BrokenThree,
            (2, 0) => Self::Three,
            (2, 1) if has_gap => Self::SplitThree,
            (2, 1) => Self::OpenThree,
            (2, _) => Self::WideThree,
            (3, 1) => Self::OpenTwo,
            (3, 2) => Self::WideTwo,
            (3, 3..) => Self::WidestTwo,
            _ => Self::Two,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shapes_have_their_usual_names() {
        for (line, shape) in [
            ("..XX?XX..", Shape::Five),
            ("..XX?X...", Shape::OpenFour),
            ("X.XX?.X..", Shape::OpenFour),
            (".OXX?X...", Shape::Four),
            ("..XX?.X..", Shape::Four),
            ("...X?X...", Shape::WideThree),
            (".O.X?X...", Shape::OpenThree),
            ("...X?.X..", Shape::SplitThree),
            (".O.X?X.O.", Shape::Three),
            ("..OX?.X..", Shape::BrokenThree),
            ("...X?....", Shape::WidestTwo),
            ("..X.?....", Shape::WideTwo),
            (".X..?....", Shape::OpenTwo),
            ("..OX?....", Shape::Two),
            ("....?....", Shape::WideOne),
            ("..O.?....", Shape::OpenOne),
            ("...O?....", Shape::One),
            (".OXX?XO..", Shape::Dead),
        ] {
            assert_eq!(classify(line, 0), shape, "{line}");
        }
    }

    #[test]
    fn under_exact_a_line_that_would_be_too_long_is_no_line() {
        for (line, shape) in [
            ("...XX?XX...", Shape::Five),
            ("..XXX?XX...", Shape::Dead),
            ("XXXXX?.....", Shape::Dead),
            (".X.XX?X....", Shape::Four),
            ("...XX?X.X..", Shape::Four),
            (".X.XX?X.X..", Shape::Dead),
        ] {
            assert_eq!(classify(line, 1), shape, "{line}");
        }
    }

    fn classify(line: &str, margin: usize) -> Shape {
        let bits = |letters: &str| {
            line.chars().fold(0, |bits, letter| bits << 1 | u64::from(letters.contains(letter)))
        };
        Shape::classify(bits("X"), bits("X?."), LineSpec { length: 5, margin })
    }
}
