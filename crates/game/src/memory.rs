//! Allocation for tables, caches and helper threads, which a search can do without.
//!
//! Rust aborts when an ordinary allocation fails. So a table grows only if that leaves enough
//! memory for the rest of the program, and otherwise the search goes on more slowly.

use std::collections::HashMap;
use std::hash::{BuildHasher, Hash};
use std::hint::black_box;
use std::thread::{self, Scope, ScopedJoinHandle};

/// How many bytes a large table leaves free for the rest of the program.
const HEADROOM: usize = 8 << 20;

/// A table below this many bytes may grow without a check for headroom, which takes a system call.
pub(crate) const SMALL_TABLE: usize = 1 << 20;

/// Whether this thread could allocate `bytes`, and leave enough for the rest of the program.
pub(crate) fn has_room_for(bytes: usize) -> bool {
    // Without `black_box`, an allocation that is never used may be optimised away.
    black_box(&mut Vec::<u8>::new()).try_reserve_exact(bytes + HEADROOM).is_ok()
}

/// Inserts an entry into a cache. If the cache is full and there is no memory to enlarge it, it is
/// emptied first, since a depth-first search has most use for the newest entries.
pub(crate) fn insert_in_cache<K: Eq + Hash, V>(
    cache: &mut HashMap<K, V, impl BuildHasher>,
    key: K,
    value: V,
) {
    if cache.len() == cache.capacity() {
        // A hash map doubles when it grows, and keeps some slots free besides.
        let bytes = 3 * cache.capacity() * size_of::<(K, V)>();
        let has_room = bytes < SMALL_TABLE || has_room_for(bytes);
        if !has_room || cache.try_reserve(1).is_err() {
            cache.clear();
        }
    }
    cache.insert(key, value);
}

/// Runs `work` on a new thread, unless memory is short or the system refuses one. The thread's
/// result is `None` if it turns out to have too little memory to begin.
pub(crate) fn spawn_helper<'scope, T: Send + 'scope>(
    scope: &'scope Scope<'scope, '_>,
    work: impl FnOnce() -> T + Send + 'scope,
) -> Option<ScopedJoinHandle<'scope, Option<T>>> {
    if !has_room_for(0) {
        return None;
    }
    // The new thread checks again, since the allocator may give it an arena of its own.
    thread::Builder::new().spawn_scoped(scope, || has_room_for(0).then(work)).ok()
}
