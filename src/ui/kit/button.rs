use web_sys::Event;

use super::{Element, Shared, Thunk, View, icon, span, words};

pub struct Button(Box<Parts>);

struct Parts {
    class: &'static str,
    content: Vec<View>,
    action: Shared<()>,
    name: Option<Shared<String>>,
    disabled: Option<Shared<bool>>,
    pressed: Option<Shared<bool>>,
}

impl Button {
    pub fn new(label: &str, action: impl Thunk<()>) -> Self {
        Self::labeled(label, Shared::new(action))
    }

    fn labeled(label: &str, action: Shared<()>) -> Self {
        Self::holding(vec![span("label", words(label))], action)
    }

    pub fn holding(content: Vec<View>, action: Shared<()>) -> Self {
        Self(Box::new(Parts { class: "button", content, action, name: None, disabled: None, pressed: None }))
    }

    /// Shows the icon alone, and the label as a tooltip.
    pub fn symbol(label: &'static str, name: &str, action: impl Thunk<()>) -> Self {
        fn erased(label: &'static str, name: &str, action: Shared<()>) -> Button {
            Button::holding(vec![icon(name)], action).class("symbol").called(label)
        }
        erased(label, name, Shared::new(action))
    }

    pub fn class(mut self, class: &'static str) -> Self {
        self.0.class = class;
        self
    }

    pub fn primary(self) -> Self {
        self.class("button primary")
    }

    pub fn quiet(self) -> Self {
        self.class("button quiet")
    }

    pub fn icon(mut self, name: &str) -> Self {
        self.0.content.insert(0, icon(name));
        self
    }

    /// Its full name, for a screen reader and a tooltip.
    pub fn called(self, name: &'static str) -> Self {
        self.named(move || name.into())
    }

    pub fn named(mut self, name: impl Thunk<String>) -> Self {
        self.0.name = Some(Shared::new(name));
        self
    }

    /// It stays focusable, so the focus is not lost when pressing it disables it.
    pub fn disabled(mut self, disabled: impl Thunk<bool>) -> Self {
        self.0.disabled = Some(Shared::new(disabled));
        self
    }

    pub fn pressed(mut self, pressed: impl Thunk<bool>) -> Self {
        self.0.pressed = Some(Shared::new(pressed));
        self
    }

    pub fn view(self) -> View {
        let Parts { class, content, action, name, disabled, pressed } = *self.0;
        let mut button = Element::new("button", class);
        for attribute in ["aria-label", "title"] {
            if let Some(name) = name.clone() {
                button = button.bind(attribute, move || name.run());
            }
        }
        for (attribute, flag) in [("aria-disabled", disabled.clone()), ("aria-pressed", pressed)] {
            if let Some(flag) = flag {
                button = button.bind(attribute, move || flag.run().to_string());
            }
        }
        let press = move |_: Event| {
            if !disabled.as_ref().is_some_and(Shared::run) {
                action.run();
            }
        };
        button.on("click", press).holding(content)
    }
}
