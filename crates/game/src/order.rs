//! The one sort for places that are not pressed for speed.

/// Equal items keep their order. Each type of key brings its own copy of the sorting code, some
/// kilobytes of the page, so every key is a number.
pub(crate) fn sort_by<T>(items: &mut [T], key: impl FnMut(&T) -> i64) {
    items.sort_by_cached_key(key);
}
