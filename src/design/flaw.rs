//! Why a design cannot be printed.

use crate::error::Remedy;

/// One reason why a design cannot be printed, and what to change.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Flaw {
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

impl Flaw {
    pub fn new(key: &str, cause: impl Into<String>, hint: impl Into<String>) -> Flaw {
        let (key, cause, hint) = (key.into(), cause.into(), hint.into());
        Flaw { key, section: None, cause, hint, room: None, remedies: Box::default() }
    }

    /// Offers to give a dotted key a value or, with `None`, to take it out.
    pub fn or(self, key: &str, value: Option<&str>) -> Flaw {
        let remedies = self.remedies.into_iter().chain([Remedy::default().with(key, value)]);
        Flaw { remedies: remedies.collect(), ..self }
    }

    /// Grids are crowded, and at most `fewer` would have room. `otherwise` is the hint if none would.
    pub fn crowded(key: &str, cause: String, fewer: Option<usize>, otherwise: &str) -> Flaw {
        let hint =
            fewer.map_or(otherwise.into(), |count| format!("`per_page = {count}` would make room"));
        Flaw { room: Some(fewer.map_or(Room::None, Room::For)), ..Flaw::new(key, cause, hint) }
    }

    /// A text is too long for the page that it must fit on.
    pub fn overflow(key: &str, what: &str) -> Flaw {
        Flaw::new(
            key,
            format!("{what} does not fit on one page"),
            "shorten it, or use larger paper",
        )
    }

    pub fn in_section(self, section: usize) -> Flaw {
        Flaw { section: Some(section), ..self }
    }
}

impl From<Flaw> for Vec<Flaw> {
    fn from(flaw: Flaw) -> Vec<Flaw> {
        vec![flaw]
    }
}

/// Fails if there are any flaws.
pub fn refuse(flaws: Vec<Flaw>) -> Result<(), Vec<Flaw>> {
    if flaws.is_empty() { Ok(()) } else { Err(flaws) }
}
