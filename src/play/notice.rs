use crate::text::Message;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tone {
    #[default]
    Plain,
    Good,
    Warning,
    Bad,
}

/// A message for the status line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    pub tone: Tone,
    pub message: Message,
}

impl Notice {
    pub const fn plain(message: Message) -> Self {
        Self { tone: Tone::Plain, message }
    }

    pub const fn good(message: Message) -> Self {
        Self { tone: Tone::Good, message }
    }

    pub const fn warning(message: Message) -> Self {
        Self { tone: Tone::Warning, message }
    }

    pub const fn bad(message: Message) -> Self {
        Self { tone: Tone::Bad, message }
    }
}
