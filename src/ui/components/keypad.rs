use leptos::prelude::*;

use crate::play::KeyLook;
use crate::puzzle::Symbol;
use crate::text::{Message, msg};
use crate::ui::context::{t, translate};
use crate::ui::hooks::use_spread;

#[component]
pub fn Keypad(
    /// One for each symbol. Without it, there are nine plain keys.
    #[prop(default = vec![KeyLook::default(); 9].into(), into)]
    looks: Signal<Vec<KeyLook>>,
    #[prop(into)] on_press: Callback<Symbol>,
) -> impl IntoView {
    let keys = use_spread(move || looks.get()).into_iter().enumerate();
    view! {
        <div class="keypad" role="group" aria-label=t!("keypad")>
            {keys
                .map(|(index, look)| view! { <Key digit=Symbol::from_index(index) look on_press /> })
                .collect_view()}
        </div>
    }
}

#[component]
fn Key(digit: Symbol, look: ReadSignal<KeyLook>, on_press: Callback<Symbol>) -> impl IntoView {
    let name = translate(move || match look.get() {
        KeyLook { is_color: true, .. } => msg!("key-color", digit),
        KeyLook { left: Some(left), .. } => msg!("key-digit", digit, left),
        KeyLook { left: None, .. } => Message::of(digit),
    });
    let class = move || match look.get() {
        KeyLook { is_color: true, .. } => format!("key swatch c{digit}"),
        KeyLook { left: Some(0), .. } => "key spent".to_owned(),
        KeyLook { .. } => "key".to_owned(),
    };
    view! {
        <button
            class=class
            aria-label=name
            aria-pressed=move || look.get().is_picked.map(|is_picked| is_picked.to_string())
            on:click=move |_| on_press.run(digit)
        >
            <span class="digit">{digit.to_string()}</span>
            // Without it, the digit and its count read as one number.
            " "
            <span class="left">
                {move || look.get().left.map(|left| left.to_string()).unwrap_or_default()}
            </span>
        </button>
    }
}
