use super::*;
use crate::generate::sample;
use crate::grid::{Candidates, Cell, Digit, DigitSet, Grid, MarkedCell, MarkedGrid};

/// A game with a bit of everything, right or wrong. Seeds below 3 give no givens, all of them, and no play.
fn game(seed: u64) -> MarkedGrid {
    let (givens, solution) = sample(seed);
    let mut board = match seed {
        0 => MarkedGrid::new(Grid::EMPTY),
        1 => MarkedGrid::new(solution),
        2 => return MarkedGrid::new(givens),
        _ => MarkedGrid::new(givens),
    };
    for cell in Cell::all() {
        let noise = (seed * 81 + cell.index() as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 8;
        let set = |shift: u32| {
            let bits = (noise >> shift) as u16;
            // One set in four has digits.
            if bits & 0x600 == 0 { DigitSet::from_bits(bits) } else { DigitSet::EMPTY }
        };
        let entry = Digit::new((noise >> 50) as u8);
        board[cell] = if board.givens[cell].is_none() {
            MarkedCell { entry, pencil: set(0), center: set(12), colors: set(24) }
        } else {
            MarkedCell { colors: set(24), ..MarkedCell::default() }
        };
    }
    board
}

fn read_back(board: &MarkedGrid, form: Form) -> MarkedGrid {
    let text = write(board, form);
    match read(text.as_bytes()).as_deref() {
        Ok([puzzle]) => puzzle.board(),
        other => panic!("{text}\nreads as {other:?}"),
    }
}

/// The game with each cell cut down to what a form can hold.
fn reduced(mut board: MarkedGrid, keep: impl Fn(Cell, MarkedCell) -> MarkedCell) -> MarkedGrid {
    for cell in Cell::all() {
        board[cell] = keep(cell, board[cell]);
    }
    board
}

#[test]
fn a_link_and_json_hold_everything() {
    for board in (0..40).map(game) {
        assert_eq!(read_back(&board, Form::Link), board);
        assert_eq!(read_back(&board, Form::Json), board);
        assert!(serde_json::from_str::<serde_json::Value>(&write(&board, Form::Json)).is_ok());
    }
}

#[test]
fn a_line_and_a_grid_hold_the_givens() {
    for board in (0..40).map(game) {
        assert_eq!(read_back(&board, Form::Line), MarkedGrid::new(board.givens));
        assert_eq!(read_back(&board, Form::Grid), MarkedGrid::new(board.givens));
    }
}

#[test]
fn an_sdk_file_holds_entries_one_kind_of_mark_and_one_color() {
    for board in (0..40).map(game) {
        let expected = reduced(board.clone(), |_, it| MarkedCell {
            pencil: it.pencil | it.center,
            center: DigitSet::EMPTY,
            colors: it.colors.first().map_or(DigitSet::EMPTY, DigitSet::of),
            ..it
        });
        assert_eq!(read_back(&board, Form::Sdk), expected);
    }
}

#[test]
fn a_candidate_grid_keeps_givens_entries_and_lone_candidates_apart() {
    for board in (0..40).map(game) {
        let allowed = Candidates::of(&board.grid());
        let expected = reduced(board.clone(), |cell, it| {
            let pencil = match it.pencil | it.center {
                marks if marks.is_empty() || it.entry.is_some() => allowed.at(cell),
                marks => marks,
            };
            MarkedCell { entry: it.entry, pencil, ..MarkedCell::default() }
        });
        assert_eq!(read_back(&board, Form::Candidates), expected);
    }
}

#[test]
fn a_released_link_keeps_its_meaning() {
    let mut board = MarkedGrid::new(Grid::EMPTY);
    let [five, nine] = [4, 8].map(Digit::from_index);
    board[Cell::at(0, 1)] =
        MarkedCell { entry: Some(five), colors: DigitSet::of(nine), ..MarkedCell::default() };
    board[Cell::at(8, 8)] =
        MarkedCell { pencil: DigitSet::ALL, center: DigitSet::of(five), ..MarkedCell::default() };
    assert_eq!(link::encode_state(&board), "1g9580vvvvt6fv0g");
    assert_eq!(link::decode_state(Grid::EMPTY, "1g9580vvvvt6fv0g"), Some(board));
}

#[test]
fn a_state_that_is_cut_short_or_does_not_fit_is_refused() {
    let board = game(5);
    let state = link::encode_state(&board);
    assert!((0..state.len()).all(|length| link::decode_state(board.givens, &state[..length]).is_none()));
    assert_eq!(link::decode_state(board.givens, &format!("{state}g")), None);
    assert_eq!(link::decode_state(board.givens, &state.replacen('1', "2", 1)), None);
    assert_eq!(link::decode_state(sample(5).1, &state), None);
}

#[test]
fn a_link_to_share_does_not_end_in_a_dot() {
    let link = link::to_board("https://example.org/app/#/games", &MarkedGrid::new(Grid::EMPTY));
    assert_eq!(link, format!("https://example.org/app/#/play/{}0", ".".repeat(80)));
}

#[test]
fn a_qr_code_starts_with_its_finder_pattern_and_holds_the_longest_link() {
    let full = MarkedCell {
        entry: Digit::new(9),
        pencil: DigitSet::ALL,
        center: DigitSet::ALL,
        colors: DigitSet::ALL,
    };
    let link = link::to_board("https://example.org/", &reduced(MarkedGrid::new(Grid::EMPTY), |_, _| full));
    assert!(qr::encode(&link).unwrap().path.starts_with("M4 4h7v1h-7z"));
    assert_eq!(qr::encode(&"x".repeat(3000)), None);
}

#[test]
fn a_stream_reads_the_same_wherever_it_is_cut() {
    let forms = [Form::Line, Form::Grid, Form::Candidates, Form::Sdk, Form::Json, Form::Link];
    let text: String =
        (3..).zip(forms).map(|(seed, form)| write(&game(seed), form) + "\nNext 🧩\n").collect();
    let bytes: Vec<u8> =
        format!("\u{feff}{text}").replace('\n', "\r\n").encode_utf16().flat_map(u16::to_be_bytes).collect();
    let whole: Vec<ReadResult> = read(&bytes).unwrap().into_iter().map(Ok).collect();
    assert_eq!(whole.len(), forms.len());
    for size in [1, 2, 3, 7, 100] {
        let mut reader = Reader::new(Detail::Everything);
        let mut found = Vec::new();
        for chunk in bytes.chunks(size) {
            reader.push(chunk);
            found.extend(reader.take());
        }
        found.extend(reader.finish());
        assert_eq!(found, whole, "in chunks of {size}");
    }
}
