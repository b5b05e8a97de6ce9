//! Simple colors and multi-colors. The two colors of a cluster are told as teams: A and B, then C and D.

use super::builder::PassageBuilder;
use crate::game::{Label, RingScheme, Role};
use crate::grid::{CellSet, Digit, House};
use crate::logic::patterns::colors::{Cluster, Coloring, conjugate_pairs};
use crate::text::{Argument, all_of, msg};

pub fn coloring(passage: &mut PassageBuilder, digit: Digit, coloring: Coloring) {
    passage.drawing.scheme = RingScheme::Teams;
    match coloring {
        Coloring::Trap(cluster) => {
            first_cluster(passage, digit, cluster);
            passage.say_seeing(CellSet::EMPTY, msg!("colors-trap", digit));
        }
        Coloring::Wrap(cluster @ [a, _]) => {
            first_cluster(passage, digit, cluster);
            if let Some((cells, house)) = draw_meeting(passage, digit, a, a) {
                passage.say_in(house, cells, msg!("colors-wrap", cells = all_of(cells), house));
            }
        }
        Coloring::Bridge(first @ [a, _], second @ [c, _]) => {
            first_cluster(passage, digit, first);
            second_cluster(passage, digit, second);
            meet(passage, digit, a, (c, 2));
            passage.say_seeing(CellSet::EMPTY, msg!("colors-bridge", digit));
        }
        Coloring::Squeeze(first @ [a, _], second @ [c, d]) => {
            first_cluster(passage, digit, first);
            second_cluster(passage, digit, second);
            meet(passage, digit, a, (c, 2));
            meet(passage, digit, a, (d, 3));
            passage.say(msg!("colors-squeeze", digit));
        }
    }
}

fn first_cluster(passage: &mut PassageBuilder, digit: Digit, cluster @ [a, b]: Cluster) {
    draw_cluster(passage, digit, cluster);
    passage.say(msg!("colors-introduction", digit));
    passage.label(a);
    passage.label(b);
    passage.say(msg!("colors-first-teams", digit, a = team(a, 0), b = team(b, 1)));
}

fn second_cluster(passage: &mut PassageBuilder, digit: Digit, cluster @ [c, d]: Cluster) {
    draw_cluster(passage, digit, cluster);
    passage.label(c);
    passage.label(d);
    passage.say(msg!("colors-second-teams", digit, c = team(c, 2), d = team(d, 3)));
}

/// Names a team, with its cells where there is no drawing.
fn team(cells: CellSet, index: usize) -> Argument {
    let letter = Label::letter(index).to_string();
    let listed = msg!("colors-team-listed", letter = letter.clone(), cells = all_of(cells));
    Argument::phrase(cells, listed, msg!("colors-team", letter))
}

fn draw_cluster(passage: &mut PassageBuilder, digit: Digit, [one, other]: Cluster) {
    passage.mark_digit(one, digit, Role::Pattern);
    passage.mark_digit(other, digit, Role::Opposite);
    for pair in conjugate_pairs(passage.candidates, digit) {
        passage.strong_arrow((pair & one, digit), (pair & other, digit));
    }
}

/// Says that team A and another cannot both hold the digit.
fn meet(passage: &mut PassageBuilder, digit: Digit, a: CellSet, (other, index): (CellSet, usize)) {
    if let Some((cells, house)) = draw_meeting(passage, digit, a, other) {
        let letter = Label::letter(index).to_string();
        passage.say_in(house, cells, msg!("colors-meeting", digit, letter, cells = all_of(cells), house));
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
