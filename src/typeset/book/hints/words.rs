//! A hint in full: each move in a solver's words.

use std::ops::Deref;

use crate::design::Joint;
use crate::genres::digits::grid::{Digits, Groundwork, Hint, House, Mark, Move, Nudge, Place};
use crate::genres::digits::solve::Technique;
use crate::puzzle::Square;
use crate::typeset::naming::Namer;

/// Words the hints for one board.
pub struct Phraser<'a>(pub Namer<'a>);

impl<'a> Deref for Phraser<'a> {
    type Target = Namer<'a>;

    fn deref(&self) -> &Namer<'a> {
        &self.0
    }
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
        self.words.counted("hints.filled", squares, &[])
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
            _ if empty < filled => return self.words.counted("hints.crux.before", empty, &[]),
            Some(_) => "after-square",
            None => "after",
        };
        self.words.fill(
            &format!("hints.crux.{key}"),
            &[
                ("filled", &self.count(filled)),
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
                let names = words.list(easier.iter().map(|each| self.name(each)), Joint::And);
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
        Said { text: words.speaking_of(self.symbols, sentences.join(" ")), techniques }
    }

    fn sentence(&self, key: &str, each: &Move, is_hardest: bool) -> String {
        let name = self.name(each.technique);
        let aside = format!(" {}", self.words.fill("hints.move.aside", &[("name", &name)]));
        self.words.fill(
            key,
            &[
                ("place", &self.places(&each.places)),
                ("squares", &self.squares(&each.squares, Joint::And)),
                ("digit", &String::from_iter(each.digit.map(|digit| self.digit(digit)))),
                ("name", &name),
                ("aside", &if is_hardest { &aside } else { "" }),
            ],
        )
    }

    /// Places of one kind.
    fn places(&self, places: &[Place]) -> String {
        let squares: Vec<Square> = places.iter().flat_map(Place::squares).copied().collect();
        let squares = self.squares(&squares, Joint::And);
        let clues = |noun: &str| {
            let form = if places.len() > 1 { "several" } else { "at" };
            self.phrase(&format!("{noun}.{form}"), &[("squares", &squares)])
        };
        match places.first() {
            None | Some(Place::Square(_)) => squares,
            Some(Place::Clue(kind, _)) => clues(kind.noun()),
            Some(Place::Thermometer(_)) => clues("thermometer"),
            Some(Place::Pair(kind, _)) => {
                self.phrase(&format!("{}.at", kind.noun()), &[("squares", &squares)])
            }
            Some(Place::Ship(length, digits)) => self.ship(*length, digits.as_deref()),
            Some(Place::House(..)) => {
                let named = places.iter().filter_map(|place| match place {
                    Place::House(house, square) => Some((house, *square)),
                    _ => None,
                });
                let houses: Vec<&House> = named.clone().map(|(house, _)| house).collect();
                let each = named.map(|(house, square)| self.house_at(house, square));
                self.lines(&houses).unwrap_or_else(|| self.words.list(each, Joint::And))
            }
        }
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
            let (digits, squares) =
                (self.digits(digits, Joint::Or), self.squares(&squares, Joint::And));
            self.words.fill(key, &[("digits", &digits), ("squares", &squares)])
        });
        self.words.list(phrases, Joint::Semicolon)
    }
}
