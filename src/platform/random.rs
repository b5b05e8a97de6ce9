use super::time;

/// A number that differs each time, to seed a puzzle or name a save.
pub fn seed() -> u64 {
    getrandom::u64().unwrap_or_else(|_| time::now())
}
