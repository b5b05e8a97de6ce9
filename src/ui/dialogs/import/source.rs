//! Text or a file, on its way to the reader.

use web_sys::{Blob, DataTransfer};

use crate::exchange::MAX_FILE_BYTES;
use crate::game::speech::capitalized;
use crate::platform::files;
use crate::ui::task::Task;
use crate::worker::{Page, Read};

/// A longer paste is read, but not put in the text box, where laying it out would stall the page.
const LONGEST_SHOWN: usize = 20_000;

#[derive(Clone)]
pub enum Source {
    Text(String),
    File(Blob),
}

impl Source {
    pub fn of(transfer: Option<DataTransfer>) -> Option<Self> {
        let transfer = transfer?;
        // A spreadsheet puts a picture on the clipboard too, so text comes first, unless it only names a file.
        let text = transfer.get_data("text/plain").ok().filter(|text| !text.trim_ascii().is_empty());
        match transfer.files().and_then(|files| files.get(0)) {
            Some(file) if text.as_ref().is_none_or(|text| text.trim_ascii().ends_with(&file.name())) => {
                Some(Self::File(file.into()))
            }
            _ => text.map(Self::Text),
        }
    }

    /// What to put in a text box, so that it can be corrected.
    pub fn shown_text(&self) -> String {
        match self {
            Self::Text(text) if text.len() <= LONGEST_SHOWN => text.clone(),
            _ => String::new(),
        }
    }

    /// Calls back with the first page of its puzzles, or with why it has none.
    pub fn read(&self, task: Task, done: Box<dyn Fn(Result<Page, String>)>) {
        let file = match self {
            Self::Text(text) => files::blob(text, "text/plain"),
            Self::File(file) => Some(file.clone()),
        };
        if file.as_ref().is_some_and(|file| file.size() > MAX_FILE_BYTES as f64) {
            task.cancel();
            return done(Err("That file is over the limit of 32 MB.".into()));
        }
        task.run_on(Read(), file.as_ref(), move |page| done(page.map_err(|cause| capitalized(&cause) + ".")));
    }
}
