//! Any bytes are read or refused, and what is read can be written and read back.
#![no_main]

use ninefold::Form;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let puzzle = match ninefold::read(bytes) {
        Ok(mut puzzles) => puzzles.swap_remove(0),
        Err(error) => return assert!(!error.to_string().contains(char::is_control)),
    };
    for form in [Form::Line, Form::Grid, Form::Candidates, Form::Sdk, Form::Json, Form::Link] {
        let again = ninefold::read(puzzle.write(form).as_bytes()).unwrap();
        assert_eq!((again.len(), again[0].givens()), (1, puzzle.givens()), "{form:?}");
        if form == Form::Json {
            assert_eq!(again[0], puzzle);
        }
    }
});
