//! A word as it is printed, and as a grid spells it.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::{decompose_canonical, is_combining_mark};
use unicode_script::{Script, UnicodeScript};

use crate::canvas::tidy;
use crate::error::{Fault, quote};
use crate::limits;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Word {
    pub text: String,
    /// One for each of its squares.
    pub letters: Vec<char>,
}

impl Word {
    /// `kept` has the capitals that keep their accents in a grid, such as Ñ.
    pub fn new(typed: &str, kept: &str) -> Result<Word, Fault> {
        Word::spell(typed, kept, limits::WORD)
    }

    /// The same for a sentence.
    pub fn message(typed: &str, kept: &str) -> Result<Word, Fault> {
        Word::spell(typed, kept, limits::SHORT_TEXT)
    }

    fn spell(typed: &str, kept: &str, most: usize) -> Result<Word, Fault> {
        let text = String::from_iter(tidy(&typed.replace(['\n', '\r', '\t'], " ")).nfc());
        let refuse = |what: &str, hint| Err(Fault::new(format!("{} {what}", quote(&text)), hint));
        if text.chars().count() > most {
            let what = format!("is longer than the limit of {most} characters");
            return refuse(&what, "shorten it; if it is several words, put commas between them");
        } else if text.contains(char::is_control) {
            return refuse("holds a control character", "take that out");
        }
        let mut letters = Vec::new();
        for capital in capitals(&text) {
            // Elsewhere a mark makes another letter, as in Й, or is a vowel that has no square.
            let script = letters.last().filter(|_| is_combining_mark(capital)).unwrap_or(&capital);
            let has_accents = matches!(
                script.script(),
                Script::Latin | Script::Greek | Script::Cyrillic | Script::Hebrew | Script::Arabic
            );
            if is_combining_mark(capital) && has_accents {
                continue;
            } else if is_combining_mark(capital) && script.is_alphabetic() {
                let what = "has a sign that cannot stand in a square of its own";
                return refuse(what, "a grid needs a script whose letters stand side by side");
            } else if capital.is_alphanumeric() {
                let is_bared = matches!(capital.script(), Script::Latin | Script::Greek);
                letters.push(if is_bared && !kept.contains(capital) {
                    plain(capital)
                } else {
                    capital
                });
            }
        }
        if letters.len() < 2 {
            return refuse("is too short to hide", "a word needs two letters at least");
        }
        Ok(Word { text, letters })
    }

    /// Its letters without their accents.
    pub fn plain(&self) -> String {
        self.letters.iter().copied().map(plain).collect()
    }

    /// How many squares each part of a sentence takes.
    pub fn lengths(&self) -> impl Iterator<Item = usize> {
        let is_letter = |it: &char| it.is_alphanumeric() && !is_combining_mark(*it);
        let length = move |part: &str| capitals(part).into_iter().filter(is_letter).count();
        self.text.split(' ').map(length).filter(|&length| length > 0)
    }
}

fn capitals(text: &str) -> Vec<char> {
    String::from_iter(text.nfkc())
        .replace('ẞ', "ß")
        .to_uppercase()
        .replace('Œ', "OE")
        .nfc()
        .collect()
}

/// A letter without its accents, which a solver's eye passes over.
pub fn plain(letter: char) -> char {
    if letter.is_ascii() {
        return letter;
    }
    let mut parts = Vec::new();
    decompose_canonical(letter, |part| parts.extend((!is_combining_mark(part)).then_some(part)));
    if let [only] = parts[..] { only } else { letter }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_grid_has_capitals_with_only_the_accents_that_its_language_keeps() {
        for (typed, kept, spelt) in [
            ("ice  cream", "", "ICECREAM"),
            ("jack-o’-lantern", "", "JACKOLANTERN"),
            ("Cafe\u{301}", "", "CAFE"),
            ("cœur d’été", "", "COEURDETE"),
            ("Größe", "ÄÖÜ", "GRÖSSE"),
            ("Größe", "", "GROSSE"),
            ("GRÖẞE", "ÄÖÜ", "GRÖSSE"),
            ("pingüino añil", "Ñ", "PINGUINOAÑIL"),
            ("ήλιος", "", "ΗΛΙΟΣ"),
            ("чайка", "", "ЧАЙКА"),
            ("R2-D2", "", "R2D2"),
            ("ﬁsh", "", "FISH"),
            ("10 ㎡", "", "10M2"),
        ] {
            assert_eq!(String::from_iter(Word::new(typed, kept).unwrap().letters), spelt);
        }
        for typed in ["a", "!?", "", "\u{1B}[1mcat", "किताब", &"long ".repeat(13)] {
            assert!(Word::new(typed, "").is_err(), "{typed}");
        }
    }
}
