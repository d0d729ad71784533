//! The XYZ-Wing and the W-Wing.

use super::kit::*;
use crate::arrays::Mappable;

pub const XYZ_WING: Technique = Technique::new(690, "xyz-wing", xyz_wing);
pub const W_WING: Technique = Technique::new(700, "w-wing", w_wing);

/// The squares with exactly this many candidates, and those candidates.
fn with_candidates(scan: &Scan, count: usize) -> Vec<(Square, Digits)> {
    let pencils =
        scan.topology.board.squares().map(|square| (square, scan.position.pencil(square)));
    pencils.filter(|(_, pencil)| pencil.len() == count).collect()
}

fn xyz_wing(scan: &mut Scan, views: &mut Views) -> Flow {
    let topology = scan.topology;
    let (_, homes) = views.places_and_homes(scan);
    let pairs = with_candidates(scan, 2);
    let mut wings = Vec::new();
    for (pivot, three) in with_candidates(scan, 3) {
        wings.clear();
        let within = pairs.iter().filter(|(_, two)| two.is_within(three));
        wings.extend(within.filter(|&&(square, _)| topology.sees(pivot, square)));
        for (i, &(a, of_a)) in wings.iter().enumerate() {
            for &(b, of_b) in wings[..i].iter().filter(|(_, of_b)| *of_b != of_a) {
                let shared: Digits = of_a & of_b;
                let digit = shared.lowest();
                let victims = topology.seeing_all([pivot, a, b]) & homes[usize::from(digit - 1)];
                scan.strike_all(victims.iter(), shared);
                scan.because(|| XyzWing { squares: [pivot, b, a], digit })?;
            }
        }
    }
    GO_ON
}

fn w_wing(scan: &mut Scan, views: &mut Views) -> Flow {
    let topology = scan.topology;
    let (places, homes) = views.places_and_homes(scan);
    let home = |digit: u8| -> Squares { homes[usize::from(digit - 1)] };
    let pairs = with_candidates(scan, 2);
    for (i, &(b, two)) in pairs.iter().enumerate() {
        for &(a, _) in pairs[..i].iter().filter(|&&(a, same)| same == two && !topology.sees(a, b)) {
            for (shared, digit) in [(two.lowest(), two.highest()), (two.highest(), two.lowest())] {
                let victims = topology.seeing_all([a, b]) & home(digit);
                if victims.is_empty() {
                    continue;
                }
                let unseen = home(shared) - topology.peer_set(a) - topology.peer_set(b);
                let mut wanting = (0..places.len())
                    .filter(|&house| !places[house][usize::from(shared - 1)].is_empty());
                let is_seen = |&house: &HouseId| (topology.house_set(house) & unseen).is_empty();
                if let Some(house) = wanting.find(is_seen) {
                    scan.strike_all(victims.iter(), Digits::only(digit));
                    scan.because(|| WWing { pair: [a, b], shared, house, digit })?;
                }
            }
        }
    }
    GO_ON
}

/// The pivot, and then its wings.
#[derive(Debug)]
struct XyzWing {
    squares: [Square; 3],
    digit: u8,
}

impl Reason for XyzWing {
    fn premises(&self, on: &mut Premises) {
        on.squares(&self.squares);
    }

    fn redo(&self, _: &Deduction, scan: &mut Scan) -> Option<()> {
        let counts = self.squares.map(|square| scan.position.pencil(square).len());
        (counts == [3, 2, 2]).then(|| scan.strike_seeing(self.squares, self.digit))
    }

    fn sight(&self, at: &Moment) -> Sight {
        at.seen_at(&self.squares).following(self.digit)
    }

    fn why(&self, at: &Moment) -> Vec<Phrase> {
        let (square, squares, digit) = (self.squares[0], &self.squares[1..], self.digit);
        vec![at.candidates(self.squares), say!("lessons.xyz-wing.figure", square, squares, digit)]
    }

    fn draw(&self, _: &Moment) -> Markup {
        let all = &self.squares[..];
        Markup::showing(all).stress(&all[..1]).ring(all, self.digit)
    }
}

/// Were both of `pair` to hold `shared`, `house` would have no place for it.
#[derive(Debug)]
struct WWing {
    pair: [Square; 2],
    shared: u8,
    house: HouseId,
    digit: u8,
}

impl Reason for WWing {
    fn premises(&self, on: &mut Premises) {
        on.squares(&self.pair);
        on.places(self.house, self.shared);
    }

    fn redo(&self, _: &Deduction, scan: &mut Scan) -> Option<()> {
        let [a, b] = self.pair.mapped(|square| scan.topology.peer_set(square));
        holds(self.pair.iter().all(|&square| scan.position.pencil(square).len() == 2))?;
        let unseen = scan.places(self.house, self.shared) - a - b;
        unseen.is_empty().then(|| scan.strike_seeing(self.pair, self.digit))
    }

    fn sight(&self, at: &Moment) -> Sight {
        at.seen_at(&self.pair).following(self.digit)
    }

    fn why(&self, at: &Moment) -> Vec<Phrase> {
        let (squares, other, house) = (&self.pair[..], self.shared, at.name_house(self.house));
        let argument = say!("lessons.w-wing.figure", squares, other, house, digit = self.digit);
        vec![at.candidates(self.pair), argument]
    }

    fn draw(&self, at: &Moment) -> Markup {
        let (house, pair) = (at.topology.house_set(self.house), &self.pair[..]);
        Markup::showing(house).stress(pair).ring(pair, self.digit).frame(house, self.shared)
    }
}
