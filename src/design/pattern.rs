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

#[derive(Clone, Debug, PartialEq, Eq)]
enum Piece {
    Text(String),
    Field(Field),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pattern(Vec<Piece>);

impl Pattern {
    /// Braces round anything but the name of a field are text like any other.
    pub fn read(typed: &str) -> Pattern {
        let mut pieces = Vec::new();
        for part in typed.split_inclusive('}') {
            let named = part.strip_suffix('}').and_then(|part| part.rsplit_once('{'));
            let known = named.and_then(|(text, name)| {
                Some((text, FIELDS.iter().find(|field| field.0 == fold(name))?.1))
            });
            match known {
                Some((text, field)) => {
                    pieces.extend([Piece::Text(text.into()), Piece::Field(field)])
                }
                None => pieces.push(Piece::Text(part.into())),
            }
        }
        Pattern(pieces)
    }

    pub fn literal(text: &str) -> Pattern {
        Pattern(vec![Piece::Text(text.into())])
    }

    /// Every field, for a message.
    pub fn fields() -> String {
        list(FIELDS.map(|(name, _)| format!("{{{name}}}")), "and")
    }

    pub fn has(&self, field: Field) -> bool {
        self.0.contains(&Piece::Field(field))
    }

    /// What it has besides its fields.
    pub fn text(&self) -> String {
        self.fill(|_| String::new())
    }

    pub fn fill(&self, value: impl Fn(Field) -> String) -> String {
        let filled = self.0.iter().map(|piece| match piece {
            Piece::Text(text) => text.clone(),
            Piece::Field(field) => value(*field),
        });
        filled.collect()
    }
}
