use super::page::Page;
use crate::coach::possible_answers;
use crate::game::keys::Command;
use crate::game::scene::Shade;
use crate::game::tests::{PUZZLE, TWO_SOLUTIONS, cell, digit, finish, game, put, spaced};
use crate::game::{Assist, Board, Drawing, Game, Mode, Toggle};
use crate::play::{EngineQuestion, PlayInput};

fn with(toggle: Toggle) -> Page {
    Page::resume(game(PUZZLE), &[toggle])
}

/// The solution of `PUZZLE`, which starts 569473812 271865934, with so many cells blank from the first.
fn nearly_done(blanks: usize) -> Page {
    let mut solved = game(PUZZLE);
    finish(&mut solved);
    let line = ".".repeat(blanks) + &solved.board().filling().to_string()[blanks..];
    Page::resume(game(&line), &[Toggle::AutoFinish])
}

#[test]
fn a_wrong_digit_shows_at_once_and_the_engine_is_asked_once() {
    let mut page = with(Toggle::ShowMistakes);
    assert!(page.saved.is_unassisted());
    assert_eq!(page.enter(1, 1, 3).heard, "3 in row 1, column 1, wrong");
    assert_eq!((page.shows(1, 1), &page.saved.assists[..]), ("3, wrong".into(), &[Assist::ShowMistakes][..]));
    assert_eq!(page.enter(1, 1, 7).heard, "7 in row 1, column 1, conflict, wrong");
    assert_eq!(page.enter(1, 1, 5).shows(1, 1), "5");
    assert_eq!(page.press(Command::Undo).press(Command::Undo).shows(1, 1), "3, wrong");
    assert_eq!(page.press(Command::Undo).press(Command::Redo).heard, "Redone: 3 in row 1, column 1, wrong");
    assert!(page.questions.is_empty());
    assert_eq!(Page::resume(page.saved, &[Toggle::ShowMistakes]).shows(1, 1), "3, wrong");
}

#[test]
fn mistakes_show_when_turned_on_and_when_made_in_another_tab() {
    let mut page = Page::open(PUZZLE);
    assert_eq!(page.enter(1, 1, 3).set(Toggle::ShowMistakes, true).questions, [EngineQuestion::Answers]);
    assert_eq!(page.answer().heard, "1 digit is wrong: r1c1.");
    put(&mut page.game, Mode::Normal, cell(1, 2), 4);
    assert_eq!(page.send(PlayInput::Followed).shows(1, 2), "4, wrong");
    assert_eq!(page.set(Toggle::ShowMistakes, false).shows(1, 1), "3");
    assert_eq!(page.set(Toggle::ShowMistakes, true).heard, "2 digits are wrong: r1c1 and r1c2.");
    assert!(page.questions.is_empty());
}

#[test]
fn no_digit_that_some_solution_has_is_called_wrong() {
    let mut page = Page::resume(game(TWO_SOLUTIONS), &[Toggle::ShowMistakes]);
    assert_eq!(page.enter(1, 2, 6).shows(1, 2), "6");
    assert_eq!(page.enter(1, 2, 7).shows(1, 2), "7");
    assert_eq!(page.enter(1, 2, 1).shows(1, 2), "1, conflict, wrong");
    let sparse = possible_answers(&format!("{:.<81}", "1").parse().unwrap());
    assert_eq!(
        [cell(1, 2), cell(9, 9)].map(|it| spaced(sparse[it])),
        ["2 3 4 5 6 7 8 9", "1 2 3 4 5 6 7 8 9"]
    );
}

#[test]
fn automatic_candidates_are_no_edit_and_no_head_start() {
    let mut page = with(Toggle::AutoCandidates);
    assert_eq!(page.shows(1, 1), "empty, pencil marks 3 4 5 6 9");
    page.press(Command::FillMarks).press(Command::Erase);
    assert_eq!(
        (&page.saved.history, &page.saved.assists[..]),
        (&game(PUZZLE).history, &[Assist::AutoCandidates][..])
    );
}

#[test]
fn an_automatic_candidate_stays_struck_even_as_the_last() {
    for auto_delete in [true, false] {
        let mut page = with(Toggle::AutoCandidates);
        page.set(Toggle::AutoDelete, auto_delete);
        assert_eq!(page.mark(1, 1, 3).heard, "Removed pencil 3 from row 1, column 1");
        assert_eq!(page.enter(1, 2, 4).shows(1, 1), "empty, pencil marks 5 6 9");
        assert!(page.mark(1, 1, 4).status.starts_with("4 is no candidate"));
        assert_eq!(page.enter(1, 2, 3).enter(1, 2, 3).shows(1, 1), "empty, pencil marks 4 5 6 9");
        assert_eq!(page.mark(1, 1, 4).mark(1, 1, 5).mark(1, 1, 6).mark(1, 1, 9).shows(1, 1), "empty");
        assert_eq!(page.press(Command::Hint).answer().next_label().unwrap(), "Refill");
        assert_eq!(page.mark(1, 1, 5).shows(1, 1), "empty, pencil marks 5");
        assert_eq!(page.send(PlayInput::Restart).shows(1, 1), "empty, pencil marks 3 4 5 6 9");
    }
}

