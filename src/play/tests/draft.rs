use crate::game::Cursor;
use crate::game::tests::{cell, digit};
use crate::grid::Grid;
use crate::play::{ClueDraft, DraftInput};
use crate::text::testing::say;

fn typed(inputs: &[DraftInput]) -> (ClueDraft, Cursor) {
    let (mut draft, mut cursor) = (ClueDraft::new(Grid::EMPTY), Cursor::on_first_cell());
    for &input in inputs {
        draft.update(input, &mut cursor);
    }
    (draft, cursor)
}

#[test]
fn typing_moves_on_and_backspace_moves_back() {
    let write = |value| DraftInput::Write(digit(value));
    let (draft, cursor) = typed(&[write(1), DraftInput::Blank, write(2), write(3), DraftInput::EraseBack]);
    assert_eq!((&draft.clues().to_string()[..5], cursor.selection.focus), ("1.2..", cell(1, 4)));
}

#[test]
fn clearing_can_be_undone() {
    let (draft, _) =
        typed(&[DraftInput::Write(digit(1)), DraftInput::Replace(Grid::EMPTY), DraftInput::Undo]);
    assert_eq!(say(&draft.notice().message), "1 clue");
}

#[test]
fn a_conflict_is_told_at_once() {
    let (draft, _) = typed(&[DraftInput::Write(digit(4)); 2]);
    assert_eq!(say(&draft.notice().message), "r1c1 and r1c2 clash: 4 repeats in row 1.");
}

#[test]
fn one_key_too_many_overwrites_nothing_and_clearing_starts_over() {
    let mut inputs = vec![DraftInput::Skip; 80];
    inputs.extend([1, 2].map(|value| DraftInput::Write(digit(value))));
    assert!(typed(&inputs).0.clues().to_string().ends_with(".1"));
    assert_eq!(typed(&[&inputs[..], &[DraftInput::EraseBack]].concat()).0.clues(), Grid::EMPTY);
    inputs.extend([DraftInput::Clear, DraftInput::Write(digit(3))]);
    assert_eq!(typed(&inputs).0.clues().to_string(), format!("{:.<81}", "3"));
}

#[test]
fn a_key_past_the_last_cell_is_objected_to() {
    for (skips, input, objects) in [
        (80, DraftInput::Write(digit(2)), false),
        (81, DraftInput::Write(digit(2)), true),
        (81, DraftInput::Blank, true),
        (81, DraftInput::EraseBack, false),
    ] {
        let (draft, cursor) = typed(&vec![DraftInput::Skip; skips]);
        let words = draft.objection(input, &cursor).map(|notice| say(&notice.message));
        assert_eq!(words.is_some_and(|words| words.contains("no cell after the last")), objects);
    }
}
