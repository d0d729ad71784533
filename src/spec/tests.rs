//! The description of the keys, held against the reader.

use super::Spec;
use crate::error::Fault;
use crate::keys::{Absent, Form, Key};
use crate::word_lists::WordList;

/// Every key, with the line that opens its table.
fn leaves() -> Vec<(String, &'static Key)> {
    fn gather(path: &str, header: &str, keys: &'static [Key], all: &mut Vec<(String, &Key)>) {
        for key in keys {
            all.push((header.into(), key));
            let path = format!("{path}{}", key.name);
            let is_list = matches!(key.forms[0], Form::Tables { .. });
            let header = if is_list { format!("[[{path}]]") } else { format!("[{path}]") };
            gather(&format!("{path}."), &header, key.keys(), all);
        }
    }
    let mut all = Vec::new();
    gather("", "", Key::all(), &mut all);
    all
}

/// What the reader says of the value itself, apart from the keys around it.
fn refusal(header: &str, key: &Key, value: &str) -> Option<Fault> {
    let error = Spec::parse(format!("{header}\n{} = \"{value}\"", key.name)).err()?;
    let is_of_value = |fault: &&Fault| {
        let words = ["unknown", "cannot be", "is not a", "there is no ", "language"];
        fault.line() == Some(2) && words.iter().any(|words| fault.cause().contains(words))
    };
    error.faults().iter().find(is_of_value).cloned()
}

#[test]
fn the_reader_takes_every_choice_and_just_the_numbers_that_are_described() {
    let mut tried = 0;
    for (header, key) in leaves() {
        for form in &key.forms {
            let (taken, refused): (Vec<String>, Vec<String>) = match form {
                Form::Switch => (vec!["true".into(), "false".into()], vec!["perhaps".into()]),
                Form::Length => (vec!["40mm".into()], vec!["wide".into()]),
                Form::Date => (vec!["2027-01-01".into()], vec!["2027".into()]),
                &Form::Number { least, most, .. } => (
                    [least, most].map(|it| it.to_string()).into(),
                    [least - 1.0, most + 1.0].map(|it| it.to_string()).into(),
                ),
                Form::Choice { choices, other } => {
                    // A theme is judged by the book's language.
                    let is_foreign = |it: &String| {
                        key.name == "words"
                            && WordList::named(it, "en").is_err()
                            && ["de", "es", "fr"].iter().any(|own| WordList::named(it, own).is_ok())
                    };
                    let values = choices
                        .iter()
                        .map(|choice| choice.value.clone())
                        .filter(|it| !is_foreign(it));
                    // A technique is judged by its section's variant.
                    let is_closed = other.is_none() && key.name != "technique";
                    let refused = Vec::from_iter(is_closed.then(|| "qqq".into()));
                    (values.chain(other.map(String::from)).collect(), refused)
                }
                Form::Several { choices } | Form::Colour { choices } => {
                    (choices.iter().map(|it| it.value.clone()).collect(), vec!["qqq".into()])
                }
                _ => continue,
            };
            for value in &taken {
                assert_eq!(refusal(&header, key, value), None, "{header} {}", key.name);
            }
            for value in &refused {
                assert!(refusal(&header, key, value).is_some(), "{header} {} = {value}", key.name);
            }
            tried += taken.len();
        }
    }
    assert!(tried > 400, "{tried}");
}

#[test]
fn a_default_changes_nothing_when_it_is_written_out() {
    let read = |text: String| {
        let spec = Spec::parse(&text).unwrap_or_else(|error| panic!("{error}"));
        (spec.design, spec.sections, spec.week)
    };
    for (header, key) in leaves() {
        let Absent::Value(value) = key.absent else { continue };
        let siblings = Key::at(header.trim_matches(['[', ']'])).map_or(&[][..], Key::keys);
        let needed = siblings.iter().filter_map(|key| match key.absent {
            Absent::Needed(example) => Some(format!("{} = \"{example}\"\n", key.name)),
            _ => None,
        });
        let mut table = format!("{header}\n{}", String::from_iter(needed));
        if ["[calendar]", "[issues]"].contains(&&header[..]) {
            table += "first = 2027-01-01\n";
        }
        if key.name == "lettering" {
            table += "image = \"docs/pages.png\"\n";
        }
        assert!(read(format!("{table}{} = \"{value}\"", key.name)) == read(table), "{}", key.name);
    }
}

