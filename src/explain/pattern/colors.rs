//! Simple colors and multi-colors. The two colors of a cluster are told as teams: A and B, then C and D.

use super::builder::PassageBuilder;
use crate::game::Role;
use crate::grid::{CellSet, Digit, House};
use crate::logic::patterns::colors::{Cluster, Coloring, conjugate_pairs};
use crate::text::{all_of, msg};

pub fn coloring(passage: &mut PassageBuilder, digit: Digit, coloring: Coloring) {
    passage.say(msg!("colors-introduction", digit));
    match coloring {
        Coloring::Trap(cluster) => {
            first_cluster(passage, digit, cluster);
            passage.say(msg!("colors-trap", digit));
            passage.define_seeing();
        }
        Coloring::Wrap(cluster @ [a, _]) => {
            first_cluster(passage, digit, cluster);
            if let Some((cells, house)) = draw_meeting(passage, digit, a, a) {
                passage.say(msg!("colors-wrap", cells = all_of(cells), house));
            }
        }
        Coloring::Bridge(first @ [a, _], second @ [c, _]) => {
            first_cluster(passage, digit, first);
            second_cluster(passage, digit, second);
            if let Some((cells, house)) = draw_meeting(passage, digit, a, c) {
                passage.say(msg!("colors-bridge", digit, cells = all_of(cells), house));
                passage.define_seeing();
            }
        }
        Coloring::Squeeze(first @ [a, _], second) => {
            first_cluster(passage, digit, first);
            second_cluster(passage, digit, second);
            let meetings = second.map(|team| draw_meeting(passage, digit, a, team));
            if let [Some((c_cells, c_house)), Some((d_cells, d_house))] = meetings {
                let (c_cells, d_cells) = (all_of(c_cells), all_of(d_cells));
                passage.say(msg!("colors-squeeze", c_cells, c_house, d_cells, d_house));
            }
        }
    }
}

fn first_cluster(passage: &mut PassageBuilder, digit: Digit, cluster @ [a, b]: Cluster) {
    passage.say(msg!("colors-first-teams", digit, a = all_of(a), b = all_of(b)));
    draw_cluster(passage, digit, cluster);
}

fn second_cluster(passage: &mut PassageBuilder, digit: Digit, cluster @ [c, d]: Cluster) {
    passage.say(msg!("colors-second-teams", digit, c = all_of(c), d = all_of(d)));
    draw_cluster(passage, digit, cluster);
    // The outline tells the second cluster from the first.
    passage.outline(c | d);
}

fn draw_cluster(passage: &mut PassageBuilder, digit: Digit, [one, other]: Cluster) {
    passage.mark_digit(one, digit, Role::Opposite);
    passage.mark_digit(other, digit, Role::Pattern);
    for pair in conjugate_pairs(passage.candidates, digit) {
        passage.strong_arrow((pair & one, digit), (pair & other, digit));
    }
}

/// Joins two cells, one of each team, that see each other. Returns them, and a house that they share.
fn draw_meeting(
    passage: &mut PassageBuilder,
    digit: Digit,
    one: CellSet,
    other: CellSet,
) -> Option<(CellSet, House)> {
    let from = (one & other.seen()).first()?;
    let to = (other & from.peers()).first()?;
    passage.weak_arrow((CellSet::of(from), digit), (CellSet::of(to), digit));
    let cells = CellSet::of(from).with(to);
    Some((cells, cells.common_houses().first()?))
}
