//! Signals and memos of any type, over one type of Leptos signal.

use std::any::Any;
use std::cell::RefCell;
use std::marker::PhantomData;
use std::rc::Rc;

use leptos::prelude::*;

use super::{Shared, Thunk, effect};

/// A value that views follow. It lasts as long as the screen or dialog that made it.
pub struct State<T>(Slot, PhantomData<fn() -> T>);

#[derive(Clone, Copy)]
struct Slot(RwSignal<Stored, LocalStorage>);

struct Stored {
    value: Rc<dyn Any>,
    /// For a derived value, what brings it up to date. It counts the changes.
    memo: Option<ArcMemo<u32>>,
}

impl Slot {
    fn new(value: Rc<dyn Any>, memo: Option<ArcMemo<u32>>) -> Self {
        Self(RwSignal::new_local(Stored { value, memo }))
    }

    fn derived(value: Rc<dyn Any>, refresh: Shared<bool>) -> Self {
        let refresh = refresh.sendable();
        let count = move |changes: Option<&u32>| changes.unwrap_or(&0).wrapping_add(refresh().into());
        Self::new(value, Some(ArcMemo::new(count)))
    }

    /// `None` once its screen has gone.
    fn value(self, tracked: bool) -> Option<Rc<dyn Any>> {
        let (value, memo) =
            self.0.try_with_untracked(|stored| (stored.value.clone(), stored.memo.clone()))?;
        match memo {
            Some(memo) if tracked => _ = memo.get(),
            Some(memo) => _ = memo.get_untracked(),
            None if tracked => self.0.track(),
            None => {}
        }
        Some(value)
    }
}

impl<T> Clone for State<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for State<T> {}

impl<T: Default + 'static> Default for State<T> {
    fn default() -> Self {
        Self::new(T::default())
    }
}

impl<T: 'static> State<T> {
    pub fn new(value: T) -> Self {
        Self(Slot::new(Rc::new(RefCell::new(value)), None), PhantomData)
    }

    /// Follows whatever `compute` reads, and wakes its own readers only when the result differs.
    pub fn derived(compute: impl Thunk<T>) -> Self
    where
        T: PartialEq,
    {
        let cell = Rc::new(RefCell::new(untrack(&compute)));
        let value = cell.clone();
        let refresh = move || {
            let earlier = cell.replace(compute());
            earlier != *cell.borrow()
        };
        Self(Slot::derived(value, Shared::new(refresh)), PhantomData)
    }

    /// A state for each item that `compute` gives. A change wakes the readers of the items that differ, where
    /// a memo for each would have every reader wake to ask.
    pub fn spread<const N: usize>(compute: impl Thunk<[T; N]>) -> [Self; N]
    where
        T: PartialEq,
    {
        let states = untrack(&compute).map(Self::new);
        effect(move || states.into_iter().zip(compute()).for_each(|(state, value)| state.change_to(value)));
        states
    }

    fn cell(self, tracked: bool) -> Option<Rc<RefCell<T>>> {
        self.0.value(tracked)?.downcast().ok()
    }

    fn live_cell(self, tracked: bool) -> Rc<RefCell<T>> {
        self.cell(tracked).expect("state is read only while its screen is shown")
    }

    pub fn with<U>(self, read: impl FnOnce(&T) -> U) -> U {
        read(&self.live_cell(true).borrow())
    }

    /// Reads without following.
    pub fn peek_with<U>(self, read: impl FnOnce(&T) -> U) -> U {
        read(&self.live_cell(false).borrow())
    }

    pub fn get(self) -> T
    where
        T: Clone,
    {
        self.with(T::clone)
    }

    pub fn peek(self) -> T
    where
        T: Clone,
    {
        self.peek_with(T::clone)
    }

    /// It does nothing once the screen has gone, so a late callback is harmless.
    pub fn set(self, value: T) {
        self.cell(false).map(|cell| cell.replace(value));
        self.notify();
    }

    /// Wakes no one if the value is the same.
    pub fn change_to(self, value: T)
    where
        T: PartialEq,
    {
        if self.peek_with(|current| *current != value) {
            self.set(value);
        }
    }

    pub fn update<U>(self, change: impl FnOnce(&mut T) -> U) -> U {
        let result = self.update_silently(change);
        self.notify();
        result
    }

    pub fn update_silently<U>(self, change: impl FnOnce(&mut T) -> U) -> U {
        change(&mut self.live_cell(false).borrow_mut())
    }

    pub fn notify(self) {
        self.0.0.notify();
    }

    pub fn track(self) {
        self.0.value(true);
    }
}

/// Runs something without following the state that it reads.
pub fn untracked<T>(action: impl FnOnce() -> T) -> T {
    untrack(action)
}
