//! Messages for the user. A file's name or an argument stays text, and never steers the terminal.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;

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
