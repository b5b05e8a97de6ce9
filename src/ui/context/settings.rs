use leptos::prelude::*;
use leptos_use::use_preferred_dark;

use super::store::{StoreContext, use_store};
use crate::game::{Settings, Theme, Toggle};
use crate::platform::dom;
use crate::saves::preferences::SETTINGS;
use crate::ui::listener::use_listener;

#[derive(Clone, Copy)]
pub struct SettingsContext {
    store: StoreContext,
    settings: RwSignal<Settings>,
    /// Until the player chooses, the theme follows the system.
    chosen_theme: RwSignal<Option<Theme>>,
    prefers_dark: Signal<bool>,
}

pub fn use_settings() -> SettingsContext {
    expect_context()
}

impl SettingsContext {
    pub(super) fn new() -> Self {
        let store = use_store();
        let context = Self {
            store,
            settings: RwSignal::new(store.library().settings()),
            chosen_theme: RwSignal::new(store.library().theme()),
            prefers_dark: use_preferred_dark(),
        };
        // `assets/theme.js` has set the same attribute before the first paint.
        Effect::new(move || dom::set_root_attribute("data-theme", context.theme().id()));
        Effect::new(move || {
            dom::set_root_attribute(
                "data-hand",
                if context.has(Toggle::LeftHanded) { "left" } else { "right" },
            );
        });
        use_listener(window(), leptos::ev::storage, move |event| {
            if event.key().is_some_and(|key| key.starts_with(SETTINGS)) {
                context.reload();
            }
        });
        context
    }

    pub fn get(self) -> Settings {
        self.settings.get()
    }

    pub fn has(self, toggle: Toggle) -> bool {
        self.get().has(toggle)
    }

    pub fn set(self, toggle: Toggle, on: bool) {
        self.settings.write().set(toggle, on);
        self.store.library().set_toggle(toggle, on);
    }

    pub fn theme(self) -> Theme {
        self.chosen_theme.get().unwrap_or(if self.prefers_dark.get() { Theme::Dark } else { Theme::Light })
    }

    pub fn chosen_theme(self) -> Option<Theme> {
        self.chosen_theme.get()
    }

    /// With none, the theme follows the system again.
    pub fn choose_theme(self, theme: Option<Theme>) {
        self.chosen_theme.set(theme);
        self.store.library().set_theme(theme);
    }

    /// Takes up what another tab, or a restored backup, has chosen.
    pub fn reload(self) {
        self.settings.set(self.store.library().settings());
        self.chosen_theme.set(self.store.library().theme());
    }
}
