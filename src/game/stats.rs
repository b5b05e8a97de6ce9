//! Figures derived from finished games.

use super::Duration;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Times {
    pub games: usize,
    pub best: Duration,
    pub median: Duration,
}

impl Times {
    pub fn of(times: &[Duration]) -> Option<Self> {
        let mut sorted = times.to_vec();
        sorted.sort_unstable();
        let best = *sorted.first()?;
        let (low, high) = (sorted[(sorted.len() - 1) / 2], sorted[sorted.len() / 2]);
        Some(Self { games: sorted.len(), best, median: Duration(low.0.midpoint(high.0)) })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_median_of_an_even_count_lies_between_the_middle_two() {
        let times = Times::of(&[9000, 1000, 4000, 2000].map(Duration)).unwrap();
        assert_eq!((times.games, times.best, times.median), (4, Duration(1000), Duration(3000)));
        assert_eq!(Times::of(&[]), None);
    }
}
