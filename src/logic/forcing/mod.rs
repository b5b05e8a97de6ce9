//! Forcing chains: suppose a candidate true or false, and follow what that forces.

use std::ops::ControlFlow;

use super::{Flow, Found, Position};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Proof {}

pub fn nishio(_position: &Position, _found: Found) -> Flow {
    ControlFlow::Continue(())
}

pub fn cell_chains(_position: &Position, _found: Found) -> Flow {
    ControlFlow::Continue(())
}

pub fn region_chains(_position: &Position, _found: Found) -> Flow {
    ControlFlow::Continue(())
}

pub fn dynamic_chains(_position: &Position, _found: Found) -> Flow {
    ControlFlow::Continue(())
}

pub fn nested_chains(_position: &Position, _found: Found) -> Flow {
    ControlFlow::Continue(())
}
