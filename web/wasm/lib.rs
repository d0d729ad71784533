//! The studio's engine as WebAssembly, for `worker.js`.
//!
//! One buffer holds the request and then the response, so no pointer is followed here. The only
//! `unsafe` is in the names of what is exported and imported, which is why this is its own crate.

#[path = "../../src/studio/mod.rs"]
mod studio;

use std::cell::RefCell;

use puzzlebook::Workers;
use studio::Studio;

#[link(wasm_import_module = "studio")]
unsafe extern "C" {
    safe fn progress(done: usize, total: usize);
    safe fn is_cancelled() -> bool;
}

thread_local! {
    static BUFFER: RefCell<Vec<u8>> = RefCell::default();
    static STUDIO: RefCell<Studio> = RefCell::default();
    /// A thread can join only one pool, so these serve every request.
    static WORKERS: Workers = Workers::new(1)
        .expect("this thread is in no other pool")
        .with_progress(|done, total| progress(done, total))
        .with_cancel(|| is_cancelled());
}

/// Makes room for a request.
#[unsafe(no_mangle)]
pub extern "C" fn reserve(length: usize) {
    BUFFER.set(vec![0; length]);
}

/// Where the buffer is.
#[unsafe(no_mangle)]
pub extern "C" fn address() -> *mut u8 {
    BUFFER.with_borrow_mut(|buffer| buffer.as_mut_ptr())
}

/// Replaces the request with its response, and tells the length of that.
#[unsafe(no_mangle)]
pub extern "C" fn respond() -> usize {
    let request = BUFFER.take();
    let response =
        WORKERS.with(|workers| STUDIO.with_borrow_mut(|it| it.respond(&request, workers)));
    let length = response.len();
    BUFFER.set(response);
    length
}
