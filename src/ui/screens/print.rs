//! Puzzles on paper: the current one, or a fresh booklet.

use crate::game::{Action, Board, History};
use crate::grid::Grid;
use crate::logic::Level;
use crate::platform::{self, dom};
use crate::saves::GameId;
use crate::ui::app::{Tone, read_library, tell};
use crate::ui::board::{picture, worked};
use crate::ui::controls::{game_title, level_name};
use crate::ui::frame;
use crate::ui::kit::{
    Button, State, View, checkbox, choice, effect, either, group, live, named_group, nothing, paragraph,
    slider, span, switch, when, words,
};
use crate::ui::task::Task;
use crate::worker::{Generate, Solve};

const LAYOUTS: [(usize, &str); 4] = [(1, "paper of1"), (2, "paper of2"), (4, "paper of4"), (6, "paper of6")];
const MOST_PUZZLES: usize = 36;

#[derive(Clone)]
struct Item {
    title: String,
    givens: Grid,
    solution: Grid,
}

#[derive(Clone, Copy)]
struct Print {
    task: Task,
    items: State<Vec<Item>>,
    /// 0 for the current puzzle, 1 for a booklet.
    source: State<usize>,
    levels: State<[bool; 6]>,
    /// One less than the number of puzzles.
    extra: State<usize>,
    layout: State<usize>,
    candidates: State<bool>,
    solutions: State<bool>,
}

pub fn screen(id: Option<GameId>) -> View {
    let current = read_library(|library| id.map_or_else(|| library.latest(), |id| library.find(id)));
    let current = current.map(|summary| (game_title(&summary.game), summary.game.board().givens));
    let has_current = current.is_some();
    let print = Print {
        task: Task::new(),
        items: State::default(),
        source: State::new(usize::from(!has_current)),
        levels: State::new([true, true, false, false, false, false]),
        extra: State::new(3),
        layout: State::new(if has_current { 0 } else { 2 }),
        candidates: State::new(false),
        solutions: State::new(!has_current),
    };
    effect(move || {
        print.items.set(Vec::new());
        match current.clone().filter(|_| print.source.get() == 0) {
            Some((title, givens)) => print.take_current(title, givens),
            None => print.make_booklet(print.plan()),
        }
    });

    let labeled = |label, control| group("labeled", vec![span("note", words(label)), control]);
    let is_unready = move || print.task.is_busy() || print.items.with(Vec::is_empty);
    let form = vec![
        if has_current {
            choice("What to print", &["The current puzzle", "A new booklet"], print.source)
        } else {
            nothing()
        },
        when(move || print.source.get() == 1, move || print.booklet_options()),
        labeled("Puzzles to a page", choice("Puzzles to a page", &["1", "2", "4", "6"], print.layout)),
        group(
            "switches",
            vec![switch("Candidates", print.candidates), switch("Solutions at the back", print.solutions)],
        ),
        Button::new("Print", || _ = dom::window().print())
            .icon("print")
            .primary()
            .disabled(is_unready)
            .view(),
        print.task.indicator("Making puzzles", || ()),
    ];
    let papers = either(move || print.task.is_busy(), nothing, move || live(move || print.papers()));
    frame::page("Print", "page wide print", vec![group("stack form", form), papers])
}

impl Print {
    fn booklet_options(self) -> View {
        let level = |level: Level| {
            let toggle = move || self.levels.update(|levels| levels[level as usize] ^= true);
            checkbox(&level_name(Some(level)), move || self.levels.get()[level as usize], toggle)
        };
        let count = slider("Puzzles", MOST_PUZZLES - 1, self.extra, |extra| (extra + 1).to_string());
        group("stack", vec![named_group("switches two", "Levels", Level::ALL.map(level).into()), count])
    }

    fn take_current(self, title: String, givens: Grid) {
        self.task.run(Solve(givens), move |verdict| {
            if let Some(solution) = verdict.solution() {
                self.items.set(vec![Item { title: title.clone(), givens, solution }]);
            }
        });
    }

    /// The chosen levels in equal shares, from the easiest.
    fn plan(self) -> Vec<Level> {
        let levels: Vec<Level> =
            Level::ALL.into_iter().filter(|&level| self.levels.get()[level as usize]).collect();
        let count = self.extra.get() + 1;
        (0..count).filter_map(|place| levels.get(place * levels.len() / count).copied()).collect()
    }

    fn make_booklet(self, plan: Vec<Level>) {
        let made = self.items.peek_with(Vec::len);
        if plan.is_empty() {
            self.task.cancel();
            return tell(Tone::Warning, "Choose at least one level.");
        }
        tell(Tone::Plain, &format!("{made} of {} puzzles ready.", plan.len()));
        let Some(&level) = plan.get(made) else { return };
        self.task.run(Generate(level, platform::random()), move |puzzle| {
            let Some(puzzle) = puzzle else {
                return tell(Tone::Warning, "No puzzle of that level turned up this time.");
            };
            let title = format!("{}. {}", made + 1, level_name(Some(level)));
            self.items
                .update(|items| items.push(Item { title, givens: puzzle.givens, solution: puzzle.solution }));
            self.make_booklet(plan.clone());
        });
    }

    fn papers(self) -> View {
        let items = self.items.get();
        let puzzle = |item: &Item| {
            let mut board = Board::new(item.givens);
            if self.candidates.get() {
                Action::FillMarks.edit(&History::new(board.clone()), false).apply(&mut board);
            }
            (item.title.clone(), board)
        };
        let solution =
            |item: &Item| (format!("{} (solution)", item.title), worked(&item.givens, &item.solution, &[]));
        let mut papers = sheets(&items, LAYOUTS[self.layout.get()], &puzzle);
        if self.solutions.get() {
            papers.extend(sheets(&items, LAYOUTS[3], &solution));
        }
        group("papers", papers)
    }
}

fn sheets(
    items: &[Item],
    (count, class): (usize, &'static str),
    draw: &dyn Fn(&Item) -> (String, Board),
) -> Vec<View> {
    let figure = |item| {
        let (title, board) = draw(item);
        group("printed", vec![paragraph("", &title), picture(&board, &title)])
    };
    items.chunks(count).map(|page| group(class, page.iter().map(figure).collect())).collect()
}
