//! How a command ends early, and with which exit status.

use std::fmt::Display;

use puzzlebook::{Error, ErrorKind, NotOffered, printable};

const WORK_FAILED: u8 = 1;
const BAD_INPUT: u8 = 2;
/// What shells report for a command that Ctrl-C ended.
const INTERRUPTED: u8 = 130;

#[derive(Debug)]
pub struct Failure {
    pub status: u8,
    pub message: Option<String>,
}

impl Failure {
    pub fn input(cause: impl Display, hint: impl Display) -> Failure {
        Failure::with_hint(BAD_INPUT, cause, hint)
    }

    pub fn work(cause: impl Display, hint: impl Display) -> Failure {
        Failure::with_hint(WORK_FAILED, cause, hint)
    }

    /// For work whose output has already said what is wrong.
    pub fn already_told() -> Failure {
        Failure { status: WORK_FAILED, message: None }
    }

    pub fn interrupted() -> Failure {
        Failure { status: INTERRUPTED, message: Some("Interrupted; no file was changed.".into()) }
    }

    pub fn exit_interrupted() -> ! {
        std::process::exit(INTERRUPTED.into())
    }

    /// What went wrong, without the hint for the command line.
    pub fn cause(&self) -> &str {
        let first = self.message.iter().flat_map(|message| message.lines()).next();
        first.unwrap_or_default().trim_start_matches("error: ")
    }

    fn with_hint(status: u8, cause: impl Display, hint: impl Display) -> Failure {
        let (cause, hint) = (printable(&cause.to_string()), printable(&hint.to_string()));
        Failure { status, message: Some(format!("error: {cause}\n  = hint: {hint}")) }
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Failure {
        let status = if error.kind() == ErrorKind::Input { BAD_INPUT } else { WORK_FAILED };
        Failure { status, message: Some(error.to_string()) }
    }
}

impl From<NotOffered> for Failure {
    fn from(refusal: NotOffered) -> Failure {
        Error::from(refusal).into()
    }
}
