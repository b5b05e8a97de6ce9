//! Puzzles that are pasted, dropped or picked.

use leptos::prelude::*;
use send_wrapper::SendWrapper;
use web_sys::{Blob, DataTransfer};

use super::task::Task;
use crate::exchange::MAX_FILE_BYTES;
use crate::platform::{dom, files};
use crate::text::{Message, msg};
use crate::ui::context::ImportSource;
use crate::ui::listener::use_listener;
use crate::worker::{CollectionPage, ReadFile};

/// A longer paste is read, but not put in a text box, where laying it out would stall the page.
const LONGEST_SHOWN: usize = 20_000;

/// Offers each paste to `take`, with whether it is into a text box, before the app opens its import dialog.
///
/// `take` says whether it had a use for it.
pub fn use_paste(take: impl Fn(ImportSource, bool) -> bool + 'static) {
    // The app listens on the window, which a paste reaches after the document.
    use_listener(document(), leptos::ev::paste, move |event| {
        let source = ImportSource::of(event.clipboard_data());
        if source.is_some_and(|source| take(source, dom::is_within(&event, "textarea"))) {
            event.prevent_default();
        }
    });
}

impl ImportSource {
    pub fn file(file: Blob) -> Self {
        Self::File(SendWrapper::new(file))
    }

    pub fn of(transfer: Option<DataTransfer>) -> Option<Self> {
        let transfer = transfer?;
        // A spreadsheet puts a picture on the clipboard too, so text comes first, unless it only names a file.
        let text = transfer.get_data("text/plain").ok().filter(|text| !text.trim().is_empty());
        match transfer.files().and_then(|files| files.get(0)) {
            Some(file) if text.as_ref().is_none_or(|text| text.trim().ends_with(&file.name())) => {
                Some(Self::file(file.into()))
            }
            _ => text.map(Self::Text),
        }
    }

    /// What to put in a text box, so that it can be corrected.
    pub fn shown_text(&self) -> &str {
        match self {
            Self::Text(text) if text.len() <= LONGEST_SHOWN => text,
            _ => "",
        }
    }

    /// Calls back with the first page of its puzzles, or with why it has none.
    pub fn read(&self, task: Task, done: impl FnOnce(Result<CollectionPage, Message>) + 'static) {
        let file = match self {
            Self::Text(text) => files::blob(text, "text/plain"),
            Self::File(file) => Some(Blob::clone(file)),
        };
        if file.as_ref().is_some_and(|file| file.size() > MAX_FILE_BYTES as f64) {
            task.cancel();
            return done(Err(msg!("import-too-large", megabytes = MAX_FILE_BYTES >> 20)));
        }
        task.run_on_file(ReadFile {}, file.as_ref(), done);
    }
}
