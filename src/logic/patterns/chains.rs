//! Alternating inference chains of any length, by the kinds of link allowed.

use std::ops::ControlFlow::Continue;

use super::links::{Chain, Groups, StrongLink, each_chain, within_cells, within_houses};
use super::{Pattern, Search};
use crate::grid::{Candidates, CellSet, Digit, DigitSet};
use crate::logic::{Flow, Rating};

/// Strong links within houses, all on one digit.
pub fn x_chain(search: &mut Search) -> Flow {
    let links = on_every_digit(search.candidates, Groups::Forbidden);
    report_each(search, &links, is_on_one_digit)
}

/// Strong links within cells, with the same digit at both ends.
pub fn xy_chain(search: &mut Search) -> Flow {
    let links = within_cells(search.candidates, CellSet::ALL);
    report_each(search, &links, |chain| chain.links.len() > 2 && is_through_cells(chain))
}

/// Both kinds of strong link.
pub fn alternating(search: &mut Search, groups: Groups) -> Flow {
    let mut links = within_cells(search.candidates, CellSet::ALL);
    links.extend(on_every_digit(search.candidates, groups));
    match groups {
        Groups::Allowed => report_each(search, &links, Chain::is_grouped),
        Groups::Forbidden => {
            report_each(search, &links, |chain| !is_on_one_digit(chain) && !is_through_cells(chain))
        }
    }
}

/// An XY-Chain through an even number of cells with the same two candidates. Its ends hold both.
pub fn remote_pair(search: &mut Search) -> Flow {
    let candidates = search.candidates;
    let pairs = candidates.cells_with_up_to(2);
    for digits in DigitSet::ALL.subsets(2) {
        let cells = pairs - candidates.cells_with_any(!digits);
        if cells.len() < 4 {
            continue;
        }
        each_chain(candidates, &within_cells(candidates, cells), usize::MAX, |chain| {
            let (first, last) = chain.ends();
            if chain.links.len() >= 4 && first.digit == last.digit {
                search.eliminate(
                    candidates.among(first.reach & last.reach, digits),
                    Pattern::RemotePair(chain),
                )?;
            }
            Continue(())
        })?;
    }
    Continue(())
}

fn on_every_digit(candidates: &Candidates, groups: Groups) -> Vec<StrongLink> {
    Digit::all().flat_map(|digit| within_houses(candidates, digit, groups)).collect()
}

fn is_on_one_digit(chain: &Chain) -> bool {
    chain.links.iter().all(|link| link.house.is_some() && link.on.digit == chain.ends().0.digit)
}

fn is_through_cells(chain: &Chain) -> bool {
    let (first, last) = chain.ends();
    first.digit == last.digit && chain.links.iter().all(|link| link.house.is_none())
}

fn report_each(search: &mut Search, links: &[StrongLink], qualifies: fn(&Chain) -> bool) -> Flow {
    let candidates = search.candidates;
    each_chain(candidates, links, usize::MAX, |chain| {
        if qualifies(&chain) {
            search
                .harder_by(surcharge(&chain))
                .eliminate(chain.eliminations(candidates), Pattern::Chain(chain))?;
        }
        Continue(())
    })
}

/// Sudoku Explainer's tenths for a chain's length, and one more for a simple chain that is not a loop.
fn surcharge(chain: &Chain) -> usize {
    let nodes = 2 * chain.links.len() - if chain.is_loop() { 2 } else { 0 };
    let for_length = usize::from(Rating::tenths_for_length(nodes as u32));
    for_length + usize::from(!chain.is_loop() && (is_on_one_digit(chain) || is_through_cells(chain)))
}
