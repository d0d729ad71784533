//! Captions and file names in which a puzzle's number, date, variant and level are filled in.

use crate::names::{fold, list};

/// What a name in braces stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Number,
    Date,
    Variant,
    Level,
    Size,
    /// Puzzle or answer.
    Side,
}

const FIELDS: [(&str, Field); 6] = [
    ("number", Field::Number),
    ("date", Field::Date),
    ("variant", Field::Variant),
    ("level", Field::Level),
    ("size", Field::Size),
    ("side", Field::Side),
];

/// Pieces of text, each with any field that follows it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pattern(Vec<(String, Option<Field>)>);

impl Pattern {
    /// Braces round anything but the name of a field are text like any other.
    pub fn read(typed: &str) -> Pattern {
        let pieces = typed.split_inclusive('}').map(|part| {
            let named = part.strip_suffix('}').and_then(|part| part.rsplit_once('{'));
            let known = named.and_then(|(text, name)| {
                Some((text, FIELDS.iter().find(|field| field.0 == fold(name))?.1))
            });
            known.map_or((part.into(), None), |(text, field)| (text.into(), Some(field)))
        });
        Pattern(pieces.collect())
    }

    pub fn literal(text: &str) -> Pattern {
        Pattern(vec![(text.into(), None)])
    }

    /// Every field, for a message.
    pub fn fields() -> String {
        list(FIELDS.map(|(name, _)| format!("{{{name}}}")), "and")
    }

    pub fn has(&self, field: Field) -> bool {
        self.0.iter().any(|piece| piece.1 == Some(field))
    }

    /// What it has besides its fields.
    pub fn text(&self) -> String {
        self.fill(|_| String::new())
    }

    pub fn fill(&self, value: impl Fn(Field) -> String) -> String {
        self.0
            .iter()
            .flat_map(|(text, field)| [Some(text.clone()), field.map(&value)])
            .flatten()
            .collect()
    }
}
