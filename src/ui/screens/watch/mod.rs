//! Watching a solver at work. Frames come from the worker one at a time, so any length of search is light.

mod path;

use crate::explain::explanation::Drawing;
use crate::game::Board;
use crate::game::scene::Scene;
use crate::grid::Grid;
use crate::platform::time::Stopwatch;
use crate::ui::app::{Tone, announce, tell};
use crate::ui::board;
use crate::ui::explanation::prose;
use crate::ui::frame::{self, Bar};
use crate::ui::kit::{
    Shared, State, View, choice, effect, every, group, live, slider, table, text, untracked, when,
};
use crate::ui::task::Task;
use crate::ui::transport::Transport;
use crate::watch::{Counts, Ending, Frame, Method};
use crate::worker::Seek;

const NAMES: [&str; 3] = ["Backtracking", "Elimination", "Logic"];
const IDEAS: [&str; 3] = [
    "Backtracking tries digits cell by cell, and takes them back at a dead end.",
    "Elimination strikes candidates, and guesses only when it is stuck.",
    "Logic takes the steps that a person would, and never guesses.",
];
/// Steps a second. One notch past the last is as fast as possible.
const SPEEDS: [u64; 7] = [1, 3, 10, 30, 100, 1000, 100_000];
const END: u64 = u64::MAX;

#[derive(Clone, Copy)]
struct Watch {
    givens: State<Grid>,
    task: Task,
    method: State<usize>,
    speed: State<usize>,
    playing: State<bool>,
    /// The step that the frames are winding toward.
    target: State<u64>,
    frame: State<Option<Frame>>,
    drawing: State<Drawing>,
    /// Where each method had got to when it was last shown.
    counts: State<[Option<Counts>; 3]>,
}

pub fn screen(givens: Grid) -> View {
    let watch = Watch {
        givens: State::new(givens),
        task: Task::with_memory(),
        method: State::new(2),
        speed: State::new(1),
        playing: State::new(false),
        target: State::new(0),
        frame: State::new(None),
        drawing: State::default(),
        counts: State::default(),
    };
    effect(move || {
        watch.method.track();
        untracked(|| {
            watch.playing.set(false);
            watch.task.cancel();
            watch.frame.set(None);
            watch.seek(0);
        });
    });
    watch.keep_time();

    let scene = move || {
        watch.frame.with(|frame| match frame {
            Some(frame) => Scene {
                guesses: frame.guesses,
                ..Scene::of(board::worked(&givens, &frame.digits, &frame.candidates))
            },
            None => Scene::of(Board::new(givens)),
        })
    };
    let transport = Transport {
        playing: watch.playing,
        at_start: Shared::new(move || watch.step() == 0),
        at_end: Shared::new(move || watch.ending().is_some()),
        jump: Shared::taking(move |by| watch.jump(by)),
    };
    let speed = |notch: usize| {
        SPEEDS.get(notch).map_or("Fastest".into(), |speed| format!("{} a second", grouped(*speed)))
    };
    let caption = move || {
        watch.frame.with(|frame| frame.as_ref().map(|frame| frame.caption.clone()).unwrap_or_default())
    };
    let panel = vec![
        choice("Method", &NAMES, watch.method),
        transport.view(),
        slider("Speed", SPEEDS.len(), watch.speed, speed),
        live(move || watch.tally()),
        group(
            "narration",
            vec![
                prose(vec![text(caption)]),
                watch.task.indicator("Working", move || watch.playing.set(false)),
            ],
        ),
        when(move || watch.method() == Method::Logic, move || watch.path()),
    ];
    let stage = frame::stage(board::display(scene, watch.drawing), "panel watch", panel);
    frame::screen(frame::titled("Watch it solve"), Bar::default(), stage)
}

impl Watch {
    fn method(self) -> Method {
        Method::ALL[self.method.get()]
    }

    fn step(self) -> u64 {
        self.frame.with(|frame| frame.as_ref().map_or(0, |frame| frame.step))
    }

    fn ending(self) -> Option<Ending> {
        self.frame.with(|frame| frame.as_ref()?.ending)
    }

    fn jump(self, by: isize) {
        let from =
            if self.task.is_busy() && self.target.peek() != END { self.target.peek() } else { self.step() };
        self.seek(match by {
            isize::MIN => 0,
            isize::MAX => END,
            by => from.saturating_add_signed(by as i64),
        });
    }

    fn keep_time(self) {
        let stopwatch = State::new(Stopwatch::default());
        // In thousandths of a step.
        let owed = State::new(0);
        every(16, move || {
            let lap = stopwatch.update_silently(Stopwatch::lap).0.min(100);
            if !self.playing.peek() || self.task.is_busy() {
                return;
            }
            let Some(speed) = SPEEDS.get(self.speed.peek()) else { return self.seek(END) };
            let due = owed.peek() + speed * u64::from(lap);
            owed.set(due % 1000);
            if due >= 1000 {
                self.seek(self.step() + due / 1000);
            }
        });
    }

    fn seek(self, step: u64) {
        self.target.set(step);
        if !self.task.is_busy() {
            self.fetch();
        }
    }

    fn fetch(self) {
        let (target, while_playing) = (self.target.peek(), self.playing.peek());
        self.task.run(Seek(self.givens.peek(), self.method(), target), move |frame| {
            let wanted = self.target.peek();
            let arrived = frame.step == wanted || frame.ending.is_some() && frame.step < wanted;
            self.show(frame);
            // While playing, the clock asks for the next frame, so that Pause and the speed take effect.
            if !arrived && (!while_playing || wanted != target) {
                self.fetch();
            } else if !self.playing.peek() {
                announce(self.frame.with(|frame| frame.iter().map(|frame| &*frame.caption).collect()));
            }
        });
    }

    fn show(self, frame: Frame) {
        let method = self.method.peek();
        match frame.ending {
            None => tell(Tone::Plain, IDEAS[method]),
            Some(Ending::Solved) => tell(Tone::Good, "Solved."),
            Some(Ending::NoSolution) => tell(Tone::Bad, "This puzzle has no solution."),
            Some(Ending::Stuck) => tell(Tone::Warning, "Logic can go no further."),
        }
        if frame.ending.is_some() {
            self.playing.set(false);
        }
        self.counts.update(|counts| counts[method] = Some(frame.counts));
        self.drawing.set(frame.drawing.clone());
        self.frame.set(Some(frame));
    }

    fn tally(self) -> View {
        let mut rows = vec![["Method", "Placements", "Guesses", "Backtracks"].map(String::from).to_vec()];
        for (name, counts) in NAMES.iter().zip(self.counts.get()) {
            if let Some(Counts { placements, guesses, backtracks }) = counts {
                rows.push(vec![(*name).into(), grouped(placements), grouped(guesses), grouped(backtracks)]);
            }
        }
        table("tally", &rows)
    }
}

/// "1,234,567".
fn grouped(number: u64) -> String {
    if number < 1000 {
        number.to_string()
    } else {
        format!("{},{:03}", grouped(number / 1000), number % 1000)
    }
}
