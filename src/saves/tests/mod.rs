mod fake;
mod formats;
mod library;
mod simulation;
