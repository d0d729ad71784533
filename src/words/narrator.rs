//! Phrases into words. Explanations, captions, hints and mistakes all come through here.

use std::cell::RefCell;
use std::collections::BTreeSet;

use super::{Language, Lexicon, capital};
use crate::puzzle::{Phrase, Problem, Step, Symbols, Unsound};

/// The most words in a paragraph, counting every number and sign that stands alone.
const MOST_WORDS: usize = 40;

/// Speaks of one puzzle.
pub struct Narrator<'a> {
    pub words: &'a Lexicon,
    problem: &'a dyn Problem,
    symbols: Symbols,
    has_figure: bool,
    shows_candidates: bool,
    /// The techniques that it has named so far.
    pub named: RefCell<BTreeSet<&'static str>>,
}

impl<'a> Narrator<'a> {
    /// For a reader who has only the puzzle, in digits.
    pub fn new(words: &'a Lexicon, problem: &'a dyn Problem) -> Narrator<'a> {
        let symbols = problem.genre().signs(Symbols::Digits);
        let (has_figure, shows_candidates, named) = Default::default();
        Narrator { words, problem, symbols, has_figure, shows_candidates, named }
    }

    #[must_use]
    pub fn printing(self, symbols: Symbols, has_figure: bool) -> Narrator<'a> {
        let symbols = self.problem.genre().signs(symbols);
        Narrator { symbols, has_figure, shows_candidates: has_figure, ..self }
    }

    /// For a reader who sees the candidates on a board, but nothing else that a figure marks.
    #[must_use]
    pub fn beside_candidates(self, shows_candidates: bool) -> Narrator<'a> {
        Narrator { shows_candidates, ..self }
    }

    pub fn say(&self, phrase: &Phrase) -> String {
        let each = |items: &[Phrase]| Vec::from_iter(items.iter().map(|item| self.say(item)));
        match phrase {
            Phrase::Text(key, values) => self.text(key, values),
            Phrase::Square(square) => match self.problem.line_name(*square) {
                Some(name) => self.say(&name),
                None => self.words.square(self.problem.position(*square)),
            },
            Phrase::Digit(digit) => self.symbols.sign(*digit),
            Phrase::Digits(last) => self.words.digits(*last, &self.symbols),
            Phrase::Number(number) => number.to_string(),
            Phrase::Word(word) => word.clone(),
            Phrase::Technique(name) => {
                self.named.borrow_mut().insert(name);
                self.words.get(&format!("technique.{name}.name")).into()
            }
            Phrase::List(items, joint) => self.words.list(each(items), *joint),
            Phrase::Terms(terms, sign) => each(terms).join(&self.sign(sign)),
            Phrase::Unbroken(phrase) if self.has_figure => self.say(phrase).replace(' ', "\u{A0}"),
            Phrase::Unbroken(phrase) => self.say(phrase),
            Phrase::Either(both) => self.say(&both[usize::from(!self.has_figure)]),
            Phrase::Listed(both) => self.say(&both[usize::from(!self.shows_candidates)]),
        }
    }

    fn text(&self, key: &str, values: &[(&str, Phrase)]) -> String {
        if self.has_figure && key.starts_with("steps.") {
            return String::new();
        }
        let alone = key.strip_prefix("lessons.").map(|rest| format!("steps.{rest}"));
        let alone = alone.filter(|alone| !self.has_figure && self.words.has(alone));
        let mut key = alone.unwrap_or_else(|| key.into());
        let value = |name: &str| values.iter().find(|it| it.0 == name).map(|it| &it.1);
        if let Some(&Phrase::Number(count)) = value("count") {
            key = self.words.counted(&key, count.unsigned_abs());
        }
        self.words.contractions.substitute(self.words.get(&key), |name| {
            debug_assert!(value(name).is_some(), "no value for {name} in {key}");
            let said = value(name).map(|phrase| self.say(phrase)).unwrap_or_default();
            // An aside brings its own space, since it may be absent.
            if name == "aside" && !said.is_empty() { format!(" {said}") } else { said }
        })
    }

    /// Under a figure, arithmetic is spaced out, and a line never ends in a sign.
    fn sign(&self, sign: &str) -> String {
        let own = match sign {
            "−" => self.words.get("lessons.minus"),
            "×" => self.words.get("lessons.times"),
            "÷" => self.words.get("lessons.over"),
            _ => sign,
        };
        match (self.has_figure, sign) {
            (true, "-" | "") => format!("{sign}\u{2060}"),
            (true, _) => format!(" {own}\u{A0}"),
            (false, _) => own.into(),
        }
    }

    /// A rule or a hint, with the word for its symbols in place of "digit".
    pub fn in_its_symbols(&self, phrases: &[Phrase]) -> String {
        self.words.speaking_of(&self.symbols, self.sentences(phrases))
    }

    /// A sentence that goes within another.
    pub fn clause(&self, phrase: &Phrase) -> String {
        self.say(phrase).trim_end_matches('.').into()
    }

    /// A square's name keeps its small letter, so no text of the wording starts with one.
    pub fn sentences(&self, phrases: &[Phrase]) -> String {
        let said = phrases.iter().map(|phrase| capital(&self.say(phrase)));
        Vec::from_iter(said.filter(|sentence| !sentence.is_empty())).join(" ")
    }

    /// A step's technique and reason.
    pub fn why(&self, step: &Step) -> String {
        if step.technique == Step::BY_EYE {
            return self.sentences(&step.why);
        }
        let term = self.words.get(&format!("technique.{}.term", step.technique));
        self.words.fill("steps.step", &[("technique", &term), ("why", &self.sentences(&step.why))])
    }

    /// A whole step: one paragraph, or several if that would be long.
    pub fn paragraphs(&self, step: &Step) -> Vec<String> {
        let text = format!("{} {}", self.why(step), self.sentences(&step.result));
        let opening = Vec::from_iter(self.words.get("steps.continued").split(' '));
        let mut paragraphs: Vec<Vec<&str>> = vec![Vec::new()];
        for sentence in Vec::from_iter(text.split(' ')).split_inclusive(|it| it.ends_with('.')) {
            for words in sentence.chunks(MOST_WORDS - 1) {
                match paragraphs.last_mut().filter(|last| last.len() + words.len() <= MOST_WORDS) {
                    Some(last) => last.extend(words),
                    None => paragraphs.push([&opening, words].concat()),
                }
            }
        }
        paragraphs.iter().map(|words| words.join(" ")).collect()
    }
}

impl Unsound {
    /// What a puzzle has, in English, to go within a message.
    pub fn of(&self, problem: &dyn Problem) -> String {
        Narrator::new(Language::ENGLISH.lexicon(), problem).clause(&self.phrase())
    }
}
