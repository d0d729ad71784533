//! The languages that are built in, and the tag that a PDF gives to screen readers.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::OnceLock;

use oxilangtag::LanguageTag;

use super::Lexicon;

use crate::error::{Fault, quote};
use crate::names::{either, fold, from_str};

// A constant would be stored again in every part of the program that reads it.
static EN: &str = include_str!("en.toml");
static DE: &str = include_str!("de.toml");
static ES: &str = include_str!("es.toml");
static FR: &str = include_str!("fr.toml");

/// Behind a function, the static studio fetches a wording only when that is called.
type Text = fn() -> &'static str;

/// Each language's code, its English name, other names for it, and its wording.
static TABLE: [(&str, &str, &[&str], Text); 4] = [
    ("en", "English", &["eng"], || EN),
    ("de", "German", &["Deutsch", "deu", "ger"], || DE),
    ("es", "Spanish", &["español", "espanol", "castellano", "spa"], || ES),
    ("fr", "French", &["français", "francais", "fra", "fre"], || FR),
];

/// A language whose wording is built in. It is displayed as its code, and English by default.
///
/// ```
/// use puzzlebook::Language;
///
/// let german: Language = "Deutsch".parse()?;
/// assert_eq!((german.code(), german.name()), ("de", "German"));
/// assert!(german.wording().contains("Lösungen"));
/// # Ok::<(), puzzlebook::Error>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Language(usize);

impl Language {
    pub(crate) const ENGLISH: Language = Language(0);

    /// Every one, English first.
    pub fn all() -> impl Iterator<Item = Language> {
        (0..TABLE.len()).map(Language)
    }

    /// As a spec names it, such as `de`.
    pub fn code(self) -> &'static str {
        TABLE[self.0].0
    }

    /// Its name in English.
    pub fn name(self) -> &'static str {
        TABLE[self.0].1
    }

    /// Every word that a book prints in it, as TOML with comments.
    pub const fn wording(self) -> &'static str {
        let all: [&str; TABLE.len()] = [EN, DE, ES, FR];
        all[self.0]
    }

    /// One text of its wording with its placeholders filled in, unless there is no such key.
    ///
    /// ```
    /// let german: puzzlebook::Language = "de".parse()?;
    /// assert_eq!(german.say("book.puzzle", &[("number", &7)]).unwrap(), "Rätsel 7");
    /// # Ok::<(), puzzlebook::Error>(())
    /// ```
    pub fn say(self, key: &str, values: &[(&str, &dyn fmt::Display)]) -> Option<String> {
        let words = self.lexicon();
        let value = |name: &str| values.iter().find(|it| it.0 == name).map(|it| it.1.to_string());
        let fill = |name: &str| value(name).unwrap_or_default();
        words.has(key).then(|| words.contractions.substitute(words.get(key), fill))
    }

    pub(crate) fn lexicon(self) -> &'static Lexicon {
        static ALL: [OnceLock<Lexicon>; TABLE.len()] = [const { OnceLock::new() }; TABLE.len()];
        ALL[self.0].get_or_init(|| Lexicon::new(self.texts().clone()))
    }

    /// Its wording by dotted key.
    pub(crate) fn texts(self) -> &'static BTreeMap<String, String> {
        static TEXTS: [OnceLock<BTreeMap<String, String>>; TABLE.len()] =
            [const { OnceLock::new() }; TABLE.len()];
        TEXTS[self.0].get_or_init(|| {
            let mut flat = BTreeMap::new();
            flatten(
                "",
                TABLE[self.0].3().parse().expect("the built-in wording is TOML"),
                &mut flat,
            );
            flat
        })
    }

    /// By a code, which may have a region, or by a name.
    pub(crate) fn read(typed: &str) -> Result<Language, Fault> {
        let first = fold(typed.trim().split(['-', '_', '.', ' ', '–']).next().unwrap_or_default());
        let is_meant = |language: &Language| {
            let (code, name, others, _) = TABLE[language.0];
            [code, name].iter().chain(others).any(|name| fold(name) == first)
        };
        // A code comes first, since folding the names would cost a player Unicode's tables.
        let coded = Language::all().find(|language| language.code() == first);
        coded.or_else(|| Language::all().find(is_meant)).ok_or_else(|| {
            let known = Language::all().map(|each| format!("{each} ({})", each.name()));
            let hint = format!(
                "choose {}; for another, translate the file that `puzzlebook init wording` writes",
                either(known)
            );
            Fault::new(
                format!("there is no built-in wording for the language {}", quote(typed)),
                hint,
            )
        })
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.code())
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

from_str! {
    /// Reads a code such as `de` or `de-AT`, or a name such as `German` or `Deutsch`.
    Language => Language::read,
}

fn flatten(prefix: &str, table: toml::Table, flat: &mut BTreeMap<String, String>) {
    for (key, value) in table {
        match value {
            toml::Value::Table(table) => flatten(&format!("{prefix}{key}."), table, flat),
            toml::Value::String(text) => drop(flat.insert(format!("{prefix}{key}"), text)),
            _ => unreachable!("the built-in wording holds only text"),
        }
    }
}

/// A well-formed tag, from one that may be written as a computer's locale is: `de_DE.UTF-8`.
pub fn tag(typed: &str) -> Result<String, Fault> {
    let tag = typed.split(['.', '@']).next().unwrap_or_default();
    let tag = tag.replace(['_', '\u{2010}', '\u{2011}', '–'], "-");
    // The grammar keeps longer codes for the future, and so would pass "German".
    let has_code = |tag: LanguageTag<&str>| tag.primary_language().len() <= 3;
    if typed.is_empty() || LanguageTag::parse(tag.as_str()).is_ok_and(has_code) {
        return Ok(tag);
    }
    let cause = format!("{} is not a language tag, so the PDF will name no language", quote(typed));
    Err(Fault::new(cause, "write the language's code, such as \"de\", \"fr\" or \"pt-BR\""))
}
