use leptos::ev::{Custom, Event};
use leptos::prelude::*;

use crate::platform::install;
use crate::ui::components::{Button, Look};
use crate::ui::context::{t, use_router, use_store};
use crate::ui::listener::use_listener;
use crate::ui::route::Route;

/// Says, once and between games, that the browser may erase what it stores, and what would help.
#[component]
pub fn BackupOffer() -> impl IntoView {
    let (store, router) = (use_store(), use_router());
    let is_shown = RwSignal::new(false);
    let can_install = RwSignal::new(install::prompt().is_some());
    use_listener(window(), Custom::<Event>::new(install::PROMPT_EVENT), move |_| can_install.set(true));
    Effect::new(move || {
        let is_between_games = matches!(router.route(), Route::Home | Route::Games);
        if !is_between_games || !store.may_be_erased() || install::is_installed() {
            is_shown.set(false);
        } else if store.library().take_backup_offer() {
            is_shown.set(true);
        }
    });

    let back_up = move || {
        store.download_backup();
        is_shown.set(false);
    };
    let start_install = move || {
        if let Some(prompt) = install::prompt() {
            prompt.show();
        }
        can_install.set(false);
        is_shown.set(false);
    };
    view! {
        <Show when=move || is_shown.get()>
            <aside class="banner backup-offer" aria-label=t!("offer-name")>
                <div role="alert">
                    <p>{t!("offer-why")}</p>
                    <Show when=move || !can_install.get()>
                        <p class="note">{t!("offer-home-screen")}</p>
                    </Show>
                </div>
                <div class="actions">
                    <Button label=t!("offer-backup") on_press=back_up />
                    <Show when=move || can_install.get()>
                        <Button label=t!("offer-install") on_press=start_install />
                    </Show>
                    <Button look=Look::Quiet label=t!("offer-dismiss") on_press=move || is_shown.set(false) />
                </div>
            </aside>
        </Show>
    }
}
