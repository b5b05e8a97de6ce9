//! Two strong links on one digit, told as the shape that they are named for.

use super::builder::PassageBuilder;
use super::chains::place_of;
use crate::game::Role;
use crate::grid::{CellSet, House, HouseKind};
use crate::logic::patterns::links::{Chain, Node};
use crate::logic::{Family, Technique};
use crate::text::{all_of, msg, one_of};

/// A house in which the digit has two places, or two groups of places.
#[derive(Clone, Copy)]
struct Arm {
    house: House,
    /// The place that sees the other arm's.
    inner: Node,
    outer: Node,
}

impl Arm {
    fn places(self) -> CellSet {
        self.inner.cells | self.outer.cells
    }

    fn draw(self, passage: &mut PassageBuilder) {
        passage.mark_digit(self.places(), self.inner.digit, Role::Pattern);
        passage.strong_arrow(place_of(self.inner), place_of(self.outer));
    }
}

pub struct TwoLinks {
    arms: [Arm; 2],
    /// The house that the inner places share.
    joint: House,
}

impl TwoLinks {
    /// `None` for a chain that has no such shape.
    pub fn of(chain: &Chain, technique: Technique) -> Option<Self> {
        let [one, other] = chain.links[..] else { return None };
        if technique.family() != Family::SingleDigit || one.off.cells.intersects(other.on.cells) {
            return None;
        }
        let mut arms = [
            Arm { house: one.house?, inner: one.on, outer: one.off },
            Arm { house: other.house?, inner: other.off, outer: other.on },
        ];
        if arms[1].house.kind() == HouseKind::Box {
            arms.reverse();
        }
        Some(Self { arms, joint: (one.on.cells | other.off.cells).common_houses().first()? })
    }

    pub fn houses(&self) -> [House; 2] {
        self.arms.map(|arm| arm.house)
    }

    pub fn explain(self, passage: &mut PassageBuilder) {
        let shape = match passage.step.technique {
            Technique::Skyscraper => "skyscraper",
            Technique::TwoStringKite => "kite",
            Technique::EmptyRectangle => match self.second_line_of_cross() {
                Some(line) => return self.empty_rectangle(passage, line),
                None => "fish",
            },
            _ => "fish",
        };
        let ([one, other], digit) = (self.arms, self.arms[0].inner.digit);
        passage.tint([one.house]);
        one.draw(passage);
        let cells = all_of(one.places());
        passage.say_of(one.places(), msg!("shape-first-arm", shape, house = one.house, cells, digit));
        passage.cover([other.house]);
        other.draw(passage);
        let cells = all_of(other.places());
        passage.say_of(other.places(), msg!("shape-second-arm", shape, house = other.house, cells, digit));

        let inner = one.inner.cells | other.inner.cells;
        passage.weak_arrow(place_of(one.inner), place_of(other.inner));
        passage.say_of(inner, msg!("shape-joint", shape, cells = all_of(inner), house = self.joint, digit));
        passage.label(one.outer.cells);
        passage.label(other.outer.cells);
        let ends = one_of([one.outer, other.outer].map(|end| one_of(end.cells)));
        passage.say(msg!("shape-ends", shape, ends, digit));
        passage.say_seeing(CellSet::EMPTY, msg!("shape-effect", shape, digit));
    }

    /// The line that crosses the joint in the box, and holds the box's other places.
    fn second_line_of_cross(&self) -> Option<House> {
        let kind = match self.joint.kind() {
            HouseKind::Row => HouseKind::Column,
            HouseKind::Column => HouseKind::Row,
            HouseKind::Box => return None,
        };
        self.arms[0].outer.cells.houses(kind).only()
    }

    fn empty_rectangle(self, passage: &mut PassageBuilder, second_line: House) {
        let ([cross, line], digit) = (self.arms, self.arms[0].inner.digit);
        let (house, rectangle) =
            (cross.house, cross.house.cells() - self.joint.cells() - second_line.cells());
        passage.tint([house]);
        passage.mark_digit(cross.places(), digit, Role::Pattern);
        passage.drawing.crossed = (rectangle - passage.grid.filled()).into();
        passage.say_of(rectangle, msg!("empty-rectangle-corners", house, cells = all_of(rectangle), digit));
        let lines = one_of([self.joint, second_line]);
        passage.say_of(house.cells() - rectangle, msg!("empty-rectangle-cross", digit, lines));

        passage.cover([line.house]);
        passage.label(line.inner.cells);
        passage.label(line.outer.cells);
        line.draw(passage);
        let (near, far, left) = (all_of(line.inner.cells), all_of(line.outer.cells), cross.outer.cells);
        passage.say(msg!(
            "only-places",
            house = line.house,
            digit,
            cells = all_of([near.clone(), far.clone()])
        ));
        passage.weak_arrow(place_of(line.inner), place_of(cross.inner));
        passage.say_of(left, msg!("empty-rectangle-blocked", near, digit, cells = one_of(left)));
        passage.say(msg!("empty-rectangle-otherwise", far = far.clone(), digit));
        passage.say_seeing(left, msg!("empty-rectangle-effect", far, cells = all_of(left), digit));
    }
}
