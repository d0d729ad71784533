//! The generator's refusals and failures, as the library reports them.

use super::{GenerateError, NotOffered};
use crate::error::{Error, Fault};

impl Error {
    pub(crate) fn ungenerated(error: GenerateError) -> Error {
        Error::work(Fault::new(error.to_string(), "try another seed, level or option"))
    }
}

impl From<NotOffered> for Fault {
    fn from(refusal: NotOffered) -> Fault {
        Fault::new(refusal.cause, refusal.hint)
    }
}

impl From<NotOffered> for Error {
    fn from(refusal: NotOffered) -> Error {
        Fault::from(refusal).into()
    }
}
