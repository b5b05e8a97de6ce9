//! Scripted players, who solve by logic alone and at an uneven pace.

use crate::game::{Action, Duration, Game, IncidentKind, Mode};
use crate::generate::{Order, SeededRng, generate};
use crate::grid::{Candidate, Grid};
use crate::logic::path::simplest_step;
use crate::logic::{Family, Level, Position, Step, Technique, Uniqueness};
use crate::puzzle::CoordSet;

#[derive(Clone, Copy, Debug, Default)]
pub struct Player {
    /// Fills in the marks at the start, and strikes what each step rules out. Others keep it all in mind.
    pub keeps_marks: bool,
    pub is_slow_at: Option<Technique>,
    /// Reads the hint, and then makes its move by hand.
    pub asks_about: Option<Technique>,
    /// Often works out up to three singles without entering them, and enters them later.
    pub looks_ahead: bool,
    /// Is called away for some minutes about once a game.
    pub is_interrupted: bool,
}

pub fn puzzle(level: Option<Level>, technique: Option<Technique>, seed: u64) -> Game {
    let found = generate(&Order { level, technique, seed, ..Order::default() }, &mut |_| ()).unwrap();
    Game::rated(found.givens.into(), found.grade.rating)
}

pub fn givens_of(game: &Game) -> Grid {
    game.board().puzzle().to_classic().unwrap()
}

pub fn wait(game: &mut Game, seconds: usize) {
    game.tick(Duration::of_seconds(seconds as u32));
}

pub fn write(game: &mut Game, mode: Mode, Candidate { cell, digit }: Candidate) {
    game.act(&Action::Toggle(CoordSet::of(cell.into()), mode, digit.into()), true);
}

/// Any hidden single, or else any naked one, or else the simplest step.
fn next_step(position: &Position, chance: &mut SeededRng) -> Option<Step> {
    let any = |technique: Technique| chance.shuffled(technique.all(position)).pop();
    [Technique::HiddenSingle, Technique::NakedSingle]
        .into_iter()
        .find_map(any)
        .or_else(|| simplest_step(position))
}

impl Player {
    pub fn play(self, game: Game, seed: u64) -> Game {
        self.play_until(game, seed, |_| false)
    }

    /// Plays on from the game's digits, and stops before a step that `stops` picks.
    pub fn play_until(self, mut game: Game, seed: u64, mut stops: impl FnMut(&Step) -> bool) -> Game {
        let (mut chance, marked) = (SeededRng::new(seed), game.board().to_classic().unwrap());
        let mut position =
            Position { givens: marked.givens.filled(), ..Position::new(&marked.grid(), Uniqueness::Proven) };
        if self.keeps_marks {
            game.act(&Action::FillMarks, true);
        }
        let mut in_mind = Vec::new();
        while let Some(step) = next_step(&position, &mut chance).filter(|step| !stops(step)) {
            wait(&mut game, self.seconds_for(&step, &mut chance));
            if self.asks_about == Some(step.technique) && chance.below(4) > 0 {
                game.hints += 1;
                game.note_incident(IncidentKind::Hint(step.technique));
                wait(&mut game, 10 + chance.below(60));
            }
            for &candidate in step.eliminations.iter().filter(|_| self.keeps_marks) {
                write(&mut game, Mode::Pencil, candidate);
                wait(&mut game, 1 + chance.below(2));
            }
            in_mind.extend(&step.placements);
            position.apply(&step);
            if !(self.looks_ahead && in_mind.len() <= 3 && chance.below(3) > 0) {
                in_mind.drain(..).rev().for_each(|placement| write(&mut game, Mode::Normal, placement));
            }
        }
        in_mind.drain(..).rev().for_each(|placement| write(&mut game, Mode::Normal, placement));
        game
    }

    fn seconds_for(self, step: &Step, chance: &mut SeededRng) -> usize {
        let tenths =
            if step.technique.family() == Family::Singles { 10 } else { step.rating.tenths().into() };
        let usual = (3 + chance.below(7) + chance.below(7)) * tenths / 10;
        let is_slow = self.is_slow_at == Some(step.technique) && chance.below(4) > 0;
        let is_away = self.is_interrupted && chance.below(60) == 0;
        usual + if is_slow || is_away { 70 + chance.below(170) } else { 0 }
    }
}
