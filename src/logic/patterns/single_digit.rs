//! Short chains on one digit, named for their shapes.

use std::ops::ControlFlow::Continue;

use super::links::{Chain, Groups, StrongLink, each_chain, within_houses};
use super::{Pattern, Search};
use crate::grid::{Digit, HouseKind};
use crate::logic::{Flow, Technique};

/// Two strong links, in the shape that the technique names.
pub fn two_links(search: &mut Search, groups: Groups) -> Flow {
    each_of_length(search, 2, groups, |search, chain| {
        let has_shape = match search.technique {
            Technique::Skyscraper => !has_link_in(&chain, HouseKind::Box) && !has_crossing_lines(&chain),
            Technique::TwoStringKite => has_crossing_lines(&chain),
            Technique::TurbotFish => has_link_in(&chain, HouseKind::Box),
            Technique::EmptyRectangle => is_empty_rectangle(&chain),
            _ => chain.is_grouped() && !is_empty_rectangle(&chain),
        };
        // A loop of two links is an X-Wing or an intersection.
        if has_shape && !chain.is_loop() {
            search.eliminate(chain.eliminations(search.candidates), Pattern::Chain(chain))?;
        }
        Continue(())
    })
}

pub fn three_links(search: &mut Search) -> Flow {
    each_of_length(search, 3, Groups::Allowed, |search, chain| {
        let tenths = if chain.is_grouped() {
            3
        } else {
            usize::from(has_crossing_lines(&chain)) + usize::from(has_link_in(&chain, HouseKind::Box))
        };
        let eliminations = chain.eliminations(search.candidates);
        search.harder_by(tenths).eliminate(eliminations, Pattern::Chain(chain))
    })
}

fn each_of_length(
    search: &mut Search,
    length: usize,
    groups: Groups,
    mut visit: impl FnMut(&mut Search, Chain) -> Flow,
) -> Flow {
    search.best_first(|search| {
        let candidates = search.candidates;
        for digit in Digit::all() {
            let links = within_houses(candidates, digit, groups);
            each_chain(candidates, &links, length, |chain| {
                if chain.links.len() == length { visit(search, chain) } else { Continue(()) }
            })?;
        }
        Continue(())
    })
}

fn lies_in(link: &StrongLink, kind: HouseKind) -> bool {
    link.house.is_some_and(|house| house.kind() == kind)
}

fn is_plain_line(link: &StrongLink) -> bool {
    !link.is_grouped() && !lies_in(link, HouseKind::Box)
}

fn has_link_in(chain: &Chain, kind: HouseKind) -> bool {
    chain.links.iter().any(|link| lies_in(link, kind))
}

fn has_crossing_lines(chain: &Chain) -> bool {
    has_link_in(chain, HouseKind::Row) && has_link_in(chain, HouseKind::Column)
}

/// Of a chain's two links, one lies in a box and the other is a plain one in a line.
fn is_empty_rectangle(chain: &Chain) -> bool {
    has_link_in(chain, HouseKind::Box) && chain.links.iter().any(is_plain_line)
}
