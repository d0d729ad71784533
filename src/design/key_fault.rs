//! Why a design cannot be printed.

use crate::error::Remedy;

/// One reason why a design cannot be printed, and what to change.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct KeyFault {
    /// The dotted spec key to blame, such as `page.per_page`. The spec may not have set it.
    pub key: String,
    /// The section that the key is in, from 0.
    pub section: Option<usize>,
    pub cause: String,
    pub hint: String,
    /// Present if the flaw is that grids are crowded.
    pub room: Option<Room>,
    pub remedies: Box<[Remedy]>,
}

/// How many grids a crowded page could hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Room {
    For(usize),
    None,
}

impl KeyFault {
    pub fn new(key: &str, cause: impl Into<String>, hint: impl Into<String>) -> KeyFault {
        let (key, cause, hint) = (key.into(), cause.into(), hint.into());
        KeyFault { key, section: None, cause, hint, room: None, remedies: Box::default() }
    }

    /// Offers to give a dotted key a value or, with `None`, to take it out.
    pub fn or(self, key: &str, value: Option<&str>) -> KeyFault {
        let remedies = self.remedies.into_iter().chain([Remedy::default().with(key, value)]);
        KeyFault { remedies: remedies.collect(), ..self }
    }

    /// Grids are crowded, and at most `fewer` would have room. `otherwise` is the hint if none would.
    pub fn crowded(key: &str, cause: String, fewer: Option<usize>, otherwise: &str) -> KeyFault {
        let hint =
            fewer.map_or(otherwise.into(), |count| format!("`per_page = {count}` would make room"));
        KeyFault {
            room: Some(fewer.map_or(Room::None, Room::For)),
            ..KeyFault::new(key, cause, hint)
        }
    }

    /// A text is too long for the page that it must fit on.
    pub fn overflow(key: &str, what: &str) -> KeyFault {
        KeyFault::new(
            key,
            format!("{what} does not fit on one page"),
            "shorten it, or use larger paper",
        )
    }

    pub fn in_section(self, section: usize) -> KeyFault {
        KeyFault { section: Some(section), ..self }
    }
}

impl From<KeyFault> for Vec<KeyFault> {
    fn from(flaw: KeyFault) -> Vec<KeyFault> {
        vec![flaw]
    }
}

/// Fails if there are any flaws.
pub fn refuse(flaws: Vec<KeyFault>) -> Result<(), Vec<KeyFault>> {
    if flaws.is_empty() { Ok(()) } else { Err(flaws) }
}
