//! Work on several threads, with results that do not depend on which finishes first.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::{io, panic, thread};

use indicatif::ProgressBar;

/// Applies `work` to the `items` on up to `jobs` threads, and returns the results in order. It
/// starts no more items once `goes_on` returns false.
pub fn map<T: Sync, R: Send>(
    items: &[T],
    jobs: usize,
    progress: &ProgressBar,
    goes_on: impl Fn() -> bool + Sync,
    work: impl Fn(&T) -> io::Result<R> + Sync,
) -> io::Result<Vec<R>> {
    let (next, has_failed) = (AtomicUsize::new(0), AtomicBool::new(false));
    let worker = || {
        let mut done = Vec::new();
        while goes_on() && !has_failed.load(Relaxed) {
            let index = next.fetch_add(1, Relaxed);
            let Some(item) = items.get(index) else { break };
            done.push((index, work(item).inspect_err(|_| has_failed.store(true, Relaxed))));
            progress.inc(1);
        }
        done
    };
    let mut done = thread::scope(|scope| {
        // Where the system refuses more threads, fewer do the work.
        let start = |_| thread::Builder::new().spawn_scoped(scope, worker).ok();
        let helpers: Vec<_> = (1..jobs.min(items.len())).map_while(start).collect();
        let mut done = worker();
        done.extend(helpers.into_iter().flat_map(finish));
        done
    });
    progress.finish_and_clear();
    done.sort_by_key(|&(index, _)| index);
    done.into_iter().map(|(_, result)| result).collect()
}

/// Does both at once, if there are `jobs` for that and the system allows another thread.
pub fn both<A, B: Send>(
    jobs: usize,
    first: impl FnOnce() -> A,
    second: impl Fn() -> B + Sync,
) -> (A, B) {
    thread::scope(|scope| {
        let helper = (jobs > 1).then(|| thread::Builder::new().spawn_scoped(scope, &second));
        match (first(), helper) {
            (first, Some(Ok(helper))) => (first, finish(helper)),
            (first, _) => (first, second()),
        }
    })
}

fn finish<R>(helper: thread::ScopedJoinHandle<R>) -> R {
    helper.join().unwrap_or_else(|cause| panic::resume_unwind(cause))
}
