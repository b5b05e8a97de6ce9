//! Depth-first search for up to two solutions.

use super::Verdict;
use super::board::{Board, Outlook};
use super::guess::split;
use super::vector::{Boxes, Task};
use crate::grid::Grid;

pub struct Search<'a>(pub &'a Grid);

impl Task for Search<'_> {
    type Output = Verdict;

    #[inline(always)]
    fn run<B: Boxes>(self) -> Verdict {
        let mut board = Board::<B>::new(self.0);
        let mut untried = Vec::new();
        let mut first = None;
        loop {
            match (board.settle(), first) {
                (Outlook::Stuck, _) => {
                    untried.reserve(16);
                    let [placed, struck] = split(board);
                    untried.push(struck);
                    board = placed;
                    continue;
                }
                (Outlook::Solved, Some(first)) => return Verdict::Multiple(first, board.solution()),
                (Outlook::Solved, None) => first = Some(board.solution()),
                (Outlook::Contradiction, _) => {}
            }
            match (untried.pop(), first) {
                (Some(next), _) => board = next,
                (None, Some(only)) => return Verdict::Unique(only),
                (None, None) if self.0.clashes().next().is_some() => return Verdict::Invalid,
                (None, None) => return Verdict::Unsolvable,
            }
        }
    }
}
