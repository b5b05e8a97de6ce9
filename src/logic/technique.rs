//! The table of techniques.

use std::fmt;
use std::ops::ControlFlow;

use super::{Flow, Found, Position, Step};

macro_rules! techniques {
    ($($variant:ident $id:literal,)*) => {
        /// A way to deduce something, ordered from the simplest. It displays as its id, such as `x-wing`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum Technique {
            $($variant,)*
        }

        impl Technique {
            pub(crate) const ALL: &[Self] = &[$(Self::$variant,)*];

            pub(crate) const fn id(self) -> &'static str {
                match self {
                    $(Self::$variant => $id,)*
                }
            }
        }
    };
}

techniques! {
    FullHouse "full-house",
    HiddenSingle "hidden-single",
    NakedSingle "naked-single",
    Pointing "pointing",
    Claiming "claiming",
    NakedPair "naked-pair",
    XWing "x-wing",
    HiddenPair "hidden-pair",
    NakedTriple "naked-triple",
    Swordfish "swordfish",
    HiddenTriple "hidden-triple",
    Skyscraper "skyscraper",
    TwoStringKite "two-string-kite",
    TurbotFish "turbot-fish",
    EmptyRectangle "empty-rectangle",
    XyWing "xy-wing",
    XyzWing "xyz-wing",
    WWing "w-wing",
    UniqueRectangle1 "unique-rectangle-1",
    UniqueRectangle2 "unique-rectangle-2",
    UniqueRectangle3 "unique-rectangle-3",
    UniqueRectangle4 "unique-rectangle-4",
    UniqueRectangle5 "unique-rectangle-5",
    UniqueRectangle6 "unique-rectangle-6",
    UniqueLoop "unique-loop",
    HiddenRectangle "hidden-rectangle",
    AvoidableRectangle "avoidable-rectangle",
    FinnedXWing "finned-x-wing",
    SashimiXWing "sashimi-x-wing",
    SimpleColors "simple-colors",
    RemotePair "remote-pair",
    NakedQuad "naked-quad",
    Jellyfish "jellyfish",
    HiddenQuad "hidden-quad",
    FinnedSwordfish "finned-swordfish",
    SashimiSwordfish "sashimi-swordfish",
    FinnedJellyfish "finned-jellyfish",
    SashimiJellyfish "sashimi-jellyfish",
    MultiColors "multi-colors",
    WxyzWing "wxyz-wing",
    Bug "bug",
    SueDeCoq "sue-de-coq",
    VwxyzWing "vwxyz-wing",
    AlignedPairExclusion "aligned-pair-exclusion",
    XChain "x-chain",
    XyChain "xy-chain",
    Aic "aic",
    GroupedAic "grouped-aic",
    AlsXz "als-xz",
    AlsXyWing "als-xy-wing",
    AlsChain "als-chain",
    DeathBlossom "death-blossom",
    AlignedTripleExclusion "aligned-triple-exclusion",
    Nishio "nishio",
    CellForcingChain "cell-forcing-chain",
    RegionForcingChain "region-forcing-chain",
    DynamicForcingChain "dynamic-forcing-chain",
    NestedForcingChain "nested-forcing-chain",
}

impl Technique {
    pub(crate) fn from_id(id: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|technique| technique.id() == id)
    }

    pub(crate) fn find(self, _position: &Position, _found: Found) -> Flow {
        ControlFlow::Continue(())
    }

    pub(crate) fn first(self, position: &Position) -> Option<Step> {
        let mut first = None;
        let _ = self.find(position, &mut |step| {
            first = Some(step);
            ControlFlow::Break(())
        });
        first
    }

    pub(crate) fn all(self, position: &Position) -> Vec<Step> {
        let mut steps = Vec::new();
        let _ = self.find(position, &mut |step| {
            steps.push(step);
            ControlFlow::Continue(())
        });
        steps
    }
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id())
    }
}
