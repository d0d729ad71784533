//! The paragraph that is being read.

use crate::canvas::{JOINER, is_wide, tidy};
use crate::design::prose::{Emphasis, Phrase};
use crate::error::Fault;

/// Of links that may be followed. Any other could open a file or run a script.
const SCHEMES: [&str; 3] = ["https://", "http://", "mailto:"];

/// What is left in the text of Markdown that the parser could not read, with its cause and cure.
const REMAINS: [(&[&str], &str, &str); 5] = [
    (
        &["![", "]("],
        "a picture's file name cannot be read here",
        "put a name with spaces in angle brackets: ![my cover](<my cover.png>)",
    ),
    (&["<!"], "a comment cannot be read here", "write it as <!-- words -->, with plain hyphens"),
    (&["[^", "]"], "a footnote has no text", "add a line such as [^1]: The words of the note."),
    (&["^[", "]"], "a footnote cannot be read here", "write [^1], and below it [^1]: The note."),
    (
        &["|", "---", "|"],
        "a table cannot be read here",
        "give it as many |---| as it has headings, on the line below them",
    ),
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stress {
    Bold,
    Italic,
    Struck,
    Underlined,
    Raised,
    Literal,
}

#[derive(Default)]
pub struct OpenParagraph {
    phrases: Vec<Phrase>,
    /// How many times each is open.
    stresses: [usize; 6],
    /// The open link's address, and its words so far.
    link: Option<(String, String)>,
    /// Whether it is in a quotation.
    pub is_quoted: bool,
}

impl OpenParagraph {
    pub fn open(&mut self, stress: Stress) {
        self.stresses[stress as usize] += 1;
    }

    pub fn close(&mut self, stress: Stress) {
        self.stresses[stress as usize] = self.stresses[stress as usize].saturating_sub(1);
    }

    /// A tag that is left open ends with its paragraph.
    pub fn close_all(&mut self) {
        self.stresses = Default::default();
    }

    /// Whether a text would be the first that shows.
    pub fn is_started_by(&self, text: &str) -> bool {
        self.phrases.is_empty() && !is_blank(text)
    }

    /// A carriage return stands for the end of a typed line that does not end a printed one.
    pub fn write(&mut self, text: &str) {
        let is_line_start = self.phrases.last().is_none_or(|last| last.text.ends_with('\n'));
        let text = if is_line_start { text.trim_start_matches([' ', '\r', JOINER]) } else { text };
        if text.is_empty() || self.phrases.is_empty() && is_blank(text) {
            return;
        }
        self.link.iter_mut().for_each(|(_, words)| *words += text);
        let link = self.link.as_ref().map(|link| link.0.clone()).filter(|address| is_safe(address));
        let [is_bold, is_italic, is_struck, is_underlined, is_raised, is_literal] =
            self.stresses.map(|open| open > 0);
        let is_italic = is_italic || self.is_quoted;
        let look = Emphasis { is_bold, is_italic, is_struck, is_underlined, is_raised, is_literal };
        match self.phrases.last_mut() {
            Some(last) if (last.look, &last.link, last.note) == (look, &link, None) => {
                last.text += text
            }
            _ => self.phrases.push(Phrase { text: text.into(), look, link, note: None }),
        }
    }

    pub fn write_literally(&mut self, text: &str) {
        self.open(Stress::Literal);
        self.write(text);
        self.close(Stress::Literal);
    }

    /// The mark of the footnote with some place, from 0.
    pub fn refer(&mut self, note: usize) {
        let look = Emphasis { is_raised: true, ..Emphasis::default() };
        // Two marks side by side would read as one number.
        if self.phrases.last().is_some_and(|last| last.note.is_some()) {
            self.phrases.push(Phrase { text: ",".into(), look, ..Phrase::default() });
        }
        let text = (note + 1).to_string();
        self.phrases.push(Phrase { text, look, link: None, note: Some(note) });
    }

    pub fn start_link(&mut self, address: String) {
        self.link = Some((address, String::new()));
    }

    /// Paper cannot be clicked, so the address is printed too, unless the words are that already.
    /// It is returned if it may be followed.
    pub fn end_link(&mut self) -> Option<String> {
        let (address, words) = self.link.clone()?;
        let shown = bare(&address);
        if !shown.is_empty() && bare(&words) != shown {
            self.write(&if words.is_empty() { shown.into() } else { format!(" ({shown})") });
        }
        self.link = None;
        is_safe(&address).then_some(address)
    }

    /// Its words so far.
    pub fn take(&mut self) -> Result<Vec<Phrase>, Fault> {
        let mut phrases = std::mem::take(&mut self.phrases);
        for text in phrases.iter().filter(|it| !it.look.is_literal).map(|it| &it.text[..]) {
            let has = |signs: &[&str]| {
                signs.iter().try_fold(text, |rest, sign| Some(rest.split_once(sign)?.1))
            };
            if let Some((_, cause, hint)) = REMAINS.iter().find(|it| has(it.0).is_some()) {
                return Err(Fault::new(*cause, *hint));
            }
        }
        phrases.iter_mut().for_each(|phrase| phrase.text = spaced(&phrase.text));
        if let Some(last) = phrases.last_mut() {
            last.text.truncate(last.text.trim_end().len());
        }
        Ok(phrases)
    }
}

fn is_blank(text: &str) -> bool {
    text.chars().all(|letter| letter.is_whitespace() || letter == JOINER)
}

/// Tidy text that keeps its line ends, and the spaces that part it from other phrases.
fn spaced(text: &str) -> String {
    let line = |line: &str| {
        let edge = |letter: Option<char>, inner: Option<char>| {
            let is_space =
                letter == Some(' ') || letter == Some('\r') && !inner.is_some_and(is_wide);
            if is_space { " " } else { "" }
        };
        let words = tidy(&line.replace('\r', "\n"));
        let before = edge(line.chars().next(), words.chars().next());
        let after = edge(line.chars().last().filter(|_| !words.is_empty()), words.chars().last());
        format!("{before}{words}{after}")
    };
    text.replace(JOINER, "").split('\n').map(line).collect::<Vec<_>>().join("\n")
}

/// An address as people write it.
pub fn bare(address: &str) -> &str {
    SCHEMES.iter().find_map(|it| address.strip_prefix(it)).unwrap_or(address).trim_end_matches('/')
}

fn is_safe(address: &str) -> bool {
    SCHEMES.iter().any(|scheme| address.starts_with(scheme))
}
