//! Points with up to two decimals, as teachers give them and gradebooks hold them.

use std::ops::Add;

use noughts_i18n::{Lang, say};

/// A number of points, stored in hundredths so that sums and comparisons are exact.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Points(u64);

impl Points {
    pub const ZERO: Self = Self(0);

    pub fn whole(points: u32) -> Self {
        Self(u64::from(points) * 100)
    }

    /// Parses a number without a sign, with a decimal point or comma. Further decimals are rounded.
    pub fn parse(text: &str) -> Option<Self> {
        const LIMIT: f64 = 1e7;
        let text = text.trim().replace(',', ".");
        if !text.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.') {
            return None;
        }
        let number: f64 = text.parse().ok()?;
        (number < LIMIT).then(|| Self((number * 100.0).round() as u64))
    }

    /// Converts points out of `from`, which is not zero, to points out of `to`.
    pub fn rescaled(self, from: Self, to: Self) -> Self {
        Self((self.0 * to.0 + from.0 / 2) / from.0)
    }

    /// Returns the mean to one decimal, or `None` if there are no numbers.
    pub fn mean(all: &[Self]) -> Option<Self> {
        let (sum, count) = (all.iter().map(|points| points.0).sum::<u64>(), all.len() as u64);
        let tenths = (sum + 5 * count).checked_div(10 * count)?;
        Some(Self(tenths * 10))
    }

    /// Writes the number with as few decimals as it needs.
    pub fn written(self, decimal_sign: &str) -> String {
        match (self.0 / 100, self.0 % 100) {
            (whole, 0) => whole.to_string(),
            (whole, part) if part % 10 == 0 => format!("{whole}{decimal_sign}{}", part / 10),
            (whole, part) => format!("{whole}{decimal_sign}{part:02}"),
        }
    }

    /// Writes what has to be added to `earlier` to get this number, with its sign.
    pub fn change_from(self, earlier: Self, lang: Lang) -> String {
        let sign = if self < earlier { '-' } else { '+' };
        format!("{sign}{}", Self(self.0.abs_diff(earlier.0)).in_words(lang))
    }

    pub fn in_words(self, lang: Lang) -> String {
        self.written(&say!(lang, "grade-decimal-sign"))
    }
}

impl Add for Points {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

#[cfg(test)]
mod tests {
    use super::Points;

    #[test]
    fn only_a_plain_number_is_read() {
        let read = |text| Points::parse(text).map(|points| points.written("."));
        for (text, number) in
            [(" 7,50 ", "7.5"), ("13.3333", "13.33"), ("0.05", "0.05"), ("20.00", "20")]
        {
            assert_eq!(read(text).as_deref(), Some(number));
        }
        for text in ["", ".", "-1", "1e2", "NaN", "7/10", "80%", "7.5.2026", "99999999999999999999"]
        {
            assert_eq!(read(text), None, "{text}");
        }
    }

    #[test]
    fn scaling_and_the_mean_round_to_the_nearest() {
        let [one, two, three, ten] = [1, 2, 3, 10].map(Points::whole);
        assert_eq!(two.rescaled(three, ten).written(","), "6,67");
        assert_eq!(Points::mean(&[one, two, two]).map(|it| it.written(".")), Some("1.7".into()));
        assert_eq!(Points::mean(&[]), None);
    }
}
