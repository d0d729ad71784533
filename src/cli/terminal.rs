//! Standard output, and messages for the user.
//!
//! A file's name or an argument stays text, and never steers the terminal.

use std::fmt::Display;
use std::io::{self, Write};
use std::ops::ControlFlow;
use std::path::Path;

use super::Failure;

/// Tells the user something. Unlike `eprintln!`, it does not panic if nobody is listening.
pub fn say(message: impl Display) {
    let lines: Vec<String> = message.to_string().split('\n').map(printable).collect();
    let _ = writeln!(io::stderr(), "{}", lines.join("\n"));
}

/// Even a quiet run tells these.
pub fn warn(warnings: &[puzzlebook::Fault]) {
    warnings.iter().for_each(|warning| say(warning.to_warning()));
}

/// A path on one line.
pub fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

pub fn printable(text: &str) -> String {
    let shown = |c: char| if c.is_control() { c.escape_default().to_string() } else { c.into() };
    text.chars().map(shown).collect()
}

/// The outcome of writing to standard output. A reader that has had enough, like `head`, is no fault.
pub fn printed(outcome: io::Result<()>) -> Result<(), Failure> {
    match outcome {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(Failure::work(
            format!("cannot write to standard output: {error}"),
            "check that the disk has room",
        )),
        _ => Ok(()),
    }
}

/// Writes a command's whole output.
pub fn print(text: impl AsRef<[u8]>) -> Result<(), Failure> {
    let mut out = io::stdout().lock();
    printed(out.write_all(text.as_ref()).and_then(|()| out.flush()))
}

/// Prints a line at once, and breaks if that fails.
pub fn stream(mut line: String) -> ControlFlow<io::Error> {
    line.push('\n');
    match io::stdout().write_all(line.as_bytes()) {
        Ok(()) => ControlFlow::Continue(()),
        Err(error) => ControlFlow::Break(error),
    }
}
