use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::vector::{Packed, VectorTask};
use super::*;
use crate::generate::sample;
use crate::grid::{Cell, Digit};

/// The verdict of the best vectors here, once the portable ones have given the same.
fn verdict(grid: &Grid) -> Verdict {
    let verdict = solve(grid);
    assert_eq!(SolutionSearch(grid).run::<Packed>(), verdict, "{grid}");
    verdict
}

fn is_solution(solution: &Grid, grid: &Grid) -> bool {
    solution.is_full() && solution.clashes().next().is_none() && solution.keeping(grid.filled()) == *grid
}

fn assert_multiple(grid: &Grid) {
    let Verdict::Multiple(one, other) = verdict(grid) else { panic!("{grid} has several solutions") };
    assert!(one != other && is_solution(&one, grid) && is_solution(&other, grid), "{grid}");
}

#[test]
fn agrees_with_the_reference_on_no_one_and_many_solutions() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    // How often the grid clashed, and how often it had no, one and many solutions.
    let mut seen = [0; 4];
    for seed in 0..600 {
        let (mut grid, solution) = sample(seed);
        for _ in 0..rng.random_range(0..6_u8) {
            let cell = Cell::from_index(rng.random_range(0..81_u8).into());
            grid[cell] = match rng.random_range(0..8_u8) {
                0 => Digit::new(rng.random_range(1..=9)),
                1 | 2 => grid.allowed_at(cell).first(),
                3 | 4 => solution[cell],
                _ => None,
            };
        }
        if grid.clashes().next().is_some() {
            assert_eq!(verdict(&grid), Verdict::Invalid, "{grid}");
            seen[3] += 1;
            continue;
        }
        let expected = reference::solutions(&grid, 2);
        match expected[..] {
            [] => assert_eq!(verdict(&grid), Verdict::Unsolvable, "{grid}"),
            [only] => assert_eq!(verdict(&grid), Verdict::Unique(only), "{grid}"),
            _ => assert_multiple(&grid),
        }
        seen[expected.len()] += 1;
    }
    assert!(seen.iter().all(|&count| count >= 50), "{seen:?}");
}

#[test]
fn solves_a_puzzle_that_takes_deep_guessing() {
    let grid =
        "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..".parse().unwrap();
    assert!(matches!(verdict(&grid), Verdict::Unique(solution) if is_solution(&solution, &grid)));
}

#[test]
fn sparse_grids_have_several_solutions() {
    assert_multiple(&Grid::EMPTY);
    for line in [
        "001000000200000000003000000400000005005000600600000040007103000800000000009020000",
        ".....6....59.....82....8....45........3........6..3.54...325..6..................",
    ] {
        assert_multiple(&line.parse().unwrap());
    }
}

#[test]
fn a_contradiction_hidden_in_a_sparse_grid_is_found() {
    for line in [
        ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........",
        "..................3...........9........2......4....73.....24.9..2...3....1...7...",
    ] {
        assert_eq!(verdict(&line.parse().unwrap()), Verdict::Unsolvable);
    }
}

#[test]
fn any_two_equal_digits_in_a_house_are_invalid() {
    for cell in Cell::all() {
        for peer in cell.peers() {
            let mut grid = Grid::EMPTY;
            (grid[cell], grid[peer]) = (Digit::new(1), Digit::new(1));
            assert_eq!(verdict(&grid), Verdict::Invalid);
        }
    }
}

#[test]
fn a_full_grid_is_its_own_solution_unless_it_clashes() {
    let (_, mut full) = sample(0);
    assert_eq!(verdict(&full), Verdict::Unique(full));
    let [first, second] = [0, 1].map(Cell::from_index);
    (full[first], full[second]) = (full[second], full[first]);
    assert_eq!(verdict(&full), Verdict::Invalid);
}
