//! Reading records. What comes out is well formed; whether it can be solved is the solver's affair.

use std::sync::LazyLock;

use serde_json::Value;
use unicode_normalization::UnicodeNormalization;

use super::FORMAT;
use crate::date::Date;
use crate::error::Fault;
use crate::genres::Variant;
use crate::limits;
use crate::puzzle::{Credit, Edition, Making, Node, Puzzle, Symmetry};

/// The section of the book that a puzzle was printed in, as far as its record tells.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SectionRef {
    pub number: Option<u64>,
    pub title: Option<String>,
}

/// Other programs may use these keys for something else, so a value that does not fit is passed over.
pub fn section(value: &Value) -> SectionRef {
    let record = Node::root(value);
    // A class's sections are its children, whose names must not get into another book.
    if record.get("pupil").is_some() {
        return SectionRef::default();
    }
    let is_title = |text: &&str| {
        text.chars().count() <= limits::SHORT_TEXT && !text.contains(char::is_control)
    };
    let number = record.get("section").and_then(|node| node.number(0..=u64::MAX).ok());
    let title = record.get("section_title").and_then(|node| node.text().ok());
    SectionRef { number, title: title.filter(is_title).map(String::from) }
}

/// The day that it was printed for. It is never "today", which would be another day each time.
pub fn date(value: &Value) -> Option<Date> {
    value.get("date")?.as_str().filter(|text| text.starts_with(char::is_numeric))?.parse().ok()
}

pub fn read(value: &Value) -> Result<Puzzle, Fault> {
    let record = Node::root(value);
    let format =
        record.get("format").map_or(Ok(FORMAT), |node| node.number(1..=u32::MAX.into()))?;
    if format > FORMAT {
        let cause =
            format!("this record is in format {format}, and this version reads format {FORMAT}");
        return Err(Fault::new(cause, "install a newer puzzlebook"));
    }
    let rules = Variant::read(record.need("variant")?.text()?)?;

    refuse_foreign_keys(record, rules)?;
    // A list of words has its own title.
    let title = name(record, "title").filter(|_| !rules.has_words());
    let credit = Credit { title, author: name(record, "author") };
    Ok(Puzzle { making: making(record), credit, ..Puzzle::new(rules.genre().read(record)?) })
}

/// A title or an author, as one line of limited length.
fn name(record: Node, key: &'static str) -> Option<String> {
    let is_gap = |c: char| c.is_control() || c.is_whitespace();
    let words = record.get(key)?.text().ok()?.split(is_gap).filter(|word| !word.is_empty());
    let mut name: Vec<char> = Vec::from_iter(words).join(" ").nfc().collect();
    if name.len() > limits::SHORT_TEXT {
        name.splice(limits::SHORT_TEXT - 1.., ['…']);
    }
    (!name.is_empty()).then(|| name.into_iter().collect())
}

/// To pass over them would be to judge another puzzle than the one that was meant.
fn refuse_foreign_keys(record: Node, rules: Variant) -> Result<(), Fault> {
    static OWNERS: LazyLock<Vec<(&str, Variant)>> = LazyLock::new(|| {
        let own = |rules: Variant| rules.genre().keys().into_iter().map(move |key| (key, rules));
        Variant::singles().flat_map(own).collect()
    });
    let own = rules.genre().keys();
    let is_stray = |key| !own.contains(&key) && record.get(key).is_some_and(|it| !it.is_empty());
    // The logic puzzles' keys are common words, which a sudoku from elsewhere may use for anything.
    let is_akin = |owner: Variant| owner.genre().is_digit_grid() || !rules.genre().is_digit_grid();
    let Some(&(key, first)) = OWNERS.iter().find(|it| is_akin(it.1) && is_stray(it.0)) else {
        return Ok(());
    };
    // Where two rules have the key, the one that can join these is the likelier.
    let owners = OWNERS.iter().filter(|owner| owner.0 == key);
    let meant = owners.filter_map(|owner| rules.with(owner.1).ok()).find(|it| it.is_combination());
    let hint = format!("take that key out, or change the variant to {}", meant.unwrap_or(first));
    Err(Fault::new(format!("a {rules} has no `{key}`"), hint))
}

/// Other programs may use these keys for something else, so a value that does not fit is passed over.
fn making(record: Node) -> Making {
    let edition = record.get("edition").and_then(|node| node.number(2..=u8::MAX.into()).ok());
    let symmetry = record.get("symmetry").and_then(|node| Symmetry::read(node.text().ok()?).ok());
    Making {
        edition: edition.map(|number| Edition(number as u8)),
        is_for_beginners: record.get("beginner").is_some_and(Node::is_true),
        is_unpatterned: edition.is_some() && symmetry == Some(Symmetry::None),
    }
}
