//! Every word that a book prints, from `wording.toml` and the spec's replacements.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::sync::LazyLock;

use super::{Design, Flaw};
use crate::canvas::tidy;
use crate::names::nearest;
use crate::puzzle::{Difficulty, symbol};
use crate::rules::{Example, Kind, Rules};

/// The built-in wording, as a commented TOML file.
pub const WORDING: &str = include_str!("wording.toml");

static BUILT_IN: LazyLock<BTreeMap<String, String>> = LazyLock::new(|| {
    fn flatten(prefix: &str, table: toml::Table, flat: &mut BTreeMap<String, String>) {
        for (key, value) in table {
            match value {
                toml::Value::Table(table) => flatten(&format!("{prefix}{key}."), table, flat),
                toml::Value::String(text) => drop(flat.insert(format!("{prefix}{key}"), text)),
                _ => unreachable!("the built-in wording holds only text"),
            }
        }
    }
    let mut flat = BTreeMap::new();
    flatten("", WORDING.parse().expect("the built-in wording is TOML"), &mut flat);
    flat
});

/// Plainer signs for the built-in wording, where the user's font lacks the proper ones.
const STAND_INS: [(char, &str); 8] = [
    ('−', "-"),
    ('–', "-"),
    ('×', "x"),
    ('÷', "/"),
    ('’', "'"),
    ('·', "-"),
    ('©', "(c)"),
    ('•', "-"),
];

pub struct Wording(BTreeMap<String, String>);

impl Wording {
    /// Faulty replacements are left out, and added to `flaws`.
    pub fn new(
        replacements: &BTreeMap<String, String>,
        font_has: impl Fn(char) -> bool,
        flaws: &mut Vec<Flaw>,
    ) -> Wording {
        let mut texts = BUILT_IN.clone();
        for (sign, plain) in STAND_INS.into_iter().filter(|&(sign, _)| !font_has(sign)) {
            texts.values_mut().for_each(|text| *text = text.replace(sign, plain));
        }
        for (key, text) in replacements {
            match check(key, text) {
                Ok(()) => drop(texts.insert(key.clone(), text.clone())),
                Err(flaw) => flaws.push(flaw),
            }
        }
        texts.values_mut().for_each(|text| *text = tidy(text));
        // The glossary's terms are the techniques' names with a capital.
        for technique in techniques() {
            let mut letters = texts[&format!("technique.{technique}.name")].chars();
            let capital = letters.next().into_iter().flat_map(char::to_uppercase);
            let term = capital.chain(letters).collect();
            texts.insert(format!("technique.{technique}.term"), term);
        }
        Wording(texts)
    }

    /// Every key, with a space in its text for each placeholder.
    pub fn texts(&self) -> impl Iterator<Item = (&str, String)> {
        self.0.iter().map(|(key, text)| (key.as_str(), substitute(text, |_| " ".into())))
    }

    pub fn get(&self, key: &str) -> &str {
        debug_assert!(self.0.contains_key(key), "no wording for {key}");
        self.0.get(key).map_or("", String::as_str)
    }

    pub fn fill(&self, key: &str, values: &[(&str, &dyn Display)]) -> String {
        substitute(self.get(key), |name| {
            let value = values.iter().find(|(known, _)| *known == name);
            debug_assert!(value.is_some(), "no value for {name} in {key}");
            value.map(|(_, value)| value.to_string()).unwrap_or_default()
        })
    }

    pub fn level(&self, level: Option<Difficulty>) -> &str {
        self.get(&format!("level.{}", level.map_or("unrated", Difficulty::name)))
    }

    /// One of a rule's texts, for puzzles of a size.
    fn text_of(&self, rule: Rules, size: u8, text: &str, name: &str) -> String {
        self.fill(
            &format!("variant.{rule}.{text}"),
            &[("digits", &self.digits(size)), ("name", &name)],
        )
    }

    /// A variant's name. Each rule of a combination adds its word to that of a plain sudoku.
    pub fn name(&self, Kind { rules, size }: Kind) -> String {
        if !rules.is_combination() {
            return self.text_of(rules, size, "name", "");
        }
        let parts: Vec<Rules> = rules.parts().map(Rules::from).collect();
        let plain = self.text_of(Rules::default(), size, "name", "");
        parts
            .into_iter()
            .rfold(plain, |name, rule| self.text_of(rule, size, "combined.name", &name))
    }

