//! Everything in one file: a heading, a line for each stored key and its value, and a checksum.

use super::key::{GAMES, GameId, SaveKey};
use super::library::Library;
use super::preferences::{PRACTICE, SETTINGS};
use super::record::{self, Summary, sealed, verified};

const HEADING: &str = "Ninefold backup ";
const VERSION: &str = "1";
const KEPT: [&str; 3] = [GAMES, SETTINGS, PRACTICE];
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
    let mut file = format!("{HEADING}{VERSION}\n");
    for key in KEPT.iter().flat_map(|prefix| library.keys(prefix)) {
        let Some(mut text) = library.text(&key) else { continue };
        // A record's own time is that of its last move.
        if let Some(summary) = library.summary(&key).filter(|summary| !summary.solved) {
            text = record::write(&summary.with_history(&text), summary.played, &summary.ancestors);
        }
        escape(&mut file, &key);
        file.push('\t');
        escape(&mut file, &text);
        file.push('\n');
    }
    sealed(file) + "\n"
}

/// Merges a backup in, and gives the number of games that it added or brought up to date.
pub fn restore(library: &mut Library, bytes: &[u8]) -> Result<usize, BadBackup> {
    let entries = read(bytes)?;
    let mut present: Vec<SaveKey> =
        library.keys(GAMES).iter().filter_map(|key| SaveKey::parse(key)).collect();
    let mut restored = 0;
    for (key, text) in entries {
        match SaveKey::parse(&key).and_then(|key| Summary::read(key, &text)) {
            Some(summary) => restored += usize::from(merge_game(library, &mut present, &summary, text)),
            None => merge_value(library, key, text),
        }
    }
    Ok(restored)
}

fn merge_game(library: &mut Library, present: &mut Vec<SaveKey>, incoming: &Summary, text: String) -> bool {
    // A game that was parted from a rival has a new id, but is of the same puzzle and keeps its ancestry.
    let related = present.iter().filter(|key| key.game.shares_puzzle(incoming.key.game));
    let copies: Vec<Summary> = related.filter_map(|key| library.summary(&key.to_string())).collect();
    if copies.iter().any(|copy| copy.includes(incoming.key.stamp)) {
        return false;
    }
    let earlier = copies.iter().find(|copy| incoming.includes(copy.key.stamp)).map(|copy| copy.key);
    let mut key = incoming.key;
    if present.iter().any(|&other| other.game == key.game && Some(other) != earlier) {
        key.game = GameId::new(incoming.game.board().puzzle(), library.store.random());
    }
    library.write(key.to_string(), text, earlier);
    if !incoming.solved {
        library.set_clock(key, incoming.game.time);
    }
    present.push(key);
    true
}

/// What is here already stays, except that practice counts take the greater.
fn merge_value(library: &mut Library, key: String, text: String) {
    let count = |text: &str| text.parse::<u32>().ok();
    let is_better = |here: String| key.starts_with(PRACTICE) && count(&text) > count(&here);
    if KEPT.iter().any(|prefix| key.starts_with(prefix)) && library.text(&key).is_none_or(is_better) {
        library.write(key, text, None);
    }
}

fn read(bytes: &[u8]) -> Result<Vec<(String, String)>, BadBackup> {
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
