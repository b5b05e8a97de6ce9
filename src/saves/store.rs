/// The store is full, or blocked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Refused;

/// A browser's local storage, with the clock and the randomness that saves need.
///
/// Other tabs write to it too, and this one may see their writes late.
pub trait Store {
    fn get(&self, key: &str) -> Option<String>;
    fn set(&self, key: &str, value: &str) -> Result<(), Refused>;
    fn remove(&self, key: &str);
    fn keys(&self, prefix: &str) -> Vec<String>;
    /// Milliseconds since 1970.
    fn now(&self) -> u64;
    fn random(&self) -> u32;
}