    /// A variant's `reminder` or `rules`, in the words for sums if its only sign is +.
    pub fn rule(&self, Kind { rules, size }: Kind, adds_only: bool, text: &str) -> String {
        if !rules.is_combination() {
            let adding = if adds_only && rules.has_operators() { "adding." } else { "" };
            return self.text_of(rules, size, &format!("{adding}{text}"), "");
        }
        // A board of its own words the rules that the others add to.
        let (boards, others): (Vec<Rules>, Vec<Rules>) =
            rules.parts().map(Rules::from).partition(|rule| rule.is_board());
        let parts = std::iter::once(boards.first().copied().unwrap_or_default()).chain(others);
        parts
            .map(|rule| self.text_of(rule, size, &format!("combined.{text}"), ""))
            .collect::<Vec<_>>()
            .join(" ")
    }

    /// What keeps an example from contradicting a rule that is worded for another size.
    pub fn size_note(&self, example: &Example, rule_size: u8) -> Option<String> {
        let size = example.puzzle.board.size();
        (size != rule_size).then(|| {
            self.fill("how-to-play.other-size", &[("size", &size), ("digits", &self.digits(size))])
        })
    }

    /// "1 to 9".
    pub fn digits(&self, size: u8) -> String {
        let key = if size > 9 { "digits.lettered" } else { "digits.plain" };
        self.fill(key, &[("last", &symbol(size))])
    }

    /// "Puzzles 1–12", for puzzles counted from 0.
    pub fn puzzles(&self, puzzles: &std::ops::Range<usize>) -> String {
        match puzzles.len() {
            1 => self.fill("book.puzzle", &[("number", &puzzles.end)]),
            _ => {
                self.fill("book.range", &[("first", &(puzzles.start + 1)), ("last", &puzzles.end)])
            }
        }
    }
}

impl Design {
    /// Whether it has words of its own for a key, and not just a copy of the built-in ones.
    pub fn rewords(&self, key: &str) -> bool {
        self.wording.get(key).is_some_and(|own| BUILT_IN.get(key) != Some(own))
    }
}

/// The techniques that the glossary can explain.
pub fn techniques() -> impl Iterator<Item = &'static str> {
    BUILT_IN.keys().filter_map(|key| key.strip_prefix("technique.")?.strip_suffix(".name"))
}

/// Replaces each `{name}`. What is put in is not searched again, so it may hold braces.
fn substitute(text: &str, mut value: impl FnMut(&str) -> String) -> String {
    let mut filled = String::with_capacity(text.len());
    let mut rest = text;
    while let Some((before, after)) = rest.split_once('{')
        && let Some((name, after)) = after.split_once('}')
    {
        filled += before;
        filled += &value(name);
        rest = after;
    }
    filled + rest
}

fn placeholders(text: &str) -> Vec<String> {
    let mut names = Vec::new();
    substitute(text, |name| {
        names.push(format!("{{{name}}}"));
        String::new()
    });
    names
}

fn check(key: &str, text: &str) -> Result<(), Flaw> {
    let flaw = |cause: String, hint: String| Flaw::new(&format!("wording.{key}"), cause, hint);
    let Some(original) = BUILT_IN.get(key) else {
        let hint = match nearest(key, BUILT_IN.keys().map(String::as_str)) {
            Some(known) => format!("did you mean `{known}`?"),
            None => "the keys are those of the built-in wording, such as `level.easy`".into(),
        };
        return Err(flaw(format!("there is no wording called `{key}`"), hint));
    };
    let mut allowed = placeholders(original);
    if key.starts_with("variant.") {
        allowed.push("{digits}".into());
    }
    if key.starts_with("technique.") && key.ends_with(".hint") {
        allowed.extend(["{name}".into(), "{aside}".into()]);
    }
    allowed.sort();
    allowed.dedup();
    let hint = match allowed.is_empty() {
        true => "this wording has no placeholders".into(),
        false => format!("this wording can use {}", allowed.join(", ")),
    };
    if let Some(unknown) = placeholders(text).iter().find(|name| !allowed.contains(name)) {
        return Err(flaw(format!("`{key}` has no placeholder {unknown}"), hint));
    }
    if substitute(text, |_| String::new()).contains(['{', '}']) {
        return Err(flaw(format!("`{key}` has a brace without its partner"), hint));
    }
    Ok(())
}
