use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::Deed::*;
use super::*;
use crate::game::calendar::Date;
use crate::logic::{Level, Technique};

const FIRST: Unit = Unit::Technique(Technique::FullHouse);
const SECOND: Unit = Unit::Technique(Technique::HiddenSingle);
const X_WING: Unit = Unit::Technique(Technique::XWing);

fn day(number: usize) -> Date {
    Date { year: 2026, month: 12, day: 25 }.onward().nth(number).unwrap()
}

fn after(deeds: &[Deed]) -> Mastery {
    let mut mastery = Mastery::default();
    deeds.iter().for_each(|&deed| mastery.note(deed, day(0)));
    mastery
}

fn work(transcript: &mut Transcript, unit: Unit, deeds: &[Deed], date: Date) {
    for &deed in deeds {
        transcript.add(unit, deed, date, SittingId { began: 0, random: 0 });
    }
}

#[test]
fn the_chapters_grow_harder_and_teach_nothing_twice() {
    assert!(CHAPTERS.is_sorted_by_key(CourseChapter::levels));
    assert_eq!(CourseChapter::of(X_WING).unwrap().levels(), (Level::Hard, Level::Expert));
    for (place, chapter) in CHAPTERS.iter().enumerate() {
        assert_eq!(chapter.number(), place + 1);
        assert!(chapter.units.iter().all(|&unit| CourseChapter::of(unit) == Some(chapter)));
        assert!(chapter.probes.iter().all(|&probe| chapter.units.contains(&probe.into())));
    }
}

#[test]
fn guidance_fades_over_six_drills_and_a_hint_counts_half() {
    use Guidance::*;

    let stages = [0, 1, 2, 3, 4, 5].map(|drills| after(&[Solved; 6][..drills]).guidance());
    assert_eq!(stages, [Both, Both, One, One, Nothing, Nothing]);
    assert!(!after(&[Solved; 5]).is_mastered() && after(&[Solved; 6]).is_mastered());
    assert_eq!(after(&[Helped, Helped]).percent(), after(&[Solved]).percent());
    assert!(!after(&[Helped; 100]).is_mastered());
    assert_eq!(after(&[Solved, Solved, Missed]).guidance(), Both);
}

#[test]
fn nothing_earned_is_lost_and_the_drills_left_are_told_truly() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    for _ in 0..200 {
        let mut mastery = Mastery::from_rounds(random.random_range(0..8));
        for number in 0..30 {
            let (before, deed) = (mastery, Deed::ALL[random.random_range(0..Deed::ALL.len())]);
            mastery.note(deed, day(number));
            assert!(
                mastery.is_mastered() >= before.is_mastered() && mastery.is_passed() >= before.is_passed()
            );
            assert!(mastery.percent() <= 100 && (deed != Placed || mastery.percent() >= before.percent()));

            let mut finished = mastery;
            (0..mastery.drills_left()).for_each(|_| finished.note(Solved, day(number)));
            assert!(finished.is_mastered() && finished.drills_left() == 0 && !finished.is_weak());
        }
    }
}

#[test]
fn a_mastered_unit_comes_round_after_ever_longer_rests() {
    let (mut mastery, mut today) = (after(&[Solved; 6]), 0);
    for rest in [7, 21, 60, 180, 180] {
        today += rest;
        assert_eq!(mastery.attainment(day(today - 1)), Attainment::Mastered);
        assert_eq!(mastery.attainment(day(today)), Attainment::Fading);
        (0..3).for_each(|_| mastery.note(Solved, day(today)));
    }
    mastery.note(Missed, day(today));
    assert!(!mastery.is_due(day(today)) && mastery.is_due(day(today + 1)));
    (0..2).for_each(|_| mastery.note(Solved, day(today + 1)));
    assert!(!mastery.is_due(day(today + 7)) && mastery.is_due(day(today + 8)));
}

#[test]
fn a_unit_leads_from_its_lesson_through_drills_and_a_puzzle_to_the_next() {
    let mut transcript = Transcript::default();
    assert_eq!(transcript.next(), Some(Assignment::Lesson(FIRST)));
    for (deeds, next) in [
        (&[Read][..], Assignment::Drills(FIRST)),
        (&[Solved; 5], Assignment::Drills(FIRST)),
        (&[Solved], Assignment::Puzzle(FIRST)),
        (&[Played], Assignment::Lesson(SECOND)),
    ] {
        work(&mut transcript, FIRST, deeds, day(0));
        assert_eq!((transcript.next(), transcript.after_drill(FIRST)), (Some(next), Some(next)));
    }
}

