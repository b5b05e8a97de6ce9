//! The course: its map, placement, lessons and drills, and the reference.

mod course;
mod lesson;
mod map;
mod placement;
mod practice;
mod reference;
mod round;
mod thumbnail;

pub use lesson::LessonScreen;
pub use map::LearnScreen;
pub use placement::PlacementScreen;
pub use practice::PracticeScreen;
pub use reference::ReferenceScreen;
