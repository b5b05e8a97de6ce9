use crate::generate::{self, NotFound, Order, Symmetry};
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
pub struct Generator(Order);

impl Generator {
    /// A generator with half-turn symmetry, and no demand on level or technique.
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

    /// Asks for clues in this pattern.
    pub fn symmetry(self, symmetry: Symmetry) -> Self {
        Self(Order { symmetry, ..self.0 })
    }

    /// Searches for the puzzle, which has exactly one solution.
    ///
    /// # Errors
    ///
    /// [`NotFound`], if the search uses up its budget.
    pub fn generate(&self) -> Result<Grid, NotFound> {
        generate::generate(&self.0, &mut |_| ()).map(|generated| generated.givens)
    }
}
