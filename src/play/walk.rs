use crate::explain::Passage;

/// A place in a passage of reasoning, which is walked link by link and branch by branch.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PassageWalk {
    root: Passage,
    /// Which part is open at each depth. Empty at the top.
    path: Vec<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WalkStep {
    Previous,
    /// At the top, this opens the first part.
    Next,
    Open,
    Up,
}

impl PassageWalk {
    pub fn new(root: Passage) -> Self {
        Self { root, path: Vec::new() }
    }

    pub fn has_parts(&self) -> bool {
        !self.root.parts.is_empty()
    }

    pub fn current(&self) -> &Passage {
        self.at(&self.path)
    }

    /// The place as numbers from 1, and how many parts the last is one of. `None` at the top.
    pub fn trail(&self) -> Option<(Vec<usize>, usize)> {
        let (_, parent) = self.path.split_last()?;
        Some((self.path.iter().map(|place| place + 1).collect(), self.at(parent).parts.len()))
    }

    pub fn can_take(&self, step: WalkStep) -> bool {
        self.after(step).is_some()
    }

    pub fn take(&mut self, step: WalkStep) {
        if let Some(path) = self.after(step) {
            self.path = path;
        }
    }

    fn after(&self, step: WalkStep) -> Option<Vec<usize>> {
        let (parent, place) = match (step, self.path.split_last()) {
            (WalkStep::Open, _) | (WalkStep::Next, None) => (&self.path[..], 0),
            (WalkStep::Next, Some((place, parent))) => (parent, place + 1),
            (WalkStep::Previous, Some((place, parent))) => (parent, place.checked_sub(1)?),
            (WalkStep::Up, Some((_, parent))) => return Some(parent.to_vec()),
            (WalkStep::Previous | WalkStep::Up, None) => return None,
        };
        (place < self.at(parent).parts.len()).then(|| [parent, &[place]].concat())
    }

    fn at(&self, path: &[usize]) -> &Passage {
        path.iter().fold(&self.root, |passage, &place| &passage.parts[place])
    }
}
