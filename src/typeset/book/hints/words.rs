//! A hint in full: each move in a solver's words.

use super::places::joined;
use crate::design::Wording;
use crate::puzzle::{Board, Digits, Groundwork, Hint, Mark, Move, Nudge, Square, symbol};
use crate::solve::Technique;

/// Words the hints for one board.
pub struct Phraser<'a> {
    pub words: &'a Wording,
    pub board: &'a Board,
}

/// A paragraph, and the techniques that it leaves to the glossary.
#[derive(Clone)]
pub struct Said {
    pub text: String,
    pub techniques: Vec<&'static str>,
}

impl Phraser<'_> {
    /// The ways to put a hint, the fullest first. With pictures, each nudge has its own paragraph.
    pub fn forms(&self, hint: &Hint, is_brief: bool, has_pictures: bool) -> Vec<Vec<Said>> {
        let (start, bare) =
            (self.brief_start(&hint.start, true), self.brief_start(&hint.start, false));
        let mut first = hint.start.clone();
        // The question mark in the second picture would point out the place of a digit.
        if has_pictures && hint.stuck.is_some() {
            first.withhold_digit();
        }
        let full = (!is_brief).then(|| self.moves(&first, Vec::new()));
        let Some(stuck) = &hint.stuck else {
            return full.into_iter().chain([start, bare]).map(|said| vec![said]).collect();
        };
        let brief = self.brief_stuck(hint, stuck);
        let mut forms = Vec::new();
        if let Some(full) = full {
            let crux = self.moves(stuck, vec![self.crux(hint, stuck, has_pictures)]);
            forms.extend([vec![full, crux.clone()], vec![start.clone(), crux]]);
        }
        for start in [start, bare.clone()] {
            forms.push(match has_pictures {
                true => vec![start, brief.clone()],
                false => vec![Said {
                    text: format!("{} {}", start.text, brief.text),
                    techniques: [&start.techniques[..], &brief.techniques].concat(),
                }],
            });
        }
        forms.push(vec![bare]);
        forms
    }

    pub(super) fn name(&self, technique: &str) -> &str {
        self.words.get(&format!("technique.{technique}.name"))
    }

    pub(super) fn count(&self, squares: usize) -> String {
        match squares {
            1 => self.words.get("hints.filled-one").into(),
            count => self.words.fill("hints.filled", &[("count", &count)]),
        }
    }

    /// How a reader knows the position: by whichever squares are fewer, the filled or the empty.
    fn crux(&self, hint: &Hint, stuck: &Nudge, has_pictures: bool) -> String {
        let filled = hint.filled_by(stuck);
        let empty = self.board.square_count() - stuck.ink.filled().count();
        // A picture would show the digit of the square that is named.
        let latest = stuck.latest.filter(|_| !has_pictures && filled > 1);
        let key = match latest {
            _ if filled == 0 => "at-once",
            _ if empty == 0 => "on-fleet",
            _ if empty < filled => "before",
            Some(_) => "after-square",
            None => "after",
        };
        self.words.fill(
            &format!("hints.crux.{key}"),
            &[
                ("filled", &self.count(filled)),
                ("empty", &self.count(empty)),
                ("square", &latest.map(|square| self.square(square)).unwrap_or_default()),
            ],
        )
    }

    /// A nudge's groundwork, moves and result, after some sentences.
    fn moves(&self, nudge: &Nudge, mut sentences: Vec<String>) -> Said {
        let (words, mut techniques) = (self.words, Vec::new());
        match &nudge.groundwork {
            Groundwork::None => {}
            Groundwork::Marks(marks) => {
                sentences.push(words.fill("hints.move.marks", &[("marks", &self.marks(marks))]));
            }
            Groundwork::Techniques(easier) => {
                let names = self.all(easier.iter().map(|technique| self.name(technique).into()));
                sentences.push(words.fill("hints.move.groundwork", &[("techniques", &names)]));
                techniques.extend(easier);
            }
        }
        for (at, each) in nudge.moves.iter().enumerate() {
            let key = match each.digit {
                _ if nudge.moves[..at].last() == Some(each) => "hints.move.again".into(),
                None if each.technique == Technique::HiddenSingle.name() => {
                    "hints.move.single".into()
                }
                _ => format!("technique.{}.hint", each.technique),
            };
            if at == nudge.key || words.get(&key).contains("{name}") {
                techniques.push(each.technique);
            }
            sentences.push(self.sentence(&key, each, at == nudge.key));
        }
        if let Some(square) = nudge.narrows {
            sentences.push(words.fill("hints.move.narrows", &[("square", &self.square(square))]));
        }
        Said { text: sentences.join(" "), techniques }
    }

    fn sentence(&self, key: &str, each: &Move, is_hardest: bool) -> String {
        let name = self.name(each.technique);
        let aside = format!(" {}", self.words.fill("hints.move.aside", &[("name", &name)]));
        self.words.fill(
            key,
            &[
                ("place", &self.places(&each.places)),
                ("squares", &self.squares(&each.squares)),
                ("digit", &String::from_iter(each.digit.map(symbol))),
                ("name", &name),
                ("aside", &if is_hardest { &aside } else { "" }),
            ],
        )
    }

    /// Squares with the same marks go together.
    fn marks(&self, marks: &[Mark]) -> String {
        let mut groups: Vec<((&str, Digits), Vec<Square>)> = Vec::new();
        for &mark in marks {
            let (kind, square) = match mark {
                Mark::Only(square, digits) => (("hints.move.only", digits), square),
                Mark::Not(square, digits) => (("hints.move.not", digits), square),
            };
            match groups.iter_mut().find(|group| group.0 == kind) {
                Some(group) => group.1.push(square),
                None => groups.push((kind, vec![square])),
            }
        }
        let phrases = groups.into_iter().map(|((key, digits), squares)| {
            let digits = digits.iter().map(|digit| symbol(digit).into());
            let digits = joined(self.words, digits, "hints.move.or");
            self.words.fill(key, &[("digits", &digits), ("squares", &self.squares(&squares))])
        });
        let join = |others: String, last: String| {
            self.words.fill("hints.move.next", &[("others", &others), ("last", &last)])
        };
        phrases.reduce(join).unwrap_or_default()
    }
}
