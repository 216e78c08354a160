//! Ends the program on Ctrl-C without leaving an LLVM process or a temporary file behind.

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::iterator::Signals;

/// Call it once. The program still dies of the signal, so that a shell's loop stops too.
pub(super) fn clean_up_on_signals() -> std::io::Result<()> {
    let mut signals = Signals::new([SIGINT, SIGTERM])?;
    std::thread::Builder::new().spawn(move || {
        if let Some(signal) = signals.forever().next() {
            crate::llvm::stop_all();
            crate::files::stop_writing();
            let _ = signal_hook::low_level::emulate_default_handler(signal);
        }
    })?;
    Ok(())
}
