//! Memory that a search would like, but can do without.

use std::cell::Cell;
use std::collections::TryReserveError;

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
