//! The screens, as they stand in the address's fragment. These are a public interface.

use std::fmt;

use crate::exchange::link;
use crate::game::Board;
use crate::game::calendar::Date;
use crate::grid::Grid;
use crate::logic::{Level, Technique};
use crate::saves::GameId;

#[derive(Clone, Debug, PartialEq)]
pub enum Route {
    Home,
    /// With no level, a random one.
    New(Option<Level>),
    Play(Box<Board>),
    Game(GameId),
    Replay(GameId),
    Enter(Option<Grid>),
    Solve(Option<Grid>),
    Watch(Grid),
    Calendar,
    Daily(Date, Level),
    Learn,
    Lesson(Technique),
    Practice(Technique),
    Games,
    Statistics,
    Print(Option<GameId>),
    /// Why the address leads nowhere.
    Broken(String),
}

impl Route {
    pub fn play(board: Board) -> Self {
        Self::Play(Box::new(board))
    }

    pub fn parse(fragment: &str) -> Self {
        let parts: Vec<&str> =
            fragment.trim_start_matches('#').split('/').filter(|part| !part.is_empty()).collect();
        Self::from_parts(&parts).unwrap_or_else(Self::Broken)
    }

    fn from_parts(parts: &[&str]) -> Result<Self, String> {
        let grid = |line: &str| line.parse::<Grid>().map_err(|error| error.to_string());
        let level = |id: &str| Level::from_id(id).ok_or("there is no such level");
        let technique = |id: &str| Technique::from_id(id).ok_or("there is no such technique");
        let game = |id: &str| GameId::parse(id).ok_or("there is no such game");
        Ok(match *parts {
            [] => Self::Home,
            ["new"] | ["new", "random"] => Self::New(None),
            ["new", id] => Self::New(Some(level(id)?)),
            ["play", line] => Self::play(Board::new(grid(line)?)),
            ["play", line, state] => Self::play(
                link::decode_state(grid(line)?, state).ok_or("its position is damaged or cut short")?,
            ),
            ["game", id] => Self::Game(game(id)?),
            ["replay", id] => Self::Replay(game(id)?),
            ["enter"] => Self::Enter(None),
            ["enter", line] => Self::Enter(Some(grid(line)?)),
            ["solve"] => Self::Solve(None),
            ["solve", line] => Self::Solve(Some(grid(line)?)),
            ["watch", line] => Self::Watch(grid(line)?),
            ["daily"] => Self::Calendar,
            ["daily", date, id] => Self::Daily(Date::parse(date).ok_or("there is no such day")?, level(id)?),
            ["learn"] => Self::Learn,
            ["learn", id] => Self::Lesson(technique(id)?),
            ["practice", id] => Self::Practice(technique(id)?),
            ["games"] => Self::Games,
            ["stats"] => Self::Statistics,
            ["print"] => Self::Print(None),
            ["print", id] => Self::Print(Some(game(id)?)),
            _ => return Err("there is no such page".into()),
        })
    }
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Home | Self::Broken(_) => write!(f, "#/"),
            Self::New(level) => write!(f, "#/new/{}", level.map_or("random", Level::id)),
            Self::Play(board) => f.write_str(&link::to_board("", board)),
            Self::Game(id) => write!(f, "#/game/{id}"),
            Self::Replay(id) => write!(f, "#/replay/{id}"),
            Self::Enter(None) => write!(f, "#/enter"),
            Self::Enter(Some(grid)) => write!(f, "#/enter/{grid}"),
            Self::Solve(None) => write!(f, "#/solve"),
            Self::Solve(Some(grid)) => write!(f, "#/solve/{grid}"),
            Self::Watch(grid) => write!(f, "#/watch/{grid}"),
            Self::Calendar => write!(f, "#/daily"),
            Self::Daily(date, level) => write!(f, "#/daily/{date}/{level}"),
            Self::Learn => write!(f, "#/learn"),
            Self::Lesson(technique) => write!(f, "#/learn/{technique}"),
            Self::Practice(technique) => write!(f, "#/practice/{technique}"),
            Self::Games => write!(f, "#/games"),
            Self::Statistics => write!(f, "#/stats"),
            Self::Print(None) => write!(f, "#/print"),
            Self::Print(Some(id)) => write!(f, "#/print/{id}"),
        }
    }
}
