//! Typing in a puzzle, to play it or to have it solved.

use web_sys::ClipboardEvent;

use crate::explain::explanation::Drawing;
use crate::game::keys::Command;
use crate::game::scene::Scene;
use crate::game::{Action, Board, Edit, History, Mode, Motion, speech};
use crate::grid::{Digit, Grid};
use crate::platform::{dom, location};
use crate::saves::Library;
use crate::solve::Verdict;
use crate::ui::app::{Tone, announce, go, offer, read_library, tell};
use crate::ui::board::{self, Cursor};
use crate::ui::controls::{Key, keypad, row, tool, tools};
use crate::ui::dialogs;
use crate::ui::dialogs::import::{self, Source};
use crate::ui::frame::{self, Bar};
use crate::ui::keyboard;
use crate::ui::kit::{Button, Shared, State, View, group, listen, text_box};
use crate::ui::route::Route;
use crate::ui::task::Task;
use crate::worker::{Page, Solve};

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Play,
    Solve,
}

#[derive(Clone, Copy)]
struct Entry {
    purpose: Purpose,
    /// The digits are entries on a board with no givens, until play starts.
    history: State<History>,
    cursor: Cursor,
    typed: State<String>,
    /// The text box holds something that is not on the board.
    unread: State<bool>,
    task: Task,
}

/// A grid that comes with the address is judged at once.
pub fn screen(purpose: Purpose, linked: Option<Grid>) -> View {
    let submitted = || location::note()?.parse().ok();
    let grid = linked.or_else(submitted).or_else(|| read_library(Library::draft)).unwrap_or(Grid::EMPTY);
    let entry = Entry {
        purpose,
        history: State::new(History::new(board::worked(&Grid::EMPTY, &grid, &[]))),
        cursor: Cursor::ready(),
        typed: State::default(),
        unread: State::new(false),
        task: Task::new(),
    };
    entry.report();
    if linked.is_some() {
        entry.task.run(Solve(grid), move |verdict| _ = entry.object_to(verdict));
    }
    keyboard::on_command(move |command| entry.obey(command));
    listen("paste", move |event: ClipboardEvent| {
        if !dialogs::is_open()
            && dom::target_within(&event, "textarea").is_none()
            && let Some(source) = Source::of(event.clipboard_data())
        {
            entry.read(source, || ());
        }
    });
    entry.view()
}

impl Entry {
    fn grid(self) -> Grid {
        self.history.with(|history| history.board().grid())
    }

    fn view(self) -> View {
        let (title, submit) = match self.purpose {
            Purpose::Play => ("Enter your own", "Start playing"),
            Purpose::Solve => ("Solve a puzzle", "Solve"),
        };
        let scene = move || {
            let board = self.history.with(|history| history.board().clone());
            Scene { conflicts_always: true, ..Scene::of(board) }
        };
        let board = board::board(self.cursor, Shared::new(scene), State::new(Drawing::default()), None);
        let lacks = move |edits: fn(&History) -> &[Edit]| {
            move || self.history.with(|history| edits(history).is_empty())
        };
        let inputs = vec![
            keypad(<[Key; 9]>::default, move |digit| self.write(digit)),
            tools(vec![
                tool("Undo", "undo", move || self.change(&History::undo)).disabled(lacks(History::done)),
                tool("Redo", "redo", move || self.change(&History::redo)).disabled(lacks(History::undone)),
                tool("Erase", "erase", move || self.erase()),
                tool("Skip", "forward", move || self.advance(Motion::Next)),
                tool("Clear", "delete", move || self.act(&Action::Replace(Grid::EMPTY))),
            ]),
            row("submit", vec![Button::new(submit, move || self.submit()).primary()]),
        ];
        let typed = move || {
            self.unread.set(!self.typed.peek().trim_ascii().is_empty());
            self.read_typed(|| ());
        };
        let panel = vec![
            group("inputs", inputs),
            text_box("Or paste a line, a grid or a link", self.typed, Some(Shared::new(typed))),
        ];
        frame::screen(frame::titled(title), Bar::default(), frame::stage(board, "panel entry-panel", panel))
    }

