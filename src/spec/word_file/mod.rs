//! Lists of words as people type, paste and save them: a theme to a paragraph, a row or a column.

mod items;
mod paragraphs;
mod sheet;
#[cfg(test)]
mod tests;

use std::path::Path;
use std::sync::Arc;

use self::items::{Item, Label, message};
use super::cells;
use crate::error::{Fault, quote};
use crate::files::text::decode;
use crate::limits;
use crate::word_lists::{Word, WordList};

/// A list before its words are spelt.
#[derive(Default)]
struct Draft {
    title: Option<Item>,
    items: Vec<Item>,
    /// Whether only its place makes its title one.
    is_guessed: bool,
}

/// What was read, and what is suspect about it.
pub struct WordFile {
    pub lists: Arc<[WordList]>,
    pub doubt: Option<Fault>,
}

/// Whether some text names a file, and is not itself words.
pub fn is_file(typed: &str) -> bool {
    let ending = Path::new(typed).extension().and_then(|it| it.to_str()).unwrap_or_default();
    let is_ending =
        (2..=7).contains(&ending.len()) && ending.chars().all(|it| it.is_ascii_alphabetic());
    !typed.contains('\n') && (is_ending || typed.contains(['/', '\\']) && !is_typed(typed))
}

/// Whether it is words, and not the name of a theme.
pub fn is_typed(typed: &str) -> bool {
    typed.contains(items::SEPARATORS) || typed.contains(['\n', ':'])
}

impl WordFile {
    /// `kept` has the capitals that keep their accents.
    pub fn load(path: &Path, bytes: &[u8], kept: &str) -> Result<WordFile, Fault> {
        let ending = path.extension().unwrap_or_default().to_ascii_lowercase();
        let read = decode(bytes).and_then(|text| WordFile::read(&text, ending == "csv", kept));
        let WordFile { lists, doubt } = read.map_err(|fault| fault.told_of(path))?;
        Ok(WordFile { lists, doubt: doubt.map(|fault| fault.told_of(path)) })
    }

    pub fn read(text: &str, is_csv: bool, kept: &str) -> Result<WordFile, Fault> {
        let text = cells::undeclared(text);
        // Cells that are pasted from a spreadsheet have tabs between them, and not just before them.
        let has_cells = |line: &str| {
            items::bare(line).split('\t').filter(|it| !items::bare(it).is_empty()).count() > 1
        };
        let (drafts, doubt) = match (is_csv, text.lines().any(has_cells)) {
            (true, _) => sheet::read(cells::closed_rows(text, cells::delimiter(text))?)?,
            (_, true) => sheet::read(cells::closed_rows(text, b'\t')?)?,
            _ if text.lines().any(|line| line.matches('|').count() > 1) => {
                sheet::read(cells::closed_rows(text, b'|')?)?
            }
            _ => (paragraphs::read((1..).zip(text.lines().map(String::from)).collect()), None),
        };
        if drafts.is_empty() {
            return Err(Fault::new(
                "there are no words",
                "list some, with commas between them or one on each line",
            ));
        } else if drafts.len() > limits::WORD_LISTS {
            let cause = format!("there are more than the limit of {} lists", limits::WORD_LISTS);
            return Err(Fault::new(cause, "split them among volumes"));
        }
        let doubt =
            doubt.or_else(|| drafts.iter().find_map(|draft| draft.doubt(drafts.len() == 1)));
        let lists = drafts.into_iter().map(|draft| draft.spell(kept)).collect::<Result<_, _>>()?;
        Ok(WordFile { lists, doubt })
    }
}

impl Draft {
    /// A warning if its title could be one of its words, or its one word could be something else.
    fn doubt(&self, is_only: bool) -> Option<Fault> {
        let title = self.title.as_ref().filter(|it| {
            self.is_guessed && !items::is_marked(&it.1) && items::label(&it.1).is_none()
        });
        let has_capitals =
            self.items.iter().any(|it| !items::is_small(&it.1) && message(&it.1).is_none());
        let could_be_a_word = |text: &str| {
            let is_alike = !text.contains(' ') || text.contains(items::SEPARATORS) || has_capitals;
            items::is_small(text) || is_only && is_alike && !text.ends_with(char::is_numeric)
        };
        let (line, cause, hint) = match (title, &self.items[..]) {
            (Some((line, text)), _) if could_be_a_word(text) => (
                line,
                format!("{} is taken for a title, and not for a word", quote(text)),
                "if so, end it with a colon; if not, put a title or `Words:` before it",
            ),
            (_, [(line, text)]) => (
                line,
                format!("{} is the only word of its list", quote(text)),
                "if it is several words, put commas between them",
            ),
            _ => return None,
        };
        Some(Fault::new(cause, hint).on_line(*line))
    }

    fn spell(self, kept: &str) -> Result<WordList, Fault> {
        let first = self.title.iter().chain(&self.items).next().map_or(1, |item| item.0);
        let (mut words, mut sentence) = (Vec::new(), None);
        for (line, text) in &self.items {
            let at = |fault: Fault| fault.on_line(*line);
            match message(text) {
                Some(own) if sentence.as_ref().is_some_and(|it: &Word| it.text != own) => {
                    return Err(at(Fault::new(
                        "this list has a message already",
                        "keep one of the two",
                    )));
                }
                Some(own) => sentence = Some(Word::message(own, kept).map_err(at)?),
                None => words.push(Word::new(text, kept).map_err(at)?),
            }
        }
        let title = self
            .title
            .as_ref()
            .map(|it| items::title(&it.1))
            .filter(|it| items::label(it) != Some(Label::Words));
        let list = WordList::new(title.as_deref().filter(|it| !it.is_empty()), words);
        Ok(WordList { message: sentence, ..list.map_err(|fault| fault.on_line(first))? })
    }
}
