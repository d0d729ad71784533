//! Every word that a book prints, from its language's file and the spec's replacements.

mod dates;
mod grammar;
mod symbols;

use std::collections::BTreeMap;
use std::fmt::Display;

use self::grammar::{Swaps, bind_punctuation, blanked};
pub use self::grammar::{capital, placeholders};
use super::{Design, KeyFault, Language, Punctuation};
use crate::canvas::tidy;
use crate::genres::{Kind, Variant};
use crate::names::nearest;
use crate::puzzle::{Example, Level};

/// Plainer signs for the built-in wording, where the user's font lacks the proper ones.
const STAND_INS: [(char, &str); 9] = [
    ('−', "-"),
    ('–', "-"),
    ('×', "x"),
    ('÷', "/"),
    ('’', "'"),
    ('·', "-"),
    ('©', "(c)"),
    ('•', "-"),
    ('œ', "oe"),
];

/// What stands between the last two items of a list.
#[derive(Clone, Copy)]
pub enum Joint {
    And,
    Or,
    Comma,
    /// Between all its items, which may have commas of their own.
    Semicolon,
}

pub struct Wording {
    texts: BTreeMap<String, String>,
    contractions: Swaps,
    /// For what the user wrote.
    pub punctuation: Punctuation,
}

impl Wording {
    /// Faulty replacements are left out, and added to `flaws`.
    pub fn new(
        design: &Design,
        font_has: impl Fn(char) -> bool,
        flaws: &mut Vec<KeyFault>,
    ) -> Wording {
        let mut texts = Language::ENGLISH.texts().clone();
        texts.extend(design.language.texts().clone());
        for (sign, plain) in STAND_INS.into_iter().filter(|&(sign, _)| !font_has(sign)) {
            texts.values_mut().for_each(|text| *text = text.replace(sign, plain));
        }
        let tag = design.wording.get("book.language").filter(|tag| !tag.is_empty());
        let punctuation = Punctuation::new(tag.map_or(design.language.code(), |it| it), font_has);
        for (key, text) in &design.wording {
            match check(key, text) {
                Ok(()) if design.rewords(key) => {
                    drop(texts.insert(key.clone(), punctuation.text(text)))
                }
                Ok(()) => drop(texts.insert(key.clone(), text.clone())),
                Err(flaw) => flaws.push(flaw),
            }
        }
        texts.values_mut().for_each(|text| *text = bind_punctuation(&tidy(text)));
        // The glossary's terms are the techniques' names with a capital.
        for technique in techniques() {
            let term = capital(&texts[&format!("technique.{technique}.name")]);
            texts.insert(format!("technique.{technique}.term"), term);
        }
        let contractions = Swaps::read(&texts["grammar.contractions"]).unwrap_or_default();
        Wording { texts, contractions, punctuation }
    }

    /// Every key, with a space in its text for each placeholder.
    pub fn texts(&self) -> impl Iterator<Item = (&str, String)> {
        self.texts.iter().map(|(key, text)| (key.as_str(), blanked(text, " ")))
    }

    pub fn get(&self, key: &str) -> &str {
        debug_assert!(self.texts.contains_key(key), "no wording for {key}");
        self.texts.get(key).map_or("", String::as_str)
    }

    pub fn fill(&self, key: &str, values: &[(&str, &dyn Display)]) -> String {
        self.contractions.substitute(self.get(key), |name| {
            let value = values.iter().find(|(known, _)| *known == name);
            debug_assert!(value.is_some(), "no value for {name} in {key}");
            value.map(|(_, value)| value.to_string()).unwrap_or_default()
        })
    }

    /// A text with a `{count}`, or for 1 the text whose key ends in `-one`.
    pub fn counted(&self, key: &str, count: usize, values: &[(&str, &dyn Display)]) -> String {
        let key = if count == 1 { format!("{key}-one") } else { key.into() };
        self.fill(&key, &[&[("count", &count as &dyn Display)], values].concat())
    }

    pub fn list(&self, items: impl IntoIterator<Item = impl Display>, joint: Joint) -> String {
        let (between, before_last) = match joint {
            Joint::And => ("hints.list", "list.and"),
            Joint::Or => ("hints.list", "list.or"),
            Joint::Comma => ("hints.list", "hints.list"),
            Joint::Semicolon => ("list.semicolon", "list.semicolon"),
        };
        let join = |key, others: String, last: String| {
            self.fill(key, &[("others", &others), ("last", &last)])
        };
        let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
        let last = items.pop().unwrap_or_default();
        match items.into_iter().reduce(|others, last| join(between, others, last)) {
            Some(others) => join(before_last, others, last),
            None => last,
        }
    }

