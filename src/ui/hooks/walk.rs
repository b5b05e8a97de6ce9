use leptos::prelude::*;

use crate::explain::Passage;
use crate::game::Drawing;
use crate::play::PassageWalk;
use crate::puzzle::CoordSet;

/// The frame of a passage that is being read. `<Reasoning>` shows its words, and a board its drawing.
#[derive(Clone, Copy)]
pub struct Walk {
    pub place: RwSignal<PassageWalk>,
    /// The cells whose name in the words is pointed at.
    pub spotlight: RwSignal<CoordSet>,
}

/// Each new passage is read from its first frame.
pub fn use_walk(passage: impl Fn() -> Option<Passage> + Send + Sync + 'static) -> Walk {
    let fresh = Memo::new(move |_| PassageWalk::new(passage().unwrap_or_default()));
    let place = RwSignal::new(fresh.get_untracked());
    Effect::new(move || {
        if !place.read_untracked().has_same_frames(&fresh.read()) {
            place.set(fresh.get_untracked());
        }
    });
    Walk { place, spotlight: RwSignal::default() }
}

impl Walk {
    pub fn drawing(self) -> Drawing {
        Drawing { spotlight: self.spotlight.get(), ..self.place.read().current().drawing.clone() }
    }
}
