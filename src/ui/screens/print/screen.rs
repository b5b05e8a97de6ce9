use leptos::prelude::*;

use super::papers::{LAYOUTS, Papers};
use super::press::use_press;
use crate::logic::Level;
use crate::saves::GameId;
use crate::text::{Message, names, titles};
use crate::ui::components::{Button, Checkbox, Fresh, Glyph, Look, Page, Radio, Segments, Slider, Working};
use crate::ui::context::{t, use_store};

const MOST_PUZZLES: usize = 36;

#[component]
pub fn PrintScreen(
    /// The game whose puzzle is the current one. With none, it is the game to continue.
    id: Option<GameId>,
) -> impl IntoView {
    let store = use_store();
    let current = id.map_or_else(|| store.library().latest(), |id| store.library().find(id));
    let current =
        current.and_then(|it| Some((titles::game_title(&it.game), it.game.board().puzzle().to_classic()?)));
    let has_current = current.is_some();

    let is_booklet = RwSignal::new(!has_current);
    let levels = RwSignal::new(vec![Level::Easy, Level::Medium]);
    // The place of the booklet's last puzzle, from 0.
    let last = RwSignal::new(3);
    let per_sheet = RwSignal::new(if has_current { 1 } else { 4 });
    let (with_candidates, with_solutions) = (RwSignal::new(false), RwSignal::new(!has_current));

    let press = use_press();
    Effect::new(move || match current.clone().filter(|_| !is_booklet.get()) {
        Some((title, givens)) => press.take(title, givens),
        None => press.make_booklet(&levels.read(), last.get() + 1),
    });
    let is_unready = move || press.task.is_busy() || press.puzzles.read().is_empty();
    let papers = move || {
        (!press.task.is_busy()).then(|| {
            view! {
                <Papers
                    puzzles=press.puzzles.get()
                    per_sheet=per_sheet.get()
                    with_candidates=with_candidates.get()
                    with_solutions=with_solutions.get()
                />
            }
        })
    };
    let layout = move |puzzles: usize| {
        view! {
            <Radio
                group="layout"
                label=Message::of(puzzles)
                checked=move || per_sheet.get() == puzzles
                on_pick=move || per_sheet.set(puzzles)
            />
        }
    };
    view! {
        <Page title=t!("print-title") class="wide print">
            <div class="stack form">
                <Show when=move || has_current>
                    <Segments label=t!("print-what")>
                        <Radio
                            group="what"
                            label=t!("print-current")
                            checked=move || !is_booklet.get()
                            on_pick=move || is_booklet.set(false)
                        />
                        <Radio
                            group="what"
                            label=t!("print-booklet")
                            checked=is_booklet
                            on_pick=move || is_booklet.set(true)
                        />
                    </Segments>
                </Show>
                <Show when=move || is_booklet.get()>
                    <BookletOptions levels last />
                </Show>
                <div class="labeled">
                    <span class="note">{t!("print-layout")}</span>
                    <Segments label=t!("print-layout")>{LAYOUTS.map(layout).collect_view()}</Segments>
                </div>
                <div class="switches">
                    <Checkbox
                        label=t!("print-candidates")
                        checked=with_candidates
                        on_change=move |on| with_candidates.set(on)
                    />
                    <Checkbox
                        label=t!("print-solutions")
                        checked=with_solutions
                        on_change=move |on| with_solutions.set(on)
                    />
                </div>
                <Button
                    look=Look::Primary
                    icon=Glyph::Print
                    label=t!("print-now")
                    disabled=is_unready
                    on_press=|| _ = window().print()
                />
                <Working task=press.task label=t!("print-making") />
            </div>
            <Fresh view=papers />
        </Page>
    }
}

#[component]
fn BookletOptions(
    /// From the easiest.
    levels: RwSignal<Vec<Level>>,
    last: RwSignal<usize>,
) -> impl IntoView {
    let checkbox = |level| {
        let choose = move |on| {
            let is_chosen =
                |other: &Level| if *other == level { on } else { levels.read_untracked().contains(other) };
            levels.set(Level::ALL.into_iter().filter(is_chosen).collect());
        };
        view! {
            <Checkbox
                label=names::level(level)
                checked=move || levels.read().contains(&level)
                on_change=choose
            />
        }
    };
    view! {
        <div class="stack">
            <div class="switches two" role="group" aria-label=t!("print-levels")>
                {Level::ALL.map(checkbox).collect_view()}
            </div>
            <Slider
                label=t!("print-count")
                max=MOST_PUZZLES - 1
                value=last
                description=move || (last.get() + 1).to_string()
            />
        </div>
    }
}
