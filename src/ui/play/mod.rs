//! The screen on which a game is played.

mod checking;
mod hint;
mod input;
mod opening;
mod result;
mod reveal;
mod session;

pub use opening::{from_id, from_link};

use super::app::{go, has};
use super::board::{self, Cursor};
use super::controls::{Key, game_title, keypad, row, tool, tools};
use super::dialogs::{self, menu, share};
use super::frame::{self, Bar};
use super::route::Route;
use super::task::Task;
use super::{keyboard, screens};
use crate::game::scene::Scene;
use crate::game::{Action, Board, History, Mode, Toggle};
use crate::grid::{CellSet, Digit, Grid};
use crate::platform::dom;
use crate::saves::OpenGame;
use crate::ui::kit::{
    Button, Element, Shared, State, View, either, group, heading, icon, live, on_mount, paragraph, radios,
    text, when,
};
use hint::Coach;
use session::Session;

/// The screen's state. Its methods are spread over this folder, by what they are for.
#[derive(Clone, Copy)]
struct Play {
    session: Session,
    cursor: Cursor,
    coach: Coach,
    mode: State<Mode>,
    /// What the last check found.
    wrong: State<CellSet>,
    /// The solution, while it is shown in place of the player's work.
    revealed: State<Option<Grid>>,
    /// How many moves were just taken back, until that has been said.
    rewound: State<Option<usize>>,
    solver: Task,
}

pub fn screen(open: OpenGame) -> View {
    let play = Play {
        session: Session::new(open),
        cursor: Cursor::ready(),
        coach: Coach::new(),
        mode: State::default(),
        wrong: State::default(),
        revealed: State::new(None),
        rewound: State::new(None),
        solver: Task::new(),
    };
    play.follow_the_board();
    play.follow_the_settings();
    play.learn_about_the_puzzle();
    keyboard::on_command(move |command| play.obey(command));

    let title = move || play.session.with(game_title);
    let bar = Bar {
        by_home: vec![play.cursor.indicator()],
        by_theme: vec![when(|| has(Toggle::Timer), move || play.timer()), play.pause_button()],
        menu: Some(Shared::new(move || play.menu())),
    };
    let is_revealed = move || play.revealed.with(Option::is_some);
    let unsolved = move || either(is_revealed, move || play.solution_panel(), move || play.controls());
    let panel = either(move || play.session.is_solved(), move || play.result(), unsolved);
    frame::screen(Shared::new(title), bar, frame::stage(play.board(), "panel", vec![panel]))
}

impl Play {
    fn scene(self) -> Scene {
        let board = self.session.board.get();
        match self.revealed.get() {
            Some(solution) => Scene::of(board::worked(&board.givens, &solution, &[])),
            None => {
                Scene { wrong: self.wrong.get(), candidates: self.coach.candidates(), ..Scene::of(board) }
            }
        }
    }

    fn board(self) -> View {
        let paint = move |cells| {
            self.cursor.picked.peek().into_iter().for_each(|digit| self.enter(cells, self.mode.peek(), digit))
        };
        let board = board::board(
            self.cursor,
            Shared::new(move || self.scene()),
            self.coach.drawing,
            Some(Shared::taking(paint)),
        );
        let class = move || match (self.session.is_paused(), self.session.is_solved()) {
            (true, _) => "hidden",
            (_, true) => "solved",
            _ => "",
        };
        let cover = move || {
            on_mount(|| _ = dom::focus(".cover button"));
            let resume = Button::new("Continue playing", move || self.toggle_pause()).icon("play").primary();
            group("cover", vec![heading("Paused"), resume.view()])
        };
        let layers = vec![board, when(move || self.session.is_paused(), cover)];
        Element::new("div", "").bind("class", move || class().into()).holding(layers)
    }

    fn timer(self) -> View {
        let time = text(move || self.session.time.get().to_string());
        Element::new("span", "timer").set("role", "timer").set("aria-label", "Time").around(time)
    }

    fn pause_button(self) -> View {
        let paused = move || self.session.is_paused();
        let symbol = live(move || icon(if paused() { "play" } else { "pause" }));
        Button::holding(vec![symbol], Shared::new(move || self.toggle_pause()))
            .class("symbol")
            .named(move || if paused() { "Resume" } else { "Pause" }.into())
            .view()
    }

    fn controls(self) -> View {
        let history = move |has: fn(&History) -> bool| move || self.session.with(|game| has(&game.history));
        let fill = tool("Fill", "fill", move || self.act(&Action::FillMarks)).called("Fill pencil marks");
        let inputs = vec![
            either(|| has(Toggle::CenterMarks), move || self.modes(true), move || self.modes(false)),
            keypad(move || self.keys(), move |digit| self.press_key(digit)),
            tools(vec![
                tool("Undo", "undo", move || self.undo()).disabled(history(|it| it.done().is_empty())),
                tool("Redo", "redo", move || self.redo()).disabled(history(|it| it.undone().is_empty())),
                tool("Erase", "erase", move || self.erase()),
                fill,
                tool("Check", "check", move || self.check()),
                tool("Hint", "hint", move || self.advance_hint()),
            ]),
        ];
        let class = move || {
            let patterns = if has(Toggle::Patterns) { " patterns" } else { "" };
            ["inputs mode-", self.mode.get().name(), patterns].concat()
        };
        let inert = Shared::new(move || self.session.is_paused().then(String::new));
        let rare = vec![
            Button::new("Restart", move || self.restart()).icon("restart").quiet(),
            Button::new("New game", move || self.new_game()).icon("plus").quiet(),
        ];
        let inputs =
            Element::new("div", "").bind("class", class).bind_optional("inert", inert).holding(inputs);
        group("controls", vec![inputs, self.hint_panel(), row("rare", rare)])
    }

    fn modes(self, with_center: bool) -> View {
        let modes = Mode::offered(with_center);
        let names: Vec<_> = modes.iter().map(|mode| mode.name()).collect();
        let chosen = move || modes.iter().position(|&mode| mode == self.mode.get()).unwrap_or(0);
        radios("Mode", &names, Shared::new(chosen), Shared::taking(move |place| self.set_mode(modes[place])))
    }

    fn keys(self) -> [Key; 9] {
        let (is_color, picks) = (self.mode.get() == Mode::Color, has(Toggle::DigitFirst));
        let mut left = [9_usize; 9];
        for (_, digit) in self.session.board.with(Board::grid).entries() {
            left[digit.index()] = left[digit.index()].saturating_sub(1);
        }
        let picked = self.cursor.picked.get().map(Digit::index);
        std::array::from_fn(|index| Key {
            is_color,
            left: (!is_color).then_some(left[index]),
            picked: picks.then_some(picked == Some(index)),
        })
    }

    fn new_game(self) {
        let level = self.session.with(|game| game.level());
        dialogs::open("New game", move || {
            let kept = paragraph("note", "This game stays in My games.");
            group("stack", vec![screens::new_game::levels(level), kept])
        });
    }

    fn menu(self) -> View {
        let board = self.session.board.peek();
        let (givens, id) = (board.givens, self.session.id());
        menu::section(vec![
            menu::entry("Share or export", "share", move || share::open(board.clone())),
            menu::entry("Print this puzzle", "print", move || go(Route::Print(Some(id)))),
            menu::entry("Watch it solve", "watch", move || go(Route::Watch(givens))),
            menu::entry("Show solution", "solve", move || self.confirm_solution()),
        ])
    }
}
