//! What happened in a game that its edits do not show, kept for its review.

use super::Edit;
use crate::logic::Technique;
use crate::puzzle::Possibility;

/// A record stays small. A hint that was applied is among the edits anyway.
const MOST_INCIDENTS: usize = 48;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Incident {
    /// How many of the edits came before it. If it was in a line that was undone, where that line began.
    pub edits: usize,
    /// When it happened, on a clock that restarts do not set back.
    pub seconds: u32,
    pub kind: IncidentKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IncidentKind {
    /// A hint showed a step, whether or not it was then applied.
    Hint(Technique),
    /// The solution was shown, or something that gives it away.
    Solution,
    /// Undo took back this entry, right or wrong. Its time is when it left the board.
    Undone(Possibility, Stay),
}

/// How long something was on the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Stay {
    pub seconds: u32,
    /// How many digits were entered meanwhile.
    pub digits: u32,
}

impl Stay {
    /// A wrong digit that goes so soon was a slip of the finger.
    pub const fn is_brief(self) -> bool {
        self.seconds < 10 && self.digits < 3
    }
}

impl Incident {
    /// Two tabs, or two visits, may note the same thing at different times.
    fn repeats(&self, other: &Self) -> bool {
        let is_same_kind = match (self.kind, other.kind) {
            (IncidentKind::Undone(entry, _), IncidentKind::Undone(other, _)) => entry == other,
            (kind, other) => kind == other,
        };
        is_same_kind && self.edits == other.edits
    }
}

/// A game's incidents, from the first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Incidents(Vec<Incident>);

impl Incidents {
    pub fn iter(&self) -> impl Iterator<Item = Incident> {
        self.0.iter().copied()
    }

    pub fn has_solution(&self) -> bool {
        self.iter().any(|incident| incident.kind == IncidentKind::Solution)
    }

    pub fn add(&mut self, incident: Incident) {
        if !self.0.iter().any(|earlier| earlier.repeats(&incident)) {
            self.0.insert(self.0.partition_point(|earlier| earlier.seconds <= incident.seconds), incident);
            self.make_room();
        }
    }

    /// Of each kind, half of the room is safe from the other. The briefest entries and the latest hints go.
    fn make_room(&mut self) {
        if self.0.len() <= MOST_INCIDENTS {
            return;
        }
        let stays = self.iter().enumerate().filter_map(|(place, incident)| match incident.kind {
            IncidentKind::Undone(_, stay) => Some((stay, place)),
            _ => None,
        });
        let stays: Vec<_> = stays.collect();
        let briefest =
            stays.iter().min().filter(|_| stays.len() > MOST_INCIDENTS / 2).map(|&(_, place)| place);
        let last_hint = self.0.iter().rposition(|incident| matches!(incident.kind, IncidentKind::Hint(_)));
        self.0.remove(briefest.or(last_hint).unwrap_or(MOST_INCIDENTS));
    }

    /// Redo has put back the edit that follows so many others.
    pub(super) fn forget_undoing(&mut self, edits: usize, edit: &Edit) {
        self.0.retain(|incident| match incident.kind {
            IncidentKind::Undone(entry, _) => {
                incident.edits != edits || !edit.entries().any(|it| it == entry)
            }
            _ => true,
        });
    }

    /// A new edit has taken the place of all that followed so many.
    pub(super) fn cut_back(&mut self, edits: usize) {
        if self.iter().any(|incident| incident.edits > edits) {
            *self = self.iter().map(|it| Incident { edits: it.edits.min(edits), ..it }).collect();
        }
    }
}

impl FromIterator<Incident> for Incidents {
    fn from_iter<I: IntoIterator<Item = Incident>>(incidents: I) -> Self {
        let mut all = Self::default();
        incidents.into_iter().for_each(|incident| all.add(incident));
        all
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::tests::{PUZZLE, cell, digit, game, put};
    use crate::game::{Action, CheckpointMove, Duration, Game, Mode};

    fn after(seconds: u32, game: &mut Game) -> &mut Game {
        game.tick(Duration(seconds * 1000));
        game
    }

    fn noted(game: &Game) -> Vec<(usize, u32, IncidentKind)> {
        game.incidents.iter().map(|it| (it.edits, it.seconds, it.kind)).collect()
    }

    #[test]
    fn an_undone_digit_is_noted_until_it_is_redone_unless_it_was_a_slip_or_a_trial() {
        let mut game = game(PUZZLE);
        put(after(5, &mut game), Mode::Normal, cell(1, 1), 3);
        after(2, &mut game).undo();
        assert_eq!(noted(&game), []);

        put(after(3, &mut game), Mode::Normal, cell(1, 1), 4);
        put(after(25, &mut game), Mode::Normal, cell(1, 2), 6);
        after(5, &mut game).undo();
        game.undo();
        let entry = Possibility { coord: cell(1, 1), symbol: digit(4) };
        assert_eq!(noted(&game), [(0, 40, IncidentKind::Undone(entry, Stay { seconds: 30, digits: 1 }))]);
        game.redo();
        assert_eq!(noted(&game), []);

        put(&mut game, Mode::Normal, cell(1, 2), 3);
        put(after(1, &mut game), Mode::Normal, cell(1, 2), 3);
        after(60, &mut game).undo();
        game.undo();
        assert_eq!(noted(&game), [], "it had been taken out at once");

        game.act(&Action::Checkpoint(CheckpointMove::Mark), true);
        put(&mut game, Mode::Normal, cell(1, 2), 3);
        after(60, &mut game).undo();
        assert_eq!(noted(&game), []);
    }

    #[test]
    fn incidents_keep_their_time_through_a_restart_and_their_place_through_undo() {
        let (mut game, hint) = (game(PUZZLE), IncidentKind::Hint(Technique::XWing));
        put(after(100, &mut game), Mode::Pencil, cell(1, 1), 5);
        game.restart();
        after(20, &mut game).note_incident(hint);
        after(5, &mut game).note_incident(hint);
        assert_eq!(noted(&game), [(2, 120, hint)]);
        game.undo();
        put(&mut game, Mode::Pencil, cell(1, 1), 4);
        assert_eq!(noted(&game), [(1, 120, hint)]);
    }

    #[test]
    fn a_full_list_keeps_the_solution_the_first_hints_and_the_longest_stays() {
        let entry = Possibility { coord: cell(1, 1), symbol: digit(4) };
        let kind = |number: u32| match number {
            299 => IncidentKind::Solution,
            _ if number.is_multiple_of(2) => IncidentKind::Hint(Technique::XWing),
            _ => IncidentKind::Undone(entry, Stay { seconds: number, digits: 0 }),
        };
        let all = (0..300).map(|seconds| Incident { edits: seconds as usize, seconds, kind: kind(seconds) });
        let kept: Vec<_> = all.collect::<Incidents>().iter().map(|incident| incident.seconds).collect();
        assert_eq!(kept.len(), MOST_INCIDENTS);
        assert!([0, 2, 297, 299].iter().all(|seconds| kept.contains(seconds)), "{kept:?}");
    }
}
