//! A position in which to find one technique.

use super::learn::scene_of;
use crate::coach::{Outcome, Practice};
use crate::explain::explanation::{Drawing, Passage, Role};
use crate::game::keys::Command;
use crate::game::scene::Scene;
use crate::grid::{Candidate, Digit};
use crate::logic::Technique;
use crate::platform;
use crate::ui::app::{Tone, announce, clear_status, go, read_library, tell};
use crate::ui::board::{self, Cursor};
use crate::ui::controls::{Key, keypad, row, tool, tools};
use crate::ui::explanation::{legend, passage};
use crate::ui::frame::{self, Bar};
use crate::ui::keyboard;
use crate::ui::kit::{Button, Shared, State, View, effect, group, live, nothing, paragraph, untracked};
use crate::ui::route::Route;
use crate::ui::task::Task;
use crate::worker::{self, Judge};

#[derive(Clone, Copy)]
struct Round {
    technique: Technique,
    task: Task,
    cursor: Cursor,
    practice: State<Option<Practice>>,
    /// The digits to place, or the candidates to remove.
    answer: State<Vec<Candidate>>,
    earlier_answers: State<Vec<Vec<Candidate>>>,
    /// A hint, or the reasoning behind a right answer.
    help: State<Option<Passage>>,
    solved: State<bool>,
}

pub fn screen(technique: Technique) -> View {
    let round = Round {
        technique,
        task: Task::new(),
        cursor: Cursor::ready(),
        practice: State::new(None),
        answer: State::default(),
        earlier_answers: State::default(),
        help: State::new(None),
        solved: State::new(false),
    };
    round.begin();
    keyboard::on_command(move |command| round.obey(command));

    let (explained, drawing) = (State::new(Drawing::default()), State::new(Drawing::default()));
    effect(move || {
        let mut shown = if round.help.with(Option::is_some) { explained.get() } else { Drawing::default() };
        let role = if round.places() { Role::Placed } else { Role::Eliminated };
        shown.candidates.extend(round.answer.get().into_iter().map(|candidate| (candidate, role)));
        drawing.set(shown);
    });
    let scene = move || round.scene(true);
    let words = move || match (round.help.get(), round.practice.get()) {
        (Some(help), _) => untracked(|| group("example", vec![passage(help, explained), legend(explained)])),
        (_, Some(practice)) => paragraph("task", &practice.task),
        _ => nothing(),
    };
    let inputs = vec![
        keypad(<[Key; 9]>::default, move |digit| round.toggle(digit)),
        tools(vec![
            tool("Undo", "undo", move || round.undo()),
            tool("Erase", "erase", move || round.erase()),
            tool("Check", "check", move || round.check()),
            tool("Hint", "hint", move || round.hint()),
            tool("Another", "plus", move || round.begin()),
        ]),
    ];
    let leave = vec![
        Button::new("Play on from here", move || round.play_on()).quiet(),
        Button::new("Lesson", move || go(Route::Lesson(technique))).quiet(),
    ];
    let panel = vec![
        group("inputs", inputs),
        round.task.indicator("Finding a position", || ()),
        live(words),
        row("rare", leave),
    ];
    let stage = frame::stage(board::board(round.cursor, Shared::new(scene), drawing, None), "panel", panel);
    frame::screen(frame::titled(&format!("Practice: {}", technique.name())), Bar::default(), stage)
}

impl Round {
    fn places(self) -> bool {
        self.practice.with(|practice| practice.as_ref().is_some_and(|practice| practice.places))
    }

    fn unsolved(self) -> Option<Practice> {
        self.practice.peek().filter(|_| !self.solved.peek())
    }

    fn scene(self, with_answer: bool) -> Scene {
        let mut scene = self.practice.with(|practice| scene_of(practice.as_ref().map(|it| &it.example)));
        for Candidate { cell, digit } in self.answer.get().into_iter().filter(|_| with_answer) {
            scene.board[cell].pencil.remove(digit);
            scene.board[cell].entry = self.places().then_some(digit);
        }
        scene
    }

