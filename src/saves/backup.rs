//! Everything in one file: a heading, a line for each stored key and its value, and a checksum.

use super::collection::COLLECTIONS;
use super::course::{PRACTICE, SITTINGS};
use super::key::GAMES;
use super::library::Library;
use super::preferences::{SETTINGS, SOLUTIONS_SEEN};
use super::record::{sealed, verified};

const HEADING: &str = "Ninefold backup ";
const VERSION: &str = "1";
pub(super) const KEPT: [&str; 6] = [GAMES, COLLECTIONS, SETTINGS, PRACTICE, SITTINGS, SOLUTIONS_SEEN];
const ESCAPES: [(char, char); 4] = [('\\', '\\'), ('\n', 'n'), ('\r', 'r'), ('\t', 't')];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadBackup {
    NotABackup,
    Newer,
    Damaged,
}

pub fn is_backup(bytes: &[u8]) -> bool {
    bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes).starts_with(HEADING.as_bytes())
}

/// Unreadable records go in as they are, and so do games that the store had no room for.
pub fn write(library: &Library) -> String {
    write_keys(library, KEPT.iter().flat_map(|prefix| library.keys(prefix)).collect())
}

/// A backup of only what is held in memory alone.
pub fn write_unsaved(library: &Library) -> String {
    write_keys(library, library.unsaved_keys())
}

fn write_keys(library: &Library, keys: Vec<String>) -> String {
    let mut file = format!("{HEADING}{VERSION}\n");
    for key in keys {
        let Some(text) = library.text_with_clock(&key) else { continue };
        escape(&mut file, &key);
        file.push('\t');
        escape(&mut file, &text);
        file.push('\n');
    }
    sealed(file) + "\n"
}

/// The keys and their values.
pub(super) fn read(bytes: &[u8]) -> Result<Vec<(String, String)>, BadBackup> {
    if !is_backup(bytes) {
        return Err(BadBackup::NotABackup);
    }
    let text = str::from_utf8(bytes).map_err(|_| BadBackup::Damaged)?;
    let text = text.trim_start_matches('\u{feff}').replace('\r', "");
    let version = text[HEADING.len()..].split('\n').next().unwrap_or_default();
    if version != VERSION {
        return Err(if version.parse::<u32>().is_ok() { BadBackup::Newer } else { BadBackup::Damaged });
    }
    let lines = verified(text.trim_ascii_end()).ok_or(BadBackup::Damaged)?.split_terminator('\n').skip(1);
    let entry =
        |line: &str| line.split_once('\t').and_then(|(key, text)| Some((unescape(key)?, unescape(text)?)));
    lines.map(entry).collect::<Option<_>>().ok_or(BadBackup::Damaged)
}

fn escape(file: &mut String, text: &str) {
    for character in text.chars() {
        match ESCAPES.iter().find(|escape| escape.0 == character) {
            Some(&(_, letter)) => file.extend(['\\', letter]),
            None => file.push(character),
        }
    }
}

fn unescape(text: &str) -> Option<String> {
    let mut characters = text.chars();
    let mut plain = String::new();
    while let Some(mut character) = characters.next() {
        if character == '\\' {
            let letter = characters.next()?;
            character = ESCAPES.iter().find(|escape| escape.1 == letter)?.0;
        }
        plain.push(character);
    }
    Some(plain)
}
