//! The keys that each table of a spec may have, and what to say about any other.

mod forms;
mod key;
mod schema;
mod tables;
#[cfg(test)]
mod tests;

use std::sync::OnceLock;

pub use key::{Absent, Choice, Form, Key};
pub use tables::*;

use crate::error::{Fault, quote};
use crate::names::{either, fold, nearest};

pub struct Keys {
    /// Where these keys go, in words.
    place: &'static str,
    describe: fn() -> Vec<Key>,
    described: OnceLock<Vec<Key>>,
}

static ALL: [&Keys; 13] = [
    &TOP, &PAGE, &SECTION, &ANSWERS, &FRONT, &COVER, &FONT, &MARGINS, &DAILY, &TEXT, &STYLE,
    &CALENDAR, &PUPILS,
];

/// Words that people reach for, and the key that they mean.
const SYNONYMS: [(&str, &str); 14] = [
    ("year", "first"),
    ("start", "first"),
    ("difficulty", "level"),
    ("type", "variant"),
    ("kind", "variant"),
    ("number", "count"),
    ("puzzles", "count"),
    ("name", "title"),
    ("signs", "operators"),
    ("size", "paper"),
    ("trim", "paper"),
    ("orientation", "landscape"),
    ("solutions", "answers"),
    ("gutter", "inside"),
];

/// Whether a key as typed is this one: case, dashes and spaces do not count, nor a national spelling.
pub fn is_spelling(typed: &str, key: &str) -> bool {
    let typed = fold(typed);
    typed == fold(key) || (typed == "color" && key == "colour")
}

impl Keys {
    const fn new(place: &'static str, describe: fn() -> Vec<Key>) -> Keys {
        Keys { place, describe, described: OnceLock::new() }
    }

    fn of(place: &'static str, keys: Vec<Key>) -> Keys {
        Keys { place, describe: Vec::new, described: keys.into() }
    }

    fn all(&self) -> &[Key] {
        self.described.get_or_init(self.describe)
    }

    pub fn names(&self) -> impl ExactSizeIterator<Item = &'static str> {
        self.all().iter().map(|key| key.name)
    }

    fn has(&self, name: &str) -> bool {
        self.names().any(|own| own == name)
    }

    /// The line that starts its table, such as `[page]`.
    fn header(&self) -> Option<&'static str> {
        self.place.strip_prefix("under ")
    }

    /// What to say about a table of this name. A key that takes a value is no likely meaning.
    pub fn unknown_table(&self, typed: &str) -> Fault {
        let headers = || ALL.iter().filter_map(|keys| keys.header()).chain(["[wording]"]);
        let own_name = |header: &'static str| header.trim_matches(['[', ']']).rsplit('.').next();
        let tables = || headers().filter_map(own_name);
        let is_table = |key: &str| tables().any(|table| table == key);
        let meant =
            self.synonym(typed).filter(|key| is_table(key)).or_else(|| nearest(typed, tables()));
        let home = ALL
            .iter()
            .find(|keys| keys.names().any(|key| is_spelling(typed, key) && !is_table(key)));
        let hint = if let Some(home) = home {
            format!("it is a key: write it with `=` and a value {}", home.place)
        } else if let Some(table) = meant.filter(|table| self.has(table)) {
            format!("did you mean `{table}`?")
        } else if let Some(header) = headers().find(|&header| own_name(header) == meant) {
            format!("did you mean {header}?")
        } else if fold(typed).starts_with("back") {
            "`hints` and [answers] decide the last pages, and [cover] has the back cover".into()
        } else {
            format!("a table can be {}", either(headers()))
        };
        Fault::new(format!("unknown table {}", quote(typed)), hint)
    }

    fn synonym(&self, typed: &str) -> Option<&'static str> {
        let is_meant = |(word, key): &&(&str, &str)| is_spelling(typed, word) && self.has(key);
        SYNONYMS.iter().find(is_meant).map(|&(_, key)| key)
    }

    pub fn unknown(&self, typed: &str) -> Fault {
        let synonym = self.synonym(typed);
        let is_home = |keys: &Keys| keys.names().any(|key| is_spelling(typed, key));
        let home = ALL.iter().find(|keys| is_home(keys));
        let elsewhere = || ALL.iter().find_map(|keys| Some((nearest(typed, keys.names())?, keys)));
        let hint = if let (None, Some(home)) = (synonym, home) {
            let cause = format!("{} does not belong {}", quote(typed), self.place);
            let is_for_books =
                self.place == DAILY.place && home.place != TOP.place && is_home(&SECTION);
            let hint = match is_for_books {
                true => "take it out: it is for the sections of a book".into(),
                false => format!("put it {}", home.place),
            };
            return Fault::new(cause, hint);
        } else if let Some(key) = synonym.or_else(|| nearest(typed, self.names())) {
            format!("did you mean `{key}`?")
        } else if is_spelling(typed, "date") {
            "a sheet's date goes on the command line: puzzlebook daily --date 2027-03-04".into()
        } else if let Some((key, home)) = elsewhere() {
            format!("did you mean `{key}`, {}?", home.place)
        } else {
            format!("a key here can be {}", either(self.names()))
        };
        Fault::new(format!("unknown key {}", quote(typed)), hint)
    }
}
