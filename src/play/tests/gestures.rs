use super::page::Page;
use crate::game::keys::Command;
use crate::game::tests::{PUZZLE, cell, digit};
use crate::game::{Mode, Toggle};
use crate::play::PlayInput;
use crate::puzzle::CoordSet;

#[test]
fn a_long_press_enters_in_the_other_mode_and_leaves_the_mode_alone() {
    let mut page = Page::open(PUZZLE);
    assert_eq!(page.send(PlayInput::Hold(digit(3))).shows(1, 1), "empty, pencil marks 3");
    assert_eq!(page.press(Command::NextMode).send(PlayInput::Hold(digit(5))).shows(1, 1), "5");
    assert_eq!(page.press(Command::NextMode).send(PlayInput::Hold(digit(2))).shows(1, 1), "5, color 2");
}

#[test]
fn in_digit_first_entry_a_long_press_picks_the_digit_for_the_other_mode() {
    let mut page = Page::open(PUZZLE);
    page.set(Toggle::DigitFirst, true).send(PlayInput::Press(digit(3)));
    assert_eq!(page.send(PlayInput::Hold(digit(3))).heard, "3 picked, in Pencil mode");
    assert_eq!(page.send(PlayInput::Paint(CoordSet::of(cell(1, 1)))).shows(1, 1), "empty, pencil marks 3");
    assert_eq!(page.send(PlayInput::DoublePress(cell(1, 1))).start(), "...");
    assert_eq!(page.send(PlayInput::Hold(digit(5))).state.mode, Mode::Normal);
}

#[test]
fn a_digit_with_nowhere_to_go_is_highlighted_until_the_selection_changes() {
    let mut page = Page::open(PUZZLE);
    page.cursor.deselect();
    assert_eq!(page.send(PlayInput::Press(digit(8))).heard, "8 highlighted, 4 on the board");
    assert_eq!(page.press(Command::Digit(digit(8))).cursor.lit, None);
    assert_eq!(page.enter(1, 7, 9).cursor.lit, Some(digit(9)));
    assert_eq!(page.cursor.after(Command::Escape, page.game.board()).unwrap().lit, None);
    assert_eq!(page.select(1, 1).cursor.lit, None);
    assert!(page.game.history.done().is_empty());
    assert_eq!(page.press(Command::Mode(Mode::Color)).enter(1, 7, 9).shows(1, 7), "given 8, color 9");
}

#[test]
fn a_double_press_places_a_lone_mark_and_else_selects_the_like() {
    let mut page = Page::open(PUZZLE);
    page.mark(1, 1, 5).mark(1, 2, 4).mark(1, 2, 6).mark(3, 2, 4).mark(3, 2, 6);
    assert_eq!(page.send(PlayInput::DoublePress(cell(1, 2))).cursor.cells().len(), 2);
    assert_eq!(page.press(Command::NextMode).send(PlayInput::DoublePress(cell(1, 1))).start(), "5..");
    assert_eq!(page.send(PlayInput::DoublePress(cell(1, 1))).start(), "5..");
}
