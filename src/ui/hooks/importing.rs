//! Puzzles that are pasted, dropped or picked.

use leptos::prelude::*;
use send_wrapper::SendWrapper;
use web_sys::{Blob, DataTransfer, File};

use super::task::Task;
use crate::exchange::MAX_FILE_BYTES;
use crate::platform::{dom, files};
use crate::text::Message;
use crate::ui::context::ImportSource;
use crate::ui::listener::use_listener;
use crate::worker::{CollectionPage, FileLabel, ReadFile};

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
    pub fn files(files: Vec<File>) -> Self {
        Self::Files(SendWrapper::new(files))
    }

    pub fn of(transfer: Option<DataTransfer>) -> Option<Self> {
        let transfer = transfer?;
        // A spreadsheet puts a picture on the clipboard too, so text comes first, unless it only names files.
        let text = transfer.get_data("text/plain").ok().filter(|text| !text.trim().is_empty());
        let files = files::listed(transfer.files());
        let is_named = |file: &File| text.as_ref().is_none_or(|text| names_file(text, file));
        if files.iter().any(is_named) { Some(Self::files(files)) } else { text.map(Self::Text) }
    }

    pub fn is_several_files(&self) -> bool {
        matches!(self, Self::Files(files) if files.len() > 1)
    }

    /// What to put in a text box, so that it can be corrected.
    pub fn shown_text(&self) -> &str {
        match self {
            Self::Text(text) if text.len() <= LONGEST_SHOWN => text,
            _ => "",
        }
    }

    /// Calls back with the first page of its puzzles, or with why it has none.
    ///
    /// Several files need a task with memory.
    pub fn read(&self, task: Task, done: impl FnOnce(Result<CollectionPage, Message>) + 'static) {
        let files = match self {
            Self::Text(text) => vec![(None, files::blob(text, "text/plain"))],
            Self::Files(files) => {
                files.iter().map(|file| (Some(file.name()), Some(Blob::clone(file)))).collect()
            }
        };
        Reading { task, files, place: 0, room: MAX_FILE_BYTES as f64, done: Box::new(done) }.go_on();
    }
}

/// File managers give addresses, in which a name's spaces and accents are escaped.
fn names_file(text: &str, file: &File) -> bool {
    text.starts_with("file:") || text.trim().ends_with(&file.name())
}

/// Files on their way to the worker, one after another.
struct Reading {
    task: Task,
    files: Vec<(Option<String>, Option<Blob>)>,
    place: usize,
    /// How many more bytes may be sent.
    room: f64,
    done: Box<dyn FnOnce(Result<CollectionPage, Message>)>,
}

impl Reading {
    fn go_on(mut self) {
        let Some((name, file)) = self.files.get(self.place).cloned() else { return };
        let file = file.filter(|file| file.size() <= self.room);
        let (is_first, is_alone) = (self.place == 0, self.files.len() == 1);
        let label = FileLabel { name, is_first, is_alone, is_too_large: file.is_none() };
        self.room -= file.as_ref().map_or(0.0, Blob::size);
        self.place += 1;
        self.task.run_on_file(ReadFile { label }, file.as_ref(), move |so_far| {
            if self.place < self.files.len() { self.go_on() } else { (self.done)(so_far) }
        });
    }
}
