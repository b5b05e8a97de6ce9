use insta::assert_snapshot;

use super::lines;
use crate::coach::learning::lessons::terms;
use crate::coach::learning::practice::LessonSection;
use crate::coach::{chapters, lesson};
use crate::course::{Sketch, Unit};
use crate::logic::Technique;
use crate::text::names;
use crate::text::testing::say;

/// What fits under the board of a small phone, without scrolling.
const LONGEST_FRAME: usize = 170;

fn fixed_words(technique: Technique) -> [String; 4] {
    [names::technique_summary, names::lesson, names::spotting, names::spotting_check]
        .map(|name| say(&name(technique)))
}

#[test]
fn no_fixed_words_can_contradict_an_example() {
    for &technique in Technique::ALL {
        for text in fixed_words(technique).into_iter().chain(terms(technique).iter().map(say)) {
            let has = |word| {
                text.split(|it: char| !it.is_alphabetic())
                    .any(|it| it.to_lowercase().trim_end_matches('s') == word)
            };
            assert!(!text.contains(|it: char| it.is_ascii_digit()), "{technique} names a digit: {text}");
            assert_eq!(has("row"), has("column"), "{technique} takes a side: {text}");
            assert!(text.chars().count() <= LONGEST_FRAME, "{technique} is too long: {text}");
        }
    }
}

#[test]
fn every_unit_has_a_lesson_about_its_own_example() {
    for unit in Unit::all() {
        let lesson = lesson(unit, 0).unwrap();
        let (idea, spotting) = (lines(&lesson.idea.frames), lines(&lesson.spotting.frames));
        assert!(idea.len() >= 4 && spotting.len() >= 4, "{unit}");
        for LessonSection { frames, .. } in [lesson.idea, lesson.spotting] {
            let words: String = frames
                .parts
                .iter()
                .flat_map(|it| it.parts.iter().chain([it]))
                .map(|it| say(&it.text))
                .collect();
            assert!(words.contains(|it: char| it.is_ascii_digit()), "{unit}: {words}");
        }
    }
}

#[test]
fn a_hidden_singles_lesson_crosses_out_cells_until_one_is_left() {
    for seed in 0..20 {
        let frames = lesson(Technique::HiddenSingle.into(), seed).unwrap().idea.frames.parts;
        let [.., last_blocker, explanation, _] = &frames[..] else { panic!("{frames:?}") };
        assert_eq!(last_blocker.drawing.crossed, explanation.drawing.crossed);
        assert!(say(&last_blocker.text).contains("One cell is left"));
    }
}

#[test]
fn the_first_x_wings_lines_lie_apart() {
    let unit = Technique::XWing.into();
    let (_, sketch) = Sketch::stored(unit).unwrap();
    let lines: Vec<_> = sketch.houses.iter().map(|line| line.index()).collect();
    assert!(lines[1] - lines[0] > 1, "{lines:?}");
}

#[test]
fn wording_of_lessons() {
    let mut paragraphs = Vec::new();
    for chapter in chapters() {
        paragraphs.push(format!(
            "# {}\n{}",
            say(&names::family(chapter.family)),
            say(&names::family_summary(chapter.family))
        ));
        for technique in chapter.techniques {
            paragraphs.push(format!("## {}\n{}", technique.name(), fixed_words(technique).join("\n")));
        }
    }
    assert_snapshot!(paragraphs.join("\n\n"));
}

#[test]
fn wording_about_examples() {
    use Technique::*;

    let marks = lesson(Unit::PencilMarks, 0).unwrap();
    let spotting = [HiddenSingle, NakedSingle, DirectHiddenPair, NakedPair, XWing, XyWing]
        .map(|technique| lesson(technique.into(), 0).unwrap().spotting);
    let singles = [FullHouse, HiddenSingle, NakedSingle].map(|single| lesson(single.into(), 0).unwrap().idea);
    let runs: Vec<_> = [marks.idea, marks.spotting]
        .iter()
        .chain(&singles)
        .chain(&spotting)
        .map(|it| lines(&it.frames).join("\n"))
        .collect();
    assert_snapshot!(runs.join("\n\n"));
}
