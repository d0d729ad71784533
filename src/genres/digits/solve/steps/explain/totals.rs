//! The reasons that rest on what whole houses add up or multiply to, with their arithmetic.

use std::fmt::Display;

use super::Teller;
use super::ways::{Spelling, Ways};
use crate::genres::digits::grid::{ClueKind, Squares};
use crate::genres::digits::solve::constraints::Arithmetic;
use crate::genres::digits::solve::state::topology::HouseId;
use crate::genres::digits::solve::steps::Known;
use crate::genres::digits::solve::steps::redo::sums;
use crate::genres::digits::solve::techniques::areas::remainder;
use crate::names::list;
use crate::puzzle::{Operator, Square};

fn join(terms: impl IntoIterator<Item = impl Display>, sign: &str) -> String {
    terms.into_iter().map(|term| term.to_string()).collect::<Vec<_>>().join(sign)
}

/// `4`, or `(4+6)`.
pub(super) fn bracket(terms: Vec<impl Display>, sign: &str) -> String {
    if terms.len() == 1 { join(terms, sign) } else { format!("({})", join(terms, sign)) }
}

impl Teller<'_> {
    /// `row 1 makes 45`, or `rows 1 and 2 make 90`.
    fn whole(&self, houses: &[HouseId], total: i64) -> String {
        let verb = if houses.len() == 1 { "makes" } else { "make" };
        format!("{} {verb} {total}", self.names.houses(houses))
    }

    fn digits_in(&self, squares: Squares) -> Vec<i64> {
        squares.iter().flat_map(|square| self.before.ink(square).iter()).map(i64::from).collect()
    }

    fn band(&self, houses: &[HouseId]) -> Squares {
        houses.iter().flat_map(|&house| self.names.0.topology.house(house)).copied().collect()
    }

    pub(super) fn balance(
        &self,
        houses: &[HouseId],
        inside: &[Square],
        outside: &[Square],
        total: i64,
    ) -> Vec<String> {
        let (constraints, band) = (self.names.0, self.band(houses));
        let (mut cages, mut caged) = (Vec::new(), Squares::NONE);
        for tally in &constraints.tallies {
            let Arithmetic::Cage(Operator::Add, target) = tally.arithmetic() else { continue };
            let squares = Squares::from(&tally.squares[..]);
            let is_open = |square: Square| !self.before.is_written(square);
            let has_empty_share =
                (squares & band).iter().any(|square| is_open(square) && !inside.contains(&square));
            if has_empty_share || (squares - band).is_empty() {
                cages.push(target as i64);
                caged = caged | squares;
            }
        }
        let (written, beyond) = (self.digits_in(band - caged), self.digits_in(caged - band));
        let sum = |terms: &[i64]| terms.iter().sum::<i64>();
        let known = sum(&cages) + sum(&written) - sum(&beyond);
        let whole = i64::from(constraints.topology.digits.sum()) * houses.len() as i64;
        let parts = [("cages", cages), ("written digits", written)];
        let parts = parts.iter().filter(|(_, terms)| !terms.is_empty());
        let mut parts =
            list(parts.map(|(name, terms)| format!("{name} ({})", join(terms, "+"))), "and");
        if !beyond.is_empty() {
            parts += &format!(", less digits outside ({}),", join(beyond, "+"));
        }

        let opening = format!("{}, and {parts} make {known}", self.whole(houses, whole));
        self.left_over(opening, [whole, known], inside, outside, total)
    }

    pub(super) fn area(
        &self,
        runs: &[usize],
        inside: &[Square],
        outside: &[Square],
        total: i64,
    ) -> Vec<String> {
        let runs = runs.iter().map(|&id| &self.names.0.tallies[id]);
        let needs = |kind| {
            let terms =
                runs.clone().filter(|run| run.kind == kind).map(|run| remainder(run, self.before));
            (terms.clone().sum::<i64>(), join(terms, "+"))
        };
        let ((across, of_across), (down, of_down)) =
            (needs(ClueKind::Across), needs(ClueKind::Down));
        let cut = [inside, outside].concat();
        let within = runs.clone().flat_map(|run| run.squares.iter().copied());
        let first =
            within.filter(|square| !self.before.is_written(*square) && !cut.contains(square)).min();
        let opening = format!(
            "in the area round {}, the runs across still need {of_across}, and those down {of_down}",
            self.names.square(first.unwrap_or(cut[0]))
        );
        self.left_over(opening, [across, down], inside, outside, total)
    }

    /// The squares by which two known sums differ, and the ways to fill them.
    fn left_over(
        &self,
        opening: String,
        [whole, known]: [i64; 2],
        inside: &[Square],
        outside: &[Square],
        total: i64,
    ) -> Vec<String> {
        let constraints = self.names.0;
        let named = |squares: &[Square], sign| {
            join(squares.iter().map(|&square| self.names.square(square)), sign)
        };
        let (equation, spelling) = match (inside, outside) {
            (_, []) => (format!("{} = {whole}−{known} = {total}", named(inside, "+")), None),
            ([], _) => (format!("{} = {known}−{whole} = {}", named(outside, "+"), -total), None),
            _ => (
                format!(
                    "{}−{} = {whole}−{known} = {}",
                    named(inside, "+"),
                    named(outside, "−"),
                    total.to_string().replace('-', "−")
                ),
                Some(Spelling::Difference(inside.len())),
            ),
        };
        let mut sentences = vec![opening, format!("so {equation}")];
        let ways = Ways {
            squares: [inside, outside].concat(),
            ways: sums::balanced(constraints, self.before, inside, outside, total),
            spelling: spelling.unwrap_or(Spelling::Joined("+")),
        };
        if ways.squares.len() > 1 {
            sentences.extend(self.narrowing("that allows", &ways));
        }
        sentences
    }

    /// The total of some lines less all that is known there, and then how each such part is known.
    pub(super) fn rest_of_lines(
        &self,
        operator: Operator,
        lines: &[HouseId],
        known: &[Known],
        rest: u32,
    ) -> Vec<String> {
        let (constraints, sign) = (self.names.0, operator.sign());
        let digits = constraints.topology.digits.iter().map(i64::from);
        let (less, whole) = match operator {
            Operator::Add => ('−', digits.sum::<i64>() * lines.len() as i64),
            _ => ('÷', digits.product()),
        };
        let written = self.digits_in(self.band(lines));
        let caged: Vec<i64> = known.iter().map(|piece| piece.total.into()).collect();
        let parts = [("written digits", written), ("cages", caged)];
        let parts: Vec<_> = parts.into_iter().filter(|(_, terms)| !terms.is_empty()).collect();
        let mut opening = self.whole(lines, whole);
        if !parts.is_empty() {
            let names = list(parts.iter().map(|(name, _)| name), "and");
            let terms = parts.iter().map(|(_, terms)| bracket(terms.clone(), sign));
            opening += &format!(
                ", and {names} leave {whole}{less}{} = {rest}",
                join(terms, &less.to_string())
            );
        }
        let unprinted =
            known.iter().filter(|piece| !sums::is_printed(constraints, operator, piece));
        let source = |piece: &Known| {
            let tally = &constraints.tallies[piece.tally];
            let ways = sums::ways(tally, self.before).unwrap_or_default();
            let is_in_piece = |square| piece.squares.contains(&square);
            format!(
                "the {} is {}, where {} allows {}",
                piece.total,
                self.expression(&piece.squares, operator),
                self.names.tally(piece.tally),
                Ways::within(tally, &ways, Spelling::Joined(sign), is_in_piece).sets()
            )
        };
        [opening].into_iter().chain(unprinted.map(source)).collect()
    }

    /// `r1c1+r1c2`, or `r1c1×r1c2`.
    fn expression(&self, squares: &[Square], operator: Operator) -> String {
        join(squares.iter().map(|&square| self.names.square(square)), operator.sign())
    }

    /// What a part makes of the rest of its lines, and the ways that this leaves its cage.
    pub(super) fn share(
        &self,
        operator: Operator,
        part: &[Square],
        others: &[Square],
        values: &[u32],
    ) -> [Vec<String>; 2] {
        let constraints = self.names.0;
        let conclusion =
            format!("{} must be {}", self.expression(part, operator), list(values, "or"));
        let piece = |piece: &Vec<Square>| {
            let totals = sums::totals(constraints, self.before, operator, piece);
            format!(
                "{} ({})",
                self.expression(piece, operator),
                join(totals.unwrap_or_default(), "/")
            )
        };
        let conclusion = match &sums::pieces(constraints, others)[..] {
            [] => format!("so {conclusion}"),
            pieces => format!("beside {}, {conclusion}", list(pieces.iter().map(piece), "and")),
        };
        let cage = sums::cage_of(constraints, part[0]).filter(|_| part.len() > 1);
        let ways = cage.map(|id| {
            let tally = &constraints.tallies[id];
            let left = sums::making(tally, self.before, operator, part, values).unwrap_or_default();
            let opening = format!("that leaves {}", self.names.tally(id));
            self.narrowing(&opening, &Ways::of(self, tally, &left))
        });
        [vec![conclusion], ways.unwrap_or_default()]
    }
}
