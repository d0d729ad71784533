//! Marks between two squares, such as dots, and the borders that have none.

use arrayvec::ArrayVec;

use super::confined::with_few_places;
use super::kit::*;
use super::ways::{Listable, every, list, open};

pub const DOT_NEIGHBOUR: Technique =
    Technique::routine(100, "dot-neighbour", |scan, _| neighbours(scan, ClueKind::Dot));
pub const PAIR_NEIGHBOUR: Technique =
    Technique::routine(110, "pair-neighbour", |scan, _| neighbours(scan, ClueKind::Pair));
pub const DOT_PAIR: Technique =
    Technique::routine(290, "dot-pair", |scan, _| every(scan, ClueKind::Dot)).pruning();
pub const PAIR_MATCH: Technique =
    Technique::routine(310, "pair-match", |scan, _| every(scan, ClueKind::Pair)).pruning();
pub const BARE_BORDER: Technique = Technique::routine(300, "bare-border", |scan, _| {
    borders(scan, ClueKind::Dot, Position::pencil)
})
.pruning();
pub const PLAIN_BORDER: Technique = Technique::routine(320, "plain-border", |scan, _| {
    borders(scan, ClueKind::Pair, Position::pencil)
})
.pruning();
pub const HEMMED_IN: Technique = Technique::new(540, "hemmed-in", hemmed_in);

/// The most places of a digit that a person holds in mind for this.
const MOST_PLACES: usize = 3;

fn hemmed_in(scan: &mut Scan, views: &mut Views) -> Flow {
    let topology = scan.topology;
    for (house, of_digit) in views.places(scan).iter().enumerate() {
        for digit in with_few_places::<MOST_PLACES>(of_digit).iter() {
            let spots = of_digit[usize::from(digit - 1)];
            let places: ArrayVec<Square, MOST_PLACES> = topology.at(house, spots).collect();
            hem(scan, &places, digit);
            scan.because(|| Hemmed { house, digit, squares: places.to_vec() })?;
        }
    }
    GO_ON
}

/// Strikes what a digit rules out across plain borders, in whichever of some places it stands.
fn hem(scan: &mut Scan, places: &[Square], digit: u8) {
    let (constraints, digit) = (scan.constraints, Digits::only(digit));
    for square in constraints.bare_neighbours(places[0]).iter().map(|it| it.0).chain([places[0]]) {
        let mut barred = scan.position.options(square) - digit;
        for &place in places.iter().filter(|&&place| place != square) {
            if barred.is_empty() {
                break;
            }
            let between = constraints.bare_neighbours(place).iter().filter(|it| it.0 == square);
            barred &= between.fold(Digits::NONE, |all, it| all | it.1.barred_by(digit));
        }
        scan.strike(square, barred);
    }
}

#[inline]
fn neighbours(scan: &mut Scan, kind: ClueKind) -> Flow {
    let all = Lanes::repeat(scan.topology.digits);
    let (is_listed, is_easier) =
        (|it: &Tally, options| open(it, options) < 2, |_: &Tally, _| false);
    list(scan, |it, options| it.kind == kind && is_listed(it, options), is_listed, is_easier)?;
    for (id, tally) in scan.woken() {
        if let Arithmetic::Pair(relation) = tally.arithmetic()
            && relation.kind == kind
            && relation.rules_out_at_sight
            && tally.options(scan.position) != tally.at_rest.get()
        {
            scan.keep_lanes(&tally.squares, tally.support(all));
            scan.because(|| Listable { id, is_listed, is_easier })?;
        }
    }
    borders(scan, kind, Position::ink)
}

fn borders(scan: &mut Scan, kind: ClueKind, known: impl Fn(&Position, Square) -> Digits) -> Flow {
    for &([a, b], relation) in &scan.constraints.bare_borders {
        if relation.kind != kind {
            continue;
        }
        for &[from, to] in &[[a, b], [b, a]] {
            let barred = relation.barred_by(known(scan.position, from));
            if barred.meets(scan.position.options(to)) {
                scan.strike(to, barred);
                scan.because(|| BareBorder([from, to], relation))?;
            }
        }
    }
    GO_ON
}

/// A border without a mark: the second square is judged by the first.
#[derive(Debug)]
struct BareBorder([Square; 2], &'static Relation);

impl Reason for BareBorder {
    fn premises(&self, on: &mut Premises) {
        on.squares(&self.0[..1]);
    }

    fn redo(&self, _: &Deduction, scan: &mut Scan) -> Option<()> {
        scan.strike(self.0[1], self.1.barred_by(scan.position.options(self.0[0])));
        Some(())
    }

    fn sight(&self, at: &Moment) -> Sight {
        at.seen(Place::each([self.0[1]]), &self.0[..])
    }

    fn why(&self, at: &Moment) -> Vec<Phrase> {
        vec![at.across(&self.0, self.1)]
    }

    fn draw(&self, _: &Moment) -> Markup {
        Markup::showing(&self.0[..])
    }

    /// A lesson on marks should show one.
    fn drawbacks(&self, at: &Moment) -> usize {
        unless(![DOT_NEIGHBOUR, PAIR_NEIGHBOUR].contains(&at.step.technique), 60)
    }
}

/// A digit's only places in a house, from each of which it bars the same digits nearby.
#[derive(Debug)]
struct Hemmed {
    house: HouseId,
    digit: u8,
    squares: Vec<Square>,
}

impl Reason for Hemmed {
    fn premises(&self, on: &mut Premises) {
        on.places(self.house, self.digit);
    }

    fn redo(&self, _: &Deduction, scan: &mut Scan) -> Option<()> {
        let is_hemmed = scan.places(self.house, self.digit) == self.squares[..].into();
        is_hemmed.then(|| hem(scan, &self.squares, self.digit))
    }

    fn sight(&self, at: &Moment) -> Sight {
        at.seen_in(&[self.house], &self.squares[..]).following(self.digit)
    }

    fn why(&self, at: &Moment) -> Vec<Phrase> {
        let (house, squares) = (at.name_house(self.house), &self.squares[..]);
        vec![say!("lessons.hemmed-in.figure", house, squares, digit = self.digit)]
    }

    fn draw(&self, at: &Moment) -> Markup {
        Markup::showing(at.topology.house_set(self.house)).ring(&self.squares[..], self.digit)
    }
}
