//! Winds a solver's run. Frames come from the worker one at a time, so any length of search is light.

use leptos::prelude::*;

use crate::grid::Grid;
use crate::platform::time::Stopwatch;
use crate::play::Notice;
use crate::text::{Message, msg};
use crate::ui::components::Jump;
use crate::ui::context::{StatusContext, use_status, use_store};
use crate::ui::hooks::{Task, use_interval, use_task_with_memory};
use crate::watch::{Counts, Ending, Frame, Method};
use crate::worker::Seek;

/// Steps a second. One notch past the last is as fast as possible.
pub const SPEEDS: [u64; 7] = [1, 3, 10, 30, 100, 1000, 100_000];
const END: u64 = u64::MAX;
const TICK_MILLISECONDS: u32 = 16;
/// A tab that has stalled does not make up for more than this.
const LONGEST_LAP_MILLISECONDS: u32 = 100;

#[derive(Clone, Copy)]
pub struct Playback {
    pub task: Task,
    pub method: RwSignal<Method>,
    /// A place in `SPEEDS`.
    pub speed: RwSignal<usize>,
    pub is_playing: RwSignal<bool>,
    pub frame: RwSignal<Option<Frame>>,
    /// By method, where it had got to when it was last shown.
    counts: RwSignal<[Option<Counts>; Method::ALL.len()]>,
    /// The step that the frames are winding toward.
    target: StoredValue<u64>,
    givens: StoredValue<Grid>,
    /// Whether a game of this puzzle would count as helped from the first step on.
    would_spoil: bool,
    status: StatusContext,
}

pub fn use_playback(givens: Grid) -> Playback {
    let playback = Playback {
        task: use_task_with_memory(),
        method: RwSignal::new(Method::Logic),
        speed: RwSignal::new(1),
        is_playing: RwSignal::new(false),
        frame: RwSignal::new(None),
        counts: RwSignal::default(),
        target: StoredValue::new(0),
        givens: StoredValue::new(givens),
        would_spoil: use_store().library().would_spoil_a_game(&givens.into()),
        status: use_status(),
    };
    playback.start(Method::Logic);
    let (store, has_begun) = (use_store(), Memo::new(move |_| playback.step() > 0));
    Effect::new(move || {
        if has_begun.get() {
            store.change(|library| library.count_as_help(&givens.into()));
        }
    });

    let mut stopwatch = Stopwatch::default();
    // In thousandths of a step.
    let mut owed = 0;
    use_interval(TICK_MILLISECONDS, move || {
        let lap = stopwatch.lap().0.min(LONGEST_LAP_MILLISECONDS);
        if !playback.is_playing.get() || playback.task.is_busy() {
            return;
        }
        let Some(speed) = SPEEDS.get(playback.speed.get()) else { return playback.seek(END) };
        owed += speed * u64::from(lap);
        if owed >= 1000 {
            playback.seek(playback.step() + owed / 1000);
            owed %= 1000;
        }
    });
    playback
}

impl Playback {
    pub fn step(self) -> u64 {
        self.frame.read().as_ref().map_or(0, |frame| frame.step)
    }

    pub fn has_ended(self) -> bool {
        self.frame.read().as_ref().is_some_and(|frame| frame.ending.is_some())
    }

    pub fn counts(self, method: Method) -> Option<Counts> {
        self.counts.read()[method as usize]
    }

    pub fn start(self, method: Method) {
        self.method.set(method);
        self.is_playing.set(false);
        self.task.cancel();
        self.frame.set(None);
        self.seek(0);
    }

    /// Steps that are asked for faster than frames arrive still add up.
    pub fn jump(self, jump: Jump) {
        let target = self.target.get_value();
        let from = if self.task.is_busy() && target != END { target } else { self.step() };
        self.seek(match jump {
            Jump::Start => 0,
            Jump::Back => from.saturating_sub(1),
            Jump::Forward => from + 1,
            Jump::End => END,
        });
    }

    pub fn seek(self, step: u64) {
        self.target.set_value(step);
        if !self.task.is_busy() {
            self.fetch(self.is_playing.get());
        }
    }

    fn fetch(self, was_playing: bool) {
        let step = self.target.get_value();
        self.task.run(
            Seek { givens: self.givens.get_value(), method: self.method.get(), step },
            move |frame| {
                let (target, caption) = (self.target.get_value(), frame.caption.clone());
                // Cancel ends the worker, and the next one has to search its way back to the place shown.
                if frame.step < target.min(self.step()) {
                    return self.fetch(was_playing && target == step);
                }
                let has_arrived = frame.step == target || frame.ending.is_some() && frame.step < target;
                self.show(frame);
                // While playing, the clock asks for the next frame, so that Pause and the speed take effect.
                if !has_arrived && (!was_playing || target != step) {
                    self.fetch(self.is_playing.get());
                } else if !self.is_playing.get() {
                    self.status.announce(caption);
                }
            },
        );
    }

    fn show(self, frame: Frame) {
        let method = self.method.get();
        self.status.tell(match frame.ending {
            None if self.would_spoil && frame.step == 0 => Notice::warning(msg!("watch-counts-as-help")),
            None => Notice::plain(idea_of(method)),
            Some(Ending::Solved) => Notice::good(msg!("watch-status-solved")),
            Some(Ending::NoSolution) => Notice::bad(msg!("no-solution")),
            Some(Ending::Stuck) => Notice::warning(msg!("watch-status-stuck")),
        });
        if frame.ending.is_some() {
            self.is_playing.set(false);
        }
        self.counts.write()[method as usize] = Some(frame.counts);
        self.frame.set(Some(frame));
    }
}

fn idea_of(method: Method) -> Message {
    match method {
        Method::Backtracking => msg!("method-backtracking-idea"),
        Method::Elimination => msg!("method-elimination-idea"),
        Method::Logic => msg!("method-logic-idea"),
    }
}
