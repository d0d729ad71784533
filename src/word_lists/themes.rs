//! The built-in lists. Each language has a file with a line for each, under the names of their sets.
//! The number after an `@` is the month of a theme that belongs to a season.

use std::sync::{Arc, OnceLock};

use super::{Word, WordList};
use crate::error::{Fault, quote};
use crate::names::{either, fold, nearest};

/// Behind a function, the static studio fetches a file only when that is called.
type Text = fn() -> &'static str;

/// Each language's code, the letters that keep their accents in its grids, and its themes.
static TABLE: [(&str, &str, Text); 4] = [
    ("en", "", || include_str!("en.txt")),
    ("de", "ÄÖÜ", || include_str!("de.txt")),
    ("es", "Ñ", || include_str!("es.txt")),
    ("fr", "", || include_str!("fr.txt")),
];

fn place(language: &str) -> usize {
    TABLE.iter().position(|row| row.0 == language).unwrap_or(0)
}

fn seasonal(title: &str) -> (&str, Option<i8>) {
    title.split_once(" @").map_or((title, None), |(title, month)| (title, month.parse().ok()))
}

fn read(kept: &str, text: &'static str) -> Arc<[WordList]> {
    let (mut set, mut lists) = (None, Vec::new());
    for line in text.lines() {
        match line.split_once(": ") {
            Some((title, words)) => {
                let words = words.split(", ").flat_map(|word| Word::new(word, kept)).collect();
                let (title, month) = seasonal(title);
                lists.push(WordList {
                    title: Some(title.into()),
                    words,
                    message: None,
                    set,
                    month,
                });
            }
            None => set = Some(line.trim_matches(['[', ']'])),
        }
    }
    lists.into()
}

impl WordList {
    /// The capitals that keep their accents in a language's grids.
    pub fn kept_letters(language: &str) -> &'static str {
        TABLE[place(language)].1
    }

    /// All those of a language.
    pub fn built_in(language: &str) -> Arc<[WordList]> {
        static ALL: [OnceLock<Arc<[WordList]>>; TABLE.len()] =
            [const { OnceLock::new() }; TABLE.len()];
        let (at, (_, kept, text)) = (place(language), TABLE[place(language)]);
        ALL[at].get_or_init(|| read(kept, text())).clone()
    }

    /// The names of the sets, which are the same in every language.
    pub fn sets() -> impl Iterator<Item = &'static str> {
        TABLE[0].2().lines().filter_map(|line| line.strip_prefix('[')?.strip_suffix(']'))
    }

    /// A language's titles, without the cost of reading its words.
    pub fn titles(language: &str) -> impl Iterator<Item = &'static str> + Clone + use<> {
        TABLE[place(language)].2()
            .lines()
            .filter_map(|line| Some(seasonal(line.split_once(": ")?.0).0))
    }

    /// The theme of a language, or all those of the set, that has this name.
    pub fn named(typed: &str, language: &str) -> Result<Arc<[WordList]>, Fault> {
        let bare = |name: &str| String::from_iter(fold(name).chars().map(super::plain));
        let (all, wanted) = (WordList::built_in(language), bare(typed));
        let is_named = |list: &&WordList| {
            list.title.as_deref().into_iter().chain(list.set).any(|name| bare(name) == wanted)
        };
        let found: Arc<[WordList]> = all.iter().filter(is_named).cloned().collect();
        if !found.is_empty() {
            return Ok(found);
        }
        let hint = match nearest(typed, WordList::titles(language).chain(WordList::sets())) {
            Some(name) => format!("did you mean `{name}`?"),
            None => format!(
                "list your own words with commas between them, or name a file, one of the sets {}, or a theme from `puzzlebook words --language {language}`",
                either(WordList::sets())
            ),
        };
        Err(Fault::new(format!("there is no built-in theme called {}", quote(typed)), hint))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn every_theme_is_a_sound_list_that_its_title_finds() {
        for (language, _, text) in TABLE {
            let all = WordList::built_in(language);
            assert!(all.len() >= if language == "en" { 120 } else { 40 });
            let listed = text().matches(", ").count() + all.len();
            assert_eq!(all.iter().map(|list| list.words.len()).sum::<usize>(), listed);
            let sets = BTreeSet::from_iter(all.iter().map(|list| list.set.unwrap()));
            assert_eq!(sets, WordList::sets().collect());
            for list in all.iter() {
                let title = list.title.as_deref().unwrap();
                assert!(list.words.len() >= 28, "{title}");
                WordList::new(Some(title), list.words.to_vec()).unwrap();
                let found = WordList::named(&title.to_lowercase(), language).unwrap();
                assert_eq!(found[..], *std::slice::from_ref(list));
            }
        }
        assert_eq!(
            WordList::named("gardn", "en").unwrap_err().hint(),
            Some("did you mean `Garden`?")
        );
    }
}
