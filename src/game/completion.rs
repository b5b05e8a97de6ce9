//! What a move has just finished, which is worth a moment's notice.

use super::Board;
use crate::grid::HouseKind;
use crate::puzzle::{Coord, CoordSet, Filling, Group, Symbol};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Completion {
    /// Where the move was made.
    pub origin: Coord,
    /// The cells of all that was finished.
    pub cells: CoordSet,
    pub groups: Vec<Group>,
    /// A symbol that now stands in all its places.
    pub symbol: Option<Symbol>,
    pub is_whole_board: bool,
}

impl Completion {
    /// Nothing counts that holds a conflict. Nor does a change to many cells, unless it solves the puzzle.
    pub fn since(before: &Filling, board: &Board) -> Option<Self> {
        let (shape, filling, conflicts) = (board.shape(), board.filling(), board.conflicting_cells());
        let changed = filling.differences(before);
        let origin = changed.iter().next()?;
        if board.is_full() && conflicts.is_empty() {
            return Some(Self {
                origin,
                cells: shape.cells(),
                groups: Vec::new(),
                symbol: None,
                is_whole_board: true,
            });
        }

        let entered = filling[changed.only()?]?;
        let size = usize::from(shape.size());
        let is_finished =
            |cells: CoordSet| (cells & filling.filled()).len() == size && !cells.intersects(conflicts);
        let groups =
            [HouseKind::Row, HouseKind::Column, HouseKind::Box].map(|kind| shape.group_of(kind, origin));
        let groups: Vec<_> = groups.into_iter().filter(|group| is_finished(group.cells)).collect();
        let symbol = is_finished(filling.cells_with(entered)).then_some(entered);
        let symbol_cells = symbol.map_or(CoordSet::EMPTY, |symbol| filling.cells_with(symbol));
        let cells = groups.iter().fold(symbol_cells, |cells, group| cells | group.cells);
        (!cells.is_empty()).then_some(Self { origin, cells, groups, symbol, is_whole_board: false })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::tests::{PUZZLE, cell, digit, finish, game};

    /// What entering a digit finishes, on the solved board with these cells emptied.
    fn finished_by(entry: (Coord, u8), emptied: &[Coord]) -> Option<Completion> {
        let mut game = game(PUZZLE);
        finish(&mut game);
        let mut board = game.board().clone();
        for &coord in emptied {
            board[coord].entry = None;
        }
        let before = board.filling();
        board[entry.0].entry = Some(digit(entry.1));
        Completion::since(&before, &board)
    }

    #[test]
    fn a_digit_finishes_its_full_houses_and_itself() {
        let completion = finished_by((cell(1, 1), 5), &[cell(1, 1), cell(1, 2)]).unwrap();
        let kinds: Vec<_> = completion.groups.iter().map(|group| group.kind).collect();
        assert_eq!((kinds, completion.symbol), (vec![HouseKind::Column], Some(digit(5))));
        assert_eq!((completion.cells.len(), completion.is_whole_board), (17, false));
    }

    #[test]
    fn the_last_digit_finishes_the_board_unless_it_clashes() {
        assert!(finished_by((cell(1, 1), 5), &[cell(1, 1)]).unwrap().is_whole_board);
        assert_eq!(finished_by((cell(1, 1), 6), &[cell(1, 1)]), None);
    }

    #[test]
    fn a_board_that_comes_back_all_at_once_finishes_nothing() {
        let mut game = game(PUZZLE);
        let start = game.board().filling();
        finish(&mut game);
        let mut board = game.board().clone();
        board[cell(1, 1)].entry = None;
        assert_eq!(Completion::since(&start, &board), None);
    }
}
