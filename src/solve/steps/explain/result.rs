//! What a step tells the solver to write, strike or mark.

use super::Teller;
use crate::puzzle::{Digits, Square, Squares, symbol};
use crate::solve::steps::Effect;
use crate::solve::steps::names;

impl Teller<'_> {
    pub(super) fn result(&self, effects: &[Effect]) -> String {
        let names = &self.names;
        let (mut sentences, mut afloat, mut water, mut narrowed) =
            (Vec::new(), Vec::new(), Vec::new(), Squares::NONE);
        for &effect in effects {
            match effect {
                Effect::Write(square, digit) => {
                    sentences.push(format!("Write {} in {}.", symbol(digit), names.square(square)))
                }
                Effect::Afloat(square) => afloat.push(square),
                Effect::Water(square) => water.push(square),
                Effect::Moor(ship, _) => sentences.push(format!("Tick off {}.", names.ship(ship))),
                Effect::Bar(ship, [first, last]) => {
                    let place =
                        if first == last { names.square(first) } else { names.run(&[first, last]) };
                    sentences.push(format!("Rule out {place} for {}.", names.ship(ship)));
                }
                Effect::Strike(square, _) => narrowed.insert(square),
            }
        }
        for (squares, what) in [(afloat, "ship"), (water, "water")] {
            sentences.extend(
                (!squares.is_empty())
                    .then(|| format!("Mark {} as {what}.", names.squares(&squares))),
            );
        }
        // Say what goes or what stays, whichever is less to read.
        let kept = |square| self.after.pencil(square);
        let struck = |square| self.before.pencil(square) - kept(square);
        if narrowed.iter().map(|square| kept(square).len()).sum::<usize>()
            < narrowed.iter().map(|square| struck(square).len()).sum()
        {
            sentences.push(format!("Keep only {}.", self.by_digits(narrowed, kept, "in")));
        } else if !narrowed.is_empty() {
            sentences.push(format!("Strike {}.", self.by_digits(narrowed, struck, "from")));
        }
        sentences.join(" ")
    }

    /// `1 and 2 from r1c1 and r1c2; 3 from r1c3`.
    fn by_digits(
        &self,
        squares: Squares,
        digits_of: impl Fn(Square) -> Digits,
        joint: &str,
    ) -> String {
        let mut groups: Vec<(Digits, Vec<Square>)> = Vec::new();
        for square in squares.iter() {
            match groups.iter_mut().find(|(digits, _)| *digits == digits_of(square)) {
                Some((_, group)) => group.push(square),
                None => groups.push((digits_of(square), vec![square])),
            }
        }
        let phrases = groups.iter().map(|(digits, group)| {
            format!("{} {joint} {}", names::digits(*digits, "and"), self.names.squares(group))
        });
        phrases.collect::<Vec<_>>().join("; ")
    }
}
