//! Coloring: a digit's strong links, followed in every direction at once.

use std::ops::ControlFlow::Continue;

use super::{Pattern, Search};
use crate::grid::{Candidates, CellSet, Digit, House};
use crate::logic::Flow;

/// Cells joined by strong links, in two colors. All of one color hold the digit, and none of the other.
pub type Cluster = [CellSet; 2];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Coloring {
    /// The targets see both colors.
    Trap(Cluster),
    /// Two cells of the first color see each other.
    Wrap(Cluster),
    /// The first colors of two clusters see each other, and the targets see both second colors.
    Bridge(Cluster, Cluster),
    /// The first color of the first cluster sees both colors of the second.
    Squeeze(Cluster, Cluster),
}

pub fn simple(search: &mut Search) -> Flow {
    for digit in Digit::all() {
        for [a, b] in clusters(search.candidates, digit) {
            for [a, b] in [[a, b], [b, a]] {
                if a.seen().intersects(a) {
                    report(search, digit, a, Coloring::Wrap([a, b]))?;
                }
            }
            // A lone link that traps anything is an intersection.
            if (a | b).len() > 2 {
                report(search, digit, (a.seen() & b.seen()) - a - b, Coloring::Trap([a, b]))?;
            }
        }
    }
    Continue(())
}

pub fn multiple(search: &mut Search) -> Flow {
    for digit in Digit::all() {
        let either_way: Vec<_> =
            clusters(search.candidates, digit).iter().flat_map(|&[a, b]| [[a, b], [b, a]]).collect();
        for &[a, b] in &either_way {
            for &[c, d] in either_way.iter().filter(|[c, _]| !c.intersects(a | b) && c.intersects(a.seen())) {
                if d.intersects(a.seen()) {
                    report(search, digit, a, Coloring::Squeeze([a, b], [c, d]))?;
                }
                report(
                    search,
                    digit,
                    (b.seen() & d.seen()) - (a | b | c | d),
                    Coloring::Bridge([a, b], [c, d]),
                )?;
            }
        }
    }
    Continue(())
}

fn report(search: &mut Search, digit: Digit, targets: CellSet, coloring: Coloring) -> Flow {
    search.eliminate(search.candidates.of_digit(digit, targets), Pattern::Colors(digit, coloring))
}

/// The digit's places in each house where it has exactly two.
pub fn conjugate_pairs(candidates: &Candidates, digit: Digit) -> Vec<CellSet> {
    House::all().map(|house| candidates.places(digit, house)).filter(|places| places.len() == 2).collect()
}

fn clusters(candidates: &Candidates, digit: Digit) -> Vec<Cluster> {
    let pairs = conjugate_pairs(candidates, digit);
    let partners = |color: CellSet| {
        pairs.iter().filter(|pair| pair.intersects(color)).map(|&pair| pair - color).collect()
    };
    let mut uncolored: CellSet = pairs.iter().copied().collect();
    let mut clusters = Vec::new();
    while let Some(seed) = uncolored.first() {
        let (mut colors, mut frontier) = ([CellSet::EMPTY; 2], CellSet::of(seed));
        while !frontier.is_empty() {
            uncolored -= frontier;
            colors = [colors[1], colors[0] | frontier];
            frontier = uncolored & partners(frontier);
        }
        clusters.push(colors);
    }
    clusters
}