#[test]
fn mastering_a_unit_leads_to_its_puzzle_even_out_of_order_and_after_an_early_try() {
    let mut transcript = Transcript::default();
    work(&mut transcript, X_WING, &[Solved, Played], day(0));
    work(&mut transcript, X_WING, &[Solved; 5], day(0));
    assert_eq!(transcript.after_drill(X_WING), Some(Assignment::Puzzle(X_WING)));
    work(&mut transcript, X_WING, &[Played], day(0));
    assert_eq!(transcript.after_drill(X_WING), Some(Assignment::Lesson(Technique::Skyscraper.into())));
}

#[test]
fn every_right_answer_shows_in_the_points_until_the_unit_is_nearly_done() {
    let mut mastery = Mastery::default();
    while !mastery.is_nearly_done() {
        let (before, mut alone) = (mastery.points(), mastery);
        alone.note(Solved, day(0));
        mastery.note(Helped, day(0));
        assert_eq!((mastery.points(), alone.points()), (before + 1, before + 2));
    }
    assert_eq!(mastery.points(), 8);
}

#[test]
fn following_the_course_passes_every_unit_once() {
    let (mut transcript, mut lessons) = (Transcript::default(), Vec::new());
    while let Some(assignment) = transcript.next() {
        let deed = match assignment {
            Assignment::Lesson(_) => Read,
            Assignment::Puzzle(_) => Played,
            _ => Solved,
        };
        lessons.extend((deed == Read).then_some(assignment.unit()));
        work(&mut transcript, assignment.unit(), &[deed], day(0));
    }
    assert_eq!(lessons, syllabus::units().collect::<Vec<_>>());
    assert_eq!(transcript.tally(), (lessons.len(), lessons.len()));
}

#[test]
fn a_weak_unit_comes_round_before_a_rested_one_and_leaves_the_course_where_it_was() {
    let mut transcript = Transcript::default();
    work(&mut transcript, FIRST, &[Solved; 6], day(0));
    work(&mut transcript, SECOND, &[Missed], day(0));
    work(&mut transcript, X_WING, &[Missed, Helped], day(0));
    assert_eq!(transcript.refresher(day(0)), None);
    assert_eq!(transcript.refresher(day(9)), Some(Assignment::Refresher(X_WING)));
    assert_eq!(transcript.next(), Some(Assignment::Drills(SECOND)));
    work(&mut transcript, X_WING, &[Solved; 2], day(9));
    assert_eq!(transcript.refresher(day(9)), Some(Assignment::Refresher(FIRST)));
}

fn place(mut answer: impl FnMut(&CourseChapter, usize) -> bool) -> Placement {
    let mut placement = Placement::default();
    while let Some(technique) = placement.question() {
        placement.answer(answer(CourseChapter::of(technique.into()).unwrap(), placement.answered()));
        assert!(placement.answered() <= MOST_QUESTIONS);
    }
    placement
}

#[test]
fn the_placement_finds_every_level_and_one_lucky_guess_skips_nothing() {
    for known in 0..=CHAPTERS.len() {
        assert_eq!(place(|chapter, _| chapter.number() <= known).known().len(), known);
        for lucky in 0..MOST_QUESTIONS {
            let placed = place(|chapter, question| chapter.number() <= known || question == lucky);
            assert!(placed.known().len() <= known, "{known} known, and lucky at {lucky}");
        }
    }
}

#[test]
fn two_right_answers_count_for_the_chapters_before_the_first_gap() {
    let tested = place(|_, question| question < 2);
    assert_eq!((tested.known().len(), tested.first_gap().map(|it| it.id)), (4, Some("subsets")));

    for answers in 0..1 << MOST_QUESTIONS {
        let mut passed = Vec::new();
        let placed = place(|chapter, question| {
            let is_right = answers >> question & 1 == 1;
            passed.extend(is_right.then(|| chapter.number()));
            is_right
        });
        passed.sort_unstable();
        let proven = passed.iter().rev().nth(1).copied().unwrap_or(0);
        let before_gap = placed.first_gap().map_or(CHAPTERS.len(), |gap| gap.number() - 1);
        assert_eq!((placed.known().len(), placed.score()), (proven.min(before_gap), passed.len()));
        assert!(placed.score() < 2 || !placed.known().is_empty(), "{placed}");
        assert_eq!(Placement::resume(&placed.to_string()), placed);
    }
    assert_eq!(Placement::resume("course"), Placement::default());
    assert_eq!(Placement::resume(&"+".repeat(99)).known().len(), CHAPTERS.len());
}

#[test]
fn a_search_ignores_case_hyphens_and_order() {
    for query in ["xwing", "X wing", " finned x-w", "wing finned", ""] {
        assert!(is_match(query, "Finned X-Wing"), "{query}");
    }
    for query in ["xy", "inned", "wing kite", "é"] {
        assert!(!is_match(query, "Finned X-Wing"), "{query}");
    }
}
