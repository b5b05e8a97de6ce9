use std::ops::RangeInclusive;

use crate::generate::{self, Interval, NotFound, Order, Symmetry};
use crate::grid::Grid;
use crate::logic::{Level, Technique};

/// Makes puzzles to order. The same seed and settings give the same puzzle on every machine.
///
/// ```
/// use ninefold::{Generator, Level};
///
/// let puzzle = Generator::new(7).level(Level::Hard).generate()?;
/// assert_eq!(ninefold::grade(&puzzle).unwrap().level, Level::Hard);
/// # Ok::<(), ninefold::NotFound>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct Generator(pub(super) Order);

impl Generator {
    /// A generator with half-turn symmetry, and no other demand.
    pub fn new(seed: u64) -> Self {
        Self(Order { seed, ..Order::default() })
    }

    /// Asks for a puzzle of this level.
    pub fn level(self, level: Level) -> Self {
        Self(Order { level: Some(level), ..self.0 })
    }

    /// Asks for a puzzle whose path needs this technique, with nothing harder before it.
    pub fn technique(self, technique: Technique) -> Self {
        Self(Order { technique: Some(technique), ..self.0 })
    }

    /// Asks for a rating in this range. Each end is rounded to the nearest tenth.
    ///
    /// ```
    /// let puzzle = ninefold::Generator::new(7).rating(3.0..=3.4).clues(30..=30).generate()?;
    /// assert!((30..=34).contains(&ninefold::grade(&puzzle).unwrap().rating.tenths()));
    /// assert_eq!(puzzle.to_string().matches('.').count(), 81 - 30);
    /// # Ok::<(), ninefold::NotFound>(())
    /// ```
    pub fn rating(self, range: RangeInclusive<f64>) -> Self {
        let tenths = |rating: &f64| (rating * 10.0).round() as u8;
        Self(Order {
            rating: Some(Interval::of_tenths(tenths(range.start()), tenths(range.end()))),
            ..self.0
        })
    }

    /// Asks for a number of clues in this range.
    pub fn clues(self, range: RangeInclusive<usize>) -> Self {
        Self(Order { clues: Some(Interval { low: *range.start(), high: *range.end() }), ..self.0 })
    }

    /// Asks for clues in this pattern.
    pub fn symmetry(self, symmetry: Symmetry) -> Self {
        Self(Order { symmetry, ..self.0 })
    }

    /// Searches for the puzzle, which has exactly one solution.
    ///
    /// # Errors
    ///
    /// [`NotFound`], at once if no puzzle can meet the settings, or else if the search uses up its budget.
    pub fn generate(&self) -> Result<Grid, NotFound> {
        generate::generate(&self.0, &mut |_| ()).map(|generated| generated.givens)
    }
}
