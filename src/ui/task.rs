//! Work for the engine, with progress and cancelling. It is cancelled when its screen goes.

use web_sys::Blob;

use super::app::{Tone, tell};
use super::kit::{Button, Element, Shared, State, Thunk, View, group, keep, spoken, untracked, when};
use crate::platform::workers::{Line, Message};
use crate::worker::{Job, Request};

#[derive(Clone, Copy)]
pub struct Task {
    line: State<Line>,
    /// While it runs, the percentage of its budget that it has used.
    progress: State<Option<u8>>,
    reports_failure: bool,
}

struct CancelOnDrop(Line);

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        self.0.cancel();
    }
}

impl Task {
    pub fn new() -> Self {
        let line = Line::default();
        keep(Box::new(CancelOnDrop(line.clone())));
        Self { line: State::new(line), progress: State::new(None), reports_failure: true }
    }

    /// For work that the player did not ask for, and need not hear of.
    pub fn in_background() -> Self {
        Self { reports_failure: false, ..Self::new() }
    }

    /// For requests that build on each other.
    pub fn with_memory() -> Self {
        let task = Self::new();
        task.line.peek_with(Line::keep_worker);
        task
    }

    /// Starts a job in place of any that is running.
    pub fn run<J: Job>(self, job: J, done: impl Fn(J::Reply) + 'static) {
        self.run_on(job, None, done);
    }

    pub fn run_on<J: Job>(self, job: J, file: Option<&Blob>, done: impl Fn(J::Reply) + 'static) {
        self.send(
            &job.into(),
            file,
            Shared::taking(move |bytes: Vec<u8>| postcard::from_bytes(&bytes).map(&done).is_ok()),
        );
    }

    fn send(self, request: &Request, file: Option<&Blob>, decode: Shared<bool, Vec<u8>>) {
        let receive = move |message| {
            self.progress.set(if let Message::Progress(percent) = message { Some(percent) } else { None });
            let is_well = match message {
                Message::Progress(_) => true,
                Message::Reply(bytes) => untracked(|| decode.call(bytes)),
                Message::Failed => false,
            };
            if !is_well && self.reports_failure {
                tell(Tone::Bad, "The solver stopped or could not be loaded. Try again, or reload the page.");
            }
        };
        self.progress.set(Some(0));
        self.line.peek().ask(postcard::to_allocvec(request).unwrap_or_default(), file, Box::new(receive));
    }

    pub fn cancel(self) {
        if self.progress.peek().is_some() {
            self.line.peek_with(Line::cancel);
            self.progress.set(None);
        }
    }

    pub fn is_busy(self) -> bool {
        self.progress.get().is_some()
    }

    /// A progress bar and Cancel, which fade in only if the job turns out to be slow.
    pub fn indicator(self, label: &'static str, cancelled: impl Thunk<()>) -> View {
        self.indicator_with(label, Shared::new(cancelled))
    }

    fn indicator_with(self, label: &'static str, cancelled: Shared<()>) -> View {
        when(move || self.is_busy(), move || self.bar(label, cancelled.clone()))
    }

    fn bar(self, label: &'static str, cancelled: Shared<()>) -> View {
        let cancel = Button::new("Cancel", move || {
            self.cancel();
            cancelled.run();
        });
        let value =
            move || self.progress.get().filter(|&percent| percent > 0).map(|percent| percent.to_string());
        let bar = Element::new("progress", "").set("max", "100").set("aria-label", label);
        group(
            "working",
            vec![
                spoken("", move || format!("{label}…")),
                bar.bind_optional("value", Shared::new(value)).empty(),
                cancel.view(),
            ],
        )
    }
}
