use leptos::prelude::*;

use super::button::IconButton;
use super::fields::Slider;
use super::icon::Glyph;
use crate::ui::context::t;

/// Turns the pages of a long list. It is not shown for a single page.
#[component]
pub fn Pager(
    pages: usize,
    /// From 0.
    page: RwSignal<usize>,
) -> impl IntoView {
    (pages > 1).then(|| {
        view! {
            <div class="actions pager">
                <Slider
                    label=t!("import-page")
                    max=pages - 1
                    value=page
                    description=move || (page.get() + 1).to_string()
                />
                <IconButton
                    icon=Glyph::Back
                    name=t!("import-previous-page")
                    disabled=move || page.get() == 0
                    on_press=move || *page.write() -= 1
                />
                <IconButton
                    icon=Glyph::Forward
                    name=t!("import-next-page")
                    disabled=move || page.get() + 1 == pages
                    on_press=move || *page.write() += 1
                />
            </div>
        }
    })
}
