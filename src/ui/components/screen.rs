//! What surrounds every screen.

use leptos::prelude::*;

use super::button::IconButton;
use super::icon::{Glyph, Icon};
use super::status::StatusLine;
use crate::platform::dom;
use crate::text::{msg, names};
use crate::ui::context::{DialogKind, t, use_dialogs, use_focus, use_router, use_settings, use_status};
use crate::ui::route::Route;

/// The bar, and the screen's contents under it. Its child is usually a `<Stage>`; see also `<Page>`.
#[component]
pub fn Screen(
    #[prop(into)] title: Signal<String>,
    /// What the screen adds to the bar, before and after the title.
    #[prop(optional, into)]
    bar_start: ViewFn,
    #[prop(optional, into)] bar_end: ViewFn,
    /// The screen's own entries in the menu.
    #[prop(optional, into)]
    menu: ViewFn,
    children: Children,
) -> impl IntoView {
    let (router, dialogs, focus) = (use_router(), use_dialogs(), use_focus());
    let is_home = router.route() == Route::Home;

    let tab_title = if is_home { t!("tab-title-home") } else { t!("tab-title", title = title.get()) };
    Effect::new(move || document().set_title(&tab_title.get()));
    // The keys scroll whatever has the focus.
    Effect::new(move || {
        if !focus.main.get_untracked().is_some_and(|main| dom::holds_focus(&main)) {
            focus.focus_main();
        }
    });

    let home = if is_home {
        view! { <Icon glyph=Glyph::Logo /> }.into_any()
    } else {
        view! { <IconButton icon=Glyph::Home name=t!("home") on_press=move || router.go(Route::Home) /> }
            .into_any()
    };
    view! {
        <header>
            {home} {bar_start.run()} <h1>{title}</h1> {bar_end.run()} <ThemeButton />
            <IconButton
                icon=Glyph::Menu
                name=t!("menu")
                on_press=move || dialogs.open(DialogKind::Menu(menu.clone()))
            />
        </header>
        <main node_ref=focus.main tabindex="-1" aria-label=title>
            {children()}
        </main>
    }
}

/// A screen that scrolls, as a document does.
#[component]
pub fn Page(
    #[prop(into)] title: Signal<String>,
    #[prop(optional)] class: &'static str,
    children: Children,
) -> impl IntoView {
    view! {
        <Screen title>
            <div class=format!("page {class}")>
                <StatusLine />
                {children()}
            </div>
        </Screen>
    }
}

#[component]
fn ThemeButton() -> impl IntoView {
    let (settings, status) = (use_settings(), use_status());
    let change = move || {
        let theme = settings.theme().next();
        settings.choose_theme(Some(theme));
        status.announce(msg!("theme-changed", theme = names::theme(theme)));
    };
    view! { <IconButton icon=Glyph::Theme name=t!("change-theme") on_press=change /> }
}
