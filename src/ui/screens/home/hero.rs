use leptos::prelude::*;

use crate::game::Board;
use crate::game::calendar::Date;
use crate::grid::Grid;
use crate::logic::Level;
use crate::saves::{Feature, Overview, Summary};
use crate::text::{Argument, DateStyle, Message, msg, names, titles};
use crate::ui::board::BoardPicture;
use crate::ui::components::{Fresh, Glyph, Icon, LevelMark, LinkButton, Look};
use crate::ui::context::t;
use crate::ui::hooks::use_task;
use crate::ui::route::Route;
use crate::worker::GenerateDaily;

/// Home's main thing, shown as a board.
#[component]
pub fn Hero(overview: StoredValue<Overview>) -> impl IntoView {
    let overview = overview.read_value();
    match overview.feature() {
        Feature::UnderWay(summary) => view! { <GameUnderWay summary=summary.clone() today=overview.today missed_day=overview.missed_day() /> }.into_any(),
        Feature::SolvedToday(summary) => {
            view! { <TodaysWin summary=summary.clone() level=overview.level /> }.into_any()
        }
        Feature::TodaysPuzzle => {
            view! { <TodaysPuzzle date=overview.today level=overview.daily_level /> }.into_any()
        }
    }
}

#[component]
fn GameUnderWay(summary: Summary, today: Date, missed_day: Option<Date>) -> impl IntoView {
    let Summary { key, game, .. } = summary;
    let progress = titles::progress(&game);
    let detail = match game.daily {
        Some(day) if Some(day) == missed_day => msg!("home-missed-detail"),
        Some(day) if day != today => {
            msg!("home-past-detail", day = Argument::Date(day, DateStyle::ShortDay), progress)
        }
        _ => progress,
    };
    // A pause hides the board, here too.
    let board = if game.paused { Board::new(Grid::EMPTY) } else { game.board().clone() };
    view! {
        <Heading title=titles::game_title(&game) detail level=game.level() />
        <BoardLink to=Route::Game(key.game)>
            <BoardPicture board />
            {game
                .paused
                .then(|| {
                    view! {
                        <span class="seal">
                            <Icon glyph=Glyph::Pause />
                        </span>
                    }
                })}
        </BoardLink>
        <LinkButton to=Route::Game(key.game) look=Look::Primary icon=Glyph::Play label=t!("home-continue") />
    }
}

#[component]
fn TodaysWin(
    summary: Summary,
    /// That of a new game.
    level: Level,
) -> impl IntoView {
    let Summary { key, game, deleted, .. } = summary;
    let detail = msg!("home-solved-detail", progress = titles::progress(&game));
    view! {
        <Heading title=msg!("home-solved") detail level=game.level() />
        <BoardLink to=if deleted { Route::Calendar } else { Route::Game(key.game) }>
            <BoardPicture board=game.board().clone() />
            <span class="seal won">
                <Icon glyph=Glyph::Check />
            </span>
        </BoardLink>
        <LinkButton
            to=Route::New(Some(level))
            look=Look::Primary
            icon=Glyph::Plus
            label=msg!("home-new-game", level = names::level(level))
        />
    }
}

#[component]
fn TodaysPuzzle(date: Date, level: Level) -> impl IntoView {
    // The grid is there at once, and its clues follow.
    let (givens, set_givens) = signal(Grid::EMPTY);
    use_task().quiet().run(GenerateDaily { level, date }, move |puzzle| {
        set_givens.set(puzzle.map_or(Grid::EMPTY, |puzzle| puzzle.givens));
    });
    let day = Message::of_date(date, DateStyle::DayOfWeek);
    view! {
        <Heading
            title=msg!("home-today")
            detail=msg!("home-today-detail", day, level = names::level(level))
            level=Some(level)
        />
        <BoardLink to=Route::Daily(date, level)>
            <Fresh view=move || view! { <BoardPicture board=Board::new(givens.get()) /> } />
        </BoardLink>
        <LinkButton
            to=Route::Daily(date, level)
            look=Look::Primary
            icon=Glyph::Play
            label=t!("home-play-today")
        />
    }
}

#[component]
fn Heading(
    #[prop(into)] title: Signal<String>,
    #[prop(into)] detail: Signal<String>,
    level: Option<Level>,
) -> impl IntoView {
    view! {
        <div class="hero-heading">
            {level.map(|level| view! { <LevelMark level /> })} <h2>{title}</h2> <p class="note">{detail}</p>
        </div>
    }
}

/// For a finger or a mouse. The keyboard and screen readers have the buttons.
#[component]
fn BoardLink(to: Route, children: Children) -> impl IntoView {
    view! {
        <a class="hero-board" href=to.to_string() tabindex="-1" aria-hidden="true">
            {children()}
        </a>
    }
}
