//! The pieces that screens and dialogs are made of.

mod button;
mod cards;
mod fields;
mod fresh;
mod icon;
mod keycaps;
mod keypad;
mod levels;
mod pager;
mod press_guard;
mod reasoning;
mod screen;
mod stage;
mod status;
mod table;
mod transport;
mod week;
mod working;

pub use button::{Button, IconButton, LinkButton, Look};
pub use cards::{Caption, Card};
pub use fields::{Checkbox, FilePicker, Radio, Segments, Slider, Switch, TextBox};
pub use fresh::Fresh;
pub use icon::{Glyph, Icon};
pub use keycaps::Keycaps;
pub use keypad::Keypad;
pub use levels::{LevelCards, LevelMark};
pub use pager::Pager;
pub use press_guard::PressGuard;
pub use reasoning::{Legend, Prose, Reasoning};
pub use screen::{Page, Screen};
pub use stage::Stage;
pub use status::{Announcer, Spoken};
pub use table::{Table, TableRow};
pub use transport::{Jump, Transport};
pub use week::Week;
pub use working::Working;
