//! Memory that a search would like, but can do without.

use std::cell::Cell;
use std::collections::TryReserveError;
use std::hint::black_box;

const HEADROOM: usize = 8 << 20;

thread_local! {
    static IS_OPTIONAL: Cell<bool> = const { Cell::new(false) };
}

/// Whether this thread carries on if the memory that it is asking for is refused.
pub fn is_optional() -> bool {
    IS_OPTIONAL.get()
}

pub(crate) fn is_granted(reserve: impl FnOnce() -> Result<(), TryReserveError>) -> bool {
    IS_OPTIONAL.set(true);
    let reserved = reserve();
    IS_OPTIONAL.set(false);
    reserved.is_ok()
}

/// Whether this thread could still get the memory that it cannot do without.
pub(crate) fn has_headroom() -> bool {
    // Without `black_box`, an allocation that is never used may be optimised away.
    is_granted(|| black_box(&mut Vec::<u8>::new()).try_reserve_exact(HEADROOM))
}
