//! A cell's markup. It is made of digits alone.

use crate::game::scene::{CellView, Shade};
use crate::grid::DigitSet;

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
    flags.iter().filter(|flag| flag.0).fold(shade.into(), |class: String, flag| class + flag.1)
}

pub fn html(view: &CellView) -> String {
    let mut html = layer("colors", 'c', view.square.colors, view, false);
    match (view.digit(), view.candidates) {
        (Some(digit), _) => html += &format!("<b>{digit}</b>"),
        (None, Some(candidates)) => html += &layer("marks", 'm', candidates, view, true),
        (None, None) => {
            let center = view.square.center;
            html += &layer(
                if center.is_empty() { "marks" } else { "marks edge" },
                'm',
                view.square.pencil,
                view,
                true,
            );
            html +=
                &layer(if center.len() > 5 { "center crowded" } else { "center" }, 'n', center, view, true);
        }
    }
    html
}

fn layer(class: &str, prefix: char, digits: DigitSet, view: &CellView, as_text: bool) -> String {
    if digits.is_empty() {
        return String::new();
    }
    let mut html = ["<span class='", class, "'>"].concat();
    for digit in digits {
        html += "<i class='";
        html.extend([prefix, digit.to_char()]);
        html += if as_text && view.lit_mark == Some(digit) { " lit'>" } else { "'>" };
        html.extend(as_text.then_some(digit.to_char()));
        html += "</i>";
    }
    html + "</span>"
}
