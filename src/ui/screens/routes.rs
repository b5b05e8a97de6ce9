use leptos::prelude::*;

use super::collection::CollectionScreen;
use super::daily::{CalendarScreen, DailyGame};
use super::dead_end::DeadEnd;
use super::entry::{EntryScreen, Purpose};
use super::games::GamesScreen;
use super::home::HomeScreen;
use super::learn::LearnScreen;
use super::lesson::LessonScreen;
use super::new_game::{FreshGame, WishedGame};
use super::opening::{CollectionGame, LinkedGame, StoredGame};
use super::practice::PracticeScreen;
use super::print::PrintScreen;
use super::replay::ReplayScreen;
use super::solution::SolutionScreen;
use super::statistics::StatisticsScreen;
use super::tutorial::TutorialScreen;
use super::watch::WatchScreen;
use crate::text::msg;
use crate::ui::route::Route;

pub fn screen_for(route: Route) -> AnyView {
    match route {
        Route::Home => view! { <HomeScreen /> }.into_any(),
        Route::New(level) => view! { <FreshGame level /> }.into_any(),
        Route::Wished(level, wishes) => view! { <WishedGame level wishes /> }.into_any(),
        Route::Play(position) => view! { <LinkedGame position=*position /> }.into_any(),
        Route::Game(id) => view! { <StoredGame id /> }.into_any(),
        Route::Replay(id) => view! { <ReplayScreen id /> }.into_any(),
        Route::Enter(linked) => view! { <EntryScreen purpose=Purpose::Play linked /> }.into_any(),
        Route::Solve(None) => view! { <EntryScreen purpose=Purpose::Solve linked=None /> }.into_any(),
        Route::Solve(Some(givens)) => view! { <SolutionScreen givens /> }.into_any(),
        Route::Watch(givens) => view! { <WatchScreen givens /> }.into_any(),
        Route::Calendar => view! { <CalendarScreen /> }.into_any(),
        Route::Daily(date, level) => view! { <DailyGame date level /> }.into_any(),
        Route::Tutorial => view! { <TutorialScreen /> }.into_any(),
        Route::Learn => view! { <LearnScreen /> }.into_any(),
        Route::Lesson(technique) => view! { <LessonScreen technique /> }.into_any(),
        Route::Practice(technique) => view! { <PracticeScreen technique /> }.into_any(),
        Route::Games => view! { <GamesScreen /> }.into_any(),
        Route::Collection(id) => view! { <CollectionScreen id /> }.into_any(),
        Route::CollectionPuzzle(id, number) => view! { <CollectionGame id number /> }.into_any(),
        Route::Statistics => view! { <StatisticsScreen /> }.into_any(),
        Route::Print(id) => view! { <PrintScreen id linked=None /> }.into_any(),
        Route::Booklet(booklet) => view! { <PrintScreen id=None linked=Some(booklet) /> }.into_any(),
        Route::Broken(cause) => view! { <DeadEnd reason=msg!("link-broken", cause) /> }.into_any(),
    }
}
