mod collections;
mod fake;
mod formats;
mod library;
mod overview;
mod simulation;
