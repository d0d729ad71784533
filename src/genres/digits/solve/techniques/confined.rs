//! A digit whose places in one house all see the same squares elsewhere.

use super::kit::*;
use crate::genres::digits::solve::state::topology::Crossing;
use crate::genres::digits::solve::steps::scan::HousePlaces;

pub const POINTING: Technique =
    Technique::new(230, "pointing", |scan, views| across(scan, views, &scan.topology.pointings))
        .only_where(is_sudoku);
pub const CLAIMING: Technique =
    Technique::new(240, "claiming", |scan, views| across(scan, views, &scan.topology.claimings))
        .only_where(is_sudoku);
pub const CROSSFIRE: Technique = Technique::new(520, "crossfire", crossfire);

fn is_sudoku(board: &Board, _: bool) -> bool {
    !board.frames().is_empty() && board.rooms().next().is_some()
}

fn across(scan: &mut Scan, views: &mut Views, crossings: &[Crossing]) -> Flow {
    let (topology, places) = (scan.topology, views.places(scan));
    for crossing in crossings {
        let (from, into) = (&places[crossing.from], &places[crossing.into]);
        let is_useful = |i: usize| {
            let confined = !from[i].is_empty() & !from[i].meets(crossing.rest_of_from);
            confined & into[i].meets(crossing.rest_of_into)
        };
        // Whether there is any is known sooner than which.
        if !(0..from.len()).fold(false, |any, i| any | is_useful(i)) {
            continue;
        }
        let useful = Digits::sieve(is_useful);
        for digit in useful.iter() {
            let i = usize::from(digit - 1);
            let victims = topology.at(crossing.into, into[i] & crossing.rest_of_into);
            scan.strike_all(victims, Digits::only(digit));
            scan.because(|| Confined {
                house: crossing.from,
                digit,
                squares: topology.at(crossing.from, from[i]).collect(),
                into: Some(crossing.into),
            })?;
        }
    }
    GO_ON
}

/// The most places that a person holds in mind while looking for squares that see them all.
const MOST_PLACES: usize = 4;

/// The digits that have from two to so many places.
#[inline]
pub(super) fn with_few_places<const MOST: usize>(places: &HousePlaces) -> Digits {
    Digits::sieve(|at| places[at].is_open() & places[at].has_at_most::<MOST>())
}

fn crossfire(scan: &mut Scan, views: &mut Views) -> Flow {
    let topology = scan.topology;
    let (places, homes) = views.places_and_homes(scan);
    for (house, of_digit) in places.iter().enumerate() {
        for digit in with_few_places::<MOST_PLACES>(of_digit).iter() {
            let at = usize::from(digit - 1);
            let squares = topology.at(house, of_digit[at]);
            let victims = topology.seeing_all(squares.clone()) & homes[at];
            if !victims.is_empty() {
                scan.strike_all(victims.iter(), Digits::only(digit));
            }
            scan.because(|| Confined { house, digit, squares: squares.collect(), into: None })?;
        }
    }
    GO_ON
}

/// A digit's only places in a house, which may all lie in another.
#[derive(Debug)]
struct Confined {
    house: HouseId,
    digit: u8,
    squares: Squares,
    into: Option<HouseId>,
}

impl Reason for Confined {
    fn premises(&self, on: &mut Premises) {
        on.places(self.house, self.digit);
    }

    fn redo(&self, _: &Deduction, scan: &mut Scan) -> Option<()> {
        let places = scan.places(self.house, self.digit);
        let room = self.into.map_or(self.squares, |into| scan.topology.house_set(into));
        (places - room).is_empty().then(|| match self.into {
            Some(_) => scan.strike_all((room - places).iter(), Digits::only(self.digit)),
            None => scan.strike_seeing(places.iter(), self.digit),
        })
    }

    fn sight(&self, at: &Moment) -> Sight {
        at.seen_in(&[self.house], at.places(self.house, self.digit)).following(self.digit)
    }

    fn why(&self, at: &Moment) -> Vec<Phrase> {
        let (house, digit) = (at.name_house(self.house), self.digit);
        let squares = at.places(self.house, digit);
        vec![match self.into.map(|into| at.name_houses(&[into], "one")) {
            Some(other) => say!("lessons.confined", house, digit, squares, other),
            None => say!("lessons.crossfire.figure", house, digit, squares),
        }]
    }

    fn draw(&self, at: &Moment) -> Markup {
        let places = at.places(self.house, self.digit);
        Markup::shading(at.topology.house_set(self.house)).follow(places, self.digit)
    }

    fn drawbacks(&self, at: &Moment) -> usize {
        let homes = at.topology.house_sets().iter().filter(|&&it| (self.squares - it).is_empty());
        unless(self.squares.len() > 1, 80) + unless(self.into.is_some() || homes.count() < 2, 30)
    }
}
