use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::scene::{Scene, Shade};
use super::*;
use crate::coach::wrong_entries;
use crate::grid::{Candidate, Cell, CellSet, Digit, DigitSet, Grid};
use crate::solve::{Verdict, solve};

pub const PUZZLE: &str = "......812.7.8..93.........7..2.49.6......6.....6.87..1.283.17.9.9....3.6.........";
const TWO_SOLUTIONS: &str =
    "5.94.38122.18.5934843912657782149563914536278356287491628351749195724386437698125";

pub fn digit(value: u8) -> Digit {
    Digit::new(value).unwrap()
}

pub fn cell(row: u8, column: u8) -> Cell {
    Cell::new(row, column).unwrap()
}

pub fn game(line: &str) -> Game {
    Game::new(Board::new(line.parse().unwrap()))
}

pub fn put(game: &mut Game, mode: Mode, cell: Cell, value: u8) {
    game.act(&Action::Toggle(CellSet::of(cell), mode, digit(value)), true);
}

pub fn finish(game: &mut Game) {
    let Verdict::Unique(solution) = solve(&game.board().givens) else { panic!("not unique") };
    game.act(&Action::Replace(solution), true);
}

/// Does one of the things that a player can do.
pub fn play_at_random(game: &mut Game, random: &mut Xoshiro256PlusPlus) {
    let mut any_cell = || Cell::from_index(random.random_range(0..81_u32) as usize);
    let cells: CellSet = [any_cell(), any_cell()].into_iter().collect();
    let mode = Mode::offered(true)[random.random_range(0..4_u32) as usize];
    let digit = digit(random.random_range(1..=9));
    let candidates = cells.iter().map(|cell| Candidate::new(cell, digit));
    let eliminations = candidates.filter(|it| game.board().digit(it.cell).is_none()).collect();
    game.tick(Duration(700));
    match random.random_range(0..24) {
        0 => game.restart(),
        1 => game.act(&Action::FillMarks, true),
        2 => {
            game.act(&Action::Hint { placements: vec![], eliminations, marks: vec![DigitSet::ALL; 81] }, true)
        }
        3..6 => game.undo(),
        6..8 => game.redo(),
        8..11 => game.act(&Action::Erase(cells, mode), true),
        _ => game.act(&Action::Toggle(cells, mode, digit), true),
    };
}

fn marks(game: &Game, row: u8, column: u8) -> String {
    speech::spaced(game.board()[cell(row, column)].pencil)
}

#[test]
fn the_same_input_again_removes_it_and_a_digit_covers_marks() {
    let mut game = game(PUZZLE);
    put(&mut game, Mode::Pencil, cell(1, 1), 3);
    put(&mut game, Mode::Normal, cell(1, 1), 5);
    put(&mut game, Mode::Pencil, cell(1, 1), 4);
    put(&mut game, Mode::Normal, cell(1, 1), 5);
    assert_eq!((game.board().digit(cell(1, 1)), marks(&game, 1, 1)), (None, "3".into()));
}

#[test]
fn a_mark_is_added_to_all_unless_all_have_it() {
    let mut game = game(PUZZLE);
    let toggle =
        Action::Toggle([cell(1, 1), cell(1, 2), cell(1, 7)].into_iter().collect(), Mode::Pencil, digit(3));
    put(&mut game, Mode::Pencil, cell(1, 1), 3);
    game.act(&toggle, true);
    assert_eq!([marks(&game, 1, 1), marks(&game, 1, 2), marks(&game, 1, 7)], ["3", "3", ""]);
    game.act(&toggle, true);
    assert_eq!([marks(&game, 1, 1), marks(&game, 1, 2)], ["", ""]);
}

#[test]
fn erase_takes_one_layer_at_a_time_in_any_mode() {
    for mode in [Mode::Normal, Mode::Pencil] {
        let mut game = game(PUZZLE);
        let mut squares = vec![];
        for layer in [Mode::Color, Mode::Pencil, Mode::Normal] {
            squares.push(game.board()[cell(1, 1)]);
            put(&mut game, layer, cell(1, 1), 5);
        }
        while let Some(square) = squares.pop() {
            game.act(&Action::Erase(CellSet::of(cell(1, 1)), mode), true);
            assert_eq!(game.board()[cell(1, 1)], square);
        }
    }
}

#[test]
fn only_a_digit_without_a_clash_removes_marks_and_one_undo_restores_them() {
    let mut game = game(PUZZLE);
    put(&mut game, Mode::Pencil, cell(1, 4), 7);
    put(&mut game, Mode::Pencil, cell(1, 4), 5);
    put(&mut game, Mode::Normal, cell(1, 1), 7);
    assert_eq!(marks(&game, 1, 4), "5 7");
    put(&mut game, Mode::Normal, cell(1, 1), 5);
    assert_eq!(marks(&game, 1, 4), "7");
    game.undo();
    assert_eq!(marks(&game, 1, 4), "5 7");
}

#[test]
fn a_mark_struck_by_hand_stays_struck() {
    let mut game = game(PUZZLE);
    game.act(&Action::FillMarks, true);
    put(&mut game, Mode::Pencil, cell(1, 1), 3);
    put(&mut game, Mode::Normal, cell(1, 6), 3);
    game.undo();
    assert_eq!(marks(&game, 1, 1), "4 5 6 9");
    assert_eq!(game.act(&Action::FillMarks, true), None);
}

