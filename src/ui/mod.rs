//! The page, and the only user of Leptos.
//!
//! Imports run one way, each module using only those after it: `app`, `screens`, `dialogs`, `play`, `board`,
//! `components`, `hooks`, `context`, `listener`, `route`.

mod app;
mod board;
mod components;
mod context;
mod dialogs;
mod hooks;
mod listener;
mod play;
mod route;
mod screens;

use crate::platform::host;

pub fn mount() {
    std::panic::set_hook(Box::new(|panic| host::show_crash(&panic.to_string())));
    leptos::mount::mount_to(host::take_root(), app::App).forget();
}