#[test]
fn turning_automatic_candidates_on_and_off_keeps_notes_and_redo() {
    let mut page = Page::open(PUZZLE);
    page.mark(1, 1, 5).enter(1, 2, 6).press(Command::Undo).set(Toggle::AutoCandidates, true);
    assert_eq!(page.press(Command::Redo).shows(1, 1), "empty, pencil marks 3 4 5 9");
    assert_eq!(
        page.mark(1, 1, 3).press(Command::Undo).heard,
        "Undone: Removed pencil 3 from row 1, column 1"
    );
    assert_eq!(page.set(Toggle::AutoCandidates, false).shows(1, 1), "empty, pencil marks 5");
}

#[test]
fn the_last_twelve_singles_are_filled_as_one_edit() {
    let mut page = nearly_done(14);
    assert!(!page.enter(1, 1, 5).game.is_solved() && page.saved.is_unassisted());
    assert_eq!(page.enter(1, 2, 6).heard, "6 in row 1, column 2. The last 12 cells were filled in");
    assert!(page.saved.is_solved() && page.status.starts_with("Solved"));
    assert_eq!((page.saved.history.done().len(), &page.saved.assists[..]), (3, &[Assist::AutoFinish][..]));
}

#[test]
fn nothing_is_finished_by_a_mark_by_undo_or_over_a_wrong_digit() {
    let mut page = nearly_done(5);
    assert!(!page.mark(1, 1, 5).game.is_solved());
    assert!(!page.enter(1, 1, 6).enter(1, 3, 9).game.is_solved());
    assert!(!page.press(Command::Undo).press(Command::Undo).game.is_solved());
    assert!(page.saved.is_unassisted());
    assert!(page.enter(1, 1, 5).game.is_solved());
    assert!(nearly_done(1).enter(1, 1, 5).saved.is_unassisted());
}

#[test]
fn center_marks_that_are_off_are_kept_but_neither_seen_nor_erased() {
    let mut page = with(Toggle::CenterMarks);
    page.press(Command::CenterMark(digit(3))).press(Command::Mode(Mode::Color)).enter(1, 1, 2);
    page.press(Command::Mode(Mode::Normal)).set(Toggle::CenterMarks, false);
    assert_eq!(page.state.input_for(Command::CenterMark(digit(3)), &page.game, page.settings), None);
    assert_eq!(page.shows(1, 1), "empty, color 2");
    assert_eq!(page.press(Command::Erase).press(Command::Erase).shows(1, 1), "empty");
    assert_eq!(Page::resume(page.saved.clone(), &[]).shows(1, 1), "empty");
    assert_eq!(page.set(Toggle::CenterMarks, true).shows(1, 1), "empty, center marks 3");
}

#[test]
fn hints_go_by_center_marks_only_while_they_show() {
    let mut page = with(Toggle::CenterMarks);
    for (coord, &candidates) in game(PUZZLE).board().candidates().iter() {
        candidates.iter().for_each(|mark| put(&mut page.game, Mode::Center, coord, mark.get()));
    }
    page.press(Command::CenterMark(digit(5)));
    assert_eq!(page.press(Command::Hint).answer().next_label().unwrap(), "Refill");
    assert_eq!(
        page.set(Toggle::CenterMarks, false).press(Command::Hint).answer().next_label().unwrap(),
        "Explain"
    );
}

#[test]
fn center_marks_that_came_with_a_position_show_until_they_are_turned_off() {
    let shared = with(Toggle::CenterMarks).press(Command::CenterMark(digit(3))).game.board().to_classic();
    let mut page = Page::resume(Game::new(Board::from(&shared.unwrap())), &[]);
    assert_eq!(page.shows(1, 1), "empty, center marks 3");
    assert_eq!(page.set(Toggle::CenterMarks, true).set(Toggle::CenterMarks, false).shows(1, 1), "empty");
}

#[test]
fn a_key_shades_the_cells_that_show_two_marks() {
    let shaded = |page: &Page| {
        let views = page.state.scene(page.game.board(), Drawing::default()).views(page.cursor, page.settings);
        format!("{:?}", views.cells_where(|view| view.highlight.shade == Shade::Pair))
    };
    let mut page = Page::open(PUZZLE);
    page.mark(1, 1, 3).mark(1, 1, 4).mark(1, 2, 3).mark(9, 9, 4).mark(9, 9, 5).enter(9, 9, 5);
    assert_eq!(shaded(page.press(Command::HighlightPairs)), "{r1c1}");
    assert!(page.heard.ends_with("There is 1.") && page.saved.is_unassisted());
    assert_eq!(shaded(page.press(Command::HighlightPairs)), "{}");
}
