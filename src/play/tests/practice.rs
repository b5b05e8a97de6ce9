use crate::coach;
use crate::logic::Technique;
use crate::play::{PracticeInput, PracticeRound, RoundEffect};
use crate::puzzle::{CoordSet, Possibility};

fn toggle(round: &mut PracticeRound, claim: impl Into<Possibility>) {
    let Possibility { coord, symbol } = claim.into();
    round.update(PracticeInput::Toggle(symbol), CoordSet::of(coord));
}

/// Whether the answer counted as right.
fn check(round: &mut PracticeRound, technique: Technique) -> bool {
    let effects = round.update(PracticeInput::Check, CoordSet::EMPTY);
    let [RoundEffect::Judge { situation, placed, struck }] = &effects[..] else { return false };
    let judgment = coach::judge(technique, situation, placed, struck);
    round
        .update(PracticeInput::Judged(Box::new(judgment)), CoordSet::EMPTY)
        .contains(&RoundEffect::CountSuccess)
}

#[test]
fn a_right_answer_counts_once_and_only_then_is_played_on_from() {
    for technique in [Technique::HiddenSingle, Technique::NakedPair] {
        let mut round = PracticeRound::new(coach::practice(technique, 1).unwrap());
        let (start, step) = (round.sound_board(), round.practice.example.explanation.clone());
        let answer = if round.practice.places { step.placements } else { step.eliminations };
        for &claim in &answer {
            toggle(&mut round, claim);
        }
        toggle(&mut round, answer[0]);
        assert!(!check(&mut round, technique));
        round.update(PracticeInput::Undo, CoordSet::EMPTY);
        assert_eq!(round.sound_board(), start);

        assert!(check(&mut round, technique) && !check(&mut round, technique));
        assert_ne!(round.sound_board(), start);
    }
}
