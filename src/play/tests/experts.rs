use super::page::Page;
use crate::game::keys::Command;
use crate::game::tests::{PUZZLE, TWO_SOLUTIONS, cell, digit, game};
use crate::game::{Board, CheckpointMove, Game, Toggle};
use crate::grid::Strength;
use crate::play::PlayInput;
use crate::puzzle::CoordSet;

const MARK: Command = Command::Checkpoint(CheckpointMove::Mark);
const KEEP: Command = Command::Checkpoint(CheckpointMove::Keep);
const RETURN: Command = Command::Checkpoint(CheckpointMove::Return);
const STRONG: Command = Command::Link(Strength::Strong);
const WEAK: Command = Command::Link(Strength::Weak);

/// With the marks 4 and 6 in r1c2, and 4 in r2c1.
fn expert() -> Page {
    let mut page = Page::resume(game(PUZZLE), &[Toggle::ExpertTools]);
    page.mark(1, 2, 4).mark(1, 2, 6).mark(2, 1, 4);
    page
}

/// The same with the 6 in color 3, a strong link between the 4s, and no pen in hand.
fn drawn_on() -> Page {
    let mut page = expert();
    page.press(Command::ColorMarks).enter(1, 2, 3).enter(1, 2, 6);
    page.press(STRONG).enter(1, 2, 4).enter(2, 1, 4).press(Command::Escape);
    page
}

const DRAWN: &str = "empty, pencil marks 4 6, mark 6 in color 3, strong link from 4 to 4 in r2c1";

#[test]
fn a_line_is_shown_apart_until_it_is_kept_or_left() {
    let mut page = expert();
    assert_eq!(page.enter(1, 1, 5).press(MARK).heard, "Checkpoint 1 marked");
    assert_eq!(page.press(MARK).status, "This position has a checkpoint already.");
    page.enter(1, 3, 4).press(MARK).enter(1, 2, 6);
    assert_eq!([1, 2, 3].map(|column| page.shows(1, column)), ["5", "6, trial 2", "4, trial"]);
    assert_eq!(page.press(KEEP).shows(1, 2), "6, trial");
    assert_eq!(page.press(RETURN).shows(1, 2), "empty, pencil marks 4 6");
    assert_eq!(page.press(RETURN).status, "There is no checkpoint.");
    assert_eq!(page.press(Command::Undo).heard, "Undone: Returned to checkpoint 1");
    assert_eq!(page.press(KEEP).shows(1, 2), "6");
    assert!(page.saved == page.game && page.saved.is_unassisted());
}

#[test]
fn checkpoints_nest_nine_deep() {
    let mut page = expert();
    for value in 1..=9 {
        page.press(MARK).mark(9, 9, value);
    }
    assert!(page.press(MARK).status.starts_with("9 checkpoints are open"));
}

#[test]
fn going_back_restarting_and_solving_leave_no_stray_checkpoint() {
    let mut page = drawn_on();
    page.press(MARK)
        .enter(1, 1, 3)
        .press(MARK)
        .enter(1, 3, 9)
        .press(Command::Confirm)
        .press(Command::Confirm);
    assert_eq!(page.answer().shows(1, 1), "3, wrong, trial");
    assert_eq!(page.take_offer("Go back 3 moves").game.board().checkpoints().len(), 1);
    assert!(!page.send(PlayInput::Restart).game.board().is_played());
    assert_eq!(page.press(Command::Undo).shows(1, 2), DRAWN);

    let mut page = Page::resume(game(TWO_SOLUTIONS), &[Toggle::ExpertTools]);
    page.press(MARK).enter(1, 2, 6).enter(1, 5, 7).enter(2, 2, 7).enter(2, 5, 6);
    assert_eq!((page.game.is_solved(), page.shows(1, 2)), (true, "6".into()));
}

