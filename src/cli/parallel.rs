//! Work on several threads, with the results in order and a bounded number of them waiting.

use std::collections::BTreeMap;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::{io, thread};

/// How many results each thread may leave waiting behind a slow one.
const LEAD_PER_THREAD: usize = 32;

/// Results on their way out.
struct Queue<U, S> {
    sink: S,
    waiting: BTreeMap<u64, U>,
    next: u64,
    outcome: io::Result<()>,
}

impl<U, S: FnMut(U) -> io::Result<()>> Queue<U, S> {
    fn deliver(&mut self, index: u64, result: U) {
        self.waiting.insert(index, result);
        while self.outcome.is_ok()
            && let Some(result) = self.waiting.remove(&self.next)
        {
            self.outcome = (self.sink)(result);
            self.next += 1;
        }
    }
}

/// Gives `sink` the result of `work` on each item, in order, until it fails.
///
/// The threads take turns at fetching and delivering, so there are no others to hand anything to.
pub fn map_in_order<T, U: Send>(
    threads: usize,
    items: impl Iterator<Item = T> + Send,
    work: impl Fn(T) -> U + Sync,
    sink: impl FnMut(U) -> io::Result<()> + Send,
) -> io::Result<()> {
    let items = Mutex::new((0..).zip(items));
    let queue = Mutex::new(Queue { sink, waiting: BTreeMap::new(), next: 0, outcome: Ok(()) });
    let delivered = Condvar::new();
    let has_room = || {
        let is_full = |queue: &mut Queue<_, _>| {
            queue.outcome.is_ok() && queue.waiting.len() >= threads * LEAD_PER_THREAD
        };
        delivered.wait_while(lock(&queue), is_full).is_ok_and(|queue| queue.outcome.is_ok())
    };
    let fetch = || lock(&items).next();
    let take_turns = || {
        while has_room()
            && let Some((index, item)) = fetch()
        {
            let result = work(item);
            lock(&queue).deliver(index, result);
            delivered.notify_all();
        }
    };
    thread::scope(|scope| {
        for _ in 1..threads {
            // Where the system refuses a thread, the others do its share.
            let _ = thread::Builder::new().stack_size(8 << 20).spawn_scoped(scope, take_turns);
        }
        take_turns();
    });
    queue.into_inner().unwrap_or_else(PoisonError::into_inner).outcome
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
