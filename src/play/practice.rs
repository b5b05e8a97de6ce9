//! A round of practice: one position in which to find one technique.

use super::notice::{Notice, Tone};
use crate::coach::{Correctness, Judgment, Practice, Situation};
use crate::explain::Passage;
use crate::game::keys::Command;
use crate::game::scene::Scene;
use crate::game::{Board, Drawing, Role};
use crate::grid::Candidate;
use crate::puzzle::{CoordSet, Possibility, Symbol};
use crate::text::{Message, msg};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PracticeRound {
    pub practice: Practice,
    /// A hint, or the reasoning behind a right answer.
    pub help: Option<Passage>,
    /// The digits to place, or the candidates to remove.
    answer: Vec<Possibility>,
    earlier_answers: Vec<Vec<Possibility>>,
    is_solved: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PracticeInput {
    Toggle(Symbol),
    Erase,
    Undo,
    Hint,
    Check,
    Judged(Box<Judgment>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RoundEffect {
    Announce(Message),
    Tell(Notice),
    ClearStatus,
    Judge { situation: Box<Situation>, placed: Vec<Candidate>, struck: Vec<Candidate> },
    CountSuccess,
}

impl PracticeInput {
    pub fn for_command(command: Command) -> Option<Self> {
        Some(match command {
            Command::Digit(symbol) | Command::Mark(symbol) => Self::Toggle(symbol),
            Command::Erase | Command::EraseBack | Command::Blank => Self::Erase,
            Command::Undo => Self::Undo,
            Command::Confirm => Self::Check,
            Command::Hint => Self::Hint,
            _ => return None,
        })
    }
}

impl PracticeRound {
    pub fn new(practice: Practice) -> Self {
        Self { practice, help: None, answer: Vec::new(), earlier_answers: Vec::new(), is_solved: false }
    }

    /// Handles an input on the selected cells, and gives the effects to run. Nothing changes a solved round.
    pub fn update(&mut self, input: PracticeInput, selected: CoordSet) -> Vec<RoundEffect> {
        if self.is_solved {
            return Vec::new();
        }
        match input {
            PracticeInput::Toggle(symbol) => return self.toggle(selected, symbol),
            PracticeInput::Erase => self.revise().retain(|earlier| !selected.contains(earlier.coord)),
            PracticeInput::Undo => {
                if let Some(earlier) = self.earlier_answers.pop() {
                    self.answer = earlier;
                }
            }
            PracticeInput::Hint => return vec![self.hint()],
            PracticeInput::Check => return vec![self.check()],
            PracticeInput::Judged(judgment) => return self.take_judgment(*judgment),
        }
        Vec::new()
    }

    /// The position with the answer on it. `drawing` goes with the part of the help that is being read.
    pub fn scene(&self, mut drawing: Drawing) -> Scene {
        let role = if self.practice.places { Role::Placed } else { Role::Eliminated };
        drawing.candidates.extend(self.answer.iter().map(|&claim| (claim, role)));
        Scene { drawing, ..Scene::of(self.answered_board()) }
    }

    /// The position to play on from: with the answer only once it is known to be right.
    pub fn sound_board(&self) -> Board {
        if self.is_solved { self.answered_board() } else { self.practice.example.board() }
    }

    fn answered_board(&self) -> Board {
        let mut board = self.practice.example.board();
        for &Possibility { coord, symbol } in &self.answer {
            board[coord].pencil.remove(symbol);
            board[coord].entry = self.practice.places.then_some(symbol);
        }
        board
    }

    fn toggle(&mut self, selected: CoordSet, digit: Symbol) -> Vec<RoundEffect> {
        let (places, example) = (self.practice.places, &self.practice.example);
        let (board, candidates) = (example.board(), example.candidates());
        let is_open =
            |coord| if places { board.symbol(coord).is_none() } else { candidates[coord].contains(digit) };
        let chosen: Vec<_> =
            selected.filter(is_open).iter().map(|coord| Possibility { coord, symbol: digit }).collect();
        if chosen.is_empty() {
            return vec![RoundEffect::Tell(Notice::plain(msg!("practice-select-first", digit)))];
        }

        let answer = self.revise();
        let takes_back = chosen.iter().all(|claim| answer.contains(claim));
        // An answer places one digit, or strikes any number of candidates.
        answer.retain(|earlier| !places && !chosen.contains(earlier));
        let told = if takes_back {
            msg!("practice-taken-back", digit)
        } else {
            answer.extend(chosen);
            if places { msg!("practice-placed", digit) } else { msg!("practice-struck", digit) }
        };
        vec![RoundEffect::ClearStatus, RoundEffect::Announce(told)]
    }

    /// The answer, to be changed in a way that Undo can take back.
    fn revise(&mut self) -> &mut Vec<Possibility> {
        self.earlier_answers.push(self.answer.clone());
        &mut self.answer
    }

    fn hint(&mut self) -> RoundEffect {
        let step = &self.practice.example.explanation;
        let next = if self.help.is_none() { &step.pointer } else { &step.reasoning };
        self.help = Some(next.clone());
        RoundEffect::Announce(next.text.clone())
    }

    fn check(&self) -> RoundEffect {
        let claims = self.answer.iter().filter_map(|claim| claim.to_classic()).collect();
        let (placed, struck) = if self.practice.places { (claims, Vec::new()) } else { (Vec::new(), claims) };
        RoundEffect::Judge { situation: Box::new(self.practice.example.situation.clone()), placed, struck }
    }

    fn take_judgment(&mut self, judgment: Judgment) -> Vec<RoundEffect> {
        let tone = match judgment.correctness {
            Correctness::Right => Tone::Good,
            Correctness::PartlyRight => Tone::Warning,
            Correctness::Wrong => Tone::Bad,
        };
        let mut effects = vec![RoundEffect::Tell(Notice { tone, message: judgment.text })];
        if judgment.correctness == Correctness::Right {
            self.is_solved = true;
            self.help = judgment.explanation.map(|step| step.reasoning);
            effects.push(RoundEffect::CountSuccess);
        }
        effects
    }
}