    fn obey(self, command: Command) -> bool {
        match command {
            Command::Digit(digit) | Command::Mark(digit) => self.toggle(digit),
            Command::Erase | Command::EraseBack | Command::Blank => self.erase(),
            Command::Undo => self.undo(),
            Command::Confirm => self.check(),
            Command::Hint => self.hint(),
            Command::NewGame => self.begin(),
            _ => return false,
        }
        true
    }

    fn begin(self) {
        self.task.run(worker::Practice(self.technique, platform::random()), move |practice| {
            match &practice {
                Some(practice) => announce(practice.task.clone()),
                None => return tell(Tone::Warning, "No position turned up this time. Try another."),
            }
            clear_status();
            self.practice.set(practice);
            self.answer.set(Vec::new());
            self.earlier_answers.set(Vec::new());
            self.help.set(None);
            self.solved.set(false);
        });
    }

    fn toggle(self, digit: Digit) {
        let Some(practice) = self.unsolved() else { return };
        let scene = practice.example.scene;
        let is_open = |cell| {
            if practice.places {
                scene.grid[cell].is_none()
            } else {
                scene.candidates_at(cell).contains(digit)
            }
        };
        let chosen: Vec<_> =
            self.cursor.cells().filter(is_open).iter().map(|cell| Candidate::new(cell, digit)).collect();
        if chosen.is_empty() {
            return tell(Tone::Plain, &format!("First select a cell where {digit} could go."));
        }
        clear_status();
        self.revise(&|answer| {
            let takes_back = chosen.iter().all(|candidate| answer.contains(candidate));
            answer.retain(|earlier| !practice.places && !chosen.contains(earlier));
            let verb = match (takes_back, practice.places) {
                (true, _) => "taken back",
                (_, true) => "placed",
                _ => "struck",
            };
            announce(format!("{digit} {verb}"));
            answer.extend(chosen.iter().filter(|_| !takes_back));
        });
    }

    fn erase(self) {
        self.revise(&|answer| answer.retain(|candidate| !self.cursor.cells().contains(candidate.cell)));
    }

    fn revise(self, change: &dyn Fn(&mut Vec<Candidate>)) {
        if !self.solved.peek() {
            self.earlier_answers.update(|earlier| earlier.push(self.answer.peek()));
            self.answer.update(change);
        }
    }

    fn undo(self) {
        if let Some(answer) = self.earlier_answers.update(Vec::pop).filter(|_| !self.solved.peek()) {
            self.answer.set(answer);
        }
    }

    fn hint(self) {
        let Some(practice) = self.unsolved() else { return };
        let explanation = practice.example.explanation;
        let next =
            if self.help.peek_with(Option::is_none) { explanation.pointer } else { explanation.reasoning };
        announce(next.text.clone());
        self.help.set(Some(next));
    }

    /// The answer as placements and eliminations.
    fn step(self) -> (Vec<Candidate>, Vec<Candidate>) {
        let answer = self.answer.peek();
        if self.places() { (answer, Vec::new()) } else { (Vec::new(), answer) }
    }

    fn check(self) {
        let Some(practice) = self.unsolved() else { return };
        let (placed, struck) = self.step();
        self.task.run(Judge(self.technique, practice.example.scene, placed, struck), move |judgment| {
            let tone = match judgment.outcome {
                Outcome::Right => Tone::Good,
                Outcome::PartlyRight => Tone::Warning,
                Outcome::Wrong => Tone::Bad,
            };
            tell(tone, &judgment.text);
            if judgment.outcome == Outcome::Right {
                self.solved.set(true);
                self.help.set(judgment.explanation.map(|explanation| explanation.reasoning));
                read_library(|library| library.count_practice(self.technique));
            }
        });
    }

    fn play_on(self) {
        if self.practice.peek_with(Option::is_some) {
            go(Route::play(self.scene(self.solved.peek()).board));
        }
    }
}
