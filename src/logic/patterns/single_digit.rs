//! Short chains on one digit, named for their shapes.

use std::ops::ControlFlow::Continue;

use super::links::{Chain, Groups, StrongLink, each_chain, within_houses};
use super::{Pattern, Search};
use crate::grid::{Digit, HouseKind};
use crate::logic::{Flow, Technique};

/// Two strong links, in the shape that the technique names.
pub fn two_links(search: &mut Search, groups: Groups) -> Flow {
    each_of_length(search, 2, groups, &mut |search, chain| {
        let is_empty_rectangle = |[a, b]: [&StrongLink; 2]| lies_in(a, HouseKind::Box) && is_plain_line(b);
        let (a, b) = (&chain.links[0], &chain.links[1]);
        let has_shape = match search.technique {
            Technique::Skyscraper => kinds(&chain) == (1, false),
            Technique::TwoStringKite => kinds(&chain) == (2, false),
            Technique::TurbotFish => kinds(&chain).1,
            Technique::EmptyRectangle => is_empty_rectangle([a, b]) || is_empty_rectangle([b, a]),
            _ => chain.is_grouped() && !is_empty_rectangle([a, b]) && !is_empty_rectangle([b, a]),
        };
        // A loop of two links is an X-Wing or an intersection.
        if has_shape && !chain.is_loop() {
            search.eliminate(chain.eliminations(search.candidates), Pattern::Chain(chain))?;
        }
        Continue(())
    })
}

pub fn three_links(search: &mut Search) -> Flow {
    each_of_length(search, 3, Groups::Allowed, &mut |search, chain| {
        let (line_kinds, has_box) = kinds(&chain);
        let tenths = if chain.is_grouped() { 3 } else { usize::from(line_kinds == 2) + usize::from(has_box) };
        let eliminations = chain.eliminations(search.candidates);
        search.harder_by(tenths).eliminate(eliminations, Pattern::Chain(chain))
    })
}

fn each_of_length(
    search: &mut Search,
    length: usize,
    groups: Groups,
    visit: &mut dyn FnMut(&mut Search, Chain) -> Flow,
) -> Flow {
    search.best_first(&mut |search| {
        let candidates = search.candidates;
        Digit::all().try_for_each(|digit| {
            let links = within_houses(candidates, digit, groups);
            each_chain(candidates, &links, length, &mut |chain| match chain.links.len() == length {
                true => visit(search, chain),
                false => Continue(()),
            })
        })
    })
}

fn lies_in(link: &StrongLink, kind: HouseKind) -> bool {
    link.house.is_some_and(|house| house.kind() == kind)
}

fn is_plain_line(link: &StrongLink) -> bool {
    !link.is_grouped() && !lies_in(link, HouseKind::Box)
}

/// How many kinds of line the strong links lie in, and whether any lies in a box.
fn kinds(chain: &Chain) -> (usize, bool) {
    let [rows, columns, boxes] =
        HouseKind::ALL.map(|kind| chain.links.iter().any(|link| lies_in(link, kind)));
    (usize::from(rows) + usize::from(columns), boxes)
}
