//! The page. This is the only user of Leptos.

mod app;
mod board;
mod controls;
mod dialogs;
mod explanation;
mod frame;
mod keyboard;
mod kit;
mod play;
mod route;
mod screens;
mod task;
mod transport;

use crate::platform::{dom, host};

pub fn mount() {
    std::panic::set_hook(Box::new(|_| host::show_crash()));
    let Some(root) = dom::find("#app") else { return };
    root.set_inner_html("");
    kit::mount(root, frame::root);
}
