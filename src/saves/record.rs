//! One stored game: a line with its state and a line with its history, each ending in a checksum.

use super::flips::{read_board, read_history, write_board, write_history};
use super::key::{SaveKey, Stamp, checksum, hex};
use crate::game::calendar::Date;
use crate::game::{Duration, Game};
use crate::grid::Grid;
use crate::logic::Rating;

const VERSION: &str = "v1";

/// A record, all but its history.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    pub key: SaveKey,
    pub game: Game,
    pub solved: bool,
    /// When it was saved, in milliseconds since 1970.
    pub played: u64,
    /// The last save of each earlier run that this one grew from.
    pub ancestors: Vec<Stamp>,
    pub has_history: bool,
}

impl Summary {
    /// `None` where the record is damaged, or in a version that this build does not know.
    pub fn read(key: SaveKey, text: &str) -> Option<Self> {
        let (state, history) = text.split_once('\n').unwrap_or((text, ""));
        let fields: Vec<&str> = verified(state)?.split(' ').collect();
        let [VERSION, givens, board, status, time, hints, rating, daily, played, ancestors] = fields[..]
        else {
            return None;
        };
        let game = Game {
            time: Duration(time.parse().ok()?),
            paused: status == "paused",
            hints: hints.parse().ok()?,
            rating: rating.parse().ok().map(Rating::from_tenths),
            daily: Date::parse(daily),
            ..Game::new(read_board(givens.parse::<Grid>().ok()?.into(), board)?)
        };
        Some(Self {
            key,
            game,
            solved: status == "solved",
            played: played.parse().ok()?,
            ancestors: ancestors.split(',').filter_map(Stamp::parse).collect(),
            has_history: !history.is_empty(),
        })
    }

    /// Whether this save is the other one, or grew from it.
    pub fn includes(&self, other: Stamp) -> bool {
        other.is_within(self.key.stamp, &self.ancestors)
    }

    /// The game with its history. A damaged history is left out, and the board stands.
    pub fn with_history(&self, text: &str) -> Game {
        let history =
            text.split_once('\n').and_then(|(_, line)| read_history(self.game.board(), verified(line)?));
        Game { history: history.unwrap_or_else(|| self.game.history.clone()), ..self.game.clone() }
    }
}

pub fn write(game: &Game, played: u64, ancestors: &[Stamp]) -> String {
    let status = match (game.is_solved(), game.paused) {
        (true, _) => "solved",
        (_, true) => "paused",
        _ => "playing",
    };
    let state = format!(
        "{VERSION} {} {} {status} {} {} {} {} {played} {}",
        game.board().puzzle().givens,
        write_board(game.board()),
        game.time.0,
        game.hints,
        game.rating.map(|rating| rating.tenths().to_string()).unwrap_or_default(),
        game.daily.map(|date| date.to_string()).unwrap_or_default(),
        ancestors.iter().map(Stamp::to_string).collect::<Vec<_>>().join(","),
    );
    sealed(state) + "\n" + &sealed(write_history(&game.history))
}

/// What a record's status field says, without a look at the rest of it.
pub fn claims_solved(text: &str) -> bool {
    text.split(' ').nth(3) == Some("solved")
}

pub fn without_history(text: &str) -> &str {
    text.split_once('\n').map_or(text, |(state, _)| state)
}

pub fn sealed(text: String) -> String {
    let sum = format!("#{:x}", checksum(text.as_bytes()));
    text + &sum
}

pub fn verified(sealed: &str) -> Option<&str> {
    let (text, sum) = sealed.rsplit_once('#')?;
    (hex(sum)? == checksum(text.as_bytes())).then_some(text)
}
