//! Telling a step that rests on a line's sum or product.

use std::collections::BTreeSet;

use super::{BLOCK_SUM, MOST_TOTALS, PRODUCT_BOUNDS, SUM_BOUNDS, measure, without};
use crate::genres::digits::solve::kit::*;
use crate::genres::digits::solve::techniques::balance::{cages_in, seen_by_total};
use crate::sorting::set_of;

/// The empty squares that some lines have of a cage, which can make only one total.
#[derive(Debug)]
pub struct Settled {
    pub id: usize,
    pub squares: Squares,
    pub total: u32,
    /// Whether they are a whole cage with the line's own operator, which shows that total.
    pub is_printed: bool,
}

/// With all else in `lines` known, `part` and the `others` make `rest`. Each is a piece.
#[derive(Debug)]
pub struct LineTotal {
    pub operator: Operator,
    pub known: Vec<Settled>,
    pub lines: Vec<HouseId>,
    pub part: Squares,
    pub others: Vec<Squares>,
    pub rest: u32,
}

/// The cage of a piece of several squares.
fn cage_of(constraints: &Constraints, piece: Squares) -> Option<&Tally> {
    let first = piece.iter().next().filter(|_| piece.len() > 1)?;
    constraints.tallies.iter().find(|it| it.operator().is_some() && it.squares.contains(&first))
}

/// A way to fill some squares, and what a piece then makes.
type Making = (Lanes, u32);

impl LineTotal {
    /// The squares that decide a piece, and their ways.
    fn ways(&self, at: &Moment, piece: Squares) -> Option<(Vec<Square>, Vec<Making>)> {
        let (squares, ways): (Vec<Square>, _) = match cage_of(at, piece) {
            Some(cage) => (cage.squares.to_vec(), cage.ways_in(at.before)?),
            None => {
                let digits = at.before.pencil(piece.iter().next()?).iter();
                let ways = digits.map(|it| Lanes::NONE.with(0, Digits::only(it)));
                (piece.iter().collect(), ways.collect())
            }
        };
        let made = |way: Lanes| {
            let own = squares.iter().zip(way.iter()).filter(|it| piece.has(*it.0));
            let digits = own.map(|(_, digit)| u32::from(digit.highest()));
            (way, if self.operator == Operator::Add { digits.sum() } else { digits.product() })
        };
        let ways = ways.into_iter().map(made).collect();
        Some((squares, ways))
    }

    /// What a piece can make, unless that is too much.
    fn totals(&self, at: &Moment, piece: Squares) -> Option<BTreeSet<u32>> {
        let totals = set_of(self.ways(at, piece)?.1.into_iter().map(|way| way.1));
        (totals.len() <= MOST_TOTALS).then_some(totals)
    }

    /// What the other pieces let its part make.
    fn values(&self, at: &Moment) -> Option<BTreeSet<u32>> {
        let mut wanted = set_of([self.rest]);
        for &piece in &self.others {
            let parts = self.totals(at, piece)?;
            let less =
                |total| parts.iter().filter_map(move |&it| without(self.operator, total, it));
            wanted = set_of(wanted.into_iter().flat_map(less));
        }
        Some(&self.totals(at, self.part)? & &wanted)
    }

    /// The squares that decide its part, and the ways that are left to them.
    fn left(&self, at: &Moment) -> Option<(Vec<Square>, Vec<Lanes>)> {
        let (values, (squares, ways)) = (self.values(at)?, self.ways(at, self.part)?);
        let fitting = ways.into_iter().filter(|it| values.contains(&it.1));
        Some((squares, fitting.map(|it| it.0).collect()))
    }

    fn unprinted(&self) -> impl Iterator<Item = &Settled> {
        self.known.iter().filter(|piece| !piece.is_printed)
    }
}

