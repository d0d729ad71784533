//! One line or cell: its bullets, its label, and the words in it.

use unicode_normalization::UnicodeNormalization;

use crate::canvas::tidy;
use crate::names::fold;

/// Some text, and the line that it is on.
pub type Item = (usize, String);

/// What parts the words of one line.
pub const SEPARATORS: [char; 5] = [',', ';', '，', '、', '،'];

/// What a heading or a label says that the text after it is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Label {
    Title,
    Words,
    Message,
}

const LABELS: [(Label, &str); 3] = [
    (
        Label::Title,
        "title theme topic category puzzle titel thema rätsel título tema titre thème grille",
    ),
    (Label::Words, "word words wordlist wort wörter palabra palabras mot mots"),
    (
        Label::Message,
        "message hiddenmessage secretmessage botschaft lösungssatz mensaje mensajeoculto messagecaché",
    ),
];

/// It may have a number after it, as "Word 1" does.
pub fn label(text: &str) -> Option<Label> {
    let folded = fold(text);
    let name = folded.trim_end_matches(|it: char| it.is_ascii_digit());
    LABELS.into_iter().find(|row| row.1.split(' ').any(|it| it == name)).map(|row| row.0)
}

/// The sentence of a line such as "Message: well done".
pub fn message(text: &str) -> Option<&str> {
    let (_, sentence) = text.split_once(':').filter(|it| label(it.0) == Some(Label::Message))?;
    Some(sentence.trim_matches([' ', '*'])).filter(|it| !it.is_empty())
}

/// Without the bullet, number or letter of an item in a list, and any quotes round it.
pub fn bare(text: &str) -> &str {
    let text = text.trim();
    let count = text.trim_start_matches('(');
    let after_number = count.trim_start_matches(|it: char| it.is_ascii_digit());
    let after_letter = count.strip_prefix(|it: char| it.is_ascii_lowercase()).unwrap_or(count);
    let numbered = after_number.strip_prefix(['.', ')', '\t']).filter(|_| after_number != count);
    let lettered = [") ", ")\t", ".\t", "\t"].iter().find_map(|end| after_letter.strip_prefix(end));
    let rest = numbered.filter(|rest| !rest.starts_with(char::is_numeric)).or(lettered);
    let bullets = ['-', '–', '•', '·', '*', '◦', '▪', '\u{F0B7}'];
    rest.unwrap_or(text.trim_start_matches(bullets))
        .trim()
        .trim_matches(['"', '“', '”', '„'])
        .trim()
}

/// Whether it says of itself that it is a title.
pub fn is_marked(text: &str) -> bool {
    text.trim_end_matches('*').ends_with(':')
        || text.starts_with(['#', '['])
        || text.starts_with("**")
}

/// Without the marks that make it a title.
pub fn title(text: &str) -> String {
    let text = text.trim().trim_matches(['#', '*', '[', ']', '"']).trim_end_matches([':', '*']);
    tidy(&text.replace(char::is_control, " ")).trim().nfc().collect()
}

pub fn is_small(text: &str) -> bool {
    bare(text).starts_with(char::is_lowercase)
}

/// Its words, or its message whole.
pub fn words((line, text): &Item) -> Vec<Item> {
    if message(bare(text)).is_some() {
        return vec![(*line, bare(text).into())];
    }
    let parts = bare(text).split(SEPARATORS).flat_map(|part| part.split(" / "));
    let mut words = Vec::from_iter(parts.map(bare).filter(|word| !word.is_empty()));
    // A list that is written as a sentence.
    if let [_, .., last] = &mut words[..] {
        let joined =
            ["and ", "und ", "y ", "et "].iter().find_map(|joint| last.strip_prefix(joint));
        *last = joined.unwrap_or(last);
        *last = last.strip_suffix('.').filter(|rest| !rest.contains('.')).unwrap_or(last);
    }
    words.into_iter().map(|word| (*line, word.into())).collect()
}
