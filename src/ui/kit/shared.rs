use std::rc::Rc;

use send_wrapper::SendWrapper;

/// A closure that a view can hold.
pub trait Thunk<T>: Fn() -> T + 'static {}

impl<T, F: Fn() -> T + 'static> Thunk<T> for F {}

/// A boxed closure from `A` to `T`. `dyn Fn` would compile each closure's call three times.
pub struct Shared<T, A = ()>(Rc<dyn Call<T, A>>);

trait Call<T, A> {
    fn call(&self, argument: A) -> T;
}

impl<T, A, F: Fn(A) -> T> Call<T, A> for F {
    fn call(&self, argument: A) -> T {
        self(argument)
    }
}

impl<T, A> Clone for Shared<T, A> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<T, A> Shared<T, A> {
    pub fn taking(closure: impl Fn(A) -> T + 'static) -> Self {
        Self(Rc::new(closure))
    }

    pub fn call(&self, argument: A) -> T {
        self.0.call(argument)
    }
}

impl<T: 'static> Shared<T> {
    pub fn new(closure: impl Thunk<T>) -> Self {
        Self::taking(move |()| closure())
    }

    pub fn run(&self) -> T {
        self.call(())
    }

    /// As Leptos takes a closure. The page has only one thread.
    pub(super) fn sendable(self) -> impl Fn() -> T + Clone + Send + Sync {
        let shared = SendWrapper::new(self);
        move || shared.run()
    }
}
