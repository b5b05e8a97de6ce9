//! A puzzle from a paste, a drop or a file, shown with its verdict before it is played.

mod preview;
mod source;

pub use source::Source;

use web_sys::{ClipboardEvent, DragEvent};

use crate::exchange::Imported;
use crate::game::speech::count;
use crate::platform::dom;
use crate::ui::kit::{
    Button, Shared, State, View, effect, file_picker, group, list, listen, live, nothing, on_mount, showing,
    slider, span, spoken, text, text_box, untracked, when, words,
};
use crate::ui::task::Task;
use crate::worker::{PAGE_SIZE, Page, TurnPage};
use preview::preview;

pub fn accept_pastes_and_drops() {
    listen("paste", |event: ClipboardEvent| {
        if dom::target_within(&event, "textarea").is_none()
            && dom::find(".entry-panel, dialog .import").is_none()
            && let Some(source) = Source::of(event.clipboard_data())
        {
            open_with(source);
        }
    });
    listen("dragover", |event: DragEvent| event.prevent_default());
    listen("drop", |event: DragEvent| {
        event.prevent_default();
        if let Some(source) = Source::of(event.data_transfer()) {
            open_with(source);
        }
    });
}

pub fn open() {
    open_with(Source::Text(String::new()));
}

pub fn open_with(source: Source) {
    super::open("Import a puzzle", move || Import::new().view(&source));
}

#[derive(Clone, Copy)]
struct Import {
    reader: Task,
    typed: State<String>,
    message: State<String>,
    page: State<Option<Page>>,
    /// It was pasted, dropped or picked, and not typed, so Enter should play it.
    arrived_whole: State<bool>,
    /// A place on the page.
    chosen: State<usize>,
}

impl Import {
    fn new() -> Self {
        Self {
            reader: Task::with_memory(),
            typed: State::default(),
            message: State::default(),
            page: State::new(None),
            arrived_whole: State::new(false),
            chosen: State::new(0),
        }
    }

    fn take(self, source: &Source) {
        self.typed.set(source.shown_text());
        self.read(source);
        self.arrived_whole.set(true);
    }

    fn read(self, source: &Source) {
        self.arrived_whole.set(false);
        self.page.set(None);
        self.message.set(String::new());
        if matches!(source, Source::Text(text) if text.trim_ascii().is_empty()) {
            return self.reader.cancel();
        }
        source.read(
            self.reader,
            Box::new(move |page| page.map_or_else(|cause| self.message.set(cause), |page| self.show(page))),
        );
    }

    fn show(self, page: Page) {
        self.chosen.set(0);
        self.page.set(Some(page));
    }

    fn view(self, source: &Source) -> View {
        self.take(source);
        listen("paste", move |event: ClipboardEvent| {
            let in_box = dom::target_within(&event, "textarea").is_some();
            let fits_box = |source: &Source| !source.shown_text().is_empty();
            if let Some(source) =
                Source::of(event.clipboard_data()).filter(|source| !in_box || !fits_box(source))
            {
                event.prevent_default();
                self.take(&source);
            }
        });
        let typed = Shared::new(move || self.read(&Source::Text(self.typed.peek())));
        let chosen = move || self.page.with(|page| page.as_ref()?.puzzles.get(self.chosen.get()).cloned());
        let sections = vec![
            text_box("Paste a line, a grid or a link", self.typed, Some(typed)),
            group(
                "actions",
                vec![
                    file_picker("Choose a file", Shared::taking(move |file| self.take(&Source::File(file)))),
                    span("note", words("or drop one anywhere")),
                ],
            ),
            self.reader.indicator("Reading", || ()),
            spoken("message bad", move || self.message.get()),
            showing(chosen, move |puzzle| {
                if puzzle.is_some() && self.arrived_whole.update_silently(std::mem::take) {
                    on_mount(|| _ = dom::find(".preview .primary").map(|play| play.focus()));
                }
                puzzle.as_ref().map_or_else(nothing, preview)
            }),
            when(move || self.extent().1 > 1, move || self.collection()),
        ];
        group("stack import", sections)
    }

    /// Where the page starts, and how many puzzles there are.
    fn extent(self) -> (usize, usize) {
        self.page.with(|page| page.as_ref().map_or((0, 0), |page| (page.start, page.total)))
    }

    fn collection(self) -> View {
        let turn = move |start: usize| self.reader.run(TurnPage(start), move |page| self.show(page));
        let start = move || self.extent().0;
        let page_number = State::new(0);
        effect(move || {
            let wanted = page_number.get() * PAGE_SIZE;
            if wanted != untracked(start) {
                turn(wanted);
            }
        });
        let last_page = self.extent().1.saturating_sub(1) / PAGE_SIZE;
        let flip = move |by: isize| page_number.set(page_number.peek().saturating_add_signed(by));
        let pager = move || {
            let slider = slider("Page", last_page, page_number, |page| (page + 1).to_string());
            let earlier = Button::symbol("Previous page", "back", move || flip(-1))
                .disabled(move || page_number.get() == 0);
            let later = Button::symbol("Next page", "forward", move || flip(1))
                .disabled(move || page_number.get() >= last_page);
            group("actions", vec![slider, earlier.view(), later.view()])
        };
        let entry = move |(place, puzzle): (usize, &Imported)| {
            let clues = count(puzzle.givens().filled().len(), "clue");
            let label = format!("{}. {}", start() + place + 1, puzzle.title().unwrap_or(&clues));
            Button::new(&label, move || self.chosen.set(place))
                .class("entry")
                .pressed(move || self.chosen.get() == place)
                .view()
        };
        let entries = move || {
            list(
                "picks",
                self.page.get().iter().flat_map(|page| page.puzzles.iter().enumerate().map(entry)).collect(),
            )
        };
        let total = span("note", text(move || count(self.extent().1, "puzzle")));
        group("stack", vec![total, when(move || last_page > 0, pager), live(entries)])
    }
}
