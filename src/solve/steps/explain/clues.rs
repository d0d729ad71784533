//! The reasons that rest on cages, arrows, dots, thermometers and signs.

use super::{MOST_LISTED, Teller};
use crate::names::list;
use crate::puzzle::{Operator, Square, symbol};
use crate::solve::Technique;
use crate::solve::constraints::fillings::Arithmetic;
use crate::solve::constraints::lanes::Lanes;
use crate::solve::steps::names;
use crate::solve::steps::{Effect, Known, Objection, Step};

impl Teller<'_> {
    pub(super) fn tally(&self, step: &Step, id: usize) -> String {
        let (tally, name) = (&self.names.0.tallies[id], self.names.tally(id));
        if step.technique == Technique::FreeSquare {
            return format!(
                "the cage at {} is one square and shows its digit",
                self.names.square(tally.squares[0])
            );
        }
        if let Arithmetic::Pair(relation) = tally.arithmetic() {
            let [a, b] = [0, 1].map(|at| self.with_options(tally.squares[at]));
            return format!(
                "the {} between {a} and {b} means that their digits {}",
                relation.name, relation.meaning
            );
        }
        let spell = |way: Lanes| {
            let mut digits: Vec<u8> =
                if tally.distinct { way.union().iter().collect() } else { way.digits().collect() };
            digits.sort_unstable();
            // The circle's digit is the largest, and a shaft of one square has it too.
            let circle = (tally.arithmetic() == Arithmetic::Arrow).then(|| digits.pop()).flatten();
            let words: Vec<String> = digits.iter().map(u8::to_string).collect();
            match circle {
                Some(circle) if words.len() < 2 => format!("{circle} in both squares"),
                Some(circle) => format!("{} = {circle}", words.join(" + ")),
                None => format!("{{{}}}", words.join(" ")),
            }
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

    /// The total of some lines, less each thing that is known there: the sum as a pencil would do it.
    pub(super) fn rest_of_lines(
        &self,
        lines: &[usize],
        operator: Operator,
        known: &[Known],
        rest: u32,
    ) -> String {
        let (names, topology) = (&self.names, &self.names.0.topology);
        let digits = topology.digits.iter().map(u32::from);
        let (verb, less, whole): (_, _, u32) = match operator {
            Operator::Add => ("add up to", " − ", digits.sum::<u32>() * lines.len() as u32),
            _ => ("multiply to", " ÷ ", digits.product()),
        };
        let squares = lines.iter().flat_map(|&line| topology.house(line));
        let written: Vec<u8> = squares.flat_map(|&square| self.before.ink(square).iter()).collect();
        let mut terms: Vec<(String, u32)> = Vec::new();
        if let Some(total) = operator.apply(&written).filter(|_| !written.is_empty()) {
            terms.push((
                if written.len() == 1 { "the written digit" } else { "the written digits" }.into(),
                total as u32,
            ));
        }
        for piece in known {
            let is_whole = piece.squares.len() == names.0.tallies[piece.tally].squares.len();
            let name =
                if is_whole { names.tally(piece.tally) } else { names.squares(&piece.squares) };
            terms.push((name, piece.total));
        }
        let opening = format!("the digits of {} {verb} {whole}", names.houses(lines));
        if terms.is_empty() {
            return opening;
        }
        let named = list(terms.iter().map(|(name, total)| format!("{total} for {name}")), "and");
        let totals: String = terms.iter().map(|(_, total)| format!("{less}{total}")).collect();
        format!("{opening}. Allow {named}: {whole}{totals} = {rest}")
    }

    pub(super) fn line_total(
        &self,
        operator: Operator,
        [part, others]: [&[Square]; 2],
        values: &[u32],
    ) -> String {
        let names = &self.names;
        let make = match operator {
            _ if part.len() == 1 => "be",
            Operator::Add => "add up to",
            _ => "multiply to",
        };
        let conclusion = format!("{} must {make} {}", names.squares(part), list(values, "or"));
        if others.is_empty() {
            return format!("So {conclusion}");
        }
        let others = list(others.iter().map(|&square| self.with_options(square)), "and");
        format!("Beside what {others} can make, {conclusion}")
    }

    pub(super) fn inequalities(&self, step: &Step, id: usize) -> String {
        let (names, group) = (&self.names, &self.names.0.inequalities[id]);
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
                group.pairs.iter().filter(|pair| pair[own] == square).map(|pair| pair[far]);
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
        format!("by {}, {}", names.inequalities(id), bounds.join("; "))
    }
}
