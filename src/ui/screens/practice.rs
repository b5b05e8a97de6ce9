use leptos::prelude::*;

use crate::game::Board;
use crate::game::keys::Command;
use crate::game::scene::Scene;
use crate::grid::Grid;
use crate::logic::Technique;
use crate::platform::random;
use crate::play::{Notice, PracticeInput, PracticeRound, RoundEffect};
use crate::text::{msg, names};
use crate::ui::board::SudokuBoard;
use crate::ui::components::{Button, Glyph, Keypad, Legend, Look, Reasoning, Screen, Stage, Working};
use crate::ui::context::{
    BoardHandle, StatusContext, StoreContext, t, translate, use_commands, use_router, use_status, use_store,
};
use crate::ui::hooks::{Task, use_pinned_focus, use_task, use_walk};
use crate::ui::route::Route;
use crate::worker::{FindPractice, Judge};

/// Positions in which to find one technique.
#[component]
pub fn PracticeScreen(technique: Technique) -> impl IntoView {
    let (router, drill) = (use_router(), use_drill(technique));
    let round = drill.round;
    let help = use_walk(move || round.read().as_ref()?.help.clone());
    let has_help = move || round.read().as_ref().is_some_and(|round| round.help.is_some());
    let task =
        translate(move || round.read().as_ref().map(|round| round.practice.task.clone()).unwrap_or_default());
    let scene = move || match &*round.read() {
        Some(round) => round.scene(help.drawing()),
        None => Scene::of(Board::new(Grid::EMPTY)),
    };
    let send = move |input: PracticeInput| move || drill.dispatch(input.clone());
    let play_on = move || {
        let position = round.read_untracked().as_ref().and_then(|round| round.sound_board().to_classic());
        if let Some(position) = position {
            router.go(Route::play_from(position));
        }
    };
    view! {
        <Screen title=msg!("practice-title", technique = names::technique(technique))>
            <Stage board=move || view! { <SudokuBoard scene handle=drill.board /> }>
                <div class="inputs">
                    <Keypad on_press=move |digit| drill.dispatch(PracticeInput::Toggle(digit)) />
                    <div class="tools">
                        <Button
                            look=Look::Tool
                            icon=Glyph::Undo
                            label=t!("undo")
                            on_press=send(PracticeInput::Undo)
                        />
                        <Button
                            look=Look::Tool
                            icon=Glyph::Erase
                            label=t!("erase")
                            on_press=send(PracticeInput::Erase)
                        />
                        <Button
                            look=Look::Tool
                            icon=Glyph::Check
                            label=t!("check")
                            on_press=send(PracticeInput::Check)
                        />
                        <Button
                            look=Look::Tool
                            icon=Glyph::Hint
                            label=t!("hint")
                            on_press=send(PracticeInput::Hint)
                        />
                        <Button
                            look=Look::Tool
                            icon=Glyph::Plus
                            label=t!("another")
                            on_press=move || drill.begin()
                        />
                    </div>
                </div>
                <Working task=drill.task label=t!("practice-searching") />
                <Show when=has_help fallback=move || view! { <p class="task">{task}</p> }>
                    <div class="example">
                        <Reasoning walk=help />
                        <Legend walk=help />
                    </div>
                </Show>
                <div class="rare">
                    <Button look=Look::Quiet label=t!("practice-play-on") on_press=play_on />
                    <Button
                        look=Look::Quiet
                        label=t!("lesson")
                        on_press=move || router.go(Route::Lesson(technique))
                    />
                </div>
            </Stage>
        </Screen>
    }
}

/// Runs one `PracticeRound` after another.
#[derive(Clone, Copy)]
struct Drill {
    technique: Technique,
    round: RwSignal<Option<PracticeRound>>,
    board: BoardHandle,
    task: Task,
    status: StatusContext,
    store: StoreContext,
}

fn use_drill(technique: Technique) -> Drill {
    let drill = Drill {
        technique,
        round: RwSignal::new(None),
        board: BoardHandle::ready(),
        task: use_task(),
        status: use_status(),
        store: use_store(),
    };
    drill.begin();
    use_pinned_focus(drill.board, true.into());
    use_commands(move |command| {
        match PracticeInput::for_command(command) {
            Some(input) => drill.dispatch(input),
            None if command == Command::NewGame => drill.begin(),
            None => return false,
        }
        true
    });
    drill
}

impl Drill {
    fn begin(self) {
        self.task.run(FindPractice { technique: self.technique, seed: random::seed() }, move |practice| {
            let Some(practice) = practice else {
                return self.status.tell(Notice::warning(msg!("practice-no-position")));
            };
            self.status.announce(practice.task.clone());
            self.status.clear();
            self.round.set(Some(PracticeRound::new(practice)));
        });
    }

    fn dispatch(self, input: PracticeInput) {
        let selected = self.board.cursor().cells();
        let effects = self.round.write().as_mut().map(|round| round.update(input, selected));
        for effect in effects.unwrap_or_default() {
            self.run(effect);
        }
    }

    fn run(self, effect: RoundEffect) {
        match effect {
            RoundEffect::Announce(message) => self.status.announce(message),
            RoundEffect::Tell(notice) => self.status.tell(notice),
            RoundEffect::ClearStatus => self.status.clear(),
            RoundEffect::CountSuccess => self.store.library().count_practice(self.technique),
            RoundEffect::Judge { situation, placed, struck } => {
                let job = Judge { technique: self.technique, situation: *situation, placed, struck };
                self.task.run(job, move |judgment| self.dispatch(PracticeInput::Judged(Box::new(judgment))));
            }
        }
    }
}
