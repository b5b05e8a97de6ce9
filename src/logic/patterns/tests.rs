use super::Pattern;
use crate::generate::sample;
use crate::grid::{Candidate, Candidates, CellSet, Digit, DigitSet, Grid, House, HouseKind};
use crate::logic::{Evidence, Family, Position, Step, Technique, Uniqueness};

/// A line of `cases.txt`.
pub struct Case {
    pub technique: Technique,
    pub position: Position,
    near_miss: Position,
    placements: Vec<Candidate>,
    eliminations: Vec<Candidate>,
}

pub fn cases() -> impl Iterator<Item = Case> {
    include_str!("cases.txt").lines().filter(|line| line.contains('@') && !line.starts_with('#')).map(
        |line| {
            let [id, clauses, conclusions, spoiler] = line.split(" | ").collect::<Vec<_>>()[..] else {
                panic!("{line}")
            };
            let signed = |sign| {
                let mut listed: Vec<_> = conclusions
                    .split(' ')
                    .filter_map(|it| it.strip_prefix(sign))
                    .flat_map(candidates)
                    .collect();
                listed.sort();
                listed
            };
            Case {
                technique: Technique::from_id(id).unwrap(),
                position: position(clauses, &[]),
                near_miss: position(clauses, &candidates(spoiler)),
                placements: signed('+'),
                eliminations: signed('-'),
            }
        },
    )
}

/// The position that the clauses describe, except that they leave `spared` alone.
fn position(clauses: &str, spared: &[Candidate]) -> Position {
    let mut position = Position::new(&Grid::EMPTY, Uniqueness::Proven);
    for clause in clauses.split(' ') {
        let Some((left, right)) = clause.split_once('=') else {
            let placed = match clause.parse::<Grid>() {
                Ok(grid) => grid.entries().map(|(cell, digit)| Candidate::new(cell, digit)).collect(),
                Err(_) => candidates(&clause.replace('!', "@")),
            };
            placed.into_iter().filter(|it| !spared.contains(it)).for_each(|it| position.place(it));
            continue;
        };
        let gone = match left.split_once('@') {
            Some((confined, area)) => position.candidates.among(cells(area) - cells(right), digits(confined)),
            None => position.candidates.among(cells(left), !digits(right)),
        };
        gone.into_iter().filter(|it| !spared.contains(it)).for_each(|it| position.candidates.remove(it));
    }
    position
}

fn digits(text: &str) -> DigitSet {
    text.chars().filter_map(Digit::from_char).collect()
}

fn cells(text: &str) -> CellSet {
    let area = |text: &str| {
        text.match_indices(['r', 'c', 'b']).fold(CellSet::ALL, |area, (at, letter)| {
            let kind = HouseKind::ALL["rcb".find(letter).unwrap()];
            let numbers = text[at + 1..].chars().map_while(Digit::from_char);
            area & numbers.map(|number| House::new(kind, number.index()).cells()).collect()
        })
    };
    text.split(',').map(area).collect()
}

fn candidates(text: &str) -> Vec<Candidate> {
    let (listed, area) = text.split_once('@').unwrap();
    Candidates::of(&Grid::EMPTY).among(cells(area), digits(listed))
}

fn patterns() -> impl Iterator<Item = Technique> {
    Technique::ALL.iter().copied().filter(|technique| technique.family() != Family::Forcing)
}

#[test]
fn each_pattern_fires_and_its_near_miss_does_not() {
    for Case { technique, position, near_miss, placements, eliminations } in cases() {
        let steps = technique.all(&position);
        let is_expected = |step: &Step| step.placements == placements && step.eliminations == eliminations;
        assert!(steps.iter().any(is_expected), "{technique} found {steps:?}");
        for step in technique.all(&near_miss) {
            assert!(!step.placements.iter().any(|it| placements.contains(it)), "{step:?}");
            assert!(!step.eliminations.iter().any(|it| eliminations.contains(it)), "{step:?}");
        }
    }
}

#[test]
fn every_pattern_has_a_case() {
    let covered: Vec<_> = cases().map(|case| case.technique).collect();
    assert_eq!(patterns().filter(|technique| !covered.contains(technique)).collect::<Vec<_>>(), []);
}

#[test]
fn uniqueness_is_used_only_where_it_is_proven() {
    for Case { technique, position, .. } in
        cases().filter(|case| case.technique.family() == Family::Uniqueness)
    {
        assert_eq!(technique.first(&Position { uniqueness: Uniqueness::Unknown, ..position }), None);
    }
}

#[test]
fn a_rectangle_must_lie_in_two_boxes_and_hold_no_given() {
    assert_eq!(Technique::UniqueRectangle1.first(&position("r1c14,r4c1=12", &[])), None);
    let pinned = Position { givens: cells("r1c1"), ..position("1!r1c1 2!r1c4 2!r2c1", &[]) };
    assert_eq!(Technique::AvoidableRectangle.first(&pinned), None);
}

#[test]
fn ratings_follow_the_shape_of_the_step() {
    for (technique, clauses, rating) in [
        (Technique::HiddenSingle, "5@b1=r1c1", "1.2"),
        (Technique::HiddenSingle, "5@r1=c1", "1.5"),
        (Technique::UniqueRectangle3, "r1c14=12 r2c1=123 r2c4=124 r2c89=345", "4.7"),
        (Technique::UniqueLoop, "r1c14,r2c47,r3c7=12", "4.6"),
        (Technique::WxyzWing, "r1c1=123 r1c45=239 r2c2=19", "5.6"),
        (Technique::WxyzWing, "r1c1=1239 r1c45=239 r2c2=19", "5.5"),
        (Technique::XyChain, "r1c1=19 r1c5=12 r5c5=23 r5c9=39", "6.8"),
    ] {
        let step = technique.first(&position(clauses, &[]));
        assert_eq!(step.map(|step| step.rating.to_string()).as_deref(), Some(rating), "{clauses}");
    }
}

/// Generated puzzles' positions, each with its solution, at every point where singles have run out.
pub fn hard_positions(puzzles: u64) -> Vec<(Position, Grid)> {
    let mut positions = Vec::new();
    for (givens, solution) in (0..puzzles).map(sample) {
        let mut position = Position::new(&givens, Uniqueness::Proven);
        while let Some(step) = patterns().find_map(|technique| technique.first(&position)) {
            if step.technique.family() != Family::Singles {
                positions.push((position.clone(), solution));
            }
            position.apply(&step);
        }
    }
    positions
}

/// Chains of any length come shortest first, and other steps by rating.
fn difficulty(step: &Step) -> usize {
    match &step.evidence {
        Evidence::Pattern(Pattern::Chain(chain)) if step.technique.family() == Family::Chains => {
            chain.links.len()
        }
        _ => step.rating.tenths().into(),
    }
}

#[test]
fn steps_come_simplest_first_and_are_true_of_the_solution() {
    for (position, solution) in hard_positions(40) {
        let is_true = |candidate: &Candidate| solution[candidate.cell] == Some(candidate.digit);
        for technique in patterns() {
            let steps = technique.all(&position);
            assert!(steps.is_sorted_by_key(difficulty), "{technique}");
            for step in steps {
                let changes = [&step.placements[..], &step.eliminations].concat();
                assert!(
                    !changes.is_empty() && changes.iter().all(|&it| position.candidates.contains(it)),
                    "{step:?}"
                );
                assert!(
                    step.placements.iter().all(is_true) && !step.eliminations.iter().any(is_true),
                    "{step:?}"
                );
            }
        }
    }
}
