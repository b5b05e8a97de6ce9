//! The first screen: one board to play now, the week, and everything else below.

mod hero;
mod more;
mod screen;
mod weak_spots;

pub use screen::HomeScreen;
pub use weak_spots::WeakSpots;
