//! Every word that a book prints, from its language's file and the spec's replacements.

mod dates;

use std::fmt::Display;
use std::ops::Deref;
use std::sync::{LazyLock, OnceLock};

use super::{Design, KeyFault, Punctuation};
use crate::genres::{Kind, Variant};
use crate::names::nearest;
use crate::puzzle::{Example, Level, Operator};
use crate::words::Language;
use crate::words::{Lexicon, Swaps, blanked, in_example, placeholders, plural_of};

/// Plainer signs for the built-in wording, where the user's font lacks the proper ones.
const STAND_INS: [(char, &str); 11] = [
    ('“', "\""),
    ('”', "\""),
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

pub struct Wording {
    lexicon: Lexicon,

    /// For what the user wrote.
    pub punctuation: Punctuation,
}

impl Deref for Wording {
    type Target = Lexicon;

    fn deref(&self) -> &Lexicon {
        &self.lexicon
    }
}

impl Wording {
    /// A language's own.
    pub fn of(language: Language) -> &'static Wording {
        static ALL: LazyLock<Vec<OnceLock<Wording>>> =
            LazyLock::new(|| Language::all().map(|_| OnceLock::new()).collect());
        let at = Language::all().position(|it| it == language).unwrap_or(0);
        ALL[at].get_or_init(|| Wording {
            lexicon: Lexicon::new(language.texts().clone()),
            punctuation: Punctuation::new(language.code(), |_| true),
        })
    }

    /// Faulty replacements are left out, and added to `flaws`.
    pub fn new(
        design: &Design,
        font_has: impl Fn(char) -> bool,
        flaws: &mut Vec<KeyFault>,
    ) -> Wording {
        let mut texts = design.language.texts().clone();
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

        Wording { lexicon: Lexicon::new(texts), punctuation }
    }

    /// With its general advice in the form for puzzles that have no candidates, but for the user's own.
    pub fn without_candidates(mut self, design: &Design) -> Wording {
        for plain in Language::ENGLISH.texts().keys() {
            let key = plain.strip_prefix("plain.");
            if let Some(key) = key.filter(|key| design.rewords(plain) || !design.rewords(key)) {
                self.lexicon.put(key, self.get(plain).into());
            }
        }
        self
    }

    /// With advice that suits these variants, of which some are not deduced, but for the user's own.
    pub fn for_looking(mut self, design: &Design, variants: &[Variant]) -> Wording {
        let is_pure = !variants.iter().any(|it| it.genre().is_deduced());
        let keys =
            Language::ENGLISH.texts().keys().filter_map(|key| key.strip_prefix("only.maze."));
        for (nth, key) in keys.enumerate().filter(|it| !design.rewords(it.1)) {
            let mixed =
                Some(format!("only.mixed.{key}")).filter(|it| variants.len() > 1 && self.has(it));
            // Where both have a tip, they take turns.
            let own = is_pure.then(|| format!("only.{}.{key}", variants[nth % variants.len()]));
            if let Some(text) = mixed.or(own).map(|it| self.get(&it).into()) {
                self.lexicon.put(key, text);
            }
        }
        self
    }

    /// Which ways a word search's words run.
    pub fn directions(&self, level: Level) -> &str {
        self.get(&format!("only.word-search.level-note.{}", level.min(Level::Expert)))
    }

    pub fn level(&self, level: Option<Level>) -> &str {
        self.get(&format!("level.{}", level.map_or("unrated", Level::name)))
    }

    /// One of a rule's texts, for puzzles of a kind that has the rule.
    fn text_of(&self, rule: Variant, kind: Kind, text: &str, name: &str) -> String {
        let mut own = self.get(&format!("variant.{rule}.{text}")).to_string();
        let symbols = kind.rules.genre().signs(kind.symbols);
        if text == "example" && symbols.have_legend() {
            own = in_example(&own, &symbols);
        }
        let value = |placeholder: &str| match placeholder {
            "digits" => self.digits(kind.digits(), &symbols),
            _ => name.into(),
        };
        self.contractions.substitute(&self.speaking_of(&symbols, own), value)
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

    /// A variant's `reminder` or `rules`, in the words for its only sign if it has just one.
    pub fn rule(&self, kind: Kind, sign: Option<Operator>, text: &str) -> String {
        let rules = kind.rules;
        if !rules.is_combination() {
            return self.text_of(
                rules,
                kind,
                &format!("{}{text}", rules.genre().wording(kind.form, sign)),
                "",
            );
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

    /// A reminder that takes no rule for granted, and is in a child's words if it `is_simple` and the
    /// wording has those. The user's own reminder goes before any built-in words.
    pub fn whole_rule(
        &self,
        design: &Design,
        kind: Kind,
        sign: Option<Operator>,
        is_simple: bool,
    ) -> String {
        let worded = |kind: Kind| {
            let key = |text| {
                format!(
                    "variant.{}.{}{text}",
                    kind.rules,
                    kind.rules.genre().wording(kind.form, sign)
                )
            };
            let is_own = design.rewords(&key("reminder")) && !design.rewords(&key("simple"));
            let has_simple =
                is_simple && !kind.rules.is_combination() && self.has(&key("simple")) && !is_own;
            self.rule(kind, sign, if has_simple { "simple" } else { "reminder" })
        };
        let (rule, plain) = (worded(kind), Kind { rules: Variant::default(), ..kind });
        let granted = self.text_of(plain.rules, kind, "combined.reminder", "");
        if rule.contains(&granted) {
            rule.replacen(&granted, &worded(plain), 1)
        } else if kind.rules.genre().is_digit_grid()
            && kind.shape().side > usize::from(kind.size) + 1
            && kind.rows.is_none()
        {
            // Joined grids.
            format!("{rule} {}", worded(plain))
        } else {
            rule
        }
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

/// Keys that the wording files of a release have, for sentences that are no longer printed.
const RETIRED: [&str; 10] = [
    "hints.move.narrows",
    "name.across.at",
    "name.across.several",
    "name.arrow.several",
    "name.cage.several",
    "name.down.at",
    "name.down.several",
    "name.series.several",
    "name.slant.at",
    "name.slant.several",
];

fn check(key: &str, text: &str) -> Result<(), KeyFault> {
    if RETIRED.contains(&key) {
        return Ok(());
    }
    let flaw = |cause: String, hint: String| KeyFault::new(&format!("wording.{key}"), cause, hint);
    let built_in = Language::ENGLISH.texts();
    let Some(original) = plural_of(key).or(built_in.get(key)) else {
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