#[test]
fn filling_completes_notes_and_restores_what_an_erased_digit_took() {
    let mut game = game(PUZZLE);
    for note in [3, 4, 3] {
        put(&mut game, Mode::Pencil, cell(1, 1), note);
    }
    game.act(&Action::FillMarks, true);
    assert_eq!(marks(&game, 1, 1), "3 4 5 6 9");
    put(&mut game, Mode::Normal, cell(1, 2), 4);
    put(&mut game, Mode::Normal, cell(1, 2), 4);
    game.act(&Action::FillMarks, true);
    assert_eq!(marks(&game, 1, 1), "3 4 5 6 9");
}

#[test]
fn filling_completes_notes_that_came_with_a_position_and_keeps_its_lists() {
    let mut sender = game(PUZZLE);
    put(&mut sender, Mode::Pencil, cell(1, 1), 3);
    for expected in ["3 4 5 6 9", "4 5 6 9"] {
        let mut receiver = Game::new(sender.board().clone());
        receiver.act(&Action::FillMarks, true);
        assert_eq!(marks(&receiver, 1, 1), expected);
        sender.act(&Action::FillMarks, true);
        put(&mut sender, Mode::Pencil, cell(1, 1), 3);
    }
}

#[test]
fn restart_clears_the_board_and_clock_and_can_be_undone() {
    let mut game = game(PUZZLE);
    put(&mut game, Mode::Pencil, cell(1, 1), 3);
    game.tick(Duration(10_000));
    let before = game.clone();
    game.restart();
    assert_eq!((game.time, game.board()), (Duration(0), &Board::new(before.board().givens)));
    game.undo();
    assert_eq!((game.time, game.board()), (before.time, before.board()));
}

#[test]
fn nothing_changes_a_solved_game() {
    let mut game = game(PUZZLE);
    game.tick(Duration(3_725_000));
    finish(&mut game);
    let solved = game.clone();
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    for turn in 0..200 {
        game.set_paused(turn % 2 == 0);
        play_at_random(&mut game, &mut random);
    }
    assert_eq!((game.time.to_string(), game), ("1:02:05".into(), solved));
}

#[test]
fn any_play_leaves_the_givens_alone_and_undoes_to_the_start() {
    for seed in 0..50 {
        let (mut game, mut random) = (game(PUZZLE), Xoshiro256PlusPlus::seed_from_u64(seed));
        let start = game.board().clone();
        (0..200).for_each(|_| play_at_random(&mut game, &mut random));
        for given in start.givens.filled() {
            assert_eq!(Square { colors: DigitSet::EMPTY, ..game.board()[given] }, Square::default());
        }
        let (end, cursor) = (game.board().clone(), game.history.done().len());
        game.history.seek(0);
        assert_eq!(game.board(), &start);
        game.history.seek(cursor);
        assert_eq!(game.board(), &end);
    }
}

#[test]
fn a_legal_but_wrong_digit_is_found() {
    let mut game = game(PUZZLE);
    put(&mut game, Mode::Normal, cell(1, 1), 3);
    put(&mut game, Mode::Normal, cell(1, 2), 6);
    assert_eq!(wrong_entries(&game.board().to_classic().unwrap()), CellSet::of(cell(1, 1)));
}

#[test]
fn either_solution_finishes_a_puzzle_that_has_two() {
    for (first, second) in [(6, 7), (7, 6)] {
        let mut game = game(TWO_SOLUTIONS);
        for (row, column, value) in [(1, 2, first), (1, 5, second), (2, 2, second), (2, 5, second)] {
            assert_eq!(wrong_entries(&game.board().to_classic().unwrap()), CellSet::EMPTY);
            put(&mut game, Mode::Normal, cell(row, column), value);
        }
        assert_eq!(wrong_entries(&game.board().to_classic().unwrap()), CellSet::of(cell(2, 5)));
        put(&mut game, Mode::Normal, cell(2, 5), first);
        assert!(game.is_solved());
    }
}

#[test]
fn motions_wrap_extend_and_find_empty_cells() {
    let board = game(PUZZLE).board().clone();
    let from = Selection::of(cell(1, 6));
    assert_eq!(from.moved(Motion::By(-1, 0), false, &board), Selection::of(cell(9, 6)));
    assert_eq!(from.moved(Motion::By(0, 1), true, &board), from.with(cell(1, 7)));
    assert_eq!(from.moved(Motion::By(-1, 0), true, &board), from);
    assert_eq!(from.moved(Motion::NextEmpty, false, &board), Selection::of(cell(2, 1)));
    assert_eq!(Selection::NONE.moved(Motion::PreviousEmpty, false, &board), Selection::of(cell(9, 9)));
}

#[test]
fn a_selected_digit_is_lit_in_cells_and_marks() {
    let mut game = game(PUZZLE);
    put(&mut game, Mode::Pencil, cell(3, 1), 8);
    put(&mut game, Mode::Color, cell(3, 1), 2);
    let views = Scene::of(game.board().clone()).views(Selection::of(cell(1, 7)), Settings::default());
    let view = |row, column| views[cell(row, column).index()];
    assert_eq!(
        [view(2, 4).shade, view(1, 1).shade, view(9, 1).shade],
        [Shade::SameDigit, Shade::Peer, Shade::Plain]
    );
    assert_eq!(view(3, 1).lit_mark, Some(digit(8)));
    assert_eq!(
        speech::cell_label(cell(3, 1), &view(3, 1)),
        "Row 3, column 1, empty, pencil marks 8, color 2"
    );
    assert_eq!(speech::cell_label(cell(1, 7), &view(1, 7)), "Row 1, column 7, given 8");
}

#[test]
fn a_clash_is_named_once() {
    let grid: Grid = format!("{:.<81}", "11").parse().unwrap();
    assert_eq!(speech::clashes(&grid), "r1c1 and r1c2 clash: 1 repeats in row 1.");
}
