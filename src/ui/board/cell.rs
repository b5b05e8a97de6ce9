//! A cell's markup. It is made of digits alone.

use crate::game::scene::{CellView, Shade};
use crate::grid::{Digit, DigitSet};

pub fn class(view: &CellView) -> String {
    let shade = match view.shade {
        Shade::Plain => "cell",
        Shade::Peer => "cell peer",
        Shade::SameDigit => "cell same",
        Shade::Covered => "cell covered",
        Shade::Tinted => "cell tinted",
    };
    let flags = [
        (view.given.is_some(), " given"),
        (view.conflict, " conflict"),
        (view.wrong, " wrong"),
        (view.guess, " guess"),
    ];
    let mut class = String::from(shade);
    class.extend(flags.iter().filter(|flag| flag.0).map(|flag| flag.1));
    if let Some(digit) = view.lit_mark {
        class += " lit";
        class.push(digit.to_char());
    }
    class
}

pub fn html(view: &CellView) -> String {
    let mut html = String::new();
    let square = view.square;
    if !square.colors.is_empty() {
        html += "<span class=colors>";
        square.colors.iter().for_each(|color| html += &format!("<i class=c{color}></i>"));
        html += "</span>";
    }
    match (view.digit(), view.candidates) {
        (Some(digit), _) => html += &format!("<b>{digit}</b>"),
        (None, Some(candidates)) => write_marks(&mut html, "marks", candidates, SQUARE),
        (None, None) if square.center.is_empty() => write_marks(&mut html, "marks", square.pencil, SQUARE),
        (None, None) => {
            write_marks(&mut html, "marks edge", square.pencil, EDGE);
            let class = if square.center.len() > 5 { "center crowded" } else { "center" };
            write_marks(&mut html, class, square.center, &[]);
        }
    }
    html
}

/// The digit that starts each line of marks. With no lines, the marks run together.
const SQUARE: &[u8] = &[1, 4, 7];
const EDGE: &[u8] = &[1, 6];

/// Marks are lines of text with gaps, which a browser lays out and paints far faster than positioned boxes.
fn write_marks(html: &mut String, class: &str, digits: DigitSet, lines: &[u8]) {
    if digits.is_empty() {
        return;
    }
    html.extend(["<span class='", class, "'>"]);
    let mut gap = 0;
    for digit in Digit::all() {
        if digit.get() > 1 && lines.contains(&digit.get()) {
            *html += "<br>";
            gap = 0;
        }
        if digits.contains(digit) {
            *html += &format!("<i class='m{digit} gap{gap}'>{digit}</i>");
            gap = 0;
        } else {
            gap += 1;
        }
    }
    *html += "</span>";
}
