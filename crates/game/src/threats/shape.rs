//! What a mark would make along one line.

/// What a mark would make along one line. The names are those of five in a row: for any
/// length, a four is one mark short of a win, a three two marks, and a two three marks or more.
///
/// An *open* shape can grow into an open four, which has two ways to win. A *wide* one
/// can do so in more than one place.
///
/// All that reads a shape asks only what it can become. So the rule of exactly five changes how
/// [`of`](Self::of) sees a window, and no shape's meaning.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Shape {
    /// No line fits here any more.
    Dead,
    /// A line fits, and the mark would be its first, however few more a short line needs.
    Lone,
    OpenLone,
    WideLone,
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

/// The cells that decide a shape.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Reach {
    /// Of a line.
    pub length: usize,
    /// 1 where a line must not be longer, so that the cells beyond its ends matter too; else 0.
    pub margin: usize,
}

impl Reach {
    /// How many cells that is on each side.
    pub const fn each_way(self) -> usize {
        self.length - 1 + self.margin
    }
}

impl Shape {
    pub const ALL: [Self; 16] = {
        use Shape::*;
        [
            Dead,
            Lone,
            OpenLone,
            WideLone,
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

    /// About doubles with each step towards a win.
    pub fn weight(self) -> i32 {
        match self {
            Self::Dead => 0,
            Self::Lone | Self::OpenLone | Self::WideLone => 1,
            Self::Two => 2,
            Self::OpenTwo => 4,
            Self::WideTwo | Self::WidestTwo | Self::BrokenThree | Self::Three => 8,
            Self::SplitThree | Self::OpenThree | Self::WideThree => 32,
            Self::Four => 64,
            Self::OpenFour | Self::Five => 128,
        }
    }

    /// The shape made in the middle of the cells in `reach`, one bit each.
    /// `usable` holds the cells that are empty or the player's own.
    pub fn of(own: u64, usable: u64, reach: Reach) -> Self {
        let (length, margin) = (reach.length, reach.margin);
        let beyond_ends = if margin == 0 { 0 } else { 1 | 1 << (length + 1) };
        let would_be_too_long = |start: usize| own >> start & beyond_ends != 0;
        let (own, usable) = (own >> margin | 1 << (length - 1), usable >> margin);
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
        let is_lone = missing as usize == length - 1;
        match (missing, open_spans) {
            (_, 0) if is_lone => Self::Lone,
            (_, 1 | 2) if is_lone => Self::OpenLone,
            _ if is_lone => Self::WideLone,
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
            ("....?....", Shape::WideLone),
            ("..O.?....", Shape::OpenLone),
            ("...O?....", Shape::Lone),
            (".OXX?XO..", Shape::Dead),
        ] {
            assert_eq!(seen(line, 0), shape, "{line}");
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
            assert_eq!(seen(line, 1), shape, "{line}");
        }
    }

    fn seen(line: &str, margin: usize) -> Shape {
        let bits = |letters: &str| {
            line.chars().fold(0, |bits, letter| bits << 1 | u64::from(letters.contains(letter)))
        };
        Shape::of(bits("X"), bits("X?."), Reach { length: 5, margin })
    }
}
