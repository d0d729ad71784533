//! A language's quotes, apostrophes and dashes, in place of those of a keyboard.

use super::Design;
use super::prose::{Matter, Phrase, TextPage};

/// By language tag, the most exact first: the marks that open and close a quotation, those for one
/// within it, and the dash between spaces.
const MARKS: [(&[&str], [&str; 5]); 11] = [
    (&["de-ch", "de-li"], ["«", "»", "‹", "›", "–"]),
    (&["pt-br", "en", "nl", "cy", "ga", "tr", "id"], ["“", "”", "‘", "’", "–"]),
    (&["de", "cs", "sk", "sl", "is"], ["„", "“", "‚", "‘", "–"]),
    (&["fr"], ["«\u{A0}", "\u{A0}»", "“", "”", "–"]),
    (&["es"], ["«", "»", "“", "”", "—"]),
    (&["it", "pt", "ca", "el"], ["«", "»", "“", "”", "–"]),
    (&["no", "nb", "nn"], ["«", "»", "‘", "’", "–"]),
    (&["sv", "fi"], ["”", "”", "’", "’", "–"]),
    (&["da"], ["»", "«", "›", "‹", "–"]),
    (&["pl", "ro"], ["„", "”", "«", "»", "–"]),
    (&["ru", "uk"], ["«", "»", "„", "“", "—"]),
];

/// Words that start with an apostrophe.
const ELISIONS: [&str; 11] =
    ["n", "tis", "twas", "em", "til", "cause", "s", "t", "ne", "nen", "nem"];