#[test]
fn a_mark_is_colored_recolored_and_cleared_by_its_cell_and_digit() {
    let mut page = expert();
    assert_eq!(page.press(Command::ColorMarks).status, "Choose a color on the keypad.");
    assert_eq!(page.enter(1, 2, 3).enter(1, 2, 6).heard, "Color 3 on mark 6 in row 1, column 2");
    assert!(page.status.starts_with("Color 3: choose a cell"));
    assert!(page.enter(1, 2, 5).status.starts_with("No mark 5"));
    page.press(Command::ColorMarks).enter(1, 2, 7).enter(1, 2, 6);
    assert_eq!(page.shows(1, 2), "empty, pencil marks 4 6, mark 6 in color 7");
    assert_eq!(page.enter(1, 2, 6).heard, "Removed color 7 from mark 6 in row 1, column 2");
    assert_eq!((page.press(Command::Escape).status.clone(), page.state.pen), (String::new(), None));
}

#[test]
fn a_link_is_drawn_changed_and_removed_from_either_end() {
    let mut page = expert();
    assert_eq!(page.press(WEAK).enter(2, 1, 4).status, "From 4 in r2c1. Now choose the other end.");
    assert_eq!(page.enter(1, 2, 4).heard, "Weak link from 4 in row 1, column 2 to 4 in row 2, column 1");
    page.enter(1, 2, 4).press(STRONG).enter(2, 1, 4);
    assert_eq!(page.shows(2, 1), "empty, pencil marks 4, strong link from 4 to 4 in r1c2");
    assert_eq!(page.enter(2, 1, 4).enter(1, 2, 4).shows(2, 1), "empty, pencil marks 4");
    // The same mark twice, or Escape, takes the start back.
    page.enter(1, 2, 4).enter(1, 2, 4).enter(1, 2, 6).press(Command::Escape).enter(1, 2, 4);
    assert!(page.game.board().annotations().is_empty());
}

#[test]
fn pens_work_in_digit_first_entry() {
    let mut page = expert();
    page.set(Toggle::DigitFirst, true).press(STRONG).send(PlayInput::Press(digit(4)));
    for coord in [cell(1, 2), cell(2, 1)] {
        page.send(PlayInput::Paint(CoordSet::of(coord)));
    }
    assert_eq!(page.shows(2, 1), "empty, pencil marks 4, strong link from 4 to 4 in r1c2");
}

#[test]
fn a_drawing_goes_with_a_struck_mark_and_returns_with_a_displaced_one() {
    let mut page = drawn_on();
    assert_eq!(page.enter(3, 1, 4).shows(1, 2), "empty, pencil marks 6, mark 6 in color 3");
    assert_eq!(page.enter(3, 1, 4).shows(1, 2), DRAWN);
    assert_eq!(page.mark(2, 1, 4).mark(2, 1, 4).shows(2, 1), "empty, pencil marks 4");
}

#[test]
fn erase_takes_a_drawing_before_the_marks_and_a_pen_only_its_own() {
    let mut page = drawn_on();
    assert_eq!(page.select(1, 2).press(Command::Erase).shows(1, 2), "empty, pencil marks 4 6");
    page.press(Command::Undo).press(WEAK).press(Command::Erase).press(Command::Erase);
    assert_eq!(page.shows(1, 2), "empty, pencil marks 4 6, mark 6 in color 3");
}

#[test]
fn with_the_setting_off_a_positions_work_shows_and_can_be_cleared_but_not_added_to() {
    let shared = drawn_on().press(MARK).enter(1, 1, 5).game.board().to_classic().unwrap();
    let mut page = Page::resume(Game::new(Board::from(&shared)), &[]);
    assert_eq!([page.shows(1, 1), page.shows(1, 2)], ["5, trial", DRAWN]);
    for command in [MARK, STRONG, Command::ColorMarks] {
        assert_eq!(page.state.input_for(command, &page.game, page.settings), None);
    }
    assert_eq!(page.press(RETURN).press(Command::ClearDrawing).heard, "Removed colors and links");
    assert_eq!([page.shows(1, 1), page.shows(1, 2)], ["empty", "empty, pencil marks 4 6"]);
    assert_eq!(expert().press(STRONG).set(Toggle::ExpertTools, false).state.pen, None);
}
