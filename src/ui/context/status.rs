use std::sync::Arc;

use leptos::prelude::*;

use crate::play::Notice;
use crate::text::Message;

/// What the app has to say: in the screen's status line, or to a screen reader alone.
#[derive(Clone, Copy)]
pub struct StatusContext {
    notice: RwSignal<Option<Notice>>,
    offer: RwSignal<Option<Offer>>,
    announcement: RwSignal<Announcement>,
}

/// Something that the player could do about the notice.
#[derive(Clone)]
struct Offer {
    label: Message,
    action: Arc<dyn Fn() + Send + Sync>,
}

#[derive(Clone, Default)]
pub struct Announcement {
    pub message: Message,
    /// Flips each time that the same message is announced again.
    pub is_echo: bool,
}

pub fn use_status() -> StatusContext {
    expect_context()
}

impl StatusContext {
    pub(super) fn new() -> Self {
        Self { notice: RwSignal::default(), offer: RwSignal::default(), announcement: RwSignal::default() }
    }

    pub fn tell(self, notice: Notice) {
        self.notice.set(Some(notice));
        self.offer.set(None);
    }

    /// A notice with a button beside it.
    pub fn offer(self, notice: Notice, label: Message, action: impl Fn() + Send + Sync + 'static) {
        self.notice.set(Some(notice));
        self.offer.set(Some(Offer { label, action: Arc::new(action) }));
    }

    pub fn clear(self) {
        if self.notice.read_untracked().is_some() {
            self.notice.set(None);
            self.offer.set(None);
        }
    }

    /// Spoken by a screen reader, and not shown.
    pub fn announce(self, message: Message) {
        let mut last = self.announcement.write();
        *last = Announcement { is_echo: last.message == message && !last.is_echo, message };
    }

    pub fn notice(self) -> Option<Notice> {
        self.notice.get()
    }

    pub fn offer_label(self) -> Option<Message> {
        self.offer.get().map(|offer| offer.label)
    }

    pub fn take_up_offer(self) {
        if let Some(offer) = self.offer.get_untracked() {
            (offer.action)();
        }
    }

    pub fn announcement(self) -> Announcement {
        self.announcement.get()
    }
}
