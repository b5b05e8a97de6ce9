use leptos::prelude::*;

use crate::saves::Summary;
use crate::text::{msg, titles};
use crate::ui::board::BoardPicture;
use crate::ui::components::{Button, Caption, Card, Glyph, Icon, LevelCards, Look, Page};
use crate::ui::context::{DialogKind, t, use_dialogs, use_store};
use crate::ui::route::Route;

#[component]
pub fn HomeScreen() -> impl IntoView {
    let dialogs = use_dialogs();
    let latest = use_store().library().latest();
    view! {
        <Page title=t!("app-name") class="home">
            <div class="intro">
                <p class="headline">{t!("tagline")}</p>
                <p class="lead">{t!("home-lead")}</p>
            </div>
            {latest.map(|summary| view! { <Continue summary /> })}
            <div class="stack">
                <h2>{t!("home-new-puzzle")}</h2>
                <LevelCards />
            </div>
            <div class="cards">
                <Destination
                    to=Route::Enter(None)
                    icon=Glyph::Pencil
                    title=t!("enter-title")
                    detail=t!("home-enter")
                />
                <Destination
                    to=Route::Solve(None)
                    icon=Glyph::Solve
                    title=t!("solve-title")
                    detail=t!("home-solve")
                />
                <Destination
                    to=Route::Calendar
                    icon=Glyph::Calendar
                    title=t!("daily-title")
                    detail=t!("home-daily")
                />
                <Destination
                    to=Route::Learn
                    icon=Glyph::Learn
                    title=t!("learn-title")
                    detail=t!("home-learn")
                />
            </div>
            <div class="actions more">
                <Button
                    look=Look::Quiet
                    icon=Glyph::Help
                    label=t!("home-help")
                    on_press=move || dialogs.open(DialogKind::Help)
                />
                <QuietLink to=Route::Games icon=Glyph::Games label=t!("games-title") />
                <QuietLink to=Route::Statistics icon=Glyph::Stats label=t!("statistics-title") />
                <Button
                    look=Look::Quiet
                    icon=Glyph::File
                    label=t!("home-import")
                    on_press=move || dialogs.open(DialogKind::Import(None))
                />
                <QuietLink to=Route::Print(None) icon=Glyph::Print label=t!("print-title") />
            </div>
        </Page>
    }
}

#[component]
fn Continue(summary: Summary) -> impl IntoView {
    let Summary { key, game, .. } = summary;
    let detail =
        msg!("home-continue-detail", title = titles::game_title(&game), progress = titles::progress(&game));
    view! {
        <Card to=Route::Game(key.game) class="resume">
            <BoardPicture board=game.board().clone() />
            <Caption title=t!("home-continue") detail />
            <Icon glyph=Glyph::Forward />
        </Card>
    }
}

#[component]
fn Destination(to: Route, icon: Glyph, title: Signal<String>, detail: Signal<String>) -> impl IntoView {
    view! {
        <Card to>
            <Icon glyph=icon />
            <Caption title detail />
        </Card>
    }
}

#[component]
fn QuietLink(to: Route, icon: Glyph, label: Signal<String>) -> impl IntoView {
    view! {
        <a class="button quiet" href=to.to_string()>
            <Icon glyph=icon />
            {label}
        </a>
    }
}
