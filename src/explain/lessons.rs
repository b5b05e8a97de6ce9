//! A short lesson for each technique, kept as prose in `lessons.md`.

use crate::logic::{Family, Technique};

const LESSONS: &str = include_str!("lessons.md");

/// The technique in one line.
pub fn summary(technique: Technique) -> String {
    section(technique).next().unwrap_or_default()
}

/// What to look for, and why it works.
pub fn paragraphs(technique: Technique) -> Vec<String> {
    section(technique).skip(1).collect()
}

fn section(technique: Technique) -> impl Iterator<Item = String> {
    let mut sections = LESSONS.split("\n## ").filter_map(|section| section.split_once('\n'));
    let body = sections.find(|&(id, _)| id == technique.id()).map_or("", |(_, body)| body);
    body.trim().split("\n\n").map(|paragraph| paragraph.replace('\n', " "))
}

/// The family's name, and the idea that its techniques share.
pub fn family(family: Family) -> (&'static str, &'static str) {
    match family {
        Family::Singles => ("Singles", "A cell with one digit left, or a digit with one cell left."),
        Family::Intersections => ("Intersections", "A digit that is confined to where a box meets a line."),
        Family::Subsets => ("Subsets", "A few cells and as many digits, which belong to each other."),
        Family::Fish => {
            ("Fish", "One digit's places in some rows use up as many columns, or the other way around.")
        }
        Family::SingleDigit => {
            ("Single-digit patterns", "Two or three either-or choices for one digit, joined together.")
        }
        Family::Wings => {
            ("Wings", "A few cells with few candidates, one of which must hold a certain digit.")
        }
        Family::Uniqueness => {
            ("Uniqueness", "A puzzle with one solution cannot end in digits that could be swapped.")
        }
        Family::Colors => ("Colors", "One digit's places, sorted into two teams of which one is right."),
        Family::Chains => ("Chains", "If this is false then that is true, link after link."),
        Family::AlmostLockedSets => {
            ("Almost locked sets", "Groups of cells with a candidate to spare, set against each other.")
        }
        Family::Forcing => ("Forcing chains", "Suppose something, and follow everything that it forces."),
    }
}
