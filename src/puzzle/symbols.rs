//! What is printed for a puzzle's digits. It never changes the puzzle, or its record.

use arrayvec::ArrayString;
use unicode_normalization::char::is_combining_mark;

use super::{Genre, symbol};
use crate::canvas::{Face, Mark, SILHOUETTES};
use crate::error::{Fault, quote};
use crate::motifs::Motif;
use crate::names::{fold, nearest};

/// Signs with spaces between them. It has room for sixteen letters of any script.
type Signs = ArrayString<160>;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Symbols {
    /// 1 to 9, and then A to G.
    #[default]
    Digits,
    /// 1 to 16.
    Numbers,
    /// 0 to 9 and A to F.
    Hex,
    Letters,
    Shapes,
    /// A white one and a black one.
    Circles,
    Word(Signs),
    /// Those of a built-in set are more than any grid needs, which takes the first.
    Pictures {
        signs: Signs,
        is_set: bool,
    },
}

pub const SYMBOL_SETS: [(&str, Symbols); 7] = [
    ("letters", Symbols::Letters),
    ("shapes", Symbols::Shapes),
    ("circles", Symbols::Circles),
    ("numbers", Symbols::Numbers),
    ("hex", Symbols::Hex),
    ("hexadecimal", Symbols::Hex),
    ("digits", Symbols::Digits),
];

impl Symbols {
    /// From a grid to the row that shows its symbols, in squares.
    pub const LEGEND_GAP: f32 = 0.25;

    /// A set by its name, or else the letters of a word, which may have spaces or commas between them.
    pub fn read(typed: &str) -> Result<Symbols, Fault> {
        if let Some(&(_, named)) = SYMBOL_SETS.iter().find(|(name, _)| *name == fold(typed)) {
            return Ok(named);
        }
        let mut letters: Vec<String> = Vec::new();
        for sign in typed.chars().filter(|&sign| !sign.is_whitespace() && sign != ',') {
            match letters.last_mut().filter(|_| is_combining_mark(sign) || sign == '\u{200D}') {
                Some(letter) => letter.push(sign),
                None => letters.push(sign.into()),
            }
        }
        let is_repeat = |(at, letter): &(usize, &String)| {
            letters[..*at].iter().any(|earlier| earlier.to_lowercase() == letter.to_lowercase())
        };
        let cause =
            match (letters.iter().enumerate().find(is_repeat), Signs::from(&letters.join(" "))) {
                (Some((_, letter)), _) => format!("{} has {} twice", quote(typed), quote(letter)),
                (_, Ok(signs)) if !signs.is_empty() && !signs.contains(Mark::is) => {
                    return Ok(Symbols::Word(signs));
                }
                _ => format!("{} cannot be a grid's symbols", quote(typed)),
            };
        Err(Fault::new(cause, Symbols::advice(typed, "a word of different letters")))
    }

    /// The pictures at these places among the fonts', of which there are at most sixteen.
    pub fn pictures(places: impl IntoIterator<Item = usize>, is_set: bool) -> Symbols {
        let marks = places.into_iter().map(|place| Mark::Picture(place).character().into());
        Symbols::Pictures {
            signs: Signs::from(&marks.collect::<Vec<String>>().join(" ")).unwrap_or_default(),
            is_set,
        }
    }

    /// These for a grid that teaches, which may be smaller or have other rules; or else digits.
    pub fn lent_to(self, genre: &dyn Genre, size: u8) -> Symbols {
        let suit = usize::from(size) <= self.count() && genre.need_of_numbers().is_none();
        if suit && (self.have_legend() || size > 9) { self } else { Symbols::Digits }
    }

    pub fn advice(typed: &str, word: &str) -> String {
        match nearest(typed, SYMBOL_SETS.map(|(name, _)| name).into_iter().chain(Motif::sets())) {
            Some(name) => format!("did you mean `{name}`?"),
            None => {
                format!(
                    "give {word}, a list of image files, a set of pictures such as animals, or letters, shapes, circles, numbers or hex"
                )
            }
        }
    }

    pub fn count(&self) -> usize {
        match self {
            Symbols::Word(signs) | Symbols::Pictures { signs, .. } => signs.split(' ').count(),
            Symbols::Circles => 2,
            _ => SILHOUETTES,
        }
    }

    /// Whether a reader knows what each is worth.
    pub fn are_numbers(&self) -> bool {
        matches!(self, Symbols::Digits | Symbols::Numbers)
    }

    /// Whether a solver must be shown which there are.
    pub fn have_legend(&self) -> bool {
        !self.are_numbers() && *self != Symbols::Hex
    }

    /// What stands for a digit, in a sentence or in a grid.
    pub fn sign(&self, digit: u8) -> String {
        let place = usize::from(digit.saturating_sub(1));
        match self {
            Symbols::Digits => symbol(digit).into(),
            Symbols::Numbers => digit.to_string(),
            Symbols::Hex => format!("{place:X}"),
            Symbols::Letters => char::from(b'A' + place as u8).into(),
            Symbols::Shapes => Mark::Solid(place).character().into(),
            Symbols::Circles => {
                if digit == 1 { Mark::Hollow(0) } else { Mark::Solid(0) }.character().into()
            }
            Symbols::Word(signs) | Symbols::Pictures { signs, .. } => {
                signs.split(' ').nth(place).unwrap_or_default().into()
            }
        }
    }

    /// The same for a square that a solver fills, where it differs: a shape is then an outline.
    pub fn found_sign(&self, digit: u8) -> String {
        match self {
            Symbols::Shapes => Mark::Hollow(usize::from(digit - 1)).character().into(),
            _ => self.sign(digit),
        }
    }

    /// Letters are in the font of the text, which the user can choose for their script.
    pub fn face(&self, is_bold: bool) -> Face {
        match (matches!(self, Symbols::Letters | Symbols::Word(_)), is_bold) {
            (true, true) => Face::BoldText,
            (true, false) => Face::Text,
            (false, true) => Face::BoldDigits,
            (false, false) => Face::Digits,
        }
    }

    /// What makes a shape or a picture fit the place of a pencilled figure, and the ring round it.
    pub fn pencil_scale(&self) -> f32 {
        match self {
            Symbols::Shapes => 0.72,
            Symbols::Pictures { .. } => 0.6,
            _ => 1.0,
        }
    }

    /// The room that their legend takes under a puzzle, in squares.
    pub fn legend_height(&self) -> f32 {
        let row = if matches!(self, Symbols::Pictures { .. }) { 1.35 } else { 0.85 };
        (Symbols::LEGEND_GAP + row) * f32::from(self.have_legend())
    }

    /// How much larger than a digit's the smallest legible square is.
    pub fn breadth(&self) -> f32 {
        match self {
            Symbols::Shapes | Symbols::Numbers => 1.1,
            Symbols::Pictures { .. } => 1.25,
            _ => 1.0,
        }
    }
}
