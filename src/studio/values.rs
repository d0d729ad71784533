//! A spec's values as the forms show them, even where the reader refuses some.

use puzzlebook::{Form, Key};
use serde_json::{Value, json};
use toml_edit::{DocumentMut, Item, TableLike};

/// A plain word as the switch, number or text that it stands for.
pub fn typed(word: &str) -> Value {
    match (word.parse::<bool>(), word.parse::<u32>()) {
        (Ok(switch), _) => switch.into(),
        (_, Ok(number)) => number.into(),
        _ => word.into(),
    }
}

/// The values under the usual spellings of their keys and choices. `None` if the text is not TOML.
pub fn read(text: &str) -> Option<Value> {
    Some(table(text.parse::<DocumentMut>().ok()?.as_table(), Key::all()))
}

fn table(table: &dyn TableLike, keys: &[Key]) -> Value {
    let entry = |(typed, own): (&str, &Item)| {
        let key = keys.iter().find(|key| key.is_spelt(typed));
        (key.map_or(typed, |key| key.name).into(), item(own, key))
    };
    Value::Object(table.iter().map(entry).collect())
}

fn item(item: &Item, key: Option<&Key>) -> Value {
    let keys = key.map_or(&[][..], Key::keys);
    match item {
        Item::None => Value::Null,
        Item::Value(own) => value(own, key),
        Item::Table(own) => table(own, keys),
        Item::ArrayOfTables(all) => all.iter().map(|own| table(own, keys)).collect(),
    }
}

/// A single value is given as text, since a browser's numbers would round a long seed.
fn value(own: &toml_edit::Value, key: Option<&Key>) -> Value {
    use toml_edit::Value::*;
    let text = match own {
        Array(items) => {
            let flat = |item| match value(item, key) {
                Value::Array(words) => words,
                word => vec![word],
            };
            return items.iter().flat_map(flat).collect();
        }
        InlineTable(own) => return table(own, key.map_or(&[], Key::keys)),
        String(text) => text.value().clone(),
        Integer(number) => number.value().to_string(),
        Float(number) => number.display_repr().into(),
        Boolean(switch) => switch.value().to_string(),
        Datetime(date) => date.value().to_string(),
    };
    let usual = |key: &Key| several(&text, key).unwrap_or_else(|| key.usual(&text).into());
    key.map_or(text.clone().into(), usual)
}

/// With its volume, if it has one.
pub fn title(top: &Value) -> Option<String> {
    let word = |key: &str| top[key].as_str().map(str::trim).filter(|it| !it.is_empty());
    match (word("title").or(word("series")), word("volume")) {
        (title, Some(volume)) => Some(format!("{}, volume {volume}", title.unwrap_or("Puzzles"))),
        (title, None) => title.map(String::from),
    }
}

pub fn is_daily(top: &Value) -> bool {
    !top["daily"].is_null() && top["calendar"].is_null()
}

/// Words parted by commas, each of which may be cut short, as days are.
fn several(text: &str, key: &Key) -> Option<Value> {
    let Form::Several { choices } = &key.forms[0] else { return None };
    let whole = |word: &str| {
        let word = word.trim().to_lowercase();
        let longer = || choices.iter().find(|it| word.len() == 3 && it.value.starts_with(&word));
        key.choice(&word).or_else(longer).map(|choice| choice.value.clone())
    };
    let words: Vec<String> = text.split(',').map(whole).collect::<Option<_>>()?;
    Some(if let [only] = &words[..] { json!(only) } else { json!(words) })
}
