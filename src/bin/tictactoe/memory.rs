//! Ends the program with a message when memory runs out, where Rust would abort.
//!
//! Stable Rust has no hook for that but the allocator, so this is the project's only `unsafe`.
#![expect(unsafe_code)]

use std::alloc::{GlobalAlloc, Layout, System};
use std::process;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};

use noughts_words::{Lang, say};

use crate::{output, tui};

static MESSAGE: OnceLock<String> = OnceLock::new();

/// The message is made now, since there will be no memory for it then.
pub fn prepare(lang: Lang) {
    MESSAGE.get_or_init(|| say!(lang, "out-of-memory"));
}

struct Explaining;

#[global_allocator]
static ALLOCATOR: Explaining = Explaining;

// SAFETY: each call goes to the system's allocator as it came, and its answer comes back unchanged.
unsafe impl GlobalAlloc for Explaining {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        granted(unsafe { System.alloc(layout) })
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        granted(unsafe { System.alloc_zeroed(layout) })
    }

    unsafe fn realloc(&self, old: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        granted(unsafe { System.realloc(old, layout, size) })
    }

    unsafe fn dealloc(&self, old: *mut u8, layout: Layout) {
        unsafe { System.dealloc(old, layout) }
    }
}

fn granted(memory: *mut u8) -> *mut u8 {
    static IS_ENDING: AtomicBool = AtomicBool::new(false);
    if !memory.is_null() || noughts_game::memory::is_optional() {
        return memory;
    }
    // Putting the terminal back may ask for memory too.
    if !IS_ENDING.swap(true, Ordering::Relaxed) {
        tui::restore();
    }
    output::print_stderr(MESSAGE.get().map_or("Out of memory.", String::as_str));
    process::exit(1)
}
