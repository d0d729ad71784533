//! The library's messages in the words of the forms: labels for keys, and no TOML or commands.

use std::sync::LazyLock;

use puzzlebook::{Form, Key};
use regex_lite::{Captures, Regex};

fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the pattern is sound")
}

/// `key = value`, with any verb before it.
static SETTING: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r#"(\b(?:set|add|write|put|use|or) )?`?\b([a-z_.]+) = ("[^"]*"|\[[^\]]*\]|\{[^}]*\}|[\w.:-]*\w)`?"#,
    )
});
static TAKING_OUT: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?:take `([a-z_.]+)` out|remove `([a-z_.]+)`)"));
static KEY: LazyLock<Regex> = LazyLock::new(|| pattern(r"`([a-z_.]+)`|\[\[?([a-z.]+)\]\]?(s\b)?"));
static COMMAND: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"[`:] ?puzzlebook [a-z]|(?:^| )--[a-z]|command line"));
static CLAUSE: LazyLock<Regex> = LazyLock::new(|| pattern(r"; |, or |\n"));
static TOML_LINE: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?m):?\n(?:\[|[a-z_.]+ = ).*$"));

/// What would read badly with a label in it, or speaks of the spec.
const REWORDED: [(&str, &str); 6] = [
    ("the width of its “Width of the spine”", "the width of its spine"),
    ("no “Section”, so its book has", "no section, so it has"),
    ("keep a book in a spec of its own", "start another book for these"),
    ("from a spec of its own", "as a book of its own"),
    ("this spec", "this book"),
    ("take it out", "clear it"),
];

/// A dotted key, with its new value or with `None` if it is to go.
pub type Mend = (String, Option<String>);

/// The dotted key that a fault is at, whose neighbours a bare name is most likely to mean.
#[derive(Clone, Copy)]
pub struct Near<'a>(pub &'a str);

impl Near<'_> {
    pub fn plain(self, message: &str) -> String {
        let message = TOML_LINE.replace_all(message, "");
        let message = without_commands(&message).replace(" at the top of the spec", "");
        let message = SETTING.replace_all(&message, |found: &Captures| self.setting(found));
        let message = self.labelled(&KEY, &self.labelled(&TAKING_OUT, &message, "clear "), "");
        REWORDED.iter().fold(message, |message, (own, plain)| message.replace(own, plain))
    }

    /// With a verb and a key's label in place of each match that names a key.
    fn labelled(self, pattern: &Regex, message: &str, verb: &str) -> String {
        let label = |found: &Captures| match self.named(found) {
            Some((_, key)) => format!("{verb}“{}”", key.label),
            None => found[0].into(),
        };
        pattern.replace_all(message, label).into()
    }

    /// What a hint says to set or to take out, where that needs nothing more from the user.
    pub fn remedies(self, hint: &str) -> Vec<Mend> {
        let hint = TOML_LINE.replace_all(hint, "");
        let settings = SETTING.captures_iter(&hint).filter_map(|found| {
            let ((dotted, key), value) = (self.find(&found[2])?, found[3].trim_matches('"'));
            let is_own = matches!(key.forms[0], Form::File { .. } | Form::Paragraphs | Form::Text);
            let is_plain = !is_own && !value.starts_with(['[', '{']);
            is_plain.then_some((dotted?, Some(value.into())))
        });
        let gone = TAKING_OUT.captures_iter(&hint).filter_map(|found| self.named(&found)?.0);
        settings.chain(gone.map(|dotted| (dotted, None))).collect()
    }

    fn setting(self, found: &Captures) -> String {
        let Some((_, key)) = self.find(&found[2]) else { return found[0].into() };
        let (label, value) = (key.label, found[3].trim_matches('"'));
        let verb = found.get(1).map(|verb| verb.as_str());
        let or = verb.filter(|&verb| verb == "or ").unwrap_or_default();
        let value = key.choice(value).map_or(value, |choice| &choice.label);
        let is_example = matches!(key.forms[0], Form::File { .. } | Form::Paragraphs);
        let words = match (value, verb.is_some_and(|verb| verb != "or ")) {
            _ if is_example || value.starts_with(['[', '{']) => {
                format!("{}“{label}”", if verb.is_some() { "fill in " } else { "" })
            }
            ("true", true) => format!("turn on “{label}”"),
            ("false", true) => format!("turn off “{label}”"),
            ("true", false) => format!("“{label}” turned on"),
            ("false", false) => format!("“{label}” turned off"),
            (_, true) => format!("set “{label}” to {value}"),
            (_, false) => format!("“{label}” set to {value}"),
        };
        format!("{or}{words}")
    }

    fn named(self, found: &Captures) -> Option<(Option<String>, &'static Key)> {
        self.find(found.get(1).or(found.get(2))?.as_str())
    }

    /// A key, and its dotted name unless it is in some other table of a list.
    fn find(self, name: &str) -> Option<(Option<String>, &'static Key)> {
        let around = std::iter::successors(Some(self.0), |key| Some(key.rsplit_once('.')?.0));
        let tables = Key::all().iter().filter(|key| !matches!(key.forms[0], Form::Tables { .. }));
        let places = around.chain([""]).chain(tables.map(|key| key.name));
        let mut names =
            places.map(|place| format!("{place}.{name}").trim_start_matches('.').to_owned());
        let is_in_list = |dotted: &str| dotted.contains(|it: char| it.is_ascii_digit());
        let near = names.find_map(|dotted| {
            let list = Key::at(dotted.split('.').next()?)?;
            let lacks_place = matches!(list.forms[0], Form::Tables { .. })
                && dotted.contains('.')
                && !is_in_list(&dotted);
            Key::at(&dotted).map(|key| ((!lacks_place).then_some(dotted), key))
        });
        near.or_else(|| Some((None, Key::at(&format!("section.{name}"))?)))
    }
}

fn without_commands(message: &str) -> String {
    let mut starts = Vec::from_iter(CLAUSE.find_iter(message).map(|found| found.start()));
    starts.insert(0, 0);
    starts.push(message.len());
    let clauses = starts.windows(2).map(|ends| &message[ends[0]..ends[1]]);
    let kept = String::from_iter(clauses.filter(|clause| !COMMAND.is_match(clause)));
    let lead = CLAUSE.find(&kept).filter(|found| found.start() == 0).map_or(0, |found| found.end());
    kept[lead..].trim_end_matches([';', ':']).into()
}
