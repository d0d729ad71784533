//! The keys as a JSON Schema, with which an editor completes and checks a spec.

use serde_json::{Value, json};

use crate::keys::{Absent, Choice, Form, Key};
use crate::sorting::object_of;

impl Key {
    /// The JSON Schema of a spec in its usual spelling. The reader forgives more than it does.
    pub fn schema() -> String {
        let mut schema = object(Key::all(), json!(false));
        schema["$schema"] = json!("http://json-schema.org/draft-07/schema#");
        schema["title"] = json!("A puzzlebook spec");
        schema["definitions"] = json!({ "wording": { "anyOf": [
            { "type": "string" },
            { "type": "object", "additionalProperties": { "$ref": "#/definitions/wording" } },
        ] } });
        format!("{schema:#}\n")
    }
}

fn object(keys: &[Key], others: Value) -> Value {
    let properties = object_of(keys.iter().map(|key| (key.name, property(key))));
    json!({ "type": "object", "properties": properties, "additionalProperties": others })
}

fn property(key: &Key) -> Value {
    let mut schema = match key.forms.as_slice() {
        [only] => form(only),
        forms => json!({ "anyOf": Vec::from_iter(forms.iter().map(form)) }),
    };
    let mut help = Vec::from_iter(Some(key.help.to_string()).filter(|help| !help.is_empty()));
    match key.absent {
        Absent::Value(word) => schema["default"] = typed(word),
        Absent::Depends(words) => help.push(format!("If left out: {words}.")),
        Absent::Nothing | Absent::Needed(_) | Absent::Off => {}
    }
    schema["title"] = json!(key.label);
    if !help.is_empty() {
        schema["description"] = json!(help.join(" "));
    }
    schema
}

fn form(of: &Form) -> Value {
    let values = |choices: &[Choice]| Vec::from_iter(choices.iter().map(|it| typed(&it.value)));
    let text = json!({ "type": ["string", "number"] });
    let suggested = |choices| json!({ "anyOf": [{ "enum": values(choices) }, text] });
    let array = |item: &Value| json!({ "type": "array", "items": item });
    let one_or_more = |item: Value| json!({ "anyOf": [array(&item), item] });
    match of {
        Form::Switch => json!({ "type": "boolean" }),
        Form::Text | Form::Length => text.clone(),
        Form::Paragraphs | Form::Date | Form::File { .. } => json!({ "type": "string" }),
        &Form::Number { least, most, whole } => {
            let kind = if whole { "integer" } else { "number" };
            json!({ "type": kind, "minimum": least, "maximum": most })
        }
        Form::Choice { choices, other: None } => json!({ "enum": values(choices) }),
        Form::Choice { choices, .. } | Form::Colour { choices } => suggested(choices),
        // One text can name several, as "+-" does.
        Form::Several { choices } => one_or_more(suggested(choices)),
        Form::List { of } => one_or_more(form(of)),
        Form::Table { keys } => object(keys, json!(false)),
        Form::Tables { keys } => array(&object(keys, json!(false))),
        Form::Wording { keys } => object(keys, json!({ "$ref": "#/definitions/wording" })),
    }
}

/// A plain word as the switch, number or text that it stands for.
fn typed(word: &str) -> Value {
    serde_json::from_str(word).unwrap_or_else(|_| word.into())
}
