//! A match's score, and whether it is clear yet.
//!
//! The two games of an opening are not independent, so the statistics count pairs.

use std::fmt;

/// How often the sequential test may be wrong, either way.
const ERROR_RATE: f64 = 0.05;

/// The test waits for this many pairs, since fewer give a poor estimate of the variance.
const MIN_PAIRS_TO_TEST: usize = 20;

/// The first engine's points in each pair of games.
#[derive(Default)]
pub struct Tally(pub Vec<[f64; 2]>);

impl Tally {
    /// A sequential probability ratio test, in the normal approximation: whether the first engine
    /// is `elo` stronger or not at all, or `None` if more games are needed.
    pub fn is_stronger_by(&self, elo: f64) -> Option<bool> {
        let (mean, variance) = self.mean_and_variance();
        let expected = 1.0 / (1.0 + 10_f64.powf(-elo / 400.0));
        let log_ratio = (expected - 0.5) * (2.0 * mean - expected - 0.5) / (2.0 * variance);
        let is_clear = self.0.len() >= MIN_PAIRS_TO_TEST
            && log_ratio.abs() >= ((1.0 - ERROR_RATE) / ERROR_RATE).ln();
        is_clear.then_some(log_ratio > 0.0)
    }

    /// The share of the points, and the variance of that estimate.
    fn mean_and_variance(&self) -> (f64, f64) {
        let (shares, count) = (self.0.iter().map(|[a, b]| (a + b) / 2.0), self.0.len() as f64);
        let mean = shares.clone().sum::<f64>() / count;
        (mean, shares.map(|share| (share - mean).powi(2)).sum::<f64>() / count / count)
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [won, lost, drawn] = [1.0, 0.0, 0.5]
            .map(|points| self.0.as_flattened().iter().filter(|&&game| game == points).count());
        let (mean, variance) = self.mean_and_variance();
        let percent = 100.0 * mean;
        let margin = 196.0 * variance.sqrt();
        let elo = 400.0 * (mean / (1.0 - mean)).log10();
        write!(
            f,
            "won {won}, lost {lost}, drawn {drawn}: {percent:.1}% ± {margin:.1}, {elo:+.0} Elo"
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_test_waits_until_a_match_is_clear() {
        let repeated = |pairs: &[[f64; 2]], times| Tally(pairs.repeat(times));
        let better = [[1.0, 1.0], [1.0, 0.0]];
        let even = [[1.0, 1.0], [0.0, 0.0]];
        assert_eq!(repeated(&better, 2).is_stronger_by(20.0), None);
        assert_eq!(repeated(&better, 20).is_stronger_by(20.0), Some(true));
        assert_eq!(repeated(&even, 100).is_stronger_by(20.0), None);
        assert_eq!(repeated(&even, 1_000).is_stronger_by(20.0), Some(false));
        assert_eq!(
            repeated(&better, 50).to_string(),
            "won 150, lost 50, drawn 0: 75.0% ± 4.9, +191 Elo"
        );
    }
}
