//! What there is to say of a puzzle, in no language yet. The narrator puts it into words.

use std::borrow::Cow;

use super::Square;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Phrase {
    /// A key of the wording, and the values of its placeholders. Without a figure, a key under
    /// `lessons` gives way to its namesake under `steps`. Beside one, `steps` says nothing.
    Text(Cow<'static, str>, Vec<(&'static str, Phrase)>),
    Square(Square),
    Digit(u8),
    /// All those up to this one.
    Digits(u8),
    Number(i64),
    /// Text that is printed as it is, in any language.
    Word(String),
    Technique(&'static str),
    List(Vec<Phrase>, Joint),
    /// Terms with a sign between them.
    Terms(Vec<Phrase>, &'static str),
    /// Under a figure, no line breaks within it.
    Unbroken(Box<Phrase>),
    /// The first beside a figure, and the second without one.
    Either(Box<[Phrase; 2]>),
    /// The first where the candidates can be seen, in a figure or on a board, and the second where not.
    Listed(Box<[Phrase; 2]>),
}

/// What stands between the last two items of a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Joint {
    And,
    Or,
    /// After a "no".
    Nor,
    Comma,
    /// Between all its items, which may have commas of their own.
    Semicolon,
}

/// `say!("lessons.is", square, digit = 5)`. A name alone stands for the variable of that name.
macro_rules! say {
    ($key:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::puzzle::Phrase::Text(
            $key.into(),
            vec![$((stringify!($name), $crate::puzzle::say!(@ $name $($value)?).into())),*],
        )
    };
    (@ $name:ident) => { $name };
    (@ $name:ident $value:expr) => { $value };
}
pub(crate) use say;

fn all(items: impl IntoIterator<Item = impl Into<Phrase>>) -> Vec<Phrase> {
    items.into_iter().map(Into::into).collect()
}

impl Joint {
    pub fn of(self, items: impl IntoIterator<Item = impl Into<Phrase>>) -> Phrase {
        Phrase::List(all(items), self)
    }
}

impl Phrase {
    pub const NOTHING: Phrase = Phrase::List(Vec::new(), Joint::And);

    pub fn terms(sign: &'static str, terms: impl IntoIterator<Item = impl Into<Phrase>>) -> Phrase {
        Phrase::Terms(all(terms), sign)
    }

    /// That a square holds a digit, or does not.
    pub fn claim(is_so: bool, (square, digit): (Square, u8)) -> Phrase {
        say!(if is_so { "lessons.is" } else { "lessons.is-not" }, square, digit).unbroken()
    }

    /// The move that fills a square.
    pub fn writing(square: Square, digit: u8) -> Phrase {
        say!("lessons.so", results = Phrase::claim(true, (square, digit)), square, digit)
    }

    /// A straight run of squares, by its ends.
    pub fn run(squares: &[Square]) -> Phrase {
        match *squares {
            [first, .., last] => say!("name.run", first, last),
            _ => squares.into(),
        }
    }

    pub fn unbroken(self) -> Phrase {
        Phrase::Unbroken(self.into())
    }

    /// This beside a figure, and the other where there is none.
    pub fn or_alone(self, other: Phrase) -> Phrase {
        Phrase::Either([self, other].into())
    }

    /// This where the candidates can be seen, and the other where they must be listed.
    pub fn or_listed(self, other: Phrase) -> Phrase {
        Phrase::Listed([self, other].into())
    }

    /// Roughly its words without a figure, so that the shorter of two can be chosen for every language.
    pub fn length(&self) -> usize {
        match self {
            Phrase::Text(_, values) => 2 + values.iter().map(|it| it.1.length()).sum::<usize>(),
            Phrase::List(items, _) => items.iter().map(Phrase::length).sum(),
            Phrase::Unbroken(phrase) => phrase.length(),
            Phrase::Either(both) | Phrase::Listed(both) => both[1].length(),
            _ => 1,
        }
    }
}

macro_rules! phrases {
    ($($from:ty => $phrase:expr,)*) => {$(
        impl From<$from> for Phrase {
            fn from(value: $from) -> Phrase {
                $phrase(value)
            }
        }
    )*};
}

phrases! {
    Square => Phrase::Square,
    &[Square] => |squares: &[Square]| Joint::And.of(squares.iter().copied()),
    u8 => Phrase::Digit,
    i64 => Phrase::Number,
    u32 => |number| Phrase::Number(i64::from(number)),
    u64 => |number| Phrase::Number(number as i64),
    usize => |number| Phrase::Number(number as i64),
}
