//! A language's texts by key, and filling them in.

use std::collections::BTreeMap;
use std::fmt::Display;

use intl_pluralrules::{PluralRuleType, PluralRules};

use super::Language;
use super::grammar::{Swaps, bind_punctuation, blanked, capital};
use crate::canvas::tidy;
use crate::puzzle::Joint;

/// What a key ends in, for each of Unicode's plural categories but `other`.
const PLURALS: [&str; 5] = ["-zero", "-one", "-two", "-few", "-many"];

pub struct Lexicon {
    texts: BTreeMap<String, String>,
    pub contractions: Swaps,
    plurals: PluralRules,
}

impl Lexicon {
    pub fn new(mut texts: BTreeMap<String, String>) -> Lexicon {
        texts.values_mut().for_each(|text| *text = bind_punctuation(&tidy(text)));
        // The glossary's terms are the techniques' names with a capital.
        for technique in Vec::from_iter(techniques_in(&texts).map(String::from)) {
            let term = capital(&texts[&format!("technique.{technique}.name")]);
            texts.insert(format!("technique.{technique}.term"), term);
        }
        let contractions = Swaps::read(&texts["grammar.contractions"]).unwrap_or_default();
        let rules = |tag: &str| {
            let code: unic_langid::LanguageIdentifier = tag.split('-').next()?.parse().ok()?;
            PluralRules::create(code, PluralRuleType::CARDINAL).ok()
        };
        let plurals = rules(&texts["book.language"]).or_else(|| rules("en"));
        Lexicon { texts, contractions, plurals: plurals.expect("English has plurals") }
    }

    /// Every key, with a space in its text for each placeholder.
    pub fn texts(&self) -> impl Iterator<Item = (&str, String)> {
        self.texts.iter().map(|(key, text)| (key.as_str(), blanked(text, " ")))
    }

    pub fn put(&mut self, key: &str, text: String) {
        self.texts.insert(key.into(), text);
    }

    pub fn has(&self, key: &str) -> bool {
        self.texts.contains_key(key)
    }

    pub fn get(&self, key: &str) -> &str {
        debug_assert!(self.has(key), "no wording for {key}");
        self.texts.get(key).map_or("", String::as_str)
    }

    pub fn fill(&self, key: &str, values: &[(&str, &dyn Display)]) -> String {
        self.contractions.substitute(self.get(key), |name| {
            let value = values.iter().find(|(known, _)| *known == name);
            debug_assert!(value.is_some(), "no value for {name} in {key}");
            value.map(|(_, value)| value.to_string()).unwrap_or_default()
        })
    }

    /// The key of the form that a text takes with a count, by the rule of its language.
    pub fn counted(&self, key: &str, count: u64) -> String {
        let category = self.plurals.select(count).map(|it| format!("{it:?}").to_lowercase());
        let own = format!("{key}-{}", category.unwrap_or_default());
        // A singular that spells its 1 out is of no use for the 0 of French, or the 21 of Russian.
        let suits =
            |text: &String| count == 1 || !own.ends_with("-one") || text.contains("{count}");
        if self.texts.get(&own).is_some_and(suits) { own } else { key.into() }
    }

    pub fn list(&self, items: impl IntoIterator<Item = impl Display>, joint: Joint) -> String {
        let (between, before_last) = match joint {
            Joint::And => ("hints.list", "list.and"),
            Joint::Or => ("hints.list", "list.or"),
            Joint::Nor => ("hints.list", "list.nor"),
            Joint::Comma => ("hints.list", "hints.list"),
            Joint::Semicolon => ("list.semicolon", "list.semicolon"),
        };
        let join = |key, others: String, last: String| {
            self.fill(key, &[("others", &others), ("last", &last)])
        };
        let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
        let last = items.pop().unwrap_or_default();
        match items.into_iter().reduce(|others, last| join(between, others, last)) {
            Some(others) => join(before_last, others, last),
            None => last,
        }
    }

    /// What a picture is called: a built-in one in this language, and any other as it is.
    pub fn picture(&self, name: &str) -> String {
        self.texts.get(&format!("pictures.{name}")).cloned().unwrap_or_else(|| capital(name))
    }

    /// By its row and column, from 0.
    pub fn square(&self, (row, column): (usize, usize)) -> String {
        self.fill("hints.square", &[("row", &(row + 1)), ("column", &(column + 1))])
    }
}

/// The built-in text with a count of which a key is a plural form.
pub fn plural_of(key: &str) -> Option<&'static String> {
    let plain = PLURALS.iter().find_map(|ending| key.strip_suffix(ending))?;
    Language::ENGLISH.texts().get(plain).filter(|text| text.contains("{count}"))
}

/// The techniques that the glossary can explain.
pub fn techniques() -> impl Iterator<Item = &'static str> {
    techniques_in(Language::ENGLISH.texts())
}

fn techniques_in(texts: &BTreeMap<String, String>) -> impl Iterator<Item = &str> {
    texts.keys().filter_map(|key| key.strip_prefix("technique.")?.strip_suffix(".name"))
}
