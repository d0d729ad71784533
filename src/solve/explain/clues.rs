//! The reasons that rest on cages, arrows, dots, thermometers and signs.

use super::{MOST_LISTED, Teller};
use crate::puzzle::{Dot, Square, symbol};
use crate::solve::Technique;
use crate::solve::fillings::Arithmetic;
use crate::solve::lanes::Lanes;
use crate::solve::names::{self, list};
use crate::solve::step::{Effect, Objection, Step};

impl Teller<'_> {
    pub(super) fn tally(&self, step: &Step, id: usize) -> String {
        let (tally, name) = (&self.names.0.tallies[id], self.names.tally(id));
        if step.technique == Technique::FreeSquare {
            return format!(
                "the cage at {} is one square and shows its digit",
                self.names.square(tally.squares[0])
            );
        }
        if let Arithmetic::Dot(dot) = tally.arithmetic() {
            let rule = if dot == Dot::White {
                "consecutive digits, other than 1 and 2"
            } else {
                "a digit and its double"
            };
            return format!(
                "{} and {} have a dot that joins {rule}",
                self.with_options(tally.squares[0]),
                self.with_options(tally.squares[1])
            );
        }
        let spell = |way: Lanes| {
            let mut digits: Vec<u8> =
                if tally.distinct { way.union().iter().collect() } else { way.digits().collect() };
            let circle = (tally.arithmetic() == Arithmetic::Arrow).then(|| way.get(0).lowest());
            digits.sort_unstable();
            let words: Vec<String> =
                digits.iter().filter(|&&digit| Some(digit) != circle).map(u8::to_string).collect();
            circle.map_or_else(
                || format!("{{{}}}", words.join(" ")),
                |circle| format!("{} = {circle}", words.join(" + ")),
            )
        };
        let mut ways: Vec<String> = tally
            .ways(tally.options(self.before))
            .iter()
            .flat_map(|ways| ways.iter().copied().map(spell))
            .collect();
        ways.sort();
        ways.dedup();
        let ways = if ways.len() > MOST_LISTED {
            format!("{} sets of digits, too many to list here", ways.len())
        } else {
            list(ways, "or")
        };
        format!(
            "with the candidates that it has, {name} can take only {ways}. Try each in every order that fits"
        )
    }

    pub(super) fn forces(&self, digit: u8, squares: &[Square]) -> String {
        format!(
            "puts {} in {}, so no square that sees all of those can hold it",
            symbol(digit),
            self.names.either_square(squares)
        )
    }

    pub(super) fn objection(&self, objection: Objection) -> String {
        let names = &self.names;
        let barred = |house, digits, victim: String| {
            format!(
                "cannot put {} together in {}, which would leave nothing for {victim}",
                names::digits(digits, "and"),
                names.house(house)
            )
        };
        match objection {
            Objection::Starves { house, digits, square } => {
                barred(house, digits, names.square(square))
            }
            Objection::Blocks { house, digits, tally } => barred(house, digits, names.tally(tally)),
            Objection::Lacks { house, digit } => format!(
                "must put {} in {}, which has no other place for it",
                symbol(digit),
                names.house(house)
            ),
        }
    }

    pub(super) fn balance(
        &self,
        houses: &[usize],
        inside: &[Square],
        outside: &[Square],
        total: i64,
    ) -> String {
        let names = &self.names;
        let whole = names.0.topology.digits.sum() as usize * houses.len();
        let sum = |squares: &[Square]| {
            squares.iter().map(|&square| names.square(square)).collect::<Vec<_>>().join(" + ")
        };
        let equation = match (inside, outside) {
            (_, []) => format!("{} = {total}", sum(inside)),
            ([], _) => format!("{} = {}", sum(outside), -total),
            _ if total == 0 => format!("{} = {}", sum(inside), sum(outside)),
            _ => format!(
                "{} = {} {} {}",
                sum(inside),
                sum(outside),
                if total < 0 { '−' } else { '+' },
                total.abs()
            ),
        };
        format!(
            "the digits of {} add up to {whole}, and comparing that with the cages and written digits there gives {equation}",
            names.houses(houses)
        )
    }

    pub(super) fn line_total(
        &self,
        step: &Step,
        lines: &[usize],
        [part, others]: [&[Square]; 2],
        rest: u32,
        values: &[u32],
    ) -> String {
        let names = &self.names;
        let digits = names.0.topology.digits;
        let product: u32 = digits.iter().map(u32::from).product();
        let sum = digits.sum() * lines.len() as u32;
        let (verb, whole, known) = match step.technique {
            Technique::LineProduct => ("multiply to", product, product / rest),
            _ => ("add up to", sum, sum - rest),
        };
        let mut sentence = format!("the digits of {} {verb} {whole}", names.houses(lines));
        if rest != whole {
            sentence += &format!(", of which written digits and settled cages make {known}");
        }
        if !others.is_empty() {
            sentence += &format!(". Allowing for what {} can make", names.squares(others));
        } else {
            sentence += ". Therefore";
        }
        let make = if part.len() == 1 { "be" } else { verb };
        format!("{sentence}, {} must {make} {}", names.squares(part), list(values, "or"))
    }

    pub(super) fn slope(&self, step: &Step, id: usize) -> String {
        let (names, slope) = (&self.names, &self.names.0.slopes[id]);
        let mut bounds = Vec::new();
        for effect in &step.effects {
            let &Effect::Strike(square, struck) = effect else { continue };
            let below = struck.highest() < self.after.options(square).lowest();
            let (own, far, relation) = if below { (1, 0, "greater") } else { (0, 1, "less") };
            let limit = |other: Square| {
                if below {
                    i16::from(self.after.options(other).lowest())
                } else {
                    -i16::from(self.after.options(other).highest())
                }
            };
            let neighbours =
                slope.pairs.iter().filter(|pair| pair[own] == square).map(|pair| pair[far]);
            if let Some(other) = neighbours.max_by_key(|&other| limit(other)) {
                let qualifier = match (self.after.options(other).is_open(), below) {
                    (false, _) => "",
                    (true, true) => "at least ",
                    (true, false) => "at most ",
                };
                let bound = format!(
                    "{} is {relation} than {} ({qualifier}{})",
                    names.square(square),
                    names.square(other),
                    limit(other).abs()
                );
                if !bounds.contains(&bound) {
                    bounds.push(bound);
                }
            }
        }
        format!("by {}, {}", names.slope(id), bounds.join("; "))
    }
}
