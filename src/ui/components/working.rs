use leptos::prelude::*;

use super::button::Button;
use super::status::Spoken;
use crate::ui::context::t;
use crate::ui::hooks::Task;

/// A progress bar and Cancel while a task is busy. They fade in only if the job turns out to be slow.
#[component]
pub fn Working(
    task: Task,
    #[prop(into)] label: Signal<String>,
    #[prop(optional, into)] on_cancel: Option<Callback<()>>,
) -> impl IntoView {
    let cancel = move || {
        task.cancel();
        if let Some(on_cancel) = on_cancel {
            on_cancel.run(());
        }
    };
    view! {
        <Show when=move || task.is_busy()>
            <div class="working">
                <Spoken text=t!("working", label = label.get()) />
                <progress max="100" aria-label=label value=move || task.progress() />
                <Button label=t!("cancel") on_press=cancel />
            </div>
        </Show>
    }
}
