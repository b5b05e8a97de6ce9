use leptos::prelude::*;

use crate::explain::Passage;
use crate::game::Drawing;
use crate::play::PassageWalk;

/// The part of a passage that is being read. `<Reasoning>` shows its words, and a board its drawing.
#[derive(Clone, Copy)]
pub struct Walk {
    pub place: RwSignal<PassageWalk>,
}

/// Each new passage is read from its top.
pub fn use_walk(passage: impl Fn() -> Option<Passage> + Send + Sync + 'static) -> Walk {
    let passage = Memo::new(move |_| passage());
    let place = RwSignal::new(PassageWalk::default());
    Effect::new(move || place.set(PassageWalk::new(passage.get().unwrap_or_default())));
    Walk { place }
}

impl Walk {
    pub fn drawing(self) -> Drawing {
        self.place.read().current().drawing.clone()
    }
}