#[test]
fn the_schema_has_each_key_with_its_choices_and_its_default() {
    let schema: serde_json::Value = serde_json::from_str(&Key::schema()).unwrap();
    let page = &schema["properties"]["page"];
    let keys = Key::at("page").unwrap().keys();
    assert_eq!(page["properties"].as_object().unwrap().len(), keys.len());
    assert_eq!(page["additionalProperties"], false);
    assert_eq!(page["properties"]["printer"]["enum"][1], "kdp");
    assert_eq!(page["properties"]["booklet"]["default"], false);
    assert_eq!(page["properties"]["per_page"]["maximum"], crate::limits::PER_PAGE as f64);
}

#[test]
fn no_key_is_accepted_and_then_ignored() {
    for (header, key) in leaves() {
        let error = Spec::parse(format!("{header}\n{} = [[[]]]", key.name)).unwrap_err();
        assert!(error.faults().iter().any(|it| it.line() == Some(2)), "{header} {}", key.name);
    }
}

#[test]
fn the_manual_lists_every_key() {
    let manual = include_str!("../../docs/spec.md");
    // The page on themes has those of a style's tables.
    let listed = leaves().into_iter().filter(|(header, _)| !header.starts_with("[style."));
    for key in listed.map(|(_, key)| key.name) {
        let forms = [format!("`{key}`"), format!("[{key}]")];
        assert!(forms.iter().any(|form| manual.contains(form)), "{key}");
    }
}

#[test]
fn an_unknown_table_is_never_taken_for_a_key_with_a_value() {
    for (spec, hint) in [
        ("[back]", "`hints` and [answers] decide the last pages"),
        ("[back_matter]", "`hints` and [answers] decide the last pages"),
        ("[back_cover]", "did you mean `cover`?"),
        ("[solutions]", "did you mean `answers`?"),
        ("[[sections]]", "did you mean `section`?"),
        ("[margins]", "did you mean [page.margins]?"),
        ("[page.margin]", "did you mean `margins`?"),
        ("[front.cover]", "did you mean [cover]?"),
        ("[paper]", "it is a key: write it with `=` and a value under [page]"),
        ("[print]", "a table can be [page], [[section]], "),
        ("[[levels]]", "a table can be"),
    ] {
        let error = Spec::parse(spec).unwrap_err();
        let [fault] = error.faults() else { panic!("{error}") };
        assert!(fault.cause().starts_with("unknown table"), "{error}");
        assert!(fault.hint().unwrap().starts_with(hint), "{error}");
    }
}

#[test]
fn the_pages_that_a_calendar_turns_on_say_so() {
    let front = Spec::parse("calendar.first = 2027-01-01").unwrap().design.front;
    for (name, is_on) in [
        ("title_page", front.title_page),
        ("contents", front.contents),
        ("how_to_play", front.how_to_play),
        ("openers", front.openers),
        ("copyright_page", front.copyright_page),
    ] {
        let absent = Key::at(&format!("front.{name}")).unwrap().absent;
        assert!(is_on && matches!(absent, Absent::Depends(words) if words.contains("a calendar")));
    }
}

#[test]
fn a_key_of_sections_in_a_daily_entry_is_not_sent_where_it_would_be_refused_again() {
    let hint = |key: &str| {
        let error =
            Spec::parse(format!("[[daily]]\nvariant = 'classic'\nlevel = 'easy'\n{key} = 1"));
        error.unwrap_err().faults()[0].hint().unwrap().to_string()
    };
    for key in ["tinted_cages", "per_page", "group", "file"] {
        assert!(hint(key).starts_with("take it out"), "{key}");
    }
    assert_eq!(hint("paper"), "put it under [page]");
    assert!(hint("title").starts_with("put it"));
}
