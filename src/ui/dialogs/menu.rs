use leptos::prelude::*;

use crate::ui::components::{Button, Glyph, Look};
use crate::ui::context::{DialogKind, t, use_dialogs, use_router};
use crate::ui::route::Route;

#[component]
pub fn Menu(own_entries: ViewFn) -> impl IntoView {
    let (dialogs, router) = (use_dialogs(), use_router());
    view! {
        <div class="menu">
            {own_entries.run()} <div class="entries">
                <Button
                    look=Look::Entry
                    icon=Glyph::Settings
                    label=t!("settings-title")
                    on_press=move || dialogs.open(DialogKind::Settings)
                />
                <Button
                    look=Look::Entry
                    icon=Glyph::Help
                    label=t!("help-title")
                    on_press=move || dialogs.open(DialogKind::Help)
                />
                <Button
                    look=Look::Entry
                    icon=Glyph::File
                    label=t!("import-title")
                    on_press=move || dialogs.open(DialogKind::Import(None))
                />
            </div> <div class="entries">
                <Button
                    look=Look::Entry
                    icon=Glyph::Games
                    label=t!("games-title")
                    on_press=move || router.go(Route::Games)
                />
                <Button
                    look=Look::Entry
                    icon=Glyph::Calendar
                    label=t!("daily-title")
                    on_press=move || router.go(Route::Calendar)
                />
                <Button
                    look=Look::Entry
                    icon=Glyph::Learn
                    label=t!("learn-title")
                    on_press=move || router.go(Route::Learn)
                />
                <Button
                    look=Look::Entry
                    icon=Glyph::Stats
                    label=t!("statistics-title")
                    on_press=move || router.go(Route::Statistics)
                />
            </div>
        </div>
    }
}
