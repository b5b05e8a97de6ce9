mod analysis;
mod games;
mod players;
mod weaknesses;
