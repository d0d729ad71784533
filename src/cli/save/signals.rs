//! Putting off Ctrl-C while there are temporary files to take away.

use std::sync::Once;
use std::sync::atomic::{AtomicBool, Ordering};

use crate::cli::Failure;

static INTERRUPTED: AtomicBool = AtomicBool::new(false);
static IS_HOLDING: AtomicBool = AtomicBool::new(false);

pub fn is_interrupted() -> bool {
    INTERRUPTED.load(Ordering::Relaxed)
}

/// From now on, signals that would end the process let it tidy up first. Until something is
/// written there is nothing to tidy, and they end it at once.
pub fn hold_signals() {
    static HANDLER: Once = Once::new();
    // Without these, the worst that can happen is a stray temporary file.
    let handler = || {
        INTERRUPTED.store(true, Ordering::SeqCst);
        if !IS_HOLDING.load(Ordering::SeqCst) {
            Failure::exit_interrupted();
        }
    };
    IS_HOLDING.store(true, Ordering::SeqCst);
    HANDLER.call_once(|| drop(ctrlc::set_handler(handler)));
    #[cfg(unix)]
    {
        use nix::sys::signal::{SigSet, Signal};
        // A limit on file size then fails the write, as a full disk does.
        let _ = SigSet::from(Signal::SIGXFSZ).thread_block();
    }
}

/// For a command that goes on after it has written: signals end it at once again.
pub fn release_signals() {
    IS_HOLDING.store(false, Ordering::SeqCst);
    if INTERRUPTED.load(Ordering::SeqCst) {
        Failure::exit_interrupted();
    }
}
