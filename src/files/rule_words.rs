//! The words by which a title, a heading or a setter's text tells of a rule.

use crate::error::{Fault, quote};
use crate::genres::Variant;

/// Phrases, and parts of the names of the rules that they may be about.
type Telltale = (&'static [&'static str], &'static [&'static str]);

const PHRASES: [Telltale; 17] = [
    (&["killer"], &["killer"]),
    (&["cage"], &["killer", "calcudoku"]),
    (&["calcudoku", "kenken", "mathdoku"], &["calcudoku"]),
    (&["jigsaw", "irregular", "squiggly", "nonomino"], &["jigsaw"]),
    (
        &["diagonal", "diagonale", "diagonalen", "sudoku x", "sudokux", "x sudoku", "type x"],
        &["diagonal", "little-killer", "anti-king"],
    ),
    (&["windoku", "hyper", "hypersudoku"], &["windoku"]),
    (&["anti knight", "antiknight", "knight s move", "knights move"], &["anti-knight"]),
    (&["anti king", "antiking", "king s move", "kings move"], &["anti-king"]),
    (&["thermo", "thermometer"], &["thermo"]),
    (&["arrow"], &["arrow", "little-killer", "greater-than", "futoshiki", "skyscrapers"]),
    (&["futoshiki", "inequality", "inequalities"], &["futoshiki", "greater-than"]),
    // One skyscraper is a technique.
    (&["skyscrapers"], &["skyscrapers"]),
    (&["consecutive", "nonconsecutive", "kropki"], &["consecutive", "kropki", "renban"]),
    (&["sandwich"], &["sandwich"]),
    (&["renban"], &["renban"]),
    (&["whisper"], &["whispers"]),
    (&["palindrome", "disjoint group", "kakuro", "suguru", "str8ts"], &[]),
];

/// Any variant's rules may have these, but a grid of givens has no use for them.
const OF_CLUES: [Telltale; 3] = [
    (&["region"], &["jigsaw", "windoku"]),
    (&["adjacent", "neighbour", "neighbor"], &["anti-king", "non-consecutive"]),
    (&["sum", "add up", "greater than", "less than", "odd even", "latin square"], &[]),
];

#[derive(Clone, Copy, PartialEq)]
pub struct Mention {
    phrase: &'static str,
    rules: &'static [&'static str],
}

impl Mention {
    /// Those in the rules of a puzzle that may be of any variant.
    pub fn in_rules(text: &str) -> Vec<Mention> {
        Mention::find(text, PHRASES.iter())
    }

    /// Those in the text beside a bare grid.
    pub fn beside_grid(text: &str) -> Vec<Mention> {
        Mention::find(text, PHRASES.iter().chain(&OF_CLUES))
    }

    fn find(text: &str, table: impl Iterator<Item = &'static Telltale>) -> Vec<Mention> {
        if !text.contains(char::is_alphabetic) {
            return Vec::new();
        }
        let text = text.to_lowercase();
        let words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
        let words = Vec::from_iter(words);
        // Only where it stands alone is the letter a rule.
        let words = if words == ["x"] { vec!["sudoku", "x"] } else { words };
        let has = |phrase: &&str| {
            let is_it =
                |(own, word): (&str, &&str)| matches!(word.strip_prefix(own), Some("" | "s"));
            let length = phrase.split(' ').count();
            words.windows(length).any(|words| phrase.split(' ').zip(words).all(is_it))
        };
        let mention = |&(phrases, rules): &Telltale| {
            Some(Mention { phrase: phrases.iter().copied().find(has)?, rules })
        };
        table.filter_map(mention).collect()
    }

    pub fn is(self, phrase: &str) -> bool {
        self.phrase == phrase
    }

    pub fn fits(self, rules: Variant) -> bool {
        self.rules.iter().any(|part| rules.name().contains(part))
    }

    /// For a text, such as "this line", that has it though its puzzle has other rules.
    pub fn fault(self, text: &str, rules: Variant, hint: &str) -> Fault {
        let phrase = quote(self.phrase);
        Fault::new(format!("{text} says {phrase}, but the puzzle would be read as {rules}"), hint)
    }
}
