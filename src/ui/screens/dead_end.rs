use leptos::prelude::*;

use crate::play::Notice;
use crate::text::Message;
use crate::ui::components::{Button, Look, Page};
use crate::ui::context::{DialogKind, t, use_dialogs, use_router, use_status};
use crate::ui::route::Route;

/// For an address that leads nowhere.
#[component]
pub fn DeadEnd(reason: Message) -> impl IntoView {
    let (router, dialogs) = (use_router(), use_dialogs());
    use_status().tell(Notice::bad(reason));
    view! {
        <Page title=t!("dead-end-title")>
            <div class="actions">
                <Button
                    look=Look::Primary
                    label=t!("dead-end-start")
                    on_press=move || router.redirect(Route::Home)
                />
                <Button label=t!("import-title") on_press=move || dialogs.open(DialogKind::Import(None)) />
            </div>
        </Page>
    }
}
