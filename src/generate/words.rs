//! The words that a word search hides.

use std::sync::Arc;

use super::request::{refuse, those};
use super::{NotOffered, Request};
use crate::limits;
use crate::word_lists::{Listing, Word, WordList};

impl Request {
    pub(crate) fn check_words(&self, key: &'static str) -> Result<(), NotOffered> {
        let (rules, with) = (self.variant, || those(|it| it.has_words()));
        match rules.has_words() {
            true => Ok(()),
            false => refuse(
                key,
                format!("{rules} has no words"),
                format!("`{key}` goes with {}", with()),
            ),
        }
    }

    /// Those of its lists that suit its grid, with how many words a puzzle takes of each.
    pub(crate) fn listings(&self) -> Vec<Listing> {
        self.variant.genre().listings(&self.options)
    }

    /// Built-in themes with too few words that are short enough are left out.
    pub(crate) fn with_lists(mut self, lists: Arc<[WordList]>) -> Result<Request, NotOffered> {
        self.check_words("words")?;
        self.options.lists = lists.clone();
        self.options.lists = self.listings().into_iter().map(|it| it.list).collect();
        if self.options.lists.is_empty() {
            let what = if let [only] = &lists[..] { only.name() } else { "each theme".into() };
            let cause = format!("{what} has too few words for a grid of size {}", self.grid_size());
            let most = lists.iter().map(|list| list.words.len()).max().unwrap_or(0);
            return match self.options.word_count {
                Some(count) if count > most => refuse(
                    "word_count",
                    format!("no theme here has {count} words"),
                    format!("ask for {most} or fewer, or give lists of your own"),
                ),
                Some(_) => refuse("word_count", cause, "ask for fewer words, or for a larger grid"),
                None => refuse("words", cause, "choose another theme, or a larger grid"),
            };
        }
        Ok(self)
    }

    /// Asks for so many words of a built-in theme in each puzzle. It comes after the choice of words.
    pub fn with_word_count(mut self, count: usize) -> Result<Request, NotOffered> {
        self.check_words("word_count")?;
        if self.has_own_words() {
            let cause = "a puzzle has all the words of a list of your own";
            return refuse("word_count", cause.into(), "leave the count out, or shorten the list");
        } else if !(1..=limits::WORDS).contains(&count) {
            let hint = format!("choose from 1 to {}", limits::WORDS);
            return refuse("word_count", format!("a puzzle cannot have {count} words"), hint);
        }
        self.options.word_count = Some(count);
        let lists = self.options.lists.clone();
        self.with_lists(lists)
    }

    /// Gives a message to each of its lists that has none of its own.
    pub(crate) fn with_sentence(mut self, message: &Word) -> Result<Request, NotOffered> {
        self.check_words("message")?;
        let with_it = |list: &WordList| {
            let message = list.message.clone().or_else(|| Some(message.clone()));
            WordList { message, ..list.clone() }
        };
        self.options.lists = self.options.lists.iter().map(with_it).collect();
        Ok(self)
    }
}
