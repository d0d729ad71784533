//! Why a design cannot be printed.

use crate::spec::design::{INCH, MM};

/// One reason why a design cannot be printed, and what to change.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Fault {
    /// The dotted spec key to blame, such as `page.per_page`. The spec may not have set it.
    pub key: String,
    /// The section that the key is in, from 0.
    pub section: Option<usize>,
    pub cause: String,
    pub hint: String,
}

impl Fault {
    pub(super) fn new(key: &str, cause: impl Into<String>, hint: impl Into<String>) -> Fault {
        Fault { key: key.into(), section: None, cause: cause.into(), hint: hint.into() }
    }

    pub(super) fn in_section(self, section: usize) -> Fault {
        Fault { section: Some(section), ..self }
    }
}

impl From<Fault> for Vec<Fault> {
    fn from(fault: Fault) -> Vec<Fault> {
        vec![fault]
    }
}

/// Fails if there are any faults.
pub(super) fn refuse(faults: Vec<Fault>) -> Result<(), Vec<Fault>> {
    if faults.is_empty() { Ok(()) } else { Err(faults) }
}

/// A length for a message. It is rounded down, so that a near miss never reads as enough.
pub(super) fn millimetres(length: f32) -> String {
    format!("{:.1} mm", (length.max(0.0) / MM * 10.0 + 0.001).floor() / 10.0)
}

/// A least length for a message, rounded up for the same reason.
pub(super) fn least_millimetres(length: f32) -> String {
    format!("{:.1} mm", (length / MM * 10.0 - 0.001).ceil() / 10.0)
}

/// A length in inches for a message, without the unit.
pub(super) fn inches(length: f32) -> f32 {
    (length / INCH * 1000.0).round() / 1000.0
}
