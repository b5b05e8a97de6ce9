//! The run on a grid whose givens clash, which is over at its first frame.

use super::frame::{Ending, Frame};
use super::run::Run;
use crate::game::Drawing;
use crate::grid::{Clash, Grid};
use crate::text::msg;

pub struct ClashRun(Frame);

impl ClashRun {
    pub fn new(givens: &Grid, Clash { digit, house, cells }: Clash) -> Self {
        Self(Frame {
            drawing: Drawing { tinted: house.cells().into(), ..Drawing::outlining(cells) },
            ending: Some(Ending::NoSolution),
            ..Frame::plain(*givens, msg!("solver-givens-clash", house, digit))
        })
    }
}

impl Run for ClashRun {
    fn seek(&mut self, _step: u64, _budget: u32) -> Frame {
        self.0.clone()
    }
}