/// A mark is `None` where the keyboard's must do, since the language is unknown or the font lacks it.
#[derive(Clone, Copy, Default)]
pub struct Punctuation {
    double: Option<[&'static str; 2]>,
    single: Option<[&'static str; 2]>,
    apostrophe: Option<&'static str>,
    /// For one hyphen between spaces, for two, and for three.
    dashes: [Option<&'static str>; 3],
}

impl Punctuation {
    pub fn new(tag: &str, font_has: impl Fn(char) -> bool) -> Punctuation {
        let tag = tag.to_lowercase() + "-";
        let is_meant = |own: &&str| tag.strip_prefix(own).is_some_and(|it| it.starts_with('-'));
        let marks = MARKS.iter().find(|row| row.0.iter().any(is_meant)).map(|row| row.1);
        let had = |mark: &'static str| mark.trim().chars().all(&font_has).then_some(mark);
        let pair = |at: usize| Some([had(marks?[at])?, had(marks?[at + 1])?]);
        let dashes = [marks.map_or("–", |marks| marks[4]), "–", "—"].map(had);
        Punctuation { double: pair(0), single: pair(2), apostrophe: had("’"), dashes }
    }

    fn is_french(&self) -> bool {
        self.double.is_some_and(|[open, _]| open.ends_with('\u{A0}'))
    }

    /// Plain text, in which an empty line ends a paragraph and any quotation.
    pub fn text(&self, text: &str) -> String {
        let paragraphs = text.split_inclusive("\n\n");
        paragraphs.flat_map(|paragraph| self.pieces(&[(paragraph, false)])).collect()
    }

    /// A paragraph, whose quotations may run from one phrase into another.
    pub fn phrases(&self, phrases: &mut [Phrase]) {
        let pieces = Vec::from_iter(phrases.iter().map(|it| (&it.text[..], it.look.is_literal)));
        let texts = self.pieces(&pieces);
        phrases.iter_mut().zip(texts).for_each(|(phrase, text)| phrase.text = text);
    }

    /// Each piece of a paragraph comes with whether it is to stay as it is.
    fn pieces(&self, pieces: &[(&str, bool)]) -> Vec<String> {
        let mut paragraph = Keystrokes::default();
        for &(text, is_literal) in pieces {
            paragraph.letters.extend(text.chars());
            paragraph.are_literal.resize(paragraph.letters.len(), is_literal);
        }
        paragraph.spare_addresses();
        let marks = paragraph.marks(self);
        let mut letters = paragraph.letters.iter().zip(marks);
        let piece = |&(text, _): &(&str, bool)| {
            let mut set = String::with_capacity(text.len());
            for (&letter, mark) in letters.by_ref().take(text.chars().count()) {
                set += mark.unwrap_or(letter.encode_utf8(&mut [0; 4]));
            }
            set
        };
        pieces.iter().map(piece).collect()
    }
}

#[derive(Default)]
struct Keystrokes {
    letters: Vec<char>,
    are_literal: Vec<bool>,
}

impl Keystrokes {
    /// A space stands for what lies beyond its ends.
    fn letter(&self, at: usize, by: isize) -> char {
        at.checked_add_signed(by).and_then(|at| self.letters.get(at)).map_or(' ', |&it| it)
    }

    fn spare_addresses(&mut self) {
        let mut start = 0;
        for word in self.letters.split(|letter| letter.is_whitespace()) {
            let is_domain = |near: &[char]| {
                near[0].is_alphanumeric()
                    && near[1] == '.'
                    && near[2..].iter().all(char::is_ascii_lowercase)
            };
            let is_address = word.contains(&'@')
                || word.windows(4).any(is_domain)
                || word.windows(3).any(|near| near == [':', '/', '/']);
            // The quotes round it are no part of it.
            let first = word.iter().position(|it| it.is_alphanumeric()).unwrap_or(0);
            let last = word.iter().rposition(|it| it.is_alphanumeric()).unwrap_or(0);
            if is_address {
                self.are_literal[start + first..start + last].fill(true);
            }
            start += word.len() + 1;
        }
    }

    /// What is printed in place of each letter, if anything.
    fn marks(&self, punctuation: &Punctuation) -> Vec<Option<&'static str>> {
        let mut marks = vec![None; self.letters.len()];
        // Where each open quotation starts.
        let (mut doubles, mut singles) = (0, Vec::new());
        for at in (0..marks.len()).filter(|&at| !self.are_literal[at]) {
            let (before, after) = (self.letter(at, -1), self.letter(at, 1));
            let is_start = before.is_whitespace() || "([{-–—/¿¡\"'".contains(before);
            let is_end = after.is_whitespace() || ")]},;:!?".contains(after);
            let is_within = before.is_alphanumeric() && after.is_alphanumeric();
            match self.letters[at] {
                // Inches, or a sign of another script.
                '"' if is_within || before.is_numeric() && doubles == 0 => {}
                '"' => {
                    let is_adrift = before.is_whitespace() && after.is_whitespace();
                    let opens = if is_adrift {
                        doubles == 0
                    } else {
                        !is_end && (is_start || after.is_alphanumeric())
                    };
                    doubles -= usize::from(!opens && doubles > 0);
                    let pair =
                        if doubles % 2 == 0 { punctuation.double } else { punctuation.single };
                    doubles += usize::from(opens);
                    marks[at] = pair.map(|pair| pair[usize::from(!opens)]);
                    // A space typed inside the marks gives way to the language's own.
                    let inner = at.checked_add_signed(if opens { 1 } else { -1 });
                    if let Some(inner) =
                        inner.filter(|&it| pair.is_some() && self.letters.get(it) == Some(&' '))
                    {
                        marks[inner] = Some("");
                    }
                }
                '\'' if before.is_numeric() && !after.is_alphabetic() && singles.is_empty() => {}
                // It is an apostrophe unless it turns out to have a partner.
                '\'' => {
                    marks[at] = punctuation.apostrophe;
                    if is_start && !is_end && !self.is_elision(at) {
                        singles.push(at);
                    } else if !after.is_alphanumeric()
                        && let Some(start) = singles.pop()
                    {
                        [marks[start], marks[at]] =
                            punctuation.single.map_or([None; 2], |it| it.map(Some));
                    }
                }
                '-' if before != '-' => {
                    let run = self.letters[at..].iter().take_while(|&&it| it == '-').count();
                    let is_whole = !self.are_literal[at..at + run].contains(&true);
                    if let Some(dash) = self.dash(at, run, punctuation).filter(|_| is_whole) {
                        marks[at..at + run].fill(Some(""));
                        marks[at] = Some(dash);
                    }
                }
                // French sets a space before some signs, and no line may break there.
                ' ' if (before == '«' || ":;?!»".contains(after)) && punctuation.is_french() => {
                    marks[at] = marks[at].or(Some("\u{A0}"));
                }
                _ => {}
            }
        }
        marks
    }

    fn is_elision(&self, at: usize) -> bool {
        let word = self.letters[at + 1..].iter().take_while(|it| it.is_alphanumeric()).take(9);
        let word = String::from_iter(word).to_lowercase();
        let is_decade =
            word.len() == 3 && word.starts_with(char::is_numeric) && word.ends_with("0s");
        is_decade
            || ELISIONS.contains(&word.as_str()) && (word == "n" || self.letter(at, 2) != '\'')
    }

    /// That for so many hyphens.
    fn dash(&self, at: usize, run: usize, punctuation: &Punctuation) -> Option<&'static str> {
        let [further, before] = [-2, -1].map(|by| self.letter(at, by));
        let [after, beyond] = [0, 1].map(|by| self.letter(at + run, by));
        let is_spaced = before == ' ' && after == ' ' && !further.is_whitespace();
        match run {
            // Between figures it may be a minus, or part of a telephone number.
            1 if is_spaced && !(further.is_numeric() && beyond.is_numeric()) => {
                punctuation.dashes[0]
            }
            2 if is_spaced => punctuation.dashes[0],
            2 | 3 => punctuation.dashes[run - 1],
            _ => None,
        }
    }
}

impl TextPage {
    fn punctuate(&mut self, punctuation: &Punctuation) {
        let plain = |text: &mut String| *text = punctuation.text(text);
        self.title.iter_mut().for_each(plain);
        for part in self.prose.parts.iter_mut().chain(self.prose.notes.iter_mut().flatten()) {
            match &mut part.matter {
                Matter::Paragraph(phrases) | Matter::Heading(_, phrases) => {
                    punctuation.phrases(phrases)
                }
                Matter::Table(table) => {
                    table.rows.iter_mut().flatten().for_each(|it| punctuation.phrases(it))
                }
                Matter::Pictures(row) => row.iter_mut().for_each(|it| plain(&mut it.caption)),
                Matter::QrCode(..) | Matter::Verbatim(_) | Matter::Divider | Matter::PageBreak => {}
            }
        }
    }
}

impl Design {
    /// Sets the user's titles and pages of text in some punctuation.
    pub fn punctuate(&mut self, punctuation: &Punctuation) {
        let Design { title, subtitle, author, series, volume, front, cover, texts, .. } = self;
        let plain = [title, subtitle, author, series, volume]
            .into_iter()
            .chain([&mut front.copyright, &mut front.dedication, &mut front.introduction])
            .chain(cover.iter_mut().map(|cover| &mut cover.back_text));
        plain.flatten().for_each(|text| *text = punctuation.text(text));
        texts.iter_mut().for_each(|page| page.punctuate(punctuation));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_language_has_its_own_marks() {
        let typed = "\"It's 'so' - see 4--9\"";
        for (tag, set) in [
            ("en-GB", "“It’s ‘so’ – see 4–9”"),
            ("de", "„It’s ‚so‘ – see 4–9“"),
            ("de-CH", "«It’s ‹so› – see 4–9»"),
            ("es", "«It’s “so” — see 4–9»"),
            ("fr", "«\u{A0}It’s “so” – see 4–9\u{A0}»"),
            ("fil", "\"It’s 'so' – see 4–9\""),
        ] {
            assert_eq!(Punctuation::new(tag, |_| true).text(typed), set);
        }
        assert_eq!(Punctuation::new("en", |letter| letter.is_ascii()).text(typed), typed);
        let french = Punctuation::new("fr", |_| true).text("\" Oui ? \" l'\"ami\"");
        assert_eq!(french.replace('\u{A0}', "~"), "«~Oui~?~» l’«~ami~»");
    }

    #[test]
    fn a_mark_is_told_by_its_place() {
        let english = Punctuation::new("en", |_| true);
        for (typed, set) in [
            (
                "rock 'n' roll in the '90s, the boys' den",
                "rock ’n’ roll in the ’90s, the boys’ den",
            ),
            ("'Tis 'Jo's' (\"own\")", "’Tis ‘Jo’s’ (“own”)"),
            ("\"A \"b\" c\" and \"'d'\"", "“A ‘b’ c” and “‘d’”"),
            ("\"Wait---\" \"...what?\"", "“Wait—” “...what?”"),
            ("\"Page 9\"\n\n\"Open\n\n\"Shut\"", "“Page 9”\n\n“Open\n\n“Shut”"),
            ("\"a--b.com/it's\" by jo's@a--b.org", "“a--b.com/it's” by jo's@a--b.org"),
        ] {
            assert_eq!(english.text(typed), set);
        }
        for kept in ["6\" by 5' 9\"", "- a\n- b", "9 - 4, X-Wing, 978-0-306", "------", "“a” – b"]
        {
            assert_eq!(english.text(kept), kept);
        }
    }
}
