use leptos::prelude::*;

use super::press::Printable;
use crate::game::Board;
use crate::solve::Verdict;
use crate::text::{Message, msg};
use crate::ui::board::BoardPicture;

const SOLUTIONS_PER_SHEET: usize = 6;

/// The sheets, as they will be printed.
#[component]
pub fn Papers(
    puzzles: Vec<Printable>,
    per_sheet: usize,
    with_candidates: bool,
    with_solutions: bool,
) -> impl IntoView {
    let blank = |puzzle: &Printable| {
        let board = Board::new(puzzle.givens);
        let candidates = board.candidates();
        (puzzle.title.clone(), if with_candidates { board.with_marks(&candidates) } else { board })
    };
    let solved = |puzzle: &Printable| {
        let title = puzzle.title.clone();
        let (title, solution) = match puzzle.verdict {
            Verdict::Unique(solution) => (msg!("print-solution-title", title), solution),
            Verdict::Multiple(first, _) => (msg!("print-one-solution-title", title), first),
            Verdict::Invalid | Verdict::Unsolvable => return None,
        };
        Some((title, Board::new(puzzle.givens).with_entries(&solution.into())))
    };
    view! {
        <div class="papers">
            <Sheets boards=puzzles.iter().map(blank).collect() per_sheet />
            {with_solutions
                .then(|| {
                    view! {
                        <Sheets
                            boards=puzzles.iter().filter_map(solved).collect()
                            per_sheet=SOLUTIONS_PER_SHEET
                        />
                    }
                })}
        </div>
    }
}

#[component]
fn Sheets(boards: Vec<(Message, Board)>, per_sheet: usize) -> impl IntoView {
    let printed = |(title, board): (Message, Board)| {
        let title = Signal::<String>::from(title);
        view! {
            <div class="printed">
                <p>{title}</p>
                <BoardPicture board description=title />
            </div>
        }
    };
    let sheet = |boards: &[(Message, Board)]| {
        view! { <div class=format!("paper of{per_sheet}")>{boards.iter().cloned().map(printed).collect_view()}</div> }
    };
    boards.chunks(per_sheet).map(sheet).collect_view()
}