    pub fn level(&self, level: Option<Level>) -> &str {
        self.get(&format!("level.{}", level.map_or("unrated", Level::name)))
    }

    /// One of a rule's texts, for puzzles of a kind that has the rule.
    fn text_of(&self, rule: Variant, kind: Kind, text: &str, name: &str) -> String {
        let mut own = self.get(&format!("variant.{rule}.{text}")).to_string();
        if text == "example" && kind.symbols.have_legend() {
            own = symbols::in_example(&own, &kind.symbols);
        }
        let value = |placeholder: &str| match placeholder {
            "digits" => self.digits(kind.digits(), &kind.symbols),
            _ => name.into(),
        };
        self.contractions.substitute(&self.speaking_of(&kind.symbols, own), value)
    }

    /// A variant's name. Each rule of a combination adds its word to that of a plain sudoku.
    pub fn name(&self, kind: Kind) -> String {
        let rules = kind.rules;
        if !rules.is_combination() {
            return self.text_of(rules, kind, "name", "");
        }
        let parts: Vec<Variant> = rules.parts().collect();
        let plain = self.text_of(Variant::default(), kind, "name", "");
        parts
            .into_iter()
            .rfold(plain, |name, rule| self.text_of(rule, kind, "combined.name", &name))
    }

    /// A variant's `reminder` or `rules`, in the words for sums if its only sign is +.
    pub fn rule(&self, kind: Kind, adds_only: bool, text: &str) -> String {
        let rules = kind.rules;
        if !rules.is_combination() {
            let adding = if adds_only && rules.genre().has_operators() { "adding." } else { "" };
            return self.text_of(rules, kind, &format!("{adding}{text}"), "");
        }
        // A board of its own words the rules that the others add to.
        let (boards, others): (Vec<Variant>, Vec<Variant>) =
            rules.parts().partition(|rule| rule.is_board());
        let parts = std::iter::once(boards.first().copied().unwrap_or_default()).chain(others);
        parts
            .map(|rule| self.text_of(rule, kind, &format!("combined.{text}"), ""))
            .collect::<Vec<_>>()
            .join(" ")
    }

    /// What keeps an example from contradicting a rule that is worded for another size.
    pub fn size_note(&self, example: &Example, rule_size: u8) -> Option<String> {
        let kind @ Kind { size, symbols, .. } = Kind::of(&example.puzzle);
        (kind.digits() != Kind { size: rule_size, ..kind }.digits()).then(|| {
            let values: [(_, &dyn Display); 2] =
                [("size", &size), ("digits", &self.digits(size, &symbols))];
            self.speaking_of(&symbols, self.fill("how-to-play.other-size", &values))
        })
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
        self.wording.get(key).is_some_and(|own| self.language.texts().get(key) != Some(own))
    }
}

/// The techniques that the glossary can explain.
pub fn techniques() -> impl Iterator<Item = &'static str> {
    Language::ENGLISH
        .texts()
        .keys()
        .filter_map(|key| key.strip_prefix("technique.")?.strip_suffix(".name"))
}

fn check(key: &str, text: &str) -> Result<(), KeyFault> {
    let flaw = |cause: String, hint: String| KeyFault::new(&format!("wording.{key}"), cause, hint);
    let built_in = Language::ENGLISH.texts();
    let Some(original) = built_in.get(key) else {
        let hint = match nearest(key, built_in.keys().map(String::as_str)) {
            Some(known) => format!("did you mean `{known}`?"),
            None => "the keys are those of the built-in wording, such as `level.easy`".into(),
        };
        return Err(flaw(format!("there is no wording called `{key}`"), hint));
    };
    let mut allowed = placeholders(original);
    if key.starts_with("variant.") {
        allowed.insert("{digits}".into());
    }
    if key.starts_with("technique.") && key.ends_with(".hint") {
        allowed.extend(["{name}".into(), "{aside}".into()]);
    }
    let allowed = Vec::from_iter(allowed);
    let hint = match allowed.is_empty() {
        true => "this wording has no placeholders".into(),
        false => format!("this wording can use {}", allowed.join(", ")),
    };
    if let Some(unknown) = placeholders(text).iter().find(|name| !allowed.contains(name)) {
        return Err(flaw(format!("`{key}` has no placeholder {unknown}"), hint));
    }
    if blanked(text, "").contains(['{', '}']) {
        return Err(flaw(format!("`{key}` has a brace without its partner"), hint));
    }
    if key.starts_with("grammar.") && Swaps::read(text).is_none() {
        let hint = "write pairs with commas between them, as in \"de le = du, de les = des\"";
        return Err(flaw(format!("`{key}` is not a list of pairs"), hint.into()));
    }
    Ok(())
}
