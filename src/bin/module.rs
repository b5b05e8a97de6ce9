//! The engine as an ES module. Its exports come from the library, and nothing runs on loading.

use ninefold as _;

fn main() {}
