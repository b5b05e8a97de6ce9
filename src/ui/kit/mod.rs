//! The parts that every screen is made of.
//!
//! Leptos compiles its code anew for each type of element, attribute, closure and signal that it meets. These
//! parts hand it one type of each, which is what keeps the page within its download budget.

mod button;
mod content;
mod element;
mod fields;
mod lifetime;
mod shared;
mod state;
mod view;

pub use button::Button;
pub use content::{
    group, heading, icon, link, list, markup, named_group, paragraph, span, spoken, table, text_link,
};
pub use element::Element;
pub use fields::{checkbox, choice, file_picker, radios, slider, switch, text_box};
pub use lifetime::{after, effect, every, keep, listen, on_mount};
pub use shared::{Shared, Thunk};
pub use state::{State, untracked};
pub use view::{View, either, live, mount, nothing, showing, text, when, words};
