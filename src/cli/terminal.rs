//! Standard output, and messages for the user.
//!
//! All of it goes through [`lines`], so no title, name or argument can steer the terminal.

use std::fmt::Display;
use std::io::{self, Write};
use std::ops::ControlFlow;
use std::path::Path;
use std::str::FromStr;

pub use puzzlebook::printable;

use super::Failure;

/// Tells the user something. Unlike `eprintln!`, it does not panic if nobody is listening.
pub fn say(message: impl Display) {
    let _ = writeln!(io::stderr(), "{}", lines(&message.to_string()));
}

/// Even a quiet run tells these.
pub fn warn(warnings: &[puzzlebook::Fault]) {
    warnings.iter().for_each(|warning| say(warning.to_warning()));
}

/// A path on one line.
pub fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

fn lines(text: &str) -> String {
    Vec::from_iter(text.split('\n').map(printable)).join("\n")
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
    let (mut out, text) = (io::stdout().lock(), lines(&String::from_utf8_lossy(text.as_ref())));
    printed(out.write_all(text.as_bytes()).and_then(|()| out.flush()))
}

/// Prints a line at once, and breaks if that fails.
pub fn stream(line: String) -> ControlFlow<io::Error> {
    match io::stdout().write_all((lines(&line) + "\n").as_bytes()) {
        Ok(()) => ControlFlow::Continue(()),
        Err(error) => ControlFlow::Break(error),
    }
}

/// Reads an argument as a spec would, with a message that fits into clap's.
pub fn parse<T: FromStr<Err = puzzlebook::Error>>(typed: &str) -> Result<T, String> {
    typed.parse().map_err(|error| one_line(&error))
}

pub fn one_line(error: &puzzlebook::Error) -> String {
    error.faults()[0].to_string()
}

/// A path as it is typed in a command.
pub fn argument(path: &Path) -> String {
    let name = shown(path);
    if name.contains(' ') { format!("\"{name}\"") } else { name }
}

/// `1 puzzle`, `2 puzzles`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

pub fn json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("reports hold only text, whole numbers and lists")
}
