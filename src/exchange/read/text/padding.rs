//! Telling a grid's own rows from spacers and margins. Columns are told apart in the same way.
//!
//! The difficulty is that a grid's own row may be empty, and then it looks just like padding.

/// Where spacers stand between the boxes, in 11 rows.
const BETWEEN_BOXES: [usize; 2] = [3, 7];
/// Where they stand around the boxes, in 13 rows.
const AROUND_BOXES: [usize; 4] = [0, 4, 8, 12];

/// Why no nine rows can be chosen.
#[derive(Debug, PartialEq, Eq)]
pub enum Misfit {
    /// There are this many instead.
    Count(usize),
    /// There is more than one way to choose.
    Ambiguous,
}

/// The indexes of the rows that belong to grids, nine to each, given which rows might be padding.
pub fn own_indexes(may_be_padding: &[bool]) -> Result<Vec<usize>, Misfit> {
    let count = may_be_padding.len();
    let all = || (0..count).collect();
    if count < 9 {
        return Err(Misfit::Count(count));
    }
    if count == 9 {
        return Ok(all());
    }

    let filled: Vec<usize> = (0..count).filter(|&index| !may_be_padding[index]).collect();
    let (Some(&first), Some(&last)) = (filled.first(), filled.last()) else { return Err(Misfit::Ambiguous) };
    let span = last - first + 1;

    // Whole grids with no empty row of their own, and padding only between bands.
    if filled.len().is_multiple_of(9) && filled.chunks(3).all(|band| band[2] - band[0] == 2) {
        return Ok(filled);
    }
    // One grid with spacers in the usual places. Any other empty row is its own.
    if span > 9
        && let Some(own) = without_spacers(may_be_padding)
    {
        return Ok(own);
    }
    // One grid within margins, whose first and last rows are filled.
    if span == 9 {
        return Ok((first..=last).collect());
    }
    match filled.len() {
        ..9 => Err(Misfit::Ambiguous),
        9 => Ok(filled),
        // Several grids with no padding, and some empty rows of their own.
        _ if count.is_multiple_of(9) => Ok(all()),
        _ => Err(Misfit::Count(span)),
    }
}

fn without_spacers(may_be_padding: &[bool]) -> Option<Vec<usize>> {
    let spacers: &[usize] = match may_be_padding.len() {
        11 => &BETWEEN_BOXES,
        13 => &AROUND_BOXES,
        _ => return None,
    };
    let has_spacers = spacers.iter().all(|&index| may_be_padding[index]);
    has_spacers.then(|| (0..may_be_padding.len()).filter(|index| !spacers.contains(index)).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `#` is a filled row, and `.` an empty one.
    fn own(rows: &str) -> Result<Vec<usize>, Misfit> {
        own_indexes(&rows.chars().map(|row| row == '.').collect::<Vec<_>>())
    }

    #[test]
    fn an_empty_row_is_the_grids_own_where_nothing_else_fits() {
        assert_eq!(own("..#####.."), Ok((0..9).collect()));
        assert_eq!(own(".###..####.."), Ok((1..10).collect()));
        assert_eq!(own(".##.###.###"), Ok(vec![0, 1, 2, 4, 5, 6, 8, 9, 10]));
        assert_eq!(own("####.#############"), Ok((0..18).collect()));
    }

    #[test]
    fn rows_that_fit_no_grid_or_several_are_refused() {
        assert_eq!(own("########"), Err(Misfit::Count(8)));
        assert_eq!(own(".##########"), Err(Misfit::Count(10)));
        assert_eq!(own(".########."), Err(Misfit::Ambiguous));
        assert_eq!(own(".........."), Err(Misfit::Ambiguous));
    }
}
