//! From an address to the game that it means.

use super::{Play, screen};
use crate::game::{Board, Game};
use crate::platform::location;
use crate::saves::{GameId, OpenGame, Summary};
use crate::solve::Verdict;
use crate::ui::app::{Tone, read_library, redirect, start_game, tell};
use crate::ui::kit::View;
use crate::ui::route::Route;
use crate::ui::screens;
use crate::ui::task::Task;
use crate::worker::{Rate, Solve};

pub fn from_id(id: GameId) -> View {
    read_library(|library| library.find(id)).map_or_else(screens::no_such_game, resume)
}

/// Resumes the puzzle's game, if there is one. A position from elsewhere always gets a game of its own.
pub fn from_link(board: &Board) -> View {
    let givens = board.givens;
    let is_position = *board != Board::new(givens);
    let stored = read_library(|library| {
        let noted = location::note().and_then(|note| library.find(GameId::parse(&note)?));
        let fits = |summary: &Summary| !is_position || summary.game.board() == board;
        noted.or_else(|| library.unfinished(&givens).into_iter().find(fits))
    });
    if let Some(summary) = stored {
        return resume(summary);
    }
    let (task, board) = (Task::new(), board.clone());
    task.run(Solve(givens), move |verdict| match verdict {
        Verdict::Invalid | Verdict::Unsolvable => redirect(Route::Enter(Some(givens))),
        // A grid that arrives solved is no result of the player's.
        _ if Game::new(board.clone()).is_solved() => redirect(Route::Solve(Some(givens))),
        Verdict::Unique(_) | Verdict::Multiple(..) => start_game(Game::new(board.clone())),
    });
    screens::waiting("Your puzzle", "Checking the puzzle", task)
}

fn resume(summary: Summary) -> View {
    screen(read_library(|library| OpenGame::resume(library, summary)))
}

impl Play {
    /// A puzzle from elsewhere is rated while it is played, since the hardest take seconds.
    pub(super) fn learn_about_the_puzzle(self) {
        let (givens, rating) = self.session.with(|game| (game.board().givens, game.rating));
        if rating.is_some() {
            return;
        }
        let task = Task::new();
        task.run(Solve(givens), move |verdict| match verdict {
            Verdict::Unique(_) => task.run(Rate(givens), move |rating| {
                self.session.change(&mut |game| std::mem::replace(&mut game.rating, rating) != rating);
            }),
            Verdict::Multiple(..) if !self.session.is_solved() => {
                tell(Tone::Warning, "This puzzle has several solutions. Any valid finish counts.");
            }
            _ => {}
        });
    }
}
