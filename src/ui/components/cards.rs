use leptos::prelude::*;

use crate::ui::route::Route;

/// A large link.
#[component]
pub fn Card(
    to: Route,
    #[prop(optional)] class: &'static str,
    /// It gets the focus when its dialog opens.
    #[prop(optional)]
    autofocus: bool,
    children: Children,
) -> impl IntoView {
    view! {
        <a class=format!("card {class}") href=to.to_string() autofocus=autofocus>
            {children()}
        </a>
    }
}

#[component]
pub fn Caption(#[prop(into)] title: Signal<String>, #[prop(into)] detail: Signal<String>) -> impl IntoView {
    view! {
        <div class="caption">
            <span class="title">{title}</span>
            <span class="note">{detail}</span>
        </div>
    }
}
