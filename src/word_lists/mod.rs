//! The words that a word search hides: the built-in themes, and the user's own lists.

mod spelling;
mod themes;

use std::hash::{Hash, Hasher};
use std::sync::Arc;

pub use spelling::{Word, plain};

use crate::error::{Fault, quote};
use crate::limits;

/// No word of it lies within another.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct WordList {
    pub title: Option<Arc<str>>,
    pub words: Arc<[Word]>,
    /// What the letters that are left over spell.
    pub message: Option<Word>,
    /// That of a built-in theme, from which a puzzle picks words. It has all those of any other list.
    pub set: Option<&'static str>,
    /// The only one in which a dated sheet has it, from 1.
    pub month: Option<i8>,
}

/// A list, and how many of its words a puzzle prints.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listing {
    pub list: WordList,
    pub count: usize,
}

impl Hash for WordList {
    /// A request is hashed for each of its puzzles, and may have thousands of words.
    fn hash<H: Hasher>(&self, state: &mut H) {
        (&self.title, self.words.first()).hash(state);
    }
}

impl WordList {
    /// Refuses words that no grid could have exactly once.
    pub fn new(title: Option<&str>, words: Vec<Word>) -> Result<WordList, Fault> {
        let list = WordList { title: title.map(Arc::from), words: words.into(), ..Self::default() };
        let (name, count, most) = (list.name(), list.words.len(), limits::WORDS);
        if count == 0 {
            return Err(Fault::new(format!("{name} has no words"), "add some, or take it out"));
        } else if count > most {
            let cause = format!("{name} has {count} words, and the limit is {most}");
            return Err(Fault::new(cause, "part it into shorter lists, each under its title"));
        } else if title.is_some_and(|it| it.chars().count() > limits::WORD) {
            let cause = format!("the title {name} is over the limit of {} letters", limits::WORD);
            return Err(Fault::new(cause, "shorten it"));
        }
        list.check_apart().map(|()| list)
    }

    fn check_apart(&self) -> Result<(), Fault> {
        let (all, name) = (Vec::from_iter(self.words.iter().map(Word::plain)), self.name());
        let mut clashes = Vec::new();
        for (at, own) in all.iter().enumerate() {
            let back = String::from_iter(own.chars().rev());
            // Of two that are alike, only the later is named.
            let mut others = (0..all.len()).filter(|&it| it < at || all[it].len() > own.len());
            let Some(other) = others.find(|&it| all[it].contains(own) || all[it].contains(&back))
            else {
                continue;
            };
            let [word, host] = [at, other].map(|it| quote(&self.words[it].text));
            clashes.push(match (all[other] == *own, all[other].contains(own)) {
                (true, _) if word == host => format!("{word} is listed twice"),
                (true, _) => format!("{word} has the same letters as {host}"),
                (_, true) => format!("{word} lies within {host}"),
                (_, false) => format!("{word} lies backwards within {host}"),
            });
        }
        if clashes.is_empty() {
            return Ok(());
        }
        let cause = format!("in {name}, {}", crate::names::list(clashes.iter().take(8), "and"));
        let hint = "a word must be in the grid just once: take one of the two out, or put it in another list";
        Err(Fault::new(cause, hint))
    }

    /// What a message calls it.
    pub fn name(&self) -> String {
        match (&self.title, self.words.first()) {
            (Some(title), _) => quote(title),
            (None, Some(first)) => format!("the list that starts with {}", quote(&first.text)),
            (None, None) => "this list".into(),
        }
    }

    /// What tells it from others in the name of a random stream.
    pub fn key(&self) -> String {
        let own = self.words.iter().filter(|_| self.set.is_none()).chain(&self.message);
        let texts = self.title.as_deref().into_iter().chain(own.map(|word| &word.text[..]));
        texts.flat_map(|text| ["\n", text]).collect()
    }

    /// With all of its words.
    pub fn listing(&self) -> Listing {
        Listing { list: self.clone(), count: self.words.len() }
    }

    /// All that a page may print of it, in its grid too.
    pub fn texts(&self) -> impl Iterator<Item = String> {
        let words = self.words.iter().chain(&self.message);
        let both = words.flat_map(|word| [word.text.clone(), word.letters.iter().collect()]);
        both.chain(self.title.iter().map(|title| title.to_string()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_that_would_be_found_twice_are_named() {
        let list = |words: &str| {
            let words = words.split(',').map(|it| Word::new(it, "Ä").unwrap());
            WordList::new(Some("Mix"), words.collect()).map_err(|it| it.cause().to_string())
        };
        assert!(list("level,cat,act").is_ok());
        for (words, cause) in [
            ("ant,elephant", "`ant` lies within `elephant`"),
            ("guitar,rat", "`rat` lies backwards within `guitar`"),
            ("top,pot", "`pot` lies backwards within `top`"),
            ("cat,dog,cat", "`cat` is listed twice"),
            ("Bär,bar", "`bar` has the same letters as `Bär`"),
        ] {
            assert_eq!(list(words), Err(format!("in `Mix`, {cause}")));
        }
    }
}
