//! Which of a key's choices a book could take, so that no menu offers what is always refused.
//!
//! The reader is asked, with a spec that has only the keys on which its answer can depend.

use std::collections::{BTreeMap, HashMap};

use puzzlebook::{Absent, Form, GivenCount, Key, Language, Level, Request, Spec, Variant};
use serde_json::{Map, Value, json};

/// What a book's job and its printer rule out.
const OF_BOOK: [&str; 10] = [
    "hints",
    "order",
    "calendar",
    "page.printer",
    "page.paper",
    "page.binding",
    "page.stock",
    "page.booklet",
    "front.openers",
    "front.level_openers",
];
/// What a kind of puzzle rules out.
const OF_KIND: [&str; 7] =
    ["symmetry", "operators", "largest_cage", "stars", "technique", "tinted_cages", "symbols"];
const MOST_KNOWN: usize = 5000;

/// Dotted keys, with their values in TOML.
type SmallSpec = BTreeMap<String, String>;

#[derive(Default)]
pub struct Offers(HashMap<(SmallSpec, String), Vec<String>>);

impl Offers {
    /// The choices by dotted key. A key that has none is of no use to this book.
    pub fn of(&mut self, top: &Value) -> Map<String, Value> {
        if self.0.len() > MOST_KNOWN {
            self.0.clear();
        }
        let book = book_lines(top);
        let language = top["language"].as_str().and_then(|it| it.parse().ok()).unwrap_or_default();
        let mut offers = Map::new();
        offers.extend(OF_BOOK.map(|key| (key.into(), self.taken(&book, key))));
        let sections = top["section"]
            .as_array()
            .into_iter()
            .flatten()
            .zip(0..)
            .filter(|_| top["pupils"].is_null());
        offers
            .extend(sections.map(|(_, at): (_, usize)| (format!("section.{at}.group"), json!([]))));
        for list in ["section", "daily"] {
            for (at, table) in top[list].as_array().into_iter().flatten().enumerate() {
                let own =
                    self.of_kind(table).into_iter().chain(pictures_and_words(table, language));
                offers.extend(own.map(|(key, choices)| (format!("{list}.{at}.{key}"), choices)));
            }
        }
        let practised = offers.iter().filter(|(key, _)| key.ends_with(".technique"));
        let mut techniques =
            Vec::from_iter(practised.flat_map(|it| it.1.as_array()).flatten().cloned());
        techniques.sort_by_key(Value::to_string);
        techniques.dedup();
        offers
            .extend((!techniques.is_empty()).then(|| ("front.lessons".into(), techniques.into())));
        offers
    }

    fn of_kind(&mut self, table: &Value) -> Vec<(&'static str, Value)> {
        let variant = table["variant"].as_str().and_then(|name| name.parse::<Variant>().ok());
        let Some(variant) = variant else { return Vec::new() };
        let size = table["size"].as_str().and_then(|size| size.parse().ok());
        let size = size.filter(|&size| variant.grid_sizes().any(|own| own == size));
        let is_offered = |level: &&Level| {
            let usual = variant.usual_size(**level, !table["shape"].is_null());
            variant.grid_levels(size.unwrap_or(usual.into())).contains(level)
        };
        let levels = Vec::from_iter(Level::ALL.iter().filter(is_offered).map(|level| level.name()));
        let size = size.unwrap_or(variant.default_size().into());
        let sizes = Vec::from_iter(variant.sizes().map(|size| size.to_string()));
        let kind = [("variant", variant.name()), ("size", size.to_string()), ("count", "1".into())];
        let kind = kind.map(|(key, word)| (format!("section.0.{key}"), quoted(&word))).into();
        let options = OF_KIND.map(|key| {
            let choices = self.taken(&kind, &format!("section.0.{key}"));
            // One that changes nothing is no choice.
            (
                key,
                if choices == json!(["none"]) || choices == json!(["digits"]) {
                    json!([])
                } else {
                    choices
                },
            )
        });
        let takes_givens = |&level| {
            Request::of_size(variant, size, level)
                .and_then(|it| it.with_givens(GivenCount::between(1, 2)))
                .is_ok()
        };
        let has_givens = variant.grid_levels(size).iter().any(takes_givens);
        let options = options.into_iter().chain((!has_givens).then(|| ("givens", json!([]))));
        // Stored puzzles are of whatever kind their file has.
        let options = options.filter(|_| table["file"].is_null());
        options.chain([("size", json!(sizes)), ("level", json!(levels))]).collect()
    }

