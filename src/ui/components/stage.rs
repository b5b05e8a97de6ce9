use leptos::html;
use leptos::prelude::*;

use super::status::StatusLine;

/// A board as large as the screen allows, with a panel of its children beside or under it.
#[component]
pub fn Stage(
    #[prop(into)] board: ViewFnOnce,
    #[prop(optional)] panel_class: &'static str,
    #[prop(optional)] panel_ref: NodeRef<html::Div>,
    children: Children,
) -> impl IntoView {
    view! {
        <div class="stage">
            <div class="layout">
                <StatusLine />
                <div class="board-place">{board.run()}</div>
                <div node_ref=panel_ref class=format!("panel {panel_class}") tabindex="-1">
                    {children()}
                </div>
            </div>
        </div>
    }
}
