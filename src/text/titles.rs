//! Short descriptions of games and puzzles, which several screens share.

use super::message::{Message, msg};
use super::names;
use crate::game::Game;
use crate::logic::{Rating, Technique};

/// "Hard", "Daily hard" or "Your puzzle".
pub fn game_title(game: &Game) -> Message {
    match game.level() {
        Some(level) if game.daily.is_some() => names::daily_level(level),
        Some(level) => names::level(level),
        None => msg!("own-puzzle"),
    }
}

/// "12 of 51 filled · 4:07", or the time and hints of a solved game.
pub fn progress(game: &Game) -> Message {
    if game.is_solved() {
        return msg!("progress-solved", time = game.time, hints = game.hints);
    }
    let open = game.board().open_cells();
    let filled = open & game.board().filling().filled();
    msg!("progress", filled = filled.len(), open = open.len(), time = game.time)
}

/// "Hard, rated 3.2."
pub fn rated(rating: Rating) -> Message {
    msg!("rated", level = names::level(rating.level()), rating)
}

/// "Hard · 3.2".
pub fn difficulty(technique: Technique) -> Message {
    let rating = technique.rating();
    msg!("difficulty", level = names::level(rating.level()), rating)
}
