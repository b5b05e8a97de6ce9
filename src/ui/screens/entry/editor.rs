use leptos::prelude::*;

use crate::game::keys::Command;
use crate::game::{Cursor, Title};
use crate::grid::Grid;
use crate::platform::location;
use crate::play::{ClueDraft, DraftInput, Notice};
use crate::solve::Verdict;
use crate::text::{msg, speech};
use crate::ui::context::{
    BoardHandle, DialogContext, DialogKind, ImportSource, RouterContext, StatusContext, StoreContext,
    use_commands, use_dialogs, use_router, use_status, use_store,
};
use crate::ui::hooks::{Task, use_paste, use_pinned_focus, use_task};
use crate::ui::route::Route;
use crate::worker::Solve;

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Play,
    Solve,
}

/// Ties a `ClueDraft` to the store, the address and the engine.
#[derive(Clone, Copy)]
pub struct Editor {
    purpose: Purpose,
    pub draft: RwSignal<ClueDraft>,
    pub board: BoardHandle,
    pub typed: RwSignal<String>,
    /// The text box holds something that is not on the board.
    is_unread: StoredValue<bool>,
    task: Task,
    store: StoreContext,
    status: StatusContext,
    dialogs: DialogContext,
    router: RouterContext,
}

pub fn use_editor(purpose: Purpose, linked: Option<Grid>) -> Editor {
    let store = use_store();
    let submitted = || location::note()?.parse().ok();
    let kept = store.library().draft().filter(|&kept| kept != Grid::EMPTY);
    let clues = linked.or_else(submitted).or(kept).unwrap_or(Grid::EMPTY);
    // Clues from elsewhere are laid over those that were being typed, as a step that Undo takes back.
    let mut draft = ClueDraft::new(kept.unwrap_or(clues));
    let covers_draft = draft.update(DraftInput::Replace(clues), &mut Cursor::default()).is_some();
    let editor = Editor {
        purpose,
        draft: RwSignal::new(draft),
        board: BoardHandle::ready(),
        typed: RwSignal::default(),
        is_unread: StoredValue::new(false),
        task: use_task(),
        store,
        status: use_status(),
        dialogs: use_dialogs(),
        router: use_router(),
    };
    if covers_draft {
        editor.status.tell(Notice::plain(msg!("entry-covers-draft")));
    } else {
        editor.report();
    }
    if linked.is_some() {
        editor.task.run(Solve { grid: clues }, move |verdict| editor.object_to(verdict));
    }

    use_pinned_focus(editor.board, true.into());
    use_commands(move |command| {
        match DraftInput::for_command(command) {
            Some(input) => editor.dispatch(input),
            None if command == Command::Confirm => editor.submit(),
            None => return false,
        }
        true
    });
    use_paste(move |source, is_into_box| {
        let takes = !is_into_box && !editor.dialogs.is_open();
        if takes {
            editor.read(source, || ());
        }
        takes
    });
    editor
}

impl Editor {
    fn clues(self) -> Grid {
        self.draft.read_untracked().clues()
    }

    fn report(self) {
        self.status.tell(self.draft.read_untracked().notice());
    }

    pub fn dispatch(self, input: DraftInput) {
        if let Some(objection) = self.draft.read_untracked().objection(input, &self.board.cursor()) {
            return self.status.tell(objection);
        }
        let focus = self.board.cursor().selection.focus;
        if let Some(edit) = self.board.with_cursor(|cursor| self.draft.write().update(input, cursor)) {
            self.status.announce(speech::edit_summary(&edit));
        }
        if self.board.cursor().selection.focus != focus {
            self.board.focus();
        }
        if input == DraftInput::Clear {
            self.typed.set(String::new());
        }
        if input != DraftInput::Skip {
            self.keep_draft();
        }
    }

    fn keep_draft(self) {
        self.is_unread.set_value(false);
        self.task.cancel();
        self.store.library().set_draft(&self.clues());
        // From here on the draft is what a reload should bring back, and not the grid in the address.
        let address =
            if self.purpose == Purpose::Play { Route::Enter(None) } else { Route::Solve(None) }.to_string();
        if location::fragment() != address || location::note().is_some_and(|note| !note.is_empty()) {
            location::replace(&address, "");
        }
        self.report();
    }

    pub fn take_typed(self, text: String) {
        self.is_unread.set_value(!text.trim().is_empty());
        self.typed.set(text.clone());
        if self.is_unread.get_value() { self.read(ImportSource::Text(text), || ()) } else { self.report() }
    }

    /// Puts a plain puzzle on the board, and goes on with `then`. Anything more is for the import dialog.
    fn read(self, source: ImportSource, then: impl FnOnce() + 'static) {
        if source.is_several_files() {
            return self.dialogs.open(DialogKind::Import(Some(source)));
        }
        source.clone().read(self.task, move |page| {
            match page.as_ref().map(|page| (&page.puzzles[..], &page.left_out)) {
                Ok(([puzzle], None)) if !puzzle.is_played() => {
                    let title = puzzle.title().and_then(Title::new);
                    self.store.change(|library| library.note_title(puzzle.givens().into(), title));
                    self.dispatch(DraftInput::Replace(puzzle.givens()));
                    then();
                }
                Ok(_) => self.dialogs.open(DialogKind::Import(Some(source))),
                Err(cause) => {
                    if source.shown_text() != *self.typed.read_untracked() {
                        self.typed.set(source.shown_text().to_owned());
                    }
                    self.status.tell(Notice::bad(cause.clone()));
                }
            }
        });
    }

    pub fn submit(self) {
        if self.is_unread.get_value() {
            self.read(ImportSource::Text(self.typed.get_untracked()), move || self.submit_clues());
        } else {
            self.submit_clues();
        }
    }

    fn submit_clues(self) {
        let clues = self.clues();
        if clues == Grid::EMPTY {
            return self.status.tell(Notice::warning(msg!("entry-empty")));
        }
        self.task.run(Solve { grid: clues }, move |verdict| match (verdict, self.purpose) {
            (Verdict::Invalid | Verdict::Unsolvable, _) => self.object_to(verdict),
            (_, Purpose::Solve) => self.leave_for(Route::Solve(Some(clues))),
            (Verdict::Unique(_), Purpose::Play) => self.leave_for(Route::play(clues)),
            // A clue has probably been missed. The player wants to play, and is shown no solution.
            (Verdict::Multiple(one, other), Purpose::Play) => {
                let cells = speech::cell_names(one.differences(&other).into());
                let play = move || self.leave_for(Route::play(clues));
                self.status.offer(
                    Notice::warning(msg!("entry-several", cells)),
                    msg!("solution-play-anyway"),
                    play,
                );
            }
        });
    }

    /// A draft of these clues is done with, but Back still returns to them.
    fn leave_for(self, route: Route) {
        let clues = self.clues();
        if self.store.library().draft() == Some(clues) {
            self.store.library().set_draft(&Grid::EMPTY);
        }
        location::replace(&location::fragment(), &clues.to_string());
        self.router.go(route);
    }

    /// Says what is wrong with the clues, if anything is.
    fn object_to(self, verdict: Verdict) {
        match verdict {
            Verdict::Invalid => self.report(),
            Verdict::Unsolvable => {
                let watch = move || self.router.go(Route::Watch(self.clues()));
                self.status.offer(Notice::bad(msg!("entry-unsolvable")), msg!("entry-watch-why"), watch);
            }
            Verdict::Unique(_) | Verdict::Multiple(..) => {}
        }
    }
}
