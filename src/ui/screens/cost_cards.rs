use leptos::prelude::*;

use crate::game::{Duration, TechniqueCost};
use crate::text::{msg, names};
use crate::ui::components::{Caption, Card, Glyph, Icon};
use crate::ui::route::Route;

/// What each technique cost, as a link to its drill.
#[component]
pub fn CostCards(costs: Vec<TechniqueCost>) -> impl IntoView {
    let card = |TechniqueCost { technique, stalls, seconds, hints }| {
        let time = Duration::of_seconds(seconds);
        let detail = match (stalls, hints) {
            (0, _) => msg!("cost-hints", hints),
            (_, 0) => msg!("cost-stalls", stalls, time),
            _ => msg!("cost-both", stalls, time, hints),
        };
        view! {
            <Card to=Route::Practice(technique)>
                <Caption title=msg!("cost-practice", technique = names::technique(technique)) detail />
                <Icon glyph=Glyph::Forward />
            </Card>
        }
    };
    view! { <div class="costs">{costs.into_iter().map(card).collect_view()}</div> }
}
