//! Reading input that is all there.

use std::iter;

use super::findings::{Detail, ReadResult};
use super::stream::{CHUNK_BYTES, Reader};
use crate::exchange::error::{Fault, ReadError, SizeLimit};
use crate::exchange::imported::Imported;
use crate::exchange::limits::MAX_FILE_BYTES;

/// Reads every puzzle in a file or a pasted text, whatever its form and encoding.
///
/// ```
/// let post = "Can anyone help?
///
///     . . . | . . . | 8 1 2
///     . 7 . | 8 . . | 9 3 .
///     . . . | . . . | . . 7
///     . . 2 | . 4 9 | . 6 .
///     . . . | . . 6 | . . .
///     . . 6 | . 8 7 | . . 1
///     . 2 8 | 3 . 1 | 7 . 9
///     . 9 . | . . . | 3 . 6
///     . . . | . . . | . . .";
/// let puzzles = ninefold::read(post.as_bytes())?;
/// assert!(puzzles[0].givens().to_string().starts_with("......812.7.8"));
///
/// let error = ninefold::read(post.replace('4', "A").as_bytes()).unwrap_err();
/// assert_eq!(error.to_string(), r#"line 6: the letter "A" in row 4, column 5 is neither a digit nor a blank"#);
/// # Ok::<(), ninefold::ReadError>(())
/// ```
///
/// # Errors
///
/// The first fault in the input, or that it has no puzzle, or that it is over 32 MB.
pub fn read(bytes: &[u8]) -> Result<Vec<Imported>, ReadError> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(Fault::TooLarge(SizeLimit::Input).overall());
    }
    read_each(bytes, Detail::Everything).collect()
}

/// Each puzzle in turn, or why it could not be read. There is always at least one item.
pub fn read_each(bytes: &[u8], detail: Detail) -> impl Iterator<Item = ReadResult> {
    let mut chunks = bytes.chunks(CHUNK_BYTES);
    let mut reader = Some(Reader::new(detail));
    let batches = iter::from_fn(move || {
        let open = reader.as_mut()?;
        let Some(chunk) = chunks.next().filter(|_| !open.has_given_up()) else {
            return reader.take().map(Reader::finish);
        };
        open.push(chunk);
        Some(open.take())
    });
    batches.flatten()
}
