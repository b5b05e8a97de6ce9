//! What the course teaches, in the order in which puzzles come to need it. `docs/course.md` has the figures.

use super::unit::Unit;
use crate::logic::Level;
use crate::logic::Technique::{self, *};

#[derive(Debug, PartialEq, Eq)]
pub struct CourseChapter {
    pub id: &'static str,
    /// The level of the puzzles that it opens up.
    pub level: Level,
    pub units: &'static [Unit],
    /// What the placement asks about: first, and then to make sure.
    pub probes: [Technique; 2],
}

const fn on(technique: Technique) -> Unit {
    Unit::Technique(technique)
}

pub const CHAPTERS: &[CourseChapter] = &[
    CourseChapter {
        id: "scanning",
        level: Level::Easy,
        units: &[on(FullHouse), on(HiddenSingle)],
        probes: [HiddenSingle, HiddenSingle],
    },
    CourseChapter {
        id: "marks",
        level: Level::Medium,
        units: &[Unit::PencilMarks, on(NakedSingle)],
        probes: [NakedSingle, NakedSingle],
    },
    CourseChapter {
        id: "reserved",
        level: Level::Medium,
        units: &[on(DirectHiddenPair), on(DirectHiddenTriple)],
        probes: [DirectHiddenPair, DirectHiddenPair],
    },
    CourseChapter {
        id: "intersections",
        level: Level::Hard,
        units: &[on(Pointing), on(Claiming)],
        probes: [Pointing, Claiming],
    },
    CourseChapter {
        id: "subsets",
        level: Level::Hard,
        units: &[on(NakedPair), on(HiddenPair), on(NakedTriple)],
        probes: [NakedPair, HiddenPair],
    },
    CourseChapter {
        id: "one-digit",
        level: Level::Expert,
        units: &[on(XWing), on(Skyscraper), on(TwoStringKite)],
        probes: [XWing, Skyscraper],
    },
    CourseChapter {
        id: "wings",
        level: Level::Expert,
        units: &[on(XyWing), on(XyzWing), on(WxyzWing), on(WWing), on(UniqueRectangle1)],
        probes: [XyWing, WWing],
    },
    CourseChapter {
        id: "chains",
        level: Level::Master,
        units: &[on(XyChain), on(Aic)],
        probes: [XyChain, Aic],
    },
];

impl CourseChapter {
    /// `None` for a technique that only the reference has.
    pub fn of(unit: Unit) -> Option<&'static Self> {
        CHAPTERS.iter().find(|chapter| chapter.units.contains(&unit))
    }

    /// From 1.
    pub fn number(&self) -> usize {
        CHAPTERS.iter().take_while(|earlier| earlier.id != self.id).count() + 1
    }
}

pub fn units() -> impl Iterator<Item = Unit> {
    CHAPTERS.iter().flat_map(|chapter| chapter.units).copied()
}
