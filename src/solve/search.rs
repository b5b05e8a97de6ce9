//! Depth-first search for up to two solutions.

use super::Verdict;
use super::board::{Outlook, VectorBoard};
use super::guess::Guesser;
use super::vector::{Boxes, VectorTask};
use crate::grid::Grid;

pub struct SolutionSearch<'a>(pub &'a Grid);

impl VectorTask for SolutionSearch<'_> {
    type Output = Verdict;

    #[inline(always)]
    fn run<B: Boxes>(self) -> Verdict {
        let mut board = VectorBoard::<B>::new(self.0);
        let mut guesser = Guesser::default();
        let mut untried = Vec::new();
        let (mut solved, mut count) = ([board; 2], 0);
        while count < 2 {
            match board.settle() {
                Outlook::Stuck => {
                    let [placed, struck] = guesser.split(board);
                    untried.push(struck);
                    board = placed;
                    continue;
                }
                Outlook::Solved => {
                    solved[count] = board;
                    count += 1;
                }
                Outlook::Contradiction(faults) => guesser.learn(faults),
            }
            let Some(next) = untried.pop() else { break };
            board = next;
        }
        match &solved[..count] {
            [] if self.0.clashes().next().is_some() => Verdict::Invalid,
            [] => Verdict::Unsolvable,
            [only] => Verdict::Unique(only.solution()),
            [first, second, ..] => Verdict::Multiple(first.solution(), second.solution()),
        }
    }
}
