//! Speaking of a grid's symbols, where they are not digits.

use super::{Lexicon, Swaps};
use crate::puzzle::{Joint, Symbols};

impl Lexicon {
    /// "1 to 9", or whatever else a grid of this size holds.
    pub fn digits(&self, size: u8, symbols: &Symbols) -> String {
        let key = match symbols {
            Symbols::Digits if size > 9 => "digits.lettered",
            Symbols::Digits | Symbols::Numbers => "digits.plain",
            Symbols::Hex if size > 2 => "digits.hex",
            Symbols::Letters if size > 2 => "digits.letters",
            _ => return self.list((1..=size).map(|digit| symbols.sign(digit)), Joint::And),
        };
        self.fill(key, &[("last", &symbols.sign(size))])
    }

    /// A rule or a hint, with the word for these symbols in place of "digit".
    pub fn speaking_of(&self, symbols: &Symbols, text: String) -> String {
        let key = match symbols {
            Symbols::Digits => return text,
            Symbols::Numbers => "grammar.numbers",
            _ => "grammar.symbols",
        };
        Swaps::read(self.get(key)).unwrap_or_default().apply(&text)
    }
}

/// The note on an example names its digits, each by a lone figure.
pub fn in_example(note: &str, symbols: &Symbols) -> String {
    let sign = |letter: char| match letter {
        '1'..='9' => symbols.sign(letter as u8 - b'0'),
        _ => letter.into(),
    };
    note.chars().map(sign).collect()
}
