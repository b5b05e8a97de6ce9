use leptos::prelude::*;

use super::hero::Hero;
use super::more::More;
use crate::saves::{Feature, Overview};
use crate::text::{msg, names};
use crate::ui::components::{Fresh, Glyph, LinkButton, Page, Week};
use crate::ui::context::{t, use_store};
use crate::ui::hooks::use_today;
use crate::ui::route::Route;

#[component]
pub fn HomeScreen() -> impl IntoView {
    let (store, today) = (use_store(), use_today());
    let front = move || {
        let overview = StoredValue::new(Overview::of(&store.library(), today.get()));
        view! {
            <div class="front">
                <Hero overview />
                <Week overview />
                <OtherGames overview />
            </div>
        }
    };
    view! {
        <Page title=t!("app-name") class="home">
            <Fresh view=front />
            <More />
        </Page>
    }
}

/// A new game, and whichever of the tutorial, the game under way and today's puzzle is not the main thing.
#[component]
fn OtherGames(overview: StoredValue<Overview>) -> impl IntoView {
    let overview = overview.read_value();
    let new_game = (
        Route::New(Some(overview.level)),
        Glyph::Plus,
        msg!("home-new-game", level = names::level(overview.level)),
    );
    let todays = (Route::Daily(overview.today, overview.daily_level), Glyph::Calendar, msg!("home-today"));
    let is_making_up = matches!(overview.feature(), Feature::UnderWay(summary) if summary.game.daily == overview.missed_day());
    let mut links = match overview.feature() {
        Feature::TodaysPuzzle if overview.is_newcomer => {
            vec![new_game, (Route::Tutorial, Glyph::Learn, msg!("home-tutorial"))]
        }
        Feature::UnderWay(summary)
            if summary.game.daily != Some(overview.today) && !overview.is_today_solved() =>
        {
            vec![new_game, todays]
        }
        Feature::TodaysPuzzle | Feature::UnderWay(_) => vec![new_game],
        // After a win, a new game is the main action.
        Feature::SolvedToday(_) => match &overview.under_way {
            Some(summary) => {
                vec![(Route::Game(summary.key.game), Glyph::Play, msg!("home-continue-earlier"))]
            }
            None => Vec::new(),
        },
    };
    if let Some(day) = overview.missed_day().filter(|_| !is_making_up) {
        links.push((Route::Daily(day, overview.daily_level), Glyph::Flame, msg!("home-make-up")));
    }
    let link = |(to, icon, label)| view! { <LinkButton to icon label /> };
    view! { <div class="other-games">{links.into_iter().map(link).collect_view()}</div> }
}
