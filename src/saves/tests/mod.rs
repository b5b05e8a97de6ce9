mod collections;
mod course;
mod fake;
mod formats;
mod library;
mod overview;
mod reviews;
mod simulation;
