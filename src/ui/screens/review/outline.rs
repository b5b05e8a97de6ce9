use leptos::prelude::*;

use super::timeline::{MomentBadge, Timeline};
use crate::game::Game;
use crate::grid::MarkedGrid;
use crate::review::{Moment, Review};
use crate::saves::GameId;
use crate::text::{msg, titles};
use crate::ui::components::{Card, Glyph, Icon, LinkButton, Page};
use crate::ui::context::t;
use crate::ui::route::Route;
use crate::ui::screens::analysis::ToAnalysis;
use crate::ui::screens::cost_cards::CostCards;

const MOST_COSTS: usize = 3;

/// The whole game at a glance, with a link to each moment.
#[component]
pub fn ReviewOutline(id: GameId, game: Game, review: Review) -> impl IntoView {
    let has_moves = !review.progress.is_empty();
    let timeline = has_moves.then(|| view! { <Timeline review=review.clone() /> });
    let Review { moments, verdict, limits, mut costs, .. } = review;
    let cards =
        (1..).zip(moments).map(|(number, moment)| view! { <MomentCard id number moment /> }).collect_view();
    costs.truncate(MOST_COSTS);
    let costs = (!costs.is_empty()).then(|| {
        view! {
            <div class="stack">
                <h2>{t!("review-costs")}</h2>
                <CostCards costs />
            </div>
        }
    });
    let position = game.board().puzzle().to_classic().map(MarkedGrid::new);
    let analysis = position.map(|position| view! { <ToAnalysis position /> });
    let replay =
        has_moves.then(|| view! { <LinkButton to=Route::Replay(id) icon=Glyph::Watch label=t!("replay") /> });
    let heading =
        msg!("review-heading", title = titles::game_title(&game), progress = titles::progress(&game));
    view! {
        <Page title=t!("review-title") class="review">
            <div>
                <h2>{Signal::<String>::from(heading)}</h2>
                <p class="verdict">{Signal::<String>::from(verdict)}</p>
            </div>
            {timeline}
            <div class="moments">{cards}</div>
            {costs}
            <div class="actions">
                <LinkButton to=Route::Game(id) icon=Glyph::Back label=t!("back-to-game") />
                {analysis}
                {replay}
            </div>
            <p class="note">{Signal::<String>::from(limits)}</p>
        </Page>
    }
}

#[component]
fn MomentCard(id: GameId, number: usize, moment: Moment) -> impl IntoView {
    let Moment { kind, title, when, text, .. } = moment;
    view! {
        <Card to=Route::Review(id, Some(number))>
            <MomentBadge kind number />
            <div class="caption">
                <span class="title">{Signal::<String>::from(title)}</span>
                <span class="note">{Signal::<String>::from(when)}</span>
                <span class="telling">{Signal::<String>::from(text)}</span>
            </div>
            <Icon glyph=Glyph::Forward />
        </Card>
    }
}
