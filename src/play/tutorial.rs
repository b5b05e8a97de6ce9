//! The tutorial: a gentle puzzle, played on the real play screen with a guide beside it.
//!
//! The guide's step follows from the game alone, so it survives Undo, a reload and moves made out of turn.

use super::state::PlayState;
use crate::explain::Passage;
use crate::game::{Board, Drawing, Game, Mode};
use crate::grid::{Grid, HouseKind};
use crate::logic::Rating;
use crate::puzzle::{Coord, CoordSet, Filling};
use crate::text::{all_of, msg};

const GIVENS: &str = "92.6.437.76.21.49...478...1.7.4.82..6839.5714..53.1.8.4...328...92.46.37.368.7.42";
const SOLUTION: &str = "921654378768213495354789621179468253683925714245371986417532869892146537536897142";
const RATING: Rating = Rating::from_tenths(12);

/// The last empty cell of its row.
const ROW_END: Coord = Coord::at(4, 4);
/// The only place in its box for its digit, which the other two rows already have.
const ONLY_PLACE: Coord = Coord::at(0, 2);
/// A cell with two candidates.
const UNDECIDED: Coord = Coord::at(6, 7);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GuideStep {
    /// From 1. There is none once every step has been taken.
    pub number: Option<usize>,
    pub passage: Passage,
}

impl GuideStep {
    pub const COUNT: usize = 4;

    /// `None` unless this is the tutorial's puzzle, and it is unfinished.
    pub fn of(game: &Game, state: &PlayState) -> Option<Self> {
        let (board, solution) = (game.board(), Filling::parse(SOLUTION)?);
        if board.puzzle() != tutorial_game().board().puzzle() || game.is_solved() {
            return None;
        }
        let is_right = |coord| board.symbol(coord) == solution[coord];
        let (number, passage) = if !is_right(ROW_END) {
            (1, the_rule(board))
        } else if !is_right(ONLY_PLACE) {
            (2, finding_a_digit(board, &solution)?)
        } else if let Some(passage) = pencil_marks(game).filter(|_| !state.lens().lists_candidates) {
            // With automatic candidates there are no notes to take.
            (3, passage)
        } else if game.hints == 0 {
            (4, Passage::new(msg!("tutorial-hint"), Drawing::default()))
        } else if state.hint.is_open() && game.hints == 1 {
            (4, Passage::new(msg!("tutorial-hint-open"), Drawing::default()))
        } else {
            let text = msg!("tutorial-end", is_marking = state.mode != Mode::Normal);
            return Some(Self { number: None, passage: Passage::new(text, Drawing::default()) });
        };

        // A digit that was meant as a mark has words of its own.
        let is_slip = |coord| !is_right(coord) && (number, coord) != (3, UNDECIDED);
        let wrong = board.filling().filled().filter(is_slip);
        let passage = if wrong.is_empty() || state.hint.is_open() {
            passage
        } else {
            Passage::new(msg!("tutorial-slip", count = wrong.len()), Drawing::outlining(wrong))
        };
        Some(Self { number: Some(number), passage })
    }
}

pub fn tutorial_game() -> Game {
    Game::rated(GIVENS.parse().unwrap_or(Grid::EMPTY).into(), RATING)
}

fn the_rule(board: &Board) -> Passage {
    let row = board.shape().group_of(HouseKind::Row, ROW_END);
    Passage::new(msg!("tutorial-rule", house = row), Drawing { tinted: row.cells, ..Drawing::default() })
}

fn finding_a_digit(board: &Board, solution: &Filling) -> Option<Passage> {
    let (shape, digit) = (board.shape(), solution[ONLY_PLACE]?);
    let house = shape.group_of(HouseKind::Box, ONLY_PLACE);
    let row_of = |coord| shape.group_of(HouseKind::Row, coord).cells;
    let blockers =
        board.puzzle().givens.cells_with(digit).filter(|coord| row_of(coord).intersects(house.cells));
    let blocked = blockers.iter().fold(CoordSet::EMPTY, |cells, coord| cells | row_of(coord));
    let drawing = Drawing { tinted: house.cells - blocked, covered: blocked, ..Drawing::outlining(blockers) };
    Some(Passage::new(msg!("tutorial-find", digit), drawing))
}

/// `None` once the cell has had just its candidates as marks.
fn pencil_marks(game: &Game) -> Option<Passage> {
    let candidates = game.board().cleared().candidates()[UNDECIDED];
    let mut changes = game.history.done().iter().flat_map(|edit| &edit.changes);
    if changes.any(|change| change.coord == UNDECIDED && change.after.pencil == candidates) {
        return None;
    }
    let (square, digits) = (game.board()[UNDECIDED], all_of(candidates));
    let text = if square.entry.is_some() {
        msg!("tutorial-marks-entered", digits)
    } else if (square.pencil - candidates).is_empty() {
        msg!("tutorial-marks", digits, cell = UNDECIDED)
    } else {
        msg!("tutorial-marks-extra", digits)
    };
    Some(Passage::new(text, Drawing { tinted: CoordSet::of(UNDECIDED), ..Drawing::default() }))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::tests::{PUZZLE, digit, finish, game, put};
    use crate::logic::rating::grade;
    use crate::text::testing::say;

    fn guide(game: &Game) -> (Option<usize>, String) {
        let step = GuideStep::of(game, &PlayState::new(game)).unwrap();
        (step.number, say(&step.passage.text))
    }

    #[test]
    fn the_puzzle_is_what_the_guide_says_it_is() {
        let mut game = tutorial_game();
        let (board, solution) = (game.board().clone(), Filling::parse(SOLUTION).unwrap());
        assert_eq!(grade(&GIVENS.parse().unwrap()).unwrap().rating, RATING);
        assert_eq!((the_rule(&board).drawing.tinted & board.open_cells()).only(), Some(ROW_END));
        let left = finding_a_digit(&board, &solution).unwrap().drawing.tinted;
        assert_eq!((left & board.open_cells()).only(), Some(ONLY_PLACE));
        assert_eq!(board.candidates()[UNDECIDED], [digit(5), digit(6)].into_iter().collect());
        finish(&mut game);
        assert_eq!(game.board().filling(), solution);
        assert_eq!(GuideStep::of(&game, &PlayState::new(&game)), None);
    }

    #[test]
    fn the_guide_follows_moves_slips_and_undo() {
        let mut game = tutorial_game();
        put(&mut game, Mode::Normal, ROW_END, 3);
        assert!(matches!(guide(&game), (Some(1), text) if text.contains("not right")));
        put(&mut game, Mode::Normal, ROW_END, 2);
        assert_eq!(guide(&game).0, Some(2));
        put(&mut game, Mode::Normal, ONLY_PLACE, 1);
        put(&mut game, Mode::Normal, UNDECIDED, 5);
        assert!(guide(&game).1.contains("not a note"));
        game.undo();
        for mark in [5, 7, 6] {
            put(&mut game, Mode::Pencil, UNDECIDED, mark);
        }
        assert!(matches!(guide(&game), (Some(3), text) if text.contains("rub it out")));
        put(&mut game, Mode::Pencil, UNDECIDED, 7);
        assert_eq!(guide(&game).0, Some(4));
        game.hints = 1;
        assert_eq!(guide(&game).0, None);
        game.undo();
        assert_eq!(guide(&game).0, Some(3));
    }

    #[test]
    fn other_puzzles_have_no_guide() {
        assert_eq!(GuideStep::of(&game(PUZZLE), &PlayState::new(&game(PUZZLE))), None);
    }
}
