//! What a step tells the solver to write, strike or mark.

use super::Teller;
use crate::genres::digits::grid::{Digits, Squares};
use crate::genres::digits::solve::steps::{Effect, Reason, names};
use crate::names::list;
use crate::puzzle::{Square, symbol};

/// The most squares in one list, and the most words in a sentence of several lists.
const MOST_SQUARES: usize = 16;
const MOST_WORDS: usize = 30;

impl Teller<'_> {
    pub(super) fn result(&self) -> Vec<String> {
        let (names, effects) = (&self.names, &self.step.effects);
        if let Reason::Marks { parity, .. } = self.step.reason {
            return vec![format!(
                "keep only {} digits in the {}s",
                names::parity(parity),
                names::mark(parity)
            )];
        }
        let (mut sentences, mut afloat, mut water) = (Vec::new(), Vec::new(), Vec::new());
        let mut moored = 0;
        for &effect in effects {
            match effect {
                Effect::Write(square, digit) => {
                    sentences.push(format!("write {} in {}", symbol(digit), names.square(square)))
                }
                Effect::Afloat(square) => afloat.push(square),
                Effect::Water(square) => water.push(square),
                Effect::Moor(..) => moored += 1,
                Effect::Bar(ship, [first, last]) => {
                    let place =
                        if first == last { names.square(first) } else { names.run(&[first, last]) };
                    sentences.push(format!("rule out {place} for {}", names.ship(ship)));
                }
                Effect::Strike(..) => {}
            }
        }
        let marks = |squares: &[Square], what: &str| -> Vec<String> {
            let lists = squares.chunks(MOST_SQUARES);
            lists.map(|squares| format!("mark {} as {what}", names.squares(squares))).collect()
        };
        sentences.extend(marks(&afloat, "ship"));
        sentences.extend(match moored {
            0 => marks(&water, "water"),
            1 => vec!["tick it off, with water all round".into()],
            count => vec![format!("tick off all {count}, with water round each")],
        });
        sentences.extend(self.narrowed());
        sentences
    }

    /// Says what goes or what stays, whichever is less to read.
    fn narrowed(&self) -> Vec<String> {
        let squares: Squares = self.step.strikes().map(|(square, _)| square).collect();
        let struck = |square| self.step.struck_from(square);
        let kept = |square| self.before.pencil(square) - struck(square);
        let choices = [
            ("keep only", self.by_digits(squares, kept, "in")),
            ("strike", self.by_digits(squares, struck, "from")),
        ];
        let words = |phrases: &[String]| phrases.join(" ").split(' ').count();
        let count = |of: &dyn Fn(Square) -> Digits| -> usize {
            squares.iter().map(|square| of(square).len()).sum()
        };
        let keeps = match words(&choices[0].1).abs_diff(words(&choices[1].1)) {
            0..=3 => count(&kept) < count(&struck) || count(&kept) == squares.len(),
            _ => words(&choices[0].1) < words(&choices[1].1),
        };
        let (verb, phrases) = &choices[usize::from(!keeps)];
        let length = if words(phrases) <= MOST_WORDS { phrases.len().max(1) } else { 1 };
        phrases.chunks(length).map(|phrases| format!("{verb} {}", phrases.join("; "))).collect()
    }

    /// `1 and 2 from r1c1 and r1c2`, `3 from r1c3`.
    fn by_digits(
        &self,
        squares: Squares,
        digits_of: impl Fn(Square) -> Digits,
        joint: &str,
    ) -> Vec<String> {
        let mut groups: Vec<(Digits, Vec<Square>)> = Vec::new();
        for square in squares.iter() {
            let is_its = |(digits, group): &&mut (Digits, Vec<Square>)| {
                *digits == digits_of(square) && group.len() < MOST_SQUARES
            };
            match groups.iter_mut().find(is_its) {
                Some((_, group)) => group.push(square),
                None => groups.push((digits_of(square), vec![square])),
            }
        }
        let phrase = |(digits, group): &(Digits, Vec<Square>)| {
            format!("{} {joint} {}", runs(*digits), self.names.squares(group))
        };
        groups.iter().map(phrase).collect()
    }
}

/// `1–4, 6 and 7`.
fn runs(digits: Digits) -> String {
    let digits: Vec<u8> = digits.iter().collect();
    let words = digits.chunk_by(|a, b| a + 1 == *b).flat_map(|run| match *run {
        [first, _, .., last] => vec![format!("{}–{}", symbol(first), symbol(last))],
        _ => run.iter().map(|&digit| symbol(digit).into()).collect(),
    });
    list(words, "and")
}
