//! A spec's values as the forms show them, even where the reader refuses some.

use puzzlebook::{Key, Variant};
use serde_json::{Map, Value, json};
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
        Array(items) => return items.iter().map(|item| value(item, key)).collect(),
        InlineTable(own) => return table(own, key.map_or(&[], Key::keys)),
        String(text) => text.value().clone(),
        Integer(number) => number.value().to_string(),
        Float(number) => number.display_repr().into(),
        Boolean(switch) => switch.value().to_string(),
        Datetime(date) => date.value().to_string(),
    };
    key.map_or(text.clone(), |key| key.usual(&text)).into()
}

/// The sizes and levels that each section's or daily entry's variant comes in, by their dotted keys.
pub fn offers(values: &Value) -> Map<String, Value> {
    let mut offers = Map::new();
    for (list, tables) in values.as_object().into_iter().flatten() {
        for (at, table) in tables.as_array().into_iter().flatten().enumerate() {
            let rules = table["variant"].as_str().and_then(|name| name.parse::<Variant>().ok());
            let Some(rules) = rules else { continue };
            let size = table["size"].as_str().and_then(|size| size.parse().ok());
            let size = size.filter(|&size| rules.sizes().any(|own| own == size));
            let levels = rules.levels(size.unwrap_or(rules.default_size())).iter().copied();
            let sizes = Vec::from_iter(rules.sizes().map(|size| size.to_string()));
            offers.insert(format!("{list}.{at}.size"), json!(sizes));
            offers.insert(format!("{list}.{at}.level"), levels.map(|it| it.name()).collect());
        }
    }
    offers
}
