//! What to say about a key or a table that a spec cannot have.

use std::sync::LazyLock;

use crate::error::{Fault, quote};
use crate::keys::{Key, Table, is_spelling};
use crate::names::{either, fold, nearest};

/// The tables of a spec, in the order in which they are suggested.
const HEADERS: [&str; 15] = [
    "[page]",
    "[[section]]",
    "[answers]",
    "[front]",
    "[cover]",
    "[font]",
    "[page.margins]",
    "[[daily]]",
    "[[text]]",
    "[style]",
    "[calendar]",
    "[issues]",
    "[panel]",
    "[pupils]",
    "[wording]",
];
const AT_THE_TOP: &str = "at the top, above the first [table]";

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

/// Where some keys go, in words, and their names.
struct Home(String, Vec<&'static str>);

static HOMES: LazyLock<Vec<Home>> = LazyLock::new(|| {
    let keys = |header: &str| Key::at(header.trim_matches(['[', ']'])).map_or(&[][..], Key::keys);
    let under = HEADERS.map(|header| Home::new(format!("under {header}"), keys(header)));
    [Home::new(AT_THE_TOP.into(), Key::all())].into_iter().chain(under).collect()
});

impl Home {
    fn of(table: &Table) -> Home {
        let place = match table.path.trim_end_matches('.') {
            "" if std::ptr::eq(table.keys, Key::all()) => AT_THE_TOP.into(),
            "" => "at the top of a theme".into(),
            path => match path.split_once('.').filter(|it| it.1.starts_with(char::is_numeric)) {
                Some((list, _)) => format!("under [[{list}]]"),
                None => format!("under [{path}]"),
            },
        };
        Home::new(place, table.keys)
    }

    fn new(place: String, keys: &[Key]) -> Home {
        Home(place, keys.iter().map(|key| key.name).collect())
    }

    fn find(&self, typed: &str) -> Option<&'static str> {
        self.1.iter().copied().find(|key| is_spelling(typed, key))
    }

    fn nearest(&self, typed: &str) -> Option<&'static str> {
        nearest(typed, self.1.iter().copied())
    }
}

pub fn unknown(table: &Table, typed: &str) -> Fault {
    let here = Home::of(table);
    let synonym =
        SYNONYMS.iter().find(|(word, key)| is_spelling(typed, word) && here.1.contains(key));
    let synonym = synonym.map(|&(_, key)| key);
    if table.holds_tables(typed) {
        return unknown_table(typed, synonym, &here);
    }
    let home = HOMES.iter().find(|home| home.find(typed).is_some());
    let hint = if let (None, Some(Home(place, _))) = (synonym, home) {
        let is_for_books = table.path.starts_with("daily.")
            && place != AT_THE_TOP
            && Key::at(&format!("section.{}", fold(typed))).is_some();
        let hint = match is_for_books {
            true => "take it out: it is for the sections of a book".into(),
            false => format!("put it {place}"),
        };
        return Fault::new(format!("{} does not belong {}", quote(typed), here.0), hint);
    } else if let Some(key) = synonym.or_else(|| here.nearest(typed)) {
        format!("did you mean `{key}`?")
    } else if is_spelling(typed, "date") {
        "a sheet's date goes on the command line: puzzlebook daily --date 2027-03-04".into()
    } else if let Some((key, place)) = HOMES.iter().find_map(|it| Some((it.nearest(typed)?, &it.0)))
    {
        format!("did you mean `{key}`, {place}?")
    } else {
        format!("a key here can be {}", either(&here.1))
    };
    Fault::new(format!("unknown key {}", quote(typed)), hint)
}

/// A key that takes a value is no likely meaning of a table's name.
fn unknown_table(typed: &str, synonym: Option<&str>, here: &Home) -> Fault {
    let tables = HEADERS.map(|it| it.trim_matches(['[', ']']).rsplit('.').next().unwrap_or(it));
    let meant = synonym.filter(|key| tables.contains(key)).or_else(|| nearest(typed, tables));
    let home = HOMES.iter().find(|home| home.find(typed).is_some_and(|key| !tables.contains(&key)));
    let hint = if let Some(Home(place, _)) = home {
        format!("it is a key: write it with `=` and a value {place}")
    } else if let Some(table) = meant.filter(|table| here.1.contains(table)) {
        format!("did you mean `{table}`?")
    } else if let Some(at) = tables.iter().position(|&table| Some(table) == meant) {
        format!("did you mean {}?", HEADERS[at])
    } else if fold(typed).starts_with("back") {
        "`hints` and [answers] decide the last pages, and [cover] has the back cover".into()
    } else {
        format!("a table can be {}", either(HEADERS))
    };
    Fault::new(format!("unknown table {}", quote(typed)), hint)
}
