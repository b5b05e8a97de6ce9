use leptos::prelude::*;

use crate::ui::components::{Button, Look};
use crate::ui::context::{t, use_dialogs};

#[component]
pub fn ConfirmSolution(on_confirm: Callback<()>) -> impl IntoView {
    let dialogs = use_dialogs();
    let confirm = move || {
        dialogs.close();
        on_confirm.run(());
    };
    view! {
        <div class="stack">
            <p>{t!("confirm-solution")}</p>
            <div class="actions">
                <Button label=t!("cancel") on_press=move || dialogs.close() />
                <Button look=Look::Primary label=t!("show-solution") on_press=confirm />
            </div>
        </div>
    }
}
