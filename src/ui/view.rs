//! The one type that every component gives.

use leptos::prelude::*;
use leptos::tachys::view::IntoRender;

/// A boxed Leptos view. One word is far less code to pass around than a whole `AnyView`.
pub struct View(Box<AnyView>);

impl IntoRender for View {
    type Output = AnyView;

    fn into_render(self) -> AnyView {
        *self.0
    }
}

pub trait Boxed: IntoAny + Sized {
    fn boxed(self) -> View {
        View::of(self.into_any())
    }
}

impl<T: IntoAny> Boxed for T {}

impl View {
    #[inline(never)]
    fn of(view: AnyView) -> Self {
        Self(Box::new(view))
    }

    /// Several views, side by side.
    pub fn all(views: Vec<Self>) -> Self {
        views.into_iter().map(Self::into_render).collect::<Vec<_>>().boxed()
    }
}
