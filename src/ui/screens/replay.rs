//! A game, move by move.

use crate::explain::explanation::Drawing;
use crate::game::scene::Scene;
use crate::game::speech;
use crate::saves::GameId;
use crate::ui::app::{Tone, read_library, tell};
use crate::ui::board;
use crate::ui::controls::game_title;
use crate::ui::frame::{self, Bar};
use crate::ui::kit::{Shared, State, View, effect, every, heading, slider};
use crate::ui::transport::Transport;

const MOVE_MILLISECONDS: u32 = 450;

pub fn screen(id: GameId) -> View {
    let Some(game) = read_library(|library| Some(library.load(&library.find(id)?))) else {
        return super::no_such_game();
    };
    let (moves, title) = (game.history.done().len(), game_title(&game));
    let history = State::new(game.history);
    let (cursor, playing, drawing) = (State::new(0), State::new(false), State::new(Drawing::default()));
    effect(move || {
        history.update(|history| history.seek(cursor.get()));
        history.peek_with(|history| {
            let last = history.done().last();
            let changes = last.iter().flat_map(|edit| &edit.changes);
            let digits_only = last.is_some_and(|edit| edit.changes_a_digit());
            let changed = changes.filter(|change| !digits_only || change.before.entry != change.after.entry);
            drawing.set(Drawing { cells: changed.map(|change| change.cell).collect(), ..Drawing::default() });
            let start = if moves == 0 { "This game's moves were not kept." } else { "The start." };
            tell(Tone::Plain, &last.map_or(start.into(), speech::edit_summary));
        });
    });
    let seek = move |to: usize| cursor.set(to.min(moves));
    every(MOVE_MILLISECONDS, move || match (playing.peek(), cursor.peek()) {
        (true, at) if at < moves => seek(at + 1),
        (true, _) => playing.set(false),
        _ => {}
    });
    let transport = Transport {
        playing,
        at_start: Shared::new(move || cursor.get() == 0),
        at_end: Shared::new(move || cursor.get() == moves),
        jump: Shared::taking(move |by| seek(cursor.peek().saturating_add_signed(by))),
    };
    let panel =
        vec![heading(&title), transport.view(), slider("Move", moves, cursor, |cursor| cursor.to_string())];
    let board = board::display(move || Scene::of(history.with(|history| history.board().clone())), drawing);
    frame::screen(frame::titled("Replay"), Bar::default(), frame::stage(board, "panel", panel))
}
