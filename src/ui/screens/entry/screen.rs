use leptos::prelude::*;

use super::editor::{Purpose, use_editor};
use crate::grid::Grid;
use crate::play::DraftInput;
use crate::ui::board::SudokuBoard;
use crate::ui::components::{Button, Glyph, Keypad, Look, Screen, Stage, TextBox};
use crate::ui::context::t;

#[component]
pub fn EntryScreen(
    purpose: Purpose,
    /// Clues that came with the address. They are judged at once.
    linked: Option<Grid>,
) -> impl IntoView {
    let editor = use_editor(purpose, linked);
    let (title, submit) = match purpose {
        Purpose::Play => (t!("enter-title"), t!("enter-submit")),
        Purpose::Solve => (t!("solve-title"), t!("solve")),
    };
    let send = move |input| move || editor.dispatch(input);
    let nothing_done = move || editor.draft.read().history().done().is_empty();
    let nothing_undone = move || editor.draft.read().history().undone().is_empty();
    view! {
        <Screen title>
            <Stage board=move || {
                view! { <SudokuBoard scene=move || editor.draft.read().scene() handle=editor.board /> }
            }>
                <div class="inputs">
                    <Keypad on_press=move |digit| editor.dispatch(DraftInput::Write(digit)) />
                    <div class="tools">
                        <Button
                            look=Look::Tool
                            icon=Glyph::Undo
                            label=t!("undo")
                            disabled=nothing_done
                            on_press=send(DraftInput::Undo)
                        />
                        <Button
                            look=Look::Tool
                            icon=Glyph::Redo
                            label=t!("redo")
                            disabled=nothing_undone
                            on_press=send(DraftInput::Redo)
                        />
                        <Button
                            look=Look::Tool
                            icon=Glyph::Erase
                            label=t!("erase")
                            on_press=send(DraftInput::Erase)
                        />
                        <Button
                            look=Look::Tool
                            icon=Glyph::Forward
                            label=t!("entry-skip")
                            on_press=send(DraftInput::Skip)
                        />
                        <Button
                            look=Look::Tool
                            icon=Glyph::Delete
                            label=t!("entry-clear")
                            on_press=send(DraftInput::Clear)
                        />
                    </div>
                    <div class="submit">
                        <Button look=Look::Primary label=submit on_press=move || editor.submit() />
                    </div>
                </div>
                <TextBox
                    label=t!("entry-paste")
                    value=editor.typed
                    on_input=move |text| editor.take_typed(text)
                />
            </Stage>
        </Screen>
    }
}
