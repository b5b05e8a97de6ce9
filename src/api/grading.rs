use serde::{Serialize, Serializer};

use super::{Status, solve};
use crate::grid::Grid;
use crate::logic::{Level, Rating, Technique, rating};

/// How hard a puzzle is.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Grade {
    /// The band that holds the rating.
    pub level: Level,
    /// The hardest step that it needs, on the Sudoku Explainer scale.
    #[serde(serialize_with = "as_decimal")]
    pub rating: Rating,
    /// Grows with the time that people take. It ranks puzzles, and has no unit.
    pub effort: f64,
    /// The technique of that hardest step. `None` for a full grid.
    pub hardest: Option<Technique>,
}

fn as_decimal<S: Serializer>(rating: &Rating, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_f64(f64::from(rating.tenths()) / 10.0)
}

/// Rates a puzzle.
///
/// # Errors
///
/// The grid's status, if it does not have exactly one solution.
///
/// ```
/// use ninefold::{Grid, Level, Status};
///
/// let puzzle = "..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3..".parse()?;
/// assert_eq!(ninefold::grade(&puzzle).unwrap().level, Level::Easy);
/// assert_eq!(ninefold::grade(&Grid::EMPTY), Err(Status::Multiple));
/// # Ok::<(), ninefold::ParseGridError>(())
/// ```
pub fn grade(puzzle: &Grid) -> Result<Grade, Status> {
    let outcome = solve(puzzle);
    if outcome.solution.is_none() {
        return Err(outcome.status);
    }
    let grade = rating::grade(puzzle).ok_or(outcome.status)?;
    let effort = (rating::effort(puzzle, grade) * 1000.0).round() / 1000.0;
    Ok(Grade { level: grade.rating.level(), rating: grade.rating, effort, hardest: grade.hardest })
}

/// The level of a puzzle with one solution, with `Hard` for all above it too. That takes little work.
pub(crate) fn level_up_to_hard(puzzle: &Grid) -> Level {
    rating::grade_up_to(puzzle, Level::Medium.highest_rating())
        .map_or(Level::Hard, |grade| grade.rating.level())
}
