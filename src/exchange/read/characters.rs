//! The many characters that people write a puzzle with, brought down to ASCII.

use std::borrow::Cow;

pub const SPACES: [char; 2] = [' ', '\t'];

/// The zero of each script whose digits run from 0 to 9.
const ZEROS: [u32; 25] = [
    0x660, 0x6f0, 0x7c0, 0x966, 0x9e6, 0xa66, 0xae6, 0xb66, 0xbe6, 0xc66, 0xce6, 0xd66, 0xde6, 0xe50, 0xed0,
    0xf20, 0x1040, 0x1090, 0x17e0, 0x1810, 0x1d7ce, 0x1d7d8, 0x1d7e2, 0x1d7ec, 0x1d7f6,
];

const CHINESE_DIGITS: &str = "〇一二三四五六七八九";

/// What forums, web pages and string literals put around a puzzle.
const MARKUP: [&str; 21] = [
    "[code]", "[/code]", "[CODE]", "[/CODE]", "<pre>", "</pre>", "<code>", "</code>", "<br>", "<br/>",
    "<br />", "<p>", "</p>", "<div>", "</div>", "<li>", "</li>", "<row>", "</row>", "&nbsp;", "\\n",
];

pub const fn is_blank(character: char) -> bool {
    matches!(character, '.' | '0' | '_' | '-' | '*' | 'x' | 'X' | '?')
}

pub const fn is_cell(character: char) -> bool {
    character.is_ascii_digit() || is_blank(character)
}

pub fn count_chars(text: &str, is_wanted: impl Fn(char) -> bool) -> usize {
    text.chars().filter(|&character| is_wanted(character)).count()
}

/// Whether `text` has any of these lower-case words in it, in any case.
pub fn mentions(text: &str, words: &[&str]) -> bool {
    let text = text.to_ascii_lowercase();
    words.iter().any(|word| text.contains(word))
}

/// The line with ASCII digits, blanks, spaces and bars, and without markup or invisible characters.
pub fn plain(line: &str) -> Cow<'_, str> {
    if is_plain(line) {
        return line.into();
    }
    let mut text = String::with_capacity(line.len());
    let mut rest = line;
    while let Some(character) = rest.chars().next() {
        let mut length = character.len_utf8();
        if let Some(tag) = MARKUP.iter().find(|&tag| rest.starts_with(tag)) {
            text.push(' ');
            length = tag.len();
        } else if let Some(code) = rest.strip_prefix("\x1b[") {
            // A terminal's color code, such as `ESC[1;31m`.
            let parameters = code.bytes().take_while(|&byte| byte.is_ascii_digit() || byte == b';').count();
            length = 2 + parameters + usize::from(code[parameters..].starts_with('m'));
        } else if character == '…' {
            text.push_str("...");
        } else if let Some(shown) = ascii_for(character) {
            text.push(shown);
        }
        rest = &rest[length..];
    }
    text.into()
}

/// Whether it is printable ASCII in which no markup starts. Most lines of a big file are, so this has no
/// branch for each byte.
fn is_plain(line: &str) -> bool {
    let is_plain = |byte| matches!(byte, b'\t' | b' '..=b'~') && !matches!(byte, b'[' | b'<' | b'&' | b'\\');
    line.bytes().fold(true, |all, byte| all & is_plain(byte))
}

/// `None` for a character that shows nothing. One with no part in a puzzle stays as it is.
fn ascii_for(character: char) -> Option<char> {
    let code = u32::from(character);
    Some(match character {
        '\t' | ' '..='~' => character,
        '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{205f}' | '\u{3000}' | '。' => ' ',
        '\0'..='\u{9f}' | '\u{ad}' | '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' => {
            return None;
        }
        '\u{2060}'..='\u{2069}' | '\u{20e3}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}' => return None,
        '！'..='～' => char::from_u32(code - 0xfee0)?,
        '·' | '•' | '∙' | '⋅' | '․' | '・' | '･' | '◦' | '○' | '◯' | '×' | '␣' => '.',
        '□' | '■' | '▢' | '▫' | '▪' | '◻' | '◼' | '◽' | '◾' | '☐' | '⬜' | '⬛' => '.',
        '🟥'..='🟫' | '🔲' | '🔳' | '⚪' | '⚫' => '.',
        '‐'..='―' | '−' => '-',
        '‘'..='‟' | '«' | '»' | '「' | '」' => '"',
        '،' | '、' => ',',
        '؛' => ';',
        '│' | '┃' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' | '║' | '¦' | '‖' => '|',
        '─'..='╿' => '+',
        '①'..='⑨' => char::from_digit(code - u32::from('①') + 1, 10)?,
        _ => digit_value(character).and_then(|value| char::from_digit(value, 10)).unwrap_or(character),
    })
}

/// The value of a digit in another script.
fn digit_value(character: char) -> Option<u32> {
    let code = u32::from(character);
    if let Some(zero) = ZEROS.into_iter().find(|&zero| (zero..zero + 10).contains(&code)) {
        return Some(code - zero);
    }
    CHINESE_DIGITS.chars().position(|digit| digit == character).map(|value| value as u32)
}
