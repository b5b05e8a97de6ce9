use leptos::prelude::*;

use super::moment::MomentScreen;
use super::outline::ReviewOutline;
use crate::review::Review;
use crate::saves::GameId;
use crate::text::msg;
use crate::ui::components::Fresh;
use crate::ui::context::{t, use_store};
use crate::ui::hooks::use_task;
use crate::ui::screens::answers::CountsAsHelp;
use crate::ui::screens::dead_end::DeadEnd;
use crate::ui::screens::waiting::Waiting;
use crate::worker::ReviewGame;

/// The review of a game that is not solved gives its answers away.
#[component]
pub fn ReviewScreen(id: GameId, moment: Option<usize>) -> impl IntoView {
    let summary = use_store().library().find(id);
    match summary {
        None => view! { <DeadEnd reason=msg!("no-such-game") /> }.into_any(),
        Some(summary) if summary.solved => view! { <FetchedReview id moment /> }.into_any(),
        Some(summary) => view! {
            <CountsAsHelp
                puzzle=summary.game.board().puzzle().clone()
                title=t!("review-title")
                warning=t!("review-counts-as-help")
                consent=t!("review-consent")
            >
                <FetchedReview id moment />
            </CountsAsHelp>
        }
        .into_any(),
    }
}

#[component]
fn FetchedReview(id: GameId, moment: Option<usize>) -> impl IntoView {
    let (store, task) = (use_store(), use_task());
    let stored = store.library().find(id).and_then(|it| Some((store.library().record(it.key)?, it.game)));
    let Some((record, game)) = stored else {
        return view! { <DeadEnd reason=msg!("no-such-game") /> }.into_any();
    };
    let reply = RwSignal::new(None::<Option<Review>>);
    task.run(ReviewGame { record }, move |review| reply.set(Some(review)));
    let screen = move || match reply.get() {
        None => view! { <Waiting task title=t!("review-title") label=t!("review-working") /> }.into_any(),
        Some(None) => view! { <DeadEnd reason=msg!("no-solution") /> }.into_any(),
        Some(Some(review)) => match moment.filter(|number| (1..=review.moments.len()).contains(number)) {
            Some(number) => view! { <MomentScreen id review number /> }.into_any(),
            None => view! { <ReviewOutline id game=game.clone() review /> }.into_any(),
        },
    };
    view! { <Fresh view=screen /> }.into_any()
}
