//! The law of leftovers: a band of lines and as many regions hold the same digits.

use super::kit::*;

pub const LEFTOVERS: Technique = Technique::new(530, "leftovers", leftovers);

/// The most squares on each side that a person compares.
const MOST_SQUARES: usize = 4;

fn leftovers(scan: &mut Scan, _: &mut Views) -> Flow {
    let (topology, size) = (scan.topology, scan.topology.size);
    let regions = || {
        (0..topology.house_count())
            .filter(|&house| topology.board.houses()[house].kind == HouseKind::Region)
    };
    for first_line in [0, size] {
        let mut band = Squares::NONE;
        // Cuts from one edge are enough: the band on the other side has the same leftovers.
        for count in 1..size {
            band = band | topology.house_set(first_line + count - 1);
            let mostly_inside = regions()
                .map(|region| topology.house_set(region))
                .filter(|&region| 2 * (region & band).len() > size);
            let covered = mostly_inside.fold(Squares::NONE, |all, region| all | region);
            let (inside, outside) = (band - covered, covered - band);
            if inside.len() != outside.len() || inside.len() > MOST_SQUARES {
                continue;
            }
            match_sides(scan, inside, outside);
            let lines = first_line..first_line + count;
            scan.because(|| Leftovers { lines: lines.collect(), inside, outside })?;
        }
    }
    GO_ON
}

/// Narrows two sets of squares that hold the same digits.
fn match_sides(scan: &mut Scan, inside: Squares, outside: Squares) {
    let options = |side: Squares| {
        side.iter().fold(Digits::NONE, |all, square| all | scan.position.options(square))
    };
    let shared = options(inside) & options(outside);
    (inside | outside).iter().for_each(|square| scan.keep(square, shared));
    match_written(scan, inside, outside);
    match_written(scan, outside, inside);
}

/// A digit written on one side goes in the only square of the other that can take it.
fn match_written(scan: &mut Scan, side: Squares, other: Squares) {
    for written in side.iter() {
        let digit = scan.position.ink(written);
        let mut takers = other.iter().filter(|&square| scan.position.options(square).meets(digit));
        if let (Some(only), None) = (takers.next(), takers.next()) {
            scan.keep(only, digit);
        }
    }
}

#[derive(Debug)]
struct Leftovers {
    lines: Vec<HouseId>,
    inside: Squares,
    outside: Squares,
}

impl Reason for Leftovers {
    fn premises(&self, on: &mut Premises) {
        on.digits(self.inside | self.outside, Digits::ANY);
    }

    fn redo(&self, _: &Deduction, scan: &mut Scan) -> Option<()> {
        match_sides(scan, self.inside, self.outside);
        Some(())
    }

    fn sight(&self, at: &Moment) -> Sight {
        at.seen_in(&self.lines[self.lines.len() - 1..], self.inside | self.outside)
    }

    fn why(&self, at: &Moment) -> Vec<Phrase> {
        let (lines, inside, outside) =
            (at.name_houses(&self.lines, "shaded"), self.inside, self.outside);
        let argument = say!("lessons.leftovers.figure", lines, inside, outside);
        vec![argument, at.candidates((inside | outside).iter())]
    }

    fn draw(&self, at: &Moment) -> Markup {
        Markup::shading(at.topology.union(&self.lines)).stress(self.inside | self.outside)
    }

    fn drawbacks(&self, _: &Moment) -> usize {
        2 * self.lines.len() + 8 * self.inside.len().abs_diff(2)
    }
}