    fn taken(&mut self, lines: &SmallSpec, dotted: &str) -> Value {
        let is_taken = |word: &String| {
            let mut lines = lines.clone();
            let value = if word.is_empty() { "{}".into() } else { quoted(word) };
            lines.insert(dotted.into(), value);
            // A level that suits a technique is implied by it; any other key needs one.
            let variant = lines.get("section.0.variant").filter(|_| !dotted.ends_with("technique"));
            let levels = if variant.is_some() { &["easy", "medium", "hard"][..] } else { &[""] };
            levels.iter().any(|level| {
                lines
                    .extend((!level.is_empty()).then(|| ("section.0.level".into(), quoted(level))));
                let faults = Spec::parse(text(&lines))
                    .map_or_else(|it| it.faults().into(), |it| it.shop_faults());
                faults.iter().all(|fault| fault.key() != Some(dotted))
            })
        };
        let find = || Key::at(dotted).into_iter().flat_map(words).filter(is_taken).collect();
        json!(self.0.entry((lines.clone(), dotted.into())).or_insert_with(find))
    }
}

/// There are too many of these to try each, so they are all on offer or none is.
fn pictures_and_words(table: &Value, language: Language) -> Vec<(&'static str, Value)> {
    let variant = table["variant"].as_str().and_then(|name| name.parse::<Variant>().ok());
    let Some(variant) = variant else { return Vec::new() };
    let (is_new, has_words) = (table["file"].is_null(), variant.has_words());
    let keys = [
        ("picture", variant.has_pictures()),
        ("shape", variant.has_shapes()),
        ("words", has_words),
        ("word_count", has_words),
        ("message", has_words),
    ];
    let mut offers =
        Vec::from_iter(keys.into_iter().filter(|it| !(is_new && it.1)).map(|it| (it.0, json!([]))));
    if is_new && has_words {
        let themes = language.themes(None).unwrap_or_default().into_iter();
        offers.push(("words", themes.flat_map(|it| [it.set.into(), it.title]).collect()));
    }
    offers
}

fn book_lines(top: &Value) -> SmallSpec {
    let present = [("pupils", "1"), ("calendar", "{}"), ("section", "[]"), ("daily", "[]")];
    let present = present.into_iter().filter(|(key, _)| !top[key].is_null());
    let mut lines = SmallSpec::from_iter(present.map(|(key, value)| (key.into(), value.into())));
    // The shop's faults are found only in a spec that has no others.
    if lines.contains_key("calendar") {
        lines.insert("calendar".into(), "{ first = 2027-01-01 }".into());
    }
    for key in ["printer", "binding", "booklet", "landscape"] {
        let word = top["page"][key].as_str().filter(|&word| word != "false");
        lines.extend(word.map(|word| (format!("page.{key}"), quoted(word))));
    }
    lines
}

/// What a form could give a key. An empty word stands for an empty table.
fn words(key: &Key) -> Vec<String> {
    match &key.forms[0] {
        Form::Choice { choices, .. } | Form::Several { choices } => {
            choices.iter().map(|choice| choice.value.clone()).collect()
        }
        &Form::Number { least, most, .. } => {
            (least as usize..=most as usize).map(|number| number.to_string()).collect()
        }
        _ if key.absent == Absent::Off => vec![String::new()],
        _ => vec!["true".into()],
    }
}

fn quoted(word: &str) -> String {
    toml_edit::Value::from(word).to_string()
}

fn text(lines: &SmallSpec) -> String {
    let lines = String::from_iter(lines.iter().map(|(key, value)| format!("{key} = {value}\n")));
    lines.replacen("section.0.", "[[section]]\n", 1).replace("section.0.", "")
}