    fn obey(self, command: Command) -> bool {
        match command {
            Command::Digit(digit) | Command::Mark(digit) => self.write(digit),
            Command::Blank | Command::NextMode => {
                self.erase();
                self.advance(Motion::Next);
            }
            Command::EraseBack => {
                if self.grid().digits_in(self.cursor.cells()).is_empty() {
                    self.advance(Motion::Previous);
                }
                self.erase();
            }
            Command::Erase => self.erase(),
            Command::Undo => self.change(&History::undo),
            Command::Redo => self.change(&History::redo),
            Command::Confirm => self.submit(),
            _ => return false,
        }
        true
    }

    /// Typing over a digit with the same one keeps it, so that a row can be typed again.
    fn write(self, digit: Digit) {
        let mut grid = self.grid();
        self.cursor.cells().iter().for_each(|cell| grid[cell] = Some(digit));
        self.act(&Action::Replace(grid));
        self.advance(Motion::Next);
    }

    fn erase(self) {
        self.act(&Action::Erase(self.cursor.cells(), Mode::Normal));
    }

    fn advance(self, motion: Motion) {
        if self.cursor.cells().len() == 1 {
            self.cursor.step(motion, &Board::new(Grid::EMPTY));
        }
    }

    fn act(self, action: &Action) {
        self.change(&|history| history.push(action.edit(history, false)));
    }

    fn change(self, change: &dyn Fn(&mut History) -> Option<&Edit>) {
        self.history
            .update(|history| change(history).map(speech::edit_summary).into_iter().for_each(announce));
        self.unread.set(false);
        self.task.cancel();
        read_library(|library| library.set_draft(&self.grid()));
        // From here on the draft is what a reload should bring back, and not the grid in the address.
        let route = if self.purpose == Purpose::Play { Route::Enter(None) } else { Route::Solve(None) };
        if location::fragment() != route.to_string() || location::note().is_some_and(|note| !note.is_empty())
        {
            location::replace(&route.to_string(), "");
        }
        self.report();
    }

    fn report(self) {
        let grid = self.grid();
        match (grid.filled().len(), speech::clashes(&grid)) {
            (0, _) => tell(Tone::Plain, "Type the clues row by row. Space or 0 skips a cell."),
            (clues, clashes) if clashes.is_empty() => tell(Tone::Plain, &speech::count(clues, "clue")),
            (_, clashes) => tell(Tone::Bad, &clashes),
        }
    }

    fn read_typed(self, then: impl Fn() + 'static) {
        match self.typed.peek() {
            _ if !self.unread.peek() => self.report(),
            text => self.read(Source::Text(text), then),
        }
    }

    /// Anything more than one plain puzzle is for the import dialog.
    fn read(self, source: Source, then: impl Fn() + 'static) {
        let whole = source.clone();
        let done = move |page: Result<Page, String>| match page.as_ref().map(|page| &page.puzzles[..]) {
            Ok([puzzle]) if !puzzle.is_played() => {
                self.act(&Action::Replace(puzzle.givens()));
                then();
            }
            Ok(_) => import::open_with(whole.clone()),
            Err(cause) => {
                if whole.shown_text() != self.typed.peek() {
                    self.typed.set(whole.shown_text());
                }
                tell(Tone::Bad, cause);
            }
        };
        source.read(self.task, Box::new(done));
    }

    fn submit(self) {
        if self.unread.peek() {
            return self.read_typed(move || self.submit());
        }
        let grid = self.grid();
        if grid == Grid::EMPTY {
            return tell(Tone::Warning, "Enter some clues first.");
        }
        self.task.run(Solve(grid), move |verdict| {
            if !self.object_to(verdict) {
                // With several solutions, the player sees where they differ before choosing to play.
                let plays = self.purpose == Purpose::Play && matches!(verdict, Verdict::Unique(_));
                // The draft is done with, but Back still returns to these clues.
                read_library(|library| library.set_draft(&Grid::EMPTY));
                location::replace(&location::fragment(), &grid.to_string());
                go(if plays { Route::play(Board::new(grid)) } else { Route::Solve(Some(grid)) });
            }
        });
    }

    /// Says what is wrong with the grid, if anything is.
    fn object_to(self, verdict: Verdict) -> bool {
        let grid = self.grid();
        match verdict {
            Verdict::Invalid => tell(Tone::Bad, &speech::clashes(&grid)),
            Verdict::Unsolvable => {
                let message = "It has no solution. Is a clue mistyped?";
                offer(Tone::Bad, message, "Watch why", move || go(Route::Watch(grid)));
            }
            Verdict::Unique(_) | Verdict::Multiple(..) => return false,
        }
        true
    }
}
