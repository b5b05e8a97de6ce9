//! A puzzle or a position as a link, as text or as a file.

use crate::exchange::{Form, link};
use crate::game::Board;
use crate::platform::{files, location, sharing};
use crate::ui::controls::row;
use crate::ui::kit::{
    Button, State, View, choice, effect, group, live, markup, named_group, nothing, paragraph, span, spoken,
    text_box, words,
};
use crate::ui::task::Task;
use crate::worker::{DrawQr, Write};

pub fn open(board: Board) {
    super::open("Share or export", move || Share::new(board.clone()).view());
}

#[derive(Clone, Copy)]
struct Share {
    position: State<Board>,
    /// 0 for the puzzle alone, 1 with the player's work.
    extent: State<usize>,
    shown: State<String>,
    message: State<String>,
    writer: Task,
}

impl Share {
    fn new(board: Board) -> Self {
        Self {
            position: State::new(board),
            extent: State::new(0),
            shown: State::default(),
            message: State::default(),
            writer: Task::new(),
        }
    }

    fn board(self) -> Board {
        let position = self.position.peek();
        if self.extent.get() == 0 { Board::new(position.givens) } else { position }
    }

    /// A link to a file on this disk is of no use to others, but any copy of the app reads this text.
    fn address(self) -> String {
        match location::public_address() {
            Some(address) => link::to_board(&address, &self.board()),
            None if self.extent.get() == 0 => self.board().givens.to_string(),
            None => link::to_board("", &self.board()),
        }
    }

    /// The text is also shown, for a browser that keeps its clipboard closed.
    fn copy(self, text: String) {
        sharing::copy(&text, move |copied| {
            let message =
                if copied { "Copied." } else { "The browser did not allow copying. Select the text above." };
            self.message.set(message.into());
        });
        self.shown.set(text);
    }

    fn view(self) -> View {
        let (drawer, qr) = (Task::new(), State::new(String::new()));
        effect(move || {
            self.shown.set(self.address());
            self.message.set(String::new());
            drawer.run(DrawQr(self.address()), move |code| {
                let svg = code.map(|code| {
                    format!(
                        "<svg viewBox='0 0 {0} {0}' role=img aria-label='QR code'><path d='{1}'/></svg>",
                        code.size, code.path
                    )
                });
                qr.set(svg.unwrap_or_default());
            });
        });
        let is_hosted = location::public_address().is_some();
        let label = if is_hosted { "Copy link" } else { "Copy text" };
        let mut sending = vec![Button::new(label, move || self.copy(self.address())).icon("copy").primary()];
        if sharing::has_share_sheet() {
            sending.push(Button::new("Share…", move || sharing::share(&self.address())).icon("share"));
        }
        let copy = |label, form| {
            Button::new(label, move || {
                self.writer.run(Write(self.board(), form), move |text| self.copy(text))
            })
        };
        let save = |label, form, save: fn(&str)| {
            Button::new(label, move || self.writer.run(Write(self.board(), form), move |text| save(&text)))
        };
        let copies = vec![
            copy("Line", Form::Line),
            copy("Grid", Form::Grid),
            copy("Candidate grid", Form::Candidates),
        ];
        let downloads = vec![
            save(".sdk", Form::Sdk, |text| files::save_text("sudoku.sdk", "application/octet-stream", text)),
            save("JSON", Form::Json, |text| files::save_text("sudoku.json", "application/json", text)),
            save("SVG", Form::Svg, |text| files::save_text("sudoku.svg", "image/svg+xml", text)),
            save("PNG", Form::Svg, |text| files::save_as_png("sudoku.png", text)),
        ];
        let labeled = |label, buttons| {
            named_group("labeled", label, vec![span("note", words(label)), row("actions", buttons)])
        };
        let from_disk =
            "Ninefold is open from a file, so a link would not work for others. They can paste this text.";
        let sections = vec![
            choice("What to share", &["The puzzle", "My position"], self.extent),
            if is_hosted { nothing() } else { paragraph("note", from_disk) },
            group(
                "preview",
                vec![
                    live(move || markup("qr", qr.get())),
                    group("stack", vec![text_box("To share", self.shown, None), row("actions", sending)]),
                ],
            ),
            spoken("message", move || self.message.get()),
            labeled("Copy as", copies),
            labeled("Download as", downloads),
        ];
        group("stack", sections)
    }
}