impl Reason for LineTotal {
    fn premises(&self, on: &mut Premises) {
        for &piece in self.others.iter().chain([&self.part]) {
            let cage = cage_of(on.constraints, piece);
            on.digits(cage.map_or(piece, |it| it.squares[..].into()), Digits::ANY);
        }
        self.unprinted().for_each(|piece| on.tally(piece.id));
    }

    fn redo(&self, step: &Deduction, scan: &mut Scan) -> Option<()> {
        let at = step.at(scan.constraints, scan.position);
        holds(self.unprinted().all(|it| self.totals(&at, it.squares) == Some(set_of([it.total]))))?;
        let (squares, ways) = self.left(&at)?;
        scan.keep_ways(&squares, ways);
        Some(())
    }

    fn sight(&self, at: &Moment) -> Sight {
        seen_by_total(at, &self.lines, &Vec::from_iter(self.part.iter()))
    }

    fn why(&self, at: &Moment) -> Vec<Phrase> {
        let (name, undo) =
            if self.operator == Operator::Add { ("sum", "−") } else { ("product", "÷") };
        let makes = |squares: Squares, values: Option<BTreeSet<u32>>| {
            let key =
                format!("lessons.total.must-{}", if squares.len() == 1 { "digit" } else { name });
            say!(key, squares, values = Joint::Or.of(values.unwrap_or_default()))
        };
        let total = measure(self.operator, at.topology.digits) * self.lines.len() as u32;
        let houses = at.name_houses(&self.lines, "shaded");
        let mut said = vec![say!(format!("lessons.total.{name}"), houses, total)];
        said.extend(
            self.unprinted().map(|piece| makes(piece.squares, Some(set_of([piece.total])))),
        );
        let written = at.topology.union(&self.lines).iter().flat_map(|it| at.before.ink(it).iter());
        let known = self.known.iter().map(|piece| piece.total).chain(written.map(u32::from));
        let terms = Vec::from_iter([total].into_iter().chain(known));
        if terms.len() > 1 {
            let sum = Phrase::terms("=", [Phrase::terms(undo, terms), self.rest.into()]);
            said.push(say!("lessons.total.rest", sum));
        }
        if !self.others.is_empty() {
            let squares = Squares::from_iter(self.others.iter().flat_map(|piece| piece.iter()));
            said.push(say!("lessons.total.shared", squares));
            let each = self.others.iter().map(|&piece| makes(piece, self.totals(at, piece)));
            said.extend(each.map(|piece| Phrase::NOTHING.or_alone(piece)));
        }
        said.push(makes(self.part, self.values(at)));
        if let Some((cage, (_, ways))) = cage_of(at, self.part).zip(self.left(at)) {
            said.extend(Ways::of(cage, &ways).narrowing(at, None));
        }
        said
    }

    fn draw(&self, at: &Moment) -> Markup {
        let area = at.topology.union(&self.lines);
        // A whole cage with the line's own sign shows its total.
        let is_printed = |cage: &&Tally| {
            cage.operator() == Some(self.operator) && cage.squares.iter().all(|&it| area.has(it))
        };
        let others = cages_in(at, area).filter(|cage| !is_printed(cage));
        others.fold(Markup::shading(area).stress(self.part), |all, cage| {
            all.pencil(&cage.squares[..])
        })
    }

    fn drawbacks(&self, at: &Moment) -> usize {
        let (technique, unprinted) = (at.step.technique, self.unprinted().count());
        let is_simpler = technique == BLOCK_SUM && self.lines.len() == 1
            || [SUM_BOUNDS, PRODUCT_BOUNDS].contains(&technique)
                && (self.others.is_empty() || self.part.len() == 1);
        let others: usize = self.others.iter().map(Squares::len).sum();
        unless((at.step.struck() - self.part).is_empty(), 20)
            + 12 * unprinted
            + unless(unprinted < self.known.len(), 15)
            + 4 * (others + self.values(at).unwrap_or_default().len())
            + unless(!is_simpler, 80)
    }

    fn weight(&self) -> usize {
        10 + self.lines.len().pow(2)
    }
}
