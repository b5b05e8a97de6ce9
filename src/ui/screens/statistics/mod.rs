//! The player's results, as figures and charts.

mod activity;
mod level_record;
mod screen;

pub use screen::StatisticsScreen;
